//! Turns the relations of a WHERE clause into restrictions, and refuses those that make no sense.

use super::refusal::{Stop, Verdict, refuse};
use super::subject::{token_columns, tuple_columns};
use super::values::Scope;
use super::{Plan, Predicate, Reason, Restriction, Test, emptiness, index, literal};
use crate::dialect::Feature;
use crate::schema::{Catalog, DataType, IndexKind, Role};
use crate::syntax::ast::{Operator, Relation, Subject};
use crate::syntax::{QualifiedName, Span};

/// Adds every relation that makes sense to the plan, and gives the verdict on the first that does not.
///
/// `open_lists` is the test to assume for an IN whose list a placeholder fills.
pub fn read(plan: &mut Plan, catalog: &dyn Catalog, open_lists: Test) -> Verdict {
    let relations = plan.statement.where_clause().map_or(&[][..], |clause| &clause.items);
    let mut refusal = Ok(());
    let mut is_whole = !plan.statement.incomplete;
    plan.restrictions.reserve(relations.len());
    for relation in relations {
        match add(plan, relation, catalog, open_lists) {
            Ok(()) => {}
            Err(Stop::Unknown) => is_whole = false,
            refused => refusal = refusal.and(refused),
        }
    }
    emptiness::mark(plan, catalog);
    match refusal {
        // What we cannot see may hold ALLOW FILTERING, or choose between two restrictions.
        Err(Stop::Refused(found))
            if !is_whole
                && matches!(found.reason, Reason::AfterRange { .. } | Reason::Repeated(_)) =>
        {
            Err(Stop::Unknown)
        }
        Ok(()) if !is_whole => Err(Stop::Unknown),
        verdict => verdict,
    }
}

fn add<'a>(
    plan: &mut Plan<'a>,
    relation: &'a Relation,
    catalog: &dyn Catalog,
    open_lists: Test,
) -> Verdict {
    let span = relation.span;
    let (columns, element) = match &relation.subject {
        Subject::Hole | Subject::Field(..) => return Err(Stop::Unknown),
        Subject::CustomIndex(name) => return check_expression(plan, name, span),
        Subject::Element(_, key) => (relation.subject.columns(), Some(&**key)),
        subject => (subject.columns(), None),
    };
    let operator = relation.operator;
    let predicate = Predicate { operator, element, value: Some(&relation.value), span };
    let test = test_of(&predicate, open_lists)?;
    let first = plan.resolve(columns.first().ok_or(Stop::Unknown)?)?;
    let mut restriction = Restriction::new(first, test, predicate);
    if let Subject::Token(_) = relation.subject {
        restriction.columns = token_columns(&plan.table, columns, span)?;
        return add_token(plan, restriction);
    }
    if let Subject::Tuple(_) = relation.subject {
        restriction.is_tuple = true;
        restriction.columns = tuple_columns(&plan.table, columns, span)?;
    } else {
        check_operator(plan, first, &predicate, catalog)?;
    }
    if test == Test::Like {
        check_like(plan, &restriction)?;
    }
    if test == Test::In {
        let scope = Scope::of_table(catalog, plan.dialect, &plan.table);
        let data_type = (!restriction.is_tuple).then_some(&plan.column(first).data_type);
        restriction.listed = literal::count_distinct(predicate.values(), |term| {
            scope.stored_bytes(term, data_type?)
        });
    }
    let after_range = check_after_range(plan, &restriction);
    insert(plan, restriction).and(after_range)
}

fn test_of(predicate: &Predicate, open_lists: Test) -> Result<Test, Stop> {
    use Operator::*;
    Ok(match predicate.operator {
        Equal if predicate.element.is_some() => Test::Contains,
        Equal => Test::Equal,
        In if predicate.is_open_list() => open_lists,
        In if predicate.values().len() == 1 => Test::Equal,
        In => Test::In,
        Less | LessOrEqual | Greater | GreaterOrEqual | Between => Test::Range,
        Contains | ContainsKey => Test::Contains,
        Like => Test::Like,
        NotEqual | IsNotNull => {
            return refuse(Reason::UnsupportedOperator(predicate.operator), predicate.span);
        }
        NotIn | NotContains | NotContainsKey => return Err(Stop::Unknown),
    })
}

/// Only an index of a class that we do not know can take `expr(…)`.
fn check_expression(plan: &Plan, name: &QualifiedName, span: Span) -> Verdict {
    let index = plan.table.indexes.iter().find(|index| index.name == name.name.name);
    let may_take_it =
        name.name.is_hole || index.is_some_and(|index| matches!(index.kind, IndexKind::Custom(_)));
    if may_take_it && plan.select().is_some() {
        return Err(Stop::Unknown);
    }
    refuse(Reason::IndexExpression, span)
}

/// Whether the column's type allows the operator.
fn check_operator(
    plan: &Plan,
    column: usize,
    predicate: &Predicate,
    catalog: &dyn Catalog,
) -> Verdict {
    let data_type = &plan.column(column).data_type;
    // The server sees no collection or duration through the reversed type of a descending column.
    let is_plain = !plan.column(column).is_reversed();
    let is_collection = is_plain && data_type.is_collection();
    let is_map = is_collection && matches!(data_type, DataType::Map { .. });
    let is_contains = matches!(predicate.operator, Operator::Contains | Operator::ContainsKey);
    let is_range = predicate.is_lower_bound() || predicate.is_upper_bound();
    let reason = match predicate.operator {
        _ if is_contains && plan.select().is_none() => Reason::InexactWrite(Some(column)),
        _ if *data_type == DataType::Unknown => return Ok(()),
        _ if is_range && is_plain && data_type.holds_duration(catalog) => {
            Reason::DurationRange(column)
        }
        Operator::ContainsKey if !is_map => Reason::ContainsKeyOnNonMap(column),
        Operator::Contains if !is_collection => Reason::ContainsOnNonCollection(column),
        operator if predicate.element.is_some() => {
            let takes_subscript = (is_map && data_type.is_multi_cell())
                || (is_collection && plan.dialect.has(Feature::AnyElementFilter));
            match (takes_subscript, operator) {
                (false, _) => Reason::Subscript(column),
                (true, Operator::Equal) => return Ok(()),
                (true, _) => Reason::EntryWithoutEquality(column),
            }
        }
        _ if data_type.is_multi_cell() && !is_contains => Reason::UnfrozenComparison(column),
        _ => return Ok(()),
    };
    refuse(reason, predicate.span)
}

fn check_like(plan: &Plan, like: &Restriction) -> Verdict {
    if plan.select().is_some() {
        if index::is_served(plan, like) || plan.dialect.has(Feature::LikeFilter) {
            return Ok(());
        }
        if index::has_unknown_class(&plan.table) {
            return Err(Stop::Unknown);
        }
    }
    refuse(Reason::UnindexedLike(like.column()), like.span())
}

/// The server compares each new clustering restriction only with the last one so far in key order.
fn check_after_range(plan: &Plan, new: &Restriction) -> Verdict {
    let Some(last) = plan.clustering_restrictions().last() else { return Ok(()) };
    if !matches!(plan.column(new.column()).role, Role::Clustering(_)) {
        return Ok(());
    }
    let (range, later) = if last.test == Test::Range && new.column() > last.column() {
        (last, new)
    } else if new.test == Test::Range && new.column() < last.column() {
        (new, &plan.restrictions[plan.restrictions_before(new.column() + 1)])
    } else {
        return Ok(());
    };
    if let Some(select) = plan.select() {
        let is_served = plan.dialect.has(Feature::IndexGroups) && index::is_served(plan, new);
        if select.allow_filtering.is_some() || is_served {
            return Ok(());
        }
        if index::has_unknown_class(&plan.table) {
            return Err(Stop::Unknown);
        }
    }
    refuse(Reason::AfterRange { range: range.column(), column: later.column() }, later.span())
}

fn add_token<'a>(plan: &mut Plan<'a>, new: Restriction<'a>) -> Verdict {
    let span = new.span();
    let Some(existing) = &mut plan.token_range else {
        plan.token_range = Some(new);
        return Ok(());
    };
    if merge(existing, new) { Ok(()) } else { repeated(plan, None, span) }
}

/// Keeps the restrictions in column order, with each column in at most one.
pub fn insert<'a>(plan: &mut Plan<'a>, new: Restriction<'a>) -> Verdict {
    let all = &mut plan.restrictions;
    let start = all.partition_point(|other| other.columns.end <= new.columns.start);
    let end = all.partition_point(|other| other.columns.start < new.columns.end);
    if start == end {
        all.insert(start, new);
        return Ok(());
    }
    let (shared, span) = (all[end - 1].column().max(new.column()), new.span());
    if end - start == 1 && merge(&mut all[start], new) {
        return Ok(());
    }
    repeated(plan, Some(shared), span)
}

/// Joins the two ends of a range, or two tests of a collection. Nothing else can share a column.
fn merge<'a>(existing: &mut Restriction<'a>, new: Restriction<'a>) -> bool {
    let fits = match (existing.test, new.test) {
        (Test::Contains, Test::Contains) => true,
        (Test::Range, Test::Range) => {
            existing.column() == new.column()
                && existing.lower_bound().and(new.lower_bound()).is_none()
                && existing.upper_bound().and(new.upper_bound()).is_none()
        }
        _ => false,
    };
    if fits {
        existing.columns.end = existing.columns.end.max(new.columns.end);
        existing.is_tuple |= new.is_tuple;
        existing.predicates.push(new.predicates[0]);
    }
    fits
}

fn repeated(plan: &Plan, column: Option<usize>, span: Span) -> Verdict {
    if plan.dialect.has(Feature::RepeatedRestrictions) {
        return Err(Stop::Unknown);
    }
    refuse(Reason::Repeated(column), span)
}
