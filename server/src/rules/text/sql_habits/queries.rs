//! Habits in queries and in WHERE.

use super::{Habit, require};
use crate::rules::Report;
use crate::rules::text::broken::Broken;
use crate::syntax::Span;
use crate::syntax::TokenKind::{self, *};

pub const HABITS: &[Habit] = &[
    or,
    join,
    subquery,
    offset,
    missing_clause,
    operator,
    is_null,
    not,
    computed_filter,
    count_distinct,
];

fn is_in_filter(broken: &Broken) -> bool {
    matches!(broken.clause(), Some(Where | If)) && broken.verb() != Alter
}

fn or(broken: &Broken, report: &mut Report) -> Option<()> {
    require(broken.kind(broken.at) == Or && is_in_filter(broken))?;
    require(!matches!(broken.kind(broken.back(1)), Where | And))?;
    let finding = report.add(broken.span(broken.at), "CQL has no `OR`");
    finding.note("Cassandra joins conditions only with `AND`");
    match or_as_in(broken) {
        Some((span, rewritten)) => {
            finding.help(format!("write `{rewritten}`")).replace("Use `IN`", span, rewritten)
        }
        None => finding
            .help("use `IN` for several values of one column, or run one query for each side"),
    };
    Some(())
}

/// `a = 1 OR a = 2` as `a IN (1, 2)`, where no AND binds to either end.
fn or_as_in(broken: &Broken) -> Option<(Span, std::string::String)> {
    let first = broken.back(3);
    let column = broken.word(first);
    let is_choice = |index: usize| {
        let is_value = broken.kind(index + 2).is_literal() || broken.kind(index + 2) == Question;
        broken.is_any(index, &[column]) && broken.kind(index + 1) == Equal && is_value
    };
    let mut choices = vec![first];
    while broken.kind(choices.last()? + 3) == Or {
        choices.push(choices.last()? + 4);
    }
    let end = choices.last()? + 3;
    require(choices.iter().all(|&index| is_choice(index)))?;
    require(matches!(broken.kind(broken.back(4)), Where | If | LeftParen))?;
    require(
        broken.kind(end) != And
            && (broken.kind(end).is_keyword()
                || matches!(broken.kind(end), RightParen | Semicolon)),
    )?;
    let values: Vec<_> = choices.iter().map(|index| broken.word(index + 2)).collect();
    Some((broken.between(first, end - 1), format!("{column} IN ({})", values.join(", "))))
}

fn join(broken: &Broken, report: &mut Report) -> Option<()> {
    require(
        broken.clause() == Some(From)
            && broken.verb() != Revoke
            && broken.kind(broken.back(1)).can_be_name(),
    )?;
    let mut ahead = broken.at..broken.at + 5;
    let second_table = (broken.kind(broken.at) == Comma).then_some(broken.at);
    if let Some(index) = ahead.find(|&index| broken.is_any(index, &["join"])).or(second_table) {
        report
            .add(broken.span(index), "CQL cannot join tables")
            .note("Cassandra reads one table in each query")
            .help("keep the columns that are read together in one table, or run a query for each table");
        return Some(());
    }
    // Two strings of a program were joined with no space between.
    let table = broken.word(broken.back(1));
    if let Some(name) =
        table.strip_suffix("WHERE").filter(|_| broken.kinds().all(|kind| kind != Where))
    {
        let span = broken.span(broken.back(1));
        let finding = report.add(span, format!("a space is missing between `{name}` and `WHERE`"));
        finding.replace("Add the space", Span::at(span.start + name.len() as u32), " ");
        return Some(());
    }
    let alias = broken.at + usize::from(broken.kind(broken.at) == As);
    let is_short_name = broken.kind(alias) == Identifier && broken.word(alias).len() <= 2;
    let is_used = (0..broken.tokens.len())
        .any(|index| broken.is_any(index, &[broken.word(alias)]) && broken.kind(index + 1) == Dot);
    require(alias > broken.at || is_short_name || is_used)?;
    let finding = report.add(broken.between(broken.at, alias), "a table cannot have an alias");
    finding.help("remove it, and name the columns without a prefix");
    Some(())
}

fn subquery(broken: &Broken, report: &mut Report) -> Option<()> {
    let select =
        [broken.at, broken.at + 1].into_iter().find(|&index| broken.kind(index) == Select)?;
    let previous = broken.kind(select.checked_sub(1)?);
    require(broken.kinds().skip(select).any(|kind| kind == From))?;
    require(
        matches!(previous, LeftParen | As) || (broken.verb() == Insert && broken.kind(0) != Begin),
    )?;
    report
        .add(broken.span(select), "CQL has no subqueries")
        .note("Cassandra runs one query on one table at a time")
        .help("run this query first, and pass its results as values");
    Some(())
}

fn offset(broken: &Broken, report: &mut Report) -> Option<()> {
    let is_second_number = broken.kind(broken.at) == Comma && broken.kind(broken.back(2)) == Limit;
    require(
        broken.verb() == Select && (is_second_number || broken.is_any(broken.at, &["offset"])),
    )?;
    report
        .add(broken.between(broken.at, broken.at + 1), "CQL has no `OFFSET`")
        .note("Cassandra cannot skip rows without reading them")
        .help(
            "use the driver's paging, or go on from the last row with `>` on a clustering column",
        );
    Some(())
}

fn missing_clause(broken: &Broken, report: &mut Report) -> Option<()> {
    const CLAUSES: [(&str, &str); 7] = [
        ("HAVING", "filter the groups in the application"),
        ("UNION", "run each query, and merge the rows in the application"),
        ("INTERSECT", "run each query, and compare the rows in the application"),
        ("EXCEPT", "run each query, and compare the rows in the application"),
        ("FETCH", "use `LIMIT`"),
        ("TOP", "end the query with `LIMIT`"),
        ("CASE", "choose the value in the application"),
    ];
    require(broken.verb() == Select)?;
    let (index, (word, help)) = CLAUSES.into_iter().find_map(|clause| {
        // `TOP` and `CASE` pass for a column, so the statement fails one token later.
        let index = if matches!(clause.0, "TOP" | "CASE") { broken.back(1) } else { broken.at };
        broken.is_any(index, &[clause.0]).then_some((index, clause))
    })?;
    report.add(broken.span(index), format!("CQL has no `{word}`")).help(help);
    Some(())
}

fn operator(broken: &Broken, report: &mut Report) -> Option<()> {
    let pair_at =
        |first: usize| broken.touches_previous(first + 1).then(|| broken.between(first, first + 1));
    let (span, written, meant) =
        [broken.back(1), broken.at].into_iter().filter_map(pair_at).find_map(|span| {
            let pairs = [("<>", "!="), ("==", "="), ("&&", "AND"), ("=>", ">="), ("=<", "<=")];
            let (written, meant) = pairs.into_iter().find(|pair| pair.0 == span.of(broken.text))?;
            Some((span, written, meant))
        })?;
    require(is_in_filter(broken))?;
    let finding = report.add(span, format!("CQL has no `{written}`"));
    if meant == "!=" && broken.clause() == Some(Where) {
        finding
            .note("Cassandra cannot look up rows by what a column is not, so `!=` fails here too");
        finding.help("list the values that you want with `IN`, or filter in the application");
    } else {
        finding.help(format!("write `{meant}`"));
        finding.safe_edit(format!("Write `{meant}`"), vec![(span, meant.into())]);
    }
    Some(())
}

fn is_null(broken: &Broken, report: &mut Report) -> Option<()> {
    let is = [broken.at, broken.back(1)].into_iter().find(|&index| broken.kind(index) == Is)?;
    let is_negated = broken.kind(is + 1) == Not;
    let null = is + 1 + usize::from(is_negated);
    require(broken.kind(null) == Null)?;
    let span = broken.between(is, null);
    if broken.clause() == Some(If) {
        let (written, meant) =
            if is_negated { ("IS NOT NULL", "!= null") } else { ("IS NULL", "= null") };
        let finding = report.add(span, format!("a condition cannot use `{written}`"));
        finding
            .help(format!("write `{meant}`"))
            .safe_edit(format!("Write `{meant}`"), vec![(span, meant.into())]);
        return Some(());
    }
    require(!is_negated)?;
    report
        .add(span, "CQL has no `IS NULL`")
        .note("Cassandra stores nothing for a null, so there is nothing to look up")
        .help("store a value that means none, or filter in the application");
    Some(())
}

fn not(broken: &Broken, report: &mut Report) -> Option<()> {
    let not = [broken.at, broken.back(1)].into_iter().find(|&index| broken.kind(index) == Not)?;
    let negates = matches!(broken.kind(not + 1), Like | Between)
        || (not == broken.at
            && matches!(broken.kind(broken.back(1)), Where | And)
            && !is_comparison(broken.kind(not + 1)));
    require(broken.clause() == Some(Where) && negates)?;
    report
        .add(broken.span(not), "CQL cannot negate a condition with `NOT`")
        .help("ask for the values that you want, or filter in the application");
    Some(())
}

fn is_comparison(kind: TokenKind) -> bool {
    matches!(kind, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | In)
}

fn computed_filter(broken: &Broken, report: &mut Report) -> Option<()> {
    require(broken.clause() == Some(Where) && matches!(broken.kind(broken.back(2)), Where | And))?;
    let name = broken.back(1);
    require(broken.kind(name).can_be_name())?;
    let (last, what) = match broken.kind(broken.at) {
        LeftParen => {
            let close = broken.closing(broken.at)?;
            require(is_comparison(broken.kind(close + 1)))?;
            (close, "the result of a function")
        }
        Plus | Minus | Star | Slash | Percent => (broken.at + 1, "the result of arithmetic"),
        Dot => (broken.at + 1, "a field, or a column with its table's name"),
        _ => return None,
    };
    report
        .add(broken.between(name, last), format!("`WHERE` cannot test {what}"))
        .note("Cassandra finds rows by whole columns, as they are stored")
        .help("put the column alone on the left, or store what you test in a column of its own");
    Some(())
}

fn count_distinct(broken: &Broken, report: &mut Report) -> Option<()> {
    require(broken.kind(broken.back(1)) == Distinct && broken.kind(broken.back(2)) == LeftParen)?;
    report
        .add(broken.span(broken.back(1)), "a function cannot take `DISTINCT` values")
        .help("`SELECT DISTINCT` lists partition keys; count them in the application");
    Some(())
}
