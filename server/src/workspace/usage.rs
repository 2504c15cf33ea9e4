//! A small index of what statements do to tables, for questions about the whole workspace.
//!
//! Only what some question needs is noted, and each file counts its notes, so a keystroke changes
//! a count and never searches.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::FileId;
use crate::schema::{Key, StatementId};
use crate::syntax::Name;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Usage {
    pub table: Key,
    /// Which of the tables of that name.
    pub definition: StatementId,
    pub kind: UsageKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum UsageKind {
    /// Noted only for copies and their sources, like the next.
    Write,
    Delete,
    /// A query filters on the column and also sorts or lists partitions, which an index read cannot.
    FragileFilter(Name),
}

/// How many statements of one file have each usage.
#[derive(Clone, Debug, Default)]
pub struct Tally(FxHashMap<Usage, u32>);

/// The usages of a project's files, as of their last check.
#[derive(Clone, Debug, Default)]
pub struct Usages(Arc<FxHashMap<FileId, FxHashSet<Usage>>>);

impl Tally {
    pub fn add(&mut self, usages: &[Usage]) {
        usages.iter().for_each(|usage| *self.0.entry(usage.clone()).or_default() += 1);
    }

    pub fn remove(&mut self, usages: &[Usage]) {
        for usage in usages {
            match self.0.get_mut(usage) {
                Some(count) if *count > 1 => *count -= 1,
                _ => drop(self.0.remove(usage)),
            }
        }
    }
}

impl Usages {
    /// Takes a file's usages, or forgets them. Returns whether they differ from before.
    pub fn update(&mut self, file: FileId, tally: Option<&Tally>) -> bool {
        let new = || tally.iter().flat_map(|tally| tally.0.keys());
        let is_same = match self.0.get(&file) {
            Some(old) => old.len() == new().count() && new().all(|usage| old.contains(usage)),
            None => new().next().is_none(),
        };
        if !is_same {
            Arc::make_mut(&mut self.0).insert(file, new().cloned().collect());
        }
        !is_same
    }

    pub fn iter(&self) -> impl Iterator<Item = &Usage> {
        self.0.values().flatten()
    }
}
