//! Plans an INSERT, an UPDATE or a DELETE, which must name what it writes by the primary key.

use super::refusal::{Stop, Verdict, refuse};
use super::{
    Plan, Predicate, Reason, Restriction, Rows, Test, access, operands, relations, values,
};
use crate::schema::{Catalog, Role};
use crate::syntax::Span;
use crate::syntax::ast::{ConditionKind, Operator, Row, StatementKind, Subject, Term};

pub fn plan(plan: &mut Plan, catalog: &dyn Catalog, open_lists: Test) -> Verdict {
    let mut touched = Touched::default();
    let read = match &plan.statement.kind {
        StatementKind::Insert(insert) => read_row(plan, &insert.row, &mut touched),
        _ => {
            let targets = read_targets(plan, &mut touched);
            targets.and(relations::read(plan, catalog, open_lists))
        }
    };
    let is_static = touched.is_only_static() && plan.clustering_restrictions().is_empty();
    plan.rows = if is_static { Rows::Static } else { access::rows(plan) };
    read?;

    check_partition_key(plan)?;
    check_clustering(plan, &touched)?;
    if let Some(other) = plan.other_restrictions().first() {
        return refuse(Reason::WriteByNonKey(other.column()), other.span());
    }
    let is_delete = matches!(plan.statement.kind, StatementKind::Delete(_));
    if is_delete && plan.statement.condition().is_some() && touched.regular {
        check_names_rows(plan)?;
    }
    if let Some(name) = plan.statement.table().filter(|_| plan.table.view.is_some()) {
        return refuse(Reason::ViewWritten, name.span());
    }

    // The server finds the rest only when it executes the statement.
    let reaches_rows = operands::check_write(plan)?;
    if plan.statement.condition().is_some() {
        check_no_list(plan)?;
    }
    if let StatementKind::Delete(delete) = &plan.statement.kind
        && !delete.targets.is_empty()
        && reaches_rows
        && (touched.regular || plan.rows != Rows::All)
        && !is_static
    {
        check_names_rows(plan)?;
    }
    check_compact_value(plan)
}

/// A row of a compact table is one cell, so it does not exist without its value.
fn check_compact_value(plan: &Plan) -> Verdict {
    let StatementKind::Insert(insert) = &plan.statement.kind else { return Ok(()) };
    let key_columns = plan.table.primary_key().len();
    match (&insert.row, plan.table.other_columns()) {
        (Row::Values { columns, .. }, [_])
            if plan.table.compact
                && !plan.table.clustering().is_empty()
                && !plan.statement.incomplete
                && columns.items.len() == plan.restrictions.len() =>
        {
            refuse(Reason::MissingCompactValue(key_columns), columns.span)
        }
        _ => Ok(()),
    }
}

/// The kinds of column that a write sets, deletes or tests.
#[derive(Default)]
struct Touched {
    regular: bool,
    statics: bool,
    /// A placeholder or an unknown name, which may be either.
    unknown: bool,
}

impl Touched {
    fn add(&mut self, role: Option<Role>) {
        match role {
            Some(Role::Static) => self.statics = true,
            Some(_) => self.regular = true,
            None => self.unknown = true,
        }
    }

    fn is_only_static(&self) -> bool {
        self.statics && !self.regular && !self.unknown
    }
}

fn read_targets(plan: &Plan, touched: &mut Touched) -> Verdict {
    let column_of = |subject: &Subject| {
        let name = subject.columns().first()?;
        plan.resolve(name).ok().map(|column| (column, name.span))
    };
    if let Some(ConditionKind::Columns(tests)) =
        plan.statement.condition().map(|clause| &clause.kind)
    {
        for test in tests {
            touched.add(column_of(&test.subject).map(|(column, _)| plan.column(column).role));
        }
    }
    let (assignments, deletions) = match &plan.statement.kind {
        StatementKind::Update(update) => (&update.assignments[..], &[][..]),
        StatementKind::Delete(delete) => (&[][..], &delete.targets[..]),
        _ => return Ok(()),
    };
    touched.regular |= assignments.is_empty() && deletions.is_empty();
    let assigned = assignments.iter().map(|assignment| &assignment.subject);
    for target in assigned.chain(deletions.iter().map(|(subject, _)| subject)).map(column_of) {
        if let Some((column, span)) = target.filter(|found| plan.column(found.0).role.is_key()) {
            return refuse(Reason::KeyWritten(column), span);
        }
        touched.add(target.map(|(column, _)| plan.column(column).role));
    }
    Ok(())
}

/// The key values of an INSERT act as its WHERE clause.
fn read_row<'a>(plan: &mut Plan<'a>, row: &'a Row, touched: &mut Touched) -> Verdict {
    let (columns, values) = match row {
        Row::Values { columns, values } => (&columns.items, &values.items),
        Row::Json { document, .. } => {
            touched.regular = true;
            return read_document(plan, document);
        }
    };
    let mut is_understood = columns.len() == values.len();
    plan.restrictions.reserve(plan.table.primary_key().len());
    for (place, name) in columns.iter().enumerate() {
        match plan.resolve(name).ok() {
            Some(column) if plan.column(column).role.is_key() => {
                is_understood &= fix(plan, column, values.get(place), name.span).is_ok();
                touched.regular |= plan.column(column).role != Role::Partition;
            }
            column => touched.add(column.map(|column| plan.column(column).role)),
        }
    }
    let has_whole_key = plan.restrictions.len() == plan.table.primary_key().len();
    let may_hide_key = (touched.unknown || plan.statement.incomplete) && !has_whole_key;
    if is_understood && !may_hide_key { Ok(()) } else { Err(Stop::Unknown) }
}

/// A JSON document sets every column, to null if it omits it, so it needs the whole key.
fn read_document<'a>(plan: &mut Plan<'a>, document: &'a Term) -> Verdict {
    let Some(fields) = values::json_columns(document) else {
        let mut key = 0..plan.table.primary_key().len();
        return key.try_for_each(|column| fix(plan, column, None, document.span));
    };
    let mut verdict = Ok(());
    for (name, is_null) in fields {
        let column = plan.table.position(&name).ok_or(Stop::Unknown)?;
        if plan.column(column).role.is_key() {
            fix(plan, column, None, document.span).or(Err(Stop::Unknown))?;
            if is_null {
                verdict = refuse(Reason::Null(Some(column)), document.span);
            }
        }
    }
    verdict
}

fn fix<'a>(plan: &mut Plan<'a>, column: usize, value: Option<&'a Term>, span: Span) -> Verdict {
    let predicate = Predicate { operator: Operator::Equal, element: None, value, span };
    relations::insert(plan, Restriction::new(column, Test::Equal, predicate))
}

fn check_partition_key(plan: &Plan) -> Verdict {
    if plan.pins_partitions() {
        return Ok(());
    }
    if let Some(range) = &plan.token_range {
        return refuse(Reason::InexactWrite(None), range.span());
    }
    match plan.partition_restrictions().iter().find(|part| !part.is_exact()) {
        Some(part) if plan.missing_partition_key().next().is_none() => {
            refuse(Reason::InexactWrite(Some(part.column())), part.span())
        }
        _ => refuse(Reason::MissingPartitionKey, plan.key_span()),
    }
}

fn check_clustering(plan: &Plan, touched: &Touched) -> Verdict {
    let clustering = plan.clustering_restrictions();
    if touched.is_only_static() {
        return clustering.first().map_or(Ok(()), |first| {
            refuse(Reason::StaticWithClustering(first.column()), first.span())
        });
    }
    if matches!(plan.statement.kind, StatementKind::Delete(_)) {
        return access::check_no_gap(plan);
    }
    // A compact table's row may be named by a prefix of the clustering columns.
    let is_json = match &plan.statement.kind {
        StatementKind::Insert(insert) => matches!(insert.row, Row::Json { .. }),
        _ => false,
    };
    if plan.table.compact
        && !is_json
        && !clustering.is_empty()
        && clustering.iter().all(Restriction::is_exact)
    {
        return access::check_no_gap(plan);
    }
    let has_statics = || plan.table.other_columns().iter().any(|one| one.role == Role::Static);
    if touched.unknown && !touched.regular && clustering.is_empty() && has_statics() {
        return Err(Stop::Unknown);
    }
    check_names_rows(plan)
}

/// Refuses a write that does not give every clustering column by `=` or IN.
fn check_names_rows(plan: &Plan) -> Verdict {
    if let Some(range) = plan.clustering_restrictions().iter().find(|one| !one.is_exact()) {
        return refuse(Reason::InexactWrite(Some(range.column())), range.span());
    }
    match plan.missing_clustering().next() {
        Some(_) => refuse(Reason::MissingClustering, plan.key_span()),
        None => Ok(()),
    }
}

/// A condition is decided for one row of one partition.
fn check_no_list(plan: &Plan) -> Verdict {
    match plan.restrictions.iter().find(|restriction| restriction.test == Test::In) {
        Some(list) => refuse(Reason::ConditionalIn(list.column()), list.span()),
        None => Ok(()),
    }
}
