//! Reads string literals and their escapes.

use super::quoting::Quoting;
use super::text::{Piece, PieceKind, Text};
use crate::syntax::Span;

/// The characters between a literal's quotes, or between its interpolations.
#[derive(Clone, Copy, Debug)]
pub(super) struct Literal {
    pub content: Span,
    pub quoting: Quoting,
}

impl Literal {
    /// Reads the delimiters of a literal that is written as a prefix, quotes and content.
    pub fn delimited(span: Span, source: &str) -> Option<(Self, &str)> {
        let text = span.of(source);
        let prefix = &text[..text.find(['"', '\'', '`'])?];
        let quoted = &text.as_bytes()[prefix.len()..];
        let quote = quoted[0];
        let quotes = if quoted.len() >= 6 && quoted[..3] == [quote; 3] { 3 } else { 1 };
        let closing = quotes + prefix.matches('#').count();
        if quoted.len() < quotes + closing || quoted[quoted.len() - closing] != quote {
            return None;
        }
        let quoting = Quoting {
            quote,
            long_delimiter: closing > 1,
            raw: prefix.contains(['r', 'R']),
            multiline: quotes == 3 || quote == b'`',
            ..Quoting::default()
        };
        let start = span.start + (prefix.len() + quotes) as u32;
        Some((Self { content: Span::new(start, span.end - closing as u32), quoting }, prefix))
    }

    /// Adds the literal's value to `out`. `like` says where the pieces come from.
    pub fn decode(self, source: &str, like: Piece, out: &mut Text) {
        let Quoting { raw, doubles_braces, .. } = self.quoting;
        let mut add = |text: &str, start: usize, length: usize, kind| {
            let source = Span::from(start..start + length);
            out.push(text, Piece { source, kind, quoting: self.quoting, ..like });
        };
        let mut at = self.content.start as usize;
        let mut rest = self.content.of(source);
        let is_special = |c| (c == '\\' && !raw) || (doubles_braces && matches!(c, '{' | '}'));
        while let Some(plain) = rest.find(is_special) {
            add(&rest[..plain], at, plain, PieceKind::Verbatim);
            let (value, length) = self.escape(&rest[plain..]);
            let mut buffer = [0; 4];
            let value = value.map_or("", |value| value.encode_utf8(&mut buffer));
            add(value, at + plain, length, PieceKind::Escape);
            at += plain + length;
            rest = &rest[plain + length..];
        }
        add(rest, at, rest.len(), PieceKind::Verbatim);
    }

    /// The value and the length of the escape that `text` starts with.
    fn escape(self, text: &str) -> (Option<char>, usize) {
        let mut characters = text.chars();
        let (first, second) = (characters.next(), characters.next());
        if first != Some('\\') {
            return (first, if first == second { 2 } else { 1 });
        }
        let number = |digits: Option<&str>, radix, length| {
            let code = digits.and_then(|digits| u32::from_str_radix(digits, radix).ok());
            // Half of a surrogate pair is no character, and stands only inside CQL's strings.
            code.map_or((first, 1), |code| (char::from_u32(code).or(Some('\u{fffd}')), length))
        };
        match second {
            Some('\r' | '\n') if self.quoting.continuation_trims => {
                (None, text.len() - text[1..].trim_start().len())
            }
            Some('\r') if text[2..].starts_with('\n') => (None, 3),
            Some('\r' | '\n') => (None, 2),
            Some('n') => (Some('\n'), 2),
            Some('r') => (Some('\r'), 2),
            Some('t') => (Some('\t'), 2),
            Some('s' | 'f' | 'v') => (Some(' '), 2),
            Some('x') => number(text.get(2..4), 16, 4),
            Some('U') => number(text.get(2..10), 16, 10),
            Some('u') if text[2..].starts_with('{') => {
                let end = text.bytes().take(12).position(|byte| byte == b'}').unwrap_or(0);
                number(text.get(3..end), 16, end + 1)
            }
            Some('u') => number(text.get(2..6), 16, 6),
            Some('0'..='7') => {
                let digits = text.bytes().skip(1).take(3).take_while(|b| matches!(b, b'0'..=b'7'));
                let end = 1 + digits.count();
                number(text.get(1..end), 8, end)
            }
            Some('\\' | '"' | '\'' | '`' | '$') => (second, 2),
            _ => (first, 1),
        }
    }
}
