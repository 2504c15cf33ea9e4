//! Adds the indexes that would make a query legal without ALLOW FILTERING, and says what they cost.

use super::Query;
use crate::dialect::Feature;
use crate::fixes::action::{Action, Rank};
use crate::fixes::placement::{self, Addition};
use crate::fixes::{Client, proof};
use crate::plan::{Route, design, part_to_index, work_together};
use crate::rules::wording::and_list;
use crate::schema::{DataType, Index, IndexKind, Namespace, Origin, print};
use crate::syntax::Name;
use crate::syntax::ast::{IndexedPart, Relation, Subject};
use crate::workspace::Trial;

/// More indexes than this for one query are no longer the cheap way out.
const MAX_INDEXES: usize = 3;

pub fn action<'a>(query: &Query, client: Client) -> Option<Action<'a>> {
    let (view, source) = (query.view, &query.source);
    if !query.may_add_to_schema() || !view.dialect().has(Feature::Indexes) {
        return None;
    }
    let edits = Vec::from_iter(design::without_filtering(query.select, view.text()));
    if query.route(&edits, &mut Trial::at(view)).is_ok() {
        return None;
    }
    let sai = view.dialect().has(Feature::Sai).then_some(IndexKind::Sai);
    let kinds = sai.into_iter().chain([IndexKind::Legacy]);
    let (indexes, route) = kinds.flat_map(|kind| choices(query, kind)).find_map(|indexes| {
        let mut trial = Trial::at(view);
        let script: Vec<String> = indexes.iter().map(|own| print::index(own, source)).collect();
        proof::refusal(&mut trial, &script.join("\n")).ok()?;
        let route = query.route(&edits, &mut trial).ok()?;
        matches!(route, Route::IndexInPartition | Route::IndexScatter).then_some((indexes, route))
    })?;

    let (rank, cost) = match route {
        Route::IndexInPartition => (Rank::PinnedIndex, "this read stays in one partition"),
        _ => (Rank::ScatteredIndex, "this read may ask every node"),
    };
    let what = match (&indexes[0].kind, indexes.len()) {
        (IndexKind::Sai, 1) => "an SAI index",
        (IndexKind::Sai, _) => "SAI indexes",
        _ => "a legacy index",
    };
    let columns = and_list(indexes.iter().flat_map(|index| &index.column));
    let placed = placement::place(view, source, Addition::Indexes(&indexes), client).ok()?;
    let has_rival =
        |old: &&Index| indexes.iter().any(|new| (&new.column, new.part) == (&old.column, old.part));
    let rival = source.indexes.iter().find(has_rival);
    let rival = rival.map(|old| format!("; drop `{}` once it is built", old.name));
    let title = format!(
        "Add {what} on {columns}{} ({cost}; writes cost more{})",
        placed.note,
        rival.unwrap_or_default()
    );
    placed.into_action(title, rank).editing(view, &edits)
}

/// The sets of indexes worth trying, the smallest first.
fn choices(query: &Query, kind: IndexKind) -> Vec<Vec<Index>> {
    let relations = query.select.where_clause.iter().flat_map(|clause| &clause.items);
    let mut all: Vec<Index> = Vec::new();
    for index in relations.filter_map(|relation| index_for(query, relation, &kind)) {
        if !all.iter().chain(&query.source.indexes).any(|other| other.is_same_as(&index)) {
            all.push(index);
        }
        if all.len() > 2 * MAX_INDEXES {
            return Vec::new();
        }
    }
    let subset = |members: u32| -> Vec<Index> {
        let chosen = all.iter().zip(0..).filter(|(_, place)| members >> place & 1 == 1);
        chosen.map(|(index, _)| index.clone()).collect()
    };
    let is_usable = |set: &Vec<Index>| {
        set.len() <= MAX_INDEXES && set.iter().all(|own| work_together(&set[0], own))
    };
    let mut sets: Vec<_> = (1..1 << all.len()).map(subset).filter(is_usable).collect();
    sets.sort_by_key(Vec::len);
    sets
}

fn index_for(query: &Query, relation: &Relation, kind: &IndexKind) -> Option<Index> {
    let (view, source) = (query.view, &query.source);
    let (Subject::Column(name) | Subject::Element(name, _)) = &relation.subject else {
        return None;
    };
    let column = source.column(&name.name)?;
    // An index on a vector serves only a search by distance.
    if matches!(column.data_type, DataType::Vector { .. })
        || view.snapshot.index_may_break_a_query(view.file, &source.key, &column.name)
    {
        return None;
    }
    let part = part_to_index(relation, column);
    let suffix = match part {
        Some(IndexedPart::Entries) => "entries_idx",
        Some(IndexedPart::Keys) => "keys_idx",
        _ => "idx",
    };
    let wanted = format!("{}_{}_{suffix}", source.key.name.as_str(), column.name.as_str());
    let is_taken = |name: &Name| {
        view.snapshot.has_held(view.file, &source.key.sibling(Namespace::Index, name))
    };
    Some(Index {
        name: design::free_name([Name::new(wanted)], &is_taken),
        origin: Origin::default(),
        kind: kind.clone(),
        class: None,
        column: Some(column.name.clone()),
        part,
        options: Vec::new(),
    })
}
