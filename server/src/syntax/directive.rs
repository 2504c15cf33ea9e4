//! Comments that speak to us, such as `-- cql-analyzer: allow(a, b)`.

use super::{Parsed, Span};

const PREFIX: &str = "cql-analyzer:";
pub const COPY_OF: &str = "copy-of";

/// One name in a comment such as `-- cql-analyzer: allow(a, b)`.
pub struct Argument<'a> {
    pub name: &'a str,
    pub span: Span,
    /// The comment that it stands in.
    pub comment: Span,
}

impl Argument<'_> {
    /// The keyspace, if any, and the name of `keyspace.name`.
    pub fn parts(&self) -> (Option<Span>, Span) {
        let Span { start, end } = self.span;
        match self.name.rfind('.').map(|dot| start + dot as u32) {
            Some(dot) => (Some(Span::new(start, dot)), Span::new(dot + 1, end)),
            None => (None, self.span),
        }
    }
}

/// The arguments of every `directive(…)` in a statement's comments.
pub fn arguments<'a>(text: &'a str, parsed: &Parsed, directive: &str) -> Vec<Argument<'a>> {
    let mut found = Vec::new();
    for &comment in parsed.comments.iter().filter(|comment| comment.of(text).contains('(')) {
        let list = body(comment.of(text))
            .strip_prefix(PREFIX)
            .and_then(|rest| rest.trim_start().strip_prefix(directive))
            .and_then(|rest| rest.trim_start().strip_prefix('('))
            .and_then(|rest| rest.split_once(')'));
        for name in list.into_iter().flat_map(|(list, _)| list.split(',')).map(str::trim) {
            let start = name.as_ptr() as usize - text.as_ptr() as usize;
            found.push(Argument { name, span: (start..start + name.len()).into(), comment });
        }
    }
    found
}

/// A comment without its marks.
pub fn body(comment: &str) -> &str {
    comment.trim_matches(|c: char| matches!(c, '-' | '/' | '*' | '#') || c.is_whitespace())
}
