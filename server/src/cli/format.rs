//! `cql-analyzer format`

use std::path::PathBuf;

use anyhow::{Context, bail};
use rayon::prelude::*;

use super::fix::may_rewrite;
use super::inputs::{Inputs, Loaded};
use super::{Status, count, print, tell};
use crate::ide::format::format;
use crate::workspace::{File, disk};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files and folders; `-` formats standard input to standard output [default: the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing, list the files that would change, and exit with status 1 if there are any
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let loaded =
        Inputs { paths: arguments.paths.clone(), server: Default::default(), stdin_filename: None }
            .load()?;
    if let Some(file) =
        loaded.stdin.filter(|_| !arguments.check).and_then(|id| loaded.snapshot().file(id))
    {
        if arguments.paths.len() > 1 {
            bail!("standard input is formatted to standard output, so it must be the only path");
        }
        let text = file.text.to_string();
        let formatted = if file.is_script() { format(&text) } else { text };
        let bytes = disk::encode_like(&loaded.piped, &formatted)
            .context("standard input was not formatted")?;
        print(|out| out.write_all(&bytes))?;
        return Ok(Status::Clean);
    }
    let scripts = loaded.files().into_iter().filter(|file| file.is_script());
    let (files, migrations): (Vec<&File>, Vec<&File>) =
        scripts.partition(|file| loaded.stdin == Some(file.id) || may_rewrite(&loaded, file));
    let outcomes: Vec<_> =
        files.par_iter().map(|file| format_file(file, arguments.check)).collect();
    let (changed, failed) = report(&loaded, &files, &outcomes, arguments.check)?;
    let verb = if arguments.check { "would be reformatted" } else { "reformatted" };
    tell(&format!(
        "{} {verb}, {} unchanged.",
        count(changed, "file"),
        files.len() - changed - failed
    ));
    if !migrations.is_empty() {
        let skipped = count(migrations.len(), "migration");
        tell(&format!(
            "{skipped} left alone, since runners keep checksums. Name one to format it."
        ));
    }
    Ok(match (failed, changed) {
        (1.., _) => Status::Failed,
        (_, 1..) if arguments.check => Status::Found,
        _ => Status::Clean,
    })
}

/// Whether the file changes.
fn format_file(file: &File, only_check: bool) -> anyhow::Result<bool> {
    if let Some(trouble) = &file.trouble {
        bail!("{}", trouble.message);
    }
    let text = file.text.to_string();
    let formatted = format(&text);
    if formatted != text && !only_check {
        disk::rewrite(&file.path, &formatted)?;
    }
    Ok(formatted != text)
}

/// Names the files that need attention, and counts those that changed and those that failed.
fn report(
    loaded: &Loaded,
    files: &[&File],
    outcomes: &[anyhow::Result<bool>],
    only_check: bool,
) -> anyhow::Result<(usize, usize)> {
    let (mut changed, mut failed) = (Vec::new(), 0);
    for (file, outcome) in files.iter().zip(outcomes) {
        let name = loaded.display(&file.path);
        match outcome {
            Ok(true) => changed.push(name),
            Ok(false) => {}
            Err(error) => {
                tell(&format!("error: `{name}` was not formatted: {error}"));
                failed += 1;
            }
        }
    }
    if only_check {
        print(|out| changed.iter().try_for_each(|name| writeln!(out, "{name}")))?;
    }
    Ok((changed.len(), failed))
}
