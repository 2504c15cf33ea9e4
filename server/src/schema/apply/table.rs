//! CREATE and ALTER TABLE.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Definition, put, put_table};
use crate::schema::column::ColumnFacts;
use crate::schema::{
    Catalog, Change, Column, CopyOf, DataType, FormerColumn, Key, Namespace, Object, Origin, Role,
    Table,
};
use crate::syntax::ast::{
    AlterTable, ColumnDefinition, CreateTable, CreateTrigger, Mask, PrimaryKey, StatementKind,
    TableChange, TableOptions,
};
use crate::syntax::{self, Ident, Name, Span, TokenKind, directive};

pub fn create(definition: &Definition, create: &CreateTable, catalog: &dyn Catalog) -> Vec<Change> {
    let key = catalog.key(Namespace::Table, &create.name);
    if let Some(Object::Table(mut existing)) = catalog.established(&key)
        && !existing.open
        && !definition.refused
        && existing.view.is_some()
    {
        Arc::make_mut(&mut existing).view.iter_mut().for_each(|view| view.hides_table = true);
        return vec![put(Object::Table(existing))];
    }
    if definition.yields(&key, create.if_not_exists, catalog) {
        return Vec::new();
    }
    vec![put_table(definition.table(key, create))]
}

pub fn alter(definition: &Definition, alter: &AlterTable, catalog: &dyn Catalog) -> Vec<Change> {
    let key = catalog.key(Namespace::Table, &alter.name);
    let Some(mut table) = definition.table_to_change(key, alter.name.name.span, catalog) else {
        return Vec::new();
    };
    let views = table.views.iter().filter_map(|view| catalog.table_at(view).ok());
    let mut views: Vec<Table> = views.map(Arc::unwrap_or_clone).collect();
    change(definition, &mut table, &alter.change);
    views.retain(|view| follows_base(view, &alter.change));
    for view in &mut views {
        change(definition, view, &alter.change);
    }
    std::iter::once(table).chain(views).map(put_table).collect()
}

pub fn create_trigger(
    definition: &Definition,
    create: &CreateTrigger,
    catalog: &dyn Catalog,
) -> Vec<Change> {
    let key = catalog.key(Namespace::Table, &create.table);
    let Some(mut table) = definition.table_to_change(key, create.table.name.span, catalog) else {
        return Vec::new();
    };
    table.triggers.retain(|name| *name != create.name.name);
    table.triggers.push(create.name.name.clone());
    vec![put_table(table)]
}

impl Definition<'_> {
    /// The table that a CREATE TABLE describes, whether or not one of that name exists.
    pub fn table(&self, key: Key, create: &CreateTable) -> Table {
        let keyspace = key.keyspace.as_ref();
        let columns = create.columns.iter().map(|column| self.column(column, keyspace)).collect();
        let origin = self.origin(create.name.name.span);
        let primary_key = create.primary_keys.first();
        let mut table = self.keyed_table(key, origin, columns, primary_key, &create.options);
        table.open |= create.columns.iter().any(|column| column.name.is_hole);
        table.copy_of = self.copy_of(&table.key);
        table
    }

    fn copy_of(&self, copy: &Key) -> Option<CopyOf> {
        let parsed = self.text.contains(directive::COPY_OF).then(|| syntax::parse(self.text))?;
        let named =
            directive::arguments(self.text, &parsed, directive::COPY_OF).into_iter().next()?;
        let read = |span: Span| Name::from_source(span.of(self.text));
        let (keyspace, name) = named.parts();
        let keyspace = keyspace.map(read).or_else(|| copy.keyspace.clone());
        let source = Key { namespace: Namespace::Table, keyspace, name: read(name) };
        Some(CopyOf { source, origin: self.origin(named.span) })
    }

    /// Puts columns, a key and options together. The result is open if they do not fit.
    pub(super) fn keyed_table(
        &self,
        key: Key,
        origin: Origin,
        mut columns: Vec<Column>,
        primary_key: Option<&PrimaryKey>,
        options: &TableOptions,
    ) -> Table {
        let (partition, clustering) = match primary_key {
            Some(key) => (&key.partition[..], &key.clustering[..]),
            None => (&[][..], &[][..]),
        };
        let places: FxHashMap<&Name, (usize, &Ident)> = (partition.iter().chain(clustering))
            .enumerate()
            .map(|(place, column)| (&column.name, (place, column)))
            .collect();
        let directions: FxHashMap<&Name, _> = (options.clustering_order.iter())
            .flat_map(|clause| &clause.items)
            .filter_map(|ordering| Some((&ordering.column.name, ordering.direction?)))
            .collect();
        for column in &mut columns {
            let Some(&(place, written)) = places.get(&column.name) else {
                if column.role.is_key() {
                    column.role = Role::Regular;
                }
                continue;
            };
            column.key_origin = self.origin(written.span);
            column.role = if place < partition.len() {
                column.is_reversed_in_base = column.is_reversed();
                Role::Partition
            } else {
                // A view's column keeps the direction that it has in the base.
                let inherited = match column.role {
                    Role::Clustering(direction) => Some(direction),
                    _ => None,
                };
                let direction = directions.get(&column.name).copied().or(inherited);
                Role::Clustering(direction.unwrap_or_default())
            };
        }
        columns.sort_by_cached_key(|column| places.get(&column.name).map_or(usize::MAX, |at| at.0));

        let mut table = Table::new(key, origin, columns);
        table.key_origin = primary_key.map_or(origin, |key| self.origin(key.span));
        table.compact = options.compact_storage.is_some();
        let hides_only_options = self.hides_only_options();
        table.order_is_unknown = hides_only_options && options.clustering_order.is_empty();
        table.open = (self.is_doubtful() && !hides_only_options)
            || partition.is_empty()
            || table.primary_key().len() != partition.len() + clustering.len();
        self.set_options(&mut table.options, &options.properties);
        table
    }

    /// Whether the placeholders of an incomplete CREATE TABLE all stand outside its list of columns.
    fn hides_only_options(&self) -> bool {
        let is_table = matches!(self.statement.kind, StatementKind::CreateTable(_));
        if self.refused || !self.statement.incomplete || !is_table {
            return false;
        }
        let mut depth = 0;
        for token in syntax::tokens(self.text) {
            depth += token.kind.depth_change();
            match token.kind {
                TokenKind::Placeholder | TokenKind::TemplateTag if depth > 0 => return false,
                TokenKind::RightParen if depth == 0 => return true,
                _ => {}
            }
        }
        false
    }

    fn column(&self, written: &ColumnDefinition, keyspace: Option<&Name>) -> Column {
        let origin = self.origin(written.name.span);
        let data_type = DataType::of(&written.data_type, keyspace);
        Column::new(ColumnFacts {
            name: written.name.name.clone(),
            written_type: (!data_type.is_known())
                .then(|| written.data_type.span.of(self.text).into()),
            data_type,
            role: if written.is_static { Role::Static } else { Role::Regular },
            origin,
            is_reversed_in_base: false,
            key_origin: origin,
            mask: written.mask.as_deref().map(|mask| self.mask(mask)),
        })
    }

    fn mask(&self, mask: &Mask) -> Box<str> {
        mask.span.of(self.text).into()
    }
}

fn follows_base(view: &Table, change: &TableChange) -> bool {
    match change {
        TableChange::Add(_) => view.view.as_ref().is_some_and(|view| view.selects_all),
        TableChange::Options(_) | TableChange::DropCompactStorage => false,
        _ => true,
    }
}

fn change(definition: &Definition, table: &mut Table, change: &TableChange) {
    let keyspace = table.key.keyspace.clone();
    match change {
        TableChange::Add(columns) => add(definition, table, columns),
        // Each row of such a table is its one value, so the server cannot drop that.
        TableChange::Drop(_) if table.compact && !table.clustering().is_empty() => {}
        TableChange::Drop(names) => drop(definition, table, names),
        TableChange::Rename(pairs) => {
            pairs.iter().for_each(|(from, to)| rename(definition, table, from, to));
        }
        TableChange::Retype(name, written) => edit_column(table, &name.name, |column| {
            column.data_type = DataType::of(written, keyspace.as_ref());
        }),
        TableChange::Mask(name, mask) => edit_column(table, &name.name, |column| {
            column.mask = mask.as_ref().map(|mask| definition.mask(mask));
        }),
        TableChange::Options(options) => {
            definition.set_options(&mut table.options, &options.properties);
        }
        // This brings hidden columns to light.
        TableChange::DropCompactStorage => (table.compact, table.open) = (false, true),
    }
}

fn add(definition: &Definition, table: &mut Table, columns: &[ColumnDefinition]) {
    table.open |= definition.is_doubtful() || columns.iter().any(|column| column.name.is_hole);
    let mut seen = FxHashSet::default();
    let added: Vec<Column> = (columns.iter())
        .filter(|column| table.column(&column.name.name).is_none())
        .filter(|column| seen.insert(&column.name.name))
        .filter(|column| !(column.is_static && table.view.is_some()))
        .map(|column| definition.column(column, table.key.keyspace.as_ref()))
        .collect();
    table.edit_columns(|columns| columns.extend(added));
}

fn drop(definition: &Definition, table: &mut Table, names: &[Ident]) {
    let mut dropped = FxHashSet::default();
    for name in names {
        let Some(column) = table.column(&name.name).cloned() else { continue };
        let removed_at = definition.origin(name.span);
        table.former_columns.push(FormerColumn { column, removed_at, renamed_to: None });
        dropped.insert(&name.name);
    }
    table.edit_columns(|columns| columns.retain(|column| !dropped.contains(&column.name)));
}

fn rename(definition: &Definition, table: &mut Table, from: &Ident, to: &Ident) {
    table.open |= from.is_hole || to.is_hole;
    let Some(column) = table.column(&from.name).cloned() else { return };
    let (removed_at, renamed_to) = (definition.origin(from.span), Some(to.name.clone()));
    table.former_columns.push(FormerColumn { column, removed_at, renamed_to });
    edit_column(table, &from.name, |column| {
        column.name = to.name.clone();
        column.origin = definition.origin(to.span);
    });
    if let Some(view) = &mut table.view {
        view.filter = with_name_changed(&view.filter, &from.name, &to.name);
    }
}

fn with_name_changed(text: &str, from: &Name, to: &Name) -> String {
    let mut changed = String::new();
    let mut copied = 0;
    for token in syntax::tokens(text) {
        if token.kind.can_be_name() && Name::from_source(token.span.of(text)) == *from {
            changed += &format!("{}{to}", &text[copied..token.span.start as usize]);
            copied = token.span.end as usize;
        }
    }
    changed + &text[copied..]
}

fn edit_column(table: &mut Table, name: &Name, edit: impl FnOnce(&mut Column)) {
    if let Some(position) = table.position(name) {
        table.edit_columns(|columns| edit(&mut columns[position]));
    }
}
