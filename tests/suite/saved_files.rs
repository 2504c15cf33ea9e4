//! Files as people really save them give the clean file's result.

use crate::command::Folder;

const CLEAN: &str =
    "-- café\nCREATE TABLE t (k int PRIMARY KEY, v text)\nSELECT v FROM t WHERE v = 'é';\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

/// The same text, saved in each of the usual ways.
fn saved(text: &str) -> Vec<Vec<u8>> {
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replacen('\n', "\r\n", 1).into(),
        text.trim_end().into(),
        format!("\u{feff}{text}").into(),
        utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ]
}

#[test]
fn line_ends_and_marks_change_no_finding_and_survive_a_fix() {
    let folder = Folder::with(&[("a.cql", CLEAN)]);
    let expected = folder.run("check --format json").json();
    assert_eq!(expected.as_array().unwrap().len(), 2);
    for (bytes, fixed) in saved(CLEAN).into_iter().zip(saved(&CLEAN.replace(")\n", ");\n"))) {
        folder.write("a.cql", &bytes);
        assert_eq!(folder.run("check --format json").json(), expected, "{bytes:?}");
        folder.run("check --fix");
        assert_eq!(folder.read("a.cql"), fixed);
    }
}

#[test]
fn any_name_and_letter_case_is_found() {
    let folder = Folder::with(&[("мои запросы/данные 1.CQL", CLEAN)]);
    assert_eq!(folder.run("check --format json").json()[0]["path"], "мои запросы/данные 1.CQL");
}

#[test]
fn a_file_that_did_not_decode_is_checked_but_not_rewritten() {
    let latin1: Vec<u8> = CLEAN.chars().map(|character| character as u8).collect();
    let folder = Folder::with(&[]);
    folder.write("a.cql", &latin1);
    assert_eq!(folder.run("check --format json").json().as_array().unwrap().len(), 2);
    for command in ["check --fix", "format"] {
        let outcome = folder.run(command);
        assert!(outcome.status == 2 && outcome.stderr.contains("not valid UTF-8"), "{outcome:?}");
        assert_eq!(folder.read("a.cql"), latin1);
    }
}

#[test]
fn a_very_long_line_prints_a_short_excerpt() {
    let values = "1, ".repeat(70_000);
    let query =
        format!("CREATE TABLE t (k int PRIMARY KEY);\nSELECT k FROM t WHERE k IN ({values}'x');");
    let stdout = Folder::with(&[("a.cql", &query)]).run("check").stdout;
    assert!(stdout.contains("'x'") && stdout.len() < 2000, "{stdout}");
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(&[("real.txt", CLEAN)]);
    symlink(".", folder.path("loop")).unwrap();
    symlink("self.cql", folder.path("self.cql")).unwrap();
    symlink("real.txt", folder.path("a.cql")).unwrap();
    std::fs::set_permissions(folder.path("real.txt"), PermissionsExt::from_mode(0o751)).unwrap();
    assert_eq!(folder.run("check --fix --format json").json().as_array().unwrap().len(), 1);
    assert!(folder.path("a.cql").is_symlink());
    assert_eq!(folder.path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o751);
}
