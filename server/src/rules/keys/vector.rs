//! Vector searches that the server does not run.

use super::phrases::name_of;
use crate::plan::{MOST_NEIGHBOURS, Plan, Reason, Refusal};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::syntax::Span;

pub const RULES: &[Rule] = &[Rule {
    name: "invalid-vector-search",
    level: Severity::Error,
    docs: "A vector search breaks one of the rules of `ANN OF`.

`ORDER BY column ANN OF vector` needs an SAI index on a vector of floats, and a `LIMIT` of at most
1,000. It is the only ordering, is never descending, and cannot be aggregated or limited per
partition. Every other restriction must be indexed, unless it is the whole partition key or a slice
under it. An indexed vector cannot be compared with `=`.

```cql schema
CREATE TABLE songs (id uuid PRIMARY KEY, sound vector<float, 2>);
CREATE INDEX ON songs (sound) USING 'sai';
```

```cql bad
SELECT id FROM songs ORDER BY sound ANN OF [0.1, 0.9];
```

```cql good
SELECT id FROM songs ORDER BY sound ANN OF [0.1, 0.9] LIMIT 10;
```
",
    check: Check::Plan(invalid_vector_search),
}];

fn invalid_vector_search(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason, span }) = plan.refusal else { return };
    let name = |column| name_of(plan, column);
    match reason {
        Reason::NearestWithOtherOrder => report
            .add(span, "`ANN OF` must be the only ordering")
            .note("Cassandra ranks the rows by one distance and nothing else")
            .help("break ties in the application"),
        Reason::NearestDescending => report
            .add(span, "`ANN OF` cannot be descending")
            .note("Cassandra's index finds the nearest rows, never the farthest")
            .help("remove `DESC`"),
        Reason::NearestOnNonVector(column) => report
            .add(
                span,
                format!(
                    "`ANN OF` needs a vector of floats, and `{}` is `{}`",
                    name(column),
                    plan.column(column).data_type
                ),
            )
            .note("Cassandra measures distance only in a `vector<float, n>`")
            .help("search a column of that type")
            .declared(plan, column),
        Reason::NearestWithoutIndex(column) => report
            .add(span, format!("`ANN OF` needs an SAI index on `{}`", name(column)))
            .note("Cassandra searches vectors only through that index, even with `ALLOW FILTERING`")
            .help(format!(
                "add `CREATE INDEX ON {} ({}) USING 'sai'`",
                plan.table.key,
                name(column)
            ))
            .declared(plan, column),
        Reason::NearestWithFilter(column) => report
            .add(span, format!("a vector search cannot filter by `{}`", name(column)))
            .note("Cassandra narrows a search only by indexes, or by a whole partition key and a slice under it")
            .help(if plan.column(column).role.is_key() {
                "give the whole partition key with `=`, and the clustering columns from the first".into()
            } else {
                format!("add an SAI index on `{}`", name(column))
            })
            .declared(plan, column),
        Reason::NearestWithAggregate => report
            .add(span, "a vector search cannot be aggregated")
            .note("Cassandra returns the nearest rows as they are")
            .help("aggregate them in the application"),
        Reason::NearestWithPartitionLimit => report
            .add(span, "a vector search cannot have `PER PARTITION LIMIT`")
            .note("Cassandra ranks the rows without regard to their partitions")
            .help("use `LIMIT` alone"),
        Reason::NearestWithoutLimit => report
            .add(span, "this vector search has no `LIMIT`")
            .note("Cassandra must know how many neighbours to look for")
            .help(format!("add a `LIMIT` of at most {MOST_NEIGHBOURS}"))
            .replace("Add `LIMIT 10`", Span::at(span.end), " LIMIT 10"),
        Reason::NearestLimitTooHigh => report
            .add(span, format!("a vector search returns at most {MOST_NEIGHBOURS} rows"))
            .note("Cassandra finds all the neighbours at once, and refuses a higher limit")
            .help("lower the limit"),
        Reason::IndexedVectorCompared(column) => report
            .add(
                span,
                format!(
                    "`{}` has an index, so it can only be searched with `ANN OF`",
                    name(column)
                ),
            )
            .note("Cassandra refuses any other restriction on an indexed vector, even with `ALLOW FILTERING`")
            .help(format!("use `ORDER BY {} ANN OF ? LIMIT 1`", name(column)))
            .declared(plan, column),
        Reason::VectorLookupLimit(column) => report
            .add(span, format!("a lookup of a vector in `{}` needs a `LIMIT`", name(column)))
            .note("Cassandra holds every read of an index on vectors to the limit of a vector search")
            .help(format!("give a `LIMIT` of at most {MOST_NEIGHBOURS}")),
        _ => return,
    }
    .sure(plan.is_surely_refused());
}
