//! The path of the migration after another, in its folder's own naming.

use std::path::{Path, PathBuf};

use chrono::{DateTime, Datelike, Timelike};

use crate::workspace::FileKind;
use crate::workspace::migration::{SEPARATORS, is_version_prefix, length_of_version, says_down};

/// What sets the next migration apart from the last.
pub struct Successor<'a> {
    folder_version: Option<String>,
    file_version: Option<String>,
    title: &'a str,
}

impl<'a> Successor<'a> {
    /// `now` is in milliseconds. Numbered files that all lie in one folder go on in that folder,
    /// even if it is named like a version. `neighbours` are the other names there.
    pub fn of(
        last: &Path,
        neighbours: &[String],
        has_one_folder: bool,
        title: &'a str,
        now: i64,
    ) -> Option<Self> {
        let after = |name: &str| Some(next_version(Parts::of(name, says_up).version?, now));
        let file_version = after(latest(name(last), neighbours));
        let stays = has_one_folder && file_version.is_some();
        let folder_version = after(name(last.parent()?)).filter(|_| !stays);
        let is_known = folder_version.is_some() || file_version.is_some();
        is_known.then_some(Self { folder_version, file_version, title })
    }

    /// Its counterpart of an earlier up file.
    pub fn up(&self, earlier: &Path) -> PathBuf {
        self.path(earlier, says_up)
    }

    /// Its counterpart of an earlier down file.
    pub fn down(&self, earlier: &Path) -> PathBuf {
        self.path(earlier, says_down)
    }

    fn path(&self, earlier: &Path, is_direction: IsDirection) -> PathBuf {
        let mut folder = earlier.parent().unwrap_or(earlier).to_owned();
        let mut file = Parts::of(name(earlier), is_direction)
            .renamed(self.file_version.as_deref(), self.title);
        if let Some(version) = &self.folder_version {
            let parts = Parts::of(name(&folder), is_direction);
            // Where the folder has the title, every file has one name, such as `up.cql`.
            if !parts.title.is_empty() && self.file_version.is_none() {
                file = name(earlier).to_owned();
            }
            folder.set_file_name(parts.renamed(Some(version), self.title));
        }
        folder.join(file)
    }
}

type IsDirection = fn(&str) -> bool;

fn says_up(word: &str) -> bool {
    matches!(word, "up" | "do")
}

/// `V` `1_2` `__` `add_users` `.up.cql`
struct Parts<'a> {
    prefix: &'a str,
    version: Option<&'a str>,
    /// It holds a direction that stands before the title, as in `1.do.users`.
    separator: &'a str,
    title: &'a str,
    ending: &'a str,
}

impl<'a> Parts<'a> {
    fn of(name: &'a str, is_direction: IsDirection) -> Self {
        let (stem, ending) = name.split_at(start_of_ending(name, is_direction));
        let lead =
            stem[..stem.find(|c: char| c.is_ascii_digit()).unwrap_or(0)].to_ascii_lowercase();
        let is_prefix = lead == "u" || is_version_prefix(&lead);
        let (prefix, rest) = stem.split_at(if is_prefix { lead.len() } else { 0 });
        let (version, after) = rest.split_at(length_of_version(rest));
        if version.is_empty() {
            return Self { prefix: "", version: None, separator: "", title: stem, ending };
        }
        let mut title = after.trim_start_matches(SEPARATORS);
        if let Some((word, rest)) = title.split_once(SEPARATORS)
            && is_direction(&word.to_ascii_lowercase())
            // `5_do_cleanup` only starts with a verb.
            && (word != "do" || after.starts_with('.'))
        {
            title = rest;
        }
        let separator = &after[..after.len() - title.len()];
        Self { prefix, version: Some(version), separator, title, ending }
    }

    fn renamed(&self, version: Option<&str>, title: &str) -> String {
        let title = match self.title {
            "" => String::new(),
            old if old.contains('-') && !old.contains('_') => title.replace('_', "-"),
            _ => title.to_owned(),
        };
        let version = version.or(self.version).unwrap_or_default();
        [self.prefix, version, self.separator, &title, self.ending].concat()
    }
}

/// The name with the highest version among those written alike. A migration may be a program.
fn latest<'a>(last: &'a str, neighbours: &'a [String]) -> &'a str {
    let version = |name: &'a str| {
        let Parts { prefix, version, .. } = Parts::of(name, says_up);
        let numbers = version.unwrap_or_default().split(|c: char| !c.is_ascii_digit());
        (prefix, numbers.filter_map(|number| number.parse().ok()).collect::<Vec<u128>>())
    };
    let (prefix, numbers) = version(last);
    let is_alike = |name: &&'a str| {
        let (own_prefix, own) = version(name);
        let path = Path::new(name);
        let is_script = FileKind::of(path).is_some()
            || path.extension().is_some_and(|own| own.eq_ignore_ascii_case("sql"));
        is_script && own_prefix == prefix && own.len() == numbers.len()
    };
    let alike = neighbours.iter().map(String::as_str).filter(is_alike);
    alike.chain([last]).max_by_key(|name| version(name)).unwrap_or(last)
}

/// Where the direction and the extensions start.
fn start_of_ending(name: &str, is_direction: IsDirection) -> usize {
    let lower = name.to_ascii_lowercase();
    let stem = &lower[..lower.rfind(".cql").or(lower.rfind(".sql")).unwrap_or(lower.len())];
    let last_word = stem.rfind(SEPARATORS).map_or(0, |separator| separator + 1);
    if is_direction(&stem[last_word..]) { last_word.saturating_sub(1) } else { stem.len() }
}

/// The present moment where versions are moments, and otherwise the last number plus one.
fn next_version(last: &str, now: i64) -> String {
    let digits: String = last.chars().filter(char::is_ascii_digit).collect();
    let moment = match digits.len() {
        8..=17 if digits.starts_with("20") => calendar_digits(now),
        10 | 13 if digits.starts_with('1') && digits == last => now.to_string(),
        _ => String::new(),
    };
    if let Some(moment) = moment.get(..digits.len()).filter(|moment| **moment > *digits) {
        let mut moment = moment.chars();
        let fill =
            |old: char| if old.is_ascii_digit() { moment.next().unwrap_or(old) } else { old };
        return last.chars().map(fill).collect();
    }
    let lead = last.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = &last[lead.len()..];
    format!("{lead}{:01$}", number.parse::<u128>().unwrap_or_default() + 1, number.len())
}

fn calendar_digits(milliseconds: i64) -> String {
    let at = DateTime::from_timestamp_millis(milliseconds).unwrap_or_default();
    let fields = [at.month(), at.day(), at.hour(), at.minute(), at.second()];
    let fields = fields.map(|field| format!("{field:02}")).concat();
    format!("{}{fields}{:03}", at.year(), at.timestamp_subsec_millis())
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2026-03-04 05:06:07 UTC
    const NOW: i64 = 1_772_600_767_000;

    #[test]
    fn the_next_migration_is_named_as_the_last_is() {
        for (last, next) in [
            ("m/0009_users.up.cql", "m/0010_create_t.up.cql"),
            ("m/9-add-users.cql", "m/10-create-t.cql"),
            ("m/3_users_up.cql.tmpl", "m/4_create_t_up.cql.tmpl"),
            ("m/V2_0__Add_users.cql", "m/V2_1__create_t.cql"),
            ("m/001.do.users.cql", "m/002.do.create_t.cql"),
            ("m/1_up_users.cql", "m/2_up_create_t.cql"),
            ("m/1_do_cleanup.cql", "m/2_create_t.cql"),
            ("m/1_revert_users.cql", "m/2_create_t.cql"),
            ("m/007.cql", "m/008.cql"),
            ("m/upgrade_9.cql", "m/upgrade_10.cql"),
            ("migrations/M007_users.cql", "migrations/M008_create_t.cql"),
            ("m/0001_2fa.sql", "m/0002_create_t.sql"),
            ("m/up/1_users.cql", "m/up/2_create_t.cql"),
            ("m/v1.9/queues.cql", "m/v1.10/create_t.cql"),
            ("m/02_users/up.cql", "m/03_create_t/up.cql"),
            ("v1/001_users.cql", "v1/002_create_t.cql"),
            ("m/1469630066000_users.cql", "m/1772600767000_create_t.cql"),
            ("m/1469630066_users.cql", "m/1772600767_create_t.cql"),
            ("m/20240131T0900_users.cql", "m/20260304T0506_create_t.cql"),
            ("m/2024-01-31-add-users.cql", "m/2026-03-04-create-t.cql"),
            ("m/20990101000000_users.cql", "m/20990101000001_create_t.cql"),
        ] {
            let successor = Successor::of(Path::new(last), &[], true, "create_t", NOW).unwrap();
            assert_eq!(successor.up(Path::new(last)), Path::new(next));
        }
    }

    #[test]
    fn a_down_file_follows_an_earlier_one() {
        let successor =
            Successor::of(Path::new("m/V7__b.cql"), &[], true, "create_t", NOW).unwrap();
        for (earlier, next) in [
            ("m/U5__a.cql", "m/U8__create_t.cql"),
            ("m/5.undo.a.cql", "m/8.undo.create_t.cql"),
            ("m/5_a.revert.cql", "m/8_create_t.revert.cql"),
            ("m/5_down_a.cql", "m/8_down_create_t.cql"),
        ] {
            assert_eq!(successor.down(Path::new(earlier)), Path::new(next));
        }
    }
}
