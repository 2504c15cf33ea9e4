//! What a request's handler sees: a snapshot, and the way between its places and the editor's.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use tower_lsp_server::ls_types::{self as lsp, Range, TextDocumentPositionParams, Uri};

use super::abilities::{Abilities, Settings};
use super::uri;
use crate::syntax::Span;
use crate::workspace::{File, FileId, Location, Snapshot};

pub struct Context {
    pub snapshot: Snapshot,
    pub documents: Arc<FxHashMap<FileId, Document>>,
    pub abilities: Arc<Abilities>,
    pub settings: Settings,
}

/// A file that is open in the editor.
#[derive(Clone, Debug)]
pub struct Document {
    /// As the editor spells it.
    pub uri: Uri,
    pub version: i32,
    /// The offset of the latest edit.
    pub edited_at: u32,
}

/// The workspace's name for a document. Whatever is not a local file gets a relative path.
pub fn path_of(uri: &Uri) -> PathBuf {
    uri::to_path(uri).unwrap_or_else(|| uri.as_str().into())
}

impl Context {
    pub fn file(&self, uri: &Uri) -> Option<&File> {
        self.snapshot.file_at(&path_of(uri))
    }

    /// A file that is all CQL, and so has no other server.
    pub fn script(&self, uri: &Uri) -> Option<&File> {
        self.file(uri).filter(|file| file.is_script())
    }

    /// The file and the offset in it that a request is about.
    pub fn cursor(&self, at: &TextDocumentPositionParams) -> Option<(&File, u32)> {
        let file = self.file(&at.text_document.uri)?;
        Some((file, self.abilities.encoding.offset(&file.text, at.position)))
    }

    pub fn span(&self, file: &File, range: Range) -> Span {
        self.abilities.encoding.span(&file.text, range)
    }

    pub fn range(&self, file: &File, span: Span) -> Range {
        self.abilities.encoding.range(&file.text, span)
    }

    pub fn uri(&self, file: &File) -> Option<Uri> {
        match self.documents.get(&file.id) {
            Some(document) => Some(document.uri.clone()),
            None => uri::from_path(&file.path),
        }
    }

    /// `None` for a file that is not open.
    pub fn version(&self, file: &File) -> Option<i32> {
        self.documents.get(&file.id).map(|document| document.version)
    }

    pub fn location(&self, location: Location) -> Option<lsp::Location> {
        let file = self.snapshot.file(location.file)?;
        Some(lsp::Location::new(self.uri(file)?, self.range(file, location.span)))
    }
}
