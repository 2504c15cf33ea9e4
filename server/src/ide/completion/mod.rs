//! What can be typed next. The grammar says which kinds of thing, and the schema and the plan which ones.

mod columns;
mod definitions;
mod keywords;
mod names;
mod options;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use self::keywords::{in_own_case, keywords};
use super::site::Site;
use crate::syntax::{self, NameKind, Span, TokenKind, has_line_break};
use crate::workspace::{File, Snapshot};

/// A longer list is cut, and the editor asks again as more is typed.
const MOST_ITEMS: usize = 500;

pub struct Completions {
    /// The part of the file that an item replaces.
    pub replaces: Span,
    /// Best first.
    pub items: Vec<Item>,
    pub is_cut: bool,
}

#[derive(Debug)]
pub struct Item {
    pub label: String,
    /// The label, as the file must spell it.
    pub text: String,
    /// What the editor should match typing against, where the label would not do.
    pub filter: Option<String>,
    pub kind: ItemKind,
    /// A few words, such as a type.
    pub detail: String,
    /// Markdown.
    pub docs: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Keyword,
    Keyspace,
    Table,
    Column,
    Index,
    Type,
    Function,
    Option,
    /// Several words, in which each `?` is a place to fill in.
    Snippet,
}

impl Item {
    fn new(kind: ItemKind, label: impl ToString, detail: impl Into<String>) -> Self {
        Self {
            label: label.to_string(),
            text: String::new(),
            filter: None,
            kind,
            detail: detail.into(),
            docs: None,
        }
    }

    fn with_docs(self, docs: &'static str) -> Self {
        Self { docs: Some(docs), ..self }
    }
}

pub fn complete(snapshot: &Snapshot, file: &File, cursor: u32) -> Option<Completions> {
    let site = Site::at(snapshot, file, cursor)?;
    let mut items = options::in_map(&site).unwrap_or_else(|| suggestions(&site));
    let mut seen = FxHashSet::default();
    items.retain(|item| seen.insert(item.label.clone()));
    let is_cut = items.len() > MOST_ITEMS;
    let typed = Span::new(site.word.start, site.offset).of(&site.text);
    if is_cut {
        let typed = typed.to_lowercase();
        items.retain(|item| item.label.to_lowercase().contains(&typed));
        items.truncate(MOST_ITEMS);
    }
    // An open quote runs on to the end of the statement, which is not to be replaced.
    let is_open =
        syntax::tokens(site.word.of(&site.text)).any(|token| token.kind == TokenKind::Unclosed);
    let word = if is_open || has_line_break(site.word.of(&site.text)) {
        Span::new(site.word.start, site.offset)
    } else {
        site.word
    };
    let edit = |cql: &str| match &site.view {
        Some(view) => view.edit(word, cql).map(|(location, text)| (location.span, text)),
        None => Some((Span::at(cursor), cql.into())),
    };
    let replaces = edit("")?.0;
    // An edit to a program leaves out what stays the same, but an item replaces the whole word.
    let spelling = |cql: &str| {
        let (changed, text) = edit(cql).filter(|(changed, _)| replaces.to(*changed) == replaces)?;
        let before = file.slice(Span::new(replaces.start, changed.start));
        let after = file.slice(Span::new(changed.end, replaces.end));
        Some(format!("{before}{text}{after}"))
    };
    let spelt = |item: Item| {
        Some(Item { text: spelling(&item.label)?, filter: filter(&item.label, typed), ..item })
    };
    Some(Completions { replaces, items: items.into_iter().filter_map(spelt).collect(), is_cut })
}

/// Whether a space typed just before the cursor should open the list unasked. It should where a
/// name must follow and lines seldom end, so that Enter does not take an item by accident.
pub fn opens_on_space(snapshot: &Snapshot, file: &File, cursor: u32) -> bool {
    use TokenKind::*;
    Site::at(snapshot, file, cursor).is_some_and(|site| {
        let wants_name =
            matches!(site.last(), Some(From | Into | Update | Where | And | By | With | Use));
        let wants_columns = site.starts_with(&[Insert])
            && site.table_tokens().is_some_and(|table| table.last() == site.before.last());
        site.word.range().is_empty() && (wants_name || wants_columns)
    })
}

/// Some editors keep only the items that start with exactly what was typed. This lets `sel` find
/// `SELECT` there, and `us` find `shop."Users"`.
fn filter(label: &str, typed: &str) -> Option<String> {
    let mut tails =
        [0].into_iter().chain(label.match_indices(['.', '"', '\'']).map(|(at, _)| at + 1));
    let rest = tails.find_map(|start| {
        let (head, rest) = label[start..].split_at_checked(typed.len())?;
        head.eq_ignore_ascii_case(typed).then_some(rest)
    })?;
    let rest = if typed.contains(char::is_uppercase) { rest.into() } else { rest.to_lowercase() };
    (!label.starts_with(typed)).then(|| format!("{typed}{rest}"))
}

fn suggestions(site: &Site) -> Vec<Item> {
    const BATCH: &str = "BEGIN BATCH DELETE FROM t WHERE k = 0; ";
    let expected = if site.continues_batch {
        syntax::expected_at(BATCH, BATCH.len())
    } else {
        syntax::expected_at(&site.text, site.offset as usize)
    };
    let takes = |kind| expected.names.contains(&kind);
    let mut items = Vec::from_iter(definitions::snippets(site, &expected));
    if takes(NameKind::Field) {
        items.extend(columns::fields(site));
    }
    if takes(NameKind::Column) {
        items.extend(columns::columns(site));
    }
    if takes(NameKind::Option) {
        items.extend(options::names(site));
    }
    // A value or a selector may start with a type in brackets, but seldom does.
    let is_term = takes(NameKind::Function) && (takes(NameKind::Column) || expected.takes_value());
    if takes(NameKind::Type) && !is_term {
        items.extend(names::types(site));
    }
    if takes(NameKind::Table) {
        items.extend(names::tables(site));
    }
    if takes(NameKind::Index) {
        items.extend(names::indexes(site));
    }
    items.extend(columns::snippets(site, &expected));
    items.extend(keywords(site, &expected));
    if takes(NameKind::Function) {
        items.extend(names::functions(site));
    }
    if takes(NameKind::Keyspace) && !is_term {
        items.extend(names::keyspaces(site));
    }
    items
}
