//! One statement of a snapshot: all that editor features and fixes need to know about it.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::Arc;

use super::findings::verdict::verdict;
use super::programs::Embedded;
use super::resolve::Scope;
use super::script::Stored;
use super::{File, FileKind, Location, Snapshot};
use crate::dialect::Dialect;
use crate::embed::Region;
use crate::plan::{self, Plan};
use crate::rules::{Finding, Source};
use crate::schema::Catalog;
use crate::syntax::ast::Statement;
use crate::syntax::{self, Parsed, Span};

/// Spans and offsets count from the start of `text`, unless they are in a `Location`.
pub struct StatementView<'a> {
    pub snapshot: &'a Snapshot,
    pub file: &'a File,
    pub(super) index: usize,
    stored: OnceCell<Arc<Stored>>,
    scope: OnceCell<Scope<'a>>,
}

impl<'a> StatementView<'a> {
    pub(super) fn new(snapshot: &'a Snapshot, file: &'a File, index: usize) -> Self {
        Self { snapshot, file, index, stored: OnceCell::new(), scope: OnceCell::new() }
    }

    /// The statement, with the comments and white space that belong to it.
    pub fn text(&self) -> &str {
        &self.stored().text
    }

    /// The same, for a search that looks into few of the statements. This parses nothing.
    pub fn unparsed_text(&self) -> Cow<'a, str> {
        match &self.file.script.entries()[self.index].stored {
            Some(stored) => Cow::Borrowed(&stored.text),
            None => self.file.slice(self.file.script.range(self.index).into()),
        }
    }

    /// Whether a name may be written in it. This parses nothing.
    pub fn spells(&self, name: &syntax::Name) -> bool {
        let start = name.as_str().split('"').next().unwrap_or_default().as_bytes();
        start.is_empty()
            || self
                .unparsed_text()
                .as_bytes()
                .windows(start.len())
                .any(|text| text.eq_ignore_ascii_case(start))
    }

    /// The statement before it in a script.
    pub fn previous(&self) -> Option<Self> {
        let index = self.index.checked_sub(1).filter(|_| self.file.kind == FileKind::Cql)?;
        Some(Self::new(self.snapshot, self.file, index))
    }

    pub fn parsed(&self) -> &Parsed {
        &self.stored().parsed
    }

    pub fn statement(&self) -> Option<&Statement> {
        self.stored().statement()
    }

    /// The statement after this one in its file.
    pub fn next(&self) -> Option<Self> {
        let index = self.index + 1;
        (index < self.file.script.entries().len())
            .then(|| Self::new(self.snapshot, self.file, index))
    }

    /// Whether it changes what later statements see. This parses nothing.
    pub fn is_definition(&self) -> bool {
        self.file.script.entries()[self.index].definition().is_some()
    }

    pub fn dialect(&self) -> Dialect {
        self.snapshot.project(self.file).config.dialect
    }

    /// The schema before the statement. Of tied schemas, it is the one that suits the statement best.
    pub fn catalog(&self) -> &dyn Catalog {
        self.scope()
    }

    /// The same, for trying each of the tied schemas.
    pub fn scope(&self) -> &Scope<'a> {
        self.scope.get_or_init(|| {
            let scope = self.scope_before();
            verdict(self.source_in(&scope), &scope);
            scope
        })
    }

    /// The likeliest schema before the statement, which is quicker to get than the best.
    pub fn scope_before(&self) -> Scope<'a> {
        self.file.scope(self.index, self.snapshot.schemas(self.file))
    }

    /// The schema once the statement has run.
    pub fn scope_after(&self) -> Scope<'a> {
        let rank = self.file.script.definitions_before(self.index + 1);
        self.snapshot.schemas(self.file).scope(self.file.id, rank, false)
    }

    /// The statement as rules see it.
    pub fn source(&self) -> Source<'_> {
        self.source_in(self.scope())
    }

    fn source_in<'s>(&'s self, catalog: &'s dyn Catalog) -> Source<'s> {
        let in_program = self.file.kind != FileKind::Cql;
        Source {
            text: self.text(),
            parsed: self.parsed(),
            catalog,
            dialect: self.dialect(),
            in_program,
        }
    }

    /// The plan of the statement, or of one member of its batch.
    pub fn plan<'s>(&self, member: &'s Statement) -> Option<Plan<'s>> {
        let table = self.catalog().table(member.table()?).ok().filter(|table| !table.open)?;
        plan::plan(member, &table, self.catalog(), self.dialect())
    }

    /// What the rules found, less what comments allow, and before the configuration has its say.
    pub fn findings(&self) -> &'a [Finding] {
        self.file.script.entries()[self.index].findings.as_deref().map_or(&[], Vec::as_slice)
    }

    /// Where a span of the statement lies in its file.
    pub fn locate(&self, span: Span) -> Location {
        if let Some(string) = self.string() {
            return Location { file: self.file.id, span: string.locate(span) };
        }
        let start = self.file.script.range(self.index).start as u32;
        Location { file: self.file.id, span: span.shifted(start) }
    }

    /// The offset in the statement of an offset in its file.
    pub fn offset_of(&self, in_file: u32) -> Option<u32> {
        if let Some(string) = self.string() {
            return string.offset_of(in_file);
        }
        let range = self.file.script.range(self.index);
        Span::from(range.clone()).touches(in_file).then(|| in_file - range.start as u32)
    }

    /// The change to the file that replaces a span of the statement with CQL, in the file's own
    /// line ends. `None` where that part of the statement cannot be edited.
    pub fn edit(&self, span: Span, cql: &str) -> Option<(Location, String)> {
        let text = cql.replace("\r\n", "\n").replace('\n', self.file.line_end());
        match self.string() {
            Some(string) => string.edit(self.file, span, &text),
            None => Some((self.locate(span), text)),
        }
    }

    /// The string that it lies in, in program source.
    pub fn region(&self) -> Option<&Region> {
        self.string().map(|own| &own.string.region)
    }

    /// Where it lies in a string, in program source.
    fn string(&self) -> Option<&Embedded> {
        self.file.strings.get(self.index)
    }

    fn stored(&self) -> &Stored {
        self.stored.get_or_init(|| {
            self.file.script.entries()[self.index].stored.clone().unwrap_or_else(|| {
                let text = self.unparsed_text();
                Stored::new(&text, syntax::parse(&text))
            })
        })
    }
}
