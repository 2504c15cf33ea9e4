//! The finding for what only another version or product has.

use super::{Finding, Report};
use crate::dialect::{Dialect, Feature};
use crate::syntax::Span;

/// Says whose `subject` is, as an error only where the target surely lacks it.
pub fn say_whose<'r>(
    dialect: Dialect,
    report: &'r mut Report,
    span: Span,
    subject: &str,
    feature: Feature,
) -> &'r mut Finding {
    let row = feature.row();
    let finding = report.add(span, format!("{subject} belongs to {}", row.owner));
    finding.note(format!("{} does not have it", dialect.target.product()));
    if let Some(target) = row.targets.first().filter(|_| !dialect.target_is_set) {
        let (product, name) = (target.product(), target.name());
        let way_out = match feature {
            Feature::DefaultReplication => "add `WITH replication = {…}`",
            Feature::OldCompressionOptions => "use `class` and `chunk_length_in_kb`",
            _ => "do without it",
        };
        finding.help(format!(
            "{way_out}, or if you run {product}, set `target = \"{name}\"` in cql-analyzer.toml"
        ));
    }
    finding.sure(dialect.surely_lacks(feature))
}
