//! Input that is far beyond anything real, and readers that go away.

use std::process::{Command, Stdio};

use crate::command::Folder;

const TABLE: &str = "CREATE TABLE t (k int PRIMARY KEY, v int);\n";
const MANY: usize = 100_000;

#[test]
fn deep_nesting_is_refused_by_name() {
    let closed = |open: &str, close: &str| format!("{}1{}", open.repeat(MANY), close.repeat(MANY));
    let statements = [
        format!("SELECT * FROM t WHERE k = {};", "(".repeat(MANY)),
        format!("SELECT * FROM t WHERE k = {};", closed("[", "]")),
        format!("SELECT {} FROM t;", closed("f(", ")")),
        format!("SELECT * FROM t WHERE k = 1{};", " + 1".repeat(MANY)),
        format!("SELECT * FROM t WHERE k = {}1;", "(int) ".repeat(MANY)),
        format!("ALTER TABLE t ADD w {}int{};", "frozen<".repeat(MANY), ">".repeat(MANY)),
    ];
    for statement in statements {
        let folder = Folder::with(&[("a.cql", &format!("{TABLE}{statement}\n"))]);
        let found = folder.run("check --format json").json();
        let messages: Vec<_> = found.as_array().unwrap().iter().map(|it| &it["message"]).collect();
        assert!(
            matches!(messages[..], [only] if only.as_str().unwrap().contains("128")),
            "{found}"
        );
        assert!(folder.run("format --check").status <= 1);
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused_and_the_rest_are_checked() {
    let folder = Folder::with(&[("small.cql", "SELEC")]);
    std::fs::File::create(folder.path("huge.cql")).unwrap().set_len(513 << 20).unwrap();
    let outcome = folder.run("check --format concise");
    assert_eq!(outcome.status, 2);
    assert!(outcome.stdout.contains("limit of 512 MiB") && outcome.stdout.contains("small.cql"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let queries = "SELECT * FROM t WHERE v = 1;\n".repeat(100);
    let folder = Folder::with(&[("a.cql", &format!("{TABLE}{queries}"))]);
    for (command, status) in [("check", 1), ("explain", 0), ("schema", 0), ("rule", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = Command::new(env!("CARGO_BIN_EXE_cql-analyzer"));
        child.arg(command).current_dir(folder.path("")).stdout(writer).stderr(Stdio::null());
        assert_eq!(child.status().unwrap().code(), Some(status), "{command}");
    }
}
