//! Open prompts, and the one definition of what may be picked at them.
//!
//! [`Asker::allows`] and [`Asker::finished`] hold the rules. Listing options, checking an answer
//! and passing for a seat with no choice are all built on those two.

mod aiming;
mod among;
mod demand;
mod draft;
mod foreseeing;
mod legality;
mod search;
mod selection;
mod taking;

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

pub(crate) use among::Among;
pub(crate) use demand::{Plan, Wish};
pub(crate) use draft::Draft;
pub(crate) use selection::Selection;
pub(crate) use taking::Taking;

use super::game::Sanguosha;
use crate::skill::Query;
use crate::state::{Card, Cards};
use crate::terms::{Cause, OptionId, Prompt, Purpose, Question, SkillId, Topic, Zone};

/// A question, the same for each seat that it is put to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ask {
    pub(crate) question: Question,
    pub(crate) cause: Option<Cause>,
    pub(crate) from: Option<Seat>,
    pub(crate) to: Option<Seat>,
    pub(crate) topic: Option<Topic>,
    pub(crate) purpose: Purpose,
    pub(crate) may_pass: bool,
    pub(crate) rule: Rule,
}

/// What makes a legal answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rule {
    /// Nothing to pick.
    Confirm,
    Skill(SmallVec<[SkillId; 8]>),
    /// One of the generals offered to the seat.
    General,
    Suit,
    /// A card to use or play, or in the play phase an action.
    Card(Wish),
    Select(Box<Selection>),
    Take(Box<Taking>),
    Among(Box<Among>),
    /// Hand cards, and as many of these.
    Swap(Cards),
    Option(Vec<OptionId>),
    Kingdom,
    Avatar,
    /// With how many must go on top, unless that is free.
    Arrange(Cards, Option<u8>),
    Share(Cards),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Open {
    pub(crate) ask: Ask,
    pub(crate) asked: SeatSet,
    pub(crate) unanswered: SeatSet,
}

impl Ask {
    pub(crate) fn new(question: Question, rule: Rule) -> Self {
        Self {
            question,
            cause: None,
            from: None,
            to: None,
            topic: None,
            purpose: Purpose::default(),
            may_pass: false,
            rule,
        }
    }

    pub(crate) fn optional(self) -> Self {
        Self { may_pass: true, ..self }
    }

    /// Whether leaving `seat` unasked for want of an answer would tell what its hand holds.
    pub(crate) fn hangs_on_secrets(&self, game: &Sanguosha, seat: Seat) -> bool {
        let looks_at_faces =
            matches!(&self.rule, Rule::Select(selection) if selection.looks_at_faces(game, seat));
        self.may_pass && looks_at_faces && !game.player(seat).hand.is_empty()
    }

    fn shown(&self) -> &[Card] {
        match &self.rule {
            Rule::Among(among) => &among.cards,
            Rule::Swap(cards) | Rule::Arrange(cards, _) | Rule::Share(cards) => cards,
            _ => &[],
        }
    }
}

/// One seat facing one question.
#[derive(Clone, Copy)]
pub(crate) struct Asker<'a> {
    game: &'a Sanguosha,
    seat: Seat,
    ask: &'a Ask,
    /// A skill to leave out, to learn whether an answer relies on it.
    ignored: Option<SkillId>,
}

impl<'a> Asker<'a> {
    pub(crate) fn new(game: &'a Sanguosha, seat: Seat, ask: &'a Ask) -> Self {
        Self { game, seat, ask, ignored: None }
    }

    fn query(&self) -> Query<'a> {
        self.game.query(self.seat).ignoring(self.ignored)
    }

    pub(crate) fn prompt(&self) -> Prompt {
        let Ask { question, cause, from, to, topic, purpose, may_pass, .. } = *self.ask;
        let shown = self.ask.shown().iter().map(|&card| self.game.printed(card)).collect();
        let mates = self.game.onlookers(Zone::Hand(self.seat)).without(self.seat);
        let mates_offer = mates.iter().flat_map(|mate| self.game.player(mate).offer.iter().copied());
        let mates_offer = mates_offer.filter(|it| !self.game.player(self.seat).offer.contains(it)).collect();
        Prompt {
            id: self.game.prompt_id,
            question,
            cause,
            from,
            to,
            topic,
            purpose,
            may_pass,
            shown,
            mates_offer,
        }
    }

    pub(crate) fn may_pass(&self) -> bool {
        self.ask.may_pass
    }
}

impl Sanguosha {
    /// The seat's open prompt, if it has yet to answer one.
    pub(crate) fn asker(&self, seat: Seat) -> Option<Asker<'_>> {
        let open = self.open.as_ref().filter(|open| open.unanswered.contains(seat))?;
        Some(Asker::new(self, seat, &open.ask))
    }

    /// Whether there is any answer but a pass. Use it only where that does not hang on a secret.
    pub(crate) fn is_answerable(&self, seat: Seat, ask: &Ask) -> bool {
        Asker::new(self, seat, ask).can_finish(&Draft::default())
    }

    /// What `seat` answered to the prompt that has just closed, unless it passed.
    pub(crate) fn take_reply(&mut self, seat: Seat) -> Option<Draft> {
        let at = self.replies.iter().position(|&(each, _)| each == seat)?;
        Some(self.replies.remove(at).1)
    }
}
