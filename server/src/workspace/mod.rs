//! Files, configuration, which schema a file sees, and what an edit invalidates.
//!
//! A shell tells the [`Workspace`] what changed, calls [`Workspace::refresh`], and then reads a
//! [`Snapshot`]: its diagnostics, and a [`StatementView`] for each statement.

mod check;
pub mod config;
pub mod directive;
pub mod disk;
mod file;
mod findings;
mod guard;
mod loading;
mod needs;
mod other_language;
mod programs;
mod project;
mod refresh;
mod resolve;
mod script;
mod snapshot;
#[cfg(test)]
mod tests;
mod trial;
mod usage;
mod view;

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

pub use file::{File, FileId, FileKind};
pub use findings::diagnostic::Diagnostic;
pub use project::Project;
pub use refresh::Refresh;
pub use resolve::{Scope, is_test, migration};
pub use snapshot::{Location, Snapshot};
pub use trial::Trial;
pub use view::StatementView;

use crate::dialect::Target;

#[derive(Clone, Debug, Default)]
pub struct Workspace {
    snapshot: Snapshot,
    /// Overrides the target of every configuration.
    target: Option<Target>,
    /// Files whose text, statements or existence changed since the last refresh.
    touched: BTreeSet<FileId>,
    /// Files that the user named, which stay although no walk finds them.
    named: FxHashSet<PathBuf>,
    removed_folders: FxHashSet<PathBuf>,
    /// The roots of projects inside others, and those of them that lost their configuration.
    nested: FxHashSet<PathBuf>,
    dissolved: FxHashSet<PathBuf>,
    /// The projects whose configuration has been read.
    configured: FxHashSet<usize>,
    programs: programs::Programs,
}

impl Workspace {
    pub fn new(target: Option<Target>) -> Self {
        Self { target, ..Self::default() }
    }

    /// How many statements this process has checked, for showing progress from another thread.
    pub fn progress() -> usize {
        check::PROGRESS.load(std::sync::atomic::Ordering::Relaxed)
    }

    /// The state at the last refresh. Call `refresh` between a change and this.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Lets a buffer stand in for a file. A buffer with no file has a relative path of any name.
    pub fn open(&mut self, path: &Path, kind: FileKind, text: &str) -> FileId {
        let project = self.project_for(path);
        let id = match self.snapshot.file_at(path) {
            Some(file) => file.id,
            None => {
                let mut file = self.new_file(path, kind, project);
                // What is ignored or excluded is checked while it is open, but disturbs no other file.
                let project = &self.snapshot.projects[project];
                let is_ignored = path.exists() && project.kind_of(path).is_some();
                file.is_listed = path.is_absolute() && !is_ignored && !project.excludes(path);
                self.put(file)
            }
        };
        self.change(id, |file| {
            file.is_open = true;
            file.set_text(text)
        });
        id
    }

    /// Replaces a range of bytes in a file. A range past the end or inside a character is clamped.
    pub fn edit(&mut self, id: FileId, range: Range<usize>, text: &str) {
        self.change(id, |file| file.edit(range, text));
    }

    pub fn set_text(&mut self, id: FileId, text: &str) {
        self.change(id, |file| file.set_text(text));
    }

    /// Goes back to the file on disk, if the project has one.
    pub fn close(&mut self, id: FileId) {
        let Some(file) = self.snapshot.file(id) else { return };
        if file.is_listed
            && file.path.is_file()
            && self.snapshot.project(file).kind_of(&file.path).is_some()
        {
            self.change(id, |file| {
                file.is_open = false;
                file.load()
            });
        } else {
            self.remove(id);
        }
    }

    /// Changes a file. `change` returns whether that may have changed its definitions.
    fn change(&mut self, id: FileId, change: impl FnOnce(&mut File) -> bool) {
        let Some(Some(file)) = Arc::make_mut(&mut self.snapshot.files).get_mut(id.0 as usize)
        else {
            return;
        };
        self.touched.insert(id);
        if change(Arc::make_mut(file)) {
            for (index, project) in
                Arc::make_mut(&mut self.snapshot.projects).iter_mut().enumerate()
            {
                project.is_stale |= index == file.project || project.lists_as_schema(&file.path);
            }
        }
    }

    fn new_file(&mut self, path: &Path, kind: FileKind, project: usize) -> File {
        let files = Arc::make_mut(&mut self.snapshot.files);
        let id = *Arc::make_mut(&mut self.snapshot.ids).entry(path.into()).or_insert_with(|| {
            files.push(None);
            FileId(files.len() as u32 - 1)
        });
        File::new(id, path.into(), kind, project)
    }

    fn put(&mut self, file: File) -> FileId {
        let id = file.id;
        Arc::make_mut(&mut self.snapshot.files)[id.0 as usize] = Some(Arc::new(file));
        self.change(id, |_| true);
        id
    }

    fn remove(&mut self, id: FileId) {
        if let Some(file) = self.snapshot.file(id) {
            self.programs.release(&file.path);
        }
        self.change(id, |_| true);
        Arc::make_mut(&mut self.snapshot.files)[id.0 as usize] = None;
    }
}
