//! Keyspaces, tables, types and indexes that have no definition.

use super::missing::{name_of, report_missing};
use super::needed::{needed_keyspace, needed_table};
use crate::rules::ddl::{own_key, visit_types};
use crate::rules::wording::near_match;
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{Key, Missing, Namespace, is_system_keyspace, system_tables};
use crate::syntax::ast::{ObjectKind, StatementKind, Subject, TypeKind};
use crate::syntax::{Ident, Name, QualifiedName};

pub const RULES: &[Rule] = &[
    Rule {
        name: "unknown-keyspace",
        level: Severity::Error,
        docs: "\
A keyspace that nothing creates.

Keyspaces are often made by a deployment script, so one that is merely not in sight is reported only
where it looks like a misspelling of one that is.

```cql schema
CREATE KEYSPACE archive WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
```
```cql bad
DROP KEYSPACE archive;
USE archive;
```
```cql good
USE archive;
```",
        check: Check::Statement(unknown_keyspace),
    },
    Rule {
        name: "unknown-table",
        level: Severity::Error,
        docs: "\
A table or view that nothing creates.

It is an error where the schema is known to be whole: `schema` is configured, the same file creates
the keyspace, or the table was dropped. Elsewhere a program may create it, so it is a warning.

```cql schema
CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
CREATE TABLE shop.users (id uuid PRIMARY KEY, name text);
```
```cql bad
SELECT name FROM shop.user WHERE id = ?;
```
```cql good
SELECT name FROM shop.users WHERE id = ?;
```",
        check: Check::Statement(unknown_table),
    },
    Rule {
        name: "unknown-type",
        level: Severity::Error,
        docs: "\
A type that is neither built in nor created.

Cassandra takes any name that it does not know for a user-defined type, which must exist before it is
used. The severity follows that of `unknown-table`.

```cql schema
CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
```
```cql bad
CREATE TABLE shop.users (id uuid PRIMARY KEY, name string);
```
```cql good
CREATE TABLE shop.users (id uuid PRIMARY KEY, name text);
```",
        check: Check::Definition(unknown_type),
    },
    Rule {
        name: "unknown-index",
        level: Severity::Error,
        docs: "\
An index that nothing creates.

An index that was given no name is called `<table>_<column>_idx`. The severity follows that of
`unknown-table`.

```cql schema
CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
CREATE TABLE shop.users (id uuid PRIMARY KEY, email text);
CREATE INDEX ON shop.users (email);
```
```cql bad
DROP INDEX shop.email_idx;
```
```cql good
DROP INDEX shop.users_email_idx;
```",
        check: Check::Statement(unknown_index),
    },
    Rule {
        name: "no-schema",
        level: Severity::Hint,
        docs: "\
The workspace defines no tables, so queries cannot be checked against their keys.

Put the `CREATE TABLE` statements in a `.cql` file anywhere in the workspace. For a running cluster,
`cqlsh -e 'DESCRIBE SCHEMA' > schema.cql` writes one.

```cql bad
SELECT name FROM users WHERE id = ?;
```
```cql good
CREATE TABLE users (id uuid PRIMARY KEY, name text);
SELECT name FROM users WHERE id = ?;
```",
        check: Check::Statement(no_schema),
    },
];

fn unknown_keyspace(context: &Context, report: &mut Report) {
    let Some(written) = needed_keyspace(context).filter(|name| !name.is_hole) else { return };
    let Err(missing) = context.catalog.keyspace(&written.name) else { return };
    let is_worth_saying = match missing {
        _ if is_a_servers_own(&written.name) => false,
        Missing::Dropped(_) => true,
        // A schema that creates no keyspace at all leaves that to whoever deploys it.
        Missing::Certainly => !context.catalog.all(Namespace::Keyspace).is_empty(),
        _ => !is_in_use(context) && is_misspelt_keyspace(context, written),
    };
    if is_worth_saying {
        report_missing(
            context,
            report,
            "keyspace",
            &Key::of_keyspace(&written.name),
            written,
            missing,
        );
    }
}

/// Whether the statement puts something in its keyspace, or finds a table there. Either shows that
/// something unseen creates the keyspace.
fn is_in_use(context: &Context) -> bool {
    match needed_table(context) {
        Some((table, _)) => context.catalog.get(&table).is_ok(),
        None => own_key(context).is_some_and(|own| own.namespace != Namespace::Keyspace),
    }
}

fn is_misspelt_keyspace(context: &Context, written: &Ident) -> bool {
    let known = || context.catalog.all(Namespace::Keyspace);
    !written.is_hole
        && context.catalog.keyspace(&written.name).is_err()
        && near_match(written.name.as_str(), &known(), name_of).is_some()
        && !context
            .catalog
            .all(Namespace::Table)
            .iter()
            .any(|table| !table.is_open() && table.key().keyspace.as_ref() == Some(&written.name))
}

fn unknown_table(context: &Context, report: &mut Report) {
    let Some((key, written, missing)) = missing_table(context) else { return };
    let Some(keyspace) = key.keyspace.as_ref().filter(|name| is_a_servers_own(name)) else {
        // A misspelt keyspace has been reported already.
        if !written.keyspace.as_ref().is_some_and(|name| is_misspelt_keyspace(context, name)) {
            report_missing(context, report, table_noun(context), &key, &written.name, missing);
        }
        return;
    };
    // Each version and product has system tables of its own, so only a likely slip is reported.
    let known =
        system_tables().iter().filter(|table| table.key.keyspace.as_ref() == Some(keyspace));
    if let Some(meant) = near_match(key.name.as_str(), known, |table| table.key.name.as_str()) {
        let finding = report.add(written.name.span, format!("unknown table `{key}`"));
        finding.sure(false).suggest(written.name.span, &meant.key.name);
    } else if keyspace.as_str() == "system" && key.name.as_str().starts_with("schema_") {
        (report
            .add(written.name.span, format!("`{key}` belongs to Cassandra before 3.0"))
            .sure(false))
        .help("read the tables of `system_schema`");
    }
}

fn unknown_type(context: &Context, report: &mut Report) {
    match &context.statement.kind {
        StatementKind::AlterType(alter) if !alter.if_exists => {
            require(context, report, "type", Namespace::Type, &alter.name);
        }
        StatementKind::Drop(drop) if drop.object == ObjectKind::Type && !drop.if_exists => {
            require(context, report, "type", Namespace::Type, &drop.name);
        }
        _ => {}
    }
    let mut reported = Vec::new();
    visit_types(context, |written, _| match &written.kind {
        TypeKind::User(name) if !name.name.is_hole => {
            let keyspace = own_key(context).and_then(|own| own.keyspace);
            let key = Key::written(Namespace::Type, name, keyspace.as_ref());
            let is_foreign =
                keyspace.is_some() && key.keyspace.is_some() && key.keyspace != keyspace;
            let Err(missing) = context.catalog.get(&key) else { return };
            if is_foreign || reported.contains(&key) {
                return;
            }
            // The definition in hand is a schema of sorts, however little else there is.
            let missing = if missing == Missing::NoSchema { Missing::Probably } else { missing };
            report_missing(context, report, "type", &key, &name.name, missing);
            reported.push(key);
        }
        TypeKind::Custom(class) if !class.contains(['.', '(']) && !class.ends_with("Type") => {
            (report.add(written.span, format!("unknown type `'{class}'`")))
                .note("Cassandra reads a type in quotes as the name of a Java class");
        }
        _ => {}
    });
}

fn unknown_index(context: &Context, report: &mut Report) {
    if let StatementKind::Drop(drop) = &context.statement.kind
        && drop.object == ObjectKind::Index
        && !drop.if_exists
    {
        require(context, report, "index", Namespace::Index, &drop.name);
    }
    let Some(table) = context.table.as_ref().filter(|table| !table.open) else { return };
    for relation in context.statement.where_clause().iter().flat_map(|clause| &clause.items) {
        let Subject::CustomIndex(index) = &relation.subject else { continue };
        let key = Key::written(Namespace::Index, index, table.key.keyspace.as_ref());
        if let Err(missing) = context.catalog.get(&key) {
            report_missing(context, report, "index", &key, &index.name, missing);
        }
    }
}

fn no_schema(context: &Context, report: &mut Report) {
    if let Some((key, written, Missing::NoSchema)) = missing_table(context)
        && !key.keyspace.as_ref().is_some_and(is_a_servers_own)
    {
        (report.add(written.span(), format!("no schema was found, so `{written}` is not checked")))
            .help("add the `CREATE` statements in a `.cql` file: `cqlsh -e 'DESCRIBE SCHEMA'` prints them");
    }
}

fn missing_table<'a>(context: &Context<'a>) -> Option<(Key, &'a QualifiedName, Missing)> {
    if context.table.is_some() {
        return None;
    }
    let (key, written) = needed_table(context).filter(|(_, written)| !written.name.is_hole)?;
    let missing = context.catalog.get(&key).err()?;
    // ScyllaDB makes this table itself, for one with `cdc` switched on.
    let is_change_log = key.name.as_str().ends_with("_scylla_cdc_log");
    (!is_change_log).then_some((key, written, missing))
}

fn table_noun(context: &Context) -> &'static str {
    match &context.statement.kind {
        StatementKind::AlterView(_) => "view",
        StatementKind::Drop(drop) if drop.object == ObjectKind::View => "view",
        _ => "table",
    }
}

/// Whether the name is that of a keyspace that Cassandra or a product built like it brings along.
fn is_a_servers_own(keyspace: &Name) -> bool {
    is_system_keyspace(keyspace)
        || ["system_", "dse_"].iter().any(|prefix| keyspace.as_str().starts_with(prefix))
}

fn require(
    context: &Context,
    report: &mut Report,
    noun: &str,
    namespace: Namespace,
    written: &QualifiedName,
) {
    let key = context.catalog.key(namespace, written);
    if let Err(missing) = context.catalog.get(&key) {
        report_missing(context, report, noun, &key, &written.name, missing);
    }
}
