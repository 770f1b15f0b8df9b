//! Verbs that change the event which a routine is about.

use taoyuan_game::Seat;

use super::{Cx, Flow, Halt};
use crate::flow::{Aim, Frame, Judgement, Next, Played, Playing, Target, Using};
use crate::skill::Journalled;
use crate::state::{Card, Cards};
use crate::terms::{Event, Nature};

const MOST_BONUS: i16 = 999;
const WRONG_EVENT: Halt = Halt::Broken("a routine acted on a kind of event that it is not about");

impl Cx<'_> {
    /// Changes the subject's frame. `change` gives `None` if that is of the wrong kind.
    fn amend(&mut self, change: impl FnOnce(&mut Frame) -> Option<()>) -> Flow {
        let subject = self.subject;
        let done = self.now(|game| game.stack.get_mut(subject).and_then(change).is_some())?;
        if done { Ok(()) } else { Err(WRONG_EVENT) }
    }

    fn amend_use(&mut self, change: impl FnOnce(&mut Using) -> Option<()>) -> Flow {
        self.amend(|frame| if let Frame::Using(using) = frame { change(using) } else { None })
    }

    fn about_use<T: Journalled + Clone>(&mut self, read: impl FnOnce(&Using) -> Option<T>) -> Flow<T> {
        let subject = self.subject;
        let found = self.now(|game| {
            if let Some(Frame::Using(using)) = game.stack.get(subject) { read(using) } else { None }
        })?;
        found.ok_or(WRONG_EVENT)
    }

    pub(crate) fn card_in_use(&mut self) -> Flow<Played> {
        self.about_use(|using| Some(using.card.clone()))
    }

    /// The target in question, for as long as it can be replaced.
    pub(crate) fn aim_being_taken(&mut self) -> Flow<Aim> {
        self.about_use(Using::aim_being_taken)
    }

    /// Changes how the card being used treats the target in question.
    pub(crate) fn amend_target(&mut self, change: impl FnOnce(&mut Target)) -> Flow {
        self.amend_use(|using| using.target_mut().map(change))
    }

    /// The card being used deals this much more damage to each of its targets.
    pub(crate) fn strengthen(&mut self, bonus: i16) -> Flow {
        self.amend_use(|using| {
            using.bonus = (using.bonus + bonus).clamp(-MOST_BONUS, MOST_BONUS);
            Some(())
        })
    }

    /// The owner, rather than its user, is the source of the damage of the card being used.
    pub(crate) fn become_source(&mut self) -> Flow {
        let owner = self.owner;
        self.amend_use(|using| {
            using.source = Some(owner);
            Some(())
        })
    }

    /// The card being used becomes the kind that has its effect and this nature.
    pub(crate) fn give_nature(&mut self, card: &Played, nature: Nature) -> Flow {
        let kind = self.game.content.kind_with(card.effect, Some(nature));
        self.amend_use(|using| {
            (using.card.kind, using.card.nature) = (kind, nature);
            Some(())
        })?;
        self.emit(Event::Altered { seat: self.owner, kind })
    }

    /// Puts `to` in the place of the target in question.
    pub(crate) fn redirect(&mut self, card: &Played, from: Seat, to: Seat) -> Flow {
        self.amend_use(|using| using.redirect(to))?;
        self.emit(Event::Redirected { kind: card.kind, from, to })
    }

    /// Turns up cards from the deck, which stay on the table for as long as the card being used.
    pub(crate) fn lay_out(&mut self, count: usize) -> Flow {
        let cards = self.top_cards(count)?;
        self.amend_use(|using| {
            using.laid_out.extend_from_slice(&cards);
            Some(())
        })?;
        self.reveal(&cards)
    }

    /// What is left of the cards that were laid out.
    pub(crate) fn laid_out(&mut self) -> Flow<Cards> {
        let subject = self.subject;
        self.now(|game| match game.stack.get(subject) {
            Some(Frame::Using(using)) => game.still_processing(&using.laid_out),
            _ => Cards::new(),
        })
    }

    /// Changes the amount of the damage, recovery or draw in question.
    pub(crate) fn change_amount(&mut self, change: i16) -> Flow {
        self.amend(|frame| frame.amount_mut().map(|amount| *amount = amount.saturating_add(change)))
    }

    /// Stops the event in question: damage is prevented, a phase goes straight to its end, nobody dies.
    pub(crate) fn prevent(&mut self) -> Flow {
        self.amend(Frame::prevent)
    }

    pub(super) fn judgement(&mut self) -> Flow<Judgement> {
        let subject = self.subject;
        let judgement = self.now(|game| match game.stack.get(subject) {
            Some(Frame::Judging(judging)) => judging.judgement(game),
            _ => None,
        })?;
        judgement.ok_or(WRONG_EVENT)
    }

    /// The owner plays `card` as the new judgement card, and the old one goes to the discard pile.
    pub(crate) fn replace_judgement(&mut self, card: Card) -> Flow {
        let old = self.put_in_judgement(card)?;
        self.clear(&[old])
    }

    /// The same, but the owner takes the old card.
    pub(crate) fn exchange_judgement(&mut self, card: Card) -> Flow {
        let old = self.put_in_judgement(card)?;
        self.take(self.owner, &[old])?;
        self.clear(&[old])
    }

    /// Gives the old card, which is left on the table.
    fn put_in_judgement(&mut self, card: Card) -> Flow<Card> {
        let (owner, old) = (self.owner, self.judgement()?.card);
        self.call::<()>(|game| Next::from(Playing::new(owner, Played::itself(game, card)).leaving_it_out()))?;
        self.amend(|frame| {
            let Frame::Judging(judging) = frame else { return None };
            judging.card = Some(card);
            Some(())
        })?;
        Ok(old)
    }
}
