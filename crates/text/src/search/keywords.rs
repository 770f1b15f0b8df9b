//! All that one thing can be found by, and how well a search fits it.

use taoyuan_words::half_width;

use super::reading::{Extent, Reading};

/// In characters. Nothing has a longer name.
const LONGEST: usize = 60;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Name,
    StartOfName,
    PartOfName,
    /// Its kingdom or its pack.
    Label,
    Skill,
    PartOfSkill,
    Text,
}

#[derive(Default)]
pub struct Keywords {
    names: Vec<Reading>,
    labels: Vec<String>,
    skills: Vec<Reading>,
    text: String,
}

/// What a player has typed. Every word of it must fit.
pub struct Search {
    words: Vec<String>,
}

fn folded(text: &str) -> String {
    half_width(text).to_lowercase()
}

fn letters(text: &str) -> String {
    text.chars().filter(|it| it.is_alphanumeric()).collect()
}

impl Search {
    pub fn new(typed: &str) -> Self {
        let typed: String = folded(typed).chars().take(LONGEST).collect();
        Self { words: typed.split_whitespace().map(str::to_owned).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }
}

impl Keywords {
    pub fn add_name(&mut self, name: &str) {
        self.names.push(Reading::of(&folded(name)));
    }

    pub(super) fn add_label(&mut self, label: &str) {
        self.labels.push(letters(&folded(label)));
    }

    pub(super) fn add_skill(&mut self, name: &str) {
        self.skills.push(Reading::of(&folded(name)));
    }

    pub fn add_text(&mut self, text: &str) {
        self.text.extend([&folded(text), "\n"]);
    }

    /// An empty search fits everything.
    pub fn fit(&self, search: &Search) -> Option<Fit> {
        let each =
            search.words.iter().try_fold(Fit::Name, |worst, word| Some(worst.max(self.fit_word(word)?)));
        // The words may be one name, with spaces between its syllables.
        let together = (search.words.len() > 1).then(|| self.fit_word(&search.words.concat())).flatten();
        each.into_iter().chain(together).min()
    }

    fn fit_word(&self, word: &str) -> Option<Fit> {
        let typed = letters(word);
        let best = |readings: &[Reading]| {
            readings.iter().filter(|_| !typed.is_empty()).filter_map(|it| it.extent(&typed)).min()
        };
        let by_name = best(&self.names).map(|extent| match extent {
            Extent::Whole => Fit::Name,
            Extent::Start => Fit::StartOfName,
            Extent::Within => Fit::PartOfName,
        });
        let by_skill =
            || best(&self.skills).map(|it| if it == Extent::Whole { Fit::Skill } else { Fit::PartOfSkill });
        by_name
            .or_else(|| self.labels.contains(&typed).then_some(Fit::Label))
            .or_else(by_skill)
            .or_else(|| self.mentions(word).then_some(Fit::Text))
    }

    /// Letters count only from the start of a word, or initials would be found in every other sentence.
    fn mentions(&self, word: &str) -> bool {
        let is_letter = |it: char| it.is_ascii_alphabetic();
        self.text
            .match_indices(word)
            .any(|(at, _)| !(word.starts_with(is_letter) && self.text[..at].ends_with(is_letter)))
    }
}
