//! Rules about names that have no definition.

mod missing;
mod needed;

pub use columns::{ColumnCheck, UNKNOWN_COLUMN, unknown_column};
pub use members::{unavailable_function, unknown_field, unknown_function};

families! {
    FAMILIES:
    mod objects;
    mod columns;
    mod members;
}
