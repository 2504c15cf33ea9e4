//! The columns of an existing table that DDL names.

use std::sync::Arc;

use super::alter::fixed_column;
use super::dependents::still_in_use;
use crate::rules::ddl::{
    altered_table, indexed_table, is_established, is_skipped, key_columns, selected, view_and_base,
};
use crate::rules::names::{ColumnCheck, UNKNOWN_COLUMN};
use crate::rules::{Check, Context, Report, Rule};
use crate::schema::{Namespace, Table};
use crate::syntax::Ident;
use crate::syntax::ast::TableChange;

pub const RULES: &[Rule] = &[UNKNOWN_COLUMN.also(Check::Definition(unknown_columns))];

fn unknown_columns(context: &Context, report: &mut Report) {
    let Some(named) = named_columns(context) else { return };
    let mut columns = ColumnCheck::new(&named.table, named.is_sure);
    named.names.iter().for_each(|column| columns.require(context, report, column));
    // An error ends the run, and another column of the same ALTER may be wrong in its own way.
    if columns.has_refused() {
        fixed_column(context, report);
        still_in_use(context, report);
    }
}

/// Names that must be columns of a table.
struct NamedColumns<'a> {
    table: Arc<Table>,
    names: Vec<&'a Ident>,
    /// Whether the server surely refuses one that is not.
    is_sure: bool,
}

fn named_columns<'a>(context: &Context<'a>) -> Option<NamedColumns<'a>> {
    if let Some((alter, table)) = altered_table(context) {
        let names = match &alter.change {
            // The server overlooks the IF EXISTS of a RENAME.
            TableChange::Rename(pairs) => pairs.iter().map(|(from, _)| from).collect(),
            _ if alter.guarded => return None,
            TableChange::Drop(names) => names.iter().collect(),
            TableChange::Mask(name, _) => vec![name],
            _ => return None,
        };
        return Some(NamedColumns { is_sure: is_established(context, &table.key), table, names });
    }
    let (table, names) = match indexed_table(context) {
        Some((create, table)) => {
            let targets = create.targets.iter().map(|target| &target.column);
            (table, create.local_key.iter().chain(targets).collect())
        }
        None => {
            let (create, base) = view_and_base(context)?;
            // A table of another keyspace is the mistake, whatever columns it has.
            let own = context.catalog.key(Namespace::Table, &create.name).keyspace;
            if own.zip(create.base.keyspace.as_ref()).is_some_and(|(own, other)| own != other.name)
            {
                return None;
            }
            let relations = create.where_clause.iter().flat_map(|clause| &clause.items);
            let keyed = create.primary_key.iter().flat_map(key_columns);
            let tested = relations.flat_map(|relation| relation.subject.columns());
            (base, selected(create).chain(keyed).chain(tested).collect())
        }
    };
    Some(NamedColumns { table, names, is_sure: !is_skipped(context) })
}
