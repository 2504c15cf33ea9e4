use super::RouteOf;
use crate::plan::Route;
use crate::testing::Fixture;

const SCHEMA: &str = "
//- schema.cql
CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'main': 3};
USE shop;
CREATE TABLE readings (
    sensor text, day date, ts timestamp, site text STATIC, unit text, value int,
    sound vector<float, 2>, PRIMARY KEY ((sensor, day), ts)
) WITH CLUSTERING ORDER BY (ts DESC);
CREATE INDEX by_unit ON readings (unit);
CREATE INDEX ON readings (sound) USING 'sai';
CREATE TABLE pairs (a int, b int, PRIMARY KEY ((a, b)));
";

fn with_route<T>(cql: &str, look: impl Fn(&RouteOf) -> T) -> T {
    let fixture = Fixture::new(&format!("//- main.cql\n$0{cql}{SCHEMA}"));
    let view = fixture.statement_at_cursor();
    look(&RouteOf::all(&view).next().expect("a data statement"))
}

#[track_caller]
fn says(cql: &str, expected: &str) {
    let text = with_route(cql, |route| route.markdown());
    let unpadded = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(unpadded.contains(expected), "no `{expected}` in:\n{text}");
}

#[test]
fn a_slice_of_one_partition() {
    let cql = "SELECT * FROM readings WHERE sensor = 's-17' AND day = '2026-10-17' AND ts >= ? AND ts < ?;";
    assert_eq!(
        with_route(cql, |route| route.markdown()),
        "**One partition** of `shop.readings`, on 3 replicas

| Key column | Role                   | This query       |
| :--------- | :--------------------- | :--------------- |
| `sensor`   | partition              | `= 's-17'`       |
| `day`      | partition              | `= '2026-10-17'` |
| `ts`       | clustering, descending | `>= ?` and `< ?` |

The key hashes to token -2654314458403337398. Only its replicas are asked, as many as the \
         consistency level needs. They read one contiguous slice, newest first. Nothing is filtered."
    );
}

#[test]
fn each_route_has_a_label() {
    use Route::*;
    let cases = [
        ("WHERE sensor = ? AND day = ?", SinglePartition, "one partition"),
        ("WHERE sensor IN ('a', 'a') AND day = ?", SinglePartition, "one partition"),
        (
            "WHERE sensor = 'a' AND day IN ('1970-01-01', 2147483648)",
            SinglePartition,
            "one partition",
        ),
        ("WHERE sensor IN ('a', 'b') AND day IN (?, ?, ?)", MultiPartition, "6 partitions"),
        ("WHERE sensor IN ? AND day = ?", MultiPartition, "several partitions"),
        ("WHERE token(sensor, day) > ?", TokenRange, "token range"),
        ("", FullScan, "full scan"),
        ("WHERE sensor = ? ALLOW FILTERING", FullScan, "full scan, filtered"),
        ("WHERE unit = ?", IndexScatter, "index lookup on every node"),
        (
            "WHERE sensor = ? AND day = ? AND unit = ?",
            IndexInPartition,
            "index lookup in one partition",
        ),
        ("ORDER BY sound ANN OF ? LIMIT 3", VectorSearch, "vector search"),
        ("WHERE sensor = ?", Rejected, "refused"),
        ("WHERE sensor = 1 AND day = ?", Rejected, "refused"),
    ];
    for (clauses, route, label) in cases {
        let found = with_route(&format!("SELECT * FROM readings {clauses};"), |of| {
            (of.route(), of.label())
        });
        assert_eq!(found, (route, Some(label.into())), "{clauses}");
    }
}

#[test]
fn only_a_literal_key_has_a_token() {
    let token = |cql| with_route(cql, |route| route.token());
    assert_eq!(token("INSERT INTO pairs (b, a) VALUES (2, 1);"), Some(4881097376275569167));
    assert_eq!(token(r#"INSERT INTO pairs JSON '{"b": "2", "a": 1}';"#), Some(4881097376275569167));
    assert_eq!(token("DELETE FROM pairs WHERE a IN (1) AND b = 2;"), Some(4881097376275569167));
    assert_eq!(token("SELECT * FROM pairs WHERE a = 1 AND b = ?;"), None);
    assert_eq!(token("SELECT * FROM pairs WHERE a = 1 AND b IN (2, 3);"), None);
}

#[test]
fn reads_tell_their_order_index_and_filter() {
    let query = "SELECT * FROM readings WHERE sensor = ? AND day = ?";
    says(&format!("{query} ORDER BY ts;"), "oldest first, which is the reverse");
    let filtered = format!("{query} AND unit = 'C' AND value > 3 ALLOW FILTERING;");
    says(&filtered, "| `value` | regular | `> 3`, by filtering |");
    says(
        &filtered,
        "The index `by_unit` finds the rows by `unit`. Rows are then filtered by `value`",
    );
}

#[test]
fn writes_tell_what_they_touch() {
    let key = "WHERE sensor = ? AND day = ?";
    says(&format!("DELETE FROM readings {key};"), "the whole partition");
    says(&format!("DELETE FROM readings {key} AND ts < ?;"), "range tombstone");
    says(
        &format!("UPDATE readings SET site = ? {key} IF site = ?;"),
        "the static columns. `IF` makes",
    );
}

#[test]
fn a_refused_statement_says_what_stands_in_the_way() {
    let cql = "SELECT * FROM readings WHERE sensor = ?;";
    says(cql, "**Refused** on `shop.readings`");
    says(cql, "| `sensor` | partition | `= ?` |");
    says(cql, "| `day` | partition | not restricted |");
    says(cql, "This query does not restrict `day`. Cassandra hashes");
    says(
        &format!("-- cql-analyzer: allow(missing-partition-key)\n{cql}"),
        "does not restrict `day`",
    );
}

#[test]
fn what_cannot_be_seen_is_unknown() {
    says("SELECT * FROM elsewhere WHERE a = 1;", "No whole definition of `elsewhere`");
    says("SELECT * FROM readings WHERE ${column} = 1;", "**Unknown route**");
}

#[test]
fn an_order_that_a_placeholder_may_hold_is_not_told() {
    let script = "SELECT * FROM t WHERE k = 1;
        //- t.cql
        CREATE TABLE t (k int, at timestamp, PRIMARY KEY (k, at)) WITH ${options};";
    says(script, "| clustering |");
    says(script, "read every row.");
}

#[test]
fn a_read_is_not_said_to_go_further_than_it_does() {
    says("SELECT * FROM system.local;", "only the node that is asked");
    says("SELECT * FROM readings LIMIT 1;", "stops once `LIMIT` is met");
    says(
        "SELECT * FROM t WHERE k = 1 AND (a, b) > (1, 2);
        //- t.cql
        CREATE TABLE t (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a DESC);",
        "read several slices",
    );
}

#[test]
fn literals_and_names_stay_text() {
    says("SELECT * FROM readings WHERE sensor = '`|<b>' AND day = ?;", "| `` = '`\\|<b>' `` |");
    says("SELECT \"`[x](y)<b>\" FROM readings;", "\\[x\\](y)\\<b>");
}

#[test]
fn scylla_reads_a_global_index_by_its_value() {
    let config = "\n//- cql-analyzer.toml\ntarget = \"scylla\"\n";
    says(&format!("SELECT * FROM readings WHERE unit = ?;{config}"), "**Global index lookup**");
}
