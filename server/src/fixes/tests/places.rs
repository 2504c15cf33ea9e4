//! Where a new table goes.

use super::{applied, applied_by, assert_has, menu};
use crate::fixes::Client;

const USERS: &str = "CREATE TABLE users (id int PRIMARY KEY, age int);";
const QUERY: &str = "//- queries.cql\n$0SELECT id FROM users WHERE age = 1;\n";

fn table(files: &str) -> String {
    applied("Create table", &format!("{files}\n{QUERY}"))
}

#[test]
fn it_is_written_as_its_source_is() {
    let result =
        table("  CREATE TABLE IF NOT EXISTS ${ks}.users (id int PRIMARY KEY, age int) -- people");
    assert_has(
        &result,
        &[
            "age int); -- people\n\n  -- cql-analyzer: copy-of(users)\n",
            "\n  CREATE TABLE IF NOT EXISTS ${ks}.users_by_age (\n      age int,",
        ],
    );
}

#[test]
fn it_keeps_the_line_ends_of_its_file() {
    let result = table(&format!("//- schema.cql\n{USERS}\r"));
    let schema = result.split_once("//- schema.cql\n").unwrap().1;
    assert_eq!(schema.matches('\n').count(), schema.matches("\r\n").count(), "{schema:?}");
}

#[test]
fn it_follows_a_column_that_is_added_later() {
    let result = table("CREATE TABLE users (id int PRIMARY KEY);\nALTER TABLE users ADD age int;");
    assert_has(&result, &["ADD age int;\n\n-- cql-analyzer"]);
}

#[test]
fn a_chain_gets_its_next_migration_and_its_down_file() {
    let result = table(&format!(
        "//- db/0001_users.up.cql\nUSE shop;\n{USERS}\n//- db/0001_users.down.cql\nDROP TABLE users;
//- db/0002_name.up.cql\nALTER TABLE shop.users ADD name text;"
    ));
    assert_has(
        &result,
        &[
            "for this query, in migration `0003_create_users_by_age.up.cql`",
            "//- db/0003_create_users_by_age.down.cql\nUSE shop;\n\nDROP TABLE users_by_age;\n",
            "//- db/0003_create_users_by_age.up.cql\nUSE shop;\n\n-- cql-analyzer: copy-of(users)\n",
        ],
    );
    assert!(!result.contains("0001") && !result.contains("0002"), "{result}");
}

#[test]
fn sections_and_headers_are_repeated() {
    let goose = table(&format!(
        "//- migrations/1_a.cql\n-- +goose Up\n{USERS}\n-- +goose Down\nDROP TABLE users;"
    ));
    assert_has(
        &goose,
        &[
            "2_create_users_by_age.cql\n-- +goose Up\n-- cql",
            ");\n\n-- +goose Down\nDROP TABLE users_by_age;\n",
        ],
    );
    let pillar = table(&format!(
        "//- migrations/1370028262000_a.cql\n-- description: a\n-- authoredAt: 1370028262000\n-- up:\n{USERS}\n-- down:\nDROP TABLE users"
    ));
    assert_has(
        &pillar,
        &[
            "-- description: create users_by_age\n-- authoredAt: 1",
            "\n-- up:\n",
            "\n-- down:\nDROP TABLE users_by_age;",
        ],
    );
}

#[test]
fn a_snapshot_gets_it_too_and_a_manifest_is_pointed_out() {
    let result = table(&format!(
        "//- db/schema.cql\n{USERS}\n//- db/versioned/v1.0/schema.cql\nCREATE TABLE users (id int PRIMARY KEY);
//- db/versioned/v1.1/age.cql\nALTER TABLE users ADD age int;\n//- db/versioned/v1.1/manifest.json\n{{}}"
    ));
    assert_has(
        &result,
        &[
            "//- db/schema.cql\n",
            "//- db/versioned/v1.2/create_users_by_age.cql\n",
            "`manifest.json`",
        ],
    );
    assert_eq!(result.matches("CREATE TABLE users_by_age").count(), 2);
}

#[test]
fn an_editor_that_cannot_create_files_gets_it_above_the_query() {
    let fixture = format!("//- migrations/1_a.cql\n{USERS}\n{QUERY}");
    let result = applied_by(Client { creates_files: false }, "Create table", &fixture);
    assert_has(
        &result,
        &["//- queries.cql\n-- cql-analyzer: copy-of(users)", ");\n\nSELECT id FROM users_by_age"],
    );
    assert!(!result.contains("migrations/"), "{result}");
}

#[test]
fn a_query_in_a_migration_gets_no_table() {
    let menu =
        menu(&format!("//- migrations/1_a.cql\n{USERS}\n$0SELECT id FROM users WHERE age = 1;"));
    assert!(menu.contains("in a migration") && !menu.contains("Create table"), "{menu}");
}

#[test]
fn a_table_from_a_program_gets_a_file_beside_it() {
    let program = format!(
        "//- app/db.py\nimport cassandra\ns.execute(\"{USERS}\")\ns.execute(\"$0SELECT id FROM users WHERE age = 1\")\n"
    );
    assert_has(&applied("Create table", &program), &["//- app/users_by_age.cql\n-- cql-analyzer"]);
}

#[test]
fn no_new_file_takes_the_place_of_one_that_exists() {
    let offered = menu(
        "//- migrations/up/1.cql\nCREATE TABLE t (k int PRIMARY KEY, v int);
//- migrations/down/1.cql\nDROP TABLE t;
//- migrations/down/2.cql\n-- mine
//- queries.cql\n$0SELECT k FROM t WHERE v = 1;",
    );
    assert_has(&offered, &["2.cql`, which exists"]);
    assert!(!offered.contains("Create table"), "{offered}");
}

#[test]
fn a_file_beside_a_program_keeps_its_keyspace() {
    let program = "//- a.py\nimport cassandra
session.execute('CREATE TABLE shop.t (k int PRIMARY KEY, v int)')
session.execute('$0SELECT k FROM shop.t WHERE v = 1')";
    assert_has(&applied("Create table", program), &["CREATE TABLE shop.t_by_v"]);
}

#[test]
fn a_first_migration_is_never_rewritten() {
    for first in ["migrations/cassandra/001_a.cql", "db/001_a.cql\n-- +goose Up"] {
        assert_has(&table(&format!("//- {first}\n{USERS}")), &["in migration `002_create_users"]);
    }
    let changelog = format!("//- changelog.cql\n--changeset ada:1\n{USERS}\n{QUERY}");
    assert_has(&menu(&changelog), &["the name of the next migration cannot be told"]);
}

#[test]
fn the_next_version_follows_migrations_in_any_language() {
    let result = table(&format!(
        "//- migrations/v001_a.cql\n{USERS}\n//- migrations/v002_b.py\n//- migrations/v2024-notes.md"
    ));
    assert_has(&result, &["in migration `v003_create_users"]);
}

#[test]
fn the_title_names_the_one_of_several_schemas_that_gets_it() {
    let result = table(&format!("//- dev.cql\n{USERS}\n//- prod.cql\n{USERS}"));
    assert_has(&result, &["in `prod.cql` only"]);
}
