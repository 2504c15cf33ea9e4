//! Rules about a statement's text: syntax, habits from SQL, and other products' syntax.

mod broken;
#[cfg(test)]
mod tests;

families! {
    /// The rules that can name a mistake come before `syntax-error`, which takes what is left.
    FAMILIES:
    mod foreign_syntax;
    mod characters;
    mod sql_habits;
    mod clause_order;
    mod reserved_word;
    mod quoting;
    mod syntax_error;
    mod missing_semicolon;
}
