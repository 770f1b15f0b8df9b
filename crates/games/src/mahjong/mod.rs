//! Mahjong, for rooms and screens.

mod presets;
mod review;

use std::sync::Arc;
use std::time::Duration;

use taoyuan_game::{Advice, Bot, Refusal, Seat, Seed};
use taoyuan_mahjong::{
    Answer, Event, Mahjong, Options, Preset, Prompt, Reason, Rules, SEATS, Standing, Strength, View,
};
use taoyuan_mods::Mods;
use taoyuan_records::mahjong::Origin;
use taoyuan_records::{StoredSeed, random_seed};
use taoyuan_room::RoomOptions;
use taoyuan_sanguosha_bots::Level;
use taoyuan_text::{Announcer, Line};
use taoyuan_words::Text;

pub use presets::{HouseRule, HouseRuleError, Presets};

use crate::{GameName, LaunchError, LocalGame, Playable, Told};

/// A room's house rules have its options under the one, and under the other any preset that is not built in.
/// So a server needs no file of its owner's.
const OPTIONS: &str = "options";
const PRESET: &str = "preset";

impl LocalGame<Mahjong> {
    /// A match against bots, which take `think` over each of their moves. The seed also decides the player's seat.
    pub fn new_match(
        rules: &Arc<Rules>,
        level: Level,
        seed: Option<u64>,
        think: Duration,
    ) -> Result<Self, LaunchError> {
        let seed = seed.unwrap_or_else(random_seed);
        let origin = Mahjong::origin(rules, None, StoredSeed::Number(seed));
        Self::begin(&origin, (Vec::new(), ()), None, level, seed, think)
    }
}

impl Told for Mahjong {
    fn line(text: &Text, (): &(), view: &View, event: &Event) -> Option<Line> {
        Announcer(text).event(view, event)
    }

    fn seat_name(text: &Text, (): &(), _: &View, seat: Seat) -> String {
        Announcer(text).seat(seat)
    }

    fn refusal(text: &Text, (): &(), refusal: Refusal<Reason>) -> String {
        Announcer(text).refusal(refusal)
    }

    fn hint(text: &Text, (): &(), _: &View, &prompt: &Prompt, advice: &Advice<Answer>) -> Vec<String> {
        let say = Announcer(text);
        [say.advice(prompt, advice)].into_iter().chain(say.runner_up(prompt, advice)).collect()
    }
}

impl Playable for Mahjong {
    const GAME: GameName = GameName::Mahjong;
    type Variant = Arc<Rules>;

    fn set_room(rules: &Arc<Rules>, options: &mut RoomOptions) {
        let entries = [
            (OPTIONS, (*rules.options() != Options::default()).then(|| ron::to_string(rules.options()))),
            (PRESET, (!Preset::built_in().contains(rules.preset())).then(|| ron::to_string(rules.preset()))),
        ];
        options.house =
            entries.into_iter().filter_map(|(key, text)| Some((key.to_owned(), text?.ok()?))).collect();
        (options.game, options.mode) = (GameName::Mahjong.id().to_owned(), rules.preset().id.clone());
        (options.seats, options.packs) = (SEATS, Vec::new());
    }

    fn variant_of_room(room: &RoomOptions) -> Option<Arc<Rules>> {
        let preset = match room.house.get(PRESET) {
            Some(text) => ron::from_str(text)
                .ok()
                .filter(|it: &Preset| Preset::built_in().iter().all(|own| own.id != it.id))?,
            None => Preset::built_in().iter().find(|preset| preset.id == room.mode)?.clone(),
        };
        let options =
            room.house.get(OPTIONS).map_or(Ok(Options::default()), |text| ron::from_str(text)).ok()?;
        let makes_sense = (&*room.game, &room.mode, room.seats) == (Self::GAME.id(), &preset.id, SEATS)
            && room.packs.is_empty()
            && room.house.keys().all(|key| key == OPTIONS || key == PRESET);
        Rules::new(preset, options).ok().filter(|_| makes_sense).map(Arc::new)
    }

    fn names_for(_: &Arc<Rules>, _: &Mods) -> Result<(), LaunchError> {
        Ok(())
    }

    fn names_for_guest(options: &RoomOptions) -> Option<()> {
        Self::variant_of_room(options).map(drop)
    }

    fn deal(rules: &Arc<Rules>, (): &(), players: Option<usize>, seed: Seed) -> Result<Self, LaunchError> {
        players
            .is_none_or(|it| it == SEATS)
            .then(|| Self::new(rules.clone(), seed))
            .ok_or(LaunchError::NotFour)
    }

    fn bot(&self, level: Level, seat: Seat, seed: Seed) -> Box<dyn Bot<Self>> {
        let strength = match level {
            Level::Random => Strength::Random,
            Level::Easy => Strength::Easy,
            Level::Hard => Strength::Hard,
            Level::Normal => Strength::Normal,
        };
        strength.bot(seat, seed)
    }

    fn origin(rules: &Arc<Rules>, _: Option<usize>, seed: StoredSeed) -> Origin {
        Origin { rules: rules.clone(), seed, from: Standing::default() }
    }
}
