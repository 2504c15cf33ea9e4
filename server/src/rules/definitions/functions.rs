//! Users' functions and aggregates.

use crate::dialect::Feature;
use crate::plan::values::Scope;
use crate::rules::ddl::{definition, is_established, own_key, report_foreign};
use crate::rules::values::report_misfit;
use crate::rules::{Check, Context, Report, Rule, Severity};
use crate::schema::{DataType, Function, Key, Namespace, Object, aggregate_calls, settings};
use crate::syntax::ast::{
    CreateAggregate, Drop, Native, ObjectKind, StatementKind, TermKind, Type,
};
use crate::syntax::{Ident, Name, QualifiedName};

pub const RULES: &[Rule] = &[
    Rule {
        name: "unknown-overload",
        level: Severity::Error,
        docs: "\
A DROP or an aggregate that names no one function.

A function is known by its name and the types of its parameters. A state function takes the state and
then the aggregate's own parameters, and a final function takes the state.

```cql schema
CREATE FUNCTION twice (n int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return 2 * n;';
```
```cql bad
DROP FUNCTION twice (bigint);
```
```cql good
DROP FUNCTION twice (int);
```",
        check: Check::Definition(unknown_overload),
    },
    Rule {
        name: "invalid-function",
        level: Severity::Error,
        docs: "\
A function or an aggregate whose parts do not go together.

`OR REPLACE` and `IF NOT EXISTS` exclude each other. Since 5.0 the only language is Java. An
aggregate's state function returns the state's type, and needs an `INITCOND` unless it is called on
null.

```cql schema
CREATE FUNCTION plus (total int, next int) RETURNS NULL ON NULL INPUT RETURNS int
    LANGUAGE java AS 'return total + next;';
```
```cql bad
CREATE AGGREGATE total (int) SFUNC plus STYPE int;
```
```cql good
CREATE AGGREGATE total (int) SFUNC plus STYPE int INITCOND 0;
```",
        check: Check::Definition(invalid_function),
    },
    Rule {
        name: "function-exists",
        level: Severity::Error,
        docs: "\
A function or an aggregate that cannot take the place of the one with its signature.

It needs `OR REPLACE`, and keeps its kind, its result type and whether it is called on null.

```cql schema
CREATE FUNCTION scale (n int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return 2 * n;';
```
```cql bad
CREATE FUNCTION scale (n int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return 3 * n;';
```
```cql good
CREATE OR REPLACE FUNCTION scale (n int) RETURNS NULL ON NULL INPUT RETURNS int
    LANGUAGE java AS 'return 3 * n;';
```",
        check: Check::Definition(function_exists),
    },
];

/// The one function that a DROP names.
pub fn dropped_function(context: &Context, drop: &Drop) -> Option<Function> {
    let key = own_key(context)?;
    let signature = drop.signature.as_ref().map(|types| lower(types, &key));
    let overloads = context.catalog.functions(&key).ok()?;
    let found = overloads.iter().find(|own| {
        own.is_aggregate == (drop.object == ObjectKind::Aggregate)
            && signature.as_ref().is_none_or(|signature| own.takes(signature))
    });
    found.cloned()
}

fn invalid_function(context: &Context, report: &mut Report) {
    let Some((name, or_replace, if_not_exists)) = heading(context) else { return };
    if or_replace && if_not_exists {
        report.add(name.span(), "`OR REPLACE` and `IF NOT EXISTS` cannot both be given");
        return;
    }
    match &context.statement.kind {
        StatementKind::CreateFunction(create) => language(context, report, &create.language),
        StatementKind::CreateAggregate(create) => {
            state_function(context, report, create);
            initial_state(context, report, create);
        }
        _ => {}
    }
}

fn language(context: &Context, report: &mut Report, Ident { name, span, is_hole }: &Ident) {
    let feature = match name.as_str() {
        _ if *is_hole => return,
        "java" => return,
        "lua" | "wasm" | "xwasm" => Feature::ScyllaOptions,
        "javascript" => Feature::ScriptedFunctions,
        _ => Feature::OtherScriptLanguages,
    };
    if !context.dialect.has(feature) {
        report_foreign(context, report, *span, &format!("`LANGUAGE {name}`"), feature);
    }
}

fn state_function(context: &Context, report: &mut Report, create: &CreateAggregate) {
    let Some(key) = own_key(context) else { return };
    for (position, (name, parameters)) in aggregate_calls(create, &key).into_iter().enumerate() {
        let Ok(overloads) =
            context.catalog.functions(&key.sibling(Namespace::Function, &name.name))
        else {
            continue;
        };
        let Some(function) = overloads.iter().find(|own| !own.open && own.takes(&parameters))
        else {
            continue;
        };
        let starts_null =
            create.initial_state.as_ref().is_none_or(|own| matches!(own.kind, TermKind::Null));
        let problem = if function.is_aggregate {
            "is itself an aggregate".to_owned()
        } else if position > 0 {
            continue;
        } else if !function.returns.is_like(&parameters[0]) {
            format!("returns `{}`, and the state is `{}`", function.returns, parameters[0])
        } else if starts_null && !function.called_on_null && !context.statement.incomplete {
            "is not called on null, so the aggregate needs an `INITCOND`".to_owned()
        } else {
            continue;
        };
        report
            .add(name.span, format!("`{}` {problem}", name.name))
            .related(function.origin, "created here");
    }
}

fn initial_state(context: &Context, report: &mut Report, create: &CreateAggregate) {
    let (Some(value), Some(key)) = (&create.initial_state, own_key(context)) else { return };
    let state = DataType::of(&create.state_type, key.keyspace.as_ref());
    let scope = Scope::new(context.catalog, context.dialect, key.keyspace.as_ref());
    if let Err(misfit) = scope.fit(value, &state) {
        report_misfit(context, report, &misfit, None);
    } else if settings::text(value) == Some("")
        && matches!(state, DataType::Native(native) if !matches!(native, Native::Text | Native::Ascii))
    {
        report.add(value.span, format!("the `INITCOND` of a `{state}` cannot be empty"));
    }
}

fn unknown_overload(context: &Context, report: &mut Report) {
    match &context.statement.kind {
        StatementKind::CreateAggregate(create) => {
            let Some(key) = own_key(context) else { return };
            for (name, parameters) in aggregate_calls(create, &key) {
                let key = key.sibling(Namespace::Function, &name.name);
                let overloads = context.catalog.functions(&key).unwrap_or_default();
                if !overloads.iter().any(|own| own.open || own.takes(&parameters)) {
                    report_unknown(context, report, "function", &key, name, Some(&parameters));
                }
            }
        }
        StatementKind::Drop(drop)
            if matches!(drop.object, ObjectKind::Function | ObjectKind::Aggregate) =>
        {
            let Some(key) = own_key(context) else { return };
            let overloads = context.catalog.functions(&key).unwrap_or_default();
            if overloads.len() > 1 && drop.signature.is_none() {
                (report.add(
                    drop.name.span(),
                    format!("`{}` has {} overloads", drop.name, overloads.len()),
                ))
                .help("list the types of the parameters after the name")
                .sure(is_established(context, &key));
            } else if !drop.if_exists
                && dropped_function(context, drop).is_none()
                && !overloads.iter().any(|own| own.open)
            {
                let noun =
                    if drop.object == ObjectKind::Function { "function" } else { "aggregate" };
                let signature = drop.signature.as_ref().map(|types| lower(types, &key));
                report_unknown(context, report, noun, &key, &drop.name.name, signature.as_deref());
            }
        }
        _ => {}
    }
}

fn report_unknown(
    context: &Context,
    report: &mut Report,
    noun: &str,
    key: &Key,
    name: &Ident,
    parameters: Option<&[DataType]>,
) {
    // A type with no definition has been reported already.
    let is_undefined = |parameter: &DataType| match parameter {
        DataType::User { key, .. } => context.catalog.get(key).is_err(),
        _ => false,
    };
    if name.is_hole || parameters.unwrap_or_default().iter().any(is_undefined) {
        return;
    }
    let message = format!("unknown {noun} `{}`", signature(&name.name, parameters));
    let finding = report.add(name.span, message);
    match context.catalog.functions(key) {
        Ok(overloads) => {
            for own in overloads.iter() {
                finding.related(
                    own.origin,
                    format!("there is `{}`", signature(&name.name, Some(&own.parameters))),
                );
            }
            finding.sure(is_established(context, key));
        }
        Err(missing) => drop(finding.sure(missing.is_certain())),
    }
}

fn function_exists(context: &Context, report: &mut Report) {
    let (Some((name, or_replace, if_not_exists)), Some(key)) = (heading(context), own_key(context))
    else {
        return;
    };
    let Some(Object::Functions(overloads)) = context.catalog.established(&key) else { return };
    let Some(new) = definition(context).function(context.catalog) else { return };
    let is_known = !context.parsed.has_holes && !new.parameters.contains(&DataType::Unknown);
    let Some(old) =
        overloads.iter().find(|old| is_known && !old.open && old.takes(&new.parameters))
    else {
        return;
    };
    let problem = if old.is_aggregate != new.is_aggregate {
        format!("is already {}", if old.is_aggregate { "an aggregate" } else { "a function" })
    } else if if_not_exists {
        return;
    } else if !or_replace {
        "already exists".to_owned()
    } else if old.called_on_null != new.called_on_null {
        let clause = if old.called_on_null { "CALLED" } else { "RETURNS NULL" };
        format!("must keep `{clause} ON NULL INPUT`")
    } else if !new.returns.sorts_like(&old.returns) {
        format!("must keep returning `{}`", old.returns)
    } else {
        return;
    };
    (report
        .add(name.span(), format!("`{}` {problem}", signature(&key.name, Some(&old.parameters)))))
    .related(old.origin, "created here");
}

/// The name, OR REPLACE and IF NOT EXISTS of a new function or aggregate.
fn heading<'a>(context: &Context<'a>) -> Option<(&'a QualifiedName, bool, bool)> {
    match &context.statement.kind {
        StatementKind::CreateFunction(own) => Some((&own.name, own.or_replace, own.if_not_exists)),
        StatementKind::CreateAggregate(own) => Some((&own.name, own.or_replace, own.if_not_exists)),
        _ => None,
    }
}

fn lower(types: &[Type], key: &Key) -> Vec<DataType> {
    types.iter().map(|written| DataType::of(written, key.keyspace.as_ref())).collect()
}

fn signature(name: &Name, parameters: Option<&[DataType]>) -> String {
    let Some(parameters) = parameters else { return name.to_string() };
    let parameters: Vec<String> = parameters.iter().map(DataType::to_string).collect();
    format!("{name}({})", parameters.join(", "))
}
