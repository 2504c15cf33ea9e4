//! Applies the fixes that cannot change what a statement does, with nobody looking.

use super::action::{self, Action, Edits, Rank};
use crate::rules::{Finding, Fix};
use crate::workspace::{File, Snapshot, StatementView};

pub fn has_safe_fix(finding: &Finding) -> bool {
    finding.fixes.iter().any(|fix| matches!(fix, Fix::Edit { safe: true, .. }))
}

/// The text with every safe fix that does not overlap an earlier one, and how many those are.
pub fn apply_safe_fixes(snapshot: &Snapshot, file: &File) -> Option<(String, usize)> {
    let (mut all, mut fixes): (Edits, usize) = (Vec::new(), 0);
    for view in snapshot.statements(file).filter(|view| !view.findings().is_empty()) {
        for edits in view.diagnostics().iter().filter_map(|own| safe_edits(&view, own.finding)) {
            let reached = all.last().map_or(0, |(span, _)| span.end);
            if edits.first().is_some_and(|(span, _)| span.start >= reached) {
                all.extend(edits);
                fixes += 1;
            }
        }
    }
    Some((action::apply(&file.text.to_string(), &all).filter(|_| fixes > 0)?, fixes))
}

/// The edits of the finding's safe fix, if they all lie in the statement's own file. They need no
/// trial: a statement with several such mistakes is mended over several rounds.
fn safe_edits(view: &StatementView, finding: &Finding) -> Option<Edits> {
    // What follows may be this statement's own mistyped end, such as `USE TTL 60`.
    let is_broken = |next: StatementView| next.parsed().problem.is_some();
    if view.parsed().lacks_semicolon && view.next().is_some_and(is_broken) {
        return None;
    }
    let action = finding.fixes.iter().find_map(|fix| match fix {
        Fix::Edit { title, edits, safe: true } => {
            Action::new(title, Rank::SafeEdit).editing(view, edits)
        }
        _ => None,
    })?;
    let edits = action.edits.into_iter();
    edits.map(|(at, text)| (at.file == view.file.id).then_some((at.span, text))).collect()
}
