//! Rules that need more than one statement: migrations, copies and suppressions.

families! {
    FAMILIES:
    pub mod copies;
    pub mod files;
    pub mod migrations;
    pub mod suppressions;
}
