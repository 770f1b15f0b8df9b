//! Writing a record as a game goes on.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use taoyuan_bots::Level;
use taoyuan_room::{Entry, RoomView};
use taoyuan_sanguosha::{Content, Event, Sanguosha};
use taoyuan_table::{Events, Game, Hosted, STUCK_AFTER, Seat, SeatSet, Viewer};

use super::{FORMAT, SeatSummary, Step, Summary, notation};
use crate::local::unix_seconds;
use crate::origin::{Origin, StoredSeed};
use crate::{LaunchError, Variant};

/// Follows a game in a copy of its own, so that all it needs is the answers.
pub struct Recorder {
    pub(crate) game: Sanguosha,
    pub(crate) summary: Summary,
    /// The lines for the mods, the origin and the opening.
    preamble: String,
    /// A line for each step.
    steps: String,
    /// The answers since the game's bookmark.
    this_turn: Vec<Entry>,
    pub(crate) lasted: Duration,
}

fn line(content: &Arc<Content>, label: &str, value: &impl Serialize) -> String {
    // Writing to a string fails only for ids outside `by_name`.
    format!("{label}{},\n", content.by_name(|| notation().to_string(value)).unwrap_or_default())
}

impl Recorder {
    /// `game` is what `origin` starts with.
    pub(crate) fn new(origin: &Origin, packs: Vec<String>, mut game: Sanguosha) -> Self {
        if game.bookmark().is_none() {
            game.keep_bookmarks();
        }
        let opening = game.view(Viewer::Omniscient);
        let summary = Summary {
            game: "sanguosha".to_owned(),
            packs,
            mode: opening.mode,
            began: unix_seconds(),
            rounds: 0,
            seats: vec![SeatSummary::default(); opening.seats.len()],
            outcome: None,
            room: None,
            title: None,
            bots: None,
        };
        let mods: Vec<_> = game.content().mods().iter().map(|edition| edition.source()).collect();
        let mods = if mods.is_empty() { String::new() } else { line(game.content(), "mods: ", &mods) };
        let preamble =
            [mods, line(game.content(), "origin: ", origin), line(game.content(), "opening: ", &opening)]
                .concat();
        Self { game, summary, preamble, steps: String::new(), this_turn: Vec::new(), lasted: Duration::ZERO }
    }

    fn dealing(
        variant: &Variant,
        players: Option<usize>,
        seed: StoredSeed,
        content: &Arc<Content>,
    ) -> Result<Self, LaunchError> {
        let origin = Origin::Deal { variant: variant.clone(), players, seed, reserved: Vec::new() };
        Ok(Self::new(&origin, variant.packs.iter().cloned().collect(), origin.start(content)?.0))
    }

    /// The game of a room that has revealed its seed, unless these are not its answers.
    pub fn of_room(room: &RoomView, content: &Arc<Content>, answers: &[Entry]) -> Option<Self> {
        let (deal, variant) = (room.deal?, Variant::of_room(&room.options)?);
        let seed = StoredSeed::Hex(hex::encode(deal.seed?));
        let mut recorder = Self::dealing(&variant, Some(room.options.seats), seed, content).ok()?;
        answers.iter().try_for_each(|entry| recorder.note(entry).map(drop))?;
        let summary = &mut recorder.summary;
        (summary.room, summary.bots) = (Some((room.code, deal.round)), room.options.bots.clone());
        summary.began = summary.began.saturating_sub(recorder.lasted.as_secs());
        summary.seat_members(room);
        Some(recorder)
    }

    /// The game that bots of this level play from this seed.
    pub fn of_bots(
        variant: &Variant,
        content: &Arc<Content>,
        players: Option<usize>,
        level: Level,
        seed: u64,
    ) -> Result<Self, LaunchError> {
        let mut recorder = Self::dealing(variant, players, StoredSeed::Number(seed), content)?;
        recorder.summary.bots = Some(level.id().to_owned());
        let seats = recorder.game.seats();
        let mut bots: Vec<_> =
            seats.iter().map(|seat| level.bot(&recorder.game, seat, seed.into())).collect();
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
    pub(crate) fn note(&mut self, entry: &Entry) -> Option<Vec<Event>> {
        let (mut events, bookmark) = (Events::for_views(), self.game.bookmark().cloned());
        if !self.game.seats().contains(entry.seat) || !entry.apply(&mut self.game, &mut events) {
            return None;
        }
        self.this_turn.push(entry.clone());
        if bookmark.as_ref().map(Arc::as_ptr) != self.game.bookmark().map(Arc::as_ptr) {
            self.this_turn.clear();
        }
        let ms = u64::try_from(entry.at.as_millis()).unwrap_or(u64::MAX);
        let step = Step { ms, seat: entry.seat, answer: entry.words.clone(), events: events.list };
        self.steps += &line(self.game.latest_content(), "", &step);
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

    /// The file as it stands.
    pub fn text(&self, title: Option<&str>) -> String {
        let (view, content) = (self.game.view(Viewer::Omniscient), self.game.content());
        let mut summary = Summary {
            rounds: view.round,
            outcome: view.outcome,
            title: title.map(str::to_owned),
            ..self.summary.clone()
        };
        for (each, seat) in summary.seats.iter_mut().zip(&view.seats) {
            (each.general, each.role) =
                (seat.general.map(|general| content.general(general).id.clone()), seat.role);
            each.called =
                each.general.as_ref().and_then(|id| content.wording(&format!("general-{id}")).cloned());
        }
        let position = self
            .game
            .bookmark()
            .filter(|_| !self.is_over())
            .map(|position| line(content, "position: ", position));
        let (summary, position) = (line(content, "summary: ", &summary), position.unwrap_or_default());
        format!(
            "Record(\nformat: {FORMAT},\n{summary}{}{position}steps: [\n{}],\n)\n",
            self.preamble, self.steps
        )
    }

    /// A scenario that plays the latest turn again, once there has been one.
    pub fn bug_report(&self) -> Option<String> {
        let layout = ron::ser::PrettyConfig::new().depth_limit(2).compact_arrays(false).new_line("\n");
        let position =
            notation().to_string_pretty(self.game.bookmark()?, layout).ok()?.replace('\n', "\n    ");
        let answers = self
            .this_turn
            .iter()
            .map(|entry| format!("        Answer(who: \"{}\", words: {:?}),\n", entry.seat, entry.words));
        let (steps, version): (String, _) = (answers.collect(), env!("CARGO_PKG_VERSION"));
        Some(format!(
            "Scenario(\n    format: 1,\n    title: \"A turn from Taoyuan {version}\",\n    packs: {:?},\n    position: {position},\n    steps: [\n{steps}        // Put here what should have happened, such as: Has(who: \"P1\", hp: 3),\n        Table(),\n    ],\n)\n",
            self.summary.packs
        ))
    }
}
