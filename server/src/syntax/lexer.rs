//! Text to tokens, as Cassandra's lexer cuts it, and with template placeholders.

use memchr::{memchr, memchr2, memmem};

use super::characters::{is_word_byte, word_length};
use super::token::{Token, TokenKind};
use super::{Span, literal, placeholder};

/// How far past a token's end its rules may look. A near miss of a UUID is the longest.
const LOOKAHEAD: usize = 40;

/// The tokens of a text, comments among them.
pub fn tokens(text: &str) -> Lexer<'_> {
    Lexer::new(text, 0)
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    position: usize,
    /// The last token that was not trivia, which tells `FROM :ks.t` from `{a:ks.f()}`.
    previous: TokenKind,
    /// How far the search for a placeholder's end has looked.
    searched: usize,
    /// It is in `COPY … FROM STDIN`, whose rows follow the semicolon.
    awaits_rows: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, position: usize) -> Self {
        Self { text, position, previous: TokenKind::Semicolon, searched: 0, awaits_rows: false }
    }

    /// The tokens so far depend on no text at or after this offset.
    pub(super) fn reach(&self) -> usize {
        (self.position + LOOKAHEAD).max(self.searched).min(self.text.len() + 1)
    }

    /// The kind and length of the token that `rest` starts with.
    fn token(&mut self, rest: &[u8]) -> (TokenKind, usize) {
        use TokenKind::*;
        match rest {
            [b'a'..=b'z' | b'A'..=b'Z', ..] => self.word(rest),
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => literal::number(rest),
            [b',', ..] => (Comma, 1),
            [b'(', ..] => (LeftParen, 1),
            [b')', ..] => (RightParen, 1),
            [b'=', ..] => (Equal, 1),
            [b';', ..] if self.awaits_rows => (Semicolon, self.rows_length(rest)),
            [b';', ..] => (Semicolon, 1),
            [b'?', ..] => (Question, 1),
            [b'*', ..] => (Star, 1),
            [b'\'', ..] => quoted(rest, String),
            [b'"', ..] => quoted(rest, QuotedName),
            [b'$', b'$', ..] => delimited(rest, b"$$", String),
            [b'/', b'*', ..] => delimited(rest, b"*/", BlockComment),
            [b'-', b'-', ..] | [b'/', b'/', ..] => line_comment(rest),
            // Play's migration runner takes `# --- !Ups` out before the server sees it.
            [b'#', ..] if rest.starts_with(b"# --- !") => line_comment(rest),
            [b'.', b'.', ..] => (Range, 2),
            [b'+', b'=', ..] => (PlusEqual, 2),
            [b'-', b'=', ..] => (MinusEqual, 2),
            [b'!', b'=', ..] => (NotEqual, 2),
            [b'<', b'=', ..] => (LessOrEqual, 2),
            [b'>', b'=', ..] => (GreaterOrEqual, 2),
            [b'.', ..] => (Dot, 1),
            [b'[', ..] => (LeftBracket, 1),
            [b']', ..] => (RightBracket, 1),
            [b'}', ..] => (RightBrace, 1),
            [b'>', ..] => (Greater, 1),
            [b'+', ..] => (Plus, 1),
            [b'/', ..] => (Slash, 1),
            [b'%', ..] => self.placeholder(rest, 0).unwrap_or((Percent, 1)),
            [b'-', ..] => literal::negative_word(rest).unwrap_or((Minus, 1)),
            [b'{', b'{' | b'%' | b'#', ..] => self.placeholder(rest, 0).unwrap_or((LeftBrace, 1)),
            [b'{', ..] if self.names_object() || self.previous == Colon => {
                self.placeholder(rest, 0).unwrap_or((LeftBrace, 1))
            }
            [b'{', ..] => (LeftBrace, 1),
            [b'$' | b'@' | b'#' | b'_', ..] => self.placeholder(rest, 0).unwrap_or((Stray, 1)),
            [b'<', b'%', ..] => self.placeholder(rest, 0).unwrap_or((Less, 1)),
            [b':', ..] => self.marked_name(rest).unwrap_or((Colon, 1)),
            [b'<', ..] => self.marked_name(rest).unwrap_or((Less, 1)),
            _ => (Stray, self.text[self.position..].chars().next().map_or(1, char::len_utf8)),
        }
    }

    fn word(&mut self, rest: &[u8]) -> (TokenKind, usize) {
        let length = word_length(rest);
        let special = match rest.get(length) {
            Some(b'-') if length == 8 => literal::uuid(rest),
            Some(b'$' | b'{' | b'%' | b'@' | b'#' | b'<') if may_open(&rest[length..]) => {
                self.placeholder(rest, length).filter(|(kind, _)| !kind.is_trivia())
            }
            Some(b'(') if &rest[..length] == b"expr" => {
                let starts_relation = matches!(self.previous, TokenKind::Where | TokenKind::And);
                starts_relation.then_some((TokenKind::ExprParen, length + 1))
            }
            _ => None,
        };
        special
            .or_else(|| literal::iso_duration(rest).filter(|&(_, end)| end >= length))
            .unwrap_or_else(|| match (self.previous, TokenKind::of_word(&rest[..length])) {
                (TokenKind::Json | TokenKind::Distinct, TokenKind::As) => {
                    (self.as_or_name(), length)
                }
                (TokenKind::From, kind) if rest[..length].eq_ignore_ascii_case(b"stdin") => {
                    self.awaits_rows = true;
                    (kind, length)
                }
                (
                    TokenKind::Select | TokenKind::Json | TokenKind::Distinct,
                    TokenKind::Json | TokenKind::Distinct,
                ) if self.starts_slice(length) => (TokenKind::Identifier, length),
                (_, kind) => (kind, length),
            })
    }

    /// `SELECT json AS j` names a column `json`, and `SELECT JSON as, b` a column `as`. Telling them
    /// apart takes one token more than the grammar sees.
    fn as_or_name(&mut self) -> TokenKind {
        let mut after = Lexer::new(self.text, self.position + "as".len());
        let next = after.find(|token| !token.kind.is_trivia());
        self.searched = self.searched.max(after.reach());
        let is_name = next.is_some_and(|Token { kind, .. }| {
            kind == TokenKind::As || (kind != TokenKind::Select && !kind.can_be_name())
        });
        if is_name { TokenKind::Identifier } else { TokenKind::As }
    }

    /// `SELECT json[1..2]` slices a column, while `SELECT JSON [1, 2]` selects a list.
    fn starts_slice(&mut self, length: usize) -> bool {
        let mut after = Lexer::new(self.text, self.position + length);
        let mut depth = 0;
        let is_own_range = |token: Token| {
            depth += token.kind.depth_change();
            (depth > 0).then_some(depth == 1 && token.kind == TokenKind::Range)
        };
        let tokens = after.by_ref().filter(|token| !token.kind.is_trivia()).take(64);
        let is_slice = tokens.map_while(is_own_range).any(|is_range| is_range);
        self.searched = self.searched.max(after.reach());
        is_slice
    }

    /// The placeholder at `start`, with the rest of the name that it is part of.
    fn placeholder(&mut self, rest: &[u8], start: usize) -> Option<(TokenKind, usize)> {
        let mut end = start;
        loop {
            self.searched =
                self.searched.max(self.position + end + placeholder::LONGEST + LOOKAHEAD);
            match placeholder::at(&rest[end..]).or_else(|| self.format_field(rest, end)) {
                Some((TokenKind::TemplateTag, length)) if end == 0 => {
                    return Some((TokenKind::TemplateTag, length));
                }
                Some((TokenKind::Placeholder, length)) => {
                    end += length + word_length(&rest[end + length..]);
                }
                _ => return (end > start).then_some((TokenKind::Placeholder, end)),
            }
        }
    }

    /// `%s` or `{name}` at `start`, where it cannot be a remainder or a set.
    fn format_field(&self, rest: &[u8], start: usize) -> Option<(TokenKind, usize)> {
        use TokenKind::*;
        let length = placeholder::format_field(&rest[start..])?;
        let is_field = match (start, rest[start]) {
            (1.., _) => rest[start - 1] == b'_',
            (_, b'%') => {
                !(self.previous.is_literal()
                    || matches!(self.previous, Identifier | QuotedName | RightParen | RightBracket))
            }
            _ => {
                let word = &rest[1..length - 1];
                let is_name = word.first().is_some_and(u8::is_ascii_alphabetic)
                    && TokenKind::of_word(word).can_be_name()
                    && literal::iso_duration(word).is_none();
                self.names_object() || (self.previous == Colon && is_name)
            }
        };
        is_field.then_some((Placeholder, length))
    }

    /// Whether the name of a keyspace or of something in one comes next.
    fn names_object(&self) -> bool {
        use TokenKind::*;
        matches!(self.previous, From | Into | Update | Table | Exists | On | Use)
            || matches!(self.previous, Keyspace | Type | View | Index | Truncate | Columnfamily)
    }

    /// The length of a semicolon with the rows that cqlsh reads after it, up to the line `\.`.
    fn rows_length(&mut self, rest: &[u8]) -> usize {
        self.awaits_rows = false;
        let mut marks = memmem::find_iter(rest, b"\\.");
        let end = marks.find(|&at| matches!(rest[at - 1], b'\n' | b'\r')).map(|at| at + 2);
        self.searched = self.searched.max(self.position + end.unwrap_or(rest.len() + 1));
        end.unwrap_or(1)
    }

    /// `:keyspace` before a dot, or `<keyspace>`, where they cannot be a marker or a type's argument.
    fn marked_name(&mut self, rest: &[u8]) -> Option<(TokenKind, usize)> {
        use TokenKind::*;
        let is_name_byte = |byte: &&u8| is_word_byte(**byte) || (rest[0] == b'<' && **byte == b'-');
        let end = 1 + rest[1..].iter().take_while(is_name_byte).count();
        self.searched = self.searched.max(self.position + end + 1);
        if !rest.get(1)?.is_ascii_alphabetic() {
            return None;
        }
        if rest[0] == b':' {
            let is_keyspace = matches!(self.previous, Use | Keyspace | Exists)
                || (rest.get(end) == Some(&b'.') && (self.names_object() || self.previous == Less));
            return is_keyspace.then_some((Placeholder, end));
        }
        let takes_argument = matches!(self.previous, List | Set | Frozen | Tuple | Map | Vector)
            || self.text[..self.position].bytes().next_back().is_some_and(is_word_byte);
        (rest.get(end) == Some(&b'>') && !takes_argument).then_some((Placeholder, end + 1))
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        let rest = loop {
            match &bytes[self.position..] {
                [] => return None,
                [b' ' | b'\n' | b'\t' | b'\r', ..] => self.position += 1,
                // A byte-order mark.
                [0xEF, 0xBB, 0xBF, ..] => self.position += 3,
                rest => break rest,
            }
        };
        let (kind, length) = self.token(rest);
        let span = Span::from(self.position..self.position + length);
        self.position += length;
        if !kind.is_trivia() {
            self.previous = kind;
        }
        Some(Token { kind, span })
    }
}

/// Spares the `<` of each `list<int>` the search for a placeholder.
fn may_open(rest: &[u8]) -> bool {
    rest[0] != b'<' || rest.starts_with(b"<%")
}

fn line_comment(rest: &[u8]) -> (TokenKind, usize) {
    (TokenKind::LineComment, memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()))
}

/// A string or a name, in which a doubled quote stands for one.
fn quoted(rest: &[u8], kind: TokenKind) -> (TokenKind, usize) {
    let quote = rest[0];
    let mut end = 0;
    while rest.get(end) == Some(&quote) {
        match memchr(quote, &rest[end + 1..]) {
            Some(length) => end += length + 2,
            None => return (TokenKind::Unclosed, rest.len()),
        }
    }
    (kind, end)
}

/// A token that opens with two characters and closes with two.
fn delimited(rest: &[u8], close: &[u8], kind: TokenKind) -> (TokenKind, usize) {
    memmem::find(&rest[2..], close).map_or((TokenKind::Unclosed, rest.len()), |at| (kind, at + 4))
}
