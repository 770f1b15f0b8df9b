//! A name as it can be typed: in characters, in pinyin, by initials, or in any mix of those.

use std::collections::BTreeSet;

use pinyin::ToPinyinMulti;

/// A Chinese character with some ways of saying it, or a word in letters.
struct Syllable(Vec<String>);

struct Syllables(Vec<Syllable>);

/// Every reading of a character counts, since a name's is often not the usual one and players differ on it. But most
/// of the others are obscure, so they count for less.
pub(super) struct Reading {
    usual: Syllables,
    any: Syllables,
}

/// How much of a name has been typed, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    Whole,
    Start,
    Within,
}

impl Syllable {
    fn of_character(character: char, readings: usize) -> Option<Self> {
        let readings =
            character.to_pinyin_multi()?.into_iter().take(readings).flat_map(|it| spellings(it.plain()));
        Some(Self(BTreeSet::from_iter(readings.chain([character.to_string()])).into_iter().collect()))
    }

    /// What can be left of the typing once this is taken off its front. The last syllable may be unfinished.
    fn rests<'a>(&self, typed: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().flat_map(move |spelling| {
            let initial = spelling.chars().next().and_then(|first| typed.strip_prefix(first));
            let digraph = ["zh", "ch", "sh"].into_iter().find(|&it| spelling.starts_with(it));
            let unfinished = spelling.starts_with(typed).then_some("");
            [typed.strip_prefix(spelling), initial, digraph.and_then(|it| typed.strip_prefix(it)), unfinished]
                .into_iter()
                .flatten()
        })
    }
}

/// Keyboards have no ü, and input methods take either v or u for it.
fn spellings(word: &str) -> [String; 3] {
    ["ü", "v", "u"].map(|letter| word.replace('ü', letter))
}

impl Reading {
    /// The name is in small letters.
    pub(super) fn of(name: &str) -> Self {
        Self { usual: Syllables::of(name, 1), any: Syllables::of(name, usize::MAX) }
    }

    /// `typed` has only letters, digits and characters.
    pub(super) fn extent(&self, typed: &str) -> Option<Extent> {
        self.any.extent(typed).map(|_| self.usual.extent(typed).unwrap_or(Extent::Within))
    }
}

impl Syllables {
    fn of(name: &str, readings: usize) -> Self {
        let (mut syllables, mut word) = (Vec::new(), String::new());
        for character in name.chars().chain([' ']) {
            let chinese = Syllable::of_character(character, readings);
            if chinese.is_none() && character.is_alphanumeric() {
                word.push(character);
            } else if !word.is_empty() {
                syllables.push(Syllable(spellings(&std::mem::take(&mut word)).into()));
            }
            syllables.extend(chinese);
        }
        Self(syllables)
    }

    fn extent(&self, typed: &str) -> Option<Extent> {
        let from = |start: usize| {
            let (mut rests, mut extent) = (BTreeSet::from([typed]), None);
            for (at, syllable) in self.0.iter().enumerate().skip(start) {
                rests = rests.iter().flat_map(|rest| syllable.rests(rest)).collect();
                if rests.remove("") {
                    extent = Some(match start {
                        0 if at + 1 == self.0.len() => Extent::Whole,
                        0 => Extent::Start,
                        _ => Extent::Within,
                    });
                }
                if rests.is_empty() {
                    break;
                }
            }
            extent
        };
        (0..self.0.len()).find_map(from)
    }
}
