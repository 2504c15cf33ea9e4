//! Which actions are offered, and in what order.

use super::{applied, assert_has, menu, shop};

const USERS: &str =
    "CREATE TABLE users (id int, since int, email text, age int, PRIMARY KEY (id, since));\n";

#[test]
fn filtering_comes_last_with_its_cost() {
    let expected = "\
* Create table `users_by_email` for this query
Add an SAI index on `email` (this read may ask every node; writes cost more)
Silence `needs-filtering` for this statement
Add ALLOW FILTERING (scans all of `users`, on every node)";
    assert_eq!(menu(&format!("{USERS}$0SELECT age FROM users WHERE email = ?;")), expected);
}

#[test]
fn an_index_leads_only_where_the_partition_is_pinned() {
    let fixture = format!("{USERS}$0SELECT age FROM users WHERE id = 1 AND email = ? AND age > 3;");
    assert!(
        menu(&fixture)
            .starts_with("Add SAI indexes on `email` and `age` (this read stays in one partition")
    );
    assert_has(
        &applied("SAI", &fixture),
        &["CREATE INDEX users_age_idx ON users (age) USING 'sai';"],
    );
}

#[test]
fn an_older_server_gets_a_legacy_index_where_one_serves() {
    let on_41 = |query: &str| {
        menu(&format!("{USERS}$0{query}\n//- cql-analyzer.toml\ntarget = \"cassandra-4.1\"\n"))
    };
    assert_has(&on_41("SELECT id FROM users WHERE age = 3;"), &["Add a legacy index on `age`"]);
    assert!(!on_41("SELECT id FROM users WHERE age > 3;").contains("index"));
}

#[test]
fn no_index_is_offered_that_would_break_another_query() {
    for other in ["id = 1 AND email = 'a' ORDER BY since", "id IN (1, 2) AND email = 'a'"] {
        let other =
            format!("//- other.cql\nSELECT age FROM users WHERE {other} ALLOW FILTERING;\n");
        let asking =
            |column| menu(&format!("{USERS}$0SELECT id FROM users WHERE {column} = ?;\n{other}"));
        assert!(!asking("email").contains("index"));
        assert_has(&asking("age"), &["index"]);
    }
}

#[test]
fn a_table_or_view_that_serves_the_query_comes_first() {
    let key = "PRIMARY KEY (email, id, since)";
    let columns = "email text, id int, since int, age int";
    for (other, first) in [
        (
            format!("-- cql-analyzer: copy-of(users)\nCREATE TABLE logins ({columns}, {key});"),
            "* Read from `logins`\n",
        ),
        (
            format!("CREATE TABLE users_by_email ({columns}, {key});"),
            "* Read from `users_by_email`\n",
        ),
        (
            format!("CREATE TABLE banned_users ({columns}, {key});"),
            "Read from `banned_users`, if it holds the same rows\n",
        ),
        (
            format!("CREATE TABLE users_by_email ({columns}, PRIMARY KEY (email));"),
            "Read from `users_by_email`, if it",
        ),
        (
            format!(
                "CREATE MATERIALIZED VIEW v AS SELECT * FROM users WHERE email IS NOT NULL AND id IS NOT NULL AND since IS NOT NULL {key};"
            ),
            "* Read from `v`\n",
        ),
        (
            format!(
                "CREATE MATERIALIZED VIEW v AS SELECT * FROM users WHERE email IS NOT NULL AND id > 1 AND since IS NOT NULL {key};"
            ),
            "* Create",
        ),
        (format!("CREATE TABLE pets ({columns}, {key});"), "* Create"),
        (
            format!("CREATE TABLE users_by_email (email text, id int, since int, {key});"),
            "* Create",
        ),
    ] {
        let menu = menu(&format!("{USERS}{other}\n$0SELECT age FROM users WHERE email = ?;"));
        assert!(menu.starts_with(first), "{other}\n{menu}");
    }
}

#[test]
fn in_a_program_a_new_marker_is_announced() {
    let program = "//- store.py\nimport cassandra\nsession.prepare(\"SELECT ts $0FROM readings WHERE sensor = ?\")\n";
    let menu = menu(&format!("{}{program}", shop("").replace("$0", "")));
    assert_has(menu.lines().next().unwrap(), &["day", "(adds a bind marker)"]);
}

#[test]
fn a_finding_can_be_silenced() {
    let scan = "SELECT id FROM users WHERE age = 1 ALLOW FILTERING;";
    let silenced = |before: &str| applied("Silence", &format!("{USERS}{before}$0{scan}"));
    assert_has(&silenced("  "), &["\n  -- cql-analyzer: allow(allow-filtering)\n  SELECT"]);
    assert_has(
        &silenced("TRUNCATE users; "),
        &["; \n-- cql-analyzer: allow(allow-filtering)\nSELECT"],
    );
    assert_has(
        &silenced("-- cql-analyzer: allow(stale-copy)\n"),
        &["allow(stale-copy, allow-filtering)\nSELECT"],
    );
}

#[test]
fn a_sound_query_is_offered_nothing() {
    assert_eq!(menu(&format!("{USERS}$0SELECT age FROM users WHERE id = 1;")), "");
}

#[test]
fn a_wildcard_is_spelled_out_where_it_would_give_other_columns() {
    let copy = "-- cql-analyzer: copy-of(users)
CREATE TABLE logins (email text, id int, since int, age int, PRIMARY KEY (email, id, since));\n";
    let program = "//- store.py\nimport cassandra\nsession.execute(\"SELECT * $0FROM users WHERE email = %s\", [email])\n";
    let in_program = applied("Read from", &format!("{USERS}{copy}{program}"));
    assert_has(&in_program, &["SELECT id, since, age, email FROM logins"]);
    let created =
        |clause| applied("Create", &format!("{USERS}$0SELECT JSON * FROM users {clause};"));
    assert_has(&created("WHERE age = 1"), &["SELECT JSON * FROM users_by_age"]);
    assert_has(&created("WHERE age > 1"), &["SELECT JSON id, since, age, email FROM users_by_age"]);
}
