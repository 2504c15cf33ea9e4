//! Findings. A rule, or one close family, has a file of its own that exports `RULES`.
//!
//! Each folder lists its files once, in `families!`. The order is the order of blame.

/// Declares modules, and gathers their `RULES` in the same order.
macro_rules! families {
    ($(#[$about:meta])* $list:ident: $($visibility:vis mod $family:ident;)*) => {
        $($visibility mod $family;)*
        $(#[$about])*
        pub(super) const $list: &[&[crate::rules::Rule]] = &[$($family::RULES),*];
    };
}

mod ddl;
mod finding;
mod foreign;
#[cfg(test)]
mod quirk_tests;
mod rule;
mod run;
#[cfg(test)]
mod template_tests;
pub mod wording;

pub mod advice;
pub mod definitions;
pub mod keys;
pub mod names;
pub mod project;
pub mod text;
pub mod values;

pub use finding::{Finding, Fix, Severity};
pub use rule::{Check, Context, Report, Rule, Source};
pub use run::{RULES, check, has_error, named, no_such_rule};

const FAMILIES: &[&[&[Rule]]] = &[
    text::FAMILIES,
    names::FAMILIES,
    definitions::FAMILIES,
    values::FAMILIES,
    keys::FAMILIES,
    values::LATE_FAMILIES,
    keys::LATE_FAMILIES,
    advice::FAMILIES,
    project::FAMILIES,
];
