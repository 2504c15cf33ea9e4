//! The workspace at one moment, for reading. It is cheap to clone and safe to send to a thread.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::resolve::{Schemas, Scope};
use super::{File, FileId, FileKind, Project, StatementView, programs};
use crate::schema::{Key, Origin, Table};
use crate::syntax::Span;

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// By `FileId`. A file that is gone leaves a gap.
    pub(super) files: Arc<Vec<Option<Arc<File>>>>,
    pub(super) ids: Arc<BTreeMap<PathBuf, FileId>>,
    pub(super) projects: Arc<Vec<Project>>,
}

/// A range of bytes in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Location {
    pub file: FileId,
    pub span: Span,
}

impl Snapshot {
    /// In the order of their paths.
    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.ids.values().filter_map(|&id| self.file(id))
    }

    pub fn file(&self, id: FileId) -> Option<&File> {
        self.files.get(id.0 as usize)?.as_deref()
    }

    pub fn file_at(&self, path: &Path) -> Option<&File> {
        self.file(*self.ids.get(path)?)
    }

    pub fn projects(&self) -> &[Project] {
        &self.projects
    }

    pub fn project(&self, file: &File) -> &Project {
        &self.projects[file.project]
    }

    /// The files that share a schema with this one, itself included: those of its project, and of
    /// the projects that a `schema` setting ties to that.
    pub fn neighbours<'a>(&'a self, file: &'a File) -> impl Iterator<Item = &'a File> {
        let mut ties = BTreeSet::new();
        for (reader, project) in self.projects.iter().enumerate() {
            for listed in self.files().filter(|other| project.lists_as_schema(&other.path)) {
                ties.extend([(reader, listed.project), (listed.project, reader)]);
            }
        }
        let (mut tied, mut pending) = (BTreeSet::new(), vec![file.project]);
        while let Some(project) = pending.pop() {
            if tied.insert(project) {
                pending.extend(ties.range((project, 0)..(project + 1, 0)).map(|&(_, other)| other));
            }
        }
        self.files().filter(move |other| tied.contains(&other.project))
    }

    /// `path:line`, from the root of the file's project.
    pub fn place(&self, location: Location) -> String {
        self.place_as(location, |file| {
            self.project(file).relative(&file.path).display().to_string()
        })
    }

    /// The same, with the path as the caller shows it.
    pub fn place_as(&self, location: Location, path: impl Fn(&File) -> String) -> String {
        let Some(file) = self.file(location.file) else { return String::new() };
        format!("{}:{}", path(file), file.line_and_column(location.span.start).0)
    }

    /// Every statement of a file. Each is parsed when it is first looked into.
    pub fn statements<'a>(
        &'a self,
        file: &'a File,
    ) -> impl ExactSizeIterator<Item = StatementView<'a>> {
        (0..file.script.entries().len()).map(move |index| StatementView::new(self, file, index))
    }

    /// The statements of a file that change the schema.
    pub fn definitions<'a>(&'a self, file: &'a File) -> impl Iterator<Item = StatementView<'a>> {
        let indexes = (0..).map_while(|rank| file.script.index_of_definition(rank));
        indexes.map(move |index| StatementView::new(self, file, index))
    }

    /// The statements whose text, with the comments and space before them, meets a range of bytes.
    pub fn statements_in<'a>(
        &'a self,
        file: &'a File,
        span: Span,
    ) -> impl Iterator<Item = StatementView<'a>> {
        let first = file.script.index_at(span.start as usize).unwrap_or(0);
        let after = file.script.index_at(span.end as usize).map_or(0, |last| last + 1);
        // Strings do not tile their file, and may lie inside one another.
        let indexes =
            if file.kind == FileKind::Program { 0..file.strings.len() } else { first..after };
        indexes
            .filter(move |&index| file.strings.get(index).is_none_or(|string| string.meets(span)))
            .map(move |index| StatementView::new(self, file, index))
    }

    /// The statement that a cursor is in, or just after the end of.
    pub fn statement_at<'a>(&'a self, file: &'a File, offset: u32) -> Option<StatementView<'a>> {
        if file.kind == FileKind::Program {
            return programs::string_at(file, offset)
                .map(|index| StatementView::new(self, file, index));
        }
        let index = file.script.index_at(offset as usize)?;
        let is_between = index > 0 && file.script.range(index).start == offset as usize;
        let before = is_between.then(|| StatementView::new(self, file, index - 1));
        let touches = |view: &StatementView| view.locate(view.parsed().span).span.end == offset;
        Some(before.filter(touches).unwrap_or_else(|| StatementView::new(self, file, index)))
    }

    /// The DDL statement that an origin lies in. `from` is a file that saw the origin.
    pub fn statement_of(&self, from: &File, origin: Origin) -> Option<StatementView<'_>> {
        let (_, file, rank) = self.schemas(from).definition(origin.statement)?;
        let file = self.file(file)?;
        Some(StatementView::new(self, file, file.script.index_of_definition(rank)?))
    }

    /// Where an origin lies now. `None` for what the server itself defines.
    pub fn locate(&self, from: &File, origin: Origin) -> Option<Location> {
        Some(self.statement_of(from, origin)?.locate(origin.span))
    }

    /// The tables and views that stand once all DDL has run, in the order of their CREATEs.
    pub fn lasting_tables(&self) -> Vec<(Location, Arc<Table>)> {
        let mut tables = Vec::new();
        for schemas in self.projects.iter().map(|project| &project.schemas) {
            tables.extend(schemas.lasting_tables().filter_map(|table| {
                let file = self.file(schemas.definition(table.origin.statement)?.1)?;
                Some((self.locate(file, table.origin)?, table))
            }));
        }
        tables.sort_by_key(|(at, _)| (self.file(at.file).map(|file| &file.path), at.span));
        tables
    }

    /// What a query at the end of a file would see.
    pub fn scope_at_end(&self, file: &File) -> Scope<'_> {
        file.scope(file.script.entries().len(), self.schemas(file))
    }

    /// Whether a migration runner owns the file, and may hold a checksum of it.
    pub fn is_migration(&self, file: &File) -> bool {
        self.schemas(file).is_migration(file.id)
    }

    /// The down migration that undoes an up migration.
    pub fn undo_of<'a>(&'a self, up: &'a File) -> Option<&'a File> {
        let own = up.migration.as_ref()?;
        self.files().find(|other| {
            other.migration.as_ref().is_some_and(|other| other.undoes(own)) && other.id != up.id
        })
    }

    /// Whether any file that shares a schema with this one has ever defined the name.
    pub fn has_held(&self, file: &File, key: &Key) -> bool {
        self.schemas(file).has_held(key)
    }

    /// The up migrations of the chain that a file belongs to, in order.
    pub fn chain_of(&self, file: &File) -> Option<Vec<&File>> {
        let chain = self.schemas(file).chain_of(file.id)?;
        Some(chain.into_iter().filter_map(|id| self.file(id)).collect())
    }

    /// The schema files that restate the chain that a migration belongs to.
    pub fn snapshots_of(&self, migration: &File) -> Vec<&File> {
        self.schemas(migration).snapshots_of(migration.id).filter_map(|id| self.file(id)).collect()
    }

    /// The up migrations of the chain that a schema file restates, in order.
    pub fn chain_restated_by(&self, schema: &File) -> Option<Vec<&File>> {
        self.chain_of(self.file(self.schemas(schema).restated_by(schema.id)?)?)
    }

    pub(super) fn schemas(&self, file: &File) -> &Schemas {
        &self.project(file).schemas
    }
}
