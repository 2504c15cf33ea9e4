//! Where new DDL goes: beside its table in a schema file, or in the next migration of a chain.

mod addition;
mod migration;
mod naming;

use std::path::PathBuf;

pub use addition::Addition;

use super::Client;
use super::action::{self, Action, Rank};
use crate::schema::{Origin, Table};
use crate::syntax::Span;
use crate::syntax::ast::StatementKind;
use crate::workspace::{File, FileKind, Location, Snapshot, StatementView};
use addition::Style;

#[derive(Default)]
pub struct Placed {
    edits: Vec<(Location, String)>,
    new_files: Vec<(PathBuf, String)>,
    /// For the title, where the place is not the obvious one.
    pub note: String,
}

impl Placed {
    pub fn into_action<'a>(self, title: String, rank: Rank) -> Action<'a> {
        let mut action = Action { new_files: self.new_files, ..Action::new(title, rank) };
        self.edits.into_iter().for_each(|edit| action.add(edit));
        action
    }
}

/// Places an addition to `source` that the statement in `view` asks for, or says why it cannot.
pub fn place(
    view: &StatementView,
    source: &Table,
    addition: Addition,
    client: Client,
) -> Result<Placed, String> {
    let snapshot = view.snapshot;
    if snapshot.is_migration(view.file) && !view.is_definition() {
        return Err("this query is in a migration, which cannot see a later one".into());
    }
    let declarations = |mut origins: Vec<Origin>| -> Vec<StatementView> {
        origins.sort_by_key(|origin| origin.statement.0);
        origins.dedup_by_key(|origin| origin.statement);
        origins.into_iter().filter_map(|origin| snapshot.statement_of(view.file, origin)).collect()
    };
    let create =
        snapshot.statement_of(view.file, source.origin).ok_or("no file defines the table")?;
    let columns = source.columns().iter().map(|column| column.origin);
    let all =
        declarations(columns.chain(source.indexes.iter().map(|index| index.origin)).collect());
    let chain = (std::iter::once(&create).chain(&all))
        .find_map(|own| {
            snapshot.chain_of(own.file).or_else(|| snapshot.chain_restated_by(own.file))
        })
        .filter(|chain| !chain.is_empty());

    // A column that a later ALTER adds may have a type that comes later too.
    let needed = declarations(addition.origins(source));
    let latest = (needed.iter().filter(|own| own.file.kind == FileKind::Cql))
        .max_by_key(|own| (own.file.id != create.file.id, own.locate(Span::at(0))));
    let anchor = latest.or(Some(&create).filter(|own| own.file.kind == FileKind::Cql));
    let placed = match (chain, anchor) {
        (None, Some(anchor)) => {
            let mut note = String::new();
            if view.scope().alternatives(&source.key).len() > 1 {
                let path = snapshot.project(anchor.file).relative(&anchor.file.path);
                note = format!(", in `{}` only", path.display());
            }
            beside(anchor, source, addition).map(|edits| Placed {
                edits,
                note,
                ..Placed::default()
            })
        }
        (Some(chain), _) if client.creates_files => {
            let placed = in_chain(&chain, &create, source, addition);
            Some(placed.ok_or("the name of the next migration cannot be told")?)
        }
        (None, None) if view.file.kind != FileKind::Cql && client.creates_files => {
            Some(in_new_file(&create, source, addition))
        }
        _ => above(view, source, addition),
    };
    let placed = placed.ok_or("it needs a new file, which this editor cannot create")?;
    match placed.new_files.iter().find(|(path, _)| path.exists()) {
        Some((path, _)) => Err(format!(
            "it would go in `{}`, which exists",
            snapshot.project(view.file).relative(path).display()
        )),
        None => Ok(placed),
    }
}

fn in_chain<'a>(
    chain: &[&'a File],
    create: &StatementView<'a>,
    source: &Table,
    addition: Addition,
) -> Option<Placed> {
    let snapshot = create.snapshot;
    let migrated = chain.iter().rev().find_map(|file| create_in(snapshot, file, source));
    let mut placed = migration::next(chain, migrated.as_ref().unwrap_or(create), source, addition)?;
    let schemas = snapshot.snapshots_of(chain[0]).into_iter();
    for restated in schemas.filter_map(|file| create_in(snapshot, file, source)) {
        placed.edits.extend(beside(&restated, source, addition)?);
    }
    Some(placed)
}

fn create_in<'a>(
    snapshot: &'a Snapshot,
    file: &'a File,
    table: &Table,
) -> Option<StatementView<'a>> {
    let creates = |view: &StatementView| {
        matches!(view.statement().map(|own| &own.kind), Some(StatementKind::CreateTable(create))
            if create.name.name.name == table.key.name)
    };
    snapshot.definitions(file).filter(creates).last()
}

/// After a statement about the source, and after the source's indexes that follow it.
fn beside(
    anchor: &StatementView,
    source: &Table,
    addition: Addition,
) -> Option<Vec<(Location, String)>> {
    let indexes_source = |view: &StatementView| {
        let is_index = view.is_definition()
            && matches!(view.statement().map(|own| &own.kind), Some(StatementKind::CreateIndex(_)));
        is_index && addition::subject(view).is_some_and(|(own, _)| own.name.name == source.key.name)
    };
    let indexes = std::iter::successors(anchor.next(), StatementView::next);
    let last = indexes.take_while(indexes_source).last();
    let last = last.as_ref().unwrap_or(anchor);

    let (text, own) = (last.text(), last.parsed().span);
    let (indent, _) = action::indent_at(last, own.start);
    let script = format!("\n\n{}", addition.create(source, &Style::of(anchor)).join("\n"));
    let script = action::indented(&script, &indent);
    let semicolon = (!own.of(text).ends_with(';')).then(|| last.edit(Span::at(own.end), ";"));
    let end = Span::at(text.trim_end().len() as u32);
    semicolon.into_iter().chain([last.edit(end, &script)]).collect()
}

/// For an editor that cannot create the file that is needed.
fn above(view: &StatementView, source: &Table, addition: Addition) -> Option<Placed> {
    if view.file.kind != FileKind::Cql || view.snapshot.is_migration(view.file) {
        return None;
    }
    // The comments before a statement belong to it.
    let start = (view.text().len() - view.text().trim_start().len()) as u32;
    let (indent, starts_line) = action::indent_at(view, start);
    let lead = if starts_line { "" } else { "\n" };
    let script = format!("{lead}{}\n\n", addition.create(source, &Style::of(view)).join("\n"));
    let edit = view.edit(Span::at(start), &action::indented(&script, &indent))?;
    Some(Placed { edits: vec![edit], note: ", written above it".into(), ..Placed::default() })
}

/// A string in a program holds one statement, so the DDL gets a file beside that program.
fn in_new_file(create: &StatementView, source: &Table, addition: Addition) -> Placed {
    let named = |number: u32| {
        let suffix = if number == 1 { String::new() } else { format!("_{number}") };
        create.file.path.with_file_name(format!("{}{suffix}.cql", addition.name().as_str()))
    };
    let path = (1..).map(named).find(|path| !path.exists()).unwrap_or_default();
    let script = addition.create(source, &Style::outside(create)).join("\n") + "\n";
    let note = format!(", in `{}`", path.file_name().unwrap_or_default().to_string_lossy());
    Placed { new_files: vec![(path, script)], note, ..Placed::default() }
}
