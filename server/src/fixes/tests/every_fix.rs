//! Every fix of every rule leaves text that parses, without its finding and with no new error.
//!
//! The result is judged by a fresh workspace, not by the trial that the fix has already passed.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::{CLIENT, as_fixture, files_after, shop};
use crate::fixes::{Action, actions};
use crate::rules::{Check, Fix, RULES, Severity};
use crate::testing::{Fixture, examples};
use crate::workspace::Diagnostic;

#[test]
fn every_fix_of_every_rule_holds() {
    let outcomes: Vec<Outcome> = inputs().par_iter().map(|input| try_all(input)).collect();
    let failures: Vec<_> = outcomes.iter().flat_map(|own| &own.failures).cloned().collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));

    let asking: BTreeSet<_> = outcomes.iter().flat_map(|own| &own.asking).collect();
    let fixed: BTreeSet<_> = outcomes.iter().flat_map(|own| &own.fixed).collect();
    let never: Vec<_> = asking.difference(&fixed).collect();
    assert!(never.is_empty(), "these rules ask for edits that are never offered: {never:?}");
    assert!(fixed.len() > 10, "only {fixed:?} were fixed");
}

fn inputs() -> Vec<String> {
    let cases = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"));
    let cases = cases.unwrap().map(|entry| std::fs::read_to_string(entry.unwrap().path()));
    let queries = [
        "SELECT * FROM readings WHERE sensor = 'a';",
        "SELECT note FROM orders_by_user WHERE status = ? AND tags CONTAINS ? ORDER BY placed DESC",
        "SELECT note FROM orders_by_user WHERE user_id = ? AND weight > 1 ALLOW FILTERING; -- slow",
        "SELECT hits FROM visits WHERE source = 'ad';",
    ];
    (RULES.iter().flat_map(|rule| examples(rule, "bad")))
        .chain(cases.map(Result::unwrap))
        .chain(queries.map(shop))
        .collect()
}

#[derive(Default)]
struct Outcome {
    failures: Vec<String>,
    /// The rules that asked for an edit, and those that got one.
    asking: Vec<&'static str>,
    fixed: Vec<&'static str>,
}

fn try_all(input: &str) -> Outcome {
    let (fixture, mut outcome) = (Fixture::new(input), Outcome::default());
    let snapshot = fixture.snapshot();
    for file in snapshot.files() {
        for diagnostic in snapshot.diagnostics(file) {
            let finding = diagnostic.finding;
            if finding.fixes.iter().any(|fix| matches!(fix, Fix::Edit { .. })) {
                outcome.asking.push(finding.rule.name);
            }
            let answers = |action: &&Action| {
                action.declined.is_none()
                    && action.answers.as_ref().is_some_and(|own| std::ptr::eq(own.finding, finding))
            };
            for action in
                actions(snapshot, file, diagnostic.location.span, CLIENT).iter().filter(answers)
            {
                let result = as_fixture(files_after(&fixture, action).iter());
                let fault = fault(&fixture, &Fixture::new(&result), &diagnostic);
                outcome
                    .failures
                    .extend(fault.map(|fault| format!("{}: {fault}\n{result}", action.title)));
                if !action.title.starts_with("Silence") {
                    outcome.fixed.push(finding.rule.name);
                }
            }
        }
    }
    outcome
}

fn fault(before: &Fixture, after: &Fixture, answered: &Diagnostic) -> Option<String> {
    let count = |fixture: &Fixture, wanted: &Diagnostic| {
        let is_same = |own: &&Diagnostic| {
            (own.finding.rule.name, &own.finding.message)
                == (wanted.finding.rule.name, &wanted.finding.message)
        };
        diagnostics(fixture).iter().filter(is_same).count()
    };
    if count(after, answered) >= count(before, answered) {
        return Some("the finding is still there".into());
    }
    // Mending a statement's text lets the other rules see it for the first time.
    let is_about_text = |own: &Diagnostic| matches!(own.finding.rule.check, Check::Text(_));
    // Another statement that was refused already may be refused in other words.
    let refused: BTreeSet<_> = (diagnostics(before).iter())
        .filter(|own| own.severity == Severity::Error)
        .filter_map(|own| statement(before, own))
        .filter(|text| Some(text) != statement(before, answered).as_ref())
        .collect();
    let is_new = |own: &Diagnostic| {
        own.severity == Severity::Error
            && !statement(after, own).is_some_and(|text| refused.contains(&text))
            && count(after, own) > count(before, own)
            && (is_about_text(own) || !is_about_text(answered))
    };
    if let Some(error) = diagnostics(after).into_iter().find(is_new) {
        return Some(format!("new error: {}", error.finding.message));
    }
    (unparsed(after) > unparsed(before)).then(|| "it no longer parses".into())
}

fn diagnostics(fixture: &Fixture) -> Vec<Diagnostic<'_>> {
    fixture.snapshot().files().flat_map(|file| fixture.snapshot().diagnostics(file)).collect()
}

fn statement(fixture: &Fixture, diagnostic: &Diagnostic) -> Option<String> {
    let (snapshot, at) = (fixture.snapshot(), diagnostic.location);
    let view = snapshot.statement_at(snapshot.file(at.file)?, at.span.start)?;
    Some(view.parsed().span.of(view.text()).to_owned())
}

fn unparsed(fixture: &Fixture) -> usize {
    let statements =
        fixture.snapshot().files().flat_map(|file| fixture.snapshot().statements(file));
    statements.filter(|view| view.parsed().problem.is_some()).count()
}
