//! Reads that cannot be returned page by page.

use super::phrases::name_of;
use crate::plan::{Plan, Reason, Refusal};
use crate::rules::{Check, Context, Report, Rule, Severity};

pub const RULES: &[Rule] = &[Rule {
    name: "order-with-in",
    level: Severity::Error,
    docs: concat!(
        "ORDER BY is used with `IN` on the partition key.

The coordinator must hold the rows of all the partitions to merge them, so it cannot return them
page by page. Paging is on by default in cqlsh and in every driver, and `LIMIT` does not help. In
program source this is a warning, since the program may turn paging off for the query.

",
        readings!(),
        "

```cql bad
SELECT value FROM readings WHERE sensor = ? AND day IN (?, ?) ORDER BY at DESC;
```

```cql good
SELECT value FROM readings WHERE sensor = ? AND day = ? ORDER BY at DESC;
```
"
    ),
    check: Check::Plan(order_with_in),
}];

fn order_with_in(context: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::OrderWithIn(column), span }) = plan.refusal else { return };
    let name = name_of(plan, column);
    report
        .add(span, format!("`ORDER BY` with `IN` on `{name}` cannot be paged"))
        .sure(!context.in_program && plan.is_surely_refused())
        .note("Cassandra must merge all the partitions at once, so it refuses unless paging, which is on by default, is turned off")
        .help(format!("send one query for each `{name}` and merge the results, or turn paging off"))
        .declared(plan, column)
        .remodel(plan);
}
