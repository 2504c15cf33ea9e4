//! Why no table is offered. A design that is nearly right returns wrong rows without a sound.

use std::fmt;

use crate::syntax::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum Decline {
    TwoRanges(Name, Name),
    RangeAndSort {
        range: Name,
        sort: Name,
    },
    ListAndSort(Name),
    SeveralElements(Name),
    MapEntry(Name),
    /// LIKE, `!=` and the like, which no key enforces.
    Operator(Name),
    /// `(a, b) = …` or `(a, b) IN …`
    TupleEquality,
    PartitionLimit,
    Distinct,
    GroupBy,
    Token,
    /// `writetime` or `ttl` of a column that would join the key.
    CellMetadata(Name),
    CounterKey(Name),
    DurationKey(Name),
    UnfrozenKey(Name),
    StaticKey(Name),
    /// An index on the column matches more than equal values.
    LooseMatch {
        column: Name,
        index: Name,
    },
    UnknownType(Name),
    View,
    FilteredView,
}

/// Writes the reason, and then the way out.
impl fmt::Display for Decline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}; instead, {}", self.reason(), self.way_out())
    }
}

impl Decline {
    fn reason(&self) -> String {
        use Decline::*;
        match self {
            TwoRanges(one, other) => {
                format!("rows lie in one order, so `{one}` and `{other}` cannot both take a range")
            }
            RangeAndSort { range, sort } => {
                format!(
                    "rows lie in one order, which cannot serve a range on `{range}` and a sort on `{sort}`"
                )
            }
            ListAndSort(column) => {
                format!("a paged read cannot sort across several values of `{column}`")
            }
            SeveralElements(column) => {
                format!("a key can hold one element, and `{column}` is asked for another")
            }
            MapEntry(column) => format!("a key cannot look up an entry of `{column}`"),
            Operator(column) => format!("no key can enforce this test on `{column}`"),
            TupleEquality => "a tuple of columns cannot name a partition".into(),
            PartitionLimit => {
                "under another key, `PER PARTITION LIMIT` would keep other rows".into()
            }
            Distinct => "under another key, `DISTINCT` would list other partitions".into(),
            GroupBy => "under another key, `GROUP BY` would not make the same groups".into(),
            Token => "under another key, `token()` would give other tokens".into(),
            CellMetadata(column) => {
                format!("`{column}` would join the key, where it has no write time and no TTL")
            }
            CounterKey(column) => format!("`{column}` is a counter, which cannot be in a key"),
            DurationKey(column) => {
                format!("`{column}` holds a duration, which has no order and cannot be in a key")
            }
            UnfrozenKey(column) => format!("`{column}` is not frozen, so it cannot be in a key"),
            StaticKey(column) => format!(
                "`{column}` is static, so one write to it would move every row of its partition"
            ),
            LooseMatch { column, index } => {
                format!(
                    "`{index}` matches `{column}` loosely, as by ignoring case, and a key matches exactly"
                )
            }
            UnknownType(column) => format!("the type of `{column}` is not known"),
            View => "it reads a view, which nothing writes to".into(),
            FilteredView => "the view leaves rows out, and a copy would hold them all".into(),
        }
    }

    fn way_out(&self) -> String {
        use Decline::*;
        match self {
            TwoRanges(_, other) => {
                format!(
                    "keep the narrower range and test the other in the application, or store `{other}` in coarse steps that `=` can name"
                )
            }
            RangeAndSort { range, .. } => {
                format!("sort by `{range}` first, or sort the rows in the application")
            }
            ListAndSort(column) => {
                format!("query one `{column}` at a time and merge the results in the application")
            }
            SeveralElements(_) => {
                "look up the rarest element and test the others in the application".into()
            }
            MapEntry(column) => {
                format!("look up `{column} CONTAINS KEY` and test the value, or index its entries")
            }
            Operator(_) => "use `=`, `IN` or a range, and test the rest in the application".into(),
            TupleEquality => "compare each column by itself".into(),
            PartitionLimit => "drop the clause, and limit the rows in the application".into(),
            Distinct => "keep the values in a table of their own, with one row for each".into(),
            GroupBy => "drop the clause, and group the rows in the application".into(),
            Token => "drop `token()`, which a read of one partition does not need".into(),
            CellMetadata(_) => "ask for that of another column".into(),
            CounterKey(_) => "copy the counts to an ordinary column from time to time".into(),
            DurationKey(_) => "store it as a number, such as of seconds".into(),
            UnfrozenKey(_) => "store a frozen copy of it, or the part that you look up".into(),
            StaticKey(column) => {
                format!("keep a table from `{column}` to the partition key, and read in two steps")
            }
            LooseMatch { column, .. } => {
                format!("store `{column}` again in lower case, and query that column")
            }
            UnknownType(_) => "write the table by hand".into(),
            View => "write the query against the view's base table".into(),
            FilteredView => {
                "create a table with its key, and write to it only the rows that pass".into()
            }
        }
    }
}
