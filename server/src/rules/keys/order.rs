//! ORDER BY that the table cannot give.

use super::phrases::{joined, listed, name_of, supply};
use crate::plan::{Plan, Reason, Refusal};
use crate::rules::{Check, Context, Finding, Report, Rule, Severity};
use crate::schema::Role;
use crate::syntax::ast::Direction;

pub const RULES: &[Rule] = &[
    Rule {
        name: "order-without-partition-key",
        level: Severity::Error,
        docs: concat!(
            "ORDER BY is used without naming the partitions.

Rows are sorted only inside a partition. Partitions themselves come in the order of their hash, and
Cassandra does not sort a table.

",
            readings!(),
            "

```cql bad
SELECT value FROM readings ORDER BY at DESC;
```

```cql good
SELECT value FROM readings WHERE sensor = ? AND day = ? ORDER BY at DESC;
```
"
        ),
        check: Check::Plan(order_without_partition_key),
    },
    Rule {
        name: "unsupported-order",
        level: Severity::Error,
        docs: concat!(
            "ORDER BY is neither the order of the rows nor its reverse.

Cassandra never sorts: it reads a partition forwards or backwards. So ORDER BY takes the clustering
columns from the first, in the order of the key, and may skip only those fixed by `=`. Their
directions must all be the table's, or all the opposite. An omitted direction means `ASC`.

",
            readings!(),
            "

```cql bad
SELECT value FROM readings WHERE sensor = ? AND day = ? ORDER BY at DESC, channel ASC;
```

```cql good
SELECT value FROM readings WHERE sensor = ? AND day = ? ORDER BY at DESC, channel DESC;
```
"
        ),
        check: Check::Plan(unsupported_order),
    },
    Rule {
        name: "order-with-index",
        level: Severity::Error,
        docs: "ORDER BY is used in a query that reads an index.

An index returns rows in an order of its own, even inside one partition. `ALLOW FILTERING` does not
help: as long as the index exists, it is used. So creating an index can break a query that worked.

```cql schema
CREATE TABLE posts (author text, id timeuuid, topic text, PRIMARY KEY (author, id));
CREATE INDEX ON posts (topic);
```

```cql bad
SELECT id FROM posts WHERE author = ? AND topic = ? ORDER BY id DESC;
```

```cql good
SELECT id FROM posts WHERE author = ? ORDER BY id DESC;
```
",
        check: Check::Plan(order_with_index),
    },
];

fn order_without_partition_key(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::OrderWithoutPartition, span }) = plan.refusal else {
        return;
    };
    let key: Vec<usize> = (0..plan.table.partition_key().len()).collect();
    let missing: Vec<usize> = plan.missing_partition_key().collect();
    let finding =
        report.add(span, format!("`ORDER BY` needs `=` or `IN` on {}", listed(plan, &key)));
    finding
        .note(
            "rows are sorted only inside a partition, and Cassandra does not sort across the table",
        )
        .key_declared(plan);
    if missing.is_empty() {
        finding.help("name the partitions, or sort in the application");
    } else {
        finding.help(format!("{}, or sort in the application", supply(plan, &missing)));
        finding.add_key_columns(plan, &missing);
    }
    finding.remodel(plan);
}

fn unsupported_order(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason, span }) = plan.refusal else { return };
    let message = match reason {
        Reason::OrderByNonClustering(column) => {
            format!(
                "this query cannot order by `{}`, which is not a clustering column",
                name_of(plan, column)
            )
        }
        Reason::OrderSkips { skipped, column } => {
            format!(
                "this query cannot order by `{}` ahead of `{}`",
                name_of(plan, column),
                name_of(plan, skipped)
            )
        }
        Reason::OrderOutOfSequence(column) => {
            format!(
                "`{}` comes earlier in the key than the column before it",
                name_of(plan, column)
            )
        }
        Reason::OrderDirections => {
            "these directions are neither the table's nor their reverse".into()
        }
        _ => return,
    };
    let finding = report.add(span, message);
    finding.note(stored_order(plan)).key_declared(plan);
    offer_legal_order(finding, plan);
    finding.remodel(plan);
}

fn stored_order(plan: &Plan) -> String {
    let table = &plan.table.key.name;
    let stored = plan.table.columns().iter().enumerate().filter_map(|(position, column)| {
        match column.role {
            Role::Clustering(direction) => Some((position, direction)),
            _ => None,
        }
    });
    match &stored.collect::<Vec<_>>()[..] {
        [] => format!(
            "Cassandra never sorts, and `{table}` has one row for each `{}`",
            joined(plan.table.partition_key())
        ),
        order => format!(
            "Cassandra never sorts: it reads `{table}` by `{}`, or in exactly the reverse",
            spell(plan, order)
        ),
    }
}

fn offer_legal_order(finding: &mut Finding, plan: &Plan) {
    let clause = plan.select().and_then(|select| select.order_by.as_ref());
    let written =
        clause.and_then(|clause| Some(clause.items.first()?.span.to(clause.items.last()?.span)));
    let (Some(order), Some(written)) = (plan.closest_legal_order(), written) else {
        finding
            .help("read from a table that is clustered in this order, or sort in the application");
        return;
    };
    let order = spell(plan, &order);
    finding
        .help(format!(
            "use `ORDER BY {order}`, or read from a table that is clustered in the order you need"
        ))
        .replace(format!("Change to `ORDER BY {order}`"), written, order);
}

fn spell(plan: &Plan, order: &[(usize, Direction)]) -> String {
    let parts = order.iter().map(|&(column, direction)| {
        let keyword = if direction == Direction::Descending { "DESC" } else { "ASC" };
        format!("{} {keyword}", name_of(plan, column))
    });
    parts.collect::<Vec<_>>().join(", ")
}

fn order_with_index(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::OrderWithIndex, span }) = plan.refusal else { return };
    let lookup = plan.lookups().next();
    let which =
        lookup.map_or("an index".into(), |(_, index)| format!("the index `{}`", index.name));
    let finding =
        report.add(span, format!("`ORDER BY` cannot be used in a query that reads {which}"));
    finding
        .note("Cassandra uses an index whenever one serves a restriction, and cannot order what it finds")
        .help("read from a table whose key has the restricted column, or sort in the application")
        .remodel(plan);
    if let Some((_, index)) = lookup {
        finding.related(index.origin, "the index");
    }
}
