//! What the cluster does with a statement that it accepts, sentence by sentence.

use crate::dialect::Feature;
use crate::ide::markdown::code;
use crate::plan::{Order, Plan, Route, Rows, has_unknown_class};
use crate::rules::wording::counted;
use crate::schema::{IndexKind, shape};
use crate::syntax::ast::{Direction, StatementKind};

pub fn headline(plan: &Plan) -> String {
    let words = match (plan.route, plan.partitions()) {
        (Route::SinglePartition, _) => "One partition",
        (Route::MultiPartition, Some(0)) => "No partitions",
        (Route::MultiPartition, Some(count)) => return format!("{count} partitions"),
        (Route::MultiPartition, None) => "Several partitions",
        (Route::IndexInPartition, _) => "Index lookup in one partition",
        (Route::IndexScatter, _) if has_global_index(plan) => "Global index lookup",
        (Route::IndexScatter, _) if plan.token_range.is_some() => "Index lookup in a token range",
        (Route::IndexScatter, _) => "Index lookup on every node",
        (Route::VectorSearch, Some(1)) => "Vector search in one partition",
        (Route::VectorSearch, _) => "Vector search",
        (Route::TokenRange, _) => "Token range",
        (Route::FullScan, _) => "Full scan",
        (Route::Rejected, _) => "Refused",
        (Route::Unknown, _) => "Unknown route",
    };
    words.into()
}

pub fn tell(plan: &Plan, token: Option<i64>) -> String {
    if plan.table.is_virtual() {
        return "The table is virtual: the node that is asked answers from its own state.".into();
    }
    if plan.table.is_local() {
        return "Each node keeps its own copy of this table, and only the node that is asked takes part.".into();
    }
    if plan.empty_restriction().is_some() {
        return "No row can match: a list is empty, or a range ends before it starts.".into();
    }
    let mut sentences: Vec<String> = Vec::new();
    sentences.extend(token.map(|token| format!("The key hashes to token {token}.")));
    if plan.select().is_some() {
        sentences.push(who_is_asked(plan).into());
        sentences.extend(what_is_read(plan));
        sentences.push(what_is_filtered(plan));
        let is_cut_short = !plan.aggregates && plan.select().is_some_and(|own| own.limit.is_some());
        sentences.extend(
            (is_cut_short && !plan.pins_partitions() && plan.route != Route::VectorSearch)
                .then(|| "The read stops once `LIMIT` is met.".into()),
        );
        sentences.extend(plan.aggregates.then(|| "The coordinator aggregates the rows.".into()));
    } else {
        sentences.push(who_is_written_to(plan).into());
        sentences.push(what_is_written(plan));
        sentences.extend(write_costs(plan));
    }
    sentences.join(" ")
}

pub fn why_unknown(plan: &Plan) -> &'static str {
    if plan.statement.incomplete {
        "The statement may hold more than can be seen here."
    } else if has_unknown_class(&plan.table) {
        "The table has a custom index, and what that serves is not known."
    } else {
        "The route depends on a placeholder, an unknown column, or what only another server takes."
    }
}

fn has_global_index(plan: &Plan) -> bool {
    plan.dialect.has(Feature::GlobalIndexes)
        && plan.lookups().any(|(_, index)| index.kind == IndexKind::Legacy)
}

fn who_is_asked(plan: &Plan) -> &'static str {
    match plan.route {
        _ if has_global_index(plan) => {
            "The index is a table of its own, keyed by the value. One partition of it gives the \
             keys of the matching rows, and then their replicas are asked."
        }
        _ if plan.partitions() == Some(1) => {
            "Only its replicas are asked, as many as the consistency level needs."
        }
        Route::MultiPartition => {
            "The coordinator asks the replicas of each partition, one partition after another \
             when the read is paged."
        }
        Route::VectorSearch => {
            "All token ranges in scope are asked at once, and the coordinator merges their best rows."
        }
        _ if plan.token_range.is_some() => {
            "The coordinator walks that part of the ring in token order, until the page is full."
        }
        Route::IndexScatter => {
            "Each node indexes only its own rows, so the coordinator walks the ring until the \
             page is full. A rare value reaches every node."
        }
        _ => "The coordinator walks the whole ring in token order, which reaches every node.",
    }
}

fn what_is_read(plan: &Plan) -> Vec<String> {
    let mut sentences: Vec<String> = (plan.lookups())
        .map(|(restriction, index)| {
            let column = code(&plan.column(restriction.column()).name);
            format!("The index {} finds the rows by {column}.", code(&index.name))
        })
        .collect();
    if let Order::Nearest(column) = plan.order {
        let column = code(&plan.column(column).name);
        sentences.push(format!("The index on {column} ranks the rows, nearest first."));
    }
    if sentences.is_empty() {
        let each =
            if plan.partitions() == Some(1) { "They" } else { "In each partition, replicas" };
        sentences.push(format!("{each} read {}{}.", rows(plan), order(plan)));
    }
    sentences
}

fn rows(plan: &Plan) -> String {
    match plan.rows {
        Rows::All => "every row".into(),
        Rows::Static if plan.select().is_some() => "only the key and the static columns".into(),
        Rows::Static => "the static columns".into(),
        Rows::Named(Some(1)) => "one row".into(),
        Rows::Named(Some(count)) => format!("{count} rows"),
        Rows::Named(None) => "the listed rows".into(),
        Rows::Slices(_) if plan.splits_its_range() => "several slices".into(),
        Rows::Slices(Some(1)) => "one contiguous slice".into(),
        Rows::Slices(Some(count)) => format!("{count} slices"),
        Rows::Slices(None) => "a slice for each listed value".into(),
    }
}

fn order(plan: &Plan) -> String {
    let Some((column, direction)) = plan.leading_order() else { return String::new() };
    let (is_reversed, descends) =
        (plan.order == Order::Reversed, direction == Direction::Descending);
    let direction = match (shape::is_point_in_time(column), descends) {
        (true, true) => "newest first".into(),
        (true, false) => "oldest first".into(),
        (false, true) => format!("by descending {}", code(&column.name)),
        (false, false) => format!("by ascending {}", code(&column.name)),
    };
    let reversal = if is_reversed { ", which is the reverse of the stored order" } else { "" };
    format!(", {direction}{reversal}")
}

fn what_is_filtered(plan: &Plan) -> String {
    let columns = plan.filters().flat_map(|filter| filter.columns.clone());
    let columns: Vec<String> = columns.map(|column| code(&plan.column(column).name)).collect();
    if columns.is_empty() {
        return "Nothing is filtered.".into();
    }
    format!(
        "Rows are then filtered by {}, and those that fail were read for nothing.",
        columns.join(" and ")
    )
}

fn who_is_written_to(plan: &Plan) -> &'static str {
    if plan.partitions() == Some(1) {
        "All its replicas get the write, and the consistency level says how many must answer."
    } else {
        "Each partition gets a write of its own, sent to all its replicas."
    }
}

fn what_is_written(plan: &Plan) -> String {
    let StatementKind::Delete(delete) = &plan.statement.kind else {
        return format!("It writes {}.", rows(plan));
    };
    match plan.rows {
        Rows::Static => "It deletes static columns.".into(),
        _ if !delete.targets.is_empty() => format!("It deletes columns of {}.", rows(plan)),
        Rows::All => "It deletes the whole partition, with one tombstone.".into(),
        Rows::Slices(_) => format!("It deletes {}, by range tombstone.", rows(plan)),
        Rows::Named(_) => format!("It deletes {}.", rows(plan)),
    }
}

fn write_costs(plan: &Plan) -> Vec<String> {
    let mut costs = Vec::new();
    if plan.statement.condition().is_some() {
        costs.push(
            "`IF` makes it a transaction, which reads first and takes several round trips.".into(),
        );
    }
    if !plan.table.views.is_empty() && plan.rows != Rows::Static {
        let views = counted(plan.table.views.len(), "view", "views");
        costs.push(format!("Each replica reads the old row to keep {views} up to date."));
    }
    costs
}
