//! The catalog that one statement is checked against.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lookup::{Candidate, Candidates, Viewer};
use super::loose::Loose;
use crate::dialect::Dialect;
use crate::schema::{self, Catalog, Key, Lookup, Namespace, Object, StatementId, Table};
use crate::syntax::Name;
use crate::workspace::needs::Needs;

/// Answers each lookup with one candidate, and remembers what was asked.
pub struct Scope<'a> {
    pub(super) viewer: Viewer<'a>,
    /// Which of several tied candidates to answer with.
    choice: Cell<usize>,
    /// The most candidates that any lookup has had.
    ties: Cell<usize>,
    /// The unit of the last table found, whose types go with it.
    table_home: Cell<Option<usize>>,
    has_borrowed: Cell<bool>,
    lacks_table: Cell<bool>,
    opens_borrowed: Cell<bool>,
    needs: RefCell<Needs>,
    /// The candidates of each name that has several, since each choice looks it up again.
    tied: RefCell<FxHashMap<Key, Candidates<'a>>>,
}

impl<'a> Scope<'a> {
    pub(super) fn new(viewer: Viewer<'a>) -> Self {
        let (choice, table_home, has_borrowed, lacks_table, opens_borrowed, needs) =
            Default::default();
        Self {
            viewer,
            choice,
            ties: Cell::new(1),
            table_home,
            has_borrowed,
            lacks_table,
            opens_borrowed,
            needs,
            tied: RefCell::default(),
        }
    }

    pub fn dialect(&self) -> Dialect {
        self.viewer.schemas.dialect
    }

    /// The other product that the project's DDL seems to be written for.
    pub fn likely_dialect(&self) -> Option<Dialect> {
        self.viewer.schemas.likely_dialect
    }

    /// How many schemas tie for the names looked up so far.
    pub fn ties(&self) -> usize {
        self.ties.get()
    }

    /// Answers from now on with another of the tied schemas.
    pub fn choose(&self, choice: usize) {
        self.choice.set(choice);
        self.table_home.set(None);
    }

    /// Whether a table or a type came from outside the statement's own file or chain.
    pub fn has_borrowed(&self) -> bool {
        self.has_borrowed.get()
    }

    /// Whether a table that was looked up is unknown or open.
    pub fn lacks_table(&self) -> bool {
        self.lacks_table.get()
    }

    /// Whether the last table found is defined inside a build that the statement is no part of.
    pub fn is_from_other_application(&self) -> bool {
        let unit = self.table_home.get().map(|unit| &self.viewer.schemas.layout.units[unit]);
        let home = unit.and_then(|unit| unit.home.application.as_ref());
        home.is_some() && home != self.viewer.place.home.application.as_ref()
    }

    /// Whether a table is defined only among tests, and the statement is no test.
    pub fn is_from_tests(&self, table: &Key) -> bool {
        self.pick(table).is_ok_and(|picked| self.viewer.home_of(&picked).home.is_test)
            && !self.viewer.place.home.is_test
    }

    /// Whether the statement's file is named as a migration or a backfill is.
    pub fn is_in_code_of_migration(&self) -> bool {
        self.viewer.place.home.migrates
    }

    /// Whether a program drops what this statement of its own makes, at a time that is not known.
    pub fn may_be_undone(&self, definition: StatementId) -> bool {
        self.viewer.schemas.undone.contains(&definition)
    }

    /// What the project adds to tables that a placeholder names.
    pub fn loose_additions(&self) -> &[Loose] {
        &self.viewer.schemas.loose
    }

    /// Runs a job that sees borrowed definitions as open, since their state at that time is not known.
    pub fn with_borrowed_open<T>(&self, job: impl FnOnce() -> T) -> T {
        self.opens_borrowed.set(true);
        let result = job();
        self.opens_borrowed.set(false);
        result
    }

    pub fn is_in_migration(&self) -> bool {
        self.viewer.place.is_migration
    }

    /// Every definition that ties for a name, the likeliest first.
    pub fn alternatives(&self, key: &Key) -> Vec<Object> {
        let candidates = self.viewer.candidates(key).unwrap_or_default();
        candidates.iter().map(|candidate| candidate.object.clone()).collect()
    }

    /// The tables in sight that may hold the same rows as this one, going by names and sources.
    pub fn relatives(&self, table: &Table) -> Vec<Object> {
        self.in_sight(self.viewer.schemas.history.relatives(table))
    }

    pub fn into_needs(self) -> Needs {
        self.needs.into_inner()
    }

    pub(super) fn pick(&self, key: &Key) -> Lookup<Candidate<'a>> {
        if let Some(candidates) = self.tied.borrow().get(key) {
            return Ok(self.pick_among(key.namespace, candidates));
        }
        let candidates = self.viewer.candidates(key)?;
        let picked = self.pick_among(key.namespace, &candidates);
        if candidates.len() > 1 {
            self.tied.borrow_mut().insert(key.clone(), candidates);
        }
        Ok(picked)
    }

    fn pick_among(&self, namespace: Namespace, all: &[Candidate<'a>]) -> Candidate<'a> {
        let home = |one: &Candidate| Some(self.viewer.schemas.history.lines[one.line].home);
        let mut with_table = Candidates::new();
        if namespace != Namespace::Table {
            with_table.extend(all.iter().copied().filter(|one| home(one) == self.table_home.get()));
        }
        let candidates = if with_table.is_empty() { all } else { &with_table };
        if namespace != Namespace::Keyspace {
            self.ties.set(self.ties.get().max(candidates.len()));
        }
        let picked = candidates[self.choice.get() % candidates.len()];
        if namespace == Namespace::Table {
            self.table_home.set(home(&picked));
        }
        picked
    }

    fn need(&self, key: &Key) {
        let mut needs = self.needs.borrow_mut();
        key.keyspace.iter().chain([&key.name]).for_each(|name| needs.add(name));
    }
}

impl Catalog for Scope<'_> {
    fn current_keyspace(&self) -> Option<&Name> {
        self.viewer.standpoint.keyspace.as_ref()
    }

    fn get(&self, key: &Key) -> Lookup<Object> {
        self.need(key);
        if let Some(system) = schema::system_object(key) {
            return Ok(system);
        }
        let picked = self.pick(key);
        if key.namespace == Namespace::Table && !picked.is_ok_and(|picked| !picked.object.is_open())
        {
            self.lacks_table.set(true);
        }
        let picked = picked?;
        let line = &self.viewer.schemas.history.lines[picked.line];
        // A runner may have more migrations than the chain: in a program, or in another folder.
        let is_foreign = picked.is_borrowed
            || (line.is_continuation && !self.is_undoing(line.home))
            || (self.is_in_migration() && self.viewer.schemas.is_extended_outside(key, line.unit));
        if !is_foreign || key.namespace == Namespace::Keyspace {
            return Ok(picked.object.clone());
        }
        self.has_borrowed.set(true);
        Ok(if self.opens_borrowed.get() { opened(picked.object) } else { picked.object.clone() })
    }

    fn established(&self, key: &Key) -> Option<Object> {
        self.need(key);
        self.viewer.established(key).map(|candidate| candidate.object.clone())
    }

    fn all(&self, namespace: Namespace) -> Vec<Object> {
        self.in_sight(self.viewer.schemas.history.keys(namespace))
    }

    fn resembling(&self, key: &Key) -> Vec<Object> {
        let history = &self.viewer.schemas.history;
        let lines = history.resembling(&key.name);
        let keys = lines.iter().map(|&line| &history.lines[line].key);
        self.in_sight(keys.filter(|like| like.namespace == key.namespace))
    }
}

impl Scope<'_> {
    /// The objects that were picked from a list of all names.
    fn in_sight<'k>(&self, keys: impl Iterator<Item = &'k Key>) -> Vec<Object> {
        self.needs.borrow_mut().add_everything();
        let mut seen = FxHashSet::default();
        let found = keys.filter_map(|key| self.viewer.candidates(key).ok()?.first().copied());
        found
            .filter(|candidate| seen.insert(candidate.line))
            .map(|candidate| candidate.object.clone())
            .collect()
    }

    fn is_undoing(&self, unit: usize) -> bool {
        let own = &self.viewer.schemas.layout.units[self.viewer.standpoint.moment.unit];
        own.undoes.is_some_and(|moment| moment.unit == unit)
    }
}

fn opened(object: &Object) -> Object {
    let mut object = object.clone();
    match &mut object {
        Object::Table(table) => Arc::<Table>::make_mut(table).open = true,
        Object::Type(user_type) => Arc::make_mut(user_type).open = true,
        _ => {}
    }
    object
}
