//! Verbs that change the event which a routine is about.

use taoyuan_game::Seat;

use super::{Cx, Flow, Halt};
use crate::flow::{Aim, Frame, Judgement, Next, Played, Playing, Tally, Target, Using};
use crate::skill::Journalled;
use crate::state::{Card, Cards};
use crate::terms::{Event, Nature, Targeting};

const MOST_BONUS: i16 = 999;
const WRONG_EVENT: Halt = Halt::WRONG_EVENT;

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

    /// The card being used is ineffective on these targets.
    pub(crate) fn spare(&mut self, seats: &[Seat]) -> Flow {
        self.amend_use(|using| {
            using.targets_mut(seats.iter().copied().collect()).for_each(|target| target.ineffective = true);
            Some(())
        })
    }

    /// The card being used gets one more target. If that is to attack somebody, its user names whom.
    pub(crate) fn add_target(&mut self, target: Seat) -> Flow {
        let card = self.card_in_use()?;
        let Some(seat) = card.by else { return Ok(()) };
        let names_victim = self.game.content.effect(card.effect).targeting == Targeting::OtherAndVictim;
        let victim = if names_victim { self.name_victim(seat, target)? } else { None };
        self.amend_use(|using| using.add_target(target, victim))?;
        self.emit(Event::TargetAdded { seat, kind: card.kind, target, victim })
    }

    /// Only before targeting has begun.
    pub(crate) fn remove_target(&mut self, target: Seat) -> Flow {
        let kind = self.card_in_use()?.kind;
        self.amend_use(|using| using.remove_target(target))?;
        self.emit(Event::TargetRemoved { kind, target })
    }

    /// The target in question is one no longer, though the card has been used.
    pub(crate) fn cancel_target(&mut self, aim: &Aim) -> Flow {
        self.amend_use(Using::cancel_target)?;
        self.emit(Event::TargetRemoved { kind: aim.card.kind, target: aim.target })
    }

    /// The card being used takes its targets the other way round the table. Only before targeting has begun.
    pub(crate) fn reverse_targets(&mut self) -> Flow {
        self.amend_use(Using::reverse)
    }

    /// If the card being used offsets a trick, it does so for the [allies to come](crate::skill::Query::allies_to_come) too.
    pub(crate) fn cover_allies(&mut self) -> Flow {
        self.amend_use(|using| {
            using.covers_allies = true;
            Some(())
        })
    }

    /// `seat` becomes the user of the card being used, and the source of its damage.
    pub(crate) fn replace_user(&mut self, seat: Seat) -> Flow {
        let kind = self.card_in_use()?.kind;
        self.amend_use(|using| using.replace_user(seat))?;
        let targets = self.in_action_order(|q| q.targets())?;
        self.emit(Event::UserReplaced { seat, kind, targets })
    }

    /// The card being used no longer counts against its user's limit for the phase.
    pub(crate) fn uncount(&mut self) -> Flow {
        let subject = self.subject;
        self.now(|game| {
            if let Some(Frame::Using(using)) = game.stack.get_mut(subject)
                && using.uncount()
            {
                let tally = Tally::Card(using.card.effect);
                game.add_to_tally(tally, -1);
            }
        })
    }

    /// What the owner has done at their chance to rescue counts as a rescue card: if it falls short, a fresh circuit starts with them.
    pub(crate) fn count_as_rescue(&mut self) -> Flow {
        self.amend(|frame| if let Frame::Dying(dying) = frame { dying.count_as_rescue() } else { None })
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
        let (judged, old) = (self.judgement()?.seat, self.put_in_judgement(card)?);
        self.shift(|game| {
            let mut moves = game.clearing(&[old]);
            moves.iter_mut().for_each(|each| each.judged = Some(judged));
            moves
        })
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
