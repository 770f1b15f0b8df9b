//! One simulated game.

use std::fmt::Display;
use std::hash::Hasher;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use taoyuan_game::{Ending, Fault, Playout, STUCK_AFTER, Scrutiny, Seat, Seed, Viewer, play_out_while};
use taoyuan_games::Playable;
use taoyuan_sanguosha_bots::Level;
use taoyuan_words::Text;

use super::digest::Digest;

/// What is counted in a game of this kind.
pub(crate) trait Counted: Playable {
    /// Of one game.
    type Tally: Send;
    /// Of a run.
    type Totals: Default + Serialize + Display;

    fn tally(&self) -> Self::Tally;

    fn note(tally: &mut Self::Tally, event: &Self::Event, digest: &mut Digest);

    fn add(totals: &mut Self::Totals, game: &Summary<Self>);

    /// What went wrong that did not stop the game.
    fn complaints(_tally: &Self::Tally, _text: &Text) -> Vec<String> {
        Vec::new()
    }

    /// The id of the role that a seat has been dealt.
    fn role(&self, seat: Seat) -> &'static str;
}

/// What all games of a run have in common.
pub(crate) struct Run<'a> {
    pub(crate) level: Level,
    pub(crate) check: bool,
    pub(crate) log: Option<&'a Text>,
}

pub(crate) struct Summary<G: Counted> {
    pub(crate) playout: Playout,
    /// As the game stopped.
    pub(crate) view: G::View,
    pub(crate) tally: G::Tally,
    pub(crate) digest: u64,
    pub(crate) log: String,
    /// The seed and the state, for a game that did not finish.
    pub(crate) trouble: Option<String>,
}

impl Run<'_> {
    /// `game` has been dealt from the seed `number`.
    pub(crate) fn play<G: Counted>(&self, game: G, number: u64) -> Summary<G> {
        self.play_while(game, number, || true)
    }

    /// It counts as stuck once `goes_on` says no.
    pub(crate) fn play_while<G: Counted>(
        &self,
        mut game: G,
        number: u64,
        goes_on: impl Fn() -> bool,
    ) -> Summary<G> {
        let (seed, names) = (Seed::from(number), game.names());
        let mut bots = game.bots(self.level, seed);
        let scrutiny =
            if self.check { Scrutiny::Conformance(seed.derive(bots.len() as u64)) } else { Scrutiny::None };

        let (mut digest, mut tally) = (Digest::default(), game.tally());
        let mut narration = self.log.map(|text| (text, game.view(Viewer::Omniscient)));
        let mut log = if self.log.is_some() { format!("=== {number} ===\n") } else { String::new() };
        let witness = |event: &G::Event| {
            G::note(&mut tally, event, &mut digest);
            if let Some((text, view)) = &mut narration {
                G::apply(view, event);
                log.extend(G::line(text, &names, view, event).map(|line| line.text + "\n"));
            }
        };
        let panicked = |_| Playout { ending: Ending::Failed(Fault::Failed("it panicked")), decisions: 0 };
        let playout = catch_unwind(AssertUnwindSafe(|| {
            play_out_while(&mut game, &mut bots, scrutiny, witness, goes_on)
        }))
        .unwrap_or_else(panicked);

        let why = match &playout.ending {
            Ending::Finished => None,
            Ending::Stuck => Some(format!("is stuck after {STUCK_AFTER} answers")),
            Ending::Failed(fault) => Some(format!("failed: {fault}")),
        };
        let trouble = why.map(|why| format!("The game with --seed {number} {why}\n{}\n", game.dump()));
        Summary { playout, view: game.view(Viewer::Spectator), tally, digest: digest.finish(), log, trouble }
    }
}
