//! Keeps a panic to the statement or file that caused it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::rules::Finding;
use crate::rules::project::files;

/// Runs a job, and turns its panic into a finding.
#[expect(clippy::result_large_err, reason = "the error is built only after a panic")]
pub fn guard<T>(job: impl FnOnce() -> T) -> Result<T, Finding> {
    catch_unwind(AssertUnwindSafe(job)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        files::internal_error(
            formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic"),
        )
    })
}
