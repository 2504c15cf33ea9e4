//! The statements of one file, kept in step with its text.
//!
//! A boundary is a guess until the statement before it has been parsed. A new file is guessed by
//! its semicolons, so that it can be parsed on every core; an edit leaves one guess around itself.
//! Either way a wrong guess is mended by scanning afresh until a known boundary comes up.

mod cutter;
mod entry;
mod marks;

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use ropey::Rope;

pub use cutter::Cutter;
pub use entry::{Coverage, Entry, Stored, is_definition};
use marks::Marks;

use super::usage::Tally;
use crate::syntax;
use cutter::NEAR;

/// How many statements one task parses or checks.
pub const BATCH: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Script {
    entries: Vec<Entry>,
    starts: Vec<u32>,
    length: usize,
    definitions: Marks,
    with_findings: Marks,
    unchecked: Marks,
    /// Statements whose end depends on text far after them.
    far_sighted: Marks,
    tally: Tally,
}

impl Script {
    /// Guesses the statements of a text. Only those that look like DDL are parsed now: the rest
    /// are parsed and checked in one go once the schema is known, and need not be held meanwhile.
    pub fn new(text: &str, rope: &Rope) -> Self {
        let guesses: Vec<_> = syntax::guesses(text).collect();
        let entries = guesses.par_iter().enumerate().with_min_len(BATCH).map_init(
            || Cutter::new(rope, 8 * NEAR),
            |cutter, (index, guess)| {
                let range =
                    guess.start..guesses.get(index + 1).map_or(text.len(), |next| next.start);
                // DDL that hides in a query is found when that is parsed, one round later.
                let cut = (!guess.is_query).then(|| cutter.cut(range.clone()));
                cut.filter(|cut| cut.text.len() == range.len())
                    .map(Stored::from_cut)
                    .unwrap_or_default()
            },
        );
        let starts = guesses.iter().map(|guess| guess.start as u32).collect();
        Self::of(starts, entries.collect(), text.len())
    }

    /// Statements that were found some other way, each at its offset in the file.
    pub fn of(starts: Vec<u32>, entries: Vec<Entry>, length: usize) -> Self {
        let mut script = Self { starts, length, ..Self::default() };
        script.mark(0..0, &entries);
        script.entries = entries;
        script
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn range(&self, index: usize) -> Range<usize> {
        let end = self.starts.get(index + 1).map_or(self.length, |&start| start as usize);
        self.starts[index] as usize..end
    }

    /// The last statement that starts at or before the offset.
    pub fn index_at(&self, offset: usize) -> Option<usize> {
        self.starts.partition_point(|&start| start as usize <= offset).checked_sub(1)
    }

    pub fn definitions(&self) -> impl Iterator<Item = &Arc<Stored>> {
        self.definitions.iter().filter_map(|index| self.entries[index].definition())
    }

    /// How many definitions stand before a statement.
    pub fn definitions_before(&self, index: usize) -> usize {
        self.definitions.rank(index)
    }

    pub fn index_of_definition(&self, rank: usize) -> Option<usize> {
        self.definitions.nth(rank)
    }

    pub fn with_findings(&self) -> impl Iterator<Item = usize> + '_ {
        self.with_findings.iter()
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn unchecked(&self) -> Vec<usize> {
        self.unchecked.iter().collect()
    }

    pub fn is_checked(&self) -> bool {
        self.unchecked.is_empty()
    }

    /// Follows an edit that put `inserted` bytes in place of `removed`. `text` is the new text.
    /// Returns whether the definitions changed.
    pub fn edit(&mut self, text: &Rope, removed: Range<usize>, inserted: usize) -> bool {
        let first = self.index_at(removed.start).unwrap_or(0);
        let after = self.index_at(removed.end).map_or(0, |last| last + 1);
        let shift = inserted.wrapping_sub(removed.len()) as u32;
        let start = self.starts.get(first).copied().unwrap_or(0);
        self.starts[after..].iter_mut().for_each(|start| *start = start.wrapping_add(shift));
        self.length = text.len_bytes();

        let end = self.starts.get(after).map_or(self.length, |&start| start as usize);
        let guess = ((start as usize) < end).then(|| (start, Entry::default()));
        let sees_edit = |index: &usize| {
            self.range(*index).end + self.entries[*index].lookahead as usize > removed.start
        };
        let near =
            (0..first).rev().take_while(|&index| self.range(index).end + NEAR > removed.start);
        let far = self.far_sighted.iter().take_while(|&index| index < first);
        let mut suspects: Vec<usize> = near.chain(far).filter(sees_edit).collect();
        suspects.extend(guess.is_some().then_some(first));
        suspects.sort_unstable();

        let displaced = self.splice(first..after, guess.into_iter().collect());
        self.mend(text, &suspects, (first, displaced))
    }

    /// Cuts again the statements whose guessed end was wrong. Returns whether the definitions changed.
    pub fn recut(&mut self, text: &Rope, miscut: &[usize]) -> bool {
        self.mend(text, miscut, (0, Vec::new()))
    }

    /// Scans afresh from each suspect until a known boundary comes up. `displaced` is where an edit
    /// removed definitions, and which. If they turn up unchanged they keep their identity, so that
    /// typing next to DDL rebuilds no schema.
    fn mend(
        &mut self,
        text: &Rope,
        suspects: &[usize],
        displaced: (usize, Vec<Arc<Stored>>),
    ) -> bool {
        let mut cutter = Cutter::new(text, 0);
        let mut mended = Vec::new();
        let mut replaced: Option<Range<usize>> = None;
        for &suspect in suspects {
            let done = replaced.as_ref().map_or(suspect, |replaced| replaced.end);
            if suspect < done {
                continue;
            }
            let (found, next) = self.rescan(&mut cutter, suspect);
            if self.is_unchanged(suspect, &found) {
                continue;
            }
            mended.extend(
                (done..suspect).map(|index| (self.starts[index], self.entries[index].clone())),
            );
            mended.extend(found);
            replaced = Some(replaced.map_or(suspect, |replaced| replaced.start)..next);
        }
        let Some(replaced) = replaced else { return !displaced.1.is_empty() };

        let middle = displaced.0.clamp(replaced.start, replaced.end);
        let defined =
            |range: Range<usize>| self.entries[range].iter().filter_map(Entry::definition).cloned();
        let before =
            defined(replaced.start..middle).chain(displaced.1).chain(defined(middle..replaced.end));
        let before: Vec<_> = before.collect();
        let defining = mended.iter_mut().filter_map(|(_, entry)| entry.stored.as_mut());
        let after: Vec<_> = defining.filter(|stored| stored.is_definition).collect();
        let unchanged = before.len() == after.len()
            && before.iter().zip(&after).all(|(old, new)| old.reads_like(new));
        if unchanged {
            after.into_iter().zip(before).for_each(|(new, old)| *new = old);
        }
        // Definitions may have moved past the statements between two suspects.
        mended.iter_mut().for_each(|(_, entry)| entry.is_checked = false);
        self.splice(replaced, mended);
        !unchanged
    }

    /// The statements from one on, up to a known boundary, and the index of the statement there.
    fn rescan(&self, cutter: &mut Cutter, from: usize) -> (Vec<(u32, Entry)>, usize) {
        let mut found = Vec::new();
        let mut guess = self.range(from);
        loop {
            let cut = cutter.cut(guess.clone());
            let end = guess.start + cut.text.len();
            found.push((guess.start as u32, Stored::from_cut(cut)));
            if end >= self.length {
                return (found, self.entries.len());
            }
            match self.starts.binary_search(&(end as u32)) {
                Ok(next) => return (found, next),
                Err(_) => guess = end..end,
            }
        }
    }

    /// Whether a statement that only looked at an edit was cut just as before.
    fn is_unchanged(&self, index: usize, found: &[(u32, Entry)]) -> bool {
        let [(_, new)] = found else { return false };
        let length = new.stored.as_ref().map(|stored| stored.text.len());
        let old = &self.entries[index];
        // Whether a semicolon is missing depends on what follows, so a statement without one is redone.
        let is_closed = new
            .stored
            .as_ref()
            .is_some_and(|stored| stored.parsed.span.of(&stored.text).ends_with(';'));
        is_closed
            && old.is_checked
            && old.lookahead == new.lookahead
            && length == Some(self.range(index).len())
    }

    /// Replaces statements, and returns the definitions among them.
    fn splice(&mut self, removed: Range<usize>, added: Vec<(u32, Entry)>) -> Vec<Arc<Stored>> {
        let (starts, entries): (Vec<u32>, Vec<Entry>) = added.into_iter().unzip();
        self.mark(removed.clone(), &entries);
        self.starts.splice(removed.clone(), starts);
        let old = self.entries.splice(removed, entries);
        old.filter_map(|entry| entry.definition().cloned()).collect()
    }

    fn mark(&mut self, removed: Range<usize>, added: &[Entry]) {
        self.entries[removed.clone()].iter().for_each(|entry| self.tally.remove(entry.usages()));
        added.iter().for_each(|entry| self.tally.add(entry.usages()));
        let follow = |marks: &mut Marks, is_marked: fn(&Entry) -> bool| {
            marks.splice(removed.clone(), added.iter().map(is_marked));
        };
        follow(&mut self.definitions, |entry| entry.definition().is_some());
        follow(&mut self.with_findings, |entry| entry.findings.is_some());
        follow(&mut self.unchecked, |entry| !entry.is_checked);
        follow(&mut self.far_sighted, |entry| entry.lookahead as usize > NEAR);
    }

    /// Takes the results of checking statements, in order. Those left out stay unchecked.
    pub fn record(&mut self, checked: impl Iterator<Item = (usize, Entry)>) {
        let (mut flagged, mut far) = (Vec::new(), Vec::new());
        for (index, entry) in checked {
            let old = std::mem::replace(&mut self.entries[index], entry);
            let new = &self.entries[index];
            self.tally.remove(old.usages());
            self.tally.add(new.usages());
            if old.findings.is_some() != new.findings.is_some() {
                flagged.push((index, new.findings.is_some()));
            }
            if new.lookahead as usize > NEAR {
                far.push((index, true));
            }
        }
        self.with_findings.update(&flagged);
        self.far_sighted.update(&far);
        self.unchecked =
            self.unchecked.iter().filter(|&index| !self.entries[index].is_checked).collect();
    }

    /// Has the definitions that pass the test checked again, without visiting any query.
    pub fn uncheck_definitions(&mut self, is_stale: impl Fn(&Stored) -> bool) {
        let passes =
            |index: &usize| self.entries[*index].definition().is_some_and(|own| is_stale(own));
        let stale: Vec<_> =
            self.definitions.iter().filter(passes).map(|index| (index, true)).collect();
        stale.iter().for_each(|(index, _)| self.entries[*index].is_checked = false);
        self.unchecked.update(&stale);
    }

    /// Has the statements that pass the test checked again.
    pub fn uncheck(&mut self, is_stale: impl Fn(&Entry) -> bool) {
        let entries = self.entries.iter_mut().enumerate();
        let unchecked = entries.filter_map(|(index, entry)| {
            entry.is_checked = entry.is_checked && !is_stale(entry);
            (!entry.is_checked).then_some(index)
        });
        self.unchecked = unchecked.collect();
    }
}
