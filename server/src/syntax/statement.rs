//! From the tokens of one statement to all that is known about it.

use super::ast::{ShellCommand, Statement, StatementKind};
use super::parser::{Failure, MAX_DEPTH, Stop};
use super::token::{Token, TokenKind, span_of};
use super::tree::Tree;
use super::{
    Cause, Parsed, Span, SyntaxProblem, features, general, lexer, lower, placeholder, recover,
    strict,
};

/// The tokens of one piece. Spans count from the piece's start.
#[derive(Default)]
pub struct Lexed {
    /// What the grammar reads, and closing semicolons.
    pub tokens: Vec<Token>,
    pub trivia: Vec<Token>,
}

impl Lexed {
    pub fn new(text: &str) -> Self {
        let (trivia, tokens) = lexer::tokens(text).partition(|token| token.kind.is_trivia());
        Self { tokens, trivia }
    }

    /// The tokens without the closing semicolons.
    pub fn body(&self) -> &[Token] {
        let last = self.tokens.iter().rposition(|token| token.kind != TokenKind::Semicolon);
        &self.tokens[..last.map_or(0, |last| last + 1)]
    }
}

/// The statement, if it parses as it is written.
pub fn parse_sound(text: &str, lexed: &Lexed) -> Result<Parsed, Failure> {
    let tokens = lexed.body();
    let mut parsed = outline(text, lexed);
    match tokens.first() {
        None => {}
        Some(first) if first.kind.starts_shell_command() => {
            shell_command(text, tokens, &mut parsed)
        }
        Some(_) if is_too_deep(tokens) => return Err(Failure::TooDeep),
        Some(_) => {
            let tree = Tree { text, tokens, shape: general::parse(tokens)? };
            parsed.problem = strict::first_problem(&tree);
            understand(&tree, &mut parsed);
        }
    }
    if let Some(statement) = &mut parsed.statement {
        // A template's branches may each hold their own clauses.
        statement.incomplete |= parsed.problem.is_some() || holds_tag(lexed, statement.span);
    }
    Ok(parsed)
}

/// The statement, or as much of it as can be understood.
pub fn parse(text: &str, lexed: &Lexed) -> Parsed {
    parse_sound(text, lexed).unwrap_or_else(|failure| parse_broken(text, lexed, failure))
}

fn parse_broken(text: &str, lexed: &Lexed, failure: Failure) -> Parsed {
    let tokens = lexed.body();
    let mut parsed = outline(text, lexed);
    let Failure::At(Stop { token: failed_at, .. }) = failure else {
        parsed.problem = Some(SyntaxProblem { span: tokens[0].span, cause: Cause::TooDeep });
        return parsed;
    };
    let repaired = recover::without_placeholders(tokens, failed_at).or_else(|| {
        parsed.problem = Some(match tokens.get(failed_at) {
            Some(token) => SyntaxProblem { span: token.span, cause: Cause::Unexpected },
            None => SyntaxProblem { span: tokens[tokens.len() - 1].span, cause: Cause::Unfinished },
        });
        recover::repair(tokens)
    });
    if let Some((tokens, shape)) = repaired {
        understand(&Tree { text, tokens: &tokens, shape }, &mut parsed);
    }
    if let Some(statement) = &mut parsed.statement {
        statement.incomplete = true;
        statement.span = span_of(tokens);
        if let StatementKind::Batch(batch) = &mut statement.kind {
            batch.members.iter_mut().for_each(|member| member.incomplete = true);
        }
    }
    parsed
}

fn understand(tree: &Tree, parsed: &mut Parsed) {
    parsed.statement = lower::lower(tree);
    parsed.features = features::features(tree);
}

/// What the tokens say without a tree.
fn outline(text: &str, lexed: &Lexed) -> Parsed {
    let span = span_of(&lexed.tokens);
    let is_hole = |token: &Token| match token.kind {
        TokenKind::Placeholder => true,
        TokenKind::QuotedName => placeholder::is_inside(token.span.of(text)),
        TokenKind::String => placeholder::is_cut_by(text, token.span),
        _ => false,
    };
    let comments = lexed.trivia.iter().filter(|token| token.kind != TokenKind::TemplateTag);
    let has_branches = holds_tag(lexed, span);
    Parsed {
        span,
        has_branches,
        comments: comments.map(|token| token.span).collect(),
        has_holes: lexed.tokens.iter().any(is_hole) || has_branches,
        ..Parsed::default()
    }
}

fn holds_tag(lexed: &Lexed, span: Span) -> bool {
    let is_inside = |tag: Span| span.start < tag.start && tag.end < span.end;
    lexed.trivia.iter().any(|token| token.kind == TokenKind::TemplateTag && is_inside(token.span))
}

fn shell_command(text: &str, tokens: &[Token], parsed: &mut Parsed) {
    let command = match tokens {
        [Token { kind: TokenKind::Source, .. }, Token { kind: TokenKind::String, span }] => {
            ShellCommand::Source(lower::string(span.of(text), *span))
        }
        _ => ShellCommand::Other,
    };
    let kind = StatementKind::Shell(command);
    parsed.statement = Some(Statement { kind, span: span_of(tokens), incomplete: false });
}

fn is_too_deep(tokens: &[Token]) -> bool {
    let mut depth = 0;
    tokens.len() > MAX_DEPTH
        && tokens.iter().any(|token| {
            depth += token.kind.depth_change();
            depth > MAX_DEPTH as i32
        })
}
