//! Whether a card may be used, and on whom.

use taoyuan_game::Seat;

use super::{Asker, Draft, Rule, Wish};
use crate::flow::{Aimed, Played};
use crate::skill::{Handling, Query, Supply};
use crate::terms::{EffectId, Manner, Reason, Seats, Targeting};

pub(super) struct Aiming<'a> {
    q: Query<'a>,
    aimed: Option<Aimed>,
    pub(super) card: Played,
    targeting: Targeting,
    fewest: usize,
    most: usize,
    /// Why a card that may be recast can take no target.
    usable: Result<(), Reason>,
    /// The limit on such cards has been reached, so it can go only to one who is exempt.
    over_limit: bool,
    supply: Option<&'a Supply>,
}

impl Aiming<'_> {
    pub(super) fn takes_targets(&self) -> bool {
        self.most > 0
    }

    pub(super) fn finished(&self, picked: &[Seat]) -> Result<(), Reason> {
        Reason::NeedsTargets.unless(picked.len() >= self.fewest)
    }

    pub(super) fn allows(&self, picked: &[Seat], seat: Seat) -> Result<(), Reason> {
        self.usable?;
        let Self { q, aimed, ref card, .. } = *self;
        Reason::AlreadyPicked.unless(aimed != Some(Aimed::Including(seat)) && !picked.contains(&seat))?;
        Reason::LimitReached.unless(!self.over_limit || q.is_unlimited_on(card, seat))?;
        Reason::Unsuitable.unless(self.supply.is_none_or(|supply| supply.goes_to(&q, seat)))?;
        match (self.targeting, aimed, picked) {
            (Targeting::OtherAndVictim, _, &[attacker]) => {
                return q.may_target(attacker, seat, &q.virtual_card(EffectId::SLASH));
            }
            (_, Some(Aimed::OneOf(seats)), []) if !seats.contains(seat) => return Err(Reason::Unsuitable),
            (Targeting::Any(_), ..) if seat == q.owner => q.may_aim(seat, seat, card)?,
            _ => q.may_target(q.owner, seat, card)?,
        }
        Reason::TooMany.unless(picked.len() < self.most)
    }

    /// Whether these targets are enough already, or why no more can make them so.
    pub(super) fn outlook(&self, picked: &[Seat]) -> Result<bool, Reason> {
        let whole = self.finished(picked).is_ok();
        let leads_on = |seat| self.outlook_with(picked, seat).is_ok();
        Reason::NoTarget.unless(whole || self.q.living().iter().any(leads_on)).map(|()| whole)
    }

    pub(super) fn outlook_with(&self, picked: &[Seat], seat: Seat) -> Result<bool, Reason> {
        self.allows(picked, seat)?;
        if picked.len() + 1 >= self.fewest { Ok(true) } else { self.outlook(&[picked, &[seat]].concat()) }
    }
}

impl<'a> Asker<'a> {
    /// Checks all that does not hang on targets still to be picked.
    pub(super) fn may_use(&self, wish: &Wish, draft: &Draft, card: &Played) -> Result<(), Reason> {
        // A card that cannot be used can still be recast.
        if self.may_recast(wish, draft, card) { Ok(()) } else { self.is_usable(wish, draft, card) }
    }

    fn may_recast(&self, wish: &Wish, draft: &Draft, card: &Played) -> bool {
        wish.need.is_none() && self.game.content.effect(card.effect).recasts && draft.kind.is_none()
    }

    fn is_usable(&self, wish: &Wish, draft: &Draft, card: &Played) -> Result<(), Reason> {
        let q = self.query().spending(self.material(draft));
        let effect = self.game.content.effect(card.effect);
        match wish.need.map_or(Manner::Use, |need| need.manner) {
            Manner::Use => q.may_use(self.seat, card)?,
            Manner::Play => q.may_handle(self.seat, Handling::Played, card)?,
        }
        let goes_to =
            |target| Reason::Unsuitable.unless(self.supply(draft).is_none_or(|it| it.goes_to(&q, target)));
        match wish.need.map(|need| need.aimed) {
            Some(Aimed::Nobody | Aimed::OneOf(_)) => Ok(()),
            Some(Aimed::At(target)) => goes_to(target).and_then(|()| q.may_aim(self.seat, target, card)),
            Some(Aimed::InReach(target) | Aimed::Including(target)) => {
                goes_to(target).and_then(|()| q.may_target(self.seat, target, card))
            }
            None => {
                let is_exempt = || q.living().iter().any(|seat| q.is_unlimited_on(card, seat));
                Reason::LimitReached.unless(!q.is_over_limit(card) || is_exempt())?;
                Reason::LimitReached.unless(!(effect.once_a_turn && q.has_counted(card.effect)))?;
                match effect.targeting {
                    Targeting::User => q.may_aim(self.seat, self.seat, card),
                    Targeting::Others | Targeting::Everyone | Targeting::Allies => {
                        Reason::NoTarget.unless(!self.implied_targets(wish, draft, card).is_empty())
                    }
                    _ => Ok(()),
                }
            }
        }
    }

    /// How few and how many characters are picked for the card.
    fn target_bounds(&self, wish: &Wish, draft: &Draft, card: &Played, alone: bool) -> (usize, usize) {
        let extra =
            || if alone { 0 } else { self.query().spending(self.material(draft)).extra_targets(card) };
        match (wish.need.map(|need| need.aimed), self.game.content.effect(card.effect).targeting) {
            (Some(Aimed::Including(_)), _) => (0, extra()),
            (Some(Aimed::OneOf(_)), _) => (1, 1 + extra()),
            (None, Targeting::Any(most)) => (usize::from(!self.may_recast(wish, draft, card)), most),
            (None, Targeting::Other) => (usize::from(!self.may_recast(wish, draft, card)), 1 + extra()),
            (None, Targeting::OtherAndVictim) => (2, 2),
            _ => (0, 0),
        }
    }

    /// The draft's card, once all its material is picked, ready to be tried on each seat.
    pub(super) fn aiming(&self, draft: &'a Draft) -> Option<Aiming<'a>> {
        let Rule::Card(wish) = &self.ask.rule else { return None };
        self.trying(draft.skill).aiming_for(wish, draft)
    }

    #[inline]
    fn aiming_for(&self, wish: &Wish, draft: &'a Draft) -> Option<Aiming<'a>> {
        let card = self.made(wish, draft)?;
        let (q, supply) = (self.query().spending(self.material(draft)), self.supply(draft));
        let over_limit = wish.need.is_none() && q.has_exemptions() && q.is_over_limit(&card);
        let alone = over_limit || supply.is_some_and(|supply| supply.on.is_some());
        let (fewest, most) = self.target_bounds(wish, draft, &card, alone);
        let targeting = self.game.content.effect(card.effect).targeting;
        Some(Aiming {
            q,
            over_limit,
            supply,
            aimed: wish.need.map(|need| need.aimed),
            usable: if self.may_recast(wish, draft, &card) {
                self.is_usable(wish, draft, &card)
            } else {
                Ok(())
            },
            card,
            targeting,
            fewest,
            most,
        })
    }

    /// The targets that the card has without their being picked.
    pub(super) fn implied_targets(&self, wish: &Wish, draft: &Draft, card: &Played) -> Seats {
        let q = self.query().spending(self.material(draft));
        let allowed = |seats: taoyuan_game::SeatSet| {
            seats.iter().filter(|&seat| q.may_aim(self.seat, seat, card).is_ok()).collect()
        };
        match (wish.need.map(|need| need.aimed), self.game.content.effect(card.effect).targeting) {
            (Some(Aimed::At(target) | Aimed::InReach(target) | Aimed::Including(target)), _) => {
                Seats::from_slice(&[target])
            }
            (None, Targeting::User) => Seats::from_slice(&[self.seat]),
            (None, Targeting::Others) => allowed(q.living().without(self.seat)),
            (None, Targeting::Everyone) => allowed(q.living()),
            (None, Targeting::Allies) => allowed(q.allies().with(self.seat)),
            _ => Seats::new(),
        }
    }
}
