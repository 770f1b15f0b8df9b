//! What a match is played by: a preset, and a room's options.

mod file;
mod preset;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use file::{Cause, PresetError};
pub(crate) use preset::{Condition, KongPrices, NextDealer};
pub use preset::{Fan, Preset};

use crate::shape::Hand;
use crate::tiles::COPIES;
use crate::{Suit, Tile, Tiles};

/// Whatever is `None` or left out is as the preset has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// 底分
    pub base: u16,
    pub rounds: u8,
    /// Factors, by the ids of their fans.
    pub fans: BTreeMap<String, u16>,
    pub cap: Option<u16>,
    pub several_winners: Option<bool>,
    /// 癞子
    pub wild: Option<Tile>,
    pub flowers: bool,
    /// Of the kinds that do not have four.
    pub copies: BTreeMap<Tile, u8>,
    /// 换三张
    pub swap_three: Option<bool>,
    /// 自摸加底: a self-draw adds the base score to each payment, in place of its fan.
    pub self_draw_bonus: bool,
}

impl Default for Options {
    fn default() -> Self {
        let (fans, copies) = Default::default();
        Self {
            base: 1,
            rounds: 8,
            fans,
            cap: None,
            several_winners: None,
            wild: None,
            flowers: false,
            copies,
            swap_three: None,
            self_draw_bonus: false,
        }
    }
}

impl Options {
    pub const BASES: RangeInclusive<u16> = 1..=100;
    pub const ROUNDS: [u8; 4] = [1, 4, 8, 16];
    pub const FACTORS: RangeInclusive<u16> = 1..=64;
    pub const CAPS: [u16; 3] = [8, 16, 32];
    const FEWEST_TILES: usize = 72;

    /// Drops whatever has no meaning under this preset.
    pub fn fit(&mut self, preset: &Preset) {
        self.fans.retain(|id, _| preset.fans.iter().any(|fan| fan.id == *id));
        self.cap = self.cap.filter(|_| preset.cap.is_some());
        self.copies.retain(|_, &mut copies| preset.tile_counts && copies != COPIES);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    #[error("the base score is a whole number from 1 to 100")]
    Base,
    #[error("a match has 1, 4, 8 or 16 rounds")]
    Rounds,
    #[error("this preset has no fan called {0:?}")]
    NoSuchFan(String),
    #[error("a fan's factor is a whole number from 1 to 64")]
    Factor,
    #[error("the cap is 8, 16 or 32, and only a preset that has one can change it")]
    Cap,
    #[error("the wild tile is the red dragon, or a suit tile that is in the set")]
    Wild,
    #[error("only a preset such as dada can change tile counts, to 0 to 4 of a suit tile")]
    Copies,
    #[error("at least 72 suit tiles must remain")]
    TooFewTiles,
    #[error("the preset is wrong: {0}")]
    Preset(Cause),
}

/// A preset with options that it allows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    preset: Preset,
    options: Options,
}

#[derive(Deserialize)]
struct Unchecked {
    preset: Preset,
    options: Options,
}

impl TryFrom<Unchecked> for Rules {
    type Error = OptionError;

    fn try_from(rules: Unchecked) -> Result<Self, Self::Error> {
        Self::new(rules.preset, rules.options)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { preset: Preset::built_in().first().cloned().unwrap_or_default(), options: Options::default() }
    }
}

impl Rules {
    /// Even with no cap, so that no score can overflow. No room option reaches it.
    pub(crate) const HIGHEST_MULTIPLIER: u16 = 16_384;

    pub fn new(preset: Preset, options: Options) -> Result<Self, OptionError> {
        preset.check().map_err(|(_, cause)| OptionError::Preset(cause))?;
        if let Some(stray) = options.fans.keys().find(|&id| preset.fans.iter().all(|fan| fan.id != *id)) {
            return Err(OptionError::NoSuchFan(stray.clone()));
        }
        let rules = Self { preset, options };
        let Self { preset, options } = &rules;
        let may_change =
            |(tile, &copies): (&Tile, &u8)| preset.tile_counts && tile.suit().is_some() && copies <= COPIES;
        let suit_tiles: usize = Tile::suited().map(|tile| usize::from(rules.copies(tile))).sum();
        let demands = [
            (Options::BASES.contains(&options.base), OptionError::Base),
            (Options::ROUNDS.contains(&options.rounds), OptionError::Rounds),
            (options.fans.values().all(|factor| Options::FACTORS.contains(factor)), OptionError::Factor),
            (
                options.cap.is_none_or(|cap| preset.cap.is_some() && Options::CAPS.contains(&cap)),
                OptionError::Cap,
            ),
            (options.copies.iter().all(may_change), OptionError::Copies),
            (suit_tiles >= Options::FEWEST_TILES, OptionError::TooFewTiles),
            (options.wild.is_none_or(|wild| !wild.is_flower() && rules.copies(wild) > 0), OptionError::Wild),
        ];
        demands.into_iter().find(|(is_met, _)| !is_met).map_or(Ok(rules), |(_, error)| Err(error))
    }

    pub fn preset(&self) -> &Preset {
        &self.preset
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The preset's fans, less any that an option takes the place of.
    pub fn fans(&self) -> impl Iterator<Item = &Fan> + Clone {
        self.preset
            .fans
            .iter()
            .filter(|fan| !self.options.self_draw_bonus || fan.when != [Condition::SelfDraw])
    }

    pub fn factor(&self, fan: &Fan) -> u16 {
        self.options.fans.get(&fan.id).copied().unwrap_or(fan.factor)
    }

    pub fn cap(&self) -> Option<u16> {
        self.options.cap.or(self.preset.cap)
    }

    pub fn several_winners(&self) -> bool {
        self.options.several_winners.unwrap_or(self.preset.several_winners)
    }

    pub fn swap_three(&self) -> bool {
        self.options.swap_three.unwrap_or(self.preset.swap_three)
    }

    pub fn is_wild(&self, tile: Tile) -> bool {
        self.options.wild == Some(tile)
    }

    /// A wild tile has none.
    pub fn suit(&self, tile: Tile) -> Option<Suit> {
        tile.suit().filter(|_| !self.is_wild(tile))
    }

    /// How many of it are in the set.
    pub fn copies(&self, tile: Tile) -> u8 {
        match tile.suit() {
            Some(_) => self.options.copies.get(&tile).copied().unwrap_or(COPIES),
            None if tile.is_flower() => self.options.flowers.into(),
            None => COPIES * u8::from(self.is_wild(tile)),
        }
    }

    pub(crate) fn set(&self) -> Tiles {
        let mut set = Tiles::default();
        Tile::all().for_each(|tile| set.add(tile, self.copies(tile)));
        set
    }

    pub(crate) fn hand(&self, mut natural: Tiles) -> Hand {
        let wilds = self.options.wild.map_or(0, |wild| natural.count(wild));
        self.options.wild.into_iter().for_each(|wild| natural.remove(wild, wilds));
        Hand { natural, wilds }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_value_but_the_listed_ones_is_refused() {
        let [dada, sichuan, _] = Preset::built_in() else { panic!("a built-in preset does not parse") };
        let tile = |text: &str| text.parse::<Tile>().unwrap();
        let none_of = |count| Tile::suited().take(count).map(|tile| (tile, 0)).collect();
        let usual = Options::default;
        for (preset, options, error) in [
            (dada, Options { base: 101, ..usual() }, Some(OptionError::Base)),
            (dada, Options { rounds: 2, ..usual() }, Some(OptionError::Rounds)),
            (dada, Options { cap: Some(16), ..usual() }, Some(OptionError::Cap)),
            (sichuan, Options { cap: Some(64), ..usual() }, Some(OptionError::Cap)),
            (sichuan, Options { fans: [("gen".into(), 0)].into(), ..usual() }, Some(OptionError::Factor)),
            (
                dada,
                Options { fans: [("gen".into(), 2)].into(), ..usual() },
                Some(OptionError::NoSuchFan("gen".into())),
            ),
            (sichuan, Options { copies: none_of(1), ..usual() }, Some(OptionError::Copies)),
            (dada, Options { copies: none_of(9), ..usual() }, None),
            (dada, Options { copies: none_of(10), ..usual() }, Some(OptionError::TooFewTiles)),
            (
                dada,
                Options { copies: none_of(1), wild: Some(tile("1m")), ..usual() },
                Some(OptionError::Wild),
            ),
            (dada, Options { flowers: true, wild: Some(tile("1f")), ..usual() }, Some(OptionError::Wild)),
        ] {
            assert_eq!(Rules::new(preset.clone(), options.clone()).err(), error, "{options:?}");
        }
    }
}
