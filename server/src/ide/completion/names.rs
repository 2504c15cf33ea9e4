//! Keyspaces, tables, indexes, types and functions.

use super::{Item, ItemKind};
use crate::ide::hover::types;
use crate::ide::site::Site;
use crate::plan::values::builtins;
use crate::schema::{self, Key, Namespace, Object, print};
use crate::syntax::TokenKind::*;
use crate::syntax::ast::Native;

pub fn keyspaces(site: &Site) -> Vec<Item> {
    if names_new_object(site) && site.starts_with(&[Create, Keyspace]) {
        return Vec::new();
    }
    let created = site
        .catalog()
        .all(Namespace::Keyspace)
        .into_iter()
        .map(|keyspace| keyspace.key().name.clone());
    let of_tables = site
        .catalog()
        .all(Namespace::Table)
        .into_iter()
        .filter_map(|table| table.key().keyspace.clone());
    // The server's own keyspaces are only for reading.
    let reads =
        [Select, Use, Describe, Desc, Grant, Revoke].iter().any(|&verb| site.starts_with(&[verb]));
    let system = schema::system_tables()
        .iter()
        .filter(|_| reads)
        .filter_map(|table| table.key.keyspace.clone());
    created
        .chain(of_tables)
        .chain(system)
        .map(|name| Item::new(ItemKind::Keyspace, name, "keyspace"))
        .collect()
}

pub fn tables(site: &Site) -> Vec<Item> {
    let system = schema::system_tables().iter().filter(|_| site.qualifier().is_some()).cloned();
    let all =
        existing(site, Namespace::Table).into_iter().filter_map(Object::into_table).chain(system);
    let wants_view =
        site.own().iter().take(3).any(|token| token.kind == View) && !site.starts_with(&[Create]);
    let takes_both = site.starts_with(&[Select])
        || site.own().iter().any(|token| matches!(token.kind, Describe | Desc | Grant | Revoke));
    let mut fitting: Vec<_> =
        all.filter(|table| takes_both || table.view.is_some() == wants_view).collect();
    // The tables that have the columns of the select list come first.
    let named: Vec<_> = site
        .own()
        .iter()
        .filter(|token| token.kind.can_be_name())
        .map(|token| site.name(token))
        .collect();
    fitting.sort_by_cached_key(|table| {
        named.iter().filter(|name| table.column(name).is_none()).count()
    });
    fitting
        .iter()
        .filter_map(|table| item(site, ItemKind::Table, &table.key, print::primary_key(table)))
        .collect()
}

pub fn indexes(site: &Site) -> Vec<Item> {
    let all = existing(site, Namespace::Index);
    all.iter()
        .filter_map(|index| item(site, ItemKind::Index, index.key(), "index".into()))
        .collect()
}

pub fn types(site: &Site) -> Vec<Item> {
    let all = existing(site, Namespace::Type);
    // A bare type is looked up in its table's keyspace, which need not be the current one.
    let bare = |key: &Key| {
        if site.qualifier().is_none() && !names_object(site) {
            Key { keyspace: None, ..key.clone() }
        } else {
            key.clone()
        }
    };
    let own = all
        .iter()
        .filter_map(|own| item(site, ItemKind::Type, &bare(own.key()), "user-defined type".into()));
    let takes_native = site.qualifier().is_none() && !names_object(site);
    let natives = Native::ALL.iter().filter(|_| takes_native).map(|(native, name)| {
        Item::new(ItemKind::Type, name, "").with_docs(types::native(*native))
    });
    natives.chain(own).collect()
}

pub fn functions(site: &Site) -> Vec<Item> {
    let all = existing(site, Namespace::Function);
    let own = all.iter().filter_map(|function| {
        item(site, ItemKind::Function, function.key(), "user function".into())
    });
    let is_call = site.qualifier().is_none() && !names_object(site);
    let in_selection =
        site.starts_with(&[Select]) && !site.own().iter().any(|token| token.kind == From);
    let built_in = builtins(site.scope.dialect())
        .filter(|builtin| is_call && (in_selection || !builtin.is_aggregate));
    own.chain(built_in.map(|builtin| {
        Item::new(ItemKind::Function, &builtin.name, "").with_docs(builtin.description)
    }))
    .collect()
}

fn existing(site: &Site, namespace: Namespace) -> Vec<Object> {
    if names_new_object(site) { Vec::new() } else { site.catalog().all(namespace) }
}

/// Whether the cursor is on the name of what a CREATE, ALTER or DROP is about.
fn names_object(site: &Site) -> bool {
    let own = site.own();
    let lead = &own[..own.len() - if site.qualifier().is_some() { 2 } else { 0 }];
    let is_noun = |kind| {
        matches!(kind, Keyspace | Table | Columnfamily | Type | Index | View | Function | Aggregate)
    };
    let mut rest = lead.iter().map(|token| token.kind).skip_while(|&kind| !is_noun(kind));
    let is_definition =
        lead.first().is_some_and(|first| matches!(first.kind, Create | Alter | Drop));
    is_definition && rest.next().is_some() && rest.all(|kind| matches!(kind, If | Not | Exists))
}

fn names_new_object(site: &Site) -> bool {
    site.starts_with(&[Create]) && names_object(site)
}

/// An object, with its keyspace where the statement needs that and has not written it.
fn item(site: &Site, kind: ItemKind, key: &Key, detail: std::string::String) -> Option<Item> {
    let current = site.catalog().current_keyspace();
    let label = match (site.qualifier(), &key.keyspace) {
        (Some(written), Some(own)) if written != *own => return None,
        (Some(written), None) if schema::is_system_keyspace(&written) => return None,
        (None, Some(own)) if current.is_some_and(|current| current != own) => {
            format!("{own}.{}", key.name)
        }
        _ => key.name.to_string(),
    };
    Some(Item::new(kind, label, detail))
}
