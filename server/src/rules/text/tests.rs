//! Each mistake gives one finding, in the right place, and each fix gives CQL that parses.

use proptest::prelude::*;

use crate::rules::{Finding, Fix};
use crate::syntax::{self, samples};
use crate::testing::{self, Fixture};

const SCHEMA: &str = "CREATE TABLE t (k int PRIMARY KEY, v int, s text);";

#[track_caller]
fn check(statements: &str) {
    testing::check(&format!("{SCHEMA}\n{statements}"));
}

/// The findings of this folder's rules, for each statement that has any.
fn findings(script: &str) -> Vec<(usize, Vec<Finding>)> {
    let ours = |finding: &&Finding| {
        super::FAMILIES.iter().copied().flatten().any(|rule| rule.name == finding.rule.name)
    };
    let fixture = Fixture::new(script);
    let views = fixture.snapshot().statements(fixture.file("main.cql"));
    (syntax::pieces(script, 0).zip(views))
        .map(|(piece, view)| {
            (piece.range.start, view.findings().iter().filter(ours).cloned().collect())
        })
        .filter(|(_, findings): &(_, Vec<_>)| !findings.is_empty())
        .collect()
}

#[track_caller]
fn fixes(before: &str, after: &str) {
    let (start, found) = findings(before).into_iter().next().expect("no finding");
    let Some(Fix::Edit { mut edits, .. }) = found[0].fixes.first().cloned() else {
        panic!("no fix for: {}", found[0].message)
    };
    edits.sort();
    let mut text = before.to_owned();
    for (span, replacement) in edits.iter().rev() {
        text.replace_range(span.shifted(start as u32).range(), replacement);
    }
    assert_eq!(text, after);
    assert!(findings(after).is_empty(), "{:?}", findings(after));
}

#[test]
fn an_error_says_what_was_expected() {
    check(
        "
SELECT * FORM t;
--       ^^^^ error[syntax-error]: expected `FROM`, found `FORM`
SELECT * FROM t WHERE k = 1 ORDER v;
--                                ^ error[syntax-error]: expected `BY`, found `v`
SELECT * FROM t LIMIT 'a'; -- error[syntax-error]: expected a whole number
SELECT FROM t; -- error[syntax-error]: expected a column, found `FROM`
SELECT * FROM t WHERE k; -- error[syntax-error]: expected an operator after `k`
CREATE THING a; -- error[syntax-error]: `TABLE`
CREATE TABLE u (a int PRIMARY KEY, b); -- error[syntax-error]: expected a type
",
    );
}

#[test]
fn a_half_typed_statement_is_one_finding_and_its_neighbours_keep_theirs() {
    check(
        "
SELECT * FROM t WHERE
--              ^^^^^ error[syntax-error]: expected a column after `WHERE`
SELECT * FROM t WHERE k IN (1, 2
--                         ^ error[syntax-error]: never closed
SELECT * FROM t WHERE s = 'open;
--                        ^ error[syntax-error]: never closed
UPDATE t SET s = 'x' WHERE k = 1 OR k = 2; -- error[sql-habit]
BEGIN BATCH DELETE FROM t WHERE k = 1; -- error[syntax-error]: no `APPLY BATCH`
CREATE TABLE u (a int PRIMARY KEY, b -- error[syntax-error]
SELECT anything FROM u WHERE a = 1;
",
    );
}

#[test]
fn every_prefix_of_a_statement_gives_at_most_one_finding() {
    for text in samples::STATEMENTS.iter() {
        let prefixes: Vec<_> =
            syntax::tokens(text).map(|token| &text[..token.span.end as usize]).collect();
        let found = findings(&prefixes.join(";\n"));
        assert!(found.iter().all(|(_, findings)| findings.len() == 1), "{found:?}");
        assert!(
            found.iter().all(|(_, findings)| findings[0].rule.name != "reserved-word"),
            "{found:?}"
        );
    }
}

#[test]
fn what_only_cassandras_grammar_refuses_is_an_error() {
    check(
        r#"
SELECT sum(*) FROM t; -- error[syntax-error]: only `count`
SELECT ttl(v + 1) FROM t; -- error[syntax-error]: one column
SELECT CAST(v AS address) FROM t; -- error[syntax-error]: built-in
SELECT * FROM t WHERE (k) = 1; -- error[syntax-error]: values in brackets
SELECT * FROM ""; -- error[syntax-error]: empty
DELETE FROM t USING TTL 1 WHERE k = 1; -- error[syntax-error]: no `TTL`
ALTER TABLE t WITH comment = hello; -- error[syntax-error]: single quotes
CREATE TYPE interval (a int); -- error[syntax-error]: reserves
CREATE INDEX k.i ON t (v); -- error[syntax-error]: keyspace
"#,
    );
}

#[test]
fn habits_from_sql_are_named() {
    check(
        "
SELECT * FROM t WHERE k = 1 OR v = 2;
--                          ^^ error[sql-habit]: no `OR`
SELECT * FROM t a INNER JOIN u b ON a.k = b.k;
--                      ^^^^ error[sql-habit]: join
SELECT * FROM t, u; -- error[sql-habit]: join
SELECT x.v FROM t x; -- error[sql-habit]: alias
SELECT * FROM t WHERE k IN (SELECT k FROM u); -- error[sql-habit]: subqueries
INSERT INTO t (k) SELECT k FROM u; -- error[sql-habit]: subqueries
SELECT * FROM t LIMIT 1 OFFSET 2; -- error[sql-habit]: `OFFSET`
SELECT * FROM t LIMIT 2, 1; -- error[sql-habit]: `OFFSET`
SELECT * FROM t WHERE v <> 1; -- error[sql-habit]: `!=` fails here too
SELECT * FROM t WHERE v IS NULL; -- error[sql-habit]: `IS NULL`
SELECT * FROM t WHERE NOT v = 1; -- error[sql-habit]: negate
SELECT * FROM t WHERE lower(s) = 'a'; -- error[sql-habit]: function
SELECT k FROM t GROUP BY k HAVING k > 1; -- error[sql-habit]: `HAVING`
SELECT TOP 5 * FROM t; -- error[sql-habit]: `LIMIT`
SELECT count(DISTINCT v) FROM t; -- error[sql-habit]: `DISTINCT`
SELECT * FROM t WHERE (k = 1 AND v = 2); -- error[sql-habit]: remove the brackets
SELECT * FROM t WHERE k = $1; -- error[sql-habit]: `?`
SELECT * FROM tWHERE k = 1; -- error[sql-habit]: a space is missing
SELECT * FROM t USING CONSISTENCY QUORUM; -- error[sql-habit]: in the driver
UPDATE t USING CONSISTENCY ONE SET v = 1 WHERE k = 1; -- error[sql-habit]: in the driver
ALTER TABLE t ADD a text, b int; -- error[sql-habit]: brackets
ALTER TABLE t RENAME TO u; -- error[sql-habit]: cannot be renamed
CREATE TABLE d (k int, c int, PRIMARY KEY (k, c DESC)); -- error[sql-habit]: `WITH CLUSTERING ORDER
CREATE TABLE my-table (k int PRIMARY KEY); -- error[sql-habit]: `-`
GRANT INSERT ON t TO clerk; -- error[sql-habit]: `MODIFY`
SHOW TABLES; -- error[sql-habit]: `DESCRIBE TABLES`
SHOW VERSION;
INSERT INTO t VALUES (1); -- error[sql-habit]: list its columns
INSERT INTO t (k) VALUES (1) ON CONFLICT DO NOTHING; -- error[sql-habit]: overwrites
INSERT INTO t (k) VALUES (1) RETURNING k; -- error[sql-habit]: `RETURNING`
DELETE FROM t; -- error[sql-habit]: `TRUNCATE`
DELETE FROM t WHERE v = 1 ALLOW FILTERING; -- error[sql-habit]: only a `SELECT`
CREATE TABLE a (k int PRIMARY KEY, v int UNIQUE); -- error[sql-habit]: `UNIQUE`
CREATE TABLE b (k int PRIMARY KEY, FOREIGN KEY (k) REFERENCES t (k)); -- error[sql-habit]: foreign
CREATE UNIQUE INDEX ON t (v); -- error[sql-habit]: `UNIQUE`
",
    );
}

#[test]
fn habits_in_queries_have_fixes() {
    fixes(
        "SELECT * FROM t WHERE k = 1 OR k = ? LIMIT 1",
        "SELECT * FROM t WHERE k IN (1, ?) LIMIT 1",
    );
    fixes(
        "SELECT * FROM t WHERE (k = 1 OR k = 2) AND v = 1",
        "SELECT * FROM t WHERE (k IN (1, 2)) AND v = 1",
    );
    fixes("SELECT * FROM t WHERE k == 1", "SELECT * FROM t WHERE k = 1");
    fixes("DELETE FROM t WHERE k = 1 IF v <> 1", "DELETE FROM t WHERE k = 1 IF v != 1");
    fixes("DELETE FROM t WHERE k = 1 IF v IS NULL", "DELETE FROM t WHERE k = 1 IF v = null");
    fixes("DELETE * FROM t WHERE k = 1", "DELETE FROM t WHERE k = 1");
    fixes(
        "INSERT INTO t (k) VALUES (1), (2),\n  (3);",
        "INSERT INTO t (k) VALUES (1);\nINSERT INTO t (k) VALUES (2);\nINSERT INTO t (k) VALUES (3);",
    );
}

#[test]
fn an_or_that_binds_to_an_and_has_no_fix() {
    for text in [
        "SELECT * FROM t WHERE v = 0 AND k = 1 OR k = 2",
        "SELECT * FROM t WHERE k = 1 OR k = 2 AND v = 0",
    ] {
        assert!(findings(text)[0].1[0].fixes.is_empty(), "{text}");
    }
}

#[test]
fn habits_in_definitions_have_fixes() {
    let table = |columns: &str| format!("CREATE TABLE t ({columns})");
    let fixes_columns = |before, after| fixes(&table(before), &table(after));
    fixes_columns("k int NOT NULL PRIMARY KEY, v int NOT NULL", "k int PRIMARY KEY, v int");
    fixes_columns("k varchar(50) PRIMARY KEY, v decimal(9, 2)", "k varchar PRIMARY KEY, v decimal");
    fixes_columns("k uuid DEFAULT uuid() PRIMARY KEY", "k uuid PRIMARY KEY");
    fixes_columns("k int PRIMARY KEY AUTO_INCREMENT", "k uuid PRIMARY KEY");
    fixes_columns("k int PRIMARY KEY, v text[]", "k int PRIMARY KEY, v list<text>");
    fixes("ALTER TABLE t ADD COLUMN v int", "ALTER TABLE t ADD v int");
    fixes("ALTER TABLE t DROP COLUMN v", "ALTER TABLE t DROP v");
    fixes("DROP DATABASE k", "DROP KEYSPACE k");
}

#[test]
fn clauses_are_put_in_order() {
    fixes("SELECT * FROM t ALLOW FILTERING LIMIT 2", "SELECT * FROM t LIMIT 2 ALLOW FILTERING");
    fixes(
        "SELECT * FROM t LIMIT 2 PER PARTITION LIMIT 1",
        "SELECT * FROM t PER PARTITION LIMIT 1 LIMIT 2",
    );
    fixes(
        "UPDATE t SET v = 1\nWHERE k = 1\nUSING TTL 5",
        "UPDATE t USING TTL 5\nSET v = 1\nWHERE k = 1",
    );
    fixes(
        "BEGIN BATCH INSERT INTO t (k) VALUES (1) USING TTL 5 IF NOT EXISTS; APPLY BATCH",
        "BEGIN BATCH INSERT INTO t (k) VALUES (1) IF NOT EXISTS USING TTL 5; APPLY BATCH",
    );
}

#[test]
fn reserved_words_and_values_get_the_right_quotes() {
    fixes(
        "CREATE TABLE t (Order int, PRIMARY KEY (order))",
        r#"CREATE TABLE t ("order" int, PRIMARY KEY ("order"))"#,
    );
    fixes("SELECT * FROM t WHERE token = 1", r#"SELECT * FROM t WHERE "token" = 1"#);
    fixes(
        r#"UPDATE t SET a = "it's", b = "x" WHERE "K" = 1"#,
        r#"UPDATE t SET a = 'it''s', b = 'x' WHERE "K" = 1"#,
    );
    fixes("SELECT * FROM t WHERE s = abc", "SELECT * FROM t WHERE s = 'abc'");
    fixes(
        "SELECT * FROM t WHERE s = 2024-01-31 LIMIT 1",
        "SELECT * FROM t WHERE s = '2024-01-31' LIMIT 1",
    );
    check(
        "SELECT * FROM t WHERE k = 123e4567-e89b-12d3-a456-42661417400; -- error[misquoted-value]: not a UUID",
    );
}

#[test]
fn pasted_characters_are_replaced() {
    fixes(
        "SELECT * FROM t WHERE s IN (‘sea’s edge’, “b”)",
        "SELECT * FROM t WHERE s IN ('sea’s edge', 'b')",
    );
    fixes("SELECT\u{a0}*\u{a0}FROM t\u{200b}", "SELECT * FROM t");
    fixes("SELECT `order`, `v` FROM t", r#"SELECT "order", v FROM t"#);
}

#[test]
fn small_slips_have_fixes() {
    fixes("SELEC * FROM t", "SELECT * FROM t");
    fixes("SELECT k, FROM t", "SELECT k FROM t");
    fixes("SELECT v-1 FROM t", "SELECT v - 1 FROM t");
    fixes("SELECT * FROM t WHERE k = 1, v = 2", "SELECT * FROM t WHERE k = 1 AND v = 2");
    fixes("UPDATE t SET v = 1 AND s = 'a' WHERE k = 1", "UPDATE t SET v = 1, s = 'a' WHERE k = 1");
    fixes("CREATE TYPE p (\n  x int\n  y int\n)", "CREATE TYPE p (\n  x int,\n  y int\n)");
}

#[test]
fn both_statements_around_a_missing_semicolon_are_understood() {
    check(
        "
CREATE TABLE u (a int PRIMARY KEY) -- warning[missing-semicolon]
SELECT a FROM u WHERE a = 1
",
    );
    fixes("USE a -- first\nUSE b", "USE a; -- first\nUSE b");
    fixes("BEGIN BATCH APPLY BATCH\nUSE b", "BEGIN BATCH APPLY BATCH;\nUSE b");
}

#[test]
fn a_statement_with_placeholders_is_never_an_error() {
    check(
        "
SELECT * FROM t WHERE k ${operator} 1; -- hint[unreadable-statement]
SELECT * FROM ${table} WHERE k = 1 OR k = 2; -- warning[sql-habit]
",
    );
}

#[test]
fn foreign_syntax_is_a_warning_until_the_target_says_more() {
    let script = |mark: &str| {
        format!("{SCHEMA}\nSELECT * FROM t WHERE k = 1 BYPASS CACHE USING TIMEOUT 5s; {mark}")
    };
    testing::check(&script("-- warning[foreign-syntax]: target = \"scylla\""));
    testing::check_on("cassandra-5.0", &script("-- error[foreign-syntax]: ScyllaDB"));

    testing::check_on("scylla", &script(""));
    testing::check_on(
        "cassandra-4.1",
        "CREATE TABLE u (k int PRIMARY KEY, v vector<float, 2>); -- error[foreign-syntax]: Cassandra 5.0",
    );
}

#[test]
fn each_products_syntax_is_named() {
    for (text, owner) in [
        ("SELECT * FROM t WHERE k BETWEEN 1 AND 2", "6.0"),
        ("SELECT * FROM t WHERE l NOT CONTAINS KEY 1", "6.0"),
        ("CREATE TABLE u LIKE t", "6.0"),
        ("CREATE TABLE u (k int PRIMARY KEY, v int CHECK v > 0 AND LENGTH() < 9)", "6.0"),
        ("CREATE TABLE u (k int CHECK k > 0 PRIMARY KEY)", "6.0"),
        (
            "BEGIN TRANSACTION LET r = (SELECT * FROM t WHERE k = 1); IF r.v = 1 THEN DELETE FROM t WHERE k = 1; END IF COMMIT TRANSACTION",
            "6.0",
        ),
        ("COMMENT ON TABLE t IS 'x'", "6.0"),
        ("CREATE INDEX ON t ((k), v)", "ScyllaDB"),
        ("CREATE SERVICE LEVEL slow WITH timeout = 5s", "ScyllaDB"),
        ("PRUNE MATERIALIZED VIEW v WHERE k = 1", "ScyllaDB"),
        ("ALTER TABLE t ADD TAGS {'a': 'b'}", "Keyspaces"),
        ("CREATE SEARCH INDEX IF NOT EXISTS ON k.t WITH COLUMNS a {docValues: true}", "DataStax"),
        ("DROP SCHEMA k", "3.11"),
    ] {
        let found = findings(text);
        assert!(found.len() == 1 && found[0].1[0].message.contains(owner), "{text}: {found:?}");
    }
}

proptest! {
    #![proptest_config(samples::seeded(100))]

    #[test]
    fn any_broken_statement_gives_one_finding(script in samples::script()) {
        let is_broken = |piece: &syntax::Piece| piece.parsed.problem.is_some();
        let found = findings(&script);
        for piece in syntax::pieces(&script, 0).filter(is_broken) {
            let own = found.iter().find(|(start, _)| *start == piece.range.start);
            prop_assert_eq!(own.map(|(_, findings)| findings.len()), Some(1));
        }
    }
}
