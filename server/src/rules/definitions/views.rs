//! The key, the filter and the options of a materialized view.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::dialect::Feature;
use crate::plan::values::walk;
use crate::plan::{self, Plan};
use crate::rules::ddl::{
    altered_table, is_established, is_skipped, key_columns, refuse, table_options, view_and_base,
};
use crate::rules::wording::and_list;
use crate::rules::{self, Check, Context, Report, Rule, Severity, Source};
use crate::schema::{Table, settings};
use crate::syntax::ast::{
    Clause, CreateView, Operator, Relation, Select, Statement, StatementKind, Subject, TermKind,
};
use crate::syntax::{Ident, Name, Parsed, QualifiedName, Span};

pub const RULES: &[Rule] = &[
    Rule {
        name: "invalid-view-key",
        level: Severity::Error,
        docs: "\
A view whose key does not give each base row exactly one row.

Its key holds every column of the base table's key and at most one more.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE MATERIALIZED VIEW by_email AS SELECT * FROM users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email);
```
```cql good
CREATE MATERIALIZED VIEW by_email AS SELECT * FROM users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
```",
        check: Check::Definition(invalid_view_key),
    },
    Rule {
        name: "invalid-view-filter",
        level: Severity::Error,
        docs: "\
A view whose WHERE clause leaves out a key column, or tests what it cannot.

Every column of the view's key is restricted, usually by `IS NOT NULL`. Only columns of the base
table's key take other tests, and those have constant values.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
```
```cql bad
CREATE MATERIALIZED VIEW by_email AS SELECT * FROM users
    WHERE email IS NOT NULL PRIMARY KEY (email, id);
```
```cql good
CREATE MATERIALIZED VIEW by_email AS SELECT * FROM users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
```",
        check: Check::Definition(invalid_view_filter),
    },
    Rule {
        name: "invalid-view-option",
        level: Severity::Error,
        docs: "\
A default TTL on a view, or a `gc_grace_seconds` of 0 on a view or its base.

A view's rows expire with their base rows. Updates that have not reached the view are kept for
`gc_grace_seconds`, so with 0 they would be lost.

```cql schema
CREATE TABLE users (id uuid PRIMARY KEY, email text);
CREATE MATERIALIZED VIEW by_email AS SELECT * FROM users
    WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
```
```cql bad
ALTER MATERIALIZED VIEW by_email WITH default_time_to_live = 3600;
```
```cql good
ALTER TABLE users WITH default_time_to_live = 3600;
```",
        check: Check::Definition(invalid_view_option),
    },
];

const LOST_UPDATES: &str = "updates that have not reached a view are kept only that long";

fn invalid_view_key(context: &Context, report: &mut Report) {
    let Some((create, base)) = view_and_base(context) else { return };
    let Some(key) = create.primary_key.as_ref() else { return };
    if key_columns(key).any(|name| name.is_hole) {
        return;
    }
    let keyed: FxHashSet<&Name> = key_columns(key).map(|name| &name.name).collect();
    let lacking: Vec<_> = base
        .primary_key()
        .iter()
        .map(|own| &own.name)
        .filter(|name| !keyed.contains(name))
        .collect();
    let mut extra = key_columns(key)
        .filter(|name| base.column(&name.name).is_some_and(|own| !own.role.is_key()));
    if !lacking.is_empty() {
        refuse(context, report, key.span, format!("the view's key lacks {}", and_list(&lacking)))
            .related(base.key_origin, "the key of the base table")
            .note("without all of the base table's key, two of its rows could become one")
            .help("add what is missing to the end of the key");
    } else if let (Some(first), Some(second)) = (extra.next(), extra.next()) {
        let message =
            format!("the view's key cannot add both `{}` and `{}`", first.name, second.name);
        refuse(context, report, second.span, message)
            .note("it may hold only one column from outside the base table's key")
            .help("use a table of its own, and write to both");
    }
}

fn invalid_view_filter(context: &Context, report: &mut Report) {
    let Some((create, base)) = view_and_base(context) else { return };
    let relations = create.where_clause.as_ref().map_or(&[][..], |clause| &clause.items);
    if let Some((span, what)) = relations.iter().find_map(unfit_relation) {
        refuse(context, report, span, format!("a view's `WHERE` clause cannot use {what}"));
        return;
    }
    let tests: Vec<Relation> =
        relations.iter().filter(|own| own.operator != Operator::IsNotNull).cloned().collect();
    if let Some((mut finding, is_refused)) = refusal_as_query(context, create, &base, &tests) {
        finding
            .sure(is_refused && !is_skipped(context))
            .fixes
            .retain(|fix| matches!(fix, rules::Fix::Edit { .. }));
        report.adopt(finding);
        if is_refused {
            return;
        }
    }
    let restricted: FxHashSet<&Name> =
        relations.iter().flat_map(|own| own.subject.columns()).map(|own| &own.name).collect();
    // A row's only partition key column is never null.
    let is_implied = |name: &Ident| {
        context.dialect.has(Feature::ImpliedViewKey)
            && base.column(&name.name).is_some_and(|own| base.is_whole_partition_key(own))
    };
    let key = create.primary_key.iter().flat_map(key_columns).filter(|name| !is_implied(name));
    let lacking: Vec<&Ident> =
        key.filter(|name| !name.is_hole && !restricted.contains(&name.name)).collect();
    let may_test = |name: &Ident| {
        let mut key = create.primary_key.iter().flat_map(key_columns);
        context.dialect.has(Feature::ViewKeyFilter) && key.any(|own| own.name == name.name)
    };
    let mut tested =
        tests.iter().flat_map(|relation| relation.subject.columns()).filter(|name| !may_test(name));
    if let Some(first) = lacking.first().filter(|_| !has_hidden_relations(context, relations)) {
        let names = || lacking.iter().map(|name| &name.name);
        let added =
            names().map(|name| format!("{name} IS NOT NULL")).collect::<Vec<_>>().join(" AND ");
        let (end, keyword) = match &create.where_clause {
            Some(clause) => (clause.span.end, "AND"),
            None => (create.base.span().end, "WHERE"),
        };
        refuse(
            context,
            report,
            first.span,
            format!("the view does not restrict {}", and_list(names())),
        )
        .note("a key cannot be null, so the view must leave out the rows where it would be")
        .help(format!("add `{keyword} {added}`"))
        .replace("Add `IS NOT NULL`", Span::at(end), format!(" {keyword} {added}"));
    } else if let Some(name) =
        tested.find(|name| base.column(&name.name).is_some_and(|own| !own.role.is_key()))
    {
        refuse(
            context,
            report,
            name.span,
            format!("a view can test `{}` only with `IS NOT NULL`", name.name),
        )
        .note("other tests are only for columns of the base table's key");
    }
}

fn invalid_view_option(context: &Context, report: &mut Report) {
    let Some(options) = table_options(context) else { return };
    let number = |name| {
        let value = &settings::property(&options.properties, name)?.value;
        Some((value.span, settings::integer(value)?))
    };
    let no_grace = number("gc_grace_seconds").filter(|(_, seconds)| *seconds == 0);
    match &context.statement.kind {
        StatementKind::CreateTable(_) => return,
        StatementKind::AlterTable(_) => {
            let Some((span, _)) = no_grace else { return };
            if altered_table(context).is_some_and(|(_, table)| {
                table.views.iter().any(|view| is_established(context, view))
            }) {
                report
                    .add(span, "a table with views needs `gc_grace_seconds` above 0")
                    .note(LOST_UPDATES);
            }
            return;
        }
        StatementKind::AlterView(_) => {
            if let Some((span, _)) = no_grace {
                refuse(context, report, span, "a view needs `gc_grace_seconds` above 0")
                    .note(LOST_UPDATES);
            }
        }
        _ => {
            if let Some((create, base)) = view_and_base(context)
                && base.number_option("gc_grace_seconds") == Some(0)
            {
                let message =
                    format!("`{}` needs `gc_grace_seconds` above 0 to have a view", create.base);
                refuse(context, report, create.base.span(), message).note(LOST_UPDATES);
            }
        }
    }
    if let Some((span, 1..)) = number("default_time_to_live") {
        refuse(context, report, span, "a view cannot have a default TTL")
            .note("its rows expire with those of the base table");
    }
}

fn has_hidden_relations(context: &Context, relations: &[Relation]) -> bool {
    let is_hidden = |own: &Relation| {
        matches!(own.subject, Subject::Hole)
            || own.subject.columns().iter().any(|name| name.is_hole)
    };
    context.statement.incomplete || relations.iter().any(is_hidden)
}

fn unfit_relation(relation: &Relation) -> Option<(Span, &'static str)> {
    let mut marker = None;
    walk(&relation.value, &mut |term| {
        if matches!(term.kind, TermKind::Marker) {
            marker = Some(term.span);
        }
    });
    match relation.subject {
        Subject::Token(_) => Some((relation.span, "`token`")),
        Subject::CustomIndex(_) => Some((relation.span, "`expr`")),
        _ => marker.map(|span| (span, "bind markers")),
    }
}

/// The server computes a view's values only once a row is written, so it creates a view whose
/// values a query would fail on.
fn waits_for_a_write(finding: &rules::Finding, plan: &Plan, tests: &[Relation]) -> bool {
    let is_computed = |test: &Relation| {
        matches!(test.value.kind, TermKind::Call(..)) && test.value.span.touches(finding.span.start)
    };
    match finding.rule.name {
        "key-size" | "invalid-arithmetic" => true,
        "invalid-literal" => tests.iter().any(is_computed),
        _ => {
            plan.prepares && plan.refusal.is_some() && matches!(finding.rule.check, Check::Plan(_))
        }
    }
}

/// The server holds a view's tests to the rules of a query that may filter, and so do we. Returns
/// that query's error, and whether the view is refused for it.
fn refusal_as_query(
    context: &Context,
    create: &CreateView,
    base: &Arc<Table>,
    tests: &[Relation],
) -> Option<(rules::Finding, bool)> {
    let span = create.where_clause.as_ref().filter(|_| !tests.is_empty())?.span;
    let keyspace = base.key.keyspace.clone().map(|name| Ident { name, span, is_hole: false });
    let select = Select {
        json: false,
        distinct: None,
        selectors: Vec::new(),
        selectors_span: span,
        table: QualifiedName { keyspace, name: create.base.name.clone() },
        where_clause: Some(Clause { items: tests.to_vec(), span }),
        group_by: None,
        order_by: None,
        per_partition_limit: None,
        limit: None,
        allow_filtering: Some(span),
    };
    let statement =
        Statement { kind: StatementKind::Select(Box::new(select)), span, incomplete: false };
    let parsed = Parsed { statement: Some(statement), span, ..Parsed::default() };
    let findings = rules::check(Source { parsed: &parsed, ..context.source });
    let error = findings.into_iter().find(|finding| finding.severity == Severity::Error)?;
    let plan = plan::plan(parsed.statement.as_ref()?, base, context.catalog, context.dialect)?;
    let is_refused = !waits_for_a_write(&error, &plan, tests);
    Some((error, is_refused))
}
