//! The columns on the left of a relation.

use std::ops::Range;

use super::refusal::{Reason, Stop, refuse};
use crate::schema::{Column, Role, Table};
use crate::syntax::ast::{Relation, Subject};
use crate::syntax::{Ident, Span};

/// The key columns of a tuple relation or of `token()`, if the server takes them in that order.
pub fn key_columns<'t>(table: &'t Table, relation: &Relation) -> Option<&'t [Column]> {
    let columns = match &relation.subject {
        Subject::Token(names) => token_columns(table, names, relation.span),
        Subject::Tuple(names) if !names.is_empty() => tuple_columns(table, names, relation.span),
        _ => return None,
    };
    table.columns().get(columns.ok()?)
}

/// The column that a name means. Nothing can be said of a placeholder or an unknown name.
pub(super) fn resolve(table: &Table, name: &Ident) -> Result<usize, Stop> {
    table.position(&name.name).filter(|_| !name.is_hole).ok_or(Stop::Unknown)
}

pub(super) fn token_columns(
    table: &Table,
    names: &[Ident],
    span: Span,
) -> Result<Range<usize>, Stop> {
    let mut is_the_key = names.len() == table.partition_key().len();
    for (place, name) in names.iter().enumerate() {
        is_the_key &= resolve(table, name)? == place;
    }
    let written = names.iter().map(|name| name.span).reduce(Span::to).unwrap_or(span);
    if is_the_key { Ok(0..names.len()) } else { refuse(Reason::TokenArguments, written) }
}

pub(super) fn tuple_columns(
    table: &Table,
    names: &[Ident],
    span: Span,
) -> Result<Range<usize>, Stop> {
    let first = resolve(table, &names[0])?;
    for (place, name) in names.iter().enumerate() {
        let column = resolve(table, name)?;
        if !matches!(table.columns()[column].role, Role::Clustering(_)) {
            return refuse(Reason::TupleOfNonClustering(column), name.span);
        }
        if column != first + place {
            return refuse(Reason::TupleOutOfOrder, span);
        }
    }
    Ok(first..first + names.len())
}
