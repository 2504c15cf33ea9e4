//! The type of each item of a select list.

use super::calls::{Callee, arguments};
use super::form::Form;
use super::misfit::mismatch;
use super::terms::check_dimension;
use super::types::Fit;
use super::{Callable, Problem, Scope, Verdict, aggregates};
use crate::dialect::Feature;
use crate::schema::DataType;
use crate::syntax::ast::{Native, Term, TermKind};

impl Scope<'_> {
    /// The type of the result column that a selector makes.
    pub fn selector_type(&self, selector: &Term) -> Verdict<DataType> {
        let scope = self.switched(true);
        scope.resolve_calls(selector)?;
        scope.select(selector, None)
    }

    /// Checks only that each call in a selector means one function.
    pub fn check_calls(&self, selector: &Term) -> Verdict {
        self.switched(true).resolve_calls(selector)
    }

    /// Resolves the calls from the inside out, so that the innermost mistake is the one found.
    fn resolve_calls(&self, term: &Term) -> Verdict {
        match &term.kind {
            _ if self.counts_rows(term) => Ok(()),
            TermKind::Call(..) | TermKind::Negate(_) | TermKind::Arithmetic(..) => {
                arguments(term).into_iter().try_for_each(|inner| self.resolve_calls(inner))?;
                self.resolve(term, None).map(drop)
            }
            TermKind::List(items) | TermKind::Set(items) | TermKind::Tuple(items) => {
                items.iter().try_for_each(|item| self.resolve_calls(item))
            }
            TermKind::Hint(_, inner)
            | TermKind::Cast(inner, _)
            | TermKind::Field(inner, _)
            | TermKind::Element(inner, _)
            | TermKind::Slice(inner, ..) => self.resolve_calls(inner),
            _ => Ok(()),
        }
    }

    /// `count` of any literal is `count(*)`.
    pub(super) fn counts_rows(&self, term: &Term) -> bool {
        let TermKind::Call(name, arguments) = &term.kind else { return false };
        self.selecting
            && matches!(&arguments[..], [Term { kind: TermKind::Literal(..), .. }])
            && self.builtin_named(name).is_some_and(|builtin| builtin.name == "count")
    }

    /// `expected` types the literals in the selector. It constrains nothing that has a type.
    pub(super) fn select(&self, term: &Term, expected: Option<&DataType>) -> Verdict<DataType> {
        match &term.kind {
            _ if self.counts_rows(term) => Ok(DataType::Native(Native::Bigint)),
            TermKind::Column(_) | TermKind::Hole | TermKind::CountRows => self.type_of(term, None),
            TermKind::Null | TermKind::Marker | TermKind::Literal(..) => {
                let own = self.type_of(term, expected)?;
                self.fit(term, &own).map(|()| own)
            }
            TermKind::Call(..) | TermKind::Negate(_) | TermKind::Arithmetic(..) => {
                self.select_call(term)
            }
            TermKind::Cast(inner, written) => {
                let target = self.written_type(written);
                if !self.select(inner, None)?.is_like(&target) {
                    self.resolve(term, None)?;
                } else if self.descending(inner).is_some() && self.resolve(term, None).is_err() {
                    return Problem::Descending.at(inner.span);
                }
                Ok(target)
            }
            TermKind::Hint(written, inner) => {
                self.check_hinted(written)?;
                let hinted = self.type_of(term, None)?;
                if self.rank(inner, &hinted) == Fit::No {
                    self.explain_untyped(inner)?;
                    return Problem::Hint { hinted, expected: None }.at(term.span);
                }
                self.select(inner, Some(&hinted)).map(|_| hinted)
            }
            TermKind::Field(owner, field) => {
                let bracketed = match &owner.kind {
                    TermKind::Tuple(items) => items.first().and_then(|item| self.exact_type(item)),
                    _ => None,
                };
                self.field_type(&self.select(owner, bracketed.as_ref())?, field)
            }
            TermKind::Element(whole, subscript) => {
                let whole_type = self.select(whole, None)?;
                self.check_subscripts(term, &whole_type, [&**subscript])?;
                Ok(whole_type.parts().last().cloned().unwrap_or(DataType::Unknown))
            }
            TermKind::Slice(whole, from, to) => {
                let whole_type = self.select(whole, expected)?;
                self.check_subscripts(term, &whole_type, from.iter().chain(to).map(|end| &**end))?;
                Ok(whole_type)
            }
            TermKind::List(_)
            | TermKind::Set(_)
            | TermKind::Map(_)
            | TermKind::Udt(_)
            | TermKind::Tuple(_) => self.select_parts(term, expected),
        }
    }

    fn type_of(&self, term: &Term, expected: Option<&DataType>) -> Verdict<DataType> {
        let known = self.exact_type(term).or_else(|| expected.cloned());
        known.map_or_else(|| Problem::Untyped.at(term.span), Ok)
    }

    fn select_call(&self, term: &Term) -> Verdict<DataType> {
        let callee = self.resolve(term, None)?;
        let reads_cells = matches!(
            &callee.callable,
            Some(Callable::Builtin(builtin))
                if matches!(builtin.form, Form::Generic(generic) if generic.reads_cells())
        );
        for (position, argument) in arguments(term).into_iter().enumerate() {
            let parameter = callee.parameters.get(position).unwrap_or(&DataType::Unknown);
            self.select(argument, Some(parameter).filter(|_| !reads_cells))?;
            if self.descending(argument).is_some_and(|own| hides_type(&callee, own, parameter)) {
                return Problem::Descending
                    .at_if_sure(argument.span, self.dialect.has(Feature::OpaqueDescendingTypes));
            }
            if callee.is_aggregate && aggregates(argument, self.catalog) {
                return Problem::NestedAggregate.at(argument.span);
            }
        }
        // A call on nothing but a literal is computed before any row is read.
        if let (Some(callable), [only]) = (&callee.callable, &arguments(term)[..]) {
            self.evaluate(callable, only, &callee.returns)?;
        }
        Ok(callee.returns)
    }

    /// The type of a selector that is a descending clustering column.
    pub(super) fn descending(&self, term: &Term) -> Option<&DataType> {
        let TermKind::Column(name) = &term.kind else { return None };
        let column = self.table?.column(&name.name)?;
        column.is_descending().then_some(&column.data_type)
    }

    /// A collection, a tuple or a user type that is put together in the select list.
    fn select_parts(&self, term: &Term, expected: Option<&DataType>) -> Verdict<DataType> {
        let own = match (&term.kind, expected) {
            (TermKind::List(_), Some(vector @ DataType::Vector { .. })) => vector.clone(),
            _ => self.type_of(term, expected)?,
        };
        let part = |item: &Term, expected: &DataType| self.select(item, Some(expected)).map(drop);
        match (&term.kind, &own) {
            (TermKind::Tuple(items), DataType::Tuple(parts)) if items.len() <= parts.len() => {
                items.iter().zip(parts.iter()).try_for_each(|(item, own)| part(item, own))?;
            }
            (TermKind::Tuple(items), DataType::User { .. }) if items.len() > 1 => {
                self.select_parts(term, Some(&self.as_tuple(&own)))?;
            }
            (TermKind::Tuple(items), _) if items.len() == 1 => {
                return self.select(&items[0], Some(&own));
            }
            (_, DataType::Unknown) => {}
            (TermKind::Set(_), DataType::Set { element: key, .. })
            | (TermKind::Map(_) | TermKind::Udt(_), DataType::Map { key, .. })
                if key.is(Native::Duration) =>
            {
                return Problem::UnorderedDurations.at(term.span);
            }
            (TermKind::List(items), DataType::List { element, .. })
            | (TermKind::Set(items), DataType::Set { element, .. }) => {
                items.iter().try_for_each(|item| part(item, element))?;
            }
            (TermKind::List(items), DataType::Vector { element, dimension }) => {
                check_dimension(term, items, *dimension)?;
                items.iter().try_for_each(|item| part(item, element))?;
            }
            (TermKind::Set(_), DataType::Map { .. }) => {}
            (TermKind::Map(entries), DataType::Map { key, value, .. }) => {
                for entry in entries {
                    part(&entry.0, key)?;
                    part(&entry.1, value)?;
                }
            }
            (TermKind::Udt(fields), DataType::Map { value, .. }) => {
                fields.iter().try_for_each(|field| part(&field.1, value))?;
            }
            (TermKind::Udt(fields), DataType::User { .. }) => {
                for (field, value) in fields {
                    part(value, &self.field_type(&own, field)?)?;
                }
            }
            (TermKind::Map(entries), DataType::User { .. }) => {
                for (key, value) in entries {
                    match &key.kind {
                        TermKind::Column(field) => part(value, &self.field_type(&own, field)?)?,
                        TermKind::Hole => {}
                        _ => return mismatch(term, &own),
                    }
                }
            }
            _ => return mismatch(term, &own),
        }
        Ok(own)
    }

    fn check_subscripts<'t>(
        &self,
        selector: &Term,
        whole: &DataType,
        subscripts: impl IntoIterator<Item = &'t Term>,
    ) -> Verdict {
        let key = match whole {
            DataType::Set { element: key, .. } | DataType::Map { key, .. } => key,
            DataType::List { .. } if self.dialect.has(Feature::ListElementSelection) => {
                return Ok(());
            }
            DataType::Unknown => return Ok(()),
            _ => return Problem::NoElements(whole.clone()).at(selector.span),
        };
        let values = self.switched(false);
        subscripts.into_iter().try_for_each(|subscript| match subscript.kind {
            TermKind::Null => Problem::NullSubscript.at(subscript.span),
            _ => values.fit(subscript, key),
        })
    }
}

/// The server wraps the type of a descending column, and some functions do not see through it.
fn hides_type(callee: &Callee, own: &DataType, parameter: &DataType) -> bool {
    match &callee.callable {
        Some(Callable::Builtin(builtin)) => match builtin.form {
            Form::Generic(generic) => generic.takes_collection(),
            Form::Overloads(_) => {
                own.is(Native::Timeuuid) && parameter == own && builtin.is_aggregate
            }
        },
        _ => parameter.is_collection() && parameter.is_multi_cell(),
    }
}
