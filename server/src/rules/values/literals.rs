//! Literals that do not fit their type.

use super::phrases::{Site, describe, describe_flaw, example, expectation};
use crate::plan::values::{Flaw, Found};
use crate::rules::{Check, Finding, Fix, Report, Rule, Severity};
use crate::schema::DataType;
use crate::syntax::Span;
use crate::syntax::ast::{LiteralKind, Native};

pub const RULES: &[Rule] = &[
    TYPE_MISMATCH,
    QUOTED_LITERAL,
    INVALID_LITERAL,
    OUT_OF_RANGE,
    VECTOR_LENGTH,
    TUPLE_SIZE,
    NULL_IN_COLLECTION,
    MARKER_IN_COLLECTION,
];

pub const TYPE_MISMATCH: Rule = Rule {
    name: "type-mismatch",
    level: Severity::Error,
    docs: "
A value is not of the kind that its column holds.

Cassandra converts nothing: a number is not text, `1.0` is not an `int`, and `1` is not a boolean.
Lists and vectors take `[…]`, tuples `(…)`, and sets, maps and user-defined types `{…}`.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, zip text, tags set<text>);
```

```cql bad
UPDATE users SET zip = 94107 WHERE id = ?;
```

```cql bad
UPDATE users SET tags = ['new'] WHERE id = ?;
```

```cql good
UPDATE users SET zip = '94107', tags = {'new'} WHERE id = ?;
```
",
    check: Check::Shared,
};

const QUOTED_LITERAL: Rule = Rule {
    name: "quoted-literal",
    level: Severity::Error,
    docs: "
A UUID, a number, a boolean, a blob or a duration is written in quotes.

Quotes make a string, and a string fits only text, addresses, dates and times.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, name text);
```

```cql bad
SELECT name FROM users WHERE id = '5b6962dd-3f90-4c93-8f61-eabfa4a803e2';
```

```cql good
SELECT name FROM users WHERE id = 5b6962dd-3f90-4c93-8f61-eabfa4a803e2;
```
",
    check: Check::Shared,
};

const INVALID_LITERAL: Rule = Rule {
    name: "invalid-literal",
    level: Severity::Error,
    docs: "
A literal does not spell a value of its type.

Cassandra reads dates, times, addresses and durations strictly. An `ascii` column takes no other
characters, and a `timeuuid` only UUIDs of version 1. A host name in place of an address is a
warning: the server would look it up.

```cql schema
CREATE TABLE visits (id uuid PRIMARY KEY, day date, opens time);
```

```cql bad
UPDATE visits SET day = '17/10/2026' WHERE id = ?;
```

```cql bad
UPDATE visits SET opens = '09:30' WHERE id = ?;
```

```cql good
UPDATE visits SET day = '2026-10-17', opens = '09:30:00' WHERE id = ?;
```
",
    check: Check::Shared,
};

pub const OUT_OF_RANGE: Rule = Rule {
    name: "out-of-range",
    level: Severity::Error,
    docs: "
A number is too large or too small for its type.

A time in milliseconds, for one, does not fit an `int`.

```cql schema
CREATE TABLE events (id uuid PRIMARY KEY, seconds int, millis bigint);
```

```cql bad
UPDATE events SET seconds = 1792238400000 WHERE id = ?;
```

```cql good
UPDATE events SET millis = 1792238400000 WHERE id = ?;
```
",
    check: Check::Shared,
};

const VECTOR_LENGTH: Rule = Rule {
    name: "vector-length",
    level: Severity::Error,
    docs: "
A vector has more or fewer elements than its type.

```cql schema
CREATE TABLE products (id uuid PRIMARY KEY, embedding vector<float, 3>);
```

```cql bad
UPDATE products SET embedding = [0.1, 0.7] WHERE id = ?;
```

```cql good
UPDATE products SET embedding = [0.1, 0.7, 0.2] WHERE id = ?;
```
",
    check: Check::Shared,
};

const TUPLE_SIZE: Rule = Rule {
    name: "tuple-size",
    level: Severity::Error,
    docs: "
A tuple has the wrong number of values.

The value of a tuple column may stop early, but not run over. A tuple that is compared with several
clustering columns needs exactly one value for each.

```cql schema
CREATE TABLE scores (game text, points int, player text, PRIMARY KEY (game, points, player));
```

```cql bad
SELECT * FROM scores WHERE game = ? AND (points, player) > (100);
```

```cql good
SELECT * FROM scores WHERE game = ? AND (points, player) > (100, 'ada');
```
",
    check: Check::Shared,
};

const NULL_IN_COLLECTION: Rule = Rule {
    name: "null-in-collection",
    level: Severity::Error,
    docs: "
A list, a set, a map or a vector holds null.

Only tuples and user-defined types may have null parts.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, phones map<text, text>);
```

```cql bad
UPDATE users SET phones = {'home': '555-0100', 'work': null} WHERE id = ?;
```

```cql good
UPDATE users SET phones = {'home': '555-0100'} WHERE id = ?;
```
",
    check: Check::Shared,
};

const MARKER_IN_COLLECTION: Rule = Rule {
    name: "marker-in-collection",
    level: Severity::Error,
    docs: "
A bind marker stands inside a list, a set or a map.

Cassandra binds a collection only as a whole. ScyllaDB allows this.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, tags set<text>);
```

```cql bad
UPDATE users SET tags = tags + {?} WHERE id = ?;
```

```cql good
UPDATE users SET tags = tags + ? WHERE id = ?;
```
",
    check: Check::Shared,
};

pub fn mismatch<'r>(
    report: &'r mut Report,
    site: &Site,
    found: Found,
    expected: &DataType,
) -> &'r mut Finding {
    let message = format!("expected {}, found {}", expectation(site, expected), describe(found));
    let finding = report.add_as(&TYPE_MISMATCH, site.span, message);
    if let Some(example) = example(expected) {
        finding.help(format!("write it like `{example}`"));
    }
    let Span { start, end } = site.span;
    let brackets = match expected {
        DataType::List { .. } | DataType::Vector { .. } => Some(("[", "]")),
        DataType::Set { .. } => Some(("{", "}")),
        DataType::Tuple(_) => Some(("(", ")")),
        _ => None,
    };
    let around = |(open, close): (&str, &str), width| {
        let edits = vec![
            (Span::new(start, start + width), open.into()),
            (Span::new(end - width, end), close.into()),
        ];
        Fix::Edit { title: format!("Write it as `{open}…{close}`"), edits, safe: false }
    };
    match (found, expected, brackets) {
        (Found::List | Found::Set | Found::Tuple, _, Some(brackets)) => {
            finding.fix(around(brackets, 1))
        }
        (Found::Literal(_), _, Some(brackets)) => finding.fix(around(brackets, 0)),
        (Found::Literal(_), DataType::Native(Native::Text | Native::Ascii), _) => {
            finding.help("put it in single quotes").fix(around(("'", "'"), 0))
        }
        (Found::Literal(_), DataType::Native(Native::Boolean), _)
            if matches!(site.text, "0" | "1") =>
        {
            let truth = site.text == "1";
            finding.replace(format!("Change to `{truth}`"), site.span, truth.to_string())
        }
        (Found::Literal(LiteralKind::String), DataType::Native(Native::Timeuuid), _) => finding
            .help("to compare it with a time, wrap that in `minTimeuuid(…)` or `maxTimeuuid(…)`"),
        (Found::Map, DataType::User { .. }, _) => {
            finding.note("the fields of a user-defined type are names, which take no single quotes")
        }
        (Found::Fields, DataType::Map { .. }, _) => {
            finding.note("the keys of a map are values, so text takes single quotes")
        }
        _ => finding,
    }
}

pub fn quoted<'r>(
    report: &'r mut Report,
    site: &Site,
    content: &str,
    expected: Native,
) -> &'r mut Finding {
    let expected = expectation(site, &DataType::Native(expected));
    let edits = vec![(site.span, content.into())];
    report
        .add_as(&QUOTED_LITERAL, site.span, format!("expected {expected}, found a string"))
        .note("quotes make a string, and Cassandra does not convert it")
        .help("remove the quotes")
        .safe_edit("Remove the quotes", edits)
}

pub fn content<'r>(
    report: &'r mut Report,
    site: &Site,
    native: Native,
    flaw: Flaw,
) -> &'r mut Finding {
    let rule = if flaw == Flaw::OutOfRange { &OUT_OF_RANGE } else { &INVALID_LITERAL };
    let (message, help) = describe_flaw(native, flaw);
    report.add_as(rule, site.span, message).help(help)
}

pub fn vector_length<'r>(
    report: &'r mut Report,
    site: &Site,
    found: usize,
    expected: usize,
) -> &'r mut Finding {
    report.add_as(
        &VECTOR_LENGTH,
        site.span,
        format!("expected a vector of length {expected}, found one of {found}"),
    )
}

pub fn tuple_size<'r>(
    report: &'r mut Report,
    site: &Site,
    found: usize,
    expected: usize,
) -> &'r mut Finding {
    report.add_as(
        &TUPLE_SIZE,
        site.span,
        format!("expected a tuple of length {expected}, found one of {found}"),
    )
}

pub fn null_element<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report
        .add_as(&NULL_IN_COLLECTION, site.span, "a collection or a vector cannot hold null")
        .help("leave the element out, or give it a value")
}

pub fn marker_element<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report
        .add_as(&MARKER_IN_COLLECTION, site.span, "a bind marker cannot stand inside a collection")
        .help("put one marker in place of the whole collection, and bind a collection to it")
}
