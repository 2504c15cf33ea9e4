//! Tables and views, with their columns and indexes.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Column, Key, Origin, Role, system};
use crate::syntax::Name;
use crate::syntax::ast::{IndexedPart, Native};

/// A table or a materialized view.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Table {
    pub key: Key,
    /// Its name in the CREATE.
    pub origin: Origin,
    /// Its PRIMARY KEY clause.
    pub key_origin: Origin,
    /// The partition key in order, then the clustering columns in order, then the rest.
    columns: Vec<Column>,
    /// The hash of each column's name and its place, sorted.
    positions: Vec<(u32, u32)>,
    partition_len: usize,
    key_len: usize,
    pub indexes: Vec<Index>,
    /// The views built on it.
    pub views: Vec<Key>,
    /// Set where it is itself a view.
    pub view: Option<View>,
    /// Each option and its value, as written.
    pub options: Vec<(Name, String)>,
    /// Its definition is not whole: no column is unknown, and its key is not to be trusted.
    pub open: bool,
    /// A placeholder among its options may hold a CLUSTERING ORDER.
    pub order_is_unknown: bool,
    /// It was made `WITH COMPACT STORAGE`.
    pub compact: bool,
    /// The columns that ALTER took away, oldest first.
    pub former_columns: Vec<FormerColumn>,
    pub triggers: Vec<Name>,
    /// What a `copy-of` comment on its CREATE says.
    pub copy_of: Option<CopyOf>,
}

/// The table whose rows the application also writes to this one.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct CopyOf {
    pub source: Key,
    /// The source's name in the comment.
    pub origin: Origin,
}

impl Table {
    /// A table of these columns. Those of the key must come in key order.
    pub fn new(key: Key, origin: Origin, columns: Vec<Column>) -> Self {
        let mut table = Self {
            key,
            origin,
            key_origin: origin,
            columns,
            positions: Vec::new(),
            partition_len: 0,
            key_len: 0,
            indexes: Vec::new(),
            views: Vec::new(),
            view: None,
            options: Vec::new(),
            open: false,
            order_is_unknown: false,
            compact: false,
            former_columns: Vec::new(),
            triggers: Vec::new(),
            copy_of: None,
        };
        table.edit_columns(|_| {});
        table
    }

    /// Changes the columns, and then puts the key first again.
    pub fn edit_columns(&mut self, edit: impl FnOnce(&mut Vec<Column>)) {
        edit(&mut self.columns);
        self.columns.sort_by_key(|column| (column.role != Role::Partition, !column.role.is_key()));
        self.partition_len = self.columns.partition_point(|column| column.role == Role::Partition);
        self.key_len = self.columns.partition_point(|column| column.role.is_key());
        // Most edits leave the old order nearly right, and sorting that takes one pass.
        let count = self.columns.len() as u32;
        let added = self.positions.len() as u32..count;
        let places =
            self.positions.iter().map(|old| old.1).filter(|&place| place < count).chain(added);
        self.positions =
            places.map(|place| (hash(&self.columns[place as usize].name), place)).collect();
        self.positions.sort();
        self.positions.shrink_to_fit();
        self.columns.shrink_to_fit();
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// A column's place in `columns`.
    pub fn position(&self, name: &Name) -> Option<usize> {
        let wanted = hash(name);
        let from = &self.positions[self.positions.partition_point(|own| own.0 < wanted)..];
        let places = from.iter().take_while(|own| own.0 == wanted).map(|own| own.1 as usize);
        places.filter(|&place| self.columns[place].name == *name).last()
    }

    pub fn column(&self, name: &Name) -> Option<&Column> {
        self.position(name).map(|position| &self.columns[position])
    }

    pub fn partition_key(&self) -> &[Column] {
        &self.columns[..self.partition_len]
    }

    /// Whether the column alone is the partition key, which may then not be empty.
    pub fn is_whole_partition_key(&self, column: &Column) -> bool {
        matches!(self.partition_key(), [only] if only.name == column.name)
    }

    pub fn clustering(&self) -> &[Column] {
        &self.columns[self.partition_len..self.key_len]
    }

    pub fn primary_key(&self) -> &[Column] {
        &self.columns[..self.key_len]
    }

    /// The columns outside the primary key.
    pub fn other_columns(&self) -> &[Column] {
        &self.columns[self.key_len..]
    }

    /// The column that last had this name, before ALTER dropped or renamed it.
    pub fn former_column(&self, name: &Name) -> Option<&FormerColumn> {
        self.former_columns.iter().rfind(|former| former.column.name == *name)
    }

    /// An option's value, as written.
    pub fn option(&self, name: &str) -> Option<&str> {
        let found = self.options.iter().find(|(option, _)| option.as_str() == name);
        found.map(|(_, value)| value.as_str())
    }

    /// The value of an option that is a whole number, quoted or not.
    pub fn number_option(&self, name: &str) -> Option<i64> {
        self.option(name)?.trim_matches('\'').parse().ok()
    }

    /// The table that a view or a copy takes its rows from, or else itself.
    pub fn root(&self) -> &Key {
        let base = self.view.as_ref().map(|view| &view.base);
        base.or(self.copy_of.as_ref().map(|copy_of| &copy_of.source)).unwrap_or(&self.key)
    }

    pub fn has_counters(&self) -> bool {
        self.other_columns().iter().any(|column| column.data_type.is(Native::Counter))
    }

    /// Whether the server defines it. Its columns then vary by version and product, so a name that
    /// we do not know may still be right.
    pub fn is_system(&self) -> bool {
        self.key.keyspace.as_ref().is_some_and(system::is_system_keyspace)
    }

    /// Whether each node keeps its own, and answers from that.
    pub fn is_local(&self) -> bool {
        self.key
            .keyspace
            .as_ref()
            .is_some_and(|own| matches!(own.as_str(), "system" | "system_schema"))
    }

    /// Whether it is a node's view of its own state, which is not stored and filters freely.
    pub fn is_virtual(&self) -> bool {
        self.key.keyspace.as_ref().is_some_and(system::is_virtual_keyspace)
    }
}

fn hash(name: &Name) -> u32 {
    FxBuildHasher.hash_one(name) as u32
}

/// A column that ALTER TABLE dropped or renamed.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct FormerColumn {
    pub column: Column,
    /// Its name in the DROP or the RENAME.
    pub removed_at: Origin,
    pub renamed_to: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct View {
    pub base: Key,
    /// Its WHERE clause, as written.
    pub filter: String,
    /// Whether that clause leaves rows out by more than IS NOT NULL.
    pub is_filtered: bool,
    /// It was made with `SELECT *`, so it gains the columns added to its base.
    pub selects_all: bool,
    /// A table was later given its name. The server allows that, and then finds the view first.
    pub hides_table: bool,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Index {
    pub name: Name,
    pub origin: Origin,
    pub kind: IndexKind,
    /// The string after USING. The server tells two spellings of one class apart.
    pub class: Option<String>,
    /// `None` for a custom index that names no column.
    pub column: Option<Name>,
    /// `Values` for an unfrozen collection that names no part, and `None` for a plain column.
    pub part: Option<IndexedPart>,
    /// The entries of `WITH OPTIONS`.
    pub options: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum IndexKind {
    Legacy,
    Sai,
    Sasi,
    /// ScyllaDB's index within each partition.
    Local,
    /// A class that we know nothing about, which may serve anything.
    Custom(String),
}

impl IndexKind {
    /// The kind that the string after USING names.
    pub fn of_class(class: &str) -> Self {
        let is = |name: &str| class.eq_ignore_ascii_case(name);
        if is("sai") || is("StorageAttachedIndex") || class == Self::SAI_CLASS {
            Self::Sai
        } else if class == Self::SASI_CLASS {
            Self::Sasi
        } else if is("legacy_local_table") {
            Self::Legacy
        } else {
            Self::Custom(class.to_owned())
        }
    }

    pub const SAI_CLASS: &str = "org.apache.cassandra.index.sai.StorageAttachedIndex";
    pub const SASI_CLASS: &str = "org.apache.cassandra.index.sasi.SASIIndex";
}

impl Index {
    /// Whether the two differ in nothing but their names.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (&self.kind, &self.column, self.part) == (&other.kind, &other.column, other.part)
            && (self.kind == IndexKind::Legacy || self.class_or_sai() == other.class_or_sai())
            && self.options.len() == other.options.len()
            && self.options.iter().all(|option| other.options.contains(option))
    }

    fn class_or_sai(&self) -> &str {
        self.class.as_deref().unwrap_or("sai")
    }
}
