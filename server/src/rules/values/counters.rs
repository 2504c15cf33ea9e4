//! Writes that a table of counters does not take.

use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::Table;
use crate::syntax::ast::{Native, Operation, StatementKind, Subject, TermKind, Update};

pub const RULES: &[Rule] = &[COUNTER_WRITE, COUNTER_CLAUSE];

const COUNTER_WRITE: Rule = Rule {
    name: "counter-write",
    level: Severity::Error,
    docs: "
A counter is inserted or set to a value.

A counter can only be added to or subtracted from. One that was never written counts as 0, so the
first UPDATE creates its row.

```cql schema
CREATE TABLE page_views (page text PRIMARY KEY, hits counter);
```

```cql bad
INSERT INTO page_views (page, hits) VALUES ('/', 1);
```

```cql bad
UPDATE page_views SET hits = 1 WHERE page = '/';
```

```cql good
UPDATE page_views SET hits = hits + 1 WHERE page = '/';
```
",
    check: Check::Statement(counter_write),
};

const COUNTER_CLAUSE: Rule = Rule {
    name: "counter-clause",
    level: Severity::Error,
    docs: "
A write to a table of counters has a TTL, a timestamp or a condition.

A counter is the sum of parts that each replica keeps, so it has no single write to date, expire or
compare with.

```cql schema
CREATE TABLE page_views (page text PRIMARY KEY, hits counter);
```

```cql bad
UPDATE page_views USING TTL 3600 SET hits = hits + 1 WHERE page = '/';
```

```cql good
UPDATE page_views SET hits = hits + 1 WHERE page = '/';
```
",
    check: Check::Statement(counter_clause),
};

fn counter_write(context: &Context, report: &mut Report) {
    match &context.statement.kind {
        StatementKind::Insert(insert) => {
            let Some(table) = counter_table(context) else { return };
            let message = format!("`{}` holds counters, so it takes no `INSERT`", table.key.name);
            report
                .add(insert.table.span(), message)
                .related(table.origin, "created here")
                .help("add to the counter with `UPDATE`, which also creates the row");
        }
        StatementKind::Update(update) => {
            if let Some(table) = counter_table(context) {
                report_assignments(context, report, table, update);
            }
        }
        _ => {}
    }
}

fn report_assignments(context: &Context, report: &mut Report, table: &Table, update: &Update) {
    for assignment in &update.assignments {
        let Subject::Column(name) = &assignment.subject else { continue };
        let Some(column) = table.column(&name.name) else { continue };
        // A placeholder may hold `hits + 1`.
        let is_set = matches!(assignment.operation, Operation::Set | Operation::Prepend)
            && !matches!(assignment.value.kind, TermKind::Hole);
        if !is_set || !column.data_type.is(Native::Counter) {
            continue;
        }
        let name = &column.name;
        let increment = format!("{name} = {name} + {}", assignment.value.span.of(context.text));
        report
            .add(assignment.span, format!("the counter `{name}` cannot be set, only added to"))
            .related(column.origin, "declared `counter`")
            .help(format!("write `{name} = {name} + …` or `{name} = {name} - …`"))
            .replace("Add to the counter", assignment.span, increment);
    }
}

fn counter_clause(context: &Context, report: &mut Report) {
    let (span, clause) = match (context.statement.condition(), context.statement.using()) {
        (Some(condition), _) => (condition.span, "a condition"),
        (None, Some(using)) if using.timestamp.is_some() => (using.span, "a timestamp"),
        (None, Some(using)) if using.ttl.is_some() => (using.span, "a TTL"),
        _ => return,
    };
    let Some(table) = counter_table(context) else { return };
    report
        .add(span, format!("a write to counters cannot have {clause}"))
        .related(table.origin, "this table holds counters")
        .help("remove the clause, or keep the number in a `bigint` column");
}

/// Counters share a table with no other kind of value, so one column tells.
fn counter_table<'a>(context: &'a Context) -> Option<&'a Table> {
    let table = context.table.as_deref().filter(|table| !table.open)?;
    table.other_columns().first()?.data_type.is(Native::Counter).then_some(table)
}
