//! The comments by which migration runners cut a file into sections.

use crate::syntax::directive::body;
use crate::syntax::{Parsed, Span};

/// A part of a migration file, which its runner sends by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Up,
    Down,
    Stage,
}

/// The section that the comments before a statement open.
pub fn section(text: &str, parsed: &Parsed) -> Option<Section> {
    let is_leading =
        |comment: &&Span| parsed.span.range().is_empty() || comment.end <= parsed.span.start;
    let marks =
        parsed.comments.iter().take_while(is_leading).filter_map(|comment| mark(comment.of(text)));
    marks.reduce(|earlier, later| if later == Section::Stage { earlier } else { later })
}

/// The section that a comment opens.
pub fn mark(comment: &str) -> Option<Section> {
    let body = body(comment).trim_matches(['=', ' ']);
    if body == "create above / drop below" {
        return Some(Section::Down);
    }
    if body.get(..10).is_some_and(|word| word.eq_ignore_ascii_case("changeset ")) {
        return Some(Section::Stage);
    } else if body.len() > 32 {
        return None;
    }
    let body = body.to_ascii_lowercase();
    let runner = ["+goose ", "+migrate ", "migrate:", "@", "!"];
    let word = match runner.iter().find_map(|prefix| body.strip_prefix(prefix)) {
        // Options may follow.
        Some(rest) => rest.split(' ').next().unwrap_or(rest),
        None => body.trim_end_matches(':').trim_end_matches(" migration"),
    };
    match word {
        "up" | "ups" => Some(Section::Up),
        "down" | "downs" | "undo" => Some(Section::Down),
        _ => (body.strip_prefix("stage:")?.trim().parse::<u32>().ok()).map(|_| Section::Stage),
    }
}
