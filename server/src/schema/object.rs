//! The things that a schema holds, and where each was defined.

use std::sync::Arc;

use super::{DataType, Key, Table};
use crate::syntax::{Name, Span};

/// Names one DDL statement for as long as its text is unchanged, wherever edits move it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StatementId(pub u32);

impl StatementId {
    /// The origin of what no file defines, such as the system keyspaces.
    pub const NONE: Self = Self(0);
}

/// A place in a DDL statement. The workspace turns it into a place in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    pub statement: StatementId,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Object {
    Keyspace(Arc<Keyspace>),
    Table(Arc<Table>),
    Type(Arc<UserType>),
    /// The overloads of one name.
    Functions(Arc<[Function]>),
    /// An index lives in its table. This holds its name's place in the keyspace.
    Index {
        key: Arc<Key>,
        table: Arc<Key>,
        origin: Origin,
    },
}

impl Object {
    pub fn key(&self) -> &Key {
        match self {
            Self::Keyspace(keyspace) => &keyspace.key,
            Self::Table(table) => &table.key,
            Self::Type(user_type) => &user_type.key,
            Self::Functions(overloads) => &overloads[0].key,
            Self::Index { key, .. } => key,
        }
    }

    /// Where its name is declared.
    pub fn origin(&self) -> Origin {
        match self {
            Self::Keyspace(keyspace) => keyspace.origin,
            Self::Table(table) => table.origin,
            Self::Type(user_type) => user_type.origin,
            Self::Functions(overloads) => overloads[0].origin,
            Self::Index { origin, .. } => *origin,
        }
    }

    /// What a message calls it.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Keyspace(_) => "keyspace",
            Self::Table(table) if table.view.is_some() => "view",
            Self::Table(_) => "table",
            Self::Type(_) => "type",
            Self::Functions(overloads) if overloads[0].is_aggregate => "aggregate",
            Self::Functions(_) => "function",
            Self::Index { .. } => "index",
        }
    }

    /// Whether it stands in for a definition that was refused, half-typed or never seen.
    pub fn is_open(&self) -> bool {
        match self {
            Self::Keyspace(keyspace) => keyspace.open,
            Self::Table(table) => table.open,
            Self::Type(user_type) => user_type.open,
            Self::Functions(overloads) => overloads.iter().all(|function| function.open),
            Self::Index { .. } => false,
        }
    }

    pub fn into_table(self) -> Option<Arc<Table>> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Keyspace {
    pub key: Key,
    pub origin: Origin,
    /// The copies of each row over all datacenters, where the text says.
    pub replicas: Option<u32>,
    /// Each option and its value, as written.
    pub options: Vec<(Name, String)>,
    /// Its CREATE was refused or half-typed.
    pub open: bool,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct UserType {
    pub key: Key,
    pub origin: Origin,
    pub fields: Vec<(Name, DataType, Origin)>,
    /// It may have more fields than we know.
    pub open: bool,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Function {
    pub key: Key,
    pub origin: Origin,
    pub parameters: Vec<DataType>,
    pub returns: DataType,
    pub is_aggregate: bool,
    pub called_on_null: bool,
    /// The state function and the final function of an aggregate, with their parameters.
    pub calls: Vec<(Name, Vec<DataType>)>,
    /// The type of an aggregate's INITCOND, where it has one.
    pub initial_state: Option<DataType>,
    /// It took the place of another, which older aggregates still call.
    pub is_replacement: bool,
    /// Its CREATE, as written but for the keyspace of its name.
    pub text: Arc<str>,
    /// Its CREATE was refused, so its types are not to be trusted.
    pub open: bool,
}

impl Function {
    /// Whether this is the overload of these parameter types.
    pub fn takes(&self, parameters: &[DataType]) -> bool {
        self.parameters.len() == parameters.len()
            && self.parameters.iter().zip(parameters).all(|(own, other)| own.is_like(other))
    }
}
