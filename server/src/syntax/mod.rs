//! Text to typed statements: boundaries, tree-sitter, and lowering.

pub mod ast;
mod characters;
pub mod directive;
mod expected;
mod features;
mod general;
mod guess;
mod lexer;
mod literal;
mod lower;
mod name;
mod node_kind;
mod parser;
mod placeholder;
mod recover;
mod restart;
mod scan;
mod shape;
mod span;
mod statement;
mod strict;
mod token;
mod tree;

use crate::dialect::Feature;
use ast::Statement;
pub use characters::{has_line_break, is_word_character};
pub use expected::{Expected, NameKind, expected_after, expected_at};
pub use guess::guesses;
pub use lexer::tokens;
pub use name::{Ident, Name, QualifiedName};
pub use node_kind::{Field, NodeKind};
pub use parser::{MAX_DEPTH, first_failure};
pub use scan::{Piece, pieces};
pub use span::Span;
pub use token::{Token, TokenKind, span_of};
pub use tree::{Node, Tree};

/// One statement's text, understood as far as possible. Spans count from the start of that text.
#[derive(Clone, Debug, Default)]
pub struct Parsed {
    /// `None` where the text holds only comments, or nothing could be understood.
    pub statement: Option<Statement>,
    /// From the first token to the last, with the semicolon.
    pub span: Span,
    /// Why the text is not CQL. `statement` may then be partial.
    pub problem: Option<SyntaxProblem>,
    /// The syntax used that only some servers have.
    pub features: Vec<(Feature, Span)>,
    pub comments: Vec<Span>,
    /// Whether a placeholder stands anywhere in the statement, other than inside a string.
    pub has_holes: bool,
    /// A template's own statement, such as `{% else %}`, stands inside. All branches are read as one.
    pub has_branches: bool,
    /// Another statement follows with no semicolon between. Only `pieces` can know, never `parse`.
    pub lacks_semicolon: bool,
}

/// Why a statement is not CQL.
#[derive(Clone, Debug)]
pub struct SyntaxProblem {
    pub span: Span,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// No statement goes on with the token at the span.
    Unexpected,
    /// More must follow the token at the span.
    Unfinished,
    /// The shape is right, but Cassandra's grammar is stricter here, as the message says.
    Refused(&'static str),
    /// It nests more than `MAX_DEPTH` deep, and was not read.
    TooDeep,
}

/// Parses one statement. For the text of a piece, the result is what `pieces` gave.
pub fn parse(text: &str) -> Parsed {
    statement::parse(text, &statement::Lexed::new(text))
}

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
