//! What a file's name says about its place in a chain of migrations.

use std::path::{Path, PathBuf};

/// What may stand between the numbers and the words of a name.
pub const SEPARATORS: [char; 5] = ['.', '_', '-', ' ', ':'];

/// The numbers of a version, with trailing zeros dropped, so that `1.0` equals `1`.
pub type Version = Vec<u64>;

#[derive(Clone, Debug)]
pub struct Migration {
    /// The folder that holds the chain. A folder named for a version is part of the chain above it.
    pub folder: PathBuf,
    /// The version of its folder, then its own. One may be missing.
    pub version: (Option<Version>, Option<Version>),
    /// The words after the version.
    pub title: String,
    pub direction: Direction,
    /// The name alone shows that a runner owns it, even with no other migration beside it.
    pub is_plain_to_see: bool,
    /// What stands before the version, such as `v`. A project that changes it starts counting again.
    pub prefix: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    /// `7_…_down` or `7_down_…`: it undoes a migration only if another has its version.
    MaybeDown,
}

impl Migration {
    pub fn undoes(&self, up: &Self) -> bool {
        self.direction != Direction::Up
            && (&self.folder, &self.version) == (&up.folder, &up.version)
    }

    pub fn of(path: &Path) -> Option<Self> {
        let stem = stem(path);
        let mut folder = path.parent()?;
        let mut direction = direction(&stem);
        let by_direction = match name(folder).as_str() {
            "up" => Some(direction),
            "down" | "rollback" | "rollbacks" | "undo" => Some(Direction::Down),
            _ => None,
        };
        if let Some(of_folder) = by_direction {
            (direction, folder) = (of_folder, folder.parent()?);
        }
        let undo = stem.strip_prefix('u').filter(|_| stem.contains("__")).and_then(split_version);
        if undo.is_some() {
            direction = Direction::Down;
        }
        let prefix = if undo.is_some() { "v" } else { prefix(&stem, folder) };
        let own = undo.or_else(|| split_version(stem.strip_prefix(prefix)?));
        let has_runners_name = (own.is_some() && stem.contains("__"))
            || stem == "up"
            || stem.ends_with(".up")
            || direction == Direction::Down;
        let folder_name = name(folder);
        // `02_indexes/` is as often a lesson or a test case, which does not build on its siblings.
        let is_version = |(numbers, title): &(Version, &str)| {
            title.is_empty()
                || numbers.len() > 1
                || folder_name.starts_with('v')
                || has_runners_name
                || by_direction.is_some()
                || folder.parent().is_some_and(holds_migrations)
        };
        let of_folder = split_version(&folder_name).filter(is_version);
        if of_folder.is_some() {
            folder = folder.parent()?;
        }
        let title = own.as_ref().map_or(stem.as_str(), |(_, title)| title).to_owned();
        let version = (of_folder.map(|found| found.0), own.map(|found| found.0));
        (version != (None, None)).then(|| Self {
            folder: folder.into(),
            prefix: if version.0.is_some() { "" } else { prefix }.to_owned(),
            version,
            title,
            direction,
            is_plain_to_see: has_runners_name
                || holds_migrations(folder)
                || folder.parent().is_some_and(|above| name(above) == "migrations"),
        })
    }

    /// Whether a runner would take the two for one. Those that number by the day go by the whole name.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let is_day =
            matches!(self.version.1.as_deref(), Some([1990..=2100, _, _] | [19900101..=21001231]));
        (&self.prefix, &self.version) == (&other.prefix, &other.version)
            && self.version.1.is_some()
            && self.is_plain_to_see
            && (!is_day || self.prefix == "v")
    }
}

fn holds_migrations(folder: &Path) -> bool {
    ["migrat", "versioned", "changelog", "evolution"].iter().any(|word| name(folder).contains(word))
}

/// What stands before the version: `v`, or a word as in `upgrade_7` and `migrations/m007`.
fn prefix<'a>(stem: &'a str, folder: &Path) -> &'a str {
    let prefix = &stem[..stem.find(|c: char| c.is_ascii_digit()).unwrap_or(0)];
    let is_mere_letter =
        prefix.trim_end_matches(['v', '_', '-', '.']) == "m" && !holds_migrations(folder);
    if is_version_prefix(prefix) && !is_mere_letter { prefix } else { "" }
}

/// Whether a version may follow this start of a name, which is in lower case.
pub fn is_version_prefix(prefix: &str) -> bool {
    const STEPS: [&str; 7] = ["m", "migration", "migrate", "upgrade", "update", "patch", "delta"];
    prefix == "v" || STEPS.contains(&prefix.trim_end_matches(['v', '_', '-', '.']))
}

/// A file's name in lower case, without `.cql` or `.sql` and what follows.
pub fn stem(path: &Path) -> String {
    let mut name = name(path);
    let extension = name.rfind(".cql").or(name.rfind(".sql")).or(name.rfind('.'));
    name.truncate(extension.unwrap_or(name.len()));
    name
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a word of a name, in lower case, marks an undo.
pub fn says_down(word: &str) -> bool {
    matches!(word, "down" | "downgrade" | "rollback" | "undo" | "revert")
}

fn direction(stem: &str) -> Direction {
    let is_title =
        |word: &&str| word.starts_with(char::is_alphabetic) && split_version(word).is_none();
    let mut title = stem.split(['.', '_', '-']).filter(is_title);
    if stem.split('.').any(says_down) {
        Direction::Down
    } else if title.next().into_iter().chain(title.next_back()).any(says_down) {
        Direction::MaybeDown
    } else {
        Direction::Up
    }
}

/// Splits `v1_2__add_users` into its numbers and `add_users`.
fn split_version(name: &str) -> Option<(Version, &str)> {
    let name = name.strip_prefix('v').unwrap_or(name);
    let (version, rest) = name.split_at(length_of_version(name));
    let digits = version.split(|c: char| !c.is_ascii_digit());
    let mut numbers: Version = digits.map_while(|number| number.parse().ok()).collect();
    while numbers.len() > 1 && numbers.last() == Some(&0) {
        numbers.pop();
    }
    (!numbers.is_empty()).then(|| (numbers, rest.trim_start_matches(SEPARATORS)))
}

/// A version is numbers with one separator between them, or a `T` between a date and a time.
pub fn length_of_version(text: &str) -> usize {
    let (mut length, mut start) = (0, 0);
    while let Some(rest) = text.get(start..) {
        let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
        let after = &rest[digits..];
        let time = after.strip_prefix(['t', 'T']).filter(|_| digits == 8);
        let is_date = time.is_some_and(|time| time.starts_with(char::is_numeric));
        if digits == 0 || !(after.is_empty() || after.starts_with(SEPARATORS) || is_date) {
            break;
        }
        length = start + digits;
        start = length + 1;
    }
    length
}

#[cfg(test)]
mod tests {
    use super::*;

    fn migration(path: &str) -> Migration {
        Migration::of(Path::new(path)).unwrap()
    }

    #[test]
    fn versions_compare_as_numbers() {
        for (earlier, later) in [
            ("/m/V1__a.cql", "/m/V1_2__a.cql"),
            ("/m/9-a.cql", "/m/10-a.cql"),
            ("/m/v1.9/b.cql", "/m/v1.10/a.cql"),
            ("/m/2024-01-31-a.cql", "/m/2024-02-01-a.cql"),
            ("/m/20240131T0900_b.cql", "/m/20240131T1000_a.cql"),
            ("/m/2024-01-31-09:05-b.cql", "/m/2024-01-31-09:30-a.cql"),
            ("/m/upgrade_9.cql", "/m/upgrade_10.cql"),
            ("/m/0001_2fa.up.cql", "/m/0002_a.up.sql"),
        ] {
            assert!(migration(earlier).version < migration(later).version, "{earlier}");
            assert_eq!(migration(earlier).folder, Path::new("/m"));
        }
    }

    #[test]
    fn down_files_are_known_by_name_or_folder() {
        for path in [
            "/m/1_a.down.cql",
            "/m/1.undo.a.cql",
            "/m/U1__a.cql",
            "/m/down/1_a.cql",
            "/m/1_a/down.cql",
        ] {
            assert_eq!(migration(path).direction, Direction::Down, "{path}");
        }
        assert_eq!(migration("/m/5_scale_down.cql").direction, Direction::MaybeDown);
    }

    #[test]
    fn other_names_are_not_migrations() {
        for path in ["/m/schema.cql", "/m/2i/schema-v3.cql", "/m/videos.cql", "/m/3d.cql"] {
            assert!(Migration::of(Path::new(path)).is_none(), "{path}");
        }
    }
}
