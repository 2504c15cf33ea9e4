//! Which definition each name of a file means.
//!
//! A variable holds a known string where one assignment must have been the last to run. Blocks do
//! not hide names from their function, which can only turn a known value into a hole.

use rustc_hash::FxHashSet;

use super::parameters::{Handover, Signature};
use super::program::{Reference, ScopeKind, Target, Value};
use super::{Program, Signs, Usage, Word};

/// How many assignments before a use are taken to reach it.
const MOST_REACHING: usize = 32;
/// Of a class with more subclasses than this, any member may be overridden.
const MOST_HEIRS: usize = 64;

impl Program {
    /// The index among the strings of a constant that other files can name.
    pub fn constant(&self, path: &[Word]) -> Option<usize> {
        let in_exports = || {
            let names = &self.scopes[0].names;
            let [exports] = names.get("exports").or(names.get("default"))?[..] else { return None };
            self.member(self.definitions[exports].members?, path)
        };
        match self.member(0, path).or_else(in_exports)? {
            [only] => self.definitions[*only].string,
            _ => None,
        }
    }

    /// The names from other files that this one sends to a driver or builds strings from.
    pub fn outside_uses(&self) -> impl Iterator<Item = (&[Word], Usage)> {
        (self.references.iter())
            .filter(|it| it.target == Target::Outside)
            .filter(|it| {
                it.usage.sent || it.usage.sometimes_sent || it.usage.opens || it.usage.extended
            })
            .map(|it| (it.path.as_slice(), Usage { receiver: None, ..it.usage }))
    }

    /// Whether a string is held by a variable of a function.
    pub(super) fn is_local(&self, string: usize) -> bool {
        let scope = self.strings[string].definition.map(|it| self.definitions[it].scope);
        scope.is_some_and(|scope| self.scopes[scope].kind == ScopeKind::Function)
    }

    /// Points each reference at its definition, and tells each string how its name is used.
    pub(super) fn resolve_names(&mut self, handovers: &[Handover], functions: &[Signature]) {
        let mut order: Vec<_> = (0..self.definitions.len()).collect();
        order.sort_by_key(|&index| !self.definitions[index].declares);
        for index in order {
            if let Some((scope, name)) = self.home(index) {
                self.scopes[scope].names.entry(name).or_default().push(index);
            }
        }
        for definitions in self.scopes.iter_mut().flat_map(|scope| scope.names.values_mut()) {
            definitions.sort_by_key(|&index| self.definitions[index].governs.start);
        }

        for index in 0..self.references.len() {
            self.follow(index, self.references[index].usage);
        }
        self.follow_arguments(handovers, functions);
        let filled = self.fill_records();
        self.extend_namesakes();
        // Backwards, so that a use passes down a chain of names for one string.
        for index in (0..self.strings.len()).rev() {
            let string = &mut self.strings[index];
            let Some(definition) = string.definition.map(|it| &self.definitions[it]) else {
                continue;
            };
            // One branch of a conditional is not what a longer string is folded from.
            let usage = definition.usage;
            string.usage.add(if definition.string.is_some() { usage } else { usage.uncertain() });
            // People call CQL "sql" too, so a name counts only in Cassandra's favour.
            let name = definition.path.last().map_or("", Word::as_str);
            string.usage.signs.cassandra |= Signs::of(name).cassandra;
            if let (&Value::Name(reference), usage) = (&string.value, string.usage) {
                self.references[reference].usage.add(usage);
                self.follow(reference, usage);
            }
        }
        for (field, call) in filled {
            let usage = self.strings[call].usage.uncertain();
            self.strings[field].usage.add(usage);
        }
    }

    /// What `other.base + …` starts with cannot be told, so it may be any field called `base`.
    fn extend_namesakes(&mut self) {
        let is_lost =
            |it: &&Reference| it.path.len() > 1 && !matches!(it.target, Target::Definition(_));
        let lost = self.references.iter().filter(is_lost);
        let extended: FxHashSet<&Word> = lost
            .filter(|it| it.usage.opens || it.usage.extended)
            .filter_map(|it| it.path.last())
            .collect();
        for definition in &mut self.definitions {
            definition.usage.extended |=
                definition.path.last().is_some_and(|it| extended.contains(it));
        }
    }

    /// Finds a reference's target, and adds a use to the definitions that it may see.
    pub(super) fn follow(&mut self, index: usize, usage: Usage) {
        let reference = &self.references[index];
        let Some(definitions) = self.look_up(reference.scope, &reference.path) else { return };
        let (target, reaching) = self.reaching(reference, definitions);
        let target = if self.may_be_overridden(reference) { Target::Varies } else { target };
        let usage = if target == Target::Varies { usage.uncertain() } else { usage };
        self.references[index].target = target;
        for definition in reaching {
            self.definitions[definition].usage.add(usage);
        }
    }

    /// Whether it is `self.name`, and a subclass may give that name another value.
    fn may_be_overridden(&self, reference: &Reference) -> bool {
        let [owner, name, ..] = &reference.path[..] else { return false };
        let class = is_self(owner).then(|| self.class_around(reference.scope)).flatten();
        let mut heirs = class.map(|class| self.scopes[class].heirs.clone()).unwrap_or_default();
        for _ in 0..MOST_HEIRS {
            let Some(heir) = heirs.pop().map(|heir| &self.scopes[heir]) else { return false };
            if heir.names.contains_key(name) {
                return true;
            }
            heirs.extend(&heir.heirs);
        }
        true
    }

    /// The scope that a definition belongs to, and its name there.
    fn home(&self, index: usize) -> Option<(usize, Word)> {
        let definition = &self.definitions[index];
        let (name, owner) = definition.path.split_last()?;
        let scope = match owner {
            [] if definition.declares => definition.scope,
            [] => self.scope_with(definition.scope, name).unwrap_or(definition.scope),
            [owner] if is_self(owner) => self.class_around(definition.scope)?,
            [.., owner] if owner == "exports" || owner == "module" => 0,
            _ => match self.look_up(definition.scope, owner)? {
                [only] => self.definitions[*only].members?,
                _ => return None,
            },
        };
        Some((scope, name.clone()))
    }

    /// The definitions that a path may mean. `None` if it starts with no name of this file.
    fn look_up(&self, scope: usize, path: &[Word]) -> Option<&[usize]> {
        let (first, rest) = path.split_first()?;
        let found = if is_self(first) && !rest.is_empty() {
            self.class_around(scope).and_then(|class| self.member(class, rest))
        } else {
            self.member(self.scope_with(scope, first)?, path)
        };
        Some(found.unwrap_or_default())
    }

    fn member(&self, scope: usize, path: &[Word]) -> Option<&[usize]> {
        let (first, rest) = path.split_first()?;
        match (self.scopes[scope].names.get(first)?.as_slice(), rest) {
            (definitions, []) => Some(definitions),
            ([only], _) => self.member(self.definitions[*only].members?, rest),
            _ => None,
        }
    }

    fn scope_with(&self, from: usize, name: &str) -> Option<usize> {
        let sees_members = self.language.description().sees_members;
        self.scopes_around(from).find(|&index| {
            let scope = &self.scopes[index];
            let is_visible = match scope.kind {
                ScopeKind::Module | ScopeKind::Function => true,
                ScopeKind::Class => sees_members || index == from,
                ScopeKind::Object => false,
            };
            is_visible && scope.names.contains_key(name)
        })
    }

    fn class_around(&self, scope: usize) -> Option<usize> {
        self.scopes_around(scope).find(|&index| self.scopes[index].kind == ScopeKind::Class)
    }

    fn scopes_around(&self, scope: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(scope), |&index| self.scopes[index].parent)
    }

    /// What a reference means, and the definitions whose value it may see.
    fn reaching(&self, reference: &Reference, definitions: &[usize]) -> (Target, Vec<usize>) {
        if let [only] = *definitions {
            return (Target::Definition(only), vec![only]);
        }
        let at = reference.span.start;
        let before = definitions.partition_point(|&it| self.definitions[it].governs.start <= at);
        let mut reaching = Vec::new();
        for &index in definitions[..before].iter().rev().take(MOST_REACHING) {
            let definition = &self.definitions[index];
            reaching.push(index);
            if definition.scope == reference.scope && definition.governs.touches(at) {
                let is_last = reaching.len() == 1;
                return (
                    if is_last { Target::Definition(index) } else { Target::Varies },
                    reaching,
                );
            }
        }
        (Target::Varies, definitions.iter().copied().take(MOST_REACHING).collect())
    }
}

pub(super) fn is_self(word: &str) -> bool {
    matches!(word, "self" | "Self" | "this" | "cls")
}
