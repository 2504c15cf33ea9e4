//! Queries that neither the key nor an index can answer.

use super::phrases::{joined, name_of};
use crate::plan::{Plan, Reason, Refusal, Test};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{Index, IndexKind};
use crate::syntax::ast::IndexedPart;

pub const RULES: &[Rule] = &[
    Rule {
        name: "needs-filtering",
        level: Severity::Error,
        docs: "A query restricts a column that neither the key nor an index can look up.

Cassandra would have to read rows and throw away those that do not match, at a cost that grows with
the table and not with the answer. It does so only when the query says `ALLOW FILTERING`. A legacy
index serves `=`, or the one kind of collection test that it was made for, and a query can use only
one. SAI also serves ranges of numbers and times, and several SAI indexes work together. No index
serves `IN`. The usual cure is a second table whose key is the column.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text, city text);
CREATE INDEX ON users (city);
```

```cql bad
SELECT id FROM users WHERE email = ?;
```

```cql good
SELECT email FROM users WHERE id = ?;
```
",
        check: Check::Plan(needs_filtering),
    },
    Rule {
        name: "index-with-in",
        level: Severity::Error,
        docs: "A query uses an index, and gives the partition key a list.

An index read covers one partition or a range of the ring, and Cassandra has no way to run it over a
list of partitions. `ALLOW FILTERING` does not help: as long as the index exists, it is used.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text, city text);
CREATE INDEX ON users (city);
```

```cql bad
SELECT email FROM users WHERE id IN (?, ?) AND city = ?;
```

```cql good
SELECT email FROM users WHERE id = ? AND city = ?;
```
",
        check: Check::Plan(index_with_in),
    },
    Rule {
        name: "invalid-index-expression",
        level: Severity::Error,
        docs: "`expr()` names an index that cannot take it.

`expr(index, value)` hands a value to a custom index, such as a search plugin's. None of the indexes
that come with Cassandra takes one, and only a SELECT may use it.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text, city text);
CREATE INDEX ON users (city);
```

```cql bad
SELECT email FROM users WHERE expr(users_city_idx, 'Oslo');
```

```cql good
SELECT email FROM users WHERE id = ? AND city = 'Oslo';
```
",
        check: Check::Plan(invalid_index_expression),
    },
];

fn needs_filtering(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason, span }) = plan.refusal else { return };
    let (Reason::NeedsFiltering(column) | Reason::NeedsSeveralLookups(column)) = reason else {
        return;
    };
    let (name, table) = (name_of(plan, column), &plan.table.key.name);
    let index = plan.table.indexes.iter().find(|index| index.column.as_ref() == Some(name));
    let is_contains = plan.restriction(column).is_some_and(|found| found.test == Test::Contains);
    let (message, cause) = match index {
        _ if reason == Reason::NeedsSeveralLookups(column) => (
            format!("the index on `{name}` cannot be used beside another lookup"),
            "a query makes one lookup, unless all its indexes are SAI".into(),
        ),
        Some(index) => (
            format!("the index on `{name}` does not serve this restriction"),
            format!("`{}` serves {}", index.name, what_it_serves(index)),
        ),
        None if !plan.column(column).role.is_key() => (
            format!("`{name}` is not in the key of `{table}`, and has no index"),
            format!("rows of `{table}` are found by `{}`", joined(plan.table.partition_key())),
        ),
        None if is_contains => (
            format!("the key cannot look inside `{name}`"),
            "a collection in the key is compared whole".into(),
        ),
        None => (
            format!("`{name}` has no index, and this query cannot seek by it"),
            "an index read can seek only by an unbroken run of clustering columns".into(),
        ),
    };
    let finding = report.add(span, message);
    finding
        .note(format!(
            "{cause}, so Cassandra would have to filter, and refuses without `ALLOW FILTERING`"
        ))
        .help(format!("read from a table whose key has `{name}`"))
        .key_declared(plan)
        .remodel(plan);
    if let Some(index) = index {
        finding.related(index.origin, "the index");
    }
}

fn what_it_serves(index: &Index) -> &'static str {
    match (&index.kind, index.part) {
        (_, Some(IndexedPart::Values)) => "only `CONTAINS`",
        (_, Some(IndexedPart::Keys)) => "only `CONTAINS KEY`",
        (_, Some(IndexedPart::Entries)) => "only `map[key] = value`",
        (IndexKind::Sai, _) => "`=`, and ranges of numbers, times and addresses",
        (IndexKind::Sasi, _) => "only what its mode and analyzer allow",
        (IndexKind::Local, _) => "only `=` inside one partition",
        _ => "only `=`",
    }
}

fn index_with_in(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::IndexWithIn(column), span }) = plan.refusal else { return };
    let finding = report.add(
        span,
        format!("`{}` cannot take `IN` in a query that uses an index", name_of(plan, column)),
    );
    finding
        .note("Cassandra reads an index in one partition or over a range of the ring, never over a list of partitions")
        .help("send one query for each partition")
        .declared(plan, column)
        .remodel(plan);
    if let Some((_, index)) = plan.lookups().next() {
        finding.related(index.origin, "the index");
    }
}

fn invalid_index_expression(_: &Context, plan: &Plan, report: &mut Report) {
    let Some(Refusal { reason: Reason::IndexExpression, span }) = plan.refusal else { return };
    let message = match plan.select() {
        Some(_) => format!("`expr()` does not name a custom index of `{}`", plan.table.key.name),
        None => "a write cannot use `expr()`".into(),
    };
    report
        .add(span, message)
        .note("Cassandra passes `expr()` only to an index plugin, and only in a `SELECT`")
        .help("restrict the column itself");
}
