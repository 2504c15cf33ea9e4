//! The contents of an IF clause.

use super::checker::Checker;
use super::relations::{operand_type, operands, tests_elements};
use crate::plan::values::is_null;
use crate::rules::{Check, Finding, Rule, Severity};
use crate::schema::{Column, DataType};
use crate::syntax::ast::{Condition, ConditionKind, Operator, Relation, Subject, TermKind};

pub const RULES: &[Rule] = &[CONDITION_ON_KEY, INVALID_CONDITION];

const CONDITION_ON_KEY: Rule = Rule {
    name: "condition-on-key",
    level: Severity::Error,
    docs: "
An IF clause tests a column of the primary key.

WHERE picks the row by its key, and IF tests the other columns of that row.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, name text);
```

```cql bad
UPDATE users SET name = ? WHERE id = ? IF id != null;
```

```cql good
UPDATE users SET name = ? WHERE id = ? IF EXISTS;
```
",
    check: Check::Shared,
};

const INVALID_CONDITION: Rule = Rule {
    name: "invalid-condition",
    level: Severity::Error,
    docs: "
A condition applies a test that its column or its value does not allow.

Null can only be compared with `=`, `!=` and IN, and durations have no order. CONTAINS needs a
collection, a subscript a list or a map, and a field a user-defined type.

```cql schema
CREATE TABLE locks (name text PRIMARY KEY, owner text, version int);
```

```cql bad
UPDATE locks SET owner = ? WHERE name = ? IF version > null;
```

```cql good
UPDATE locks SET owner = ? WHERE name = ? IF version != null;
```
",
    check: Check::Shared,
};

impl Checker<'_, '_> {
    pub fn conditions(&mut self, condition: &Condition) {
        let ConditionKind::Columns(conditions) = &condition.kind else { return };
        // The server stops at the first condition that fails, and may not reach the others.
        self.is_computed &= conditions.len() == 1 && self.context.batch.is_none();
        for condition in conditions {
            if let Some(column) = self.column_of(&condition.subject) {
                self.condition(condition, column);
            }
        }
    }

    fn condition(&mut self, condition: &Relation, column: &Column) -> Option<()> {
        let name = &column.name;
        if column.role.is_key() {
            (self.report)
                .add_as(
                    &CONDITION_ON_KEY,
                    condition.span,
                    format!("`IF` cannot test the key column `{name}`"),
                )
                .related(column.key_origin, "part of the primary key")
                .help("restrict it in `WHERE`, and use `IF EXISTS` to require the row");
            return None;
        }
        let tested = self.tested_type(condition, column)?;
        let Some(expected) = operand_type(condition.operator, &tested) else {
            let kind =
                if condition.operator == Operator::ContainsKey { "a map" } else { "a collection" };
            self.refuse_condition(
                condition,
                column,
                format!("`{name}` is not {kind}, so it contains nothing to test"),
            );
            return None;
        };
        let orders = matches!(
            condition.operator,
            Operator::Less | Operator::LessOrEqual | Operator::Greater | Operator::GreaterOrEqual
        );
        if orders && tested.holds_duration(self.context.catalog) {
            self.refuse_condition(
                condition,
                column,
                "durations have no order to compare by".into(),
            )
            .note("a month is not a fixed number of days, nor a day of hours");
            return None;
        }
        for value in operands(condition) {
            self.accept(self.scope.fit(value, expected), Some(column))?;
        }
        // An unfrozen collection with no elements is null.
        let lacks_value = match &condition.value.kind {
            _ if is_null(&condition.value, expected) => {
                orders || tests_elements(condition.operator)
            }
            TermKind::List(items) | TermKind::Set(items) => {
                let is_whole = matches!(condition.subject, Subject::Column(_));
                orders && is_whole && items.is_empty() && tested.is_multi_cell()
            }
            _ => false,
        };
        if lacks_value {
            let is_computed = self.is_computed;
            let message = "null or an empty collection can only be tested with `=`, `!=` or `IN`";
            self.refuse_condition(condition, column, message.into()).sure(is_computed);
        }
        Some(())
    }

    /// The type of the column, element or field on the left.
    fn tested_type(&mut self, condition: &Relation, column: &Column) -> Option<DataType> {
        let whole = &column.data_type;
        match (&condition.subject, whole) {
            (Subject::Element(_, subscript), DataType::List { .. } | DataType::Map { .. }) => {
                self.subscript(subscript, column)
            }
            (Subject::Element(..), DataType::Unknown) => None,
            (Subject::Element(..), _) => {
                let message =
                    format!("`{}` is not a list or a map, so it takes no subscript", column.name);
                self.refuse_condition(condition, column, message);
                None
            }
            (Subject::Field(_, field), _) => {
                self.accept(self.scope.field_type(whole, field), Some(column))
            }
            _ => Some(whole.clone()),
        }
    }

    fn refuse_condition(
        &mut self,
        condition: &Relation,
        column: &Column,
        message: String,
    ) -> &mut Finding {
        (self.report)
            .add_as(&INVALID_CONDITION, condition.span, message)
            .related(column.origin, format!("declared `{}`", column.data_type))
    }
}
