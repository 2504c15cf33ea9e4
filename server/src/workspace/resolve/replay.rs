//! Runs a project's DDL, unit by unit, to write its history.

use rustc_hash::{FxHashMap, FxHashSet};

use super::history::{Line, State};
use super::scope::Scope;
use super::subject::Bare;
use super::unit::{Moment, Unit, UnitKind};
use super::{Schemas, subject};
use crate::rules::{self, Source};
use crate::schema::{
    self, Catalog, Change, Definition, Key, Namespace, Object, Origin, StatementId,
};
use crate::syntax::ast::{Statement, StatementKind, TableChange};
use crate::syntax::{Ident, Name, QualifiedName};
use crate::workspace::guard::guard;
use crate::workspace::script::Stored;

/// The shared units that do something to each name.
pub type Doers = FxHashMap<(Namespace, Name), Vec<usize>>;

pub fn creators(units: &[Unit]) -> Doers {
    doers(units, subject::created)
}

/// The units that add to a table or a type which they do not create.
pub fn extenders(units: &[Unit], creators: &Doers) -> Doers {
    let mut extenders = doers(units, subject::extended);
    extenders.retain(|name, own| {
        own.retain(|&unit| units[unit].home.is_real());
        own.retain(|unit| creators.get(name).is_none_or(|all| all.binary_search(unit).is_err()));
        !own.is_empty()
    });
    extenders
}

fn doers(units: &[Unit], subject: fn(&Statement) -> Option<Bare>) -> Doers {
    let mut doers = Doers::default();
    for (id, unit) in units.iter().enumerate().filter(|(_, unit)| unit.is_shared) {
        for (namespace, name) in statements(unit).filter_map(subject) {
            let units = doers.entry((namespace, name.clone())).or_default();
            if units.last() != Some(&id) {
                units.push(id);
            }
        }
    }
    doers
}

fn statements(unit: &Unit) -> impl Iterator<Item = &Statement> {
    unit.steps.iter().filter_map(|step| step.stored.statement())
}

/// The units in an order that has each CREATE before the ALTERs of other files, whatever their names.
fn order(units: &[Unit], creators: &Doers) -> Vec<usize> {
    let waits_for = |id: usize| {
        let mut own = FxHashSet::default();
        let mut others: Vec<usize> = units[id].undoes.iter().map(|moment| moment.unit).collect();
        for statement in statements(&units[id]) {
            if let Some((namespace, name)) =
                subject::altered(statement).filter(|name| !own.contains(name))
            {
                others.extend(creators.get(&(namespace, name.clone())).into_iter().flatten());
            }
            own.extend(subject::created(statement));
        }
        others.into_iter()
    };
    let mut is_started = vec![false; units.len()];
    let mut order = Vec::new();
    let mut stack = vec![(None, (0..units.len()).collect::<Vec<_>>().into_iter())];
    while let Some((unit, waiting)) = stack.last_mut() {
        match waiting.find(|&other| !std::mem::replace(&mut is_started[other], true)) {
            Some(other) => stack.push((Some(other), waits_for(other))),
            None => {
                order.extend(*unit);
                stack.pop();
            }
        }
    }
    order
}

/// A change, and the line of the object that it builds on.
struct Effect {
    change: Change,
    base: Option<usize>,
}

impl Schemas {
    pub(super) fn replay(&mut self) {
        for unit in order(&self.layout.units, &self.unreplayed) {
            for time in 0..self.layout.units[unit].steps.len() {
                let stored = self.layout.units[unit].steps[time].stored.clone();
                let Some(statement) = stored.statement() else { continue };
                let moment = Moment { unit, time: time as u32 };
                if let Some(undone) = self.undone_by(moment, statement) {
                    self.undone.insert(undone);
                    continue;
                }
                // The statement reports its own panic when it is checked.
                for effect in guard(|| self.effects(moment, &stored, statement)).unwrap_or_default()
                {
                    self.commit(moment, &stored, statement, effect);
                }
            }
        }
        self.unreplayed.clear();
    }

    /// What a statement does to each of the tied definitions that it may mean.
    fn effects(&self, moment: Moment, stored: &Stored, statement: &Statement) -> Vec<Effect> {
        let step = &self.layout.units[moment.unit].steps[moment.time as usize];
        let scope = self.scope(step.file, step.rank, true);
        let in_program = self.layout.units[moment.unit].kind == UnitKind::Program;
        let source = Source {
            text: &stored.text,
            parsed: &stored.parsed,
            catalog: &scope,
            dialect: self.likely_dialect.unwrap_or(self.dialect),
            in_program,
        };
        let mut effects = Vec::new();
        let mut choice = 0;
        while choice < scope.ties() && statement.shapes_schema() {
            scope.choose(choice);
            let has_error = || rules::has_error(&rules::check(source));
            // A view that is wrongly taken for refused is only left open, which does no harm.
            let refused = stored.parsed.problem.is_some()
                || match statement.kind {
                    StatementKind::CreateView(_) => has_error(),
                    _ => scope.with_borrowed_open(has_error),
                };
            let definition = Definition {
                statement,
                text: &stored.text,
                id: stored.id,
                dialect: self.dialect,
                refused,
            };
            for change in schema::apply(&definition, &scope) {
                let base = base_of(&scope, &change, stored);
                let is_repeat = |known: &Effect| known.change.0 == change.0 && known.base == base;
                if !effects.iter().any(is_repeat) {
                    effects.push(Effect { change, base });
                }
            }
            choice += 1;
        }
        effects
    }

    /// The program's own statement whose work this one takes away. That is the way down of a
    /// migration, or a teardown, and has not run when the application does.
    fn undone_by(&self, moment: Moment, statement: &Statement) -> Option<StatementId> {
        let unit = &self.layout.units[moment.unit];
        let step = unit
            .steps
            .get(moment.time as usize)
            .filter(|_| unit.kind == UnitKind::Program && unit.is_shared)?;
        let catalog: &dyn Catalog = &self.scope(step.file, step.rank, true);
        let made_by = match &statement.kind {
            StatementKind::Drop(drop) => catalog.get(&catalog.dropped(drop)).ok()?.origin(),
            StatementKind::AlterTable(alter) => {
                let name = match &alter.change {
                    TableChange::Drop(names) => names.first()?,
                    TableChange::Rename(pairs) => &pairs.first()?.0,
                    _ => return None,
                };
                let table = catalog.table(&alter.name).ok()?;
                let mut later = unit.steps[moment.time as usize..].iter();
                // Dropping a column and adding it again is how its type is changed.
                if later.any(|step| adds_column(&step.stored, &alter.name, name)) {
                    return None;
                }
                Some(table.column(&name.name)?.origin)
                    .filter(|own| own.statement != table.origin.statement)?
            }
            _ => return None,
        };
        (self.moments.get(&made_by.statement)?.unit == moment.unit).then_some(made_by.statement)
    }

    fn commit(&mut self, moment: Moment, stored: &Stored, statement: &Statement, effect: Effect) {
        let Effect { change: (key, object), base } = effect;
        let by = Origin { statement: stored.id, span: blamed_span(statement) };
        let state = |object: Option<Object>| State { time: moment.time, object, by };
        if object.is_none() && key.namespace == Namespace::Keyspace {
            let is_inside = |line: &&mut Line| {
                line.unit == moment.unit && line.key.keyspace.as_ref() == Some(&key.name)
            };
            let inside = self
                .history
                .lines
                .iter_mut()
                .filter(is_inside)
                .filter(|line| line.last().is_some());
            inside.for_each(|line| line.states.push(state(None)));
        }
        let is_new = object.as_ref().is_some_and(|object| is_made_by(object, stored));
        // A script may create and drop one name thousands of times, and lookups visit each line.
        let ended = self.history.ended(&key, moment.unit).filter(|_| is_new);
        let line = match base.or(ended) {
            Some(own) if ended == Some(own) => own,
            Some(own) if self.history.lines[own].unit == moment.unit && is_new => {
                self.history.lines[own].states.push(state(None));
                self.start_line(key, moment.unit, None)
            }
            Some(own) if self.history.lines[own].unit == moment.unit => own,
            // Dropping what another file made is a teardown, which no one else sees.
            base => self.start_line(key, moment.unit, base.filter(|_| object.is_some() && !is_new)),
        };
        let line = &mut self.history.lines[line];
        line.is_optional |= subject::is_destructive(statement)
            && !self.layout.units[moment.unit].kind.is_deployed();
        line.states.push(state(object));
    }

    fn start_line(&mut self, key: Key, unit: usize, continues: Option<usize>) -> usize {
        let home = continues.map_or(unit, |base| self.history.lines[base].home);
        let is_continuation = continues.is_some();
        let line = Line {
            key,
            unit,
            home,
            states: Vec::new(),
            is_continuation,
            continued_by: None,
            is_optional: false,
        };
        let id = self.history.add(line);
        if let Some(base) = continues.filter(|_| self.layout.units[unit].is_shared) {
            self.history.lines[base].continued_by.get_or_insert(id);
        }
        id
    }
}

/// The line that a change replaces or continues.
fn base_of(scope: &Scope, (key, object): &Change, stored: &Stored) -> Option<usize> {
    let is_new = object.as_ref().is_some_and(|object| is_made_by(object, stored));
    let base = if is_new { scope.viewer.established(key) } else { scope.pick(key).ok() };
    base.map(|candidate| candidate.line)
}

fn is_made_by(object: &Object, stored: &Stored) -> bool {
    object.origin().statement == stored.id
}

fn blamed_span(statement: &Statement) -> crate::syntax::Span {
    match &statement.kind {
        StatementKind::Drop(drop) => drop.name.span(),
        _ => statement.span,
    }
}

fn adds_column(stored: &Stored, table: &QualifiedName, column: &Ident) -> bool {
    let Some(StatementKind::AlterTable(alter)) = stored.statement().map(|own| &own.kind) else {
        return false;
    };
    let TableChange::Add(added) = &alter.change else { return false };
    alter.name.name.name == table.name.name && added.iter().any(|own| own.name.name == column.name)
}
