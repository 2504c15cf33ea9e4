//! Operators that a column, or any WHERE clause, does not take.

use super::phrases::name_of;
use crate::plan::{Plan, Reason, Refusal};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::DataType;
use crate::syntax::ast::Operator;

pub const RULES: &[Rule] = &[
    Rule {
        name: "unsupported-operator",
        level: Severity::Error,
        docs: concat!(
            "A WHERE clause uses `!=` or `IS NOT NULL`.

Cassandra finds rows by seeking to a value or a range, and neither operator names one. It takes `!=`
only after IF, and `IS NOT NULL` only in the definition of a view. `ALLOW FILTERING` does not change
that.

",
            readings!(),
            "

```cql bad
SELECT value FROM readings WHERE sensor = ? AND day = ? AND at != ?;
```

```cql good
SELECT value FROM readings WHERE sensor = ? AND day = ? AND at > ?;
```
"
        ),
        check: Check::Plan(unsupported_operator),
    },
    Rule {
        name: "collection-operator",
        level: Severity::Error,
        docs: concat!(
            "An operator does not suit the kind of column.

`CONTAINS` needs a collection, `CONTAINS KEY` a map, and `column[key] = value` an unfrozen map. An
unfrozen collection is stored element by element and cannot be compared whole. An unfrozen user-defined type
takes no restriction at all.

",
            readings!(),
            "

```cql bad
SELECT value FROM readings WHERE sensor = ? AND day = ? AND tags = {'hot'} ALLOW FILTERING;
```

```cql good
SELECT value FROM readings WHERE sensor = ? AND day = ? AND tags CONTAINS 'hot' ALLOW FILTERING;
```
"
        ),
        check: Check::Plan(collection_operator),
    },
    Rule {
        name: "duration-range",
        level: Severity::Error,
        docs: "A duration is compared with `<` or `>`.

A month is neither more nor less than 30 days, so durations have no order. The same goes for a
collection, tuple or user-defined type that holds one. Store a number of seconds to compare lengths of time.

```cql schema
CREATE TABLE jobs (id uuid PRIMARY KEY, took duration, seconds int);
```

```cql bad
SELECT id FROM jobs WHERE id = ? AND took > 1h ALLOW FILTERING;
```

```cql good
SELECT id FROM jobs WHERE id = ? AND seconds > 3600 ALLOW FILTERING;
```
",
        check: Check::Plan(duration_range),
    },
    Rule {
        name: "unsupported-like",
        level: Severity::Error,
        docs: "`LIKE` has no index that can match its pattern.

Only a SASI index on a text column serves `LIKE`, and `ALLOW FILTERING` is no substitute. In its
default mode SASI matches prefixes; a pattern that starts with `%` needs the mode `CONTAINS`. On a
clustering column, a range finds a prefix with no index.

```cql schema
CREATE TABLE files (folder text, name text, PRIMARY KEY (folder, name));
```

```cql bad
SELECT name FROM files WHERE folder = ? AND name LIKE 'a%';
```

```cql good
SELECT name FROM files WHERE folder = ? AND name >= 'a' AND name < 'b';
```
",
        check: Check::Plan(unsupported_like),
    },
];

fn unsupported_operator(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::UnsupportedOperator(operator), span }) = plan.refusal else {
        return;
    };
    if operator == Operator::IsNotNull {
        report
            .add(span, "`IS NOT NULL` cannot be used here")
            .note("Cassandra takes it only in the definition of a materialized view")
            .help("remove it: a key column is never null, and any other can be tested in the application");
    } else {
        report
            .add(span, "`!=` cannot be used in a `WHERE` clause")
            .note("Cassandra 5.0 and earlier take it only after `IF`, even with `ALLOW FILTERING`")
            .help("list the wanted values with `IN`, or read the ranges on each side");
    }
}

fn collection_operator(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason, span }) = plan.refusal else { return };
    use Reason::*;
    let (ContainsOnNonCollection(column)
    | ContainsKeyOnNonMap(column)
    | Subscript(column)
    | EntryWithoutEquality(column)
    | UnfrozenComparison(column)) = reason
    else {
        return;
    };
    let (name, data_type) = (name_of(plan, column), &plan.column(column).data_type);
    let is_map = matches!(data_type, DataType::Map { .. });
    let hides_elements = || {
        (
            format!("the elements of `{name}` cannot be tested"),
            "Cassandra does not treat a descending clustering column as a collection",
            "compare it whole, or cluster it in ascending order",
        )
    };
    let (message, note, help) = match reason {
        ContainsOnNonCollection(_) if data_type.is_collection() => hides_elements(),
        ContainsKeyOnNonMap(_) if is_map => hides_elements(),
        ContainsOnNonCollection(_) => (
            format!("`CONTAINS` needs a collection, and `{name}` is `{data_type}`"),
            "Cassandra uses `CONTAINS` for the elements of a list, set or map, never for part of a value",
            "compare the whole value with `=`",
        ),
        ContainsKeyOnNonMap(_) => (
            format!("`CONTAINS KEY` needs a map, and `{name}` is `{data_type}`"),
            "Cassandra uses `CONTAINS KEY` only for the keys of a map",
            if data_type.is_collection() { "use `CONTAINS`" } else { "compare the value with `=`" },
        ),
        Subscript(_) => (
            format!("`{name}[…]` cannot be restricted, because `{name}` is `{data_type}`"),
            "in a `WHERE` clause Cassandra takes a subscript only on an unfrozen map",
            if data_type.is_collection() { "use `CONTAINS`" } else { "remove the subscript" },
        ),
        EntryWithoutEquality(_) => (
            format!("an entry of `{name}` takes only `=`"),
            "Cassandra matches a map's entry whole, and keeps no order of its values",
            "use `=`, or keep the entries as rows",
        ),
        _ if data_type.is_collection() => (
            format!("`{name}` is an unfrozen collection, so it cannot be compared whole"),
            "Cassandra stores each element apart",
            "test an element with `CONTAINS`, or declare the column `frozen`",
        ),
        _ => (
            format!("`{name}` is an unfrozen user-defined type, so it cannot be restricted"),
            "Cassandra stores each field apart",
            "declare the column `frozen`, or copy the field to a column of its own",
        ),
    };
    report.add(span, message).note(note).help(help).declared(plan, column);
}

fn duration_range(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::DurationRange(column), span }) = plan.refusal else {
        return;
    };
    report
        .add(span, format!("`{}` holds a duration, so it takes no range", name_of(plan, column)))
        .note("months and days vary in length, so Cassandra gives durations no order")
        .help("compare with `=`, or store a number of seconds")
        .declared(plan, column);
}

fn unsupported_like(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason, span }) = plan.refusal else { return };
    match reason {
        Reason::UnindexedLike(column) if plan.select().is_none() => report
            .add(
                span,
                format!("a write cannot find its rows with `LIKE` on `{}`", name_of(plan, column)),
            )
            .note("Cassandra writes only to rows that are named by their key")
            .help("read the keys first, then write to each"),
        Reason::UnindexedLike(column) => report
            .add(span, format!("`LIKE` needs a SASI index on `{}`", name_of(plan, column)))
            .note("Cassandra matches patterns only in a SASI index on text, even with `ALLOW FILTERING`")
            .help("for a prefix, use a range on a clustering column, such as `>= 'a'` and `< 'b'`")
            .declared(plan, column),
        Reason::LikePattern(column) => report
            .add(
                span,
                format!("the index on `{}` cannot match this pattern", name_of(plan, column)),
            )
            .note("SASI matches a leading `%` only in the mode `CONTAINS`, which with a tokenizing analyzer matches no plain prefix")
            .help("change the pattern, or the index's `mode`")
            .declared(plan, column),
        Reason::EmptyLike => report
            .add(span, "this pattern has no text to match")
            .note("Cassandra refuses a pattern that is empty without its `%` signs")
            .help("remove the restriction to read every row"),
        _ => return,
    };
}
