//! Finds the chains of migrations among a project's files.

use std::collections::BTreeMap;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::migration::{Direction, Migration};
use super::order;
use super::subject::{self, statements};
use crate::schema::Namespace;
use crate::syntax::Name;
use crate::syntax::ast::{ObjectKind, Statement, StatementKind};
use crate::workspace::{File, Project};

pub type Step<'a> = (&'a File, &'a Migration);

pub struct Chain<'a> {
    pub folder: &'a Path,
    /// In the order in which they run.
    pub ups: Vec<Step<'a>>,
    pub downs: Vec<Step<'a>>,
}

pub fn find<'a>(project: &Project, files: &[&'a File]) -> Vec<Chain<'a>> {
    let mut by_folder: BTreeMap<&Path, Vec<Step>> = BTreeMap::new();
    for &file in files {
        if let Some(migration) = &file.migration {
            by_folder.entry(&migration.folder).or_default().push((file, migration));
        }
    }
    let found = by_folder.into_iter().map(|(folder, steps)| Chain::new(project, folder, steps));
    let joined =
        join_subfolders(project, found.filter(|chain| !chain.holds_alternatives()).collect());
    joined.into_iter().filter(|chain| chain.is_convincing() && !chain.holds_only_data()).collect()
}

impl<'a> Chain<'a> {
    fn new(project: &Project, folder: &'a Path, mut steps: Vec<Step<'a>>) -> Self {
        order::sort(project, &mut steps, |step| step.0);
        let is_named_up = |step: &&Step| step.1.direction == Direction::Up;
        let up_versions: FxHashSet<_> =
            steps.iter().filter(is_named_up).map(|step| &step.1.version).collect();
        let (downs, mut ups): (_, Vec<Step>) =
            steps.iter().partition(|(_, migration)| match migration.direction {
                Direction::Up => false,
                Direction::Down => true,
                Direction::MaybeDown => up_versions.contains(&migration.version),
            });
        while ups.pop_if(|last| is_teardown(last)).is_some() {}
        Self { folder, ups, downs }
    }

    /// Each migration that has the version of the one before it, with that one. Files that only
    /// share a version's folder do not clash, nor do numbered scripts that no runner owns.
    pub fn version_clashes(&self) -> impl Iterator<Item = (&'a File, &'a File)> {
        self.ups
            .windows(2)
            .filter(|pair| pair[0].1.clashes_with(pair[1].1))
            .map(|pair| (pair[1].0, pair[0].0))
    }

    /// Two files with one number may be variants. Where no runner owns the files, one that creates
    /// a keyspace may be a lesson that stands alone.
    pub fn may_start_afresh(&self, position: usize) -> bool {
        let (file, own) = self.ups[position];
        let is_variant =
            |(_, before): &Step| before.version == own.version && own.version.1.is_some();
        let creates_keyspace =
            |statement: &Statement| matches!(statement.kind, StatementKind::CreateKeyspace(_));
        self.ups[..position].last().is_some_and(is_variant)
            || (!own.is_plain_to_see && statements(file).any(creates_keyspace))
    }

    /// One numbered file is no chain, unless its name or folder says so.
    fn is_convincing(&self) -> bool {
        self.ups.windows(2).any(|pair| pair[0].1.version != pair[1].1.version) || self.has_runner()
    }

    fn has_runner(&self) -> bool {
        let mut steps = self.ups.iter().chain(&self.downs);
        steps.any(|(file, migration)| migration.is_plain_to_see || file.has_sections())
    }

    /// Numbered seeds and queries run once the schema is whole, whatever their numbers.
    fn holds_only_data(&self) -> bool {
        !self.has_runner() && self.ups.iter().all(|(file, _)| statements(file).next().is_none())
    }

    /// Whether the files are whole schemas of successive versions, each meant for an empty keyspace.
    /// Those create the same tables again, under the same title or most of them at once.
    fn holds_alternatives(&self) -> bool {
        let mut titles: FxHashMap<Table, &str> = FxHashMap::default();
        for (file, migration) in &self.ups {
            let (known, mut again) = (titles.len(), 0);
            for (table, is_created) in table_events(file) {
                match (table, is_created) {
                    (Some(table), true) => match titles.insert(table, &migration.title) {
                        Some(title) if title == migration.title && !migration.is_plain_to_see => {
                            return true;
                        }
                        Some(_) => again += 1,
                        None => {}
                    },
                    (Some(table), false) => drop(titles.remove(&table)),
                    (None, _) => titles.clear(),
                }
            }
            if again >= 3 && 2 * again > known && !migration.is_plain_to_see {
                return true;
            }
        }
        false
    }
}

/// Whether the last of some numbered scripts clears up after the others.
fn is_teardown((file, migration): &Step) -> bool {
    const WORDS: [&str; 7] = ["clean", "cleanup", "clear", "destroy", "reset", "teardown", "all"];
    let mut title = migration.title.split(|c: char| !c.is_alphabetic());
    let is_drop = |statement: &Statement| matches!(statement.kind, StatementKind::Drop(_));
    let events: Vec<_> = table_events(file).collect();
    !migration.is_plain_to_see
        && !events.is_empty()
        && statements(file).all(is_drop)
        && (title.any(|word| WORDS.contains(&word)) || events.iter().any(|event| event.0.is_none()))
}

type Table<'a> = &'a Name;

/// The tables that a file creates and drops, in order. No table stands for a whole keyspace.
fn table_events(file: &File) -> impl Iterator<Item = (Option<Table<'_>>, bool)> {
    statements(file).filter_map(|statement| match (&statement.kind, subject::created(statement)) {
        (_, Some((Namespace::Table, name))) => Some((Some(name), true)),
        (StatementKind::Drop(drop), _) if drop.object == ObjectKind::Keyspace => {
            Some((None, false))
        }
        _ => Some((Some(subject::dropped_table(statement)?), false)),
    })
}

/// Runners search subfolders, so the chains in and just under one folder are one chain, unless
/// they share a version or a table, or a runner owns only some.
fn join_subfolders<'a>(project: &Project, chains: Vec<Chain<'a>>) -> Vec<Chain<'a>> {
    let mut by_folder: BTreeMap<&Path, Chain> =
        chains.into_iter().map(|chain| (chain.folder, chain)).collect();
    let mut children: BTreeMap<&Path, Vec<&Path>> = BTreeMap::new();
    for &folder in by_folder.keys() {
        children.entry(folder.parent().unwrap_or(folder)).or_default().push(folder);
    }
    for (parent, mut family) in children.into_iter().rev() {
        family.push(parent);
        family.dedup();
        family.retain(|folder| by_folder.contains_key(folder));
        let members = || family.iter().map(|folder| &by_folder[folder]);
        let are_alike = members().all(Chain::has_runner) || !members().any(Chain::has_runner);
        if family.len() > 1 && are_alike && are_disjoint(members()) {
            let parts = family.iter().filter_map(|folder| by_folder.remove(folder));
            let steps = parts.flat_map(|chain| [chain.ups, chain.downs]).flatten().collect();
            by_folder.insert(parent, Chain::new(project, parent, steps));
        }
    }
    by_folder.into_values().collect()
}

fn are_disjoint<'a>(chains: impl Iterator<Item = &'a Chain<'a>>) -> bool {
    let (mut versions, mut tables) = (FxHashMap::default(), FxHashMap::default());
    chains.enumerate().all(|(owner, chain)| {
        chain.ups.iter().all(|(file, migration)| {
            let mut created = table_events(file).filter(|event| event.1);
            *versions.entry(&migration.version).or_insert(owner) == owner
                && created.all(|(table, _)| *tables.entry(table).or_insert(owner) == owner)
        })
    })
}
