//! Findings as the editor's diagnostics, and the requests that ask for them.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use tower_lsp_server::ls_types::*;

use super::context::Context;
use crate::rules::Severity;
use crate::workspace::{self, File};

/// The most that one file shows. Editors grow slow with many more, on every keystroke.
const LIMIT: usize = 500;

const SOURCE: &str = "cql-analyzer";

pub fn of_file(context: &Context, file: &File) -> Vec<Diagnostic> {
    let mut found = context.snapshot.diagnostics(file);
    let mut shown: Vec<_> = found.by_ref().take(LIMIT).map(|it| convert(context, &it)).collect();
    let Some(first_left_out) = found.next() else { return shown };

    let start = first_left_out.location;
    shown.push(Diagnostic {
        range: context.range(file, start.span),
        severity: Some(DiagnosticSeverity::INFORMATION),
        source: Some(SOURCE.into()),
        message: format!(
            "only the first {LIMIT} findings of this file are shown, and those where you type\n\
             help: run `cql-analyzer check` to see them all"
        ),
        ..Default::default()
    });
    let edited_at = context.documents.get(&file.id).map(|document| document.edited_at);
    if let Some(view) = edited_at.and_then(|offset| context.snapshot.statement_at(file, offset)) {
        let left_out = view.diagnostics().into_iter().filter(|it| it.location >= start);
        shown.extend(left_out.take(LIMIT).map(|it| convert(context, &it)));
    }
    shown
}

pub fn convert(context: &Context, diagnostic: &workspace::Diagnostic) -> Diagnostic {
    let finding = diagnostic.finding;
    let message = finding.full_message();
    let related = diagnostic.related.iter().filter_map(|&(location, label)| {
        let location = context.location(location)?;
        Some(DiagnosticRelatedInformation { location, message: label.into() })
    });
    let shows_related = !diagnostic.related.is_empty()
        && (context.abilities.has("/textDocument/publishDiagnostics/relatedInformation")
            || context.abilities.pulls_diagnostics);
    let file = context.snapshot.file(diagnostic.location.file);
    Diagnostic {
        range: file.map(|file| context.range(file, diagnostic.location.span)).unwrap_or_default(),
        severity: Some(match diagnostic.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Hint => DiagnosticSeverity::HINT,
        }),
        code: Some(NumberOrString::String(finding.rule.name.into())),
        source: Some(SOURCE.into()),
        message,
        related_information: shows_related.then(|| related.collect()),
        ..Default::default()
    }
}

pub fn pull_document(
    context: &Context,
    params: DocumentDiagnosticParams,
) -> DocumentDiagnosticReportResult {
    let file = context.file(&params.text_document.uri);
    let report = RelatedFullDocumentDiagnosticReport {
        related_documents: None,
        full_document_diagnostic_report: report(context, file),
    };
    DocumentDiagnosticReport::Full(report).into()
}

/// Reports the files whose diagnostics are not what the editor last got.
pub fn pull_workspace(
    context: &Context,
    params: WorkspaceDiagnosticParams,
) -> WorkspaceDiagnosticReportResult {
    let mut previous = FxHashMap::default();
    let mut reports = Vec::new();
    for PreviousResultId { uri, value } in params.previous_result_ids {
        match context.file(&uri) {
            Some(file) => drop(previous.insert(file.id, value)),
            None => reports.push((uri, None, report(context, None))),
        }
    }
    for file in context.snapshot.files() {
        let report = report(context, Some(file));
        let is_news = match previous.remove(&file.id) {
            Some(id) => report.result_id != Some(id),
            None => !report.items.is_empty(),
        };
        if is_news {
            reports.extend(context.uri(file).map(|uri| (uri, context.version(file), report)));
        }
    }
    let items = reports.into_iter().map(|(uri, version, report)| {
        WorkspaceDocumentDiagnosticReport::Full(WorkspaceFullDocumentDiagnosticReport {
            uri,
            version: version.map(i64::from),
            full_document_diagnostic_report: report,
        })
    });
    WorkspaceDiagnosticReport { items: items.collect() }.into()
}

fn report(context: &Context, file: Option<&File>) -> FullDocumentDiagnosticReport {
    let items = file.map(|file| of_file(context, file)).unwrap_or_default();
    let fingerprint = FxBuildHasher.hash_one(serde_json::to_vec(&items).ok());
    FullDocumentDiagnosticReport { result_id: Some(format!("{fingerprint:x}")), items }
}
