//! Which predicates each kind of index can look up.

use super::{Plan, Predicate, Restriction, Test};
use crate::schema::{Column, DataType, Index, IndexKind, Role, Table};
use crate::syntax::ast::{IndexedPart, Native, Operator, Relation, Select, Subject};

/// Whether the index can look up this predicate on this column.
fn index_serves(index: &Index, column: &Column, predicate: &Predicate) -> bool {
    if index.column.as_ref() != Some(&column.name) {
        return false;
    }
    let is_equality = match predicate.operator {
        Operator::In => predicate.values().len() == 1 || predicate.is_open_list(),
        operator => operator == Operator::Equal && predicate.element.is_none(),
    };
    let is_range = predicate.is_lower_bound() || predicate.is_upper_bound();
    match (&index.kind, index.part) {
        (IndexKind::Custom(_), _) => false,
        (IndexKind::Sasi, _) => {
            let sasi = Sasi::of(index, column);
            (is_equality && !sasi.splits_words)
                || (is_range && !sasi.is_text && sasi.mode != SasiMode::Contains)
                || (predicate.operator == Operator::Like && sasi.is_text)
        }
        (_, Some(IndexedPart::Values)) => predicate.operator == Operator::Contains,
        (_, Some(IndexedPart::Keys)) => predicate.operator == Operator::ContainsKey,
        (_, Some(IndexedPart::Entries)) => predicate.element.is_some(),
        (IndexKind::Sai, _) => is_equality || (is_range && sai_orders(column)),
        (IndexKind::Legacy | IndexKind::Local, _) => is_equality,
    }
}

/// The part of a column that an index must hold to serve a relation.
pub fn part_to_index(relation: &Relation, column: &Column) -> Option<IndexedPart> {
    match (&relation.subject, relation.operator) {
        (Subject::Element(..), _) => Some(IndexedPart::Entries),
        (_, Operator::ContainsKey) => Some(IndexedPart::Keys),
        (_, Operator::Contains) => Some(IndexedPart::Values),
        _ => column.data_type.is_collection().then_some(IndexedPart::Full),
    }
}

fn sai_orders(column: &Column) -> bool {
    use Native::*;
    match &column.data_type {
        // SAI does not see through the reversed type, and takes it for one that has an order.
        DataType::Native(Uuid) => column.is_descending(),
        DataType::Native(native) => !matches!(native, Text | Ascii | Boolean),
        other => *other == DataType::Unknown,
    }
}

/// Whether the index can look up any predicate of the restriction on one of its columns.
pub fn serves_column(plan: &Plan, index: &Index, restriction: &Restriction, column: usize) -> bool {
    restriction.test != Test::In
        && (index.kind != IndexKind::Local || plan.partitions() == Some(1))
        && (restriction.predicates.iter())
            .any(|predicate| index_serves(index, plan.column(column), predicate))
}

pub fn serves(plan: &Plan, index: &Index, restriction: &Restriction) -> bool {
    restriction.columns.clone().any(|column| serves_column(plan, index, restriction, column))
}

pub fn is_served(plan: &Plan, restriction: &Restriction) -> bool {
    plan.table.indexes.iter().any(|index| serves(plan, index, restriction))
}

/// Whether the query sorts or lists partitions, which it could not do once an index served it.
pub fn would_refuse_index(select: &Select, table: &Table) -> bool {
    let lists_partitions = |relation: &Relation| {
        let column = relation.subject.columns().first().and_then(|own| table.column(&own.name));
        relation.operator == Operator::In && column.is_some_and(|own| own.role == Role::Partition)
    };
    select.order_by.is_some()
        || select.where_clause.iter().flat_map(|clause| &clause.items).any(lists_partitions)
}

/// Whether one read can use both. A table's SAI indexes work together, and any other works alone.
pub fn work_together(one: &Index, other: &Index) -> bool {
    one.name == other.name || (one.kind == IndexKind::Sai && other.kind == IndexKind::Sai)
}

pub fn on_column<'p>(plan: &'p Plan, column: usize) -> impl Iterator<Item = &'p Index> {
    let name = &plan.column(column).name;
    plan.table.indexes.iter().filter(move |index| index.column.as_ref() == Some(name))
}

/// Whether the table has an index that we know nothing about. It may serve any column.
pub fn has_unknown_class(table: &Table) -> bool {
    table.indexes.iter().any(|index| matches!(index.kind, IndexKind::Custom(_)))
}

/// Whether a SASI index can match a LIKE pattern with `%` at these ends.
pub fn serves_pattern(index: &Index, column: &Column, open_start: bool, open_end: bool) -> bool {
    let sasi = Sasi::of(index, column);
    index.kind == IndexKind::Sasi
        && match sasi.mode {
            SasiMode::Prefix => !open_start,
            SasiMode::Contains => open_start || !open_end || !sasi.splits_words,
            SasiMode::Sparse => false,
        }
}

struct Sasi {
    mode: SasiMode,
    is_text: bool,
    splits_words: bool,
}

#[derive(PartialEq)]
enum SasiMode {
    Prefix,
    Contains,
    Sparse,
}

impl Sasi {
    fn of(index: &Index, column: &Column) -> Self {
        let option = |name: &str| {
            index.options.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
        };
        let flag = |name| option(name).map(|value| value.eq_ignore_ascii_case("true"));
        // SASI does not see through the reversed type of a descending column.
        let holds_text = matches!(column.data_type, DataType::Native(Native::Text | Native::Ascii))
            && !column.is_descending();
        let analyzer = option("analyzer_class");
        let analyzer_splits = analyzer.map_or(holds_text, |class| {
            class.ends_with("StandardAnalyzer") || class.ends_with("DelimiterAnalyzer")
        });
        Self {
            mode: match option("mode") {
                Some(mode) if mode.eq_ignore_ascii_case("contains") => SasiMode::Contains,
                Some(mode) if mode.eq_ignore_ascii_case("sparse") => SasiMode::Sparse,
                _ => SasiMode::Prefix,
            },
            is_text: flag("is_literal").unwrap_or(holds_text),
            splits_words: flag("analyzed").unwrap_or(analyzer.is_some()) && analyzer_splits,
        }
    }
}
