//! The functions that the server itself defines.

use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use rustc_hash::FxHashMap;

use super::form::{Form, Generic, Overload};
use super::types::NUMBERS;
use crate::dialect::{Dialect, Feature};
use crate::schema::DataType;
use crate::syntax::QualifiedName;
use crate::syntax::ast::Arithmetic;
use crate::syntax::ast::Native::{self, *};

#[derive(Clone, Debug)]
pub struct Builtin {
    /// As it is usually written: `toTimestamp`, `to_timestamp`.
    pub name: CompactString,
    /// One sentence, in Markdown.
    pub description: &'static str,
    /// What a server must have to know it.
    pub feature: Option<Feature>,
    pub is_aggregate: bool,
    /// The spelling that other versions have for it.
    pub other_name: Option<CompactString>,
    pub(super) form: Form,
    /// It implements an operator or CAST, and nobody calls it by name.
    is_hidden: bool,
}

/// The name of a function, if it is one of the server's own.
pub fn builtin_name(name: &QualifiedName) -> Option<&str> {
    let is_system = name.keyspace.as_ref().is_none_or(|own| own.name.as_str() == "system");
    let name = name.name.name.as_str();
    (is_system && builtin(name, Dialect::default()).is_some()).then_some(name)
}

/// The function of this stored name. One of another version is returned only if there is no other.
pub fn builtin(name: &str, dialect: Dialect) -> Option<&'static Builtin> {
    let rows = TABLE.by_name.get(name)?.iter().map(|&position| &TABLE.rows[position]);
    rows.clone().find(|row| row.is_in(dialect)).or_else(|| rows.clone().next())
}

/// The functions that a statement may call on this server.
pub fn builtins(dialect: Dialect) -> impl Iterator<Item = &'static Builtin> {
    TABLE.rows.iter().filter(move |row| {
        let is_chosen = |chosen: &Builtin| std::ptr::eq(chosen, *row);
        !row.is_hidden
            && row.is_in(dialect)
            && builtin(&row.name.to_ascii_lowercase(), dialect).is_some_and(is_chosen)
    })
}

impl Builtin {
    pub fn is_in(&self, dialect: Dialect) -> bool {
        self.feature.is_none_or(|feature| dialect.has(feature))
    }

    /// The parameters and the result of each overload, as they are shown to people.
    pub fn signatures(&self) -> Vec<(Vec<String>, String)> {
        match &self.form {
            Form::Overloads(overloads) => (overloads.iter())
                .map(|overload| {
                    let parameters = overload.parameters.iter().map(DataType::to_string);
                    (parameters.collect(), overload.returns.to_string())
                })
                .collect(),
            Form::Generic(generic) => {
                let (parameters, optional, returns) = generic.outline();
                let shown =
                    |count| parameters.iter().take(count).map(|&text| text.into()).collect();
                let counts = parameters.len() - optional..=parameters.len();
                counts.map(|count| (shown(count), returns.into())).collect()
            }
        }
    }

    pub fn reads_json(&self) -> bool {
        matches!(self.form, Form::Generic(Generic::FromJson))
    }

    /// Whether it gives the bytes of its argument another type.
    pub(super) fn converts_blobs(&self) -> bool {
        [TO_BLOB, FROM_BLOB].contains(&self.description)
    }
}

/// The name of the function behind an operator.
pub(super) fn operator_function(operator: Arithmetic) -> &'static str {
    match operator {
        Arithmetic::Add => "_add",
        Arithmetic::Subtract => "_substract",
        Arithmetic::Multiply => "_multiply",
        Arithmetic::Divide => "_divide",
        Arithmetic::Remainder => "_modulo",
    }
}

pub(super) const NEGATION_FUNCTION: &str = "_negate";

/// The name of the function behind CAST.
pub(super) fn cast_function(target: &str) -> CompactString {
    format_compact!("cast_as_{target}")
}

const TO_BLOB: &str = "The bytes that the value is stored as.";
const FROM_BLOB: &str = "The value that the bytes are the stored form of.";

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::default();
    table.add_time_functions();
    table.add_aggregates();
    table.add_conversions();
    table.add_generic_functions();
    table.add_math_functions();
    table.add_operators();
    table.add_casts();
    table
});

#[derive(Default)]
struct Table {
    rows: Vec<Builtin>,
    by_name: FxHashMap<CompactString, Vec<usize>>,
}

impl Table {
    fn add_time_functions(&mut self) {
        let constant = |returns| overloads([(vec![], returns)]);
        let from = |sources: &[Native], returns| {
            overloads(sources.iter().map(|&source| (vec![source], returns)))
        };
        self.add("uuid", constant(Uuid), "A random, version 4 UUID.");
        self.add("now", constant(Timeuuid), "A new, unique timeuuid from the coordinator's clock.");
        self.add_twice("current_timeuuid", constant(Timeuuid), "The same as `now()`.");
        self.add_twice("current_timestamp", constant(Timestamp), "The coordinator's time.");
        self.add_twice("current_date", constant(Date), "The coordinator's date, in UTC.");
        self.add_twice("current_time", constant(Time), "The coordinator's time of day, in UTC.");
        let bound = from(&[Timestamp], Timeuuid);
        self.add_twice("min_timeuuid", bound.clone(), "The lowest timeuuid of a millisecond.");
        self.add_twice("max_timeuuid", bound, "The highest timeuuid of a millisecond.");
        self.add_twice("to_date", from(&[Timeuuid, Timestamp], Date), "The date, in UTC.");
        self.add_twice("to_timestamp", from(&[Timeuuid, Date], Timestamp), "The moment it holds.");
        let millis = from(&[Timeuuid, Timestamp, Date], Bigint);
        self.add_twice("to_unix_timestamp", millis, "The milliseconds since 1970.");
        for (name, returns, successor, description) in [
            ("dateOf", Timestamp, "toTimestamp", "The moment that a timeuuid holds."),
            ("unixTimestampOf", Bigint, "toUnixTimestamp", "The milliseconds since 1970."),
        ] {
            let row = self.add(name, from(&[Timeuuid], returns), description);
            row.feature = Some(Feature::OldTimeFunctions);
            row.other_name = Some(successor.into());
        }
        let floors = [(Timestamp, Timestamp), (Timeuuid, Timestamp), (Date, Date)]
            .into_iter()
            .flat_map(|(source, returns)| {
                [(vec![source, Duration], returns), (vec![source, Duration, returns], returns)]
            })
            .chain([(vec![Time, Duration], Time)]);
        let description = "Rounds a time down to a multiple of a duration, from an optional start.";
        self.add("floor", overloads(floors), description);
    }

    fn add_aggregates(&mut self) {
        let first = self.rows.len();
        let natives = || Native::ALL.into_iter().filter(|row| row.1 != "varchar").map(|row| row.0);
        let count = "The number of rows, or of values that are not null.";
        let (min, max) = ("The lowest value over the rows.", "The highest value over the rows.");
        for (name, form, description) in [
            ("count", overloads([(vec![Blob], Bigint)]), count),
            ("min", Form::Generic(Generic::Extreme), min),
            ("max", Form::Generic(Generic::Extreme), max),
        ] {
            self.add(name, form, description).feature = Some(Feature::InferredArguments);
        }
        self.add("count", overloads(natives().map(|native| (vec![native], Bigint))), count);
        self.add("min", keeping_type(natives()), min);
        self.add("max", keeping_type(natives()), max);
        self.add("sum", keeping_type(NUMBERS), "The sum over the rows, in the argument's type.");
        self.add("avg", keeping_type(NUMBERS), "The mean over the rows, in the argument's type.");
        self.hide("countRows", overloads([(vec![], Bigint)]));
        self.hide("count_rows", overloads([(vec![], Bigint)])).feature =
            Some(Feature::SnakeCaseFunctions);
        self.rows[first..].iter_mut().for_each(|row| row.is_aggregate = true);
    }

    fn add_conversions(&mut self) {
        for (native, name) in Native::ALL.into_iter().filter(|row| row.0 != Blob) {
            self.add_twice(&format!("{name}_as_blob"), overloads([(vec![native], Blob)]), TO_BLOB);
            self.add_twice(
                &format!("blob_as_{name}"),
                overloads([(vec![Blob], native)]),
                FROM_BLOB,
            );
        }
        self.add_twice("to_json", Form::Generic(Generic::ToJson), "The value as JSON text.");
        self.add_twice(
            "from_json",
            Form::Generic(Generic::FromJson),
            "The value that JSON spells.",
        );
    }

    #[rustfmt::skip]
    fn add_generic_functions(&mut self) {
        use Generic::*;
        let (collections, masking) = (Some(Feature::CollectionFunctions), Some(Feature::Masking));
        let vectors = Some(Feature::Vectors);
        for (name, generic, feature, description) in [
            ("token", Token, None, "The place on the ring that a partition key hashes to."),
            ("writetime", WriteTime, None, "When a cell was written, in microseconds since 1970."),
            ("ttl", Ttl, None, "The seconds until a cell expires, or null if it does not."),
            ("maxwritetime", MaxWriteTime, collections, "When a column was last written to."),
            ("map_keys", MapKeys, collections, "The keys of a map."),
            ("map_values", MapValues, collections, "The values of a map, in key order."),
            ("collection_count", Size, collections, "The number of elements."),
            ("collection_min", ExtremeElement, collections, "The lowest element."),
            ("collection_max", ExtremeElement, collections, "The highest element."),
            ("collection_sum", Total, collections, "The sum of the elements, in their type."),
            ("collection_avg", Total, collections, "The mean of the elements, in their type."),
            ("mask_null", MaskWhole, masking, "Null in place of the value."),
            ("mask_default", MaskWhole, masking, "A fixed value of the same type."),
            ("mask_replace", MaskReplace, masking, "The second argument in place of the first."),
            ("mask_inner", MaskPart, masking, "Hides all but the first and last characters."),
            ("mask_outer", MaskPart, masking, "Hides the first and last characters."),
            ("mask_hash", MaskHash, masking, "A hash of the value, by default SHA-256."),
            ("similarity_cosine", Similarity, vectors, "Closeness by angle, from 0 to 1."),
            ("similarity_euclidean", Similarity, vectors, "Closeness by distance, from 0 to 1."),
            ("similarity_dot_product", Similarity, vectors, "Closeness of unit vectors."),
        ] {
            self.add(name, Form::Generic(generic), description).feature = feature;
        }
    }

    fn add_math_functions(&mut self) {
        for (name, description) in [
            ("abs", "The absolute value."),
            ("exp", "The number e to this power, in the argument's type."),
            ("log", "The natural logarithm, in the argument's type."),
            ("log10", "The logarithm to base 10, in the argument's type."),
            ("round", "The nearest whole number, with halves rounded up."),
        ] {
            self.add(name, keeping_type(NUMBERS), description).feature =
                Some(Feature::MathFunctions);
        }
    }

    fn add_operators(&mut self) {
        use Arithmetic::*;
        let numeric = NUMBERS
            .into_iter()
            .flat_map(|left| NUMBERS.map(|right| (vec![left, right], widened(left, right))));
        let temporal = [(vec![Timestamp, Duration], Timestamp), (vec![Date, Duration], Date)];
        let textual = [
            (vec![Text, Text], Text),
            (vec![Ascii, Ascii], Ascii),
            (vec![Ascii, Text], Text),
            (vec![Text, Ascii], Text),
        ];
        for operator in [Add, Subtract, Multiply, Divide, Remainder] {
            let all = (numeric.clone())
                .chain(temporal.clone().into_iter().filter(|_| matches!(operator, Add | Subtract)))
                .chain(textual.clone().into_iter().filter(|_| operator == Add));
            self.hide(operator_function(operator), overloads(all));
        }
        self.hide(NEGATION_FUNCTION, keeping_type(NUMBERS));
    }

    fn add_casts(&mut self) {
        let printable = [Ascii, Inet, Boolean, Timeuuid, Timestamp, Date, Time, Uuid];
        for (target, name) in Native::ALL.into_iter().filter(|row| row.1 != "varchar") {
            let sources = match target {
                Ascii | Text => [&NUMBERS[..], &printable].concat(),
                Date | Timestamp => vec![Timeuuid, Timestamp, Date],
                _ if target != Counter && NUMBERS.contains(&target) => NUMBERS.to_vec(),
                _ => continue,
            };
            let sources = sources.into_iter().filter(|&source| source != target);
            let form = overloads(sources.map(|source| (vec![source], target)));
            self.hide(&camel_case(&cast_function(name)), form.clone());
            self.hide(&cast_function(name), form);
        }
    }

    /// Adds a function under its name since 5.0, and its older name in camel case.
    fn add_twice(&mut self, name: &str, form: Form, description: &'static str) {
        let older = camel_case(name);
        self.add(&older, form.clone(), description);
        let row = self.add(name, form, description);
        row.feature = Some(Feature::SnakeCaseFunctions);
        row.other_name = Some(older);
    }

    fn hide(&mut self, stored_name: &str, form: Form) -> &mut Builtin {
        let row = self.push(stored_name.into(), stored_name, form);
        row.is_hidden = true;
        row
    }

    fn add(&mut self, name: &str, form: Form, description: &'static str) -> &mut Builtin {
        let row = self.push(name.to_ascii_lowercase().into(), name, form);
        row.description = description;
        row
    }

    fn push(&mut self, stored_name: CompactString, name: &str, form: Form) -> &mut Builtin {
        let position = self.rows.len();
        self.by_name.entry(stored_name).or_default().push(position);
        self.rows.push(Builtin {
            name: name.into(),
            description: "",
            feature: None,
            is_aggregate: false,
            other_name: None,
            form,
            is_hidden: false,
        });
        &mut self.rows[position]
    }
}

fn overloads(all: impl IntoIterator<Item = (Vec<Native>, Native)>) -> Form {
    let overload = |(parameters, returns): (Vec<Native>, Native)| Overload {
        parameters: parameters.into_iter().map(DataType::Native).collect(),
        returns: DataType::Native(returns),
    };
    Form::Overloads(all.into_iter().map(overload).collect())
}

fn keeping_type(types: impl IntoIterator<Item = Native>) -> Form {
    overloads(types.into_iter().map(|native| (vec![native], native)))
}

/// The type of arithmetic on two numbers: as wide as the wider, and fractional if either is.
fn widened(left: Native, right: Native) -> Native {
    let width = |native| match native {
        Tinyint => 0,
        Smallint => 1,
        Int | Float => 2,
        Bigint | Counter | Double => 3,
        _ => 4,
    };
    let is_fractional = [left, right].iter().any(|side| matches!(side, Float | Double | Decimal));
    let by_width = match is_fractional {
        true => [Float, Float, Float, Double, Decimal],
        false => [Tinyint, Smallint, Int, Bigint, Varint],
    };
    by_width[width(left).max(width(right))]
}

fn camel_case(snake_case: &str) -> CompactString {
    let mut words = snake_case.split('_');
    let mut name = CompactString::new(words.next().unwrap_or_default());
    for (initial, rest) in words.map(|word| word.split_at(1)) {
        name.extend([&initial.to_ascii_uppercase(), rest]);
    }
    name
}
