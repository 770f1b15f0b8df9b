//! Writing a record as a game goes on.

use std::time::Duration;

use serde::Serialize;
use taoyuan_bots::Level;
use taoyuan_room::{Entry, RoomView};
use taoyuan_table::{Events, STUCK_AFTER, Seat, SeatSet, Viewer};

use super::{FORMAT, SeatSummary, Step, Summary, notation};
use crate::local::unix_seconds;
use crate::seed::StoredSeed;
use crate::{LaunchError, Playable};

/// Follows a game in a copy of its own, so that all it needs is the answers.
pub struct Recorder<G: Playable> {
    pub(crate) game: G,
    pub(crate) summary: Summary,
    /// The lines for the mods, the origin and the opening.
    preamble: String,
    /// A line for each step.
    steps: String,
    /// The answers since the game's position.
    this_turn: Vec<Entry>,
    pub(crate) lasted: Duration,
}

fn line<G: Playable>(game: &G, label: &str, value: &impl Serialize) -> String {
    // Writing to a string fails only for ids outside `by_name`.
    format!("{label}{},\n", G::by_name(&game.names(), || notation().to_string(value)).unwrap_or_default())
}

impl<G: Playable> Recorder<G> {
    /// `game` is what `origin` starts with.
    pub(crate) fn new(origin: &G::Origin, packs: Vec<String>, mut game: G) -> Self {
        game.keep_positions();
        let summary = Summary {
            game: G::GAME.id().to_owned(),
            packs,
            mode: None,
            preset: None,
            began: unix_seconds(),
            rounds: 0,
            seats: vec![SeatSummary::default(); game.seats().len()],
            outcome: None,
            room: None,
            title: None,
            bots: None,
        };
        let mods = Some(G::mods(&game.names())).filter(|mods| !mods.is_empty());
        let mods = mods.map(|mods| line(&game, "mods: ", &mods)).unwrap_or_default();
        let opening = game.view(Viewer::Omniscient);
        let preamble = [mods, line(&game, "origin: ", origin), line(&game, "opening: ", &opening)].concat();
        Self { game, summary, preamble, steps: String::new(), this_turn: Vec::new(), lasted: Duration::ZERO }
    }

    /// The game of a room that has revealed its seed, unless these are not its answers.
    pub fn of_room(room: &RoomView, names: &G::Names, answers: &[Entry]) -> Option<Self> {
        let (deal, variant) = (room.deal?, G::variant_of_room(&room.options)?);
        let seed = StoredSeed::Hex(hex::encode(deal.seed?));
        Self::of_room_from(&G::origin(&variant, Some(room.options.seats), seed), room, names, answers)
    }

    pub(crate) fn of_room_from(
        origin: &G::Origin,
        room: &RoomView,
        names: &G::Names,
        answers: &[Entry],
    ) -> Option<Self> {
        let (deal, variant) = (room.deal?, G::variant_of_room(&room.options)?);
        let mut recorder = Self::new(origin, G::packs(&variant), G::start(origin, names).ok()?.0);
        answers.iter().try_for_each(|entry| recorder.note(entry).map(drop))?;
        let summary = &mut recorder.summary;
        (summary.room, summary.bots) = (Some((room.code, deal.round)), room.options.bots.clone());
        summary.began = summary.began.saturating_sub(recorder.lasted.as_secs());
        summary.seat_members(room);
        Some(recorder)
    }

    /// The game that bots of this level play from this seed.
    pub fn of_bots(
        variant: &G::Variant,
        names: &G::Names,
        players: Option<usize>,
        level: Level,
        seed: u64,
    ) -> Result<Self, LaunchError> {
        let origin = G::origin(variant, players, StoredSeed::Number(seed));
        let mut recorder = Self::new(&origin, G::packs(variant), G::start(&origin, names)?.0);
        recorder.summary.bots = Some(level.id().to_owned());
        let seats = recorder.game.seats();
        let mut bots: Vec<_> = seats.iter().map(|seat| recorder.game.bot(level, seat, seed.into())).collect();
        for _ in 0..STUCK_AFTER {
            let game = &recorder.game;
            let Some(seat) = game.unanswered().iter().next() else { break };
            let answer =
                game.forced_answer(seat).unwrap_or_else(|| bots[seat.index()].answer(game.sight(seat)));
            let entry = Entry { seat, words: game.answer_in_words(&answer), at: Duration::ZERO };
            let Some(events) = recorder.note(&entry) else { break };
            seats.iter().zip(&mut bots).for_each(|(seat, bot)| bot.catch_up(seat, &events));
        }
        Ok(recorder)
    }

    /// Gives what followed from the answer, unless the rules refuse it.
    pub(crate) fn note(&mut self, entry: &Entry) -> Option<Vec<G::Event>> {
        let (mut events, position) = (Events::for_views(), self.game.position());
        if !self.game.seats().contains(entry.seat) || !entry.apply(&mut self.game, &mut events) {
            return None;
        }
        self.this_turn.push(entry.clone());
        if position != self.game.position() {
            self.this_turn.clear();
        }
        let ms = u64::try_from(entry.at.as_millis()).unwrap_or(u64::MAX);
        let step = Step { ms, seat: entry.seat, answer: entry.words.clone(), events: events.list };
        self.steps += &line(&self.game, "", &step);
        self.lasted = entry.at;
        Some(step.events)
    }

    pub(crate) fn set_own(&mut self, own: &[Seat]) {
        SeatSet::ALL
            .iter()
            .zip(&mut self.summary.seats)
            .for_each(|(seat, each)| each.own = own.contains(&seat));
    }

    pub fn is_over(&self) -> bool {
        self.game.status() == taoyuan_table::Status::Over
    }

    pub(crate) fn summary(&self) -> Summary {
        let mut summary = self.summary.clone();
        self.game.summarise(&mut summary);
        summary
    }

    /// The file as it stands.
    pub fn text(&self, title: Option<&str>) -> String {
        let summary =
            line(&self.game, "summary: ", &Summary { title: title.map(str::to_owned), ..self.summary() });
        let position = self.game.position().filter(|_| !self.is_over());
        let position = position.map(|position| line(&self.game, "position: ", &position)).unwrap_or_default();
        format!(
            "Record(\nformat: {FORMAT},\n{summary}{}{position}steps: [\n{}],\n)\n",
            self.preamble, self.steps
        )
    }

    /// A scenario that plays the latest turn of Sanguosha again, once there has been one.
    pub fn bug_report(&self) -> Option<String> {
        G::bug_report(&self.game.position()?, &self.summary.packs, &self.this_turn)
    }
}
