//! `textDocument/completion` and `textDocument/signatureHelp`

use tower_lsp_server::ls_types::*;

use super::abilities::Abilities;
use super::context::Context;
use crate::ide::completion::{Item, ItemKind, complete, opens_on_space};
use crate::ide::signature::{Signature, signature_help};

/// The characters that open the list. A space opens it only after some keywords, so it is for
/// editors that say why they ask.
pub fn triggers(abilities: &Abilities) -> Vec<String> {
    let says_why = abilities.has("/textDocument/completion/contextSupport");
    let all = if says_why { &[".", "'", " "][..] } else { &["."] };
    all.iter().map(ToString::to_string).collect()
}

pub fn completion(context: &Context, params: CompletionParams) -> Option<CompletionResponse> {
    let (file, offset) = context.cursor(&params.text_document_position)?;
    let trigger = params.context.and_then(|how| how.trigger_character);
    if trigger.as_deref() == Some(" ") && !opens_on_space(&context.snapshot, file, offset) {
        return None;
    }
    let completions = complete(&context.snapshot, file, offset)?;
    let range = context.range(file, completions.replaces);
    let items = completions
        .items
        .into_iter()
        .enumerate()
        .map(|(rank, own)| item(context, own, rank, range));
    Some(CompletionList { is_incomplete: completions.is_cut, items: items.collect() }.into())
}

fn item(context: &Context, item: Item, rank: usize, range: Range) -> CompletionItem {
    let has_stops = item.kind == ItemKind::Snippet
        && context.abilities.has("/textDocument/completion/completionItem/snippetSupport");
    let text = if has_stops { with_stops(&item.text) } else { item.text };
    CompletionItem {
        kind: Some(match item.kind {
            ItemKind::Keyword => CompletionItemKind::KEYWORD,
            ItemKind::Keyspace => CompletionItemKind::MODULE,
            ItemKind::Table => CompletionItemKind::CLASS,
            ItemKind::Column => CompletionItemKind::FIELD,
            ItemKind::Index => CompletionItemKind::REFERENCE,
            ItemKind::Type => CompletionItemKind::INTERFACE,
            ItemKind::Function => CompletionItemKind::FUNCTION,
            ItemKind::Option => CompletionItemKind::PROPERTY,
            ItemKind::Snippet => CompletionItemKind::SNIPPET,
        }),
        detail: Some(item.detail).filter(|detail| !detail.is_empty()),
        documentation: item
            .docs
            .map(|docs| documentation(context, "/textDocument/completion/completionItem", docs)),
        filter_text: item.filter,
        sort_text: Some(format!("{rank:04}")),
        insert_text_format: has_stops.then_some(InsertTextFormat::SNIPPET),
        text_edit: Some(TextEdit::new(range, text).into()),
        label: item.label,
        ..Default::default()
    }
}

/// Makes each `?` a tab stop that holds it.
fn with_stops(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('$', "\\$").replace('}', "\\}");
    let parts = escaped.split('?').enumerate();
    parts
        .map(|(stop, part)| if stop == 0 { part.into() } else { format!("${{{stop}:?}}{part}") })
        .collect()
}

fn documentation(context: &Context, capability: &str, markdown: &str) -> Documentation {
    if context.abilities.lists(&format!("{capability}/documentationFormat"), "markdown") {
        Documentation::MarkupContent(MarkupContent {
            kind: MarkupKind::Markdown,
            value: markdown.into(),
        })
    } else {
        Documentation::String(markdown.into())
    }
}

pub fn signature(context: &Context, params: SignatureHelpParams) -> Option<SignatureHelp> {
    let (file, offset) = context.cursor(&params.text_document_position_params)?;
    let help = signature_help(&context.snapshot, file, offset)?;
    let fitting =
        help.signatures.iter().position(|signature| signature.parameters.len() > help.active);
    Some(SignatureHelp {
        signatures: help
            .signatures
            .into_iter()
            .map(|signature| information(context, signature))
            .collect(),
        active_signature: fitting.map(|index| index as u32),
        active_parameter: Some(help.active as u32),
    })
}

fn information(context: &Context, signature: Signature) -> SignatureInformation {
    const CAPABILITY: &str = "/textDocument/signatureHelp/signatureInformation";
    let has_offsets =
        context.abilities.has(&format!("{CAPABILITY}/parameterInformation/labelOffsetSupport"));
    let width = |text: &str| text.encode_utf16().count() as u32;
    let mut start = width(&signature.name) + 1;
    let parameter = |text: &String| {
        let offsets = [start, start + width(text)];
        start = offsets[1] + 2;
        let label = if has_offsets {
            ParameterLabel::LabelOffsets(offsets)
        } else {
            ParameterLabel::Simple(text.clone())
        };
        ParameterInformation { label, documentation: None }
    };
    let returns = signature.returns.map(|returns| format!(" → {returns}")).unwrap_or_default();
    SignatureInformation {
        parameters: Some(signature.parameters.iter().map(parameter).collect()),
        label: format!("{}({}){returns}", signature.name, signature.parameters.join(", ")),
        documentation: signature.docs.map(|docs| documentation(context, CAPABILITY, docs)),
        active_parameter: None,
    }
}
