//! Files that could not be checked.

use crate::rules::{Check, Finding, Rule, Severity};
use crate::syntax::Span;

pub const RULES: &[Rule] =
    &[INVALID_CONFIGURATION, UNREADABLE_FILE, INTERNAL_ERROR, OTHER_LANGUAGE];

const INVALID_CONFIGURATION: Rule = Rule {
    name: "invalid-configuration",
    level: Severity::Error,
    docs: "
`cql-analyzer.toml` has a mistake.

Commands stop with status 2, since any result would rest on the wrong settings. An editor marks the
line and keeps the last settings that worked.
",
    check: Check::Workspace,
};

const UNREADABLE_FILE: Rule = Rule {
    name: "unreadable-file",
    level: Severity::Error,
    docs: "
A file or a folder could not be read, or a file is larger than 512 MiB.

The other files are still checked, and `check` ends with status 2.
",
    check: Check::Workspace,
};

const INTERNAL_ERROR: Rule = Rule {
    name: "internal-error",
    level: Severity::Warning,
    docs: "
The analyzer failed on a statement or a file.

This is a bug in cql-analyzer, not in your CQL. Please report it, with the message and the statement.
",
    check: Check::Workspace,
};

const OTHER_LANGUAGE: Rule = Rule {
    name: "other-language",
    level: Severity::Hint,
    docs: "
A `.cql` file that holds another language, and so is not checked.

Neo4j's Cypher, HL7's Clinical Quality Language and scripts for the old `cassandra-cli` use the same
extension. They are known by how their first statements open. `exclude` leaves such files out.

```cql bad
MATCH (port:Port) RETURN port.name;
```

```cql good
SELECT name FROM ports;
```
",
    check: Check::Workspace,
};

pub fn invalid_configuration(span: Span, message: String) -> Finding {
    INVALID_CONFIGURATION.finding(span, message)
}

pub fn unreadable(reason: &str) -> Finding {
    UNREADABLE_FILE.finding(Span::default(), format!("this could not be read: {reason}"))
}

pub fn internal_error(panic: &str) -> Finding {
    let mut finding =
        INTERNAL_ERROR.finding(Span::default(), format!("this could not be checked: {panic}"));
    finding.help("this is a bug in cql-analyzer; please report it, with this statement");
    finding
}

pub fn other_language(language: &str) -> Finding {
    OTHER_LANGUAGE.finding(Span::default(), format!("not checked: this file looks like {language}"))
}
