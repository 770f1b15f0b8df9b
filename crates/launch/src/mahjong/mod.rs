//! Mahjong, for rooms, records and screens.

mod presets;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use taoyuan_bots::Level;
use taoyuan_mahjong::{Event, Mahjong, Options, Preset, Reason, Rules, SEATS, Standing, Strength, View};
use taoyuan_room::RoomOptions;
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_table::{Bot, Chance, Game, Refusal, Seat, SeatSet, Seed, Viewer};
use taoyuan_text::{Announcer, Line, Text};

pub use presets::{HouseRule, HouseRuleError, Presets};

use crate::seed::{StoredSeed, random_seed};
use crate::{GameName, LaunchError, LocalGame, Mods, Outcome, Playable, RecordError, Summary};

/// A room's house rules have its options under the one, and under the other any preset that is not built in.
/// So a server needs no file of its owner's.
const OPTIONS: &str = "options";
const PRESET: &str = "preset";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Origin {
    rules: Arc<Rules>,
    seed: StoredSeed,
    from: Standing,
}

pub(crate) fn set_room(rules: &Rules, options: &mut RoomOptions) {
    let entries = [
        (OPTIONS, (*rules.options() != Options::default()).then(|| ron::to_string(rules.options()))),
        (PRESET, (!Preset::built_in().contains(rules.preset())).then(|| ron::to_string(rules.preset()))),
    ];
    options.house =
        entries.into_iter().filter_map(|(key, text)| Some((key.to_owned(), text?.ok()?))).collect();
    (options.game, options.mode) = (GameName::Mahjong.id().to_owned(), rules.preset().id.clone());
    (options.seats, options.packs) = (SEATS, Vec::new());
}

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

impl Playable for Mahjong {
    const GAME: GameName = GameName::Mahjong;

    type Variant = Arc<Rules>;
    /// Its views hold their own rules.
    type Names = ();
    type Origin = Origin;
    type Position = Standing;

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

    fn names(&self) {}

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
            _ => Strength::Normal,
        };
        strength.bot(seat, seed)
    }

    fn viewer(view: &View) -> Viewer {
        view.viewer()
    }

    fn seats_in(_: &View) -> SeatSet {
        SeatSet::table(SEATS)
    }

    fn round(view: &View) -> u16 {
        view.round.into()
    }

    fn winners_in(view: &View) -> Option<SeatSet> {
        view.winners
    }

    fn is_out(view: &View, seat: Seat) -> bool {
        seat.index() >= SEATS || view.conceded.contains(seat)
    }

    fn line(text: &Text, (): &(), view: &View, event: &Event) -> Option<Line> {
        Announcer(text).event(view, event)
    }

    fn seat_name(text: &Text, (): &(), _: &View, seat: Seat) -> String {
        Announcer(text).seat(seat)
    }

    fn refusal(text: &Text, (): &(), refusal: Refusal<Reason>) -> String {
        Announcer(text).refusal(refusal)
    }

    fn origin(rules: &Arc<Rules>, _: Option<usize>, seed: StoredSeed) -> Origin {
        Origin { rules: rules.clone(), seed, from: Standing::default() }
    }

    fn origin_at(origin: &Origin, from: Standing) -> Origin {
        Origin { from, ..origin.clone() }
    }

    fn number(origin: &Origin) -> Option<u64> {
        origin.seed.number()
    }

    fn start(origin: &Origin, (): &()) -> Result<(Self, Vec<Seat>), LaunchError> {
        let seed = origin.seed.seed()?;
        let seat = Seat::new(Chance::new(seed.derive(Seat::LIMIT as u64)).below(SEATS));
        Ok((Self::resumed(origin.rules.clone(), seed, origin.from), Vec::from_iter(seat)))
    }

    fn position(&self) -> Option<Standing> {
        Some(self.standing())
    }

    fn summarise(&self, summary: &mut Summary) {
        let view = self.view(Viewer::Spectator);
        (summary.preset, summary.rounds) = (Some(view.rules.preset().id.clone()), view.round.into());
        summary.outcome = view.winners.map(|winners| Outcome { side: None, winners });
        summary
            .seats
            .iter_mut()
            .zip(view.seats())
            .for_each(|(each, (_, seat))| each.score = Some(seat.score));
    }

    fn restricted(view: View, viewer: Viewer, (): &(), _: (&View, &[Event])) -> View {
        view.restricted(viewer)
    }

    fn described(
        _: &[String],
        _: impl FnOnce() -> Result<Vec<ModSource>, RecordError>,
    ) -> Result<(), RecordError> {
        Ok(())
    }

    fn compiled(_: &[String], _: &[ModSource], _: &Mods) -> Result<(), LaunchError> {
        Ok(())
    }
}
