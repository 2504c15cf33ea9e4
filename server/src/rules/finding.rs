//! What a rule reports.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::Rule;
use crate::schema::Origin;
use crate::syntax::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Small advice, or something that could not be checked.
    Hint,
    /// The server accepts it and it will hurt, or it is probably wrong and we cannot be sure.
    Warning,
    /// The server would refuse it. We are sure.
    Error,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

/// One thing wrong with one statement. Its spans count from the start of that statement's text.
#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: &'static Rule,
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    /// What Cassandra does, and why.
    pub note: Option<String>,
    /// What to do instead.
    pub help: Option<String>,
    /// The declarations that explain it.
    pub related: Vec<(Origin, String)>,
    /// Best first.
    pub fixes: Vec<Fix>,
}

/// A fix that a finding asks for. It is built and proved only when someone wants it.
#[derive(Clone, Debug)]
pub enum Fix {
    /// Replacements inside the statement.
    Edit {
        title: String,
        edits: Vec<(Span, String)>,
        /// It cannot change the rows read or written, or the schema, so `--fix` may apply it.
        safe: bool,
    },
    /// The query does not fit its table's key: offer another table, a new one, an index, or filtering.
    Remodel,
}

impl Finding {
    /// Whether the server would refuse the statement. A missing semicolon is the script's fault.
    pub fn is_refusal(&self) -> bool {
        self.severity == Severity::Error && self.rule.name != "missing-semicolon"
    }

    /// The message, the note and the help, a line each.
    pub fn full_message(&self) -> String {
        let mut message = self.message.clone();
        for (label, text) in [("\nnote: ", &self.note), ("\nhelp: ", &self.help)] {
            message.extend(text.iter().flat_map(|text| [label, text]));
        }
        message
    }

    pub fn severity(&mut self, severity: Severity) -> &mut Self {
        self.severity = severity;
        self
    }

    /// Lowers an error to a warning where we cannot be sure of the refusal.
    pub fn sure(&mut self, sure: bool) -> &mut Self {
        if sure { self } else { self.severity(self.severity.min(Severity::Warning)) }
    }

    pub fn note(&mut self, note: impl Into<String>) -> &mut Self {
        self.note = Some(note.into());
        self
    }

    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    pub fn related(&mut self, origin: Origin, label: impl Into<String>) -> &mut Self {
        self.related.push((origin, label.into()));
        self
    }

    pub fn fix(&mut self, fix: Fix) -> &mut Self {
        self.fixes.push(fix);
        self
    }

    /// Asks for one replacement that a person should look at first.
    pub fn replace(
        &mut self,
        title: impl Into<String>,
        span: Span,
        text: impl Into<String>,
    ) -> &mut Self {
        self.edit(title, vec![(span, text.into())])
    }

    /// The same for several replacements.
    pub fn edit(&mut self, title: impl Into<String>, edits: Vec<(Span, String)>) -> &mut Self {
        self.fix(Fix::Edit { title: title.into(), edits, safe: false })
    }

    /// Asks for replacements that cannot alter what the statement was meant to do.
    pub fn safe_edit(&mut self, title: impl Into<String>, edits: Vec<(Span, String)>) -> &mut Self {
        self.fix(Fix::Edit { title: title.into(), edits, safe: true })
    }

    /// Says what a misspelt name probably means, and asks to write that.
    pub fn suggest(&mut self, span: Span, meant: impl Display) -> &mut Self {
        self.suggest_as(span, &meant, meant.to_string())
    }

    /// The same, where it is written otherwise than it is named, as in quotes.
    pub fn suggest_as(&mut self, span: Span, meant: impl Display, text: String) -> &mut Self {
        self.help(format!("did you mean `{meant}`?")).replace(
            format!("Change to `{meant}`"),
            span,
            text,
        )
    }
}
