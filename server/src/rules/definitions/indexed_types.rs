//! The types that a storage-attached index can hold. It looks at them only after its options.

use super::indexes::{UNINDEXABLE, report_unfit};
use crate::dialect::Feature;
use crate::rules::ddl::{definition, indexed_table};
use crate::rules::{Check, Context, Report, Rule};
use crate::schema::{Column, DataType, IndexKind};
use crate::syntax::ast::{IndexTarget, IndexedPart, Native};

pub const RULES: &[Rule] = &[UNINDEXABLE.also(Check::Definition(unfit_type))];

fn unfit_type(context: &Context, report: &mut Report) {
    let Some((create, table)) = indexed_table(context) else { return };
    if definition(context).index_kind(create) != IndexKind::Sai {
        return;
    }
    for target in &create.targets {
        let Some(column) = table.column(&target.column.name) else { continue };
        let mut types = indexed_types(target, column).into_iter();
        if let Some(reason) = types.find_map(|held| why_unfit(target, held)) {
            report_unfit(context, report, target, column, reason)
                .sure(context.dialect.has(Feature::IndexClassLimits));
        }
    }
}

fn why_unfit(target: &IndexTarget, held: &DataType) -> Option<&'static str> {
    match held {
        DataType::Native(Native::Blob) => Some("an SAI index takes no blobs"),
        // An entry is indexed as plain bytes.
        DataType::Vector { element, .. }
            if !element.is_like(&DataType::Native(Native::Float))
                && target.part != Some(IndexedPart::Entries) =>
        {
            Some("an SAI index takes only vectors of `float`")
        }
        _ => None,
    }
}

/// The type of what an index holds: the column's, or that of a part of a collection.
pub fn indexed_types<'a>(target: &IndexTarget, column: &'a Column) -> Vec<&'a DataType> {
    let whole = &column.data_type;
    let parts = whole.parts();
    match target.part {
        _ if !whole.is_multi_cell() => vec![whole],
        Some(IndexedPart::Keys) => parts.take(1).collect(),
        Some(IndexedPart::Entries) => parts.collect(),
        _ => parts.last().into_iter().collect(),
    }
}
