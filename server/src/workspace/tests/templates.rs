//! Files that are not plain CQL: templates, cqlsh scripts and other languages.

use crate::testing::check;

const TABLE: &str = "CREATE TABLE t (k int PRIMARY KEY, a text);";

#[test]
fn each_style_of_placeholder_leaves_the_rest_checked() {
    let styles = "${ks}|$KS$|{{ks}}|{{{ks}}}|{{ env('KS') }}|<%= ks %>|#{ks}|$(ks)|@db.ks@|%KS%|\
                  __KS__|%s|%(ks)s|{ks}";
    for hole in styles.split('|') {
        check(&format!(
            "{TABLE}
            CREATE KEYSPACE {hole} WITH replication = {{'class': 'NetworkTopologyStrategy', 'a': {hole} }};
            SELECT b FROM {hole}.t WHERE k = 1; -- error[unknown-column]
            SELECT b FROM app_{hole}.t WHERE k = 1; -- error[unknown-column]"
        ));
    }
}

#[test]
fn a_placeholder_in_a_string_may_be_any_value() {
    for hole in ["${n}", "{{n}}", "<%= n %>", "@n@", "%RF%", "__RF__"] {
        check(&format!(
            "CREATE KEYSPACE k WITH replication = {{'class': 'NetworkTopologyStrategy', 'a': '{hole}'}};"
        ));
    }
}

#[test]
fn remainders_and_sets_are_not_placeholders() {
    check(
        "CREATE TABLE t (k int PRIMARY KEY, m map<int, frozen<set<boolean>>>, tags set<text>);
        SELECT k %s FROM t WHERE k = 1; -- error[unknown-column]
        SELECT k%d FROM t WHERE k = 1; -- error[unknown-column]
        UPDATE t SET m = {1: {2}} WHERE k = 1; -- error[type-mismatch]
        UPDATE t SET tags = {red} WHERE k = 1; -- error[misquoted-value]",
    );
}

#[test]
fn the_rows_of_a_copy_are_not_statements() {
    check(&format!(
        "{TABLE}
COPY t (k, a) FROM STDIN;
1,it's; DROP TABLE t;
\\.
SELECT b FROM t WHERE k = 1; -- error[unknown-column]"
    ));
}

#[test]
fn another_language_gets_one_hint() {
    for first_line in [
        "LOAD CSV FROM 'file:///a.csv' AS row",
        "create index on :Port(name);",
        "library Screening version '1.0'",
        "create column family ports with comparator = UTF8Type;",
    ] {
        check(&format!("{first_line} -- hint[other-language]\nand so on;"));
    }
    check(&format!("{TABLE}\nMATCH (n) RETURN n; -- error[syntax-error]"));
}

#[test]
fn what_is_added_to_a_placeholder_may_be_added_to_any_table() {
    check(&format!(
        "{TABLE}
        ALTER TABLE ${{table}} ADD b int;
        ALTER TABLE ${{table}} WITH ${{options}};
        CREATE INDEX ON ${{table}} (a);
        SELECT b FROM t WHERE k = 1; -- warning[unknown-column]
        SELECT c FROM t WHERE k = 1; -- error[unknown-column]
        SELECT k FROM t WHERE a = 'a'; -- warning[needs-filtering]"
    ));
}

#[test]
fn a_placeholder_in_a_string_may_have_quotes_of_its_own() {
    for hole in ["{{ word | default('x') }}", "{{ vault['word'] }}", "<%= node['a']['b'] %>"] {
        check(&format!("CREATE ROLE clerk WITH PASSWORD = '{hole}' AND LOGIN = true;"));
    }
}

#[test]
fn two_placeholders_may_be_two_keyspaces() {
    check(
        "CREATE TABLE ${one}.t (k int PRIMARY KEY, a int);
        CREATE TABLE ${two}.t (k int PRIMARY KEY, b int);
        SELECT a FROM ${one}.t WHERE k = 1;
        SELECT b FROM ${two}.t WHERE k = 1;
        SELECT c FROM ${two}.t WHERE k = 1; -- error[unknown-column]
        USE ${one};
        CREATE TABLE u (k int PRIMARY KEY);
        USE ${two};
        CREATE TABLE u (k int PRIMARY KEY);
        CREATE TABLE u (k int PRIMARY KEY); -- error[already-exists]",
    );
}

#[test]
fn what_a_condition_holds_may_not_have_run() {
    check(&format!(
        "{TABLE}
        {{% if wide %}} ALTER TABLE t ADD c bigint; {{% endif %}}
        {{% if not wide %}} ALTER TABLE t ADD c int; {{% endif %}}
        SELECT c FROM t WHERE k = 1;"
    ));
}
