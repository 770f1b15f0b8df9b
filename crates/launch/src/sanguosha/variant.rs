//! Which Sanguosha a table plays: as a setting and as a room's options.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_room::RoomOptions;
use taoyuan_sanguosha::{Content, HouseRules, Mode, Setup};

use crate::{GameName, LaunchError, Mods};

const USUAL_PLAYERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Variant {
    pub mode: Mode,
    pub packs: BTreeSet<String>,
    pub house: HouseRules,
}

impl Default for Variant {
    fn default() -> Self {
        Self { mode: Mode::Identity, packs: ["standard".to_owned()].into(), house: HouseRules::default() }
    }
}

impl Variant {
    pub fn content(&self, mods: &Mods) -> Result<Arc<Content>, LaunchError> {
        mods.content(self.packs.iter().map(String::as_str))
    }

    /// For this many players, or for the mode's usual number.
    pub fn setup(&self, players: Option<usize>) -> Result<Setup, LaunchError> {
        let players = players.unwrap_or(self.mode.nearest_size(USUAL_PLAYERS));
        Ok(Setup::new(self.mode, players, self.house.clone())?)
    }

    /// What a room plays, if this version knows its game, mode and house rules.
    pub fn of_room(options: &RoomOptions) -> Option<Self> {
        let packs: BTreeSet<String> = options.packs.iter().cloned().collect();
        if options.game != GameName::Sanguosha.id()
            || packs.len() != options.packs.len()
            || packs.contains("all")
        {
            return None;
        }
        let mut house = HouseRules::default();
        for (rule, value) in &options.house {
            match rule.as_str() {
                "banned" => house.banned = value.split(',').map(str::to_owned).collect(),
                "offered" => house.offered = Some(value.parse().ok()?),
                "two_renegades" => house.two_renegades = value.parse().ok()?,
                "redraw" => house.redraw = value.parse().ok()?,
                "lord_bonus" => house.lord_bonus = Some(value.parse().ok()?),
                _ => return None,
            }
        }
        Some(Self { mode: options.mode.parse().ok()?, packs, house })
    }

    /// Makes a room play this, at a size that the mode allows.
    pub fn set_room(&self, options: &mut RoomOptions) {
        let house = &self.house;
        let rules = [
            (
                "banned",
                (!house.banned.is_empty()).then(|| Vec::from_iter(house.banned.iter().cloned()).join(",")),
            ),
            ("offered", house.offered.map(|count| count.to_string())),
            ("two_renegades", house.two_renegades.then(|| true.to_string())),
            ("redraw", house.redraw.then(|| true.to_string())),
            ("lord_bonus", house.lord_bonus.map(|given| given.to_string())),
        ];
        options.house =
            rules.into_iter().filter_map(|(rule, value)| Some((rule.to_owned(), value?))).collect();
        options.game = GameName::Sanguosha.id().to_owned();
        options.mode = self.mode.id().to_owned();
        options.packs = self.packs.iter().cloned().collect();
        options.seats = self.mode.nearest_size(options.seats);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variant_comes_back_whole_from_a_rooms_options() {
        let mut variant = Variant {
            mode: Mode::Landlord,
            packs: Content::packs().map(str::to_owned).collect(),
            ..Variant::default()
        };
        let house = &mut variant.house;
        house.banned = ["yuji", "zuoci"].map(str::to_owned).into();
        (house.offered, house.lord_bonus, house.two_renegades, house.redraw) =
            (Some(5), Some(false), true, true);
        let mut options = RoomOptions::default();
        assert_eq!(Variant::of_room(&options), Some(Variant::default()));
        variant.set_room(&mut options);
        assert_eq!((Variant::of_room(&options), options.seats), (Some(variant), 3));

        options.house.insert("from_a_later_version".to_owned(), "true".to_owned());
        assert_eq!(Variant::of_room(&options), None);
    }
}
