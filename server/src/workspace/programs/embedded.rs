//! The statements of a program file, each in its string.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::evidence::Claimed;
use crate::rules::{Check, Finding, Severity};
use crate::syntax::ast::{Statement, StatementKind};
use crate::syntax::{self, Parsed, Span};
use crate::workspace::script::{Entry, Script, Stored};
use crate::workspace::{File, Location, Scope};

/// The rules whose findings stand whatever is added to the end of a statement.
const HOLD_OF_OPENINGS: [&str; 1] = ["unknown-column"];

const ABOUT_MISSING_SCHEMA: [&str; 5] =
    ["unknown-keyspace", "unknown-table", "unknown-type", "unknown-index", "no-schema"];

/// Where one statement lies in a string.
#[derive(Clone, Debug)]
pub struct Embedded {
    pub(in crate::workspace) string: Arc<Claimed>,
    /// In the string's text. Most strings are one statement.
    pub(super) span: Span,
}

impl Embedded {
    /// Where a span of the statement shows in its file.
    pub fn locate(&self, span: Span) -> Span {
        self.string.region.to_host(span.shifted(self.span.start))
    }

    /// The offset in the statement of a cursor in its file.
    pub fn offset_of(&self, in_file: u32) -> Option<u32> {
        let offset = self.string.region.offset_of(in_file)?;
        self.span.touches(offset).then(|| offset - self.span.start)
    }

    /// Whether a range of the file meets the string's expression, or starts in a constant of it.
    pub fn meets(&self, range: Span) -> bool {
        let own = self.string.region.span;
        (own.start <= range.end && range.start <= own.end) || self.offset_of(range.start).is_some()
    }

    /// The one change to the file that replaces a span of the statement. It keeps what stands
    /// between the literals that the span runs over.
    pub fn edit(&self, file: &File, span: Span, cql: &str) -> Option<(Location, String)> {
        let edits = self.string.region.edits(span.shifted(self.span.start), cql)?;
        let mut whole = Span::at(edits.first()?.0.start);
        let mut text = String::new();
        for (span, replacement) in edits {
            (whole.end <= span.start).then_some(())?;
            text += &file.slice(Span::new(whole.end, span.start));
            text += &replacement;
            whole.end = span.end;
        }
        Some((Location { file: file.id, span: whole }, text))
    }

    /// Drops the findings that rest on the string being a whole statement for Cassandra, where
    /// that is not known.
    pub fn keep_certain(&self, findings: &mut Vec<Finding>, parsed: &Parsed, scope: &Scope) {
        let Claimed { region, is_sure, is_test, may_be_for_rival } = &*self.string;
        // A test's tables may come from a helper in another file, whose DDL it does not see.
        findings.retain(|it| !(*is_test && ABOUT_MISSING_SCHEMA.contains(&it.rule.name)));
        // Strings run in any order, so what stands in the way may be gone by then.
        findings.retain(|it| it.rule.name != "still-in-use");
        let is_query = !parsed.statement.as_ref().is_some_and(Statement::shapes_schema);
        if region.is_opening {
            // A word in capitals may be there to be replaced, as in `query.replace("COLUMNS", …)`.
            let is_token =
                |span: Span| !span.of(self.span.of(region.text())).contains(char::is_lowercase);
            findings.retain(|it| {
                it.severity == Severity::Error
                    && HOLD_OF_OPENINGS.contains(&it.rule.name)
                    && !is_token(it.span)
            });
        } else if parsed.problem.is_some() && (parsed.has_holes || !is_sure) {
            // That a string could not be read is no news in a program.
            findings.clear();
        } else if !is_sure && (scope.lacks_table() || (is_query && lacks_where(parsed))) {
            findings.clear();
        } else if !is_sure {
            findings.retain(|it| {
                it.severity < Severity::Error || !matches!(it.rule.check, Check::Text(_))
            });
        }
        let doubt = if region.is_out_of_sight {
            "the string is not seen to reach a driver, and the code that takes it may add to it or only show it"
        } else if *may_be_for_rival {
            "this project also uses another database, and the call may be for that one"
        } else if scope.is_in_code_of_migration() && findings.iter().any(misses_a_definition) {
            "this seems to be part of a migration, which runs against the schema of its day"
        } else if scope.is_from_other_application() {
            "the table's only definition is in another application of this project, which may have a database of its own"
        } else {
            return;
        };
        for finding in findings.iter_mut().filter(|it| it.severity == Severity::Error) {
            finding.sure(false).note(doubt);
        }
    }
}

/// Whether a name or an index is lacking, which a later migration may have dropped.
fn misses_a_definition(finding: &Finding) -> bool {
    finding.rule.name.starts_with("unknown-") || finding.rule.name == "needs-filtering"
}

/// An UPDATE or a DELETE with no WHERE is the start of a statement, if it is not seen to be sent.
fn lacks_where(parsed: &Parsed) -> bool {
    parsed.statement.as_ref().is_some_and(|statement| {
        matches!(statement.kind, StatementKind::Update(_) | StatementKind::Delete(_))
            && statement.where_clause().is_none()
    })
}

/// The index of the statement that a cursor is in. In a constant it is the first that uses it.
pub fn string_at(file: &File, offset: u32) -> Option<usize> {
    let under =
        (0..file.strings.len()).filter(|&index| file.strings[index].offset_of(offset).is_some());
    under.min_by_key(|&index| !file.strings[index].string.region.span.touches(offset))
}

impl File {
    /// Whether its DDL, if it has any, is that of tests, which no other file may see.
    pub(in crate::workspace) fn defines_for_tests(&self) -> bool {
        self.strings.iter().any(|it| it.string.is_test && it.string.region.defines())
    }

    pub(super) fn has_strings(&self, strings: &[Claimed]) -> bool {
        let own = self.strings.chunk_by(|a, b| Arc::ptr_eq(&a.string, &b.string));
        own.map(|statements| &*statements[0].string).eq(strings)
    }

    /// Replaces the statements, keeping what is known of those whose text is the same. Returns
    /// whether the definitions changed.
    pub(super) fn set_strings(&mut self, strings: Vec<Claimed>) -> bool {
        let was_for_tests = self.defines_for_tests();
        let (old_strings, old) =
            (std::mem::take(&mut self.strings), std::mem::take(&mut self.script));
        let mut known: FxHashMap<&str, Vec<_>> = FxHashMap::default();
        let indexes: Vec<usize> = (0..old_strings.len()).collect();
        let is_same_string =
            |&a: &usize, &b: &usize| Arc::ptr_eq(&old_strings[a].string, &old_strings[b].string);
        for statements in indexes.chunk_by(is_same_string).rev() {
            known
                .entry(old_strings[statements[0]].string.region.text())
                .or_default()
                .push(statements);
        }

        let (mut entries, mut rank) = (Vec::new(), 0);
        for string in strings.into_iter().map(Arc::new) {
            let reused = |&index: &usize| {
                let (was, mut entry) = (&old_strings[index], old.entries()[index].clone());
                let doubts = |it: &Claimed| {
                    (it.is_sure, it.is_test, it.may_be_for_rival, it.region.is_out_of_sight)
                };
                entry.is_checked &= doubts(&was.string) == doubts(&string);
                (was.span, entry, old.definitions_before(index))
            };
            let statements = match known.get_mut(string.region.text()).and_then(Vec::pop) {
                Some(indexes) => indexes.iter().map(reused).collect(),
                None => cut(&string),
            };
            for (span, mut entry, old_rank) in statements {
                entry.is_checked &= old_rank == rank;
                rank += usize::from(entry.definition().is_some());
                entries.push(entry);
                self.strings.push(Embedded { string: string.clone(), span });
            }
        }
        let starts = self.strings.iter().map(|it| it.string.region.span.start).collect();
        self.script = Script::of(starts, entries, self.text.len_bytes());
        let id = |stored: &Arc<Stored>| stored.id;
        !self.script.definitions().map(id).eq(old.definitions().map(id))
            || was_for_tests != self.defines_for_tests()
    }
}

fn cut(string: &Claimed) -> Vec<(Span, Entry, usize)> {
    let text = string.region.text();
    let statement = |piece: syntax::Piece| {
        let mut stored = Stored::new(&text[piece.range.clone()], piece.parsed);
        // Two strings that spell a hole alike need not mean the same table.
        if let Some(stored) = Arc::get_mut(&mut stored) {
            stored.is_definition &= !stored.statement().is_some_and(defines_hole);
        }
        (piece.range.into(), Entry::of(stored, 0), 0)
    };
    let mut pieces: Vec<_> = syntax::pieces(text, 0).collect();
    // The space after a half-typed statement is where the next word of it goes.
    if let [.., last, space] = pieces.as_mut_slice()
        && text[space.range.clone()].trim().is_empty()
        && !text.trim_end().ends_with(';')
    {
        last.range.end = space.range.end;
        pieces.pop();
    }
    pieces.into_iter().map(statement).collect()
}

fn defines_hole(statement: &Statement) -> bool {
    match &statement.kind {
        StatementKind::CreateTable(create) => create.name.name.is_hole,
        StatementKind::CreateView(create) => create.name.name.is_hole,
        _ => false,
    }
}
