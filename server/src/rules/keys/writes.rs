//! Writes that do not name their rows, or that change what cannot be changed.

use super::phrases::{lacks, name_of, noun, supply};
use crate::plan::{Plan, Reason, Refusal};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::Role;
use crate::syntax::ast::StatementKind;

pub const RULES: &[Rule] = &[
    Rule {
        name: "missing-clustering-key",
        level: Severity::Error,
        docs: concat!(
            "A write does not give every clustering column.

A write does not read, so it must name each row by its whole primary key. There are two exceptions.
A write to static columns alone needs only the partition key, and an unconditional DELETE of whole
rows may stop after any clustering column.

",
            readings!(),
            "

```cql bad
UPDATE readings SET value = 0 WHERE sensor = ? AND day = ? AND at = ?;
```

```cql good
UPDATE readings SET value = 0 WHERE sensor = ? AND day = ? AND at = ? AND channel = ?;
```
"
        ),
        check: Check::Plan(missing_clustering_key),
    },
    Rule {
        name: "write-by-range",
        level: Severity::Error,
        docs: concat!(
            "A write picks its rows by a range, by `token()` or by `CONTAINS`.

A write does not read, so it cannot find out which rows match. Its key columns take `=` or `IN`. The
exception is an unconditional DELETE of whole rows, which may end with a range on a clustering
column.

",
            readings!(),
            "

```cql bad
UPDATE readings SET value = 0 WHERE sensor = ? AND day = ? AND at > ?;
```

```cql good
DELETE FROM readings WHERE sensor = ? AND day = ? AND at > ?;
```
"
        ),
        check: Check::Plan(write_by_range),
    },
    Rule {
        name: "write-by-non-key",
        level: Severity::Error,
        docs: concat!(
            "A write restricts a column outside the primary key.

A write finds its rows by the primary key alone; no index helps, and there is no `ALLOW FILTERING`.
To write only when a column has some value, test it after `IF`, which costs a transaction.

",
            readings!(),
            "

```cql bad
DELETE FROM readings WHERE sensor = ? AND day = ? AND at = ? AND channel = ? AND value = 0;
```

```cql good
DELETE FROM readings WHERE sensor = ? AND day = ? AND at = ? AND channel = ? IF value = 0;
```
"
        ),
        check: Check::Plan(write_by_non_key),
    },
    Rule {
        name: "key-column-write",
        level: Severity::Error,
        docs: concat!(
            "A write sets or deletes a primary key column.

The key is where a row is stored, so it cannot be changed. Insert a row with the new key, and delete
the old one.

",
            readings!(),
            "

```cql bad
UPDATE readings SET channel = 3 WHERE sensor = ? AND day = ? AND at = ? AND channel = ?;
```

```cql good
UPDATE readings SET value = 3 WHERE sensor = ? AND day = ? AND at = ? AND channel = ?;
```
"
        ),
        check: Check::Plan(key_column_write),
    },
    Rule {
        name: "view-write",
        level: Severity::Error,
        docs: "A statement writes to a materialized view.

Cassandra fills a view from its base table, and nothing else may write to it.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
CREATE MATERIALIZED VIEW users_by_email AS SELECT * FROM users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
```

```cql bad
DELETE FROM users_by_email WHERE email = ?;
```

```cql good
DELETE FROM users WHERE id = ?;
```
",
        check: Check::Plan(view_write),
    },
    Rule {
        name: "conditional-write-with-in",
        level: Severity::Error,
        docs: concat!(
            "A write with `IF` lists several rows with `IN`.

A condition is decided for one row, by a transaction among the replicas of one partition. The
statement prepares, and fails each time that it runs. Several rows of one partition can share a
transaction in a batch.

",
            readings!(),
            "

```cql bad
DELETE FROM readings WHERE sensor = ? AND day = ? AND at = ? AND channel IN (1, 2) IF EXISTS;
```

```cql good
DELETE FROM readings WHERE sensor = ? AND day = ? AND at = ? AND channel = 1 IF EXISTS;
```
"
        ),
        check: Check::Plan(conditional_write_with_in),
    },
    Rule {
        name: "missing-compact-value",
        level: Severity::Error,
        docs: "An INSERT into a compact table omits its value column.

A table made `WITH COMPACT STORAGE` that has clustering columns stores each row as a single cell,
so a row cannot exist without that cell's value.

```cql schema
CREATE TABLE marks (page text, line int, note text, PRIMARY KEY (page, line)) WITH COMPACT STORAGE;
```

```cql bad
INSERT INTO marks (page, line) VALUES (?, ?);
```

```cql good
INSERT INTO marks (page, line, note) VALUES (?, ?, '');
```
",
        check: Check::Plan(missing_compact_value),
    },
];

fn missing_clustering_key(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::MissingClustering, span }) = plan.refusal else { return };
    let missing: Vec<usize> = plan.missing_clustering().collect();
    let finding = report.add(span, lacks(plan, &missing));
    for &column in &missing {
        finding.declared(plan, column);
    }
    finding
        .note(why_rows_are_named(plan))
        .help(supply(plan, &missing))
        .add_key_columns(plan, &missing);
}

fn why_rows_are_named(plan: &Plan) -> &'static str {
    match &plan.statement.kind {
        StatementKind::Delete(delete) if delete.condition.is_some() => {
            "Cassandra decides a condition for one row, which must be named by its whole primary key"
        }
        StatementKind::Delete(_) => {
            "Cassandra can delete a range of whole rows, but single columns only from rows named by their whole primary key"
        }
        _ => "a write does not read first, so Cassandra needs the whole primary key of each row",
    }
}

fn write_by_range(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::InexactWrite(column), span }) = plan.refusal else { return };
    let noun = noun(plan);
    let Some(column) = column else {
        report
            .add(span, format!("this {noun} cannot pick its partitions by `token()`"))
            .note("Cassandra writes only to partitions that are named by their key")
            .help("read the keys in that range first, then write to each")
            .key_declared(plan);
        return;
    };
    let name = name_of(plan, column);
    let is_clustering = matches!(plan.column(column).role, Role::Clustering(_));
    let message = if plan.column(column).role.is_key() {
        format!("this {noun} must give `{name}` with `=` or `IN`")
    } else {
        format!("this {noun} cannot pick its rows by what `{name}` contains")
    };
    report
        .add(span, message)
        .note(if is_clustering {
            why_rows_are_named(plan)
        } else {
            "a write does not read first, so Cassandra cannot tell which rows match"
        })
        .help("read the keys of the matching rows first, then write to each")
        .declared(plan, column)
        .sure(plan.is_surely_refused());
}

fn write_by_non_key(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::WriteByNonKey(column), span }) = plan.refusal else {
        return;
    };
    let (name, noun) = (name_of(plan, column), noun(plan));
    report
        .add(span, format!("this {noun} cannot restrict `{name}`, which is not in the primary key"))
        .note("Cassandra finds the rows of a write by their key alone")
        .help(format!("remove the restriction, or test `{name}` after `IF`"))
        .key_declared(plan);
}

fn key_column_write(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::KeyWritten(column), span }) = plan.refusal else { return };
    let (verb, help) = match plan.statement.kind {
        StatementKind::Delete(_) => ("deleted", "delete the whole row, by naming no columns"),
        _ => {
            ("set", "give it in `WHERE`; to change a key, insert a new row and delete the old one")
        }
    };
    report
        .add(
            span,
            format!("`{}` is in the primary key, so it cannot be {verb}", name_of(plan, column)),
        )
        .note("the key decides where Cassandra stores a row")
        .help(help)
        .declared(plan, column);
}

fn view_write(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::ViewWritten, span }) = plan.refusal else { return };
    let Some(view) = &plan.table.view else { return };
    report
        .add(
            span,
            format!("`{}` is a materialized view, so it cannot be written to", plan.table.key.name),
        )
        .note("Cassandra fills a view from its base table")
        .help(format!("write to `{}`", view.base.name))
        .related(plan.table.origin, "the view");
}

fn conditional_write_with_in(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::ConditionalIn(column), span }) = plan.refusal else {
        return;
    };
    report
        .add(span, format!("a write with `IF` cannot take `IN` on `{}`", name_of(plan, column)))
        .note("Cassandra decides a condition for one row")
        .help("send one statement for each row")
        .declared(plan, column);
}

fn missing_compact_value(context: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::MissingCompactValue(column), span }) = plan.refusal else {
        return;
    };
    report
        .add(span, lacks(plan, &[column]))
        .note("Cassandra stores a row of a compact table as one cell, which must have a value")
        .help(supply(plan, &[column]))
        .declared(plan, column)
        .add_key_columns(plan, &[column])
        .sure(context.reach().always_writes());
}
