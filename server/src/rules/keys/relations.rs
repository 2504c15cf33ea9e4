//! Relations that clash with each other, and tuple relations.

use super::phrases::{joined, name_of};
use crate::plan::{Plan, Reason, Refusal};
use crate::rules::{Check, Context, Report, Rule, Severity};

pub const RULES: &[Rule] = &[
    Rule {
        name: "repeated-restriction",
        level: Severity::Error,
        docs: concat!(
            "A column is restricted more than once.

A column takes one `=`, one `IN`, or one bound on each side. Only tests of a collection's elements
may repeat. Two tuple ranges that share a column must start with the same one.

",
            readings!(),
            "

```cql bad
SELECT value FROM readings WHERE sensor = ? AND day = '2026-10-16' AND day = '2026-10-17';
```

```cql good
SELECT value FROM readings WHERE sensor = ? AND day IN ('2026-10-16', '2026-10-17');
```
"
        ),
        check: Check::Plan(repeated_restriction),
    },
    Rule {
        name: "invalid-tuple-relation",
        level: Severity::Error,
        docs: concat!(
            "A tuple relation is not a run of clustering columns.

`(a, b) > (1, 2)` compares rows in their stored order, so it takes adjacent clustering columns in
the order of the key. A tuple range or list must also continue the key that the query seeks by:
Cassandra cannot filter by one.

",
            readings!(),
            "

```cql bad
SELECT value FROM readings WHERE sensor = ? AND day = ? AND (channel, at) > (?, ?);
```

```cql good
SELECT value FROM readings WHERE sensor = ? AND day = ? AND (at, channel) > (?, ?);
```
"
        ),
        check: Check::Plan(invalid_tuple_relation),
    },
];

fn repeated_restriction(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::Repeated(column), span }) = plan.refusal else { return };
    let subject = column.map_or("token()".into(), |column| name_of(plan, column).to_string());
    report
        .add(span, format!("`{subject}` is already restricted"))
        .note("Cassandra takes one `=`, one `IN`, or one bound on each side of a range")
        .help("keep one restriction; for a choice of values use `IN`");
}

fn invalid_tuple_relation(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason, span }) = plan.refusal else { return };
    let clustering = || match plan.table.clustering() {
        [] => format!("`{}` has no clustering columns", plan.table.key.name),
        columns => {
            format!("Cassandra compares a tuple with the rows' order, `({})`", joined(columns))
        }
    };
    match reason {
        Reason::TupleOfNonClustering(column) => report
            .add(
                span,
                format!(
                    "`{}` is not a clustering column, so it cannot be in a tuple relation",
                    name_of(plan, column)
                ),
            )
            .note(clustering())
            .help("restrict it by itself")
            .declared(plan, column),
        Reason::TupleOutOfOrder => report
            .add(span, "these are not adjacent clustering columns in key order")
            .note(clustering())
            .help("list each column once, in the key's order and with none left out")
            .key_declared(plan),
        Reason::TupleAsFilter => report
            .add(span, "this tuple relation would have to be a filter")
            .note("Cassandra can seek by a tuple range or list, but cannot filter by one or look it up in an index")
            .help("give every earlier clustering column with `=`, or restrict the columns one by one")
            .key_declared(plan),
        _ => return,
    };
}
