//! What a call does with its strings, going by its name. Drivers and loggers name their calls
//! alike in every language, so the lists are shared and ignore letter case.

use super::recognize::{is_any, words};
use super::{Signs, Usage};

/// Calls and annotations that run or prepare their first string.
const SENDERS: &[&str] = &[
    "append_statement",
    "contextquery",
    "eachrow",
    "exec",
    "execstmt",
    "execute",
    "execute_async",
    "execute_concurrent_with_args",
    "execute_iter",
    "execute_single_page",
    "execute_unpaged",
    "executeasync",
    "executereactive",
    "prepare",
    "prepareasync",
    "query",
    "query_iter",
    "query_paged",
    "query_single_page",
    "query_unpaged",
    "query_with_values",
    "queryforflux",
    "queryforlist",
    "queryformap",
    "queryforobject",
    "queryforresultset",
    "queryforrows",
    "selectone",
    "simplestatement",
    "stream",
];

/// The starts of the names of functions that seem to run their argument.
const RUNNERS: &[&str] = &["exec", "fetch", "prepare", "query", "run", "select"];

/// Calls that take SQL, whatever they are called on.
const SQL_CALLS: &[&str] = &["read_sql", "read_sql_query", "sql", "sqlquery"];

/// Types whose constructors take a statement, as in `SimpleStatement.newInstance`.
const STATEMENT_TYPES: &[&str] = &["SimpleStatement", "Statement", "Query"];

/// The starts of the names of calls that log, throw, compare or mock.
const SHOWERS: &[&str] = &[
    "anyhow",
    "assert",
    "bail",
    "contains",
    "debug",
    "describe",
    "echo",
    "endswith",
    "eprint",
    "equal",
    "error",
    "exit",
    "expect",
    "fail",
    "fatal",
    "hasprefix",
    "hastostring",
    "info",
    "isequal",
    "log",
    "match",
    "panic",
    "print",
    "startswith",
    "tobe",
    "toequal",
    "tohavebeen",
    "trace",
    "verify",
    "warn",
];

/// Receivers all of whose calls do the same.
const SHOWING_RECEIVERS: &[&str] = &["assert", "console", "errors", "log", "logger", "logging"];

/// Calls that rewrite a string or put it into a longer one.
const REWRITERS: &[&str] = &[
    "fprint",
    "fprintf",
    "join",
    "replace",
    "replaceall",
    "replacefirst",
    "sprint",
    "sprintln",
    "stringjoiner",
    "sub",
    "substitute",
    "template",
    "write",
    "writeln",
];

/// Methods that add their arguments to the end of their receiver.
const APPENDERS: &[&str] = &["append", "concat", "concatcp", "push", "push_str", "writestring"];

/// Calls whose result is, as CQL, their receiver or their only argument.
const KEEPERS: &[&str] = &[
    "as_str",
    "clone",
    "cleandoc",
    "dedent",
    "freeze",
    "indoc",
    "into",
    "lstrip",
    "rstrip",
    "string",
    "strip",
    "stripindent",
    "to_owned",
    "to_string",
    "tostring",
    "trim",
    "trimspace",
];

/// Calls that put their argument into something that can be added to.
const BUFFERS: &[&str] = &["newbufferstring", "stringbuffer", "stringbuilder", "stringio"];

/// Receivers that belong to the database interfaces of SQL drivers.
const SQL_RECEIVERS: &[&str] = &["cur", "cursor", "tx"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Effect {
    Sends,
    Shows,
    Rewrites,
    Appends,
    Keeps,
    Unknown,
}

/// The end of the text before a call's arguments, such as `self.session.execute`.
#[derive(Clone, Copy)]
pub(super) struct Callee<'a> {
    pub name: &'a str,
    /// The word before the name, or nothing.
    pub owner: &'a str,
}

impl<'a> Callee<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut words = words(text).rev();
        Self { name: words.next().unwrap_or_default(), owner: words.next().unwrap_or_default() }
    }

    pub fn effect(self) -> Effect {
        let Self { name, owner } = self;
        let constructs = matches!(name, "new" | "newInstance" | "builder" | "from");
        if is_any(name, SENDERS) || (constructs && STATEMENT_TYPES.contains(&owner)) {
            Effect::Sends
        } else if self.starts_with_any(SHOWERS)
            || is_any(owner, SHOWING_RECEIVERS)
            || ["Error", "Errorf", "Exception"].iter().any(|end| name.ends_with(end))
        {
            Effect::Shows
        } else if is_any(name, APPENDERS) {
            Effect::Appends
        } else if is_any(name, REWRITERS) {
            Effect::Rewrites
        } else if is_any(name, KEEPERS) || self.makes_buffer() || (constructs && owner == "String")
        {
            Effect::Keeps
        } else {
            Effect::Unknown
        }
    }

    pub fn makes_buffer(self) -> bool {
        is_any(self.name, BUFFERS)
    }

    /// The use that a call we know nothing of makes of an argument, given that of its result.
    pub fn passing(self, result: Usage) -> Usage {
        let mut usage = result.inherited();
        let ends_with = |word: &str, end| word.to_ascii_lowercase().ends_with(end);
        usage.seems_sent = self.starts_with_any(RUNNERS)
            || ends_with(self.name, "execute")
            || ends_with(self.owner, "batch");
        usage.signs.other = is_any(self.name, SQL_CALLS) || Signs::of(self.owner).is_only_other();
        usage
    }

    fn starts_with_any(self, starts: &[&str]) -> bool {
        let head = |length| self.name.get(..length).unwrap_or_default();
        starts.iter().any(|start| head(start.len()).eq_ignore_ascii_case(start))
    }

    /// The use that a sending call makes of its statement. `declared` is what the declaration of
    /// its receiver speaks of.
    pub fn sending(self, declared: Signs) -> Usage {
        let mut signs = if declared.any() { declared } else { Signs::of(self.owner) };
        signs.other |= !signs.cassandra && is_any(self.owner, SQL_RECEIVERS);
        signs.cassandra |= [self.owner, self.name].contains(&"SimpleStatement");
        let owner = self.owner.to_ascii_lowercase();
        let to_client = owner.ends_with("client") && is_any(self.name, &["execute", "eachrow"]);
        Usage {
            sent: true,
            to_session: owner.ends_with("session"),
            to_client,
            signs,
            ..Usage::default()
        }
    }
}
