//! Restrictions that no row can meet: an empty IN list, or a range that ends before it starts.

use std::cmp::Ordering;

use super::values::Scope;
use super::{Plan, Restriction, Test, literal};
use crate::schema::{Catalog, DataType};
use crate::syntax::ast::{LiteralKind, Native, Operator, Term, TermKind};

impl<'a> Plan<'a> {
    /// A restriction that no row can meet, which may be the one on the token.
    pub fn empty_restriction(&self) -> Option<&Restriction<'a>> {
        self.token_range.iter().chain(&self.restrictions).find(|found| found.matches_nothing)
    }

    /// Whether the server may see that no row can match, and so skip its last checks.
    pub(super) fn may_read_nothing(&self) -> bool {
        self.empty_restriction().is_some()
            || self.token_range.iter().chain(&self.restrictions).any(|own| own.may_match_nothing)
    }

    /// Whether the slice has a range that turns out empty for some values.
    pub(super) fn may_slice_nothing(&self) -> bool {
        self.clustering_restrictions().iter().any(|range| range.may_match_nothing)
    }
}

/// Sets `matches_nothing` on the restrictions of a plan.
pub fn mark(plan: &mut Plan, catalog: &dyn Catalog) {
    let scope = Scope::of_table(catalog, plan.dialect, &plan.table);
    for restriction in &mut plan.restrictions {
        let columns = &plan.table.columns()[restriction.columns.clone()];
        let is_empty = match restriction.test {
            Test::In => Some(restriction.values().is_empty() && restriction.count() == Some(0)),
            _ => is_inverted(restriction, |start, end| {
                let (start, end) = (parts(restriction, start), parts(restriction, end));
                for ((start, end), column) in start.iter().zip(end).zip(columns) {
                    match compare(&scope, start, end, &column.data_type)? {
                        Ordering::Equal => {}
                        decided => return Some(decided),
                    }
                }
                (start.len() == end.len()).then_some(Ordering::Equal)
            }),
        };
        restriction.matches_nothing = is_empty == Some(true);
        restriction.may_match_nothing = is_empty.is_none();
    }
    let is_pinned = plan.pins_partitions();
    if let Some(range) = &mut plan.token_range {
        // The lowest token stands for either end of the ring.
        let token = |bound| literal::integer(bound).filter(|&token| token != i64::MIN);
        let is_empty = is_inverted(range, |start, end| Some(token(start)?.cmp(&token(end)?)));
        // Beside a whole key, it is empty if it misses that key's token.
        let is_empty = is_empty.filter(|_| !is_pinned);
        range.matches_nothing = is_empty == Some(true);
        range.may_match_nothing = is_empty.is_none();
    }
}

/// `None` where the ends cannot be compared.
fn is_inverted<'a>(
    range: &Restriction<'a>,
    compare: impl Fn(&'a Term, &'a Term) -> Option<Ordering>,
) -> Option<bool> {
    let (Some(lower), Some(upper)) = (range.lower_bound(), range.upper_bound()) else {
        return Some(false);
    };
    let is_strict = lower.operator == Operator::Greater || upper.operator == Operator::Less;
    Some(match compare(lower.value?, upper.value?)? {
        Ordering::Equal => is_strict,
        ordering => ordering == Ordering::Greater,
    })
}

/// The value that a bound gives each column.
pub fn parts<'a>(restriction: &Restriction, value: &'a Term) -> &'a [Term] {
    match &value.kind {
        TermKind::Tuple(parts) if restriction.is_tuple => parts,
        _ => std::slice::from_ref(value),
    }
}

fn compare(scope: &Scope, one: &Term, other: &Term, data_type: &DataType) -> Option<Ordering> {
    scope.compare(one, other, data_type).or_else(|| match (&one.kind, &other.kind) {
        (
            TermKind::Literal(LiteralKind::String, one),
            TermKind::Literal(LiteralKind::String, other),
        ) if data_type.is(Native::Timestamp) => compare_local_times(one, other),
        _ => None,
    })
}

/// Times in the server's own zone have no known value, but sort as text if they are laid out alike.
fn compare_local_times(one: &str, other: &str) -> Option<Ordering> {
    let layout = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
    one.bytes().map(layout).eq(other.bytes().map(layout)).then(|| one.cmp(other))
}
