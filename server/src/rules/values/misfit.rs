//! Hands each kind of misfit to the rule that words it.

use super::phrases::Site;
use super::{calls, json, literals, selectors, subscripts};
use crate::plan::values::{Misfit, Problem};
use crate::rules::names::{unavailable_function, unknown_field, unknown_function};
use crate::rules::{Finding, Report, Source};
use crate::schema::Column;

/// Reports why a term does not fit, under the rule for that reason.
pub fn report_misfit<'r>(
    source: &Source,
    report: &'r mut Report,
    misfit: &Misfit,
    column: Option<&Column>,
) -> &'r mut Finding {
    let span = misfit.span;
    let site = &Site { span, text: span.of(source.text), column };
    let finding = match &misfit.problem {
        Problem::Mismatch { found, expected } => literals::mismatch(report, site, *found, expected),
        Problem::Quoted { content, expected } => literals::quoted(report, site, content, *expected),
        Problem::Content { expected, flaw } => literals::content(report, site, *expected, *flaw),
        Problem::VectorLength { found, expected } => {
            literals::vector_length(report, site, *found, *expected)
        }
        Problem::TupleSize { found, expected } => {
            literals::tuple_size(report, site, *found, *expected)
        }
        Problem::NullElement => literals::null_element(report, site),
        Problem::MarkerElement => literals::marker_element(report, site),
        Problem::UnknownField { field, owner } => {
            return unknown_field(report, span, field, owner).sure(misfit.sure);
        }
        Problem::UnknownFunction(name) => {
            return unknown_function(source, report, span, name).sure(misfit.sure);
        }
        Problem::ForeignFunction(builtin) => {
            return unavailable_function(report, span, builtin).sure(misfit.sure);
        }
        Problem::ArgumentCount { callable, found } => calls::count(report, site, callable, *found),
        Problem::Argument { callable, found, wanted } => {
            calls::argument(report, site, callable, found.as_ref(), wanted)
        }
        Problem::NoOverload { callable, found } => {
            calls::no_overload(report, site, callable, found)
        }
        Problem::Ambiguous(callable) => calls::ambiguous(report, site, callable),
        Problem::Untyped => calls::untyped(report, site),
        Problem::Misplaced(callable) => calls::misplaced(report, site, callable),
        Problem::Result { callable, found, expected } => {
            calls::result(report, site, callable, found, expected)
        }
        Problem::Hint { hinted, expected } => calls::hint(report, site, hinted, expected.as_ref()),
        Problem::Descending => calls::descending(report, site),
        Problem::DivisionByZero => calls::division_by_zero(report, site),
        Problem::TooFine(moved) => calls::too_fine(report, site, *moved),
        Problem::ImpossibleHint => calls::impossible_hint(report, site),
        Problem::AggregateAsValue => selectors::aggregate_as_value(report, site),
        Problem::NestedAggregate => selectors::nested_aggregate(report, site),
        Problem::KeyHasNoCell => selectors::key_has_no_cell(report, site),
        Problem::NotAColumn => selectors::not_a_column(report, site),
        Problem::ManyCells => selectors::many_cells(report, site),
        Problem::NoElements(whole) => selectors::no_elements(report, site, whole),
        Problem::NoFields(whole) => selectors::no_fields(report, site, whole),
        Problem::UnorderedDurations => selectors::unordered_durations(report, site),
        Problem::NullSubscript => subscripts::null(report, span),
        Problem::Json { piece, flaw, .. } => json::flaw(report, json::narrowed(site, piece), flaw),
    };
    if let Some(column) = column {
        finding.related(
            column.origin,
            format!("`{}` is declared `{}`", column.name, column.data_type),
        );
    }
    finding.sure(misfit.sure)
}
