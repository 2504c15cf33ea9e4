//! Index options that do not suit the indexed column.

use super::indexed_types::indexed_types;
use crate::rules::ddl::{definition, indexed_table, refuse_option};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::options::{SAI_ANALYSIS, SAI_VECTORS, Setting};
use crate::schema::{Column, DataType, IndexKind, settings};
use crate::syntax::Span;
use crate::syntax::ast::{CreateIndex, IndexTarget, Native, StatementKind, Term};

pub const RULES: &[Rule] = &[Rule {
    name: "misplaced-index-option",
    level: Severity::Error,
    docs: "\
An index option that does not suit the column.

Options for matching text need a text column outside the primary key, and those for nearness need a
vector.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text, age int);
```
```cql bad
CREATE INDEX ON users (age) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
```
```cql good
CREATE INDEX ON users (email) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
```",
    check: Check::Definition(misplaced_index_option),
}];

const SASI_ANALYZERS: &str = "org.apache.cassandra.index.sasi.analyzer.";

type Entries<'a> = &'a [(Term, Term)];

fn misplaced_index_option(context: &Context, report: &mut Report) {
    let StatementKind::CreateIndex(create) = &context.statement.kind else { return };
    let options = settings::property(&create.properties, "options");
    let entries = options.map_or(Some(&[][..]), |own| settings::entries(&own.value));
    if let Some((span, message)) = entries.and_then(|entries| unsuited(context, create, entries)) {
        refuse_option(context, report, span, message);
    }
}

fn unsuited(context: &Context, create: &CreateIndex, entries: Entries) -> Option<(Span, String)> {
    let (_, table) = indexed_table(context)?;
    let target = create.targets.first()?;
    let column =
        table.column(&target.column.name).filter(|own| own.data_type != DataType::Unknown)?;
    match definition(context).index_kind(create) {
        IndexKind::Sai => unsuited_to_sai(target, column, entries),
        IndexKind::Sasi => unsuited_to_sasi(column, entries),
        _ => None,
    }
}

fn unsuited_to_sai(
    target: &IndexTarget,
    column: &Column,
    entries: Entries,
) -> Option<(Span, String)> {
    let among =
        |group: &[Setting]| key_among(entries, |key| group.iter().any(|own| own.name == key));
    let held = indexed_types(target, column);
    let name = &column.name;
    if let Some((span, key)) = among(SAI_ANALYSIS) {
        if column.role.is_key() {
            return Some((span, format!("`{key}` is not for key columns such as `{name}`")));
        } else if !matches!(held[..], [only] if is_text(only)) {
            return Some((
                span,
                format!("`{key}` is for text, and `{name}` is `{}`", column.data_type),
            ));
        }
    }
    let [DataType::Vector { dimension, .. }] = held[..] else {
        let (span, key) = among(SAI_VECTORS)?;
        return Some((
            span,
            format!("`{key}` is for vectors, and `{name}` is `{}`", column.data_type),
        ));
    };
    let is_cosine = settings::entry(entries, "similarity_function").is_none_or(|value| {
        settings::text(value).is_some_and(|own| own.eq_ignore_ascii_case("cosine"))
    });
    let message = "vectors of one element have no angle: choose another `similarity_function`";
    (*dimension == Some(1) && is_cosine).then(|| (target.span, message.to_owned()))
}

fn unsuited_to_sasi(column: &Column, entries: Entries) -> Option<(Span, String)> {
    let value =
        |key| settings::entry(entries, key).and_then(|own| Some((own.span, settings::text(own)?)));
    let switch = |key| value(key).map(|(_, text)| text.eq_ignore_ascii_case("true"));
    // SASI does not see through the reversed type of a descending column.
    let holds_text = is_text(&column.data_type) && !column.is_descending();
    if let Some((span, class)) = value("analyzer_class") {
        match class.strip_prefix(SASI_ANALYZERS) {
            None if class.contains('.') => {}
            Some("NoOpAnalyzer") => {}
            Some("StandardAnalyzer" | "NonTokenizingAnalyzer" | "DelimiterAnalyzer")
                if holds_text => {}
            Some("StandardAnalyzer" | "NonTokenizingAnalyzer" | "DelimiterAnalyzer")
                if is_text(&column.data_type) =>
            {
                return Some((span, "this analyzer takes no descending column".to_owned()));
            }
            Some("StandardAnalyzer" | "NonTokenizingAnalyzer" | "DelimiterAnalyzer") => {
                return Some((
                    span,
                    format!(
                        "this analyzer is for text, and `{}` is `{}`",
                        column.name, column.data_type
                    ),
                ));
            }
            _ => return Some((span, format!("unknown analyzer `{class}`"))),
        }
    }
    let (span, _) = value("mode").filter(|(_, mode)| mode.eq_ignore_ascii_case("sparse"))?;
    let is_analyzed = switch("analyzed").unwrap_or(value("analyzer_class").is_some());
    (switch("is_literal").unwrap_or(holds_text) || is_analyzed)
        .then(|| (span, "`SPARSE` is for numbers and times, with no analyzer".to_owned()))
}

pub fn key_among<'a>(
    entries: Entries<'a>,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<(Span, &'a str)> {
    let mut keys = entries.iter().filter_map(|(key, _)| Some((key.span, settings::text(key)?)));
    keys.find(|(_, key)| is_wanted(key))
}

fn is_text(data_type: &DataType) -> bool {
    data_type.is(Native::Text) || data_type.is(Native::Ascii)
}
