//! The state of one editor's session, and the notifications that change it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp_server::ls_types::notification::{DidChangeWatchedFiles, Notification};
use tower_lsp_server::ls_types::request::{
    InlayHintRefreshRequest, RegisterCapability, SemanticTokensRefresh,
};
use tower_lsp_server::ls_types::*;

use super::abilities::{Abilities, Settings};
use super::context::{Context, Document, path_of};
use super::progress::Busy;
use super::publisher::Publisher;
use super::watcher::Watcher;
use super::{formatting, output, uri};
use crate::workspace::{FileId, FileKind, Workspace};

pub struct Session {
    workspace: Workspace,
    documents: Arc<FxHashMap<FileId, Document>>,
    abilities: Arc<Abilities>,
    settings: Settings,
    folders: BTreeSet<PathBuf>,
    publisher: Publisher,
    watcher: Watcher,
}

impl Session {
    pub fn new(watcher: Watcher) -> Self {
        Self {
            workspace: Workspace::default(),
            documents: Arc::default(),
            abilities: Arc::default(),
            settings: Settings::default(),
            folders: BTreeSet::new(),
            publisher: Publisher::default(),
            watcher,
        }
    }

    /// The workspace with every change so far, for answering a request.
    pub fn context(&mut self) -> Context {
        let refresh = self.workspace.refresh();
        self.publisher.mark(refresh.changed);
        if refresh.schemas_built > 0 {
            self.follow_schema();
        }
        Context {
            snapshot: self.workspace.snapshot().clone(),
            documents: self.documents.clone(),
            abilities: self.abilities.clone(),
            settings: self.settings,
        }
    }

    /// Sends one file's diagnostics, so that an edit never waits for many. Returns whether more wait.
    pub fn publish_next(&mut self) -> bool {
        let context = self.context();
        self.publisher.publish_next(&context)
    }

    pub fn initialize(&mut self, params: InitializeParams) -> &Abilities {
        self.abilities = Arc::new(Abilities::new(&params.capabilities));
        let options = params.initialization_options.unwrap_or_default();
        self.settings = read_settings(&options).unwrap_or_default();
        let folders = params.workspace_folders.into_iter().flatten();
        self.folders = folders.filter_map(|folder| uri::to_path(&folder.uri)).collect();
        if self.folders.is_empty() {
            #[expect(deprecated, reason = "editors with one folder still send only these")]
            let (root_uri, root_path) = (params.root_uri, params.root_path.map(PathBuf::from));
            let root = root_uri.and_then(|root| uri::to_path(&root)).or(root_path);
            self.folders.extend(root.filter(|root| root.is_absolute()));
        }
        &self.abilities
    }

    pub fn initialized(&mut self) {
        let mut registrations: Vec<_> = formatting::registrations(&self.abilities).collect();
        if self.editor_watches() {
            // Any name may matter: `include` can list it, or it can be a folder of files that do.
            registrations.push(Registration {
                id: "files".into(),
                method: DidChangeWatchedFiles::METHOD.into(),
                register_options: Some(json!({ "watchers": [{ "globPattern": "**/*" }] })),
            });
        }
        if !registrations.is_empty() {
            output::ask::<RegisterCapability>(RegistrationParams { registrations });
        }
        self.load_folders();
    }

    pub fn change_folders(&mut self, change: WorkspaceFoldersChangeEvent) {
        for folder in change.removed.iter().filter_map(|folder| uri::to_path(&folder.uri)) {
            self.folders.remove(&folder);
            if !self.folders.iter().any(|other| folder.starts_with(other)) {
                self.workspace.remove_folder(&folder);
            }
        }
        self.folders.extend(change.added.iter().filter_map(|folder| uri::to_path(&folder.uri)));
        self.load_folders();
    }

    pub fn change_settings(&mut self, settings: &Value) {
        let Some(settings) = read_settings(settings) else { return };
        if std::mem::replace(&mut self.settings, settings) != settings {
            self.refresh_hints();
        }
    }

    pub fn open(&mut self, item: TextDocumentItem) {
        let path = path_of(&item.uri);
        let is_cql = matches!(item.language_id.as_str(), "cql" | "cqlang");
        let known = self.workspace.snapshot().file_at(&path).map(|file| file.kind);
        let kind = known.or_else(|| FileKind::of(&path)).or(is_cql.then_some(FileKind::Cql));
        let Some(kind) = kind.filter(|kind| *kind != FileKind::Config) else { return };

        let id = self.workspace.open(&path, kind, &item.text);
        let document = Document { uri: item.uri, version: item.version, edited_at: 0 };
        Arc::make_mut(&mut self.documents).insert(id, document);
        self.publisher.mark_first(id);
    }

    pub fn change(&mut self, params: DidChangeTextDocumentParams) {
        let Some(id) = self.open_file(&params.text_document.uri) else { return };
        let mut edited_at = 0;
        for change in params.content_changes {
            let Some(file) = self.workspace.snapshot().file(id) else { return };
            match change.range.map(|range| self.abilities.encoding.span(&file.text, range)) {
                Some(span) => {
                    edited_at = span.start;
                    self.workspace.edit(id, span.range(), &change.text);
                }
                None => self.workspace.set_text(id, &change.text),
            }
        }
        if let Some(document) = Arc::make_mut(&mut self.documents).get_mut(&id) {
            (document.version, document.edited_at) = (params.text_document.version, edited_at);
        }
        self.publisher.mark_first(id);
    }

    pub fn close(&mut self, uri: &Uri) {
        let Some(id) = self.open_file(uri) else { return };
        Arc::make_mut(&mut self.documents).remove(&id);
        self.workspace.close(id);
    }

    pub fn editor_saw_changes(&mut self, events: Vec<FileEvent>) {
        // A folder "changes" whenever a file in it does, and that file is reported too.
        let changed = |event: FileEvent| {
            let path = uri::to_path(&event.uri)?;
            (event.typ != FileChangeType::CHANGED || !path.is_dir()).then_some(path)
        };
        self.files_changed(&events.into_iter().filter_map(changed).collect::<Vec<_>>());
    }

    pub fn files_changed(&mut self, paths: &[PathBuf]) {
        self.workspace.files_changed(paths);
    }

    fn editor_watches(&self) -> bool {
        self.abilities.registers(DidChangeWatchedFiles::METHOD)
    }

    fn open_file(&self, uri: &Uri) -> Option<FileId> {
        let file = self.workspace.snapshot().file_at(&path_of(uri))?;
        self.documents.contains_key(&file.id).then_some(file.id)
    }

    fn load_folders(&mut self) {
        let shows_progress = self.abilities.has("/window/workDoneProgress");
        let _busy = shows_progress.then(|| Busy::begin("Reading CQL"));
        for folder in &self.folders {
            self.workspace.add_folder(folder);
        }
        let count = self.context().snapshot.files().count();
        output::log(format!("files read: {count}"));
    }

    /// A new schema may come from new projects or settings, and changes how queries are shown.
    fn follow_schema(&mut self) {
        let editor_watches = self.editor_watches();
        for project in self.workspace.snapshot().projects() {
            let listed = project.config.schema.iter().flatten();
            let outside = listed.filter(|path| !project.contains(path)).map(|path| (path, true));
            for (path, is_deep) in outside.chain([(&project.root, project.has_subfolders)]) {
                let is_in_folder = self.folders.iter().any(|folder| path.starts_with(folder));
                if path.is_absolute() && !(editor_watches && is_in_folder) {
                    self.watcher.watch(path, is_deep);
                }
            }
        }
        self.refresh_hints();
        if !self.documents.is_empty()
            && self.abilities.has("/workspace/semanticTokens/refreshSupport")
        {
            output::ask::<SemanticTokensRefresh>(());
        }
    }

    fn refresh_hints(&self) {
        if !self.documents.is_empty() && self.abilities.has("/workspace/inlayHint/refreshSupport") {
            output::ask::<InlayHintRefreshRequest>(());
        }
    }
}

/// Editors send the settings bare or under our name. `None` where they sent none.
fn read_settings(sent: &Value) -> Option<Settings> {
    let settings = sent.get("cql-analyzer").unwrap_or(sent);
    settings.get("inlayHints")?;
    let warn = |error| output::warn(format!("cql-analyzer ignores its settings: {error}"));
    Settings::deserialize(settings).map_err(warn).ok()
}
