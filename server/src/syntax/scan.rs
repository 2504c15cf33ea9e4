//! Statement boundaries.
//!
//! A statement ends at its semicolon. Only one that does not parse is cut short, where the next
//! seems to start. That is tried as soon as the tokens so far cannot start any statement, so a
//! missing semicolon or an open quote does not send every scan to the end of the script.

use std::ops::Range;

use memchr::memchr2;

use super::Parsed;
use super::characters::has_line_break;
use super::lexer::Lexer;
use super::parser::{self, Failure};
use super::restart::{self, Restart};
use super::statement::{self, Lexed};
use super::token::{Token, TokenKind, kinds};

/// One statement of a script.
#[derive(Clone, Debug)]
pub struct Piece {
    pub range: Range<usize>,
    /// The cut depends on no text at or after this offset, so an edit past it cannot move the cut.
    /// It is `script.len() + 1` where the end of the script was looked at.
    pub reach: usize,
    pub parsed: Parsed,
}

/// Cuts a script into pieces that tile it, from `from`, which is 0 or the end of an earlier piece.
///
/// A piece is one statement, with the white space and comments before it and the comment that
/// trails it on its last line. Comments after the last statement are a piece of their own. The cut
/// depends only on the text from `from` on, and the iterator is lazy, so a rescan can stop as soon
/// as it meets an old boundary.
pub fn pieces(script: &str, mut from: usize) -> impl Iterator<Item = Piece> + '_ {
    let mut lexed = Lexed::default();
    std::iter::from_fn(move || {
        let text = script.get(from..).filter(|text| !text.is_empty())?;
        lexed.tokens.clear();
        lexed.trivia.clear();
        let mut scan = Scan { text, lexer: Lexer::new(text, 0), lexed: &mut lexed, reach: 0 };
        let (length, parsed) = scan.piece();
        let reach = from + scan.reach.max(scan.lexer.reach()).min(text.len() + 1);
        let range = from..from + length;
        from = range.end;
        Some(Piece { range, reach, parsed })
    })
}

/// The search for the end of the piece that `text` starts with.
struct Scan<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    lexed: &'a mut Lexed,
    /// How far anything but the lexer has looked.
    reach: usize,
}

impl Scan<'_> {
    /// The piece's length, and what it says.
    fn piece(&mut self) -> (usize, Parsed) {
        let Some(first) = self.advance() else { return self.cut_at(self.text.len()) };
        let end = match first.kind {
            TokenKind::Begin => self.block_end(),
            TokenKind::Describe | TokenKind::Desc => self.describe_end(),
            kind if kind.starts_shell_command() => Some(self.line_end()),
            _ => None,
        };
        match end {
            Some(end) => self.cut_after(end),
            None => self.statement(),
        }
    }

    /// Reads up to the next token that the grammar sees.
    fn advance(&mut self) -> Option<Token> {
        for token in &mut self.lexer {
            if !token.kind.is_trivia() {
                self.lexed.tokens.push(token);
                return Some(token);
            }
            self.lexed.trivia.push(token);
        }
        None
    }

    fn last(&self) -> Token {
        self.lexed.tokens[self.lexed.tokens.len() - 1]
    }

    fn statement(&mut self) -> (usize, Parsed) {
        let mut suspects = 0_usize;
        let mut previous = self.last();
        while previous.kind != TokenKind::Semicolon {
            let Some(token) = self.advance() else { break };
            if restart::is_suspect(self.text, previous, token) {
                suspects += 1;
                // Trying at each would be quadratic in a statement that has many.
                if suspects.is_power_of_two()
                    && let Some(index) = restart::failure_so_far(&self.lexed.tokens)
                    && let Some(cut) = self.cut_short(index)
                {
                    return cut;
                }
            }
            previous = token;
        }
        let end = self.take_trailing_comments(previous.span.end as usize);
        match statement::parse_sound(self.text, self.lexed) {
            Ok(parsed) => (end, parsed),
            Err(Failure::At(stop)) => {
                self.cut_short(stop.token).unwrap_or_else(|| self.cut_at(end))
            }
            Err(Failure::TooDeep) => self.cut_at(end),
        }
    }

    /// Ends a statement that fails at a token where the next one seems to start.
    fn cut_short(&mut self, failed_at: usize) -> Option<(usize, Parsed)> {
        let restart = restart::find(self.text, &self.lexed.tokens, failed_at, &mut self.reach)?;
        Some(match restart {
            Restart::InQuotes(offset) => self.cut_at(offset),
            Restart::Token(index) => {
                let (first, last) = (self.lexed.tokens[0], self.lexed.tokens[index - 1]);
                let (end, mut parsed) = self.cut_after(last.span.end as usize);
                parsed.lacks_semicolon = parsed.problem.is_none()
                    && last.kind != TokenKind::Placeholder
                    && !matches!(first.kind, TokenKind::Describe | TokenKind::Desc);
                (end, parsed)
            }
        })
    }

    /// The end of a batch or a transaction, whose members may have semicolons of their own.
    fn block_end(&mut self) -> Option<usize> {
        let mut lexer = self.lexer.clone();
        let mut tokens = lexer.by_ref().filter(|token| !token.kind.is_trivia());
        let is_transaction = tokens.next()?.kind == TokenKind::Transaction;
        let closing = tokens.find(|token| match token.kind {
            TokenKind::Apply | TokenKind::Begin => true,
            TokenKind::Commit => is_transaction,
            _ => restart::has_lost_its_quote(self.text, *token),
        });
        self.reach = lexer.reach();
        let closing = match closing? {
            Token { kind: TokenKind::Begin, .. } => return None,
            Token { kind: TokenKind::Apply | TokenKind::Commit, span } => span.end as usize,
            // The quotes are out of step, so only the lines can tell where the batch ends.
            open_quote => {
                let (closing, reach) =
                    restart::apply_line(self.text, open_quote.span.start as usize);
                self.reach = self.reach.max(reach);
                closing?
            }
        };
        // Whatever follows on the line belongs to the batch, and so does a semicolon on the next.
        let mut lexer = Lexer::new(self.text, closing);
        let mut end = closing;
        for token in lexer.by_ref().filter(|token| !token.kind.is_trivia()) {
            let belongs = matches!(token.kind, TokenKind::Batch | TokenKind::Semicolon)
                || !has_line_break(&self.text[end..token.span.end as usize]);
            if belongs {
                end = token.span.end as usize;
            }
            if !belongs || token.kind == TokenKind::Semicolon {
                self.reach = self.reach.max(lexer.reach());
                return Some(end);
            }
        }
        self.reach = self.text.len() + 1;
        Some(end)
    }

    /// In cqlsh, a DESCRIBE that is complete ends with its line.
    fn describe_end(&mut self) -> Option<usize> {
        let end = self.line_end();
        let mut after = Lexer::new(self.text, end);
        let next = after.find(|token| !token.kind.is_trivia());
        self.reach = self.reach.max(after.reach());
        let goes_on =
            next.is_some_and(|next| matches!(next.kind, TokenKind::With | TokenKind::Semicolon));
        let is_complete = parser::shape(kinds(Lexed::new(&self.text[..end]).body())).is_some();
        (is_complete && (!goes_on || self.text[..end].ends_with(';'))).then_some(end)
    }

    /// The end of the first token's line or of a semicolon on it, before any comment.
    fn line_end(&mut self) -> usize {
        let mut lexer = self.lexer.clone();
        let mut end = self.last().span.end as usize;
        for token in lexer.by_ref().filter(|token| !token.kind.is_trivia()) {
            if has_line_break(&self.text[end..token.span.start as usize]) {
                break;
            }
            let text = token.span.of(self.text).as_bytes();
            let line_break = memchr2(b'\n', b'\r', text);
            end = token.span.start as usize + line_break.unwrap_or(text.len());
            if line_break.is_some() || token.kind == TokenKind::Semicolon {
                break;
            }
        }
        self.reach = self.reach.max(lexer.reach());
        end
    }

    fn take_trailing_comments(&mut self, from: usize) -> usize {
        let (end, reach) = after_trailing_comments(self.text, from);
        self.reach = self.reach.max(reach);
        self.lexed.trivia.retain(|token| token.span.end as usize <= from);
        if end > from {
            self.lexed.trivia.extend(Lexer::new(&self.text[..end], from));
        }
        end
    }

    fn cut_after(&mut self, last_token_end: usize) -> (usize, Parsed) {
        let (end, reach) = after_trailing_comments(self.text, last_token_end);
        self.reach = self.reach.max(reach);
        let (end, mut parsed) = self.cut_at(end);
        // Only the end of a script stands in for the semicolon of a batch.
        let is_batch =
            self.lexed.tokens.first().is_some_and(|first| first.kind == TokenKind::Begin);
        if is_batch && parsed.problem.is_none() && !parsed.span.of(self.text).ends_with(';') {
            parsed.lacks_semicolon =
                Lexer::new(self.text, end).any(|token| !token.kind.is_trivia());
        }
        (end, parsed)
    }

    fn cut_at(&self, end: usize) -> (usize, Parsed) {
        (end, super::parse(&self.text[..end]))
    }
}

/// The end of the comments that follow on the same line, and how far the search looked.
pub fn after_trailing_comments(text: &str, mut end: usize) -> (usize, usize) {
    loop {
        let rest = text[end..].trim_start_matches([' ', '\t']);
        let start = text.len() - rest.len();
        if !matches!(rest.as_bytes(), [b'-', b'-', ..] | [b'/', b'/' | b'*', ..]) {
            return (end, start + 2);
        }
        let mut lexer = Lexer::new(text, start);
        match lexer.next() {
            Some(Token { kind, span }) if kind.is_trivia() && !has_line_break(span.of(text)) => {
                end = span.end as usize;
            }
            _ => return (end, lexer.reach()),
        }
    }
}
