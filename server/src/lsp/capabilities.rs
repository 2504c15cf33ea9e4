//! What we offer the editor.

use tower_lsp_server::ls_types::*;

use super::abilities::Abilities;
use super::position::Encoding;

pub fn offer(abilities: &Abilities) -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        ..Default::default()
    };
    let pull = DiagnosticOptions {
        inter_file_dependencies: true,
        workspace_diagnostics: true,
        ..Default::default()
    };
    let tokens = SemanticTokensOptions {
        legend: super::annotations::legend(),
        range: Some(true),
        full: Some(SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    };
    let folders = WorkspaceFoldersServerCapabilities {
        supported: Some(true),
        change_notifications: Some(OneOf::Left(true)),
    };
    ServerCapabilities {
        position_encoding: Some(match abilities.encoding {
            Encoding::Utf8 => PositionEncodingKind::UTF8,
            Encoding::Utf16 => PositionEncodingKind::UTF16,
        }),
        text_document_sync: Some(sync.into()),
        diagnostic_provider: (abilities.pulls_diagnostics)
            .then_some(DiagnosticServerCapabilities::Options(pull)),
        // Others take only commands, and a fix is an edit.
        code_action_provider: Some(
            abilities.has("/textDocument/codeAction/codeActionLiteralSupport").into(),
        ),
        document_formatting_provider: (!abilities.registers("textDocument/formatting"))
            .then_some(OneOf::Left(true)),
        document_range_formatting_provider: (!abilities.registers("textDocument/rangeFormatting"))
            .then_some(OneOf::Left(true)),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some(super::completion::triggers(abilities)),
            ..Default::default()
        }),
        signature_help_provider: Some(SignatureHelpOptions {
            trigger_characters: Some(vec!["(".into(), ",".into()]),
            ..Default::default()
        }),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        document_highlight_provider: Some(OneOf::Left(true)),
        rename_provider: Some(if abilities.has("/textDocument/rename/prepareSupport") {
            OneOf::Right(RenameOptions {
                prepare_provider: Some(true),
                work_done_progress_options: Default::default(),
            })
        } else {
            OneOf::Left(true)
        }),
        document_symbol_provider: Some(OneOf::Left(true)),
        workspace_symbol_provider: Some(OneOf::Left(true)),
        folding_range_provider: Some(true.into()),
        selection_range_provider: Some(true.into()),
        semantic_tokens_provider: Some(tokens.into()),
        inlay_hint_provider: Some(OneOf::Left(true)),
        workspace: Some(WorkspaceServerCapabilities {
            workspace_folders: Some(folders),
            file_operations: None,
        }),
        ..Default::default()
    }
}
