//! ORDER BY. The server never sorts: it reads a partition forwards or backwards.

use super::access::{self, Access};
use super::refusal::{Stop, Verdict, refuse};
use super::{Order, Plan, Reason, Rows};
use crate::schema::{Column, Role};
use crate::syntax::ast::{Direction, Ordering, Select};

pub fn check(plan: &Plan, select: &Select, access: &Access) -> Result<Order, Stop> {
    let (Some(clause), Order::Stored) = (&select.order_by, plan.order) else {
        return Ok(plan.order);
    };
    if access.uses_index {
        return refuse(Reason::OrderWithIndex, clause.span);
    }
    if !plan.pins_partitions() {
        return refuse(Reason::OrderWithoutPartition, clause.span);
    }
    // For each clustering column passed so far, the ordering that names it. The last one wins.
    let mut named: Vec<Option<(Direction, &Ordering)>> = Vec::new();
    let first = plan.table.partition_key().len();
    for ordering in &clause.items {
        let column = plan.resolve(&ordering.column)?;
        let Role::Clustering(stored) = plan.column(column).role else {
            return refuse(Reason::OrderByNonClustering(column), ordering.column.span);
        };
        match named.get_mut(column - first) {
            Some(Some(earlier)) => *earlier = (stored, ordering),
            Some(None) => return refuse(Reason::OrderOutOfSequence(column), ordering.span),
            None => {
                let mut passed = first + named.len()..column;
                if let Some(skipped) = passed.find(|&other| !plan.is_fixed_by_equality(other)) {
                    return refuse(Reason::OrderSkips { skipped, column }, ordering.span);
                }
                named.resize(column - first, None);
                named.push(Some((stored, ordering)));
            }
        }
    }
    let mut reversals = (named.iter().flatten())
        .map(|(stored, ordering)| (*stored != ordering.direction.unwrap_or_default(), ordering));
    let Some((is_reversed, _)) = reversals.next() else { return Ok(Order::Stored) };
    match reversals.find(|(other, _)| *other != is_reversed) {
        Some(_) if plan.table.order_is_unknown => Err(Stop::Unknown),
        Some((_, ordering)) => refuse(Reason::OrderDirections, ordering.span),
        None => Ok(if is_reversed { Order::Reversed } else { Order::Stored }),
    }
}

/// Rows of several partitions are merged on the coordinator, which cannot be done page by page.
pub fn check_paging(plan: &Plan, select: &Select) -> Verdict {
    match (&select.order_by, access::partition_in(plan)) {
        (Some(clause), Some(list)) => refuse(Reason::OrderWithIn(list.column()), clause.span),
        _ => Ok(()),
    }
}

impl Plan<'_> {
    /// Whether the slice ends in a range of tuples whose columns run in both directions.
    pub fn splits_its_range(&self) -> bool {
        access::slice(self).last().is_some_and(|last| {
            let columns = &self.table.columns()[last.columns.clone()];
            !last.is_exact() && columns.windows(2).any(|pair| pair[0].role != pair[1].role)
        })
    }

    /// The first clustering column that varies among the rows, and the direction that they come in.
    pub fn leading_order(&self) -> Option<(&Column, Direction)> {
        if self.rows == Rows::Static || self.table.order_is_unknown {
            return None;
        }
        let varies = |column| self.restriction(column).is_none_or(|one| one.count() != Some(1));
        let mut clustering = self.table.partition_key().len()..self.table.primary_key().len();
        let column = self.column(clustering.find(|&column| varies(column))?);
        let descends = column.is_descending() != (self.order == Order::Reversed);
        Some((column, if descends { Direction::Descending } else { Direction::Ascending }))
    }

    /// The legal ORDER BY that is closest to the one written: the clustering columns up to the last
    /// one named, with the first one named in its written direction.
    pub fn closest_legal_order(&self) -> Option<Vec<(usize, Direction)>> {
        let orderings = &self.select()?.order_by.as_ref()?.items;
        let stored = |column: usize| match self.column(column).role {
            Role::Clustering(direction) => Some(direction),
            _ => None,
        };
        let named = orderings.iter().map(|ordering| self.resolve(&ordering.column).ok());
        let named: Vec<usize> = named.collect::<Option<_>>()?;
        let is_reversed = stored(*named.first()?)? != orderings[0].direction.unwrap_or_default();
        let columns = self.table.partition_key().len()..=*named.iter().max()?;
        columns
            .filter(|column| !self.is_fixed_by_equality(*column) || named.contains(column))
            .map(|column| {
                let is_descending = (stored(column)? == Direction::Descending) != is_reversed;
                Some((
                    column,
                    if is_descending { Direction::Descending } else { Direction::Ascending },
                ))
            })
            .collect()
    }
}
