//! On an INSERT into a table that has copies, writes them too, in one logged batch.

use rustc_hash::{FxHashMap, FxHashSet};

use super::action::{self, Action, Edits, Rank};
use super::proof;
use crate::embed;
use crate::plan::design::Derived;
use crate::plan::values::walk;
use crate::rules::wording::and_list;
use crate::schema::{Column, Namespace, Role, Table};
use crate::syntax::ast::{BatchKind, Insert, Row, Statement, StatementKind, Term, TermKind};
use crate::syntax::{Name, Span};
use crate::workspace::{StatementView, Trial};

const INDENT: &str = "    ";

pub fn actions<'a>(view: &StatementView, span: Span) -> Vec<Action<'a>> {
    let Some((statement, member, insert)) = insert_at(view, span) else { return Vec::new() };
    let Ok(source) = view.catalog().table(&insert.table) else { return Vec::new() };
    let mut copies = view.copies_of(&source);
    let is_written = |copy: &Table| {
        let writes =
            statement.members().iter().filter(|own| !matches!(own.kind, StatementKind::Delete(_)));
        writes.filter_map(Statement::table).any(|table| table.name.name == copy.key.name)
    };
    copies.retain(|copy| !is_written(copy));

    let title = |names: &[&Name]| format!("Also write to {}, in a logged batch", and_list(names));
    let (mut actions, mut names, mut inserts) = (Vec::new(), Vec::new(), Vec::new());
    for copy in &copies {
        // Each is tried alone, so that a value that one copy cannot take does not stop the others.
        let written = Original::of(view, statement, insert, &source)
            .and_then(|original| original.inserts(copy))
            .and_then(|own| proof::refusal(&mut Trial::at(view), &own.join(";")).map(|()| own));
        match written {
            Ok(own) => {
                names.push(&copy.key.name);
                inserts.extend(own);
            }
            Err(reason) => actions.push(Action::declined(title(&[&copy.key.name]), reason)),
        }
    }
    if inserts.is_empty() {
        return actions;
    }
    let edits = edits(view, statement, member, &inserts);
    let fixed = action::apply(view.text(), &edits).unwrap_or_default();
    let mut title = title(&names);
    if !view.source().in_program && inserts.iter().any(|own| action::markers(own) > 0) {
        title += " (adds bind markers)";
    }
    match proof::refusal(&mut Trial::at(view), &fixed) {
        Ok(()) => {
            let action = Action::new(&title, Rank::Refactoring).editing(view, &edits);
            let reason =
                "the program fills in, shares or may leave out a part of it; repeat it by hand";
            actions.push(action.unwrap_or_else(|| Action::declined(title, reason)));
        }
        Err(error) => actions.push(Action::declined(title, error)),
    }
    actions
}

/// The whole statement, its member at the cursor, and that member as an INSERT.
fn insert_at<'a>(
    view: &'a StatementView,
    span: Span,
) -> Option<(&'a Statement, &'a Statement, &'a Insert)> {
    let statement =
        view.statement().filter(|own| !own.incomplete && view.parsed().problem.is_none())?;
    let offset = view.offset_of(span.start).unwrap_or(0);
    let members = statement.members();
    let member =
        &members.get(members.partition_point(|own| own.span.start <= offset).saturating_sub(1))?;
    match &member.kind {
        StatementKind::Insert(insert) => Some((statement, member, insert)),
        _ => None,
    }
}

fn edits(
    view: &StatementView,
    statement: &Statement,
    member: &Statement,
    inserts: &[String],
) -> Edits {
    let (indent, _) = action::indent_at(view, member.span.start);
    // A string in a program may have to stay on one line.
    let is_flat = view.source().in_program;
    let line = |extra: &str| if is_flat { " ".to_owned() } else { format!("\n{indent}{extra}") };
    let added =
        |gap: String| inserts.iter().map(|insert| format!(";{gap}{insert}")).collect::<String>();
    let (start, end) = (Span::at(member.span.start), Span::at(member.span.end));
    if matches!(statement.kind, StatementKind::Batch(_)) {
        return vec![(end, added(line("")))];
    }
    let mut edits = vec![
        (start, format!("BEGIN BATCH{}", line(INDENT))),
        (end, format!("{};{}APPLY BATCH", added(line(INDENT)), line(""))),
    ];
    let later_lines = action::line_starts(member.span.of(view.text())).filter(|_| !is_flat);
    edits.extend(later_lines.map(|at| (Span::at(start.start + at), INDENT.to_owned())));
    edits
}

/// The INSERT into the source.
struct Original<'a, 'v> {
    view: &'a StatementView<'v>,
    insert: &'a Insert,
    source: &'a Table,
    values: FxHashMap<&'a Name, &'a Term>,
}

impl<'a, 'v> Original<'a, 'v> {
    fn of(
        view: &'a StatementView<'v>,
        statement: &Statement,
        insert: &'a Insert,
        source: &'a Table,
    ) -> Result<Self, String> {
        if statement.members().iter().any(|member| member.condition().is_some()) {
            return Err("a conditional write cannot span two tables; write the copy once it is known to have applied".into());
        }
        if matches!(&statement.kind, StatementKind::Batch(batch) if batch.kind != BatchKind::Logged)
        {
            return Err(
                "this batch is not logged, so one write could land without the other".into()
            );
        }
        if let Some(region) = view.region() {
            if region.picks_arguments() {
                return Err("its markers pick their arguments; repeat it by hand".into());
            } else if embed::makes_batches(&view.file.text.to_string()) {
                return Err("it may go into a batch of the driver's, which cannot hold another; add the copy's `INSERT` to that".into());
            }
        }
        let Row::Values { columns, values } = &insert.row else {
            return Err("a JSON document cannot be split; name the columns and their values".into());
        };
        let values = columns.items.iter().map(|column| &column.name).zip(&values.items).collect();
        Ok(Self { view, insert, source, values })
    }

    /// One INSERT, or one for each element where the copy has a row for each.
    fn inserts(&self, copy: &Table) -> Result<Vec<String>, String> {
        if copy.has_counters() || self.source.has_counters() {
            return Err(
                "counters cannot be written in a logged batch; increment both tables".into()
            );
        }
        let (mut names, mut rows) = (Vec::new(), vec![Vec::new()]);
        for column in copy.columns() {
            let mut values = self.values_of(column)?;
            // An empty element names no partition, and must not keep the others from theirs.
            if values.len() > 1 && copy.is_whole_partition_key(column) {
                values.retain(|value| !matches!(value.as_str(), "''" | "$$$$" | "0x" | "0X"));
            }
            if values.len() > 1 && rows.len() > 1 {
                return Err(
                    "it has a row for each pair of elements; loop in the application".into()
                );
            }
            if let [value] = values.as_slice() {
                rows.iter_mut().for_each(|row| row.push(value.clone()));
            } else if !values.is_empty() {
                rows = values
                    .iter()
                    .map(|own| [rows[0].as_slice(), std::slice::from_ref(own)].concat())
                    .collect();
            }
            names.extend(values.first().map(|_| column.name.to_string()));
        }
        let text = self.view.text();
        let keyspace = match &self.insert.table.keyspace {
            _ if !self.source.key.sibling(Namespace::Table, &copy.key.name).may_be(&copy.key) => {
                copy.key.keyspace.as_ref().map(Name::to_string)
            }
            written => written.as_ref().map(|keyspace| keyspace.span.of(text).to_owned()),
        };
        let keyspace = keyspace.map(|keyspace| keyspace + ".").unwrap_or_default();
        let (table, names) = (&copy.key.name, names.join(", "));
        let using = self.insert.using.as_ref().map(|using| format!(" {}", using.span.of(text)));
        let using = using.unwrap_or_default();
        let insert = |row: &Vec<String>| {
            format!("INSERT INTO {keyspace}{table} ({names}) VALUES ({}){using}", row.join(", "))
        };
        Ok(rows.iter().map(insert).collect())
    }

    /// What a column of the copy gets: nothing, one value, or each element of a collection.
    fn values_of(&self, column: &Column) -> Result<Vec<String>, String> {
        let derived = Derived::of(column, self.source);
        if derived == Some(Derived::Constant) {
            return Ok(vec!["true".into()]);
        }
        let from = derived.and_then(Derived::origin).map(|from| &self.source.columns()[from]);
        let from = from.or(self.source.column(&column.name));
        let name = from.map_or(&column.name, |from| &from.name);
        if from.is_some_and(|from| from.role == Role::Static) && column.role != Role::Static {
            return Err(format!(
                "`{name}` is static, and the copy holds it in each row, which one `INSERT` cannot keep alike"
            ));
        }
        let is_null = |term: &Term| matches!(term.kind, TermKind::Null);
        let value = match self.values.get(name) {
            Some(value) if !(column.role.is_key() && is_null(value)) => value,
            _ if column.role.is_key() => {
                return Err(format!(
                    "the copy's key needs `{name}`, which is missing or null here"
                ));
            }
            _ => return Ok(Vec::new()),
        };
        if let Some(call) = self.unsteady_part(value, from) {
            return Err(format!(
                "`{call}` may give each table another value; make it in the application and bind it"
            ));
        }
        let text = value.span.of(self.view.text());
        Ok(match (derived, from) {
            (Some(Derived::Day(_)), Some(from)) => {
                vec![format!("toDate(({}) {text})", from.data_type)]
            }
            (Some(Derived::Month(_)), _) => vec![format!("floor((date) {text}, 1mo)")],
            (Some(derived), _) => self.elements(value, derived, name)?,
            (None, _) => vec![text.to_owned()],
        })
    }

    fn elements(
        &self,
        collection: &Term,
        derived: Derived,
        name: &Name,
    ) -> Result<Vec<String>, String> {
        let wants_keys = matches!(derived, Derived::MapKey(_));
        let elements: Vec<&Term> = match &collection.kind {
            TermKind::List(elements) | TermKind::Set(elements) => elements.iter().collect(),
            TermKind::Map(entries) => {
                entries.iter().map(|(key, value)| if wants_keys { key } else { value }).collect()
            }
            _ => {
                return Err(format!(
                    "the copy takes a row for each element of `{name}`, so the application must loop over them"
                ));
            }
        };
        if elements.is_empty() {
            return Err(format!("`{name}` is empty, so the copy gets no row"));
        }
        let mut seen = FxHashSet::default();
        let texts = elements.iter().map(|element| element.span.of(self.view.text()));
        Ok(texts.filter(|text| seen.insert(*text)).map(str::to_owned).collect())
    }

    /// The part of a value that the server works out afresh each time.
    fn unsteady_part(&self, value: &Term, column: Option<&Column>) -> Option<&str> {
        let catalog = self.view.catalog();
        let takes_moments = column.is_some_and(|own| own.data_type.holds_timestamp(catalog));
        let mut found = None;
        walk(value, &mut |term| {
            let is_unsteady = match &term.kind {
                TermKind::Call(function, arguments) => {
                    arguments.is_empty()
                        || catalog.functions(&catalog.key(Namespace::Function, function)).is_ok()
                }
                TermKind::Literal(_, text) => takes_moments && text.eq_ignore_ascii_case("now"),
                _ => false,
            };
            found = found.or(is_unsteady.then(|| term.span.of(self.view.text())));
        });
        found
    }
}
