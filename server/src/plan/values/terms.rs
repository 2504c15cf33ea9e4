//! Whether a value fits the type that receives it.

use super::duration::nanoseconds;
use super::literal::{has_hole, hex_digits};
use super::misfit::mismatch;
use super::null::is_null;
use super::types::{Fit, frozen};
use super::{Callable, Flaw, Problem, Scope, Verdict, walk};
use crate::dialect::Feature;
use crate::schema::DataType;
use crate::syntax::Ident;
use crate::syntax::ast::{Arithmetic, LiteralKind, Native, Term, TermKind, Type};

impl Scope<'_> {
    /// Checks a value that is written to, or compared with, something of the type.
    pub fn fit(&self, term: &Term, expected: &DataType) -> Verdict {
        match (&term.kind, expected) {
            (TermKind::Marker | TermKind::Hole | TermKind::Column(_), _) => Ok(()),
            (_, DataType::Unknown) => Ok(()),
            (TermKind::Null, _) if !expected.is(Native::Counter) => Ok(()),
            (TermKind::Literal(kind, text), _) => self.fit_literal(term, (*kind, text), expected),
            (TermKind::List(items), DataType::List { element, .. })
            | (TermKind::Set(items), DataType::Set { element, .. }) => {
                self.fit_elements(items.iter().map(|item| (item, &**element)))
            }
            (TermKind::Set(items), DataType::Map { .. }) if items.is_empty() => Ok(()),
            // A placeholder between braces may hold whole entries or fields.
            (TermKind::Set(items), DataType::Map { .. } | DataType::User { .. })
                if has_hole(items) =>
            {
                Ok(())
            }
            (TermKind::Map(entries), DataType::Map { key, value, .. }) => self.fit_elements(
                entries.iter().flat_map(|entry| [(&entry.0, &**key), (&entry.1, &**value)]),
            ),
            (TermKind::Map(entries), DataType::User { .. })
                if entries.iter().any(|(key, _)| matches!(key.kind, TermKind::Hole)) =>
            {
                Ok(())
            }
            (TermKind::List(items), DataType::Vector { element, dimension }) => {
                check_dimension(term, items, *dimension)?;
                items.iter().try_for_each(|item| self.fit(item, element))?;
                items.iter().try_for_each(|item| refuse_null(item, element))
            }
            (TermKind::Tuple(items), DataType::Tuple(parts)) => {
                if has_hole(items) && items.len() != parts.len() {
                    return Ok(());
                }
                if items.len() > parts.len() {
                    let (found, expected) = (items.len(), parts.len());
                    return Problem::TupleSize { found, expected }.at(term.span);
                }
                items.iter().zip(parts.iter()).try_for_each(|(item, part)| self.fit(item, part))
            }
            (TermKind::Tuple(_), DataType::User { .. }) => self.fit(term, &self.as_tuple(expected)),
            (TermKind::Tuple(items), _) if items.len() == 1 => self.fit(&items[0], expected),
            (TermKind::Udt(fields), DataType::User { .. }) => fields
                .iter()
                .try_for_each(|(field, value)| self.fit(value, &self.field_type(expected, field)?)),
            (TermKind::Udt(fields), DataType::Map { .. })
                if fields.iter().any(|(field, _)| field.is_hole) =>
            {
                Ok(())
            }
            (TermKind::Hint(written, inner), _) => {
                self.check_hinted(written)?;
                let hinted = self.written_type(written);
                if self.rank(inner, &hinted) == Fit::No {
                    return Problem::Hint { hinted, expected: None }.at(term.span);
                }
                if self.rank_strictly(&hinted, expected) == Fit::No {
                    return Problem::Hint { hinted, expected: Some(expected.clone()) }
                        .at(term.span);
                }
                self.fit(inner, expected)
            }
            (
                TermKind::Call(..)
                | TermKind::Cast(..)
                | TermKind::Negate(_)
                | TermKind::Arithmetic(..),
                _,
            ) => self.fit_call(term, expected),
            (TermKind::CountRows, _) => Problem::AggregateAsValue.at(term.span),
            _ => mismatch(term, expected),
        }
    }

    /// The type of a field of a user type.
    pub fn field_type(&self, owner: &DataType, field: &Ident) -> Verdict<DataType> {
        let key = match owner {
            DataType::User { key, .. } => key,
            DataType::Unknown => return Ok(DataType::Unknown),
            _ => return Problem::NoFields(owner.clone()).at(field.span),
        };
        let Some(owner) = self.whole_type(key).filter(|_| !field.is_hole) else {
            return Ok(DataType::Unknown);
        };
        match owner.fields.iter().find(|(name, ..)| *name == field.name) {
            Some((_, data_type, _)) => Ok(data_type.clone()),
            None => Problem::UnknownField { field: field.name.clone(), owner }.at(field.span),
        }
    }

    fn fit_elements<'t>(
        &self,
        mut elements: impl Iterator<Item = (&'t Term, &'t DataType)> + Clone,
    ) -> Verdict {
        elements.clone().try_for_each(|(item, expected)| self.fit(item, expected))?;
        if !self.dialect.has(Feature::MarkersInCollections) {
            elements.clone().try_for_each(|(item, _)| refuse_markers(item))?;
        }
        elements.try_for_each(|(item, expected)| refuse_null(item, expected))
    }

    fn fit_call(&self, term: &Term, expected: &DataType) -> Verdict {
        let callee = self.resolve(term, Some(expected))?;
        let Some(callable) = &callee.callable else { return Ok(()) };
        if callee.is_aggregate {
            return Problem::AggregateAsValue.at(term.span);
        }
        let found =
            if expected.is_multi_cell() { callee.returns.clone() } else { frozen(&callee.returns) };
        // Users' functions and blob conversions give an older timeuuid type, which is no uuid.
        let is_old_timeuuid = found.is(Native::Timeuuid)
            && match callable {
                Callable::Builtin(builtin) => builtin.converts_blobs(),
                _ => true,
            };
        if self.rank_strictly(&found, expected) == Fit::No
            || (is_old_timeuuid
                && expected.is(Native::Uuid)
                && self.dialect.has(Feature::TwoTimeuuids))
        {
            let (callable, found, expected) = (callable.clone(), callee.returns, expected.clone());
            return Problem::Result { callable, found, expected }.at(term.span);
        }
        let arguments = super::calls::arguments(term);
        for (argument, parameter) in arguments.iter().zip(callee.parameters.iter()) {
            self.fit(argument, parameter)?;
        }
        match arguments.last() {
            Some(last) => self.evaluate(callable, last, &callee.returns),
            None => Ok(()),
        }
    }

    /// Finds the calls that fail whenever they run, from the literal that is their last argument.
    pub(super) fn evaluate(
        &self,
        callable: &Callable,
        argument: &Term,
        returns: &DataType,
    ) -> Verdict {
        use Native::*;
        let TermKind::Literal(kind, text) = &argument.kind else { return Ok(()) };
        match (callable, kind, returns) {
            (Callable::Builtin(builtin), LiteralKind::String, _) if builtin.reads_json() => {
                self.fit_json(argument, text, returns)
            }
            (Callable::Builtin(builtin), LiteralKind::Hex, DataType::Native(native))
                if builtin.converts_blobs() && !is_valid_as(*native, hex_digits(text)) =>
            {
                Problem::Content { expected: *native, flaw: Flaw::Bytes }.at(argument.span)
            }
            (
                Callable::Operator(Arithmetic::Divide | Arithmetic::Remainder),
                LiteralKind::Integer,
                DataType::Native(Tinyint | Smallint | Int | Bigint | Varint | Decimal),
            ) if text.parse() == Ok(0) => Problem::DivisionByZero.at(argument.span),
            (Callable::Operator(_), LiteralKind::Duration, DataType::Native(moved))
                if is_finer_than(*moved, text) =>
            {
                Problem::TooFine(*moved).at(argument.span)
            }
            _ => Ok(()),
        }
    }

    /// Whether any value can have the type that a hint names.
    pub(super) fn check_hinted(&self, written: &Type) -> Verdict {
        match self.written_type(written) {
            DataType::Vector { dimension: Some(0), .. } => Problem::ImpossibleHint.at(written.span),
            hinted if hinted.is_collection() && hinted.parts().any(DataType::is_multi_cell) => {
                Problem::ImpossibleHint
                    .at_if_sure(written.span, self.dialect.has(Feature::StrictFreezing))
            }
            _ => Ok(()),
        }
    }
}

/// Whether a duration has a part too small for a date or a timestamp to hold.
fn is_finer_than(moved: Native, duration: &str) -> bool {
    nanoseconds(duration).is_ok_and(|nanoseconds| match moved {
        Native::Date => nanoseconds != 0,
        Native::Timestamp => nanoseconds % 1_000_000 != 0,
        _ => false,
    })
}

pub fn check_dimension(vector: &Term, items: &[Term], dimension: Option<u32>) -> Verdict {
    match dimension.map(|dimension| dimension as usize) {
        Some(expected) if expected != items.len() && !has_hole(items) => {
            Problem::VectorLength { found: items.len(), expected }.at(vector.span)
        }
        _ => Ok(()),
    }
}

fn refuse_null(item: &Term, data_type: &DataType) -> Verdict {
    if is_null(item, data_type) { Problem::NullElement.at(item.span) } else { Ok(()) }
}

fn refuse_markers(item: &Term) -> Verdict {
    let mut marker = None;
    walk(item, &mut |part| {
        if matches!(part.kind, TermKind::Marker) {
            marker.get_or_insert(part.span);
        }
    });
    marker.map_or(Ok(()), |span| Problem::MarkerElement.at(span))
}

/// Whether the bytes that hex digits spell are a stored value of the type.
fn is_valid_as(native: Native, digits: &str) -> bool {
    use Native::*;
    let Ok(Some(bytes)) = super::scalar::read(Blob, digits) else { return true };
    match (native, bytes.len()) {
        (Tinyint, length) => length == 1,
        (Smallint, length) => length == 2,
        (Date, length) => length == 4,
        (Time, length) => length == 8,
        (Duration, length) => length >= 3,
        (Blob | Varint, _) | (_, 0) => true,
        (Ascii, _) => bytes.is_ascii(),
        (Text, _) => str::from_utf8(&bytes).is_ok(),
        (Boolean, length) => length == 1,
        (Int | Float, length) => length == 4,
        (Bigint | Counter | Double | Timestamp, length) => length == 8,
        (Decimal, length) => length >= 4,
        (Inet, length) => length == 4 || length == 16,
        (Uuid, length) => length == 16,
        (Timeuuid, length) => length == 16 && bytes[6] >> 4 == 1,
    }
}
