//! The DDL to add, written as its neighbours are.

use crate::plan::design::Derived;
use crate::schema::{Column, DataType, Index, Origin, Table, print};
use crate::syntax::ast::{Native, StatementKind};
use crate::syntax::{Name, QualifiedName};
use crate::workspace::StatementView;

#[derive(Clone, Copy)]
pub enum Addition<'a> {
    Table(&'a Table),
    Indexes(&'a [Index]),
}

/// How a statement names its table, and whether it may be run twice.
#[derive(Default)]
pub struct Style {
    /// `shop.`, `${keyspace}.`, or nothing.
    qualifier: String,
    is_guarded: bool,
}

impl Style {
    pub fn of(view: &StatementView) -> Self {
        let Some((name, is_guarded)) = subject(view) else { return Self::default() };
        let keyspace = name.keyspace.as_ref().map(|own| format!("{}.", own.span.of(view.text())));
        Self { qualifier: keyspace.unwrap_or_default(), is_guarded }
    }

    /// For a file apart from a program's statement, where its placeholder would mean nothing.
    pub fn outside(view: &StatementView) -> Self {
        let keyspace = subject(view).and_then(|(name, _)| name.keyspace.as_ref());
        if keyspace.is_some_and(|keyspace| !keyspace.is_hole) {
            Self::of(view)
        } else {
            Self::default()
        }
    }
}

/// The table that a statement is about, and whether it has IF NOT EXISTS.
pub fn subject<'a>(view: &'a StatementView) -> Option<(&'a QualifiedName, bool)> {
    let statement = view.statement()?;
    Some(match &statement.kind {
        StatementKind::CreateTable(create) => (&create.name, create.if_not_exists),
        StatementKind::CreateIndex(create) => (&create.table, create.if_not_exists),
        StatementKind::CreateView(create) => (&create.name, create.if_not_exists),
        StatementKind::AlterTable(alter) => (&alter.name, false),
        _ => (statement.table()?, false),
    })
}

impl Addition<'_> {
    pub fn name(&self) -> &Name {
        match self {
            Self::Table(table) => &table.key.name,
            Self::Indexes(indexes) => &indexes[0].name,
        }
    }

    /// The declarations of the columns that it needs.
    pub fn origins(self, source: &Table) -> Vec<Origin> {
        match self {
            Self::Table(table) => table.columns().iter().map(|column| column.origin).collect(),
            Self::Indexes(indexes) => {
                let columns = indexes.iter().filter_map(|own| source.column(own.column.as_ref()?));
                columns.map(|column| column.origin).collect()
            }
        }
    }

    pub fn create(self, source: &Table, style: &Style) -> Vec<String> {
        let (guard, qualifier) =
            (if style.is_guarded { "IF NOT EXISTS " } else { "" }, &style.qualifier);
        match self {
            Self::Table(table) => {
                let mut bare = table.clone();
                bare.copy_of.iter_mut().for_each(|copy_of| copy_of.source.keyspace = None);
                let comments = print::copy_note(&bare) + &notes(table, source);
                let (name, body) = (&table.key.name, print::table_body(table));
                vec![format!("{comments}\nCREATE TABLE {guard}{qualifier}{name} {body};")]
            }
            Self::Indexes(indexes) => {
                let name = format!("{qualifier}{}", source.key.name);
                indexes.iter().map(|index| print::index_as(index, source, guard, &name)).collect()
            }
        }
    }

    pub fn drop(self, style: &Style) -> Vec<String> {
        let (guard, qualifier) =
            (if style.is_guarded { "IF EXISTS " } else { "" }, &style.qualifier);
        let drop = |kind: &str, name: &Name| format!("DROP {kind} {guard}{qualifier}{name};");
        match self {
            Self::Table(table) => vec![drop("TABLE", &table.key.name)],
            Self::Indexes(indexes) => indexes.iter().map(|own| drop("INDEX", &own.name)).collect(),
        }
    }
}

/// What whoever adopts the table must know, in two lines at most.
fn notes(copy: &Table, source: &Table) -> String {
    let mut notes =
        String::from("-- Write to both tables, and backfill this one before reading from it.");
    let refuses_empty = |column: &Column| {
        copy.is_whole_partition_key(column)
            && matches!(
                column.data_type,
                DataType::Native(Native::Text | Native::Ascii | Native::Blob)
            )
    };
    let mut gaps = Vec::new();
    for column in copy.primary_key() {
        let from = source.position(&column.name).or_else(|| Derived::of(column, source)?.origin());
        let Some(from) = from.map(|from| &source.columns()[from]) else { continue };
        let gap = match (from.role.is_key(), refuses_empty(column)) {
            (true, true) if source.partition_key().len() > 1 || from.role != column.role => "empty",
            (true, _) => continue,
            (false, true) if from.name != column.name => {
                &format!("null or {} is empty", column.name)
            }
            (false, true) => "null or empty",
            (false, false) => "null",
        };
        // A name may hold a line break.
        let gap = format!("{} is {gap}", from.name).replace(['\n', '\r'], " ");
        if !gaps.contains(&gap) {
            gaps.push(gap);
        }
    }
    if !gaps.is_empty() {
        notes += &format!("\n-- Rows where {} will not be in it.", gaps.join(" or "));
    }
    notes
}
