//! Rules about values, selectors, assignments and conditions against their types.

mod checker;
mod misfit;
mod phrases;
mod relations;
#[cfg(test)]
mod tests;

pub use misfit::report_misfit;

families! {
    /// What the server finds as it prepares a statement, before it looks at the key.
    FAMILIES:
    mod assignments;
    mod numbers;
    mod counters;
    mod insert;
    mod pass;
    mod literals;
    mod calls;
    mod selectors;
    mod subscripts;
    mod json;
    mod operations;
    mod conditions;
}

families! {
    /// What it finds only as it runs a statement whose key is in order.
    LATE_FAMILIES:
    mod key_size;
    mod limits;
}
