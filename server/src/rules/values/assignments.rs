//! SET clauses that are wrong whatever their table.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::syntax::ast::{Assignment, Operation, StatementKind, Subject};

pub const RULES: &[Rule] = &[COLUMN_AS_VALUE, CONFLICTING_ASSIGNMENTS];

const COLUMN_AS_VALUE: Rule = Rule {
    name: "column-as-value",
    level: Severity::Error,
    docs: "
An assignment computes one column from another.

A write does not read the row. A column may appear on the right only to add to or take from itself.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, tags set<text>, old_tags set<text>);
```

```cql bad
UPDATE users SET tags = old_tags + {'new'} WHERE id = ?;
```

```cql good
UPDATE users SET tags = tags + {'new'} WHERE id = ?;
```
",
    check: Check::Statement(column_as_value),
};

const CONFLICTING_ASSIGNMENTS: Rule = Rule {
    name: "conflicting-assignments",
    level: Severity::Error,
    docs: "
An UPDATE replaces a column or a field, and also changes it in another assignment.

Several changes to the elements of one collection are fine.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, phones map<text, text>);
```

```cql bad
UPDATE users SET phones = {}, phones['home'] = ? WHERE id = ?;
```

```cql good
UPDATE users SET phones['work'] = ?, phones['home'] = ? WHERE id = ?;
```
",
    check: Check::Statement(conflicting_assignments),
};

fn column_as_value(context: &Context, report: &mut Report) {
    for assignment in assignments(context) {
        let (Subject::Column(column), Some(operand)) = (&assignment.subject, &assignment.operand)
        else {
            continue;
        };
        if column.name == operand.name || column.is_hole || operand.is_hole {
            continue;
        }
        let (name, other) = (&column.name, &operand.name);
        report
            .add(operand.span, format!("`{name}` cannot be computed from `{other}`"))
            .note("a write does not read the row, so a column can only be added to or taken from")
            .help("read the row first, and write the value that results")
            .replace(format!("Change to `{name}`"), operand.span, name.to_string());
    }
}

fn conflicting_assignments(context: &Context, report: &mut Report) {
    let assignments = assignments(context);
    if assignments.len() < 2 || context.parsed.has_branches {
        return;
    }
    let mut was_replaced = FxHashMap::default();
    let mut fields = FxHashSet::default();
    for assignment in assignments {
        let Some(column) = assignment.subject.columns().first() else { continue };
        let replaces = matches!(
            (&assignment.subject, assignment.operation),
            (Subject::Column(_), Operation::Set)
        );
        let repeats_field = match &assignment.subject {
            Subject::Field(_, field) => {
                !field.is_hole && !fields.insert((&column.name, &field.name))
            }
            _ => false,
        };
        let clashes =
            was_replaced.insert(&column.name, replaces).is_some_and(|was| was || replaces);
        if (clashes || repeats_field) && !column.is_hole {
            report
                .add(
                    assignment.span,
                    format!("`{}` is already assigned in this `UPDATE`", column.name),
                )
                .note("the assignments share one timestamp, so neither comes after the other")
                .help("merge them into one");
        }
    }
}

fn assignments<'a>(context: &Context<'a>) -> &'a [Assignment] {
    match &context.statement.kind {
        StatementKind::Update(update) => &update.assignments,
        _ => &[],
    }
}
