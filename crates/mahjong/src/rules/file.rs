//! Reading a preset from its file, and refusing a wrong one.

use std::ops::RangeInclusive;

use serde::Deserialize;
use taoyuan_game::{Flaw, read_ron};

use super::{Condition, Fan, KongPrices, NextDealer, Options, Preset, Rules};

const FORMAT: u32 = 1;
const MAX_NESTING: usize = 16;
const LONGEST_NAME: usize = 24;
/// With these, the largest preset still fits into one request to a server.
const MOST_FANS: usize = 24;
const MOST_CONDITIONS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct PresetError {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("{0}")]
    Syntax(Flaw),
    #[error("it is in format {0}, and this version of Taoyuan reads format {FORMAT}")]
    Format(u32),
    #[error("{found:?} is not known here; the choices are {}", known.join(", "))]
    Unknown { found: String, known: Vec<String> },
    #[error("{what} must be a whole number from {} to {}", range.start(), range.end())]
    OutOfRange { what: String, range: RangeInclusive<u16> },
    #[error("{0:?} cannot be a name: that has 1 to {LONGEST_NAME} characters, and no comma or equals sign")]
    BadName(String),
    #[error("the name {0:?} is taken")]
    Taken(String),
    #[error("{0:?} must have 1 to {MOST_CONDITIONS} conditions, all different")]
    Conditions(String),
    #[error("a table has 1 to {MOST_FANS} fans")]
    FanCount,
}

#[derive(Deserialize)]
#[serde(rename = "Preset")]
struct Head {
    format: u32,
}

macro_rules! file_with {
    ($($field:ident: $type:ty),*) => {
        /// What it leaves out is as in the preset that it extends, or else off.
        #[derive(Default, Deserialize)]
        #[serde(rename = "Preset", default, deny_unknown_fields)]
        struct File {
            #[serde(rename = "format")]
            _format: u32,
            extends: Option<String>,
            $($field: Option<$type>,)*
            /// Zero for none.
            cap: Option<u16>,
            /// Each is added, or replaces the one with its id.
            fans: Vec<Fan>,
            without: Vec<String>,
        }

        impl File {
            fn lay_over(&self, preset: &mut Preset) {
                $(preset.$field = self.$field.unwrap_or(preset.$field);)*
                preset.cap = self.cap.or(preset.cap).filter(|&cap| cap > 0);
            }
        }
    };
}

file_with!(
    swap_three: bool, void_suit: bool, fight_to_the_end: bool, win_again: bool, several_winners: bool,
    passed_win: bool, kongs: KongPrices, kong_transfer: bool, flower_pig: bool, ready_check: bool,
    refund: bool, tile_counts: bool, next_dealer: NextDealer
);

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, PresetError> {
    let notation = ron::Options::default()
        .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING);
    read_ron(text, &notation)
        .map_err(|error| PresetError { line: error.line, cause: Cause::Syntax(error.flaw) })
}

fn unknown<'a>(found: &str, known: impl Iterator<Item = &'a str>) -> Cause {
    Cause::Unknown {
        found: found.chars().take(LONGEST_NAME).collect(),
        known: known.map(str::to_owned).collect(),
    }
}

/// The last line that has `words` outside a comment, or else the first.
fn line_of(text: &str, words: &str) -> usize {
    let has_them = |line: &str| line.split("//").next().is_some_and(|code| code.contains(words));
    (1..).zip(text.lines()).filter(|&(_, line)| has_them(line)).last().map_or(1, |(number, _)| number)
}

fn is_name(name: &str) -> bool {
    let is_odd = |c: char| {
        c.is_control() || matches!(c, ',' | '=' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
    };
    (1..=LONGEST_NAME).contains(&name.trim().chars().count()) && name.trim() == name && !name.contains(is_odd)
}

impl Preset {
    /// A house rule, which goes by `id`.
    pub fn parse(id: &str, text: &str) -> Result<Self, PresetError> {
        if Self::built_in().iter().any(|it| it.id.eq_ignore_ascii_case(id)) {
            return Err(PresetError { line: 1, cause: Cause::Taken(id.to_owned()) });
        }
        Self::read(id, text, Self::built_in())
    }

    pub(super) fn read(id: &str, text: &str, bases: &[Self]) -> Result<Self, PresetError> {
        let at = |words: &str, cause| PresetError { line: line_of(text, words), cause };
        let format = parse::<Head>(text)?.format;
        if format != FORMAT {
            return Err(at("format", Cause::Format(format)));
        }
        let file: File = parse(text)?;
        let mut preset = match &file.extends {
            None => Self::default(),
            Some(base) => (bases.iter().find(|it| it.id.eq_ignore_ascii_case(base)).cloned())
                .ok_or_else(|| at("extends", unknown(base, bases.iter().map(|it| &*it.id))))?,
        };
        id.clone_into(&mut preset.id);
        file.lay_over(&mut preset);
        if let Some(stray) = file.without.iter().find(|&id| preset.fans.iter().all(|fan| fan.id != *id)) {
            return Err(at(stray, unknown(stray, preset.fans.iter().map(|fan| &*fan.id))));
        }
        preset.fans.retain(|fan| !file.without.contains(&fan.id));
        let mut inherited = vec![true; preset.fans.len()];
        for fan in file.fans.into_iter().take(2 * MOST_FANS) {
            match (0..inherited.len()).find(|&at| inherited[at] && preset.fans[at].id == fan.id) {
                Some(at) => (preset.fans[at], inherited[at]) = (fan, false),
                None => preset.fans.push(fan),
            }
        }
        preset.check().map(|()| preset).map_err(|(words, cause)| at(&words, cause))
    }

    /// A fault comes with words that its line has.
    pub(super) fn check(&self) -> Result<(), (String, Cause)> {
        let within =
            |what: &str, words: &str, number, range: RangeInclusive<u16>| match range.contains(&number) {
                true => Ok(()),
                false => Err((words.to_owned(), Cause::OutOfRange { what: what.to_owned(), range })),
            };
        let bad_name = |name: &str| Cause::BadName(name.chars().take(2 * LONGEST_NAME).collect());
        if !is_name(&self.id) {
            return Err(("format".to_owned(), bad_name(&self.id)));
        }
        if !(1..=MOST_FANS).contains(&self.fans.len()) {
            return Err(("fans".to_owned(), Cause::FanCount));
        }
        within("cap", "cap:", self.cap.unwrap_or(0), 0..=Rules::HIGHEST_MULTIPLIER)?;
        let KongPrices { direct, concealed, added } = self.kongs;
        for (what, price) in [("direct", direct), ("concealed", concealed), ("added", added)] {
            within(what, what, price, 0..=*Options::FACTORS.end())?;
        }
        for (index, Fan { id, when, factor }) in self.fans.iter().enumerate() {
            let repeats = |(at, it): (usize, &Condition)| when[..at].contains(it);
            let cause = if !is_name(id) {
                bad_name(id)
            } else if self.fans[..index].iter().any(|earlier| earlier.id == *id) {
                Cause::Taken(id.clone())
            } else if !(1..=MOST_CONDITIONS).contains(&when.len()) || when.iter().enumerate().any(repeats) {
                Cause::Conditions(id.clone())
            } else {
                within("factor", &format!("\"{id}\""), *factor, Options::FACTORS)?;
                continue;
            };
            return Err((format!("\"{id}\""), cause));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_house_rule_of_format_1_changes_adds_and_drops_rows() {
        let house =
            Preset::parse("我家", include_str!("../../../../tests/fixtures/mahjong-rule-1.ron")).unwrap();
        let factor = |id: &str| house.fans.iter().find(|fan| fan.id == id).map(|fan| fan.factor);
        assert_eq!(["qi_dui", "将对", "gen", "hai_di"].map(factor), [Some(8), Some(4), Some(2), None]);
        assert!(house.void_suit && !house.swap_three && house.cap == Some(64));
    }

    #[test]
    fn a_wrong_table_is_refused_with_its_line_and_cause() {
        for (line, said) in [
            (r#"fans: [(id: "a", when: [OneSuite], factor: 2)]"#, "did you mean \"OneSuit\"?"),
            (
                r#"fans: [(id: "a", when: [OneSuit], factor: 65)]"#,
                "factor must be a whole number from 1 to 64",
            ),
            (r#"fans: [(id: "a", when: [], factor: 2)]"#, "1 to 4 conditions"),
            (r#"fans: [(id: "a", when: [Any], factor: 2), (id: "a", when: [Any], factor: 2)]"#, "is taken"),
            (r#"fans: [(id: "a,b", when: [Any], factor: 2)]"#, "cannot be a name"),
            (r#"without: ["gen"]"#, "the choices are ping_hu,"),
            ("void_suite: true", "void_suit"),
            ("kongs: (direct: 99)", "direct must be"),
            ("cap: many", "cap takes a whole number"),
        ] {
            let text = format!("(\nformat: 1, // \"a\"\nextends: \"Dada\",\n{line},\n)");
            let error = Preset::parse("mine", &text).unwrap_err();
            assert!(error.line == 4 && error.to_string().contains(said), "{line}: {error}");
        }
        assert_eq!(Preset::parse("mine", "(format: 2, new: 1)").unwrap_err().cause, Cause::Format(2));
        assert_eq!(Preset::parse("mine", "(format: 1)").unwrap_err().cause, Cause::FanCount);
    }
}
