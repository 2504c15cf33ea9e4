//! What is offered to the user.

use std::path::PathBuf;

use crate::syntax::{self, Span, TokenKind};
use crate::workspace::{Diagnostic, Location, StatementView};

/// Changes to the text of one statement, as CQL.
pub(super) type Edits = Vec<(Span, String)>;

#[derive(Clone, Debug)]
pub struct Action<'a> {
    pub title: String,
    pub kind: ActionKind,
    pub is_preferred: bool,
    pub answers: Option<Diagnostic<'a>>,
    /// Why what the title names cannot be done, and the way out. There are then no edits.
    pub declined: Option<String>,
    /// In order, and never overlapping.
    pub edits: Vec<(Location, String)>,
    pub new_files: Vec<(PathBuf, String)>,
    pub(super) rank: Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    QuickFix,
    Refactor,
}

/// The order of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// The edit cannot change what the statement does.
    SafeEdit,
    ExistingTable,
    Edit,
    /// An index that is read in one partition.
    PinnedIndex,
    NewTable,
    ScatteredIndex,
    Refactoring,
    Declined,
    Silence,
    Filtering,
}

impl Action<'_> {
    pub(super) fn new(title: impl Into<String>, rank: Rank) -> Self {
        Self {
            // A quoted name may hold a line break.
            title: title.into().replace(char::is_control, " "),
            kind: ActionKind::QuickFix,
            is_preferred: false,
            answers: None,
            declined: None,
            edits: Vec::new(),
            new_files: Vec::new(),
            rank,
        }
    }

    pub(super) fn declined(title: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { declined: Some(reason.into()), ..Self::new(title, Rank::Declined) }
    }

    /// Of the actions that ask for this, the first becomes the preferred one.
    pub(super) fn preferred(self, is_preferred: bool) -> Self {
        Self { is_preferred, ..self }
    }

    /// Adds edits to a statement. `None` where some part of it cannot be edited.
    pub(super) fn editing(
        mut self,
        view: &StatementView,
        edits: &[(Span, String)],
    ) -> Option<Self> {
        // Only a change of words in place holds both with a branch's part and without it.
        let is_in_place = |(span, _): &(Span, String)| {
            matches!(self.rank, Rank::SafeEdit | Rank::Edit) && !span.range().is_empty()
        };
        if view.region().is_some_and(|own| own.has_optional_end) && !edits.iter().all(is_in_place) {
            return None;
        }
        for (span, cql) in edits {
            self.add(view.edit(*span, cql)?);
        }
        if view.source().in_program {
            self.title += change_of_markers(view.text(), edits);
        }
        Some(self)
    }

    /// Some editors apply two insertions at one place in either order, so those become one.
    pub(super) fn add(&mut self, (location, text): (Location, String)) {
        let position = self.edits.partition_point(|(earlier, _)| *earlier <= location);
        match self.edits[..position].last_mut() {
            Some((earlier, first)) if *earlier == location && location.span.range().is_empty() => {
                *first += &text;
            }
            _ => self.edits.insert(position, (location, text)),
        }
    }

    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        (&self.title, &self.edits) == (&other.title, &other.edits)
    }
}

/// A text with edits made. `None` if they overlap or lie outside it.
pub(super) fn apply(text: &str, edits: &[(Span, String)]) -> Option<String> {
    let mut sorted: Vec<_> = edits.iter().collect();
    sorted.sort_by_key(|(span, _)| *span);
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (span, replacement) in sorted {
        result += text.get(copied..span.start as usize)?;
        result += replacement;
        copied = span.end as usize;
    }
    Some(result + text.get(copied..)?)
}

/// The arguments of the call that sends a statement must follow its markers, so the title warns.
fn change_of_markers(text: &str, edits: &[(Span, String)]) -> &'static str {
    let removed: usize = edits.iter().map(|(span, _)| markers(span.of(text))).sum();
    let added: usize = edits.iter().map(|(_, cql)| markers(cql)).sum();
    let is_moved = |(span, cql): &(Span, String)| {
        let own = markers(cql);
        own > 1 || own != markers(span.of(text))
    };
    match added as isize - removed as isize {
        1 => " (adds a bind marker)",
        2.. => " (adds bind markers)",
        -1 => " (removes a bind marker)",
        ..-1 => " (removes bind markers)",
        0 if edits.iter().any(is_moved) => " (may reorder bind markers)",
        0 => "",
    }
}

/// How many values a stretch of CQL binds.
pub(super) fn markers(cql: &str) -> usize {
    use TokenKind::*;
    let (mut count, mut previous, mut braces) = (0, Equal, 0);
    for token in syntax::tokens(cql).filter(|token| !token.kind.is_trivia()) {
        // Between braces a colon may follow a key, and a key may be a keyword or end in a bracket.
        let follows_key = braces > 0
            && (previous.can_be_name() || previous.is_literal() || previous.depth_change() < 0);
        count += usize::from(
            matches!(token.kind, Question | Placeholder) || (token.kind == Colon && !follows_key),
        );
        braces += i32::from(token.kind == LeftBrace) - i32::from(token.kind == RightBrace);
        previous = token.kind;
    }
    count
}

/// The white space that starts the line of an offset, and whether nothing else precedes it there.
pub(super) fn indent_at(view: &StatementView, offset: u32) -> (String, bool) {
    let Location { file, span } = view.locate(Span::at(offset));
    let Some(file) = view.snapshot.file(file) else { return Default::default() };
    let line = file.text.byte_to_line(span.start as usize);
    let before = file.text.byte_slice(file.text.line_to_byte(line)..span.start as usize);
    let indent: String = before.chars().take_while(|c| matches!(c, ' ' | '\t')).collect();
    let starts_line = indent.len() == before.len_bytes();
    (indent, starts_line)
}

/// CQL whose lines after the first start with the indent. A line break in a quoted name is kept as it is.
pub(super) fn indented(cql: &str, indent: &str) -> String {
    let is_blank = |at: &u32| cql[*at as usize..].starts_with(['\n', '\r']);
    let starts = line_starts(cql).filter(|at| !is_blank(at));
    let edits: Edits = starts.map(|at| (Span::at(at), indent.to_owned())).collect();
    apply(cql, &edits).unwrap_or_default()
}

/// The offsets that follow each line end outside strings, quoted names and block comments.
pub(super) fn line_starts(cql: &str) -> impl Iterator<Item = u32> + '_ {
    let mut tokens = syntax::tokens(cql).peekable();
    cql.match_indices('\n').map(|(at, _)| at as u32 + 1).filter(move |&at| {
        while tokens.next_if(|token| token.span.end <= at).is_some() {}
        tokens.peek().is_none_or(|token| token.span.start >= at)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_colon_after_a_key_is_no_marker() {
        assert_eq!(super::markers("{type : 'x', n: :n, m: {(1, 2): ?}} LIMIT :most"), 3);
    }
}
