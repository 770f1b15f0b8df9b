//! A mod's or a puzzle's own words, in each language.

use serde::{Deserialize, Serialize};

/// A name or a text. Either language stands in for the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wording {
    pub zh: String,
    pub en: String,
}

impl Wording {
    /// For the language with this code, with nothing in it that could drive a terminal.
    pub fn get(&self, language: &str) -> Option<String> {
        let order = if language == "zh" { [&self.zh, &self.en] } else { [&self.en, &self.zh] };
        let text = order.into_iter().map(|text| text.trim()).find(|text| !text.is_empty())?;
        Some(text.replace(
            |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
            " ",
        ))
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        [&self.zh, &self.en].into_iter().map(|text| text.trim()).filter(|text| !text.is_empty())
    }

    pub(crate) fn length(&self) -> i64 {
        self.all().map(|text| text.chars().count() as i64).max().unwrap_or(0)
    }
}
