//! Assignments and deletions that do not suit their column's type.

use std::sync::Arc;

use super::checker::Checker;
use super::subscripts;
use crate::dialect::Feature;
use crate::plan::literal;
use crate::plan::values::NUMBERS;
use crate::rules::{Check, Finding, Rule, Severity};
use crate::schema::{Column, DataType};
use crate::syntax::Span;
use crate::syntax::ast::{Assignment, Native, Operation, Subject, Term, TermKind};

pub const RULES: &[Rule] = &[INVALID_OPERATION, FROZEN_UPDATE];

const INVALID_OPERATION: Rule = Rule {
    name: "invalid-operation",
    level: Severity::Error,
    docs: "
An UPDATE or a DELETE changes a column in a way that its type does not allow.

Counters and collections can be added to and taken from, and only lists prepended to. A plain number
or text can be added to only under IF, which reads the row first. Lists and maps can be written by
element, and user-defined types by field.

```cql schema
CREATE TABLE accounts (id uuid PRIMARY KEY, logins int);
```

```cql bad
UPDATE accounts SET logins = logins + 1 WHERE id = ?;
```

```cql good
UPDATE accounts SET logins = 8 WHERE id = ? IF logins = 7;
```
",
    check: Check::Shared,
};

const FROZEN_UPDATE: Rule = Rule {
    name: "frozen-update",
    level: Severity::Error,
    docs: "
An UPDATE or a DELETE changes a part of a frozen value.

A frozen collection or user-defined type is stored as one cell, and can only be replaced whole.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, tags frozen<set<text>>);
```

```cql bad
UPDATE users SET tags = tags + {'new'} WHERE id = ?;
```

```cql good
UPDATE users SET tags = {'old', 'new'} WHERE id = ?;
```
",
    check: Check::Shared,
};

const POSITION: DataType = DataType::Native(Native::Int);

impl<'a> Checker<'a, '_> {
    pub fn assignment(&mut self, assignment: &Assignment) {
        let Assignment { subject, operation, value, span, .. } = assignment;
        let Some(column) = self.written_column(subject) else { return };
        match (subject, operation) {
            (Subject::Column(_), Operation::Set) => self.write(value, column),
            (Subject::Column(_), _) => self.combination(assignment, column),
            (Subject::Element(..), _)
                if matches!(column.data_type, DataType::Set { frozen: false, .. }) =>
            {
                let name = &column.name;
                self.refuse(
                    *span,
                    column,
                    format!("the set `{name}` has no positions or keys to assign to"),
                )
                .help(format!("add to it with `{name} = {name} + {{…}}`"));
            }
            _ => {
                if let Some(expected) = self.part(subject, *span, column) {
                    self.fit(value, &expected, column);
                }
            }
        }
    }

    pub fn deletion(&mut self, target: &Subject, span: Span) {
        if let Some(column) = self.written_column(target) {
            self.part(target, span, column);
        }
    }

    /// Checks the subscript or the field that is written, and gives the type of that part.
    fn part(&mut self, subject: &Subject, span: Span, column: &Column) -> Option<DataType> {
        let (name, whole) = (&column.name, &column.data_type);
        match (subject, whole) {
            (Subject::Element(_, subscript), _) if whole.is_collection() => {
                self.unfrozen(span, column)?;
                self.subscript(subscript, column)
            }
            (Subject::Field(_, field), DataType::User { .. }) => {
                self.unfrozen(span, column)?;
                self.accept(self.scope.field_type(whole, field), Some(column))
            }
            (Subject::Element(..), _) => {
                self.refuse(
                    span,
                    column,
                    format!("`{name}` is not a collection, so it has no elements to change"),
                );
                None
            }
            (Subject::Field(..), _) => {
                self.refuse(
                    span,
                    column,
                    format!("`{name}` is not of a user-defined type, so it has no fields"),
                );
                None
            }
            _ => None,
        }
    }

    /// Checks a subscript of a collection, and gives the type of what it picks.
    pub fn subscript(&mut self, subscript: &Term, column: &Column) -> Option<DataType> {
        let whole = &column.data_type;
        let is_list = matches!(whole, DataType::List { .. });
        let expected = if is_list { &POSITION } else { whole.parts().next()? };
        self.accept(self.scope.fit(subscript, expected), Some(column))?;
        match &subscript.kind {
            TermKind::Null => {
                subscripts::null(self.report, subscript.span).sure(self.is_computed);
            }
            TermKind::Literal(_, digits)
                if is_list && digits.parse().is_ok_and(i32::is_negative) =>
            {
                subscripts::negative(self.report, subscript.span)
                    .sure(self.is_computed && whole.is_multi_cell());
            }
            _ => {}
        }
        whole.parts().last().cloned()
    }

    /// `a = a + x`, `a = a - x` and `a = x + a`.
    fn combination(&mut self, assignment: &Assignment, column: &Column) {
        let Assignment { operation, value, span, .. } = assignment;
        let (name, whole) = (&column.name, &column.data_type);
        match (operation, whole) {
            (Operation::Prepend, _) if !matches!(whole, DataType::List { .. }) => {
                self.refuse(
                    *span,
                    column,
                    format!("`{name}` is not a list, so nothing can be put before it"),
                )
                .help(format!("to add to a set or a map, write `{name} = {name} + …`"));
            }
            _ if whole.is_collection() && self.unfrozen(*span, column).is_none() => {}
            // A map loses the entries whose keys are in a set.
            (Operation::Subtract, DataType::Map { key, .. }) => {
                self.fit(value, &DataType::Set { element: Arc::clone(key), frozen: true }, column);
            }
            (Operation::Subtract, DataType::Native(Native::Counter))
                if literal::integer(value) == Some(i64::MIN) =>
            {
                let is_computed = self.is_computed;
                self.refuse(
                    value.span,
                    column,
                    "the opposite of this number does not fit a counter".into(),
                )
                .sure(is_computed);
            }
            _ if whole.is_collection() || whole.is(Native::Counter) => {
                self.fit(value, whole, column)
            }
            _ => self.plain_combination(assignment, column),
        }
    }

    /// Under IF the server reads the row, and can add to a number or to text.
    fn plain_combination(&mut self, assignment: &Assignment, column: &Column) {
        let (name, whole) = (&column.name, &column.data_type);
        let statement = self.context.statement;
        let is_number = NUMBERS.iter().any(|&number| whole.is(number));
        let is_text = whole.is(Native::Text) || whole.is(Native::Ascii);
        let adds = assignment.operation == Operation::Add;
        let is_defined = match adds {
            true => is_number || is_text,
            false => is_number && self.context.dialect.has(Feature::SubtractionUnderIf),
        };
        if is_defined && (statement.condition().is_some() || statement.incomplete) {
            return self.fit(&assignment.value, whole, column);
        }
        let verb = if adds { "added to" } else { "subtracted from" };
        let message = format!("`{name}` is not a counter or a collection, so it cannot be {verb}");
        self.refuse(assignment.span, column, message)
            .note("a write does not read the value that is stored")
            .help(format!("read the row, and write the new value with `IF {name} = ` the old one"));
    }

    /// The column of a write. Writing to a key column is a mistake of its own.
    fn written_column(&self, subject: &Subject) -> Option<&'a Column> {
        let column = self.column_of(subject)?;
        (!column.role.is_key() && column.data_type != DataType::Unknown).then_some(column)
    }

    fn unfrozen(&mut self, span: Span, column: &Column) -> Option<()> {
        if column.data_type.is_multi_cell() {
            return Some(());
        }
        (self.report)
            .add_as(
                &FROZEN_UPDATE,
                span,
                format!("`{}` is frozen, so it cannot be changed in part", column.name),
            )
            .related(column.origin, format!("declared `{}`", column.data_type))
            .help("write the whole value");
        None
    }

    fn refuse(&mut self, span: Span, column: &Column, message: String) -> &mut Finding {
        (self.report)
            .add_as(&INVALID_OPERATION, span, message)
            .related(column.origin, format!("declared `{}`", column.data_type))
    }
}
