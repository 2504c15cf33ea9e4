//! Values that are null, however they are written.

use super::builtins::builtin_name;
use crate::schema::DataType;
use crate::syntax::ast::{Term, TermKind};

/// Whether a value is null, or is computed from null by a function that passes it on.
pub fn is_null(term: &Term, data_type: &DataType) -> bool {
    let yields_null = |argument| is_null(argument, &DataType::Unknown);
    match &term.kind {
        TermKind::Negate(inner) | TermKind::Cast(inner, _) => yields_null(inner),
        TermKind::Hint(_, inner) => is_null(inner, data_type),
        TermKind::Arithmetic(left, _, right) => yields_null(left) || yields_null(right),
        TermKind::Call(name, arguments) => match (builtin_name(name), arguments.first()) {
            (None | Some("mask_default" | "mask_replace" | "tojson" | "to_json"), _) => false,
            (Some("mask_null"), _) => true,
            (Some("token" | "floor"), _) => arguments.iter().any(yields_null),
            (
                Some("fromjson" | "from_json"),
                Some(Term { kind: TermKind::Literal(_, json), .. }),
            ) => json.trim() == "null",
            (_, first) => first.is_some_and(yields_null),
        },
        // Brackets make a tuple of one only where the type has parts.
        TermKind::Tuple(parts) => {
            !matches!(data_type, DataType::Tuple(_) | DataType::User { .. } | DataType::Unknown)
                && matches!(&parts[..], [only] if is_null(only, data_type))
        }
        other => matches!(other, TermKind::Null),
    }
}
