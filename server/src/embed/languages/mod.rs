//! The host languages. Each is a description: what its grammar's nodes mean for strings.

mod go;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::Path;

use tree_sitter::Node;

use super::Import;
use super::calls::Callee;
use super::literal::Literal;
use super::placeholders::Style;
use super::program::ScopeKind;
use crate::syntax::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Go,
    Java,
    Python,
    JavaScript,
    TypeScript,
    Tsx,
    Rust,
}

impl Language {
    pub fn of_path(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "go" => Self::Go,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "mjs" | "cjs" | "jsx" => Self::JavaScript,
            "ts" | "mts" | "cts" => Self::TypeScript,
            "tsx" => Self::Tsx,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The same for languages whose files import one another.
    pub fn family(self) -> Self {
        match self {
            Self::TypeScript | Self::Tsx => Self::JavaScript,
            _ => self,
        }
    }

    pub(super) fn description(self) -> &'static Description {
        match self {
            Self::Go => &go::GO,
            Self::Java => &java::JAVA,
            Self::Python => &python::PYTHON,
            Self::JavaScript => &javascript::JAVASCRIPT,
            Self::TypeScript => &javascript::TYPESCRIPT,
            Self::Tsx => &javascript::TSX,
            Self::Rust => &rust::RUST,
        }
    }
}

pub(super) struct Description {
    pub grammar: fn() -> tree_sitter::Language,
    /// What a node is, given the file's text.
    pub shape: for<'t> fn(Node<'t>, &str) -> Shape<'t>,
    /// The placeholders of a call, if it is a format call.
    pub format_style: fn(Callee) -> Option<Style>,
    /// Whether a trimmed line names something that is imported.
    pub is_import: fn(&str) -> bool,
    /// Whether no import can follow a line.
    pub ends_imports: fn(&str) -> bool,
    /// A method names its class's members without `this`.
    pub sees_members: bool,
    /// The method that adds to a string in place.
    pub builder_method: Option<&'static str>,
    /// What starts an argument that the function may change.
    pub lends_with: Option<&'static str>,
    /// The driver takes `%s` as a bind marker.
    pub binds_percent: bool,
}

/// What a node means for strings.
pub(super) enum Shape<'t> {
    /// A string, and the interpolations in it.
    Literal(Literal, Vec<Node<'t>>),
    /// `left + right`
    Sum(Node<'t>, Node<'t>),
    /// Literals that are joined by standing side by side.
    Adjacent,
    /// `template % arguments`
    Percent(Node<'t>, Node<'t>),
    /// Brackets, a cast or a borrow around an expression.
    Wrapper(Node<'t>),
    /// A name, or a member of one.
    Path,
    Call(Call<'t>),
    NamedArgument(Node<'t>, Node<'t>),
    /// An expression whose value is that of one of its children, or holds them.
    Choice,
    List,
    /// Its strings are never run: a comparison, a docstring, an exception.
    Inert,
    Binding(Binding<'t>),
    /// It declares the names in one child, with values that cannot be known.
    Variables(Node<'t>),
    /// Its names belong to the file, and not to the function around it.
    Globals,
    Return(Node<'t>),
    Scope(ScopeShape<'t>),
    /// Code that may or may not run.
    Block,
    /// Each child is such code, even without braces.
    Branches,
    Imports(Vec<Import>),
    Comment,
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Call<'t> {
    pub receiver: Option<Node<'t>>,
    /// The arguments in their brackets, or the template after a tag.
    pub arguments: Node<'t>,
}

pub(super) struct Binding<'t> {
    pub kind: BindingKind,
    pub targets: Vec<Node<'t>>,
    pub values: Vec<Node<'t>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BindingKind {
    Declares,
    Assigns,
    /// `+=`
    Appends,
}

pub(super) struct ScopeShape<'t> {
    pub kind: ScopeKind,
    pub name: Option<Node<'t>>,
    pub parameters: Option<Node<'t>>,
    pub is_getter: bool,
    /// The expression that a function returns without a `return`.
    pub result: Option<Node<'t>>,
    /// The members that a class takes from its parents.
    pub inherits: Vec<Import>,
}

pub(super) fn span(node: Node) -> Span {
    node.byte_range().into()
}

/// The named children, without comments.
pub(super) fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

fn field<'t>(node: Node<'t>, name: &str) -> Option<Node<'t>> {
    node.child_by_field_name(name)
}

fn field_text<'s>(node: Node, name: &str, source: &'s str) -> Option<&'s str> {
    Some(span(field(node, name)?).of(source))
}

/// A literal with no interpolation.
fn plain_literal<'t>(node: Node, source: &str, adjust: fn(&mut Literal)) -> Option<Shape<'t>> {
    let (mut literal, _) = Literal::delimited(span(node), source)?;
    adjust(&mut literal);
    Some(Shape::Literal(literal, Vec::new()))
}

fn binary<'t>(node: Node<'t>, source: &str) -> Option<Shape<'t>> {
    match field_text(node, "operator", source)? {
        "+" => Some(Shape::Sum(field(node, "left")?, field(node, "right")?)),
        "||" | "??" => Some(Shape::Choice),
        "==" | "!=" | "===" | "!==" => Some(Shape::Inert),
        _ => None,
    }
}

/// A wrapper around a node's first child.
fn wrapper(node: Node) -> Option<Shape> {
    children(node).first().copied().map(Shape::Wrapper)
}

fn returned(node: Node) -> Option<Shape> {
    children(node).first().copied().map(Shape::Return)
}

/// A call whose `function` is a name, or a member with its receiver in the given field.
fn call<'t>(node: Node<'t>, receiver: &str) -> Option<Shape<'t>> {
    let function = field(node, "function")?;
    // What is neither, such as a function that is called where it is written, is still read.
    let receiver = field(function, receiver).or((function.child_count() > 0).then_some(function));
    Some(Shape::Call(Call { receiver, arguments: field(node, "arguments")? }))
}

fn binding<'t>(kind: BindingKind, node: Node<'t>, target: &str, value: &str) -> Option<Shape<'t>> {
    let (targets, values) = (vec![field(node, target)?], Vec::from_iter(field(node, value)));
    Some(Shape::Binding(Binding { kind, targets, values }))
}

/// `=` or `+=`, by the node's `operator`.
fn assignment_kind(node: Node, source: &str) -> BindingKind {
    match field_text(node, "operator", source) {
        Some("+=") => BindingKind::Appends,
        _ => BindingKind::Assigns,
    }
}

fn scope(kind: ScopeKind, node: Node) -> ScopeShape {
    let parameters = field(node, "parameters").or(field(node, "parameter"));
    ScopeShape {
        kind,
        name: field(node, "name"),
        parameters,
        is_getter: false,
        result: None,
        inherits: Vec::new(),
    }
}
