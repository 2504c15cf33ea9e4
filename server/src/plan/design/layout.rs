//! Where each column stands in the new table.

use std::collections::BTreeSet;

use super::{Decline, Derived, Pattern, caveat};
use crate::dialect::{Dialect, Feature};
use crate::schema::{Catalog, Column, CopyOf, Namespace, Origin, Role, Table, shape};
use crate::syntax::Name;
use crate::syntax::ast::{Direction, Native};

/// A `usize` is a column's position in the source.
#[derive(Clone, Debug)]
pub struct Layout {
    pub partition: Vec<usize>,
    /// The rest of the partition key.
    pub derived: Vec<Derived>,
    pub clustering: Vec<(usize, Direction)>,
    /// It may repeat the key's columns.
    pub carried: BTreeSet<usize>,
}

impl Layout {
    /// `None` where the query asks nothing of a key.
    pub fn of(pattern: &Pattern, source: &Table) -> Result<Option<Self>, Decline> {
        let name = |column: usize| source.columns()[column].name.clone();
        let mut sorted = pattern.range.iter().zip(&pattern.sort);
        if let Some((&range, &(sort, _))) = sorted.find(|(range, sort)| **range != sort.0) {
            return Err(Decline::RangeAndSort { range: name(range), sort: name(sort) });
        }
        if let Some(&listed) = pattern.listed.first().filter(|_| !pattern.sort.is_empty()) {
            return Err(Decline::ListAndSort(name(listed)));
        }

        // A partition is found by its key's bytes, so 1.0 would not find 1.00. Rows compare by value.
        let is_hashable = |column: &usize| {
            source.columns()[*column].role == Role::Partition
                || !caveat::has_several_spellings(&source.columns()[*column].data_type)
        };
        let (mut partition, mut by_value): (Vec<usize>, Vec<usize>) =
            pattern.equal.union(&pattern.listed).copied().partition(is_hashable);
        let mut derived = Vec::from_iter(pattern.element);
        if partition.is_empty() && derived.is_empty() {
            partition = std::mem::take(&mut by_value);
        }
        if partition.is_empty() && derived.is_empty() {
            if pattern.range.is_empty() && pattern.sort.is_empty() {
                return Ok(None);
            }
            derived.push(Derived::Constant);
        }

        let as_stored = |column: usize| match source.columns()[column].role {
            Role::Clustering(direction) => (column, direction),
            _ => (column, Direction::Ascending),
        };
        let mut placed: BTreeSet<usize> = partition.iter().copied().collect();
        let clustering = (by_value.into_iter().map(as_stored))
            .chain(pattern.sort.iter().copied())
            .chain(pattern.range.iter().copied().map(as_stored))
            .chain((0..source.primary_key().len()).map(as_stored))
            .filter(|(column, _)| placed.insert(*column))
            .collect();
        Ok(Some(Self { partition, derived, clustering, carried: pattern.selected.clone() }))
    }

    pub fn of_view(view: &Table, source: &Table) -> Option<Self> {
        let mut layout = Self {
            partition: Vec::new(),
            derived: Vec::new(),
            clustering: Vec::new(),
            carried: BTreeSet::new(),
        };
        for column in view.columns() {
            let position = source.position(&column.name)?;
            match column.role {
                Role::Partition => layout.partition.push(position),
                Role::Clustering(direction) => layout.clustering.push((position, direction)),
                Role::Static | Role::Regular => drop(layout.carried.insert(position)),
            }
        }
        Some(layout)
    }

    /// The same with a period in the partition key: the source's own, or else one made from a time.
    pub fn bucketed(&self, pattern: &Pattern, source: &Table, dialect: Dialect) -> Option<Self> {
        let mut layout = self.clone();
        layout.derived.retain(|derived| *derived != Derived::Constant);
        if let Some(bucket) = caveat::time_bucket(source).filter(|&own| !pattern.uses(own)) {
            layout.partition.push(bucket);
            layout.partition.sort_unstable();
            layout.clustering.retain(|(column, _)| *column != bucket);
            return Some(layout);
        }
        let is_time = |column: &usize| {
            let own = &source.columns()[*column];
            shape::is_point_in_time(own) && own.role != Role::Static && !pattern.is_exact(*column)
        };
        let in_key = self.clustering.iter().map(|(column, _)| *column);
        let time = in_key.chain(0..source.columns().len()).find(is_time)?;
        // Only Cassandra has a function that finds a date's month.
        layout.derived.push(match source.columns()[time].data_type.is(Native::Date) {
            true => dialect.has(Feature::MonthOfDate).then_some(Derived::Month(time))?,
            false => Derived::Day(time),
        });
        Some(layout)
    }

    pub fn table(
        &self,
        source: &Table,
        name: Name,
        catalog: &dyn Catalog,
    ) -> Result<Table, Decline> {
        let copied = |column: usize, role| source.columns()[column].with(|own| own.role = role);
        let made = self.derived.iter().filter_map(|derived| derived.column(source));
        let mut columns: Vec<Column> =
            (self.partition.iter().map(|&own| copied(own, Role::Partition)))
                .chain(made.map(|column| column.with(|own| own.role = Role::Partition)))
                .chain(self.clustering.iter().map(|&(own, way)| copied(own, Role::Clustering(way))))
                .collect();
        columns.iter().try_for_each(|column| refuse_as_key(column, catalog))?;

        let in_key: BTreeSet<usize> = self
            .partition
            .iter()
            .chain(self.clustering.iter().map(|own| &own.0))
            .copied()
            .collect();
        let mut inputs = in_key
            .iter()
            .copied()
            .chain(self.derived.iter().filter_map(|derived| derived.origin()));
        if let Some(column) = inputs.find(|&own| source.columns()[own].role == Role::Static) {
            return Err(Decline::StaticKey(source.columns()[column].name.clone()));
        }
        // A static column is shared by a partition, so it stays static only in the same partitions.
        let keeps_static = self.derived.is_empty()
            && !self.clustering.is_empty()
            && self.partition.iter().copied().eq(0..source.partition_key().len());
        columns.extend(self.carried.difference(&in_key).map(
            |&own| match source.columns()[own].role {
                Role::Static if keeps_static => copied(own, Role::Static),
                _ => copied(own, Role::Regular),
            },
        ));
        if let Some(column) = columns.iter().find(|column| !column.data_type.is_known()) {
            return Err(Decline::UnknownType(column.name.clone()));
        }

        let origin = Origin::default();
        let mut table = Table::new(source.key.sibling(Namespace::Table, &name), origin, columns);
        table.copy_of = Some(CopyOf { source: source.key.clone(), origin });
        const TTL: &str = "default_time_to_live";
        let ttl = source.option(TTL).filter(|_| source.number_option(TTL) != Some(0));
        table.options.extend(ttl.map(|seconds| (Name::new(TTL), seconds.to_owned())));
        Ok(table)
    }
}

fn refuse_as_key(column: &Column, catalog: &dyn Catalog) -> Result<(), Decline> {
    let decline = match &column.data_type {
        own if own.is(Native::Counter) => Decline::CounterKey,
        own if own.holds_duration(catalog) => Decline::DurationKey,
        own if own.is_multi_cell() => Decline::UnfrozenKey,
        _ => return Ok(()),
    };
    Err(decline(column.name.clone()))
}
