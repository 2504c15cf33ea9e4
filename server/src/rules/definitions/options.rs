//! The names and values of the options that follow WITH.

use rustc_hash::FxHashSet;

use super::option_sites::{Site, properties, visit_options};
use crate::dialect::Feature;
use crate::rules::ddl::{first_repeat, refuse_option, report_foreign};
use crate::rules::wording::{and_list, near_match};
use crate::rules::{Check, Context, Finding, Report, Rule, Severity};
use crate::schema::options::{self, Value};
use crate::schema::{print, settings};
use crate::syntax::Span;
use crate::syntax::ast::{StatementKind, Term, TermKind};

pub const RULES: &[Rule] = &[
    Rule {
        name: "duplicate-option",
        level: Severity::Error,
        docs: "\
An option, or a key of its map, that is given twice.

```cql bad
CREATE TABLE users (id uuid PRIMARY KEY) WITH comment = 'people' AND comment = 'accounts';
```
```cql good
CREATE TABLE users (id uuid PRIMARY KEY) WITH comment = 'people';
```",
        check: Check::Definition(duplicate_option),
    },
    Rule {
        name: "unknown-option",
        level: Severity::Error,
        docs: "\
An option that no server has, or a key that its map does not take.

Each compaction strategy, compressor and kind of index takes its own keys.

```cql bad
CREATE TABLE sessions (id uuid PRIMARY KEY) WITH ttl = 3600;
```
```cql good
CREATE TABLE sessions (id uuid PRIMARY KEY) WITH default_time_to_live = 3600;
```",
        check: Check::Definition(unknown_option),
    },
    Rule {
        name: "foreign-option",
        level: Severity::Error,
        docs: "\
An option or a class of another version or product.

It is a warning until `target` is set, since the project may run on that server.

```cql bad
CREATE TABLE users (id uuid PRIMARY KEY) WITH read_repair_chance = 0.1;
```
```cql good
CREATE TABLE users (id uuid PRIMARY KEY) WITH read_repair = 'BLOCKING';
```",
        check: Check::Definition(foreign_option),
    },
    Rule {
        name: "unknown-class",
        level: Severity::Error,
        docs: "\
A strategy or a compressor that the server does not have.

Letter case matters. A name with a package of its own may be a plugin, and is not checked.

```cql bad
CREATE TABLE users (id uuid PRIMARY KEY) WITH compaction = {'class': 'LevelledCompactionStrategy'};
```
```cql good
CREATE TABLE users (id uuid PRIMARY KEY) WITH compaction = {'class': 'LeveledCompactionStrategy'};
```",
        check: Check::Definition(unknown_class),
    },
    Rule {
        name: "invalid-option-value",
        level: Severity::Error,
        docs: "\
A value that its option does not take.

Values are constants or maps of constants, never bind markers. Numbers may be quoted.

```cql bad
CREATE TABLE users (id uuid PRIMARY KEY) WITH gc_grace_seconds = '10d';
```
```cql good
CREATE TABLE users (id uuid PRIMARY KEY) WITH gc_grace_seconds = 864000;
```",
        check: Check::Definition(invalid_option_value),
    },
];

fn duplicate_option(context: &Context, report: &mut Report) {
    if context.parsed.has_branches {
        return;
    }
    let properties = properties(context);
    if let Some(repeat) = first_repeat(properties.iter().map(|property| &property.name)) {
        report.add(repeat.span, format!("`{}` is given twice", repeat.name));
    }
    for entries in properties.iter().filter_map(|property| settings::entries(&property.value)) {
        let mut seen = FxHashSet::default();
        let mut keys = entries.iter().filter_map(|(key, _)| Some((key.span, settings::text(key)?)));
        if let Some((span, key)) = keys.find(|(_, key)| !seen.insert(*key)) {
            report
                .add(span, format!("`{key}` is given twice"))
                .sure(context.dialect.has(Feature::StrictOptions));
        }
    }
}

fn unknown_option(context: &Context, report: &mut Report) {
    let mut is_open = false;
    visit_options(context, |site| {
        if site.parent.is_none() {
            is_open =
                site.setting.is_some_and(|setting| matches!(setting.value, Value::OpenMap(_)));
        }
        let (None, Some(choices), false) = (site.setting, site.choices, is_open) else { return };
        let message = match site.parent {
            Some(parent) => format!("this `{parent}` takes no `{}`", site.name),
            None => format!("unknown option `{}`", site.name),
        };
        let finding = refuse_option(context, report, site.name_span, message);
        let names = options::each(choices)
            .filter(|setting| setting.feature.is_none_or(|feature| context.dialect.has(feature)))
            .map(|setting| setting.name);
        let names: Vec<_> = names.collect();
        let is_ttl = |name: &&str| site.name.ends_with("ttl") && *name == "default_time_to_live";
        let meant = near_match(site.name, names.iter().copied(), |name| name);
        match meant.or_else(|| names.iter().copied().find(is_ttl)) {
            Some(meant) => suggest(finding, site.name_span, meant, site.parent.is_some()),
            None => drop(finding.help(format!("the choices are {}", and_list(names)))),
        }
    });
}

fn foreign_option(context: &Context, report: &mut Report) {
    // Options of one product come together, and one finding says it for all of them.
    let mut reported = Vec::new();
    visit_options(context, |site| {
        let class = || {
            let (classes, written) = site.class()?;
            let class = classes.find(settings::text(written)?)?;
            Some((class.feature?, written.span, class.name))
        };
        let own = site.feature().map(|feature| (feature, site.name_span, site.name));
        let Some((feature, span, name)) = own.or_else(class) else { return };
        if context.dialect.has(feature) || reported.contains(&feature) {
            return;
        }
        reported.push(feature);
        let is_form =
            own.is_some() && site.setting.is_some_and(|setting| setting.feature.is_none());
        let subject = if is_form { format!("this form of `{name}`") } else { format!("`{name}`") };
        report_foreign(context, report, span, &subject, feature);
    });
}

fn unknown_class(context: &Context, report: &mut Report) {
    visit_options(context, |site| {
        let Some((classes, written)) = site.class() else { return };
        let Some(text) = settings::text(written) else { return };
        // The old key turned compression off with an empty name.
        let is_off = text.is_empty()
            && settings::entries(site.value)
                .is_some_and(|own| settings::entry(own, "class").is_none());
        let Some(name) =
            classes.simple_name(text).filter(|_| classes.find(text).is_none() && !is_off)
        else {
            return;
        };
        let finding = refuse_option(
            context,
            report,
            written.span,
            format!("unknown {} `{name}`", classes.kind),
        );
        let known = (classes.classes.iter())
            .filter(|class| class.feature.is_none_or(|feature| context.dialect.has(feature)))
            .map(|class| class.name);
        match near_match(name, known.clone(), |name| name) {
            Some(meant) => suggest(finding, written.span, meant, true),
            None => drop(finding.help(format!("the choices are {}", and_list(known)))),
        }
    });
}

fn invalid_option_value(context: &Context, report: &mut Report) {
    for property in properties(context) {
        let entries = settings::entries(&property.value).unwrap_or_default();
        let parts = entries.iter().flat_map(|(key, value)| [key, value]);
        let whole = Some(&property.value).filter(|value| settings::entries(value).is_none());
        // Other products nest their maps.
        let is_foreign = || {
            let mut is_foreign = false;
            visit_options(context, |site| is_foreign |= site.feature().is_some());
            is_foreign
        };
        if let Some(odd) =
            parts.chain(whole).find(|part| !is_constant(part)).filter(|_| !is_foreign())
        {
            let message = format!("`{}` takes only constants", property.name.name);
            report.add(odd.span, message).sure(context.dialect.has(Feature::StrictOptions));
            return;
        }
    }
    visit_options(context, |site| {
        if let Some(message) = misfit(context, site) {
            refuse_option(context, report, site.value.span, message);
        }
    });
}

fn misfit(context: &Context, site: &Site) -> Option<String> {
    let (name, wanted) = (site.name, site.setting?.value);
    let is_alter = matches!(
        context.statement.kind,
        StatementKind::AlterTable(_) | StatementKind::AlterView(_)
    );
    if is_alter && (site.parent, name) == (None, "id") {
        return Some("a table's `id` cannot be changed".to_owned());
    }
    let is_other_form = site.feature() != site.setting?.feature;
    let fits = match (settings::text(site.value), settings::entries(site.value)) {
        _ if is_other_form || matches!(wanted, Value::Any) => true,
        (Some("-1" | "-1.0"), _) if matches!(wanted, Value::FalsePositiveChance) => {
            context.dialect.has(Feature::UnsetBloomChance)
        }
        (Some(text), _) => wanted.accepts(text),
        (_, Some(_)) => wanted.is_map(),
        _ => true,
    };
    (!fits).then(|| format!("`{name}` must be {}", wanted.describe()))
}

fn is_constant(term: &Term) -> bool {
    match &term.kind {
        TermKind::Literal(..) | TermKind::Hole => true,
        // A placeholder in braces may stand for the entries of a map.
        TermKind::Set(parts) => parts.iter().any(|part| matches!(part.kind, TermKind::Hole)),
        _ => false,
    }
}

fn suggest(finding: &mut Finding, span: Span, meant: &str, is_quoted: bool) {
    let text = if is_quoted { print::string(meant) } else { meant.to_owned() };
    finding.suggest_as(span, meant, text);
}
