//! What an index may be built on.

use crate::dialect::Feature;
use crate::rules::ddl::{definition, first_repeat, indexed_table, is_established, refuse};
use crate::rules::{Check, Context, Finding, Report, Rule, Severity};
use crate::schema::{Column, DataType, Index, IndexKind, Namespace, Role, Table};
use crate::syntax::ast::{IndexTarget, IndexedPart, Property, StatementKind};
use crate::syntax::is_word_character;

pub const RULES: &[Rule] = &[
    Rule {
        name: "index-column-count",
        level: Severity::Error,
        docs: "\
An index on several columns, or on none.

An index covers one column. A query can use several SAI indexes at once; for a fixed
combination of columns, a table keyed by them is faster.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, city text, surname text);
```
```cql bad
CREATE INDEX ON users (city, surname);
```
```cql good
CREATE INDEX ON users (city) USING 'sai';
CREATE INDEX ON users (surname) USING 'sai';
```",
        check: Check::Definition(index_column_count),
    },
    Rule {
        name: "wrong-index-target",
        level: Severity::Error,
        docs: "\
`KEYS`, `VALUES`, `ENTRIES` or `FULL` on a column that has no such part.

A frozen collection is indexed whole, with `FULL`. An unfrozen one is indexed by its values, and a map
also by its keys or entries. Any other column is named bare.

```cql schema
CREATE TABLE posts (id uuid PRIMARY KEY, tags frozen<set<text>>);
```
```cql bad
CREATE INDEX ON posts (tags);
```
```cql good
CREATE INDEX ON posts (FULL(tags));
```",
        check: Check::Definition(wrong_index_target),
    },
    UNINDEXABLE,
    Rule {
        name: "duplicate-index",
        level: Severity::Error,
        docs: "\
An index that repeats another under a new name.

A column also takes only one SAI index, whatever its options.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
CREATE INDEX by_email ON users (email);
```
```cql bad
CREATE INDEX by_address ON users (email);
```
```cql good
CREATE INDEX IF NOT EXISTS by_email ON users (email);
```",
        check: Check::Definition(duplicate_index),
    },
];

pub const UNINDEXABLE: Rule = Rule {
    name: "unindexable-column",
    level: Severity::Error,
    docs: "\
A column that this kind of index cannot cover.

No index takes the only column of a partition key, a duration or an unfrozen user-defined type.
An SAI index takes no blobs, and only vectors of `float`. SASI takes no partition key
columns and no unfrozen collections.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE INDEX ON users (id);
```
```cql good
CREATE INDEX ON users (email);
```",
    check: Check::Definition(unindexable_column),
};

fn index_column_count(context: &Context, report: &mut Report) {
    let StatementKind::CreateIndex(create) = &context.statement.kind else { return };
    // `transactions` marks an index of YugabyteDB, which has a key of its own.
    let is_yugabytes = |own: &Property| own.name.name.as_str() == "transactions";
    let takes_any = matches!(definition(context).index_kind(create), IndexKind::Custom(_))
        || create.properties.iter().any(is_yugabytes);
    let is_custom =
        matches!(definition(context).index_kind(create), IndexKind::Sai | IndexKind::Sasi);
    match &create.targets[..] {
        [] if !takes_any && !context.statement.incomplete => {
            refuse(context, report, create.table.span(), "this index names no column");
        }
        // A custom index counts its columns only after the server has looked at each.
        [_, _, ..] if is_custom && has_unfit_target(context) => {}
        [_, second, ..] if !takes_any => {
            refuse(context, report, second.span, "an index covers only one column")
                .help("index each column by itself, or create a table keyed by them");
        }
        targets => {
            if let Some(repeat) = first_repeat(targets.iter().map(|target| &target.column)) {
                refuse(
                    context,
                    report,
                    repeat.span,
                    format!("`{}` is in the index twice", repeat.name),
                );
            }
        }
    }
}

fn has_unfit_target(context: &Context) -> bool {
    indexed_table(context).is_some_and(|(create, table)| {
        let mut columns = create.targets.iter().filter_map(|own| table.column(&own.column.name));
        columns.any(|column| unfit_for_any(context, &table, column).is_some())
    })
}

fn wrong_index_target(context: &Context, report: &mut Report) {
    let Some((create, table)) = indexed_table(context) else { return };
    for target in &create.targets {
        let Some(column) = table.column(&target.column.name) else { continue };
        let (name, data_type) = (&column.name, &column.data_type);
        // No other way of naming the column would help.
        if !matches!(data_type, DataType::User { frozen: false, .. })
            && unfit_for_any(context, &table, column).is_some()
        {
            continue;
        }
        let (problem, right) = match (data_type, target.part) {
            (DataType::Unknown, _) => continue,
            (_, part) if data_type.is_collection() && !data_type.is_multi_cell() => match part {
                Some(IndexedPart::Full) => continue,
                _ => ("is frozen, and can only be indexed whole", format!("FULL({name})")),
            },
            (_, None) => continue,
            _ if !data_type.is_collection() => ("is not a collection", name.to_string()),
            (_, Some(IndexedPart::Full)) => {
                ("is not frozen, and cannot be indexed whole", name.to_string())
            }
            (DataType::Map { .. }, _) | (_, Some(IndexedPart::Values)) => continue,
            _ => ("is not a map", name.to_string()),
        };
        refuse(context, report, target.span, format!("`{name}` {problem}"))
            .related(column.origin, format!("declared `{data_type}`"))
            .help(format!("write `{right}`"))
            .replace(format!("Change to `{right}`"), target.span, right);
    }
}

fn unindexable_column(context: &Context, report: &mut Report) {
    let Some((create, table)) = indexed_table(context) else { return };
    let kind = definition(context).index_kind(create);
    for target in &create.targets {
        let Some(column) = table.column(&target.column.name) else { continue };
        if let Some(reason) = unfit_for_any(context, &table, column) {
            report_unfit(context, report, target, column, reason);
        } else if let Some(reason) = unfit_for(&kind, column) {
            report_unfit(context, report, target, column, reason)
                .sure(context.dialect.has(Feature::IndexClassLimits));
        }
    }
}

pub fn report_unfit<'r>(
    context: &Context,
    report: &'r mut Report,
    target: &IndexTarget,
    column: &Column,
    reason: &str,
) -> &'r mut Finding {
    refuse(context, report, target.span, format!("`{}` cannot be indexed: {reason}", column.name))
        .related(column.origin, "declared here")
}

fn unfit_for_any(context: &Context, table: &Table, column: &Column) -> Option<&'static str> {
    Some(if !column.is_reversed() && column.data_type.holds_duration(context.catalog) {
        "durations have no order"
    } else if table.compact && (column.role.is_key() || !table.clustering().is_empty()) {
        "its table has `COMPACT STORAGE`"
    } else if table.is_whole_partition_key(column) {
        "it is the partition key, which needs no index"
    } else if matches!(column.data_type, DataType::User { frozen: false, .. }) {
        "its type is not frozen"
    } else {
        return None;
    })
}

fn unfit_for(kind: &IndexKind, column: &Column) -> Option<&'static str> {
    match kind {
        IndexKind::Legacy | IndexKind::Local => None,
        _ if !column.name.as_str().chars().all(is_word_character) => {
            Some("a custom index needs a name of only letters, digits and `_`")
        }
        IndexKind::Sasi if column.data_type.is_multi_cell() => {
            Some("SASI takes no unfrozen collections")
        }
        IndexKind::Sasi if column.role == Role::Partition => {
            Some("SASI takes no partition key columns")
        }
        IndexKind::Sai | IndexKind::Sasi | IndexKind::Custom(_) => None,
    }
}

fn duplicate_index(context: &Context, report: &mut Report) {
    let Some((create, table)) = indexed_table(context) else { return };
    let [IndexTarget { span, column, .. }] = &create.targets[..] else { return };
    if table.indexes.is_empty() || column.is_hole {
        return;
    }
    let new = definition(context).index(create, &table);
    let twin = table.indexes.iter().find(|old| old.is_same_as(&new));
    let rival = || {
        let is_sai = |index: &Index| index.kind == IndexKind::Sai;
        table.indexes.iter().find(|old| {
            is_sai(old) && is_sai(&new) && (&old.column, old.part) == (&new.column, new.part)
        })
    };
    let Some(old) = twin.or_else(rival).filter(|_| twin.is_none() || !create.if_not_exists) else {
        return;
    };
    // One from a file that may not have been run is as likely an alternative as a clash.
    if is_established(context, &table.key.sibling(Namespace::Index, &old.name)) {
        refuse(
            context,
            report,
            *span,
            format!("`{}` already has this kind of index, `{}`", column.name, old.name),
        )
        .related(old.origin, "created here");
    }
}
