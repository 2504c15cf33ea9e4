//! The class of an index.

use crate::dialect::Feature;
use crate::rules::ddl::{refuse, refuse_option, report_foreign};
use crate::rules::wording::near_match;
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{IndexKind, print, settings};
use crate::syntax::ast::StatementKind;

pub const RULES: &[Rule] = &[Rule {
    name: "unknown-index-class",
    level: Severity::Error,
    docs: "\
A kind of index that the server does not have.

Only `sai` and `StorageAttachedIndex` are known without their package, and only since 5.0. A class
with a package of its own may be a plugin, and is not checked.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE CUSTOM INDEX ON users (email) USING 'StorageAttachIndex';
```
```cql good
CREATE CUSTOM INDEX ON users (email) USING 'StorageAttachedIndex';
```",
    check: Check::Definition(unknown_index_class),
}];

fn unknown_index_class(context: &Context, report: &mut Report) {
    let StatementKind::CreateIndex(create) = &context.statement.kind else { return };
    let Some(written) = &create.class else { return };
    let Some(class) = settings::text(written) else { return };
    let (span, dialect) = (written.span, context.dialect);
    let is_scyllas = class.eq_ignore_ascii_case("vector_index");
    match IndexKind::of_class(class) {
        IndexKind::Sai if !dialect.has(Feature::SaiName) => {
            report_foreign(context, report, span, Feature::Sai.row().name, Feature::Sai);
        }
        IndexKind::Legacy if create.custom => {
            refuse(context, report, span, "a legacy index is not `CUSTOM`").help("remove `CUSTOM`");
        }
        IndexKind::Custom(_) if is_scyllas && dialect.has(Feature::ScyllaOptions) => {}
        IndexKind::Custom(_) if is_scyllas => {
            report_foreign(context, report, span, "`vector_index`", Feature::ScyllaOptions);
        }
        IndexKind::Custom(_) => {
            let meant = likely_class(class);
            let is_misspelt = class.starts_with("org.apache.cassandra.") && meant.is_some();
            if class.contains('.') && !is_misspelt {
                return;
            }
            let finding =
                refuse_option(context, report, span, format!("unknown index class `{class}`"));
            if let Some(meant) = meant {
                finding.suggest_as(span, meant, print::string(meant));
            }
        }
        _ => {}
    }
}

fn likely_class(written: &str) -> Option<&'static str> {
    if written.to_ascii_lowercase().ends_with("sasiindex") || written.eq_ignore_ascii_case("sasi") {
        return Some(IndexKind::SASI_CLASS);
    }
    let known = ["sai", "StorageAttachedIndex", IndexKind::SAI_CLASS, IndexKind::SASI_CLASS];
    near_match(written, known, |name| name)
}
