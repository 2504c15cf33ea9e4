//! Writes that cost more than they seem to.

use crate::plan::{Plan, Route, batch};
use crate::rules::wording::and_list;
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::DataType;
use crate::syntax::ast::{BatchKind, Operation, Row, StatementKind, Subject, Term, TermKind};
use crate::syntax::{Ident, Span};

pub const RULES: &[Rule] = &[
    Rule {
        name: "multi-partition-batch",
        level: Severity::Warning,
        docs: "A batch writes to many partitions.

A batch is for writes that must all happen, such as one row in a table and in its copies. It is no
faster than separate writes: one coordinator carries them all, a logged batch is first stored on two
more nodes, and the server refuses one of more than 50 KiB. This warns where a batch surely writes
to more than 10 partitions, and to more than one for each of its tables.

```cql schema
CREATE TABLE users (id int PRIMARY KEY, phone text, logins list<timestamp>, roles set<text>);
```

```cql bad
BEGIN BATCH
    DELETE FROM users WHERE id IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
APPLY BATCH;
```

```cql good
BEGIN BATCH
    DELETE FROM users WHERE id = 1;
APPLY BATCH;
```
",
        check: Check::Statement(multi_partition_batch),
    },
    Rule {
        name: "null-write",
        level: Severity::Hint,
        docs: "An INSERT or an UPDATE writes null.

Writing null deletes: it leaves a tombstone, which every read of the row must pass until it is
compacted away. Enough of them make reads fail. A column that is left out of the write costs
nothing. It is a hint, since the row may have an old value to clear.

```cql schema
CREATE TABLE users (id int PRIMARY KEY, phone text, logins list<timestamp>, roles set<text>);
```

```cql bad
INSERT INTO users (id, phone) VALUES (1, null);
```

```cql good
INSERT INTO users (id) VALUES (1);
```
",
        check: Check::Plan(null_write),
    },
    Rule {
        name: "list-read-before-write",
        level: Severity::Warning,
        docs: "A list is changed by position or by value.

To set or delete an element by its position, or to remove a value, Cassandra first reads the whole
list. That is slow, and the list can change between the read and the write. A set or a map needs no
read.

```cql schema
CREATE TABLE users (id int PRIMARY KEY, phone text, logins list<timestamp>, roles set<text>);
```

```cql bad
UPDATE users SET logins[0] = ? WHERE id = ?;
```

```cql good
UPDATE users SET roles = roles - {'admin'} WHERE id = ?;
```
",
        check: Check::Plan(list_read_before_write),
    },
    Rule {
        name: "list-append",
        level: Severity::Hint,
        docs: "A list is appended or prepended to, which is not safe to retry.

After a timeout the write may or may not have happened, and sending it again can add the elements
twice. Adding to a set, or writing a row, gives the same result however often it is repeated.

```cql schema
CREATE TABLE users (id int PRIMARY KEY, phone text, logins list<timestamp>, roles set<text>);
```

```cql bad
UPDATE users SET logins = logins + ? WHERE id = ?;
```

```cql good
UPDATE users SET roles = roles + ? WHERE id = ?;
```
",
        check: Check::Plan(list_append),
    },
];

/// The server's own threshold for warning of an unlogged batch.
const MOST_PARTITIONS: u64 = 10;

fn multi_partition_batch(context: &Context, report: &mut Report) {
    let StatementKind::Batch(statement) = &context.statement.kind else { return };
    let unrelated = batch::fewest_partitions(batch::without_copies(context.members));
    if unrelated <= MOST_PARTITIONS || unrelated <= batch::tables(statement) as u64 {
        return;
    }
    let partitions = batch::fewest_partitions(context.members.iter().flatten());
    let note = match statement.kind {
        BatchKind::Logged => {
            "Cassandra stores a logged batch on two more nodes before it writes, and refuses one above 50 KiB"
        }
        _ => "one coordinator carries every write, and Cassandra refuses such a batch above 50 KiB",
    };
    report
        .add(statement.header, format!("this batch writes to {partitions} partitions"))
        .note(note)
        .help("send the writes separately, several at a time, or one batch for each partition");
}

fn null_write(_: &Context, plan: &Plan, report: &mut Report) {
    let mut nulls: Vec<(&Ident, &Term)> = match &plan.statement.kind {
        StatementKind::Insert(insert) => match &insert.row {
            Row::Values { columns, values } => columns.items.iter().zip(&values.items).collect(),
            Row::Json { .. } => return,
        },
        StatementKind::Update(update) => (update.assignments.iter())
            .filter_map(|own| match (&own.subject, own.operation) {
                (Subject::Column(column), Operation::Set) => Some((column, &own.value)),
                _ => None,
            })
            .collect(),
        _ => return,
    };
    nulls.retain(|(_, value)| matches!(value.kind, TermKind::Null));
    let Some((_, first)) = nulls.first().filter(|_| plan.route != Route::Rejected) else { return };
    report
        .add(
            first.span,
            format!(
                "null writes a tombstone for {}",
                and_list(nulls.iter().map(|(column, _)| &column.name))
            ),
        )
        .note("Cassandra stores a deletion, which reads must pass until it is compacted away")
        .help("leave the column out, unless an old value must be cleared");
}

fn list_read_before_write(_: &Context, plan: &Plan, report: &mut Report) {
    let mut add = |list: &Ident, span: Span| {
        if is_list(plan, list) {
            report
                .add(span, format!("this reads all of `{}` before it writes", list.name))
                .note("Cassandra must read a list to find an element, and another write can come in between")
                .help("use a set or a map, whose elements are written by their key");
        }
    };
    match &plan.statement.kind {
        // A transaction reads the row anyway, and nothing can come in between.
        _ if plan.statement.condition().is_some() => {}
        StatementKind::Update(update) => {
            for assignment in &update.assignments {
                if let (Subject::Element(list, _), _)
                | (Subject::Column(list), Operation::Subtract) =
                    (&assignment.subject, assignment.operation)
                {
                    add(list, assignment.span);
                }
            }
        }
        StatementKind::Delete(delete) => {
            for (target, span) in &delete.targets {
                if let Subject::Element(list, _) = target {
                    add(list, *span);
                }
            }
        }
        _ => {}
    }
}

fn list_append(_: &Context, plan: &Plan, report: &mut Report) {
    let StatementKind::Update(update) = &plan.statement.kind else { return };
    for assignment in &update.assignments {
        if let (Subject::Column(list), Operation::Add | Operation::Prepend) =
            (&assignment.subject, assignment.operation)
            && is_list(plan, list)
        {
            report
                .add(
                    assignment.span,
                    format!("adding to the list `{}` is not safe to retry", list.name),
                )
                .note("after a timeout Cassandra may have made the write, and a retry adds the elements again")
                .help("use a set, or a clustering column for the order");
        }
    }
}

fn is_list(plan: &Plan, name: &Ident) -> bool {
    let column = plan.table.column(&name.name);
    column.is_some_and(|column| matches!(column.data_type, DataType::List { frozen: false, .. }))
}
