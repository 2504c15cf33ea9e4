//! Which definition a name means, in each layout that projects use.

use crate::testing::check;

#[test]
fn a_statement_sees_its_own_file_so_far() {
    check(
        "CREATE TABLE t (k int PRIMARY KEY, a int);
        SELECT b FROM t; -- error[unknown-column]
        DROP TABLE t;
        SELECT a FROM t; -- error[unknown-table]
        CREATE TABLE t (k int PRIMARY KEY, b int);
        SELECT b FROM t WHERE k = 1;",
    );
}

#[test]
fn a_use_that_does_not_parse_hides_no_table() {
    check(
        r#"//- schema.cql
        USE shop;
        CREATE TABLE t (k int PRIMARY KEY);
        USE other = 1; -- error[syntax-error]
        SELECT k FROM t WHERE k = 1;
        //- cql-analyzer.toml
        schema = ["schema.cql"]"#,
    );
}

#[test]
fn a_query_may_stand_above_its_table() {
    check(
        "SELECT b FROM t WHERE k = 1; -- error[unknown-column]
        CREATE TABLE t (k int PRIMARY KEY, a int);",
    );
}

#[test]
fn tied_schemas_report_only_what_fails_against_all() {
    check(
        "//- one.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- two.cql
        CREATE TABLE t (k int PRIMARY KEY, b int);
        //- queries.cql
        SELECT a FROM t WHERE k = 1;
        SELECT b FROM t WHERE k = 1;
        SELECT c FROM t WHERE k = 1; -- error[unknown-column]",
    );
}

#[test]
fn a_name_with_no_keyspace_or_a_placeholder_finds_any() {
    check(
        "//- schema.cql.tmpl
        CREATE TABLE ${keyspace}.t (k int PRIMARY KEY, a int) WITH default_time_to_live = ${ttl};
        CREATE TABLE pets.owner (k int PRIMARY KEY);
        //- queries.cql
        SELECT b FROM app.t WHERE k = 1; -- error[unknown-column]
        SELECT b FROM owner WHERE k = 1; -- error[unknown-column]
        SELECT b FROM {{.Keyspace}}.owner WHERE k = {{.Id}}; -- error[unknown-column]
        SELECT b FROM ${table} WHERE k = 1;
        SELECT b FROM other.owner WHERE k = 1; -- warning[unknown-table]",
    );
}

#[test]
fn a_file_goes_with_the_schema_that_it_is_named_after() {
    check(
        "//- schema-v3.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- schema-v4.cql
        CREATE TABLE t (k int PRIMARY KEY, b int);
        //- examples/schema-v4-queries.cql
        SELECT a FROM t WHERE k = 1; -- error[unknown-column]
        //- reports-v3.cql
        SELECT b FROM t WHERE k = 1; -- error[unknown-column]",
    );
}

#[test]
fn add_ons_apply_after_their_base_whatever_their_names() {
    check(
        "//- app-indexes.cql
        ALTER TABLE t ADD b int;
        CREATE INDEX ON t (b);
        //- app-upgrade.cql
        ALTER TABLE t ADD c int;
        //- app.cql
        CREATE TABLE t (k int, n int, a int, PRIMARY KEY (k, n));
        //- queries.cql
        SELECT a, c FROM t WHERE k = 1 AND b = 1;
        SELECT d FROM t WHERE k = 1; -- error[unknown-column]",
    );
}

#[test]
fn each_application_sees_the_nearest_schema() {
    check(
        "//- go/db/schema.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- java/src/main/schema.cql
        CREATE TABLE t (k int PRIMARY KEY, b int);
        //- go/handler/queries.cql
        SELECT a FROM t WHERE k = 1;
        SELECT b FROM t WHERE k = 1; -- error[unknown-column]",
    );
}

#[test]
fn only_tests_see_a_tests_schema() {
    check(
        "//- main/db/schema.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- test/schema.cql
        CREATE TABLE t (k int PRIMARY KEY, b int);
        //- test/beside.cql
        SELECT a FROM t WHERE k = 1; -- error[unknown-column]
        //- test/cases/queries.cql
        SELECT a FROM t WHERE k = 1;
        SELECT b FROM t WHERE k = 1;
        //- queries.cql
        SELECT b FROM t WHERE k = 1; -- error[unknown-column]",
    );
}

#[test]
fn a_teardown_script_affects_no_other_file() {
    check(
        "//- create.cql
        CREATE TABLE app.t (k int PRIMARY KEY, a int);
        //- cleanup.cql
        ALTER TABLE app.t DROP a;
        DROP TABLE app.t;
        DROP KEYSPACE app;
        //- queries.cql
        SELECT a FROM app.t WHERE k = 1;",
    );
}

#[test]
fn a_table_that_is_only_altered_is_open() {
    check(
        "//- m/0001_a.cql
        CREATE TABLE other (k int PRIMARY KEY);
        ALTER TABLE t ADD a int; -- warning[unknown-table]
        //- m/0002_b.cql
        ALTER TABLE t ADD b int;
        //- queries.cql
        SELECT anything FROM t WHERE whatever = 1;",
    );
}

#[test]
fn nothing_is_sure_across_a_sourced_file_or_a_template_branch() {
    check(
        "//- schema.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- reset.cql
        DROP TABLE t;
        SOURCE 'schema.cql'
        SELECT a FROM t WHERE k = 1;
        //- events.cql.j2
        {% if wide %}
        CREATE TABLE e (k int PRIMARY KEY, a int);
        {% else %}
        CREATE TABLE e (k int PRIMARY KEY, b int);
        {% endif %}
        SELECT a FROM e WHERE k = 1;",
    );
}

#[test]
fn ignored_files_are_left_out() {
    check(
        "//- .gitignore
build/
        //- build/schema.cql
        CREATE TABLE t (k int PRIMARY KEY, b int);
        //- schema.CQL
        CREATE TABLE t (k int PRIMARY KEY);
        //- queries.cql
        SELECT b FROM t WHERE k = 1; -- error[unknown-column]",
    );
}

#[test]
fn dropping_an_unknown_name_says_nothing_of_other_keyspaces() {
    check(
        "CREATE TABLE t (k int PRIMARY KEY);
        DROP TABLE t;
        SOURCE 'more.cql';
        DROP TABLE IF EXISTS t;
        SELECT k FROM a.t WHERE k = 1; -- warning[unknown-table]",
    );
}

#[test]
fn a_schema_among_tests_gives_other_files_no_error() {
    check(
        "//- test/schema.cql
        CREATE TABLE t (k int PRIMARY KEY);
        //- test/queries.cql
        SELECT a FROM t WHERE k = 1; -- error[unknown-column]
        //- main/queries.cql
        SELECT a FROM t WHERE k = 1; -- warning[unknown-column]
        INSERT INTO t (k) VALUES (1, 2); -- error[value-count]",
    );
}

#[test]
fn an_example_or_a_retired_schema_does_not_hide_the_real_one() {
    for aside in ["src/legacy/schema.cql", "src/docs/idea.cql"] {
        check(&format!(
            "//- {aside}
            CREATE TABLE t (k int PRIMARY KEY, b int);
            //- db/schema.cql
            CREATE TABLE t (k int PRIMARY KEY, a int);
            //- src/queries.cql
            SELECT a FROM t WHERE k = 1;
            SELECT b FROM t WHERE k = 1;"
        ));
    }
}

#[test]
fn a_keyspace_with_tables_is_not_a_misspelling() {
    check(
        "//- test/schema.cql
        CREATE KEYSPACE shop1 WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
        //- schema.cql
        CREATE TABLE shop.t (k int PRIMARY KEY);
        DELETE FROM shop.u WHERE k = 1; -- warning[unknown-table]",
    );
}

#[test]
fn a_refused_view_of_another_files_table_takes_no_name() {
    check(
        "//- schema.cql
        CREATE TABLE t (k int PRIMARY KEY, a int);
        //- views.cql
        CREATE MATERIALIZED VIEW v AS SELECT * FROM t WHERE a IS NOT NULL PRIMARY KEY (a); -- error[invalid-view-key]
        CREATE MATERIALIZED VIEW v AS SELECT * FROM t -- warning[materialized-view]
            WHERE a IS NOT NULL AND k IS NOT NULL PRIMARY KEY (a, k);",
    );
}
