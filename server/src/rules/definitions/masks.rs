//! The functions that mask columns.

use crate::dialect::Feature;
use crate::plan::values::{Scope, aggregates, builtin};
use crate::rules::ddl::{declared_columns, definition, is_skipped, refuse};
use crate::rules::values::report_misfit;
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{self, Key, Namespace, Object, Table};
use crate::syntax::Ident;
use crate::syntax::ast::{Mask, StatementKind, TableChange, Term, TermKind};

pub const RULES: &[Rule] = &[Rule {
    name: "invalid-mask",
    level: Severity::Error,
    docs: "\
A function that cannot mask its column.

A mask is one of the `mask_` functions, or a user-defined function in the table's keyspace. It gets the
column as its first argument, and must return the column's own type.

```cql bad
CREATE TABLE users (id uuid PRIMARY KEY, email text MASKED WITH mask_hash());
```
```cql good
CREATE TABLE users (id uuid PRIMARY KEY, email text MASKED WITH mask_inner(1, 4));
```",
    check: Check::Definition(invalid_mask),
}];

fn invalid_mask(context: &Context, report: &mut Report) {
    let declared = declared_columns(context).iter();
    let mut masks: Vec<_> =
        declared.filter_map(|own| Some((&own.name, own.mask.as_deref()?))).collect();
    if let StatementKind::AlterTable(alter) = &context.statement.kind
        && let TableChange::Mask(column, Some(mask)) = &alter.change
    {
        masks.push((column, mask));
    }
    if masks.is_empty() || !context.dialect.has(Feature::Masking) {
        return;
    }
    let changes = schema::apply(&definition(context), context.catalog);
    let Some((_, Some(Object::Table(table)))) = changes.first() else { return };
    for (column, mask) in masks.into_iter().filter(|_| !table.open) {
        check_mask(context, report, table, column, mask);
    }
}

fn check_mask(context: &Context, report: &mut Report, table: &Table, name: &Ident, mask: &Mask) {
    let (Some(column), Some(function)) = (table.column(&name.name), &mask.function) else { return };
    let value = Term { kind: TermKind::Column(name.clone()), span: name.span };
    let arguments = std::iter::once(value).chain(mask.arguments.iter().cloned()).collect();
    let call =
        Term { kind: TermKind::Call(Box::new(function.clone()), arguments), span: mask.span };
    let returns =
        match Scope::of_table(context.catalog, context.dialect, table).selector_type(&call) {
            Ok(returns) => returns,
            Err(misfit) => {
                report_misfit(context, report, &misfit, None).sure(!is_skipped(context));
                return;
            }
        };
    let word = function.name.name.as_str();
    let key = Key::written(Namespace::Function, function, table.key.keyspace.as_ref());
    let is_users = context.catalog.functions(&key).is_ok();
    let problem = if aggregates(&call, context.catalog) {
        "is an aggregate".to_owned()
    } else if !is_users && builtin(word, context.dialect).is_some() && !word.starts_with("mask_") {
        "is not a masking function".to_owned()
    } else if is_users && !key.may_be(&table.key.sibling(Namespace::Function, &key.name)) {
        "is in another keyspace".to_owned()
    } else if !returns.is_like(&column.data_type) {
        format!("returns `{returns}`, not `{}`", column.data_type)
    } else {
        return;
    };
    let message = format!("`{function}` cannot mask `{}`: it {problem}", column.name);
    refuse(context, report, function.span(), message);
}
