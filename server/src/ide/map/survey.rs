//! Gathers each table with its relatives and its queries.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::fixes::modelling_note;
use crate::ide::route::RouteOf;
use crate::plan::Route;
use crate::schema::{Catalog, Key, Table, print};
use crate::syntax::ast::StatementKind;
use crate::workspace::{Diagnostic, File, FileId, Location, Snapshot, StatementView};

/// A statement may hold a vector of a thousand numbers.
const LONGEST_QUERY: usize = 600;

pub struct Survey {
    /// The one with the worst query first.
    pub tables: Vec<Entry>,
    /// The queries on tables that no file defines.
    pub strays: Vec<Query>,
}

pub struct Entry {
    /// Names it on the page. `origin` and `dependents` hold such numbers.
    pub id: usize,
    pub table: Arc<Table>,
    /// Each `path:line` that defines it just so.
    pub places: Vec<String>,
    /// The table that it is a view or a copy of.
    pub origin: Option<usize>,
    /// Its views and copies.
    pub dependents: Vec<(usize, Arc<Table>)>,
    /// Worst first.
    pub queries: Vec<Query>,
    /// A SELECT may mean it, or a view of it.
    pub is_read: bool,
    is_asked_for: bool,
}

pub struct Query {
    pub place: String,
    pub text: String,
    pub is_read: bool,
    pub grade: Grade,
    pub route: Route,
    pub label: String,
    /// The gravest finding, and what would do better.
    pub remarks: Vec<String>,
}

/// How far a query reaches, from the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Unknown,
    One,
    Several,
    Wide,
    Refused,
}

/// A query, and the definitions that its table's name may mean.
struct Visit {
    query: Query,
    file: FileId,
    table: Option<(Location, Arc<Table>)>,
    alternatives: Vec<Location>,
}

struct Surveyor<'a> {
    snapshot: &'a Snapshot,
    display: &'a (dyn Fn(&Path) -> String + Sync),
    asked_for: FxHashSet<FileId>,
    tables: Vec<Entry>,
    /// Where each entry is first defined.
    homes: Vec<FileId>,
    by_location: FxHashMap<Location, usize>,
    by_text: FxHashMap<String, usize>,
}

impl Survey {
    /// The whole workspace is read, since a query in any file makes a table one that is read.
    pub fn of(
        snapshot: &Snapshot,
        files: &[&File],
        display: &(dyn Fn(&Path) -> String + Sync),
    ) -> Self {
        let mut surveyor = Surveyor {
            snapshot,
            display,
            asked_for: files.iter().map(|file| file.id).collect(),
            tables: Vec::new(),
            homes: Vec::new(),
            by_location: FxHashMap::default(),
            by_text: FxHashMap::default(),
        };
        for (location, table) in snapshot.lasting_tables() {
            surveyor.entry(location, table);
        }
        let views: Vec<_> = snapshot.files().flat_map(|file| snapshot.statements(file)).collect();
        let visits: Vec<Visit> =
            views.into_par_iter().flat_map_iter(|view| surveyor.visits(&view)).collect();
        let mut strays: Vec<Query> =
            visits.into_iter().filter_map(|visit| surveyor.record(visit)).collect();
        surveyor.link_relatives();

        let mut tables = surveyor.tables;
        tables.retain(|entry| entry.is_asked_for);
        for queries in tables.iter_mut().map(|entry| &mut entry.queries).chain([&mut strays]) {
            queries.sort_by_key(|query| Reverse((query.grade, query.route, query.is_read)));
        }
        tables.sort_by_key(|own| (Reverse(own.grade()), own.table.key.name.clone()));
        Self { tables, strays }
    }

    pub fn queries(&self) -> impl Iterator<Item = &Query> {
        self.tables.iter().flat_map(|entry| &entry.queries).chain(&self.strays)
    }
}

impl Entry {
    /// That of its worst query.
    pub fn grade(&self) -> Grade {
        self.queries.first().map_or(Grade::Unknown, |query| query.grade)
    }
}

impl Surveyor<'_> {
    /// Definitions that say the same, as a snapshot and its migrations do, share an entry.
    fn entry(&mut self, location: Location, table: Arc<Table>) -> usize {
        if let Some(&id) = self.by_location.get(&location) {
            return id;
        }
        let indexes: String = table.indexes.iter().map(|own| print::index(own, &table)).collect();
        let id = *self.by_text.entry(print::table(&table) + &indexes).or_insert(self.tables.len());
        if id == self.tables.len() {
            self.homes.push(location.file);
            self.tables.push(Entry {
                id,
                table,
                places: Vec::new(),
                origin: None,
                dependents: Vec::new(),
                queries: Vec::new(),
                is_read: false,
                is_asked_for: false,
            });
        }
        let place = self.place(location);
        self.tables[id].places.push(place);
        self.tables[id].is_asked_for |= self.asked_for.contains(&location.file);
        self.by_location.insert(location, id);
        id
    }

    /// Gives back a query that was asked for and has no table to stand by.
    fn record(&mut self, visit: Visit) -> Option<Query> {
        let is_asked_for = self.asked_for.contains(&visit.file);
        let Some((location, table)) = visit.table else {
            return is_asked_for.then_some(visit.query);
        };
        let id = self.entry(location, table);
        for meant in visit.alternatives.iter().chain([&location]) {
            if let Some(&meant) = self.by_location.get(meant) {
                self.tables[meant].is_read |= visit.query.is_read;
            }
        }
        self.tables[id].is_asked_for |= is_asked_for;
        self.tables[id].queries.push(visit.query);
        None
    }

    fn link_relatives(&mut self) {
        for id in 0..self.tables.len() {
            let table = self.tables[id].table.clone();
            let origin = Some(table.root()).filter(|root| **root != table.key);
            let Some(origin) = origin.and_then(|key| self.find(self.homes[id], key)) else {
                continue;
            };
            self.tables[id].origin = Some(origin);
            self.tables[origin].is_read |= table.view.is_some() && self.tables[id].is_read;
            self.tables[origin].dependents.push((id, table));
        }
        for id in 0..self.tables.len() {
            // A relative is drawn too, so that each link leads somewhere.
            let mut next = Vec::from_iter(self.tables[id].is_asked_for.then_some(id));
            while let Some(id) = next.pop() {
                let entry = &self.tables[id];
                let relatives: Vec<_> =
                    entry.dependents.iter().map(|own| own.0).chain(entry.origin).collect();
                next.extend(relatives.into_iter().filter(|&relative| {
                    !std::mem::replace(&mut self.tables[relative].is_asked_for, true)
                }));
            }
        }
    }

    fn find(&self, from: FileId, key: &Key) -> Option<usize> {
        let file = self.snapshot.file(from)?;
        let object = self.snapshot.scope_at_end(file).get(key).ok()?;
        self.by_location.get(&self.snapshot.locate(file, object.origin())?).copied()
    }

    fn visits(&self, view: &StatementView) -> Vec<Visit> {
        let locate = |origin| self.snapshot.locate(view.file, origin);
        let diagnostics = view.diagnostics();
        let visit = |route: RouteOf| {
            let table = view.catalog().table(route.table).ok();
            let others = table.iter().flat_map(|table| view.scope().alternatives(&table.key));
            Visit {
                query: self.query(view, &route, &diagnostics),
                file: view.file.id,
                alternatives: others.filter_map(|other| locate(other.origin())).collect(),
                table: table.and_then(|table| Some((locate(table.origin)?, table))),
            }
        };
        RouteOf::all(view).map(visit).collect()
    }

    fn query(&self, view: &StatementView, route: &RouteOf, diagnostics: &[Diagnostic]) -> Query {
        let (span, location) = (route.statement.span, view.locate(route.statement.span));
        let first =
            diagnostics.partition_point(|own| own.location.span.start < location.span.start);
        let own =
            diagnostics[first..].iter().take_while(|own| span.touches(own.finding.span.start));
        let gravest = own.min_by_key(|own| Reverse(own.severity));
        let note =
            gravest.and_then(|own| modelling_note(view).or_else(|| own.finding.help.clone()));
        Query {
            place: self.place(location),
            text: excerpt(span.of(view.text())),
            is_read: matches!(route.statement.kind, StatementKind::Select(_)),
            grade: grade(route),
            route: route.route(),
            label: route.label().unwrap_or_else(|| "unknown route".into()),
            remarks: gravest
                .map(|own| own.finding.message.clone())
                .into_iter()
                .chain(note)
                .collect(),
        }
    }

    fn place(&self, location: Location) -> String {
        self.snapshot.place_as(location, |file| (self.display)(&file.path))
    }
}

fn grade(route: &RouteOf) -> Grade {
    match (route.route(), &route.plan) {
        (Route::Rejected, _) => Grade::Refused,
        (Route::Unknown, _) | (_, None) => Grade::Unknown,
        (Route::SinglePartition | Route::IndexInPartition, _) => Grade::One,
        (_, Some(plan)) if plan.partitions() == Some(1) => Grade::One,
        (_, Some(plan)) if plan.pins_partitions() => Grade::Several,
        _ => Grade::Wide,
    }
}

/// The statement without the indentation of the file around it.
fn excerpt(statement: &str) -> String {
    let lines: Vec<&str> = statement.lines().map(str::trim).filter(|own| !own.is_empty()).collect();
    let whole = lines.join("\n");
    match whole.char_indices().nth(LONGEST_QUERY) {
        Some((end, _)) => format!("{} …", &whole[..end]),
        None => whole,
    }
}
