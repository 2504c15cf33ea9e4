//! Runs tree-sitter on the tokens of one statement.
//!
//! The grammar reads a stand-in text with one fixed word for each kind of token. So it cuts tokens
//! exactly where Cassandra's lexer does, and the tree depends on the kinds alone: statements of one
//! shape, whatever their names and values, share one tree.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex};

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;
use tree_sitter::{Language, LogType, ParseOptions, ParseState};

use super::node_kind::{Field, NodeKind};
use super::shape::{Entry, Shape};
use super::token::TokenKind;

/// How deeply brackets and operators may nest. Whatever walks a statement may recurse this far.
pub const MAX_DEPTH: usize = 128;

/// Room for an INSERT of a long vector. Longer statements seldom share a shape.
const LONGEST_REMEMBERED: usize = 10_000;

/// All shapes are forgotten once they hold this many tokens, about 8 MB.
const MOST_REMEMBERED_TOKENS: usize = 500_000;

/// By the kinds of the tokens. `None` for those that failed when nobody asked why.
static REMEMBERED: LazyLock<DashMap<Box<[u8]>, Option<Outcome>, FxBuildHasher>> =
    LazyLock::new(DashMap::default);
static REMEMBERED_TOKENS: AtomicUsize = AtomicUsize::new(0);

pub static LANGUAGE: LazyLock<Language> = LazyLock::new(|| cql_analyzer_grammar::LANGUAGE.into());

/// By the grammar's symbol.
pub static NODE_KINDS: LazyLock<Vec<Option<NodeKind>>> = LazyLock::new(|| {
    let named = |id| LANGUAGE.node_kind_for_id(id).filter(|_| LANGUAGE.node_kind_is_named(id));
    (0..LANGUAGE.node_kind_count() as u16).map(|id| NodeKind::named(named(id)?)).collect()
});

static FIELDS: LazyLock<Vec<Option<Field>>> = LazyLock::new(|| {
    let ids = 0..=LANGUAGE.field_count() as u16;
    ids.map(|id| Field::named(LANGUAGE.field_name_for_id(id)?)).collect()
});

/// Why tokens have no tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    At(Stop),
    TooDeep,
}

/// Where the parser could go no further.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stop {
    /// The index of the token that it could not take. One past the last means too few tokens.
    pub token: usize,
    state: u16,
}

pub type Outcome = Result<Shape, Failure>;

/// The tree of one statement, given without its closing semicolon.
pub fn shape(kinds: impl IntoIterator<Item = TokenKind>) -> Option<Shape> {
    PARSER.with_borrow_mut(|parser| parser.parse(kinds, false))?.ok()
}

/// The tree, or why there is none. It is several times slower than `shape`.
pub fn parse(kinds: impl IntoIterator<Item = TokenKind>) -> Outcome {
    let outcome = PARSER.with_borrow_mut(|parser| parser.parse(kinds, true));
    outcome.unwrap_or(Err(Failure::At(Stop::default())))
}

/// The index of the token that no statement goes on with, which is one past the last where more
/// must follow. `None` for a whole statement.
pub fn first_failure(kinds: impl IntoIterator<Item = TokenKind>) -> Option<usize> {
    match parse(kinds) {
        Err(Failure::At(stop)) => Some(stop.token),
        _ => None,
    }
}

/// Whether some statement starts with these tokens.
pub fn is_viable(kinds: impl IntoIterator<Item = TokenKind>) -> bool {
    let mut count = 0;
    first_failure(kinds.into_iter().inspect(|_| count += 1)).is_none_or(|index| index == count)
}

/// The parser's state once it has read all the tokens, if it can.
pub fn state_after(kinds: &[TokenKind]) -> Option<u16> {
    match parse(kinds.iter().copied().chain([TokenKind::Stray])) {
        Err(Failure::At(stop)) if stop.token == kinds.len() => Some(stop.state),
        _ => None,
    }
}

/// The same as `parse`, with nothing remembered.
#[cfg(test)]
pub fn parse_afresh(kinds: impl IntoIterator<Item = TokenKind>) -> Outcome {
    let mut parser = Parser::new();
    parser.key.extend(kinds.into_iter().map(|kind| kind as u8));
    parser.spell();
    parser.read_logged()
}

thread_local! {
    static PARSER: RefCell<Parser> = RefCell::new(Parser::new());
}

struct Parser {
    tree_sitter: tree_sitter::Parser,
    stand_in: String,
    /// For each byte of the stand-in, the index of its token. A space belongs to the token after it.
    token_at: Vec<u32>,
    key: Vec<u8>,
}

impl Parser {
    fn new() -> Self {
        let mut tree_sitter = tree_sitter::Parser::new();
        tree_sitter.set_language(&LANGUAGE).expect("the grammar is built for this tree-sitter");
        Self { tree_sitter, stand_in: String::new(), token_at: Vec::new(), key: Vec::new() }
    }

    fn parse(
        &mut self,
        kinds: impl IntoIterator<Item = TokenKind>,
        explains: bool,
    ) -> Option<Outcome> {
        self.key.clear();
        self.key.extend(kinds.into_iter().map(|kind| kind as u8));
        let remembered = REMEMBERED.get(self.key.as_slice()).map(|outcome| outcome.clone());
        if let Some(outcome) = remembered.filter(|outcome| outcome.is_some() || !explains) {
            return outcome;
        }
        self.spell();
        let outcome = if explains { Some(self.read_logged()) } else { self.read() };
        if self.key.len() <= LONGEST_REMEMBERED {
            self.remember(outcome.clone());
        }
        outcome
    }

    fn remember(&self, outcome: Option<Outcome>) {
        if REMEMBERED_TOKENS.fetch_add(self.key.len(), Ordering::Relaxed) > MOST_REMEMBERED_TOKENS {
            REMEMBERED.clear();
            REMEMBERED_TOKENS.store(0, Ordering::Relaxed);
        }
        REMEMBERED.insert(self.key.as_slice().into(), outcome);
    }

    fn spell(&mut self) {
        self.stand_in.clear();
        self.token_at.clear();
        let mut count = 0;
        for &kind in &self.key {
            self.stand_in.push(' ');
            self.stand_in.push_str(TokenKind::ALL[kind as usize].spelling());
            self.token_at.resize(self.stand_in.len(), count);
            count += 1;
        }
        self.token_at.push(count);
    }

    /// Gives up at an error, because recovering from one is slow and says less than the log.
    fn read(&mut self) -> Option<Outcome> {
        let end = self.stand_in.len();
        let mut until_error = |state: &ParseState| give_up_if(state.has_error(), state, end);
        self.run(ParseOptions::new().progress_callback(&mut until_error))
    }

    fn run(&mut self, options: ParseOptions) -> Option<Outcome> {
        let bytes = self.stand_in.as_bytes();
        let mut input = |offset: usize, _| bytes.get(offset..).unwrap_or_default();
        self.tree_sitter.reset();
        let tree = self.tree_sitter.parse_with_options(&mut input, None, Some(options))?;
        (!tree.root_node().has_error()).then(|| self.flatten(&tree))
    }

    /// A tree with errors shows how tree-sitter recovered, and not where it first failed. Only its
    /// log tells that: each step names its state and column, and `resume` starts a recovery.
    fn read_logged(&mut self) -> Outcome {
        let furthest = Arc::new(Mutex::new((0, 0)));
        let failed = Arc::new(AtomicBool::new(false));
        let (log_furthest, log_failed) = (furthest.clone(), failed.clone());
        self.tree_sitter.set_logger(Some(Box::new(move |kind, line| {
            if kind == LogType::Lex || log_failed.load(Ordering::Relaxed) {
                return;
            }
            log_failed.store(line.starts_with("resume version"), Ordering::Relaxed);
            if let (Some(step), Ok(mut furthest)) = (logged_step(line), log_furthest.lock())
                && (step.0 > furthest.0 || furthest.1 == 0)
            {
                *furthest = step;
            }
        })));
        let end = self.stand_in.len();
        let mut until_failed =
            |state: &ParseState| give_up_if(failed.load(Ordering::Relaxed), state, end);
        let outcome = self.run(ParseOptions::new().progress_callback(&mut until_failed));
        self.tree_sitter.set_logger(None);
        let (column, state) = furthest.lock().map_or((0, 0), |furthest| *furthest);
        let token = self.token_at.get(column).map_or(0, |&token| token as usize);
        outcome.unwrap_or(Err(Failure::At(Stop { token, state })))
    }

    /// Lists the named nodes in the order of the text, with ranges in tokens.
    fn flatten(&self, tree: &tree_sitter::Tree) -> Outcome {
        let mut entries: Vec<Entry> = Vec::with_capacity(self.key.len() + 2);
        let mut open = Vec::new();
        let mut cursor = tree.walk();
        loop {
            let node = cursor.node();
            if let Some(&Some(kind)) = NODE_KINDS.get(node.kind_id() as usize) {
                let first_token = self.token_at[node.start_byte()];
                let end_token = self.token_at[node.end_byte()];
                let field = cursor.field_id().and_then(|id| FIELDS[id.get() as usize]);
                entries.push(Entry { kind, field, first_token, end_token, size: 1 });
                if !kind.is_leaf() && cursor.goto_first_child() {
                    open.push(entries.len() - 1);
                    if open.len() > MAX_DEPTH {
                        return Err(Failure::TooDeep);
                    }
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(parent) = open.pop() else { return Ok(Arc::from(entries)) };
                entries[parent].size = (entries.len() - parent) as u32;
                cursor.goto_parent();
            }
        }
    }
}

/// Never at the end, where one reading of `('a')` may fail after another has been accepted.
fn give_up_if(failed: bool, state: &ParseState, end: usize) -> ControlFlow<()> {
    if failed && state.current_byte_offset() < end {
        ControlFlow::Break(())
    } else {
        ControlFlow::Continue(())
    }
}

/// The column and state in `process version:0, version_count:1, state:1, row:0, col:0`.
fn logged_step(line: &str) -> Option<(usize, u16)> {
    let (_, rest) = line.strip_prefix("process version")?.split_once("state:")?;
    let (state, rest) = rest.split_once(',')?;
    Some((rest.split_once("col:")?.1.parse().ok()?, state.parse().ok()?))
}
