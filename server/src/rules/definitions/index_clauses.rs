//! The clauses that say what kind of index to make.

use super::index_options::key_among;
use crate::dialect::{DefaultIndex, Feature};
use crate::rules::ddl::{definition, refuse, report_foreign};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::options::{self, TABLE_OPTIONS};
use crate::schema::{IndexKind, settings};
use crate::syntax::ast::StatementKind;

pub const RULES: &[Rule] = &[Rule {
    name: "invalid-index-clause",
    level: Severity::Error,
    docs: "\
`CUSTOM`, `USING` and `WITH` that do not go together.

`CUSTOM` needs `USING`, and before 5.0 `USING` needs `CUSTOM`. A legacy index takes no options.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE INDEX ON users (email) WITH OPTIONS = {'case_sensitive': false};
```
```cql good
CREATE INDEX ON users (email) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
```",
    check: Check::Definition(invalid_index_clause),
}];

fn invalid_index_clause(context: &Context, report: &mut Report) {
    let StatementKind::CreateIndex(create) = &context.statement.kind else { return };
    let dialect = context.dialect;
    let has_default = dialect.default_index == DefaultIndex::Sai && dialect.has(Feature::Sai);
    let is_legacy = definition(context).index_kind(create) == IndexKind::Legacy
        && !context.statement.incomplete;
    let entries = settings::property(&create.properties, "options")
        .and_then(|own| settings::entries(&own.value));
    let reserved =
        key_among(entries.unwrap_or_default(), |key| matches!(key, "class_name" | "target"));
    let using = Feature::UsingWithoutCustom;

    if create.custom && create.class.is_none() && !has_default && !context.statement.incomplete {
        refuse(context, report, create.table.span(), "a `CUSTOM` index needs a class")
            .help("add `USING 'sai'`, or remove `CUSTOM`");
    } else if let Some(class) =
        create.class.as_ref().filter(|_| !create.custom && !dialect.has(using))
    {
        report_foreign(context, report, class.span, using.row().name, using);
    } else if let Some(property) = create.properties.first().filter(|_| is_legacy && !create.custom)
    {
        let name = property.name.name.as_str();
        match options::find(TABLE_OPTIONS, name).and_then(|setting| setting.feature) {
            Some(feature) if dialect.has(feature) => {}
            Some(feature) => {
                report_foreign(context, report, property.name.span, &format!("`{name}`"), feature);
            }
            None => {
                (report.add(property.name.span, "a legacy index takes no options"))
            .help("add `USING 'sai'`, or set `default-index` if the server makes those by default")
            .sure(dialect.has(Feature::StrictOptions));
            }
        }
    } else if let Some((span, key)) = reserved {
        report
            .add(span, format!("`{key}` is set by the statement itself"))
            .sure(dialect.has(Feature::StrictOptions));
    }
}
