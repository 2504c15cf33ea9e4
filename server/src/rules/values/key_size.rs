//! Key values that are too short or too long to store.

use super::relations::operands;
use crate::plan::Plan;
use crate::plan::values::{Scope, json_is_empty};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{Column, Role, Table};
use crate::syntax::ast::{Operator, Row, Statement, StatementKind, Subject, Term, TermKind};

pub const RULES: &[Rule] = &[KEY_SIZE];

const KEY_SIZE: Rule = Rule {
    name: "key-size",
    level: Severity::Error,
    docs: "
A partition key is empty, or a key is longer than 65,535 bytes.

A column of a partition key with several columns may be empty, and so may a clustering column.

```cql schema
CREATE TABLE users (name text PRIMARY KEY, email text);
```

```cql bad
SELECT email FROM users WHERE name = '';
```

```cql good
SELECT email FROM users WHERE name = 'ada';
```
",
    check: Check::Plan(key_size),
};

const LONGEST_KEY: usize = u16::MAX as usize;

fn key_size(context: &Context, plan: &Plan, report: &mut Report) {
    if !plan.hashes_its_keys() {
        return;
    }
    let table = &*plan.table;
    if let StatementKind::Insert(insert) = &plan.statement.kind
        && let (Row::Json { document, .. }, [key]) = (&insert.row, table.partition_key())
        && json_is_empty(document, key)
    {
        report.add(document.span, empty_message(key)).related(key.key_origin, "the partition key");
    }
    let is_write = !matches!(plan.statement.kind, StatementKind::Select(_));
    let sets_cells =
        matches!(plan.statement.kind, StatementKind::Insert(_) | StatementKind::Update(_));
    each_key_value(plan.statement, table, &mut |column, value| {
        let is_partition = column.role == Role::Partition;
        let is_whole_key = table.is_whole_partition_key(column);
        // A compact table's only clustering column is the whole name of a cell.
        let names_cell =
            table.compact && table.clustering().len() == 1 && !is_partition && sets_cells;
        let may_be_empty = (is_whole_key || names_cell) && may_be_empty(value);
        if !may_be_empty && value.span.range().len() < LONGEST_KEY {
            return;
        }
        let scope = Scope::of_table(context.catalog, context.dialect, table);
        let message = match scope.stored_bytes(value, &column.data_type).map(|bytes| bytes.len()) {
            Some(0) if is_whole_key => empty_message(column),
            Some(0) if names_cell => {
                format!("`{}` cannot be empty in a compact table", column.name)
            }
            Some(length) if length > LONGEST_KEY && (is_partition || is_write) => {
                format!("this key is {length} bytes long, and the most is {LONGEST_KEY}")
            }
            _ => return,
        };
        report.add(value.span, message).related(column.key_origin, "part of the primary key");
    });
}

fn empty_message(key: &Column) -> String {
    format!("the partition key `{}` cannot be empty", key.name)
}

/// A quick test that spares most values from being encoded.
fn may_be_empty(value: &Term) -> bool {
    match &value.kind {
        TermKind::Literal(_, text) => text.is_empty() || text.eq_ignore_ascii_case("0x"),
        TermKind::Hint(_, inner) => may_be_empty(inner),
        TermKind::Tuple(items) | TermKind::Call(_, items) => {
            items.first().is_some_and(may_be_empty)
        }
        _ => false,
    }
}

fn each_key_value(statement: &Statement, table: &Table, visit: &mut dyn FnMut(&Column, &Term)) {
    let key_column = |name| table.column(name).filter(|column| column.role.is_key());
    if let StatementKind::Insert(insert) = &statement.kind
        && let Row::Values { columns, values } = &insert.row
        && columns.items.len() == values.items.len()
    {
        for (name, value) in columns.items.iter().zip(&values.items) {
            key_column(&name.name).inspect(|column| visit(column, value));
        }
    }
    for relation in statement.where_clause().iter().flat_map(|clause| &clause.items) {
        if let (Subject::Column(name), Operator::Equal | Operator::In) =
            (&relation.subject, relation.operator)
            && let Some(column) = key_column(&name.name)
        {
            operands(relation).iter().for_each(|value| visit(column, value));
        }
    }
}
