use crate::testing;

const SCHEMA: &str = "
CREATE TYPE point (x int, took duration);
CREATE TABLE t (
    a int, b int, c int, d int, s int STATIC, v int, w text, l list<int>, m map<text, int>,
    f frozen<map<int, int>>, u point, p frozen<point>, PRIMARY KEY ((a, b), c, d)
);
CREATE TABLE n (k text PRIMARY KEY, hits counter);
";

/// Runs marked statements after the schema. `$K` is a partition of `t`, and `$R` a row.
#[track_caller]
fn check_on(target: &str, statements: &str) {
    let statements = statements
        .replace("$R", "$K AND c = 1 AND d = 1")
        .replace("$K", "a = 1 AND b = 1")
        .replace("$S", "SELECT * FROM t WHERE")
        .replace("$AF", "ALLOW FILTERING");
    let quiet =
        ["allow-filtering", "index-without-partition-key", "empty-range", "disabled-by-default"];
    let quiet: String = quiet.map(|rule| format!("{rule} = \"off\"\n")).concat();
    testing::check(&format!(
        "{SCHEMA}{statements}\n//- cql-analyzer.toml\ntarget = \"{target}\"\n[rules]\n{quiet}"
    ));
}

#[track_caller]
fn check(statements: &str) {
    check_on("cassandra-5.0", statements);
    check_on("cassandra-4.1", statements);
}

#[test]
fn partition_key() {
    check(
        "
SELECT v FROM t WHERE a = 1;
--              ^^^^^^^^^^^ error[missing-partition-key]: add `AND b = ?`, or `AND b IN ?`
$S c = 1; -- error[missing-partition-key]: `a` and `b`
$S token(a, b) > 0 AND c = 1; -- error[missing-partition-key]
$S a = 1 AND b > 1; -- error[partition-key-range]
$S token(b, a) > 0; -- error[token-arguments]
$S token(a) > 0; -- error[token-arguments]
$S token(a, b) > 0 AND token(a, b) >= 1; -- error[repeated-restriction]
$S a IN (1, 2) AND b = 1;
$S a IN () AND b = 1;
$S a > 1 $AF;
$S $K AND token(a, b) > 0;
",
    );
}

#[test]
fn clustering_columns() {
    check(
        "
$S $K AND d = 1; -- error[skipped-clustering-column]: without `c`
$S $K AND c > 1 AND d = 1; -- error[restriction-after-range]
$S $K AND d = 1 AND c > 1; -- error[restriction-after-range]
$S $K AND c > 1 AND c > 2; -- error[repeated-restriction]
$S $K AND c = 1 AND (c, d) > (1, 2); -- error[repeated-restriction]
$S $K AND (c, d) > (1, 2) AND d < 9; -- error[repeated-restriction]
$S (a, b) = (1, 1); -- error[invalid-tuple-relation]: not a clustering column
$S $K AND (d, c) > (1, 2); -- error[invalid-tuple-relation]: key order
$S $K AND (d) > (1) $AF; -- error[invalid-tuple-relation]: filter
SELECT a, s FROM t WHERE $R; -- error[static-with-clustering]
SELECT s, v FROM t WHERE $R;
$S $K AND c IN (1, 2) AND d > 1;
$S $K AND (c, d) > (1, 2) AND c < 9;
$S $K AND (c, d) IN ((1, 2), (3, 4));
$S $K AND c > 1 AND d = 1 $AF;
",
    );
}

#[test]
fn operators() {
    check(
        "
$S v != 1 $AF; -- error[unsupported-operator]
$S v IS NOT NULL $AF; -- error[unsupported-operator]
$S w CONTAINS 'x' $AF; -- error[collection-operator]: needs a collection
$S l CONTAINS KEY 1 $AF; -- error[collection-operator]: needs a map
$S l[0] = 1 $AF; -- error[collection-operator]: unfrozen map
$S f[0] = 1 $AF; -- error[collection-operator]: unfrozen map
$S m['x'] > 1 $AF; -- error[collection-operator]: only `=`
$S l = [1] $AF; -- error[collection-operator]: compared whole
$S u = {x: 1} $AF; -- error[collection-operator]: user-defined type
$S p > {x: 1} $AF; -- error[duration-range]
$S w LIKE 'x%' $AF; -- error[unsupported-like]
$S l CONTAINS 1 AND l CONTAINS 2 AND m['x'] = 1 AND f CONTAINS KEY 1 AND v IN (1, 2) $AF;
CREATE TABLE down (k int, c frozen<set<int>>, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
SELECT * FROM down WHERE c CONTAINS 1 $AF; -- error[collection-operator]: descending
",
    );
}

#[test]
fn null() {
    check(
        "
$S a = null AND b = 1; -- error[null-restriction]
$S a IN (1, (int) null) AND b = 1; -- error[null-restriction]
$S a = 1 + null AND b = 1; -- error[null-restriction]
$S a = blobAsInt(null) AND b = 1; -- error[null-restriction]
$S token(a, b) > token(1, null); -- error[null-restriction]
$S $K AND (c, d) > (1, null); -- error[null-restriction]: `d`
$S v = null $AF; -- error[null-restriction]
INSERT INTO t JSON '{\"a\": 1, \"b\": null}'; -- error[null-restriction]
$S $K AND c > null;
$S v IN (1, null) $AF;
$S a IN () AND b = null;
",
    );
    let after_an_empty_list = "$S $K AND c IN () AND v = null $AF;";
    check_on("cassandra-4.1", after_an_empty_list);
    check_on("cassandra-5.0", &format!("{after_an_empty_list} -- error[null-restriction]"));
}

#[test]
fn legacy_indexes() {
    check(
        "
$S $R AND v = 1; -- error[needs-filtering]: `v` is not in the key
$S a IN (1, 2) AND b = 1 AND v = 1 $AF;
$S $K AND v = 1 ORDER BY c $AF;
CREATE INDEX ON t (v);
CREATE INDEX ON t (w);
CREATE INDEX ON t (l);
CREATE INDEX ON t (KEYS(m));
$S v = 1;
$S $K AND c > 1 AND v IN (1);
$S token(a, b) > 0 AND c = 1 AND v = 1;
$S m CONTAINS KEY 'x';
$S v > 1; -- error[needs-filtering]: serves only `=`
$S m CONTAINS 1; -- error[needs-filtering]: only `CONTAINS KEY`
$S v = 1 AND w = 'x'; -- error[needs-filtering]: another lookup
$S l CONTAINS 1 AND l CONTAINS 2; -- error[needs-filtering]: another lookup
$S a = 1 AND v = 1; -- error[missing-partition-key]
$S a IN (1, 2) AND b = 1 AND v = 1 $AF; -- error[index-with-in]
$S $K AND v = 1 ORDER BY c $AF; -- error[order-with-index]
$S expr(t_v_idx, 1); -- error[invalid-index-expression]
",
    );
}

#[test]
fn an_index_on_a_key_column_differs_by_version() {
    let index = "CREATE INDEX ON t (c);\n$S c = 1;\n";
    check_on("cassandra-4.1", &format!("{index}$S $K AND c = 1 AND v = 1;"));
    check_on(
        "cassandra-5.0",
        &format!("{index}$S $K AND c = 1 AND v = 1; -- error[needs-filtering]"),
    );
}

#[test]
fn sai_indexes_work_together() {
    check_on(
        "cassandra-5.0",
        "
CREATE INDEX ON t (v) USING 'sai';
CREATE INDEX ON t (w) USING 'sai';
CREATE INDEX ON t (l) USING 'sai';
CREATE INDEX ON t (s);
$S v > 1 AND w = 'x' AND l CONTAINS 1 AND l CONTAINS 2;
$S w > 'x'; -- error[needs-filtering]
$S v IN (1, 2); -- error[needs-filtering]
$S v = 1 AND s = 1; -- error[needs-filtering]: another lookup
",
    );
}

#[test]
fn a_descending_column_hides_its_durations() {
    check(
        "
CREATE TYPE span (days int);
CREATE TABLE up (k int, c frozen<span>, PRIMARY KEY (k, c));
CREATE TABLE down (k int, c frozen<span>, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
ALTER TYPE span ADD rest duration;
SELECT * FROM up WHERE k = 1 AND c > {days: 1}; -- error[duration-range]
SELECT * FROM down WHERE k = 1 AND c > {days: 1};
CREATE INDEX ON down (c);
-- cql-analyzer: allow(materialized-view)
CREATE MATERIALIZED VIEW v AS SELECT * FROM down WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
",
    );
}

#[test]
fn sasi_patterns() {
    check(
        "
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex';
CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex';
$S w LIKE 'x%';
$S w LIKE ?;
$S v > 1;
$S w LIKE '%x'; -- error[unsupported-like]: cannot match
$S w LIKE '%'; -- error[unsupported-like]: no text
",
    );
}

#[test]
fn order_by() {
    check(
        "
SELECT * FROM t ORDER BY c; -- error[order-without-partition-key]
$S $K ORDER BY v; -- error[unsupported-order]: not a clustering column
$S $K ORDER BY d DESC; -- error[unsupported-order]: `ORDER BY c DESC, d DESC`
$S $K AND c IN (1, 2) ORDER BY d; -- error[unsupported-order]: ahead of `c`
$S $K AND c = 1 ORDER BY d, c; -- error[unsupported-order]: earlier in the key
$S $K ORDER BY c DESC, d; -- error[unsupported-order]: `ORDER BY c DESC, d DESC`
$S a IN (1, 2) AND b = 1 ORDER BY c LIMIT 1; -- error[order-with-in]
$S a IN ? AND b = 1 ORDER BY c; -- error[order-with-in]
$S a IN (1) AND b = 1 AND c = 1 ORDER BY d DESC;
$S a IN (1, 2) AND b = 1 AND c > 2 AND c < 1 ORDER BY c;
$S a IN (1, 2) AND b = 1 AND (c, d) > (1, 2) AND (c, d) < (1, 1) ORDER BY c;
",
    );
}

#[test]
fn vector_search() {
    check_on(
        "cassandra-5.0",
        "
CREATE TABLE e (k int, c int, v int, x vector<float, 2>, xs set<vector<float, 2>>, PRIMARY KEY (k, c));
SELECT * FROM e ORDER BY x ANN OF [1, 2] LIMIT 1; -- error[invalid-vector-search]: needs an SAI index
CREATE INDEX ON e (x) USING 'sai';
CREATE INDEX ON e (xs) USING 'sai';
SELECT * FROM e WHERE k = 1 AND c > 1 ORDER BY x ANN OF [1, 2] LIMIT 1000;
SELECT * FROM e ORDER BY v ANN OF ? LIMIT 1; -- error[invalid-vector-search]: vector of floats
SELECT * FROM e ORDER BY x ANN OF [1, 2]; -- error[invalid-vector-search]: no `LIMIT`
SELECT * FROM e ORDER BY x ANN OF [1, 2] LIMIT 1001; -- error[invalid-vector-search]: at most
SELECT * FROM e ORDER BY x ANN OF [1, 2] DESC LIMIT 1; -- error[invalid-vector-search]: descending
SELECT * FROM e ORDER BY x ANN OF [1, 2], c LIMIT 1; -- error[invalid-vector-search]: only ordering
SELECT * FROM e ORDER BY x ANN OF null LIMIT 1; -- error[null-restriction]
SELECT count(*) FROM e ORDER BY x ANN OF [1, 2] LIMIT 1; -- error[invalid-vector-search]: aggregated
SELECT * FROM e ORDER BY x ANN OF [1, 2] PER PARTITION LIMIT 1 LIMIT 1; -- error[invalid-vector-search]
SELECT * FROM e WHERE v = 1 ORDER BY x ANN OF [1, 2] LIMIT 1 $AF; -- error[invalid-vector-search]: `v`
SELECT * FROM e WHERE x = [1, 2] $AF; -- error[invalid-vector-search]: only be searched
SELECT * FROM e WHERE xs CONTAINS [1, 2]; -- error[invalid-vector-search]: needs a `LIMIT`
SELECT * FROM e WHERE xs CONTAINS [1, 2] LIMIT 5;
",
    );
}

#[test]
fn grouping() {
    check(
        "
$S $K GROUP BY c;
$S $K GROUP BY v; -- error[unsupported-group-by]: not in the primary key
$S $K GROUP BY d; -- error[unsupported-group-by]: without `c`
$S $K GROUP BY c, c; -- error[unsupported-group-by]: out of key order
$S $K GROUP BY c + 1; -- error[unsupported-group-by]: keeps the order
SELECT * FROM t GROUP BY a; -- error[unsupported-group-by]: before `b`
CREATE TABLE g (k int, at timestamp, d int, PRIMARY KEY (k, at, d));
SELECT * FROM g WHERE k = 1 GROUP BY toDate(floor(at, 1h));
SELECT * FROM g WHERE k = 1 GROUP BY minTimeuuid(at); -- error[unsupported-group-by]
SELECT * FROM g WHERE k = 1 GROUP BY floor(at, 1h), d; -- error[unsupported-group-by]: follow
SELECT DISTINCT a, b, s FROM t;
SELECT DISTINCT s FROM t WHERE $K;
SELECT DISTINCT a FROM t; -- error[unsupported-distinct]: must also select `b`
SELECT DISTINCT a, b, c FROM t; -- error[unsupported-distinct]: cannot select `c`
SELECT DISTINCT a, b FROM t WHERE $K AND c = 1; -- error[unsupported-distinct]: cannot restrict
SELECT DISTINCT a, b FROM t GROUP BY a, b, c; -- error[unsupported-distinct]: cannot group
SELECT DISTINCT a, b FROM t PER PARTITION LIMIT 1; -- error[per-partition-limit]
SELECT count(*) FROM t PER PARTITION LIMIT 1; -- error[per-partition-limit]
",
    );
}

#[test]
fn writes() {
    check(
        "
INSERT INTO t (a, b, s) VALUES (1, 1, 1);
INSERT INTO t (a, c, d) VALUES (1, 1, 1); -- error[missing-partition-key]: no value for `b`
INSERT INTO t (a, b, c, s) VALUES (1, 1, 1, 1); -- error[missing-clustering-key]
INSERT INTO t JSON '{\"a\": 1, \"b\": 1, \"s\": 1}'; -- error[missing-clustering-key]
INSERT INTO t JSON ?;
UPDATE t SET v = 1 WHERE $K AND c = 1 AND d IN (1, 2);
UPDATE t SET s = 1 WHERE $K IF s = 0;
UPDATE t SET s = 1 WHERE $R IF v = 0;
UPDATE t SET s = 1 WHERE $R; -- error[static-with-clustering]
UPDATE t SET v = 1 WHERE $K AND c = 1; -- error[missing-clustering-key]
UPDATE t SET v = 1 WHERE $K AND c > 1; -- error[write-by-range]
UPDATE t SET v = 1 WHERE $R AND l CONTAINS 1; -- error[write-by-range]
UPDATE t SET v = 1 WHERE $R AND w = 'x'; -- error[write-by-non-key]
UPDATE t SET c = 2 WHERE $R; -- error[key-column-write]
UPDATE t SET v = 1 WHERE $K AND c = 1 AND d IN (1, 2) IF EXISTS; -- error[conditional-write-with-in]
DELETE FROM t WHERE $K AND c > 1;
DELETE s FROM t WHERE $K IF EXISTS;
DELETE FROM t WHERE $K AND d = 1; -- error[skipped-clustering-column]
DELETE FROM t WHERE token(a, b) > 0; -- error[write-by-range]
DELETE FROM t WHERE $K IF EXISTS; -- error[missing-clustering-key]
DELETE v FROM t WHERE $K AND c = 1; -- error[missing-clustering-key]
DELETE v FROM t WHERE $K AND c = 1 AND d > 1; -- error[write-by-range]
DELETE c FROM t WHERE $R; -- error[key-column-write]
",
    );
}

#[test]
fn compact_tables() {
    testing::check(
        "
CREATE TABLE wide (k int, c text, d int, v int, PRIMARY KEY (k, c, d)) WITH COMPACT STORAGE;
CREATE TABLE narrow (k int, c text, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
INSERT INTO wide (k, c, v) VALUES (1, '', 1);
INSERT INTO wide (k, d, v) VALUES (1, 1, 1); -- error[skipped-clustering-column]
INSERT INTO wide (k, c, d) VALUES (1, 'a', 1); -- error[missing-compact-value]
INSERT INTO narrow (k, c, v) VALUES (1, '', 1); -- error[key-size]
//- cql-analyzer.toml
[rules]
compact-storage = \"off\"
",
    );
}

#[test]
fn batches() {
    check(
        "
BEGIN BATCH USING TTL 1 DELETE FROM t WHERE $K; APPLY BATCH; -- error[batch-option]
BEGIN BATCH USING TIMESTAMP 1 DELETE FROM t USING TIMESTAMP 2 WHERE $K; APPLY BATCH; -- error[batch-option]
BEGIN BATCH USING TIMESTAMP 1 DELETE FROM t WHERE $R IF EXISTS; APPLY BATCH; -- error[batch-option]
BEGIN BATCH DELETE FROM n WHERE k = 'x'; APPLY BATCH; -- error[counter-batch]: logged
BEGIN COUNTER BATCH DELETE FROM t WHERE $K; APPLY BATCH; -- error[counter-batch]: no counters
BEGIN UNLOGGED BATCH DELETE FROM n WHERE k = 'x'; DELETE FROM t WHERE $K; APPLY BATCH; -- error[counter-batch]
BEGIN UNLOGGED BATCH DELETE FROM n WHERE k = 'x'; APPLY BATCH;
BEGIN BATCH DELETE FROM t WHERE $R IF EXISTS; DELETE FROM t WHERE a = 1 AND b = 2; APPLY BATCH; -- error[conditional-batch]
BEGIN BATCH DELETE FROM t WHERE $R IF EXISTS; DELETE FROM t WHERE a = 1 AND b = ?; APPLY BATCH;
BEGIN BATCH DELETE FROM t WHERE $R IF EXISTS; DELETE FROM t WHERE $K AND c IN (2, 3); APPLY BATCH; -- error[conditional-batch]
BEGIN BATCH DELETE FROM t WHERE $R IF EXISTS; DELETE FROM t WHERE $R IF v = 1; APPLY BATCH; -- error[conditional-batch]
BEGIN BATCH DELETE FROM t WHERE $R IF EXISTS; DELETE FROM t WHERE $R IF s = 1; APPLY BATCH;
",
    );
}

#[test]
fn what_cannot_be_seen_is_not_an_error() {
    check(
        "
$S ${column} = 1;
$S a = 1 AND ${more};
$S $K AND c > 1 AND d = 1 ${tail};
$S a IN (${ids}) AND b = 1 ORDER BY c;
SELECT DISTINCT ${columns} FROM t;
INSERT INTO t (${columns}) VALUES (${values});
UPDATE t SET ${column} = 1 WHERE $K;
UPDATE t SET ${column} = 1 WHERE a = 1; -- error[missing-partition-key]
CREATE CUSTOM INDEX search ON t (w) USING 'com.example.SearchIndex';
$S v > 1 AND w LIKE '%x';
$S expr(search, 'x');
",
    );
}

#[test]
fn scylla_lifts_some_errors() {
    check_on(
        "scylla",
        "
$S w LIKE '%x' AND l[0] = 1 AND v = null $AF;
$S $K AND c > 1 AND c > 2;
$S c = 1;
$S w LIKE '%x'; -- error[needs-filtering]
$S a = 1; -- error[missing-partition-key]
CREATE INDEX ON t ((a, b), v);
$S $K AND v = 1;
$S v = 1; -- error[needs-filtering]: inside one partition
",
    );
}

#[test]
fn a_program_may_turn_paging_off() {
    testing::check(
        "
//- schema.cql
CREATE TABLE t (k int, c int, PRIMARY KEY (k, c));
//- store.go
package store
import \"github.com/gocql/gocql\"
func read(s *gocql.Session) { s.Query(`SELECT c FROM t WHERE k IN ? ORDER BY c`) } // warning[order-with-in]
",
    );
}
