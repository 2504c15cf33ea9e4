//! Describes what a name means.

use super::types;
use crate::ide::markdown::{block, code};
use crate::ide::mentions::{Symbol, definition};
use crate::plan::values::{Builtin, builtin};
use crate::schema::{Column, Namespace, Object, Origin, Role, Table, print};
use crate::syntax::ast::Direction;
use crate::workspace::StatementView;

/// A longer definition is cut short: going to it shows the rest.
const MOST_LINES: usize = 40;

/// The paragraphs about a symbol. `None` for a name that means nothing.
pub fn describe(view: &StatementView, symbol: &Symbol) -> Option<Vec<String>> {
    let (mut paragraphs, origin) = match (symbol, definition(view, symbol)) {
        (Symbol::Native(native), _) => return Some(entry(native.name(), types::native(*native))),
        (Symbol::TypeWord(word), _) => return Some(entry(word, types::word(word)?)),
        (Symbol::Setting { name, summary }, _) => return Some(entry(name, summary)),
        (Symbol::Object(key), None) if key.namespace == Namespace::Function => {
            return builtin(key.name.as_str(), view.dialect()).map(function);
        }
        (Symbol::Object(_), Some(found)) => (object(view, &found), found.origin()),
        (Symbol::Column { name, .. }, Some(Object::Table(table))) => {
            let found = table.column(name)?;
            (column(&table, found), found.origin)
        }
        (Symbol::Field { name, .. }, Some(Object::Type(owner))) => {
            let (_, data_type, origin) = owner.fields.iter().find(|field| field.0 == *name)?;
            let belonging = format!("A field of {}.", code(&owner.key));
            (entry(&format!("{name} {data_type}"), &belonging), *origin)
        }
        _ => return None,
    };
    paragraphs.extend(whereabouts(view, symbol, origin));
    Some(paragraphs)
}

fn entry(cql: &str, sentences: &str) -> Vec<String> {
    vec![listing(cql), sentences.into()]
}

fn function(function: &Builtin) -> Vec<String> {
    let signature = |(parameters, returns): (Vec<String>, String)| {
        format!("{}({}) RETURNS {returns}\n", function.name, parameters.join(", "))
    };
    entry(
        &function.signatures().into_iter().map(signature).collect::<String>(),
        function.description,
    )
}

fn object(view: &StatementView, object: &Object) -> Vec<String> {
    match object {
        Object::Table(table) if !table.open => entry(&print::object(object), &layout(table)),
        Object::Index { key, table, .. } => {
            let create = [view.catalog(), &view.scope_after()].into_iter().find_map(|catalog| {
                let table = catalog.table_at(table).ok()?;
                let index = table.indexes.iter().find(|index| index.name == key.name)?;
                Some(print::index(index, &table))
            });
            vec![listing(&create.unwrap_or_else(|| print::object(object)))]
        }
        _ => vec![listing(&print::object(object))],
    }
}

fn layout(table: &Table) -> String {
    let names = |columns: &[Column], joint: &str| {
        let name = |column: &Column| match column.role {
            Role::Clustering(Direction::Descending) => format!("{} descending", code(&column.name)),
            _ => code(&column.name),
        };
        columns.iter().map(name).collect::<Vec<_>>().join(joint)
    };
    let partitions = format!("One partition for each {}", names(table.partition_key(), " and "));
    match table.clustering() {
        [] => format!("{partitions}, holding one row."),
        clustering => format!("{partitions}, its rows sorted by {}.", names(clustering, ", then ")),
    }
}

fn column(table: &Table, column: &Column) -> Vec<String> {
    let mut paragraphs = vec![listing(&print::column(column))];
    if table.open {
        paragraphs.push(format!("A column of {}.", code(&table.key)));
        return paragraphs;
    }
    paragraphs.push(role(table, column));
    let indexes = table.indexes.iter().filter(|index| index.column.as_ref() == Some(&column.name));
    paragraphs.extend(indexes.map(|index| format!("Indexed by {}.", code(&index.name))));
    paragraphs.push(listing(&print::primary_key(table)));
    paragraphs
}

fn role(table: &Table, column: &Column) -> String {
    let owner = code(&table.key);
    let place = |among: &[Column]| match among.iter().position(|other| other.name == column.name) {
        Some(place) if among.len() > 1 => format!(", {} of {}", place + 1, among.len()),
        _ => String::new(),
    };
    match column.role {
        Role::Partition => format!(
            "**Partition key** of {owner}{}. The hash of the whole partition key decides which \
             nodes hold a row.",
            place(table.partition_key()),
        ),
        Role::Clustering(direction) => format!(
            "**Clustering column** of {owner}{}. It sorts the rows of a partition{}.",
            place(table.clustering()),
            match direction {
                _ if table.order_is_unknown => "",
                Direction::Ascending => ", ascending",
                Direction::Descending => ", descending",
            },
        ),
        Role::Static => {
            format!("**Static column** of {owner}. A partition's rows share one value.")
        }
        Role::Regular => format!("**Regular column** of {owner}, outside the key."),
    }
}

/// Where a definition came from, which matters where a workspace defines a name more than once.
fn whereabouts(view: &StatementView, symbol: &Symbol, origin: Origin) -> Option<String> {
    let snapshot = view.snapshot;
    let place = |origin| Some(code(snapshot.place(snapshot.locate(view.file, origin)?)));
    let mut text = format!("Defined at {}.", place(origin)?);

    let chosen = definition(view, symbol)?;
    let mut rivals = view.scope().alternatives(chosen.key());
    rivals.retain(|rival| rival.origin() != chosen.origin() && !view.is_definition());
    if let Some(rival) = rivals.first().and_then(|rival| place(rival.origin())) {
        let more =
            if rivals.len() > 1 { format!(" and {} more", rivals.len() - 1) } else { "".into() };
        text += &format!(" It may also mean the one at {rival}{more}.");
    }
    Some(text)
}

fn listing(cql: &str) -> String {
    let mut lines: Vec<&str> = cql.lines().collect();
    if lines.len() > MOST_LINES {
        // The end holds the key and the options.
        lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["    …"]);
    }
    block(&lines.join("\n"))
}
