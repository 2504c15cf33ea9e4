//! What is kept of a source file once its tree is dropped.

use std::sync::Arc;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::literal::Literal;
use super::placeholders::Style;
use super::{Language, Usage};
use crate::syntax::Span;

/// An identifier, or one segment of a module's path.
pub type Word = CompactString;

/// One file of program source.
#[derive(Debug)]
pub struct Program {
    pub language: Language,
    pub text: Arc<str>,
    pub strings: Vec<Candidate>,
    pub imports: Vec<Import>,
    pub(super) definitions: Vec<Definition>,
    pub(super) references: Vec<Reference>,
    /// The first is the file's own.
    pub(super) scopes: Vec<Scope>,
}

/// A whole expression that may be a string, and so may be CQL.
#[derive(Debug)]
pub struct Candidate {
    pub span: Span,
    /// What this file does with it.
    pub usage: Usage,
    /// Whether a comment or a tag says that it is CQL, or that it is not.
    pub declared: Option<bool>,
    /// It is in a module of tests inside a file of other code.
    pub(super) is_test: bool,
    /// The `cql-analyzer: …` of a comment before it.
    pub(super) directive: Option<Span>,
    pub(super) value: Value,
    pub(super) definition: Option<usize>,
}

/// How a string is put together.
#[derive(Debug)]
pub(super) enum Value {
    Unknown(Span),
    Literal(Literal),
    /// An index into the references.
    Name(usize),
    Join(Vec<Value>),
    /// What `join` puts between the items of a list.
    Separator(Literal),
    Format(Box<Format>),
}

#[derive(Debug)]
pub(super) struct Format {
    pub style: Style,
    pub template: Value,
    pub arguments: Vec<(Option<Word>, Value)>,
}

/// A name that comes from another file.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// What this file calls it. `None` brings in all of its members.
    pub name: Option<Word>,
    /// The module and then the member. A relative path starts with `.` or `..`.
    pub path: Vec<Word>,
}

/// One place where a name gets a value.
#[derive(Debug)]
pub(super) struct Definition {
    pub path: Vec<Word>,
    /// Where a variable's name is written.
    pub name: Span,
    /// It introduces the name, where an assignment looks for it in the scopes around.
    pub declares: bool,
    /// The scope that it is written in.
    pub scope: usize,
    /// The code that cannot run without it having run: from its end to the end of its block.
    pub governs: Span,
    /// An index into the strings.
    pub string: Option<usize>,
    /// The scope of its members, for a class or an object.
    pub members: Option<usize>,
    pub usage: Usage,
}

/// One place where a name is used.
#[derive(Debug)]
pub(super) struct Reference {
    pub path: Vec<Word>,
    pub span: Span,
    pub scope: usize,
    pub usage: Usage,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Definition(usize),
    /// A name of this file whose value depends on how the program runs.
    Varies,
    /// Not a name of this file.
    Outside,
}

#[derive(Debug)]
pub(super) struct Scope {
    pub kind: ScopeKind,
    pub parent: Option<usize>,
    /// The classes of the same file that inherit from it.
    pub heirs: Vec<usize>,
    /// The definitions of each name, in the order of the text.
    pub names: FxHashMap<Word, Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ScopeKind {
    /// A file or a module.
    Module,
    Function,
    Class,
    /// An object literal.
    Object,
}

impl Program {
    /// The content of each literal that is not merely logged or compared.
    pub fn literals(&self) -> Vec<Span> {
        let strings = self.strings.iter().filter(|it| !it.usage.shown);
        let (mut literals, mut pending) = (Vec::new(), Vec::from_iter(strings.map(|it| &it.value)));
        while let Some(value) = pending.pop() {
            match value {
                Value::Literal(literal) => literals.push(literal.content),
                Value::Join(parts) => pending.extend(parts),
                Value::Format(format) => {
                    pending.push(&format.template);
                    pending.extend(format.arguments.iter().map(|(_, value)| value));
                }
                Value::Unknown(_) | Value::Name(_) | Value::Separator(_) => {}
            }
        }
        literals.sort();
        literals
    }
}

impl Value {
    /// The literal, name or unknown that the string starts with.
    pub fn first(&self) -> &Value {
        match self {
            Self::Join(parts) => parts.first().map_or(self, Self::first),
            Self::Format(format) => format.template.first(),
            _ => self,
        }
    }

    /// Whether a literal is written anywhere in it.
    pub fn has_literal(&self) -> bool {
        match self {
            Self::Literal(_) | Self::Format(_) => true,
            Self::Join(parts) => parts.iter().any(Self::has_literal),
            Self::Unknown(_) | Self::Name(_) | Self::Separator(_) => false,
        }
    }
}

/// The words of `a.b.c` or `a::b::c`, and `None` for any other expression.
pub(super) fn path_of(text: &str) -> Option<Vec<Word>> {
    const LONGEST: usize = 300;
    let is_word = |word: &str| {
        !word.starts_with(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '$' | '#'))
    };
    if text.len() > LONGEST {
        return None;
    }
    let words = text.split(['.', ':']).map(str::trim).filter(|word| !word.is_empty());
    let path: Vec<_> =
        words.map(|word| is_word(word).then(|| word.into())).collect::<Option<_>>()?;
    (!path.is_empty()).then_some(path)
}
