//! Holds one value to its type, and reports a misfit. `pass` takes it through a statement.

use super::misfit::report_misfit;
use crate::dialect::Feature;
use crate::plan::values::{Found, Problem, Scope, Verdict, has_hole};
use crate::rules::{Context, Report};
use crate::schema::{Column, DataType, Table};
use crate::syntax::Ident;
use crate::syntax::ast::{Subject, Term, TermKind};

pub struct Checker<'a, 'r> {
    pub context: &'a Context<'a>,
    pub table: &'a Table,
    pub scope: Scope<'a>,
    pub report: &'a mut Report<'r>,
    /// Whether the values now being checked are computed whatever the stored data.
    pub is_computed: bool,
}

impl<'a> Checker<'a, '_> {
    pub fn column(&self, name: &Ident) -> Option<&'a Column> {
        self.table.column(&name.name).filter(|_| !name.is_hole)
    }

    /// The one column that a subject names.
    pub fn column_of(&self, subject: &Subject) -> Option<&'a Column> {
        self.column(subject.columns().first()?)
    }

    pub fn fit(&mut self, value: &Term, expected: &DataType, column: &Column) {
        self.accept(self.scope.fit(value, expected), Some(column));
    }

    /// A whole value that is written to a column.
    pub fn write(&mut self, value: &Term, column: &Column) {
        // A tuple may be compared with a user type, or stand inside one, but not be written as one.
        if let (TermKind::Tuple(items), DataType::User { .. }) = (&value.kind, &column.data_type)
            && !column.role.is_key()
            && !has_hole(items)
            && self.context.dialect.has(Feature::NoTupleAsUserType)
        {
            let problem =
                Problem::Mismatch { found: Found::Tuple, expected: column.data_type.clone() };
            self.accept::<()>(problem.at(value.span), Some(column));
            return;
        }
        self.fit(value, &column.data_type, column);
    }

    /// Reports a misfit, or gives the answer.
    pub fn accept<T>(&mut self, verdict: Verdict<T>, column: Option<&Column>) -> Option<T> {
        let misfit = match verdict {
            Ok(answer) => return Some(answer),
            Err(misfit) => misfit,
        };
        let is_reached = self.is_computed || !misfit.problem.needs_computing();
        report_misfit(self.context, self.report, &misfit, column)
            .sure(is_reached && !self.table.is_system());
        None
    }
}
