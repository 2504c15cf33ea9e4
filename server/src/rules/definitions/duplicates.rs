//! Things that are defined twice.

use crate::rules::ddl::{definition, first_repeat, own_key, own_name, refuse};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{Column, Key, Object, Role, Table, print};
use crate::syntax::ast::{CreateTable, StatementKind};
use crate::syntax::{self, Ident, Name, Span, TokenKind};

pub const RULES: &[Rule] = &[
    Rule {
        name: "duplicate-member",
        level: Severity::Error,
        docs: "\
A column, field or parameter that is declared twice in one statement.

Names that differ only in letter case are the same unless they are quoted.

```cql bad
CREATE TABLE users (id uuid PRIMARY KEY, name text, Name text);
```
```cql good
CREATE TABLE users (id uuid PRIMARY KEY, name text, nickname text);
```",
        check: Check::Definition(duplicate_member),
    },
    Rule {
        name: "already-exists",
        level: Severity::Error,
        docs: "\
A CREATE of a name that is taken.

Only a definition earlier in the same file or migration chain counts. Two files that each define a
table are taken for alternatives. An index's name must be free in the whole keyspace.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY);
```
```cql bad
CREATE TABLE users (id uuid PRIMARY KEY);
```
```cql good
CREATE TABLE IF NOT EXISTS users (id uuid PRIMARY KEY);
```",
        check: Check::Definition(already_exists),
    },
    Rule {
        name: "ignored-definition",
        level: Severity::Warning,
        docs: "\
A `CREATE TABLE IF NOT EXISTS` that differs from the table already there.

The server keeps the old table and reports nothing, so the new columns or key never appear.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY);
```
```cql bad
CREATE TABLE IF NOT EXISTS users (id uuid PRIMARY KEY, email text);
```
```cql good
ALTER TABLE users ADD email text;
```",
        check: Check::Definition(ignored_definition),
    },
];

fn duplicate_member(context: &Context, report: &mut Report) {
    let (noun, members) = match &context.statement.kind {
        _ if context.parsed.has_branches => return,
        StatementKind::CreateTable(create) => ("column", &create.columns),
        StatementKind::CreateType(create) => ("field", &create.fields),
        StatementKind::CreateFunction(create) => ("parameter", &create.parameters),
        _ => return,
    };
    let Some(repeat) = first_repeat(members.iter().map(|member| &member.name)) else { return };
    let message = format!("{noun} `{}` is declared twice", repeat.name);
    match context.statement.kind {
        StatementKind::CreateTable(_) => report.add(repeat.span, message),
        _ => refuse(context, report, repeat.span, message),
    };
}

fn already_exists(context: &Context, report: &mut Report) {
    use StatementKind::*;
    let (is_guarded, makes_view) = match &context.statement.kind {
        CreateKeyspace(create) => (create.guarded, false),
        CreateTable(create) => (create.if_not_exists, false),
        CreateType(create) => (create.if_not_exists, false),
        CreateView(create) => (create.if_not_exists, true),
        CreateIndex(create) if create.name.is_some() => (create.if_not_exists, false),
        CreateTrigger(create) if !create.if_not_exists => {
            if let Some((_, Object::Table(table))) = established(context)
                && table.triggers.contains(&create.name.name)
            {
                report.add(
                    create.name.span,
                    format!("trigger `{}` already exists", create.name.name),
                );
            }
            return;
        }
        _ => return,
    };
    let Some((key, existing)) = established(context) else { return };
    let Some((keyspace, name)) = own_name(context) else { return };
    let noun = existing.noun();
    let is_same_kind = (noun == "view") == makes_view;
    // A placeholder may stand for IF NOT EXISTS.
    let may_be_guarded = is_guarded || follows_placeholder(context, keyspace.unwrap_or(name));
    if may_be_guarded && is_same_kind {
        return;
    }
    let finding = report.add(name.span, format!("{noun} `{}` already exists", key.name));
    // The server overlooks a view when it creates a table, and is left with two of one name.
    finding.related(existing.origin(), "created here").sure(is_same_kind || makes_view);
    if is_same_kind {
        let start = Span::at(keyspace.unwrap_or(name).span.start);
        (finding.help("choose another name, or add `IF NOT EXISTS` to keep what is there"))
            .replace("Add `IF NOT EXISTS`", start, "IF NOT EXISTS ");
    }
}

fn ignored_definition(context: &Context, report: &mut Report) {
    let StatementKind::CreateTable(create) = &context.statement.kind else { return };
    if !create.if_not_exists {
        return;
    }
    let Some((key, Object::Table(existing))) = established(context) else { return };
    let Some((span, difference)) =
        difference(create, &definition(context).table(key, create), &existing)
    else {
        return;
    };
    (report.add(span, format!("`{}` already exists, and {difference}", create.name)))
        .note("with `IF NOT EXISTS`, Cassandra keeps the old table and reports nothing")
        .help("use `ALTER TABLE`, or a new table if the key or a type must change")
        .related(existing.origin, "created here");
}

/// What the statement's own name surely means already.
fn established(context: &Context) -> Option<(Key, Object)> {
    let key = own_key(context)?;
    let existing = context.catalog.established(&key).filter(|object| !object.is_open())?;
    // Two placeholders may stand for two keyspaces, and the key cannot tell them apart.
    let keyspace = match &context.statement.kind {
        StatementKind::CreateIndex(create) => create.table.keyspace.as_ref(),
        _ => own_name(context)?.0,
    };
    keyspace.is_none_or(|keyspace| !keyspace.is_hole).then_some((key, existing))
}

/// Something that the new definition asks for and will not get. Columns added since are no loss.
fn difference(create: &CreateTable, new: &Table, old: &Table) -> Option<(Span, String)> {
    if new.open || old.view.is_some() {
        return None;
    }
    fn place(column: &Column) -> (&Name, Role) {
        (&column.name, column.role)
    }
    if !new.primary_key().iter().map(place).eq(old.primary_key().iter().map(place)) {
        let (new_key, old_key) = (print::primary_key(new), print::primary_key(old));
        let difference = if new_key == old_key {
            "its rows are in another order".to_owned()
        } else {
            format!("it has `{old_key}`")
        };
        return Some((create.primary_keys.first()?.span, difference));
    }
    new.other_columns().iter().chain(new.primary_key()).find_map(|column| {
        let difference = match old.column(&column.name) {
            None => format!("it has no column `{}`", column.name),
            Some(kept) if kept.role == column.role && kept.data_type.is_like(&column.data_type) => {
                return None;
            }
            Some(kept) => format!("it has `{}`", print::column(kept)),
        };
        Some((column.origin.span, difference))
    })
}

fn follows_placeholder(context: &Context, name: &Ident) -> bool {
    let before = syntax::tokens(context.text).take_while(|token| token.span.end <= name.span.start);
    before
        .last()
        .is_some_and(|token| matches!(token.kind, TokenKind::Placeholder | TokenKind::TemplateTag))
}
