//! Where numbers, durations, blobs and UUIDs end. The longest reading wins.

use super::characters::word_length;
use super::token::TokenKind;

type Match = (TokenKind, usize);

/// The token that starts with a digit, or with a minus sign and a digit.
pub fn number(rest: &[u8]) -> Match {
    if let Some(uuid) = uuid(rest) {
        return uuid;
    }
    if let [b'0', b'x' | b'X', hex @ ..] = rest {
        return (
            TokenKind::Blob,
            2 + hex.iter().take_while(|byte| byte.is_ascii_hexdigit()).count(),
        );
    }
    let sign = usize::from(rest[0] == b'-');
    if let length @ 1.. = duration_length(&rest[sign..]) {
        return (TokenKind::Duration, sign + length);
    }
    let whole = sign + digits(&rest[sign..]);
    let mut end = match &rest[whole..] {
        // `1..3` is a range.
        [b'.', b'.', after @ ..] if after.first() != Some(&b'.') => whole,
        [b'.', fraction @ ..] => whole + 1 + digits(fraction),
        _ => whole,
    };
    end += match &rest[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] => 1 + digits(&rest[end + 1..]),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 2 + digits(&rest[end + 2..]),
        _ => 0,
    };
    (if end == whole { TokenKind::Integer } else { TokenKind::Float }, end)
}

pub fn uuid(rest: &[u8]) -> Option<Match> {
    const PATTERN: &[u8] = b"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    fits(rest, PATTERN).then_some((TokenKind::Uuid, PATTERN.len()))
}

/// `-NaN`, `-Infinity` and `-P1D`.
pub fn negative_word(rest: &[u8]) -> Option<Match> {
    let word = &rest[1..1 + word_length(&rest[1..])];
    let (kind, length) = match TokenKind::of_word(word) {
        TokenKind::Float => (TokenKind::Float, word.len()),
        _ => iso_duration(&rest[1..])?,
    };
    Some((kind, length + 1))
}

/// `P1Y2M`, `PT5M`, `P2W` and `P0001-02-03T04:05:06`.
pub fn iso_duration(rest: &[u8]) -> Option<Match> {
    const PATTERN: &[u8] = b"P9999-99-99T99:99:99";
    let [b'P', after @ ..] = rest else { return None };
    if fits(rest, PATTERN) {
        return Some((TokenKind::Duration, PATTERN.len()));
    }
    let date = designated_length(after, b"YMD");
    let time = match &after[date..] {
        [b'T', time @ ..] => Some(designated_length(time, b"HMS")).filter(|&length| length > 0),
        _ => None,
    };
    let length = (date + time.map_or(0, |length| length + 1)).max(designated_length(after, b"W"));
    (length > 0).then_some((TokenKind::Duration, 1 + length))
}

/// The length of numbers that are each followed by a later one of the designators.
fn designated_length(rest: &[u8], designators: &[u8]) -> usize {
    designators.iter().fold(0, |end, designator| match digits(&rest[end..]) {
        count @ 1.. if rest.get(end + count) == Some(designator) => end + count + 1,
        _ => end,
    })
}

/// The length of `1h30m`.
fn duration_length(rest: &[u8]) -> usize {
    let mut end = 0;
    while let count @ 1.. = digits(&rest[end..]) {
        let letter = |offset| rest.get(end + count + offset).map_or(0, u8::to_ascii_lowercase);
        end += count
            + match (letter(0), letter(1)) {
                (b'm', b'o') | (b'm' | b'u' | b'n', b's') => 2,
                (b'y' | b'w' | b'd' | b'h' | b'm' | b's', _) => 1,
                // `µs`
                (0xC2, 0xB5) if letter(2) == b's' => 3,
                _ => break,
            };
    }
    end
}

fn digits(rest: &[u8]) -> usize {
    rest.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Whether `rest` starts as the pattern does, where `9` is a digit and `x` a hexadecimal one.
fn fits(rest: &[u8], pattern: &[u8]) -> bool {
    rest.len() >= pattern.len()
        && pattern.iter().zip(rest).all(|(expected, byte)| match expected {
            b'9' => byte.is_ascii_digit(),
            b'x' => byte.is_ascii_hexdigit(),
            _ => byte == expected,
        })
}
