//! What a DDL statement is about, as the rules need it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::foreign::say_whose;
use super::{Context, Finding, Report};
use crate::dialect::Feature;
use crate::schema::{Definition, Key, Namespace, Object, StatementId, Table};
use crate::syntax::ast::{
    AlterTable, ColumnDefinition, CreateIndex, CreateView, PrimaryKey, StatementKind, TableChange,
    TableOptions, TermKind, Type, TypeChange, TypeKind,
};
use crate::syntax::{Ident, Span};

/// Reports a refusal that the server makes only if it carries the statement out.
pub fn refuse<'r>(
    context: &Context,
    report: &'r mut Report,
    span: Span,
    message: impl Into<String>,
) -> &'r mut Finding {
    report.add(span, message).sure(!is_skipped(context))
}

/// Reports a refusal that is sure only on Cassandra: other products read options in their own ways.
pub fn refuse_option<'r>(
    context: &Context,
    report: &'r mut Report,
    span: Span,
    message: impl Into<String>,
) -> &'r mut Finding {
    refuse(context, report, span, message).sure(context.dialect.has(Feature::StrictOptions))
}

/// Says whose something is. It is no error in a statement that the server may pass over.
pub fn report_foreign<'r>(
    context: &Context,
    report: &'r mut Report,
    span: Span,
    subject: &str,
    feature: Feature,
) -> &'r mut Finding {
    say_whose(context.dialect, report, span, subject, feature).sure(!is_skipped(context))
}

/// Whether IF EXISTS or IF NOT EXISTS makes the server pass over the statement, or may.
pub fn is_skipped(context: &Context) -> bool {
    use StatementKind::*;
    let Some(key) = own_key(context) else { return false };
    let exists = || context.catalog.established(&key).is_some_and(|object| !object.is_open());
    let may_lack = || !context.catalog.get(&key).is_ok_and(|object| !object.is_open());
    match &context.statement.kind {
        CreateKeyspace(create) => create.guarded && exists(),
        CreateTable(create) => create.if_not_exists && exists(),
        CreateType(create) => create.if_not_exists && exists(),
        CreateView(create) => create.if_not_exists && exists(),
        CreateIndex(create) => {
            let has_twin = |table: Arc<Table>| {
                let new = definition(context).index(create, &table);
                table.indexes.iter().any(|old| old.is_same_as(&new))
            };
            let table = || whole_table(context, &context.catalog.indexed_table(create));
            create.if_not_exists
                && (create.name.is_some() && exists() || table().is_some_and(has_twin))
        }
        AlterKeyspace(alter) => alter.guarded && may_lack(),
        AlterTable(alter) => alter.if_exists && may_lack(),
        AlterType(alter) => alter.if_exists && may_lack(),
        AlterView(alter) => alter.if_exists && may_lack(),
        Drop(drop) => (drop.if_exists || context.statement.incomplete) && may_lack(),
        _ => false,
    }
}

/// What the statement creates, alters or drops. For a trigger or an unnamed index, its table.
pub fn own_key(context: &Context) -> Option<Key> {
    use StatementKind::*;
    let catalog = context.catalog;
    Some(match &context.statement.kind {
        CreateKeyspace(keyspace) | AlterKeyspace(keyspace) => Key::of_keyspace(&keyspace.name.name),
        CreateTable(create) => catalog.key(Namespace::Table, &create.name),
        AlterTable(alter) => catalog.key(Namespace::Table, &alter.name),
        CreateView(create) => catalog.key(Namespace::Table, &create.name),
        AlterView(alter) => catalog.key(Namespace::Table, &alter.name),
        CreateTrigger(create) => catalog.key(Namespace::Table, &create.table),
        CreateType(create) => catalog.key(Namespace::Type, &create.name),
        AlterType(alter) => catalog.key(Namespace::Type, &alter.name),
        CreateFunction(create) => catalog.key(Namespace::Function, &create.name),
        CreateAggregate(create) => catalog.key(Namespace::Function, &create.name),
        CreateIndex(create) => {
            let table = catalog.indexed_table(create);
            match &create.name {
                Some(index) => table.sibling(Namespace::Index, &index.name.name),
                None => table,
            }
        }
        Drop(drop) => catalog.dropped(drop),
        _ => return None,
    })
}

/// Where the name of `own_key` is written.
pub fn own_name<'a>(context: &Context<'a>) -> Option<(Option<&'a Ident>, &'a Ident)> {
    use StatementKind::*;
    let name = match &context.statement.kind {
        CreateKeyspace(keyspace) | AlterKeyspace(keyspace) => return Some((None, &keyspace.name)),
        CreateTable(create) => &create.name,
        AlterTable(alter) => &alter.name,
        CreateView(create) => &create.name,
        AlterView(alter) => &alter.name,
        CreateTrigger(create) => &create.table,
        CreateType(create) => &create.name,
        AlterType(alter) => &alter.name,
        CreateFunction(create) => &create.name,
        CreateAggregate(create) => &create.name,
        CreateIndex(create) => create.name.as_ref().unwrap_or(&create.table),
        Drop(drop) => &drop.name,
        _ => return None,
    };
    Some((name.keyspace.as_ref(), &name.name))
}

/// Whether the definition has surely been run before this statement, just as we see it. One from
/// another file may be a snapshot that already shows what this statement does.
pub fn is_established(context: &Context, key: &Key) -> bool {
    context.catalog.established(key).is_some()
}

/// The table under a key, where its definition is whole.
pub fn whole_table(context: &Context, key: &Key) -> Option<Arc<Table>> {
    context.catalog.get(key).ok().and_then(Object::into_table).filter(|table| !table.open)
}

pub fn altered_table<'a>(context: &Context<'a>) -> Option<(&'a AlterTable, Arc<Table>)> {
    let StatementKind::AlterTable(alter) = &context.statement.kind else { return None };
    let table = whole_table(context, &own_key(context)?)?;
    table.view.is_none().then_some((alter, table))
}

/// A CREATE INDEX and its table, where that is known.
pub fn indexed_table<'a>(context: &Context<'a>) -> Option<(&'a CreateIndex, Arc<Table>)> {
    let StatementKind::CreateIndex(create) = &context.statement.kind else { return None };
    Some((create, whole_table(context, &context.catalog.indexed_table(create))?))
}

pub fn view_and_base<'a>(context: &Context<'a>) -> Option<(&'a CreateView, Arc<Table>)> {
    let StatementKind::CreateView(create) = &context.statement.kind else { return None };
    let base = whole_table(context, &context.catalog.base_table(create))?;
    base.view.is_none().then_some((create, base))
}

/// The statement as `schema` takes it, to learn what it would create.
pub fn definition<'a>(context: &Context<'a>) -> Definition<'a> {
    Definition {
        statement: context.statement,
        text: context.text,
        id: StatementId::NONE,
        dialect: context.dialect,
        refused: false,
    }
}

/// The columns that a CREATE TABLE or an ALTER TABLE declares.
pub fn declared_columns<'a>(context: &Context<'a>) -> &'a [ColumnDefinition] {
    match &context.statement.kind {
        StatementKind::CreateTable(create) => &create.columns,
        StatementKind::AlterTable(alter) => match &alter.change {
            TableChange::Add(columns) => columns,
            _ => &[],
        },
        _ => &[],
    }
}

/// The fields that a CREATE TYPE or an ALTER TYPE declares.
pub fn declared_fields<'a>(context: &Context<'a>) -> &'a [ColumnDefinition] {
    match &context.statement.kind {
        StatementKind::CreateType(create) => &create.fields,
        StatementKind::AlterType(alter) => match &alter.change {
            TypeChange::Add(field) => std::slice::from_ref(field),
            _ => &[],
        },
        _ => &[],
    }
}

/// Whether an ALTER adds a column or a field that exists. The server then looks no deeper into it.
pub fn is_already_there(context: &Context, member: &ColumnDefinition) -> bool {
    let name = &member.name.name;
    let is_alter = matches!(
        context.statement.kind,
        StatementKind::AlterTable(_) | StatementKind::AlterType(_)
    );
    match is_alter.then(|| context.catalog.get(&own_key(context)?).ok()).flatten() {
        Some(Object::Table(table)) => table.column(name).is_some(),
        Some(Object::Type(user_type)) => user_type.fields.iter().any(|field| field.0 == *name),
        _ => false,
    }
}

/// The types of a function's or an aggregate's parameters, result and state.
pub fn signature_types<'a>(context: &Context<'a>) -> Vec<&'a Type> {
    match &context.statement.kind {
        StatementKind::CreateFunction(create) => {
            let parameters = create.parameters.iter().map(|parameter| &parameter.data_type);
            parameters.chain([&create.returns]).collect()
        }
        StatementKind::CreateAggregate(create) => {
            create.parameters.iter().chain([&create.state_type]).collect()
        }
        StatementKind::Drop(drop) => drop.signature.iter().flatten().collect(),
        _ => Vec::new(),
    }
}

/// Visits every type in the statement, outermost first, and says whether it lies in a frozen one.
pub fn visit_types(context: &Context, mut visit: impl FnMut(&Type, bool)) {
    fn walk(written: &Type, frozen: bool, visit: &mut dyn FnMut(&Type, bool)) {
        visit(written, frozen);
        match &written.kind {
            TypeKind::List(element) | TypeKind::Set(element) => walk(element, frozen, visit),
            TypeKind::Map(key, value) => {
                walk(key, frozen, visit);
                walk(value, frozen, visit);
            }
            TypeKind::Frozen(inner) => walk(inner, true, visit),
            TypeKind::Tuple(parts) => parts.iter().for_each(|part| walk(part, true, visit)),
            // The server stores a vector whole, yet checks its element as if it were not frozen.
            TypeKind::Vector(element, _) => walk(element, false, visit),
            _ => {}
        }
    }
    let fields = declared_fields(context).iter().filter(|field| !is_already_there(context, field));
    let members = declared_columns(context).iter().chain(fields);
    for written in members.map(|member| &member.data_type).chain(signature_types(context)) {
        walk(written, false, &mut visit);
    }
}

pub fn table_options<'a>(context: &Context<'a>) -> Option<&'a TableOptions> {
    match &context.statement.kind {
        StatementKind::CreateTable(create) => Some(&create.options),
        StatementKind::CreateView(create) => Some(&create.options),
        StatementKind::AlterView(alter) => Some(&alter.options),
        StatementKind::AlterTable(alter) => match &alter.change {
            TableChange::Options(options) => Some(options),
            _ => None,
        },
        _ => None,
    }
}

/// The primary key of a CREATE TABLE or a CREATE MATERIALIZED VIEW.
pub fn primary_key<'a>(context: &Context<'a>) -> Option<&'a PrimaryKey> {
    match &context.statement.kind {
        StatementKind::CreateTable(create) => create.primary_keys.first(),
        StatementKind::CreateView(create) => create.primary_key.as_ref(),
        _ => None,
    }
}

pub fn key_columns(key: &PrimaryKey) -> impl Iterator<Item = &Ident> {
    key.partition.iter().chain(&key.clustering)
}

/// The first name that comes a second time.
pub fn first_repeat<'a>(names: impl IntoIterator<Item = &'a Ident>) -> Option<&'a Ident> {
    let mut names = names.into_iter();
    let mut seen = FxHashSet::with_capacity_and_hasher(names.size_hint().0, Default::default());
    names.find(|ident| !seen.insert(&ident.name))
}

pub fn selected(create: &CreateView) -> impl Iterator<Item = &Ident> {
    create.selectors.iter().filter_map(|selector| match &selector.term.kind {
        TermKind::Column(name) => Some(name),
        _ => None,
    })
}
