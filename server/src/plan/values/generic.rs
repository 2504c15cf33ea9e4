//! The built-in functions whose types follow from their arguments.

use std::sync::Arc;

use super::calls::Call;
use super::form::{Generic, Overload};
use super::ranking::Inference;
use super::types::{Fit, NUMBERS, list_of, set_of};
use super::{Problem, Scope, Verdict, Wanted};
use crate::dialect::Feature;
use crate::schema::DataType;
use crate::syntax::ast::{Native, Term, TermKind};

const INT: DataType = DataType::Native(Native::Int);
const BIGINT: DataType = DataType::Native(Native::Bigint);
const FLOAT: DataType = DataType::Native(Native::Float);
const TEXT: DataType = DataType::Native(Native::Text);

impl Scope<'_> {
    /// The overload that a generic function has for these arguments.
    pub(super) fn instantiate(&self, generic: Generic, call: &Call) -> Verdict<Overload> {
        use Generic::*;
        if generic == Token {
            return self.token_overload(call);
        }
        if generic == ToJson && !self.selecting && !self.dialect.has(Feature::InferredArguments) {
            return Problem::Misplaced(call.callable.clone()).at(call.span);
        }
        let (shown, optional, _) = generic.outline();
        let count = call.arguments.len();
        if !(shown.len() - optional..=shown.len()).contains(&count) {
            return call.wrong_count();
        }
        let first = call.arguments[0];
        let found = || self.argument_type(first, None);
        let (mut parameters, returns) = match generic {
            Token | WriteTime | MaxWriteTime | Ttl => {
                (vec![DataType::Unknown], self.cell_metadata(generic, call)?)
            }
            ToJson => (vec![found()?], TEXT),
            FromJson => match call.expected {
                Some(expected) => (vec![TEXT], expected.clone()),
                None if self.dialect.has(Feature::InferredArguments)
                    && self.rank(first, &TEXT) == Fit::No =>
                {
                    return call.wrong_argument(first, self.exact_type(first), Wanted::Type(TEXT));
                }
                None => return Problem::Misplaced(call.callable.clone()).at(call.span),
            },
            Extreme | MaskReplace => {
                let found = self.argument_type(first, call.expected)?;
                (vec![found.clone(); 2], found)
            }
            MaskWhole => (vec![found()?], found()?),
            MaskHash => (vec![found()?, TEXT], DataType::Native(Native::Blob)),
            MaskPart => {
                let found = self.argument_type(first, Some(&TEXT))?;
                if self.rank_type(&found, &TEXT) == Fit::No {
                    return call.wrong_argument(first, Some(found), Wanted::Type(TEXT));
                }
                (vec![found.clone(), INT, INT, TEXT], found)
            }
            MapKeys | MapValues | Size | ExtremeElement | Total => {
                let found = found()?;
                match collection_result(generic, &found) {
                    Ok(returns) => (vec![found], returns),
                    Err(kind) => {
                        return call.wrong_argument(first, Some(found), Wanted::Kind(kind));
                    }
                }
            }
            Similarity => (vec![self.common_vector(call)?; 2], FLOAT),
        };
        parameters.truncate(count);
        Ok(Overload { parameters, returns })
    }

    fn token_overload(&self, call: &Call) -> Verdict<Overload> {
        let keys = self.table.map_or(&[][..], |table| table.partition_key());
        for (key, argument) in keys.iter().zip(call.arguments) {
            // Only a map's entries and a tuple's parts are tested through the reversed type.
            let is_blind =
                matches!(argument.kind, TermKind::List(_) | TermKind::Set(_) | TermKind::Udt(_));
            if key.is_reversed()
                && !matches!(key.data_type, DataType::Native(_) | DataType::Unknown)
                && is_blind
                && self.dialect.has(Feature::OpaqueDescendingTypes)
            {
                return Problem::Descending.at(argument.span);
            }
        }
        let parameters = match self.table {
            Some(table) => table.partition_key().iter().map(|key| key.data_type.clone()).collect(),
            None => vec![DataType::Unknown; call.arguments.len()],
        };
        Ok(Overload { parameters, returns: BIGINT })
    }

    fn argument_type(&self, argument: &Term, fallback: Option<&DataType>) -> Verdict<DataType> {
        let infers = self.dialect.has(Feature::InferredArguments);
        let found = self.infer(argument, if infers { Inference::Likely } else { Inference::Exact });
        match found.or_else(|| fallback.cloned()) {
            Some(found) => Ok(found),
            None => {
                self.explain_untyped(argument)?;
                Problem::Untyped.at(argument.span)
            }
        }
    }

    /// The result of `writetime`, `maxwritetime` or `ttl`.
    fn cell_metadata(&self, generic: Generic, call: &Call) -> Verdict<DataType> {
        if !self.selecting {
            return Problem::Misplaced(call.callable.clone()).at(call.span);
        }
        let argument = call.arguments[0];
        let mut root = argument;
        while let TermKind::Field(whole, _)
        | TermKind::Element(whole, _)
        | TermKind::Slice(whole, ..) = &root.kind
        {
            root = whole;
        }
        let column = match &root.kind {
            TermKind::Column(column) => self.table.and_then(|table| table.column(&column.name)),
            TermKind::Hole => None,
            _ => return Problem::NotAColumn.at(argument.span),
        };
        let Some(column) = column else { return Ok(DataType::Unknown) };
        if column.role.is_key() {
            return Problem::KeyHasNoCell.at(root.span);
        }
        let has_many_cells = column.data_type.is_multi_cell();
        if (has_many_cells || root.span != argument.span)
            && !self.dialect.has(Feature::CollectionCellMetadata)
        {
            return Problem::ManyCells.at_if_sure(
                argument.span,
                self.dialect.surely_lacks(Feature::CollectionCellMetadata),
            );
        }
        let one = if generic == Generic::Ttl { INT } else { BIGINT };
        Ok(if has_many_cells && generic != Generic::MaxWriteTime { list_of(one) } else { one })
    }

    /// The one vector type of both arguments.
    fn common_vector(&self, call: &Call) -> Verdict<DataType> {
        let mut common: Option<DataType> = None;
        for &argument in call.arguments {
            let found = match &argument.kind {
                TermKind::List(items) if super::literal::has_hole(items) => DataType::Unknown,
                TermKind::List(items) if self.selecting => {
                    let dimension = u32::try_from(items.len()).ok();
                    DataType::Vector { element: Arc::new(FLOAT), dimension }
                }
                _ => match self.infer(argument, Inference::Likely).or(call.expected.cloned()) {
                    Some(found) => found,
                    None => continue,
                },
            };
            let wanted = match (&found, &common) {
                (DataType::Unknown, _) => return Ok(DataType::Unknown),
                (DataType::Vector { .. }, Some(first)) if !first.is_like(&found) => {
                    Wanted::Type(first.clone())
                }
                (DataType::Vector { element, .. }, _) if element.is_like(&FLOAT) => {
                    common = Some(found);
                    continue;
                }
                _ => Wanted::Kind("a vector of `float`"),
            };
            return call.wrong_argument(argument, Some(found), wanted);
        }
        common.map_or_else(|| Problem::Untyped.at(call.arguments[0].span), Ok)
    }
}

/// The result of a collection function, or the kind of argument that it needs.
fn collection_result(generic: Generic, found: &DataType) -> Result<DataType, &'static str> {
    use DataType::{List, Map, Set, Unknown};
    let is_number = |element: &DataType| {
        NUMBERS.iter().any(|&number| element.is_like(&DataType::Native(number)))
    };
    match (generic, found) {
        (_, Unknown) => Ok(Unknown),
        (Generic::MapKeys, Map { key, .. }) => Ok(set_of((**key).clone())),
        (Generic::MapValues, Map { value, .. }) => Ok(list_of((**value).clone())),
        (Generic::MapKeys | Generic::MapValues, _) => Err("a map"),
        (Generic::Size, _) => found.is_collection().then_some(INT).ok_or("a collection"),
        (_, List { element, .. } | Set { element, .. })
            if generic != Generic::Total || is_number(element) =>
        {
            Ok((**element).clone())
        }
        (Generic::Total, _) => Err("a list or set of numbers"),
        _ => Err("a list or a set"),
    }
}
