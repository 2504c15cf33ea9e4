//! Tests of whole workspaces.

mod configuration;
mod dialects;
mod incremental;
mod layouts;
mod migrations;
mod rule_pages;
mod templates;
