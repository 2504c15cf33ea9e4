//! Gathers what the rules about `copy-of` need to know of the rest of the workspace.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::rules::project::copies::{self, Traffic};
use crate::rules::{Finding, Source};
use crate::schema::{Catalog, Namespace, StatementId, Table};
use crate::syntax::ast::StatementKind;
use crate::workspace::resolve::{Pair, Schemas};
use crate::workspace::usage::{UsageKind, Usages};
use crate::workspace::{FileId, Project, StatementView, Workspace};

/// The findings of one statement. `id` is set for a definition.
pub fn findings(source: Source, id: Option<StatementId>, project: &Project) -> Vec<Finding> {
    let (Some(statement), schemas) = (&source.parsed.statement, &*project.schemas) else {
        return Vec::new();
    };
    if let StatementKind::CreateTable(create) = &statement.kind {
        // Looking a name up has the statement checked again when its table changes.
        source.catalog.established(&source.catalog.key(Namespace::Table, &create.name));
        let mut pairs = schemas.copies.about(&create.name.name.name);
        let Some(pair) = pairs.find(|pair| Some(pair.copy.origin.statement) == id) else {
            return Vec::new();
        };
        pair.copy.copy_of.iter().for_each(|own| drop(source.catalog.established(&own.source)));
        let likeliest = pair.sources.as_ref().map(|all| &*all[0]).map_err(|missing| *missing);
        return copies::on_copy(&pair.copy, likeliest, traffic(pair, &project.usages));
    }
    if schemas.copies.pairs.is_empty() {
        return Vec::new();
    }
    copies::on_write(statement, source.catalog, &|table| of(table, source.catalog, schemas))
}

/// The copies of a table that a statement can see.
fn of(table: &Table, catalog: &dyn Catalog, schemas: &Schemas) -> Vec<Arc<Table>> {
    let pairs = schemas.copies.about(&table.key.name);
    let pairs = pairs.filter(|pair| pair.has_source(table.origin.statement));
    let keys: BTreeSet<_> = pairs.map(|pair| &pair.copy.key).collect();
    let is_copy = |copy: &Arc<Table>| !copy.open && copy.copy_of.is_some() && copy.key != table.key;
    keys.into_iter().filter_map(|key| catalog.table_at(key).ok()).filter(is_copy).collect()
}

fn traffic(pair: &Pair, usages: &Usages) -> Traffic {
    let mut traffic = Traffic::default();
    for usage in usages.iter() {
        let (is_source, is_copy) =
            (pair.has_source(usage.definition), usage.table.may_be(&pair.copy.key));
        match usage.kind {
            UsageKind::Write => {
                traffic.writes_source |= is_source;
                traffic.writes_copy |= is_copy;
            }
            UsageKind::Delete => {
                traffic.deletes_from_source |= is_source;
                traffic.deletes_from_copy |= is_copy;
            }
            UsageKind::FragileFilter(_) => {}
        }
    }
    traffic
}

impl StatementView<'_> {
    /// Every copy of a table, also those that the statement cannot see yet.
    pub fn all_copies_of<'t>(&'t self, table: &'t Table) -> impl Iterator<Item = &'t Table> {
        let pairs = self.snapshot.schemas(self.file).copies.about(&table.key.name);
        pairs.filter(|pair| pair.has_source(table.origin.statement)).map(|pair| &*pair.copy)
    }

    /// The tables that declare themselves copies of one.
    pub fn copies_of(&self, table: &Table) -> Vec<Arc<Table>> {
        of(table, self.catalog(), self.snapshot.schemas(self.file))
    }
}

impl Workspace {
    /// Notes what the files just checked do to tables. If that is news, the copies are checked again.
    pub(in crate::workspace) fn follow_usages(&mut self, checked: &BTreeSet<FileId>) {
        for index in 0..self.snapshot.projects.len() {
            let mut usages = self.snapshot.projects[index].usages.clone();
            let mut is_news = false;
            for &id in checked {
                // What a migration wrote once, it wrote before the copy was made.
                let file = (self.snapshot.file(id))
                    .filter(|file| file.project == index && !self.snapshot.is_migration(file));
                is_news |= usages.update(id, file.map(|file| file.script.tally()));
            }
            if !is_news {
                continue;
            }
            let project = &mut Arc::make_mut(&mut self.snapshot.projects)[index];
            project.usages = usages;
            let pairs = project.schemas.copies.pairs.iter();
            let creates: FxHashSet<_> = pairs.map(|pair| pair.copy.origin.statement).collect();
            let files = creates.iter().filter_map(|&id| Some(project.schemas.definition(id)?.1));
            for id in files.collect::<BTreeSet<_>>() {
                self.change(id, |file| {
                    file.script.uncheck_definitions(|stored| creates.contains(&stored.id));
                    false
                });
            }
        }
    }
}
