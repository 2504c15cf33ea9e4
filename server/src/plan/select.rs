//! Plans a SELECT. The checks come in the server's order, so the first refusal is the server's.

use super::access::{self, Access};
use super::refusal::{Stop, Verdict, refuse};
use super::{
    Order, Plan, Reason, Rows, Test, grouping, index, operands, order, relations, values, vector,
};
use crate::dialect::Feature;
use crate::schema::{Catalog, Role};
use crate::syntax::Ident;
use crate::syntax::ast::{Select, Term, TermKind};

pub fn plan(plan: &mut Plan, select: &Select, catalog: &dyn Catalog, open_lists: Test) -> Verdict {
    let relations = relations::read(plan, catalog, open_lists);
    let nearest = vector::read_ordering(plan, select);
    let access = Access::of(plan, vector::is_indexed(plan));
    access.apply(plan);
    plan.aggregates = select.group_by.is_some()
        || select.selectors.iter().any(|selector| values::aggregates(&selector.term, catalog));
    if select.distinct.is_some() {
        plan.rows = Rows::Static;
    }
    relations.and(nearest)?;
    if depends_on_unknown_index(plan, &access) {
        return Err(Stop::Unknown);
    }

    let may_filter = select.allow_filtering.is_some()
        || (plan.table.is_virtual() && plan.dialect.has(Feature::VirtualTablesFilter));
    check_key(plan, select, &access, may_filter)?;
    vector::check_restrictions(plan, select, &access)?;
    if let Some(unserved) = plan.other_restrictions().first()
        && !access.is_served
        && !may_filter
    {
        return access::blame(plan, unserved);
    }
    if let Some(list) = access::partition_in(plan)
        && access.uses_index
        && !plan.dialect.has(Feature::IndexWithIn)
    {
        return refuse(Reason::IndexWithIn(list.column()), list.span());
    }
    grouping::check(plan, select)?;
    plan.order = order::check(plan, select, &access)?;
    if !may_filter {
        access.check_nothing_is_filtered(plan)?;
    }

    // The server finds the rest only when it executes the statement.
    plan.prepares = true;
    vector::check_limits(plan, select)?;
    if operands::check_read(plan, &access)? || plan.aggregates {
        order::check_paging(plan, select)?;
    }
    Ok(())
}

fn depends_on_unknown_index(plan: &Plan, access: &Access) -> bool {
    let key_is_enough = access.expressions(plan).next().is_none()
        && (plan.pins_partitions() || plan.clustering_restrictions().is_empty())
        && !matches!(plan.order, Order::Nearest(_));
    !key_is_enough && index::has_unknown_class(&plan.table)
}

fn check_key(plan: &Plan, select: &Select, access: &Access, may_filter: bool) -> Verdict {
    if access.partition_is_loose && !access.is_served && !may_filter {
        return access::blame(plan, &plan.restrictions[0]);
    }
    let clustering = plan.clustering_restrictions();
    if let Some(first) = clustering.first().filter(|_| selects_only_statics(plan, select)) {
        return refuse(Reason::StaticWithClustering(first.column()), first.span());
    }
    if !access.clustering_is_loose || access.is_served || select.allow_filtering.is_some() {
        return Ok(());
    }
    if let Some(part) =
        clustering.iter().find(|one| matches!(one.test, Test::Contains | Test::Like))
    {
        return refuse(Reason::NeedsFiltering(part.column()), part.span());
    }
    access::check_no_gap(plan)
}

/// Whether the selection has a static column, and besides that only the partition key.
fn selects_only_statics(plan: &Plan, select: &Select) -> bool {
    if !plan.table.other_columns().iter().any(|column| column.role == Role::Static) {
        return false;
    }
    let mut is_known = true;
    for selector in &select.selectors {
        values::walk(&selector.term, &mut |part| {
            is_known &= match &part.kind {
                TermKind::Column(name) => plan.resolve(name).is_ok(),
                TermKind::Map(_) | TermKind::Udt(_) => {
                    plan.dialect.has(Feature::BackwardMapSelectors)
                }
                other => !matches!(other, TermKind::Hole),
            };
        });
    }
    let any = |is_wanted: fn(Role) -> bool| {
        let is_wanted =
            |name: &Ident| plan.resolve(name).is_ok_and(|own| is_wanted(plan.column(own).role));
        select.selectors.iter().any(|selector| selects(&selector.term, &is_wanted))
    };
    is_known
        && any(|role| role == Role::Static)
        && !any(|role| !matches!(role, Role::Static | Role::Partition))
}

/// Whether the server thinks that a selector reads such a column. For the values of a map or a user
/// type, it gets the answer backwards.
fn selects(term: &Term, is_wanted: &dyn Fn(&Ident) -> bool) -> bool {
    use TermKind::*;
    let own = |part: &Term| selects(part, is_wanted);
    match &term.kind {
        Column(name) => is_wanted(name),
        Null | Literal(..) | Marker | Hole | CountRows => false,
        List(parts) | Set(parts) | Tuple(parts) | Call(_, parts) => parts.iter().any(own),
        Map(entries) => entries
            .iter()
            .any(|(key, value)| (!matches!(key.kind, Column(_)) && own(key)) || !own(value)),
        Udt(fields) => fields.iter().any(|(_, value)| !own(value)),
        Hint(_, inner)
        | Cast(inner, _)
        | Negate(inner)
        | Field(inner, _)
        | Element(inner, _)
        | Slice(inner, ..) => own(inner),
        Arithmetic(left, _, right) => own(left) || own(right),
    }
}
