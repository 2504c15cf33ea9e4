//! Changes to something that another object is built on.

use super::alter::altered_type;
use super::functions::dropped_function;
use crate::dialect::Feature;
use crate::rules::ddl::{altered_table, is_established, own_key, whole_table};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{DataType, Function, Key, Namespace, Object, Origin, Table};
use crate::syntax::ast::{Drop, ObjectKind, StatementKind, TableChange, TypeChange};
use crate::syntax::{Ident, Span};

pub const RULES: &[Rule] = &[STILL_IN_USE];

const STILL_IN_USE: Rule = Rule {
    name: "still-in-use",
    level: Severity::Error,
    docs: "\
A DROP or an ALTER of something that another object depends on.

Nothing cascades. An index holds its column; a view holds its table and all of that table's columns;
a table, type or function holds the types that it uses; an aggregate or a mask holds its functions.
A type in a partition key takes no new fields, since they would move rows to other nodes.

It is a warning where the dependent is defined in a file that may not have been run.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
CREATE INDEX by_email ON users (email);
```
```cql bad
ALTER TABLE users DROP email;
```
```cql good
DROP INDEX by_email;
ALTER TABLE users DROP email;
```",
    check: Check::Definition(still_in_use),
};

/// An object that stands in the way.
struct Dependent {
    noun: &'static str,
    key: Key,
    origin: Origin,
}

pub fn still_in_use(context: &Context, report: &mut Report) {
    let Some((span, change, dependent)) = blocked_change(context) else { return };
    let Dependent { noun, key, origin } = dependent;
    let is_replacement = match &context.statement.kind {
        StatementKind::Drop(drop) if drop.object == ObjectKind::Function => {
            dropped_function(context, drop).is_some_and(|own| own.is_replacement)
        }
        _ => false,
    };
    (report.add_as(
        &STILL_IN_USE,
        span,
        format!("{change} while {noun} `{}` depends on it", key.name),
    ))
    .related(origin, format!("the {noun}"))
    .help(format!("drop or change the {noun} first"))
    .sure(is_established(context, &key) && !is_replacement);
}

fn blocked_change(context: &Context) -> Option<(Span, String, Dependent)> {
    match &context.statement.kind {
        StatementKind::Drop(drop) => {
            let dependent = dependent_of(context, drop)?;
            Some((drop.name.span(), format!("`{}` cannot be dropped", drop.name), dependent))
        }
        StatementKind::AlterTable(_) => blocked_column(context),
        StatementKind::AlterType(_) => blocked_field(context),
        _ => None,
    }
}

fn dependent_of(context: &Context, drop: &Drop) -> Option<Dependent> {
    let key = own_key(context)?;
    match drop.object {
        ObjectKind::Table => first_view(context, &*whole_table(context, &key)?),
        ObjectKind::Type => {
            let key = &context.catalog.user_type(&key).ok().filter(|own| !own.open)?.key.clone();
            let uses = |data_type: &DataType| data_type.uses(key, context.catalog);
            let namespaces = [Namespace::Function, Namespace::Type, Namespace::Table];
            find(context, &namespaces, |object| match object {
                Object::Table(table) => {
                    table.columns().iter().any(|column| uses(&column.data_type))
                }
                Object::Type(other) => other.fields.iter().any(|(_, field, _)| uses(field)),
                Object::Functions(overloads) => overloads
                    .iter()
                    .any(|own| own.parameters.iter().chain([&own.returns]).any(uses)),
                _ => false,
            })
        }
        ObjectKind::Function => {
            let function = dropped_function(context, drop)?;
            find(context, &[Namespace::Function, Namespace::Table], |object| {
                let own = object.key();
                own.sibling(Namespace::Function, &function.key.name).may_be(&function.key)
                    && calls(object, &function)
            })
        }
        _ => None,
    }
}

fn calls(object: &Object, function: &Function) -> bool {
    match object {
        Object::Functions(overloads) => (overloads.iter().flat_map(|aggregate| &aggregate.calls))
            .any(|(name, parameters)| *name == function.key.name && function.takes(parameters)),
        Object::Table(table) => table.columns().iter().any(|column| {
            column.mask_function().is_some_and(|name| name == function.key.name)
                && function.parameters.first().is_some_and(|first| first.is_like(&column.data_type))
        }),
        _ => false,
    }
}

fn blocked_column(context: &Context) -> Option<(Span, String, Dependent)> {
    let (alter, table) = altered_table(context)?;
    let (names, verb): (Vec<&Ident>, _) = match &alter.change {
        TableChange::Drop(names) => (names.iter().collect(), "dropped"),
        TableChange::Rename(pairs) => (pairs.iter().map(|(from, _)| from).collect(), "renamed"),
        _ => return None,
    };
    names.into_iter().filter(|name| table.column(&name.name).is_some()).find_map(|name| {
        let index = table.indexes.iter().find(|index| index.column.as_ref() == Some(&name.name));
        let (change, dependent) = match index {
            Some(index) => {
                let key = table.key.sibling(Namespace::Index, &index.name);
                let dependent = Dependent { noun: "index", key, origin: index.origin };
                (format!("`{}` cannot be {verb}", name.name), dependent)
            }
            None if verb == "dropped" && !is_free_of_views(context, &table, name) => {
                (format!("`{}` cannot lose a column", alter.name), first_view(context, &table)?)
            }
            None => return None,
        };
        Some((name.span, change, dependent))
    })
}

fn blocked_field(context: &Context) -> Option<(Span, String, Dependent)> {
    let (alter, user_type) = altered_type(context)?;
    let uses = |data_type: &DataType| data_type.uses(&user_type.key, context.catalog);
    match &alter.change {
        TypeChange::Add(field) if user_type.fields.iter().all(|own| own.0 != field.name.name) => {
            let dependent = find(context, &[Namespace::Table], |object| match object {
                Object::Table(table) => {
                    table.partition_key().iter().any(|own| uses(&own.data_type))
                }
                _ => false,
            })?;
            Some((
                field.name.span,
                format!("`{}` is in a partition key, and cannot gain a field", alter.name),
                dependent,
            ))
        }
        TypeChange::Rename(pairs) => {
            let dependent = find(context, &[Namespace::Function], |object| match object {
                Object::Functions(overloads) => {
                    overloads.iter().any(|own| own.initial_state.as_ref().is_some_and(uses))
                }
                _ => false,
            })?;
            Some((
                pairs.first()?.0.span,
                format!("the fields of `{}` cannot be renamed", alter.name),
                dependent,
            ))
        }
        _ => None,
    }
}

/// Only ScyllaDB lets a table with views lose a column, if none of them holds it.
fn is_free_of_views(context: &Context, table: &Table, column: &Ident) -> bool {
    let mut views = table.views.iter().filter_map(|view| context.catalog.table_at(view).ok());
    context.dialect.has(Feature::DropBesideView)
        && views.all(|view| view.column(&column.name).is_none())
}

fn first_view(context: &Context, table: &Table) -> Option<Dependent> {
    let view = table.views.iter().find_map(|view| context.catalog.table_at(view).ok())?;
    Some(Dependent { noun: "view", key: view.key.clone(), origin: view.origin })
}

/// An object that depends on the one in hand: one that surely exists, if there is such.
fn find(
    context: &Context,
    namespaces: &[Namespace],
    depends: impl Fn(&Object) -> bool,
) -> Option<Dependent> {
    let objects = namespaces.iter().flat_map(|namespace| context.catalog.all(*namespace));
    let object = (objects.filter(|object| !object.is_open() && depends(object)))
        .min_by_key(|object| (!is_established(context, object.key()), object.key().clone()))?;
    Some(Dependent { noun: object.noun(), key: object.key().clone(), origin: object.origin() })
}
