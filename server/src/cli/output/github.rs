//! Findings as GitHub Actions workflow commands.

use std::io::{self, Write};

use super::{Place, Record};
use crate::rules::Severity;

pub fn write(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let Place { path, line, column, end_line, end_column } = &record.place;
    let level = match record.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Hint => "notice",
    };
    // GitHub takes columns only within one line.
    let columns = if line == end_line {
        format!(",col={column},endColumn={end_column}")
    } else {
        String::new()
    };
    let file = escape(path).replace(':', "%3A").replace(',', "%2C");
    let message = escape(&format!("{path}:{line}:{column}: {}", record.finding.full_message()));
    let rule = record.rule;
    writeln!(
        out,
        "::{level} title=cql-analyzer ({rule}),file={file},line={line},endLine={end_line}{columns}::{message}"
    )
}

/// Keeps text from ending the command or starting another.
fn escape(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}
