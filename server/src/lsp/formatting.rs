//! `textDocument/formatting` and `textDocument/rangeFormatting`

use serde_json::json;
use tower_lsp_server::ls_types::*;

use super::abilities::Abilities;
use super::context::Context;
use crate::ide::format;
use crate::syntax::Span;
use crate::workspace::File;

/// Offers formatting for CQL files alone, where the editor lets us say so. An offer among the
/// capabilities would also make us a rival to the formatter of each Go or Java file.
pub fn registrations(abilities: &Abilities) -> impl Iterator<Item = Registration> {
    let methods = ["textDocument/formatting", "textDocument/rangeFormatting"];
    methods.into_iter().filter(|method| abilities.registers(method)).map(|method| Registration {
        id: method.into(),
        method: method.into(),
        register_options: Some(
            json!({ "documentSelector": [{ "language": "cql" }, { "language": "cqlang" }] }),
        ),
    })
}

pub fn document(context: &Context, params: DocumentFormattingParams) -> Option<Vec<TextEdit>> {
    let file = context.script(&params.text_document.uri)?;
    let text = file.text.to_string();
    Some(edits(context, file, 0, &text, &format::format(&text)))
}

/// Formats each statement that the range meets, whole.
pub fn range(context: &Context, params: DocumentRangeFormattingParams) -> Option<Vec<TextEdit>> {
    let file = context.script(&params.text_document.uri)?;
    let selection = context.span(file, params.range);
    let mut all = Vec::new();
    for view in context.snapshot.statements_in(file, selection) {
        let span = view.locate(view.parsed().span).span;
        if span.start < selection.end.max(selection.start + 1)
            && selection.start < span.end
            && let Some(new) = format::format_statement(view.text(), view.parsed(), file.line_end())
        {
            all.extend(edits(context, file, span.start, view.parsed().span.of(view.text()), &new));
        }
    }
    Some(all)
}

fn edits(context: &Context, file: &File, start: u32, old: &str, new: &str) -> Vec<TextEdit> {
    let edit = |(span, text): (Span, &str)| {
        TextEdit::new(context.range(file, span.shifted(start)), text.into())
    };
    differences(old, new).into_iter().map(edit).collect()
}

/// The small changes that turn one text into another, which leave cursors and marks in place.
/// The texts differ only in white space and letter case, so they can be read side by side.
fn differences<'a>(old: &str, new: &'a str) -> Vec<(Span, &'a str)> {
    let mut changes = Vec::new();
    let (mut old_rest, mut new_rest) = (old, new);
    while !(old_rest.is_empty() && new_rest.is_empty()) {
        let (old_words, new_words) = (old_rest.trim_start(), new_rest.trim_start());
        let is_shared = |(a, b): &(char, char)| !a.is_whitespace() && a.eq_ignore_ascii_case(b);
        let shared = old_words.chars().zip(new_words.chars()).take_while(is_shared);
        let (old_after, new_after) = match shared.map(|(letter, _)| letter.len_utf8()).sum() {
            0 => ("", ""),
            length => (&old_words[length..], &new_words[length..]),
        };
        let span = Span::from(old.len() - old_rest.len()..old.len() - old_after.len());
        let text = &new_rest[..new_rest.len() - new_after.len()];
        if span.of(old) != text {
            changes.push((span, text));
        }
        (old_rest, new_rest) = (old_after, new_after);
    }
    changes
}
