//! A match, and what a table asks of any game.

mod flow;
mod legality;
mod secrets;
mod testing;
#[cfg(test)]
pub(crate) mod tests;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use taoyuan_game::{
    Chance, Events, Game, Hosted, PromptId, Refusal, Seat, SeatSet, Seed, Status, Viewer, Wait, WaitKind,
};

pub(crate) use secrets::Rival;
pub use secrets::Sight;

use crate::{Answer, Choices, Direction, Event, Pick, Prompt, Reason, Rules, Tile, View};

pub const SEATS: usize = 4;

/// East, South, West and North.
pub(crate) fn everybody() -> SeatSet {
    SeatSet::table(SEATS)
}

/// How a match stands as a round begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    round: u8,
    dealer: Seat,
    scores: [i32; SEATS],
}

impl Default for Standing {
    fn default() -> Self {
        Self { round: 1, dealer: Seat::FIRST, scores: [0; SEATS] }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mahjong {
    table: View,
    /// Each round's wall comes from this and the round's number, however the earlier ones went.
    seed: Seed,
    standing: Standing,
    round: Round,
    /// `None` once the match is over.
    asking: Option<(Prompt, SeatSet)>,
    prompt: PromptId,
    replies: [Option<Answer>; SEATS],
}

/// What a round has that no view shows.
#[derive(Clone, Debug, PartialEq)]
struct Round {
    wall: VecDeque<Tile>,
    direction: Direction,
    turn: Turn,
    have_discarded: SeatSet,
    /// The highest multiplier that each seat has declined since its last draw.
    declined: [u16; SEATS],
}

/// How the latest turn began.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Turn {
    Draw,
    /// The draw for this kong.
    Replacement(Tile),
    Pung,
    /// A kong is being added to, with the tile just drawn or with another.
    Adding {
        just_drawn: bool,
    },
}

impl Mahjong {
    pub fn new(rules: Arc<Rules>, seed: Seed) -> Self {
        Self::resumed(rules, seed, Standing::default())
    }

    /// Deals the round that a match with this seed had reached.
    pub fn resumed(rules: Arc<Rules>, seed: Seed, standing: Standing) -> Self {
        let dealer = Some(standing.dealer).filter(|&seat| everybody().contains(seat)).unwrap_or(Seat::FIRST);
        let seed = Chance::new(seed).seed();
        let mut game = Self {
            round: Round::shuffled(&rules, seed, standing.round),
            table: View::new(rules, standing.scores),
            seed,
            standing: Standing { dealer, ..standing },
            asking: None,
            prompt: PromptId::default(),
            replies: [None; SEATS],
        };
        game.deal(&mut Vec::new());
        game
    }

    /// As the present round began.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    fn open_prompt(&self, seat: Seat, prompt: PromptId) -> Result<Prompt, Refusal<Reason>> {
        self.asking.ok_or(Refusal::Over)?;
        let open = self.prompt(seat).ok_or(Refusal::NotAsked)?;
        if prompt == self.prompt { Ok(open) } else { Err(Refusal::Stale) }
    }
}

impl Game for Mahjong {
    type Event = Event;
    type View = View;
    type Sight<'a> = Sight<'a>;
    type Prompt = Prompt;
    type Pick = Pick;
    type Options = Choices;
    type Answer = Answer;
    type Reason = Reason;

    fn seats(&self) -> SeatSet {
        everybody()
    }

    fn status(&self) -> Status {
        if self.asking.is_some() { Status::Running } else { Status::Over }
    }

    fn wait(&self) -> Option<Wait> {
        let (prompt, seats) = self.asking?;
        let kind = match prompt {
            Prompt::Swap | Prompt::Void => WaitKind::Setup,
            // A table makes no move for a player, but it does give a reply that is forced.
            Prompt::Turn if self.table.is_locked(self.table.turn) => WaitKind::Reply,
            // Nobody's settlement is put away for them, as a reply with no choice would be.
            Prompt::Turn | Prompt::NextRound => WaitKind::Move,
            Prompt::Claim(_) => WaitKind::Reply,
        };
        Some(Wait { prompt: self.prompt, seats, kind })
    }

    fn unanswered(&self) -> SeatSet {
        let asked = self.asking.map_or(SeatSet::EMPTY, |(_, seats)| seats);
        asked.iter().filter(|seat| self.replies[seat.index()].is_none()).collect()
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        self.asking.filter(|_| self.unanswered().contains(seat)).map(|(prompt, _)| prompt)
    }

    fn options(&self, seat: Seat, prompt: PromptId, picked: &[Pick]) -> Result<Choices, Refusal<Reason>> {
        self.choices(seat, self.open_prompt(seat, prompt)?, picked).map_err(Refusal::Illegal)
    }

    fn open_picks(options: &Choices) -> impl Iterator<Item = Pick> {
        options.open()
    }

    fn forced_answer(&self, seat: Seat) -> Option<Answer> {
        let mut answers = self.legal_answers(seat, self.prompt(seat)?);
        answers.next().filter(|_| answers.next().is_none())
    }

    fn answer(
        &mut self,
        seat: Seat,
        prompt: PromptId,
        answer: &Answer,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal<Reason>> {
        let open = self.open_prompt(seat, prompt)?;
        self.allows(seat, open, *answer).map_err(Refusal::Illegal)?;
        self.replies[seat.index()] = Some(*answer);
        if self.unanswered().is_empty() {
            self.resolve(open, &mut events.list);
        }
        Ok(())
    }

    fn share(event: &Event, viewer: Viewer) -> Option<Cow<'_, Event>> {
        event.share(viewer)
    }

    fn view(&self, viewer: Viewer) -> View {
        self.table.clone().restricted(viewer)
    }

    fn apply(view: &mut View, event: &Event) {
        view.apply(event);
    }

    fn sight(&self, seat: Seat) -> Sight<'_> {
        Sight::new(self, seat)
    }

    fn redeal(&self, seat: Seat, seed: Seed) -> Self {
        self.dealt_afresh(seat, seed)
    }

    fn dump(&self) -> String {
        format!("{:?}\n{:?}\nasking {:?}, replies {:?}", self.table, self.round, self.asking, self.replies)
    }
}

impl Hosted for Mahjong {
    fn ends_turn(event: &Event) -> bool {
        matches!(event, Event::RoundEnded { .. })
    }

    fn is_plausible(view: &View) -> bool {
        view.is_plausible()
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

    fn is_pass(answer: &Answer) -> bool {
        *answer == Answer::Pass
    }

    fn winners(&self) -> SeatSet {
        self.table.winners.unwrap_or_default()
    }

    /// The match needs four, so the seat is played to the end. It comes last whatever it scores.
    fn concede(&mut self, seat: Seat, events: &mut Events<Event>) {
        if self.asking.is_some() && everybody().contains(seat) && !self.table.conceded.contains(seat) {
            self.emit(Event::Conceded { seat }, &mut events.list);
        }
    }

    fn answer_in_words(&self, answer: &Answer) -> String {
        answer.to_string()
    }

    fn answer_from_words(&self, words: &str) -> Option<Answer> {
        Answer::from_words(words)
    }
}
