//! The tree of one statement: its named nodes, over its tokens.

use std::ops::Range;

use super::node_kind::{Field, NodeKind};
use super::shape::{Entry, Shape};
use super::token::{Token, TokenKind};
use super::{Span, general};

/// A shape laid over one statement.
pub struct Tree<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub(super) shape: Shape,
}

impl<'a> Tree<'a> {
    /// The tree of one statement that parses, from its tokens without trivia or closing semicolon.
    pub fn of(text: &'a str, tokens: &'a [Token]) -> Option<Self> {
        Some(Self { text, tokens, shape: general::parse(tokens).ok()? })
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    /// Every node, each before its children.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.shape.len()).map(|index| Node { tree: self, index })
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree<'a>,
    index: usize,
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.shape[self.index]
    }

    pub fn kind(self) -> NodeKind {
        match self.entry().kind {
            // In a shared shape it stands for any literal, or a bind marker.
            NodeKind::Uuid => self.literal_kind(),
            kind => kind,
        }
    }

    fn literal_kind(self) -> NodeKind {
        match self.tokens().first().map(|token| token.kind) {
            Some(TokenKind::String) => NodeKind::String,
            Some(TokenKind::Integer) => NodeKind::Integer,
            Some(TokenKind::Float) => NodeKind::Float,
            Some(TokenKind::Boolean) => NodeKind::Boolean,
            Some(TokenKind::Duration) => NodeKind::Duration,
            Some(TokenKind::Blob) => NodeKind::Blob,
            Some(TokenKind::Question) => NodeKind::BindMarker,
            _ => NodeKind::Uuid,
        }
    }

    pub fn is(self, field: Field) -> bool {
        self.entry().field == Some(field)
    }

    pub fn token_range(self) -> Range<usize> {
        self.entry().first_token as usize..self.entry().end_token as usize
    }

    pub fn tokens(self) -> &'a [Token] {
        self.tree.tokens.get(self.token_range()).unwrap_or_default()
    }

    pub fn span(self) -> Span {
        match self.tokens() {
            [] => Span::default(),
            tokens => Span::new(tokens[0].span.start, tokens[tokens.len() - 1].span.end),
        }
    }

    pub fn text(self) -> &'a str {
        self.text_of(self.span())
    }

    pub fn text_of(self, span: Span) -> &'a str {
        span.of(self.tree.text)
    }

    pub fn children(self) -> impl Iterator<Item = Node<'a>> + Clone {
        let end = self.index + self.entry().size as usize;
        let mut next = self.index + 1;
        std::iter::from_fn(move || {
            let child = (next < end).then_some(Node { tree: self.tree, index: next })?;
            next += child.entry().size as usize;
            Some(child)
        })
    }

    pub fn child(self, kind: NodeKind) -> Option<Node<'a>> {
        self.children().find(|child| child.kind() == kind)
    }

    pub fn children_of(self, kind: NodeKind) -> impl Iterator<Item = Node<'a>> + Clone {
        self.children().filter(move |child| child.kind() == kind)
    }

    pub fn has(self, kind: NodeKind) -> bool {
        self.child(kind).is_some()
    }

    pub fn field(self, field: Field) -> Option<Node<'a>> {
        self.children().find(|child| child.is(field))
    }

    /// The indexes of the keywords and marks that belong to no child.
    pub fn own_token_indexes(self) -> impl Iterator<Item = usize> {
        let Range { start: mut next, end } = self.token_range();
        let mut children = self.children().map(Node::token_range).peekable();
        std::iter::from_fn(move || {
            while let Some(child) = children.next_if(|child| child.start <= next) {
                next = next.max(child.end);
            }
            next += 1;
            (next <= end).then_some(next - 1)
        })
    }

    pub fn own_tokens(self) -> impl Iterator<Item = Token> {
        self.own_token_indexes().filter_map(move |index| self.tree.tokens.get(index).copied())
    }

    /// Where the node has this keyword or mark of its own.
    pub fn keyword(self, kind: TokenKind) -> Option<Span> {
        self.own_tokens().find(|token| token.kind == kind).map(|token| token.span)
    }
}
