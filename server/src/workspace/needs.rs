//! The names that a statement's findings depend on.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;

use crate::syntax::Name;

/// The names that a statement looked up, hashed. A collision only costs a needless check.
#[derive(Clone, Debug, Default)]
pub struct Needs(SmallVec<[u32; 4]>);

/// Stands for the list of all names.
pub const EVERYTHING: u32 = 0;

impl Needs {
    pub fn add(&mut self, name: &Name) {
        self.insert(name_hash(name));
    }

    pub fn is_any(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn add_everything(&mut self) {
        self.insert(EVERYTHING);
    }

    pub fn has_any_of(&self, names: &FxHashSet<u32>) -> bool {
        self.0.iter().any(|need| names.contains(need))
    }

    fn insert(&mut self, need: u32) {
        // A batch over very many tables is as good as dependent on all of them.
        let need = if self.0.len() < 32 { need } else { EVERYTHING };
        if !self.0.contains(&need) {
            self.0.push(need);
        }
    }
}

pub fn name_hash(name: &Name) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}
