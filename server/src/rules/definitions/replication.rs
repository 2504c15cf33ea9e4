//! How many copies a keyspace asks for.

use super::option_sites::properties;
use crate::dialect::Feature;
use crate::rules::ddl::{refuse_option, report_foreign};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::options::REPLICATION;
use crate::schema::settings;
use crate::syntax::ast::{StatementKind, Term};

pub const RULES: &[Rule] = &[Rule {
    name: "invalid-replication",
    level: Severity::Error,
    docs: "\
A keyspace with no replication, or with a factor that is not a number of copies.

The names of datacenters depend on the cluster, and are not checked.

```cql bad
CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 'three'};
```
```cql good
CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
```",
    check: Check::Definition(invalid_replication),
}];

fn invalid_replication(context: &Context, report: &mut Report) {
    if let StatementKind::CreateKeyspace(create) = &context.statement.kind
        && settings::property(&create.properties, "replication").is_none()
        // One with no WITH at all is reported as another product's syntax.
        && !create.properties.is_empty()
        && !create.properties.iter().any(|property| property.name.is_hole)
        && !context.statement.incomplete
        && !context.dialect.has(Feature::DefaultReplication)
    {
        let finding = if settings::property(&create.properties, "tablets").is_some() {
            report_foreign(
                context,
                report,
                create.name.span,
                "leaving out `replication`",
                Feature::DefaultReplication,
            )
        } else {
            report.add(create.name.span, format!("`{}` needs `replication`", create.name.name))
        };
        finding.help(
            "add `replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3}`",
        );
    }
    for factor in factors(context) {
        if settings::text(factor).is_some_and(|text| copies(text).is_none()) {
            let message = "a replication factor must be a whole number of at least 0";
            refuse_option(context, report, factor.span, message);
        }
    }
    if let Some(replication) = settings::property(properties(context), "replication")
        && has_no_datacenter(&replication.value)
    {
        refuse_option(context, report, replication.value.span, "no datacenter has any copies");
    }
}

/// The server leaves out each datacenter whose factor is 0, and then needs one.
fn has_no_datacenter(replication: &Term) -> bool {
    let entries = settings::entries(replication).unwrap_or_default();
    let is_empty = |(key, value): &(Term, Term)| match (settings::text(key), settings::text(value))
    {
        (Some("class"), Some(class)) => {
            REPLICATION.simple_name(class) == Some("NetworkTopologyStrategy")
        }
        (Some(datacenter), Some("0")) => datacenter != "replication_factor",
        _ => false,
    };
    entries.len() > 1 && entries.iter().all(is_empty)
}

/// The values that count copies, in a strategy that we know.
pub fn factors<'a>(context: &Context<'a>) -> impl Iterator<Item = &'a Term> {
    let replication = settings::property(properties(context), "replication");
    let entries = replication.and_then(|own| settings::entries(&own.value)).filter(|entries| {
        let class = REPLICATION.written(entries).and_then(settings::text);
        class.and_then(|class| REPLICATION.find(class)).is_some_and(|class| class.feature.is_none())
    });
    let counts = entries
        .into_iter()
        .flatten()
        .filter(|(key, _)| settings::text(key).is_some_and(|key| key != "class"));
    counts.map(|(_, factor)| factor)
}

/// All of the copies that a factor asks for, and how many of them are transient.
pub fn copies(factor: &str) -> Option<(i32, i32)> {
    let (all, transient) = factor.split_once('/').unwrap_or((factor, "0"));
    let (all, transient): (i32, i32) = (all.parse().ok()?, transient.parse().ok()?);
    (all >= 0 && (0..all.max(1)).contains(&transient)).then_some((all, transient))
}
