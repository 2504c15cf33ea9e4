//! How the rows are reached: which restrictions the key, an index or a filter enforces.

use super::refusal::{Verdict, refuse};
use super::restriction::combinations;
use super::{Enforcement, Order, Plan, Reason, Restriction, Route, Rows, Test, index};
use crate::dialect::Feature;
use crate::schema::{Index, IndexKind, Role};

/// The server's own view of a read, from which its refusals follow.
pub struct Access {
    /// Some predicate has an index.
    pub is_served: bool,
    /// The server counts this as an index read. It can do so with nothing to look up, where the
    /// only indexed predicate is one that the key already enforces.
    pub uses_index: bool,
    /// The partition key is restricted, but not to named partitions.
    pub partition_is_loose: bool,
    /// A clustering restriction lies outside the slice.
    pub clustering_is_loose: bool,
    /// The clustering restrictions join those that an index or a filter must account for.
    offers_clustering: bool,
}

impl Access {
    pub fn of(plan: &Plan, has_vector_index: bool) -> Self {
        let any_served = |part: &[Restriction]| part.iter().any(|one| index::is_served(plan, one));
        let is_served = has_vector_index || any_served(&plan.restrictions);
        let is_pinned = plan.pins_partitions();
        let partition_is_loose = !is_pinned && !plan.partition_restrictions().is_empty();
        let clustering_is_loose = slice(plan).len() < plan.clustering_restrictions().len();
        let key_needs_index = partition_is_loose
            || clustering_is_loose
            || (!is_pinned && plan.token_range.is_none())
            || (!is_pinned && any_served(plan.clustering_restrictions()));
        let looks_past_key = has_vector_index || !plan.other_restrictions().is_empty();
        Self {
            is_served,
            uses_index: is_served && (key_needs_index || looks_past_key),
            partition_is_loose,
            clustering_is_loose,
            offers_clustering: clustering_is_loose || (is_served && key_needs_index),
        }
    }

    /// The restrictions that one lookup must serve, for the query to do without ALLOW FILTERING.
    fn residue<'p, 'a>(&self, plan: &'p Plan<'a>) -> impl Iterator<Item = &'p Restriction<'a>> {
        let partition = if self.partition_is_loose { plan.partition_restrictions() } else { &[] };
        let clustering = if self.offers_clustering { plan.clustering_restrictions() } else { &[] };
        partition.iter().chain(clustering).chain(plan.other_restrictions())
    }

    /// The restrictions that the replicas are sent as expressions, to look up or to filter by.
    pub fn expressions<'p, 'a>(
        &self,
        plan: &'p Plan<'a>,
    ) -> impl Iterator<Item = &'p Restriction<'a>> {
        let clustering = plan.table.partition_key().len()..plan.table.primary_key().len();
        let mut next = clustering.start;
        self.residue(plan).filter(move |restriction| {
            let is_in_slice = clustering.contains(&restriction.column())
                && continues_slice(restriction, next)
                && !index::is_served(plan, restriction);
            if is_in_slice && restriction.is_exact() {
                next = restriction.columns.end;
            }
            !is_in_slice
        })
    }

    /// Records in the plan how each restriction is enforced.
    pub fn apply(&self, plan: &mut Plan) {
        plan.rows = rows(plan);
        let indexes = &plan.table.indexes;
        let served_by =
            |index: &&Index| self.expressions(plan).any(|e| index::serves(plan, index, e));
        // A stock server turns to SAI last. Among equals it takes the most selective, which only
        // the data can tell.
        let chosen = indexes.iter().filter(served_by).min_by_key(|index| match index.kind {
            IndexKind::Sasi | IndexKind::Local => 0,
            IndexKind::Legacy | IndexKind::Custom(_) => 1,
            IndexKind::Sai => 2,
        });
        let slice_end = slice(plan).last().map_or(0, |last| last.columns.end);
        let sliced = plan.table.partition_key().len()..slice_end;
        let enforce = |expression: &Restriction| {
            let lookup = indexes.iter().position(|index| {
                chosen.is_some_and(|chosen| index::work_together(chosen, index))
                    && index::serves(plan, index, expression)
            });
            let enforcement = match lookup {
                Some(index) => Enforcement::Index(index),
                None if sliced.contains(&expression.column()) => Enforcement::Key,
                None => Enforcement::Filter,
            };
            (plan.restrictions_before(expression.column()), enforcement)
        };
        for (place, enforcement) in self.expressions(plan).map(enforce).collect::<Vec<_>>() {
            plan.restrictions[place].enforcement = enforcement;
        }
    }

    /// Refuses a range read or an index read that leaves something to filter.
    pub fn check_nothing_is_filtered(&self, plan: &Plan) -> Verdict {
        let is_nearest = matches!(plan.order, Order::Nearest(_));
        if plan.pins_partitions() && !self.uses_index {
            return Ok(());
        }
        let Some(first) = self.residue(plan).next() else {
            let only_clustering = !is_nearest && !plan.clustering_restrictions().is_empty();
            if only_clustering && !plan.dialect.has(Feature::ClusteringScan) {
                return refuse(Reason::MissingPartitionKey, plan.key_span());
            }
            return Ok(());
        };
        let passes = if plan.dialect.has(Feature::IndexGroups) {
            let serves_all = |lead| self.residue(plan).all(|one| lookup_serves(plan, lead, one));
            let mut leads = plan.table.indexes.iter();
            leads.any(|lead| (!is_nearest || lead.kind == IndexKind::Sai) && serves_all(lead))
        } else {
            let repeats =
                |one: &Restriction| one.test == Test::Contains && one.predicates.len() > 1;
            self.residue(plan).map(|one| one.columns.len()).sum::<usize>() == 1
                && !plan.other_restrictions().iter().any(repeats)
        };
        if passes {
            return Ok(());
        }
        match self.residue(plan).find(|one| !index::is_served(plan, one)) {
            Some(unserved) => blame(plan, unserved),
            None => {
                let extra = plan.filters().next().or(self.residue(plan).last()).unwrap_or(first);
                refuse(Reason::NeedsSeveralLookups(extra.column()), extra.span())
            }
        }
    }
}

/// Whether the index, with those that work together with it, serves all of the restriction.
fn lookup_serves(plan: &Plan, lead: &Index, restriction: &Restriction) -> bool {
    let repeats = restriction.test == Test::Contains && restriction.predicates.len() > 1;
    (!repeats || lead.kind == IndexKind::Sai)
        && restriction.columns.clone().all(|column| {
            index::on_column(plan, column).any(|index| {
                index::work_together(lead, index)
                    && index::serves_column(plan, index, restriction, column)
            })
        })
}

/// Refuses a restriction that needs filtering, by the root cause.
pub fn blame(plan: &Plan, restriction: &Restriction) -> Verdict {
    let column = restriction.column();
    let role = plan.column(column).role;
    let was_meant_for_an_index =
        role != Role::Partition && index::on_column(plan, column).next().is_some();
    if !role.is_key() || was_meant_for_an_index || plan.pins_partitions() {
        return refuse(Reason::NeedsFiltering(column), restriction.span());
    }
    match plan.partition_restrictions().iter().find(|part| !part.is_exact()) {
        Some(part) => refuse(Reason::InexactPartitionKey(part.column()), part.span()),
        None => refuse(Reason::MissingPartitionKey, plan.key_span()),
    }
}

/// The clustering restrictions that narrow the read: exact ones with no gap, and then one range.
pub fn slice<'p, 'a>(plan: &'p Plan<'a>) -> &'p [Restriction<'a>] {
    let restrictions = plan.clustering_restrictions();
    let mut next = plan.table.partition_key().len();
    let length = restrictions.iter().take_while(|restriction| {
        let continues = continues_slice(restriction, next);
        if restriction.is_exact() {
            next = restriction.columns.end;
        }
        continues
    });
    &restrictions[..length.count()]
}

fn continues_slice(restriction: &Restriction, next_column: usize) -> bool {
    restriction.column() == next_column
        && (restriction.is_exact() || restriction.test == Test::Range)
}

/// Refuses a clustering restriction that comes after an unrestricted column.
pub fn check_no_gap(plan: &Plan) -> Verdict {
    let Some(skipped) = plan.missing_clustering().next() else { return Ok(()) };
    match plan.clustering_restrictions().iter().find(|later| later.column() > skipped) {
        Some(later) => {
            refuse(Reason::SkippedClustering { skipped, column: later.column() }, later.span())
        }
        None => Ok(()),
    }
}

pub fn rows(plan: &Plan) -> Rows {
    let slice = slice(plan);
    match slice.split_last() {
        None if plan.table.clustering().is_empty() => Rows::Named(Some(1)),
        None => Rows::All,
        Some((last, exact)) if last.test == Test::Range => Rows::Slices(combinations(exact)),
        Some((last, _)) if last.columns.end < plan.table.primary_key().len() => {
            Rows::Slices(combinations(slice))
        }
        Some(_) => Rows::Named(combinations(slice)),
    }
}

/// The route of a statement that the server accepts.
pub fn route(plan: &Plan) -> Route {
    let looks_up = plan.lookups().next().is_some();
    match plan.order {
        Order::Nearest(_) => Route::VectorSearch,
        _ if plan.partitions() == Some(1) && looks_up => Route::IndexInPartition,
        _ if plan.partitions() == Some(1) => Route::SinglePartition,
        _ if plan.pins_partitions() => Route::MultiPartition,
        _ if looks_up => Route::IndexScatter,
        _ if plan.token_range.is_some() => Route::TokenRange,
        _ => Route::FullScan,
    }
}

/// The partition key restriction that makes the server treat the statement as an IN over partitions.
pub fn partition_in<'p, 'a>(plan: &'p Plan<'a>) -> Option<&'p Restriction<'a>> {
    let found = plan.partition_restrictions().iter().find(|part| part.test == Test::In);
    found.filter(|_| plan.token_range.is_none() || plan.pins_partitions())
}
