//! The table of key columns, and of what a statement gives each.

use crate::ide::markdown::code;
use crate::plan::{Enforcement, Plan, Predicate, Restriction};
use crate::schema::Role;
use crate::syntax::ast::{Direction, Operator};

const LONGEST_VALUE: usize = 48;

pub fn draw(plan: &Plan, text: &str) -> String {
    let others = plan.other_restrictions().iter().map(Restriction::column);
    let first = if plan.other_restrictions().is_empty() { "Key column" } else { "Column" };
    let last = if plan.select().is_some() { "This query" } else { "This write" };
    let mut rows = vec![[first, "Role", last].map(String::from)];
    for position in (0..plan.table.primary_key().len()).chain(others) {
        let column = plan.column(position);
        let cells =
            [code(&column.name), role(plan, column.role).into(), given(plan, position, text)];
        // A bar ends a cell even inside a code span.
        rows.push(cells.map(|cell| cell.replace('|', "\\|")));
    }
    // Terminals show the table as it is written, so its columns are padded.
    let widths =
        [0, 1, 2].map(|at| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0));
    rows.insert(1, widths.map(|width| format!("{:-<width$}", ':')));
    let [a, b, c] = widths;
    let line =
        |[column, role, given]: &[String; 3]| format!("| {column:a$} | {role:b$} | {given:c$} |");
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn role(plan: &Plan, role: Role) -> &'static str {
    match role {
        Role::Partition => "partition",
        Role::Clustering(_) if plan.table.order_is_unknown => "clustering",
        Role::Clustering(Direction::Ascending) => "clustering, ascending",
        Role::Clustering(Direction::Descending) => "clustering, descending",
        Role::Static => "static",
        Role::Regular => "regular",
    }
}

fn given(plan: &Plan, column: usize, text: &str) -> String {
    let token_range = plan.token_range.as_ref().filter(|range| range.columns.contains(&column));
    let Some(restriction) = plan.restriction(column) else {
        let by_token = |range| format!("token {}", predicates(range, text));
        return token_range.map_or("not restricted".into(), by_token);
    };
    let written = predicates(restriction, text);
    match restriction.enforcement {
        Enforcement::Key => written,
        Enforcement::Index(_) => format!("{written}, by index"),
        // Nothing is filtered when nothing runs, and the account below says what is missing.
        Enforcement::Filter if plan.refusal.is_some() => written,
        Enforcement::Filter => format!("{written}, by filtering"),
    }
}

fn predicates(restriction: &Restriction, text: &str) -> String {
    let each = restriction.predicates.iter().map(|predicate| match predicate.value {
        None => "from the JSON document".into(),
        Some(_) if restriction.is_tuple || predicate.element.is_some() => {
            code(shortened(predicate.span.of(text)))
        }
        Some(_) if predicate.operator == Operator::Between => {
            code(shortened(predicate.span.of(text)))
        }
        Some(value) => code(format!("{} {}", symbol(predicate), shortened(value.span.of(text)))),
    });
    each.collect::<Vec<_>>().join(" and ")
}

fn symbol(predicate: &Predicate) -> &'static str {
    match predicate.operator {
        Operator::Less => "<",
        Operator::LessOrEqual => "<=",
        Operator::Greater => ">",
        Operator::GreaterOrEqual => ">=",
        Operator::In => "IN",
        Operator::Contains => "CONTAINS",
        Operator::ContainsKey => "CONTAINS KEY",
        Operator::Like => "LIKE",
        _ => "=",
    }
}

fn shortened(written: &str) -> String {
    let on_one_line = written.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    match on_one_line.char_indices().nth(LONGEST_VALUE) {
        Some((cut, _)) => format!("{}…", &on_one_line[..cut]),
        None => on_one_line,
    }
}
