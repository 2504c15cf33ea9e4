//! A tree without its text, which statements of one form share.

use std::sync::Arc;

use super::node_kind::{Field, NodeKind};

/// Nodes in the order of the text, each followed by its descendants. It holds no text or offsets.
pub type Shape = Arc<[Entry]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub kind: NodeKind,
    pub field: Option<Field>,
    pub first_token: u32,
    pub end_token: u32,
    /// How many entries the node and its descendants take.
    pub size: u32,
}
