//! The table that a query wants.
//!
//! The method is that of Chebotko, Kashlev and Lu (2015). The columns compared by equality make the
//! partition key, the range and sort columns come next, and the rest of the source's primary key
//! comes last, so that no two rows of the source share a key in the copy.

mod caveat;
mod decline;
mod derived;
mod layout;
mod meaning;
mod name;
mod pattern;
mod rewrite;

pub use caveat::Caveat;
pub use decline::Decline;
pub use derived::Derived;
pub use meaning::{keeps_meaning, keeps_rows};
pub use name::{free_name, have_one_subject, noun};
pub use pattern::Pattern;
pub use rewrite::{Rewrite, rewrite, without_filtering, without_wildcard};

use crate::dialect::Dialect;
use crate::schema::{Catalog, Index, Role, Table};
use crate::syntax::Name;
use crate::syntax::ast::Select;
use layout::Layout;

/// Designs copies of one table.
pub struct Designer<'a> {
    pub source: &'a Table,
    pub catalog: &'a dyn Catalog,
    pub dialect: Dialect,
    pub is_taken: &'a dyn Fn(&Name) -> bool,
}

#[derive(Debug)]
pub struct Design {
    pub table: Table,
    /// What the user should know before adopting it, the gravest first.
    pub caveats: Vec<Caveat>,
}

/// A table that serves a query as it stands, and one with smaller partitions where that is wise.
pub type Designs = Result<Vec<Design>, Decline>;

impl Designer<'_> {
    /// The tables for a query, or for its pattern with one value in place of each IN.
    pub fn for_query(&self, select: &Select, pattern: &Pattern) -> Designs {
        let mut designs = self.for_pattern(pattern)?;
        match designs.first() {
            Some(first) => keeps_meaning(select, pattern, self.source, &first.table)?,
            None if select.distinct.is_some() => return Err(Decline::Distinct),
            None if select.group_by.is_some() => return Err(Decline::GroupBy),
            None => {}
        }
        designs.retain(|own| keeps_meaning(select, pattern, self.source, &own.table).is_ok());
        for design in &mut designs {
            design.caveats.extend(meaning::reordering(select, pattern, self.source, &design.table));
        }
        Ok(designs)
    }

    /// The tables that serve the lookups by `=` or CONTAINS that an index does.
    pub fn for_index(&self, index: &Index) -> Designs {
        Pattern::of_index(index, self.source)?.map_or(Ok(Vec::new()), |own| self.for_pattern(&own))
    }

    /// The table with a view's key and columns.
    pub fn for_view(&self, view: &Table) -> Designs {
        if view.view.as_ref().is_some_and(|own| own.is_filtered) {
            return Err(Decline::FilteredView);
        }
        let Some(layout) = Layout::of_view(view, self.source) else { return Ok(Vec::new()) };
        let wanted = Name::new(format!("{}_table", view.key.name.as_str()));
        Ok(vec![self.design(&layout, free_name([wanted], self.is_taken))?])
    }

    fn for_pattern(&self, pattern: &Pattern) -> Designs {
        if self.source.view.is_some() {
            return Err(Decline::View);
        }
        let named = |layout: &Layout, rival: Option<&Design>| {
            let is_taken = |name: &Name| {
                (self.is_taken)(name) || rival.is_some_and(|own| own.table.key.name == *name)
            };
            self.design(layout, free_name(name::candidates(layout, self.source), &is_taken))
        };
        let Some(layout) = Layout::of(pattern, self.source)? else { return Ok(Vec::new()) };
        let mut designs = vec![named(&layout, None)?];
        if designs[0].caveats.iter().any(Caveat::is_about_size)
            && let Some(bucketed) = layout.bucketed(pattern, self.source, self.dialect)
        {
            let second = named(&bucketed, designs.first());
            designs.extend(second);
        }
        designs.retain(|design| !has_same_key(&design.table, self.source));
        Ok(designs)
    }

    fn design(&self, layout: &Layout, name: Name) -> Result<Design, Decline> {
        let table = layout.table(self.source, name, self.catalog)?;
        Ok(Design { caveats: caveat::of(&table, self.source), table })
    }
}

fn has_same_key(one: &Table, other: &Table) -> bool {
    fn key(table: &Table) -> impl Iterator<Item = (&Name, Role)> {
        table.primary_key().iter().map(|column| (&column.name, column.role))
    }
    key(one).eq(key(other))
}
