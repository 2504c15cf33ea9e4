//! The forms that a built-in function's signature takes.

use crate::schema::DataType;

#[derive(Clone, Debug)]
pub(super) enum Form {
    Overloads(Vec<Overload>),
    /// Its types follow from its arguments.
    Generic(Generic),
}

#[derive(Clone, Debug)]
pub(super) struct Overload {
    pub parameters: Vec<DataType>,
    pub returns: DataType,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generic {
    Token,
    WriteTime,
    MaxWriteTime,
    Ttl,
    ToJson,
    FromJson,
    /// `min` and `max`
    Extreme,
    MapKeys,
    MapValues,
    Size,
    ExtremeElement,
    Total,
    MaskWhole,
    MaskReplace,
    MaskPart,
    MaskHash,
    Similarity,
}

impl Generic {
    /// Its parameters, how many of the last may be left out, and its result, in words.
    pub fn outline(self) -> (&'static [&'static str], usize, &'static str) {
        match self {
            Self::Token => (&["partition key columns"], 0, "bigint"),
            Self::WriteTime | Self::MaxWriteTime => (&["column"], 0, "bigint"),
            Self::Ttl => (&["column"], 0, "int"),
            Self::ToJson => (&["T"], 0, "text"),
            Self::FromJson => (&["text"], 0, "T"),
            Self::Extreme | Self::MaskWhole => (&["T"], 0, "T"),
            Self::MapKeys => (&["map<K, V>"], 0, "set<K>"),
            Self::MapValues => (&["map<K, V>"], 0, "list<V>"),
            Self::Size => (&["collection"], 0, "int"),
            Self::ExtremeElement | Self::Total => (&["list<T> or set<T>"], 0, "T"),
            Self::MaskReplace => (&["T", "T"], 0, "T"),
            Self::MaskPart => (&["text", "int", "int", "text"], 1, "text"),
            Self::MaskHash => (&["T", "text"], 1, "blob"),
            Self::Similarity => (&["vector<float, n>", "vector<float, n>"], 0, "float"),
        }
    }

    pub fn takes_collection(self) -> bool {
        use Generic::*;
        matches!(self, MapKeys | MapValues | Size | ExtremeElement | Total)
    }

    pub fn reads_cells(self) -> bool {
        matches!(self, Self::WriteTime | Self::MaxWriteTime | Self::Ttl)
    }
}
