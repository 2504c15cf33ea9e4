//! Words the finding for a name with no definition, and guesses what was meant.

use crate::rules::ddl::is_skipped;
use crate::rules::wording::near_match;
use crate::rules::{Context, Finding, Report};
use crate::schema::{Key, Missing, Namespace, Object};
use crate::syntax::Ident;
use crate::syntax::ast::Native;

/// What people who know other databases write, and what it is called here.
const OTHER_NAMES: &[(&[&str], Native)] = &[
    (
        &["string", "char", "nvarchar", "varchar2", "clob", "longtext", "json", "jsonb"],
        Native::Text,
    ),
    (&["integer", "int4", "int32", "serial"], Native::Int),
    (&["long", "int8", "int64", "bigserial"], Native::Bigint),
    (&["bool", "bit"], Native::Boolean),
    (&["datetime", "timestamptz"], Native::Timestamp),
    (&["numeric", "number", "money"], Native::Decimal),
    (&["real"], Native::Float),
    (&["bytes", "bytea", "binary", "varbinary"], Native::Blob),
    (&["guid"], Native::Uuid),
];

pub fn report_missing(
    context: &Context,
    report: &mut Report,
    noun: &str,
    key: &Key,
    written: &Ident,
    missing: Missing,
) {
    let name = &written.name;
    let finding = match missing {
        _ if written.is_hole => return,
        Missing::Hole | Missing::NoSchema => return,
        Missing::Dropped(origin) => report
            .add(written.span, format!("{noun} `{name}` has been dropped"))
            .related(origin, "dropped here"),
        Missing::Certainly | Missing::Probably => {
            let finding = report.add(written.span, format!("unknown {noun} `{name}`"));
            explain(context, finding, key, written);
            finding
        }
    };
    if !missing.is_certain() {
        finding.note("no file in sight creates it, though a program or a script may");
    }
    finding.sure(missing.is_certain() && !is_skipped(context));
}

/// Says what was probably meant: a like name, or the same name in another keyspace.
fn explain(context: &Context, finding: &mut Finding, key: &Key, written: &Ident) {
    let word = key.name.as_str();
    let known = context.catalog.resembling(key);
    let (beside, elsewhere): (Vec<_>, Vec<_>) = known
        .iter()
        .partition(|object| object.key().may_be(&key.sibling(key.namespace, &object.key().name)));
    if key.namespace == Namespace::Type
        && let Some((_, native)) = OTHER_NAMES.iter().find(|(names, _)| names.contains(&word))
    {
        finding.suggest(written.span, native.name());
    } else if key.namespace == Namespace::Type
        && matches!(word, "list" | "map" | "tuple" | "frozen" | "vector")
    {
        finding.help(format!("say what it holds, in angle brackets: `{word}<…>`"));
    } else if let Some(same) = elsewhere.iter().find(|object| object.key().name == key.name) {
        finding.help(format!("there is `{}`, in another keyspace", same.key()));
        finding.related(same.origin(), "created here");
    } else if let Some(meant) = near_match(word, beside, name_of) {
        finding.suggest(written.span, &meant.key().name);
        finding.related(meant.origin(), "a similar name");
    } else if key.namespace == Namespace::Type
        && let Some((_, name)) = near_match(word, Native::ALL, |(_, name)| name)
    {
        finding.suggest(written.span, name);
    }
}

pub fn name_of<'a>(object: &'a &Object) -> &'a str {
    object.key().name.as_str()
}
