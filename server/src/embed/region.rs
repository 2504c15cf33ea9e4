//! One string as CQL, and the way between its text and the host file's.

use super::Signs;
use super::markers::{Markers, markers_in};
use super::recognize::{is_word_character, starts_like_definition};
use super::text::{Piece, PieceKind, Text};
use crate::syntax::Span;

/// A string that has the outline of CQL. What is not known of it is written `${name}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    /// The string's expression in the host file.
    pub span: Span,
    /// It is built up later, so its text ends in a hole.
    pub is_opening: bool,
    /// Its start may also be sent alone, as when a branch adds the rest.
    pub has_optional_end: bool,
    /// It is in a module of tests inside a file of other code.
    pub is_test: bool,
    /// It is seen to reach a call that runs or prepares it.
    pub is_sent: bool,
    /// That call is a method of something called a session.
    pub to_session: bool,
    /// That call is `client.execute` or an annotation, which the file must have imported.
    pub is_drivers_call: bool,
    /// It goes to code that may add to it.
    pub is_out_of_sight: bool,
    /// The index of the import that the sending call's receiver comes from.
    pub receiver: Option<u32>,
    /// A comment or a tag says that it is CQL.
    pub is_declared: bool,
    /// The databases that its own words, and the names around it, speak of.
    pub signs: Signs,
    pub(super) text: Text,
    pub(super) markers: Markers,
}

impl Region {
    pub fn text(&self) -> &str {
        &self.text.string
    }

    /// Whether it starts like DDL.
    pub fn defines(&self) -> bool {
        starts_like_definition(self.text())
    }

    /// Whether each marker picks its argument by number or by expression, which a copy would lose.
    pub fn picks_arguments(&self) -> bool {
        matches!(self.markers, Markers::Numbered(_) | Markers::Question)
            && self.text.pieces.iter().any(|piece| piece.kind == PieceKind::Marker)
    }

    /// Where a span of the text shows in the host file.
    ///
    /// That is its own characters, also inside a constant of this file. What takes in a whole
    /// constant, or lies in another file, shows at the constant's name.
    pub fn to_host(&self, span: Span) -> Span {
        let mut parts: Vec<_> = self.text.parts(span).filter(is_written).collect();
        if parts.is_empty() {
            parts.extend(self.at(span.start));
        }
        let Some(first) = parts.first() else { return self.span };
        let is_inside_constant = first.through.is_some()
            && parts.iter().all(|part| part.file.is_none() && part.through == first.through)
            && parts.is_sorted_by_key(|part| part.source.start)
            && !self.is_all_of(first.through, span);
        let place =
            |part: &Piece| part.through.filter(|_| !is_inside_constant).unwrap_or(part.source);
        parts.iter().map(place).reduce(Span::to).unwrap_or(self.span)
    }

    /// The offset in the text of a cursor in the host file, if it is inside one of the literals.
    pub fn offset_of(&self, offset: u32) -> Option<u32> {
        let is_under = |piece: &&Piece| {
            piece.file.is_none()
                && matches!(piece.kind, PieceKind::Verbatim | PieceKind::Escape | PieceKind::Marker)
                && piece.source.touches(offset)
        };
        let piece = self.text.pieces.iter().rfind(is_under)?;
        Some(match piece.kind {
            PieceKind::Verbatim => piece.span.start + (offset - piece.source.start),
            _ if offset == piece.source.end => piece.span.end,
            _ => piece.span.start,
        })
    }

    /// The edits to the host file that replace a span of the text, in the host's quoting and with
    /// the statement's kind of bind marker.
    ///
    /// `None` where the change would touch or repeat a hole, touch another file or a constant that
    /// other strings share, or where the literal cannot hold the new text.
    pub fn edits(&self, span: Span, replacement: &str) -> Option<Vec<(Span, String)>> {
        let (span, replacement) = narrowed(self.text(), span, replacement);
        let mut parts: Vec<_> = self.text.parts(span).collect();
        if parts.is_empty() {
            parts.push(self.at(span.start)?);
        }
        // `?0` and `%(name)s` say which argument they take, and new text would lose that.
        let loses_argument = self.markers != Markers::Percent
            && markers_in(replacement).next().is_some()
            && parts
                .iter()
                .any(|part| part.kind == PieceKind::Marker && part.span.start < part.span.end);
        // A hole's name is ours, and would mean nothing in the program.
        let mut holes = self.text.pieces.iter().filter(|piece| piece.kind == PieceKind::Hole);
        let repeats_hole = holes.any(|hole| replacement.contains(hole.span.of(self.text())));
        if loses_argument || repeats_hole || !parts.iter().all(is_editable) {
            return None;
        }
        let mut edits = vec![(parts[0].source, self.written(parts[0], span.start, replacement)?)];
        for part in &parts[1..] {
            match edits.last_mut() {
                Some((last, _)) if last.end == part.source.start => last.end = part.source.end,
                _ => edits.push((part.source, String::new())),
            }
        }
        Some(edits)
    }

    /// New text for an offset, as it must be written in a piece.
    fn written(&self, piece: Piece, offset: u32, text: &str) -> Option<String> {
        let binds_percent = matches!(self.markers, Markers::Percent | Markers::PercentNamed);
        // A string that is copied from the statement has its `%` doubled already.
        let plain = |text: &str| match binds_percent {
            true => text.replace("%%", "%").replace('%', "%%"),
            false => text.to_owned(),
        };
        // The column that a new marker is named after may stand before the new text.
        let whole = format!("{}{text}", Span::new(0, offset).of(self.text()));
        let (mut markers, mut out, mut copied) = (self.markers, String::new(), offset as usize);
        for (at, column) in markers_in(&whole).filter(|(at, _)| *at >= offset as usize) {
            out += &plain(&whole[copied..at]);
            out += &markers.write(column);
            copied = at + 1;
        }
        out += &plain(whole.get(copied..)?);
        piece.quoting.write(&out)
    }

    /// The empty piece at an offset. Between two pieces it is the one that can be edited.
    fn at(&self, offset: u32) -> Option<Piece> {
        let first = self.text.pieces.partition_point(|piece| piece.span.end < offset);
        let touching =
            self.text.pieces[first..].iter().take_while(|piece| piece.span.start <= offset);
        let edge = |piece: &Piece| {
            let edge =
                if offset == piece.span.start { piece.source.start } else { piece.source.end };
            let cut = piece.cut(Span::at(offset));
            if piece.kind == PieceKind::Verbatim {
                cut
            } else {
                Piece { source: Span::at(edge), ..cut }
            }
        };
        touching.map(edge).filter(is_written).min_by_key(|piece| !is_editable(piece))
    }

    /// Whether a span takes in all the text that came through a name.
    fn is_all_of(&self, name: Option<Span>, span: Span) -> bool {
        let neighbours = [
            Span::new(span.start.saturating_sub(1), span.start),
            Span::new(span.end, span.end + 1),
        ];
        !neighbours.into_iter().flat_map(|side| self.text.parts(side)).any(|it| it.through == name)
    }
}

fn is_written(piece: &Piece) -> bool {
    piece.kind != PieceKind::Added
}

fn is_editable(piece: &Piece) -> bool {
    piece.file.is_none()
        && !piece.shared
        && !matches!(piece.kind, PieceKind::Hole | PieceKind::Added)
}

/// The same replacement without the words at either end that it leaves as they are.
fn narrowed<'a>(text: &str, span: Span, new: &'a str) -> (Span, &'a str) {
    fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
        text.split_inclusive(|c: char| c.is_whitespace() || matches!(c, ',' | '(' | '.'))
    }
    let same = |(old, new): (&str, &str)| (old == new).then_some(old.len());
    let old = span.of(text);
    let start: usize = words(old).zip(words(new)).map_while(same).sum();
    let (old, new) = (&old[start..], &new[start..]);
    // A longer word is another word, and not an addition to a constant.
    let is_addition = new.strip_prefix(old).is_some_and(|added| {
        !(added.starts_with(is_word_character) && old.ends_with(is_word_character))
    });
    let end: usize = match is_addition {
        true => return (Span::at(span.end), &new[old.len()..]),
        false => words(old).rev().zip(words(new).rev()).map_while(same).sum(),
    };
    (Span::new(span.start + start as u32, span.end - end as u32), &new[..new.len() - end])
}
