//! The two lists of an INSERT.

use rustc_hash::FxHashSet;

use crate::plan::values::has_hole;
use crate::rules::wording::{and_list, counted};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::syntax::Ident;
use crate::syntax::ast::{Clause, Row, StatementKind, Term};

pub const RULES: &[Rule] = &[VALUE_COUNT, REPEATED_COLUMN];

const VALUE_COUNT: Rule = Rule {
    name: "value-count",
    level: Severity::Error,
    docs: "
An INSERT has more or fewer values than columns.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, name text, email text);
```

```cql bad
INSERT INTO users (id, name, email) VALUES (?, ?);
```

```cql good
INSERT INTO users (id, name, email) VALUES (?, ?, ?);
```
",
    check: Check::Statement(value_count),
};

const REPEATED_COLUMN: Rule = Rule {
    name: "repeated-column",
    level: Severity::Error,
    docs: "
An INSERT names a column twice.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, name text, email text);
```

```cql bad
INSERT INTO users (id, name, name) VALUES (?, ?, ?);
```

```cql good
INSERT INTO users (id, name, email) VALUES (?, ?, ?);
```
",
    check: Check::Statement(repeated_column),
};

fn value_count(context: &Context, report: &mut Report) {
    let Some((columns, values)) = lists(context) else { return };
    let (columns, values) = (&columns.items, &values.items);
    if columns.len() == values.len() || context.statement.incomplete {
        return;
    }
    // A string with a placeholder inside is still one value.
    let may_be_several = context.parsed.has_holes && has_hole(values);
    if may_be_several || columns.iter().any(|column| column.is_hole) {
        return;
    }
    let message = format!(
        "this `INSERT` has {} and {}",
        counted(columns.len(), "column", "columns"),
        counted(values.len(), "value", "values")
    );
    let paired = columns.len().min(values.len());
    match (&columns[paired..], &values[paired..]) {
        (unpaired @ [first, ..], _) => {
            let span = unpaired.iter().fold(first.span, |span, column| span.to(column.span));
            let names = and_list(unpaired.iter().map(|column| &column.name));
            report
                .add(span, message)
                .note(format!("values are paired in order, which leaves none for {names}"));
        }
        (_, unpaired @ [first, ..]) => {
            let span = unpaired.iter().fold(first.span, |span, value| span.to(value.span));
            report
                .add(span, message)
                .note("values are paired in order, which leaves no column for this");
        }
        _ => {}
    }
}

fn repeated_column(context: &Context, report: &mut Report) {
    let Some((columns, _)) = lists(context).filter(|_| !context.parsed.has_branches) else {
        return;
    };
    let columns = &columns.items;
    // A short list, which nearly all are, is searched faster than it is hashed.
    const SHORT: usize = 16;
    let mut seen = FxHashSet::default();
    for (position, column) in columns.iter().enumerate() {
        let is_repeat = match columns.len() <= SHORT {
            true => columns[..position].iter().any(|earlier| earlier.name == column.name),
            false => !seen.insert(&column.name),
        };
        if is_repeat && !column.is_hole {
            report
                .add(column.span, format!("`{}` is named twice", column.name))
                .help("remove one, with its value");
        }
    }
}

fn lists<'a>(context: &Context<'a>) -> Option<(&'a Clause<Ident>, &'a Clause<Term>)> {
    let StatementKind::Insert(insert) = &context.statement.kind else { return None };
    match &insert.row {
        Row::Values { columns, values } => Some((columns, values)),
        Row::Json { .. } => None,
    }
}
