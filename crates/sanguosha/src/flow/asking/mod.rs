//! Open prompts, and the one definition of what may be picked at them.
//!
//! [`Asker::allows`] and [`Asker::finished`] hold the rules. Listing options, checking an answer
//! and passing for a seat with no choice are all built on those two.

mod aiming;
mod among;
mod combining;
mod demand;
mod draft;
mod foreseeing;
mod generals;
mod legality;
mod plain;
mod search;
mod selection;
mod taking;

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

pub(crate) use among::Among;
pub(crate) use combining::Effort;
pub(crate) use demand::{Plan, Wish};
pub(crate) use draft::Draft;
pub(crate) use selection::Selection;
pub(crate) use taking::Taking;

use super::game::Sanguosha;
use crate::skill::Query;
use crate::state::{Card, Cards};
use crate::terms::{Cause, GeneralId, GeneralSlot, OptionId, Prompt, Purpose, Question, SkillId, Topic};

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
    /// Only the seat that is asked may know of it.
    pub(crate) secret: bool,
    pub(crate) rule: Rule,
}

/// What makes a legal answer.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub(crate) enum Rule {
    /// Nothing to pick.
    Confirm,
    /// No answer but a pass.
    Nothing,
    Skill(SmallVec<[SkillId; 8]>),
    /// One of the generals offered to the seat.
    General,
    /// Two of those.
    Pair,
    /// Some of the seat's hidden generals.
    Reveal,
    /// A general who is left in the draft.
    Draft,
    /// Three of those that the seat has drafted.
    LineUp,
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
    #[inline(always)]
    pub(crate) fn new(question: Question, rule: Rule) -> Self {
        Self {
            question,
            cause: None,
            from: None,
            to: None,
            topic: None,
            purpose: Purpose::default(),
            may_pass: false,
            secret: false,
            rule,
        }
    }

    #[inline(always)]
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
    /// The hidden general whose skill is being tried.
    supposed: Option<GeneralSlot>,
    effort: Effort,
}

impl<'a> Asker<'a> {
    #[inline]
    pub(crate) fn new(game: &'a Sanguosha, seat: Seat, ask: &'a Ask) -> Self {
        let asker = Self { game, seat, ask, ignored: None, supposed: None, effort: Effort::Full };
        if ask.secret { asker.trying(ask.cause.and_then(Cause::skill)) } else { asker }
    }

    /// What a dormant skill can do is judged as if its general had been revealed.
    #[inline]
    fn trying(&self, skill: Option<SkillId>) -> Self {
        let slot = skill.and_then(|skill| self.game.player(self.seat).skills.dormant_slot(skill));
        Self { supposed: slot.or(self.supposed), ..*self }
    }

    #[inline]
    fn hand(&self) -> &'a [Card] {
        &self.game.player(self.seat).hand
    }

    #[inline]
    fn query(&self) -> Query<'a> {
        self.game.query(self.seat).ignoring(self.ignored).supposing(self.supposed)
    }

    #[inline(always)]
    pub(crate) fn prompt(&self) -> Prompt {
        let Ask { question, cause, from, to, topic, purpose, may_pass, secret, .. } = *self.ask;
        let shown = match self.ask.shown() {
            [] => Vec::new(),
            shown => shown.iter().map(|&card| self.game.printed(card)).collect(),
        };
        let mates_offer = if self.game.shares_hands { self.mates_offer() } else { Vec::new() };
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
            secret,
        }
    }

    fn mates_offer(&self) -> Vec<GeneralId> {
        let mates = self.game.allies_of(self.seat);
        let offered = mates.iter().flat_map(|mate| self.game.player(mate).offer.iter().copied());
        offered.filter(|it| !self.game.player(self.seat).offer.contains(it)).collect()
    }

    pub(crate) fn may_pass(&self) -> bool {
        self.ask.may_pass
    }

    /// Whether the seat can do nothing but pass.
    #[inline(always)]
    pub(crate) fn must_pass(&self) -> bool {
        self.ask.may_pass && !self.has_an_answer()
    }
}

impl Sanguosha {
    /// The `idle` have passed already.
    #[inline(always)]
    pub(super) fn open_prompts(&mut self, asked: SeatSet, idle: SeatSet, ask: Ask) {
        self.replies.clear();
        self.prompt_id = match ask.secret.then(|| asked.iter().next()).flatten() {
            Some(seat) => {
                let asides = &mut self.players[seat.index()].asides;
                *asides = asides.checked_add(1).unwrap_or(1);
                self.prompt_id.aside(*asides)
            }
            None => self.prompt_id.next(),
        };
        // One pass ends a lull, whomever it is for.
        let unanswered = if matches!(ask.question, Question::Lull) {
            asked.iter().take(1).collect()
        } else {
            asked.except(idle)
        };
        self.open = Some(Open { ask, asked, unanswered });
    }

    /// The skills that the open question is about, if it is a secret one.
    pub(crate) fn secret_skills(&self) -> Vec<SkillId> {
        match self.open.as_ref().map(|open| &open.ask).filter(|ask| ask.secret) {
            Some(Ask { rule: Rule::Skill(skills), .. }) => skills.to_vec(),
            ask => ask.and_then(|ask| ask.cause?.skill()).into_iter().collect(),
        }
    }

    pub(crate) fn has_secret_question(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.ask.secret)
    }

    /// The seat's open prompt, if it has yet to answer one.
    #[inline(always)]
    pub(crate) fn asker(&self, seat: Seat) -> Option<Asker<'_>> {
        let open = self.open.as_ref().filter(|open| open.unanswered.contains(seat))?;
        Some(Asker::new(self, seat, &open.ask))
    }

    /// Passes for those who can do nothing else, but leaves the prompts open. Gives how many it passed for.
    pub(crate) fn pass_for_the_idle(&mut self) -> usize {
        let Some(Open { ask, unanswered, .. }) = &self.open else { return 0 };
        let (mut left, mut passes) = (*unanswered, 0);
        if !ask.may_pass {
            return 0;
        }
        for seat in unanswered.iter() {
            if left != SeatSet::only(seat) && Asker::new(self, seat, ask).must_pass() {
                (left, passes) = (left.without(seat), passes + 1);
            }
        }
        self.open.iter_mut().for_each(|open| open.unanswered = left);
        passes
    }

    /// Whether there is any answer but a pass. Use it only where that does not hang on a secret.
    pub(crate) fn is_answerable(&self, seat: Seat, ask: &Ask) -> bool {
        Asker::new(self, seat, ask).has_an_answer()
    }

    /// What `seat` answered to the prompt that has just closed, unless it passed.
    #[inline]
    pub(crate) fn take_reply(&mut self, seat: Seat) -> Option<Draft> {
        let at = self.replies.iter().position(|&(each, _)| each == seat)?;
        Some(if at + 1 == self.replies.len() { self.replies.pop()? } else { self.replies.remove(at) }.1)
    }
}
