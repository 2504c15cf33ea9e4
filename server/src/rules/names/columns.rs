//! Columns that a statement names and its table lacks.

use rustc_hash::FxHashSet;

use crate::dialect::Feature;
use crate::plan::values::walk;
use crate::rules::wording::{and_list, near_match};
use crate::rules::{Check, Context, Finding, Report, Rule, Severity};
use crate::schema::{DataType, Table};
use crate::syntax::ast::{
    ConditionKind, Relation, Row, Select, ShellCommand, Statement, StatementKind, Term, TermKind,
};
use crate::syntax::{Ident, Name, Span};

pub const RULES: &[Rule] = &[UNKNOWN_COLUMN];

pub const UNKNOWN_COLUMN: Rule = Rule {
    name: "unknown-column",
    level: Severity::Error,
    docs: r#"
A statement names a column that its table does not have.

A name is folded to lower case unless it is in double quotes, so a column created as `"userId"` has
to be quoted everywhere. Double quotes never make a string. An alias from the select list cannot be
used in another clause.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text, "lastSeen" timestamp);
```

```cql bad
SELECT emial FROM users WHERE id = ?;
```

```cql bad
SELECT lastSeen FROM users WHERE id = ?;
```

```cql good
SELECT email, "lastSeen" FROM users WHERE id = ?;
```
"#,
    check: Check::Statement(check),
};

/// Each unknown name is compared with every column, so only the first few are reported.
const MOST_REPORTED: usize = 20;

fn check(context: &Context, report: &mut Report) {
    let Some(table) = context.table.as_deref().filter(|table| !table.open) else { return };
    let mut columns = ColumnCheck::new(table, true);
    each_column(context.statement, &mut |column| columns.require(context, report, column));
}

/// Reports each name that a table lacks, once.
pub struct ColumnCheck<'t> {
    table: &'t Table,
    is_sure: bool,
    reported: FxHashSet<Name>,
}

impl<'t> ColumnCheck<'t> {
    pub fn new(table: &'t Table, is_sure: bool) -> Self {
        Self { table, is_sure, reported: FxHashSet::default() }
    }

    pub fn require(&mut self, context: &Context, report: &mut Report, column: &Ident) {
        if column.is_hole || self.table.column(&column.name).is_some() {
            return;
        }
        if self.reported.len() < MOST_REPORTED && self.reported.insert(column.name.clone()) {
            report_in_cql(context, report, self.table, column).sure(self.is_sure);
        }
    }

    pub fn has_refused(&self) -> bool {
        self.is_sure && !self.reported.is_empty()
    }
}

fn report_in_cql<'r>(
    context: &Context,
    report: &'r mut Report,
    table: &Table,
    column: &Ident,
) -> &'r mut Finding {
    let (finding, meant) = unknown_column(context, report, table, &column.name, column.span);
    if table.compact && matches!(column.name.as_str(), "column1" | "value") {
        finding.sure(context.dialect.surely_lacks(Feature::HiddenCompactColumns));
    } else if column.name.as_str() == "solr_query" {
        finding.sure(context.dialect.surely_lacks(Feature::SearchIndex));
        finding.note("DataStax Enterprise adds this column to a table with a search index");
    }
    if is_alias(context.statement, &column.name) {
        finding.help("an alias only names a column of the result; repeat what it stands for");
    } else if let Some(meant) = meant {
        finding.replace(format!("Change to `{meant}`"), column.span, meant.to_string());
    } else if column.span.of(context.text).starts_with('"') {
        finding.note("double quotes make a name, and a string takes single quotes");
    }
    finding
}

/// Reports a missing column, and gives the one that was probably meant.
pub fn unknown_column<'r, 't>(
    context: &Context,
    report: &'r mut Report,
    table: &'t Table,
    name: &Name,
    span: Span,
) -> (&'r mut Finding, Option<&'t Name>) {
    let message = format!("`{}` has no column `{name}`", table.key.name);
    let finding =
        report.add_as(&UNKNOWN_COLUMN, span, message).sure(has_known_columns(context, table));
    if let Some(former) = table.former_column(name) {
        let successor = former.renamed_to.as_ref().filter(|new| table.column(new).is_some());
        match &former.renamed_to {
            Some(new) => finding
                .related(former.removed_at, "renamed here")
                .note(format!("it was renamed to `{new}`")),
            None => finding.related(former.removed_at, "dropped here").note("it was dropped"),
        };
        return (finding, successor);
    }
    let meant = near_match(name.as_str(), table.columns(), |column| column.name.as_str());
    match meant {
        Some(meant) => {
            if meant.name.as_str().eq_ignore_ascii_case(name.as_str()) {
                finding.note(
                    "a name keeps its case only in double quotes, and is otherwise lower case",
                );
            }
            finding.help(format!("did you mean `{}`?", meant.name));
            finding.related(meant.origin, "a similar name");
        }
        None => {
            if table.columns().len() <= 12 {
                let names = table.columns().iter().map(|column| &column.name);
                finding.help(format!("it has {}", and_list(names)));
            }
            finding.related(table.origin, "created here");
        }
    }
    (finding, meant.map(|column| &column.name))
}

/// We know the stored system tables of Cassandra, but other products add columns to them.
fn has_known_columns(context: &Context, table: &Table) -> bool {
    let dialect = context.dialect;
    !table.is_system()
        || (dialect.target_is_set && dialect.has(Feature::KnownSystemSchema) && !table.is_virtual())
}

fn is_alias(statement: &Statement, name: &Name) -> bool {
    let StatementKind::Select(select) = &statement.kind else { return false };
    let names_itself =
        |term: &Term| matches!(&term.kind, TermKind::Column(own) if own.name == *name);
    select.selectors.iter().any(|selector| {
        selector.alias.as_ref().is_some_and(|alias| alias.name == *name)
            && !names_itself(&selector.term)
    })
}

/// Visits each name that must be a column of the statement's table.
fn each_column<'a>(statement: &'a Statement, visit: &mut dyn FnMut(&'a Ident)) {
    let mut condition = None;
    match &statement.kind {
        StatementKind::Select(select) => each_selected(select, visit),
        StatementKind::Insert(insert) => {
            if let Row::Values { columns, .. } = &insert.row {
                columns.items.iter().for_each(&mut *visit);
            }
        }
        StatementKind::Update(update) => {
            let targets = update.assignments.iter().map(|assignment| &assignment.subject);
            targets.flat_map(|target| target.columns()).for_each(&mut *visit);
            condition = update.condition.as_ref();
        }
        StatementKind::Delete(delete) => {
            delete.targets.iter().flat_map(|(target, _)| target.columns()).for_each(&mut *visit);
            condition = delete.condition.as_ref();
        }
        StatementKind::Shell(ShellCommand::Copy { columns, .. }) => {
            columns.iter().for_each(&mut *visit)
        }
        _ => {}
    }
    let relations = statement.where_clause().map_or(&[][..], |clause| &clause.items);
    let conditions: &[Relation] = match condition.map(|condition| &condition.kind) {
        Some(ConditionKind::Columns(conditions)) => conditions,
        _ => &[],
    };
    relations
        .iter()
        .chain(conditions)
        .flat_map(|relation| relation.subject.columns())
        .for_each(visit);
}

fn each_selected<'a>(select: &'a Select, visit: &mut dyn FnMut(&'a Ident)) {
    let groups = select.group_by.iter().flat_map(|clause| &clause.items);
    // Before a colon, a name may be a field of a user type.
    let mut keys = FxHashSet::default();
    for selector in select.selectors.iter().map(|selector| &selector.term).chain(groups) {
        let may_have_fields = may_have_fields(selector);
        walk(selector, &mut |term| match &term.kind {
            TermKind::Udt(fields) if !may_have_fields => {
                fields.iter().for_each(|(name, _)| visit(name))
            }
            TermKind::Map(entries) if may_have_fields => {
                keys.extend(entries.iter().map(|(key, _)| key.span))
            }
            TermKind::Column(column) if !keys.contains(&term.span) => visit(column),
            _ => {}
        });
    }
    select.order_by.iter().flat_map(|clause| &clause.items).for_each(|order| visit(&order.column));
}

/// Only under a hint of a built-in type is it sure that no braces hold a user type's fields.
fn may_have_fields(selector: &Term) -> bool {
    fn is_built_in(data_type: &DataType) -> bool {
        !matches!(data_type, DataType::User { .. } | DataType::Unknown)
            && data_type.parts().all(is_built_in)
    }
    if !matches!(selector.kind, TermKind::Hint(..)) {
        return true;
    }
    let mut found = false;
    walk(selector, &mut |term| match &term.kind {
        TermKind::Hint(hinted, _) => found |= !is_built_in(&DataType::of(hinted, None)),
        TermKind::Call(..) => found = true,
        _ => {}
    });
    found
}
