//! Brings files in from the disk, and follows their changes there.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::config::{self, Config};
use super::{File, FileId, FileKind, Project, Workspace, disk};
use crate::rules::project::files;

impl Workspace {
    /// Loads the project that a folder lies in. The path is absolute.
    pub fn add_folder(&mut self, folder: &Path) {
        let project = self.add_project(Project::root_above(folder).unwrap_or(folder), true);
        let was_removed = self.removed_folders.remove(folder);
        if was_removed
            || (self.snapshot.projects[project].root != folder
                && self.files_under(folder).next().is_none())
        {
            Arc::make_mut(&mut self.snapshot.projects)[project].named_folders.push(folder.into());
            self.load_project(project);
        }
    }

    /// Loads a file that the user named, whatever it is called, and the project that it lies in.
    pub fn add_file(&mut self, path: &Path) -> FileId {
        let project = self.project_for(path);
        self.named.insert(path.into());
        if let Some(file) = self.snapshot.file_at(path) {
            return file.id;
        }
        let kind = self.snapshot.projects[project].kind_of(path).unwrap_or(FileKind::Cql);
        let mut file = self.new_file(path, kind, project);
        file.load();
        self.put(file)
    }

    /// Forgets the projects in a folder, but for the files that are open.
    pub fn remove_folder(&mut self, folder: &Path) {
        let is_gone = |file: &&File| file.path.starts_with(folder) && !file.is_open;
        let gone: Vec<FileId> = self.snapshot.files().filter(is_gone).map(|file| file.id).collect();
        gone.into_iter().for_each(|id| self.remove(id));
        self.programs.remove_folder(folder);
        self.removed_folders.insert(folder.into());
    }

    /// Takes note of files and folders that were created, changed or deleted on disk.
    pub fn files_changed(&mut self, paths: &[PathBuf]) {
        let mut relist = FxHashSet::default();
        for path in paths {
            if self.programs.changed_on_disk(path) && self.snapshot.file_at(path).is_none() {
                continue;
            }
            // A buffer may have been opened before its file was reported, and so not be listed yet.
            let known = (self.snapshot.file_at(path))
                .filter(|file| file.kind != FileKind::Config && file.is_listed);
            if let Some(id) = known.filter(|_| path.is_file()).map(|file| file.id) {
                self.reload(id);
                continue;
            }
            for (index, project) in self.snapshot.projects.iter().enumerate() {
                if self.may_change_listing(project, path) {
                    relist.insert(index);
                }
            }
        }
        let mut relist: Vec<usize> = relist.into_iter().collect();
        relist.sort_unstable();
        relist.into_iter().for_each(|project| self.load_project(project));
        // A folder that was swapped for another reports only itself.
        for folder in paths.iter().filter(|path| path.is_dir()) {
            let inside: Vec<FileId> = self.files_under(folder).map(|file| file.id).collect();
            inside.into_iter().for_each(|id| self.reload(id));
        }
    }

    fn may_change_listing(&self, project: &Project, path: &Path) -> bool {
        let mut listed = project.config.schema.iter().flatten();
        let name = path.file_name().unwrap_or_default();
        let is_hidden =
            project.relative(path).iter().any(|part| part == ".git" || part == "node_modules");
        (project.contains(path) || listed.any(|listed| path.starts_with(listed)))
            && !is_hidden
            && (name == config::FILE_NAME
                || name == ".gitignore"
                || super::project::is_landmark(path)
                || project.kind_of(path).is_some()
                || project.mistake.is_some()
                || path.is_dir()
                || self.programs.lie_under(path)
                || self.files_under(path).next().is_some())
    }

    fn files_under<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a File> {
        let from = self.snapshot.ids.range(folder.to_path_buf()..);
        from.take_while(move |(path, _)| path.starts_with(folder))
            .filter_map(|(_, &id)| self.snapshot.file(id))
    }

    pub(super) fn reload(&mut self, id: FileId) {
        if self.snapshot.file(id).is_some_and(|file| !file.is_open && file.kind != FileKind::Config)
        {
            self.change(id, File::load);
        }
    }

    /// The project that a file belongs to, which is loaded if it is new.
    pub(super) fn project_for(&mut self, path: &Path) -> usize {
        let Some(folder) = path.parent().filter(|_| path.is_absolute()) else {
            // A buffer with no file borrows the schema of the first folder.
            return if self.snapshot.projects.is_empty() {
                self.add_project(Path::new(""), false)
            } else {
                0
            };
        };
        let root = Project::root_above(folder);
        let is_configured = root.is_some_and(|root| root.join(config::FILE_NAME).exists());
        match (self.loaded_project(path), root) {
            (Some(project), _) if !is_configured => project,
            (_, Some(root)) => self.add_project(root, true),
            (_, None) => self.add_project(folder, false),
        }
    }

    /// The innermost project around a path.
    fn loaded_project(&self, path: &Path) -> Option<usize> {
        let around =
            self.snapshot.projects.iter().enumerate().filter(|(_, project)| project.contains(path));
        let live = around.filter(|(_, project)| !self.dissolved.contains(&project.root));
        live.max_by_key(|(_, project)| (project.has_subfolders, project.root.as_os_str().len()))
            .map(|(index, _)| index)
    }

    fn add_project(&mut self, root: &Path, has_subfolders: bool) -> usize {
        let is_same =
            |project: &Project| project.root == root && project.has_subfolders == has_subfolders;
        let was_gone = self.dissolved.remove(root) | self.removed_folders.remove(root);
        let known = self.snapshot.projects.iter().position(is_same);
        let index = known.unwrap_or_else(|| {
            Arc::make_mut(&mut self.snapshot.projects)
                .push(Project::new(root.into(), has_subfolders));
            self.snapshot.projects.len() - 1
        });
        if (known.is_none() || was_gone) && root.is_absolute() {
            self.load_project(index);
        }
        index
    }

    /// Reads a project's configuration, and makes its files those that are on disk.
    pub(super) fn load_project(&mut self, index: usize) {
        if self.dissolved.contains(&self.snapshot.projects[index].root) {
            return;
        }
        self.load_config(index);
        let listing = self.snapshot.projects[index].list();
        if *self.snapshot.projects[index].landmarks != listing.landmarks {
            let project = &mut Arc::make_mut(&mut self.snapshot.projects)[index];
            (project.landmarks, project.schemas, project.is_stale) =
                (Arc::new(listing.landmarks.clone()), Arc::default(), true);
        }
        let root = self.snapshot.projects[index].root.clone();
        // A folder whose configuration was deleted is part of this project again.
        let was_nested =
            self.nested.iter().filter(|nested| nested.starts_with(&root) && **nested != root);
        self.dissolved
            .extend(was_nested.filter(|nested| !nested.join(config::FILE_NAME).exists()).cloned());
        for nested in &listing.nested {
            self.nested.insert(nested.clone());
            self.add_project(nested, true);
        }

        let found: FxHashSet<&Path> =
            listing.files.iter().map(|(path, _)| path.as_path()).collect();
        let is_gone = |file: &&File| {
            let is_named = self.named.contains(&file.path) && file.path.exists();
            let is_own = file.project == index && file.kind != FileKind::Config;
            is_own && !file.is_open && !is_named && !found.contains(file.path.as_path())
        };
        let gone: Vec<FileId> = self.snapshot.files().filter(is_gone).map(|file| file.id).collect();
        gone.into_iter().for_each(|id| self.remove(id));

        let is_source = |(path, kind): &&(PathBuf, FileKind)| {
            *kind == FileKind::Program
                && !self.removed_folders.iter().any(|folder| path.starts_with(folder))
        };
        let sources: Vec<&Path> =
            listing.files.iter().filter(is_source).map(|(path, _)| path.as_path()).collect();
        self.programs.list(index, &root, &sources);

        let mut new = Vec::new();
        for (path, kind) in &listing.files {
            let project = self.loaded_project(path).unwrap_or(index);
            match self.snapshot.file_at(path) {
                Some(file) if file.project != project || !file.is_listed => {
                    self.adopt(file.id, project)
                }
                Some(_) => {}
                // It becomes a file once it is found to hold CQL.
                None if *kind == FileKind::Program => {}
                None if self.removed_folders.iter().any(|folder| path.starts_with(folder)) => {}
                None => new.push(self.new_file(path, *kind, project)),
            }
        }
        new.par_iter_mut().for_each(|file| _ = file.load());
        for (path, error) in &listing.unreadable {
            let mut folder = self.new_file(path, FileKind::Cql, index);
            folder.fail(files::unreadable(error));
            new.push(folder);
        }
        for file in new {
            self.put(file);
        }
    }

    fn adopt(&mut self, id: FileId, project: usize) {
        self.change(id, |_| true);
        self.change(id, |file| {
            (file.project, file.is_listed) = (project, true);
            file.script.uncheck(|_| true);
            true
        });
    }

    fn load_config(&mut self, index: usize) {
        let project = &self.snapshot.projects[index];
        let path = project.config_path();
        let old = self.snapshot.file_at(&path).map(|file| (file.id, file.text.to_string()));
        let text = path.exists().then(|| disk::read(&path));
        let parsed = match &text {
            Some(Ok(text)) => Config::parse(text, &project.root),
            Some(Err(error)) => Err((Default::default(), format!("it could not be read: {error}"))),
            None => Ok(Config::default()),
        };
        let text = text.map(Result::unwrap_or_default);
        let is_first = self.configured.insert(index);
        if !is_first
            && old.as_ref().map(|old| &old.1) == text.as_ref()
            && parsed.as_ref().err() == project.mistake.as_ref()
        {
            return;
        }

        let project = &mut Arc::make_mut(&mut self.snapshot.projects)[index];
        project.mistake = parsed.as_ref().err().cloned();
        // While the file is broken, the last good settings stand.
        let mut config = parsed.unwrap_or_else(|_| (*project.config).clone());
        if let Some(target) = self.target {
            (config.dialect.target, config.dialect.target_is_set) = (target, true);
        }
        (project.config, project.schemas, project.is_stale) =
            (Arc::new(config), Arc::default(), true);
        let trouble = project
            .mistake
            .clone()
            .map(|(span, message)| files::invalid_configuration(span, message));
        old.into_iter().for_each(|(id, _)| self.remove(id));
        if let Some(text) = text {
            let mut file = self.new_file(&path, FileKind::Config, index);
            file.set_text(&text);
            file.trouble = trouble;
            self.put(file);
        }
    }
}
