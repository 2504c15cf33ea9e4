//! Tables that a `copy-of` comment declares to hold another's rows, and that may not.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::plan::design::Derived;
use crate::rules::wording::and_list;
use crate::rules::{Check, Finding, Rule, Severity};
use crate::schema::{Catalog, CopyOf, Missing, Table};
use crate::syntax::Ident;
use crate::syntax::ast::{Statement, StatementKind};

pub const RULES: &[Rule] = &[STALE_COPY, MISMATCHED_COPY, COPY_KEY_UPDATED];

const STALE_COPY: Rule = Rule {
    name: "stale-copy",
    level: Severity::Warning,
    docs: "
The workspace writes to a table and never to its copy, or deletes from only one of them.

Cassandra knows nothing of a `copy-of` comment. Only the application keeps the two tables alike.
The action on an INSERT writes both in one logged batch.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
-- cql-analyzer: copy-of(users)
CREATE TABLE users_by_email (email text, id uuid, PRIMARY KEY (email, id));
```

```cql bad
INSERT INTO users (id, email) VALUES (:id, :email);
```

```cql good
BEGIN BATCH
    INSERT INTO users (id, email) VALUES (:id, :email);
    INSERT INTO users_by_email (email, id) VALUES (:email, :id);
APPLY BATCH;
```
",
    check: Check::Workspace,
};

const MISMATCHED_COPY: Rule = Rule {
    name: "mismatched-copy",
    level: Severity::Warning,
    docs: "
A copy's key lacks part of its source's, a column's type differs, or the source is unknown.

Two rows of the source that share a key in the copy overwrite each other there, with no error.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, city text);
```

```cql bad
-- cql-analyzer: copy-of(users)
CREATE TABLE users_by_city (city text PRIMARY KEY, id uuid);
```

```cql good
-- cql-analyzer: copy-of(users)
CREATE TABLE users_by_city (city text, id uuid, PRIMARY KEY (city, id));
```
",
    check: Check::Workspace,
};

const COPY_KEY_UPDATED: Rule = Rule {
    name: "copy-key-updated",
    level: Severity::Warning,
    docs: "
A statement changes a column that is in the key of its table's copy.

In the copy, the row must move, and that takes the old value, so no fix rewrites the statement.
Read the old value first. If it differs, delete the old row and insert the new one. If it does not,
leave the delete out: in one batch a delete beats an insert of the same key, and no row is left.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
-- cql-analyzer: copy-of(users)
CREATE TABLE users_by_email (email text, id uuid, PRIMARY KEY (email, id));
```

```cql bad
UPDATE users SET email = :new WHERE id = :id;
```

```cql good
BEGIN BATCH
    UPDATE users SET email = :new WHERE id = :id;
    DELETE FROM users_by_email WHERE email = :old AND id = :id;
    INSERT INTO users_by_email (email, id) VALUES (:new, :id);
APPLY BATCH;
```
",
    check: Check::Workspace,
};

/// What any statement of the workspace does to a copy and to its source.
#[derive(Clone, Copy, Default)]
pub struct Traffic {
    pub writes_source: bool,
    pub writes_copy: bool,
    pub deletes_from_source: bool,
    pub deletes_from_copy: bool,
}

/// The findings on a copy's CREATE.
pub fn on_copy(copy: &Table, source: Result<&Table, Missing>, traffic: Traffic) -> Vec<Finding> {
    let Some(comment) = copy.copy_of.as_ref().filter(|_| !copy.open) else { return Vec::new() };
    match source {
        // Dropping the source is how a move to a new key ends.
        Err(Missing::Dropped(_)) => Vec::new(),
        Err(_) => {
            let message = format!("there is no table `{}` to be a copy of", comment.source.name);
            let mut finding = MISMATCHED_COPY.finding(comment.origin.span, message);
            finding.help("correct the name, or remove the comment");
            vec![finding]
        }
        Ok(source) if source.open => Vec::new(),
        Ok(source) => (short_key(copy, source, comment).into_iter())
            .chain(drifted_types(copy, source, comment))
            .chain(stale(copy, source, comment, traffic))
            .collect(),
    }
}

/// The findings on a write to tables that may have copies.
pub fn on_write(
    statement: &Statement,
    catalog: &dyn Catalog,
    copies_of: &dyn Fn(&Table) -> Vec<Arc<Table>>,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut deleted_from = None;
    for member in statement.members() {
        let changed = changed_columns(member);
        let name = member.table().filter(|_| !changed.is_empty());
        let Some(source) = name.and_then(|name| catalog.table(name).ok()) else { continue };
        for copy in copies_of(&source) {
            let deleted_from: &FxHashSet<_> = deleted_from.get_or_insert_with(|| {
                let is_delete = |own: &&Statement| matches!(own.kind, StatementKind::Delete(_));
                let tables =
                    statement.members().iter().filter(is_delete).filter_map(|own| own.table());
                tables.map(|table| &table.name.name).collect()
            });
            if !deleted_from.contains(&copy.key.name) {
                findings.extend(moved_row(&changed, &source, &copy));
            }
        }
    }
    findings
}

fn short_key(copy: &Table, source: &Table, comment: &CopyOf) -> Option<Finding> {
    let is_in_key = |name| copy.column(name).is_some_and(|column| column.role.is_key());
    let missing: Vec<_> = source.primary_key().iter().filter(|own| !is_in_key(&own.name)).collect();
    let (first, names) = (missing.first()?, and_list(missing.iter().map(|column| &column.name)));
    let message = format!("the key of `{}` lacks {names}", copy.key.name);
    let mut finding = MISMATCHED_COPY.finding(comment.origin.span, message);
    finding
        .related(first.key_origin, "part of the source's key")
        .note(format!("rows of `{}` that differ only there overwrite each other", source.key.name))
        .help(format!("end the primary key with {names}"));
    Some(finding)
}

fn drifted_types(copy: &Table, source: &Table, comment: &CopyOf) -> Vec<Finding> {
    let drifted = copy.columns().iter().filter_map(|column| {
        let original = source.column(&column.name)?;
        if original.data_type.is_like(&column.data_type) {
            return None;
        }
        let is_here = column.origin.statement == comment.origin.statement;
        let message = format!(
            "`{}` is `{}` in `{}` and `{}` in `{}`",
            column.name, column.data_type, copy.key.name, original.data_type, source.key.name
        );
        let span = if is_here { column.origin.span } else { comment.origin.span };
        let mut finding = MISMATCHED_COPY.finding(span, message);
        finding
            .related(original.origin, "the source's column")
            .note("a value that fits one table may be refused by the other, or sort differently")
            .help(format!("make it `{}` in both", original.data_type));
        Some(finding)
    });
    drifted.collect()
}

fn stale(copy: &Table, source: &Table, comment: &CopyOf, traffic: Traffic) -> Option<Finding> {
    let (copy, source) = (&copy.key.name, &source.key.name);
    let one_sided = |from, never| {
        let message = format!("rows are deleted from `{from}` and never from `{never}`");
        (message, format!("delete from `{never}` too, in the same logged batch"))
    };
    let (message, help) = match traffic {
        Traffic { writes_source: true, writes_copy: false, .. } => (
            format!("`{source}` is written to, and its copy `{copy}` never is"),
            format!("write to both in one logged batch: an `INSERT` into `{source}` offers that"),
        ),
        Traffic { deletes_from_source: true, deletes_from_copy: false, .. } => {
            one_sided(source, copy)
        }
        Traffic { deletes_from_source: false, deletes_from_copy: true, .. } => {
            one_sided(copy, source)
        }
        _ => return None,
    };
    let mut finding = STALE_COPY.finding(comment.origin.span, message);
    finding.note("Cassandra does not keep a copy in step with its source").help(help);
    Some(finding)
}

fn changed_columns(member: &Statement) -> Vec<&Ident> {
    match &member.kind {
        StatementKind::Update(update) => {
            update.assignments.iter().flat_map(|own| own.subject.columns()).collect()
        }
        StatementKind::Delete(delete) => {
            delete.targets.iter().flat_map(|(subject, _)| subject.columns()).collect()
        }
        _ => Vec::new(),
    }
}

fn moved_row(changed: &[&Ident], source: &Table, copy: &Table) -> Option<Finding> {
    let (column, key) = copy.primary_key().iter().find_map(|key| {
        let from = source.position(&key.name).or_else(|| Derived::of(key, source)?.origin())?;
        let from = Some(&source.columns()[from]).filter(|from| !from.role.is_key())?;
        Some((changed.iter().find(|column| column.name == from.name)?, key))
    })?;
    let message = format!("changing `{}` moves this row in `{}`", column.name, copy.key.name);
    let mut finding = COPY_KEY_UPDATED.finding(column.span, message);
    finding
        .related(key.key_origin, "part of the copy's key")
        .note("the copy keeps the row under the old value until that is deleted, and a delete and an insert of one key in one batch leave no row")
        .help("read the old value first; only if it differs, delete the old row and insert the new one in the same batch");
    Some(finding)
}
