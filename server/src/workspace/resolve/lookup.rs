//! The definitions that a name may mean from one standpoint.
//!
//! The order is: the statement's own file or chain so far, then the nearest shared definitions.

use smallvec::SmallVec;

use super::Schemas;
use super::history::{Line, State};
use super::unit::{Moment, Place, Standpoint, Unit, UnitKind};
use crate::schema::{Key, Missing, Namespace, Object};
use crate::syntax::Name;

/// A definition, and the line that it comes from.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub line: usize,
    pub object: &'a Object,
    /// It comes from outside the statement's own file or chain.
    pub is_borrowed: bool,
}

pub type Candidates<'a> = SmallVec<[Candidate<'a>; 2]>;

/// A statement's point of view.
#[derive(Clone)]
pub struct Viewer<'a> {
    pub schemas: &'a Schemas,
    pub place: &'a Place,
    pub standpoint: Standpoint,
    /// A query may run at any time, so it also sees what other files add later. DDL does not.
    pub is_query: bool,
}

impl<'a> Viewer<'a> {
    pub fn candidates(&self, key: &Key) -> Result<Candidates<'a>, Missing> {
        /// A test file may define one name a thousand times.
        const MOST_LATER: usize = 8;
        let mut found = self.in_order(key)?;
        let moment = self.standpoint.moment;
        // A program's strings run in any order, so a query may follow DDL that is written below it.
        if self.is_query && self.schemas.layout.units[moment.unit].kind == UnitKind::Program {
            let last = self.states_at(key, Moment { time: u32::MAX, ..moment });
            let later = last.filter(|(_, state)| state.time >= moment.time);
            let later = later.filter_map(|(line, state)| candidate(line, state, false));
            for later in later.take(MOST_LATER) {
                if !found.iter().any(|known| std::ptr::eq(known.object, later.object)) {
                    found.push(later);
                }
            }
        }
        Ok(found)
    }

    fn in_order(&self, key: &Key) -> Result<Candidates<'a>, Missing> {
        let own = self.own(key);
        let mut found: Candidates =
            own.iter().filter_map(|&(line, state)| candidate(line, state, false)).collect();
        if !found.is_empty() {
            // Tests make one name again and again, and the nearest above is the likeliest.
            if self.schemas.layout.units[self.standpoint.moment.unit].kind == UnitKind::Program {
                found.reverse();
            }
            if self.is_query && !self.place.is_migration {
                let added = found.iter().flat_map(|own| self.continuations(own.line));
                found.extend(added.collect::<Candidates>());
            }
            return Ok(found);
        }
        if let Some(drop) = self.drop_in_own(key, &own) {
            return Err(Missing::Dropped(drop.by));
        }
        let shared = self.nearest_shared(key);
        if !shared.is_empty() {
            return Ok(shared);
        }
        match self.why_missing(key) {
            Missing::Probably | Missing::NoSchema if self.is_query && !self.place.is_migration => {
                // The order in a scratch file need not be the order in which it was run.
                let later =
                    self.states_at(key, Moment { time: u32::MAX, ..self.standpoint.moment });
                found.extend(later.filter_map(|(line, state)| candidate(line, state, false)));
                if found.is_empty() { Err(self.why_missing(key)) } else { Ok(found) }
            }
            missing => Err(missing),
        }
    }

    /// The definition under this very key that has surely been run before.
    pub fn established(&self, key: &Key) -> Option<Candidate<'a>> {
        let lines = &self.schemas.history.lines;
        self.own(key).into_iter().rev().find_map(|(line, state)| {
            let created = self.schemas.moments.get(&state.object.as_ref()?.origin().statement)?;
            let is_sure = lines[line].key == *key
                && !lines[line].is_continuation
                && self.is_sure(line, created.time);
            candidate(line, state, false).filter(|_| is_sure)
        })
    }

    /// The states of the statement's own unit, or of the chain that it undoes.
    fn own(&self, key: &Key) -> SmallVec<[(usize, &'a State); 2]> {
        let moment = self.standpoint.moment;
        let mut own: SmallVec<[_; 2]> = self.states_at(key, moment).collect();
        if let Some(undone) =
            self.schemas.layout.units[moment.unit].undoes.filter(|_| own.is_empty())
        {
            own.extend(self.states_at(key, undone));
        }
        let is_exact = |line: usize| self.schemas.history.lines[line].key == *key;
        if own.iter().any(|&(line, state)| is_exact(line) && state.object.is_some()) {
            own.retain(|(line, _)| is_exact(*line));
        }
        own
    }

    fn states_at(&self, key: &Key, moment: Moment) -> impl Iterator<Item = (usize, &'a State)> {
        let own =
            self.schemas.history.matching(key).filter(move |(_, line)| line.unit == moment.unit);
        own.filter_map(move |(id, line)| Some((id, line.before(moment.time)?)))
    }

    fn is_sure(&self, line: usize, time: u32) -> bool {
        self.schemas.history.lines[line].unit != self.standpoint.moment.unit
            || time >= self.standpoint.sure_from
    }

    /// The DROP, of the object or of its keyspace, that surely came before.
    fn drop_in_own(&self, key: &Key, own: &[(usize, &'a State)]) -> Option<&'a State> {
        let lines = &self.schemas.history.lines;
        let is_about_key = |line: &Line| line.key == *key || line.states[0].object.is_some();
        let drop = own
            .iter()
            .rfind(|&&(line, state)| is_about_key(&lines[line]) && self.is_sure(line, state.time));
        drop.map(|(_, state)| *state).or_else(|| {
            let mut states = self.keyspace_states(key.keyspace.as_ref()?);
            // An object that was never there is unknown rather than dropped.
            let was_there = self
                .schemas
                .history
                .matching(key)
                .any(|(_, line)| line.unit != self.standpoint.moment.unit);
            states.find(|state| state.object.is_none()).filter(|_| was_there)
        })
    }

    /// What the statement's own file has surely done to a keyspace so far.
    fn keyspace_states(&self, name: &Name) -> impl Iterator<Item = &'a State> + use<'a> {
        let key = Key::of_keyspace(name);
        let Moment { unit, time } = self.standpoint.moment;
        let first = self.place.standpoints[0].moment;
        let from = self.standpoint.sure_from.max(if first.unit == unit { first.time } else { 0 });
        let history = &self.schemas.history;
        let lines: SmallVec<[usize; 2]> = history.matching(&key).map(|(id, _)| id).collect();
        let own = lines
            .into_iter()
            .map(|id| &history.lines[id])
            .filter(move |line| line.unit == unit && !line.is_continuation);
        own.flat_map(|line| &line.states).filter(move |state| (from..time).contains(&state.time))
    }

    /// The final states of what other units made of a line, the latest first.
    fn continuations(&self, line: usize) -> Candidates<'a> {
        let lines = &self.schemas.history.lines;
        let mut found = self.ends(line, lines[line].continued_by);
        found.retain(|candidate| candidate.line != line);
        found
    }

    /// The states that a line may have ended in, as far as this statement can see, the latest first.
    fn ends(&self, first: usize, mut next: Option<usize>) -> Candidates<'a> {
        let lines = &self.schemas.history.lines;
        let mut ends: SmallVec<[usize; 2]> = SmallVec::from_elem(first, 1);
        while let Some(id) = next.filter(|&id| lines[id].unit != self.standpoint.moment.unit) {
            if !(lines[id].is_optional && self.is_query) {
                ends.pop();
            }
            ends.push(id);
            next = lines[id].continued_by;
        }
        let alive = |id: usize| candidate(id, lines[id].states.last()?, true);
        ends.into_iter().rev().filter_map(alive).collect()
    }

    fn shared_roots(&self, key: &Key) -> impl Iterator<Item = (usize, &'a Line)> {
        let units = &self.schemas.layout.units;
        let unit = self.standpoint.moment.unit;
        let undone = units[unit].undoes.map(|moment| moment.unit);
        self.schemas.history.matching(key).filter(move |(_, line)| {
            !line.is_continuation
                && line.unit != unit
                && Some(line.unit) != undone
                && units[line.unit].is_shared
        })
    }

    fn nearest_shared(&self, key: &Key) -> Candidates<'a> {
        let alive = self.shared_roots(key).filter(|(_, line)| line.last().is_some());
        let found: Candidates =
            alive.flat_map(|(id, line)| self.ends(id, line.continued_by)).collect();
        if found.len() < 2 {
            return found;
        }
        let mut nearest = self.nearest(found.clone());
        // An example or a retired schema may be nearer than the real one, so both count.
        if nearest.iter().all(|one| self.home_of(one).home.is_aside) {
            let is_real = |one: &Candidate| self.home_of(one).home.is_real();
            nearest.extend(self.nearest(found.into_iter().filter(is_real).collect()));
        }
        nearest
    }

    pub(super) fn home_of(&self, candidate: &Candidate) -> &'a Unit {
        &self.schemas.layout.units[self.schemas.history.lines[candidate.line].home]
    }

    fn nearest(&self, mut found: Candidates<'a>) -> Candidates<'a> {
        let unit = |candidate: &Candidate| self.home_of(candidate);
        prefer(&mut found, |candidate| unit(candidate).kind != UnitKind::Program);
        let (mut tests, mut rest): (Candidates, Candidates) =
            found.into_iter().partition(|one| unit(one).home.is_test);
        for group in [&mut tests, &mut rest] {
            prefer(group, |candidate| unit(candidate).home.nearness(&self.place.home));
            // Of successive whole schemas, the last is the likeliest.
            group.sort_by(|a, b| unit(b).path().cmp(unit(a).path()));
        }
        // A test may use its own schema or the real one, but a script uses the one in its folder.
        // Nothing else uses a test's.
        let nearness =
            |group: &Candidates| group.first().map(|one| unit(one).home.nearness(&self.place.home));
        let is_beside =
            |one: &Candidate| unit(one).path().parent() == self.place.home.path.parent();
        let is_script =
            self.schemas.layout.units[self.standpoint.moment.unit].kind != UnitKind::Program;
        if is_script
            && self.place.home.is_test
            && tests.first().is_some_and(is_beside)
            && nearness(&tests) > nearness(&rest)
        {
            return tests;
        }
        if rest.is_empty() || (self.place.home.is_test && nearness(&tests) >= nearness(&rest)) {
            tests.extend(rest);
            return tests;
        }
        rest
    }

    fn why_missing(&self, key: &Key) -> Missing {
        let units = &self.schemas.layout.units;
        if self.schemas.may_be_created_later(key, self.standpoint.moment.unit) {
            return Missing::Probably;
        }
        let is_deployed =
            |line: &Line| units[line.unit].kind.is_deployed() && !units[line.unit].home.is_test;
        let mut dropped =
            self.shared_roots(key).filter(|(_, line)| is_deployed(line) && line.states.len() > 1);
        if let Some(state) = dropped
            .next()
            .and_then(|(_, line)| line.states.last())
            .filter(|_| !self.place.is_migration)
        {
            return Missing::Dropped(state.by);
        }
        let creates_keyspace = key.keyspace.as_ref().is_some_and(|keyspace| {
            self.keyspace_states(keyspace).any(|state| state.object.is_some())
        });
        let is_after_barrier = self.standpoint.sure_from != 0;
        let is_configured = self.schemas.is_configured && self.is_configured_for(key);
        if (creates_keyspace && !is_after_barrier) || is_configured {
            Missing::Certainly
        } else if self.schemas.has_tables {
            Missing::Probably
        } else {
            Missing::NoSchema
        }
    }

    /// A configured schema is whole, but only for the keyspaces that it speaks of.
    fn is_configured_for(&self, key: &Key) -> bool {
        let is_known = |name: &Name| self.schemas.configured_keyspaces.contains(name);
        match key.namespace {
            Namespace::Keyspace => false,
            _ => key.keyspace.as_ref().is_none_or(is_known),
        }
    }
}

fn candidate(line: usize, state: &State, is_borrowed: bool) -> Option<Candidate<'_>> {
    state.object.as_ref().map(|object| Candidate { line, object, is_borrowed })
}

/// Keeps the candidates with the greatest score.
fn prefer<T: Ord>(candidates: &mut Candidates, score: impl Fn(&Candidate) -> T) {
    let best = candidates.iter().map(&score).max();
    candidates.retain(|candidate| Some(score(candidate)) == best);
}
