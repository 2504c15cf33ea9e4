//! Calls, operators and casts whose types do not work out.

use super::phrases::{Site, expectation};
use crate::plan::values::{Callable, Wanted};
use crate::rules::{Check, Finding, Report, Rule, Severity};
use crate::schema::DataType;
use crate::syntax::ast::Native;

pub const RULES: &[Rule] = &[
    FUNCTION_ARGUMENTS,
    FUNCTION_RESULT,
    MISPLACED_FUNCTION,
    AMBIGUOUS_TYPE,
    INVALID_ARITHMETIC,
    INVALID_CAST,
];

const FUNCTION_ARGUMENTS: Rule = Rule {
    name: "function-arguments",
    level: Severity::Error,
    docs: "
A function is given arguments that it does not take.

```cql schema
CREATE TABLE events (id uuid PRIMARY KEY, moment timeuuid);
```

```cql bad
SELECT toTimestamp(id) FROM events WHERE id = ?;
```

```cql good
SELECT toTimestamp(moment) FROM events WHERE id = ?;
```
",
    check: Check::Shared,
};

const FUNCTION_RESULT: Rule = Rule {
    name: "function-result",
    level: Severity::Error,
    docs: "
A function's result is not of the type that receives it.

Unlike in SQL, `now()` gives a `timeuuid`, not a `timestamp`.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, seen timestamp);
```

```cql bad
UPDATE users SET seen = now() WHERE id = ?;
```

```cql good
UPDATE users SET seen = toTimestamp(now()) WHERE id = ?;
```
",
    check: Check::Shared,
};

const MISPLACED_FUNCTION: Rule = Rule {
    name: "misplaced-function",
    level: Severity::Error,
    docs: "
A function stands in a clause that it cannot be used in.

`fromJson` takes its type from the column that receives it, so it cannot be selected. `writetime`
and `ttl` can only be selected, and before Cassandra 5.0 so can `toJson`.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, tags set<text>);
```

```cql bad
SELECT fromJson('[]') FROM users WHERE id = ?;
```

```cql good
UPDATE users SET tags = fromJson('[]') WHERE id = ?;
```
",
    check: Check::Shared,
};

const AMBIGUOUS_TYPE: Rule = Rule {
    name: "ambiguous-type",
    level: Severity::Error,
    docs: "
Cassandra cannot tell the type of a literal or a bind marker.

A literal has no type of its own. Where nothing receives it, or several overloads could, it needs
a type hint.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, joined date);
```

```cql bad
SELECT 1 FROM users WHERE id = ?;
```

```cql bad
UPDATE users SET joined = toDate(?) WHERE id = ?;
```

```cql good
SELECT (int) 1 FROM users WHERE id = ?;
UPDATE users SET joined = toDate((timestamp) ?) WHERE id = ?;
```
",
    check: Check::Shared,
};

const INVALID_ARITHMETIC: Rule = Rule {
    name: "invalid-arithmetic",
    level: Severity::Error,
    docs: "
An operator is applied to types that it does not join, or divides by zero.

Numbers take every operator, and text takes `+`. A date or a timestamp takes `+` and `-`, with a
duration on the right.

```cql schema
CREATE TABLE events (source text, day date, PRIMARY KEY (source, day));
```

```cql bad
SELECT * FROM events WHERE source = ? AND day > currentDate() - '7d';
```

```cql good
SELECT * FROM events WHERE source = ? AND day > currentDate() - 7d;
```
",
    check: Check::Shared,
};

const INVALID_CAST: Rule = Rule {
    name: "invalid-cast",
    level: Severity::Error,
    docs: "
A CAST or a type hint asks for a conversion that does not exist.

CAST converts between numbers, between dates and timestamps, and from most types to text, but never
from text. A hint such as `(int) x` converts nothing: it only says which type a value already has.

```cql schema
CREATE TABLE items (id uuid PRIMARY KEY, code text, quantity int);
```

```cql bad
SELECT CAST(code AS int) FROM items WHERE id = ?;
```

```cql good
SELECT CAST(quantity AS text) FROM items WHERE id = ?;
```
",
    check: Check::Shared,
};

pub fn count<'r>(
    report: &'r mut Report,
    site: &Site,
    callable: &Callable,
    found: usize,
) -> &'r mut Finding {
    let noun = if found == 1 { "argument" } else { "arguments" };
    let message = format!("`{callable}` does not take {found} {noun}");
    with_signatures(report.add_as(&FUNCTION_ARGUMENTS, site.span, message), callable)
}

pub fn argument<'r>(
    report: &'r mut Report,
    site: &Site,
    callable: &Callable,
    found: Option<&DataType>,
    wanted: &Wanted,
) -> &'r mut Finding {
    let wanted = match wanted {
        Wanted::Type(wanted) => format!("`{wanted}`"),
        Wanted::Kind(kind) => (*kind).into(),
    };
    let found = found.map(|found| format!(", not `{found}`")).unwrap_or_default();
    let message = format!("`{callable}` takes {wanted} here{found}");
    with_signatures(
        report.add_as(rule_of(callable, &FUNCTION_ARGUMENTS), site.span, message),
        callable,
    )
}

pub fn no_overload<'r>(
    report: &'r mut Report,
    site: &Site,
    callable: &Callable,
    found: &[Option<DataType>],
) -> &'r mut Finding {
    let types: Option<Vec<String>> =
        found.iter().map(|found| Some(spoken(found.as_ref()?))).collect();
    let types = types.filter(|types| !types.is_empty()).map(|types| types.join(" and "));
    let message = match (callable, types) {
        (Callable::Cast(target), Some(types)) => format!("{types} cannot be cast to `{target}`"),
        (Callable::Cast(target), None) => format!("this cannot be cast to `{target}`"),
        (_, Some(types)) => format!("`{callable}` cannot be applied to {types}"),
        (_, None) => format!("`{callable}` cannot be applied to these values"),
    };
    with_signatures(
        report.add_as(rule_of(callable, &FUNCTION_ARGUMENTS), site.span, message),
        callable,
    )
}

pub fn result<'r>(
    report: &'r mut Report,
    site: &Site,
    callable: &Callable,
    found: &DataType,
    expected: &DataType,
) -> &'r mut Finding {
    let message =
        format!("expected {}, but `{callable}` gives `{found}`", expectation(site, expected));
    let finding = report.add_as(rule_of(callable, &FUNCTION_RESULT), site.span, message);
    let Some(conversion) = conversion(found, expected) else { return finding };
    let converted = format!("{conversion}({})", site.text);
    finding.help(format!("convert it with `{conversion}`")).replace(
        format!("Convert with `{conversion}`"),
        site.span,
        converted,
    )
}

fn conversion(found: &DataType, expected: &DataType) -> Option<&'static str> {
    use Native::*;
    let (DataType::Native(found), DataType::Native(expected)) = (found, expected) else {
        return None;
    };
    match (found, expected) {
        (Timeuuid | Date, Timestamp) => Some("toTimestamp"),
        (Timeuuid | Timestamp, Date) => Some("toDate"),
        (Timeuuid | Date, Bigint) => Some("toUnixTimestamp"),
        _ => None,
    }
}

pub fn misplaced<'r>(report: &'r mut Report, site: &Site, callable: &Callable) -> &'r mut Finding {
    let message = match callable {
        Callable::Builtin(builtin) if builtin.reads_json() => {
            format!("`{callable}` cannot be selected")
        }
        _ => format!("`{callable}` can only be used in a select list"),
    };
    report.add_as(&MISPLACED_FUNCTION, site.span, message)
}

pub fn ambiguous<'r>(report: &'r mut Report, site: &Site, callable: &Callable) -> &'r mut Finding {
    let message = format!("several forms of `{callable}` fit these values");
    with_signatures(report.add_as(&AMBIGUOUS_TYPE, site.span, message), callable)
        .help("put a type in brackets before a value, as in `(bigint) ?`")
}

pub fn untyped<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report
        .add_as(&AMBIGUOUS_TYPE, site.span, "nothing says what type this has")
        .note("a literal, a marker or a term in brackets takes its type from what receives it")
        .help("put a type in brackets before it, as in `(int) 1`")
}

pub fn hint<'r>(
    report: &'r mut Report,
    site: &Site,
    hinted: &DataType,
    expected: Option<&DataType>,
) -> &'r mut Finding {
    let message = match expected {
        Some(expected) => {
            format!("expected {}, but the hint says `{hinted}`", expectation(site, expected))
        }
        None => format!("this value is not of the hinted type `{hinted}`"),
    };
    report
        .add_as(&INVALID_CAST, site.span, message)
        .note("a type hint converts nothing; only `CAST` does")
}

pub fn descending<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    let message = format!("`{}` cannot be passed here, since its order is descending", site.text);
    report
        .add_as(&FUNCTION_ARGUMENTS, site.span, message)
        .note(
            "Cassandra does not recognise the type of a descending clustering column in this place",
        )
        .help("select the column itself")
}

pub fn division_by_zero<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report.add_as(&INVALID_ARITHMETIC, site.span, "this divides by zero")
}

pub fn too_fine<'r>(report: &'r mut Report, site: &Site, moved: Native) -> &'r mut Finding {
    let units = if moved == Native::Date { "days, weeks, months or years" } else { "milliseconds" };
    let message = format!("a {} moves only by whole {units}", moved.name());
    report.add_as(&INVALID_ARITHMETIC, site.span, message)
}

pub fn impossible_hint<'r>(report: &'r mut Report, site: &Site) -> &'r mut Finding {
    report
        .add_as(&INVALID_CAST, site.span, format!("there can be no type `{}`", site.text))
        .note("a vector has at least one element, and what lies in a collection must be frozen")
}

fn rule_of(callable: &Callable, for_functions: &'static Rule) -> &'static Rule {
    match callable {
        Callable::Builtin(_) | Callable::User(_) => for_functions,
        Callable::Operator(_) | Callable::Negation => &INVALID_ARITHMETIC,
        Callable::Cast(_) => &INVALID_CAST,
    }
}

/// A plain string counts as `ascii`, which would puzzle whoever wrote it.
fn spoken(found: &DataType) -> String {
    if found.is(Native::Ascii) { "text".into() } else { format!("`{found}`") }
}

/// Says what the callable does take.
fn with_signatures<'f>(finding: &'f mut Finding, callable: &Callable) -> &'f mut Finding {
    let lists: Vec<Vec<String>> = match callable {
        Callable::Builtin(builtin) => builtin.signatures().into_iter().map(|one| one.0).collect(),
        Callable::User(overloads) => {
            finding.related(overloads[0].origin, "created here");
            let shown = |types: &[DataType]| types.iter().map(DataType::to_string).collect();
            overloads.iter().map(|overload| shown(&overload.parameters)).collect()
        }
        Callable::Operator(_) | Callable::Negation => {
            return finding
                .note("numbers take any operator, text takes `+`, and a date or a timestamp takes `+` or `-` and a duration");
        }
        Callable::Cast("varchar") => {
            return finding.help("cast it to `text`, which is the same type");
        }
        Callable::Cast(_) => {
            return finding.note(
                "`CAST` converts between numbers, between dates and timestamps, and to text",
            );
        }
    };
    let forms: Vec<_> = lists.iter().map(|list| format!("`({})`", list.join(", "))).collect();
    finding.note(format!("it takes {}", forms.join(" or ")))
}
