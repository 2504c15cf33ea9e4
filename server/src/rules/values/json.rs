//! JSON that does not fit its table or its type.

use super::phrases::{Site, describe_flaw};
use crate::plan::values::{JsonFlaw, Piece};
use crate::rules::{Check, Finding, Report, Rule, Severity};
use crate::schema::DataType;
use crate::syntax::Span;
use crate::syntax::ast::Native;

pub const RULES: &[Rule] = &[INVALID_JSON];

const INVALID_JSON: Rule = Rule {
    name: "invalid-json",
    level: Severity::Error,
    docs: r#"
The text of an INSERT JSON or of `fromJson` is not JSON, or does not fit its types.

Any value may be given as a JSON string. Numbers and booleans fit only their own types. Lists, sets,
tuples and vectors are arrays, and maps and user-defined types are objects.

```cql schema
CREATE TABLE users (id int PRIMARY KEY, zip text);
```

```cql bad
INSERT INTO users JSON '{id: 1}';
```

```cql bad
INSERT INTO users JSON '{"id": 1, "zip": 94107}';
```

```cql good
INSERT INTO users JSON '{"id": 1, "zip": "94107"}';
```
"#,
    check: Check::Shared,
};

/// The span of a piece of a string's content, in which each single quote is written twice.
pub fn narrowed(string: &Site, piece: &Piece) -> Span {
    let position = |offset: usize| {
        let Some(quoted) = string.text.strip_prefix('\'') else { return offset + "$$".len() };
        let mut written = 0;
        for _ in 0..offset {
            written += if quoted.as_bytes().get(written) == Some(&b'\'') { 2 } else { 1 };
        }
        written + "'".len()
    };
    match piece.is_empty() {
        true => string.span,
        false => Span::from(position(piece.start)..position(piece.end)).shifted(string.span.start),
    }
}

pub fn flaw<'r>(report: &'r mut Report, span: Span, flaw: &JsonFlaw) -> &'r mut Finding {
    let (message, help) = match flaw {
        JsonFlaw::Syntax(reason) => (
            format!("this is not JSON: {reason}"),
            Some("in JSON, keys and strings take double quotes, and no comma comes last".into()),
        ),
        JsonFlaw::NotAnObject => (
            "expected a JSON object".into(),
            Some("give one row, with a key for each column".into()),
        ),
        JsonFlaw::UnknownColumn(name) => (format!("unknown column `{name}`"), None),
        JsonFlaw::UnknownField { field, owner } => {
            (format!("`{owner}` has no field `{field}`"), None)
        }
        JsonFlaw::Mismatch(expected) => (
            format!("this does not fit `{expected}`"),
            Some(format!("give it as {}", shape(expected))),
        ),
        JsonFlaw::Content(native, flaw) => {
            let (message, help) = describe_flaw(*native, *flaw);
            (message, Some(help.replace("`'", "`\"").replace("'`", "\"`")))
        }
        JsonFlaw::NullElement => ("a collection or a vector cannot hold null".into(), None),
        JsonFlaw::Length { found, expected } => {
            (format!("expected an array of length {expected}, found one of {found}"), None)
        }
    };
    let finding = report.add_as(&INVALID_JSON, span, message);
    finding.help = help;
    finding
}

/// How JSON spells a value of the type.
fn shape(data_type: &DataType) -> &'static str {
    use Native::*;
    match data_type {
        DataType::Native(Tinyint | Smallint | Int | Bigint | Varint) => "a whole number",
        DataType::Native(Float | Double | Decimal) => "a number",
        DataType::Native(Boolean) => "`true` or `false`",
        DataType::Native(_) | DataType::Unknown => "a string",
        DataType::Map { .. } | DataType::User { .. } => "an object",
        _ => "an array",
    }
}
