//! What a statement asks of each column.

use std::ops::{Deref, Range};

use crate::syntax::Span;
use crate::syntax::ast::{Operator, Term, TermKind};

/// All that a statement asks of one column, or of the adjacent columns of a tuple relation.
#[derive(Clone, Debug)]
pub struct Restriction<'a> {
    pub columns: Range<usize>,
    pub test: Test,
    /// It is written `(a, b) > …`, even if with one column.
    pub is_tuple: bool,
    /// As written. There are several for the two ends of a range, and for CONTAINS.
    pub predicates: Predicates<'a>,
    pub enforcement: Enforcement,
    /// How many different values its IN list holds.
    pub(super) listed: u64,
    /// It is an empty list, or a range that ends before it starts.
    pub matches_nothing: bool,
    /// It is a range whose two ends cannot be compared here.
    pub may_match_nothing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// `=`, and IN with one value.
    Equal,
    In,
    Range,
    /// CONTAINS, CONTAINS KEY and `map[key] = value`.
    Contains,
    Like,
}

/// How the server finds the rows that meet a restriction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enforcement {
    /// It goes straight to them, by the primary key.
    Key,
    /// It looks them up in the index at this place in `table.indexes`.
    Index(usize),
    /// It reads other rows too, and throws those away.
    Filter,
}

/// One relation of a WHERE clause, or one key value of an INSERT.
#[derive(Clone, Copy, Debug)]
pub struct Predicate<'a> {
    pub operator: Operator,
    /// The `key` of `map[key] = value`.
    pub element: Option<&'a Term>,
    /// `None` where it lies inside a JSON document.
    pub value: Option<&'a Term>,
    pub span: Span,
}

/// A list that needs no allocation while it holds one predicate, as most do. A `SmallVec` would
/// make every plan invariant in its lifetime.
#[derive(Clone, Debug)]
pub enum Predicates<'a> {
    One(Predicate<'a>),
    Several(Vec<Predicate<'a>>),
}

impl<'a> Deref for Predicates<'a> {
    type Target = [Predicate<'a>];

    fn deref(&self) -> &Self::Target {
        match self {
            Self::One(only) => std::slice::from_ref(only),
            Self::Several(all) => all,
        }
    }
}

impl<'a> Predicates<'a> {
    pub(super) fn push(&mut self, next: Predicate<'a>) {
        match self {
            Self::One(first) => *self = Self::Several(vec![*first, next]),
            Self::Several(all) => all.push(next),
        }
    }
}

impl<'a> Restriction<'a> {
    pub(super) fn new(column: usize, test: Test, predicate: Predicate<'a>) -> Self {
        Self {
            columns: column..column + 1,
            test,
            is_tuple: false,
            predicates: Predicates::One(predicate),
            enforcement: Enforcement::Key,
            listed: 0,
            matches_nothing: false,
            may_match_nothing: false,
        }
    }

    /// Its first column.
    pub fn column(&self) -> usize {
        self.columns.start
    }

    /// Where its first predicate is written.
    pub fn span(&self) -> Span {
        self.predicates[0].span
    }

    /// Whether it names its values, by `=` or IN.
    pub fn is_exact(&self) -> bool {
        matches!(self.test, Test::Equal | Test::In)
    }

    /// The values of an exact restriction, as far as they are written out.
    pub fn values(&self) -> &'a [Term] {
        self.predicates[0].values()
    }

    /// How many different values an exact restriction names, where the text says.
    pub fn count(&self) -> Option<u64> {
        match (self.test, &self.predicates[0].value) {
            (Test::Equal, _) => Some(1),
            (Test::In, Some(Term { kind: TermKind::Tuple(_), .. }))
                if !self.predicates[0].is_open_list() =>
            {
                Some(self.listed)
            }
            _ => None,
        }
    }

    pub fn lower_bound(&self) -> Option<&Predicate<'a>> {
        self.predicates.iter().find(|predicate| predicate.is_lower_bound())
    }

    pub fn upper_bound(&self) -> Option<&Predicate<'a>> {
        self.predicates.iter().find(|predicate| predicate.is_upper_bound())
    }
}

/// The number of keys that these exact restrictions multiply out to.
pub fn combinations(restrictions: &[Restriction]) -> Option<u64> {
    let mut counts = restrictions.iter().map(Restriction::count);
    counts.try_fold(1, |product: u64, count| Some(product.saturating_mul(count?)))
}

impl<'a> Predicate<'a> {
    /// The members of an IN list, or else the one value.
    pub fn values(&self) -> &'a [Term] {
        match (self.operator, self.value) {
            (Operator::In, Some(Term { kind: TermKind::Tuple(values), .. })) => values,
            (Operator::In, _) | (_, None) => &[],
            (_, Some(value)) => std::slice::from_ref(value),
        }
    }

    pub fn is_lower_bound(&self) -> bool {
        matches!(self.operator, Operator::Greater | Operator::GreaterOrEqual | Operator::Between)
    }

    pub fn is_upper_bound(&self) -> bool {
        matches!(self.operator, Operator::Less | Operator::LessOrEqual | Operator::Between)
    }

    /// Whether it is an IN whose list a placeholder fills, with any number of values.
    pub(super) fn is_open_list(&self) -> bool {
        let is_hole = |term: &Term| matches!(term.kind, TermKind::Hole);
        self.operator == Operator::In
            && (self.value.is_some_and(is_hole) || matches!(self.values(), [only] if is_hole(only)))
    }
}
