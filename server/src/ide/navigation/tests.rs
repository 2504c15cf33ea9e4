//! In these fixtures `«…»` marks each place that is expected.

use super::*;
use crate::testing::Fixture;

fn unmarked(fixture: &str) -> Fixture {
    Fixture::new(&fixture.replace(['«', '»'], ""))
}

/// The fixture's files with each location replaced.
fn with_edits(fixture: &Fixture, mut edits: Vec<(Location, String)>) -> String {
    edits.sort();
    let edited = |file: &File| {
        let mut text = file.text.to_string();
        let own = edits.iter().rev().filter(|(location, _)| location.file == file.id);
        own.for_each(|(location, new)| text.replace_range(location.span.range(), new));
        text
    };
    fixture.snapshot().files().map(edited).collect()
}

#[track_caller]
fn check(marked: &str, find: fn(&Snapshot, &File, u32) -> Vec<Location>) {
    let fixture = unmarked(marked);
    let (file, offset) = fixture.cursor();
    let mark = |at: Location| {
        (at, format!("«{}»", fixture.snapshot().file(at.file).unwrap().slice(at.span)))
    };
    let found = find(fixture.snapshot(), file, offset).into_iter().map(mark).collect();
    assert_eq!(with_edits(&fixture, found), with_edits(&Fixture::new(marked), Vec::new()));
}

fn uses(snapshot: &Snapshot, file: &File, offset: u32) -> Vec<Location> {
    references(snapshot, file, offset).into_iter().map(|one| one.location).collect()
}

fn renamed(marked: &str, new_name: &str) -> Result<String, String> {
    let fixture = unmarked(marked);
    let (file, offset) = fixture.cursor();
    rename(fixture.snapshot(), file, offset, new_name).map(|edits| with_edits(&fixture, edits))
}

#[test]
fn a_definition_is_found_in_the_statement_that_added_it_and_in_each_tie() {
    check(
        "//- a.cql
        CREATE TABLE t (k int PRIMARY KEY);
        ALTER TABLE t ADD «v» int;
        //- b.cql
        CREATE TABLE t (k int PRIMARY KEY, «v» int);
        //- queries.cql
        SELECT $0v FROM t;",
        definitions,
    );
}

#[test]
fn references_follow_a_column_into_views_and_skip_its_namesakes() {
    check(
        "//- schema.cql
        CREATE TABLE t («$0k» int, c int, PRIMARY KEY («k», c));
        CREATE TABLE other (k int PRIMARY KEY);
        CREATE MATERIALIZED VIEW by_c AS SELECT * FROM t WHERE «k» IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, «k»);
        //- queries.cql
        SELECT «K», c AS k FROM by_c WHERE c = 1;
        SELECT k FROM other;
        BEGIN BATCH DELETE FROM t WHERE «\"k\"» = 1; APPLY BATCH;",
        uses,
    );
}

#[test]
fn references_find_keyspaces_types_fields_and_indexes() {
    check("USE «$0shop»; SELECT shop FROM «shop».shop;", uses);
    check("CREATE TYPE «$0a» (a int); CREATE TABLE t (a frozen<«a»> PRIMARY KEY);", uses);
    check(
        "CREATE TYPE p («$0x» int); CREATE TABLE t (x p, k int PRIMARY KEY); UPDATE t SET x.«x» = 1, x = {«x»: 2} WHERE k = 1;",
        uses,
    );
    check(
        "CREATE TABLE t (k int PRIMARY KEY, i int); CREATE INDEX «i» ON t (i); DROP INDEX «$0i»;",
        uses,
    );
}

#[test]
fn rename_quotes_where_it_must() {
    let fixture = "CREATE TABLE t ($0k int PRIMARY KEY); SELECT k FROM t;";
    for (typed, written) in [
        ("userId", "userId"),
        ("order", "\"order\""),
        ("a b", "\"a b\""),
        ("\"Id\"", "\"Id\""),
        ("${x}", "\"${x}\""),
    ] {
        assert_eq!(
            renamed(fixture, typed).unwrap(),
            format!("CREATE TABLE t ({written} int PRIMARY KEY); SELECT {written} FROM t;")
        );
    }
}

#[test]
fn rename_takes_tied_definitions_and_comments_along() {
    let text = renamed(
        "//- a.cql
        CREATE TABLE $0old (k int PRIMARY KEY);
        -- cql-analyzer: copy-of(old)
        CREATE TABLE copied (k int PRIMARY KEY);
        //- b.cql
        CREATE TABLE old (k int PRIMARY KEY);
        //- queries.cql
        SELECT k FROM old;",
        "new",
    );
    assert_eq!(text.unwrap().matches("new").count(), 4);
}

#[test]
fn rename_keeps_a_column_in_step_with_its_copies() {
    let tables = "CREATE TABLE t (k int PRIMARY KEY, $0old int);
        -- cql-analyzer: copy-of(t)
        CREATE TABLE by_old (old int, k int, extra int, PRIMARY KEY (old, k));
        CREATE TABLE apart (old int PRIMARY KEY);
        SELECT k FROM by_old WHERE old = 1;";
    assert_eq!(renamed(tables, "new").unwrap().matches("new").count(), 4);
    assert_eq!(renamed(tables, "extra").unwrap_err(), "`extra` is already taken");
}

#[test]
fn rename_refuses_what_it_cannot_finish() {
    let table = "CREATE TABLE t (k int PRIMARY KEY, $0v int);";
    let typed =
        "CREATE TYPE place ($0zip int); CREATE TABLE t (k int PRIMARY KEY, p frozen<place>);";
    for (fixture, new_name, reason) in [
        (table.to_owned(), "k", "already taken"),
        (format!("{table} INSERT INTO t JSON '{{\"k\": 1, \"v\": 2}}';"), "w", "main.cql:1"),
        (format!("{table}\nSELECT v FROM ${{table}};"), "w", "main.cql:2"),
        (format!("//- migrations/1_t.cql\n{table}"), "w", "migration"),
        (
            format!("//- migrations/1_t.cql\nALTER TABLE t DROP v;\n//- schema.cql\n{table}"),
            "w",
            "migration",
        ),
        ("SELECT $0key FROM system.local;".into(), "w", "not defined"),
        ("CREATE TABLE $0t (k int PRIMARY KEY);".into(), "a-b", "only letters"),
        ("USE $0shop; CREATE KEYSPACE shop;".into(), "system", "belongs to the server"),
        (format!("{table} CREATE INDEX ON t (v); DROP INDEX t_v_idx;"), "w", "`t_v_idx` is made"),
        (
            "CREATE TABLE t (k int PRIMARY KEY, $0tags set<text>);
            -- cql-analyzer: copy-of(t)
            CREATE TABLE by_tag (tag text, k int, PRIMARY KEY (tag, k));"
                .into(),
            "labels",
            "`tag` is made",
        ),
        (format!("{typed}\nSELECT max(p).zip FROM t;"), "code", "main.cql:2"),
        (
            format!("{typed}\nUPDATE t SET p = fromJson('{{\"zip\": 1}}') WHERE k = 1;"),
            "code",
            "main.cql:2",
        ),
    ] {
        let refusal = renamed(&fixture, new_name).unwrap_err();
        assert!(refusal.contains(reason), "{fixture}: {refusal}");
    }
}

#[test]
fn a_rename_reaches_every_project_that_shares_the_schema() {
    for (in_schema, in_query) in [("$0", ""), ("", "$0")] {
        let fixture = format!(
            "//- db/schema.cql\nCREATE TABLE t (k int PRIMARY KEY, {in_schema}old int);
//- one/cql-analyzer.toml\nschema = ['../db']
//- one/queries.cql\nSELECT {in_query}old FROM t;
//- two/cql-analyzer.toml\nschema = ['../db']
//- two/queries.cql\nSELECT old FROM t;
//- unrelated/cql-analyzer.toml
//- unrelated/queries.cql\nSELECT old FROM;"
        );
        let text = renamed(&fixture, "fresh").unwrap();
        assert_eq!((text.matches("fresh").count(), text.matches("old").count()), (3, 1), "{text}");
    }
}

#[test]
fn a_keyspace_is_renamed_in_comments_but_not_under_the_configuration() {
    let script = "CREATE KEYSPACE $0shop WITH replication = {'class': 'NetworkTopologyStrategy'};
CREATE TABLE shop.t (k int PRIMARY KEY, v int);
-- cql-analyzer: copy-of(shop.t)
CREATE TABLE shop.by_v (v int, k int, PRIMARY KEY (v, k));\n";
    assert_eq!(renamed(script, "mall").unwrap(), script.replace("$0", "").replace("shop", "mall"));
    let configured = format!("{script}//- cql-analyzer.toml\nkeyspace = 'shop'");
    assert!(renamed(&configured, "mall").unwrap_err().contains("cql-analyzer.toml"));
}
