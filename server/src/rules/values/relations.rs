//! Pairs the values of a WHERE clause with their types.
//!
//! A relation whose operator does not suit its column is left to the rules about keys.

use super::checker::Checker;
use crate::dialect::Feature;
use crate::plan::key_columns;
use crate::plan::values::{Problem, has_hole};
use crate::schema::{Column, DataType};
use crate::syntax::ast::{Native, Operator, Relation, Subject, Term, TermKind};

impl Checker<'_, '_> {
    pub fn relation(&mut self, relation: &Relation) {
        let Some(column) = self.column_of(&relation.subject) else { return };
        let whole = &column.data_type;
        match (&relation.subject, relation.operator, whole) {
            (_, Operator::IsNotNull | Operator::NotEqual, _) => {}
            (Subject::Column(_), operator, _) => {
                let is_comparable = !whole.is_multi_cell() || tests_elements(operator);
                if let Some(expected) = operand_type(operator, whole).filter(|_| is_comparable) {
                    operands(relation).iter().for_each(|value| self.fit(value, expected, column));
                }
            }
            (
                Subject::Element(_, subscript),
                Operator::Equal,
                DataType::Map { key, value, frozen: false },
            ) => {
                self.fit(subscript, key, column);
                self.fit(&relation.value, value, column);
            }
            (Subject::Tuple(_), ..) => {
                let Some(columns) = key_columns(self.table, relation) else { return };
                operands(relation).iter().for_each(|tuple| self.tuple(tuple, columns));
            }
            (Subject::Token(_), ..)
                if self.context.dialect.has(Feature::BigintTokens)
                    && key_columns(self.table, relation).is_some() =>
            {
                for value in operands(relation) {
                    self.accept(self.scope.fit(value, &DataType::Native(Native::Bigint)), None);
                }
            }
            _ => {}
        }
    }

    fn tuple(&mut self, tuple: &Term, columns: &[Column]) {
        let TermKind::Tuple(values) = &tuple.kind else { return };
        if values.len() == columns.len() {
            let pairs = values.iter().zip(columns);
            pairs.for_each(|(value, column)| self.fit(value, &column.data_type, column));
        } else if !has_hole(values) {
            let problem = Problem::TupleSize { found: values.len(), expected: columns.len() };
            self.accept::<()>(problem.at(tuple.span), None);
        }
    }
}

/// The values that a relation compares its subject with, one by one.
pub fn operands(relation: &Relation) -> &[Term] {
    match (relation.operator, &relation.value.kind) {
        (Operator::In | Operator::NotIn | Operator::Between, TermKind::Tuple(values)) => values,
        _ => std::slice::from_ref(&relation.value),
    }
}

/// The type on the right of an operator, or `None` where the operator does not suit the left.
pub fn operand_type(operator: Operator, left: &DataType) -> Option<&DataType> {
    match (operator, left) {
        (_, DataType::Unknown) => Some(left),
        (Operator::ContainsKey | Operator::NotContainsKey, DataType::Map { key, .. }) => Some(key),
        (Operator::Contains | Operator::NotContains, _) if left.is_collection() => {
            left.parts().last()
        }
        _ => (!tests_elements(operator)).then_some(left),
    }
}

pub fn tests_elements(operator: Operator) -> bool {
    use Operator::*;
    matches!(operator, Contains | ContainsKey | NotContains | NotContainsKey)
}
