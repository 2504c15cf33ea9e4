//! The columns that a materialized view selects.

use rustc_hash::FxHashSet;

use crate::dialect::Feature;
use crate::rules::ddl::{key_columns, refuse, selected, view_and_base};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{Column, Role};
use crate::syntax::ast::{CreateView, StatementKind, TermKind};
use crate::syntax::{Name, Span};

pub const RULES: &[Rule] = &[Rule {
    name: "invalid-view-selection",
    level: Severity::Error,
    docs: "\
A view that selects something other than plain columns, or not all of its key.

A view copies columns as they are: no aliases, no functions, and no static columns.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE MATERIALIZED VIEW by_email AS SELECT id, email AS address FROM users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
```
```cql good
CREATE MATERIALIZED VIEW by_email AS SELECT id, email FROM users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
```",
    check: Check::Definition(invalid_view_selection),
}];

fn invalid_view_selection(context: &Context, report: &mut Report) {
    let StatementKind::CreateView(create) = &context.statement.kind else { return };
    for selector in &create.selectors {
        if let Some(alias) = &selector.alias {
            refuse(context, report, alias.span, "a view cannot rename its columns");
        } else if !matches!(selector.term.kind, TermKind::Column(_) | TermKind::Hole) {
            refuse(context, report, selector.term.span, "a view can select only plain columns");
        }
    }
    let Some((_, base)) = view_and_base(context) else { return };
    let is_static = |column: &&Column| column.role == Role::Static;
    let found = if create.selectors.is_empty() {
        base.columns().iter().find(is_static).map(|column| (create.base.span(), column))
    } else {
        selected(create)
            .find_map(|name| Some((name.span, base.column(&name.name).filter(is_static)?)))
    };
    if let Some((span, column)) = found {
        refuse(
            context,
            report,
            span,
            format!("a view cannot hold static column `{}`", column.name),
        )
        .related(column.origin, "declared static")
        .help("list the columns to select, and leave it out");
    } else if create.selectors.iter().all(|selector| selector.alias.is_none())
        && !context.dialect.has(Feature::ImpliedViewKey)
    {
        unselected_key(context, report, create);
    }
}

fn unselected_key(context: &Context, report: &mut Report, create: &CreateView) {
    let chosen: FxHashSet<&Name> =
        selected(create).filter(|name| !name.is_hole).map(|name| &name.name).collect();
    let is_listed_in_full = !create.selectors.is_empty() && chosen.len() == create.selectors.len();
    if let Some(name) = create
        .primary_key
        .iter()
        .flat_map(key_columns)
        .find(|name| is_listed_in_full && !chosen.contains(&name.name))
    {
        let end = Span::at(create.selectors.last().map_or(0, |last| last.term.span.end));
        refuse(context, report, name.span, format!("key column `{}` is not selected", name.name))
            .replace(format!("Select `{}`", name.name), end, format!(", {}", name.name));
    }
}
