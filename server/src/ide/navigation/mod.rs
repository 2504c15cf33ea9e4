//! From a name to its declaration, and to every other use of it.

mod doubts;
mod fragments;
mod rename;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

pub use rename::{prepare_rename, rename};

use super::mentions::{Mention, Symbol, mention_at, mentions};
use crate::schema::{Key, Namespace, Object, Origin};
use crate::syntax::{Name, Span};
use crate::workspace::{File, Location, Scope, Snapshot, StatementView};

/// How far from the cursor uses are highlighted: more than a screen, and the same in any size of file.
const HIGHLIGHTED_BYTES: u32 = 6000;

/// One place where a name is written.
pub struct Use {
    pub location: Location,
    pub is_declaration: bool,
}

/// Where the name at the cursor is declared. Tied definitions give one place each.
pub fn definitions(snapshot: &Snapshot, file: &File, offset: u32) -> Vec<Location> {
    let Some((view, mention)) = name_at(snapshot, file, offset) else { return Vec::new() };
    let origins = declarations(&view, &mention.symbol);
    origins.into_iter().filter_map(|origin| snapshot.locate(file, origin)).collect()
}

/// Every use in the project of the name at the cursor.
pub fn references(snapshot: &Snapshot, file: &File, offset: u32) -> Vec<Use> {
    let views = snapshot.neighbours(file).flat_map(|other| snapshot.statements(other));
    uses_among(snapshot, file, offset, views.collect())
}

/// The uses around the cursor.
pub fn highlights(snapshot: &Snapshot, file: &File, offset: u32) -> Vec<Use> {
    let around = Span::new(offset.saturating_sub(HIGHLIGHTED_BYTES), offset + HIGHLIGHTED_BYTES);
    let mut uses =
        uses_among(snapshot, file, offset, snapshot.statements_in(file, around).collect());
    uses.retain(|one| one.location.file == file.id);
    uses
}

fn uses_among(
    snapshot: &Snapshot,
    file: &File,
    offset: u32,
    views: Vec<StatementView>,
) -> Vec<Use> {
    let Some((view, mention)) = name_at(snapshot, file, offset) else { return Vec::new() };
    let Some(sought) = Sought::new(&view, &mention.symbol) else { return Vec::new() };
    let uses_in = |view: StatementView| -> Vec<Use> {
        let own =
            sought.namesakes(&view).into_iter().filter(|(_, origins)| sought.is_meant_by(origins));
        let place = |(span, origins): (Span, Vec<Origin>)| {
            let location = view.locate(span);
            let is_declaration =
                origins.iter().any(|&origin| snapshot.locate(view.file, origin) == Some(location));
            Use { location, is_declaration }
        };
        own.map(place).collect()
    };
    let mut uses: Vec<Use> =
        views.into_par_iter().with_min_len(256).flat_map_iter(uses_in).collect();
    // A constant that several strings share is one place.
    uses.sort_by_key(|one| one.location);
    uses.dedup_by_key(|one| one.location);
    uses
}

fn name_at<'a>(
    snapshot: &'a Snapshot,
    file: &'a File,
    offset: u32,
) -> Option<(StatementView<'a>, Mention)> {
    let view = snapshot.statement_at(file, offset)?;
    let mention = mention_at(&view, view.offset_of(offset)?)?;
    Some((view, mention))
}

/// A thing with a name. Two mentions mean one thing when they share a declaration.
struct Sought {
    symbol: Symbol,
    name: Name,
    origins: Vec<Origin>,
}

impl Sought {
    fn new(view: &StatementView, symbol: &Symbol) -> Option<Self> {
        Some(Self {
            symbol: symbol.clone(),
            name: name_of(symbol)?.clone(),
            origins: declarations(view, symbol),
        })
    }

    /// The mentions in a statement of things of this kind and name, each with its declarations.
    fn namesakes(&self, view: &StatementView) -> Vec<(Span, Vec<Origin>)> {
        let Some(statement) = view.spells(&self.name).then(|| view.statement()).flatten() else {
            return Vec::new();
        };
        let all = mentions(statement, view.catalog()).into_iter();
        let alike = all.filter(|mention| self.is_like(&mention.symbol));
        alike.map(|mention| (mention.span, declarations(view, &mention.symbol))).collect()
    }

    fn is_like(&self, other: &Symbol) -> bool {
        name_of(other) == Some(&self.name)
            && match (&self.symbol, other) {
                (Symbol::Object(own), Symbol::Object(other)) => own.namespace == other.namespace,
                (own, other) => std::mem::discriminant(own) == std::mem::discriminant(other),
            }
    }

    /// A cluster has one keyspace of a name, however many files create it.
    fn is_meant_by(&self, origins: &[Origin]) -> bool {
        matches!(&self.symbol, Symbol::Object(key) if key.namespace == Namespace::Keyspace)
            || (origins.is_empty() && self.origins.is_empty())
            || origins.iter().any(|origin| self.origins.contains(origin))
    }
}

fn name_of(symbol: &Symbol) -> Option<&Name> {
    match symbol {
        Symbol::Object(key) => Some(&key.name),
        Symbol::Column { name, .. } | Symbol::Field { name, .. } => Some(name),
        Symbol::Native(_) | Symbol::TypeWord(_) | Symbol::Setting { .. } => None,
    }
}

/// DDL means a symbol as it leaves it, unless it takes the symbol away.
fn declarations(view: &StatementView, symbol: &Symbol) -> Vec<Origin> {
    let after = view.is_definition().then(|| declarations_in(&view.scope_after(), symbol));
    let mut origins = after
        .filter(|after| !after.is_empty())
        .unwrap_or_else(|| declarations_in(view.scope(), symbol));
    origins.dedup();
    origins
}

fn declarations_in(scope: &Scope, symbol: &Symbol) -> Vec<Origin> {
    let of_field = |object: &Object, name: &Name| match object {
        Object::Type(user_type) => {
            user_type.fields.iter().find(|field| field.0 == *name).map(|field| field.2)
        }
        _ => None,
    };
    match symbol {
        Symbol::Object(key) => scope.alternatives(key).iter().map(Object::origin).collect(),
        Symbol::Column { table, name } => column_declarations(scope, table, name),
        Symbol::Field { user_type, name } => scope
            .alternatives(user_type)
            .iter()
            .filter_map(|object| of_field(object, name))
            .collect(),
        Symbol::Native(_) | Symbol::TypeWord(_) | Symbol::Setting { .. } => Vec::new(),
    }
}

/// A view's column is its base table's.
fn column_declarations(scope: &Scope, table: &Key, name: &Name) -> Vec<Origin> {
    let tables = |key: &Key| scope.alternatives(key).into_iter().filter_map(Object::into_table);
    let bases = tables(table).flat_map(|table| match &table.view {
        Some(view) => tables(&view.base).collect(),
        None => vec![table],
    });
    bases.filter_map(|table| Some(table.column(name)?.origin)).collect()
}
