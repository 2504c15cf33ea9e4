//! Vector search: `ORDER BY column ANN OF vector`.

use super::access::Access;
use super::refusal::{Stop, Verdict, refuse};
use super::{Order, Plan, Reason, Restriction, Test, index, literal, values};
use crate::dialect::Feature;
use crate::schema::{DataType, IndexKind};
use crate::syntax::ast::{Direction, IndexedPart, Limit, Native, Ordering, Select};

/// The highest LIMIT of a vector search on a stock server.
pub const MOST_NEIGHBOURS: i64 = 1000;

/// Sets the plan's order where the statement is a vector search.
pub fn read_ordering(plan: &mut Plan, select: &Select) -> Verdict {
    let (Some(clause), Some(nearest)) = (&select.order_by, ordering(select)) else { return Ok(()) };
    let column = plan.resolve(&nearest.column)?;
    plan.order = Order::Nearest(column);
    if !plan.dialect.has(Feature::NearestNeighbours) {
        return Err(Stop::Unknown);
    }
    if clause.items.len() > 1 {
        return refuse(Reason::NearestWithOtherOrder, clause.span);
    }
    if nearest.direction == Some(Direction::Descending) {
        return refuse(Reason::NearestDescending, nearest.span);
    }
    match plan.restriction(column).filter(|_| !plan.column(column).role.is_key()) {
        Some(other) => refuse(Reason::Repeated(Some(column)), other.span()),
        None => Ok(()),
    }
}

fn ordering(select: &Select) -> Option<&Ordering> {
    select.order_by.as_ref()?.items.iter().find(|ordering| ordering.nearest_to.is_some())
}

/// Whether the statement is a vector search with an index to run on.
pub fn is_indexed(plan: &Plan) -> bool {
    let Order::Nearest(column) = plan.order else { return false };
    matches!(plan.column(column).data_type, DataType::Vector { .. } | DataType::Unknown)
        && index::on_column(plan, column).any(|index| index.kind == IndexKind::Sai)
}

pub fn check_restrictions(plan: &Plan, select: &Select, access: &Access) -> Verdict {
    let (Order::Nearest(column), Some(nearest)) = (plan.order, ordering(select)) else {
        return check_comparison(plan);
    };
    let holds_floats = match &plan.column(column).data_type {
        DataType::Vector { element, .. } => element.is_like(&DataType::Native(Native::Float)),
        other => *other == DataType::Unknown,
    };
    if !holds_floats {
        return refuse(Reason::NearestOnNonVector(column), nearest.column.span);
    }
    if !is_indexed(plan) {
        return refuse(Reason::NearestWithoutIndex(column), nearest.column.span);
    }
    let has_no_index = |restriction: &&Restriction| {
        restriction.columns.clone().any(|column| index::on_column(plan, column).next().is_none())
    };
    let names_whole_key = plan.pins_partitions() || plan.token_range.is_some();
    let slice_is_by_key = names_whole_key && !access.clustering_is_loose;
    let filtered = (plan.partition_restrictions().first().filter(|_| access.partition_is_loose))
        .or(plan.other_restrictions().iter().find(has_no_index))
        .or(plan.clustering_restrictions().iter().find(has_no_index).filter(|_| !slice_is_by_key));
    match filtered {
        Some(found) => refuse(Reason::NearestWithFilter(found.column()), found.span()),
        None => Ok(()),
    }
}

/// An indexed vector can only be searched. The server looks at the first vector column by name.
fn check_comparison(plan: &Plan) -> Verdict {
    let vectors = (plan.other_restrictions().iter())
        .filter(|found| matches!(plan.column(found.column()).data_type, DataType::Vector { .. }));
    match vectors.min_by_key(|found| &plan.column(found.column()).name) {
        Some(found) if index::on_column(plan, found.column()).next().is_some() => {
            refuse(Reason::IndexedVectorCompared(found.column()), found.span())
        }
        _ => Ok(()),
    }
}

pub fn check_limits(plan: &Plan, select: &Select) -> Verdict {
    let Some(nearest) = ordering(select) else { return check_lookup_limit(plan, select) };
    if plan.aggregates {
        let span = select.group_by.as_ref().map_or(select.selectors_span, |clause| clause.span);
        return refuse(Reason::NearestWithAggregate, span);
    }
    if let Some(limit) = &select.per_partition_limit {
        return refuse(Reason::NearestWithPartitionLimit, limit.span);
    }
    let Some(limit) = &select.limit else {
        return refuse(Reason::NearestWithoutLimit, nearest.span);
    };
    if let (Order::Nearest(column), Some(vector)) = (plan.order, &nearest.nearest_to)
        && values::is_null(vector, &plan.column(column).data_type)
    {
        return refuse(Reason::Null(Some(column)), vector.span);
    }
    if reads_sai(plan) && is_too_high(limit) && plan.empty_restriction().is_none() {
        return refuse(Reason::NearestLimitTooHigh, limit.value.span);
    }
    Ok(())
}

/// An SAI index on a collection of vectors is a vector index too, and has the same limit.
fn check_lookup_limit(plan: &Plan, select: &Select) -> Verdict {
    let found = plan.lookups().find(|(restriction, index)| {
        let mut parts = plan.column(restriction.column()).data_type.parts();
        let indexed = match index.part {
            Some(IndexedPart::Keys) => parts.next(),
            Some(IndexedPart::Values) => parts.last(),
            _ => None,
        };
        index.kind == IndexKind::Sai && matches!(indexed, Some(DataType::Vector { .. }))
    });
    let is_compared = |one: &&Restriction| {
        let mut indexes = index::on_column(plan, one.column());
        one.test == Test::Equal
            && !one.is_tuple
            && !(plan.pins_partitions() && plan.column(one.column()).role.is_key())
            && matches!(plan.column(one.column()).data_type, DataType::Vector { .. })
            && indexes.any(|index| index.kind == IndexKind::Sai)
            && reads_sai(plan)
    };
    match found.map(|(one, _)| one).or_else(|| plan.restrictions.iter().find(is_compared)) {
        Some(restriction)
            if select.limit.as_deref().is_none_or(is_too_high)
                && plan.empty_restriction().is_none() =>
        {
            refuse(Reason::VectorLookupLimit(restriction.column()), restriction.span())
        }
        _ => Ok(()),
    }
}

/// The limit is SAI's own, and the server asks SAI only where no other index serves.
fn reads_sai(plan: &Plan) -> bool {
    plan.lookups().all(|(_, index)| index.kind == IndexKind::Sai)
}

fn is_too_high(limit: &Limit) -> bool {
    literal::integer(&limit.value).is_some_and(|rows| rows > MOST_NEIGHBOURS)
}
