//! Walks the options of a statement, pairing each with what is known of it.

use crate::dialect::Feature;
use crate::rules::Context;
use crate::rules::ddl::{definition, table_options};
use crate::schema::options::{self, Classes, Setting, Settings, Value};
use crate::schema::{IndexKind, settings};
use crate::syntax::Span;
use crate::syntax::ast::{Property, StatementKind, Term};

/// One option, or one entry of an option's map.
pub struct Site<'a> {
    pub name: &'a str,
    pub name_span: Span,
    pub value: &'a Term,
    /// What could stand in its place, where that is known.
    pub choices: Option<Settings>,
    pub setting: Option<&'static Setting>,
    /// The option whose map holds it.
    pub parent: Option<&'a str>,
}

impl Site<'_> {
    /// The classes that it chooses from and the value that names one, where it is such a map.
    pub fn class(&self) -> Option<(&'static Classes, &Term)> {
        let Value::ClassMap(classes) = self.setting?.value else { return None };
        Some((classes, classes.written(settings::entries(self.value)?)?))
    }

    /// What makes it the property of only some servers.
    pub fn feature(&self) -> Option<Feature> {
        let is_map = settings::entries(self.value).is_some();
        let is_text = settings::text(self.value).is_some();
        match (self.parent, self.name) {
            (None, "cdc") if is_map => Some(Feature::ScyllaOptions),
            (None, "caching") if is_text => Some(Feature::RemovedOptions),
            _ => self.setting?.feature,
        }
    }
}

/// The `name = value` pairs after WITH.
pub fn properties<'a>(context: &Context<'a>) -> &'a [Property] {
    match &context.statement.kind {
        StatementKind::CreateKeyspace(own) | StatementKind::AlterKeyspace(own) => &own.properties,
        StatementKind::CreateIndex(create) => &create.properties,
        _ => table_options(context).map_or(&[], |options| &options.properties),
    }
}

/// Visits each option, and then the entries of its map. Those named by placeholders are left out.
pub fn visit_options<'a>(context: &Context<'a>, mut visit: impl FnMut(&Site<'a>)) {
    for property in properties(context).iter().filter(|property| !property.name.is_hole) {
        let name = property.name.name.as_str();
        let choices = top_level(context);
        let setting = choices.and_then(|choices| options::find(choices, name));
        let (name_span, value) = (property.name.span, &property.value);
        let site = Site { name, name_span, value, choices, setting, parent: None };
        visit(&site);

        let choices = keys_of(context, &site);
        for (key, value) in settings::entries(value).unwrap_or_default() {
            let Some(key_text) = settings::text(key) else { continue };
            let setting = choices.and_then(|choices| options::find(choices, key_text));
            visit(&Site {
                name: key_text,
                name_span: key.span,
                value,
                choices,
                setting,
                parent: Some(name),
            });
        }
    }
}

fn top_level(context: &Context) -> Option<Settings> {
    match &context.statement.kind {
        StatementKind::CreateKeyspace(_) | StatementKind::AlterKeyspace(_) => {
            Some(options::KEYSPACE_OPTIONS)
        }
        StatementKind::CreateIndex(create) => match definition(context).index_kind(create) {
            IndexKind::Sai => Some(options::SAI_INDEX),
            IndexKind::Sasi => Some(options::SASI_INDEX),
            IndexKind::Custom(_) => Some(options::CUSTOM_INDEX),
            IndexKind::Legacy | IndexKind::Local => None,
        },
        _ => Some(options::TABLE_OPTIONS),
    }
}

fn keys_of(context: &Context, site: &Site) -> Option<Settings> {
    match site.setting?.value {
        Value::Map(keys) | Value::OpenMap(keys) => Some(keys),
        Value::ClassMap(classes) => match site.class().map(|(_, class)| settings::text(class)) {
            None | Some(Some("")) => classes.without_class,
            Some(written) => {
                let class = classes.find(written?)?;
                class
                    .settings
                    .filter(|_| class.feature.is_none_or(|feature| context.dialect.has(feature)))
            }
        },
        _ => None,
    }
}
