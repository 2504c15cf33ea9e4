//! CREATE INDEX.

use std::sync::Arc;

use super::{Definition, put, put_table};
use crate::dialect::{DefaultIndex, Feature};
use crate::schema::{Catalog, Change, Index, IndexKind, Key, Namespace, Object, Table, settings};
use crate::syntax::ast::{CreateIndex, IndexedPart};
use crate::syntax::{Name, is_word_character};

pub fn create(definition: &Definition, create: &CreateIndex, catalog: &dyn Catalog) -> Vec<Change> {
    let table_key = catalog.indexed_table(create);
    let Some(mut table) = definition.table_to_change(table_key, create.table.name.span, catalog)
    else {
        return Vec::new();
    };
    let mut index = definition.index(create, &table);
    let is_repeat = table.indexes.iter().any(|existing| existing.is_same_as(&index));
    if is_repeat && (create.if_not_exists || create.name.is_none()) {
        return Vec::new();
    }
    let mut key = table.key.sibling(Namespace::Index, &index.name);
    if create.name.is_none() {
        key = free_key(key, catalog);
        index.name = key.name.clone();
    } else if definition.yields(&key, create.if_not_exists, catalog) {
        return Vec::new();
    }
    let place = Object::Index {
        key: Arc::new(key),
        table: Arc::new(table.key.clone()),
        origin: index.origin,
    };
    // An index on a placeholder may serve any column, and one with a hidden class any test.
    table.open |= definition.statement.incomplete
        || create.targets.iter().any(|target| target.column.is_hole);
    table.indexes.retain(|existing| existing.name != index.name);
    table.indexes.push(index);
    vec![put_table(table), put(place)]
}

impl Definition<'_> {
    /// The index that a CREATE INDEX describes on its table.
    pub fn index(&self, create: &CreateIndex, table: &Table) -> Index {
        let target = create.targets.first().filter(|_| create.targets.len() == 1);
        let column = target.map(|target| target.column.name.clone());
        let holds_values =
            (column.as_ref().and_then(|name| table.column(name))).is_some_and(|column| {
                column.data_type.is_collection() && column.data_type.is_multi_cell()
            });
        let options = settings::property(&create.properties, "options")
            .and_then(|options| settings::entries(&options.value))
            .unwrap_or_default();
        let as_text = |term| settings::text(term).unwrap_or(term.span.of(self.text)).to_owned();
        let (name, span) = match &create.name {
            Some(name) => (name.name.name.clone(), name.name.span),
            None => (
                default_name(&table.key.name, column.as_ref()),
                target.map_or(create.table.span(), |target| target.span),
            ),
        };
        Index {
            name,
            origin: self.origin(span),
            kind: self.index_kind(create),
            class: create.class.as_ref().map(as_text),
            part: (target.and_then(|target| target.part))
                .or(holds_values.then_some(IndexedPart::Values)),
            column,
            options: options.iter().map(|(key, value)| (as_text(key), as_text(value))).collect(),
        }
    }

    pub fn index_kind(&self, create: &CreateIndex) -> IndexKind {
        match &create.class {
            Some(class) => {
                IndexKind::of_class(settings::text(class).unwrap_or(class.span.of(self.text)))
            }
            None if !create.local_key.is_empty() => IndexKind::Local,
            None if self.dialect.default_index == DefaultIndex::Sai
                && self.dialect.has(Feature::Sai) =>
            {
                IndexKind::Sai
            }
            None => IndexKind::Legacy,
        }
    }
}

fn default_name(table: &Name, column: Option<&Name>) -> Name {
    let mut name = match column {
        Some(column) => format!("{}_{}_idx", table.as_str(), column.as_str()),
        None => format!("{}_idx", table.as_str()),
    };
    name.retain(is_word_character);
    Name::new(name)
}

/// The server numbers a default name that is taken.
fn free_key(wanted: Key, catalog: &dyn Catalog) -> Key {
    let mut key = wanted.clone();
    let mut number = 0;
    while catalog.established(&key).is_some() {
        number += 1;
        key.name = Name::new(format!("{}_{number}", wanted.name.as_str()));
    }
    key
}
