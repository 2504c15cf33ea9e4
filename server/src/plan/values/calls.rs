//! Chooses the function that a call, an operator or a cast means.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

use super::builtins::{NEGATION_FUNCTION, cast_function, operator_function};
use super::form::{Form, Generic};
use super::ranking::Inference;
use super::types::Fit;
use super::{Builtin, Callable, Problem, Scope, Verdict, Wanted, builtin};
use crate::dialect::Feature;
use crate::schema::{DataType, Function, Key, Missing, Namespace};
use crate::syntax::ast::{Native, Term, TermKind, Type, TypeKind};
use crate::syntax::{QualifiedName, Span};

/// One call, and the type that receives its result.
pub struct Call<'a> {
    pub callable: Callable,
    pub arguments: &'a [&'a Term],
    pub expected: Option<&'a DataType>,
    pub span: Span,
}

/// The overload that a call means.
#[derive(Clone)]
pub struct Callee {
    /// `None` where we cannot tell which it is.
    pub callable: Option<Callable>,
    pub parameters: Cow<'static, [DataType]>,
    pub returns: DataType,
    pub is_aggregate: bool,
    /// Its result is not looked at when it is the argument of another call.
    pub adapts: bool,
}

const UNKNOWN: Callee = Callee {
    callable: None,
    parameters: Cow::Borrowed(&[]),
    returns: DataType::Unknown,
    is_aggregate: false,
    adapts: false,
};

pub fn arguments(term: &Term) -> SmallVec<[&Term; 4]> {
    match &term.kind {
        TermKind::Call(_, arguments) => arguments.iter().collect(),
        TermKind::Arithmetic(left, _, right) => smallvec![&**left, &**right],
        TermKind::Negate(inner) | TermKind::Cast(inner, _) => smallvec![&**inner],
        _ => SmallVec::new(),
    }
}

impl Call<'_> {
    pub fn wrong_count<T>(&self) -> Verdict<T> {
        let (callable, found) = (self.callable.clone(), self.arguments.len());
        // A placeholder may stand for several arguments.
        let has_hole = self.arguments.iter().any(|term| matches!(term.kind, TermKind::Hole));
        Problem::ArgumentCount { callable, found }.at_if_sure(self.span, !has_hole)
    }

    pub fn wrong_argument<T>(
        &self,
        argument: &Term,
        found: Option<DataType>,
        wanted: Wanted,
    ) -> Verdict<T> {
        Problem::Argument { callable: self.callable.clone(), found, wanted }.at(argument.span)
    }
}

impl Scope<'_> {
    pub(super) fn resolve(&self, term: &Term, expected: Option<&DataType>) -> Verdict<Callee> {
        let arguments = arguments(term);
        if arguments.is_empty() {
            return self.resolve_afresh(term, &arguments, expected);
        }
        let key = (std::ptr::from_ref(term), expected.cloned());
        if let Some(known) = self.resolved.borrow().get(&key) {
            return known.clone();
        }
        let resolved = self.resolve_afresh(term, &arguments, expected);
        self.resolved.borrow_mut().insert(key, resolved.clone());
        resolved
    }

    fn resolve_afresh(
        &self,
        term: &Term,
        arguments: &[&Term],
        expected: Option<&DataType>,
    ) -> Verdict<Callee> {
        let (callable, name) = match &term.kind {
            TermKind::Call(name, _) => {
                return self.resolve_named(name, arguments, expected, term.span);
            }
            TermKind::Arithmetic(_, operator, _) => {
                (Callable::Operator(*operator), operator_function(*operator).into())
            }
            TermKind::Negate(_) => (Callable::Negation, NEGATION_FUNCTION.into()),
            TermKind::Cast(_, target) => match cast_target(target) {
                Some(target) => (Callable::Cast(target), cast_function(target)),
                None => return Ok(UNKNOWN),
            },
            _ => return Ok(UNKNOWN),
        };
        let call = Call { callable, arguments, expected, span: term.span };
        self.choose(&call, builtin(&name, self.dialect), &[])
    }

    pub(super) fn resolve_named(
        &self,
        name: &QualifiedName,
        arguments: &[&Term],
        expected: Option<&DataType>,
        span: Span,
    ) -> Verdict<Callee> {
        if name.name.is_hole {
            return Ok(UNKNOWN);
        }
        let named = self.builtin_named(name);
        let own = named.filter(|builtin| builtin.is_in(self.dialect));
        let users = self.catalog.functions(&Key::written(Namespace::Function, name, self.keyspace));
        let callable = match (own, &users) {
            (_, Ok(overloads)) if overloads.iter().any(|one| one.open) => return Ok(UNKNOWN),
            (Some(builtin), _) => Callable::Builtin(builtin),
            (None, Ok(overloads)) => Callable::User(overloads.clone()),
            (None, Err(missing)) => {
                let is_whole = missing.is_certain() || is_system(name);
                return match named {
                    Some(foreign) => Problem::ForeignFunction(foreign).at_if_sure(
                        name.span(),
                        is_whole
                            && foreign
                                .feature
                                .is_some_and(|feature| self.dialect.surely_lacks(feature)),
                    ),
                    None if matches!(missing, Missing::Hole | Missing::NoSchema) => Ok(UNKNOWN),
                    None => Problem::UnknownFunction(name.name.name.clone())
                        .at_if_sure(name.span(), is_whole),
                };
            }
        };
        let call = Call { callable, arguments, expected, span };
        let chosen = self.choose(&call, own, users.as_deref().unwrap_or_default());
        match chosen {
            Err(misfit)
                if !misfit.sure && matches!(misfit.problem, Problem::ArgumentCount { .. }) =>
            {
                Ok(UNKNOWN)
            }
            chosen => chosen,
        }
    }

    pub(super) fn builtin_named(&self, name: &QualifiedName) -> Option<&'static Builtin> {
        builtin(name.name.name.as_str(), self.dialect).filter(|_| may_be_builtin(name))
    }

    fn choose(
        &self,
        call: &Call,
        builtin: Option<&'static Builtin>,
        users: &[Function],
    ) -> Verdict<Callee> {
        let mut candidates: SmallVec<[Callee; 4]> = SmallVec::new();
        let mut add = |parameters, returns: &DataType, is_aggregate, adapts| {
            let returns = returns.clone();
            candidates.push(Callee { callable: None, parameters, returns, is_aggregate, adapts });
        };
        for user in users {
            add(user.parameters.clone().into(), &user.returns, user.is_aggregate, false);
        }
        match builtin.map(|builtin| (&builtin.form, builtin.is_aggregate)) {
            Some((Form::Overloads(overloads), is_aggregate)) => {
                for overload in overloads {
                    add(
                        Cow::Borrowed(&overload.parameters),
                        &overload.returns,
                        is_aggregate,
                        false,
                    );
                }
            }
            Some((Form::Generic(generic), is_aggregate)) => {
                let overload = self.instantiate(*generic, call)?;
                let adapts =
                    *generic == Generic::FromJson || self.dialect.has(Feature::InferredArguments);
                add(overload.parameters.into(), &overload.returns, is_aggregate, adapts);
            }
            None => {}
        }
        let chosen = match &candidates[..] {
            [only] => self.check_arguments(call, only).map(|()| Some(only))?,
            _ => self.best(call, &candidates)?,
        };
        let callable = Some(call.callable.clone());
        Ok(chosen.map_or(UNKNOWN, |chosen| Callee { callable, ..chosen.clone() }))
    }

    fn check_arguments(&self, call: &Call, callee: &Callee) -> Verdict {
        if call.arguments.len() != callee.parameters.len() {
            return call.wrong_count();
        }
        for (argument, parameter) in call.arguments.iter().zip(callee.parameters.iter()) {
            if self.rank(argument, parameter) == Fit::No {
                self.explain_untyped(argument)?;
                let found = self.exact_type(argument);
                return call.wrong_argument(argument, found, Wanted::Type(parameter.clone()));
            }
        }
        Ok(())
    }

    /// The one overload that fits best. `None` where a placeholder leaves the choice open.
    fn best<'c>(&self, call: &Call, candidates: &'c [Callee]) -> Verdict<Option<&'c Callee>> {
        let mut weak: SmallVec<[&Callee; 4]> = SmallVec::new();
        let mut is_open = false;
        for candidate in candidates {
            let result = call.expected.map(|expected| self.rank_type(&candidate.returns, expected));
            if result == Some(Fit::No) {
                continue;
            }
            match self.rank_arguments(call, candidate) {
                Fit::Exact => return Ok(Some(candidate)),
                Fit::Weak => weak.push(candidate),
                Fit::Unsure => is_open = true,
                Fit::No => {}
            }
        }
        match weak[..] {
            _ if is_open => Ok(None),
            [only] => Ok(Some(only)),
            [] => self.explain_no_overload(call, candidates),
            _ => match weak.into_iter().find(|candidate| settles_arithmetic(call, candidate)) {
                Some(settled) => Ok(Some(settled)),
                None => {
                    call.arguments.iter().try_for_each(|term| self.explain_untyped(term))?;
                    Problem::Ambiguous(call.callable.clone()).at(call.span)
                }
            },
        }
    }

    fn rank_arguments(&self, call: &Call, candidate: &Callee) -> Fit {
        if call.arguments.len() != candidate.parameters.len() {
            return Fit::No;
        }
        let pairs = call.arguments.iter().zip(candidate.parameters.iter());
        pairs.map(|(argument, parameter)| self.rank(argument, parameter)).fold(Fit::Exact, Fit::min)
    }

    fn explain_no_overload<T>(&self, call: &Call, candidates: &[Callee]) -> Verdict<T> {
        let count = call.arguments.len();
        if !candidates.is_empty() && candidates.iter().all(|one| one.parameters.len() != count) {
            return call.wrong_count();
        }
        call.arguments.iter().try_for_each(|term| self.explain_untyped(term))?;
        let callable = call.callable.clone();
        let closest = candidates.iter().max_by_key(|one| self.rank_arguments(call, one));
        let fitting = closest.filter(|one| self.rank_arguments(call, one) != Fit::No);
        if let (Some(fitting), Some(expected)) = (fitting, call.expected) {
            let (found, expected) = (fitting.returns.clone(), expected.clone());
            return Problem::Result { callable, found, expected }.at(call.span);
        }
        let found = call.arguments.iter().map(|term| self.infer(term, Inference::Likely)).collect();
        Problem::NoOverload { callable, found }.at(call.span)
    }

    /// Where an argument has no type because of a mistake inside it, that is the one to report.
    pub(super) fn explain_untyped(&self, argument: &Term) -> Verdict {
        match &argument.kind {
            TermKind::Field(..) | TermKind::Element(..) => self.select(argument, None).map(drop),
            TermKind::Call(..) => match self.resolve(argument, None) {
                Err(misfit)
                    if matches!(
                        misfit.problem,
                        Problem::UnknownFunction(_) | Problem::ForeignFunction(_)
                    ) =>
                {
                    Err(misfit)
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }
}

pub fn may_be_builtin(name: &QualifiedName) -> bool {
    name.keyspace.is_none() || is_system(name)
}

fn is_system(name: &QualifiedName) -> bool {
    name.keyspace.as_ref().is_some_and(|keyspace| keyspace.name.as_str() == "system")
}

/// Arithmetic on literals is done in the type that receives it.
fn settles_arithmetic(call: &Call, candidate: &Callee) -> bool {
    matches!(call.callable, Callable::Operator(_))
        && !call.arguments.iter().any(|term| matches!(term.kind, TermKind::Marker))
        && candidate.parameters.iter().all(|parameter| Some(parameter) == call.expected)
}

/// The server finds a cast by the name of its type, and has none under `varchar`.
fn cast_target(written: &Type) -> Option<&'static str> {
    match written.kind {
        TypeKind::Native(Native::Text) if written.span.range().len() == "varchar".len() => {
            Some("varchar")
        }
        TypeKind::Native(native) => Some(native.name()),
        _ => None,
    }
}
