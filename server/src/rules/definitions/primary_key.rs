//! The primary key of a table or a view, and the order of its rows.

use rustc_hash::{FxHashMap, FxHashSet};

use super::types::{is_surely_in_parts, offer_frozen};
use crate::rules::ddl::{
    first_repeat, key_columns, own_key, primary_key, refuse, table_options, whole_table,
};
use crate::rules::wording::near_match;
use crate::rules::{Check, Context, Finding, Report, Rule, Severity};
use crate::schema::DataType;
use crate::syntax::ast::{ColumnDefinition, Direction, Native, Ordering, StatementKind};
use crate::syntax::{Ident, Name, Span};

pub const RULES: &[Rule] = &[
    Rule {
        name: "primary-key-count",
        level: Severity::Error,
        docs: "\
A table with no primary key, or with several.

A key of several columns is one `PRIMARY KEY (…)` clause. Its first part decides which nodes hold a
row, and the rest sort the rows there.

```cql bad
CREATE TABLE scores (game text PRIMARY KEY, player text PRIMARY KEY, score int);
```
```cql good
CREATE TABLE scores (game text, player text, score int, PRIMARY KEY (game, player));
```",
        check: Check::Definition(primary_key_count),
    },
    Rule {
        name: "invalid-key-column",
        level: Severity::Error,
        docs: "\
A column that cannot be in a primary key.

Each key column is declared, comes once, and is not static. Its value is hashed or sorted whole, so
it is not a counter or a duration, and a collection or user-defined type is frozen.

```cql bad
CREATE TABLE routes (stops list<text> PRIMARY KEY, minutes int);
```
```cql good
CREATE TABLE routes (stops frozen<list<text>> PRIMARY KEY, minutes int);
```",
        check: Check::Definition(invalid_key_column),
    },
    Rule {
        name: "invalid-clustering-order",
        level: Severity::Error,
        docs: "\
A `CLUSTERING ORDER BY` that does not follow the primary key.

It gives the direction of the clustering columns, in key order, from the first. A table may stop
early; a view lists them all. To sort by another column, change the key.

```cql bad
CREATE TABLE scores (game text, score int, player text, PRIMARY KEY (game, score, player))
    WITH CLUSTERING ORDER BY (player ASC, score DESC);
```
```cql good
CREATE TABLE scores (game text, score int, player text, PRIMARY KEY (game, score, player))
    WITH CLUSTERING ORDER BY (score DESC, player ASC);
```",
        check: Check::Definition(invalid_clustering_order),
    },
];

fn primary_key_count(context: &Context, report: &mut Report) {
    let StatementKind::CreateTable(create) = &context.statement.kind else { return };
    match &create.primary_keys[..] {
        [] if !context.statement.incomplete => {
            (report.add(create.name.span(), format!("`{}` has no primary key", create.name)))
                .note("the key decides which nodes hold each row, so every table needs one")
                .help("add `PRIMARY KEY (…)`, led by the columns that its queries give with `=`");
        }
        [_, second, ..] if !context.parsed.has_branches => {
            (report.add(second.span, format!("`{}` already has a primary key", create.name)))
                .help("list all of the key's columns in one `PRIMARY KEY (…)`");
        }
        _ => {}
    }
}

fn invalid_key_column(context: &Context, report: &mut Report) {
    let Some(key) = primary_key(context) else { return };
    if let Some(repeat) = first_repeat(key_columns(key)) {
        let message = format!("`{}` is in the primary key twice", repeat.name);
        refuse(context, report, repeat.span, message);
        return;
    }
    match &context.statement.kind {
        StatementKind::CreateTable(create) => {
            let declared: FxHashMap<&Name, _> =
                create.columns.iter().map(|column| (&column.name.name, column)).collect();
            for name in key_columns(key) {
                match declared.get(&name.name) {
                    Some(column) => declared_key_column(context, report, column),
                    None => undeclared_key_column(context, report, name, &create.columns),
                }
            }
        }
        StatementKind::CreateView(create) => {
            let Some(base) = whole_table(context, &context.catalog.base_table(create)) else {
                return;
            };
            for name in key_columns(key) {
                // A descending column is in the base table's key already, and is not looked into.
                let Some(column) = base.column(&name.name).filter(|own| !own.is_reversed()) else {
                    continue;
                };
                if let Some(finding) =
                    unfit_type(context, report, &name.name, &column.data_type, name.span)
                {
                    finding.related(column.origin, "declared here");
                }
            }
        }
        _ => {}
    }
}

fn declared_key_column(context: &Context, report: &mut Report, column: &ColumnDefinition) {
    let (name, written) = (&column.name.name, &column.data_type);
    let data_type = DataType::of(written, own_key(context).and_then(|own| own.keyspace).as_ref());
    if data_type.is_multi_cell() && !is_surely_in_parts(context, written) {
        return;
    }
    if let Some(finding) = unfit_type(context, report, name, &data_type, written.span) {
        if data_type.is_multi_cell() {
            offer_frozen(context, finding, written);
        }
    } else if column.is_static {
        refuse(context, report, column.name.span, format!("key column `{name}` cannot be static"))
            .note("a static column holds one value for a whole partition, outside the key");
    }
}

fn unfit_type<'r>(
    context: &Context,
    report: &'r mut Report,
    name: &Name,
    data_type: &DataType,
    span: Span,
) -> Option<&'r mut Finding> {
    let (problem, note) = if data_type.is_multi_cell() {
        ("must be frozen", "a key is hashed and sorted as one value")
    } else if data_type.is(Native::Counter) {
        ("cannot be a counter", "a row's key never changes")
    } else if data_type.holds_duration(context.catalog) {
        ("cannot hold a duration", "keys are sorted, and durations have no order")
    } else {
        return None;
    };
    Some(refuse(context, report, span, format!("key column `{name}` {problem}")).note(note))
}

fn undeclared_key_column(
    context: &Context,
    report: &mut Report,
    name: &Ident,
    columns: &[ColumnDefinition],
) {
    if name.is_hole || context.statement.incomplete || columns.iter().any(|own| own.name.is_hole) {
        return;
    }
    let message = format!("key column `{}` is not declared", name.name);
    let finding = refuse(context, report, name.span, message);
    let names = columns.iter().map(|column| &column.name.name);
    if let Some(meant) = near_match(name.name.as_str(), names, |name| name.as_str()) {
        finding.suggest(name.span, meant);
    }
}

fn invalid_clustering_order(context: &Context, report: &mut Report) {
    let Some(clauses) = table_options(context).map(|options| &options.clustering_order) else {
        return;
    };
    let Some(first) = clauses.first() else { return };
    let is_view = match context.statement.kind {
        StatementKind::CreateTable(_) => false,
        StatementKind::CreateView(_) => true,
        _ => {
            (report.add(first.span, "the clustering order cannot be changed"))
                .note("it is the order of the rows on disk")
                .help("reverse it in queries with `ORDER BY`, or create a new table");
            return;
        }
    };
    let Some(key) = primary_key(context) else { return };
    let listed: Vec<&Ordering> = clauses.iter().flat_map(|clause| &clause.items).collect();
    let names = || listed.iter().map(|ordering| &ordering.column);
    if context.statement.incomplete || names().chain(key_columns(key)).any(|name| name.is_hole) {
        return;
    }
    if let Some(repeat) = first_repeat(names()) {
        report.add(repeat.span, format!("`{}` is in the clustering order twice", repeat.name));
        return;
    }
    let clustering: FxHashSet<&Name> = key.clustering.iter().map(|column| &column.name).collect();
    let misplaced = names().zip(&key.clustering).find(|(written, due)| written.name != due.name);
    let (span, message) = if let Some(other) = names().find(|name| !clustering.contains(&name.name))
    {
        (other.span, format!("`{}` is not a clustering column", other.name))
    } else if let Some((written, due)) = misplaced {
        (
            written.span,
            format!("`{}` must come before `{}` in the clustering order", due.name, written.name),
        )
    } else if let Some(left_out) = key.clustering.get(listed.len()).filter(|_| is_view) {
        (first.span, format!("a view's clustering order must also list `{}`", left_out.name))
    } else {
        return;
    };
    let finding = refuse(context, report, span, message);
    finding.note("rows are sorted by the key columns that follow the partition key, in key order");
    if clauses.len() == 1 && names().all(|name| clustering.contains(&name.name)) {
        let order = in_key_order(&key.clustering, &listed);
        finding.help(format!("write `{order}`")).replace(
            "List the columns in key order",
            first.span,
            order,
        );
    } else {
        finding.help("to sort by a column, put it in the primary key after the partition key");
    }
}

fn in_key_order(clustering: &[Ident], listed: &[&Ordering]) -> String {
    let descending: FxHashSet<&Name> = (listed.iter())
        .filter(|ordering| ordering.direction == Some(Direction::Descending))
        .map(|ordering| &ordering.column.name)
        .collect();
    let item = |Ident { name, .. }: &Ident| {
        format!("{name} {}", if descending.contains(name) { "DESC" } else { "ASC" })
    };
    format!("CLUSTERING ORDER BY ({})", clustering.iter().map(item).collect::<Vec<_>>().join(", "))
}
