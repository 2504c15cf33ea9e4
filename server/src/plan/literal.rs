//! What can be told of a value from its text alone.

use rustc_hash::FxHashSet;

use super::values::walk;
use crate::syntax::ast::{LiteralKind, Term, TermKind};

/// Whether a placeholder stands in the term, at any depth.
pub fn holds_hole(term: &Term) -> bool {
    let mut found = false;
    walk(term, &mut |part| found |= matches!(part.kind, TermKind::Hole));
    found
}

pub fn integer(term: &Term) -> Option<i64> {
    match &term.kind {
        TermKind::Literal(LiteralKind::Integer, digits) => digits.parse().ok(),
        _ => None,
    }
}

/// The parts of a constant. Two constants with equal parts are the same value.
pub type Spelling<'a> = Vec<(usize, &'a str)>;

/// `None` where the value is not a constant.
pub fn spelling(term: &Term) -> Option<Spelling<'_>> {
    let mut parts = Some(Vec::new());
    walk(term, &mut |part| match (&part.kind, &mut parts) {
        (TermKind::Literal(_, text), Some(parts)) => parts.push((0, text.as_str())),
        (TermKind::List(all) | TermKind::Set(all) | TermKind::Tuple(all), Some(parts)) => {
            parts.push((all.len() + 1, ""));
        }
        // The server does not always take two maps that repeat a key for the same.
        (TermKind::Map(entries), Some(parts)) if !repeats_key(entries) => {
            parts.push((entries.len() + 1, ""));
        }
        (TermKind::Udt(fields), Some(parts)) => {
            parts.extend(fields.iter().map(|(field, _)| (fields.len(), field.name.as_str())));
        }
        (TermKind::Hint(..), _) => {}
        _ => parts = None,
    });
    parts
}

fn repeats_key(entries: &[(Term, Term)]) -> bool {
    let mut seen = FxHashSet::default();
    entries
        .iter()
        .any(|(key, _)| matches!(&key.kind, TermKind::Literal(_, text) if !seen.insert(text)))
}

/// The length of a list, without the constants that it repeats, in any spelling that `stored` reads.
pub fn count_distinct(terms: &[Term], stored: impl Fn(&Term) -> Option<Vec<u8>>) -> u64 {
    let (mut values, mut spellings) = (FxHashSet::default(), FxHashSet::default());
    let is_new = |term| match stored(term) {
        Some(bytes) => values.insert(bytes),
        None => spelling(term).is_none_or(|parts| spellings.insert(parts)),
    };
    terms.iter().map(is_new).map(u64::from).sum()
}
