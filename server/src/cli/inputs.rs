//! The paths that a command is given, and the workspace around them.

use std::io::{self, IsTerminal, Read};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, bail};
use path_clean::PathClean;
use rustc_hash::FxHashSet;

use super::{Status, tell};
use crate::dialect::Target;
use crate::workspace::{File, FileId, FileKind, Snapshot, Workspace, disk};

const STDIN: &str = "<stdin>";

#[derive(clap::Args)]
pub struct Inputs {
    /// Files and folders; `-` reads standard input [default: the current folder]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub server: Server,
    /// The file that standard input stands in for, which decides the schema that it sees
    #[arg(long, value_name = "PATH")]
    pub stdin_filename: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::Args)]
pub struct Server {
    /// The server to check against, in place of the configured one
    #[arg(long)]
    pub target: Option<Target>,
}

pub struct Loaded {
    /// Freeing it piece by piece would only delay the exit.
    pub workspace: ManuallyDrop<Workspace>,
    pub folders: Vec<PathBuf>,
    /// The files that were named one by one.
    pub named: FxHashSet<FileId>,
    pub stdin: Option<FileId>,
    /// Standard input, as it came.
    pub piped: Vec<u8>,
    current_folder: PathBuf,
}

impl Inputs {
    /// One path, or the current folder.
    pub fn of(path: Option<&Path>, server: Server) -> Self {
        Self { paths: path.map(PathBuf::from).into_iter().collect(), server, stdin_filename: None }
    }

    /// Loads and checks the workspaces of the paths.
    pub fn load(&self) -> anyhow::Result<Loaded> {
        let current_folder = std::env::current_dir().context("the current folder is gone")?;
        let mut workspace = ManuallyDrop::new(Workspace::new(self.server.target));
        let (mut folders, mut files, mut piped) = (Vec::new(), Vec::new(), None);
        let default = [PathBuf::from(".")];
        for written in if self.paths.is_empty() { &default[..] } else { &self.paths } {
            if written == Path::new("-") {
                let mut bytes = Vec::new();
                io::stdin().read_to_end(&mut bytes).context("cannot read standard input")?;
                piped.get_or_insert(bytes);
                continue;
            }
            let path = current_folder.join(written).clean();
            let about =
                path.metadata().with_context(|| format!("cannot read `{}`", written.display()))?;
            if about.is_dir() { folders.push(path) } else { files.push(path) }
        }
        let (named, stdin) = with_progress(|| {
            folders.iter().for_each(|folder| workspace.add_folder(folder));
            let named = files.iter().map(|file| workspace.add_file(file)).collect();
            let stdin = piped.as_deref().map(disk::decode).map(|text| {
                let path = current_folder
                    .join(self.stdin_filename.as_deref().unwrap_or(STDIN.as_ref()))
                    .clean();
                workspace.open(&path, FileKind::of(&path).unwrap_or(FileKind::Cql), &text)
            });
            workspace.refresh();
            (named, stdin)
        });
        let piped = piped.unwrap_or_default();
        let loaded = Loaded { workspace, folders, named, stdin, piped, current_folder };
        loaded.refuse_bad_configuration()?;
        Ok(loaded)
    }
}

impl Loaded {
    pub fn snapshot(&self) -> &Snapshot {
        self.workspace.snapshot()
    }

    /// The files that were asked for, in the order of their paths.
    pub fn files(&self) -> Vec<&File> {
        let is_asked_for = |file: &&File| {
            self.named.contains(&file.id)
                || self.stdin == Some(file.id)
                || self.folders.iter().any(|folder| file.path.starts_with(folder))
        };
        self.snapshot()
            .files()
            .filter(|file| file.kind != FileKind::Config)
            .filter(is_asked_for)
            .collect()
    }

    /// A path from the current folder.
    pub fn display(&self, path: &Path) -> String {
        display_from(&self.current_folder, path)
    }

    /// Names the files that could not be read, for commands that print no findings.
    pub fn report_unread(&self) -> Status {
        let mut status = Status::Clean;
        for file in self.files() {
            if let Some(trouble) = &file.trouble {
                tell(&format!("error: {}: {}", self.display(&file.path), trouble.message));
                status = Status::Failed;
            }
        }
        status
    }

    fn refuse_bad_configuration(&self) -> anyhow::Result<()> {
        for file in self.snapshot().files().filter(|file| file.kind == FileKind::Config) {
            if let Some(mistake) = &file.trouble {
                let (line, column) = file.line_and_column(mistake.span.start);
                bail!("{}:{line}:{column}: {}", self.display(&file.path), mistake.message);
            }
        }
        Ok(())
    }
}

/// A path from a folder, with `/` on every system.
pub fn display_from(folder: &Path, path: &Path) -> String {
    let relative = pathdiff::diff_paths(path, folder).unwrap_or_else(|| path.into());
    relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Shows that a long job is alive: often on a terminal, and less often in a log.
fn with_progress<T>(job: impl FnOnce() -> T) -> T {
    let pause = if io::stderr().is_terminal() { 2 } else { 10 };
    let (done, waiting) = mpsc::channel::<()>();
    std::thread::spawn(move || {
        let is_running = |_: &u64| {
            waiting.recv_timeout(Duration::from_secs(pause)) == Err(RecvTimeoutError::Timeout)
        };
        for seconds in (1..).map(|tick| tick * pause).take_while(is_running) {
            tell(&format!(
                "Still working after {seconds} s: {} statements so far",
                Workspace::progress()
            ));
        }
    });
    let result = job();
    drop(done);
    result
}
