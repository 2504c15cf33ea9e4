//! JSON against types: the documents of INSERT JSON, and the argument of `fromJson`.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::flaw::is_integer;
use super::types::NUMBERS;
use super::{Flaw, Problem, Scope, Verdict, scalar};
use crate::schema::{Column, DataType, Table};
use crate::syntax::Name;
use crate::syntax::ast::{LiteralKind, Native, Term, TermKind};

#[derive(Clone, Debug)]
pub enum JsonFlaw {
    /// The text is not JSON, for this reason.
    Syntax(String),
    NotAnObject,
    UnknownColumn(Name),
    UnknownField {
        field: Name,
        owner: Name,
    },
    Mismatch(DataType),
    Content(Native, Flaw),
    NullElement,
    Length {
        found: usize,
        expected: usize,
    },
}

/// A flaw, and the piece of the text that has it.
type Checked<'a, T = ()> = Result<T, (&'a str, JsonFlaw)>;

/// The columns that a document names, each with whether its value is null.
///
/// `None` where the document is a marker or a placeholder, or is not a JSON object.
pub fn json_columns(document: &Term) -> Option<Vec<(Name, bool)>> {
    let TermKind::Literal(LiteralKind::String, text) = &document.kind else { return None };
    let members = named_members(first_value(text).ok()?)?;
    Some(members.into_iter().map(|(name, member)| (name, member.value == "null")).collect())
}

/// Whether a document gives a column a value of no bytes.
pub fn json_is_empty(document: &Term, column: &Column) -> bool {
    let TermKind::Literal(_, text) = &document.kind else { return false };
    let empty = match column.data_type {
        DataType::Native(Native::Blob) => "\"0x\"",
        DataType::Native(Native::Boolean) => return false,
        _ => "\"\"",
    };
    let members = || first_value(text).ok().and_then(named_members).into_iter().flatten();
    text.contains(empty)
        && members().any(|(name, member)| name == column.name && member.value == empty)
}

/// The literals that stand for what a document gives these columns. `None` unless all are scalars.
pub fn json_literals(document: &Term, columns: &[Column]) -> Option<Vec<Term>> {
    let TermKind::Literal(LiteralKind::String, text) = &document.kind else { return None };
    let members = named_members(first_value(text).ok()?)?;
    let literal = |column: &Column| {
        use Native::*;
        let value = members.iter().rfind(|(name, _)| *name == column.name)?.1.value;
        let string = serde_json::from_str::<String>(value).ok();
        let kind = match (&column.data_type, &string) {
            (DataType::Native(Uuid | Timeuuid), _) => LiteralKind::Uuid,
            (DataType::Native(Blob), _) => LiteralKind::Hex,
            (DataType::Native(Boolean), _) => LiteralKind::Boolean,
            (DataType::Native(Double | Decimal), _) => LiteralKind::Float,
            (DataType::Native(Text | Ascii | Inet | Date | Time | Timestamp), Some(_)) => {
                LiteralKind::String
            }
            (DataType::Native(Tinyint | Smallint | Int | Bigint | Varint | Timestamp), _) => {
                LiteralKind::Integer
            }
            _ => return None,
        };
        let kind = TermKind::Literal(kind, string.as_deref().unwrap_or(value).into());
        Some(Term { kind, span: document.span })
    };
    columns.iter().map(literal).collect()
}

impl Scope<'_> {
    /// Checks the document of an INSERT JSON.
    pub fn fit_document(&self, document: &Term) -> Verdict {
        let (TermKind::Literal(_, text), Some(table)) = (&document.kind, self.table) else {
            return Ok(());
        };
        locate(document, text, self.check_row(text, table), false)
    }

    pub(super) fn fit_json(&self, string: &Term, text: &str, expected: &DataType) -> Verdict {
        locate(
            string,
            text,
            first_value(text).and_then(|value| self.check_json(value, expected)),
            true,
        )
    }

    fn check_row<'t>(&self, text: &'t str, table: &Table) -> Checked<'t> {
        let row = first_value(text)?;
        if !row.starts_with('{') {
            return Err((row, JsonFlaw::NotAnObject));
        }
        for (name, member) in named_members(row).unwrap_or_default() {
            match table.column(&name) {
                Some(column) => self.check_json(member.value, &column.data_type)?,
                None => return Err((member.written_key, JsonFlaw::UnknownColumn(name))),
            }
        }
        Ok(())
    }

    /// `value` is the text of one well-formed JSON value.
    fn check_json<'t>(&self, value: &'t str, expected: &DataType) -> Checked<'t> {
        match (value.as_bytes()[0], expected) {
            (b'n', _) | (_, DataType::Unknown) => Ok(()),
            (_, DataType::Native(native)) => {
                check_scalar(value, *native).map_err(|flaw| (value, flaw))
            }
            // A string may hold the JSON of a compound value, as it must for a map's key.
            (b'"', _) => {
                let Ok(inner) = serde_json::from_str::<String>(value) else { return Ok(()) };
                match first_value(&inner) {
                    Ok(inner) if inner.starts_with(['[', '{']) => {
                        self.check_json(inner, expected).map_err(|(_, flaw)| (value, flaw))
                    }
                    _ => Err((value, JsonFlaw::Mismatch(expected.clone()))),
                }
            }
            (b'[', DataType::List { element, .. } | DataType::Set { element, .. }) => {
                items(value, None)?
                    .into_iter()
                    .try_for_each(|item| self.check_element(item, element))
            }
            (b'[', DataType::Vector { element, dimension }) => {
                let items = items(value, dimension.map(|length| length as usize))?;
                // An empty string is a number of no bytes, which a vector cannot hold.
                let is_number = NUMBERS.iter().any(|&number| element.is(number));
                items.into_iter().try_for_each(|item| match item {
                    "\"\"" if is_number => Err((item, JsonFlaw::NullElement)),
                    _ => self.check_element(item, element),
                })
            }
            (b'[', DataType::Tuple(parts)) => {
                let mut pairs = items(value, Some(parts.len()))?.into_iter().zip(parts.iter());
                pairs.try_for_each(|(item, part)| self.check_json(item, part))
            }
            (b'{', DataType::Map { key, value: mapped, .. }) => {
                members(value).unwrap_or_default().into_iter().try_for_each(|member| {
                    self.check_json(member.written_key, key)?;
                    self.check_element(member.value, mapped)
                })
            }
            (b'{', DataType::User { key, .. }) => {
                let Some(owner) = self.whole_type(key) else { return Ok(()) };
                named_members(value).unwrap_or_default().into_iter().try_for_each(
                    |(field, member)| match owner.fields.iter().find(|(name, ..)| *name == field) {
                        Some((_, data_type, _)) => self.check_json(member.value, data_type),
                        None => {
                            let owner = key.name.clone();
                            Err((member.written_key, JsonFlaw::UnknownField { field, owner }))
                        }
                    },
                )
            }
            _ => Err((value, JsonFlaw::Mismatch(expected.clone()))),
        }
    }

    fn check_element<'t>(&self, value: &'t str, expected: &DataType) -> Checked<'t> {
        if value == "null" {
            return Err((value, JsonFlaw::NullElement));
        }
        self.check_json(value, expected)
    }
}

/// Any type may be given as a string. Only some may be given as a number or a boolean.
fn check_scalar(value: &str, native: Native) -> Result<(), JsonFlaw> {
    use Native::*;
    let is_integer = is_integer(value);
    let checked = match (value.as_bytes()[0], native) {
        (b'"', _) => match serde_json::from_str::<String>(value) {
            Ok(text) if native == Blob => text
                .strip_prefix("0x")
                .ok_or(Flaw::Malformed)
                .and_then(|hex| scalar::check(Blob, hex)),
            Ok(text) if native == Varint && text.is_empty() => Err(Flaw::Malformed),
            Ok(text) => scalar::check(native, &text),
            Err(_) => Ok(()),
        },
        (b't' | b'f', Boolean) | (b'-' | b'0'..=b'9', Float | Double | Decimal) => Ok(()),
        (_, Tinyint | Smallint | Int | Bigint | Varint) if is_integer => {
            scalar::check(native, value)
        }
        // The server takes a number as a timestamp only where it needs more than 32 bits.
        (_, Timestamp) if is_integer && value.parse::<i32>().is_err() => {
            scalar::check(native, value)
        }
        _ => return Err(JsonFlaw::Mismatch(DataType::Native(native))),
    };
    checked.map_err(|flaw| JsonFlaw::Content(native, flaw))
}

fn locate(string: &Term, text: &str, checked: Checked, is_argument: bool) -> Verdict {
    checked.or_else(|(piece, flaw)| {
        let start = piece.as_ptr().addr() - text.as_ptr().addr();
        let piece = start..start + piece.len();
        let sure = !matches!(flaw, JsonFlaw::Content(_, Flaw::HostName));
        Problem::Json { piece, flaw, is_argument }.at_if_sure(string.span, sure)
    })
}

/// The server reads one value and ignores what follows it.
fn first_value(text: &str) -> Checked<'_, &str> {
    let value = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text));
    value.map(RawValue::get).map_err(|error| (text, JsonFlaw::Syntax(error.to_string())))
}

fn items(array: &str, length: Option<usize>) -> Checked<'_, Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(array).unwrap_or_default();
    match length {
        Some(expected) if expected != items.len() => {
            Err((array, JsonFlaw::Length { found: items.len(), expected }))
        }
        _ => Ok(items.into_iter().map(RawValue::get).collect()),
    }
}

/// One key of an object and its value, as slices of the document.
struct Member<'a> {
    written_key: &'a str,
    value: &'a str,
}

impl Member<'_> {
    /// A key names a column or a field as CQL would: in any case, unless it holds quotes.
    fn name(&self) -> Name {
        let key: String = serde_json::from_str(self.written_key).unwrap_or_default();
        match key.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(quoted) => Name::new(quoted),
            None => Name::new(key.to_lowercase()),
        }
    }
}

/// The members of a row or a user type. Where two keys name one column, the server keeps the one
/// that it had to rewrite.
fn named_members(object: &str) -> Option<Vec<(Name, Member<'_>)>> {
    let mut named: Vec<_> =
        members(object)?.into_iter().map(|member| (member.name(), member)).collect();
    let is_rewritten =
        |(name, member): &(Name, Member)| member.written_key.trim_matches('"') != name.as_str();
    let rewritten: FxHashSet<Name> =
        named.iter().filter(|one| is_rewritten(one)).map(|one| one.0.clone()).collect();
    named.retain(|one| is_rewritten(one) || !rewritten.contains(&one.0));
    Some(named)
}

/// The members of an object in the order written. Of a repeated key only the last counts.
fn members(object: &str) -> Option<Vec<Member<'_>>> {
    let by_key: BTreeMap<WrittenKey, &RawValue> = serde_json::from_str(object).ok()?;
    let mut members: Vec<_> = (by_key.into_iter())
        .map(|(key, value)| Member { written_key: key.0, value: value.get() })
        .collect();
    members.sort_by_key(|member| member.value.as_ptr());
    Some(members)
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct WrittenKey<'a>(&'a str);

impl<'a> Deserialize<'a> for WrittenKey<'a> {
    fn deserialize<D: serde::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self(raw.get()))
    }
}
