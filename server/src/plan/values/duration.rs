//! The spellings of a duration that the server reads.

use super::flaw::{Flaw, integer};

const MONTHS: usize = 0;
const DAYS: usize = 1;
const NANOS: usize = 2;
const LIMITS: [i64; 3] = [i32::MAX as i64, i32::MAX as i64, i64::MAX];

/// Each unit in the order in which it must come, the total that it adds to, and its size.
const UNITS: [(&str, usize, i64); 10] = [
    ("y", MONTHS, 12),
    ("mo", MONTHS, 1),
    ("w", DAYS, 7),
    ("d", DAYS, 1),
    ("h", NANOS, 3_600_000_000_000),
    ("m", NANOS, 60_000_000_000),
    ("s", NANOS, 1_000_000_000),
    ("ms", NANOS, 1_000_000),
    ("us", NANOS, 1_000),
    ("ns", NANOS, 1),
];

/// The part of a duration that is not months or days, without its sign.
pub fn nanoseconds(text: &str) -> Result<i64, Flaw> {
    let mut totals = Totals::default();
    read(text.strip_prefix('-').unwrap_or(text), &mut totals)?;
    Ok(totals.sums[NANOS])
}

fn read(text: &str, totals: &mut Totals) -> Result<(), Flaw> {
    let Some(iso) = text.strip_prefix('P') else {
        if text.is_empty() {
            return Err(Flaw::Malformed);
        }
        return totals.add_all(text, |unit| Some(if unit.starts_with('µ') { "us" } else { unit }));
    };
    if iso.contains('-') {
        let shape = iso.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
        if !shape.eq(*b"0000-00-00T00:00:00") {
            return Err(Flaw::Malformed);
        }
        let mut parts = iso.split(['-', 'T', ':']).zip(["y", "mo", "d", "h", "m", "s"]);
        return parts.try_for_each(|(number, unit)| totals.add(integer(number)?, unit));
    }
    if iso.ends_with('W') {
        return totals.add_all(iso, |unit| (unit == "W").then_some(unit));
    }
    let (date, time) = iso.split_once('T').unwrap_or((iso, ""));
    totals.add_all(date, |unit| match unit {
        "M" => Some("mo"),
        _ => matches!(unit, "Y" | "D").then_some(unit),
    })?;
    totals.add_all(time, |unit| matches!(unit, "H" | "M" | "S").then_some(unit))
}

#[derive(Default)]
struct Totals {
    sums: [i64; 3],
    /// How many of `UNITS` may no longer come.
    passed: usize,
}

impl Totals {
    /// Adds pairs of a number and a unit. `symbol` turns a unit as written into one of `UNITS`.
    fn add_all(&mut self, mut text: &str, symbol: fn(&str) -> Option<&str>) -> Result<(), Flaw> {
        while !text.is_empty() {
            let (number, rest) =
                text.split_at(text.find(|c: char| !c.is_ascii_digit()).ok_or(Flaw::Malformed)?);
            let (unit, rest) =
                rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
            self.add(integer(number)?, symbol(unit).ok_or(Flaw::Malformed)?)?;
            text = rest;
        }
        Ok(())
    }

    fn add(&mut self, count: i64, symbol: &str) -> Result<(), Flaw> {
        let position = UNITS.iter().position(|unit| unit.0.eq_ignore_ascii_case(symbol));
        let position = position.ok_or(Flaw::Malformed)?;
        if position < self.passed {
            return Err(Flaw::UnitOrder);
        }
        let (_, total, size) = UNITS[position];
        if count > (LIMITS[total] - self.sums[total]) / size {
            return Err(Flaw::OutOfRange);
        }
        self.passed = position + 1;
        self.sums[total] += count * size;
        Ok(())
    }
}
