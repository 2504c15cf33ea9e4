//! Characters that come with pasted text.

use super::broken::{self, Broken};
use crate::rules::{Check, Report, Rule, Severity};
use crate::schema::print;
use crate::syntax::{Name, Span, TokenKind, has_line_break};

pub const RULES: &[Rule] = &[Rule {
    name: "stray-character",
    level: Severity::Error,
    docs: "
A character that CQL does not use, outside any string or comment.

Word processors, chat and web pages turn `'` into curly quotes and spaces into no-break spaces, which
look right and do not parse. Backticks around names and `#` comments come from MySQL.

```cql schema
CREATE TABLE poems (title text PRIMARY KEY);
```

```cql bad
SELECT * FROM poems WHERE title = ‘low tide’;
```

```cql good
SELECT * FROM poems WHERE title = 'low tide';
```
",
    check: Check::Text(|source, report| broken::explain(source, report, check)),
}];

const CURLY_QUOTES: [char; 6] = ['‘', '’', '“', '”', '„', '´'];

fn check(broken: &Broken, report: &mut Report) -> Option<()> {
    if broken.kind(broken.at) != TokenKind::Stray {
        return None;
    }
    let span = broken.span(broken.at);
    match broken.word(broken.at).chars().next()? {
        quote if CURLY_QUOTES.contains(&quote) => {
            let pairs = quoted_runs(broken, &CURLY_QUOTES, print::string);
            let finding = report.add(
                pairs.first().map_or(span, |pair| pair.0),
                "curly quotes do not make a string",
            );
            finding.note("Cassandra knows only the straight `'`").help("retype the quotes as `'`");
            if !pairs.is_empty() {
                finding.safe_edit("Use straight quotes", pairs);
            }
        }
        '`' => {
            let pairs = quoted_runs(broken, &['`'], |name| Name::from_source(name).to_string());
            let finding = report
                .add(pairs.first().map_or(span, |pair| pair.0), "backticks do not quote a name");
            finding.help("leave the name bare, or use double quotes");
            if !pairs.is_empty() {
                finding.edit("Remove the backticks", pairs);
            }
        }
        '#' => {
            let finding = report.add(span, "`#` does not start a comment");
            finding.help("start a comment with `--` or `//`").replace("Use `--`", span, "--");
        }
        '_' => {
            let finding = report.add(span, "a name cannot start with `_`");
            finding.help("start it with a letter, or put it in double quotes");
        }
        space if is_invisible(space) => {
            let name =
                if space == '\u{a0}' { "a no-break space" } else { "an invisible character" };
            let finding = report.add(span, format!("this is {name}, U+{:04X}", u32::from(space)));
            finding.note("Cassandra takes only spaces, tabs and line breaks between words");
            let all = broken.tokens.iter().filter_map(|token| {
                let text = token.span.of(broken.text);
                let blank = if text.starts_with(char::is_whitespace) { " " } else { "" };
                text.starts_with(is_invisible).then(|| (token.span, blank.to_owned()))
            });
            finding
                .help("replace it with a plain space")
                .safe_edit("Use plain spaces", all.collect());
        }
        letter if letter.is_alphabetic() => {
            let finding =
                report.add(span, format!("`{letter}` cannot stand in a name without quotes"));
            finding.help("put a name in double quotes, and text in single quotes");
        }
        _ => {}
    }
    Some(())
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

/// Each pair of these quotes on one line, with what should replace it and its content.
fn quoted_runs(
    broken: &Broken,
    quotes: &[char],
    rewrite: impl Fn(&str) -> String,
) -> Vec<(Span, String)> {
    let is_inside_word = |span: Span| {
        broken.text[..span.start as usize].ends_with(char::is_alphabetic)
            && broken.text[span.end as usize..].starts_with(char::is_alphabetic)
    };
    let marks: Vec<Span> = (broken.tokens.iter().map(|token| token.span))
        .filter(|&span| span.of(broken.text).starts_with(quotes) && !is_inside_word(span))
        .collect();
    let pairs = marks
        .chunks_exact(2)
        .map(|pair| (pair[0].to(pair[1]), Span::new(pair[0].end, pair[1].start)));
    pairs
        .take_while(|(whole, _)| !has_line_break(whole.of(broken.text)))
        .map(|(whole, content)| (whole, rewrite(content.of(broken.text))))
        .collect()
}
