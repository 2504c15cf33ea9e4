//! What to call a new table.

use super::layout::Layout;
use super::{Derived, derived};
use crate::schema::Table;
use crate::syntax::Name;

/// The longest name that every server takes.
const LONGEST: usize = 48;

/// `orders_by_shipment`, and then the same with the column that sorts it.
pub fn candidates(layout: &Layout, source: &Table) -> [Name; 2] {
    let word = |name: &Name| {
        let name = name.as_str();
        name.strip_suffix("_id").filter(|stem| !stem.is_empty()).unwrap_or(name).to_owned()
    };
    let of_derived = |derived: &Derived| match derived {
        Derived::Day(_) => Some("day".to_owned()),
        Derived::Month(_) => Some("month".to_owned()),
        Derived::Constant => None,
        Derived::Element(_) | Derived::MapKey(_) => Some(word(&derived.column(source)?.name)),
    };
    let of_column = |column: usize| word(&source.columns()[column].name);
    let mut words: Vec<String> = (layout.partition.iter().copied().map(of_column))
        .chain(layout.derived.iter().filter_map(of_derived))
        .collect();
    let mut sorting = layout.clustering.iter().map(|(column, _)| of_column(*column));
    if words.is_empty() {
        words.extend(sorting.next());
    }
    let short = format!("{}_by_{}", subject(&source.key.name), words.join("_"));
    let long = sorting.next().map_or(short.clone(), |next| format!("{short}_{next}"));
    // A table that only sorts the same partitions anew is known by its order.
    let is_resorted = layout.derived.is_empty()
        && layout.partition.iter().copied().eq(0..source.partition_key().len());
    [if is_resorted { long.clone() } else { short }, long].map(Name::new)
}

/// The first of the names that is free, or else the last with a number.
pub fn free_name<const N: usize>(wanted: [Name; N], is_taken: &dyn Fn(&Name) -> bool) -> Name {
    let numbered = (2..).map(|number| legal(&wanted[N - 1], &format!("_{number}")));
    let mut all = wanted.iter().map(|name| legal(name, "")).chain(numbered);
    all.find(|name| !is_taken(name)).unwrap_or_default()
}

/// What a table is named for: `video`, for both `videos` and `user_videos`.
pub fn noun(table: &Name) -> String {
    let last = subject(table).rsplit('_').next().unwrap_or_default().to_lowercase();
    derived::singular(&last).unwrap_or(last)
}

/// Whether two names differ only in what follows `_by_`.
pub fn have_one_subject(one: &Name, other: &Name) -> bool {
    let noun = |name| derived::singular(subject(name)).unwrap_or_else(|| subject(name).to_owned());
    noun(one) == noun(other)
}

/// `orders` for `orders_by_user`.
fn subject(table: &Name) -> &str {
    table.as_str().split("_by_").next().unwrap_or_default()
}

/// A table's name holds only word characters, even in quotes.
fn legal(name: &Name, suffix: &str) -> Name {
    let words = name.as_str().split(|c: char| !c.is_ascii_alphanumeric());
    let mut plain = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    plain.truncate(LONGEST - suffix.len());
    Name::new(plain.trim_end_matches('_').to_ascii_lowercase() + suffix)
}
