//! Options that are wrong only together, or for want of each other.

use super::option_sites::properties;
use crate::rules::ddl::{own_key, refuse_option, table_options, whole_table};
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::options::Value;
use crate::schema::settings;
use crate::syntax::Span;
use crate::syntax::ast::{Property, StatementKind, Term};

pub const RULES: &[Rule] = &[
    Rule {
        name: "missing-class",
        level: Severity::Error,
        docs: "\
A `replication`, `compaction` or `compression` map with no `class`.

The map replaces the old one whole, so even an ALTER names the class again.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY);
```
```cql bad
ALTER TABLE users WITH compaction = {'min_threshold': 8};
```
```cql good
ALTER TABLE users WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 8};
```",
        check: Check::Definition(missing_class),
    },
    Rule {
        name: "conflicting-options",
        level: Severity::Error,
        docs: "\
Options that contradict each other, or the default of one that is left out.

```cql bad
CREATE TABLE users (id uuid PRIMARY KEY) WITH min_index_interval = 4096;
```
```cql good
CREATE TABLE users (id uuid PRIMARY KEY) WITH min_index_interval = 4096 AND max_index_interval = 8192;
```",
        check: Check::Definition(conflicting_options),
    },
];

type Entries<'a> = &'a [(Term, Term)];

fn missing_class(context: &Context, report: &mut Report) {
    for Property { name, value } in properties(context) {
        let Some(entries) = settings::entries(value) else { continue };
        let may_have =
            |key| entries.iter().any(|(own, _)| settings::text(own).is_none_or(|own| own == key));
        let is_excused = match name.name.as_str() {
            "compaction" => false,
            "compression" => {
                entries.is_empty()
                    || may_have("sstable_compression")
                    || is_enabled(entries) != Some(true)
            }
            "replication" => {
                entries.is_empty()
                    && matches!(context.statement.kind, StatementKind::AlterKeyspace(_))
            }
            _ => true,
        };
        if !is_excused && !may_have("class") && !context.statement.incomplete {
            refuse_option(context, report, value.span, format!("`{}` needs a `class`", name.name));
        }
    }
}

fn conflicting_options(context: &Context, report: &mut Report) {
    let Some(options) = table_options(context).filter(|_| !context.statement.incomplete) else {
        return;
    };
    let map = |name| settings::entries(&settings::property(&options.properties, name)?.value);
    let conflict = index_intervals(&options.properties)
        .or_else(|| compaction(map("compaction")?))
        .or_else(|| compression(map("compression")?))
        .or_else(|| altered_intervals(context, &options.properties));
    if let Some((span, message)) = conflict {
        refuse_option(context, report, span, message);
    }
}

/// A number as written, or else its default.
#[derive(Clone, Copy)]
struct Bound<'a> {
    name: &'a str,
    written: Option<&'a Term>,
    default: f64,
}

impl Bound<'_> {
    fn value(self) -> Option<f64> {
        self.written.map_or(Some(self.default), |term| settings::text(term)?.trim().parse().ok())
    }
}

fn out_of_order(low: Bound, high: Bound, may_be_equal: bool) -> Option<(Span, String)> {
    let (least, greatest) = (low.value()?, high.value()?);
    let is_wrong = least > greatest || least == greatest && !may_be_equal;
    let span = low.written.or(high.written).filter(|_| is_wrong)?.span;
    let relation = if may_be_equal { "at most" } else { "below" };
    Some((
        span,
        format!("`{}` ({least}) must be {relation} `{}` ({greatest})", low.name, high.name),
    ))
}

/// The server holds these against the defaults even in an ALTER.
fn index_intervals(properties: &[Property]) -> Option<(Span, String)> {
    let bound = |name, default| Bound {
        name,
        written: settings::property(properties, name).map(|own| &own.value),
        default,
    };
    out_of_order(bound("min_index_interval", 128.0), bound("max_index_interval", 2048.0), true)
}

fn altered_intervals(context: &Context, properties: &[Property]) -> Option<(Span, String)> {
    let written = |name| settings::property(properties, name).map(|own| &own.value);
    written("min_index_interval").or(written("max_index_interval"))?;
    let is_alter = matches!(context.statement.kind, StatementKind::AlterTable(_));
    let table = whole_table(context, &own_key(context).filter(|_| is_alter)?)?;
    let bound = |name, default| Bound {
        name,
        written: written(name),
        default: table.number_option(name).unwrap_or(default) as f64,
    };
    out_of_order(bound("min_index_interval", 128), bound("max_index_interval", 2048), true)
}

fn compaction(entries: Entries) -> Option<(Span, String)> {
    let class = settings::text(settings::entry(entries, "class")?)?;
    let bound = |name, default| Bound { name, written: settings::entry(entries, name), default };
    if class.ends_with("UnifiedCompactionStrategy") {
        let bytes = |term| Value::bytes(settings::text(term)?);
        let least = settings::entry(entries, "min_sstable_size")?;
        let target = settings::entry(entries, "target_sstable_size")
            .map_or(Some(f64::from(1 << 30)), bytes)?;
        let message = "`min_sstable_size` must be below 70% of `target_sstable_size`";
        return (bytes(least)? > target * std::f64::consts::FRAC_1_SQRT_2)
            .then(|| (least.span, message.to_owned()));
    }
    out_of_order(bound("min_threshold", 4.0), bound("max_threshold", 32.0), true)
        .or_else(|| out_of_order(bound("bucket_low", 0.5), bound("bucket_high", 1.5), false))
}

fn compression(entries: Entries) -> Option<(Span, String)> {
    if is_enabled(entries) == Some(false) {
        let (key, _) = entries
            .iter()
            .find(|(key, _)| settings::text(key).is_some_and(|key| key != "enabled"))?;
        return Some((
            key.span,
            "compression that is not `enabled` takes no other keys".to_owned(),
        ));
    }
    let twins = [("class", "sstable_compression"), ("chunk_length_in_kb", "chunk_length_kb")];
    twins.into_iter().find_map(|(new, old)| {
        let repeat = settings::entry(entries, new).and(settings::entry(entries, old))?;
        Some((repeat.span, format!("`{old}` is the old name of `{new}`, which is also given")))
    })
}

/// `None` for a placeholder. The server takes any word but `true` for false.
fn is_enabled(entries: Entries) -> Option<bool> {
    let written = settings::entry(entries, "enabled");
    written.map_or(Some(true), |value| Some(settings::text(value)?.eq_ignore_ascii_case("true")))
}
