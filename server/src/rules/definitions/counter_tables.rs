//! What a table of counters cannot have.

use super::counters::is_counter;
use crate::rules::ddl::{altered_table, declared_columns, refuse, table_options, whole_table};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::settings;
use crate::syntax::ast::StatementKind;

pub const RULES: &[Rule] = &[Rule {
        name: "counter-table-feature",
        level: Severity::Error,
        docs: "\
A default TTL, an index or a view on a table of counters.

A counter never expires, and no single write knows its value, so nothing can be kept in step with it.

```cql bad
CREATE TABLE page_views (url text PRIMARY KEY, views counter) WITH default_time_to_live = 86400;
```
```cql good
CREATE TABLE page_views (url text, day date, views counter, PRIMARY KEY ((url, day)));
```",
        check: Check::Definition(counter_table_feature),
}];

fn counter_table_feature(context: &Context, report: &mut Report) {
    let counts = |key| whole_table(context, &key).is_some_and(|table| table.has_counters());
    let (span, feature) = match &context.statement.kind {
        StatementKind::CreateIndex(create) if counts(context.catalog.indexed_table(create)) => {
            (create.table.span(), "an index")
        }
        StatementKind::CreateView(create) if counts(context.catalog.base_table(create)) => {
            (create.base.span(), "a view")
        }
        _ => {
            let Some(options) = table_options(context) else { return };
            let Some(ttl) = settings::property(&options.properties, "default_time_to_live") else {
                return;
            };
            let has_counters = declared_columns(context).iter().any(is_counter)
                || altered_table(context).is_some_and(|(_, table)| table.has_counters());
            if !has_counters || settings::integer(&ttl.value).is_none_or(|seconds| seconds <= 0) {
                return;
            }
            (ttl.name.span, "a default TTL")
        }
    };
    refuse(context, report, span, format!("a table of counters cannot have {feature}"));
}
