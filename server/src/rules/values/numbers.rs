//! Numbers after LIMIT, TTL and TIMESTAMP that the server cannot read. It reads these first.

use super::limits::{lies_outside, limits};
use super::literals::OUT_OF_RANGE;
use super::phrases::describe_flaw;
use crate::plan::values::Flaw;
use crate::rules::{Check, Context, Report, Rule};
use crate::syntax::ast::{Native, Term};

pub const RULES: &[Rule] = &[OUT_OF_RANGE.also(Check::Statement(unreadable_numbers))];

fn unreadable_numbers(context: &Context, report: &mut Report) {
    let mut check = |number: &Term, native, range| {
        if lies_outside(number, range) {
            let (message, help) = describe_flaw(native, Flaw::OutOfRange);
            report.add(number.span, message).help(help);
        }
    };
    let ints = || i32::MIN.into()..=i32::MAX.into();
    if let Some(using) = context.statement.using() {
        using
            .timestamp
            .iter()
            .for_each(|number| check(number, Native::Bigint, i64::MIN..=i64::MAX));
        using.ttl.iter().for_each(|number| check(number, Native::Int, ints()));
    }
    limits(context).for_each(|number| check(number, Native::Int, ints()));
}
