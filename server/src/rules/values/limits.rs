//! The numbers after LIMIT, TTL and TIMESTAMP.

use std::ops::RangeInclusive;

use crate::dialect::Feature;
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::syntax::ast::{StatementKind, Term, TermKind, Using};

pub const RULES: &[Rule] = &[INVALID_TIMESTAMP, INVALID_TTL, INVALID_LIMIT, TTL_PAST_2038];

const INVALID_TIMESTAMP: Rule = Rule {
    name: "invalid-timestamp",
    level: Severity::Error,
    docs: "
A write has a timestamp beside a condition, or the lowest 64-bit number as one.

The replicas agree on the timestamp of a conditional write among themselves.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, name text);
```

```cql bad
INSERT INTO users (id, name) VALUES (?, ?) IF NOT EXISTS USING TIMESTAMP ?;
```

```cql good
INSERT INTO users (id, name) VALUES (?, ?) IF NOT EXISTS;
```
",
    check: Check::Statement(invalid_timestamp),
};

const INVALID_TTL: Rule = Rule {
    name: "invalid-ttl",
    level: Severity::Error,
    docs: "
A TTL is negative, or longer than twenty years.

A TTL counts seconds, not milliseconds, and 0 means that the data does not expire. Under IF this is
a warning, since the server looks at the TTL only where the condition holds.

```cql schema
CREATE TABLE sessions (id uuid PRIMARY KEY, owner text);
```

```cql bad
INSERT INTO sessions (id, owner) VALUES (?, ?) USING TTL -1;
```

```cql good
INSERT INTO sessions (id, owner) VALUES (?, ?) USING TTL 0;
```
",
    check: Check::Statement(invalid_ttl),
};

const INVALID_LIMIT: Rule = Rule {
    name: "invalid-limit",
    level: Severity::Error,
    docs: "
A LIMIT or a PER PARTITION LIMIT is zero or negative.

```cql schema
CREATE TABLE messages (room text, sent timeuuid, body text, PRIMARY KEY (room, sent));
```

```cql bad
SELECT body FROM messages WHERE room = ? LIMIT 0;
```

```cql good
SELECT body FROM messages WHERE room = ? LIMIT 1;
```
",
    check: Check::Statement(invalid_limit),
};

const TTL_PAST_2038: Rule = Rule {
    name: "ttl-past-2038",
    level: Severity::Warning,
    docs: "
A TTL of over eleven years ends after January 2038, the last expiry that Cassandra can store.

Cassandra 4.1 refuses such a write, and so does 5.0 until `storage_compatibility_mode` is `NONE`.

```cql schema
CREATE TABLE receipts (id uuid PRIMARY KEY, body text);
```

```cql bad
INSERT INTO receipts (id, body) VALUES (?, ?) USING TTL 630720000;
```

```cql good
INSERT INTO receipts (id, body) VALUES (?, ?);
```
",
    check: Check::Statement(ttl_past_2038),
};

const DAY: i64 = 86_400;
const LONGEST_TTL: i64 = 20 * 365 * DAY;
/// From the start of 2027 to 19 January 2038. A constant keeps findings apart from the clock.
const TTL_UNTIL_2038: i64 = 4036 * DAY;

fn invalid_timestamp(context: &Context, report: &mut Report) {
    let Some(using @ Using { timestamp: Some(timestamp), .. }) = context.statement.using() else {
        return;
    };
    if context.statement.condition().is_some() {
        report
            .add(using.span, "a conditional write cannot have its own timestamp")
            .note("the replicas agree on one as they check the condition")
            .help("remove the timestamp or the condition");
    } else if lies_outside(timestamp, i64::MIN + 1..=i64::MAX) {
        report
            .add(timestamp.span, "this timestamp cannot be written")
            .note("Cassandra keeps the lowest number to mean no timestamp")
            .sure(context.reach().always_reads_using());
    }
}

fn invalid_ttl(context: &Context, report: &mut Report) {
    let Some(ttl) = ttl(context).filter(|ttl| lies_outside(ttl, 0..=LONGEST_TTL)) else { return };
    report
        .add(ttl.span, format!("a TTL must be from 0 to {LONGEST_TTL} seconds"))
        .help("count it in seconds, and use 0 for data that does not expire")
        .sure(context.reach().always_reads_using());
}

fn ttl_past_2038(context: &Context, report: &mut Report) {
    let Some(ttl) = ttl(context).filter(|_| context.dialect.has(Feature::ExpiryEndsIn2038)) else {
        return;
    };
    if lies_outside(ttl, 0..=TTL_UNTIL_2038) && !lies_outside(ttl, 0..=LONGEST_TTL) {
        report
            .add(ttl.span, "this TTL ends after January 2038")
            .note("Cassandra refuses a later expiry, unless it is 5.0 with `storage_compatibility_mode: NONE`")
            .help("shorten the TTL, or leave it out for data that does not expire");
    }
}

fn invalid_limit(context: &Context, report: &mut Report) {
    for limit in limits(context) {
        if lies_outside(limit, 1..=i32::MAX.into()) {
            report
                .add(limit.span, "a limit must be at least 1")
                .help("to read every row, leave the limit out");
        }
    }
}

/// Whether the term is a literal, and not a number in the range.
pub fn lies_outside(term: &Term, range: RangeInclusive<i64>) -> bool {
    let TermKind::Literal(_, digits) = &term.kind else { return false };
    !digits.parse().is_ok_and(|number| range.contains(&number))
}

pub fn limits<'a>(context: &Context<'a>) -> impl Iterator<Item = &'a Term> + use<'a> {
    let limits = match &context.statement.kind {
        StatementKind::Select(select) => {
            [select.per_partition_limit.as_ref(), select.limit.as_ref()]
        }
        _ => [None, None],
    };
    limits.into_iter().flatten().map(|limit| &limit.value)
}

fn ttl<'a>(context: &Context<'a>) -> Option<&'a Term> {
    context.statement.using()?.ttl.as_ref()
}
