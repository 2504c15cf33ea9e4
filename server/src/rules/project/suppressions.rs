//! `allow(…)` comments that allow nothing.

use crate::rules::{Check, Finding, Rule, Severity, no_such_rule};
use crate::syntax::Span;

pub const RULES: &[Rule] = &[UNUSED_SUPPRESSION];

const UNUSED_SUPPRESSION: Rule = Rule {
    name: "unused-suppression",
    level: Severity::Warning,
    docs: "
An `allow(…)` comment names a rule that finds nothing there, or no rule at all.

Left in place, it would hide the next real finding.

```cql schema
CREATE TABLE countries (code text PRIMARY KEY, name text);
```

```cql bad
-- cql-analyzer: allow(allow-filtering)
SELECT name FROM countries WHERE code = 'NZ';
```

```cql good
-- cql-analyzer: allow(allow-filtering)
SELECT code FROM countries WHERE name = 'New Zealand' ALLOW FILTERING;
```
",
    check: Check::Workspace,
};

pub fn unknown(span: Span, name: &str) -> Finding {
    UNUSED_SUPPRESSION.finding(span, no_such_rule(name))
}

/// `comment` is what to delete, where the rule is the only one that it names.
pub fn unused(span: Span, name: &str, comment: Option<Span>) -> Finding {
    let mut finding =
        UNUSED_SUPPRESSION.finding(span, format!("`{name}` finds nothing in this statement"));
    finding.help("remove it from the comment");
    if let Some(comment) = comment {
        finding.edit("Remove the comment", vec![(comment, String::new())]);
    }
    finding
}
