//! The formats that `check` prints.

mod full;
mod github;
mod sarif;

use std::io::{self, Write};

use serde::Serialize;

use super::inputs::Loaded;
use crate::rules::{Finding, Severity};
use crate::workspace::{Diagnostic, Location};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// Each finding with its source lines, reason and way out
    Full,
    /// One line for each finding
    Concise,
    /// One array, for programs
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// SARIF 2.1.0, for code scanning
    Sarif,
}

/// A range of a file. Lines and characters count from 1, and the end is the first one outside.
#[derive(Serialize)]
struct Place {
    path: String,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

/// A diagnostic as the formats without source lines need it. This is also the JSON format.
#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    place: Place,
    severity: Severity,
    rule: &'static str,
    message: &'a str,
    note: Option<&'a str>,
    help: Option<&'a str>,
    #[serde(skip)]
    finding: &'a Finding,
    related: Vec<Related<'a>>,
}

#[derive(Serialize)]
struct Related<'a> {
    #[serde(flatten)]
    place: Place,
    message: &'a str,
}

pub fn write(
    out: &mut dyn Write,
    format: Format,
    loaded: &Loaded,
    diagnostics: &[Diagnostic],
) -> io::Result<()> {
    let mut records = diagnostics.iter().filter_map(|diagnostic| Record::new(loaded, diagnostic));
    match format {
        Format::Full => full::write(out, loaded, diagnostics),
        Format::Concise => records.try_for_each(|record| {
            let Record { place: Place { path, line, column, .. }, severity, rule, message, .. } =
                record;
            let text = format!("{path}:{line}:{column}: {}[{rule}]: {message}", severity.name());
            writeln!(out, "{}", text.replace(char::is_control, " "))
        }),
        Format::Json => write_array(out, records),
        Format::Github => records.try_for_each(|record| github::write(out, &record)),
        Format::Sarif => sarif::write(out, &records.collect::<Vec<_>>()),
    }
}

/// A JSON array with one item on each line.
pub fn write_array(
    out: &mut dyn Write,
    items: impl Iterator<Item = impl Serialize>,
) -> io::Result<()> {
    let mut separator = "\n";
    out.write_all(b"[")?;
    for item in items {
        out.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())?;
        out.write_all(&serde_json::to_vec(&item)?)?;
    }
    out.write_all(if separator == "\n" { b"]\n" } else { b"\n]\n" })
}

impl<'a> Record<'a> {
    fn new(loaded: &Loaded, diagnostic: &Diagnostic<'a>) -> Option<Self> {
        let related = diagnostic.related.iter();
        Some(Self {
            place: Place::new(loaded, diagnostic.location)?,
            severity: diagnostic.severity,
            rule: diagnostic.finding.rule.name,
            message: &diagnostic.finding.message,
            note: diagnostic.finding.note.as_deref(),
            help: diagnostic.finding.help.as_deref(),
            finding: diagnostic.finding,
            related: related
                .filter_map(|&(at, message)| {
                    Some(Related { place: Place::new(loaded, at)?, message })
                })
                .collect(),
        })
    }
}

impl Place {
    fn new(loaded: &Loaded, location: Location) -> Option<Self> {
        let file = loaded.snapshot().file(location.file)?;
        let (line, column) = file.line_and_column(location.span.start);
        let (end_line, end_column) = file.line_and_column(location.span.end);
        Some(Self { path: loaded.display(&file.path), line, column, end_line, end_column })
    }
}
