//! `cql-analyzer schema`

use std::path::PathBuf;

use super::inputs::{Inputs, Server};
use super::{Status, print};
use crate::schema::{self, Catalog, Key, Namespace};
use crate::workspace::FileKind;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file, as of its end, or a folder, as a new file in it would see it [default: the current folder]
    path: Option<PathBuf>,
    #[command(flatten)]
    server: Server,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let mut loaded = Inputs::of(arguments.path.as_deref(), arguments.server).load()?;
    let viewer = match loaded.folders.first() {
        Some(folder) => Some(loaded.workspace.open(&folder.join("<new>"), FileKind::Cql, "")),
        None => loaded.named.iter().copied().next().or(loaded.stdin),
    };
    loaded.workspace.refresh();
    let snapshot = loaded.snapshot();
    let Some(viewer) = viewer.and_then(|id| snapshot.file(id)) else { return Ok(Status::Failed) };
    let scope = snapshot.scope_at_end(viewer);
    let namespaces = [Namespace::Keyspace, Namespace::Type, Namespace::Function, Namespace::Table];
    let place = |origin| {
        let location = snapshot.locate(viewer, origin)?;
        Some(snapshot.place_as(location, |file| loaded.display(&file.path)))
    };
    let sources = |key: &Key| {
        let places: Vec<String> =
            scope.alternatives(key).iter().filter_map(|object| place(object.origin())).collect();
        match places.split_first() {
            Some((first, others @ [_, ..])) => {
                format!("{first}; also defined at {}", others.join(", "))
            }
            _ => places.concat(),
        }
    };
    let objects: Vec<_> =
        namespaces.into_iter().flat_map(|namespace| scope.all(namespace)).collect();
    print(|out| out.write_all(schema::print::schema(&objects, sources).as_bytes()))?;
    Ok(loaded.report_unread())
}
