//! Values against types: whether a term fits, what a selector gives, and the token of a key.

mod builtins;
mod calendar;
mod calls;
mod duration;
mod encode;
mod flaw;
mod form;
mod generic;
mod json;
mod literal;
mod misfit;
mod null;
mod ranking;
mod scalar;
mod selection;
mod selectors;
mod terms;
mod token;
mod types;

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use builtins::{Builtin, builtin, builtin_name, builtins};
pub use flaw::Flaw;
pub use json::{JsonFlaw, json_columns, json_is_empty, json_literals};
pub use literal::has_hole;
pub use misfit::{Callable, Found, Misfit, Piece, Problem, Verdict, Wanted};
pub use null::is_null;
pub use selection::{aggregates, selected_columns, walk};
pub use token::partition_token;
pub use types::NUMBERS;

use crate::dialect::Dialect;
use crate::schema::{Catalog, DataType, Key, Table, UserType};
use crate::syntax::Name;
use crate::syntax::ast::{Term, Type};

/// All that decides what the terms of one statement mean.
pub struct Scope<'a> {
    catalog: &'a dyn Catalog,
    dialect: Dialect,
    /// Where unqualified types and functions are looked up.
    keyspace: Option<&'a Name>,
    table: Option<&'a Table>,
    /// In a select list a term is typed by its parts, and elsewhere by what receives it.
    selecting: bool,
    /// Trying each overload with each overload of its arguments would take exponential time.
    resolved: RefCell<FxHashMap<CallSite, Verdict<calls::Callee>>>,
}

/// A call, and the type that receives its result.
type CallSite = (*const Term, Option<DataType>);

impl<'a> Scope<'a> {
    /// For terms that belong to no table.
    pub fn new(catalog: &'a dyn Catalog, dialect: Dialect, keyspace: Option<&'a Name>) -> Self {
        let resolved = RefCell::default();
        Self { catalog, dialect, keyspace, table: None, selecting: false, resolved }
    }

    /// For the terms of a statement on a table.
    pub fn of_table(catalog: &'a dyn Catalog, dialect: Dialect, table: &'a Table) -> Self {
        Self { table: Some(table), ..Self::new(catalog, dialect, table.key.keyspace.as_ref()) }
    }

    fn switched(&self, selecting: bool) -> Self {
        Self { selecting, resolved: RefCell::default(), ..*self }
    }

    fn written_type(&self, written: &Type) -> DataType {
        DataType::of(written, self.keyspace)
    }

    /// A user type whose fields are all known.
    fn whole_type(&self, key: &Key) -> Option<Arc<UserType>> {
        self.catalog.user_type(key).ok().filter(|user_type| !user_type.open)
    }
}
