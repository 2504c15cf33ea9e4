//! Writing to a table and its copy at once.

use super::{applied, assert_has, menu};
use crate::testing::check;

fn with_copy(columns: &str, write: &str) -> String {
    format!(
        "//- schema.cql
CREATE TABLE users (id uuid PRIMARY KEY, email text, seen timestamp, tags set<text>, age int);
-- cql-analyzer: copy-of(users)
CREATE TABLE copy ({columns});
//- writes.cql
{write}
"
    )
}

const BY_EMAIL: &str = "email text, id uuid, seen timestamp, PRIMARY KEY (email, id)";
const BY_TAG: &str = "tag text, seen_day date, id uuid, PRIMARY KEY ((tag, seen_day), id)";

#[test]
fn both_tables_get_the_same_values_ttl_and_timestamp() {
    let write =
        "$0INSERT INTO users (id, age, email)\nVALUES (:id, 3, 'a') USING TTL 5 AND TIMESTAMP 7;";
    let batch = "BEGIN BATCH
    INSERT INTO users (id, age, email)
    VALUES (:id, 3, 'a') USING TTL 5 AND TIMESTAMP 7;
    INSERT INTO copy (email, id) VALUES ('a', :id) USING TTL 5 AND TIMESTAMP 7;
APPLY BATCH;";
    assert_has(&applied("Also write to `copy`", &with_copy(BY_EMAIL, write)), &[batch]);
    check(&with_copy(BY_EMAIL, batch));
    assert_eq!(menu(&with_copy(BY_EMAIL, &batch.replacen("INSERT", "$0INSERT", 1))), "");
}

#[test]
fn each_element_gets_a_row_and_the_batch_draws_no_warning() {
    let tags: Vec<_> = (0..40).map(|number| format!("'{number}'")).collect();
    let write = format!(
        "$0INSERT INTO users (id, seen, tags) VALUES (?, '2026-01-02', {{{}}});",
        tags.join(", ")
    );
    let result = applied("(adds bind markers)", &with_copy(BY_TAG, &write));
    assert_has(
        &result,
        &["(tag, seen_day, id) VALUES ('39', toDate((timestamp) '2026-01-02'), ?);"],
    );
    let batch = result.split_once("writes.cql\n").unwrap().1;
    check(&with_copy(BY_TAG, &batch.replace("toDate((timestamp) '2026-01-02')", "'2026-01-02'")));
}

#[test]
fn a_batch_gains_a_member() {
    let write = "BEGIN BATCH\n  $0INSERT INTO users (id, email) VALUES (:id, 'a');\nAPPLY BATCH;";
    let result = applied("Also write", &with_copy(BY_EMAIL, write));
    assert_has(
        &result,
        &["'a');\n  INSERT INTO copy (email, id) VALUES ('a', :id);\nAPPLY BATCH;"],
    );
}

#[test]
fn a_write_that_cannot_be_repeated_is_declined() {
    for (copy, write, reason) in [
        (BY_EMAIL, "(id, email) VALUES (?, ?) IF NOT EXISTS", "conditional"),
        (BY_EMAIL, "(id, email) VALUES (uuid(), ?)", "`uuid()` may give each table another value"),
        (BY_EMAIL, "(id, email, seen) VALUES (?, ?, toTimestamp(now()))", "`now()`"),
        (BY_EMAIL, "(id, email, seen) VALUES (?, ?, 'now')", "`'now'`"),
        (BY_EMAIL, "(id, age) VALUES (?, ?)", "needs `email`"),
        (BY_EMAIL, "(id, email) VALUES (?, null)", "needs `email`"),
        (BY_EMAIL, "(id, email) VALUES (?, '')", "empty"),
        (BY_EMAIL, "JSON ?", "JSON"),
        (BY_TAG, "(id, seen, tags) VALUES (?, ?, ?)", "must loop"),
        ("id uuid PRIMARY KEY, hits counter", "(id) VALUES (?)", "counters"),
    ] {
        let menu = menu(&with_copy(copy, &format!("$0INSERT INTO users {write};")));
        assert_has(&menu, &["(Also write to `copy`", reason]);
        assert!(!menu.lines().any(|line| line.starts_with("Also")), "{menu}");
    }
}

#[test]
fn a_value_that_is_not_copied_may_be_anything() {
    let write = "$0INSERT INTO users (id, email, seen) VALUES (:id, :email, toTimestamp(now()));";
    applied("Also write", &with_copy("email text, id uuid, PRIMARY KEY (email, id)", write));
}

#[test]
fn a_copy_that_cannot_take_the_row_does_not_stop_another() {
    let other = "-- cql-analyzer: copy-of(users)
CREATE TABLE by_age (age int, id uuid, PRIMARY KEY (age, id));
$0INSERT INTO users (id, email, age) VALUES (:id, '', 3);";
    let menu = menu(&with_copy(BY_EMAIL, other));
    assert_has(&menu, &["Also write to `by_age`, in", "(Also write to `copy`, in"]);
}

#[test]
fn moving_a_row_of_the_copy_is_no_one_sided_delete() {
    let batch = "BEGIN BATCH
    UPDATE users SET email = :new WHERE id = :id;
    DELETE FROM copy WHERE email = :old AND id = :id;
    INSERT INTO copy (email, id) VALUES (:new, :id);
APPLY BATCH;";
    check(&with_copy(BY_EMAIL, batch));
}

#[test]
fn an_empty_element_does_not_keep_the_others_from_their_rows() {
    let write = "$0INSERT INTO users (id, tags) VALUES (:id, {'', 'a'});";
    let result = applied("Also", &with_copy("tag text, id uuid, PRIMARY KEY (tag, id)", write));
    assert_has(&result, &["{'', 'a'});\n    INSERT INTO copy (tag, id) VALUES ('a', :id);\nAPPLY"]);
}

#[test]
fn in_a_program_markers_are_named_for_their_columns_and_holes_are_not_copied() {
    let program = |insert: &str| {
        format!(
            "CREATE TABLE t (k int PRIMARY KEY, v int);
-- cql-analyzer: copy-of(t)
CREATE TABLE by_v (v int, k int, PRIMARY KEY (v, k));
//- a.py\nimport cassandra\nsession.execute(f'$0INSERT INTO {insert}')"
        )
    };
    let named = applied("Also write", &program("t (k, v) VALUES (%(k)s, %(v)s)"));
    assert_has(&named, &["by_v (v, k) VALUES (%(v)s, %(k)s)"]);
    for insert in ["{keyspace}.t (k, v) VALUES (1, 2)", "t (k, v) VALUES (1, {value})"] {
        assert_has(&menu(&program(insert)), &["repeat it by hand"]);
    }
}

#[test]
fn a_programs_write_is_repeated_only_where_a_batch_can_take_its_place() {
    let project = |file: &str| {
        format!(
            "CREATE TABLE t (k int PRIMARY KEY, v text);
-- cql-analyzer: copy-of(t)
CREATE TABLE by_v (v text, k int, PRIMARY KEY (v, k));
//- {file}"
        )
    };
    let percent = "a.py\nimport cassandra
session.execute(\"$0INSERT INTO t (k, v) VALUES (%s, '5%%')\", [k])";
    assert_has(&applied("Also write", &project(percent)), &["VALUES ('5%%', %s)"]);

    let branch = "a.py\nimport cassandra
def put(ttl):
    q = 'INSERT INTO t (k, v) VALUES (?, ?)'
    if ttl:
        q += ' USING $0TTL 5'
    session.prepare(q)";
    let batch = "a.js\nimport cassandra from 'cassandra-driver';
client.batch([{ query: '$0INSERT INTO t (k, v) VALUES (?, ?)', params }]);";
    let numbered = "A.java\nimport org.springframework.data.cassandra.repository.Query;
interface A { @Query(\"$0INSERT INTO t (k, v) VALUES (?0, ?1)\") void put(int k, String v); }";
    for (file, reason) in [(branch, "leave out"), (batch, "driver's"), (numbered, "pick their")] {
        assert_has(&menu(&project(file)), &["(Also write", reason]);
    }
}
