//! How far the server surely gets with a statement, whatever is stored.
//!
//! It needs no plan, since a batch has none, and neither has a statement on an unknown table.

use crate::schema::{Role, Table};
use crate::syntax::ast::{Batch, Operator, Relation, Statement, StatementKind, TermKind};

#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub statement: &'a Statement,
    /// The batch that the statement is a member of.
    pub batch: Option<&'a Batch>,
    pub table: Option<&'a Table>,
}

impl Reach<'_> {
    /// Whether the server gets as far as writing. One IF holds back a whole batch.
    pub fn always_writes(self) -> bool {
        if let StatementKind::Batch(batch) = &self.statement.kind {
            let names_rows = |member| empty_lists(member).next().is_none();
            return !batch.is_conditional && batch.members.iter().any(names_rows);
        }
        !self.is_conditional() && !self.matches_no_row()
    }

    /// Whether the server reads the USING clause. It does so even for an empty list of partitions.
    pub fn always_reads_using(self) -> bool {
        let is_of_partitions = |relation: &Relation| {
            let name = relation.subject.columns().first();
            let column = name.zip(self.table).and_then(|(name, own)| own.column(&name.name));
            column.is_some_and(|column| column.role == Role::Partition)
        };
        match self.statement.kind {
            StatementKind::Batch(_) => self.always_writes(),
            _ => !self.is_conditional() && empty_lists(self.statement).all(is_of_partitions),
        }
    }

    /// An empty IN list makes the server stop early.
    pub fn matches_no_row(self) -> bool {
        empty_lists(self.statement).next().is_some()
    }

    fn is_conditional(self) -> bool {
        self.statement.condition().is_some() || self.batch.is_some_and(|own| own.is_conditional)
    }
}

fn empty_lists(statement: &Statement) -> impl Iterator<Item = &Relation> {
    statement.where_clause().into_iter().flat_map(|clause| &clause.items).filter(|relation| {
        relation.operator == Operator::In
            && matches!(&relation.value.kind, TermKind::Tuple(items) if items.is_empty())
    })
}
