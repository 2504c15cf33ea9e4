//! Writes the next migration of a chain, after the pattern of those before it.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use super::addition::{Addition, Style};
use super::{Placed, naming};
use crate::schema::Table;
use crate::syntax::ast::StatementKind;
use crate::syntax::directive::body;
use crate::workspace::directive::{self, Section};
use crate::workspace::{File, Snapshot, StatementView, disk};

/// `create` is the source's own CREATE, which shows how to name its keyspace.
pub fn next(
    chain: &[&File],
    create: &StatementView,
    source: &Table,
    addition: Addition,
) -> Option<Placed> {
    let (snapshot, last) = (create.snapshot, *chain.last()?);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64;
    let title = format!("create_{}", addition.name().as_str());
    let has_one_folder = chain.iter().all(|file| file.path.parent() == last.path.parent());
    let neighbours = Vec::from_iter(disk::names_in(last.path.parent()?));
    let successor = naming::Successor::of(&last.path, &neighbours, has_one_folder, &title, now)?;

    let (style, keyspace) = (Style::of(create), use_before(create));
    let script = |statements: Vec<String>| -> Vec<String> {
        keyspace.iter().cloned().chain(statements).collect()
    };
    let (up, down) = (script(addition.create(source, &style)), script(addition.drop(&style)));
    // A project that undoes its migrations has done so lately.
    let recent = || chain.iter().rev().take(8);
    let marks = recent().map(|file| Marks::of(snapshot, file)).find(|own| own.down.is_some());
    let marks = marks.unwrap_or_else(|| Marks::of(snapshot, last));
    let mut files = vec![(successor.up(&last.path), marks.file(&title, now, &up, &down))];
    if let Some(undo) = recent().find_map(|file| snapshot.undo_of(file)) {
        // Under one name, the undo would run straight after what it undoes.
        let path = Some(successor.down(&undo.path)).filter(|path| *path != files[0].0)?;
        files.push((path, down.join("\n\n") + "\n"));
    }

    let folder = last.path.parent()?;
    let shared = folder.ancestors().find(|above| files[0].0.starts_with(above))?;
    let mut note = format!(", in migration `{}`", files[0].0.strip_prefix(shared).ok()?.display());
    note.extend(manifest(folder).map(|name| {
        match shared != folder && folder.join(&name).exists() {
            true => format!(", whose folder needs its own `{name}`"),
            false => format!(", which needs its entry in `{name}`"),
        }
    }));
    let new_files =
        files.into_iter().map(|(path, text)| (path, text.replace('\n', last.line_end())));
    Some(Placed { new_files: new_files.collect(), note, edits: Vec::new() })
}

/// The USE that a statement stands under in its own file.
fn use_before(view: &StatementView) -> Option<String> {
    let here = view.locate(view.parsed().span);
    let before =
        view.snapshot.definitions(view.file).take_while(|own| own.locate(own.parsed().span) < here);
    let uses = before.filter_map(|own| match own.statement()? {
        used if matches!(used.kind, StatementKind::Use(_)) => {
            Some(format!("{};", used.span.of(own.text())))
        }
        _ => None,
    });
    uses.last()
}

/// The file in which a runner lists its migrations, where one is in sight.
fn manifest(folder: &Path) -> Option<String> {
    let is_manifest = |name: &String| {
        let name = name.to_lowercase();
        let is_data =
            [".json", ".xml", ".yaml", ".yml", ".toml"].iter().any(|end| name.ends_with(end));
        name == "atlas.sum"
            || (is_data && (name.contains("manifest") || name.contains("changelog")))
    };
    folder.ancestors().take(2).flat_map(disk::names_in).find(is_manifest)
}

/// The comments that a runner reads in a migration, as an earlier one writes them.
#[derive(Default)]
struct Marks {
    up: Option<String>,
    down: Option<String>,
    /// Pillar's `description` and `authoredAt`.
    is_described: bool,
    /// The author of a Liquibase changeset.
    author: Option<String>,
}

impl Marks {
    fn of(snapshot: &Snapshot, file: &File) -> Self {
        let mut marks = Self::default();
        for view in snapshot.statements(file).take(1).chain(snapshot.definitions(file)) {
            for comment in view.parsed().comments.iter().map(|own| own.of(view.text()).trim_end()) {
                match directive::mark(comment) {
                    Some(Section::Up) => marks.up = Some(comment.into()),
                    Some(Section::Down) => marks.down = Some(comment.into()),
                    _ => marks.is_described |= body(comment).starts_with("authoredAt:"),
                }
                let changeset =
                    body(comment).strip_prefix("changeset ").and_then(|own| own.split_once(':'));
                marks.author = changeset.map(|(author, _)| author.to_owned()).or(marks.author);
            }
        }
        marks
    }

    fn file(&self, title: &str, now: i64, up: &[String], down: &[String]) -> String {
        let mut lines = Vec::new();
        if self.is_described {
            lines.push(format!(
                "-- description: {}\n-- authoredAt: {now}",
                title.replacen('_', " ", 1)
            ));
        }
        if let Some(author) = &self.author {
            lines.push(format!("--liquibase formatted sql\n\n--changeset {author}:{title}"));
        }
        lines.extend(self.up.clone());
        lines.push(self.section(up));
        if let Some(mark) = &self.down {
            lines.push(format!("\n{mark}\n{}", self.section(down)));
        }
        lines.join("\n") + "\n"
    }

    /// Pillar sends a section as one statement, unless it is cut into stages.
    fn section(&self, statements: &[String]) -> String {
        let has_stages = self.is_described && statements.len() > 1;
        let staged = statements.iter().zip(1..).map(|(statement, stage)| match has_stages {
            true => format!("-- stage: {stage}\n{statement}"),
            false => statement.clone(),
        });
        staged.collect::<Vec<_>>().join("\n\n")
    }
}
