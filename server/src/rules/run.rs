//! Runs the rules on one statement, so that one mistake gives one finding.

use std::sync::LazyLock;

use super::wording::near_match;
use super::{Check, Context, Finding, Report, Rule, Severity, Source};
use crate::plan::{self, Plan};
use crate::syntax::ast::{Batch, Statement, StatementKind};

/// Every rule, by name.
pub static RULES: LazyLock<Vec<&'static Rule>> = LazyLock::new(|| {
    let mut rules = IN_ORDER.clone();
    rules.sort_by_key(|rule| rule.name);
    rules.dedup_by(|later, first| (later.name, later.docs) == (first.name, first.docs));
    rules
});

/// Every check, in the order in which they run: those that find refusals, then the advice.
static IN_ORDER: LazyLock<Vec<&'static Rule>> = LazyLock::new(|| {
    let mut rules: Vec<_> =
        super::FAMILIES.iter().copied().flatten().flat_map(|family| *family).collect();
    rules.sort_by_key(|rule| rule.level != Severity::Error);
    rules
});

/// The rules that look at each thing, since passing over the others costs as much as running most.
static ON_TEXT: LazyLock<Vec<&Rule>> =
    LazyLock::new(|| having(|check| matches!(check, Check::Text(_))));
static ON_QUERIES: LazyLock<Vec<&Rule>> =
    LazyLock::new(|| having(|check| matches!(check, Check::Statement(_) | Check::Plan(_))));

fn having(is_wanted: fn(Check) -> bool) -> Vec<&'static Rule> {
    IN_ORDER.iter().copied().filter(|rule| is_wanted(rule.check)).collect()
}

pub fn named(name: &str) -> Option<&'static Rule> {
    RULES.iter().copied().find(|rule| rule.name == name)
}

/// What to say of a name that is not a rule's.
pub fn no_such_rule(name: &str) -> String {
    match near_match(name, RULES.iter(), |rule| rule.name) {
        Some(meant) => format!("there is no rule `{name}`; did you mean `{}`?", meant.name),
        None => format!("there is no rule `{name}`; `cql-analyzer rule` lists them"),
    }
}

/// The findings of one statement against one schema.
pub fn check(source: Source) -> Vec<Finding> {
    let mut findings = check_as_written(source);
    // The server sees only some of a template's branches.
    for finding in &mut findings {
        finding.sure(!source.parsed.has_branches);
    }
    findings
}

fn check_as_written(source: Source) -> Vec<Finding> {
    let mut findings = Vec::new();
    run_until_refused(&ON_TEXT, &mut findings, |check, report| {
        if let Check::Text(check) = check {
            check(&source, report);
        }
    });
    let Some(statement) = &source.parsed.statement else { return findings };
    if source.parsed.problem.is_some() || has_error(&findings) {
        return findings;
    }
    let members: Vec<_> = match &statement.kind {
        StatementKind::Batch(batch) => (batch.members.iter())
            .map(|member| check_statement(source, member, Some(batch), &[], &mut findings))
            .collect(),
        _ => Vec::new(),
    };
    if !has_error(&findings) {
        check_statement(source, statement, None, &members, &mut findings);
    }
    findings
}

pub fn has_error(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.severity == Severity::Error)
}

fn check_statement<'a>(
    source: Source<'a>,
    statement: &'a Statement,
    batch: Option<&'a Batch>,
    members: &[Option<Plan<'a>>],
    findings: &mut Vec<Finding>,
) -> Option<Plan<'a>> {
    let table = statement.table().and_then(|name| source.catalog.table(name).ok());
    let plan = (table.as_ref())
        .filter(|table| !table.open)
        .and_then(|table| plan::plan(statement, table, source.catalog, source.dialect));
    let context = Context { source, statement, table, batch, members };
    let rules = if statement.shapes_schema() { &IN_ORDER } else { &ON_QUERIES };
    run_until_refused(rules, findings, |check, report| match (check, &plan) {
        (Check::Statement(check), _) => check(&context, report),
        (Check::Plan(check), Some(plan)) => check(&context, plan, report),
        (Check::Definition(check), _) => check(&context, report),
        _ => {}
    });
    plan
}

/// Stops after the first rule that finds an error: what follows from it would be noise.
fn run_until_refused(
    rules: &[&'static Rule],
    findings: &mut Vec<Finding>,
    run: impl Fn(Check, &mut Report),
) {
    for &rule in rules {
        let before = findings.len();
        run(rule.check, &mut Report { rule, findings });
        if has_error(&findings[before..]) {
            return;
        }
    }
}
