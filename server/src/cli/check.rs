//! `cql-analyzer check`

use super::inputs::{Inputs, Loaded};
use super::output::{self, Format};
use super::{Status, count, fix, print, tell};
use crate::rules::Severity;
use crate::workspace::{Diagnostic, File};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
    /// How to print the findings
    #[arg(long, default_value = "full")]
    format: Format,
    /// Apply the fixes that cannot change what a statement does, in a migration only if it is named
    #[arg(long)]
    fix: bool,
    /// Exit with status 1 on warnings too
    #[arg(long)]
    deny_warnings: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let mut loaded = arguments.inputs.load()?;
    let could_fix = !arguments.fix || fix::apply_safe_fixes(&mut loaded)?;
    let files = loaded.files();
    let diagnostics: Vec<Diagnostic> =
        files.iter().flat_map(|file| loaded.snapshot().diagnostics(file)).collect();
    print(|out| output::write(out, arguments.format, &loaded, &diagnostics))?;
    tell(&summary(&loaded, &files, &diagnostics));

    let threshold = if arguments.deny_warnings { Severity::Warning } else { Severity::Error };
    Ok(if !could_fix || files.iter().any(|file| file.trouble.is_some()) {
        Status::Failed
    } else if diagnostics.iter().any(|diagnostic| diagnostic.severity >= threshold) {
        Status::Found
    } else {
        Status::Clean
    })
}

fn summary(loaded: &Loaded, files: &[&File], diagnostics: &[Diagnostic]) -> String {
    let (checked, unchecked) = files
        .iter()
        .map(|file| file.coverage())
        .fold((0, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1));
    let found =
        [Severity::Error, Severity::Warning, Severity::Hint].into_iter().filter_map(|severity| {
            let number =
                diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count();
            (number > 0).then(|| count(number, severity.name()))
        });
    let found: Vec<String> = found.collect();
    let found = if found.is_empty() { "no findings".into() } else { found.join(", ") };
    let with_statements = files.iter().filter(|file| file.coverage() != (0, 0)).count();
    let mut summary = format!(
        "Checked {} in {}: {found}.",
        count(checked, "statement"),
        count(with_statements, "file")
    );
    if unchecked > 0 {
        summary += &format!(
            " {unchecked} more could not be checked, for an unknown table or a placeholder."
        );
    }
    if checked + unchecked == 0 {
        summary += " For CQL in `.sql` files, set `include` in cql-analyzer.toml.";
    }
    let fixable =
        diagnostics.iter().filter(|diagnostic| fix::would_fix(loaded, diagnostic)).count();
    if fixable > 0 {
        summary += &format!(" `--fix` can mend {fixable}.");
    }
    summary
}
