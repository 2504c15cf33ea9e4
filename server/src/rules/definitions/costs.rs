//! Definitions that the server accepts and that hurt as the data grows.

use crate::dialect::Feature;
use crate::rules::ddl::{definition, indexed_table, is_skipped, own_key};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{DataType, IndexKind, shape};
use crate::syntax::ast::{ColumnDefinition, StatementKind};

pub const RULES: &[Rule] = &[
    Rule {
        name: "materialized-view",
        level: Severity::Warning,
        docs: "\
A materialized view, which can drift from its table for good.

Cassandra marks views as experimental and ships with them off. Each write to the base table first
reads it, and a failure can leave rows missing from the view or lingering in it, which repair neither
finds nor mends. A second table that the application writes is more work and fails in plain sight.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE MATERIALIZED VIEW users_by_email AS SELECT * FROM users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
```
```cql good
CREATE TABLE users_by_email (email text, id uuid, PRIMARY KEY (email, id));
```",
        check: Check::Definition(materialized_view),
    },
    Rule {
        name: "low-cardinality-index",
        level: Severity::Warning,
        docs: "\
A legacy index on a column that seems to have only a few values.

On each node, such an index keeps one partition for each value, so a boolean or a status makes a few
huge ones. An SAI index has no such partitions. The guess goes by the column's type and
name.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, verified boolean);
```
```cql bad
CREATE INDEX ON users (verified);
```
```cql good
CREATE INDEX ON users (verified) USING 'sai';
```",
        check: Check::Definition(low_cardinality_index),
    },
    Rule {
        name: "unbounded-partition",
        level: Severity::Hint,
        docs: "\
A time series with no bucket in its partition key and no default TTL.

Each partition grows for as long as rows arrive, and one that passes about 100 MB slows reads,
compaction and repair. Many such tables stay small, such as a customer's orders, so this is a hint.

```cql bad
CREATE TABLE readings (sensor uuid, at timestamp, value double, PRIMARY KEY (sensor, at));
```
```cql good
CREATE TABLE readings (sensor uuid, day date, at timestamp, value double,
    PRIMARY KEY ((sensor, day), at));
```",
        check: Check::Definition(unbounded_partition),
    },
];

fn materialized_view(context: &Context, report: &mut Report) {
    let StatementKind::CreateView(create) = &context.statement.kind else { return };
    if !context.dialect.has(Feature::Views) {
        return;
    }
    let finding =
        report.add(create.name.span(), format!("view `{}` can drift from its table", create.name));
    finding.help("use a second table, and write to both");
    if context.dialect.has(Feature::StockSwitches) {
        finding.note("views are experimental, and a stock server refuses them until `materialized_views_enabled` is set");
    } else {
        // ScyllaDB supports them in production.
        finding.severity(Severity::Hint);
    }
}

fn low_cardinality_index(context: &Context, report: &mut Report) {
    let Some((create, table)) = indexed_table(context) else { return };
    let [target] = &create.targets[..] else { return };
    let Some(column) = table.column(&target.column.name).filter(|own| shape::has_few_values(own))
    else {
        return;
    };
    if definition(context).index_kind(create) == IndexKind::Legacy
        && context.dialect.has(Feature::Indexes)
    {
        let finding = report
            .add(target.span, format!("`{}` seems to have too few values to index", column.name));
        finding.note("this index keeps all of the rows with one value in one partition");
        finding.help(match context.dialect.has(Feature::Sai) {
            true => "add `USING 'sai'`, or filter within a partition",
            false => "filter within a partition, or use a table keyed by the value and a bucket",
        });
    }
}

fn unbounded_partition(context: &Context, report: &mut Report) {
    let StatementKind::CreateTable(create) = &context.statement.kind else { return };
    let Some(first) = create.primary_keys.first().and_then(|key| key.clustering.first()) else {
        return;
    };
    // Building the table is the costly part, so the type is looked at first.
    let is_time = |column: &ColumnDefinition| {
        column.name.name == first.name && shape::is_time(&DataType::of(&column.data_type, None))
    };
    let Some(key) = own_key(context).filter(|_| create.columns.iter().any(is_time)) else { return };
    let table = definition(context).table(key, create);
    if shape::unbounded_by(&table).is_some() && !table.open && !is_skipped(context) {
        (report.add(
            first.span,
            format!("each partition of `{}` grows with `{}` forever", create.name, first.name),
        ))
        .help("if rows keep coming, add a day or a month to the partition key, or set `default_time_to_live`");
    }
}
