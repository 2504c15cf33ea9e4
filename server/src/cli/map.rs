//! `cql-analyzer map`

use std::path::{Path, PathBuf};

use super::inputs::{Inputs, Server, display_from};
use super::{Status, print};
use crate::ide::map;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file or a folder, for the tables that it defines or uses [default: the current folder]
    path: Option<PathBuf>,
    #[command(flatten)]
    server: Server,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let loaded = Inputs::of(arguments.path.as_deref(), arguments.server).load()?;
    let files = loaded.files();
    let subject = loaded.folders.first().or(files.first().map(|file| &file.path));
    let title = subject.and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy();
    // The page is read elsewhere, where the current folder means nothing.
    let folder =
        loaded.folders.first().map(PathBuf::as_path).or(subject.and_then(|own| own.parent()));
    let display = |path: &Path| display_from(folder.unwrap_or(Path::new("")), path);
    let page = map::page(loaded.snapshot(), &files, &title, &display);
    print(|out| out.write_all(page.as_bytes()))?;
    Ok(Status::Clean)
}
