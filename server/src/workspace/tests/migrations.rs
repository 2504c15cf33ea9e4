//! Chains of migrations: which files form one, their order, and what each sees.

use crate::testing::{Fixture, check};

#[test]
fn a_migration_sees_the_chain_before_it_and_a_query_sees_its_end() {
    check(
        "//- db/v1.9/create.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        INSERT INTO t (k, a) VALUES (1, 1);
        INSERT INTO t (k, b) VALUES (1, 1); -- error[unknown-column]
        //- db/v1.10/change.cql
        ALTER TABLE t ADD b int;
        ALTER TABLE t DROP a;
        //- queries.cql
        SELECT b FROM t WHERE k = 1;
        SELECT a FROM t WHERE k = 1; -- error[unknown-column]",
    );
}

#[test]
fn a_table_that_a_migration_drops_is_gone() {
    check(
        "//- m/1-create.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- m/2-drop.cql
        DROP TABLE t;
        //- queries.cql
        SELECT k FROM t WHERE k = 1; -- error[unknown-table]",
    );
}

#[test]
fn down_migrations_see_their_up_and_disturb_nothing() {
    check(
        "//- m/0001_t.up.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- m/0001_t.down.cql
        SELECT a FROM t WHERE k = 1; -- error[unknown-column]
        DROP TABLE t;
        //- m/0002_a.up.cql
        ALTER TABLE t ADD a int;
        //- m/0002_a.down.cql
        ALTER TABLE t DROP a;
        //- m/0003_b.cql
        -- up:
        ALTER TABLE t ADD b int

        -- down:
        ALTER TABLE t DROP b
        //- m/0004_scale_down.cql
        ALTER TABLE t ADD c int;
        //- queries.cql
        SELECT a, b, c FROM t WHERE k = 1;",
    );
}

#[test]
fn chains_in_sibling_folders_are_apart_and_subfolders_join() {
    check(
        "//- one/V1__t.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- one/later/V1_2__a.cql
        ALTER TABLE t ADD a int;
        //- one/V2__use.cql
        INSERT INTO t (k, a) VALUES (1, 1);
        //- two/V1__t.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- two/V2__use.cql
        INSERT INTO t (k, a) VALUES (1, 1); -- error[unknown-column]",
    );
}

#[test]
fn successive_whole_schemas_are_alternatives() {
    check(
        "//- schema/v001.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- schema/v002.cql
        CREATE TABLE t (k int PRIMARY KEY, b int);
        //- queries.cql
        SELECT a FROM t WHERE k = 1;
        SELECT b FROM t WHERE k = 1;",
    );
}

#[test]
fn a_chain_that_starts_late_is_not_judged_by_its_snapshot() {
    check(
        "//- schema.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- migrations/0007_a.cql
        ALTER TABLE t ADD a int;
        //- migrations/0008_b.cql
        ALTER TABLE t DROP b;",
    );
}

#[test]
fn a_snapshot_that_drifts_from_its_chain_is_reported_and_both_count() {
    check(
        "//- schema.cql
        CREATE TABLE t ( -- warning[schema-drift]: add `b`
            k int PRIMARY KEY,
            a int, -- warning[schema-drift]: not at the end
            c text -- warning[schema-drift]: is `int`
        );
        //- migrations/0001_t.cql
        CREATE TABLE t (k int PRIMARY KEY, c int);
        //- migrations/0002_b.cql
        ALTER TABLE t ADD b int;
        //- queries.cql
        SELECT a FROM t WHERE k = 1;
        SELECT b FROM t WHERE k = 1;",
    );
}

#[test]
fn numbered_lessons_are_no_chain() {
    check(
        "//- 01_basics/queries.cql
        SELECT a FROM t WHERE k = 1;
        SELECT b FROM t WHERE k = 1; -- error[unknown-column]
        //- 01_basics/setup.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- 02_more/tables.cql
        CREATE TABLE t (k int PRIMARY KEY, b int);",
    );
}

#[test]
fn folders_with_titles_are_versions_for_a_runner() {
    check(
        "//- db/1_users/up.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- db/2_again/up.cql
        CREATE TABLE t (k int PRIMARY KEY); -- error[already-exists]",
    );
}

#[test]
fn within_one_version_what_creates_runs_first() {
    check(
        "//- db/v1/base.cql
        CREATE TABLE other (k int PRIMARY KEY);
        //- db/v2/a_data.cql
        INSERT INTO t (k, b) VALUES (1, 1);
        //- db/v2/a_index.cql
        CREATE INDEX ON t (b);
        //- db/v2/b_column.cql
        ALTER TABLE t ADD b int;
        //- db/v2/c_table.cql
        CREATE TABLE t (k int PRIMARY KEY, p frozen<point>);
        //- db/v2/d_type.cql
        CREATE TYPE point (x int);",
    );
}

#[test]
fn within_one_version_a_drop_runs_when_it_can() {
    for (first, second) in [
        ("ALTER TABLE t ADD b int;", "DROP INDEX IF EXISTS by_b; CREATE INDEX by_b ON t (b);"),
        ("ALTER TABLE t ADD b int;", "DROP TABLE IF EXISTS gone; CREATE INDEX ON t (b);"),
        ("ALTER TABLE t WITH comment = '';", "DROP TABLE t;"),
        ("CREATE TABLE n (k int PRIMARY KEY, b int);", "DROP INDEX by_a; CREATE INDEX ON n (b);"),
        ("ALTER TABLE t DROP a;", "DROP INDEX by_a;"),
        ("DROP TABLE t;", "CREATE TABLE t (k int PRIMARY KEY);"),
    ] {
        check(&format!(
            "//- db/v1/base.cql
            CREATE TABLE t (k int PRIMARY KEY, a int); CREATE INDEX by_a ON t (a);
            //- db/v2/a.cql
            {first}
            //- db/v2/b.cql
            {second}"
        ));
    }
}

#[test]
fn numbered_seeds_run_after_the_migrations() {
    check(
        "//- migrations/001_t.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- migrations/003_a.cql
        ALTER TABLE t ADD a int;
        //- seeds/002_rows.cql
        INSERT INTO t (k, a) VALUES (1, 1);
        INSERT INTO t (k, b) VALUES (1, 1); -- error[unknown-column]
        //- examples/000_index.cql
        CREATE INDEX ON t (a);",
    );
}

#[test]
fn a_chain_is_not_sure_of_a_table_that_another_folder_adds_to() {
    check(
        "//- cql/dev/001_t.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- cql/prod/001_t.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- cql/common/002_a.cql
        ALTER TABLE t ADD a int;
        //- cql/dev/003_rows.cql
        INSERT INTO t (k, a) VALUES (1, 1); -- warning[unknown-column]",
    );
}

#[test]
fn versions_of_different_lengths_run_in_the_order_of_time() {
    for (first, second) in [("20240101120000", "20240215"), ("20240131", "2024020101")] {
        check(&format!(
            "//- migrations/{first}_t.cql
            CREATE TABLE t (k int PRIMARY KEY);
            //- migrations/{second}_a.cql
            ALTER TABLE t ADD a int;"
        ));
    }
}

#[test]
fn numbered_rows_may_stand_between_the_steps_of_a_schema() {
    check(
        "//- schema/01_t.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- data/02_rows.cql
        INSERT INTO t (k, a) VALUES (1, 1);
        //- schema/03_a.cql
        ALTER TABLE t DROP a;",
    );
}

#[test]
fn a_manifest_orders_its_version() {
    let script = r#"//- db/v1/base.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- db/v2/create.cql
        CREATE TABLE t (k int PRIMARY KEY, b int);
        //- db/v2/drop.cql
        DROP TABLE t;
        //- db/v2/manifest.json
        {"CurrVersion": "2", "SchemaUpdateCqlFiles": ["drop.cql", "create.cql"]}
        //- queries.cql
        SELECT b FROM t WHERE k = 1;"#;
    let mut fixture = Fixture::new(script);
    fixture.assert_marks();

    let manifest = fixture.folder.path().join("db/v2/manifest.json");
    std::fs::write(&manifest, r#"{"SchemaUpdateCqlFiles": ["create.cql", "drop.cql"]}"#).unwrap();
    fixture.workspace.files_changed(&[manifest]);
    fixture.workspace.refresh();
    let found = fixture.snapshot().diagnostics(fixture.file("queries.cql"));
    let rules: Vec<_> = found.into_iter().map(|own| own.finding.rule.name).collect();
    assert_eq!(rules, ["unknown-table"]);
}

#[test]
fn a_new_style_of_numbering_starts_after_the_old() {
    check(
        "//- db/001-t.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- db/011-add.cql
        ALTER TABLE t ADD a int;
        //- db/012-drop.cql
        ALTER TABLE t DROP a;
        //- db/v2.0.cql
        ALTER TABLE t ADD a int;
        //- queries.cql
        SELECT a FROM t WHERE k = 1;",
    );
}

#[test]
fn a_word_may_stand_before_the_version() {
    check(
        "//- db/schema.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- db/upgrade_9.cql
        ALTER TABLE t ADD a int;
        //- db/upgrade_10.cql
        ALTER TABLE t DROP a;
        //- queries.cql
        SELECT a FROM t WHERE k = 1; -- error[unknown-column]",
    );
}

#[test]
fn migrations_of_one_day_do_not_clash() {
    check(
        "//- migrations/2024-01-31-ports.cql
        CREATE TABLE ports (k int PRIMARY KEY);
        //- migrations/2024-01-31-ships.cql
        CREATE TABLE ships (k int PRIMARY KEY);",
    );
}

#[test]
fn a_numbered_teardown_is_not_the_end_of_its_chain() {
    check(
        "//- cql/01_schema.cql
        CREATE TABLE app.t (k int PRIMARY KEY, a int);
        //- cql/02_more.cql
        ALTER TABLE app.t ADD b int;
        //- cql/98_cleanup.cql
        DROP TABLE app.t;
        //- cql/99_last.cql
        DROP KEYSPACE app;
        //- queries.cql
        SELECT a, b FROM app.t WHERE k = 1;",
    );
}

#[test]
fn each_runners_way_to_mark_an_undo_is_known() {
    const ADD: &str = "ALTER TABLE t ADD a int;";
    const DROP: &str = "ALTER TABLE t DROP a;";
    let files = [
        ("2_a", "2_a.revert"),
        ("2_up_a", "2_down_a"),
        ("2.do.a", "2.undo.a"),
        ("2_a", "2_a_rollback"),
        ("2_upgrade", "2_downgrade"),
    ];
    let files = files.map(|(up, down)| format!("//- m/{up}.cql\n{ADD}\n//- m/{down}.cql\n{DROP}"));
    let marks = [
        ("UP", "DOWN"),
        ("==== UP ====", "==== DOWN ===="),
        ("", "-- create above / drop below ----"),
        ("+migrate Up notransaction", "+migrate Down notransaction"),
        ("Up Migration", "Down Migration"),
        ("changeset ann:1", "//@UNDO"),
    ];
    let marks = marks.map(|(up, down)| format!("//- m/2_a.cql\n-- {up}\n{ADD}\n-- {down}\n{DROP}"));
    let play = format!("//- m/2_a.cql\n# --- !Ups\n{ADD}\n# --- !Downs\n{DROP}");
    for second in files.iter().chain(&marks).chain([&play]) {
        check(&format!(
            "//- m/1_t.cql
            CREATE TABLE t (k int PRIMARY KEY);
            {second}
            //- queries.cql
            SELECT a FROM t WHERE k = 1;"
        ));
    }
}

#[test]
fn numbered_scripts_may_be_variants_or_stand_alone() {
    let keyspace =
        "CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'a': 3};";
    check(&format!(
        "//- cql/01_dev.cql
        {keyspace}
        //- cql/01_prod.cql
        {keyspace}
        //- cql/02_first.cql
        CREATE TABLE k.t (k int PRIMARY KEY);
        //- cql/03_lesson.cql
        {keyspace}
        CREATE TABLE k.t (k int PRIMARY KEY, b int);
        SELECT b FROM k.t WHERE k = 1;
        //- cql/04_mistake.cql
        CREATE TABLE k.t (k int PRIMARY KEY); -- error[already-exists]"
    ));
}

#[test]
fn a_query_that_a_migration_breaks_points_at_it() {
    let fixture = Fixture::new(
        "//- m/1_t.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        CREATE TABLE old (k int PRIMARY KEY);
        //- m/2_drop.cql
        ALTER TABLE t DROP a;
        DROP TABLE old;
        //- queries.cql
        SELECT a FROM t WHERE k = 1;
        SELECT k FROM old WHERE k = 1;",
    );
    let diagnostics = fixture.snapshot().diagnostics(fixture.file("queries.cql"));
    let blamed: Vec<_> = diagnostics.map(|diagnostic| diagnostic.related[0].0.file).collect();
    assert_eq!(blamed, [fixture.file("m/2_drop.cql").id; 2]);
}
