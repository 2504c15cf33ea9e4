//! Counters beside other columns.

use rustc_hash::FxHashSet;

use crate::rules::ddl::{altered_table, declared_columns, key_columns, primary_key, refuse};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::DataType;
use crate::syntax::ast::{ColumnDefinition, Native, TypeKind};

pub const RULES: &[Rule] = &[Rule {
    name: "mixed-counter-table",
    level: Severity::Error,
    docs: "\
Counters and other columns in one table.

Counters are written in a way of their own, so outside the primary key a table has only counters or
none. Keep them in a second table with the same key.

```cql bad
CREATE TABLE pages (url text PRIMARY KEY, title text, views counter);
```
```cql good
CREATE TABLE pages (url text PRIMARY KEY, title text);
CREATE TABLE page_views (url text PRIMARY KEY, views counter);
```",
    check: Check::Definition(mixed_counter_table),
}];

fn mixed_counter_table(context: &Context, report: &mut Report) {
    let columns = declared_columns(context);
    let is_known = |column: &&ColumnDefinition| {
        !column.name.is_hole && DataType::of(&column.data_type, None) != DataType::Unknown
    };
    let (odd, origin) = if let Some((_, table)) = altered_table(context) {
        if table.other_columns().iter().any(|column| column.data_type == DataType::Unknown) {
            return;
        }
        let has_counters = table.has_counters()
            || table
                .former_columns
                .iter()
                .any(|former| former.column.data_type.is(Native::Counter));
        let mut added = columns.iter().filter(|column| table.column(&column.name.name).is_none());
        let odd = added.find(|column| is_known(column) && is_counter(column) != has_counters);
        (odd, Some(table.origin))
    } else {
        let Some(key) = primary_key(context).filter(|_| columns.iter().any(is_counter)) else {
            return;
        };
        if key_columns(key).any(|name| name.is_hole) {
            return;
        }
        let keyed: FxHashSet<_> = key_columns(key).map(|column| &column.name).collect();
        let values = columns.iter().filter(|column| !keyed.contains(&column.name.name));
        let (counters, others): (Vec<_>, Vec<_>) =
            values.filter(is_known).partition(|column| is_counter(column));
        // Blame whichever kind there is less of.
        let fewer = if counters.len() <= others.len() { counters } else { others };
        (fewer.first().copied(), None)
    };
    let Some(odd) = odd else { return };
    let message = match is_counter(odd) {
        true => format!("counter `{}` cannot be in a table of other values", odd.name.name),
        false => format!("`{}` cannot be in a table of counters", odd.name.name),
    };
    let finding = refuse(context, report, odd.span, message)
        .note("outside its primary key, a table has only counters or none")
        .help("keep the counters in a table of their own, with the same key");
    if let Some(origin) = origin {
        finding.related(origin, "created here");
    }
}

pub fn is_counter(column: &ColumnDefinition) -> bool {
    matches!(column.data_type.kind, TypeKind::Native(Native::Counter))
}
