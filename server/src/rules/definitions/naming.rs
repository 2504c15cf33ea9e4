//! The name that a statement is about: whether it may be used, and for what.

use crate::dialect::Feature;
use crate::rules::ddl::{own_key, own_name, refuse, whole_table};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{Key, Namespace, is_system_keyspace};
use crate::syntax::ast::{ObjectKind, StatementKind};
use crate::syntax::{Ident, QualifiedName, is_word_character};

pub const RULES: &[Rule] = &[
    Rule {
        name: "system-keyspace",
        level: Severity::Error,
        docs: "\
DDL in one of the server's own keyspaces.

Only the replication of `system_auth`, `system_distributed` and `system_traces` can be changed.

```cql bad
ALTER TABLE system_auth.roles ADD note text;
```
```cql good
ALTER KEYSPACE system_auth WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
```",
        check: Check::Definition(system_keyspace),
    },
    Rule {
        name: "invalid-name",
        level: Severity::Error,
        docs: "\
A name that this kind of object cannot have.

Keyspaces, tables and indexes are stored in folders named after them, so even in quotes their names
hold only letters, digits and `_`. A keyspace's name has at most 48 characters and a table's 222.
A few words, such as `enum`, are kept for future types.

```cql bad
CREATE TABLE \"page-views\" (url text PRIMARY KEY);
```
```cql good
CREATE TABLE page_views (url text PRIMARY KEY);
```",
        check: Check::Definition(invalid_name),
    },
    Rule {
        name: "keyspace-mismatch",
        level: Severity::Error,
        docs: "\
A view in another keyspace than its table.

```cql schema
CREATE TABLE shop.users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE MATERIALIZED VIEW search.by_email AS SELECT * FROM shop.users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
```
```cql good
CREATE MATERIALIZED VIEW shop.by_email AS SELECT * FROM shop.users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
```",
        check: Check::Definition(keyspace_mismatch),
    },
    Rule {
        name: "wrong-object-kind",
        level: Severity::Error,
        docs: "\
A statement for tables used on a view, or the other way round.

A view has its own ALTER and DROP. It cannot be truncated, indexed or given a trigger or a view.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
DROP MATERIALIZED VIEW users;
```
```cql good
DROP TABLE users;
```",
        check: Check::Statement(wrong_object_kind),
    },
];

const LONGEST_KEYSPACE_NAME: usize = 48;
const LONGEST_TABLE_NAME: usize = 222;
const FUTURE_TYPES: &[&str] =
    &["bitstring", "byte", "complex", "date", "enum", "interval", "macaddr"];

fn system_keyspace(context: &Context, report: &mut Report) {
    let (Some(key), Some((keyspace, name))) = (own_key(context), own_name(context)) else { return };
    let home = if key.namespace == Namespace::Keyspace { Some(key.name) } else { key.keyspace };
    let Some(home) = home.filter(is_system_keyspace) else { return };
    let is_replicated =
        matches!(home.as_str(), "system_auth" | "system_distributed" | "system_traces");
    let is_allowed = match &context.statement.kind {
        StatementKind::AlterKeyspace(_) => true,
        StatementKind::CreateKeyspace(create) => create.guarded,
        _ => false,
    };
    if is_replicated && is_allowed {
        return;
    }
    // The guard on replicated keyspaces looks at permissions on data, which functions do not ask for.
    let is_sure = !is_replicated || key.namespace != Namespace::Function;
    (report.add(keyspace.unwrap_or(name).span, format!("`{home}` belongs to the server")))
        .note("Cassandra lets no one change the definitions in its own keyspaces")
        .help(
            "remove the statement; for a dump without these, use `DESCRIBE SCHEMA` with no `FULL`",
        )
        .sure(is_sure && context.dialect.has(Feature::KnownSystemSchema));
}

fn invalid_name(context: &Context, report: &mut Report) {
    use StatementKind::*;
    let Some((keyspace, name)) = own_name(context) else { return };
    if let Some(keyspace) = keyspace {
        folder_name(context, report, "a keyspace", keyspace, LONGEST_KEYSPACE_NAME);
    }
    let word = name.name.as_str();
    match &context.statement.kind {
        CreateKeyspace(_) | AlterKeyspace(_) => {
            folder_name(context, report, "a keyspace", name, LONGEST_KEYSPACE_NAME);
        }
        Drop(drop) if drop.object == ObjectKind::Keyspace => {
            folder_name(context, report, "a keyspace", name, usize::MAX);
        }
        CreateTable(_) => folder_name(context, report, "a table", name, LONGEST_TABLE_NAME),
        CreateView(_) => folder_name(context, report, "a view", name, LONGEST_TABLE_NAME),
        CreateIndex(create) if create.name.is_some() => {
            folder_name(context, report, "an index", name, usize::MAX);
        }
        CreateType(_)
            if FUTURE_TYPES.contains(&word) && !name.span.of(context.text).starts_with('"') =>
        {
            (report.add(name.span, format!("`{word}` cannot name a type")))
                .note("Cassandra keeps this name for a type of its own");
        }
        CreateFunction(_) | CreateAggregate(_)
            if !name.is_hole && word.contains(['/', '[', ']']) =>
        {
            report.add(name.span, "a function's name cannot hold `/`, `[` or `]`");
        }
        _ => {}
    }
}

fn folder_name(context: &Context, report: &mut Report, noun: &str, name: &Ident, longest: usize) {
    let word = name.name.as_str();
    if name.is_hole {
        return;
    }
    if let Some(odd) = word.chars().find(|letter| !is_word_character(*letter)) {
        refuse(
            context,
            report,
            name.span,
            format!("the name of {noun} cannot hold `{}`", odd.escape_debug()),
        )
        .note("it names a folder on disk, so even in quotes it takes only letters, digits and `_`");
    } else if word.len() > longest {
        let message =
            format!("the name of {noun} has at most {longest} characters, not {}", word.len());
        refuse(context, report, name.span, message);
    }
}

fn keyspace_mismatch(context: &Context, report: &mut Report) {
    let StatementKind::CreateView(create) = &context.statement.kind else { return };
    let (own, table) = (&create.name, &create.base);
    let Some(home) = table.keyspace.as_ref().filter(|home| !home.is_hole) else { return };
    let keyspace = context.catalog.key(Namespace::Table, own).keyspace;
    if let Some(other) = keyspace.filter(|keyspace| *keyspace != home.name) {
        let message = format!("a view of `{table}` must be in `{}`, not `{other}`", home.name);
        let qualified = QualifiedName { keyspace: Some(home.clone()), name: own.name.clone() };
        (report.add(own.span(), message)).replace(
            format!("Change to `{qualified}`"),
            own.span(),
            qualified.to_string(),
        );
    }
}

fn wrong_object_kind(context: &Context, report: &mut Report) {
    use StatementKind::*;
    let catalog = context.catalog;
    let key = |name| catalog.key(Namespace::Table, name);
    let (key, written, wants_view, help): (Key, _, _, _) = match &context.statement.kind {
        Truncate(name) => (key(name), name, false, "truncate its base table"),
        AlterTable(alter) => (
            key(&alter.name),
            &alter.name,
            false,
            "use `ALTER MATERIALIZED VIEW`, which changes only options",
        ),
        AlterView(alter) if !alter.if_exists => {
            (key(&alter.name), &alter.name, true, "use `ALTER TABLE`")
        }
        CreateTrigger(create) => {
            (key(&create.table), &create.table, false, "put the trigger on its base table")
        }
        CreateIndex(create) => {
            (catalog.indexed_table(create), &create.table, false, "index its base table")
        }
        CreateView(create) => {
            (catalog.base_table(create), &create.base, false, "select from its base table")
        }
        Drop(drop) => match drop.object {
            ObjectKind::Table => {
                (key(&drop.name), &drop.name, false, "use `DROP MATERIALIZED VIEW`")
            }
            ObjectKind::View if !drop.if_exists => {
                (key(&drop.name), &drop.name, true, "use `DROP TABLE`")
            }
            _ => return,
        },
        _ => return,
    };
    let Some(table) = whole_table(context, &key) else { return };
    let finds_hidden_table = matches!(context.statement.kind, CreateView(_))
        && table.view.as_ref().is_some_and(|view| view.hides_table);
    if table.view.is_some() != wants_view && !finds_hidden_table {
        let kinds = if wants_view { "a table, not a view" } else { "a view, not a table" };
        refuse(context, report, written.span(), format!("`{written}` is {kinds}"))
            .related(table.origin, "created here")
            .help(help);
    }
}
