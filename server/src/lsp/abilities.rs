//! What the editor can do, and what its user has set.

use serde::Deserialize;
use serde_json::Value;
use tower_lsp_server::ls_types::ClientCapabilities;

use super::position::Encoding;

/// The editor's capabilities.
#[derive(Debug, Default)]
pub struct Abilities {
    declared: Value,
    pub encoding: Encoding,
    /// It asks for diagnostics and is sent none. An editor that can do either is sent them, which
    /// saves a round trip on each keystroke and covers the files that it does not show.
    pub pulls_diagnostics: bool,
}

impl Abilities {
    pub fn new(capabilities: &ClientCapabilities) -> Self {
        let declared = serde_json::to_value(capabilities).unwrap_or_default();
        let mut abilities = Self { declared, ..Self::default() };
        if abilities.lists("/general/positionEncodings", "utf-8") {
            abilities.encoding = Encoding::Utf8;
        }
        abilities.pulls_diagnostics = abilities.has("/textDocument/diagnostic")
            && !abilities.has("/textDocument/publishDiagnostics");
        abilities
    }

    /// Whether a capability is declared. Its path is as the specification spells it.
    pub fn has(&self, path: &str) -> bool {
        !matches!(self.declared.pointer(path), None | Some(Value::Null | Value::Bool(false)))
    }

    /// Whether a method can be offered after the start, and then for some files only.
    pub fn registers(&self, method: &str) -> bool {
        self.has(&format!("/{method}/dynamicRegistration"))
    }

    /// Whether a capability that is a list holds a value.
    pub fn lists(&self, path: &str, value: &str) -> bool {
        let list = self.declared.pointer(path).and_then(Value::as_array);
        list.is_some_and(|list| list.iter().any(|listed| listed == value))
    }
}

/// What a user sets in the editor. All that changes findings is in `cql-analyzer.toml` instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub inlay_hints: InlayHints,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct InlayHints {
    pub routes: bool,
    pub columns: bool,
}

impl Default for InlayHints {
    fn default() -> Self {
        Self { routes: true, columns: true }
    }
}
