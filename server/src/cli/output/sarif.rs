//! Findings as a SARIF 2.1.0 log.

use std::collections::BTreeSet;
use std::io::{self, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Place, Record};
use crate::rules::{self, Rule, Severity};

const ESCAPED_IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn write(out: &mut dyn Write, records: &[Record]) -> io::Result<()> {
    let names: BTreeSet<&str> = records.iter().map(|record| record.rule).collect();
    let log = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": env!("CARGO_PKG_NAME"),
                "version": env!("CARGO_PKG_VERSION"),
                "rules": names.into_iter().filter_map(rules::named).map(rule).collect::<Value>(),
            }},
            "columnKind": "unicodeCodePoints",
            "results": records.iter().map(result).collect::<Value>(),
        }],
    });
    writeln!(out, "{log:#}")
}

fn rule(rule: &Rule) -> Value {
    json!({
        "id": rule.name,
        "shortDescription": { "text": rule.summary() },
        "help": { "text": rule.page(), "markdown": rule.page() },
        "defaultConfiguration": { "level": level(rule.level) },
    })
}

fn result(record: &Record) -> Value {
    let related = record.related.iter().enumerate().map(|(id, related)| {
        json!({ "id": id, "physicalLocation": location(&related.place), "message": message(related.message) })
    });
    json!({
        "ruleId": record.rule,
        "level": level(record.severity),
        "message": message(&record.finding.full_message()),
        "locations": [{ "physicalLocation": location(&record.place) }],
        "relatedLocations": related.collect::<Value>(),
    })
}

/// In SARIF text, `[a](b)` is a link and `{0}` a placeholder.
fn message(text: &str) -> Value {
    json!({ "text": text.replace("](", "] (").replace('{', "{{").replace('}', "}}") })
}

fn location(place: &Place) -> Value {
    json!({
        "artifactLocation": { "uri": utf8_percent_encode(&place.path, ESCAPED_IN_PATHS).to_string() },
        "region": {
            "startLine": place.line,
            "startColumn": place.column,
            "endLine": place.end_line,
            "endColumn": place.end_column,
        },
    })
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Hint => "note",
    }
}
