//! How text is written inside a string literal.

use super::placeholders::Style;

/// How text is written inside one literal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Quoting {
    pub quote: u8,
    /// It ends at three quotes, or at a quote and `#`, so that a lone quote needs no escape.
    pub long_delimiter: bool,
    /// A backslash is only a backslash.
    pub raw: bool,
    pub multiline: bool,
    /// A backslash at the end of a line also swallows the indentation of the next.
    pub continuation_trims: bool,
    /// Braces are written twice, as in an f-string.
    pub doubles_braces: bool,
    /// The literal is the template of a format call.
    pub template: Option<Style>,
}

impl Quoting {
    /// Text as it must be written inside the literal, or `None` where the literal cannot hold it.
    pub fn write(self, text: &str) -> Option<String> {
        let doubles_braces = self.doubles_braces || self.template == Some(Style::Braces);
        let mut written = String::new();
        let mut characters = text.chars().peekable();
        while let Some(c) = characters.next() {
            let is_quote = c == char::from(self.quote);
            let next = characters.peek().copied();
            match c {
                '\r' if !self.multiline => {}
                '\n' if !self.multiline && self.raw => written.push(' '),
                '\n' if !self.multiline => written.push_str("\\n"),
                '{' | '}' if doubles_braces => written.extend([c, c]),
                '\'' if self.template == Some(Style::Message) => written.push_str("''"),
                '{' | '}' if self.template == Some(Style::Message) => {
                    written.extend(['\'', c, '\''])
                }
                '%' if self.template == Some(Style::Percent) => written.push_str("%%"),
                '$' if self.quote == b'`' && !self.raw && next == Some('{') => {
                    written.push_str("\\$");
                }
                _ if is_quote && self.raw => {
                    let may_close = matches!(next, Some('#')) || next == Some(c);
                    (self.long_delimiter && !may_close).then(|| written.push(c))?;
                }
                _ if is_quote || (c == '\\' && !self.raw) => written.extend(['\\', c]),
                _ => written.push(c),
            }
        }
        Some(written)
    }
}
