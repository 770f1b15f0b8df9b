//! Writing a record as a game goes on.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use taoyuan_game::{Deed, Events, Seat, SeatSet, Viewer};
use taoyuan_room::Entry;

use super::{FORMAT, SeatSummary, Step, Summary, notation};
use crate::{Recorded, unix_seconds};

/// Gives a file's text.
pub(crate) type Draft = Box<dyn FnOnce() -> String + Send>;

/// Follows a game in a copy of its own, so that all it needs is the answers.
pub struct Recorder<G: Recorded> {
    pub game: G,
    pub summary: Summary,
    /// The lines for the mods, the origin and the opening.
    preamble: Arc<str>,
    /// A line for each step.
    steps: Arc<String>,
    /// The answers since the game's position.
    this_turn: Vec<Entry>,
    pub lasted: Duration,
}

fn line<G: Recorded>(names: &G::Names, label: &str, value: &impl Serialize) -> String {
    // Writing to a string fails only for ids outside `by_name`.
    format!("{label}{},\n", G::by_name(names, || notation().to_string(value)).unwrap_or_default())
}

impl<G: Recorded> Recorder<G> {
    /// `game` is what `origin` starts with.
    pub fn new(origin: &G::Origin, packs: Vec<String>, mut game: G) -> Self {
        game.keep_positions();
        let summary = Summary {
            game: G::ID.to_owned(),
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
        let names = game.names();
        let mods = Some(G::mods(&names)).filter(|mods| !mods.is_empty());
        let mods = mods.map(|mods| line::<G>(&names, "mods: ", &mods)).unwrap_or_default();
        let opening = game.view(Viewer::Omniscient);
        let preamble =
            [mods, line::<G>(&names, "origin: ", origin), line::<G>(&names, "opening: ", &opening)]
                .concat()
                .into();
        Self { game, summary, preamble, steps: Arc::default(), this_turn: Vec::new(), lasted: Duration::ZERO }
    }

    /// Gives what followed from the answer, unless the rules refuse it.
    pub fn note(&mut self, entry: &Entry) -> Option<Vec<G::Event>> {
        let (mut events, position) = (Events::for_views(), self.game.position());
        if !self.game.seats().contains(entry.seat) || !entry.apply(&mut self.game, &mut events) {
            return None;
        }
        if matches!(Deed::from_words(&self.game, &entry.words), Deed::Concession) {
            self.summary.seats.get_mut(entry.seat.index()).into_iter().for_each(|seat| seat.quit = true);
        }
        self.this_turn.push(entry.clone());
        if position != self.game.position() {
            self.this_turn.clear();
        }
        let ms = u64::try_from(entry.at.as_millis()).unwrap_or(u64::MAX);
        let step = Step { ms, seat: entry.seat, answer: entry.words.clone(), events: events.list };
        Arc::make_mut(&mut self.steps).push_str(&line::<G>(&self.game.names(), "", &step));
        self.lasted = entry.at;
        Some(step.events)
    }

    pub fn set_own(&mut self, own: &[Seat]) {
        SeatSet::ALL
            .iter()
            .zip(&mut self.summary.seats)
            .for_each(|(seat, each)| each.own = own.contains(&seat));
    }

    pub fn is_over(&self) -> bool {
        self.game.status() == taoyuan_game::Status::Over
    }

    pub(crate) fn summary(&self) -> Summary {
        let mut summary = self.summary.clone();
        self.game.summarise(&mut summary);
        summary
    }

    /// The file as it stands.
    pub fn text(&self, title: Option<&str>) -> String {
        self.draft(title)()
    }

    /// The same, to be spelled out later and on any thread.
    pub(crate) fn draft(&self, title: Option<&str>) -> Draft {
        let summary = Summary { title: title.map(str::to_owned), ..self.summary() };
        let (names, position) = (self.game.names(), self.game.position().filter(|_| !self.is_over()));
        let (preamble, steps) = (Arc::clone(&self.preamble), Arc::clone(&self.steps));
        Box::new(move || {
            let summary = line::<G>(&names, "summary: ", &summary);
            let position = position.map(|it| line::<G>(&names, "position: ", &it)).unwrap_or_default();
            format!("Record(\nformat: {FORMAT},\n{summary}{preamble}{position}steps: [\n{steps}],\n)\n")
        })
    }

    /// A scenario that plays the latest turn of Sanguosha again, once there has been one.
    pub fn bug_report(&self) -> Option<String> {
        G::bug_report(&self.game.position()?, &self.summary.packs, &self.this_turn)
    }
}
