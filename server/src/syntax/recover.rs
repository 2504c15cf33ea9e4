//! What can be understood of a statement that does not parse.
//!
//! The broken part is left out, and tokens of no length finish what remains. Every other token
//! keeps its place, so spans stay true.

use super::Span;
use super::parser::{self, Failure};
use super::shape::Shape;
use super::token::TokenKind::{self, *};
use super::token::{Token, kinds};

/// How many ever shorter starts of a statement are tried.
const ATTEMPTS: usize = 8;

pub type Repaired = (Vec<Token>, Shape);

/// Leaves out placeholders that stand for whole clauses, as in `FROM t ${filter} LIMIT 1`.
pub fn without_placeholders(tokens: &[Token], mut failed_at: usize) -> Option<Repaired> {
    let mut kept = tokens.to_vec();
    for _ in 0..ATTEMPTS {
        let is_placeholder =
            |&index: &usize| kept.get(index).is_some_and(|t| t.kind == Placeholder);
        let index = [failed_at, failed_at.saturating_sub(1)].into_iter().find(is_placeholder)?;
        kept.remove(index);
        match parser::parse(kinds(&kept)) {
            Ok(shape) => return Some((kept, shape)),
            Err(Failure::At(stop)) => failed_at = stop.token,
            Err(Failure::TooDeep) => return None,
        }
    }
    None
}

/// The most of a statement that parses.
pub fn repair(tokens: &[Token]) -> Option<Repaired> {
    let leading = |index: usize| tokens.get(index).map(|token| token.kind);
    let (kept, endings): (_, &[&[TokenKind]]) = match (leading(0)?, leading(1)?) {
        (Select, _) => (with_sound_list(tokens, &[Star])?, &[&[]]),
        (Delete, _) => (with_sound_list(tokens, &[])?, &[&[], &[Where, Placeholder]]),
        (Update, _) => (
            tokens.to_vec(),
            &[&[], &[Where, Placeholder], &[Set, Placeholder, Where, Placeholder]],
        ),
        (Insert, _) => (
            tokens.to_vec(),
            &[
                &[],
                &[RightParen],
                &[Values, LeftParen, Placeholder, RightParen],
                &[RightParen, Values, LeftParen, Placeholder, RightParen],
                &[LeftParen, Placeholder, RightParen, Values, LeftParen, Placeholder, RightParen],
            ],
        ),
        (Begin, _) => (tokens.to_vec(), &[&[], &[Apply, Batch]]),
        (Create, Table | Columnfamily | Type) => (
            with_sound_definitions(tokens),
            &[&[], &[LeftParen, Placeholder, Placeholder, RightParen]],
        ),
        (Create, Materialized) => {
            (tokens.to_vec(), &[&[], &[Primary, Key, LeftParen, Placeholder, RightParen]])
        }
        (Create, Index | Custom) => {
            (tokens.to_vec(), &[&[], &[RightParen], &[LeftParen, RightParen]])
        }
        (Alter, Table | Columnfamily | Keyspace) => (tokens.to_vec(), &[&[], &[With, Placeholder]]),
        (Alter, Type) => (tokens.to_vec(), &[&[], &[Add, Placeholder, Placeholder]]),
        _ => (tokens.to_vec(), &[&[]]),
    };
    finish(&kept, endings)
}

/// The longest start of the statement that one of the endings completes.
fn finish(tokens: &[Token], endings: &[&[TokenKind]]) -> Option<Repaired> {
    let sound = &tokens[..parser::first_failure(kinds(tokens)).unwrap_or(tokens.len())];
    let mut depth = 0;
    let outside_brackets: Vec<usize> = (1..=sound.len())
        .filter(|&length| {
            depth += sound[length - 1].kind.depth_change();
            depth == 0 || length + 1 >= sound.len()
        })
        .collect();
    outside_brackets.into_iter().rev().take(ATTEMPTS).find_map(|length| {
        endings.iter().find_map(|ending| {
            let shape = parser::shape(kinds(&sound[..length]).chain(ending.iter().copied()))?;
            let mut kept = sound[..length].to_vec();
            make_up(&mut kept, ending);
            Some((kept, shape))
        })
    })
}

/// Replaces what stands between the first word and FROM, where that is what is broken.
pub fn with_sound_list(tokens: &[Token], replacement: &[TokenKind]) -> Option<Vec<Token>> {
    let from = tokens.iter().position(|token| token.kind == From)?;
    if parser::is_viable(kinds(&tokens[..=from])) {
        return Some(tokens.to_vec());
    }
    let mut kept = vec![tokens[0]];
    make_up(&mut kept, replacement);
    kept.extend(&tokens[from..]);
    Some(kept)
}

/// Keeps what parses of each definition in CREATE TABLE or CREATE TYPE, and closes the list.
fn with_sound_definitions(tokens: &[Token]) -> Vec<Token> {
    let Some(open) = tokens.iter().position(|token| token.kind == LeftParen) else {
        return tokens.to_vec();
    };
    let (header, mut rest) = tokens.split_at(open + 1);
    let mut kept = header.to_vec();
    let separator = loop {
        let (definition, after) = rest.split_at(definition_length(rest));
        let sound = sound_definition(tokens[1].kind, definition);
        if !sound.is_empty() {
            kept.extend(sound);
            make_up(&mut kept, &[Comma]);
        }
        match after {
            [Token { kind: Comma, .. }, after @ ..] => rest = after,
            _ => break after,
        }
    };
    if kept.len() == header.len() {
        return tokens[..open].to_vec();
    }
    if separator.first().is_none_or(|token| token.kind != RightParen) {
        make_up(&mut kept, &[RightParen]);
    }
    kept.extend(separator);
    kept
}

/// Up to the comma or bracket that ends a definition.
fn definition_length(tokens: &[Token]) -> usize {
    let (mut depth, mut angles) = (0, 0);
    let end = tokens.iter().position(|token| {
        depth += token.kind.depth_change();
        angles += i32::from(token.kind == Less) - i32::from(token.kind == Greater);
        depth < 0 || (depth == 0 && angles <= 0 && token.kind == Comma)
    });
    end.unwrap_or(tokens.len())
}

fn sound_definition(object: TokenKind, definition: &[Token]) -> Vec<Token> {
    let header = [Create, object, Identifier, LeftParen];
    let in_list = |tokens: &[Token]| {
        header.into_iter().chain(kinds(tokens)).chain([RightParen]).collect::<Vec<_>>()
    };
    let parses = |tokens: &[Token]| parser::shape(in_list(tokens)).is_some();
    let longest = parser::first_failure(in_list(definition))
        .map_or(definition.len(), |index| index.saturating_sub(header.len()));
    let mut lengths = (1..=longest.min(definition.len())).rev().take(ATTEMPTS);
    let Some(length) = lengths.find(|&length| parses(&definition[..length])) else {
        return Vec::new();
    };
    // `id int NOT NULL PRIMARY KEY` still has its key.
    let key = definition[length..].windows(2).find(|pair| kinds(pair).eq([Primary, Key]));
    let with_key = [&definition[..length], key.unwrap_or_default()].concat();
    if parses(&with_key) { with_key } else { definition[..length].to_vec() }
}

fn make_up(tokens: &mut Vec<Token>, kinds: &[TokenKind]) {
    let span = Span::at(tokens.last().map_or(0, |token| token.span.end));
    tokens.extend(kinds.iter().map(|&kind| Token { kind, span }));
}
