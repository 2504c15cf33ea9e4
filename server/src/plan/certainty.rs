//! Refusals that the values bound to a statement, or an index, may lift.

use super::{Plan, Reason, index};
use crate::schema::Role;
use crate::syntax::ast::StatementKind;

impl Plan<'_> {
    /// Whether the plan's refusal holds for sure.
    pub fn is_surely_refused(&self) -> bool {
        let Some(refusal) = self.refusal else { return false };
        match refusal.reason {
            // The server meets these only once it has the bounds, and lets an empty range pass.
            Reason::OrderWithIn(_) => !self.may_slice_nothing(),
            Reason::NearestLimitTooHigh | Reason::VectorLookupLimit(_) => !self.may_read_nothing(),
            Reason::InexactWrite(Some(column)) if self.is_plain_delete() => {
                !(matches!(self.column(column).role, Role::Clustering(_))
                    && self.may_slice_nothing())
            }
            // With ALLOW FILTERING, it lets any kind of index on the column pass.
            Reason::NearestWithoutIndex(column) => {
                self.select().is_some_and(|select| select.allow_filtering.is_none())
                    || index::on_column(self, column).next().is_none()
            }
            _ => true,
        }
    }

    fn is_plain_delete(&self) -> bool {
        matches!(self.statement.kind, StatementKind::Delete(_))
            && self.statement.condition().is_none()
    }
}
