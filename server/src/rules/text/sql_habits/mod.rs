//! What people bring from SQL. Each habit is known by the token at which the statement fails.

mod definitions;
mod phrases;
mod queries;
mod writes;

use super::broken::{self, Broken};
use crate::rules::{Check, Report, Rule, Severity, Source};
use crate::syntax::ast::StatementKind;

pub const RULES: &[Rule] = &[SQL_HABIT, SQL_HABIT.also(Check::Text(show))];

const SQL_HABIT: Rule = Rule {
    name: "sql-habit",
    level: Severity::Error,
    docs: "
SQL that CQL does not have.

A CQL query reads one table by its key, so there is no OR, JOIN, subquery, OFFSET or IS NULL. Columns
have no lengths, defaults or constraints, and an INSERT writes one row.

| SQL | CQL |
|---|---|
| `a = 1 OR a = 2` | `a IN (1, 2)` |
| JOIN, subqueries | a table that holds what the query needs, or two queries |
| OFFSET | the driver's paging, or a range on a clustering column |
| `varchar(50)` | `text` |
| NOT NULL, DEFAULT | the application's own checks and values |
| AUTO_INCREMENT | `uuid` or `timeuuid` |
| `VALUES (…), (…)` | one INSERT for each row |

```cql schema
CREATE TABLE ferries (route text PRIMARY KEY);
```

```cql bad
SELECT * FROM ferries WHERE route = 'isle' OR route = 'point';
```

```cql good
SELECT * FROM ferries WHERE route IN ('isle', 'point');
```
",
    check: Check::Text(|source, report| broken::explain(source, report, check)),
};

/// Reports the habit and gives `Some`, if it is why the statement fails.
type Habit = fn(&Broken, &mut Report) -> Option<()>;

fn check(broken: &Broken, report: &mut Report) -> Option<()> {
    let mut habits = [queries::HABITS, writes::HABITS, definitions::HABITS, phrases::HABITS]
        .into_iter()
        .flatten();
    habits.find_map(|habit| habit(broken, report))
}

/// `SHOW` is a command of cqlsh, so any words after it parse.
fn show(source: &Source, report: &mut Report) {
    const OBJECTS: [&str; 6] = ["columns", "create", "databases", "keyspaces", "schemas", "tables"];
    let kind = source.parsed.statement.as_ref().map(|statement| &statement.kind);
    if !matches!(kind, Some(StatementKind::Shell(_))) {
        return;
    }
    let mut words =
        source.parsed.span.of(source.text).split([' ', '\t', ';']).filter(|word| !word.is_empty());
    let mut is_next = |any: &[&str]| {
        words.next().is_some_and(|word| any.iter().any(|own| own.eq_ignore_ascii_case(word)))
    };
    if is_next(&["show"]) && is_next(&OBJECTS) {
        (report.add(source.parsed.span, "`SHOW` does not list the schema"))
            .help("use `DESCRIBE KEYSPACES`, `DESCRIBE TABLES` or `DESCRIBE TABLE name`");
    }
}

/// Lets a habit bail out with `?`.
fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
