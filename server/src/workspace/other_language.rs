//! Files called `.cql` that hold another language with those initials.

use ropey::Rope;

use crate::syntax::{self, Token, TokenKind, has_line_break};

/// Only this many characters are looked at, so the answer costs the same for any file.
pub const HEAD: usize = 4096;

/// How statements open in each language, and never in Cassandra's. `_` stands for any token.
const OPENINGS: [(&str, &str); 3] = [
    (
        "Neo4j's Cypher",
        "match (|match _ = |optional match|merge (|create (|load csv|using periodic|unwind |\
         create constraint|drop constraint|create index on :|create index for (|create index _ for (|\
         call _ .",
    ),
    ("HL7's Clinical Quality Language", "library _ version|using fhir|using qdm|codesystem _ :"),
    (
        "the language of `cassandra-cli`, which Cassandra 2.2 removed",
        "create column family|update column family|update keyspace _ with",
    ),
];

const LONGEST_OPENING: usize = 5;

/// Any of these shows that the file is meant for Cassandra, whatever else is in it.
const CASSANDRAS_OWN: &str = "create table|create type|alter table|insert into|select ";

/// The language of a file, if its start shows that this is not Cassandra's.
pub fn of(text: &Rope) -> Option<&'static str> {
    let head = text.slice(..HEAD.min(text.len_chars())).to_string();
    let mut tokens = syntax::tokens(&head).filter(|token| !token.kind.is_trivia());
    let (mut language, mut previous) = (None, None::<Token>);
    while let Some(token) = tokens.next() {
        let may_start = previous.replace(token).is_none_or(|previous| {
            let gap = &head[previous.span.end as usize..token.span.start as usize];
            previous.kind == TokenKind::Semicolon || has_line_break(gap)
        });
        if !may_start {
            continue;
        }
        let opening = [token].into_iter().chain(tokens.clone()).take(LONGEST_OPENING);
        let words: Vec<&str> = opening.map(|token| token.span.of(&head)).collect();
        if opens_with(&words, CASSANDRAS_OWN) {
            return None;
        }
        language = language.or(OPENINGS.iter().find(|(_, openings)| opens_with(&words, openings)));
    }
    language.map(|(name, _)| *name)
}

fn opens_with(words: &[&str], openings: &str) -> bool {
    openings.split('|').any(|opening| {
        let mut written = words.iter();
        let fits = |word: &str, own: &str| word == "_" || word.eq_ignore_ascii_case(own);
        opening.split_whitespace().all(|word| written.next().is_some_and(|own| fits(word, own)))
    })
}
