//! Checks a statement against every schema that it may mean.

use crate::rules::{self, Finding, Fix, Severity, Source, has_error};
use crate::schema::Namespace;
use crate::syntax::Name;
use crate::syntax::ast::{Statement, StatementKind};
use crate::workspace::resolve::Scope;

/// The findings that hold whichever tied schema is the real one. `source` looks names up in
/// `scope`, which is left answering with the schema that suits the statement best.
pub fn verdict(source: Source, scope: &Scope) -> Vec<Finding> {
    scope.choose(0);
    let (mut best, mut best_choice) = (against_one(source, scope), 0);
    let mut choice = 1;
    while choice < scope.ties() && !best.is_empty() {
        scope.choose(choice);
        let other = against_one(source, scope);
        if worst(&other) < worst(&best) {
            (best, best_choice) = (other, choice);
        } else if !has_error(&other) {
            best.retain(|finding| other.iter().any(|own| own.rule.name == finding.rule.name));
        }
        choice += 1;
    }
    scope.choose(best_choice);
    if has_error(&best) {
        doubt_if_meant_for_other(&mut best, source, scope);
        doubt_if_schema_may_differ(&mut best, source, scope);
    }
    best
}

/// DDL that the project's likely server takes is a warning, as that server's own syntax is.
fn doubt_if_meant_for_other(findings: &mut [Finding], source: Source, scope: &Scope) {
    let Some(dialect) = scope.likely_dialect() else { return };
    let is_definition = source.parsed.statement.as_ref().is_some_and(Statement::shapes_schema);
    if !is_definition || has_error(&rules::check(Source { dialect, ..source })) {
        return;
    }
    let (product, name) = (dialect.target.product(), dialect.target.name());
    for finding in findings.iter_mut().filter(|finding| finding.severity == Severity::Error) {
        (finding.sure(false))
            .note(format!(
                "Cassandra refuses this, but the project seems to be for {product}, which may not"
            ))
            .help(format!("if so, set `target = \"{name}\"` in cql-analyzer.toml"));
    }
}

/// The real table may have more than the definition in sight.
fn doubt_if_schema_may_differ(findings: &mut [Finding], source: Source, scope: &Scope) {
    let may_add = |is_index, column: &Name| {
        scope.loose_additions().iter().any(|own| own.is_index == is_index && own.may_be_for(column))
    };
    let members = source.parsed.statement.iter().flat_map(Statement::members);
    let mut tables = members.filter_map(Statement::table);
    let is_from_tests =
        tables.any(|table| scope.is_from_tests(&source.catalog.key(Namespace::Table, table)));
    let needs_table = || !has_error(&scope.with_borrowed_open(|| rules::check(source)));
    let clause = source.parsed.statement.as_ref().and_then(Statement::where_clause);
    let restricted =
        || clause.iter().flat_map(|own| &own.items).flat_map(|own| own.subject.columns());
    for finding in findings.iter_mut().filter(|finding| finding.severity == Severity::Error) {
        let may_be_added = match finding.rule.name {
            "unknown-column" => may_add(false, &Name::from_source(finding.span.of(source.text))),
            "needs-filtering" | "missing-partition-key" | "skipped-clustering-column" => {
                finding.fixes.iter().any(|fix| matches!(fix, Fix::Remodel))
                    && restricted().any(|own| may_add(true, &own.name))
            }
            _ => false,
        };
        if may_be_added {
            finding
                .sure(false)
                .note("a statement whose table is a placeholder may add what is missing");
        } else if matches!(finding.rule.name, "order-with-index" | "index-with-in")
            && finding.related.iter().any(|(origin, _)| scope.may_be_undone(origin.statement))
        {
            finding.sure(false).note("the program that creates the index also drops it");
        } else if is_from_tests && needs_table() {
            finding
                .sure(false)
                .note("the table is defined only among tests, and the real one may differ");
        }
    }
}

fn worst(findings: &[Finding]) -> Option<Severity> {
    findings.iter().map(|finding| finding.severity).max()
}

/// An ALTER or a migration ran against the schema of its day, which a definition borrowed from
/// another file need not show: that may be a snapshot with the change already in it.
fn against_one(source: Source, scope: &Scope) -> Vec<Finding> {
    let mut findings = rules::check(source);
    let kind = source.parsed.statement.as_ref().map(|statement| &statement.kind);
    let alters = matches!(
        kind,
        Some(StatementKind::AlterTable(_) | StatementKind::AlterType(_) | StatementKind::Drop(_))
    );
    if findings.is_empty() || !scope.has_borrowed() || !(alters || scope.is_in_migration()) {
        return findings;
    }
    let sure = scope.with_borrowed_open(|| rules::check(source));
    if has_error(&sure) || (alters && scope.is_in_migration()) {
        return sure;
    }
    for finding in &mut findings {
        finding.sure(false);
    }
    findings
}
