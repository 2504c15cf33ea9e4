//! Which schema a statement sees. There is no single one: see `docs/projects.md`.

mod chains;
mod changes;
mod copies;
mod drift;
mod history;
mod lookup;
mod loose;
pub mod migration;
mod nearness;
mod order;
mod product;
mod replay;
mod scope;
mod subject;
mod unit;

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use changes::Changes;
pub use copies::Pair;
pub use migration::Migration;
pub use nearness::is_test;
pub use scope::Scope;

use super::script::Stored;
use super::{File, FileId, Project};
use crate::dialect::Dialect;
use crate::rules::Finding;
use crate::schema::{Key, Namespace, StatementId, Table};
use crate::syntax::Name;
use changes::Fingerprints;
use history::{History, Line};
use lookup::Viewer;
use unit::{Layout, Moment, UnitKind};

/// The outcome of running all the DDL of a project.
#[derive(Debug, Default)]
pub struct Schemas {
    dialect: Dialect,
    likely_dialect: Option<Dialect>,
    layout: Layout,
    history: History,
    /// Where each definition stands.
    moments: FxHashMap<StatementId, Moment>,
    chains: drift::ChainReport,
    pub(super) copies: copies::Copies,
    fingerprints: Fingerprints,
    /// During the replay, the units that create each name.
    unreplayed: replay::Doers,
    /// The units that add to what others create, at a time that is not known.
    extenders: replay::Doers,
    loose: Vec<loose::Loose>,
    /// The statements whose work their own program takes away again.
    undone: BTreeSet<StatementId>,
    has_tables: bool,
    is_configured: bool,
    configured_keyspaces: FxHashSet<Name>,
}

impl Schemas {
    /// `files` are in the order of their paths.
    pub fn new(project: &Project, files: &[&File]) -> Self {
        let layout = Layout::new(project, files);
        let creators = replay::creators(&layout.units);
        let mut schemas = Self {
            dialect: project.config.dialect,
            likely_dialect: product::likely_dialect(project.config.dialect, &layout.units),
            moments: moments(&layout),
            extenders: replay::extenders(&layout.units, &creators),
            unreplayed: creators,
            loose: loose::additions(&layout.units),
            is_configured: project.config.schema.is_some(),
            configured_keyspaces: configured_keyspaces(project, &layout),
            layout,
            ..Self::default()
        };
        schemas.has_tables =
            schemas.unreplayed.keys().any(|(namespace, _)| *namespace == Namespace::Table);
        schemas.replay();
        schemas.chains = drift::ChainReport::new(&schemas);
        schemas.copies = copies::Copies::new(&schemas);
        schemas.fingerprints = Fingerprints::new(&schemas);
        schemas
    }

    /// The scope of a statement that follows `rank` definitions in its file.
    pub fn scope(&self, file: FileId, rank: usize, is_definition: bool) -> Scope<'_> {
        let place = &self.layout.places[&file];
        let standpoint =
            if is_definition { place.of_definition(rank) } else { place.of_query(rank) };
        Scope::new(Viewer { schemas: self, place, standpoint, is_query: !is_definition })
    }

    pub fn changes_since(&self, old: &Self) -> Changes {
        self.fingerprints.changes_since(&old.fingerprints)
    }

    /// A definition, its file, and its place among the definitions there.
    pub fn definition(&self, id: StatementId) -> Option<(&Arc<Stored>, FileId, usize)> {
        let moment = self.moments.get(&id)?;
        let step = &self.layout.units[moment.unit].steps[moment.time as usize];
        Some((&step.stored, step.file, step.rank))
    }

    /// Whether any file has ever defined the name.
    pub fn has_held(&self, key: &Key) -> bool {
        self.history.matching(key).next().is_some()
    }

    /// Each table and view that stands once all DDL has run.
    pub fn lasting_tables(&self) -> impl Iterator<Item = Arc<Table>> {
        let lines = &self.history.lines;
        let lasts = |line: &&Line| {
            line.continued_by
                .is_none_or(|next| lines[next].is_optional && lines[next].last().is_none())
        };
        lines.iter().filter(lasts).filter_map(|line| line.last()?.clone().into_table())
    }

    /// Whether a definition in a migration is history: it is in a down migration, or its chain
    /// goes on to drop the view or the index that it adds under the table's key.
    pub fn is_superseded(&self, definition: StatementId, table: &Key) -> bool {
        let Some(moment) = self.moments.get(&definition) else { return false };
        let lines = self.history.matching(table).filter(|(_, line)| line.unit == moment.unit);
        let mut tables = lines.filter_map(|(_, line)| line.last()?.clone().into_table());
        let holds_it = |table: Arc<Table>| {
            table.origin.statement == definition
                || table.indexes.iter().any(|index| index.origin.statement == definition)
        };
        self.layout.units[moment.unit].undoes.is_some() || !tables.any(holds_it)
    }

    pub fn is_migration(&self, file: FileId) -> bool {
        self.layout.places.get(&file).is_some_and(|place| place.is_migration)
    }

    /// The up migrations of the chain that a file belongs to, in order.
    pub fn chain_of(&self, file: FileId) -> Option<Vec<FileId>> {
        let place = self.layout.places.get(&file).filter(|place| place.is_migration)?;
        let own = &self.layout.units[place.standpoints[0].moment.unit];
        let unit = own.undoes.map_or(own, |moment| &self.layout.units[moment.unit]);
        Some(unit.files.iter().copied().filter(|&file| self.is_migration(file)).collect())
    }

    /// The schema files that restate the chain that a file belongs to.
    pub fn snapshots_of(&self, file: FileId) -> impl Iterator<Item = FileId> {
        let unit = self.layout.places.get(&file).map(|place| place.standpoints[0].moment.unit);
        self.chains.snapshots.iter().filter(move |pair| Some(pair.0) == unit).map(|pair| pair.1)
    }

    /// The first migration of the chain that a schema file restates.
    pub fn restated_by(&self, file: FileId) -> Option<FileId> {
        let (chain, _) = self.chains.snapshots.iter().find(|pair| pair.1 == file)?;
        self.layout.units[*chain].files.first().copied()
    }

    /// What comparing chains with schema files found on a definition.
    pub fn drift_of(&self, definition: StatementId) -> &[Finding] {
        self.chains.on_statements.get(&definition).map_or(&[], Vec::as_slice)
    }

    /// The finding on a migration whose version another has too.
    pub fn version_clash(&self, file: FileId) -> Option<&Finding> {
        self.layout.version_clashes.get(&file)
    }

    fn is_extended_outside(&self, key: &Key, unit: usize) -> bool {
        let extenders = self.extenders.get(&(key.namespace, key.name.clone()));
        extenders.is_some_and(|extenders| extenders.iter().any(|&other| other != unit))
    }

    /// During the replay, a name that another unit creates is not yet known to be missing.
    fn may_be_created_later(&self, key: &Key, unit: usize) -> bool {
        let creators = self.unreplayed.get(&(key.namespace, key.name.clone()));
        creators.is_some_and(|creators| creators.iter().any(|&creator| creator != unit))
    }
}

fn moments(layout: &Layout) -> FxHashMap<StatementId, Moment> {
    let units = layout.units.iter().enumerate();
    let steps = units.flat_map(|(unit, own)| {
        own.steps.iter().zip(0..).map(move |(step, time)| (step.stored.id, Moment { unit, time }))
    });
    steps.collect()
}

/// The keyspaces that the configured schema is about.
fn configured_keyspaces(project: &Project, layout: &Layout) -> FxHashSet<Name> {
    let units = layout.units.iter().filter(|unit| unit.kind == UnitKind::Configured);
    let statements = units.flat_map(|unit| &unit.steps).filter_map(|step| step.stored.statement());
    let written = statements.filter_map(subject::keyspace).map(|keyspace| &keyspace.name);
    written.chain(&project.config.keyspace).cloned().collect()
}
