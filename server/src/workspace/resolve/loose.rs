//! Columns and indexes that are added to tables which a placeholder names, and so maybe to any.

use super::unit::Unit;
use crate::syntax::ast::{StatementKind, TableChange};
use crate::syntax::{self, Ident, Name, Token, TokenKind};
use crate::workspace::script::Stored;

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
    let is_real = |unit: &&Unit| unit.is_shared && unit.home.is_real();
    let steps = units.iter().filter(is_real).flat_map(|unit| &unit.steps);
    let mut all: Vec<_> = steps.flat_map(|step| of(&step.stored)).collect();
    all.sort();
    all.dedup();
    all
}

fn of(stored: &Stored) -> Vec<Loose> {
    let Some(statement) = stored.statement() else { return Vec::new() };
    let says_otherwise = |token: Token| matches!(token.kind, TokenKind::With | TokenKind::Drop);
    let loose = |is_index, column: Option<&Ident>| Loose {
        is_index,
        column: column.filter(|own| !own.is_hole).map(|own| own.name.clone()),
    };
    match &statement.kind {
        StatementKind::CreateIndex(create) if create.table.name.is_hole => {
            create.targets.iter().map(|target| loose(true, Some(&target.column))).collect()
        }
        StatementKind::AlterTable(alter) if alter.name.name.is_hole => match &alter.change {
            _ if statement.incomplete && !syntax::tokens(&stored.text).any(says_otherwise) => {
                vec![loose(false, None)]
            }
            TableChange::Add(columns) => {
                columns.iter().map(|column| loose(false, Some(&column.name))).collect()
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}
