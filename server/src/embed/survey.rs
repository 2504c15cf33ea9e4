//! A glance at a source file, without parsing it: which databases does it speak of?

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::Language;
use super::recognize::{declaration, is_word_character, may_start_statement};

/// The words, in an import or a name, that mean Cassandra or a server that speaks its protocol.
const CASSANDRA: &[&str] = &[
    "acsylla",
    "aiocassandra",
    "cassandra",
    "cdrs",
    "charybdis",
    "cql",
    "cqlengine",
    "datastax",
    "dse",
    "gocql",
    "gocqlx",
    "scylla",
    "scylladb",
    "scyllapy",
    "ycql",
];

/// The words that mean another database whose language looks like CQL.
const OTHERS: &[&str] = &[
    "aiomysql",
    "aiopg",
    "aiosqlite",
    "androidx",
    "asyncpg",
    "athena",
    "bigquery",
    "clickhouse",
    "cockroach",
    "cosmos",
    "couchbase",
    "databricks",
    "diesel",
    "drizzle",
    "duckdb",
    "gorm",
    "gosnowflake",
    "hibernate",
    "hive",
    "influxdb",
    "jdbc",
    "jdbi",
    "jooq",
    "jpa",
    "knex",
    "kysely",
    "libsql",
    "mariadb",
    "mssql",
    "mybatis",
    "mysql",
    "mysqldb",
    "neondatabase",
    "oracledb",
    "peewee",
    "pg",
    "pgx",
    "planetscale",
    "postgres",
    "postgresql",
    "pq",
    "presto",
    "prisma",
    "psycopg",
    "pymssql",
    "pymysql",
    "pyodbc",
    "pyspark",
    "redshift",
    "rusqlite",
    "sequelize",
    "slonik",
    "snowpark",
    "spanner",
    "spark",
    "sql",
    "sqlalchemy",
    "sqlite",
    "sqlmodel",
    "sqlparser",
    "sqlx",
    "supabase",
    "trino",
    "typeorm",
];

/// The calls that make a session, where they do not name their driver.
const CONNECTING: &[&str] = &["Cluster(", "luster.connect(", "CreateSession("];

const WITH_SESSIONS: &[&str] = &["hibernate", "mybatis", "snowpark", "sqlalchemy", "sqlmodel"];

/// Other databases whose imports no one word gives away. A snowflake is also a kind of id.
const OTHER_PATHS: &[&str] =
    &["django.db", "flink.table", "neo4j", "r2dbc", "snowflake-sdk", "snowflake.connector"];

static MEANINGS: LazyLock<FxHashMap<&str, Signs>> = LazyLock::new(|| {
    let signs = |word| Signs {
        cassandra: CASSANDRA.contains(word),
        other: OTHERS.contains(word),
        other_sessions: WITH_SESSIONS.contains(word),
    };
    CASSANDRA.iter().chain(OTHERS).map(|word| (*word, signs(word))).collect()
});

/// Types of `java.sql` that programs use with no database behind them.
const PLAIN_TYPES: &[&str] = &["java.sql.Date", "java.sql.Time", "sql/driver"];

/// Which databases something speaks of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Signs {
    pub cassandra: bool,
    pub other: bool,
    /// The other database is also reached through sessions, so that word tells nothing.
    pub other_sessions: bool,
}

/// What a file's imports and comments say.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Survey {
    pub imports: Signs,
    /// A comment or a tag says that some string is CQL.
    pub declares_cql: bool,
}

impl Survey {
    pub fn of(language: Language, text: &str) -> Self {
        let description = language.description();
        let mut imports = Signs::default();
        let header = text.trim_start_matches('\u{feff}').lines();
        for line in header.take_while(|line| !(description.ends_imports)(line)).map(str::trim) {
            if (description.is_import)(line) && !PLAIN_TYPES.iter().any(|name| line.contains(name))
            {
                each_import(line).for_each(|import| imports.add(Signs::of_import(import)));
            }
        }
        Self { imports, declares_cql: declares_cql(text) }
    }
}

/// One line may import from several modules.
fn each_import(line: &str) -> impl Iterator<Item = &str> {
    let lists_modules = line.starts_with("import ") && !line.contains(['{', '"', '\'']);
    line.split(move |c| matches!(c, ';' | ')') || (c == ',' && lists_modules))
}

impl Signs {
    /// A driver's path may hold any word, as `cassandra.sql` or `spark.cassandra` do.
    fn of_import(import: &str) -> Self {
        let signs = Self::of(import);
        let other = signs.other || OTHER_PATHS.iter().any(|path| import.contains(path));
        Self { other: other && !signs.cassandra, ..signs }
    }

    /// The databases that the words of a path or a name mean. `pgPool` and `CqlSession` are two
    /// words each, and digits do not count, as in `sqlite3`.
    pub fn of(text: &str) -> Self {
        let mut signs = Self::default();
        for run in text.split(|c: char| !c.is_ascii_alphabetic()) {
            let is_negated = |hump: &str| hump.eq_ignore_ascii_case("sql") && run.contains("NoS");
            let humps = humps(run).filter(|hump| hump.len() < run.len() && !is_negated(hump));
            for word in humps.chain([run]) {
                let mut word = CompactString::new(word);
                word.make_ascii_lowercase();
                signs.add(MEANINGS.get(word.as_str()).copied().unwrap_or_default());
            }
        }
        signs
    }

    /// What stands beside a name where a file declares it, as in `db *sql.DB` or
    /// `client = new cassandra.Client(…)`.
    pub(super) fn around(name: &str, text: &str) -> Self {
        const NEAR: usize = 80;
        const MOST: usize = 200;
        let ends = |c| ",;(){}\n\"'`".contains(c);
        let mut signs = Self::default();
        for (at, _) in text.match_indices(name).take(MOST) {
            let before = &text[text.floor_char_boundary(at.saturating_sub(NEAR))..at];
            let after = &text[at + name.len()..text.floor_char_boundary(at + name.len() + NEAR)];
            let (before, after) = (
                before.rsplit(ends).next().unwrap_or_default(),
                after.split(ends).next().unwrap_or_default(),
            );
            let is_declaration = !before.ends_with(is_word_character)
                && !after.starts_with(|c| is_word_character(c) || c == '.')
                && !before.contains(['=', '/', '#'])
                && !before.trim_start().starts_with('*');
            if is_declaration {
                let line = text[at..text.floor_char_boundary(at + 2 * NEAR)].lines().next();
                signs.cassandra |=
                    CONNECTING.iter().any(|call| line.is_some_and(|own| own.contains(call)));
                signs.add(Self::of(before));
                signs.add(Self::of(after.split(['/', '#']).next().unwrap_or_default()));
            }
        }
        // The same name may mean either in two functions.
        if signs.cassandra && signs.other { Self::default() } else { signs }
    }

    pub fn add(&mut self, other: Self) {
        self.cassandra |= other.cassandra;
        self.other |= other.other;
        self.other_sessions |= other.other_sessions;
    }

    pub fn is_only_other(self) -> bool {
        self.other && !self.cassandra
    }

    pub fn any(self) -> bool {
        self.cassandra || self.other
    }
}

/// Whether some quote in the text is followed by the first word of a statement.
pub fn may_hold_cql(text: &str) -> bool {
    memchr::memchr3_iter(b'"', b'\'', b'`', text.as_bytes())
        .any(|quote| may_start_statement(&text[quote + 1..]))
}

/// Whether a file may hand a driver a string that another file holds.
pub fn may_send_cql(text: &str) -> bool {
    ["xecute", "repare", "uery(", "query_", "Statement"].iter().any(|call| text.contains(call))
}

/// Whether a file makes such a call on something that is named as drivers name it.
pub fn sends_to_driver(text: &str) -> bool {
    let calls =
        ["ession.exec", "ession.prepare", "ession.Query(", "ession.query", "lient.execute("];
    calls.iter().any(|call| text.contains(call))
}

/// Whether a file gathers statements in a batch of its driver's.
pub fn makes_batches(text: &str) -> bool {
    let makers = ["NewBatch", ".Batch(", ".batch(", "BatchStatement", "Batch::", "BatchType"];
    makers.iter().any(|maker| text.contains(maker))
}

/// Cuts `camelCase` before each capital that follows a small letter.
fn humps(run: &str) -> impl Iterator<Item = &str> {
    let same_hump = |a: &u8, b: &u8| !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    run.as_bytes().chunk_by(same_hump).filter_map(|hump| str::from_utf8(hump).ok())
}

fn declares_cql(text: &str) -> bool {
    const NEAR: usize = 24;
    let found = |word| memchr::memmem::find_iter(text.as_bytes(), word);
    found("cql").chain(found("CQL")).any(|at| {
        let before = &text[text.floor_char_boundary(at.saturating_sub(NEAR))..at];
        let after = &text[at + 3..text.floor_char_boundary(at + NEAR)];
        let start = before.rfind(['/', '#']).map(|mark| at - before.len() + mark);
        let end = at + 3 + after.find(['\n', '*']).unwrap_or(after.len());
        let is_tag = after.starts_with('`') && before.ends_with([' ', '(']);
        is_tag || start.is_some_and(|start| declaration(&text[start..end]) == Some(true))
    })
}
