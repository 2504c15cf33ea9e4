//! Rare cases in which a real server surprised us, too rare for the sample in `tests/verdicts`.

use crate::testing::{check, check_on};

/// Whether the parser looks up from its work near the end depends on the statement's length.
#[test]
fn a_last_string_in_brackets_parses_at_any_length() {
    let mut script = "CREATE TABLE t (k int, c text, PRIMARY KEY (k, c));\n".to_owned();
    for length in 0..100 {
        script +=
            &format!("SELECT k{} FROM t WHERE k = 1 AND (c) > ('a');\n", ", c".repeat(length));
    }
    check(&script);
}

#[test]
fn order_with_in_is_sure_only_where_the_server_reads() {
    check(
        "
        CREATE TABLE t (k int, c int, s int STATIC, PRIMARY KEY (k, c));
        SELECT c FROM t WHERE k IN (1, 2) AND c > 1 AND c < 5 ORDER BY c; -- error[order-with-in]
        SELECT c FROM t WHERE k IN (1, 2) AND c > ? AND c < ? ORDER BY c; -- warning[order-with-in]
        SELECT c FROM t WHERE k IN (1, 2) AND c > 1 AND c < ? ORDER BY c; -- warning[order-with-in]
        SELECT * FROM t WHERE k IN (1, 2) AND c IN () ORDER BY c; -- error[order-with-in]
        ",
    );
}

#[test]
fn the_server_overlooks_some_things() {
    check(
        "
        CREATE TYPE u (spans set<frozen<list<duration>>>);
        CREATE TABLE t (k int PRIMARY KEY, v frozen<u>, json set<int>);
        DELETE FROM t WHERE k = 1 IF v < ?;
        CREATE TABLE r (k int, c frozen<set<timestamp>>, v int, PRIMARY KEY (k, c));
        DELETE v FROM r WHERE k = 1 AND c > {'2026-01-02', 0} AND c < {'2026-01-01', 0}; -- warning[write-by-range]
        CREATE TABLE m (k int PRIMARY KEY, v map<vector<int, 3>, int>);
        CREATE INDEX ON m (ENTRIES(v)) USING 'sai';
        CREATE TABLE c (k int PRIMARY KEY, v int) WITH COMPACT STORAGE;
        SELECT DISTINCT k, v FROM c WHERE k = 1;
        SELECT json[1..2] FROM t WHERE k = 1;
        SELECT JSON [k, k] FROM t WHERE k = 1;
        ",
    );
}

#[test]
fn indexes_serve_a_little_more_than_they_promise() {
    check(
        "
        CREATE TABLE t (k int, up uuid, down uuid, e vector<float, 2>, PRIMARY KEY (k, up, down))
            WITH CLUSTERING ORDER BY (up ASC, down DESC);
        CREATE INDEX ON t (up) USING 'sai';
        CREATE INDEX ON t (down) USING 'sai';
        CREATE INDEX ON t (e);
        SELECT * FROM t WHERE k = 1 AND down < ?;
        SELECT * FROM t WHERE up < ?; -- error[missing-partition-key]
        SELECT * FROM t WHERE k = 1 ORDER BY e ANN OF ? LIMIT 1; -- error[invalid-vector-search]
        SELECT * FROM t WHERE k = 1 ORDER BY e ANN OF ? LIMIT 1 ALLOW FILTERING; -- warning[invalid-vector-search]
        ",
    );
}

#[test]
fn the_limit_on_vectors_holds_only_where_sai_is_read() {
    check(
        "
        CREATE TABLE t (k int PRIMARY KEY, a int, e vector<float, 2>, s set<vector<float, 2>>);
        CREATE INDEX ON t (a);
        CREATE INDEX ON t (e) USING 'sai';
        CREATE INDEX ON t (s) USING 'sai';
        SELECT * FROM t WHERE k = 1 AND s CONTAINS [1, 1]; -- error[invalid-vector-search]
        SELECT * FROM t WHERE token(k) > ? AND token(k) < 9 AND s CONTAINS ?; -- warning[invalid-vector-search]
        SELECT * FROM t WHERE k = 1 AND s CONTAINS [1, 1] AND a = 1 ALLOW FILTERING;
        SELECT * FROM t WHERE k = 1 ORDER BY e ANN OF ? LIMIT 2000; -- error[invalid-vector-search]
        SELECT * FROM t WHERE k = 1 AND a = 1 ORDER BY e ANN OF ? LIMIT 2000 ALLOW FILTERING;
        ",
    );
}

#[test]
fn token_takes_few_literals_for_a_column_that_descends_in_the_base_table() {
    let refused = "-- error[function-arguments]";
    for (key, value, mark) in [
        ("frozen<map<int, int>>", "{1: 1}", ""),
        ("tuple<int, int>", "(1, 1)", ""),
        ("frozen<map<int, int>>", "{}", refused),
        ("frozen<set<int>>", "{1}", refused),
        ("vector<int, 1>", "[1]", refused),
    ] {
        check(&format!(
            "CREATE TABLE t (k int, c {key}, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
            CREATE MATERIALIZED VIEW v AS SELECT * FROM t -- warning[materialized-view]
                WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
            SELECT * FROM v WHERE token(c) > token({value}); {mark}"
        ));
    }
}

#[test]
fn some_values_are_judged_only_once_they_are_known() {
    check(
        r#"
        CREATE TABLE t (k int, c date, m map<int, int>, e vector<int, 1>, PRIMARY KEY (k, c));
        UPDATE t SET m = m - map_keys({1: 1}) WHERE k = 1 AND c = ?;
        DELETE m FROM t WHERE k = 1 AND c > ?; -- error[write-by-range]
        DELETE m FROM t WHERE k = 1 AND c > ? AND c <= ?; -- warning[write-by-range]
        DELETE FROM t WHERE k = 1 AND c = floor('2026-10-17', null); -- error[null-restriction]
        UPDATE t USING TTL -1 SET m = {1: 1} WHERE k IN () AND c = ?; -- error[invalid-ttl]
        CREATE TABLE near (k int, c int, e vector<float, 2>, PRIMARY KEY (k, c));
        CREATE INDEX ON near (e) USING 'sai';
        SELECT * FROM near WHERE token(k) > ? AND c = 1 ORDER BY e ANN OF ? LIMIT 1;
        INSERT INTO t JSON '{"k": 1, "c": "2026-10-17", "e": [""]}'; -- error[invalid-json]
        "#,
    );
}

#[test]
fn compact_tables_refuse_what_others_take() {
    check_on(
        "cassandra-5.0",
        r#"
        CREATE TABLE flat (k int PRIMARY KEY, v int) WITH COMPACT STORAGE;
        INSERT INTO flat (k, v) VALUES (1, 1);
        INSERT INTO flat (k) VALUES (1); -- error[hidden-compact-key]
        INSERT INTO flat JSON ?; -- error[hidden-compact-key]
        CREATE TABLE wide (k int, a int, b int, v int, PRIMARY KEY (k, a, b)) WITH COMPACT STORAGE;
        ALTER TABLE wide DROP v; -- error[compact-storage]
        INSERT INTO wide (k, a, v) VALUES (1, 1, 1);
        INSERT INTO wide JSON '{"k": 1, "a": 1, "v": 1}'; -- error[missing-clustering-key]
        INSERT INTO wide (k, a, b) VALUES (1, 1, 1); -- error[missing-compact-value]
        INSERT INTO wide (k, a, b) VALUES (1, 1, 1) IF NOT EXISTS; -- warning[missing-compact-value]
        "#,
    );
}

#[test]
fn a_named_target_makes_more_certain() {
    check("SELECT workload FROM system.local; -- warning[unknown-column]");
    check_on(
        "cassandra-4.1",
        "
        SELECT workload FROM system.local; -- error[unknown-column]
        CREATE TABLE a (k int PRIMARY KEY) WITH bloom_filter_fp_chance = -1; -- error[invalid-option-value]
        CREATE TABLE b (k int PRIMARY KEY, n counter, v 'UTF8Type'); -- error[mixed-counter-table]
        ",
    );
}
