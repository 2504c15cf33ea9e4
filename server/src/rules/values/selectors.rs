//! Items of a select list that ask for what their column does not have.

use super::phrases::Site;
use crate::rules::{Check, Finding, Report, Rule, Severity};
use crate::schema::DataType;

pub const RULES: &[Rule] = &[INVALID_SELECTOR, WRITETIME_TARGET, MISPLACED_AGGREGATE];

const INVALID_SELECTOR: Rule = Rule {
    name: "invalid-selector",
    level: Severity::Error,
    docs: "
A statement asks for an element or a field of something that has none.

Elements and slices can be selected from sets and maps, but not from lists. Only user-defined types have
fields: a column cannot be prefixed with its table's name.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, logins list<timestamp>, phones map<text, text>);
```

```cql bad
SELECT logins[0] FROM users WHERE id = ?;
```

```cql good
SELECT logins, phones['home'] FROM users WHERE id = ?;
```
",
    check: Check::Shared,
};

const WRITETIME_TARGET: Rule = Rule {
    name: "writetime-target",
    level: Severity::Error,
    docs: "
`writetime` or `ttl` is applied to something that has no cell of its own.

The time of a write and the time to live are stored with each value outside the primary key. Before
Cassandra 5.0 they cannot be read from an unfrozen collection or user-defined type.

```cql schema
CREATE TABLE sessions (id uuid PRIMARY KEY, owner text);
```

```cql bad
SELECT ttl(id) FROM sessions WHERE id = ?;
```

```cql good
SELECT ttl(owner) FROM sessions WHERE id = ?;
```
",
    check: Check::Shared,
};

const MISPLACED_AGGREGATE: Rule = Rule {
    name: "misplaced-aggregate",
    level: Severity::Error,
    docs: "
An aggregate is used as a value, or inside another aggregate.

```cql schema
CREATE TABLE readings (sensor text, ts timestamp, value float, PRIMARY KEY (sensor, ts));
```

```cql bad
SELECT max(avg(value)) FROM readings WHERE sensor = ?;
```

```cql good
SELECT max(value), avg(value) FROM readings WHERE sensor = ?;
```
",
    check: Check::Shared,
};

pub fn no_elements<'r>(report: &'r mut Report, site: &Site, whole: &DataType) -> &'r mut Finding {
    report
        .add_as(&INVALID_SELECTOR, site.span, format!("elements cannot be selected from `{whole}`"))
        .note("only a set or a map can be read in part")
        .help("select the whole column")
}

pub fn no_fields<'r>(report: &'r mut Report, site: &Site, whole: &DataType) -> &'r mut Finding {
    let finding = report.add_as(&INVALID_SELECTOR, site.span, format!("`{whole}` has no fields"));
    match whole {
        DataType::Map { .. } => finding.help("name a key in square brackets, as in `['key']`"),
        _ => finding.note("only a user-defined type has fields"),
    }
}

pub fn unordered_durations<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report
        .add_as(
            &INVALID_SELECTOR,
            site.span,
            "durations cannot be a set's elements or a map's keys",
        )
        .note("those are kept in order, and durations have none")
}

pub fn key_has_no_cell<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    let message =
        format!("`{}` is part of the primary key, so it has no write time or TTL", site.text);
    report
        .add_as(&WRITETIME_TARGET, site.span, message)
        .help("ask for that of a column outside the key")
}

pub fn not_a_column<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report.add_as(&WRITETIME_TARGET, site.span, "only a column has a write time or a TTL")
}

pub fn many_cells<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report
        .add_as(&WRITETIME_TARGET, site.span, "the write time or TTL of this needs Cassandra 5.0")
        .note("earlier versions give it only for a whole column that is stored as one cell")
}

pub fn aggregate_as_value<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report
        .add_as(&MISPLACED_AGGREGATE, site.span, "an aggregate can only be used in a select list")
        .help("run it as a query of its own, and bind the result")
}

pub fn nested_aggregate<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report
        .add_as(
            &MISPLACED_AGGREGATE,
            site.span,
            "an aggregate cannot be taken of another aggregate",
        )
        .help("select the inner one, and finish in the application")
}
