//! Why text is not a value, and the digits that several types are written with.

use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

/// Why text is not a value of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Malformed,
    OutOfRange,
    NotAscii,
    /// A UUID of this version, where only version 1 will do.
    UuidVersion(u8),
    /// The units of a duration repeat or are out of order.
    UnitOrder,
    /// A blob that is not the stored form of any value.
    Bytes,
    /// The server would have to look the name up.
    HostName,
}

/// Digits, with or without a minus sign.
pub fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn integer<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, Flaw> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Flaw::OutOfRange,
        _ => Flaw::Malformed,
    })
}
