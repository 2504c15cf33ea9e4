//! Features that the target lacks, or that a stock server has switched off.

use super::option_sites::properties;
use super::replication::{copies, factors};
use crate::dialect::Feature;
use crate::rules::ddl::{declared_columns, definition};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{IndexKind, settings};
use crate::syntax::ast::{StatementKind, TableChange};
use crate::syntax::{self, Span, TokenKind};

pub const RULES: &[Rule] = &[
    Rule {
        name: "unsupported-statement",
        level: Severity::Warning,
        docs: "\
A statement that the target's manual says it does not have.

Amazon Keyspaces has no indexes, views, triggers, functions, roles or `ALTER TYPE`, and ScyllaDB has no SASI
and no triggers. Neither is checked against a server, so this is never an error.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE INDEX ON users (email);
//- cql-analyzer.toml
target = \"keyspaces\"
```
```cql good
CREATE TABLE users_by_email (email text, id uuid, PRIMARY KEY (email, id));
```",
        check: Check::Statement(unsupported_statement),
    },
    Rule {
        name: "disabled-by-default",
        level: Severity::Warning,
        docs: "\
A feature that a stock server refuses until `cassandra.yaml` switches it on.

These are SASI indexes, user-defined functions, column masks, transient replicas, `DROP COMPACT STORAGE` and
a few tuning options. Turn the rule off where the servers are set up for them.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE CUSTOM INDEX ON users (email) USING 'org.apache.cassandra.index.sasi.SASIIndex';
```
```cql good
CREATE INDEX ON users (email) USING 'sai';
```",
        check: Check::Definition(disabled_by_default),
    },
];

fn unsupported_statement(context: &Context, report: &mut Report) {
    use StatementKind::*;
    let (feature, span) = match &context.statement.kind {
        CreateIndex(create) => match definition(context).index_kind(create) {
            IndexKind::Sasi => (Feature::Sasi, create.table.span()),
            _ => (Feature::Indexes, create.table.span()),
        },
        CreateView(create) => (Feature::Views, create.name.span()),
        CreateFunction(create) => (Feature::UserFunctions, create.name.span()),
        CreateAggregate(create) => (Feature::UserFunctions, create.name.span()),
        CreateTrigger(create) => (Feature::Triggers, create.name.span),
        AlterType(alter) => (Feature::AlterType, alter.name.span()),
        Truncate(table) => (Feature::Truncate, table.span()),
        Other if !context.dialect.has(Feature::Roles) && is_about_roles(context) => {
            (Feature::Roles, context.statement.span)
        }
        _ => return,
    };
    if !context.dialect.has(feature) {
        let product = context.dialect.target.product();
        report.add(span, format!("{product} does not support {}", feature.row().name));
    }
}

fn is_about_roles(context: &Context) -> bool {
    use TokenKind::*;
    let tokens = syntax::tokens(context.text).filter(|token| !token.kind.is_trivia());
    tokens.take(2).any(|token| matches!(token.kind, Grant | Revoke | Role | Roles | User | Users))
}

fn disabled_by_default(context: &Context, report: &mut Report) {
    let Some((span, feature, switch)) = switched_off(context) else { return };
    if context.dialect.has(Feature::StockSwitches) {
        (report.add(span, format!("a stock server refuses {feature}")))
            .help(format!("set `{switch}` on every node"));
    }
}

/// Where the statement uses such a feature, its name, and the setting that allows it.
fn switched_off(context: &Context) -> Option<(Span, &'static str, &'static str)> {
    use StatementKind::*;
    let mask = |span| Some((span, "column masks", "dynamic_data_masking_enabled: true"));
    let entry = |option, key| {
        settings::entry(
            settings::entries(&settings::property(properties(context), option)?.value)?,
            key,
        )
    };
    let is_true =
        |term: &&_| settings::text(term).is_some_and(|text| text.eq_ignore_ascii_case("true"));
    if let Some(own) = declared_columns(context).iter().find_map(|column| column.mask.as_ref()) {
        return mask(own.span);
    } else if let Some(value) =
        entry("compaction", "unsafe_aggressive_sstable_expiration").filter(is_true)
    {
        return Some((
            value.span,
            "this option",
            "-Dcassandra.allow_unsafe_aggressive_sstable_expiration=true",
        ));
    }
    match &context.statement.kind {
        CreateIndex(create) => match definition(context).index_kind(create) {
            IndexKind::Sasi => {
                Some((create.class.as_ref()?.span, "SASI indexes", "sasi_indexes_enabled: true"))
            }
            IndexKind::Sai => {
                let value = entry("options", "maximum_node_connections")
                    .or(entry("options", "construction_beam_width"))?;
                Some((
                    value.span,
                    "this option",
                    "-Dcassandra.sai.vector.allow_custom_parameters=true",
                ))
            }
            _ => None,
        },
        CreateFunction(create) if create.language.name.as_str() == "java" => Some((
            create.name.span(),
            "user-defined functions",
            "user_defined_functions_enabled: true",
        )),
        CreateFunction(create) if context.dialect.has(Feature::ScriptedFunctions) => Some((
            create.language.span,
            "scripted functions",
            "scripted_user_defined_functions_enabled: true",
        )),
        CreateKeyspace(_) | AlterKeyspace(_) => {
            let is_transient =
                |factor: &&_| matches!(settings::text(factor).and_then(copies), Some((_, 1..)));
            Some((
                factors(context).find(is_transient)?.span,
                "transient replicas",
                "transient_replication_enabled: true",
            ))
        }
        AlterTable(alter) => match &alter.change {
            TableChange::Mask(_, Some(own)) => mask(own.span),
            TableChange::DropCompactStorage => Some((
                alter.name.span(),
                "`DROP COMPACT STORAGE`",
                "drop_compact_storage_enabled: true",
            )),
            _ => None,
        },
        _ => None,
    }
}
