//! Whether a card may be used, and on whom.

use taoyuan_table::Seat;

use super::{Asker, Draft, Wish};
use crate::cards::Targeting;
use crate::content::EffectId;
use crate::event::Seats;
use crate::flow::{Aimed, Played, Tally};
use crate::{Manner, Reason};

impl Asker<'_> {
    /// Checks all that does not hang on targets still to be picked.
    pub(super) fn may_use(&self, wish: &Wish, draft: &Draft, card: &Played) -> Result<(), Reason> {
        let q = self.query().spending(&draft.cards);
        let effect = self.game.content.effect(card.effect);
        // A card that cannot be used can still be recast.
        if wish.need.is_none() && effect.recasts && draft.kind.is_none() {
            return Ok(());
        }
        if wish.need.is_none_or(|need| need.manner == Manner::Use) {
            q.may_use(self.seat, card)?;
        }
        match wish.need.map(|need| need.aimed) {
            Some(Aimed::Nobody | Aimed::OneOf(_)) => Ok(()),
            Some(Aimed::At(target)) => q.may_receive(target, card),
            Some(Aimed::Including(target)) => q.may_target(self.seat, target, card),
            None => {
                let used = self.game.tally(Tally::Card(card.effect));
                Reason::LimitReached.unless(q.use_limit(card).is_none_or(|limit| used < limit))?;
                Reason::LimitReached.unless(!self.game.history.used_freely.contains(&card.effect))?;
                match effect.targeting {
                    Targeting::User => q.may_receive(self.seat, card),
                    Targeting::Others | Targeting::Everyone => {
                        Reason::NoTarget.unless(!self.implied_targets(wish, draft, card).is_empty())
                    }
                    _ => Ok(()),
                }
            }
        }
    }

    /// How few and how many characters are picked for the card.
    pub(super) fn target_bounds(&self, wish: &Wish, draft: &Draft, card: &Played) -> (usize, usize) {
        let extra = || self.query().spending(&draft.cards).extra_targets(card);
        match (wish.need.map(|need| need.aimed), self.game.content.effect(card.effect).targeting) {
            (Some(Aimed::Including(_)), _) => (0, extra()),
            (Some(Aimed::OneOf(_)), _) => (1, 1 + extra()),
            (None, Targeting::Any(most)) => {
                let recasts = self.game.content.effect(card.effect).recasts && draft.kind.is_none();
                (usize::from(!recasts), most)
            }
            (None, Targeting::Other) => (1, 1 + extra()),
            (None, Targeting::OtherAndVictim) => (2, 2),
            _ => (0, 0),
        }
    }

    pub(super) fn may_add_target(&self, wish: &Wish, draft: &Draft, seat: Seat) -> Result<(), Reason> {
        let card = self.made(wish, draft).ok_or(Reason::NeedsCards)?;
        let q = self.query().spending(&draft.cards);
        let implied = wish.need.is_some_and(|need| need.aimed == Aimed::Including(seat));
        Reason::AlreadyPicked.unless(!implied && !draft.targets.contains(&seat))?;
        match (self.game.content.effect(card.effect).targeting, &draft.targets[..]) {
            (Targeting::OtherAndVictim, &[attacker]) => {
                q.may_target(attacker, seat, &q.virtual_card(EffectId::SLASH))
            }
            (targeting, picked) => {
                if let (Some(Aimed::OneOf(seats)), []) = (wish.need.map(|need| need.aimed), picked) {
                    Reason::Unsuitable.unless(seats.contains(seat))?;
                }
                match targeting {
                    Targeting::Any(_) if seat == self.seat => q.may_receive(seat, &card)?,
                    _ => q.may_target(self.seat, seat, &card)?,
                }
                Reason::TooMany.unless(picked.len() < self.target_bounds(wish, draft, &card).1)
            }
        }
    }

    /// The targets that the card has without their being picked.
    pub(super) fn implied_targets(&self, wish: &Wish, draft: &Draft, card: &Played) -> Seats {
        let q = self.query().spending(&draft.cards);
        let allowed = |seats: taoyuan_table::SeatSet| {
            seats.iter().filter(|&seat| q.may_receive(seat, card).is_ok()).collect()
        };
        match (wish.need.map(|need| need.aimed), self.game.content.effect(card.effect).targeting) {
            (Some(Aimed::At(target) | Aimed::Including(target)), _) => Seats::from_slice(&[target]),
            (None, Targeting::User) => Seats::from_slice(&[self.seat]),
            (None, Targeting::Others) => allowed(q.living().without(self.seat)),
            (None, Targeting::Everyone) => allowed(q.living()),
            _ => Seats::new(),
        }
    }
}
