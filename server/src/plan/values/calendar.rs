//! The spellings of dates, times and timestamps that the server reads.

use chrono::{Datelike, NaiveDate};

use super::flaw::{Flaw, integer, is_integer};

const NANOS_PER_SECOND: i64 = 1_000_000_000;
const SECONDS_PER_DAY: i64 = 86_400;

/// A date as it is stored: days, with 1970-01-01 in the middle of the range.
pub fn date(text: &str) -> Result<u32, Flaw> {
    let stored = if is_integer(text) {
        integer(text)?
    } else {
        let mut reader = Reader(text);
        let (year, month, day) = reader.padded_date().ok_or(Flaw::Malformed)?;
        let days = epoch_day(year, month, day).filter(|_| reader.0.is_empty());
        days.ok_or(Flaw::Malformed)? + (1 << 31)
    };
    u32::try_from(stored).map_err(|_| Flaw::OutOfRange)
}

/// Nanoseconds since midnight.
pub fn time(text: &str) -> Result<i64, Flaw> {
    if !is_integer(text) {
        return clock_time(text.trim()).ok_or(Flaw::Malformed);
    }
    let nanos = integer(text)?;
    (0..SECONDS_PER_DAY * NANOS_PER_SECOND)
        .contains(&nanos)
        .then_some(nanos)
        .ok_or(Flaw::OutOfRange)
}

fn clock_time(text: &str) -> Option<i64> {
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    let mut parts = whole.splitn(3, ':');
    let mut next =
        |limit: i64| parts.next()?.parse::<i64>().ok().filter(|part| (0..limit).contains(part));
    let seconds: i64 = next(24)? * 3600 + next(60)? * 60 + next(60)?;
    let mut reader = Reader(fraction);
    let nanos = reader.fraction()?;
    (reader.0.is_empty() && fraction != ".").then_some(seconds * NANOS_PER_SECOND + nanos)
}

/// Milliseconds since 1970, or `None` where they depend on the server's clock or time zones.
pub fn timestamp(text: &str) -> Result<Option<i64>, Flaw> {
    if is_integer(text) {
        return integer(text).map(Some);
    }
    if text.eq_ignore_ascii_case("now") {
        return Ok(None);
    }
    let instant = |read: fn(&mut Reader) -> Option<i64>| {
        let mut reader = Reader(text);
        let local = read(&mut reader)?;
        Some(match zone(reader.0)? {
            Zone::Offset(seconds) => Some(local.checked_sub(seconds * 1000)?),
            Zone::Unknown => None,
        })
    };
    instant(date_and_time).or_else(|| instant(midnight)).ok_or(Flaw::Malformed)
}

/// With a time of day, no field needs padding.
fn date_and_time(reader: &mut Reader) -> Option<i64> {
    let year = reader.number().filter(|&year| year > 0)?;
    let days = clamped_day(year, reader.number_after('-')?, reader.number_after('-')?)?;
    let hour = reader.number_after('T').or_else(|| reader.number_after(' '))?;
    let minute = reader.number_after(':')?;
    let (second, nanos) = match reader.number_after(':') {
        Some(second) => (second, reader.fraction()?),
        None => (0, 0),
    };
    let ends_the_day = (hour, minute, second, nanos) == (24, 0, 0, 0);
    if (hour > 23 && !ends_the_day) || minute > 59 || second > 59 {
        return None;
    }
    let seconds = days * SECONDS_PER_DAY + hour * 3600 + minute * 60 + second;
    seconds.checked_mul(1000)?.checked_add(nanos / 1_000_000)
}

fn midnight(reader: &mut Reader) -> Option<i64> {
    let (year, month, day) = reader.padded_date()?;
    // Only after a bare date may the zone be in lower case.
    if reader.0 == "z" {
        reader.0 = "Z";
    }
    clamped_day(year, month, day)?.checked_mul(SECONDS_PER_DAY * 1000)
}

/// In a timestamp, a day up to 31 that the month lacks means its last day.
fn clamped_day(year: i64, month: i64, day: i64) -> Option<i64> {
    (day <= 31).then_some(())?;
    (day.min(28)..=day).rev().find_map(|day| epoch_day(year, month, day))
}

fn epoch_day(year: i64, month: i64, day: i64) -> Option<i64> {
    const DAYS_IN_400_YEARS: i64 = 146_097;
    const DAYS_BEFORE_1970: i64 = 719_163;
    (year.abs() < 1_000_000_000).then_some(())?;
    // The server's years reach further than chrono's, and the calendar repeats every 400.
    let (cycles, year) = (year.div_euclid(400), year.rem_euclid(400) as i32);
    let date = NaiveDate::from_ymd_opt(year, month.try_into().ok()?, day.try_into().ok()?)?;
    Some(cycles * DAYS_IN_400_YEARS + i64::from(date.num_days_from_ce()) - DAYS_BEFORE_1970)
}

enum Zone {
    /// Seconds east of UTC.
    Offset(i64),
    /// The server's own zone, or one of the names that its JVM knows.
    Unknown,
}

fn zone(text: &str) -> Option<Zone> {
    match text {
        "" => return Some(Zone::Unknown),
        "Z" | " Z" | " UTC" | " GMT" => return Some(Zone::Offset(0)),
        " AM" | " PM" => return None,
        _ => {}
    }
    let spaced = text.strip_prefix(' ');
    if spaced.is_some_and(|name| name.starts_with(char::is_uppercase) && !name.ends_with(' ')) {
        return Some(Zone::Unknown);
    }
    let mut reader = Reader(spaced.unwrap_or(text));
    let sign = if reader.skip('-') { -1 } else { reader.skip('+').then_some(1)? };
    let hours = reader.two_digits()?;
    let has_colon = reader.skip(':');
    let minutes = if has_colon || !reader.0.is_empty() { reader.two_digits()? } else { 0 };
    let seconds = if has_colon && reader.skip(':') { reader.two_digits()? } else { 0 };
    let offset = hours * 3600 + minutes * 60 + seconds;
    let is_valid = reader.0.is_empty() && minutes < 60 && seconds < 60 && offset <= 18 * 3600;
    is_valid.then_some(Zone::Offset(sign * offset))
}

/// The text that is still to be read.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn skip(&mut self, mark: char) -> bool {
        self.0.strip_prefix(mark).inspect(|rest| self.0 = rest).is_some()
    }

    fn digits(&mut self, most: usize) -> &'a str {
        let length = self.0.bytes().take(most).take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.0.split_at(length);
        self.0 = rest;
        digits
    }

    fn number(&mut self) -> Option<i64> {
        self.digits(19).parse().ok()
    }

    fn number_after(&mut self, mark: char) -> Option<i64> {
        let mut ahead = Reader(self.0.strip_prefix(mark)?);
        ahead.number().inspect(|_| self.0 = ahead.0)
    }

    fn two_digits(&mut self) -> Option<i64> {
        Some(self.digits(2)).filter(|digits| digits.len() == 2)?.parse().ok()
    }

    /// The nanoseconds of an optional point and up to nine digits.
    fn fraction(&mut self) -> Option<i64> {
        let digits = if self.skip('.') { self.digits(9) } else { "" };
        let value = if digits.is_empty() { 0 } else { digits.parse().ok()? };
        Some(value * 10_i64.pow(9 - digits.len() as u32))
    }

    /// `yyyy-mm-dd`. A longer year needs a sign.
    fn padded_date(&mut self) -> Option<(i64, i64, i64)> {
        let is_negative = self.skip('-');
        let has_plus = !is_negative && self.skip('+');
        let digits = self.digits(10);
        if digits.len() < 4 || (!is_negative && has_plus != (digits.len() > 4)) {
            return None;
        }
        let year: i64 = digits.parse().ok()?;
        let mut part = || self.skip('-').then(|| self.two_digits())?;
        Some((if is_negative { -year } else { year }, part()?, part()?))
    }
}
