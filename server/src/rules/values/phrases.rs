//! How messages speak of types and literals.

use crate::plan::values::{Flaw, Found};
use crate::schema::{Column, DataType};
use crate::syntax::Span;
use crate::syntax::ast::{LiteralKind, Native};

/// Where a misfit is.
pub struct Site<'a> {
    pub span: Span,
    /// The text at the span.
    pub text: &'a str,
    /// The column that receives the value, or holds what does.
    pub column: Option<&'a Column>,
}

/// "`int` for `age`", or "`int` in `scores`" for a part of the column.
pub fn expectation(site: &Site, expected: &DataType) -> String {
    match site.column {
        Some(column) if column.data_type == *expected => {
            format!("`{expected}` for `{}`", column.name)
        }
        Some(column) => format!("`{expected}` in `{}`", column.name),
        None => format!("`{expected}`"),
    }
}

/// The headline and the help for text that is not a value of a type.
pub fn describe_flaw(native: Native, flaw: Flaw) -> (String, String) {
    let name = native.name();
    let (message, help) = match flaw {
        Flaw::Malformed => {
            let example = example(&DataType::Native(native)).unwrap_or_default();
            let help = match native {
                Native::Blob => "write `0x` and two hexadecimal digits for each byte".into(),
                _ => format!("write it like `{example}`"),
            };
            return (format!("this is not a valid `{name}`"), help);
        }
        Flaw::OutOfRange => (format!("this is out of range for `{name}`"), range(native)),
        Flaw::NotAscii => {
            ("this string is not ASCII".into(), "only `text` holds characters outside ASCII")
        }
        Flaw::UuidVersion(version) => (
            format!("this UUID is of version {version}, and a `timeuuid` is of version 1"),
            "make one with `now()`, or use the type `uuid`",
        ),
        Flaw::UnitOrder => (
            "the units of this duration repeat or are out of order".into(),
            "give each unit once, from the largest to the smallest",
        ),
        Flaw::Bytes => (
            format!("these bytes are not a stored `{name}`"),
            "write the value itself, without the conversion",
        ),
        Flaw::HostName => (
            "this is a host name, not an address".into(),
            "write the address: Cassandra refuses a name that it cannot look up",
        ),
    };
    (message, help.into())
}

fn range(native: Native) -> &'static str {
    match native {
        Native::Tinyint => "it holds -128 to 127",
        Native::Smallint => "it holds -32768 to 32767",
        Native::Int => "it holds -2147483648 to 2147483647",
        Native::Date => {
            "a number counts days from 0 to 4294967295; write a date like `'2026-10-17'`"
        }
        Native::Time => {
            "a number counts the nanoseconds of one day; write a time like `'09:30:00'`"
        }
        Native::Duration => "its months and its days must each fit 32 bits, and its nanoseconds 64",
        Native::Double => "no literal may exceed about 1.8e308; write `Infinity` for more",
        Native::Decimal => "its exponent must fit 32 bits",
        _ => "it holds -9223372036854775808 to 9223372036854775807",
    }
}

pub fn describe(found: Found) -> &'static str {
    match found {
        Found::Null => "null",
        Found::Literal(LiteralKind::String) => "a string",
        Found::Literal(LiteralKind::Integer) => "a whole number",
        Found::Literal(LiteralKind::Float) => "a floating-point number",
        Found::Literal(LiteralKind::Boolean) => "a boolean",
        Found::Literal(LiteralKind::Uuid) => "a UUID",
        Found::Literal(LiteralKind::Hex) => "a blob",
        Found::Literal(LiteralKind::Duration) => "a duration",
        Found::List => "a list",
        Found::Set => "a set",
        Found::Map => "a map",
        Found::Fields => "the fields of a user-defined type",
        Found::Tuple => "a tuple",
        Found::Expression => "an expression",
    }
}

/// How a value of the type is written.
pub fn example(data_type: &DataType) -> Option<String> {
    use Native::*;
    let parts = || data_type.parts().map(example).collect::<Option<Vec<_>>>();
    Some(match data_type {
        DataType::Native(native) => String::from(match native {
            Ascii | Text => "'text'",
            Tinyint | Smallint | Int | Bigint | Varint | Counter => "42",
            Float | Double | Decimal => "1.5",
            Blob => "0xcafe",
            Boolean => "true",
            Date => "'2026-10-17'",
            Time => "'09:30:00'",
            Timestamp => "'2026-10-17T09:30:00Z'",
            Duration => "1h30m",
            Inet => "'192.0.2.1'",
            Uuid => "5b6962dd-3f90-4c93-8f61-eabfa4a803e2",
            Timeuuid => "50554d6e-29bb-11e5-b345-feff819cdc9f",
        }),
        DataType::List { .. } | DataType::Vector { .. } => format!("[{}, …]", parts()?.concat()),
        DataType::Set { .. } | DataType::Map { .. } => format!("{{{}, …}}", parts()?.join(": ")),
        DataType::Tuple(_) => format!("({})", parts()?.join(", ")),
        DataType::User { .. } => "{field: value, …}".into(),
        DataType::Unknown => return None,
    })
}
