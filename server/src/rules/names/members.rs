//! Fields and functions that have no definition.

use crate::plan::values::{Builtin, builtins};
use crate::rules::wording::{and_list, near_match};
use crate::rules::{Check, Finding, Report, Rule, Severity, Source};
use crate::schema::{Namespace, UserType};
use crate::syntax::{Name, Span};

pub const RULES: &[Rule] = &[UNKNOWN_FIELD, UNKNOWN_FUNCTION, UNAVAILABLE_FUNCTION];

const UNKNOWN_FIELD: Rule = Rule {
    name: "unknown-field",
    level: Severity::Error,
    docs: "
A statement names a field that its user-defined type does not have.

A value may leave fields out, which makes them null, but it cannot add any.

```cql schema
CREATE TYPE address (street text, city text);
CREATE TABLE users (id uuid PRIMARY KEY, home address);
```

```cql bad
UPDATE users SET home = {street: 'Rua Augusta', town: 'Lisbon'} WHERE id = ?;
```

```cql good
UPDATE users SET home = {city: 'Lisbon'} WHERE id = ?;
```
",
    check: Check::Shared,
};

const UNKNOWN_FUNCTION: Rule = Rule {
    name: "unknown-function",
    level: Severity::Error,
    docs: "
A statement calls a function that is neither built in nor created in its keyspace.

CQL has few of SQL's functions, and none for strings. This is a warning unless the schema is known
to be whole, since something else may create the function.

```cql schema
CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};
CREATE TABLE shop.users (id uuid PRIMARY KEY, seen timestamp);
```

```cql bad
UPDATE shop.users SET seen = getdate() WHERE id = ?;
```

```cql good
UPDATE shop.users SET seen = currentTimestamp() WHERE id = ?;
```
",
    check: Check::Shared,
};

const UNAVAILABLE_FUNCTION: Rule = Rule {
    name: "unavailable-function",
    level: Severity::Error,
    docs: "
A statement calls a function that only another version of Cassandra has.

Cassandra 5.0 removed `dateOf` and `unixTimestampOf`. It added names in snake case, such as
`to_timestamp`, and the functions for collections, masking, mathematics and vectors. This is a
warning until `target` is set.

```cql schema
CREATE TABLE events (source text, id timeuuid, PRIMARY KEY (source, id));
```

```cql bad
SELECT dateOf(id) FROM events WHERE source = ?;
```

```cql good
SELECT toTimestamp(id) FROM events WHERE source = ?;
```
",
    check: Check::Shared,
};

pub fn unknown_field<'r>(
    report: &'r mut Report,
    span: Span,
    field: &Name,
    owner: &UserType,
) -> &'r mut Finding {
    let message = format!("`{}` has no field `{field}`", owner.key.name);
    let finding = report.add_as(&UNKNOWN_FIELD, span, message);
    match near_match(field.as_str(), &owner.fields, |(name, ..)| name.as_str()) {
        Some((meant, _, origin)) => finding.suggest(span, meant).related(*origin, "a similar name"),
        None => finding
            .help(format!("it has {}", and_list(owner.fields.iter().map(|(name, ..)| name))))
            .related(owner.origin, "created here"),
    }
}

pub fn unknown_function<'r>(
    source: &Source,
    report: &'r mut Report,
    span: Span,
    name: &Name,
) -> &'r mut Finding {
    let finding = report.add_as(&UNKNOWN_FUNCTION, span, format!("unknown function `{name}`"));
    let users = source.catalog.all(Namespace::Function);
    if let Some(elsewhere) = users.iter().find(|function| function.key().name == *name) {
        return finding
            .note("a function is looked up in the keyspace of the statement's table")
            .help(format!("call it as `{}`", elsewhere.key()))
            .related(elsewhere.origin(), "created here");
    }
    let known = (builtins(source.dialect).map(|builtin| builtin.name.to_string()))
        .chain(users.iter().map(|function| function.key().name.to_string()));
    let meant = (cql_name_of_sql_function(name.as_str()).map(String::from))
        .or_else(|| near_match(name.as_str(), known, String::as_str));
    match meant {
        Some(meant) => finding.suggest(span, meant),
        None => finding.help("compute the value in the application, or create the function"),
    }
}

fn cql_name_of_sql_function(name: &str) -> Option<&'static str> {
    match name {
        "getdate" | "getutcdate" | "sysdate" | "utc_timestamp" => Some("currentTimestamp"),
        "curdate" | "today" => Some("currentDate"),
        "newid" | "gen_random_uuid" | "uuid_generate_v4" => Some("uuid"),
        _ => None,
    }
}

pub fn unavailable_function<'r>(
    report: &'r mut Report,
    span: Span,
    builtin: &Builtin,
) -> &'r mut Finding {
    let owner = builtin.feature.map_or("another server", |feature| feature.row().owner);
    let message = format!("`{}` is a function of {owner}", builtin.name);
    let finding = report.add_as(&UNAVAILABLE_FUNCTION, span, message);
    match &builtin.other_name {
        Some(other) => finding.help(format!("use `{other}`, which every version has")).replace(
            format!("Change to `{other}`"),
            span,
            other.as_str(),
        ),
        None => finding.help("set `target` in cql-analyzer.toml to the server that runs this"),
    }
}
