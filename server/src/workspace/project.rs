//! A folder whose files share a configuration and see each other's schema.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use ignore::{WalkBuilder, WalkState};

use super::config::{self, Config, Mistake};
use super::disk;
use super::file::FileKind;
use super::resolve::Schemas;
use super::usage::Usages;

#[derive(Clone, Debug)]
pub struct Project {
    pub root: PathBuf,
    /// A lone file's project holds only the files beside it.
    pub has_subfolders: bool,
    /// Folders in it that the user named, which are walked even where they are ignored.
    pub(super) named_folders: Vec<PathBuf>,
    pub config: Arc<Config>,
    /// Why the configuration file could not be used.
    pub mistake: Option<Mistake>,
    pub(super) landmarks: Arc<Landmarks>,
    pub(super) schemas: Arc<Schemas>,
    pub(super) usages: Usages,
    pub(super) is_stale: bool,
}

/// What files that hold no CQL say of a project's layout.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Landmarks {
    /// The folders that hold a build file, such as `pom.xml`.
    builds: BTreeSet<PathBuf>,
    /// The text of each manifest, by its folder.
    manifests: BTreeMap<PathBuf, String>,
}

/// Lists the migrations of its folder, in the order in which they run.
const MANIFEST: &str = "manifest.json";

/// What a walk of a project finds.
#[derive(Default)]
pub(super) struct Listing {
    pub files: Vec<(PathBuf, FileKind)>,
    /// Folders with a configuration of their own.
    pub nested: Vec<PathBuf>,
    pub landmarks: Landmarks,
    pub unreadable: Vec<(PathBuf, String)>,
}

impl Project {
    pub(super) fn new(root: PathBuf, has_subfolders: bool) -> Self {
        let (named_folders, config, landmarks, schemas, usages) = Default::default();
        Self {
            root,
            has_subfolders,
            named_folders,
            config,
            mistake: None,
            landmarks,
            schemas,
            usages,
            is_stale: true,
        }
    }

    /// The nearest folder at or above this one with a configuration, or else with a repository.
    pub(super) fn root_above(folder: &Path) -> Option<&Path> {
        let holding = |name: &str| folder.ancestors().find(|above| above.join(name).exists());
        holding(config::FILE_NAME).or_else(|| holding(".git"))
    }

    pub fn config_path(&self) -> PathBuf {
        self.root.join(config::FILE_NAME)
    }

    pub fn contains(&self, path: &Path) -> bool {
        if self.has_subfolders {
            path.starts_with(&self.root)
        } else {
            path.parent() == Some(&self.root)
        }
    }

    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    pub fn excludes(&self, path: &Path) -> bool {
        self.config.exclude.is_match(self.relative(path))
    }

    /// The outermost folder around a path that has a build of its own.
    pub(super) fn application_of<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        path.ancestors().filter(|folder| self.landmarks.builds.contains(*folder)).last()
    }

    /// Where the manifest beside a file names it. Greater runs later.
    pub(super) fn place_in_manifest(&self, path: &Path) -> Option<usize> {
        let manifest = self.landmarks.manifests.get(path.parent()?)?;
        manifest.find(&format!("\"{}\"", path.file_name()?.display()))
    }

    /// Whether the `schema` setting covers a file, which may lie outside the project.
    pub(super) fn lists_as_schema(&self, path: &Path) -> bool {
        self.config.schema.iter().flatten().any(|listed| path.starts_with(listed))
    }

    /// What a file holds, going by its name and the configuration.
    pub fn kind_of(&self, path: &Path) -> Option<FileKind> {
        let is_schema = || {
            let is_sql =
                path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sql"));
            let mut listed = self.config.schema.iter().flatten();
            listed.any(|listed| listed == path || (is_sql && path.starts_with(listed)))
        };
        FileKind::of(path).or_else(|| {
            (self.config.include.is_match(self.relative(path)) || is_schema())
                .then_some(FileKind::Cql)
        })
    }

    /// Walks the project, honouring `.gitignore`. Links to folders are not followed.
    pub(super) fn list(&self) -> Listing {
        let listing = Mutex::new(Listing::default());
        let mut walk = WalkBuilder::new(&self.root);
        for listed in self.config.schema.iter().flatten().chain(&self.named_folders) {
            walk.add(listed);
        }
        walk.require_git(false).max_depth((!self.has_subfolders).then_some(1));
        walk.build_parallel().run(|| Box::new(|entry| self.visit(entry, &listing)));
        let mut listing = listing.into_inner().unwrap_or_default();
        listing.files.sort();
        listing.files.dedup();
        listing
    }

    fn visit(
        &self,
        entry: Result<ignore::DirEntry, ignore::Error>,
        listing: &Mutex<Listing>,
    ) -> WalkState {
        let note = |add: &dyn Fn(&mut Listing)| {
            listing.lock().map(|mut listing| add(&mut listing)).is_ok()
        };
        let entry = match entry {
            Ok(entry) => entry,
            Err(ignore::Error::WithPath { path, err }) if err.is_io() => {
                note(&|listing| listing.unreadable.push((path.clone(), err.to_string())));
                return WalkState::Continue;
            }
            Err(_) => return WalkState::Continue,
        };
        let path = entry.path();
        let is_below = entry.depth() > 0;
        if is_below && (entry.file_name() == "node_modules" || self.excludes(path)) {
            return WalkState::Skip;
        }
        let Some(file_type) = entry.file_type() else { return WalkState::Continue };
        if file_type.is_dir() {
            if is_below && self.has_subfolders && path.join(config::FILE_NAME).exists() {
                note(&|listing| listing.nested.push(path.into()));
                return WalkState::Skip;
            }
        } else if is_build_file(path) {
            note(&|listing| listing.landmarks.builds.extend(path.parent().map(PathBuf::from)));
        } else if entry.file_name() == MANIFEST {
            // A web page's manifest has the same name.
            let lists_scripts = |text: &String| text.contains(".cql") || text.contains(".sql");
            let manifest =
                path.parent().map(PathBuf::from).zip(disk::read(path).ok().filter(lists_scripts));
            note(&|listing| listing.landmarks.manifests.extend(manifest.clone()));
        } else if let Some(kind) = self.kind_of(path)
            && (file_type.is_file() || path.is_file())
        {
            note(&|listing| listing.files.push((path.into(), kind)));
        }
        WalkState::Continue
    }
}

pub(super) fn is_landmark(path: &Path) -> bool {
    is_build_file(path) || path.ends_with(MANIFEST)
}

fn is_build_file(path: &Path) -> bool {
    const NAMES: [&str; 10] = [
        "Cargo.toml",
        "build.gradle",
        "build.gradle.kts",
        "go.mod",
        "package.json",
        "pom.xml",
        "pyproject.toml",
        "requirements.txt",
        "settings.gradle",
        "settings.gradle.kts",
    ];
    path.file_name().is_some_and(|name| NAMES.iter().any(|known| name == *known))
}
