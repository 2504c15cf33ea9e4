//! Where the next statement starts, after one that does not parse.

use memchr::memchr2_iter;

use super::characters::{has_line_break, word_length};
use super::lexer::Lexer;
use super::token::TokenKind::{self, *};
use super::token::{Token, kinds};
use super::{general, parser};

pub enum Restart {
    /// The next statement starts with the token at this index.
    Token(usize),
    /// A quote was left open, and the statement ends at this offset, inside what looks like a string.
    InQuotes(usize),
}

/// Whether the next statement may start at `token`, or may have started inside `previous`.
pub fn is_suspect(text: &str, previous: Token, token: Token) -> bool {
    let gap = || &text[previous.span.end as usize..token.span.start as usize];
    let is_plain_start = || token.kind.is_reserved() && token.kind != Desc;
    (starts_statement(token.kind) && (is_plain_start() || has_line_break(gap())))
        || (token.span.start == previous.span.end && has_lost_its_quote(text, previous))
}

/// The index of the token at which the tokens so far fail, if they cannot start any statement.
pub fn failure_so_far(tokens: &[Token]) -> Option<usize> {
    let (last, before) = tokens.split_last()?;
    // A script with no semicolons at all need not pay for an explanation of each statement.
    let cannot_go_on = matches!(tokens[0].kind, Select | Insert | Update | Delete)
        && matches!(last.kind, Select | Insert | Update | Delete);
    if cannot_go_on && general::parse(before).is_ok() {
        return Some(before.len());
    }
    parser::first_failure(kinds(tokens)).filter(|&index| index < tokens.len())
}

/// The first good place to start again, given the index of the token that could not be parsed.
pub fn find(text: &str, tokens: &[Token], failed_at: usize, reach: &mut usize) -> Option<Restart> {
    (0..tokens.len()).find_map(|index| {
        let token = tokens[index];
        let is_open =
            has_lost_its_quote(text, token) || (is_quoted(text, token) && index + 1 == failed_at);
        if is_open && let Some(offset) = statement_end_inside(text, token) {
            return Some(Restart::InQuotes(offset));
        }
        // The parser may have taken the next statement's first word: `ALTER TABLE t`, `DROP TABLE u`.
        let is_near = index > 0 && index + 1 >= failed_at;
        (is_near && restarts_at(text, tokens, index, failed_at, reach))
            .then_some(Restart::Token(index))
    })
}

fn restarts_at(
    text: &str,
    tokens: &[Token],
    index: usize,
    failed_at: usize,
    reach: &mut usize,
) -> bool {
    let (previous, token) = (tokens[index - 1], tokens[index]);
    if !starts_statement(token.kind) {
        return false;
    }
    let gap = &text[previous.span.end as usize..token.span.start as usize];
    let follows_whole_statement = index == failed_at && general::parse(&tokens[..index]).is_ok();
    if !token.kind.is_reserved() {
        // `source` and `list` are names too.
        return has_line_break(gap) && follows_whole_statement;
    }
    let is_subquery =
        token.kind == Select && previous.kind == LeftParen && gap.ends_with([' ', '\t']);
    if is_subquery || !(follows_whole_statement || has_line_break(gap)) {
        return false;
    }
    // Three tokens tell `UPDATE t SET` from a column that is wrongly called `update`.
    let length = if follows_whole_statement { 2 } else { 3 };
    let mut lexer = Lexer::new(text, token.span.start as usize);
    let mut opening: Vec<_> =
        lexer.by_ref().filter(|token| !token.kind.is_trivia()).take(length).collect();
    // It may be half-typed too.
    let is_next = |token: &Token| token.kind.is_reserved() && starts_statement(token.kind);
    opening.truncate(1 + opening[1..].iter().position(is_next).unwrap_or(opening.len()));
    *reach = (*reach).max(lexer.reach());
    parser::is_viable(kinds(&opening))
        || (follows_whole_statement && has_line_break(gap) && token.kind != Desc)
}

fn starts_statement(kind: TokenKind) -> bool {
    matches!(
        kind,
        Select | Insert | Update | Delete | Begin | Use | Truncate | Create | Alter | Drop
    ) || matches!(kind, Grant | Revoke | Describe | Desc | List | Copy)
        || (kind != Question && kind.starts_shell_command())
}

fn is_quoted(text: &str, token: Token) -> bool {
    matches!(token.kind, String | QuotedName)
        || (token.kind == Unclosed && !token.span.of(text).starts_with("/*"))
}

/// Whether a string never ends, or runs over lines to what was meant to open another one.
pub fn has_lost_its_quote(text: &str, token: Token) -> bool {
    if !is_quoted(text, token) {
        return false;
    }
    let next = text.as_bytes().get(token.span.end as usize);
    let ends_badly =
        next.is_some_and(|byte| !byte.is_ascii_whitespace() && !b",;:)]}".contains(byte));
    token.kind == Unclosed || (ends_badly && has_line_break(token.span.of(text)))
}

/// The end of the last line of code, inside the token, before a line that starts a statement.
fn statement_end_inside(text: &str, token: Token) -> Option<usize> {
    let inside = &text[..token.span.end as usize];
    let mut code_end = None;
    for (line_break, line) in following_lines(inside, token.span.start as usize) {
        let end = *code_end.get_or_insert(line_break);
        let word = TokenKind::of_word(&line[..word_length(line)]);
        if word.is_reserved() && starts_statement(word) {
            return Some(end);
        }
        if !matches!(line, [] | [b'\n' | b'\r', ..] | [b'-', b'-', ..] | [b'/', b'/', ..]) {
            code_end = None;
        }
    }
    None
}

/// The end of the APPLY that starts a line before any BEGIN does, and how far the search looked.
pub fn apply_line(text: &str, from: usize) -> (Option<usize>, usize) {
    let found = following_lines(text, from).find_map(|(_, line)| {
        let length = word_length(line);
        let word = TokenKind::of_word(&line[..length]);
        matches!(word, Apply | Begin).then_some((word, text.len() - line.len() + length))
    });
    match found {
        Some((word, end)) => ((word == Apply).then_some(end), end + 1),
        None => (None, text.len() + 1),
    }
}

/// Each line break from `from` on, with all the text after it and its indentation.
fn following_lines(text: &str, from: usize) -> impl Iterator<Item = (usize, &[u8])> {
    memchr2_iter(b'\n', b'\r', &text.as_bytes()[from..]).map(move |at| {
        (from + at, text[from + at + 1..].trim_start_matches([' ', '\t']).as_bytes())
    })
}
