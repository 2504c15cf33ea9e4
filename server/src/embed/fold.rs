//! Folds a string's literals, constants and format calls into one text.

use std::sync::Arc;

use super::markers::{self, Markers};
use super::placeholders::{Placeholder, Which};
use super::program::{Format, Reference, Target, Value};
use super::recognize::{is_only_cql, is_statement, starts_in_capitals, starts_like_statement};
use super::text::{Piece, PieceKind, Text};
use super::usage::Extent;
use super::{Program, Region, Usage, Word};
use crate::syntax::Span;

/// How much one string may take from constants and format arguments, in bytes. Constants that
/// double one another would otherwise fill the memory.
const FUEL: usize = 256 * 1024;
/// What following one name or argument costs, even an empty one.
const STEP: usize = 64;
const DEEPEST: usize = 128;

/// A program, and the workspace's number for its file.
#[derive(Clone, Debug)]
pub struct Source {
    pub file: u32,
    pub program: Arc<Program>,
}

/// What other files know.
pub trait Constants {
    /// The file, and the index among its strings, of a name that `from` does not define.
    fn find(&mut self, from: &Source, path: &[Word]) -> Option<(Source, usize)>;

    /// What other files do with one of a file's strings.
    fn usage(&self, file: u32, string: usize) -> Usage;
}

impl Source {
    /// One of the program's strings as CQL, unless it is no statement or only part of another.
    pub fn region(&self, index: usize, constants: &mut dyn Constants) -> Option<Region> {
        let string = &self.program.strings[index];
        let usage = self.usage(index, constants);
        let is_declared = string.declared == Some(true);
        let extent = usage.extent().or((is_declared && !usage.opens).then_some(Extent::Whole))?;
        if string.declared == Some(false) || !(is_declared || self.may_be_statement(&string.value))
        {
            return None;
        }

        let mut text = Text::default();
        let added = Piece { kind: PieceKind::Added, ..Piece::default() };
        if let Some(source) = string.directive {
            text.push("-- ", added);
            text.push(source.of(&self.program.text), Piece { source, ..Piece::default() });
            text.push("\n", added);
        }
        let active = vec![(self.file, index)];
        let mut folder = Folder {
            host: self.file,
            constants,
            fuel: FUEL,
            depth: 0,
            active,
            has_optional_end: false,
        };
        let own = Piece { shared: usage.part_of > 0, ..Piece::default() };
        folder.fold(self, &string.value, own, &mut text);
        let has_optional_end = folder.has_optional_end;
        if !is_statement(&text.string, is_declared || usage.is_sent() || usage.seems_sent) {
            return None;
        }

        let (mut text, mut markers) = markers::normalize(&text, self.program.language, usage);
        if usage.is_interpolated && markers == Markers::Question && !text.string.contains('?') {
            markers = Markers::Percent;
        }
        let is_opening = extent == Extent::Opening && !text.string.trim_end().ends_with(';');
        if is_opening {
            text.push(" ${rest}", added);
        }
        let mut signs = usage.signs;
        signs.cassandra |= is_only_cql(&text.string);
        // One of several strings that may be sent, such as an entry of a table, may be a message.
        let is_sent = usage.is_sent() && (usage.sent || starts_in_capitals(&text.string));
        Some(Region {
            span: string.span,
            is_opening,
            has_optional_end,
            is_test: string.is_test,
            is_sent,
            to_session: usage.to_session,
            is_drivers_call: usage.to_client || usage.in_annotation,
            is_out_of_sight: usage.is_out_of_sight() && !is_declared,
            receiver: usage.receiver,
            is_declared,
            signs,
            text,
            markers,
        })
    }

    fn usage(&self, index: usize, constants: &dyn Constants) -> Usage {
        let mut usage = self.program.strings[index].usage;
        usage.add(constants.usage(self.file, index));
        usage
    }

    /// Rules out most strings before any constant is looked for.
    fn may_be_statement(&self, value: &Value) -> bool {
        let Value::Literal(literal) = value.first() else {
            return matches!(value.first(), Value::Name(_)) && !matches!(value, Value::Name(_));
        };
        let start = literal.content.of(&self.program.text).trim_start();
        start.is_empty() || start.starts_with(['%', '{', '\\', '/']) || starts_like_statement(start)
    }
}

struct Folder<'a> {
    host: u32,
    constants: &'a mut dyn Constants,
    fuel: usize,
    depth: usize,
    /// The strings being folded, by file and index, so that a cycle ends in a hole.
    active: Vec<(u32, usize)>,
    has_optional_end: bool,
}

impl Folder<'_> {
    /// Adds a value to `out`. `like` says how the string came to it.
    fn fold(&mut self, source: &Source, value: &Value, like: Piece, out: &mut Text) {
        let program = &source.program;
        self.depth += 1;
        match value {
            Value::Unknown(span) => hole(source, *span, like, out),
            Value::Literal(literal) => {
                if like.through.is_some() {
                    self.spend(literal.content.range().len());
                }
                literal.decode(&program.text, like, out);
            }
            Value::Separator(literal) => {
                let mut separator = Text::default();
                literal.decode(&program.text, like, &mut separator);
                out.push(&separator.string, Piece { kind: PieceKind::Added, ..like });
            }
            Value::Name(index) => self.name(source, &program.references[*index], like, out),
            Value::Join(parts) => parts.iter().for_each(|part| self.fold(source, part, like, out)),
            Value::Format(format) => self.format(source, format, like, out),
        }
        self.depth -= 1;
    }

    fn name(&mut self, source: &Source, reference: &Reference, like: Piece, out: &mut Text) {
        let found = match reference.target {
            _ if !self.spend(STEP) || self.depth > DEEPEST => None,
            Target::Definition(definition) => {
                source.program.definitions[definition].string.map(|index| (source.clone(), index))
            }
            Target::Outside => self.constants.find(source, &reference.path),
            Target::Varies => None,
        };
        let found = found.filter(|(home, index)| !self.active.contains(&(home.file, *index)));
        let Some((home, index)) = found else { return hole(source, reference.span, like, out) };

        let usage = home.usage(index, self.constants);
        self.has_optional_end |= usage.opens && usage.sometimes_sent;
        // A constant that is not the start of a statement, such as a table's name, may well be
        // used in files that were never parsed.
        let is_private =
            usage.part_of == 1 && !usage.sent && (usage.opens || home.program.is_local(index));
        let inner = Piece {
            file: (home.file != self.host).then_some(home.file),
            through: like.through.or(Some(reference.span)),
            shared: like.shared || !is_private,
            ..like
        };
        let mut value = Text::default();
        self.active.push((home.file, index));
        self.fold(&home, &home.program.strings[index].value, inner, &mut value);
        self.active.pop();
        // An empty string in a field, or outside a function, is a value that someone else fills in.
        let is_local = home.program.is_local(index) && reference.path.len() == 1;
        let is_unset = value.string.is_empty() && !is_local;
        if is_unset || value.pieces.iter().all(|piece| piece.kind == PieceKind::Hole) {
            return hole(source, reference.span, like, out);
        }
        out.copy(&value, 0..value.string.len());
        if usage.is_changed() {
            out.push(" ", Piece { kind: PieceKind::Added, ..like });
            hole(source, reference.span, like, out);
        }
    }

    fn format(&mut self, source: &Source, format: &Format, like: Piece, out: &mut Text) {
        let mut template = Text::default();
        self.fold(source, &format.template, like, &mut template);
        for piece in &mut template.pieces {
            piece.quoting.template = Some(format.style);
        }
        let (mut copied, mut next) = (0, 0);
        // After a hole there is no telling how many placeholders have gone by.
        let first_hole = template.pieces.iter().find(|piece| piece.kind == PieceKind::Hole);
        let counted_until = first_hole.map_or(usize::MAX, |piece| piece.span.start as usize);
        for (at, placeholder, length) in format.style.find_all(&template.string) {
            let origin = template.origin(at..at + length);
            if origin.kind == PieceKind::Hole {
                continue;
            }
            out.copy(&template, copied..at);
            copied = at + length;
            let (which, is_plain) = match placeholder {
                Placeholder::Argument { which, is_plain } => (which, is_plain),
                Placeholder::Escape(text) => {
                    out.push(text, Piece { kind: PieceKind::Escape, ..origin });
                    continue;
                }
            };
            let argument = match which {
                Which::Next if at > counted_until => None,
                Which::Next => format.arguments.get(next),
                Which::Position(position) => format.arguments.get(position),
                Which::Named(name) => {
                    format.arguments.iter().find(|(it, _)| it.as_deref() == Some(name))
                }
            };
            next += usize::from(which == Which::Next);
            let mut value = Text::default();
            if let Some((_, argument)) = argument.filter(|_| is_plain && self.spend(STEP)) {
                self.fold(source, argument, like, &mut value);
                self.spend(value.string.len());
            }
            match value.pieces.as_slice() {
                [] => out.push_hole(&format!("{}{at}", &template.string[at..copied]), origin),
                [only] if only.kind == PieceKind::Hole => {
                    out.push(&value.string, Piece { kind: PieceKind::Hole, ..origin });
                }
                // An argument shows at its placeholder, so that spans keep the template's order.
                _ => {
                    let through = origin.through.or(Some(origin.source));
                    value.pieces.iter_mut().for_each(|piece| piece.through = through);
                    out.copy(&value, 0..value.string.len());
                }
            }
        }
        out.copy(&template, copied..template.string.len());
    }

    /// Whether there was fuel left.
    fn spend(&mut self, cost: usize) -> bool {
        let had_fuel = self.fuel > 0;
        self.fuel = self.fuel.saturating_sub(cost);
        had_fuel
    }
}

fn hole(source: &Source, span: Span, like: Piece, out: &mut Text) {
    out.push_hole(span.of(&source.program.text), Piece { source: span, ..like });
}
