//! Walks a file's tree once, and keeps its strings, names and imports.

mod bindings;
mod call;
mod joined;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use tree_sitter::{Node, Parser};

use super::languages::{Description, Shape, children, span};
use super::literal::Literal;
use super::parameters::{Handover, Signature};
use super::program::{Reference, Scope, ScopeKind, Target, Value, path_of};
use super::recognize::{declaration, starts_like_statement};
use super::{Candidate, Language, Program, Signs, Usage, Word};
use crate::syntax::Span;

/// Code that is nested deeper is not read, which bounds the stack. A chain of `+` is not nesting.
const DEEPEST: usize = 120;

impl Program {
    pub fn read(language: Language, text: Arc<str>) -> Self {
        let description = language.description();
        let mut parser = Parser::new();
        let tree = (parser.set_language(&(description.grammar)()).ok())
            .and_then(|()| parser.parse(text.as_bytes(), None));
        let program = Self {
            language,
            text: text.clone(),
            strings: Vec::new(),
            imports: Vec::new(),
            definitions: Vec::new(),
            references: Vec::new(),
            scopes: vec![Scope {
                kind: ScopeKind::Module,
                parent: None,
                heirs: Vec::new(),
                names: Default::default(),
            }],
        };
        let place = Place {
            scope: 0,
            block_end: text.len() as u32,
            function: None,
            result: None,
            is_test: false,
        };
        let mut reader = Reader {
            description,
            text: &text,
            program,
            place,
            depth: 0,
            comment: Comment::default(),
            receivers: Vec::new(),
            classes: FxHashMap::default(),
            handovers: Vec::new(),
            functions: Vec::new(),
        };
        if let Some(tree) = &tree {
            reader.visit(tree.root_node(), Role::default());
        }
        reader.program.resolve_names(&reader.handovers, &reader.functions);
        reader.program
    }
}

struct Reader<'a> {
    description: &'static Description,
    text: &'a str,
    program: Program,
    place: Place<'a>,
    depth: usize,
    comment: Comment,
    /// What the receivers of sending calls were declared as.
    receivers: Vec<(&'a str, Signs)>,
    /// The scope of each class so far.
    classes: FxHashMap<&'a str, usize>,
    handovers: Vec<Handover>,
    functions: Vec<Signature>,
}

/// What the code being read is inside of.
#[derive(Clone, Copy)]
struct Place<'a> {
    scope: usize,
    block_end: u32,
    /// The function's name, and whether it is read without a call, as a getter is.
    function: Option<(&'a str, bool)>,
    /// The node whose value the function returns without saying so.
    result: Option<usize>,
    is_test: bool,
}

/// What becomes of an expression's value.
#[derive(Clone, Copy, Default)]
struct Role {
    usage: Usage,
    definition: Option<usize>,
}

/// What the latest comments say of the next string.
#[derive(Clone, Copy, Default)]
struct Comment {
    declared: Option<bool>,
    directive: Option<Span>,
    last_row: usize,
}

impl From<Usage> for Role {
    fn from(usage: Usage) -> Self {
        Self { usage, definition: None }
    }
}

impl<'a> Reader<'a> {
    /// Reads a whole expression or statement. Gives its index if it is kept as a string.
    fn visit(&mut self, node: Node, role: Role) -> Option<usize> {
        if self.place.result.take_if(|result| *result == node.id()).is_some() {
            self.returned(node, node);
            return None;
        }
        let value = self.value(node, role);
        self.keep(value, node, role)
    }

    fn visit_children(&mut self, node: Node, role: Role) {
        for child in node.named_children(&mut node.walk()) {
            self.visit(child, role);
        }
    }

    fn keep(&mut self, value: Value, node: Node, role: Role) -> Option<usize> {
        match value {
            Value::Unknown(_) => return None,
            Value::Name(index) if role.definition.is_none() => {
                self.program.references[index].usage.add(role.usage);
                return None;
            }
            // Another name for a string is no new string.
            Value::Name(_) => {}
            _ if role.usage.shown => {}
            _ => self.mark_parts(&value, true),
        }
        // `x =` may end the line after the comment, and the string start the next.
        let is_near = node.start_position().row <= self.comment.last_row + 2;
        let takes_comment = is_near && value.has_literal();
        let comment =
            if takes_comment { std::mem::take(&mut self.comment) } else { Comment::default() };
        self.program.strings.push(Candidate {
            span: span(node),
            usage: role.usage,
            declared: comment.declared,
            is_test: self.place.is_test,
            directive: comment.directive,
            value,
            definition: role.definition,
        });
        Some(self.program.strings.len() - 1)
    }

    /// Tells the names in a string that they are part of it.
    fn mark_parts(&mut self, value: &Value, opens: bool) {
        match value {
            Value::Name(index) => {
                let usage = Usage { opens, part_of: 1, ..Usage::default() };
                self.program.references[*index].usage.add(usage);
            }
            Value::Join(parts) => {
                let mut opens = opens;
                for part in parts {
                    self.mark_parts(part, opens);
                    opens &= self.literal_text(part).is_some_and(|text| text.trim().is_empty());
                }
            }
            Value::Format(format) => {
                self.mark_parts(&format.template, opens);
                if let Value::Name(index) = format.template {
                    self.program.references[index].usage.is_template = true;
                }
                let template = self.literal_text(format.template.first()).unwrap_or_default();
                let mut opens = opens && format.style.read(template.trim_start()).is_some();
                for (_, argument) in &format.arguments {
                    self.mark_parts(argument, std::mem::take(&mut opens));
                }
            }
            Value::Unknown(_) | Value::Literal(_) | Value::Separator(_) => {}
        }
    }

    /// How an expression makes a string. Whatever else is inside it is visited.
    fn value(&mut self, node: Node, role: Role) -> Value {
        if self.depth >= DEEPEST {
            return Value::Unknown(span(node));
        }
        self.depth += 1;
        let value = match self.shape(node) {
            Shape::Literal(literal, inserts) => Some(self.literal(literal, &inserts, role)),
            Shape::Sum(..) => Some(self.sum(node, role)),
            Shape::Adjacent => Some(self.join(children(node), role)),
            Shape::Wrapper(inner) => Some(self.wrapped(node, inner, role)),
            Shape::Path => self.path(node, role),
            Shape::Call(call) => self.call(node, call, role),
            Shape::Percent(template, arguments) => Some(self.percent(template, arguments, role)),
            shape => {
                self.structure(node, shape, role);
                None
            }
        };
        self.depth -= 1;
        value.unwrap_or(Value::Unknown(span(node)))
    }

    /// Reads what is no string itself.
    fn structure(&mut self, node: Node, shape: Shape, role: Role) {
        match shape {
            Shape::Comment => self.comment(node),
            Shape::Imports(imports) => self.program.imports.extend(imports),
            // Half-typed code may have lost the `+` that joins its strings.
            Shape::Other if node.is_error() => self.visit_children(node, Usage::extended().into()),
            Shape::Globals => self.globals(node),
            Shape::Choice => self.visit_children(node, role),
            Shape::List => self.list(node, role),
            Shape::Inert => self.visit_children(node, Usage::shown().into()),
            Shape::Binding(binding) => self.binding(node, binding),
            Shape::Variables(names) => self.variables(node, names),
            Shape::Return(value) => self.returned(node, value),
            Shape::Scope(scope) => self.scope(node, scope, role),
            Shape::Block => self.block(node, role),
            Shape::Branches => self.branches(node),
            _ => self.visit_children(node, role.usage.inherited().into()),
        }
    }

    /// Where a block is an expression, its value is that of its last child.
    fn block(&mut self, node: Node, role: Role) {
        let outer = std::mem::replace(&mut self.place.block_end, span(node).end);
        let last = children(node).pop();
        for child in node.named_children(&mut node.walk()) {
            self.visit(child, if Some(child) == last { role } else { Role::default() });
        }
        self.place.block_end = outer;
    }

    fn branches(&mut self, node: Node) {
        let outer = self.place.block_end;
        for child in node.named_children(&mut node.walk()) {
            self.place.block_end = span(child).end;
            self.visit(child, Role::default());
        }
        self.place.block_end = outer;
    }

    /// A value that is one part of a longer string.
    fn part(&mut self, node: Node, whole: Role) -> Value {
        self.value(node, Usage { shown: whole.usage.shown, ..Usage::extended() }.into())
    }

    fn join<'t>(&mut self, nodes: impl IntoIterator<Item = Node<'t>>, role: Role) -> Value {
        Value::Join(nodes.into_iter().map(|node| self.part(node, role)).collect())
    }

    /// `a + b + c` leans left, and is taken apart in a loop since it may be very long.
    fn sum(&mut self, mut node: Node, role: Role) -> Value {
        let mut operands = Vec::new();
        while let Shape::Sum(left, right) = self.shape(node) {
            operands.push(right);
            node = left;
        }
        operands.push(node);
        self.join(operands.into_iter().rev(), role)
    }

    fn literal(&mut self, literal: Literal, inserts: &[Node], role: Role) -> Value {
        if inserts.is_empty() {
            return Value::Literal(literal);
        }
        let run =
            |start, end| Value::Literal(Literal { content: Span::new(start, end), ..literal });
        let (mut parts, mut start) = (Vec::new(), literal.content.start);
        for &insert in inserts {
            parts.push(run(start, span(insert).start));
            parts.push(match children(insert)[..] {
                [expression] => self.part(expression, role),
                _ => Value::Unknown(span(insert)),
            });
            start = span(insert).end;
        }
        parts.push(run(start, literal.content.end));
        Value::Join(parts)
    }

    fn wrapped(&mut self, node: Node, inner: Node, role: Role) -> Value {
        for child in node.named_children(&mut node.walk()).take_while(|child| *child != inner) {
            self.visit(child, Usage::shown().into());
        }
        self.value(inner, role)
    }

    fn path(&mut self, node: Node, role: Role) -> Option<Value> {
        let Some(path) = path_of(self.source(node)) else {
            self.visit_children(node, role.usage.inherited().into());
            return None;
        };
        Some(self.reference(path, span(node)))
    }

    fn reference(&mut self, path: Vec<Word>, span: Span) -> Value {
        let (scope, usage) = (self.place.scope, Usage::default());
        self.program.references.push(Reference {
            path,
            span,
            scope,
            usage,
            target: Target::Outside,
        });
        Value::Name(self.program.references.len() - 1)
    }

    /// A list holds whole statements, or else the lines of one that is joined later.
    fn list(&mut self, node: Node, role: Role) {
        let items = children(node);
        let continues = |item: &Node| match self.shape(*item) {
            Shape::Literal(literal, _) => !starts_like_statement(literal.content.of(self.text)),
            _ => false,
        };
        // What becomes of a list with a name becomes of its items.
        let mut usage = if role.definition.is_some() { role.usage } else { role.usage.inherited() };
        usage.extended |= items.len() == 1 || items.iter().any(continues);
        self.visit_children(node, Role { usage, ..role });
    }

    fn comment(&mut self, node: Node) {
        const DIRECTIVE: &str = "cql-analyzer:";
        let (text, Span { start, end }) = (self.source(node), span(node));
        let declared = declaration(text);
        let directive = text.find(DIRECTIVE).map(|at| {
            let line = text[at..].lines().next().unwrap_or_default();
            let length = line.trim_end_matches("*/").trim_end().len();
            Span::from(at..at + length).shifted(start)
        });
        if declared.is_none() && directive.is_none() {
            return;
        }
        let before = self.text[..start as usize].trim_end_matches([' ', '\t', '\u{feff}']);
        let after = self.text[end as usize..].trim_start_matches([' ', '\t']);
        let row = node.start_position().row;
        let trails = !before.is_empty()
            && !before.ends_with(['\n', '(', '=', '{', ':', '['])
            && (after.is_empty() || after.starts_with(['\r', '\n']) || text.ends_with('\n'));
        if !trails {
            let earlier =
                Some(self.comment).filter(|it| it.last_row + 1 >= row).unwrap_or_default();
            self.comment = Comment {
                declared: declared.or(earlier.declared),
                directive: directive.or(earlier.directive),
                last_row: row + text.trim_end().matches('\n').count(),
            };
            return;
        }
        // A comment at the end of a line speaks of the strings that end on that line.
        let line_start = start - node.start_position().column as u32;
        let on_line = |string: &&mut Candidate| string.span.end >= line_start;
        for string in self.program.strings.iter_mut().rev().take_while(on_line) {
            string.declared = declared.or(string.declared);
            string.directive = directive.or(string.directive);
        }
    }

    fn shape<'t>(&self, node: Node<'t>) -> Shape<'t> {
        match node.kind().ends_with("comment") {
            true => Shape::Comment,
            false => (self.description.shape)(node, self.text),
        }
    }

    fn source(&self, node: Node) -> &'a str {
        span(node).of(self.text)
    }

    fn literal_text(&self, value: &Value) -> Option<&'a str> {
        match value {
            Value::Literal(literal) => Some(literal.content.of(self.text)),
            _ => None,
        }
    }
}
