//! Changes that ALTER cannot make to a column or a field.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::dialect::Feature;
use crate::rules::ddl::{altered_table, first_repeat, is_established, own_key, refuse};
use crate::rules::wording::near_match;
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{DataType, Table, UserType};
use crate::syntax::ast::{AlterTable, AlterType, StatementKind, TableChange, TypeChange};
use crate::syntax::{Ident, Name};

pub const RULES: &[Rule] = &[
    Rule {
        name: "type-change",
        level: Severity::Error,
        docs: "\
A change to the type of a column or a field.

Stored values are never rewritten, so Cassandra no longer allows it. Add a column of the new type,
copy the values, and drop the old one.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, visits int);
```
```cql bad
ALTER TABLE users ALTER visits TYPE bigint;
```
```cql good
ALTER TABLE users ADD visit_count bigint;
```",
        check: Check::Definition(type_change),
    },
    Rule {
        name: "unknown-member",
        level: Severity::Error,
        docs: "\
A field or a trigger to rename or drop that its type or table does not have.

```cql schema
CREATE TYPE address (city text, zip text);
```
```cql bad
ALTER TYPE address RENAME postcode TO postal_code;
```
```cql good
ALTER TYPE address RENAME zip TO postal_code;
```",
        check: Check::Definition(unknown_member),
    },
    FIXED_COLUMN,
    Rule {
        name: "member-exists",
        level: Severity::Error,
        docs: "\
A new column or field whose name is taken.

Only a table defined earlier in the same file or migration chain counts: another file may already
include this change.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
ALTER TABLE users ADD email text;
```
```cql good
ALTER TABLE users ADD IF NOT EXISTS email text;
```",
        check: Check::Definition(member_exists),
    },
];

const FIXED_COLUMN: Rule = Rule {
        name: "fixed-column",
        level: Severity::Error,
        docs: "\
A column that cannot be dropped or renamed.

Key columns are stored by position, so they can be renamed and never dropped. Other columns are stored
by name, so they can be dropped and never renamed. A column of an unfrozen user-defined type cannot be
dropped either.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, mail text);
```
```cql bad
ALTER TABLE users RENAME mail TO email;
```
```cql good
ALTER TABLE users ADD email text;
```",
        check: Check::Definition(fixed_column),
    };

fn type_change(context: &Context, report: &mut Report) {
    let (noun, name) = match &context.statement.kind {
        StatementKind::AlterTable(alter) => match &alter.change {
            TableChange::Retype(name, _) => ("column", name),
            _ => return,
        },
        StatementKind::AlterType(alter) => match &alter.change {
            TypeChange::Retype(name, _) => ("field", name),
            _ => return,
        },
        _ => return,
    };
    if !context.dialect.has(Feature::ChangeColumnType) {
        refuse(
            context,
            report,
            name.span,
            format!("the type of `{}` cannot be changed", name.name),
        )
        .note("Cassandra does not rewrite the values that it has stored")
        .help(format!("add a {noun} of the new type, and copy the values into it"));
    }
}

fn unknown_member(context: &Context, report: &mut Report) {
    if let StatementKind::Drop(drop) = &context.statement.kind
        && let Some(trigger) = drop.trigger.as_ref().filter(|name| !name.is_hole && !drop.if_exists)
        && let Ok(table) = context.catalog.table(&drop.name)
        && !table.open
        && !table.triggers.contains(&trigger.name)
    {
        (report.add(trigger.span, format!("`{}` has no trigger `{}`", drop.name, trigger.name)))
            .sure(is_established(context, &table.key));
    }
    let Some((alter, user_type)) = altered_type(context) else { return };
    let TypeChange::Rename(pairs) = &alter.change else { return };
    for (from, _) in pairs.iter().filter(|(from, _)| !alter.guarded && !from.is_hole) {
        let names = || user_type.fields.iter().map(|(name, ..)| name);
        if names().any(|name| *name == from.name) {
            continue;
        }
        let finding =
            report.add(from.span, format!("`{}` has no field `{}`", alter.name, from.name));
        finding.sure(is_established(context, &user_type.key));
        if let Some(meant) = near_match(from.name.as_str(), names(), |name| name.as_str()) {
            finding.suggest(from.span, meant);
        }
    }
}

pub fn fixed_column(context: &Context, report: &mut Report) {
    let Some((alter, table)) = altered_table(context) else { return };
    let known = |name: &Ident| Some((name.span, table.column(&name.name)?));
    match &alter.change {
        TableChange::Drop(names) => {
            for (span, column) in names.iter().filter_map(known) {
                let name = &column.name;
                if column.role.is_key() {
                    (report.add_as(
                        &FIXED_COLUMN,
                        span,
                        format!("key column `{name}` cannot be dropped"),
                    ))
                    .related(column.key_origin, "part of the primary key")
                    .help("a primary key never changes: create a new table and copy the rows");
                } else if matches!(column.data_type, DataType::User { frozen: false, .. }) {
                    (report.add_as(
                        &FIXED_COLUMN,
                        span,
                        format!("`{name}` cannot be dropped, since its type is not frozen"),
                    ))
                    .related(column.origin, "declared here")
                    .note("Cassandra could no longer read past its old values on disk");
                }
            }
        }
        TableChange::Rename(pairs) => {
            let renamed = pairs.iter().filter_map(|(from, _)| known(from));
            for (span, column) in renamed.filter(|(_, column)| !column.role.is_key()) {
                (report.add_as(
                    &FIXED_COLUMN,
                    span,
                    format!("`{}` cannot be renamed, since it is not in the key", column.name),
                ))
                .note("the values of other columns are stored under their names")
                .help("add a column with the new name, copy the values, and drop this one");
            }
        }
        _ => {}
    }
}

fn member_exists(context: &Context, report: &mut Report) {
    let (noun, name, origin) = if let Some((alter, table)) = altered_table(context) {
        let Some(name) = clashing_column(alter, &table) else { return };
        ("column", name, table.column(&name.name).map(|column| column.origin))
    } else if let Some((alter, user_type)) = altered_type(context) {
        let Some(name) = clashing_field(alter, &user_type) else { return };
        ("field", name, user_type.fields.iter().find(|own| own.0 == name.name).map(|own| own.2))
    } else {
        return;
    };
    // An upgrade script is sound beside a schema file that already has its changes.
    if own_key(context).is_some_and(|key| is_established(context, &key)) {
        let finding = report.add(name.span, format!("{noun} `{}` already exists", name.name));
        finding.related.extend(origin.map(|origin| (origin, "declared here".to_owned())));
    }
}

fn clashing_column<'a>(alter: &'a AlterTable, table: &Table) -> Option<&'a Ident> {
    let exists = |name: &&Ident| table.column(&name.name).is_some();
    match &alter.change {
        TableChange::Add(columns) if !alter.guarded => {
            let names = || columns.iter().map(|column| &column.name);
            names().find(exists).or_else(|| first_repeat(names()))
        }
        TableChange::Rename(pairs) => {
            pairs.iter().filter(|(from, _)| exists(&from)).map(|(_, to)| to).find(exists)
        }
        _ => None,
    }
}

fn clashing_field<'a>(alter: &'a AlterType, user_type: &UserType) -> Option<&'a Ident> {
    let mut names: FxHashSet<&Name> = user_type.fields.iter().map(|(name, ..)| name).collect();
    match &alter.change {
        TypeChange::Add(field) if !alter.guarded => {
            Some(&field.name).filter(|new| names.contains(&new.name))
        }
        // All are renamed at once, and of two new names for one field the last wins.
        TypeChange::Rename(pairs) => {
            let renamed: Vec<_> =
                pairs.iter().rev().filter(|(from, _)| names.remove(&from.name)).collect();
            renamed.into_iter().map(|(_, to)| to).find(|to| !names.insert(&to.name))
        }
        _ => None,
    }
}

/// The type that an ALTER TYPE names, where its definition is whole.
pub fn altered_type<'a>(context: &Context<'a>) -> Option<(&'a AlterType, Arc<UserType>)> {
    let StatementKind::AlterType(alter) = &context.statement.kind else { return None };
    let user_type = context.catalog.user_type(&own_key(context)?).ok()?;
    (!user_type.open).then_some((alter, user_type))
}
