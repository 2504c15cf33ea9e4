//! Types that cannot be put together as written.

use crate::dialect::Feature;
use crate::rules::ddl::{
    declared_columns, declared_fields, is_already_there, own_key, refuse, signature_types,
    visit_types,
};
use crate::rules::{Check, Context, Finding, Report, Rule, Severity};
use crate::schema::{DataType, Key, Namespace, settings};
use crate::syntax::ast::{Native, StatementKind, Type, TypeKind};

pub const RULES: &[Rule] = &[
    Rule {
        name: "needless-frozen",
        level: Severity::Error,
        docs: "\
`frozen` where it has no meaning.

Only collections, tuples and user-defined types can be frozen. A function always gets and gives whole
values, so its signature leaves `frozen` out.

```cql bad
CREATE TABLE users (id uuid PRIMARY KEY, name frozen<text>);
```
```cql good
CREATE TABLE users (id uuid PRIMARY KEY, name text);
```",
        check: Check::Definition(needless_frozen),
    },
    Rule {
        name: "missing-frozen",
        level: Severity::Error,
        docs: "\
A collection or user-defined type inside another, without `frozen`.

Cassandra stores only the outermost level in parts. Whatever lies inside it is one value, and the
type must say so.

```cql bad
CREATE TABLE teams (id uuid PRIMARY KEY, members map<text, set<text>>);
```
```cql good
CREATE TABLE teams (id uuid PRIMARY KEY, members map<text, frozen<set<text>>>);
```",
        check: Check::Definition(missing_frozen),
    },
    Rule {
        name: "invalid-element-type",
        level: Severity::Error,
        docs: "\
A type that cannot be part of another.

A counter is only ever a whole column. Durations have no order, so they cannot be in a set or be the
keys of a map. A user-defined type cannot hold itself, and a vector has at least one element.

```cql bad
CREATE TABLE pages (url text PRIMARY KEY, views map<date, counter>);
```
```cql good
CREATE TABLE pages (url text, day date, views counter, PRIMARY KEY ((url, day)));
```",
        check: Check::Definition(invalid_element_type),
    },
    Rule {
        name: "type-from-other-keyspace",
        level: Severity::Error,
        docs: "\
A user-defined type used outside its keyspace.

Create the type again in each keyspace that needs it.

```cql schema
CREATE TYPE shop.address (city text);
CREATE TYPE billing.address (city text);
```
```cql bad
CREATE TABLE billing.payers (id uuid PRIMARY KEY, home shop.address);
```
```cql good
CREATE TABLE billing.payers (id uuid PRIMARY KEY, home billing.address);
```",
        check: Check::Definition(type_from_other_keyspace),
    },
];

/// Asks for `frozen<…>` around a type.
pub fn offer_frozen(context: &Context, finding: &mut Finding, written: &Type) {
    let frozen = format!("frozen<{}>", written.span.of(context.text));
    finding.help(format!("write `{frozen}`")).replace("Freeze the type", written.span, frozen);
}

fn needless_frozen(context: &Context, report: &mut Report) {
    let mut thaw = |written: &Type, inner: &Type, message: String, is_sure| {
        (report.add(written.span, message).sure(is_sure)).replace(
            "Remove `frozen`",
            written.span,
            inner.span.of(context.text),
        );
    };
    visit_types(context, |written, _| {
        if let TypeKind::Frozen(inner) = &written.kind
            && matches!(inner.kind, TypeKind::Native(_) | TypeKind::Custom(_))
        {
            thaw(
                written,
                inner,
                format!("`{}` cannot be frozen", inner.span.of(context.text)),
                true,
            );
        }
    });
    for written in signature_types(context) {
        if let TypeKind::Frozen(inner) = &written.kind
            && has_parts(inner)
        {
            let message = "a function's signature cannot say `frozen`".to_owned();
            thaw(written, inner, message, context.dialect.has(Feature::StrictFreezing));
        }
    }
}

fn missing_frozen(context: &Context, report: &mut Report) {
    let mut require = |inner: &Type, place: &str| {
        if !is_surely_in_parts(context, inner) {
            return;
        }
        let message = format!("`{}` must be frozen inside {place}", inner.span.of(context.text));
        let finding = refuse(context, report, inner.span, message);
        finding.note("Cassandra stores only the outermost level in parts");
        offer_frozen(context, finding, inner);
    };
    visit_types(context, |written, frozen| match &written.kind {
        _ if frozen => {}
        TypeKind::List(element) | TypeKind::Set(element) => require(element, "a collection"),
        TypeKind::Map(key, value) => {
            require(key, "a collection");
            require(value, "a collection");
        }
        _ => {}
    });
    for field in declared_fields(context) {
        if matches!(field.data_type.kind, TypeKind::User(_)) {
            require(&field.data_type, "another type");
        }
    }
    for column in declared_columns(context) {
        let written = &column.data_type;
        let Some(key) = user_type_key(context, written) else { continue };
        let Ok(user_type) = context.catalog.user_type(&key) else { continue };
        let in_parts = user_type.fields.iter().find(|(_, field, _)| field.is_multi_cell());
        if let Some((field, _, origin)) =
            in_parts.filter(|_| !user_type.open && !is_already_there(context, column))
        {
            let message =
                format!("`{}` must be frozen, since its field `{field}` is not", key.name);
            let finding = refuse(context, report, written.span, message);
            offer_frozen(
                context,
                finding.related(*origin, "a collection that is not frozen"),
                written,
            );
        }
    }
}

fn invalid_element_type(context: &Context, report: &mut Report) {
    let mut forbid = |part: &Type, native: Native, place: &str| {
        if matches!(part.kind, TypeKind::Native(own) if own == native) {
            refuse(context, report, part.span, format!("a {} cannot be {place}", native.name()))
                .note(match native {
                    Native::Counter => "a counter is always a column of its own",
                    _ => "these are kept sorted, and durations have no order",
                });
        }
    };
    for field in declared_fields(context) {
        forbid(&field.data_type, Native::Counter, "a field of a type");
    }
    let is_no_length = |text: &str| !text.parse().is_ok_and(|length: i32| length > 0);
    let mut empty_vector = None;
    visit_types(context, |written, _| match &written.kind {
        TypeKind::List(element) => forbid(element, Native::Counter, "in a list"),
        TypeKind::Set(element) => {
            forbid(element, Native::Counter, "in a set");
            forbid(element, Native::Duration, "in a set");
        }
        TypeKind::Map(key, value) => {
            forbid(key, Native::Counter, "in a map");
            forbid(value, Native::Counter, "in a map");
            forbid(key, Native::Duration, "the key of a map");
        }
        TypeKind::Tuple(parts) => {
            parts.iter().for_each(|part| forbid(part, Native::Counter, "in a tuple"));
        }
        TypeKind::Vector(_, length) if settings::text(length).is_some_and(is_no_length) => {
            empty_vector = Some(length.span);
        }
        _ => {}
    });
    if let Some(span) = empty_vector {
        refuse(context, report, span, "a vector's length must be a positive `int`");
    }
    if let (StatementKind::AlterType(_), [field]) =
        (&context.statement.kind, declared_fields(context))
        && let Some(own) = own_key(context)
        && DataType::of(&field.data_type, own.keyspace.as_ref()).uses(&own, context.catalog)
        && !is_already_there(context, field)
    {
        refuse(context, report, field.data_type.span, format!("`{}` cannot hold itself", own.name));
    }
}

fn type_from_other_keyspace(context: &Context, report: &mut Report) {
    visit_types(context, |written, _| {
        if let TypeKind::User(name) = &written.kind
            && let Some(home) = name.keyspace.as_ref().filter(|home| !home.is_hole)
            && let Some(here) = own_key(context).and_then(|own| own.keyspace)
            && here != home.name
        {
            refuse(context, report, written.span, format!("`{name}` cannot be used in `{here}`"))
                .note("a user-defined type can be used only in its own keyspace")
                .help(format!("create the type in `{here}` too"));
        }
    });
}

/// Whether it is a collection or a user type as written, with no `frozen` of its own.
fn has_parts(written: &Type) -> bool {
    matches!(
        written.kind,
        TypeKind::List(_) | TypeKind::Set(_) | TypeKind::Map(..) | TypeKind::User(_)
    )
}

/// The same, but for a name with no definition: that is more likely a misspelt built-in type.
pub fn is_surely_in_parts(context: &Context, written: &Type) -> bool {
    match &written.kind {
        TypeKind::User(_) => {
            user_type_key(context, written).is_some_and(|key| context.catalog.get(&key).is_ok())
        }
        _ => has_parts(written),
    }
}

fn user_type_key(context: &Context, written: &Type) -> Option<Key> {
    let TypeKind::User(name) = &written.kind else { return None };
    Some(Key::written(Namespace::Type, name, own_key(context)?.keyspace.as_ref()))
}
