//! Rules about how a statement fits its table's key and indexes. They put the plan into words.

/// The table that the examples of these rules share.
macro_rules! readings {
    () => {
        "```cql schema
CREATE TABLE readings (
    sensor text, day date, at timestamp, channel int,
    site text STATIC, value double, tags set<text>,
    PRIMARY KEY ((sensor, day), at, channel)
);
```"
    };
}
pub(super) use readings;

pub(super) mod phrases;
#[cfg(test)]
mod tests;

families! {
    FAMILIES:
    mod partition;
    mod clustering;
    mod filtering;
    mod operators;
    mod relations;
    mod operands;
    mod order;
    mod vector;
    mod grouping;
    mod writes;
    mod batch;
}

families! {
    /// What the server finds last of all.
    LATE_FAMILIES:
    mod paging;
}
