//! One pass over a statement that pairs each value with the type that receives it.
//!
//! It runs as the check of `type-mismatch`, and reports for all the rules that share it.

use super::checker::Checker;
use super::json::narrowed;
use super::literals::TYPE_MISMATCH;
use super::phrases::Site;
use crate::plan::values::{JsonFlaw, Problem, Scope};
use crate::plan::{Plan, Reason};
use crate::rules::names::unknown_column;
use crate::rules::{Check, Context, Report, Rule};
use crate::schema::DataType;
use crate::syntax::ast::{Insert, Row, Select, StatementKind, Term, TermKind};

pub const RULES: &[Rule] = &[TYPE_MISMATCH.also(Check::Plan(check))];

fn check(context: &Context, plan: &Plan, report: &mut Report) {
    let table = &*plan.table;
    let scope = Scope::of_table(context.catalog, context.dialect, table);
    let mut checker = Checker { context, table, scope, report, is_computed: false };
    let statement = context.statement;
    checker.is_computed = context.reach().always_writes();
    match &statement.kind {
        StatementKind::Select(select) => checker.select(select, plan),
        StatementKind::Insert(insert) => checker.insert(insert),
        StatementKind::Update(update) => {
            update.assignments.iter().for_each(|assignment| checker.assignment(assignment));
        }
        StatementKind::Delete(delete) => {
            delete.targets.iter().for_each(|(target, span)| checker.deletion(target, *span));
        }
        _ => return,
    }
    checker.is_computed = !context.reach().matches_no_row();
    for relation in statement.where_clause().iter().flat_map(|clause| &clause.items) {
        checker.relation(relation);
    }
    if let Some(condition) = statement.condition() {
        checker.conditions(condition);
    }
}

impl Checker<'_, '_> {
    fn select(&mut self, select: &Select, plan: &Plan) {
        // The server chooses the functions, then compares the selection with WHERE, and only then
        // looks at the rest of each selector.
        let stops_early = (plan.refusal.as_ref())
            .is_some_and(|refusal| matches!(refusal.reason, Reason::StaticWithClustering(_)));
        let groups = select.group_by.iter().flat_map(|clause| &clause.items);
        for selector in select.selectors.iter().map(|selector| &selector.term).chain(groups) {
            let verdict = match selector.kind {
                TermKind::Column(_) => continue,
                _ if stops_early => match self.scope.check_calls(selector) {
                    Err(misfit) if matches!(misfit.problem, Problem::ManyCells) => continue,
                    verdict => verdict,
                },
                _ => self.scope.selector_type(selector).map(drop),
            };
            self.accept(verdict, None);
        }
        for ordering in select.order_by.iter().flat_map(|clause| &clause.items) {
            if let (Some(vector), Some(column)) =
                (&ordering.nearest_to, self.column(&ordering.column))
                && matches!(column.data_type, DataType::Vector { .. })
            {
                self.fit(vector, &column.data_type, column);
            }
        }
    }

    fn insert(&mut self, insert: &Insert) {
        let (columns, values) = match &insert.row {
            Row::Values { columns, values } => (&columns.items, &values.items),
            Row::Json { document, .. } => return self.document(document),
        };
        // A placeholder that stands for several columns or values shifts the rest.
        if columns.len() != values.len() {
            return;
        }
        let pairs = columns.iter().zip(values).take_while(|(name, _)| !name.is_hole);
        for (name, value) in pairs {
            if let Some(column) = self.column(name) {
                self.is_computed = column.role.is_key() || self.context.reach().always_writes();
                self.write(value, column);
            }
        }
    }

    fn document(&mut self, document: &Term) {
        let verdict = self.scope.fit_document(document);
        if let Err(misfit) = &verdict
            && let Problem::Json { piece, flaw: JsonFlaw::UnknownColumn(name), .. } =
                &misfit.problem
        {
            let (span, text) = (document.span, document.span.of(self.context.text));
            let span = narrowed(&Site { span, text, column: None }, piece);
            unknown_column(self.context, self.report, self.table, name, span);
            return;
        }
        self.accept(verdict, None);
    }
}
