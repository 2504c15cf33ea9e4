//! The names that a DDL statement creates and alters, read from its text alone.

use crate::schema::Namespace;
use crate::syntax::ast::StatementKind::*;
use crate::syntax::ast::{ObjectKind, Statement, TableChange, TypeChange};
use crate::syntax::{Ident, Name};
use crate::workspace::File;

/// A name without its keyspace.
pub type Bare<'a> = (Namespace, &'a Name);

pub fn created(statement: &Statement) -> Option<Bare<'_>> {
    let (namespace, name) = match &statement.kind {
        CreateKeyspace(keyspace) => (Namespace::Keyspace, &keyspace.name),
        CreateTable(table) => (Namespace::Table, &table.name.name),
        CreateView(view) => (Namespace::Table, &view.name.name),
        CreateType(user_type) => (Namespace::Type, &user_type.name.name),
        CreateIndex(index) => (Namespace::Index, &index.name.as_ref()?.name),
        CreateFunction(function) => (Namespace::Function, &function.name.name),
        CreateAggregate(aggregate) => (Namespace::Function, &aggregate.name.name),
        _ => return None,
    };
    Some((namespace, &name.name))
}

/// The object that a statement builds on, which must have been created before it.
pub fn altered(statement: &Statement) -> Option<Bare<'_>> {
    let (namespace, name) = match &statement.kind {
        AlterKeyspace(keyspace) => (Namespace::Keyspace, &keyspace.name),
        AlterTable(table) => (Namespace::Table, &table.name.name),
        AlterView(view) => (Namespace::Table, &view.name.name),
        AlterType(user_type) => (Namespace::Type, &user_type.name.name),
        CreateIndex(index) => (Namespace::Table, &index.table.name),
        CreateView(view) => (Namespace::Table, &view.base.name),
        _ => return None,
    };
    Some((namespace, &name.name))
}

/// The table or the type that a statement gives a new column or field.
pub fn extended(statement: &Statement) -> Option<Bare<'_>> {
    let adds = match &statement.kind {
        AlterTable(table) => matches!(table.change, TableChange::Add(_) | TableChange::Rename(_)),
        kind => matches!(kind, AlterType(_)),
    };
    altered(statement).filter(|_| adds)
}

pub fn dropped_table(statement: &Statement) -> Option<&Name> {
    match &statement.kind {
        Drop(drop) if matches!(drop.object, ObjectKind::Table | ObjectKind::View) => {
            Some(&drop.name.name.name)
        }
        _ => None,
    }
}

/// Whether a statement takes something away.
pub fn is_destructive(statement: &Statement) -> bool {
    match &statement.kind {
        AlterTable(table) => matches!(table.change, TableChange::Drop(_) | TableChange::Rename(_)),
        AlterType(user_type) => matches!(user_type.change, TypeChange::Rename(_)),
        kind => matches!(kind, Drop(_)),
    }
}

/// The keyspace that a statement creates, uses, or creates a table or a type in.
pub fn keyspace(statement: &Statement) -> Option<&Ident> {
    Some(match &statement.kind {
        CreateKeyspace(keyspace) => &keyspace.name,
        Use(keyspace) => keyspace,
        CreateTable(table) => table.name.keyspace.as_ref()?,
        CreateType(user_type) => user_type.name.keyspace.as_ref()?,
        _ => return None,
    })
}

/// The DDL of a file.
pub fn statements(file: &File) -> impl Iterator<Item = &Statement> {
    let all = file.script.definitions().filter_map(|stored| stored.statement());
    all.filter(|statement| !matches!(statement.kind, Use(_)))
}
