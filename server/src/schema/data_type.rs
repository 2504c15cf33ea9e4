//! The type of a column or a value.

use std::fmt;
use std::sync::Arc;

use super::{Catalog, Key, Namespace};
use crate::syntax::Name;
use crate::syntax::ast::{Native, TermKind, Type, TypeKind};

/// A type, with `frozen` worked out: it is set on all that lies inside a frozen type, a tuple or a vector.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum DataType {
    Native(Native),
    List {
        element: Arc<DataType>,
        frozen: bool,
    },
    Set {
        element: Arc<DataType>,
        frozen: bool,
    },
    Map {
        key: Arc<DataType>,
        value: Arc<DataType>,
        frozen: bool,
    },
    Tuple(Arc<[DataType]>),
    Vector {
        element: Arc<DataType>,
        dimension: Option<u32>,
    },
    /// Its fields are looked up when needed, so that ALTER TYPE reaches every table.
    User {
        key: Arc<Key>,
        frozen: bool,
    },
    /// A placeholder or a Java class: anything may fit it.
    Unknown,
}

impl DataType {
    /// The type that written text means in a keyspace.
    pub fn of(written: &Type, keyspace: Option<&Name>) -> Self {
        Self::lower(written, keyspace, false)
    }

    fn lower(written: &Type, keyspace: Option<&Name>, frozen: bool) -> Self {
        let inner = |part: &Type| Arc::new(Self::lower(part, keyspace, frozen));
        let freeze = |part: &Type| Self::lower(part, keyspace, true);
        match &written.kind {
            TypeKind::Native(native) => Self::Native(*native),
            TypeKind::List(element) => Self::List { element: inner(element), frozen },
            TypeKind::Set(element) => Self::Set { element: inner(element), frozen },
            TypeKind::Map(key, value) => Self::Map { key: inner(key), value: inner(value), frozen },
            TypeKind::Tuple(parts) => Self::Tuple(parts.iter().map(freeze).collect()),
            TypeKind::Vector(element, dimension) => Self::Vector {
                element: Arc::new(freeze(element)),
                dimension: match &dimension.kind {
                    TermKind::Literal(_, digits) => digits.parse().ok(),
                    _ => None,
                },
            },
            TypeKind::Frozen(part) => freeze(part),
            TypeKind::User(name) => {
                Self::User { key: Arc::new(Key::written(Namespace::Type, name, keyspace)), frozen }
            }
            TypeKind::Custom(class) => native_of_class(class).map_or(Self::Unknown, Self::Native),
            TypeKind::Hole => Self::Unknown,
        }
    }

    pub fn is(&self, native: Native) -> bool {
        *self == Self::Native(native)
    }

    /// Whether the two are one type, frozen or not. A placeholder is like any type.
    pub fn is_like(&self, other: &Self) -> bool {
        let same_kind = match (self, other) {
            (Self::Unknown, _) | (_, Self::Unknown) => return true,
            (Self::Native(own), Self::Native(other)) => own == other,
            (Self::User { key: own, .. }, Self::User { key: other, .. }) => own.may_be(other),
            (
                Self::Vector { dimension: Some(own), .. },
                Self::Vector { dimension: Some(other), .. },
            ) => own == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        };
        same_kind
            && self.parts().count() == other.parts().count()
            && self.parts().zip(other.parts()).all(|(own, other)| own.is_like(other))
    }

    /// Whether it is, or holds at any depth, the user type of this key.
    pub fn uses(&self, user_type: &Key, catalog: &dyn Catalog) -> bool {
        self.reaches(catalog, true, &mut Vec::new(), &|part| match part {
            Self::User { key, .. } if key.may_be(user_type) => Some(true),
            _ => None,
        })
    }

    /// Whether it is or holds a duration, and so has no order. The server does not look in vectors,
    /// in sets or in the keys of a map.
    pub fn holds_duration(&self, catalog: &dyn Catalog) -> bool {
        self.reaches(catalog, false, &mut Vec::new(), &|part| match part {
            Self::Native(native) => Some(*native == Native::Duration),

            Self::Vector { .. } | Self::Set { .. } => Some(false),

            _ => None,
        })
    }

    pub fn holds_timestamp(&self, catalog: &dyn Catalog) -> bool {
        let verdict = |own: &Self| own.is(Native::Timestamp).then_some(true);
        self.reaches(catalog, true, &mut Vec::new(), &verdict)
    }

    /// Searches the parts, and the fields of user types, wherever `verdict` gives none.
    fn reaches(
        &self,
        catalog: &dyn Catalog,
        in_keys: bool,
        searched: &mut Vec<Arc<Key>>,
        verdict: &dyn Fn(&Self) -> Option<bool>,
    ) -> bool {
        if let Some(verdict) = verdict(self) {
            return verdict;
        }
        let Self::User { key, .. } = self else {
            let mut parts =
                self.parts().skip(usize::from(!in_keys && matches!(self, Self::Map { .. })));
            return parts.any(|part| part.reaches(catalog, in_keys, searched, verdict));
        };
        if searched.contains(key) {
            return false;
        }
        searched.push(key.clone());
        catalog.user_type(key).is_ok_and(|user_type| {
            user_type
                .fields
                .iter()
                .any(|(_, field, _)| field.reaches(catalog, in_keys, searched, verdict))
        })
    }

    /// The types between its angle brackets.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let (first, rest): (Option<&Self>, &[Self]) = match self {
            Self::List { element, .. }
            | Self::Set { element, .. }
            | Self::Vector { element, .. } => (Some(element), &[]),
            Self::Map { key, value, .. } => (Some(key), std::slice::from_ref(value)),
            Self::Tuple(parts) => (None, parts),
            Self::Native(_) | Self::User { .. } | Self::Unknown => (None, &[]),
        };
        first.into_iter().chain(rest)
    }

    /// Whether no part of it is a placeholder or a Java class.
    pub fn is_known(&self) -> bool {
        !matches!(self, Self::Unknown | Self::Vector { dimension: None, .. })
            && self.parts().all(Self::is_known)
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Self::List { .. } | Self::Set { .. } | Self::Map { .. })
    }

    /// Whether it is an unfrozen collection or user type, whose parts are stored apart.
    pub fn is_multi_cell(&self) -> bool {
        matches!(
            self,
            Self::List { frozen: false, .. }
                | Self::Set { frozen: false, .. }
                | Self::Map { frozen: false, .. }
                | Self::User { frozen: false, .. }
        )
    }
}

/// The built-in type that one of the server's own classes stands for.
fn native_of_class(class: &str) -> Option<Native> {
    use Native::*;
    let name = class.strip_prefix("org.apache.cassandra.db.marshal.").unwrap_or(class);
    Some(match name.strip_suffix("Type")? {
        "Ascii" => Ascii,
        "Boolean" => Boolean,
        "Byte" => Tinyint,
        "Bytes" => Blob,
        "Decimal" => Decimal,
        "Double" => Double,
        "Duration" => Duration,
        "Float" => Float,
        "InetAddress" => Inet,
        "Int32" => Int,
        "Integer" => Varint,
        "Long" => Bigint,
        "Short" => Smallint,
        "SimpleDate" => Date,
        "Time" => Time,
        "TimeUUID" => Timeuuid,
        "Timestamp" => Timestamp,
        "UTF8" => Text,
        "UUID" => Uuid,
        _ => return None,
    })
}

/// Writes the type as CQL.
impl fmt::Display for DataType {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, frozen) = match self {
            Self::Native(native) => return out.write_str(native.name()),
            Self::List { element, frozen } => (format!("list<{element}>"), *frozen),
            Self::Set { element, frozen } => (format!("set<{element}>"), *frozen),
            Self::Map { key, value, frozen } => (format!("map<{key}, {value}>"), *frozen),
            Self::Tuple(parts) => {
                let parts: Vec<String> = parts.iter().map(Self::to_string).collect();
                (format!("tuple<{}>", parts.join(", ")), false)
            }
            Self::Vector { element, dimension: Some(dimension) } => {
                (format!("vector<{element}, {dimension}>"), false)
            }
            Self::Vector { element, dimension: None } => (format!("vector<{element}, ?>"), false),
            Self::User { key, frozen } => (key.name.to_string(), *frozen),
            Self::Unknown => return out.write_str("?"),
        };
        if frozen { write!(out, "frozen<{text}>") } else { out.write_str(&text) }
    }
}
