//! The half-typed statement around a cursor, read from its tokens, since it seldom parses.

use std::sync::Arc;

use crate::schema::{Catalog, Key, Namespace, Table};
use crate::syntax::TokenKind::{self, *};
use crate::syntax::{self, Name, Span, Token};
use crate::workspace::{File, FileKind, Scope, Snapshot, StatementView};

pub struct Site<'a> {
    /// The statement, or the member of a batch, that the cursor is in.
    pub text: std::string::String,
    pub offset: u32,
    /// The word or string that is being typed. It is empty between tokens.
    pub word: Span,
    /// The tokens before the word, and those after it, without comments.
    pub before: Vec<Token>,
    pub after: Vec<Token>,
    /// How many of `before` belong to the batch around the statement.
    pub member_start: usize,
    /// It would be the next member of a batch that has no end yet.
    pub continues_batch: bool,
    pub scope: Scope<'a>,
    /// `None` where the cursor lies in the space after the statement.
    pub view: Option<StatementView<'a>>,
}

impl<'a> Site<'a> {
    /// `None` in program source outside a string of CQL.
    pub fn at(snapshot: &'a Snapshot, file: &'a File, cursor: u32) -> Option<Self> {
        let Some(view) = snapshot.statement_at(file, cursor) else {
            return (file.kind == FileKind::Cql)
                .then(|| Self::new("".into(), 0, snapshot.scope_at_end(file), None));
        };
        let offset = view.offset_of(cursor)?;
        let is_before_statement =
            view.parsed().span.range().is_empty() || offset < view.parsed().span.start;
        let gap = view.text().get(..offset as usize)?;
        Some(
            match view.previous().filter(|previous| is_before_statement && is_unfinished(previous))
            {
                Some(previous) => {
                    let text = [previous.text(), gap].concat();
                    let offset = text.len() as u32;
                    Self::new(text, offset, previous.scope_before(), None)
                }
                None => Self::new(view.text().into(), offset, view.scope_before(), Some(view)),
            },
        )
    }

    fn new(
        text: std::string::String,
        offset: u32,
        scope: Scope<'a>,
        view: Option<StatementView<'a>>,
    ) -> Self {
        let mut before: Vec<Token> =
            syntax::tokens(&text).filter(|token| !token.kind.is_trivia()).collect();
        let after = before.split_off(before.partition_point(|token| token.span.start < offset));
        let is_being_typed = |token: &Token| match token.kind {
            String => token.span.end > offset,
            kind => {
                token.span.end >= offset
                    && (kind.can_be_name() || kind.is_keyword() || kind == Unclosed)
            }
        };
        let word = before
            .pop_if(|token| is_being_typed(token))
            .map_or(Span::at(offset), |token| token.span);
        let starts_member = |token: &Token| matches!(token.kind, Insert | Update | Delete);
        let in_batch = before.first().is_some_and(|first| first.kind == Begin);
        let member_start = before.iter().rposition(starts_member).filter(|_| in_batch).unwrap_or(0);
        let continues_batch = before.is_empty() && view.as_ref().is_some_and(follows_open_batch);
        Self { text, offset, word, before, after, member_start, continues_batch, scope, view }
    }

    pub fn catalog(&self) -> &dyn Catalog {
        &self.scope
    }

    /// The statement's own tokens before the word.
    pub fn own(&self) -> &[Token] {
        &self.before[self.member_start..]
    }

    pub fn starts_with(&self, kinds: &[TokenKind]) -> bool {
        self.own().len() >= kinds.len()
            && self.own().iter().zip(kinds).all(|(token, kind)| token.kind == *kind)
    }

    pub fn last(&self) -> Option<TokenKind> {
        self.before.last().map(|token| token.kind)
    }

    pub fn name(&self, token: &Token) -> Name {
        Name::from_source(token.span.of(&self.text))
    }

    /// The places in `before` of the brackets that are still open, the outermost first.
    pub fn open_brackets(&self) -> Vec<usize> {
        let mut open = Vec::new();
        for (index, token) in self.before.iter().enumerate().skip(self.member_start) {
            match token.kind.depth_change() {
                1 => open.push(index),
                -1 => drop(open.pop()),
                _ => {}
            }
        }
        open
    }

    /// The name before the dot that the word follows.
    pub fn qualifier(&self) -> Option<Name> {
        let [.., name, Token { kind: Dot, .. }] = self.own() else { return None };
        Some(self.name(name))
    }

    /// The name of the table that the statement is about, on either side of the cursor.
    pub fn table_tokens(&self) -> Option<&[Token]> {
        let lead = match self.own().first()?.kind {
            Select | Delete => From,
            Insert => Into,
            Alter => Table,
            Create if self.own().iter().any(|token| token.kind == View) => From,
            Create => On,
            kind => kind,
        };
        let end =
            self.after.iter().position(|token| token.kind == Semicolon).unwrap_or(self.after.len());
        let mut rest = [self.own(), &self.after[..end]].into_iter().find_map(|tokens| {
            Some(&tokens[tokens.iter().position(|token| token.kind == lead)? + 1..])
        })?;
        if let [Token { kind: If, .. }, _, name @ ..] = rest {
            rest = name;
        }
        rest.get(..if rest.get(1).is_some_and(|token| token.kind == Dot) { 3 } else { 1 })
    }

    pub fn table(&self) -> Option<Arc<Table>> {
        self.catalog().table_at(&self.key(Namespace::Table, self.table_tokens()?)?).ok()
    }

    /// The key that `name` or `keyspace . name` means.
    pub fn key(&self, namespace: Namespace, tokens: &[Token]) -> Option<Key> {
        let keyspace = match tokens {
            [Token { kind: Placeholder, .. }, _, _] => None,
            [keyspace, _, _] => Some(self.name(keyspace)),
            _ => self.catalog().current_keyspace().cloned(),
        };
        Some(Key { namespace, keyspace, name: self.name(tokens.last()?) })
    }

    /// The text of a run of tokens.
    pub fn source(&self, tokens: &[Token]) -> &str {
        syntax::span_of(tokens).of(&self.text)
    }
}

fn is_unfinished(view: &StatementView) -> bool {
    let mut kinds =
        syntax::tokens(view.text()).map(|token| token.kind).filter(|kind| !kind.is_trivia());
    let Some(first) = kinds.next().filter(|first| !first.starts_shell_command()) else {
        return false;
    };
    let kinds: Vec<TokenKind> = kinds.collect();
    kinds.last() != Some(&Semicolon) || (first == Begin && !kinds.contains(&Apply))
}

/// The members of a batch with no `APPLY BATCH` are statements of their own.
fn follows_open_batch(view: &StatementView) -> bool {
    const MOST_MEMBERS: usize = 100;
    let is_member = |view: &StatementView| {
        let first = syntax::tokens(&view.unparsed_text()).find(|token| !token.kind.is_trivia());
        first.is_some_and(|first| matches!(first.kind, Insert | Update | Delete))
    };
    let mut earlier =
        std::iter::successors(view.previous(), StatementView::previous).take(MOST_MEMBERS);
    let opener = earlier.find(|view| !is_member(view));
    opener.is_some_and(|view| {
        is_unfinished(&view) && syntax::tokens(view.text()).any(|token| token.kind == Batch)
    })
}
