//! The placeholders and tags of template languages, told apart from CQL that looks like them.

use memchr::memmem;

use super::characters::{is_word_byte, word_length};
use super::token::TokenKind;
use super::{Span, literal};

/// A bound on the search for a placeholder's end, which keeps a text full of `${` linear.
pub const LONGEST: usize = 400;

/// Go's template actions that write nothing themselves.
const ACTIONS: [&[u8]; 7] = [b"if", b"else", b"end", b"range", b"with", b"define", b"block"];

/// The kind and length of the placeholder or template tag that `rest` starts with.
pub fn at(rest: &[u8]) -> Option<(TokenKind, usize)> {
    let rest = &rest[..rest.len().min(LONGEST)];
    let tag = |close: &[u8]| Some((TokenKind::TemplateTag, memmem::find(&rest[2..], close)? + 4));
    match rest {
        [b'$' | b'#', b'{', ..] => Some((TokenKind::Placeholder, braced_length(rest)?)),
        [b'$', b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
            let end = 1 + word_length(&rest[1..]);
            let is_closed = rest.get(end) == Some(&b'$') && rest.get(end + 1) != Some(&b'{');
            Some((TokenKind::Placeholder, end + usize::from(is_closed)))
        }
        [b'{', b'%', ..] => tag(b"%}"),
        [b'{', b'#', ..] => tag(b"#}"),
        [b'{', b'{', b'{', ..] => {
            let (kind, length) = double_braced(&rest[1..])?;
            (rest.get(length + 1) == Some(&b'}')).then_some((kind, length + 2))
        }
        [b'{', b'{', ..] => double_braced(rest),
        [b'<', b'%', b'=', ..] => Some((TokenKind::Placeholder, tag(b"%>")?.1)),
        [b'<', b'%', ..] => tag(b"%>"),
        _ => Some((TokenKind::Placeholder, fenced_length(rest)?)),
    }
}

/// The length of a name between the marks that build tools, `sed` scripts and Python replace.
fn fenced_length(rest: &[u8]) -> Option<usize> {
    let fenced = |open: usize, close: &[u8], is_part: fn(&u8) -> bool| {
        let end = open + rest[open..].iter().take_while(|byte| is_part(byte)).count();
        (end > open && rest[end..].starts_with(close)).then_some(end + close.len())
    };
    let is_name = |byte: &u8| is_word_byte(*byte) || matches!(byte, b'.' | b'-');
    match rest {
        [b'@', ..] => fenced(1, b"@", is_name),
        [b'$', b'(', ..] => fenced(2, b")", is_name),
        [b'%', b'(', ..] => fenced(2, b")s", is_name).or_else(|| fenced(2, b")d", is_name)),
        // Only capitals, since `'%abc%'` is a pattern for LIKE.
        [b'%', b'A'..=b'Z', b'A'..=b'Z' | b'_', ..] => {
            fenced(1, b"%", |byte| is_word_byte(*byte) && !byte.is_ascii_lowercase())
        }
        [b'_', b'_', b'A'..=b'Z', ..] => {
            let word = &rest[..word_length(rest)];
            memmem::find(&word[2..], b"__").map(|end| end + 4)
        }
        _ => None,
    }
}

/// The length of `%s` or `{name}`, the fields of format strings. They are also a remainder and a
/// set, so only the caller can tell by where they stand.
pub fn format_field(rest: &[u8]) -> Option<usize> {
    let rest = &rest[..rest.len().min(LONGEST)];
    match rest {
        [b'%', b's' | b'd' | b'v', after @ ..] => {
            (!after.first().is_some_and(u8::is_ascii_alphanumeric)).then_some(2)
        }
        [b'{', inside @ ..] => {
            let length = word_length(inside);
            (inside.get(length) == Some(&b'}')).then_some(length + 2)
        }
        _ => None,
    }
}

/// Whether the text of a string or a quoted name holds a placeholder.
pub fn is_inside(content: &str) -> bool {
    let bytes = content.as_bytes();
    let may_open =
        |start: &usize| matches!(bytes[*start], b'$' | b'{' | b'<' | b'@' | b'%' | b'#' | b'_');
    (0..bytes.len()).filter(may_open).any(|start| {
        // In `Outer$Inner` and in a password's hash, the mark is only a character.
        let is_inside_word = start > 0
            && bytes[start - 1].is_ascii_alphanumeric()
            && matches!(bytes[start], b'$' | b'@' | b'%' | b'_')
            && bytes.get(start + 1) != Some(&b'{');
        !is_inside_word && at(&bytes[start..]).is_some()
    })
}

/// Whether a string ends at a quote of a placeholder's own, as in `'{{ vault['word'] }}'`.
pub fn is_cut_by(text: &str, string: Span) -> bool {
    let (bytes, end) = (text.as_bytes(), string.end as usize);
    let ends_well = bytes.get(end).is_none_or(|next| b" \t\r\n,;:)]}".contains(next));
    let runs_past =
        |start: usize| at(&bytes[start..]).is_some_and(|(_, length)| start + length > end);
    !ends_well && (end.saturating_sub(LONGEST).max(string.start as usize)..end).any(runs_past)
}

/// The length of `${…}`, which may hold braces of its own.
fn braced_length(rest: &[u8]) -> Option<usize> {
    let mut depth = 0;
    for (index, byte) in rest.iter().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(index + 1),
            b'}' => depth -= 1,
            b'\n' | b'\r' => break,
            _ => {}
        }
    }
    None
}

/// `{{ name }}`, but not the nested literals `{{1}}`, `{{a: 1}}`, `{{true}}` and `{{now()}}`.
fn double_braced(rest: &[u8]) -> Option<(TokenKind, usize)> {
    let length = rest[2..].iter().position(|byte| matches!(byte, b'{' | b'}'))?;
    if !rest[2 + length..].starts_with(b"}}") {
        return None;
    }
    let inside = &rest[2..2 + length];
    let is_padded = inside.starts_with(b" ") && inside.ends_with(b" ");
    let inside = inside.strip_prefix(b"- ").unwrap_or(inside).trim_ascii();
    let (word, after) = inside.split_at(word_length(inside));
    if ACTIONS.contains(&word) || matches!(inside, [b'#' | b'!' | b'/', ..]) {
        return Some((TokenKind::TemplateTag, length + 4));
    }
    let is_template = match inside.first()? {
        b'.' | b'$' | b'_' => true,
        b'a'..=b'z' | b'A'..=b'Z' => {
            let kind = TokenKind::of_word(word);
            let is_literal = kind.is_literal()
                || kind == TokenKind::Null
                || literal::uuid(inside).or(literal::iso_duration(inside)).is_some();
            !is_literal
                && match after.trim_ascii_start() {
                    [b'(', ..] => is_padded,
                    after => !matches!(after, [b':' | b'\'' | b'?' | b'0'..=b'9', ..]),
                }
        }
        _ => false,
    };
    is_template.then_some((TokenKind::Placeholder, length + 4))
}
