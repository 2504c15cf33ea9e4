//! Reads the text of one value of a built-in type into the bytes that the server stores.

use std::net::Ipv6Addr;
use std::str::FromStr;

use bigdecimal::BigDecimal;
use bigdecimal::num_bigint::BigInt;
use smallvec::SmallVec;

use super::flaw::{Flaw, integer, is_integer};
use super::{calendar, duration};
use crate::syntax::ast::Native;

pub type Bytes = SmallVec<[u8; 16]>;

/// Whether the text is a value of the type. Long values are not copied.
pub fn check(native: Native, text: &str) -> Result<(), Flaw> {
    match native {
        Native::Text => Ok(()),
        Native::Ascii if text.is_ascii() => Ok(()),
        Native::Blob if is_hex(text) => Ok(()),
        Native::Varint | Native::Decimal if is_integer(text) => Ok(()),
        _ => read(native, text).map(drop),
    }
}

/// The bytes of a value, or `None` where it is valid and only the server can tell them.
pub fn read(native: Native, text: &str) -> Result<Option<Bytes>, Flaw> {
    use Native::*;
    Ok(Some(match native {
        Date => calendar::date(text)?.to_be_bytes()[..].into(),
        Time => calendar::time(text)?.to_be_bytes()[..].into(),
        // The other types all have an empty value.
        _ if text.is_empty() => Bytes::new(),
        Ascii if !text.is_ascii() => return Err(Flaw::NotAscii),
        Ascii | Text => text.as_bytes().into(),
        Blob => hex(text)?,
        Boolean if text.eq_ignore_ascii_case("true") => [1][..].into(),
        Boolean if text.eq_ignore_ascii_case("false") => [0][..].into(),
        Boolean => return Err(Flaw::Malformed),
        Tinyint => integer::<i8>(text)?.to_be_bytes()[..].into(),
        Smallint => integer::<i16>(text)?.to_be_bytes()[..].into(),
        Int => integer::<i32>(text)?.to_be_bytes()[..].into(),
        Bigint | Counter => integer::<i64>(text)?.to_be_bytes()[..].into(),
        Varint => plain::<BigInt>(text)?.to_signed_bytes_be().into(),
        Decimal => decimal(text)?,
        Float => return Ok(float::<f32>(text)?.map(|value| value.to_be_bytes()[..].into())),
        Double => return Ok(float::<f64>(text)?.map(|value| value.to_be_bytes()[..].into())),
        Uuid => uuid(text)?.into(),
        Timeuuid => match uuid(text)? {
            bytes if bytes[6] >> 4 == 1 => bytes.into(),
            bytes => return Err(Flaw::UuidVersion(bytes[6] >> 4)),
        },
        Inet => return inet(text),
        Timestamp => {
            return Ok(calendar::timestamp(text)?.map(|millis| millis.to_be_bytes()[..].into()));
        }
        Duration => return duration::nanoseconds(text).map(|_| None),
    }))
}

/// A big number, without the digit separators that its parser would allow.
fn plain<T: FromStr>(text: &str) -> Result<T, Flaw> {
    text.parse().ok().filter(|_| !text.contains('_')).ok_or(Flaw::Malformed)
}

fn decimal(text: &str) -> Result<Bytes, Flaw> {
    let (digits, scale) = plain::<BigDecimal>(text)?.into_bigint_and_exponent();
    let scale = i32::try_from(scale).map_err(|_| Flaw::OutOfRange)?;
    Ok(scale.to_be_bytes().into_iter().chain(digits.to_signed_bytes_be()).collect())
}

/// The server reads floats as Java does, with a type suffix or in hexadecimal.
fn float<T: FromStr>(text: &str) -> Result<Option<T>, Flaw> {
    let text = text.trim();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if unsigned.starts_with("0x") && unsigned.contains(['p', 'P']) {
        return Ok(None);
    }
    let number = if unsigned.eq_ignore_ascii_case("nan") { unsigned } else { text };
    let number = number.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(number);
    number.parse().map(Some).map_err(|_| Flaw::Malformed)
}

fn is_hex(digits: &str) -> bool {
    digits.len().is_multiple_of(2) && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn hex(digits: &str) -> Result<Bytes, Flaw> {
    if !is_hex(digits) {
        return Err(Flaw::Malformed);
    }
    let pairs = (0..digits.len()).step_by(2);
    Ok(pairs.filter_map(|at| u8::from_str_radix(&digits[at..at + 2], 16).ok()).collect())
}

pub fn uuid(text: &str) -> Result<[u8; 16], Flaw> {
    let parsed = text.parse::<uuid::fmt::Hyphenated>().map_err(|_| Flaw::Malformed)?;
    Ok(parsed.into_uuid().into_bytes())
}

fn inet(text: &str) -> Result<Option<Bytes>, Flaw> {
    if text.contains(':') {
        let bare = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
        let address = bare.split_once('%').map_or(bare, |(address, _scope)| address);
        let address: Ipv6Addr = unpadded(address).parse().map_err(|_| Flaw::Malformed)?;
        return Ok(Some(match address.to_ipv4_mapped() {
            Some(mapped) => mapped.octets()[..].into(),
            None => address.octets().into(),
        }));
    }
    if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        return dotted(text).map(Some).ok_or(Flaw::Malformed);
    }
    if text.eq_ignore_ascii_case("localhost") {
        return Ok(None);
    }
    let is_name = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
    Err(if is_name { Flaw::HostName } else { Flaw::Malformed })
}

/// An address without the leading zeros of its parts, which the server allows in any number.
fn unpadded(address: &str) -> String {
    fn unpad(part: &str) -> &str {
        let digits = part.trim_end_matches([':', '.']);
        let zeros = digits.len() - digits.trim_start_matches('0').len();
        &part[zeros.min(digits.len().saturating_sub(1))..]
    }
    address.split_inclusive([':', '.']).map(unpad).collect()
}

/// An IPv4 address in one to four parts, where the last fills the bytes that are left.
fn dotted(text: &str) -> Option<Bytes> {
    let mut parts = text.split('.');
    let last = parts.next_back()?.parse::<u32>().ok()?.to_be_bytes();
    let mut bytes: Bytes = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let (overflow, rest) = last.split_at_checked(bytes.len())?;
    bytes.extend_from_slice(rest);
    (!rest.is_empty() && overflow.iter().all(|&byte| byte == 0)).then_some(bytes)
}
