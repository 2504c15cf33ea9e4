//! Whether a query still means the same on a table with another key.

use super::{Caveat, Decline, Derived, Pattern};
use crate::plan::values::walk;
use crate::schema::{Column, Role, Table};
use crate::syntax::Name;
use crate::syntax::ast::{Direction, Select, Term, TermKind};

pub fn keeps_meaning(
    select: &Select,
    pattern: &Pattern,
    source: &Table,
    target: &Table,
) -> Result<(), Decline> {
    if select.distinct.is_some() {
        return Err(Decline::Distinct);
    }
    let mut verdict = Ok(());
    for selector in &select.selectors {
        walk(&selector.term, &mut |term| {
            if let Some(decline) = call_on_key(term, target) {
                verdict = Err(decline);
            }
        });
    }
    verdict?;
    let (old, new) = (Varying::of(source, pattern, source), Varying::of(target, pattern, source));
    let has_same_order = old.clustering == new.clustering || !pattern.sort.is_empty();
    if select.per_partition_limit.is_some() && !(old.partition == new.partition && has_same_order) {
        return Err(Decline::PartitionLimit);
    }
    // A group is a run of rows, and a column that is not aggregated comes from the first of them.
    let groups_by_function = |term: &Term| !matches!(term.kind, TermKind::Column(_));
    if let Some(clause) = &select.group_by
        && (!old.order().eq(new.order()) || clause.items.iter().any(groups_by_function))
    {
        return Err(Decline::GroupBy);
    }
    Ok(())
}

/// Whether the target has every row that the query can find. A row is left out where a key column
/// is null, and lost where the key cannot tell it from another.
pub fn keeps_rows(pattern: &Pattern, source: &Table, target: &Table) -> bool {
    let is_never_null = |column: &Column| {
        let from = source.position(&column.name).map(Some);
        match from.or_else(|| Derived::of(column, source).map(Derived::origin)) {
            Some(Some(from)) => {
                from < source.primary_key().len()
                    || pattern.uses(from)
                    || pattern.element.and_then(Derived::origin) == Some(from)
            }
            constant => constant.is_some(),
        }
    };
    let tells_apart =
        |column: &Column| target.column(&column.name).is_some_and(|own| own.role.is_key());
    target.primary_key().iter().all(is_never_null)
        && (source.root().may_be(&target.key) || source.primary_key().iter().all(tells_apart))
}

/// A query on one partition relies on its order, even with no ORDER BY, once it has a LIMIT.
pub fn reordering(
    select: &Select,
    pattern: &Pattern,
    source: &Table,
    target: &Table,
) -> Option<Caveat> {
    let (old, new) = (Varying::of(source, pattern, source), Varying::of(target, pattern, source));
    let relies_on_order =
        select.limit.is_some() && pattern.sort.is_empty() && old.partition.is_empty();
    let (first, _) =
        new.order().next().filter(|_| relies_on_order && !old.order().eq(new.order()))?;
    Some(Caveat::Reorders(first.clone()))
}

fn call_on_key(term: &Term, target: &Table) -> Option<Decline> {
    let TermKind::Call(function, arguments) = &term.kind else { return None };
    match (function.name.name.as_str(), arguments.first().map(|argument| &argument.kind)) {
        ("token", _) => Some(Decline::Token),
        ("writetime" | "maxwritetime" | "ttl", Some(TermKind::Column(column))) => {
            let is_key = target.column(&column.name)?.role.is_key();
            is_key.then(|| Decline::CellMetadata(column.name.clone()))
        }
        _ => None,
    }
}

/// The key columns of a table that differ among the rows that a query reads.
struct Varying<'a> {
    partition: Vec<&'a Name>,
    clustering: Vec<(&'a Name, Direction)>,
}

impl<'a> Varying<'a> {
    fn of(table: &'a Table, pattern: &Pattern, source: &Table) -> Self {
        let varies = |column: &&Column| match source.position(&column.name) {
            Some(position) => !pattern.equal.contains(&position),
            None => matches!(
                Derived::of(column, source),
                None | Some(Derived::Day(_) | Derived::Month(_))
            ),
        };
        let mut varying = Self { partition: Vec::new(), clustering: Vec::new() };
        for column in table.primary_key().iter().filter(varies) {
            match column.role {
                Role::Clustering(direction) => varying.clustering.push((&column.name, direction)),
                _ => varying.partition.push(&column.name),
            }
        }
        varying
    }

    fn order(&self) -> impl Iterator<Item = (&'a Name, Direction)> {
        let partition = self.partition.iter().map(|&name| (name, Direction::Ascending));
        partition.chain(self.clustering.iter().copied())
    }
}
