//! The uses of a name that a rename would miss.

use super::{Sought, declarations};
use crate::ide::mentions::{Symbol, mentions};
use crate::plan::design::Derived;
use crate::schema::{Catalog, Column, Namespace, Origin};
use crate::syntax::ast::{ObjectKind, Row, Statement, StatementKind};
use crate::syntax::{self, Name, Span, Token, TokenKind};
use crate::workspace::StatementView;

/// A place that may mean the thing, and that a rename would miss.
pub fn doubtful_use(
    view: &StatementView,
    sought: &Sought,
    namesakes: &[(Span, Vec<Origin>)],
) -> Option<Span> {
    let members = view.statement().map_or(&[][..], Statement::members);
    let has_hidden_table =
        |member: &Statement| member.table().is_some_and(|table| table.name.is_hole);
    let is_unclear = view.parsed().problem.is_some()
        || members.is_empty()
        || members.iter().any(|member| {
            member.incomplete
                || has_hidden_table(member)
                || matches!(member.kind, StatementKind::Other)
        });
    let is_field = matches!(sought.symbol, Symbol::Field { .. });
    if !is_unclear && !is_field {
        return members.iter().find_map(|member| in_json(view, member, sought));
    }
    let known = view.statement().map(|own| mentions(own, view.catalog())).unwrap_or_default();
    let is_understood = |span: Span| {
        let is_resolved =
            !namesakes.iter().any(|(own, origins)| *own == span && origins.is_empty());
        is_resolved && known.iter().any(|mention| mention.span == span)
    };
    let tokens: Vec<Token> =
        syntax::tokens(view.text()).filter(|own| !own.kind.is_trivia()).collect();
    let kind = |index: usize| tokens.get(index).map(|token| token.kind);
    let is_doubtful = |&(index, token): &(usize, &Token)| {
        let text = token.span.of(view.text());
        if token.kind == TokenKind::String {
            let says_json = |back| {
                let word = tokens
                    .get(index.wrapping_sub(back))
                    .map(|own: &Token| own.span.of(view.text()));
                word.is_some_and(|word| word.to_lowercase().ends_with("json"))
            };
            return is_field && (says_json(1) || says_json(2)) && names_in_json(text, sought);
        }
        // The type of what goes into a function, or comes out of one, is not followed.
        let may_be_field = kind(index.wrapping_sub(1)) == Some(TokenKind::Dot)
            || kind(index + 1) == Some(TokenKind::Colon);
        (is_unclear || may_be_field)
            && token.kind.can_be_name()
            && Name::from_source(text) == sought.name
            && !is_understood(token.span)
    };
    tokens.iter().enumerate().find(is_doubtful).map(|(_, token)| token.span)
}

/// The document of an INSERT JSON names columns inside a string.
fn in_json(view: &StatementView, member: &Statement, sought: &Sought) -> Option<Span> {
    let StatementKind::Insert(insert) = &member.kind else { return None };
    let (Row::Json { document, .. }, Symbol::Column { name, .. }) = (&insert.row, &sought.symbol)
    else {
        return None;
    };
    let table = view.catalog().key(Namespace::Table, &insert.table).into();
    let column = Symbol::Column { table, name: name.clone() };
    let is_concerned = sought.is_meant_by(&declarations(view, &column));
    (is_concerned && names_in_json(document.span.of(view.text()), sought)).then_some(document.span)
}

fn names_in_json(string: &str, sought: &Sought) -> bool {
    let (string, key) = (string.to_lowercase(), sought.name.as_str().to_lowercase());
    ['"', '\\'].iter().any(|end| string.contains(&format!("\"{key}{end}")))
}

/// Names that are made from this one, and would no longer match it: a copy's column such as `tag`
/// for `tags`, and an index with no name of its own that a statement drops.
pub fn dependent_name(view: &StatementView, symbol: &Symbol) -> Option<Name> {
    let (key, column) = match symbol {
        Symbol::Column { table, name } => (&**table, Some(name)),
        Symbol::Object(key) => (key, None),
        _ => return None,
    };
    let files = || view.snapshot.neighbours(view.file);
    let definitions = || files().flat_map(|file| view.snapshot.definitions(file));
    let table = (&view.scope_after() as &dyn Catalog).table_at(key).ok()?;
    let position = column.and_then(|name| table.position(name));
    let is_derived = |own: &&Column| {
        position.is_some() && Derived::of(own, &table).and_then(Derived::origin) == position
    };
    if let Some(derived) =
        view.all_copies_of(&table).flat_map(|copy| copy.primary_key()).find(is_derived)
    {
        return Some(derived.name.clone());
    }
    let is_made_from_it = |index: &Name| {
        let mut columns =
            table.columns().iter().filter(|own| column.is_none_or(|name| own.name == *name));
        columns.any(|own| {
            index.as_str().starts_with(&format!("{}_{}_idx", key.name.as_str(), own.name.as_str()))
        })
    };
    let is_named = |name: &Name| {
        definitions().any(|own| match own.statement().map(|own| &own.kind) {
            Some(StatementKind::CreateIndex(create)) => {
                create.name.as_ref().is_some_and(|own| own.name.name == *name)
            }
            _ => false,
        })
    };
    definitions().find_map(|own| match &own.statement()?.kind {
        StatementKind::Drop(drop) if drop.object == ObjectKind::Index => {
            let name = &drop.name.name.name;
            (is_made_from_it(name) && !is_named(name)).then(|| name.clone())
        }
        _ => None,
    })
}
