//! Batches whose members cannot go together.

use super::phrases::name_of;
use crate::plan::Plan;
use crate::plan::batch::{self, Conflict};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::DataType;
use crate::syntax::ast::{BatchKind, Native, Statement, StatementKind};

pub const RULES: &[Rule] = &[
    Rule {
        name: "batch-option",
        level: Severity::Error,
        docs: "A batch has a `USING` option that it cannot take.

A TTL goes on each member, never on the batch. A timestamp goes on the batch or on its members, not
on both, and not on a batch with counters or an `IF`.

```cql schema
CREATE TABLE carts (id int, item text, amount int, PRIMARY KEY (id, item));
CREATE TABLE sales (item text PRIMARY KEY, sold counter);
```

```cql bad
BEGIN BATCH USING TTL 3600
    INSERT INTO carts (id, item, amount) VALUES (1, 'tea', 2);
APPLY BATCH;
```

```cql good
BEGIN BATCH
    INSERT INTO carts (id, item, amount) VALUES (1, 'tea', 2) USING TTL 3600;
APPLY BATCH;
```
",
        check: Check::Statement(batch_option),
    },
    Rule {
        name: "counter-batch",
        level: Severity::Error,
        docs: "A batch mixes counters with other writes, or is of the wrong kind for them.

A logged batch is replayed if it fails, and replaying an increment would count it twice. So counter
updates go in a `COUNTER` or `UNLOGGED` batch, and with nothing else.

```cql schema
CREATE TABLE carts (id int, item text, amount int, PRIMARY KEY (id, item));
CREATE TABLE sales (item text PRIMARY KEY, sold counter);
```

```cql bad
BEGIN BATCH
    UPDATE sales SET sold = sold + 2 WHERE item = 'tea';
APPLY BATCH;
```

```cql good
BEGIN COUNTER BATCH
    UPDATE sales SET sold = sold + 2 WHERE item = 'tea';
APPLY BATCH;
```
",
        check: Check::Statement(counter_batch),
    },
    Rule {
        name: "conditional-batch",
        level: Severity::Error,
        docs: "A batch with an `IF` reaches beyond one partition, or tests one row in two ways.

One `IF` makes the whole batch a transaction, which runs among the replicas of one partition of one
table. No member may use `IN`. A row may be tested with `IF EXISTS`, with `IF NOT EXISTS` or by its
columns, but only one of the three.

```cql schema
CREATE TABLE carts (id int, item text, amount int, PRIMARY KEY (id, item));
CREATE TABLE sales (item text PRIMARY KEY, sold counter);
```

```cql bad
BEGIN BATCH
    INSERT INTO carts (id, item, amount) VALUES (1, 'tea', 2) IF NOT EXISTS;
    INSERT INTO carts (id, item, amount) VALUES (2, 'tea', 2);
APPLY BATCH;
```

```cql good
BEGIN BATCH
    INSERT INTO carts (id, item, amount) VALUES (1, 'tea', 2) IF NOT EXISTS;
    INSERT INTO carts (id, item, amount) VALUES (1, 'milk', 1);
APPLY BATCH;
```
",
        check: Check::Statement(conditional_batch),
    },
];

fn batch_option(context: &Context, report: &mut Report) {
    let StatementKind::Batch(batch) = &context.statement.kind else { return };
    let Some(using) = &batch.using else { return };
    if using.ttl.is_some() {
        report
            .add(using.span, "a batch cannot have a TTL")
            .note("Cassandra takes a TTL only on an `INSERT` or an `UPDATE`")
            .help("put `USING TTL` on each member");
        return;
    }
    if using.timestamp.is_none() {
        return;
    }
    let plans = || context.members.iter().flatten();
    let own_timestamp =
        batch.members.iter().filter_map(Statement::using).find(|own| own.timestamp.is_some());
    if batch.is_conditional {
        report
            .add(using.span, "a batch with `IF` cannot have a timestamp")
            .note("Cassandra takes the time of a transaction from its ballot")
            .help("remove `USING TIMESTAMP`");
    } else if let Some(own) = own_timestamp.filter(|_| batch.kind != BatchKind::Counter) {
        report
            .add(own.span, "the batch already has a timestamp")
            .note("Cassandra takes a timestamp on the batch or on its members, not on both")
            .help("remove one of the two");
    } else if batch.kind == BatchKind::Counter || plans().any(|plan| is_counter(plan) == Some(true))
    {
        report
            .add(using.span, "a batch of counters cannot have a timestamp")
            .note("Cassandra adds increments up, whatever their time")
            .help("remove `USING TIMESTAMP`");
    }
}

fn counter_batch(context: &Context, report: &mut Report) {
    let StatementKind::Batch(batch) = &context.statement.kind else { return };
    let first = |counts: bool| {
        context.members.iter().flatten().find(|plan| is_counter(plan) == Some(counts))
    };
    let table_span = |plan: &Plan| plan.statement.table().map_or(batch.header, |name| name.span());
    match (batch.kind, first(true), first(false)) {
        (BatchKind::Counter, _, Some(other)) => report
            .add(
                table_span(other),
                format!(
                    "`{}` has no counters, so it cannot be in a counter batch",
                    other.table.key.name
                ),
            )
            .note("Cassandra keeps counter updates apart from all other writes")
            .help("move this write out of the batch")
            .related(other.table.origin, "the table"),
        (_, Some(counter), Some(_)) => report
            .add(
                table_span(counter),
                format!(
                    "the counters of `{}` cannot share a batch with other writes",
                    counter.table.key.name
                ),
            )
            .note("Cassandra keeps counter updates apart from all other writes")
            .help("move the counter updates to a `COUNTER` batch of their own")
            .related(counter.table.origin, "a table of counters"),
        // A placeholder may stand for COUNTER.
        (BatchKind::Logged, Some(counter), None) if !context.statement.incomplete => report
            .add(
                batch.header,
                format!(
                    "a logged batch cannot update the counters of `{}`",
                    counter.table.key.name
                ),
            )
            .note("Cassandra may replay a logged batch, which would count an increment twice")
            .help("use `BEGIN COUNTER BATCH`")
            .related(counter.table.origin, "a table of counters")
            .replace("Change to `BEGIN COUNTER BATCH`", batch.header, "BEGIN COUNTER BATCH"),
        _ => return,
    };
}

/// A table has only counters outside its key, or none. `None` where a placeholder hides which.
fn is_counter(plan: &Plan) -> Option<bool> {
    match plan.table.other_columns().first().map(|column| &column.data_type) {
        Some(DataType::Unknown) => None,
        first => Some(first.is_some_and(|data_type| data_type.is(Native::Counter))),
    }
}

fn conditional_batch(context: &Context, report: &mut Report) {
    const ONE_PARTITION: &str = "one `IF` makes the batch a transaction, which Cassandra runs on one partition of one table";
    match batch::conflict(context.members, context.catalog) {
        Some(Conflict::OtherTable { first, member }) => report
            .add(
                member.statement.table().map_or(member.statement.span, |name| name.span()),
                format!(
                    "a batch with `IF` cannot write to both `{}` and `{}`",
                    first.table.key, member.table.key
                ),
            )
            .note(ONE_PARTITION)
            .help("send the conditional write first, and the rest once it is applied"),
        Some(Conflict::OtherPartition { member }) => report
            .add(member.key_span(), "a batch with `IF` cannot write to a second partition")
            .note(ONE_PARTITION)
            .help("send one batch for each partition")
            .key_declared(member),
        Some(Conflict::List { member, list }) => report
            .add(
                list.span(),
                format!(
                    "a batch with `IF` cannot take `IN` on `{}`",
                    name_of(member, list.column())
                ),
            )
            .note(ONE_PARTITION)
            .help("write one member for each row"),
        Some(Conflict::MixedConditions { member }) => report
            .add(
                member
                    .statement
                    .condition()
                    .map_or(member.statement.span, |condition| condition.span),
                "this batch already tests this row in another way",
            )
            .note("for one row Cassandra takes `IF EXISTS`, `IF NOT EXISTS` or tests of columns, and no mix of them")
            .help("keep one kind of condition"),
        None => return,
    };
}
