//! Which of several definitions of a name lies nearest to a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::migration;
use crate::workspace::Project;

/// Where a file or a chain lies.
#[derive(Clone, Debug)]
pub struct Home {
    pub path: Arc<Path>,
    is_folder: bool,
    pub is_test: bool,
    /// It lies among examples, documents or retired files, and so may not be the real schema.
    pub is_aside: bool,
    /// Its name or its folder speaks of a migration.
    pub migrates: bool,
    /// The folder of the build that it is part of.
    pub application: Option<Arc<Path>>,
}

/// Greater is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearness {
    /// `schema-v4-queries.cql` goes with `schema-v4.cql`, wherever they lie.
    name_prefix: usize,
    shared_folders: usize,
    is_beside: bool,
    /// `queries-v4.cql` goes with `schema-v4.cql`, all else being equal.
    shares_version: bool,
}

impl Home {
    /// Whether it lies neither among tests nor aside, and so speaks of the real schema.
    pub fn is_real(&self) -> bool {
        !self.is_test && !self.is_aside
    }

    pub fn of_file(project: &Project, path: &Path) -> Self {
        let relative = project.relative(path);
        Self {
            path: path.into(),
            is_folder: false,
            is_test: is_test(relative),
            is_aside: is_aside(relative),
            migrates: migrates(relative),
            application: project.application_of(path).map(Arc::from),
        }
    }

    pub fn of_folder(project: &Project, path: &Path) -> Self {
        Self { is_folder: true, ..Self::of_file(project, path) }
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|_| !self.is_folder).unwrap_or(&self.path)
    }

    /// How near a definition that lies here is to a file.
    pub fn nearness(&self, viewer: &Self) -> Nearness {
        let folders = self.folder().components().zip(viewer.folder().components());
        let shared_folders = folders.take_while(|(own, other)| own == other).count();
        let depth = self.folder().components().count() - shared_folders;
        // A chain in a subfolder counts as much as the snapshot beside that subfolder.
        let is_beside =
            depth <= if self.is_folder { 2 } else { 0 } || self.is_in_schema_folder(depth);
        let (own, other) = (migration::stem(&self.path), migration::stem(&viewer.path));
        let is_prefix = words(&own).count() > 1
            && words(&own).count() < words(&other).count()
            && words(&own).zip(words(&other)).all(|(own, other)| own == other);
        let mut versions = words(&own).filter(|word| word.contains(|c: char| c.is_ascii_digit()));
        Nearness {
            name_prefix: if is_prefix && !self.is_folder { own.len() } else { 0 },
            shared_folders,
            is_beside,
            shares_version: versions.any(|version| words(&other).any(|word| word == version)),
        }
    }

    /// Whether a file lies where the snapshot of a chain would: in or above its folder, or in a sibling.
    pub fn is_next_to(&self, chain: &Self) -> bool {
        let above_chain = || chain.folder().ancestors().take(3);
        let is_above = above_chain().any(|folder| folder == self.folder());
        self.is_test == chain.is_test
            && (is_above || self.folder().parent() == chain.folder().parent())
    }

    /// A chain under `db/` must not outrank the snapshot that lies in `db/` too.
    fn is_in_schema_folder(&self, depth: usize) -> bool {
        let name = self.folder().file_name().map(PathBuf::from).unwrap_or_default();
        depth == 1
            && ["db", "database", "schema", "cql", "cassandra"]
                .iter()
                .any(|usual| name == Path::new(usual))
    }
}

fn words(stem: &str) -> impl Iterator<Item = &str> {
    stem.split(['-', '_', '.', ' ']).filter(|word| !word.is_empty())
}

fn is_aside(relative: &Path) -> bool {
    const FOLDERS: [&str; 9] =
        ["archive", "deprecated", "doc", "docs", "example", "examples", "legacy", "old", "samples"];
    // The folders below `java` are packages, such as `com/example`.
    let mut folders = relative.iter().take_while(|folder| *folder != "java");
    folders.any(|folder| FOLDERS.iter().any(|name| folder.eq_ignore_ascii_case(name)))
}

fn migrates(relative: &Path) -> bool {
    let mut names = relative.iter().rev().take(2).map(|name| name.to_string_lossy());
    names.any(|name| {
        name.contains("Migration")
            || words(&name.to_lowercase())
                .any(|word| word.starts_with("migrat") || word == "backfill")
    })
}

/// Whether a path inside a project is a test's, by the habits of the common languages.
pub fn is_test(relative: &Path) -> bool {
    const WORDS: [&str; 7] =
        ["test", "tests", "testdata", "testing", "spec", "fixtures", "conftest"];
    let name = relative.file_stem().unwrap_or_default().to_string_lossy();
    let parts = relative.iter().map(|part| part.to_string_lossy().to_lowercase());
    ["Test", "Tests", "IT"].iter().any(|suffix| name.ends_with(suffix))
        || parts.into_iter().any(|part| words(&part).any(|word| WORDS.contains(&word)))
}
