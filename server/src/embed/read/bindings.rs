//! Reads what gives names their values: declarations, assignments, functions and classes.

use tree_sitter::Node;

use super::{Place, Reader, Role};
use crate::embed::languages::{Binding, BindingKind, ScopeShape, children, span};
use crate::embed::names::is_self;
use crate::embed::program::{Definition, Scope, ScopeKind, Value, path_of};
use crate::embed::recognize::{starts_like_statement, words};
use crate::embed::{Usage, Word};
use crate::syntax::Span;

impl Reader<'_> {
    pub(super) fn binding(&mut self, node: Node, binding: Binding) {
        let Binding { kind, targets, values } = binding;
        let is_paired = targets.len() == values.len();
        for (index, &target) in targets.iter().enumerate() {
            let value = values.get(index).copied().filter(|_| is_paired);
            let Some(path) = path_of(self.source(target)) else {
                if kind == BindingKind::Declares {
                    self.declare_all(target);
                }
                value.and_then(|value| self.visit(value, Usage::passed().into()));
                continue;
            };
            // A declaration without a value only says which scope the name is in.
            if values.is_empty() {
                let names = &mut self.program.scopes[self.place.scope].names;
                names.entry(path[0].clone()).or_default();
                continue;
            }
            let definition =
                self.define(path.clone(), kind == BindingKind::Declares, span(node).end);
            let role = Role { usage: Usage::default(), definition: Some(definition) };
            let Some(value) = value else { continue };
            self.program.definitions[definition].name = span(target);
            self.program.definitions[definition].string = if kind == BindingKind::Appends {
                let role = Role { usage: Usage { appended: true, ..Usage::default() }, ..role };
                let parts = vec![self.reference(path, span(target)), self.part(value, role)];
                self.keep(Value::Join(parts), node, role)
            } else {
                self.visit(value, role)
            };
        }
        if !is_paired {
            for value in values {
                self.visit(value, Usage::passed().into());
            }
        }
    }

    /// `builder.append(…)` gives the builder a new value, as `+=` does.
    pub(super) fn appended_to(&mut self, builder: Node, call: Node, mut parts: Vec<Value>) {
        let path = vec![Word::from(self.source(builder))];
        let definition = self.define(path.clone(), false, span(call).end);
        if !parts
            .first()
            .and_then(|it| self.literal_text(it.first()))
            .is_some_and(starts_like_statement)
        {
            parts.insert(0, self.reference(path, span(builder)));
        }
        let usage = Usage { appended: true, in_buffer: true, ..Usage::default() };
        let role = Role { usage, definition: Some(definition) };
        self.program.definitions[definition].string = self.keep(Value::Join(parts), call, role);
    }

    /// Reads a node, such as a loop or a parameter, that declares names of unknown value.
    pub(super) fn variables(&mut self, node: Node, names: Node) {
        self.declare_all(names);
        if names != node {
            let outer = std::mem::replace(&mut self.place.block_end, span(node).end);
            for child in node.named_children(&mut node.walk()).filter(|child| *child != names) {
                self.visit(child, Usage::passed().into());
            }
            self.place.block_end = outer;
        }
    }

    /// What a function returns is a value of the name `function()`, as if it were a constant.
    pub(super) fn returned(&mut self, node: Node, value: Node) {
        let outer = self.program.scopes[self.place.scope].parent;
        let (Some((name, is_getter)), Some(outer)) = (self.place.function, outer) else {
            self.visit(value, Usage::passed().into());
            return;
        };
        let name = if is_getter { name.into() } else { called(name) };
        let definition = self.define(vec![name], true, span(node).end);
        self.program.definitions[definition].scope = outer;
        let role = Role { usage: Usage::default(), definition: Some(definition) };
        self.program.definitions[definition].string = self.visit(value, role);
    }

    pub(super) fn scope(&mut self, node: Node, shape: ScopeShape, role: Role) {
        let ScopeShape { kind, name, parameters, is_getter, result, inherits } = shape;
        let (outer, scope) = (self.place, self.program.scopes.len());
        self.program.scopes.push(Scope {
            kind,
            parent: Some(outer.scope),
            heirs: Vec::new(),
            names: Default::default(),
        });
        self.program.imports.extend(inherits);
        if kind == ScopeKind::Class {
            self.mark_parents(node, scope);
        }
        let name = name.map(|name| self.source(name));
        let owner = match (kind, name) {
            (ScopeKind::Function, _) => None,
            (_, Some(name)) => Some(self.define(vec![name.into()], true, span(node).start)),
            (_, None) => role.definition,
        };
        self.classes.extend(name.filter(|_| kind == ScopeKind::Class).map(|name| (name, scope)));
        if let Some(owner) = owner {
            self.program.definitions[owner].members = Some(scope);
        }
        let is_test = outer.is_test
            || (kind == ScopeKind::Module && name.is_some_and(|name| name.contains("test")));
        // A function with no name of its own goes by that of its variable.
        let variable =
            role.definition.map(|it| self.program.definitions[it].name).map(|it| it.of(self.text));
        let function =
            name.or(variable).filter(|_| kind == ScopeKind::Function).map(|name| (name, is_getter));
        self.place = Place {
            scope,
            block_end: span(node).end,
            function,
            result: result.map(|it| it.id()),
            is_test,
        };
        if let Some(parameters) = parameters {
            self.parameters(parameters);
        }
        // The body of a lambda may be a string that is returned.
        let inner = if kind == ScopeKind::Function { Usage::passed() } else { Usage::default() };
        for child in node.named_children(&mut node.walk()).filter(|it| Some(*it) != parameters) {
            self.visit(child, inner.into());
        }
        self.place = outer;
    }

    /// Notes the earlier classes that a class names before its body.
    fn mark_parents(&mut self, class: Node, scope: usize) {
        let Some(body) = class.child_by_field_name("body") else { return };
        for word in words(Span::new(span(class).start, span(body).start).of(self.text)) {
            if let Some(&parent) = self.classes.get(word) {
                self.program.scopes[parent].heirs.push(scope);
            }
        }
    }

    fn parameters(&mut self, list: Node) {
        let first = self.program.definitions.len();
        self.declare_all(list);
        let Some((name, _)) = self.place.function else { return };
        let definitions = &self.program.definitions;
        // They were declared last first.
        let own = (first..definitions.len()).rev().filter(|&it| !is_self(&definitions[it].path[0]));
        self.functions.push((name.into(), own.collect()));
    }

    /// A function that may assign to a name of the file makes its value unknown.
    pub(super) fn globals(&mut self, node: Node) {
        let scope = std::mem::replace(&mut self.place.scope, 0);
        self.declare_all(node);
        self.place.scope = scope;
    }

    /// Declares every identifier of a pattern or a list of parameters.
    fn declare_all(&mut self, names: Node) {
        let mut pending = vec![names];
        while let Some(node) = pending.pop() {
            if matches!(node.kind(), "identifier" | "shorthand_property_identifier_pattern") {
                self.define(vec![self.source(node).into()], true, span(node).end);
            }
            // A default value or a type declares nothing.
            let others = ["value", "right", "type"].map(|field| node.child_by_field_name(field));
            let is_pair = node.kind() == "pair_pattern";
            pending.extend(
                children(node).into_iter().filter(|it| is_pair || !others.contains(&Some(*it))),
            );
        }
    }

    fn define(&mut self, path: Vec<Word>, declares: bool, from: u32) -> usize {
        self.program.definitions.push(Definition {
            declares: declares && path.len() == 1,
            path,
            name: Span::default(),
            scope: self.place.scope,
            governs: Span::new(from, self.place.block_end),
            string: None,
            members: None,
            usage: Usage::default(),
        });
        self.program.definitions.len() - 1
    }
}

/// The name under which a function's result is known.
pub(super) fn called(function: &str) -> Word {
    Word::from(function) + "()"
}
