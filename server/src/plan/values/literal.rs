//! Which types a string, a number or another plain literal fits.

use bigdecimal::BigDecimal;

use super::misfit::mismatch;
use super::types::Fit;
use super::{Flaw, Problem, Scope, Verdict, scalar};
use crate::dialect::Feature;
use crate::schema::DataType;
use crate::syntax::ast::{LiteralKind, Native, Term, TermKind};

impl Scope<'_> {
    pub(super) fn fit_literal(
        &self,
        term: &Term,
        (kind, text): (LiteralKind, &str),
        expected: &DataType,
    ) -> Verdict {
        if kind == LiteralKind::Float && overflows(text) {
            let problem = Problem::Content { expected: Native::Double, flaw: Flaw::OutOfRange };
            return problem.at(term.span);
        }
        let native = match expected {
            DataType::Native(native) => *native,
            DataType::Tuple(parts) if spells_tuple(kind, text, parts) => return Ok(()),
            _ => return mismatch(term, expected),
        };
        let checked = match kind {
            LiteralKind::Hex if self.takes_as_bytes(native) => {
                scalar::check(Native::Blob, hex_digits(text))
            }
            _ if takes(native, kind) => scalar::check(native, text),
            LiteralKind::String if fits_unquoted(native, text) => {
                return Problem::Quoted { content: text.into(), expected: native }.at(term.span);
            }
            _ => return mismatch(term, expected),
        };
        checked.or_else(|flaw| {
            Problem::Content { expected: native, flaw }
                .at_if_sure(term.span, flaw != Flaw::HostName)
        })
    }

    /// The content plays no part here, so a bad date still chooses the overload for dates.
    pub(super) fn rank_literal(&self, kind: LiteralKind, text: &str, expected: &DataType) -> Fit {
        match expected {
            DataType::Native(native) if !takes(*native, kind) && kind != LiteralKind::Hex => {
                Fit::No
            }
            DataType::Native(native) if self.natural_type(kind, text) == Some(*native) => {
                Fit::Exact
            }
            DataType::Native(native) if takes(*native, kind) => Fit::Weak,
            DataType::Tuple(_) => Fit::Weak,
            _ => Fit::No,
        }
    }

    /// The type that a literal has where several would do.
    pub(super) fn natural_type(&self, kind: LiteralKind, text: &str) -> Option<Native> {
        Some(match kind {
            LiteralKind::String if text.is_ascii() => Native::Ascii,
            LiteralKind::String => Native::Text,
            LiteralKind::Integer if text.parse::<i32>().is_ok() => Native::Int,
            LiteralKind::Integer if text.parse::<i64>().is_ok() => Native::Bigint,
            LiteralKind::Integer => Native::Varint,
            LiteralKind::Float if survives_as_double(text) => Native::Double,
            LiteralKind::Float => Native::Decimal,
            _ if !self.dialect.has(Feature::InferredArguments) => return None,
            LiteralKind::Uuid if scalar::check(Native::Timeuuid, text).is_ok() => Native::Timeuuid,
            LiteralKind::Uuid => Native::Uuid,
            LiteralKind::Boolean => Native::Boolean,
            LiteralKind::Duration => Native::Duration,
            // Not blob: this is what the server does.
            LiteralKind::Hex => Native::Tinyint,
        })
    }

    fn takes_as_bytes(&self, native: Native) -> bool {
        native == Native::Blob || self.natural_type(LiteralKind::Hex, "") == Some(native)
    }
}

pub fn hex_digits(literal: &str) -> &str {
    literal.get("0x".len()..).unwrap_or_default()
}

fn takes(native: Native, kind: LiteralKind) -> bool {
    use Native::*;
    match kind {
        LiteralKind::String => matches!(native, Ascii | Text | Inet | Date | Time | Timestamp),
        LiteralKind::Integer => {
            !matches!(native, Ascii | Text | Inet | Blob | Boolean | Uuid | Timeuuid)
        }
        LiteralKind::Float => matches!(native, Float | Double | Decimal),
        LiteralKind::Boolean => native == Boolean,
        LiteralKind::Uuid => matches!(native, Uuid | Timeuuid),
        LiteralKind::Hex => native == Blob,
        LiteralKind::Duration => native == Duration,
    }
}

/// Whether the content of a string is a literal of the type.
fn fits_unquoted(native: Native, text: &str) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let is_one_token = match native {
        Native::Blob => {
            return text.starts_with("0x") && scalar::check(native, hex_digits(text)).is_ok();
        }
        Native::Boolean | Native::Uuid | Native::Timeuuid | Native::Duration => !text.is_empty(),
        _ => {
            let is_digit = |c: char| c.is_ascii_digit();
            unsigned.starts_with(is_digit) && unsigned.ends_with(is_digit)
        }
    };
    is_one_token && scalar::check(native, text).is_ok()
}

/// The server reads any plain literal as a tuple whose parts are separated by colons.
fn spells_tuple(kind: LiteralKind, text: &str, parts: &[DataType]) -> bool {
    if kind == LiteralKind::Hex {
        return scalar::check(Native::Blob, hex_digits(text)).is_ok();
    }
    if text.contains('\\') {
        return true;
    }
    let fits = |(piece, part): (&str, &DataType)| match part {
        _ if piece == "@" => true,
        DataType::Native(native) => {
            matches!(scalar::check(*native, piece), Ok(()) | Err(Flaw::HostName))
        }
        DataType::Tuple(inner) => spells_tuple(kind, piece, inner),
        DataType::User { .. } | DataType::Unknown => true,
        _ => scalar::check(Native::Blob, piece).is_ok(),
    };
    text.is_empty()
        || (text.split(':').count() <= parts.len() && text.split(':').zip(parts).all(fits))
}

/// The server reads every floating-point literal as a double first, whatever its type will be.
fn overflows(text: &str) -> bool {
    let exponent = text.split_once(['e', 'E']).map_or("0", |(_, exponent)| exponent);
    let is_numeral = text.ends_with(|c: char| c.is_ascii_digit() || c == '.');
    is_numeral && (exponent.parse::<i32>().is_err() || text.parse().is_ok_and(f64::is_infinite))
}

fn survives_as_double(text: &str) -> bool {
    let (Ok(exact), Ok(double)) = (text.parse::<BigDecimal>(), text.parse::<f64>()) else {
        return true;
    };
    format!("{double:e}").parse::<BigDecimal>().is_ok_and(|rounded| rounded == exact)
}

/// A placeholder may stand for any number of items.
pub fn has_hole(items: &[Term]) -> bool {
    items.iter().any(|item| matches!(item.kind, TermKind::Hole))
}
