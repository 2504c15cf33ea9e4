//! What can be said of an argument before its function is chosen: how well it would fit a type,
//! and the type that it has by itself.

use std::sync::Arc;

use super::Scope;
use super::literal::has_hole;
use super::types::{Fit, frozen, list_of, set_of};
use crate::dialect::Feature;
use crate::schema::DataType;
use crate::syntax::ast::{Native, Term, TermKind};

/// Whether plain literals count when a term's type is inferred.
#[derive(Clone, Copy, PartialEq)]
pub enum Inference {
    Exact,
    Likely,
}

impl Scope<'_> {
    pub(super) fn rank(&self, term: &Term, expected: &DataType) -> Fit {
        let all = |items: &[Term], element: &DataType| {
            items.iter().map(|item| self.rank(item, element)).min().unwrap_or(Fit::Weak)
        };
        match (&term.kind, expected) {
            (TermKind::Hole, _) | (_, DataType::Unknown) => Fit::Unsure,
            (TermKind::Null, DataType::Native(Native::Counter)) => Fit::No,
            (TermKind::Null | TermKind::Marker, _) => Fit::Weak,
            (TermKind::Literal(kind, text), _) => self.rank_literal(*kind, text, expected),
            (TermKind::List(items), DataType::List { element, .. })
            | (TermKind::Set(items), DataType::Set { element, .. }) => all(items, element),
            (TermKind::List(items), DataType::Vector { element, dimension }) => {
                let differs = dimension.is_some_and(|length| length as usize != items.len());
                if differs && !self.selecting && !has_hole(items) {
                    Fit::No
                } else {
                    all(items, element)
                }
            }
            (TermKind::Set(items), DataType::Map { .. }) if items.is_empty() => Fit::Weak,
            (TermKind::Set(items), DataType::Map { .. } | DataType::User { .. })
                if has_hole(items) =>
            {
                Fit::Unsure
            }
            (TermKind::Map(entries), DataType::Map { key, value, .. }) => (entries.iter())
                .map(|entry| self.rank(&entry.0, key).min(self.rank(&entry.1, value)))
                .fold(Fit::Exact, Fit::min),
            // In a select list, the name before a colon may be a field or a column.
            (TermKind::Map(_), DataType::User { .. })
            | (TermKind::Udt(_), DataType::Map { .. })
                if self.selecting =>
            {
                Fit::Weak
            }
            (TermKind::Udt(fields), DataType::User { .. }) => (fields.iter())
                .filter_map(|(field, value)| {
                    Some(self.rank(value, &self.field_type(expected, field).ok()?))
                })
                .fold(Fit::Weak, Fit::min),
            (TermKind::Tuple(items), DataType::Tuple(parts)) if items.len() <= parts.len() => {
                let ranks =
                    items.iter().zip(parts.iter()).map(|(item, part)| self.rank(item, part));
                ranks.fold(Fit::Weak, Fit::min)
            }
            (TermKind::Tuple(items), DataType::User { .. })
                if !self.selecting || items.len() > 1 =>
            {
                self.rank(term, &self.as_tuple(expected))
            }
            (TermKind::Tuple(items), _) if items.len() == 1 => self.rank(&items[0], expected),
            (
                TermKind::List(_)
                | TermKind::Set(_)
                | TermKind::Map(_)
                | TermKind::Udt(_)
                | TermKind::Tuple(_),
                _,
            ) => Fit::No,
            (TermKind::Hint(..), _) => self
                .exact_type(term)
                .map_or(Fit::No, |hinted| self.rank_strictly(&hinted, expected)),
            (TermKind::Column(_), DataType::User { .. }) if self.descending(term).is_some() => self
                .rank_by_type(term, expected)
                .max(self.rank_by_type(term, &self.as_tuple(expected)).min(Fit::Weak)),
            (TermKind::Column(_), _) => self.rank_by_type(term, expected),
            _ if self.selecting => self.rank_by_type(term, expected),
            // A call that is wrong in itself fits anything, and is refused later.
            _ => match self.resolve(term, Some(expected)) {
                Ok(callee) if !callee.adapts => self.rank_strictly(&callee.returns, expected),
                Err(misfit) if !misfit.sure => Fit::Unsure,
                _ => Fit::Weak,
            },
        }
    }

    fn rank_by_type(&self, term: &Term, expected: &DataType) -> Fit {
        self.exact_type(term).map_or(Fit::No, |found| self.rank_type(&found, expected))
    }

    pub(super) fn exact_type(&self, term: &Term) -> Option<DataType> {
        self.infer(term, Inference::Exact)
    }

    pub(super) fn infer(&self, term: &Term, inference: Inference) -> Option<DataType> {
        match &term.kind {
            TermKind::Hole => Some(DataType::Unknown),
            TermKind::Literal(kind, text) if inference == Inference::Likely => {
                self.natural_type(*kind, text).map(DataType::Native)
            }
            TermKind::Null | TermKind::Marker | TermKind::Literal(..) | TermKind::Udt(_) => None,
            // As a value, square brackets may be a list or a vector.
            TermKind::List(_) if !self.selecting && self.dialect.has(Feature::Vectors) => None,
            TermKind::List(items) => self.common_type(items.iter(), inference).map(list_of),
            TermKind::Set(items) => self.common_type(items.iter(), inference).map(set_of),
            TermKind::Map(_) if self.selecting => None,
            TermKind::Map(entries) => Some(DataType::Map {
                key: Arc::new(self.common_type(entries.iter().map(|entry| &entry.0), inference)?),
                value: Arc::new(self.common_type(entries.iter().map(|entry| &entry.1), inference)?),
                frozen: true,
            }),
            TermKind::Tuple(items) if has_hole(items) => Some(DataType::Unknown),
            TermKind::Tuple(items) if self.selecting && items.len() == 1 => None,
            TermKind::Tuple(items) => {
                let inference = if self.selecting { inference } else { Inference::Exact };
                let parts = items.iter().map(|item| self.infer(item, inference));
                parts.collect::<Option<_>>().map(DataType::Tuple)
            }
            TermKind::Hint(written, _) | TermKind::Cast(_, written) if self.selecting => {
                Some(frozen(&self.written_type(written)))
            }
            TermKind::Hint(written, _) => Some(self.written_type(written)),
            TermKind::Column(column) => {
                let known = self.table.and_then(|table| table.column(&column.name));
                Some(known.map_or(DataType::Unknown, |column| column.data_type.clone()))
            }
            TermKind::CountRows => Some(DataType::Native(Native::Bigint)),
            _ if self.counts_rows(term) => Some(DataType::Native(Native::Bigint)),
            TermKind::Field(owner, field) => self.field_type(&self.exact_type(owner)?, field).ok(),
            TermKind::Element(whole, _) => match self.exact_type(whole)? {
                DataType::Unknown => Some(DataType::Unknown),
                whole if whole.is_collection() => whole.parts().last().cloned(),
                _ => None,
            },
            TermKind::Slice(whole, ..) => self.exact_type(whole),
            TermKind::Call(..)
            | TermKind::Cast(..)
            | TermKind::Negate(_)
            | TermKind::Arithmetic(..) => match self.resolve(term, None) {
                Ok(callee) => Some(callee.returns),
                Err(misfit) => (!misfit.sure).then_some(DataType::Unknown),
            },
        }
    }

    /// The first type found, or with literals, the one that holds all the others.
    fn common_type<'t>(
        &self,
        items: impl Iterator<Item = &'t Term>,
        inference: Inference,
    ) -> Option<DataType> {
        let mut types = items.filter_map(|item| self.infer(item, inference));
        if inference == Inference::Exact {
            return types.next();
        }
        let mut distinct: Vec<DataType> = Vec::new();
        for found in types {
            if !distinct.contains(&found) {
                distinct.push(found);
            }
        }
        let holds_all =
            |wide: &&DataType| distinct.iter().all(|one| self.rank_type(one, wide) != Fit::No);
        distinct.iter().find(holds_all).cloned()
    }
}
