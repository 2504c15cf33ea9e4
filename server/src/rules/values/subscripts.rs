//! Subscripts that pick no element.

use crate::rules::{Check, Finding, Report, Rule, Severity};
use crate::syntax::Span;

pub const RULES: &[Rule] = &[INVALID_SUBSCRIPT];

const INVALID_SUBSCRIPT: Rule = Rule {
    name: "invalid-subscript",
    level: Severity::Error,
    docs: "
A subscript is null, or a position in a list is negative.

Positions count from 0 at the start of the list. There is no way to count from the end.

```cql schema
CREATE TABLE playlists (id uuid PRIMARY KEY, songs list<text>);
```

```cql bad
DELETE songs[-1] FROM playlists WHERE id = ?;
```

```cql good
DELETE songs[0] FROM playlists WHERE id = ?;
```
",
    check: Check::Shared,
};

pub fn null<'r>(report: &'r mut Report, span: Span) -> &'r mut Finding {
    report.add_as(&INVALID_SUBSCRIPT, span, "a subscript cannot be null")
}

pub fn negative<'r>(report: &'r mut Report, span: Span) -> &'r mut Finding {
    report
        .add_as(&INVALID_SUBSCRIPT, span, "a position in a list cannot be negative")
        .note("positions count from 0 at the start, and never from the end")
}
