//! One file: its text and its statements.

use std::borrow::Cow;
use std::ops::Range;
use std::path::{Path, PathBuf};

use ropey::Rope;

use super::guard::guard;
use super::programs::Embedded;
use super::resolve::{Migration, Schemas, Scope};
use super::script::{Coverage, Script};
use super::{disk, other_language};
use crate::embed::Language;
use crate::rules::Finding;
use crate::rules::project::files;
use crate::syntax::Span;

/// Names a path for as long as the workspace lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    /// A script or a template of one.
    Cql,
    /// Program source, whose strings may be CQL.
    Program,
    /// `cql-analyzer.toml`
    Config,
}

impl FileKind {
    /// The kind that a file's name promises.
    pub fn of(path: &Path) -> Option<Self> {
        if Language::of_path(path).is_some() {
            return Some(Self::Program);
        }
        let name = path.file_name()?.to_string_lossy();
        let mut extensions = name.rsplit('.').take(name.matches('.').count());
        let is = |extension: &str, names: &[&str]| {
            names.iter().any(|name| extension.eq_ignore_ascii_case(name))
        };
        let last = extensions.next()?;
        let own = if is(last, &TEMPLATE_EXTENSIONS) { extensions.next()? } else { last };
        is(own, &["cql", "cql3"]).then_some(Self::Cql)
    }
}

const TEMPLATE_EXTENSIONS: [&str; 12] = [
    "tmpl", "tpl", "template", "gotmpl", "j2", "jinja", "jinja2", "erb", "eex", "mustache", "hbs",
    "in",
];

#[derive(Clone, Debug)]
pub struct File {
    pub id: FileId,
    /// Absolute, except for a buffer that has no file.
    pub path: PathBuf,
    pub kind: FileKind,
    pub text: Rope,
    /// An editor holds it, so the disk is ignored.
    pub is_open: bool,
    /// Why it could not be checked at all.
    pub trouble: Option<Finding>,
    /// The hint that it is not in Cassandra's language, and so has no statements.
    pub(super) other_language: Option<Finding>,
    /// Its place in `Snapshot::projects`.
    pub(super) project: usize,
    /// A walk of its project finds it, or the user named it.
    pub(super) is_listed: bool,
    /// What its name says, if that looks like a migration's.
    pub(super) migration: Option<Migration>,
    pub(super) script: Script,
    /// In program source, the string that each statement lies in.
    pub(super) strings: Vec<Embedded>,
}

impl File {
    pub(super) fn new(id: FileId, path: PathBuf, kind: FileKind, project: usize) -> Self {
        let migration = Migration::of(&path).filter(|_| kind == FileKind::Cql);
        let (text, script) = Default::default();
        Self {
            id,
            path,
            kind,
            text,
            is_open: false,
            trouble: None,
            other_language: None,
            project,
            is_listed: true,
            migration,
            script,
            strings: Vec::new(),
        }
    }

    /// Takes the text on disk. Returns whether that changed anything.
    pub(super) fn load(&mut self) -> bool {
        match disk::read_bytes(&self.path) {
            Ok(bytes) => self.set_text(&disk::decode(&bytes)),
            Err(error) => {
                self.fail(files::unreadable(&error.to_string()));
                true
            }
        }
    }

    /// Replaces the whole text. Returns whether that changed anything.
    pub(super) fn set_text(&mut self, text: &str) -> bool {
        if self.trouble.is_none() && self.other_language.is_none() && self.text == text {
            return false;
        }
        if text.len() as u64 > disk::MAX_FILE_BYTES {
            self.fail(files::unreadable(&disk::too_large()));
            return true;
        }
        self.text = Rope::from_str(text);
        self.trouble = None;
        if self.kind == FileKind::Cql {
            self.other_language = other_language::of(&self.text).map(files::other_language);
            if self.other_language.is_some() {
                self.script = Script::default();
                return true;
            }
            match guard(|| Script::new(text, &self.text)) {
                Ok(script) => self.script = script,
                Err(panic) => self.fail(panic),
            }
        }
        // The statements of a program are found at the next refresh.
        self.kind != FileKind::Program
    }

    /// Replaces a range of bytes. Returns whether the definitions changed.
    pub(super) fn edit(&mut self, range: Range<usize>, inserted: &str) -> bool {
        let character = |offset: usize| self.text.byte_to_char(offset.min(self.text.len_bytes()));
        let characters = character(range.start)..character(range.end.max(range.start));
        let removed =
            self.text.char_to_byte(characters.start)..self.text.char_to_byte(characters.end);
        self.text.remove(characters.clone());
        self.text.insert(characters.start, inserted);
        let is_other = || {
            self.other_language.is_some()
                || (characters.start <= other_language::HEAD
                    && other_language::of(&self.text).is_some())
        };
        if self.trouble.is_some() || self.kind != FileKind::Cql || is_other() {
            let text = std::mem::take(&mut self.text).to_string();
            return self.set_text(&text);
        }
        self.with_script(|script, text| script.edit(text, removed, inserted.len()))
    }

    /// Changes the statements, and returns whether the definitions changed.
    pub(super) fn with_script(&mut self, change: impl FnOnce(&mut Script, &Rope) -> bool) -> bool {
        guard(|| change(&mut self.script, &self.text)).unwrap_or_else(|panic| {
            self.fail(panic);
            true
        })
    }

    pub(super) fn fail(&mut self, trouble: Finding) {
        (self.script, self.strings) = Default::default();
        self.trouble = Some(trouble);
    }

    /// What one of its statements sees.
    pub(super) fn scope<'a>(&self, index: usize, schemas: &'a Schemas) -> Scope<'a> {
        let is_definition =
            self.script.entries().get(index).is_some_and(|entry| entry.definition().is_some());
        schemas.scope(self.id, self.script.definitions_before(index), is_definition)
    }

    /// Whether a runner's comments cut it into sections, which shows that it is a migration.
    pub(super) fn has_sections(&self) -> bool {
        self.is_script() && self.script.definitions().any(|stored| stored.section.is_some())
    }

    /// Whether all of it is in Cassandra's language.
    pub fn is_script(&self) -> bool {
        self.kind == FileKind::Cql && self.other_language.is_none()
    }

    /// How many of its statements were checked in full, and how many could not be.
    pub fn coverage(&self) -> (usize, usize) {
        let count = |coverage| {
            self.script.entries().iter().filter(|entry| entry.coverage == coverage).count()
        };
        (count(Coverage::Full), count(Coverage::Partial))
    }

    pub fn slice(&self, span: Span) -> Cow<'_, str> {
        self.text.get_byte_slice(span.range()).map(Cow::from).unwrap_or_default()
    }

    /// The line end that the file uses, for text that is added to it.
    pub fn line_end(&self) -> &'static str {
        let first = self.text.line(0);
        let mut last = first.bytes_at(first.len_bytes()).reversed();
        match (last.next(), last.next()) {
            (Some(b'\n'), Some(b'\r')) => "\r\n",
            (Some(b'\r'), _) => "\r",
            _ => "\n",
        }
    }

    /// The line and the character in it of an offset, both from 1.
    pub fn line_and_column(&self, offset: u32) -> (usize, usize) {
        let character = self.text.byte_to_char((offset as usize).min(self.text.len_bytes()));
        let line = self.text.char_to_line(character);
        (line + 1, character - self.text.line_to_char(line) + 1)
    }
}
