//! Notes what a statement does to its tables.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use crate::plan;
use crate::rules::Source;
use crate::schema::{Key, Table};
use crate::syntax::Name;
use crate::syntax::ast::{Select, Statement, StatementKind};
use crate::workspace::resolve::Schemas;
use crate::workspace::usage::{Usage, UsageKind};
use crate::workspace::{File, Snapshot};

pub fn of(source: Source, schemas: &Schemas) -> Vec<Usage> {
    let mut usages = Vec::new();
    let members = source.parsed.statement.as_ref().map_or(&[][..], Statement::members);
    let inserted = OnceCell::new();
    // A batch that deletes a row and inserts another moves it, as a change to a copy's key must.
    let is_move = |table: &Name| {
        let inserts = members.iter().filter(|own| matches!(own.kind, StatementKind::Insert(_)));
        let tables = inserts.filter_map(|own| Some(&own.table()?.name.name));
        inserted.get_or_init(|| tables.collect::<FxHashSet<_>>()).contains(table)
    };
    for member in members {
        let Some(name) = member.table() else { continue };
        let mut note = |kinds: &dyn Fn(&Table) -> Vec<UsageKind>| {
            let Ok(table) = source.catalog.table(name) else { return };
            let definition = table.origin.statement;
            let usage = |kind| Usage { table: table.key.clone(), definition, kind };
            usages.extend(kinds(&table).into_iter().map(usage));
        };
        match &member.kind {
            StatementKind::Select(select) if select.allow_filtering.is_some() => {
                note(&|table| fragile_filters(select, table));
            }
            _ if !schemas.copies.concern(&name.name.name) => {}
            StatementKind::Delete(delete)
                if delete.targets.is_empty() && !is_move(&name.name.name) =>
            {
                note(&|_| vec![UsageKind::Delete]);
            }
            StatementKind::Insert(_) | StatementKind::Update(_) | StatementKind::Delete(_) => {
                note(&|_| vec![UsageKind::Write]);
            }
            _ => {}
        }
    }
    usages
}

fn fragile_filters(select: &Select, table: &Table) -> Vec<UsageKind> {
    let clause = select.where_clause.iter().filter(|_| plan::would_refuse_index(select, table));
    let columns = clause.flat_map(|own| &own.items).flat_map(|own| own.subject.columns());
    columns.map(|column| UsageKind::FragileFilter(column.name.clone())).collect()
}

impl Snapshot {
    /// Whether the server might refuse some query of the file's project once the column has an index.
    pub fn index_may_break_a_query(&self, file: &File, table: &Key, column: &Name) -> bool {
        let kind = UsageKind::FragileFilter(column.clone());
        self.project(file).usages.iter().any(|own| own.kind == kind && own.table.may_be(table))
    }
}
