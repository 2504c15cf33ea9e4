//! Columns that the layout of their table has no room for.

use crate::dialect::Feature;
use crate::plan::values::Scope;
use crate::plan::{self};
use crate::rules::ddl::{
    altered_table, declared_columns, definition, own_key, refuse, table_options, view_and_base,
};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{Role, Table};
use crate::syntax::ast::{PrimaryKey, Row, StatementKind, TableChange, Term, TermKind};
use crate::syntax::{Ident, Span};

pub const RULES: &[Rule] = &[
    Rule {
        name: "compact-storage",
        level: Severity::Error,
        docs: "\
Something that a `COMPACT STORAGE` table cannot have.

This layout is left from before CQL. It has no static columns and no unfrozen collections, takes no
new columns, and beside clustering columns has room for one value. It has saved no space since 3.0.

```cql bad
CREATE TABLE scores (game text, player text, score int, level int, PRIMARY KEY (game, player))
    WITH COMPACT STORAGE;
```
```cql good
CREATE TABLE scores (game text, player text, score int, level int, PRIMARY KEY (game, player));
```",
        check: Check::Definition(compact_storage),
    },
    Rule {
        name: "hidden-compact-key",
        level: Severity::Error,
        docs: "\
A statement that needs the hidden clustering column of a `COMPACT STORAGE` table.

With no clustering columns, such a table keeps its values as static columns beside a hidden key,
which no statement has been able to name since Cassandra 4.0. So it takes no INSERT of JSON or of the
key alone, no DELETE of a row under IF, and no view. Until `target` is set, this is a warning.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, name text) WITH COMPACT STORAGE;
```
```cql bad
DELETE FROM users WHERE id = ? IF EXISTS;
```
```cql good
DELETE name FROM users WHERE id = ? IF EXISTS;
```",
        check: Check::Statement(hidden_compact_key),
    },
    Rule {
        name: "static-without-clustering",
        level: Severity::Error,
        docs: "\
A static column in a table with no clustering columns.

A static value is shared by the rows of a partition. With no clustering columns, each has one row.

```cql bad
CREATE TABLE teams (team text PRIMARY KEY, motto text STATIC);
```
```cql good
CREATE TABLE teams (team text, member text, motto text STATIC, PRIMARY KEY (team, member));
```",
        check: Check::Definition(static_without_clustering),
    },
];

fn compact_storage(context: &Context, report: &mut Report) {
    let clause = table_options(context).and_then(|options| options.compact_storage);
    let problem = match (&context.statement.kind, clause) {
        (StatementKind::CreateTable(create), Some(clause)) => {
            let Some(key) = own_key(context) else { return };
            misfit(&definition(context).table(key, create), clause)
        }
        (StatementKind::CreateView(_), Some(clause)) => {
            report.add(clause, "a view cannot have `COMPACT STORAGE`");
            return;
        }
        (_, Some(clause)) => {
            report.add(clause, "`COMPACT STORAGE` can be chosen only when a table is created");
            return;
        }
        _ => altered_table(context).and_then(|(alter, table)| match &alter.change {
            TableChange::Add(columns) if table.compact => {
                let new =
                    columns.iter().find(|column| table.column(&column.name.name).is_none())?;
                Some((new.name.span, "a `COMPACT STORAGE` table takes no new columns".to_owned()))
            }
            TableChange::Drop(names) if table.compact && !table.clustering().is_empty() => {
                let value = names.iter().find(|name| table.column(&name.name).is_some())?;
                Some((
                    value.span,
                    "a clustered `COMPACT STORAGE` table keeps its columns".to_owned(),
                ))
            }
            TableChange::DropCompactStorage if !table.compact => Some((
                alter.name.span(),
                format!("`{}` does not have `COMPACT STORAGE`", alter.name),
            )),
            _ => None,
        }),
    };
    if let Some((span, message)) = problem {
        refuse(context, report, span, message);
    }
}

fn hidden_compact_key(context: &Context, report: &mut Report) {
    let base = view_and_base(context).map(|(create, base)| (&create.base, base));
    let own = || context.statement.table().zip(context.table.clone());
    let Some((name, table)) = base.or_else(own) else { return };
    if !table.compact
        || !table.clustering().is_empty()
        || !context.dialect.has(Feature::HiddenCompactKey)
    {
        return;
    }
    let is_key = |name: &Ident| table.column(&name.name).is_some_and(|own| own.role.is_key());
    let scope = Scope::of_table(context.catalog, context.dialect, &table);
    let refused = match &context.statement.kind {
        StatementKind::Insert(insert) => match &insert.row {
            // The server reads the document first.
            Row::Json { document, .. } if scope.fit_document(document).is_err() => return,
            Row::Json { .. } => "an `INSERT` of JSON",
            Row::Values { columns, .. } if columns.items.iter().all(is_key) => {
                "an `INSERT` of the key alone"
            }
            Row::Values { .. } => return,
        },
        StatementKind::Delete(delete)
            if delete.targets.is_empty() && delete.condition.is_some() =>
        {
            // The server looks at the key first.
            let plan = plan::plan(context.statement, &table, context.catalog, context.dialect);
            if plan.is_some_and(|plan| plan.refusal.is_some()) {
                return;
            }
            "a `DELETE` of a row under `IF`"
        }
        StatementKind::CreateView(create) => {
            let is_plain_key =
                |own: &Term| matches!(&own.kind, TermKind::Column(name) if is_key(name));
            if !create.selectors.is_empty()
                && create.selectors.iter().all(|own| is_plain_key(&own.term))
            {
                return;
            }
            "a view of its values"
        }
        _ => return,
    };
    let message = format!(
        "`{}` has `COMPACT STORAGE` and no clustering columns, so it cannot take {refused}",
        table.key.name
    );
    report.add(name.span(), message).related(table.origin, "created here").sure(
        context.dialect.surely_lacks(Feature::HiddenCompactColumns)
            && !context.statement.incomplete,
    );
}

fn misfit(table: &Table, clause: Span) -> Option<(Span, String)> {
    let values = Some(table.other_columns()).filter(|_| !table.open)?;
    let (span, problem) =
        if let Some(column) = values.iter().find(|own| own.data_type.is_multi_cell()) {
            (column.origin.span, format!("`{}` must be frozen", column.name))
        } else if let Some(column) = values.iter().find(|own| own.role == Role::Static) {
            (column.origin.span, format!("`{}` cannot be static", column.name))
        } else if table.clustering().is_empty() {
            (
                values.is_empty().then_some(clause)?,
                "the table needs a column outside its key".to_owned(),
            )
        } else {
            (values.get(1)?.origin.span, "only one column fits beside a clustered key".to_owned())
        };
    Some((span, format!("with `COMPACT STORAGE`, {problem}")))
}

fn static_without_clustering(context: &Context, report: &mut Report) {
    let mut statics = declared_columns(context).iter().filter(|column| column.is_static).peekable();
    if statics.peek().is_none() || context.statement.incomplete {
        return;
    }
    // A placeholder in the key may stand for several columns.
    let is_unclustered = |key: &PrimaryKey| {
        key.clustering.is_empty() && !key.partition.iter().any(|name| name.is_hole)
    };
    let column = match &context.statement.kind {
        StatementKind::CreateTable(create) => {
            statics.next().filter(|_| create.primary_keys.iter().all(is_unclustered))
        }
        _ => altered_table(context).filter(|(_, table)| table.clustering().is_empty()).and_then(
            |(_, table)| statics.find(|column| table.column(&column.name.name).is_none()),
        ),
    };
    let Some(column) = column else { return };
    let message =
        format!("static column `{}` needs a table with clustering columns", column.name.name);
    refuse(context, report, column.name.span, message)
        .note("a static value is shared by the rows of a partition, and here each has only one")
        .help("remove `STATIC`");
}
