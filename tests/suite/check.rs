//! `check`, `explain`, `schema` and `rule` as a terminal or CI sees them.

use serde_json::json;

use crate::command::{Folder, repository, run};

const SCHEMA: (&str, &str) =
    ("schema.cql", "CREATE TABLE t (k int, d int, v text, PRIMARY KEY ((k, d)));\n");
const REFUSED: &str = "SELECT v FROM t WHERE k = 1;\n";

#[test]
fn the_status_tells_errors_from_warnings_from_failure() {
    let folder = Folder::with(&[
        SCHEMA,
        ("bad.cql", REFUSED),
        ("scan.cql", "SELECT v FROM t WHERE k = 1 ALLOW FILTERING;"),
    ]);
    assert_eq!(folder.run("check schema.cql").status, 0);
    assert_eq!(folder.run("check scan.cql").status, 0);
    assert_eq!(folder.run("check scan.cql --deny-warnings").status, 1);
    assert_eq!(folder.run("check").status, 1);
    let missing = folder.run("check gone.cql");
    assert_eq!(missing.status, 2);
    assert!(missing.stderr.contains("gone.cql"), "{missing:?}");
}

#[test]
fn json_counts_characters_from_one_and_paths_from_the_current_folder() {
    let folder =
        Folder::with(&[SCHEMA, (".git/HEAD", ""), ("app/q.cql", "/* é😀 */ SELECT x FROM t;")]);
    let finding = &run(&folder.path("app"), "check --format json", "").json()[0];
    let keys = ["path", "line", "column", "end_line", "end_column", "severity", "rule"];
    assert_eq!(
        json!(keys.map(|key| &finding[key])),
        json!(["q.cql", 1, 17, 1, 18, "error", "unknown-column"])
    );
}

#[test]
fn standard_input_sees_the_workspace() {
    let folder = Folder::with(&[SCHEMA]);
    let outcome = run(&folder.path(""), "check - --format concise", REFUSED);
    assert!(
        outcome.stdout.starts_with("<stdin>:1:17: error[missing-partition-key]"),
        "{outcome:?}"
    );
}

#[test]
fn a_lone_file_sees_only_the_files_beside_it() {
    let folder = Folder::with(&[("db/schema.cql", SCHEMA.1), ("q.cql", REFUSED)]);
    assert_eq!(folder.run("check q.cql").status, 0);
    folder.write("schema.cql", SCHEMA.1);
    assert_eq!(folder.run("check q.cql").status, 1);
}

#[test]
fn a_sql_file_or_an_ignored_folder_is_checked_when_named() {
    let folder = Folder::with(&[
        SCHEMA,
        (".git/HEAD", ""),
        (".gitignore", "out/"),
        ("q.sql", REFUSED),
        ("out/q.cql", REFUSED),
    ]);
    assert_eq!(
        ["check", "check q.sql", "check out"].map(|command| folder.run(command).status),
        [0, 1, 1]
    );
}

#[test]
fn a_users_text_cannot_start_a_workflow_command() {
    let folder = Folder::with(&[SCHEMA, ("a,b.cql", "SELECT \"x\n::warning::100%\" FROM t;")]);
    let stdout = folder.run("check --format github").stdout;
    assert_eq!(stdout.lines().count(), 1, "{stdout}");
    assert!(
        stdout.starts_with("::error title=cql-analyzer (unknown-column),file=a%2Cb.cql,line=1,"),
        "{stdout}"
    );
    assert!(stdout.contains("100%25"), "{stdout}");
}

#[test]
fn sarif_names_the_rule_and_the_place() {
    let folder = Folder::with(&[SCHEMA, ("my queries.cql", REFUSED)]);
    let log = &folder.run("check --format sarif").json()["runs"][0];
    assert_eq!(log["tool"]["driver"]["rules"][0]["id"], log["results"][0]["ruleId"]);
    let place = &log["results"][0]["locations"][0]["physicalLocation"];
    assert_eq!(place["artifactLocation"]["uri"], "my%20queries.cql");
    assert_eq!(place["region"]["startColumn"], 17);
}

#[test]
fn the_summary_counts_what_could_not_be_checked() {
    let folder = Folder::with(&[
        SCHEMA,
        ("q.cql", "SELECT a FROM unknown;\nSELECT a FROM ${table};\n-- end"),
    ]);
    let summary = folder.run("check").stderr;
    assert!(
        summary.starts_with("Checked 1 statement in 2 files: 1 warning. 2 more could not"),
        "{summary}"
    );
}

#[test]
fn a_bad_configuration_stops_the_run_and_names_its_line() {
    let folder = Folder::with(&[SCHEMA, ("cql-analyzer.toml", "\ntraget = 'scylla'")]);
    let outcome = folder.run("check");
    assert_eq!(outcome.status, 2);
    assert!(
        outcome.stderr.contains("cql-analyzer.toml:2:1") && outcome.stderr.contains("`target`"),
        "{outcome:?}"
    );
}

#[test]
fn fix_leaves_migrations_alone_unless_they_are_named() {
    let broken = "CREATE TABLE a (k int PRIMARY KEY)\nCREATE TABLE b (k int PRIMARY KEY);\n";
    let folder = Folder::with(&[("migrations/0001_a.cql", broken)]);
    assert_eq!(folder.run("check --fix --deny-warnings").status, 1);
    assert_eq!(folder.read("migrations/0001_a.cql"), broken.as_bytes());
    assert_eq!(folder.run("check --fix --deny-warnings migrations/0001_a.cql").status, 0);
    assert_eq!(folder.read("migrations/0001_a.cql"), broken.replace(")\n", ");\n").as_bytes());
}

#[test]
fn fix_does_not_cut_off_a_mistyped_clause() {
    let script = "INSERT INTO t (k, d) VALUES (1, 2)\nUSE TTL 60;\n";
    let folder = Folder::with(&[SCHEMA, ("a.cql", script)]);
    folder.run("check --fix");
    assert_eq!(folder.read("a.cql"), script.as_bytes());
}

#[test]
fn explain_gives_each_data_statements_route_and_token() {
    let queries = "SELECT v FROM t WHERE k = 1 AND d = 2;\nSELECT v FROM t;\nDELETE FROM t WHERE k = 1;\nSELECT v FROM u;";
    let explained = Folder::with(&[SCHEMA, ("q.cql", queries)]).run("explain --format json").json();
    let routes = explained
        .as_array()
        .unwrap()
        .iter()
        .map(|one| json!([one["line"], one["route"], one["token"]]));
    let expected = json!([
        [1, "single-partition", "4881097376275569167"],
        [2, "full-scan", null],
        [3, "rejected", null],
        [4, "unknown", null]
    ]);
    assert_eq!(routes.collect::<serde_json::Value>(), expected);
}

#[test]
fn schema_prints_what_a_path_sees_and_where_it_came_from() {
    let folder = Folder::with(&[
        ("m/1_t.cql", "CREATE TABLE t (k int PRIMARY KEY);"),
        ("m/2_a.cql", "ALTER TABLE t ADD added int;"),
    ]);
    let at_end = folder.run("schema").stdout;
    assert!(
        at_end.starts_with("-- m/1_t.cql:1\nCREATE TABLE t") && at_end.contains("added int"),
        "{at_end}"
    );
    assert!(!folder.run("schema m/1_t.cql").stdout.contains("added"));
}

#[test]
fn rule_explains_a_rule_or_names_the_near_match() {
    assert!(run(repository(), "rule allow-filtering", "").stdout.contains("ALLOW FILTERING"));
    let misspelt = run(repository(), "rule alow-filtering", "");
    assert!(misspelt.status == 2 && misspelt.stderr.contains("`allow-filtering`"), "{misspelt:?}");
}
