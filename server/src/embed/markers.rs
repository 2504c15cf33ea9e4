//! Drivers' bind markers, which become `?`, and are written back in the driver's way.

use std::collections::VecDeque;
use std::ops::Range;

use super::placeholders::{Placeholder, Style, Which};
use super::recognize::{
    is_any, is_word_character, leading_word, starts_like_definition, without_leading_comments,
};
use super::text::{Piece, PieceKind, Text};
use super::{Language, Usage};
use crate::syntax;

/// The words after which a value stands.
const BEFORE_VALUE: &[&str] =
    &["in", "limit", "ttl", "timestamp", "contains", "key", "like", "json", "of"];

/// How one statement writes its bind markers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Markers {
    #[default]
    Question,
    /// `:name`
    Colon,
    /// Spring's `?0`, with the first number that is not in use.
    Numbered(usize),
    /// Python's `%s`.
    Percent,
    /// Python's `%(name)s`.
    PercentNamed,
}

/// Rewrites drivers' markers as `?`, and as holes the placeholders of a template whose format call
/// was not found.
pub(super) fn normalize(text: &Text, language: Language, usage: Usage) -> (Text, Markers) {
    let source = text.string.as_str();

    let binds_percent = language.description().binds_percent && !starts_like_definition(source);
    let (mut out, mut markers, mut copied) = (Text::default(), Markers::Question, 0);
    let mut position = Position::default();
    for (range, is_quoted) in tokens(source) {
        let (token, rest) = (&source[range.clone()], &source[range.start..]);
        let found = if range.start < copied {
            continue;
        } else if is_quoted {
            // `'%s'` is no date, and must not be judged as one.
            let mut placeholders =
                Style::Percent.find_all(token).chain(Style::Braces.find_all(token));
            let is_hole = |(at, _, length): &(usize, _, usize)| {
                let written = &token[*at..at + length];
                matches!(written, "%s" | "%d" | "%v")
                    || (written.len() + 2 == token.len() && is_template(written))
            };
            let found = placeholders.find(is_hole).filter(|_| !token.contains("${"));
            found.map(|(at, _, length)| (range.start + at, length, PieceKind::Hole))
        } else {
            let is_value = binds_percent && position.takes_value();
            let found = read(rest, is_value, usage, position.previous, &mut markers);
            found.map(|(length, kind)| (range.start, length, kind))
        };
        position.pass(token);
        let Some((start, length, kind)) = found else { continue };
        out.copy(text, copied..start);
        copied = start + length;
        let piece = Piece { kind, ..text.origin(start..copied) };
        match kind {
            PieceKind::Marker => out.push("?", piece),
            PieceKind::Hole => out.push_hole(&format!("{}{start}", &source[start..copied]), piece),
            _ => out.push("%", piece),
        }
    }
    out.copy(text, copied..source.len());
    (out, markers)
}

/// Whether a placeholder is a name in braces, as opposed to JSON.
fn is_template(written: &str) -> bool {
    written.starts_with("%(")
        || (written.starts_with('{') && !written.contains(':') && written != "{}")
}

/// The length and the kind of the marker or placeholder that `rest` starts with.
fn read(
    rest: &str,
    is_value: bool,
    usage: Usage,
    previous: &str,
    markers: &mut Markers,
) -> Option<(usize, PieceKind)> {
    let expression = || Some(rest.bytes().take(200).position(|byte| byte == b'}')? + 1);
    let word = leading_word(rest.get(1..)?);
    match rest.as_bytes()[0] {
        b'?' | b':' if rest[1..].starts_with("#{") => Some((expression()?, PieceKind::Marker)),
        b'#' if rest[1..].starts_with('{') => Some((expression()?, PieceKind::Hole)),
        b'?' => {
            let next = word.parse::<usize>().ok()?.saturating_add(1);
            let highest = if let Markers::Numbered(highest) = *markers { highest } else { 0 };
            *markers = Markers::Numbered(next.max(highest));
            Some((1 + word.len(), PieceKind::Marker))
        }
        b':' if !word.is_empty()
            && (matches!(previous, "=" | "<" | ">" | "(" | "," | "+" | "-")
                || is_any(previous, BEFORE_VALUE)) =>
        {
            *markers = Markers::Colon;
            // The server refuses `:limit`, but never sees it where a framework binds the names.
            let may_be_rewritten = usage.in_annotation || !usage.is_sent();
            let is_reserved = syntax::tokens(word).all(|token| token.kind.is_reserved());
            (may_be_rewritten && is_reserved && !is_any(word, &["null"]))
                .then_some((1 + word.len(), PieceKind::Marker))
        }
        b'%' => match Style::Percent.read(rest)? {
            (Placeholder::Escape(_), length) => Some((length, PieceKind::Escape)),
            // The driver writes the value into the text, so it has a type where `?` would have none.
            (Placeholder::Argument { which, is_plain: true }, length)
                if is_value && !rest[length..].trim_start().starts_with(['+', '-', '*', '/']) =>
            {
                let is_named = matches!(which, Which::Named(_));
                *markers = if is_named { Markers::PercentNamed } else { Markers::Percent };
                Some((length, PieceKind::Marker))
            }
            (_, length) => Some((length, PieceKind::Hole)),
        },
        // `{}` and `{1}` are also collections, where a value may stand.
        b'{' if previous != "{" => match Style::Braces.read(rest)? {
            (Placeholder::Argument { which: Which::Named(name), is_plain: true }, length)
                if !is_any(name, &["true", "false"]) && !name.starts_with("0x") =>
            {
                Some((length, PieceKind::Hole))
            }
            (Placeholder::Argument { is_plain: true, .. }, length)
                if !usage.is_sent()
                    || previous == "."
                    || is_any(previous, &["from", "into", "update", "table", "exists"]) =>
            {
                Some((length, PieceKind::Hole))
            }
            _ => None,
        },
        _ => None,
    }
}

/// Just enough of what came before a token to say whether a bind marker may stand there.
#[derive(Default)]
struct Position<'a> {
    previous: &'a str,
    /// For each open bracket, whether it is the list of VALUES or of IN.
    brackets: Vec<bool>,
}

impl<'a> Position<'a> {
    fn pass(&mut self, token: &'a str) {
        match token {
            "(" => self.brackets.push(is_any(self.previous, &["values", "in"])),
            "[" | "{" => self.brackets.push(false),
            ")" | "]" | "}" => drop(self.brackets.pop()),
            _ => {}
        }
        self.previous = token;
    }

    fn takes_value(&self) -> bool {
        match self.previous {
            "=" | "<" | ">" => true,
            "(" | "," => self.brackets.last() == Some(&true),
            word => is_any(word, BEFORE_VALUE),
        }
    }
}

/// The words, marks, placeholders and quoted runs of CQL text, and whether each is quoted.
fn tokens(text: &str) -> impl Iterator<Item = (Range<usize>, bool)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = without_leading_comments(&text[at..]);
        let first = rest.chars().next()?;
        let through = |from: usize, end: &str| {
            rest[from..].find(end).map_or(rest.len(), |found| from + found + end.len())
        };
        let length = match first {
            '\'' | '"' => through(1, &rest[..1]),
            '$' if rest.starts_with("$$") && !rest.starts_with("$${") => through(2, "$$"),
            '$' if rest.starts_with("${") => through(2, "}"),
            _ if is_word_character(first) => leading_word(rest).len(),
            _ => first.len_utf8(),
        };
        let start = text.len() - rest.len();
        at = start + length;
        Some((start..at, matches!(first, '\'' | '"')))
    })
}

/// Where CQL text has `?` as a bind marker, each with the name of what it is for: its column in an
/// INSERT, and elsewhere the name last written before it.
pub(super) fn markers_in(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut name, mut depth) = ("value", 0);
    // The names in the latest brackets, and the columns whose values are still to come.
    let (mut listed, mut columns) = (Vec::new(), VecDeque::new());
    tokens(text).filter_map(move |(range, is_quoted)| {
        let token = &text[range.clone()];
        match token {
            "(" | "[" | "{" => {
                if depth == 0 {
                    listed.clear();
                }
                depth += 1;
            }
            ")" | "]" | "}" => {
                depth -= 1;
                if depth == 0 {
                    columns.clear();
                }
            }
            "," if depth == 1 => drop(columns.pop_front()),
            _ if depth == 0 && is_any(token, &["values"]) => columns.extend(listed.drain(..)),
            _ if is_any(token, &["in", "contains"]) => {}
            _ if is_quoted || token.starts_with(is_word_character) => {
                name = token.trim_matches(['"', '\'']);
                listed.push(name);
            }
            _ => {}
        }
        (token == "?").then(|| (range.start, columns.front().copied().unwrap_or(name)))
    })
}

impl Markers {
    /// A new marker for a column, in this style.
    pub fn write(&mut self, column: &str) -> String {
        let name = column.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        match self {
            Self::Question => "?".to_owned(),
            Self::Colon => format!(":{name}"),
            Self::Percent => "%s".to_owned(),
            Self::PercentNamed => format!("%({name})s"),
            Self::Numbered(next) => {
                let number = std::mem::replace(next, next.saturating_add(1));
                format!("?{number}")
            }
        }
    }
}
