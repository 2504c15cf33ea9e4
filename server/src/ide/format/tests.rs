//! What the formatter writes, and what it must never change.

use proptest::prelude::*;

use super::format;
use crate::syntax::samples::{self, STATEMENTS};
use crate::syntax::{self, TokenKind};

#[track_caller]
fn check(before: &str, after: &str) {
    assert_eq!(format(before), after);
    assert_eq!(format(after), after, "formatting twice");
}

#[track_caller]
fn unchanged(text: &str) {
    check(text, text);
}

#[test]
fn keywords_go_up_types_go_down_and_the_rest_keeps_its_case() {
    check(
        "select  Key,count( * ) as N from Ks . T where Token(Key)>token( :k ) and m [ 'select' ]=null limit 1;",
        "SELECT Key, count(*) AS N FROM Ks.T WHERE Token(Key) > token(:k) AND m['select'] = null LIMIT 1;\n",
    );
    check(
        "alter table t add Text MAP < TEXT,Frozen<Addr> >",
        "ALTER TABLE t ADD Text map<text, frozen<Addr>>\n",
    );
}

#[test]
fn a_table_has_a_line_for_each_column_and_later_option() {
    check(
        "create table t(a int,b int,primary key((a),b))with clustering order by(b desc)and caching={'keys':'ALL'};",
        "\
CREATE TABLE t (
    a int,
    b int,
    PRIMARY KEY ((a), b)
) WITH CLUSTERING ORDER BY (b DESC)
    AND caching = {'keys': 'ALL'};
",
    );
}

#[test]
fn remarks_line_up_and_so_do_the_maps_of_options() {
    unchanged(
        "\
CREATE TABLE t ( -- all of them
    id int PRIMARY KEY, -- ours
    name text,
    age int             // in years
) WITH compaction = {
        'class': 'LeveledCompactionStrategy'
    }
    AND caching = {
        'keys': 'ALL'
    };
",
    );
}

#[test]
fn a_query_that_its_author_broke_gets_a_line_for_each_clause() {
    check(
        "SELECT a FROM t\nWHERE a = 1\nAND b = 2 LIMIT 1;",
        "SELECT a\nFROM t\nWHERE a = 1\n  AND b = 2\nLIMIT 1;\n",
    );
}

#[test]
fn a_long_list_fills_its_lines() {
    let formatted = format(&format!("INSERT INTO t (v) VALUES ([{}]);", ["0.125"; 200].join(",")));
    assert!(formatted.lines().all(|line| line.len() <= 100), "{formatted}");
    assert!(formatted.lines().count() < 25, "{formatted}");
}

#[test]
fn batch_members_are_indented() {
    check(
        "begin unlogged batch using ttl 1 delete from t where a=1;update t set n=n+1 where a=1 apply batch;",
        "\
BEGIN UNLOGGED BATCH USING TTL 1
    DELETE FROM t WHERE a = 1;
    UPDATE t SET n = n + 1 WHERE a = 1
APPLY BATCH;
",
    );
}

#[test]
fn comments_and_single_blank_lines_stay_where_they_are() {
    check(
        "\n  -- head\n\n\n\ncreate type p (\n-- own\nx int,   -- after\n\n\ny int /* in */\n-- last\n);  // end\nuse a; use b;",
        "-- head\n\nCREATE TYPE p (\n    -- own\n    x int, -- after\n\n    y int /* in */\n    -- last\n); // end\nUSE a;\nUSE b;\n",
    );
}

#[test]
fn line_ends_and_the_byte_order_mark_are_kept() {
    check(
        "\u{feff}use a;\r\ncreate type p (x int);",
        "\u{feff}USE a;\r\nCREATE TYPE p (\r\n    x int\r\n);\r\n",
    );
    check("use a;\ruse b;", "USE a;\rUSE b;\r");
    unchanged("");
}

#[test]
fn placeholders_are_kept() {
    check(
        "select * from {{ ks }}.t_${env} where ${filter}",
        "SELECT * FROM {{ ks }}.t_${env} WHERE ${filter}\n",
    );
    unchanged("{% if big %}\nselect  a {% if b %}, b{% endif %} from t;\n{% endif %}\n");
}

#[test]
fn what_does_not_parse_or_is_cqlsh_is_untouched() {
    check("  select  * form t;\nuse  a;", "  select  * form t;\nUSE a;\n");
    unchanged("consistency  one\nsource   'a.cql'\n");
}

#[test]
fn nothing_after_an_open_quote_is_touched() {
    check(
        "use  a;\nselect 'a;\nselect  'b';\nuse  c;",
        "USE a;\nselect 'a;\nselect  'b';\nuse  c;",
    );
}

#[test]
fn a_spare_semicolon_does_not_join_a_comment() {
    unchanged("USE a; -- first\n;\nUSE b;\n");
}

#[test]
fn a_gap_that_separates_tokens_is_not_closed() {
    unchanged("select - -1 from t;\n");
    unchanged("select { {a} } from t;\n");
}

#[test]
fn a_name_that_is_spelt_like_a_keyword_keeps_its_case() {
    assert_eq!(format("select key, Text from type;"), "SELECT key, Text FROM type;\n");
}

fn significant(text: &str) -> Vec<(TokenKind, String)> {
    let spelling = |kind: TokenKind, text: &str| {
        let folds = kind.is_keyword() || syntax::ast::Native::named(text).is_some();
        if folds { text.to_lowercase() } else { text.to_owned() }
    };
    syntax::tokens(text)
        .map(|token| (token.kind, spelling(token.kind, token.span.of(text))))
        .collect()
}

proptest! {
    #![proptest_config(samples::seeded(300))]

    #[test]
    fn any_spacing_keeps_its_tokens_and_settles(
        statements in prop::collection::vec(prop::sample::select(&STATEMENTS[..]), 1..4),
        gaps in prop::collection::vec(0..24_usize, 50),
    ) {
        let odd = ["\n", "\n\n\n", "  ", " -- c\n", "\n// c\n", " /* c */ ", "\n/* a\n b */ ", "\t"];
        let source = statements.join(";\n");
        let spaced = syntax::tokens(&source).zip(gaps.iter().cycle());
        let text: String =
            spaced.flat_map(|(token, &gap)| [token.span.of(&source), odd.get(gap).unwrap_or(&" ")]).collect();
        let formatted = format(&text);
        prop_assert_eq!(significant(&formatted), significant(&text));
        prop_assert_eq!(format(&formatted), formatted);
    }
}

#[test]
fn what_a_template_would_fill_in_keeps_its_meaning() {
    for statement in [
        "INSERT INTO t (a) VALUES (${a}-${b});\n",
        "SELECT a FROM t WHERE a = 1${digits};\n",
        "ALTER TABLE t WITH caching = {'keys': {{ keys }} };\n",
    ] {
        assert_eq!(super::format(&statement.replacen(' ', "  ", 1)), statement);
    }
}
