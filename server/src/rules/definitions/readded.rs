//! A column that is added under the name of one that was dropped.

use crate::dialect::Feature;
use crate::rules::ddl::{altered_table, declared_columns};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{DataType, Role};
use crate::syntax::ast::Native;

pub const RULES: &[Rule] = &[Rule {
    name: "readded-column",
    level: Severity::Error,
    docs: "\
A dropped column that comes back as another kind of column.

Its old values stay on disk until compaction, so a new column of that name must be able to read them:
it keeps its type, or takes one that is stored alike, and is static only if the old one was. A counter
cannot come back at all, and neither can a user-defined type.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, age text);
ALTER TABLE users DROP age;
```
```cql bad
ALTER TABLE users ADD age int;
```
```cql good
ALTER TABLE users ADD age_in_years int;
```",
    check: Check::Definition(readded_column),
}];

fn readded_column(context: &Context, report: &mut Report) {
    let Some((_, table)) = altered_table(context) else { return };
    for new in declared_columns(context) {
        let name = &new.name.name;
        let dropped = table.former_column(name).filter(|former| former.renamed_to.is_none());
        let Some(dropped) = dropped.filter(|_| table.column(name).is_none()) else { continue };
        let (old, new_type) =
            (&dropped.column, DataType::of(&new.data_type, table.key.keyspace.as_ref()));
        let stored = old.data_type.as_dropped(context.catalog);
        let is_blob_over_collection = new_type.is(Native::Blob) && stored.is_collection();
        let is_readable = new_type.can_replace(&stored)
            && (!is_blob_over_collection || context.dialect.has(Feature::BlobOverFrozenCollection));
        let problem = if old.data_type.is(Native::Counter) {
            "was a counter, and cannot come back".to_owned()
        } else if !is_readable && old.data_type == new_type {
            format!("cannot come back as `{new_type}`, since its old values now count as tuples")
        } else if !is_readable {
            format!("was `{}`, and cannot come back as `{new_type}`", old.data_type)
        } else if (old.role == Role::Static) != new.is_static {
            let (was, now) =
                if new.is_static { ("not static", "static") } else { ("static", "anything else") };
            format!("was {was}, and cannot come back as {now}")
        } else {
            continue;
        };
        (report.add(new.span, format!("`{name}` {problem}")))
            .note("the values of a dropped column stay on disk until they are compacted away")
            .help("choose another name")
            .related(dropped.removed_at, "dropped here")
            .sure(context.dialect.has(Feature::DroppedColumnMemory));
    }
}
