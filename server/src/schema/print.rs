//! Objects as CQL that the server accepts.

use std::fmt::Display;

use rustc_hash::FxHashSet;

use super::{
    Column, CopyOf, DataType, Index, IndexKind, Key, Keyspace, Object, Role, Table, UserType, View,
};
use crate::syntax::Name;
use crate::syntax::ast::IndexedPart;

/// A script that creates all of the objects, each after those that it needs.
/// `remark` gives the comment above each.
pub fn schema(objects: &[Object], remark: impl Fn(&Key) -> String) -> String {
    let mut sorted: Vec<&Object> = objects.iter().collect();
    sorted.sort_by_key(|object| {
        let key = object.key();
        let is_view = matches!(object, Object::Table(table) if table.view.is_some());
        let keyspace = match object {
            Object::Keyspace(_) => Some(&key.name),
            _ => key.keyspace.as_ref(),
        };
        (keyspace, key.namespace, is_view, &key.name)
    });
    let types: Vec<&UserType> = (sorted.iter())
        .filter_map(|object| match object {
            Object::Type(user_type) => Some(&**user_type),
            _ => None,
        })
        .collect();

    let mut statements = Vec::new();
    let mut printed = FxHashSet::default();
    for group in sorted.chunk_by(|a, b| is_same_group(a.key(), b.key())) {
        let mut functions = Vec::new();
        for member in group {
            match member {
                Object::Type(own) => push_type(own, &types, &mut printed, &mut statements),
                Object::Functions(overloads) => functions.extend(overloads.iter()),
                Object::Keyspace(_) | Object::Table(_) => {
                    statements.push((member.key(), object(member)))
                }
                Object::Index { .. } => {}
            }
        }
        functions.sort_by_key(|function| function.is_aggregate);
        statements.extend(
            functions.iter().map(|function| (&function.key, format!("{};", function.text))),
        );
    }
    join(
        statements
            .iter()
            .map(|(key, statement)| format!("{}\n{statement}\n", comment(&remark(key)))),
        "\n",
    )
}

/// The statements that create one object. A table comes with its indexes, so an index's place in
/// its keyspace gives only a comment.
pub fn object(object: &Object) -> String {
    match object {
        Object::Keyspace(own) => keyspace(own),
        Object::Table(own) => {
            let indexes = own.indexes.iter().map(|each| index(each, own));
            join(std::iter::once(table(own)).chain(indexes), "\n")
        }
        Object::Type(own) => user_type(own),
        Object::Functions(overloads) => {
            join(overloads.iter().map(|function| format!("{};", function.text)), "\n\n")
        }
        Object::Index { key, table, .. } => comment(&format!("{key} is an index on {table}")),
    }
}

/// The CREATE of a table or a view, named as its key is: with no keyspace if that has none.
pub fn table(table: &Table) -> String {
    if table.partition_key().is_empty() {
        let columns = table.columns().iter().map(|own| format!("\n    {}", column(own)));
        let heading = format!("The definition of {} is not known in full.", table.key);
        return comment(&(heading + &join(columns, "")));
    }
    match &table.view {
        Some(own) => view(table, own),
        None => format!("{}CREATE TABLE {} {};", copy_note(table), table.key, table_body(table)),
    }
}

/// The columns and the options, which follow the name in a CREATE TABLE.
pub fn table_body(table: &Table) -> String {
    let lines = table.columns().iter().map(column).chain([primary_key(table)]);
    format!("(\n    {}\n){}", join(lines, ",\n    "), table_options(table))
}

pub fn index(index: &Index, table: &Table) -> String {
    index_as(index, table, "", &table.key.to_string())
}

/// The same, with `guard` before its name and its table's name as given.
pub fn index_as(index: &Index, table: &Table, guard: &str, table_name: &str) -> String {
    let column = index.column.as_ref().map(Name::to_string).unwrap_or_default();
    let target = match index.part {
        _ if index.kind == IndexKind::Local => {
            format!("({}), {column}", names(table.partition_key()))
        }
        None => column,
        Some(IndexedPart::Values) => format!("VALUES({column})"),
        Some(IndexedPart::Keys) => format!("KEYS({column})"),
        Some(IndexedPart::Entries) => format!("ENTRIES({column})"),
        Some(IndexedPart::Full) => format!("FULL({column})"),
    };
    let (custom, class) = match &index.kind {
        IndexKind::Legacy | IndexKind::Local => ("", None),
        IndexKind::Sai => ("", Some(index.class.as_deref().unwrap_or("sai"))),
        IndexKind::Sasi => ("CUSTOM ", Some(IndexKind::SASI_CLASS)),
        IndexKind::Custom(class) => ("CUSTOM ", Some(class.as_str())),
    };
    let mut text = format!("CREATE {custom}INDEX {guard}{} ON {table_name} ({target})", index.name);
    if let Some(class) = class {
        text += &format!(" USING {}", string(class));
    }
    if !index.options.is_empty() {
        let entry = |(key, value): &(String, String)| format!("{}: {}", string(key), string(value));
        text +=
            &format!("\n    WITH OPTIONS = {{{}}}", join(index.options.iter().map(entry), ", "));
    }
    text + ";"
}

/// A column as CREATE TABLE declares it.
pub fn column(column: &Column) -> String {
    let is_static = if column.role == Role::Static { " STATIC" } else { "" };
    let mask = column.mask.as_ref().map(|mask| format!(" {mask}")).unwrap_or_default();
    let data_type =
        column.written_type.as_deref().map_or_else(|| column.data_type.to_string(), str::to_owned);
    format!("{} {data_type}{is_static}{mask}", column.name)
}

/// `PRIMARY KEY ((a, b), c)`
pub fn primary_key(table: &Table) -> String {
    let partition = match table.partition_key() {
        [only] => only.name.to_string(),
        several => format!("({})", names(several)),
    };
    let clustering = table.clustering().iter().map(|column| column.name.to_string());
    format!("PRIMARY KEY ({})", join(std::iter::once(partition).chain(clustering), ", "))
}

/// Text as a string literal.
pub fn string(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

pub fn copy_note(table: &Table) -> String {
    let Some(CopyOf { source, .. }) = &table.copy_of else { return String::new() };
    let is_sibling = source.keyspace == table.key.keyspace;
    let name = if is_sibling { source.name.to_string() } else { source.to_string() };
    comment(&format!("cql-analyzer: copy-of({name})")) + "\n"
}

fn keyspace(keyspace: &Keyspace) -> String {
    let options = join(options(&keyspace.options), "\n    AND ");
    format!("CREATE KEYSPACE {}\n    WITH {options};", keyspace.key)
}

fn user_type(user_type: &UserType) -> String {
    let fields = user_type.fields.iter().map(|(name, data_type, _)| format!("{name} {data_type}"));
    format!("CREATE TYPE {} (\n    {}\n);", user_type.key, join(fields, ",\n    "))
}

fn view(table: &Table, view: &View) -> String {
    let selection = if view.selects_all { "*".to_owned() } else { names(table.columns()) };
    format!(
        "CREATE MATERIALIZED VIEW {} AS\n    SELECT {selection}\n    FROM {}\n    WHERE {}\n    {}{};",
        table.key,
        view.base,
        view.filter,
        primary_key(table),
        table_options(table),
    )
}

fn table_options(table: &Table) -> String {
    let ordering = |column: &Column| {
        format!("{} {}", column.name, if column.is_descending() { "DESC" } else { "ASC" })
    };
    let mut clauses = Vec::new();
    if table.compact {
        clauses.push("COMPACT STORAGE".to_owned());
    }
    // A view that gives no order takes its base's, so it always gives one.
    if table.clustering().iter().any(|column| column.is_descending() || table.view.is_some()) {
        let order = join(table.clustering().iter().map(ordering), ", ");
        clauses.push(format!("CLUSTERING ORDER BY ({order})"));
    }
    clauses.extend(options(&table.options));
    if clauses.is_empty() {
        return String::new();
    }
    let lead = if table.view.is_some() { "\n    " } else { " " };
    format!("{lead}WITH {}", clauses.join("\n    AND "))
}

fn options(options: &[(Name, String)]) -> impl Iterator<Item = String> {
    options.iter().map(|(name, value)| format!("{name} = {value}"))
}

/// Adds a type after the types of its fields.
fn push_type<'a>(
    own: &'a UserType,
    types: &[&'a UserType],
    printed: &mut FxHashSet<&'a Key>,
    statements: &mut Vec<(&'a Key, String)>,
) {
    if !printed.insert(&own.key) {
        return;
    }
    let mut parts: Vec<&DataType> = own.fields.iter().map(|(_, field, _)| field).collect();
    while let Some(part) = parts.pop() {
        parts.extend(part.parts());
        if let DataType::User { key, .. } = part
            && let Some(needed) = types.iter().find(|other| other.key.may_be(key))
        {
            push_type(needed, types, printed, statements);
        }
    }
    statements.push((&own.key, user_type(own)));
}

fn is_same_group(a: &Key, b: &Key) -> bool {
    (&a.keyspace, a.namespace) == (&b.keyspace, b.namespace)
}

/// A quoted name may hold a line break, so every line gets its own dashes.
fn comment(text: &str) -> String {
    join(text.split(['\n', '\r']).map(|line| format!("-- {line}")), "\n")
}

fn names(columns: &[Column]) -> String {
    join(columns.iter().map(|column| &column.name), ", ")
}

fn join(items: impl Iterator<Item = impl Display>, separator: &str) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

#[cfg(test)]
mod tests {
    use crate::schema::{Catalog, Namespace};
    use crate::testing::Fixture;

    fn printed(script: &str) -> String {
        let fixture = Fixture::new(&format!("{script}\n$0USE shop;"));
        let view = fixture.statement_at_cursor();
        let catalog: &dyn Catalog = view.source().catalog;
        let namespaces =
            [Namespace::Keyspace, Namespace::Type, Namespace::Function, Namespace::Table];
        let objects: Vec<_> = namespaces.iter().flat_map(|own| catalog.all(*own)).collect();
        super::schema(&objects, |_| "here".into()).replace("-- here\n", "")
    }

    #[test]
    fn prints_what_needs_nothing_first_and_reads_back_the_same() {
        let script = r#"
create keyspace shop with replication = {'class': 'SimpleStrategy'};
use shop;
create type zone (name text);
create type address (zones list<frozen<zone>>);
create table t (v varchar, "Home" frozen<address>, c int, "from" int, k 'Int32Type', s set<int> static, old 'DateType',
    primary key ((k, "from"), c)) with clustering order by (c desc) and comment = 'it''s';
create index on t (v) using 'sai' with options = {'ascii': true};
create materialized view by_v as select v, k, "from", c from t where v is not null
    and k is not null and "from" is not null and c is not null primary key (v, c, k, "from");
alter table t rename c to d;
create function f (n int) called on null input returns int language java as 'return n;';
"#;
        let expected = r#"CREATE KEYSPACE shop
    WITH replication = {'class': 'SimpleStrategy'};

CREATE TYPE shop.zone (
    name text
);

CREATE TYPE shop.address (
    zones list<frozen<zone>>
);

create function shop.f (n int) called on null input returns int language java as 'return n;';

CREATE TABLE shop.t (
    k int,
    "from" int,
    d int,
    v text,
    "Home" frozen<address>,
    s set<int> STATIC,
    old 'DateType',
    PRIMARY KEY ((k, "from"), d)
) WITH CLUSTERING ORDER BY (d DESC)
    AND comment = 'it''s';
CREATE INDEX t_v_idx ON shop.t (v) USING 'sai'
    WITH OPTIONS = {'ascii': 'true'};

CREATE MATERIALIZED VIEW shop.by_v AS
    SELECT v, d, k, "from"
    FROM shop.t
    WHERE v is not null AND k is not null AND "from" is not null AND d is not null
    PRIMARY KEY (v, d, k, "from")
    WITH CLUSTERING ORDER BY (d DESC, k ASC, "from" ASC);
"#;
        assert_eq!(printed(script), expected);
        assert_eq!(printed(expected), expected);
    }
}
