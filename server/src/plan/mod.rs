//! How the server would run a statement: the one source of truth about keys and routes.
//!
//! `relations` turns WHERE into restrictions, and `access` decides which of them the key, an index
//! or a filter enforces. `select` and `write` then look for a refusal, in the server's own order.

mod access;
pub mod batch;
mod certainty;
pub mod design;
mod emptiness;
mod grouping;
mod index;
pub mod literal;
mod operands;
mod order;
mod reach;
mod refusal;
mod relations;
mod restriction;
mod select;
mod subject;
pub mod values;
mod vector;
mod write;

use std::sync::Arc;

use crate::dialect::Dialect;
use crate::schema::{Catalog, Column, Index, Table};
use crate::syntax::ast::{Row, Select, Statement, StatementKind, Term};
use crate::syntax::{Ident, Span};

pub use index::{has_unknown_class, part_to_index, work_together, would_refuse_index};
pub use reach::Reach;
pub use refusal::{Reason, Refusal};
use refusal::{Stop, Verdict};
pub use restriction::{Enforcement, Predicate, Predicates, Restriction, Test};
pub use subject::key_columns;
pub use vector::MOST_NEIGHBOURS;

/// How the server would run one SELECT, INSERT, UPDATE or DELETE, or why it would not.
///
/// A column is named by its position in `table.columns()`. A refused or unfinished statement still
/// has the restrictions that could be understood.
#[derive(Clone, Debug)]
pub struct Plan<'a> {
    pub statement: &'a Statement,
    pub table: Arc<Table>,
    pub dialect: Dialect,
    pub route: Route,
    /// Set exactly when the route is `Rejected`.
    pub refusal: Option<Refusal>,
    /// In the order of the table's columns. For an INSERT, the values of the key.
    pub restrictions: Vec<Restriction<'a>>,
    /// What `token(…)` is compared with.
    pub token_range: Option<Restriction<'a>>,
    /// The rows that the key picks out of each partition, before any index or filter.
    pub rows: Rows,
    pub order: Order,
    /// The selection folds rows together, by a function or by GROUP BY.
    pub aggregates: bool,
    /// The server prepares this SELECT, so any refusal comes only when it is executed.
    pub prepares: bool,
}

/// Where a statement goes, from the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Route {
    SinglePartition,
    IndexInPartition,
    MultiPartition,
    TokenRange,
    VectorSearch,
    IndexScatter,
    FullScan,
    Rejected,
    Unknown,
}

/// Rows of one partition. A count is `None` where a marker holds the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    All,
    /// Only the static columns.
    Static,
    /// Rows named by their whole key.
    Named(Option<u64>),
    /// Runs of adjacent rows.
    Slices(Option<u64>),
}

/// The order in which a SELECT returns the rows of a partition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Stored,
    Reversed,
    /// By distance from a vector, in this column.
    Nearest(usize),
}

/// Plans a data statement against its table. `None` for any other statement.
pub fn plan<'a>(
    statement: &'a Statement,
    table: &Arc<Table>,
    catalog: &dyn Catalog,
    dialect: Dialect,
) -> Option<Plan<'a>> {
    let attempt = |open_lists| {
        let mut plan = Plan::blank(statement, table, dialect);
        let verdict = match &statement.kind {
            StatementKind::Select(select) => select::plan(&mut plan, select, catalog, open_lists),
            StatementKind::Insert(_) | StatementKind::Update(_) | StatementKind::Delete(_) => {
                write::plan(&mut plan, catalog, open_lists)
            }
            _ => return None,
        };
        plan.settle(verdict);
        Some(plan)
    };
    let mut plan = attempt(Test::In)?;
    // The server reads a list of one value as `=`, and a placeholder may hold just one.
    if plan.refusal.is_some()
        && plan.predicates().any(Predicate::is_open_list)
        && attempt(Test::Equal)?.refusal.is_none()
    {
        plan.settle(Err(Stop::Unknown));
    }
    Some(plan)
}

impl<'a> Plan<'a> {
    pub fn column(&self, position: usize) -> &Column {
        &self.table.columns()[position]
    }

    /// The restriction that covers a column.
    pub fn restriction(&self, column: usize) -> Option<&Restriction<'a>> {
        let place = self.restrictions.partition_point(|earlier| earlier.columns.end <= column);
        self.restrictions.get(place).filter(|found| found.columns.contains(&column))
    }

    pub fn partition_restrictions(&self) -> &[Restriction<'a>] {
        &self.restrictions[..self.restrictions_before(self.table.partition_key().len())]
    }

    pub fn clustering_restrictions(&self) -> &[Restriction<'a>] {
        let end = self.restrictions_before(self.table.primary_key().len());
        &self.restrictions[self.partition_restrictions().len()..end]
    }

    /// The restrictions on columns outside the primary key.
    pub fn other_restrictions(&self) -> &[Restriction<'a>] {
        &self.restrictions[self.restrictions_before(self.table.primary_key().len())..]
    }

    pub fn predicates(&self) -> impl Iterator<Item = &Predicate<'a>> {
        self.restrictions.iter().flat_map(|restriction| restriction.predicates.iter())
    }

    /// The partition key columns that nothing restricts.
    pub fn missing_partition_key(&self) -> impl Iterator<Item = usize> {
        (0..self.table.partition_key().len()).filter(|&column| self.restriction(column).is_none())
    }

    /// The clustering columns that nothing restricts.
    pub fn missing_clustering(&self) -> impl Iterator<Item = usize> {
        let clustering = self.table.partition_key().len()..self.table.primary_key().len();
        clustering.filter(|&column| self.restriction(column).is_none())
    }

    /// Whether `=` or IN gives every partition key column, so the partitions are known by name.
    pub fn pins_partitions(&self) -> bool {
        let restrictions = self.partition_restrictions();
        restrictions.len() == self.table.partition_key().len()
            && restrictions.iter().all(Restriction::is_exact)
    }

    /// How many partitions the statement names. `None` where it names none, or a marker lists them.
    pub fn partitions(&self) -> Option<u64> {
        self.pins_partitions().then(|| restriction::combinations(self.partition_restrictions()))?
    }

    /// The token of the one partition, where its key is literal.
    pub fn token(&self, catalog: &dyn Catalog) -> Option<i64> {
        if self.partitions() != Some(1) || self.table.is_system() {
            return None;
        }
        if let StatementKind::Insert(insert) = &self.statement.kind
            && let Row::Json { document, .. } = &insert.row
        {
            let terms = values::json_literals(document, self.table.partition_key())?;
            return values::partition_token(&self.table, &Vec::from_iter(&terms), catalog);
        }
        let terms = self.partition_restrictions().iter().map(|part| part.values().first());
        values::partition_token(&self.table, &terms.collect::<Option<Vec<&Term>>>()?, catalog)
    }

    /// The restrictions that are checked row by row, after the rows were read.
    pub fn filters(&self) -> impl Iterator<Item = &Restriction<'a>> {
        self.restrictions.iter().filter(|found| found.enforcement == Enforcement::Filter)
    }

    /// The restrictions that an index looks up, each with that index.
    pub fn lookups(&self) -> impl Iterator<Item = (&Restriction<'a>, &Index)> {
        self.restrictions.iter().filter_map(|restriction| match restriction.enforcement {
            Enforcement::Index(index) => Some((restriction, &self.table.indexes[index])),
            Enforcement::Key | Enforcement::Filter => None,
        })
    }

    /// Whether it reads every row of the table.
    pub fn reads_everything(&self) -> bool {
        self.route == Route::FullScan && self.restrictions.is_empty()
    }

    /// Whether it visits partition after partition, for a slice of each.
    pub fn slices_every_partition(&self) -> bool {
        matches!(self.route, Route::FullScan | Route::TokenRange)
            && !self.clustering_restrictions().is_empty()
    }

    /// Whether the server surely gets as far as hashing the partition keys that are named.
    pub fn hashes_its_keys(&self) -> bool {
        let is_named = matches!(self.route, Route::SinglePartition | Route::MultiPartition)
            || self.refusal.is_some_and(|refusal| matches!(refusal.reason, Reason::OrderWithIn(_)));
        is_named && self.token_range.is_none() && !self.may_read_nothing()
    }

    pub fn select(&self) -> Option<&'a Select> {
        match &self.statement.kind {
            StatementKind::Select(select) => Some(select),
            _ => None,
        }
    }

    /// Where the statement gives its key: its WHERE clause, an INSERT's columns, or else the table.
    pub fn key_span(&self) -> Span {
        match (&self.statement.kind, self.statement.where_clause()) {
            (_, Some(clause)) => clause.span,
            (StatementKind::Insert(insert), _) => match &insert.row {
                Row::Values { columns, .. } => columns.span,
                Row::Json { document, .. } => document.span,
            },
            _ => self.statement.table().map_or(self.statement.span, |table| table.span()),
        }
    }

    fn blank(statement: &'a Statement, table: &Arc<Table>, dialect: Dialect) -> Self {
        Self {
            statement,
            table: Arc::clone(table),
            dialect,
            route: Route::Unknown,
            refusal: None,
            restrictions: Vec::new(),
            token_range: None,
            rows: Rows::All,
            order: Order::Stored,
            aggregates: false,
            prepares: false,
        }
    }

    fn settle(&mut self, verdict: Verdict) {
        (self.route, self.refusal) = match verdict {
            Ok(()) => (access::route(self), None),
            Err(Stop::Refused(refusal)) => (Route::Rejected, Some(refusal)),
            Err(Stop::Unknown) => (Route::Unknown, None),
        };
    }

    fn restrictions_before(&self, column: usize) -> usize {
        self.restrictions.partition_point(|restriction| restriction.column() < column)
    }

    fn resolve(&self, name: &Ident) -> Result<usize, Stop> {
        subject::resolve(&self.table, name)
    }

    fn is_fixed_by_equality(&self, column: usize) -> bool {
        self.restriction(column).is_some_and(|restriction| restriction.test == Test::Equal)
    }
}
