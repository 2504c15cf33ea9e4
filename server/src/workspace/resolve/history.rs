//! Every state that each name has had.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use crate::plan::design;
use crate::rules::wording::slips;
use crate::schema::{Key, Namespace, Object, Origin, Table};
use crate::syntax::Name;

/// The states of one object within one unit.
///
/// A unit that alters another's object continues it in a line of its own, so each line has one
/// clock, and the unit can still see the object as it was before.
#[derive(Debug)]
pub struct Line {
    pub key: Key,
    pub unit: usize,
    /// The unit that created the object, whose place decides who is near it.
    pub home: usize,
    pub states: Vec<State>,
    pub is_continuation: bool,
    pub continued_by: Option<usize>,
    /// It takes something away and may never have run, so the line before it still counts.
    pub is_optional: bool,
}

#[derive(Debug)]
pub struct State {
    /// The time of the statement that made it.
    pub time: u32,
    /// `None` once it is dropped.
    pub object: Option<Object>,
    pub by: Origin,
}

impl Line {
    /// The state that a statement at this time finds.
    pub fn before(&self, time: u32) -> Option<&State> {
        self.states[..self.states.partition_point(|state| state.time < time)].last()
    }

    pub fn last(&self) -> Option<&Object> {
        self.states.last()?.object.as_ref()
    }
}

#[derive(Debug, Default)]
pub struct History {
    pub lines: Vec<Line>,
    by_name: FxHashMap<Name, Namesakes>,
    /// The lines of tables, by what they or their sources are named for. Made once all DDL has run.
    by_noun: OnceLock<FxHashMap<String, Vec<usize>>>,
    /// For each unknown name, the lines with a like one. Many queries tend to miss the same table.
    alike: Mutex<FxHashMap<Name, Arc<[usize]>>>,
}

/// The lines of one name. A cluster may have the same tables in thousands of keyspaces.
#[derive(Debug, Default)]
struct Namesakes {
    all: Vec<usize>,
    by_keyspace: FxHashMap<Option<Name>, Vec<usize>>,
}

impl Namesakes {
    /// At least the lines that a name in this keyspace may mean.
    fn within(&self, keyspace: &Option<Name>) -> &[usize] {
        if keyspace.is_none() || self.all.len() == 1 || self.by_keyspace.contains_key(&None) {
            return &self.all;
        }
        self.by_keyspace.get(keyspace).map_or(&[], Vec::as_slice)
    }
}

impl History {
    pub fn add(&mut self, line: Line) -> usize {
        let namesakes = self.by_name.entry(line.key.name.clone()).or_default();
        namesakes.all.push(self.lines.len());
        namesakes.by_keyspace.entry(line.key.keyspace.clone()).or_default().push(self.lines.len());
        self.lines.push(line);
        self.alike = Mutex::default();
        self.lines.len() - 1
    }

    /// The lines that a key may mean, oldest first.
    pub fn matching<'a>(&'a self, key: &Key) -> impl Iterator<Item = (usize, &'a Line)> {
        let named = self.by_name.get(&key.name).map_or(&[][..], |own| own.within(&key.keyspace));
        named.iter().map(|&id| (id, &self.lines[id])).filter(|(_, line)| line.key.may_be(key))
    }

    /// The line in which a unit has last created and then dropped this very key.
    pub fn ended(&self, key: &Key, unit: usize) -> Option<usize> {
        let &id = self.by_name.get(&key.name)?.by_keyspace.get(&key.keyspace)?.last()?;
        let line = &self.lines[id];
        let was_created = !line.is_continuation && line.states[0].object.is_some();
        (line.key == *key && line.unit == unit && was_created && line.last().is_none())
            .then_some(id)
    }

    /// The keys of the tables that may hold the same rows as this one, oldest first.
    pub fn relatives(&self, table: &Table) -> impl Iterator<Item = &Key> {
        let nouns = |table: &Table| [&table.key, table.root()].map(|key| design::noun(&key.name));
        let by_noun = self.by_noun.get_or_init(|| {
            let mut by_noun: FxHashMap<String, Vec<usize>> = FxHashMap::default();
            for (id, line) in self.lines.iter().enumerate() {
                let states = line.states.iter().filter_map(|state| state.object.clone());
                for noun in states.filter_map(Object::into_table).flat_map(|own| nouns(&own)) {
                    let ids = by_noun.entry(noun).or_default();
                    ids.extend((ids.last() != Some(&id)).then_some(id));
                }
            }
            by_noun
        });
        let nouns = nouns(table);
        let ids = nouns.iter().filter_map(|noun| by_noun.get(noun)).flatten();
        ids.collect::<BTreeSet<_>>().into_iter().map(|&id| &self.lines[id].key)
    }

    /// The lines whose names a misspelt one may mean, oldest first.
    pub fn resembling(&self, name: &Name) -> Arc<[usize]> {
        if let Some(known) = self.alike.lock().ok().and_then(|alike| alike.get(name).cloned()) {
            return known;
        }
        let is_like = |line: &Line| slips(name.as_str(), line.key.name.as_str()).is_some();
        let found: Arc<[usize]> =
            (0..self.lines.len()).filter(|&id| is_like(&self.lines[id])).collect();
        if let Ok(mut alike) = self.alike.lock() {
            alike.insert(name.clone(), found.clone());
        }
        found
    }

    pub fn keys(&self, namespace: Namespace) -> impl Iterator<Item = &Key> {
        self.lines.iter().map(|line| &line.key).filter(move |key| key.namespace == namespace)
    }
}
