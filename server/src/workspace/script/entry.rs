//! What is remembered of one statement between edits.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::cutter::Cut;
use crate::dialect::Feature;
use crate::rules::Finding;
use crate::schema::StatementId;
use crate::syntax::ast::{ShellCommand, Statement, StatementKind};
use crate::syntax::{self, Parsed, TokenKind};
use crate::workspace::directive::{self, Section};
use crate::workspace::needs::Needs;
use crate::workspace::usage::Usage;

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// Always there for a definition. A query gets it once it is edited or checked again, so that
    /// a large file costs little more memory than its text.
    pub stored: Option<Arc<Stored>>,
    pub findings: Option<Arc<Vec<Finding>>>,
    pub usages: Option<Arc<Vec<Usage>>>,
    /// The names that its findings depend on.
    pub needs: Needs,
    /// How many bytes after it decide where it ends. 0 until it has been parsed.
    pub lookahead: u32,
    /// Its findings are up to date.
    pub is_checked: bool,
    pub coverage: Coverage,
}

/// How much of a statement could be judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Coverage {
    /// It holds only comments.
    #[default]
    Empty,
    Full,
    /// Its table is unknown or open, or a placeholder hides its shape.
    Partial,
}

impl Entry {
    pub fn of(stored: Arc<Stored>, lookahead: u32) -> Self {
        Self { stored: Some(stored), lookahead, ..Self::default() }
    }

    pub fn usages(&self) -> &[Usage] {
        self.usages.as_deref().map_or(&[], Vec::as_slice)
    }

    pub fn definition(&self) -> Option<&Arc<Stored>> {
        self.stored.as_ref().filter(|stored| stored.is_definition)
    }
}

/// A statement's text and what it means.
#[derive(Debug)]
pub struct Stored {
    pub id: StatementId,
    pub text: Box<str>,
    pub parsed: Parsed,
    /// It changes what the statements after it see.
    pub is_definition: bool,
    /// What ran before it cannot be known: it runs another file or restores a table, or a
    /// template's branch starts or ends here.
    pub is_barrier: bool,
    /// The part of a migration that a comment before it opens.
    pub section: Option<Section>,
}

impl Stored {
    pub fn new(text: &str, parsed: Parsed) -> Arc<Self> {
        static NEXT_ID: AtomicU32 = AtomicU32::new(1);
        Arc::new(Self {
            id: StatementId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
            text: text.into(),
            is_definition: is_definition(text, &parsed),
            is_barrier: is_barrier(text, &parsed),
            section: directive::section(text, &parsed),
            parsed,
        })
    }

    pub fn from_cut(cut: Cut) -> Entry {
        Entry::of(Self::new(cut.text, cut.parsed), cut.lookahead)
    }

    pub fn reads_like(&self, other: &Self) -> bool {
        self.text == other.text && self.parsed.lacks_semicolon == other.parsed.lacks_semicolon
    }

    pub fn statement(&self) -> Option<&Statement> {
        self.parsed.statement.as_ref()
    }
}

pub fn is_definition(text: &str, parsed: &Parsed) -> bool {
    parsed.statement.as_ref().is_some_and(Statement::shapes_schema)
        || is_barrier(text, parsed)
        || matches!(directive::section(text, parsed), Some(Section::Up | Section::Down))
}

fn is_barrier(text: &str, parsed: &Parsed) -> bool {
    let kind = parsed.statement.as_ref().map(|statement| &statement.kind);
    let has_tag = || {
        let mut tags = syntax::tokens(text).filter(|token| token.kind == TokenKind::TemplateTag);
        tags.any(|tag| !tag.span.of(text).starts_with("{#"))
    };
    matches!(kind, Some(StatementKind::Shell(ShellCommand::Source(_))))
        || parsed.features.iter().any(|(feature, _)| *feature == Feature::RestoreTable)
        || (["{%", "{{", "<%"].iter().any(|opener| text.contains(opener)) && has_tag())
}
