//! What a rule is, what it sees and where it reports.

use std::sync::Arc;

use super::{Finding, Severity};
use crate::dialect::Dialect;
use crate::plan::{Plan, Reach};
use crate::schema::{Catalog, Table};
use crate::syntax::ast::{Batch, Statement};
use crate::syntax::{Parsed, Span};

#[derive(Debug)]
pub struct Rule {
    pub name: &'static str,
    /// The highest severity that it reports at by default.
    pub level: Severity,
    /// The one text behind `cql-analyzer rule` and the manual.
    ///
    /// Its first line sums the rule up. Markdown follows, with blocks fenced as `cql schema`,
    /// `cql bad` and `cql good`. A test runs each bad and good block after the schema blocks.
    pub docs: &'static str,
    pub check: Check,
}

/// When a rule runs.
#[derive(Clone, Copy, Debug)]
pub enum Check {
    /// Once for a statement's text, whether or not it parses.
    Text(fn(&Source, &mut Report)),
    /// For each statement that parses, each member of a batch, and then the batch.
    Statement(fn(&Context, &mut Report)),
    /// The same, for data statements on a table whose definition is whole.
    Plan(fn(&Context, &Plan, &mut Report)),
    /// For statements that change the schema.
    Definition(fn(&Context, &mut Report)),
    /// Another rule's check reports it, so that one pass over the statement serves both.
    Shared,
    /// The workspace reports it, from more than one statement.
    Workspace,
}

/// One statement's text and its surroundings.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub parsed: &'a Parsed,
    pub catalog: &'a dyn Catalog,
    pub dialect: Dialect,
    /// It is a string in program source, whose driver settings we cannot see.
    pub in_program: bool,
}

/// What a rule sees of one statement, or of one member of a batch.
pub struct Context<'a> {
    pub source: Source<'a>,
    pub statement: &'a Statement,
    /// The table that a data statement names, where it is known. It may be open.
    pub table: Option<Arc<Table>>,
    /// The batch that the statement is a member of.
    pub batch: Option<&'a Batch>,
    /// For a batch itself, the plan of each member.
    pub members: &'a [Option<Plan<'a>>],
}

impl Context<'_> {
    pub fn reach(&self) -> Reach<'_> {
        Reach { statement: self.statement, batch: self.batch, table: self.table.as_deref() }
    }
}

impl<'a> std::ops::Deref for Context<'a> {
    type Target = Source<'a>;

    fn deref(&self) -> &Source<'a> {
        &self.source
    }
}

/// Where one rule puts its findings.
pub struct Report<'a> {
    pub(super) rule: &'static Rule,
    pub(super) findings: &'a mut Vec<Finding>,
}

impl Report<'_> {
    /// Adds a finding at the rule's level.
    pub fn add(&mut self, span: Span, message: impl Into<String>) -> &mut Finding {
        self.add_as(self.rule, span, message)
    }

    /// Adds a finding of a rule that shares this check.
    pub fn add_as(
        &mut self,
        rule: &'static Rule,
        span: Span,
        message: impl Into<String>,
    ) -> &mut Finding {
        let position = self.findings.len();
        self.findings.push(rule.finding(span, message));
        &mut self.findings[position]
    }

    /// Adds what another rule found in a part of the statement.
    pub fn adopt(&mut self, finding: Finding) {
        self.findings.push(finding);
    }
}

impl Rule {
    /// The same rule with a further check, which runs where its own file is listed.
    pub const fn also(self, check: Check) -> Self {
        Self { check, ..self }
    }

    pub fn finding(&'static self, span: Span, message: impl Into<String>) -> Finding {
        Finding {
            rule: self,
            severity: self.level,
            span,
            message: message.into(),
            note: None,
            help: None,
            related: Vec::new(),
            fixes: Vec::new(),
        }
    }

    /// The docs as Markdown for people, with a caption on each example.
    pub fn page(&self) -> String {
        let captions = [("schema", "Given"), ("bad", "Found"), ("good", "Fine")];
        captions.into_iter().fold(self.docs.trim().to_owned(), |page, (kind, caption)| {
            page.replace(&format!("```cql {kind}"), &format!("{caption}:\n\n```cql"))
        })
    }

    pub fn summary(&self) -> &'static str {
        self.docs.trim_start().lines().next().unwrap_or_default()
    }
}
