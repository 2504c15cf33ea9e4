//! `cql-analyzer format`, through the binary.

use crate::command::{Folder, run};

#[test]
fn check_lists_what_would_change_and_changes_nothing() {
    let loose = "\u{feff}use  shop;\r\n";
    let folder = Folder::with(&[("a.cql", loose), ("b.cql", "USE shop;\n")]);
    let checked = folder.run("format --check");
    assert_eq!((checked.status, checked.stdout.as_str()), (1, "a.cql\n"));
    assert_eq!(folder.read("a.cql"), loose.as_bytes());

    assert_eq!(folder.run("format").status, 0);
    assert_eq!(folder.read("a.cql"), "\u{feff}USE shop;\r\n".as_bytes());
    assert_eq!(folder.run("format --check").status, 0);
}

#[test]
fn a_migration_is_formatted_only_when_named() {
    let names = ["V1__one.cql", "V2__two.cql"];
    let folder = Folder::with(&names.map(|name| (name, "use shop;\n")));
    folder.run("format");
    assert_eq!(names.map(|name| folder.read(name)), [b"use shop;\n", b"use shop;\n"]);
    folder.run("format V2__two.cql");
    assert_eq!(names.map(|name| folder.read(name)), [b"use shop;\n", b"USE shop;\n"]);
}

#[test]
fn standard_input_keeps_its_mark_and_loses_no_bytes() {
    let folder = Folder::with(&[]);
    let piped = |bytes: &[u8]| {
        let outcome = run(&folder.path(""), "format -", bytes);
        (outcome.status, outcome.stdout)
    };
    assert_eq!(piped("\u{feff}use shop;\n".as_bytes()), (0, "\u{feff}USE shop;\n".into()));
    assert_eq!(piped(b"use shop; -- caf\xe9\n"), (2, String::new()));
}

#[test]
fn a_file_in_another_language_is_left_alone() {
    let cypher = "MATCH (n) RETURN n;\ndrop  index i;";
    let folder = Folder::with(&[("a.cql", cypher)]);
    assert_eq!(folder.run("format").status, 0);
    assert_eq!(folder.read("a.cql"), cypher.as_bytes());
}
