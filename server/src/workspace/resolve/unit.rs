//! Groups a project's files into units: runs of DDL that are known to execute in one order.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::chains::{self, Chain};
use super::migration::Direction;
use super::nearness::Home;
use super::{order, subject};
use crate::rules::Finding;
use crate::rules::project::migrations;
use crate::schema::StatementId;
use crate::syntax::Name;
use crate::syntax::ast::StatementKind;
use crate::workspace::directive::Section;
use crate::workspace::script::Stored;
use crate::workspace::{File, FileId, FileKind, Project};

#[derive(Debug)]
pub struct Unit {
    pub kind: UnitKind,
    /// The folder of a chain, or else the file.
    pub home: Home,
    /// Its definitions. A time in the unit is a count of those that have run.
    pub steps: Vec<Step>,
    /// The files of a chain, in order.
    pub files: Vec<FileId>,
    /// For a down migration, the state that it undoes.
    pub undoes: Option<Moment>,
    /// Other files may see what it defines.
    pub is_shared: bool,
    /// The placeholder that last stood for a keyspace.
    keyspace_hole: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnitKind {
    Script,
    Chain,
    /// The files that the `schema` setting lists.
    Configured,
    Down,
    /// Strings in program source, which may run in any order.
    Program,
}

impl UnitKind {
    /// Whether all of it has surely run by the time that an application does.
    pub fn is_deployed(self) -> bool {
        matches!(self, Self::Chain | Self::Configured)
    }
}

#[derive(Debug)]
pub struct Step {
    pub stored: Arc<Stored>,
    pub file: FileId,
    /// Its place among the definitions of its file.
    pub rank: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub unit: usize,
    pub time: u32,
}

/// What a statement sees, apart from the definitions themselves.
#[derive(Clone, Debug)]
pub struct Standpoint {
    pub moment: Moment,
    pub keyspace: Option<Name>,
    /// What happened in the unit before this time is not to be relied on.
    pub sure_from: u32,
}

/// Where a file stands.
#[derive(Debug)]
pub struct Place {
    pub home: Home,
    /// Before the first definition, and after each one.
    pub standpoints: Vec<Standpoint>,
    /// A runner owns it.
    pub is_migration: bool,
    /// Its statements that change standpoints by more than time.
    pub frame: Vec<StatementId>,
}

/// What a file is to its unit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Script,
    Migration,
    /// A migration that may be run without those before it.
    FreshStart,
}

#[derive(Debug, Default)]
pub struct Layout {
    pub units: Vec<Unit>,
    pub places: FxHashMap<FileId, Place>,
    pub version_clashes: FxHashMap<FileId, Finding>,
}

impl Layout {
    /// `files` are in the order of their paths.
    pub fn new(project: &Project, files: &[&File]) -> Self {
        let mut layout = Self::default();
        let listed: Vec<&File> = files.iter().copied().filter(|file| file.is_listed).collect();
        let chains = chains::find(project, &listed);
        if let Some(paths) = &project.config.schema {
            layout.add_configured(project, paths, files, &chains);
        }
        for chain in &chains {
            layout.add_chain(project, chain);
        }
        for file in files {
            if !layout.places.contains_key(&file.id) {
                let kind =
                    if file.kind == FileKind::Cql { UnitKind::Script } else { UnitKind::Program };
                let unit = layout.add_unit(project, kind, Home::of_file(project, &file.path), None);
                layout.units[unit].is_shared &= file.is_listed && !file.defines_for_tests();
                let role = if file.has_sections() { Role::Migration } else { Role::Script };
                layout.add_file(project, unit, file, role);
            }
        }
        layout
    }

    fn add_configured(
        &mut self,
        project: &Project,
        paths: &[PathBuf],
        files: &[&File],
        chains: &[Chain],
    ) {
        let home = Home::of_folder(project, &project.root);
        let unit = self.add_unit(project, UnitKind::Configured, home, None);
        let steps = chains.iter().flat_map(|chain| {
            chain
                .ups
                .iter()
                .map(|up| (up.0.id, true))
                .chain(chain.downs.iter().map(|down| (down.0.id, false)))
        });
        let is_up: FxHashMap<FileId, bool> = steps.collect();
        for path in paths {
            let is_defining = |file: &&File| {
                let is_down =
                    file.migration.as_ref().is_some_and(|named| named.direction == Direction::Down);
                file.path.starts_with(path) && *is_up.get(&file.id).unwrap_or(&!is_down)
            };
            let mut under: Vec<&File> = files.iter().copied().filter(is_defining).collect();
            order::sort(project, &mut under, |file| *file);
            for file in under {
                if !self.places.contains_key(&file.id) {
                    let role =
                        if is_up.contains_key(&file.id) { Role::Migration } else { Role::Script };
                    self.add_file(project, unit, file, role);
                }
            }
        }
    }

    fn add_chain(&mut self, project: &Project, chain: &Chain) {
        let unit =
            self.add_unit(project, UnitKind::Chain, Home::of_folder(project, chain.folder), None);
        for (position, (file, _)) in chain.ups.iter().enumerate() {
            if !self.places.contains_key(&file.id) {
                let role = if chain.may_start_afresh(position) {
                    Role::FreshStart
                } else {
                    Role::Migration
                };
                self.add_file(project, unit, file, role);
            }
        }
        for (file, other) in chain.version_clashes() {
            let other = other.path.strip_prefix(chain.folder).unwrap_or(&other.path);
            self.version_clashes
                .insert(file.id, migrations::duplicate_version(&other.to_string_lossy()));
        }
        for (file, migration) in &chain.downs {
            let undone = (&migration.prefix, &migration.version);
            let ran = chain.ups.partition_point(|(_, up)| (&up.prefix, &up.version) <= undone);
            let undoes = ran.checked_sub(1).and_then(|last| self.end_of_up(chain.ups[last].0.id));
            let down =
                self.add_unit(project, UnitKind::Down, Home::of_file(project, &file.path), undoes);
            self.add_file(project, down, file, Role::Migration);
        }
    }

    fn end_of_up(&self, file: FileId) -> Option<Moment> {
        let mut moments =
            self.places.get(&file)?.standpoints.iter().map(|standpoint| standpoint.moment);
        moments.rfind(|moment| self.units[moment.unit].kind != UnitKind::Down)
    }

    fn add_unit(
        &mut self,
        project: &Project,
        kind: UnitKind,
        home: Home,
        undoes: Option<Moment>,
    ) -> usize {
        let is_shared = match project.config.schema {
            Some(_) => kind == UnitKind::Configured,
            None => kind != UnitKind::Down,
        };
        self.units.push(Unit {
            kind,
            home,
            steps: Vec::new(),
            files: Vec::new(),
            undoes,
            is_shared,
            keyspace_hole: None,
        });
        self.units.len() - 1
    }

    fn add_file(&mut self, project: &Project, unit: usize, file: &File, role: Role) {
        let end =
            |units: &[Unit], unit: usize| Moment { unit, time: units[unit].steps.len() as u32 };
        let sure_from = match role {
            _ if file.kind != FileKind::Cql => u32::MAX,
            Role::FreshStart => end(&self.units, unit).time,
            Role::Script | Role::Migration => 0,
        };
        let is_migration = role != Role::Script;
        let keyspace = project.config.keyspace.clone();
        let mut here = Standpoint { moment: end(&self.units, unit), keyspace, sure_from };
        let home = Home::of_file(project, &file.path);
        let mut place = Place { home, standpoints: Vec::new(), is_migration, frame: Vec::new() };
        self.units[unit].files.push(file.id);
        for (rank, stored) in file.script.definitions().enumerate() {
            // Queries above a mark keep the standpoint that they had.
            place.standpoints.push(here.clone());
            match stored.section {
                Some(Section::Down) if here.moment.unit == unit => {
                    let down = self.add_unit(
                        project,
                        UnitKind::Down,
                        place.home.clone(),
                        Some(here.moment),
                    );
                    here.moment = end(&self.units, down);
                }
                Some(Section::Up) => here.moment = end(&self.units, unit),
                _ => {}
            }
            let is_barrier = self.units[unit].moves_to_other_keyspace(stored) || stored.is_barrier;
            if is_barrier {
                here.sure_from = here.sure_from.max(here.moment.time);
            }
            let used = match stored.statement().map(|statement| &statement.kind) {
                // After `USE ${keyspace}`, or a USE that does not parse, a name may lie anywhere.
                Some(StatementKind::Use(used)) => {
                    let is_known = !used.is_hole && stored.parsed.problem.is_none();
                    Some(is_known.then(|| used.name.clone()))
                }
                _ => None,
            };
            if is_barrier || stored.section.is_some() || used.is_some() {
                place.frame.push(stored.id);
            }
            self.units[here.moment.unit].steps.push(Step {
                stored: stored.clone(),
                file: file.id,
                rank,
            });
            here.moment.time += 1;
            if file.kind == FileKind::Cql {
                here.keyspace = used.unwrap_or(here.keyspace);
            }
        }
        place.standpoints.push(here);
        self.places.insert(file.id, place);
    }
}

impl Place {
    /// The standpoint of a query that follows this many definitions.
    pub fn of_query(&self, rank: usize) -> Standpoint {
        self.standpoints[rank].clone()
    }

    /// The standpoint of a definition, which its own section mark is already part of.
    pub fn of_definition(&self, rank: usize) -> Standpoint {
        let mut standpoint = self.standpoints[rank + 1].clone();
        standpoint.moment.time -= 1;
        standpoint
    }
}

impl Unit {
    /// Whether a statement has another placeholder for its keyspace than the one before. The two
    /// may then differ or not, so nothing is sure across it.
    fn moves_to_other_keyspace(&mut self, stored: &Stored) -> bool {
        let keyspace = stored.statement().and_then(subject::keyspace);
        let Some(hole) = keyspace.filter(|keyspace| keyspace.is_hole) else { return false };
        self.keyspace_hole.replace(hole.name.clone()).is_some_and(|old| old != hole.name)
    }

    pub fn path(&self) -> &Path {
        &self.home.path
    }
}
