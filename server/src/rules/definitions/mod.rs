//! Rules about statements that change the schema.

mod option_sites;
#[cfg(test)]
mod tests;

families! {
    /// In about the order in which the server looks, so that of two mistakes we name the one it would.
    FAMILIES:
    mod named_columns;
    mod index_clauses;
    mod naming;
    mod duplicates;
    mod counter_tables;
    mod indexes;
    mod index_class;
    mod options;
    mod option_pairs;
    mod index_options;
    mod indexed_types;
    mod replication;
    mod types;
    mod masks;
    mod view_selection;
    mod primary_key;
    mod views;
    mod alter;
    mod table_shape;
    mod readded;
    mod counters;
    mod functions;
    mod dependents;
    mod support;
    mod costs;
}
