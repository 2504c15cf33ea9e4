//! Renames a thing everywhere, or says why that cannot be done.

use rayon::prelude::*;

use super::doubts::{dependent_name, doubtful_use};
use super::fragments::loose_use;
use super::{Sought, declarations, name_at};
use crate::ide::mentions::{Symbol, mentions};
use crate::schema::{Catalog, Key, Namespace, Origin, StatementId, is_system_keyspace};
use crate::syntax::ast::Native;
use crate::syntax::directive::{self, Argument};
use crate::syntax::{self, Name, Span, is_word_character};
use crate::workspace::{File, Location, Snapshot, StatementView, config};

/// Why a rename is refused, as a sentence for the user.
pub type Refusal = String;

/// The name that a rename at the cursor would change.
pub fn prepare_rename(
    snapshot: &Snapshot,
    file: &File,
    offset: u32,
) -> Result<Option<Span>, Refusal> {
    let Some((view, mention)) = name_at(snapshot, file, offset) else { return Ok(None) };
    let Some(sought) = Sought::new(&view, &mention.symbol) else { return Ok(None) };
    check_declarations(snapshot, file, &sought)?;
    Ok(Some(view.locate(mention.span).span))
}

/// The edits that give the thing at the cursor a new name, which is quoted where it must be.
pub fn rename(
    snapshot: &Snapshot,
    file: &File,
    offset: u32,
    typed: &str,
) -> Result<Vec<(Location, String)>, Refusal> {
    let Some((view, mention)) = name_at(snapshot, file, offset) else { return Ok(Vec::new()) };
    let Some(mut sought) = Sought::new(&view, &mention.symbol) else { return Ok(Vec::new()) };
    let (new_name, written) = new_name(typed.trim(), &sought.symbol)?;
    if let Some(dependent) = dependent_name(&view, &sought.symbol) {
        return Err(format!(
            "the name `{dependent}` is made from `{}`, and would be left behind",
            sought.name
        ));
    }
    let views: Vec<_> =
        snapshot.neighbours(file).flat_map(|other| snapshot.statements(other)).collect();
    let spelling = views.into_par_iter().filter(|view| view.spells(&sought.name));
    let found: Vec<_> = spelling.map(|view| (sought.namesakes(&view), view)).collect();
    let copied: Vec<_> =
        found.iter().filter_map(|(_, view)| copied_column(view, &sought)).collect();
    let tied = found.iter().flat_map(|(namesakes, _)| namesakes).map(|(_, origins)| origins);
    join(&mut sought, &tied.chain(&copied).collect::<Vec<_>>());
    check_declarations(snapshot, file, &sought)?;

    let mut edits = Vec::new();
    for (namesakes, view) in &found {
        if new_name != sought.name && clashes(view, &sought, &new_name) {
            return Err(format!("`{new_name}` is already taken"));
        }
        if let Some(span) = doubtful_use(view, &sought, namesakes) {
            return Err(format!(
                "`{}` may be used at {}, where it cannot be followed",
                sought.name,
                place(view, span)
            ));
        }
        let own = namesakes
            .iter()
            .filter(|(_, origins)| sought.is_meant_by(origins))
            .map(|(span, _)| *span);
        for span in own.chain(in_directives(view, &sought)) {
            if snapshot.is_migration(view.file) {
                return Err(format!(
                    "this would rewrite the migration {}, which may have run",
                    place(view, span)
                ));
            }
            let unwritable =
                || format!("the name at {} is not in a plain string of its own", place(view, span));
            edits.push(view.edit(span, &written).ok_or_else(unwritable)?);
        }
    }
    for other in snapshot.neighbours(file) {
        if let Some(span) = loose_use(snapshot, other, &sought) {
            let place = snapshot.place(Location { file: other.id, span });
            return Err(format!("`{}` at {place} may be a piece of a statement", sought.name));
        }
    }
    edits.sort();
    edits.dedup();
    Ok(edits)
}

/// Takes in each group of declarations that must keep one name: the definitions that one query may
/// mean, and a column with its copy.
fn join(sought: &mut Sought, groups: &[&Vec<Origin>]) {
    loop {
        let touched = groups.iter().filter(|origins| sought.is_meant_by(origins));
        let new = touched.copied().flatten().find(|origin| !sought.origins.contains(origin));
        let Some(&origin) = new else { return };
        sought.origins.push(origin);
    }
}

/// Where a statement defines a `copy-of` table, the column's declarations in it and in its source.
fn copied_column(view: &StatementView, sought: &Sought) -> Option<Vec<Origin>> {
    let Symbol::Column { name, .. } = &sought.symbol else { return None };
    let statement = view.is_definition().then(|| view.statement())??;
    let catalog: &dyn Catalog = &view.scope_after();
    let table =
        mentions(statement, view.catalog()).into_iter().find_map(|mention| {
            match mention.symbol {
                Symbol::Column { table, name: own } if own == *name => Some(table),
                _ => None,
            }
        })?;
    let source = catalog.table_at(&table).ok()?.copy_of.as_ref()?.source.clone();
    let column = |table: Key| Symbol::Column { table: table.into(), name: name.clone() };
    Some(
        [declarations(view, &column((*table).clone())), declarations(view, &column(source))]
            .concat(),
    )
}

/// Whether the new name already means something where a statement uses the old one.
fn clashes(view: &StatementView, sought: &Sought, new_name: &Name) -> bool {
    let all =
        view.statement().into_iter().flat_map(|statement| mentions(statement, view.catalog()));
    all.map(|mention| mention.symbol)
        .filter(|symbol| sought.is_like(symbol) && sought.is_meant_by(&declarations(view, symbol)))
        .any(|symbol| !declarations(view, &renamed(&symbol, new_name)).is_empty())
}

fn check_declarations(snapshot: &Snapshot, file: &File, sought: &Sought) -> Result<(), Refusal> {
    let name = &sought.name;
    if sought.origins.iter().all(|origin| origin.statement == StatementId::NONE) {
        return Err(format!("`{name}` is not defined in this project"));
    }
    let is_keyspace =
        matches!(&sought.symbol, Symbol::Object(key) if key.namespace == Namespace::Keyspace);
    if is_keyspace && snapshot.project(file).config.keyspace.as_ref() == Some(name) {
        return Err(format!(
            "`{name}` is the `keyspace` of {}; change it there first",
            config::FILE_NAME
        ));
    }
    for (origin, view) in sought
        .origins
        .iter()
        .filter_map(|&origin| Some((origin, snapshot.statement_of(file, origin)?)))
    {
        if snapshot.is_migration(view.file) || snapshot.chain_restated_by(view.file).is_some() {
            return Err(format!(
                "`{name}` comes from a migration, which may have run; change it in a new one"
            ));
        }
        if Name::from_source(origin.span.of(view.text())) != *name {
            return Err(format!(
                "`{name}` is named by the server, not by the statement at {}",
                place(&view, origin.span)
            ));
        }
    }
    Ok(())
}

/// The stored name, and how to write it. What is typed as a plain word is folded, as the server would.
fn new_name(typed: &str, symbol: &Symbol) -> Result<(Name, String), Refusal> {
    let is_word = |text: &str| text.chars().all(is_word_character);
    let is_quoted = typed.len() > 1 && typed.starts_with('"') && typed.ends_with('"');
    let name =
        if is_quoted || is_word(typed) { Name::from_source(typed) } else { Name::new(typed) };
    let namespace = if let Symbol::Object(key) = symbol { Some(key.namespace) } else { None };
    if name.as_str().is_empty() {
        return Err("a name cannot be empty".into());
    }
    if matches!(namespace, Some(Namespace::Keyspace | Namespace::Table | Namespace::Index))
        && !is_word(name.as_str())
    {
        return Err("this name may hold only letters, digits and underscores".into());
    }
    if namespace == Some(Namespace::Type) && Native::named(name.as_str()).is_some() {
        return Err(format!("`{name}` is a built-in type"));
    }
    if namespace == Some(Namespace::Keyspace) && is_system_keyspace(&name) {
        return Err(format!("`{name}` belongs to the server"));
    }
    let plain = name.to_string();
    let written = if plain.starts_with('"') || !is_word(&plain) {
        format!("\"{}\"", name.as_str().replace('"', "\"\""))
    } else if syntax::tokens(typed).all(|token| token.kind.can_be_name()) {
        typed.into()
    } else {
        // In capitals, `P1D` is a duration.
        plain
    };
    Ok((name, written))
}

fn renamed(symbol: &Symbol, new_name: &Name) -> Symbol {
    let mut symbol = symbol.clone();
    if let Symbol::Object(Key { name, .. })
    | Symbol::Column { name, .. }
    | Symbol::Field { name, .. } = &mut symbol
    {
        *name = new_name.clone();
    }
    symbol
}

/// A `copy-of` comment names a table too, and may name its keyspace.
fn in_directives(view: &StatementView, sought: &Sought) -> Vec<Span> {
    let Symbol::Object(key) = &sought.symbol else { return Vec::new() };
    let spelling = |argument: Argument| {
        let (keyspace, table) = argument.parts();
        let span = match key.namespace {
            Namespace::Keyspace => keyspace?,
            Namespace::Table => table,
            _ => return None,
        };
        (Name::from_source(span.of(view.text())) == key.name).then_some(span)
    };
    let spelt = directive::arguments(view.text(), view.parsed(), directive::COPY_OF)
        .into_iter()
        .filter_map(spelling);
    spelt.filter(|_| sought.is_meant_by(&declarations(view, &sought.symbol))).collect()
}

fn place(view: &StatementView, span: Span) -> String {
    view.snapshot.place(view.locate(span))
}
