//! DISTINCT, GROUP BY and PER PARTITION LIMIT, which all work on whole partitions or key prefixes.

use rustc_hash::FxHashSet;

use super::refusal::{Stop, Verdict, refuse};
use super::{Order, Plan, Reason, literal, values};
use crate::schema::Role;
use crate::syntax::ast::{Clause, Select, Term, TermKind};
use crate::syntax::{Ident, Span};

pub fn check(plan: &Plan, select: &Select) -> Verdict {
    if let Some(distinct) = select.distinct {
        if let Some(limit) = &select.per_partition_limit {
            return refuse(Reason::PartitionLimitWithDistinct, limit.span);
        }
        check_distinct_restrictions(plan, distinct)?;
        check_distinct_selection(plan, select)?;
    }
    match (&select.group_by, &select.per_partition_limit) {
        (Some(clause), _) => check_groups(plan, select, clause),
        (None, Some(limit)) if plan.aggregates => {
            refuse(Reason::PartitionLimitWithAggregate, limit.span)
        }
        _ => Ok(()),
    }
}

fn varies_by_row(plan: &Plan, column: usize) -> bool {
    // Such a table keeps its values as static columns.
    let is_all_static = plan.table.compact && plan.table.clustering().is_empty();
    !is_all_static && !matches!(plan.column(column).role, Role::Partition | Role::Static)
}

fn check_distinct_restrictions(plan: &Plan, distinct: Span) -> Verdict {
    let by_row = plan.restrictions.iter().find(|found| varies_by_row(plan, found.column()));
    match (by_row, plan.order) {
        (Some(found), _) => refuse(Reason::DistinctRestricts(found.column()), found.span()),
        (None, Order::Nearest(column)) if varies_by_row(plan, column) => {
            refuse(Reason::DistinctRestricts(column), distinct)
        }
        _ => Ok(()),
    }
}

fn check_distinct_selection(plan: &Plan, select: &Select) -> Verdict {
    if select.selectors.is_empty() {
        return match (0..plan.table.columns().len()).find(|&column| varies_by_row(plan, column)) {
            Some(column) => refuse(Reason::DistinctSelects(column), select.selectors_span),
            None => Ok(()),
        };
    }
    let mut selected = FxHashSet::default();
    for selector in &select.selectors {
        for name in columns_of(&selector.term) {
            let column = plan.resolve(name)?;
            if varies_by_row(plan, column) {
                return refuse(Reason::DistinctSelects(column), name.span);
            }
            selected.insert(column);
        }
    }
    let has_hole = select.selectors.iter().any(|one| matches!(one.term.kind, TermKind::Hole));
    match (0..plan.table.partition_key().len()).find(|column| !selected.contains(column)) {
        Some(omitted) if !plan.pins_partitions() && !has_hole => {
            refuse(Reason::DistinctOmits(omitted), select.selectors_span)
        }
        _ => Ok(()),
    }
}

fn check_groups(plan: &Plan, select: &Select, clause: &Clause<Term>) -> Verdict {
    let mut next = 0;
    let mut follows_function = false;
    for group in &clause.items {
        let column = match &group.kind {
            TermKind::Column(name) => plan.resolve(name)?,
            _ => function_argument(plan, group)?,
        };
        if !plan.column(column).role.is_key() {
            return refuse(Reason::GroupByNonKey(column), group.span);
        }
        let is_function = !matches!(group.kind, TermKind::Column(_));
        if follows_function && !is_function {
            return refuse(Reason::GroupAfterFunction, group.span);
        }
        follows_function |= is_function;
        if column < next {
            return refuse(Reason::GroupOutOfSequence(column), group.span);
        }
        if let Some(skipped) = (next..column).find(|&other| !plan.is_fixed_by_equality(other)) {
            return refuse(Reason::GroupSkips { skipped, column }, group.span);
        }
        next = column + 1;
    }
    let partition_columns = plan.table.partition_key().len();
    if next < partition_columns {
        return refuse(Reason::GroupSplitsPartition { missing: next }, clause.span);
    }
    if next > partition_columns && select.distinct.is_some() {
        return refuse(Reason::DistinctGroups(next - 1), clause.span);
    }
    Ok(())
}

/// The one clustering column that a function in GROUP BY may read. Equal results must lie side by
/// side, so the function must keep the column's order.
fn function_argument(plan: &Plan, call: &Term) -> Result<usize, Stop> {
    let columns = columns_of(call).into_iter().map(|name| plan.resolve(name));
    match columns.collect::<Result<Vec<_>, _>>()?[..] {
        [column]
            if matches!(plan.column(column).role, Role::Clustering(_)) && keeps_order(call) =>
        {
            Ok(column)
        }
        _ if literal::holds_hole(call) => Err(Stop::Unknown),
        _ => refuse(Reason::GroupFunction, call.span),
    }
}

fn keeps_order(selector: &Term) -> bool {
    const MONOTONIC: &[&str] = &[
        "floor",
        "todate",
        "to_date",
        "totimestamp",
        "to_timestamp",
        "tounixtimestamp",
        "to_unix_timestamp",
    ];
    match &selector.kind {
        TermKind::Column(_) => true,
        TermKind::Call(name, arguments) => {
            (name.name.is_hole
                || values::builtin_name(name).is_some_and(|name| MONOTONIC.contains(&name)))
                && arguments.first().is_some_and(keeps_order)
        }
        TermKind::Hint(_, inner) => keeps_order(inner),
        TermKind::Tuple(parts) => matches!(&parts[..], [only] if keeps_order(only)),
        _ => false,
    }
}

fn columns_of(selector: &Term) -> Vec<&Ident> {
    let mut names = Vec::new();
    values::selected_columns(selector, |name| names.push(name));
    names
}
