//! Columns and indexes that are added to tables which a placeholder names, and so maybe to any.

use super::unit::Unit;
use crate::syntax::ast::{Statement, StatementKind, TableChange};
use crate::syntax::{Ident, Name};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loose {
    pub is_index: bool,
    /// `None` where a placeholder names that too.
    column: Option<Name>,
}

impl Loose {
    pub fn may_be_for(&self, column: &Name) -> bool {
        self.column.as_ref().is_none_or(|own| own == column)
    }
}

pub fn additions(units: &[Unit]) -> Vec<Loose> {
    let steps = units.iter().filter(|unit| unit.is_shared).flat_map(|unit| &unit.steps);
    let mut all: Vec<_> = steps.filter_map(|step| step.stored.statement()).flat_map(of).collect();
    all.sort();
    all.dedup();
    all
}

fn of(statement: &Statement) -> Vec<Loose> {
    let loose = |is_index, column: Option<&Ident>| Loose {
        is_index,
        column: column.filter(|own| !own.is_hole).map(|own| own.name.clone()),
    };
    match &statement.kind {
        StatementKind::CreateIndex(create) if create.table.name.is_hole => {
            create.targets.iter().map(|target| loose(true, Some(&target.column))).collect()
        }
        StatementKind::AlterTable(alter) if alter.name.name.is_hole => match &alter.change {
            _ if statement.incomplete => vec![loose(false, None)],
            TableChange::Add(columns) => {
                columns.iter().map(|column| loose(false, Some(&column.name))).collect()
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}
