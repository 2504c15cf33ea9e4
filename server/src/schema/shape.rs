//! Guesses at what a column holds, from its name and type. They are only ever grounds for advice.

use super::{Column, DataType, Table};
use crate::syntax::ast::Native;

const STATES: &[&str] = &[
    "status", "state", "type", "kind", "gender", "sex", "flag", "level", "priority", "severity",
    "tier", "active", "enabled", "deleted",
];
const PERIODS: &[&str] = &[
    "bucket",
    "shard",
    "partition",
    "window",
    "period",
    "slot",
    "minute",
    "hour",
    "day",
    "date",
    "week",
    "month",
    "quarter",
    "year",
    "yyyymm",
    "yyyymmdd",
];

/// Whether all rows probably share a handful of values in this column.
pub fn has_few_values(column: &Column) -> bool {
    use Native::*;
    match column.data_type {
        DataType::Native(Boolean) => true,
        DataType::Native(Text | Ascii | Tinyint | Smallint | Int) => {
            words(column).last().is_some_and(|word| is_among(word, STATES))
        }
        _ => false,
    }
}

/// Whether, in a partition key, the column starts a new partition as time passes.
pub fn is_time_bucket(column: &Column) -> bool {
    is_point_in_time(column) || words(column).any(|word| is_among(word, PERIODS))
}

/// Whether the column holds a moment or a day.
pub fn is_point_in_time(column: &Column) -> bool {
    is_time(&column.data_type)
}

pub fn is_time(data_type: &DataType) -> bool {
    matches!(data_type, DataType::Native(Native::Timestamp | Native::Timeuuid | Native::Date))
}

/// The clustering column by which the table's partitions grow forever: a time, with no bucket in
/// the partition key and no default TTL.
pub fn unbounded_by(table: &Table) -> Option<&Column> {
    let time = table.clustering().first().filter(|column| is_point_in_time(column))?;
    let expires = table.option("default_time_to_live").is_some()
        && table.number_option("default_time_to_live") != Some(0);
    (!expires && !table.partition_key().iter().any(is_time_bucket)).then_some(time)
}

fn words(column: &Column) -> impl Iterator<Item = &str> {
    column.name.as_str().split('_')
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}
