//! Migrations that would hurt.

use crate::rules::wording::and_list;
use crate::rules::{Check, Finding, Rule, Severity};
use crate::schema::{Column, Index, Object, Origin, Table, UserType};
use crate::syntax::Span;

pub const RULES: &[Rule] = &[SCHEMA_DRIFT, DUPLICATE_MIGRATION_VERSION];

const SCHEMA_DRIFT: Rule = Rule {
    name: "schema-drift",
    level: Severity::Warning,
    docs: "
A schema file and the migrations beside it give different schemas.

New installations run the schema file and old ones run the migrations, so they end up apart. Usually
one was changed and the other forgotten.

```cql schema
//- migrations/0001_users.up.cql
CREATE TABLE users (id uuid PRIMARY KEY, name text);
```

```cql bad
//- schema.cql
CREATE TABLE users (id uuid PRIMARY KEY, name text, email text);
```

```cql good
//- schema.cql
CREATE TABLE users (id uuid PRIMARY KEY, name text, email text);
//- migrations/0002_email.up.cql
ALTER TABLE users ADD email text;
```
",
    check: Check::Workspace,
};

const DUPLICATE_MIGRATION_VERSION: Rule = Rule {
    name: "duplicate-migration-version",
    level: Severity::Warning,
    docs: "
Two migrations have one version.

Runners record versions, so they stop or skip one of the two. It happens when two branches each add
the next migration.

```cql schema
//- migrations/0001_users.up.cql
CREATE TABLE users (id uuid PRIMARY KEY);
//- migrations/0002_name.up.cql
ALTER TABLE users ADD name text;
```

```cql bad
//- migrations/0002_email.up.cql
ALTER TABLE users ADD email text;
```

```cql good
//- migrations/0003_email.up.cql
ALTER TABLE users ADD email text;
```
",
    check: Check::Workspace,
};

/// A finding, and the definition that it stands on.
pub type Placed = (Origin, Finding);

pub fn duplicate_version(other_file: &str) -> Finding {
    let mut finding = DUPLICATE_MIGRATION_VERSION
        .finding(Span::default(), format!("this migration has the same version as `{other_file}`"));
    finding.note("a runner records each version once, so it stops here or skips one of the two");
    finding.help("give the one that has not been deployed the next free version");
    finding
}

/// How an object in a schema file differs from the same object at the end of the migrations.
pub fn drift(in_file: Option<&Object>, migrated: Option<&Object>) -> Vec<Placed> {
    match (in_file, migrated) {
        (Some(a), Some(b)) if a.is_open() || b.is_open() => Vec::new(),
        (Some(Object::Table(a)), Some(Object::Table(b))) => table_drift(a, b),
        (Some(Object::Type(a)), Some(Object::Type(b))) => {
            parts_drift(&fields(a), &fields(b), a.origin)
        }
        (Some(only), None) => vec![unmigrated(only.origin(), &format!("`{}`", only.key().name))],
        (None, Some(only)) if !only.is_open() => {
            let message = format!("`{}` is not in the schema file", only.key().name);
            vec![placed(
                only.origin(),
                message,
                "add it to the schema file, or drop it in a new migration",
                None,
            )]
        }
        _ => Vec::new(),
    }
}

/// A column, a field or an index: what to call it, what it is, and where it is declared.
type Part = (String, String, Origin);

fn table_drift(in_file: &Table, migrated: &Table) -> Vec<Placed> {
    let key = |table: &Table| -> Vec<_> {
        table.primary_key().iter().map(|column| (column.name.clone(), column.role)).collect()
    };
    if key(in_file) != key(migrated) {
        let columns = and_list(migrated.primary_key().iter().map(|column| &column.name));
        let message = format!(
            "the migrations give `{}` another key or order, of {columns}",
            in_file.key.name
        );
        return vec![placed(in_file.key_origin, message, MATCH, Some(migrated.key_origin))];
    }
    parts_drift(&table_parts(in_file), &table_parts(migrated), in_file.origin)
}

fn table_parts(table: &Table) -> Vec<Part> {
    let column = |column: &Column| {
        (format!("`{}`", column.name), column.data_type.to_string(), column.origin)
    };
    let index = |index: &Index| {
        Some((format!("an index on `{}`", index.column.as_ref()?), String::new(), index.origin))
    };
    table.columns().iter().map(column).chain(table.indexes.iter().filter_map(index)).collect()
}

fn fields(user_type: &UserType) -> Vec<Part> {
    user_type
        .fields
        .iter()
        .map(|(name, data_type, origin)| (format!("`{name}`"), data_type.to_string(), *origin))
        .collect()
}

fn parts_drift(in_file: &[Part], migrated: &[Part], owner: Origin) -> Vec<Placed> {
    let by_name = |parts: &'_ [Part]| -> rustc_hash::FxHashMap<String, usize> {
        parts.iter().zip(0..).map(|(part, position)| (part.0.clone(), position)).collect()
    };
    let (own, other) = (by_name(in_file), by_name(migrated));
    let changed = in_file.iter().filter_map(|(name, kind, origin)| {
        match other.get(name).map(|&at| &migrated[at]) {
            None => Some(unmigrated(*origin, name)),
            Some((_, migrated, by)) if migrated != kind => Some(placed(
                *origin,
                format!("{name} is `{migrated}` after the migrations"),
                MATCH,
                Some(*by),
            )),
            Some(_) => None,
        }
    });
    let added = migrated.iter().filter(|part| !own.contains_key(&part.0)).map(|(name, _, by)| {
        placed(owner, format!("the migrations add {name}, which is not here"), MATCH, Some(*by))
    });
    changed.chain(added).collect()
}

const MATCH: &str = "make this file match the migrations, or write the migration that is missing";

fn unmigrated(origin: Origin, name: &str) -> Placed {
    placed(origin, format!("{name} is here, but not at the end of the migrations"), MATCH, None)
}

fn placed(origin: Origin, message: String, help: &str, migrated: Option<Origin>) -> Placed {
    let mut finding = SCHEMA_DRIFT.finding(origin.span, message);
    finding.note("a new installation and an upgraded one will have different schemas").help(help);
    finding.related.extend(migrated.map(|origin| (origin, "as the migrations have it".into())));
    (origin, finding)
}
