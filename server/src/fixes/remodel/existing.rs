//! Reads from a table or a view that already has the right key.

use std::sync::Arc;

use super::{Query, one_at_a_time};
use crate::fixes::action::{Action, Rank};
use crate::plan::design::{self, Pattern, Rewrite};
use crate::schema::{Column, Namespace, Table};
use crate::workspace::Trial;

const MAX_OFFERED: usize = 3;

/// A table that may hold the rows of the query's own, and that serves the query.
pub struct Relative {
    pub table: Arc<Table>,
    tie: Tie,
    rewrite: Rewrite,
}

/// Why two tables are thought to hold the same rows, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    /// A view or a `copy-of` comment says so, and the key leaves no row out.
    Declared,
    /// They are named for the same things, and the key leaves no row out.
    Likely,
    Possible,
}

pub fn serving(query: &Query) -> Vec<Relative> {
    let Ok(Some(pattern)) = Pattern::of(query.select, &query.source) else { return Vec::new() };
    let tables = query.view.scope().relatives(&query.source).into_iter();
    let mut relatives: Vec<Relative> = (tables.filter_map(|object| object.into_table()))
        .filter_map(|table| {
            let tie = tie(&query.source, &table, &pattern)?;
            design::keeps_meaning(query.select, &pattern, &query.source, &table).ok()?;
            let rewrite = query.rewrite(&pattern, &table, &mut Trial::at(query.view)).ok()?;
            Some(Relative { table, tie, rewrite })
        })
        .collect();
    relatives.sort_by_key(|own| (own.rewrite.one_at_a_time.len(), own.tie, own.table.key.clone()));
    relatives.dedup_by(|one, other| one.table.key.name == other.table.key.name);
    relatives.truncate(MAX_OFFERED);
    relatives
}

impl Relative {
    pub fn is_sure(&self) -> bool {
        self.tie != Tie::Possible && self.rewrite.one_at_a_time.is_empty()
    }

    /// Whether a new table would only repeat this one.
    pub fn is_made_for_it(&self) -> bool {
        self.is_sure() && self.tie == Tie::Declared && self.table.view.is_none()
    }

    pub fn action<'a>(&self, query: &Query) -> Option<Action<'a>> {
        let mut title = format!("Read from `{}`", self.table.key.name);
        title.extend(one_at_a_time(&self.rewrite).map(|phrase| format!(", {phrase}")));
        if self.tie == Tie::Possible {
            title += ", if it holds the same rows";
        } else if self.table.copy_of.is_some() && query.view.source().in_program {
            title += ", once it is backfilled";
        }
        let action = Action::new(title, Rank::ExistingTable).preferred(self.is_sure());
        action.editing(query.view, &self.rewrite.edits)
    }
}

fn tie(source: &Table, table: &Table, pattern: &Pattern) -> Option<Tie> {
    let is_filtered = |table: &Table| table.view.as_ref().is_some_and(|view| view.is_filtered);
    let is_sibling = source.key.sibling(Namespace::Table, &table.key.name).may_be(&table.key);
    if table.key.name == source.key.name || table.open || !is_sibling {
        return None;
    }
    let is_declared = source.root().may_be(table.root())
        || source.root().may_be(&table.key)
        || source.key.may_be(table.root());
    let is_akin = || design::noun(&source.key.name) == design::noun(&table.key.name);
    if !(is_declared || is_akin()) || is_filtered(table) || is_filtered(source) {
        return None;
    }
    let is_alike = |own: &Column| {
        table.column(&own.name).is_some_and(|other| other.data_type.is_like(&own.data_type))
    };
    let mut needed = (source.columns().iter().enumerate())
        .filter(|(column, _)| pattern.selected.contains(column) || pattern.uses(*column));
    if !needed.all(|(_, column)| is_alike(column)) {
        return None;
    }
    Some(match (design::keeps_rows(pattern, source, table), is_declared) {
        (true, true) => Tie::Declared,
        (true, false) if design::have_one_subject(&source.key.name, &table.key.name) => Tie::Likely,
        _ => Tie::Possible,
    })
}
