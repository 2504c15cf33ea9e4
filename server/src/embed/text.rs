//! Text that remembers where each of its bytes came from.

use std::ops::Range;

use super::quoting::Quoting;
use crate::syntax::Span;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Text {
    pub string: String,
    /// They tile the string, in order. An empty literal gives an empty piece.
    pub pieces: Vec<Piece>,
}

/// A run of text with one origin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Piece {
    /// Where it is in the text.
    pub span: Span,
    /// Where it is written.
    pub source: Span,
    /// The workspace's number for the file that it is written in, unless that is the host file.
    pub file: Option<u32>,
    /// The name, in the string's own expression, through which it came.
    pub through: Option<Span>,
    /// Other strings are made from it too.
    pub shared: bool,
    pub kind: PieceKind,
    pub quoting: Quoting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum PieceKind {
    /// The same bytes as in the source.
    #[default]
    Verbatim,
    /// One character, or none, written in another way.
    Escape,
    /// A driver's bind marker, now `?`.
    Marker,
    /// A placeholder for what is not known.
    Hole,
    /// Text of our own, which is nowhere in the source.
    Added,
}

impl Text {
    pub fn push(&mut self, text: &str, piece: Piece) {
        let start = self.string.len();
        self.string.push_str(text);
        self.pieces.push(Piece { span: Span::from(start..self.string.len()), ..piece });
    }

    /// Adds a placeholder that is named after an expression.
    pub fn push_hole(&mut self, expression: &str, piece: Piece) {
        const LONGEST: usize = 40;
        let tame = |c: char| if c.is_ascii_alphanumeric() || c == '.' { c } else { '_' };
        let name: String = expression.chars().take(LONGEST).map(tame).collect();
        let name = name.trim_matches('_');
        self.push(&format!("${{{name}}}"), Piece { kind: PieceKind::Hole, ..piece });
    }

    /// Adds a part of another text, with its origins.
    pub fn copy(&mut self, from: &Text, range: Range<usize>) {
        for piece in from.parts(range.into()) {
            self.push(piece.span.of(&from.string), piece);
        }
    }

    /// The pieces that hold a span's bytes, cut to it.
    pub fn parts(&self, span: Span) -> impl Iterator<Item = Piece> {
        let first = self.pieces.partition_point(|piece| piece.span.end <= span.start);
        (self.pieces[first..].iter())
            .take_while(move |piece| piece.span.start < span.end)
            .map(move |piece| piece.cut(span))
            .filter(|piece| piece.span.start < piece.span.end)
    }

    /// One piece for a span that is to be written in another way.
    pub fn origin(&self, range: Range<usize>) -> Piece {
        let merge = |first: Piece, next: Piece| match first.is_beside(&next) {
            true => Piece { source: first.source.to(next.source), ..first },
            false => first,
        };
        self.parts(range.into()).reduce(merge).unwrap_or_default()
    }
}

impl Piece {
    /// The part of the piece inside a span of the text. Only a verbatim piece has parts in the
    /// source.
    pub fn cut(self, to: Span) -> Self {
        let clamp = |offset: u32| offset.clamp(self.span.start, self.span.end);
        let span = Span::new(clamp(to.start), clamp(to.end));
        if self.kind != PieceKind::Verbatim {
            return Self { span, ..self };
        }
        let in_source = |offset| self.source.start + (offset - self.span.start);
        Self { span, source: Span::new(in_source(span.start), in_source(span.end)), ..self }
    }

    /// Whether the next piece follows this one directly in the source.
    pub fn is_beside(&self, next: &Self) -> bool {
        self.file == next.file && self.source.end == next.source.start
    }
}
