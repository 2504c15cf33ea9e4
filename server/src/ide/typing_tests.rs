//! Statements typed one character at a time.

use super::completion::{ItemKind, complete};
use super::{hover, navigation, outline, signature};
use crate::fixes::{self, Client};
use crate::syntax::{self, Span, Token, TokenKind};
use crate::testing::Fixture;

const SCHEMA: &str = "//- schema.cql
CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
CREATE TYPE shop.place (city text, zip int);
CREATE TABLE shop.orders (buyer int, day date, at timestamp, no int, total decimal, note text, PRIMARY KEY ((buyer, day), at, no));
CREATE TABLE shop.people (id uuid PRIMARY KEY, \"fullName\" text, home place, tags map<text, int>, taste vector<float, 2>);
CREATE TABLE shop.visits (page text PRIMARY KEY, hits counter);
CREATE INDEX by_note ON shop.orders (note) USING 'sai';
CREATE INDEX by_taste ON shop.people (taste) USING 'sai';
//- main.cql
";

/// A name that starts with `new_` is made up on the spot, so nothing could offer it.
const STATEMENTS: &str = "\
SELECT total, note FROM orders WHERE buyer = ? AND day = '2026-01-01' AND at > ? ORDER BY at DESC, no DESC LIMIT 5;
select count(*), max(total) as new_most from shop.orders where buyer in (1, 2) and day = :new_day group by buyer, day;
SELECT DISTINCT buyer, day FROM orders WHERE token(buyer, day) > 0;
SELECT home.city, tags['é'], writetime(\"fullName\") FROM people WHERE id = ?;
SELECT JSON cast(total AS double) FROM orders WHERE buyer = 1 AND day = ? AND (at, no) >= (?, 2) PER PARTITION LIMIT 1;
SELECT id FROM people ORDER BY taste ANN OF [1.0, 2] LIMIT 3;
SELECT * FROM orders /* slow */ WHERE total > 3 ALLOW FILTERING; -- report
SELECT release_version FROM system.local;
INSERT INTO people (id, home, tags) VALUES (uuid(), {city: 'Oslo', zip: 1}, {'a': 1}) IF NOT EXISTS USING TTL 5;
INSERT INTO orders (buyer, day, at, no) VALUES (1, toDate(now()), toTimestamp(now()), 2);
UPDATE people USING TTL 9 SET home.zip = 1, tags = tags + {'b': 2} WHERE id = ? IF \"fullName\" = null;
UPDATE visits SET hits = hits + 1 WHERE page = $$a;b$$;
DELETE note FROM orders WHERE buyer = 1 AND day = ? AND at = ? AND no = 1 IF EXISTS;
BEGIN BATCH DELETE FROM people WHERE id = ?; UPDATE people SET tags['a'] = 1 WHERE id = ?; APPLY BATCH;
CREATE TABLE shop.new_t (new_a int, new_b frozen<list<place>>, PRIMARY KEY (new_a, new_b)) WITH CLUSTERING ORDER BY (new_b DESC) AND comment = '';
CREATE INDEX new_i ON people (KEYS(tags));
CREATE MATERIALIZED VIEW new_v AS SELECT note FROM orders WHERE note IS NOT NULL PRIMARY KEY (note, buyer, day, at, no);
ALTER TABLE orders ADD new_c set<text>;
ALTER TABLE shop.orders DROP total;
ALTER TYPE place RENAME zip TO new_zip;
ALTER KEYSPACE shop WITH durable_writes = false;
DROP INDEX IF EXISTS by_note;
DROP TABLE IF EXISTS visits;
TRUNCATE TABLE visits;
GRANT SELECT ON TABLE orders TO new_role;
USE shop;";

struct Typist(Fixture);

impl Typist {
    fn new() -> Self {
        Self(Fixture::new(SCHEMA))
    }

    fn type_in(&mut self, text: &str) {
        let id = self.0.file("main.cql").id;
        self.0.workspace.set_text(id, text);
        self.0.workspace.refresh();
    }

    fn offers(&self, offset: usize) -> Vec<(String, ItemKind)> {
        let completions = complete(self.0.snapshot(), self.0.file("main.cql"), offset as u32);
        completions.unwrap().items.into_iter().map(|item| (item.label, item.kind)).collect()
    }

    /// Asks for everything. None of it may panic, and no finding may be our own failure.
    fn ask_all(&self, offset: usize) {
        let (snapshot, file, at) = (self.0.snapshot(), self.0.file("main.cql"), offset as u32);
        assert!(
            snapshot.diagnostics(file).all(|found| found.finding.rule.name != "internal-error"),
            "{}",
            file.text
        );
        self.offers(offset);
        hover::hover(snapshot, file, at);
        fixes::actions(snapshot, file, Span::at(at), Client { creates_files: true });
        signature::signature_help(snapshot, file, at);
        navigation::highlights(snapshot, file, at);
        outline::selections(snapshot, file, at);
    }
}

fn offsets(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    (0..=text.len()).filter(|&offset| text.is_char_boundary(offset))
}

/// Asks at the end of each prefix, and at one in `stride` of its other positions. Those differ from
/// one prefix to the next.
fn ask_in_every_prefix(stride: usize) {
    for statement in STATEMENTS.lines() {
        let mut typist = Typist::new();
        for end in offsets(statement) {
            typist.type_in(&statement[..end]);
            let positions = offsets(&statement[..end]).rev().step_by(stride);
            positions.for_each(|offset| typist.ask_all(offset));
        }
    }
}

#[test]
fn nothing_fails_in_any_prefix() {
    ask_in_every_prefix(37);
}

#[test]
#[ignore = "takes minutes without --release"]
fn nothing_fails_at_any_position_of_any_prefix() {
    ask_in_every_prefix(1);
}

/// Each word of a statement, with the text before it.
fn words(statement: &str) -> impl Iterator<Item = (&str, Token)> {
    let words = syntax::tokens(statement)
        .filter(|token| token.kind.can_be_name() || token.kind.is_keyword());
    words.map(|token| (&statement[..token.span.start as usize], token))
}

#[test]
fn the_word_that_comes_next_is_offered() {
    let mut typist = Typist::new();
    let mut missed = Vec::new();
    for statement in STATEMENTS.lines() {
        for (before, token) in
            words(statement).filter(|(_, token)| !token.span.of(statement).starts_with("new_"))
        {
            typist.type_in(before);
            let word = token.span.of(statement);
            let is_it = |label: &str| label.split(' ').next().unwrap().eq_ignore_ascii_case(word);
            if !typist.offers(before.len()).iter().any(|(label, _)| is_it(label)) {
                missed.push(format!("{before}‸{word}"));
            }
        }
    }
    // A system table's columns are offered only once it is named.
    assert_eq!(missed, ["SELECT ‸release_version"]);
}

#[test]
fn the_grammar_takes_all_that_is_offered() {
    let mut typist = Typist::new();
    let mut refused = Vec::new();
    for (before, _) in STATEMENTS.lines().flat_map(words) {
        typist.type_in(before);
        // Names of one kind are all alike to the grammar.
        let mut offers = typist.offers(before.len());
        offers.dedup_by(|a, b| {
            a.1 == b.1
                && a.1 != ItemKind::Keyword
                && syntax::tokens(&a.0).all(|token| token.kind == TokenKind::Identifier)
        });
        for (label, _) in offers {
            let text = format!("{before}{label}");
            let kinds: Vec<_> = syntax::tokens(&text)
                .map(|token| token.kind)
                .filter(|kind| !kind.is_trivia())
                .collect();
            if syntax::first_failure(kinds.iter().copied())
                .is_some_and(|failure| failure < kinds.len())
            {
                refused.push(text);
            }
        }
    }
    assert!(refused.is_empty(), "{refused:#?}");
}
