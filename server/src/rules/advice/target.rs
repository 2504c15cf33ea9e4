//! Data statements that Cassandra accepts and that another product's manual rules out.

use crate::dialect::Feature;
use crate::plan::{Plan, Restriction, Rows};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::syntax::ast::{BatchKind, StatementKind};

pub const RULES: &[Rule] =
    &[UNSUPPORTED_QUERY, UNSUPPORTED_QUERY.also(Check::Statement(check_batch))];

const UNSUPPORTED_QUERY: Rule = Rule {
    name: "unsupported-query",
    level: Severity::Warning,
    docs: "A statement needs a clause that the target lacks, or is larger than it allows.

Amazon Keyspaces has no `GROUP BY`, `DISTINCT` or `PER PARTITION LIMIT`, and takes 30 statements in
an unlogged batch and 100 in a logged one. ScyllaDB does not filter `DISTINCT` by a static column.
Both stop at 100 combinations of `IN` values. Neither is checked against a server, so this is never
an error.

```cql schema
CREATE TABLE posts (author text, id timeuuid, title text, PRIMARY KEY (author, id));
```

```cql bad
SELECT title FROM posts WHERE author IN (?, ?) PER PARTITION LIMIT 1;
//- cql-analyzer.toml
target = \"keyspaces\"
```

```cql good
SELECT title FROM posts WHERE author = ? LIMIT 1;
```
",
    check: Check::Plan(unsupported_query),
};

fn unsupported_query(_: &Context, plan: &Plan, report: &mut Report) {
    check_clauses(plan, report);
    check_lists(plan, report);
}

fn check_batch(context: &Context, report: &mut Report) {
    let StatementKind::Batch(batch) = &context.statement.kind else { return };
    let most = context.dialect.most_batch_members(batch.kind == BatchKind::Logged);
    if let Some(most) = most.filter(|&most| batch.members.len() > most) {
        let product = context.dialect.target.product();
        report
            .add(batch.header, format!("{product} allows {most} statements in such a batch"))
            .help("split it into several");
    }
}

fn check_clauses(plan: &Plan, report: &mut Report) {
    let Some(select) = plan.select() else { return };
    let by_static = plan.other_restrictions().first().filter(|_| select.distinct.is_some());
    let used = [
        (Feature::Distinct, select.distinct),
        (Feature::DistinctByStatic, by_static.map(Restriction::span)),
        (Feature::GroupBy, select.group_by.as_ref().map(|clause| clause.span)),
        (Feature::PartitionLimit, select.per_partition_limit.as_ref().map(|limit| limit.span)),
    ];
    let lacking = used.into_iter().filter(|(feature, _)| !plan.dialect.has(*feature));
    if let Some((feature, span)) =
        lacking.filter_map(|(feature, span)| Some((feature, span?))).next()
    {
        let product = plan.dialect.target.product();
        report.add(span, format!("{product} does not support {}", feature.row().name));
    }
}

fn check_lists(plan: &Plan, report: &mut Report) {
    let Some(most) = plan.dialect.most_listed_keys() else { return };
    let rows = match plan.rows {
        Rows::Named(count) | Rows::Slices(count) => count,
        Rows::All | Rows::Static => None,
    };
    if let Some(listed) = plan.partitions().max(rows).filter(|&listed| listed > most) {
        let product = plan.dialect.target.product();
        report
            .add(plan.key_span(), format!("this lists {listed} keys, and {product} allows {most}"))
            .help("send several statements with shorter lists");
    }
}
