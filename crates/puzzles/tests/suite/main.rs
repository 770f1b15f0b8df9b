//! Puzzles, from their files to their proofs.

mod drafts;
mod files;
mod shipped;
mod solving;

use taoyuan_mods::Mods;
use taoyuan_puzzles::Puzzle;
use taoyuan_sanguosha::Sanguosha;
use taoyuan_words::{Language, Text};

/// `position` has the fields of one.
fn puzzle(position: &str) -> Puzzle {
    Puzzle::parse(&format!(r#"Puzzle(format: 1, title: (en: "Test"), position: ({position}))"#)).unwrap()
}

fn game(position: &str) -> Sanguosha {
    puzzle(position).start(&Mods::default()).unwrap()
}

fn english() -> Text {
    Text::new(Language::English)
}
