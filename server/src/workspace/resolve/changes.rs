//! Which statements a change to the schema concerns.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Schemas;
use crate::rules::Finding;
use crate::schema::StatementId;
use crate::workspace::FileId;
use crate::workspace::needs::{EVERYTHING, Needs, name_hash};

/// Hashes of all that a lookup can depend on.
#[derive(Debug, Default)]
pub struct Fingerprints {
    names: FxHashMap<u32, u64>,
    files: FxHashMap<FileId, u64>,
}

/// The difference between two states of a project's schemas.
pub struct Changes {
    names: FxHashSet<u32>,
    files: FxHashSet<FileId>,
}

impl Fingerprints {
    pub fn new(schemas: &Schemas) -> Self {
        let units = &schemas.layout.units;
        let own: Vec<u64> =
            units.iter().map(|unit| hash((unit.kind, unit.path(), unit.is_shared))).collect();
        let mut names: FxHashMap<u32, u64> = FxHashMap::default();
        for line in &schemas.history.lines {
            let print = names.entry(name_hash(&line.key.name)).or_default();
            *print = hash((*print, &line.key, own[line.unit], own[line.home], line.is_optional));
            for state in &line.states {
                *print = hash((*print, &state.object, state.by));
            }
        }
        for (_, name) in schemas.extenders.keys() {
            let print = names.entry(name_hash(name)).or_default();
            *print = print.wrapping_add(1);
        }
        // A write to a table is judged by that table's copies too.
        for copy in schemas.copies.pairs.iter().map(|pair| &pair.copy) {
            let Some(copy_of) = &copy.copy_of else { continue };
            let print = names.entry(name_hash(&copy_of.source.name)).or_default();
            *print = hash((*print, copy));
        }
        let loose = hash((&schemas.loose, &schemas.undone));
        let files = schemas.layout.places.iter().map(|(&file, place)| {
            let unit = place.standpoints[0].moment.unit;
            let undone = units[unit].undoes.map(|moment| own[moment.unit]);
            let role = (place.is_migration, place.standpoints[0].sure_from == 0);
            (
                file,
                hash((
                    own[unit],
                    undone,
                    &place.frame,
                    role,
                    schemas.likely_dialect,
                    schemas.has_tables,
                    loose,
                )),
            )
        });
        let mut files: FxHashMap<FileId, u64> = files.collect();
        let mut add = |file: FileId, finding: &Finding, on: Option<StatementId>| {
            let print = files.entry(file).or_default();
            *print =
                print.wrapping_add(hash((on, finding.span, &finding.message, &finding.related)));
        };
        for (&file, finding) in &schemas.layout.version_clashes {
            add(file, finding, None);
        }
        for (&id, findings) in &schemas.chains.on_statements {
            if let Some((_, file, _)) = schemas.definition(id) {
                findings.iter().for_each(|finding| add(file, finding, Some(id)));
            }
        }
        Self { names, files }
    }

    pub fn changes_since(&self, old: &Self) -> Changes {
        let mut names = differing(&self.names, &old.names);
        if !names.is_empty() {
            names.insert(EVERYTHING);
        }
        Changes { names, files: differing(&self.files, &old.files) }
    }
}

impl Changes {
    pub fn concern_all_of(&self, file: FileId) -> bool {
        self.files.contains(&file)
    }

    pub fn concern(&self, needs: &Needs) -> bool {
        needs.has_any_of(&self.names)
    }
}

fn differing<K: Copy + Eq + Hash>(
    new: &FxHashMap<K, u64>,
    old: &FxHashMap<K, u64>,
) -> FxHashSet<K> {
    new.keys().chain(old.keys()).copied().filter(|key| new.get(key) != old.get(key)).collect()
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
