//! Queries that the server accepts, and that reach every node.

use crate::dialect::Feature;
use crate::plan::{Plan, Route};
use crate::rules::keys::phrases::{joined, listed};
use crate::rules::keys::readings;
use crate::rules::{Check, Context, Report, Rule, Severity};

pub const RULES: &[Rule] = &[
    Rule {
        name: "allow-filtering",
        level: Severity::Warning,
        docs: concat!(
            "A query filters rows.

With `ALLOW FILTERING` Cassandra reads rows and throws away those that do not match. Across
partitions, that is a scan of the cluster whose cost grows with the table, however small the answer:
it works in development and times out in production. Inside named partitions the cost is bounded,
and this is only a hint. So is an `ALLOW FILTERING` that the query does not need. To declare a small
table fit to scan, put `-- cql-analyzer: allow(allow-filtering)` on its CREATE TABLE.

",
            readings!(),
            "

```cql bad
SELECT sensor FROM readings WHERE value > 90 ALLOW FILTERING;
```

```cql good
SELECT value FROM readings WHERE sensor = ? AND day = ? AND at > ?;
```
"
        ),
        check: Check::Plan(allow_filtering),
    },
    Rule {
        name: "index-without-partition-key",
        level: Severity::Warning,
        docs: "A query reads an index without naming a partition.

Each node indexes only its own rows, so the coordinator must ask node after node until the page is
full. The rarer the value, the more nodes are asked, and one slow node slows every such query.
ScyllaDB's global indexes do not have this cost.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text, city text);
CREATE INDEX ON users (city);
```

```cql bad
SELECT id FROM users WHERE city = ?;
```

```cql good
SELECT id FROM users WHERE id = ? AND city = ?;
```
",
        check: Check::Plan(index_without_partition_key),
    },
    Rule {
        name: "whole-table-aggregate",
        level: Severity::Warning,
        docs: concat!(
            "An aggregate reads the whole table.

The coordinator fetches every row and folds them itself, inside the time limit of one request.
`LIMIT` bounds the result and not the reading. Keep a counter, or aggregate one partition or one
token range at a time.

",
            readings!(),
            "

```cql bad
SELECT count(*) FROM readings;
```

```cql good
SELECT count(*) FROM readings WHERE sensor = ? AND day = ?;
```
"
        ),
        check: Check::Plan(whole_table_aggregate),
    },
    Rule {
        name: "unbounded-scan",
        level: Severity::Hint,
        docs: concat!(
            "A query reads the whole table, with no limit.

It visits every node and returns every row. That suits a small table or an export, so it is only a
hint.

",
            readings!(),
            "

```cql bad
SELECT value FROM readings;
```

```cql good
SELECT value FROM readings LIMIT 100;
```
"
        ),
        check: Check::Plan(unbounded_scan),
    },
];

fn allow_filtering(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(span) = plan.select().and_then(|select| select.allow_filtering) else { return };
    if matches!(plan.route, Route::Rejected | Route::Unknown) || plan.table.is_system() {
        return;
    }
    let table = &plan.table.key.name;
    let filtered: Vec<usize> = plan.filters().flat_map(|filter| filter.columns.clone()).collect();
    if filtered.is_empty() && !plan.slices_every_partition() {
        // Beside an index, the server can demand it though nothing is left to filter.
        if plan.lookups().next().is_none() {
            report
                .add(span, "this query has nothing to filter")
                .severity(Severity::Hint)
                .note("`ALLOW FILTERING` does nothing here, and would hide a scan if the query or the key changed")
                .help("remove it");
        }
        return;
    }
    if plan.pins_partitions() {
        report
            .add(span, format!("this query filters its partition by {}", listed(plan, &filtered)))
            .severity(Severity::Hint)
            .note("Cassandra reads rows of the partition and throws away those that do not match, which is cheap while it is small")
            .remodel(plan);
        return;
    }
    let restricted: Vec<usize> =
        plan.restrictions.iter().flat_map(|one| one.columns.clone()).collect();
    let message = match plan.route {
        Route::FullScan => {
            format!("this query scans all of `{table}` for {}", listed(plan, &restricted))
        }
        Route::TokenRange => {
            format!("this query scans a range of `{table}` for {}", listed(plan, &restricted))
        }
        _ => format!(
            "this query filters what an index finds on every node by {}",
            listed(plan, &filtered)
        ),
    };
    report
        .add(span, message)
        .note("Cassandra reads partition after partition and throws away what does not match, so the cost grows with the table")
        .help("read from a table whose key fits the query")
        .key_declared(plan)
        .remodel(plan);
}

fn index_without_partition_key(context: &Context, plan: &Plan, report: &mut Report) {
    // A query that also filters has been warned of already.
    if plan.route != Route::IndexScatter
        || plan.filters().next().is_some()
        || context.dialect.has(Feature::GlobalIndexes)
    {
        return;
    }
    let Some((restriction, index)) = plan.lookups().next() else { return };
    report
        .add(
            restriction.span(),
            format!("the index `{}` is read without a partition key", index.name),
        )
        .note("each node indexes only its own rows, so Cassandra may have to ask every node")
        .help(format!(
            "also give `{}`, or read from a table whose key fits the query",
            joined(plan.table.partition_key())
        ))
        .related(index.origin, "the index")
        .remodel(plan);
}

fn whole_table_aggregate(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(select) = plan.select().filter(|_| plan.aggregates && scans_users_table(plan)) else {
        return;
    };
    // Groups are returned as they are finished, so a limit ends the reading.
    if select.group_by.is_some() && select.limit.is_some() {
        return;
    }
    report
        .add(
            select.selectors_span,
            format!("this aggregate reads all of `{}`", plan.table.key.name),
        )
        .note("the coordinator fetches every row from every node, and times out once the table is large")
        .help(format!(
            "aggregate one partition at a time, by `{}`, or keep a counter",
            joined(plan.table.partition_key())
        ))
        .key_declared(plan);
}

fn unbounded_scan(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(select) = plan.select().filter(|_| !plan.aggregates && scans_users_table(plan)) else {
        return;
    };
    if select.limit.is_none() {
        report
            .add(select.table.span(), format!("this query reads all of `{}`", plan.table.key.name))
            .note("Cassandra walks the whole ring, one page after another")
            .help(format!(
                "give `{}` or a `LIMIT`, unless the table stays small",
                joined(plan.table.partition_key())
            ));
    }
}

/// The system tables are small, and are meant to be read whole.
fn scans_users_table(plan: &Plan) -> bool {
    plan.reads_everything() && !plan.table.is_system()
}
