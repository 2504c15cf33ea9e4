//! CQL in program source: one file's strings, constants and imports.
//!
//! [`Survey`] is a glance at the text that says whether a file is worth parsing. [`Program::read`]
//! parses it with the language's own grammar. [`Source::region`] folds one of its strings into a
//! [`Region`]: CQL text, and a map back to the characters that it came from. Other files are
//! reached only through [`Constants`], which the workspace implements.

mod calls;
mod fold;
mod languages;
mod literal;
mod markers;
mod names;
mod parameters;
mod placeholders;
mod program;
mod quoting;
mod read;
mod recognize;
mod records;
mod region;
mod survey;
#[cfg(test)]
mod tests;
mod text;
mod usage;

pub use fold::{Constants, Source};
pub use languages::Language;

pub use program::{Candidate, Import, Program, Word};
pub use region::Region;
pub use survey::{Signs, Survey, makes_batches, may_hold_cql, may_send_cql, sends_to_driver};
pub use usage::Usage;
