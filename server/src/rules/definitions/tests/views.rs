//! Materialized views.

use crate::testing::{check, check_on};

fn check_views(script: &str) {
    check(&format!(
        "CREATE TABLE t (k int, c int, v int, w int, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
{script}
//- cql-analyzer.toml
[rules]
materialized-view = \"off\"
"
    ));
}

#[test]
fn definitions() {
    check_views(
        "
CREATE MATERIALIZED VIEW a AS SELECT k, c FROM t WHERE k > 1 AND c IN (1, 2) AND w IS NOT NULL PRIMARY KEY (c, k);
CREATE MATERIALIZED VIEW b AS SELECT v FROM t WHERE k = 1 AND c = 1 PRIMARY KEY (c, k); -- error[invalid-view-selection]: not selected
CREATE MATERIALIZED VIEW c AS SELECT * FROM t WHERE k = 1 AND c = 1 AND v IS NOT NULL AND w IS NOT NULL PRIMARY KEY (v, w, k, c); -- error[invalid-view-key]: both
CREATE MATERIALIZED VIEW d AS SELECT * FROM t WHERE k = 1 AND c = 1 AND v = 1 PRIMARY KEY (v, k, c); -- error[invalid-view-filter]: only with `IS NOT NULL`
CREATE MATERIALIZED VIEW e AS SELECT * FROM t WHERE k = ? AND c = 1 PRIMARY KEY (c, k); -- error[invalid-view-filter]: bind markers
CREATE MATERIALIZED VIEW f AS SELECT * FROM t WHERE k = 'x' AND c = 1 PRIMARY KEY (c, k); -- error[type-mismatch]
CREATE MATERIALIZED VIEW g AS SELECT * FROM t WHERE k = 1 AND c = 1 PRIMARY KEY (c, k, nope); -- error[unknown-column]
CREATE MATERIALIZED VIEW h AS SELECT * FROM t WHERE k = 1 AND c = 1 AND v IS NOT NULL PRIMARY KEY (v, c, k) WITH CLUSTERING ORDER BY (c ASC); -- error[invalid-clustering-order]: `k`
CREATE MATERIALIZED VIEW i AS SELECT * FROM a WHERE k = 1 AND c = 1 PRIMARY KEY (k, c); -- error[wrong-object-kind]
",
    );
}

#[test]
fn a_view_follows_its_base_and_holds_it() {
    check_views(
        "
CREATE MATERIALIZED VIEW whole AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
CREATE MATERIALIZED VIEW part AS SELECT k, c FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
ALTER TABLE t ADD x int;
ALTER TABLE t RENAME c TO d;
SELECT x FROM whole WHERE d = 1;
SELECT x FROM part WHERE d = 1; -- error[unknown-column]
ALTER TABLE t DROP w; -- error[still-in-use]
ALTER TABLE t DROP (w, nope); -- error[still-in-use] error[unknown-column]
ALTER TABLE t WITH gc_grace_seconds = 0; -- error[invalid-view-option]
ALTER TABLE part DROP nope; -- error[wrong-object-kind]
TRUNCATE part; -- error[wrong-object-kind]
DROP MATERIALIZED VIEW IF EXISTS t;
DROP MATERIALIZED VIEW whole;
DROP TABLE t; -- error[still-in-use]: `part`
DROP MATERIALIZED VIEW part;
DROP TABLE t;
",
    );
}

#[test]
fn a_table_may_take_a_views_name() {
    check_views(
        "
CREATE MATERIALIZED VIEW a AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
CREATE TABLE a (id int PRIMARY KEY); -- warning[already-exists]
TRUNCATE a; -- error[wrong-object-kind]
DROP MATERIALIZED VIEW a;
TRUNCATE a;
",
    );
}

#[test]
fn scylla_implies_the_key() {
    check_on(
        "scylla",
        "
CREATE TABLE t (k int PRIMARY KEY, v int, w int);
CREATE MATERIALIZED VIEW a AS SELECT w FROM t WHERE v IS NOT NULL PRIMARY KEY (v, k);
SELECT k, w FROM a WHERE v = 1;
",
    );
}

#[test]
fn a_views_values_are_not_computed_when_it_is_created() {
    for (test, rule) in [
        ("k = null", "null-restriction"),
        ("k = ''", "key-size"),
        ("c = 1/0", "invalid-arithmetic"),
        ("c = blobAsInt(0x00)", "invalid-literal"),
        ("(d, e) > (1, 1)", "invalid-tuple-relation"),
        ("w LIKE '%a%'", "unsupported-like"),
        ("w LIKE '%'", "unsupported-like"),
    ] {
        check(&format!(
            "CREATE TABLE t (k text, c int, d int, e int, w text, PRIMARY KEY (k, c, d, e, w));
            -- cql-analyzer: allow(disabled-by-default)
            CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex';
            -- cql-analyzer: allow(materialized-view)
            CREATE MATERIALIZED VIEW v AS SELECT * FROM t
                WHERE {test} -- warning[{rule}]
                AND k IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND e IS NOT NULL
                AND w IS NOT NULL PRIMARY KEY (c, k, d, e, w);"
        ));
    }
}
