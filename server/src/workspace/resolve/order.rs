//! The order in which migrations run.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::migration::Version;
use super::subject;
use crate::schema::Namespace;
use crate::syntax::Name;
use crate::syntax::ast::{ObjectKind, Statement, StatementKind};
use crate::workspace::{File, Project};

/// The tables that the files of each folder create.
type Created<'a> = FxHashSet<(Option<&'a Path>, &'a Name)>;

/// Names do not order the files of one version, so with no manifest, what others need goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Keyspace,
    Type,
    /// A view or an index holds up changes to its table.
    DropDependent,
    Table,
    Alter,
    Other,
    Data,
}

pub fn sort<'a, T>(project: &Project, items: &mut [T], file_of: impl Fn(&T) -> &'a File) {
    let tables = |file: &'a File| {
        let created = subject::statements(file).filter_map(subject::created);
        let tables = created.filter(|(namespace, _)| *namespace == Namespace::Table);
        tables.map(|(_, name)| (file.path.parent(), name))
    };
    let created: Created = items.iter().map(&file_of).flat_map(tables).collect();
    // A project may have dated its migrations first by the day, and later by the second.
    let versions = items.iter().filter_map(|item| file_of(item).migration.as_ref());
    let mut numbers = versions.flat_map(|own| own.version.0.iter().chain(&own.version.1)).flatten();
    let has_only_dates =
        numbers.all(|&number| number < 10_000_000 || to_the_second(number).is_some());
    let in_full = |version: &[u64]| -> Version {
        let pad = |&number| to_the_second(number).filter(|_| has_only_dates).unwrap_or(number);
        version.iter().map(pad).collect()
    };
    items.sort_by_cached_key(|item| {
        let file = file_of(item);
        let listed = project.place_in_manifest(&file.path).unwrap_or(usize::MAX);
        let version = file.migration.as_ref().map(|own| {
            let (of_folder, of_file) = &own.version;
            (&own.prefix, [of_folder, of_file].map(|part| part.as_deref().map(in_full)))
        });
        (version.map(|version| (version, listed, stage(file, &created))), &file.path)
    });
}

/// `YYYYMMDD`, with or without `hhmm` and `ss`, at its full length.
fn to_the_second(number: u64) -> Option<u64> {
    let mut padded =
        [1_000_000, 100, 1].into_iter().filter_map(|factor| number.checked_mul(factor));
    padded.find(|full| (20_000_101_000_000..21_000_000_000_000).contains(full))
}

/// A DROP among other statements only clears their way, and says nothing of when they can run.
fn stage(file: &File, created: &Created) -> Stage {
    let of_drop = |statement: &Statement| match &statement.kind {
        StatementKind::Drop(drop) => match drop.object {
            ObjectKind::View | ObjectKind::Index => Stage::DropDependent,
            ObjectKind::Table if created.contains(&(file.path.parent(), &drop.name.name.name)) => {
                Stage::Table
            }
            _ => Stage::Other,
        },
        _ => Stage::Other,
    };
    let of_change = |statement: &Statement| match statement.kind {
        StatementKind::CreateKeyspace(_) => Some(Stage::Keyspace),
        StatementKind::CreateType(_) => Some(Stage::Type),
        StatementKind::CreateTable(_) => Some(Stage::Table),
        StatementKind::AlterTable(_) | StatementKind::AlterType(_) => Some(Stage::Alter),
        StatementKind::Drop(_) => None,
        _ => Some(Stage::Other),
    };
    (subject::statements(file).filter_map(of_change).min())
        .or_else(|| subject::statements(file).map(of_drop).max())
        .unwrap_or(Stage::Data)
}
