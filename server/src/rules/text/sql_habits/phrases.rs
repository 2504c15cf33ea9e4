//! Habits that a few words around the failure give away, and that have one thing to say.

use super::Habit;
use crate::rules::Report;
use crate::rules::text::broken::Broken;
use crate::syntax::TokenKind::*;

pub const HABITS: &[Habit] = &[known_phrase];

fn known_phrase(broken: &Broken, report: &mut Report) -> Option<()> {
    let (message, help) = in_definition(broken).or_else(|| in_any_statement(broken))?;
    report.add(broken.span(broken.at), message).help(help);
    Some(())
}

/// What is wrong, and what to do.
type Advice = (&'static str, &'static str);

fn in_definition(broken: &Broken) -> Option<Advice> {
    let has_passed = |word| broken.kinds().take(broken.at).any(|kind| kind == word);
    let is_in_key = has_passed(Primary) && !has_passed(With);
    let is_in_name = !has_passed(LeftParen) && broken.touches_previous(broken.at);
    Some(match (broken.kind(0), broken.kind(broken.back(1)), broken.kind(broken.at)) {
        (Alter, Rename, To) => (
            "a table or a type cannot be renamed",
            "create one with the new name, and copy the rows",
        ),
        (Alter, _, Comma)
            if has_passed(Add) && !has_passed(LeftParen) && broken.kind(1) == Table =>
        {
            ("several new columns need brackets", "write `ADD (a int, b text)`")
        }
        (Create, _, Asc | Desc) if is_in_key => (
            "a primary key takes no direction",
            "put `WITH CLUSTERING ORDER BY (…)` after the columns",
        ),
        (Create, _, Minus) if is_in_name => ("a name cannot hold `-`", "use `_`"),
        (Grant | Revoke, _, Insert | Update | Delete) => {
            ("CQL has one permission for all writes", "write `MODIFY`")
        }
        _ => return None,
    })
}

fn in_any_statement(broken: &Broken) -> Option<Advice> {
    let (previous, word) = (broken.back(1), broken.word(broken.at));
    let is_numbered = word == "$" && broken.kind(broken.at + 1) == Integer;
    let opens_group =
        |index| broken.kind(index) == LeftParen && matches!(broken.kind(index - 1), Where | And);
    let is_bracketed = broken.kind(broken.at) == And
        && (1..broken.at).rfind(|&index| opens_group(index)).and_then(|open| broken.closing(open))
            > Some(broken.at)
        && broken.kinds().all(|kind| kind != Or);
    Some(if is_numbered {
        ("CQL does not number its bind markers", "write `?`, or `:name`")
    } else if broken
        .is_any(broken.at + usize::from(broken.kind(previous) != Using), &["consistency"])
        && [broken.kind(previous), broken.kind(broken.at)].contains(&Using)
    {
        (
            "a statement cannot set its consistency level",
            "set it in the driver, or with `CONSISTENCY` in cqlsh",
        )
    } else if is_bracketed {
        ("conditions cannot be grouped in brackets", "remove the brackets")
    } else {
        return None;
    })
}
