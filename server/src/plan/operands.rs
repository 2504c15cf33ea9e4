//! Refusals that come from the values in a WHERE clause, which the server meets as it executes.
//!
//! It stops looking as soon as it sees that no row can match.

use super::access::{self, Access};
use super::refusal::{Stop, Verdict, refuse};
use super::{Plan, Reason, Restriction, Test, emptiness, index, values};
use crate::dialect::Feature;
use crate::schema::{DataType, Role};
use crate::syntax::ast::{LiteralKind, Term, TermKind};

/// Checks a SELECT's values, and says whether the read goes ahead for sure.
pub fn check_read(plan: &Plan, access: &Access) -> Result<bool, Stop> {
    let check_expressions =
        || access.expressions(plan).try_for_each(|one| check_expression(plan, one));
    let is_filter_first = plan.dialect.has(Feature::FilterBuiltFirst);
    if is_filter_first {
        check_expressions()?;
    }
    let by_name = plan.pins_partitions() && (is_filter_first || !access.uses_index);
    if by_name && !check_key_values(plan, plan.partition_restrictions())? {
        return Ok(false);
    }
    if !check_key_values(plan, access::slice(plan))? && !reads_static_row(plan) {
        return Ok(false);
    }
    if !is_filter_first {
        check_expressions()?;
    }
    if !by_name && plan.pins_partitions() {
        check_key_values(plan, plan.partition_restrictions())?;
    }
    if let Some(range) = &plan.token_range {
        check_not_null(plan, range, None)?;
    }
    // A token range beside a whole key keeps only the partitions that lie in it.
    Ok(!by_name || plan.token_range.is_none())
}

/// A read of rows by name goes ahead for the static row, even where it names no other.
fn reads_static_row(plan: &Plan) -> bool {
    let slice = access::slice(plan);
    let named = slice.iter().filter(|one| one.is_exact()).map(|one| one.columns.len());
    named.sum::<usize>() == plan.table.clustering().len()
        && plan.select().is_some_and(|select| select.selectors.is_empty())
        && plan.table.other_columns().iter().any(|column| column.role == Role::Static)
}

/// Checks a write's values, and says whether it reaches a row for sure.
pub fn check_write(plan: &Plan) -> Result<bool, Stop> {
    let has_partitions = check_key_values(plan, plan.partition_restrictions())?;
    let has_partitions = has_partitions && plan.token_range.is_none();
    Ok(check_key_values(plan, access::slice(plan))? && has_partitions)
}

/// Refuses null, and says whether these restrictions leave any key.
fn check_key_values(plan: &Plan, restrictions: &[Restriction]) -> Result<bool, Stop> {
    for restriction in restrictions {
        // The bound of a slice on one column may be null.
        if restriction.is_exact() || restriction.is_tuple {
            check_not_null(plan, restriction, Some(restriction.column()))?;
        }
        if restriction.matches_nothing {
            return Ok(false);
        }
    }
    Ok(true)
}

fn check_not_null(plan: &Plan, restriction: &Restriction, column: Option<usize>) -> Verdict {
    if plan.select().is_some() && plan.dialect.has(Feature::NullMatchesNothing) {
        return Ok(());
    }
    for predicate in restriction.predicates.iter() {
        for value in predicate.values().iter().chain(predicate.element) {
            let parts = emptiness::parts(restriction, value);
            for (part, position) in parts.iter().zip(restriction.columns.clone()) {
                let data_type = match restriction.test {
                    Test::Contains => &DataType::Unknown,
                    _ => &plan.column(position).data_type,
                };
                if values::is_null(part, data_type) {
                    return refuse(Reason::Null(column.map(|_| position)), part.span);
                }
            }
        }
    }
    Ok(())
}

fn check_expression(plan: &Plan, expression: &Restriction) -> Verdict {
    let is_list = expression.test == Test::In;
    let is_wide_list = is_list && expression.columns.len() > 1;
    if expression.is_tuple
        && (expression.test == Test::Range || is_wide_list)
        && !plan.dialect.has(Feature::TupleFilter)
    {
        return refuse(Reason::TupleAsFilter, expression.span());
    }
    if !is_list {
        check_not_null(plan, expression, Some(expression.column()))?;
    }
    match expression.values() {
        [pattern] if expression.test == Test::Like => {
            check_like(plan, expression.column(), pattern)
        }
        _ => Ok(()),
    }
}

fn check_like(plan: &Plan, column: usize, pattern: &Term) -> Verdict {
    let TermKind::Literal(LiteralKind::String, text) = &pattern.kind else { return Ok(()) };
    if plan.dialect.has(Feature::LikeFilter) {
        return Ok(());
    }
    if matches!(text.as_str(), "" | "%" | "%%") {
        return refuse(Reason::EmptyLike, pattern.span);
    }
    let (open_start, open_end) = (text.starts_with('%'), text.ends_with('%'));
    let serves = |index| index::serves_pattern(index, plan.column(column), open_start, open_end);
    if index::on_column(plan, column).any(serves) {
        return Ok(());
    }
    refuse(Reason::LikePattern(column), pattern.span)
}
