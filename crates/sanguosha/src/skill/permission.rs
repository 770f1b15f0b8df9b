//! Whether a card may be used, played or discarded, and on whom it may be used.

use std::cell::Cell;

use taoyuan_game::{Seat, SeatSet};

use super::{Effect, Handling, Modifier, Query};
use crate::flow::Played;
use crate::state::{Card, Sorts, Zones};
use crate::terms::{Category, Colour, EffectId, Reach, Reason, SkillId, Targeting, Zone};

#[inline]
fn unless(forbidding: Option<SkillId>) -> Result<(), Reason> {
    forbidding.map_or(Ok(()), |skill| Err(Reason::Forbidden(skill)))
}

impl Query<'_> {
    /// Whether `target` may be given this card at all, whoever uses it and from wherever.
    pub(crate) fn may_receive(&self, target: Seat, card: &Played) -> Result<(), Reason> {
        self.may_receive_effect(target, card, self.game.content.effect(card.effect))
    }

    #[inline(always)]
    fn may_receive_effect(&self, target: Seat, card: &Played, effect: &Effect) -> Result<(), Reason> {
        if !self.lives(target) {
            return Err(Reason::Dead);
        }
        let holds_one = || self.game.player(target).judgement.iter().any(|&(_, kind)| kind == card.kind);
        if matches!(card.category, Category::DelayedTrick) && holds_one() {
            return Err(Reason::AlreadyHas);
        }
        unless(self.find(
            target,
            Sorts::UNTARGETABLE,
            |q, it| matches!(it, Modifier::Untargetable(by) if by(q, card)),
        ))?;
        effect.suitable.as_ref().map_or(Ok(()), |suitable| suitable(self, target))
    }

    /// Whether `user` may make `target` a target of this card, at any distance.
    pub(crate) fn may_aim(&self, user: Seat, target: Seat, card: &Played) -> Result<(), Reason> {
        self.may_aim_effect(user, target, card, self.game.content.effect(card.effect))
    }

    #[inline(always)]
    fn may_aim_effect(&self, user: Seat, target: Seat, card: &Played, effect: &Effect) -> Result<(), Reason> {
        self.may_receive_effect(target, card, effect)?;
        unless(self.overseen(|q, it| matches!(it, Modifier::Restrains(rule) if rule(q, user, target, card))))
    }

    /// Whether `user` is near enough to `target` for this card.
    pub(crate) fn reaches(&self, user: Seat, target: Seat, card: &Played) -> Result<(), Reason> {
        let Some(reach) =
            self.reach(user, target, card, self.game.content.effect(card.effect), &Cell::new(None))
        else {
            return Ok(());
        };
        Reason::OutOfRange.unless((1..=reach).contains(&self.distance(user, target)))
    }

    /// How far the card goes, or `None` if it gets to `target` at any distance.
    #[inline(always)]
    fn reach(
        &self,
        user: Seat,
        target: Seat,
        card: &Played,
        effect: &Effect,
        known: &Cell<Option<u8>>,
    ) -> Option<u8> {
        let limit = match effect.reach {
            Reach::Anywhere => return None,
            Reach::AttackRange if self.is_brought_in_range(user, target) => return None,
            Reach::AttackRange => None,
            Reach::Distance(limit) => Some(limit),
        };
        if known.get().is_none() {
            known.set(Some(self.reach_beyond(limit, user, card)));
        }
        known.get()
    }

    /// With what skills add to the card's own limit, or else to its user's attack range.
    #[inline(never)]
    fn reach_beyond(&self, limit: Option<u8>, user: Seat, card: &Played) -> u8 {
        let usual = limit.unwrap_or_else(|| self.range(user));
        self.fold(user, Sorts::AIM, usual, |q, reach, modifier| match modifier {
            Modifier::ExtraReach(extra) => reach.saturating_add(extra(q, card)),
            _ => reach,
        })
    }

    /// Whether `user` may choose another character as this card's target.
    pub(crate) fn may_target(&self, user: Seat, target: Seat, card: &Played) -> Result<(), Reason> {
        self.may_target_within(user, target, card, self.game.content.effect(card.effect), &Cell::new(None))
    }

    /// The same, for trying one card on many seats. `effect` is the card's, and `reach` keeps how far it goes.
    #[inline(always)]
    pub(crate) fn may_target_within(
        &self,
        user: Seat,
        target: Seat,
        card: &Played,
        effect: &Effect,
        reach: &Cell<Option<u8>>,
    ) -> Result<(), Reason> {
        Reason::NotYourself.unless(user != target)?;
        self.may_aim_effect(user, target, card, effect)?;
        let Some(reach) = self.reach(user, target, card, effect, reach) else { return Ok(()) };
        Reason::OutOfRange.unless(self.lives(user) && self.distance_apart(user, target) <= reach)
    }

    /// Whether nobody's skill keeps `seat` from revealing a general.
    pub(crate) fn may_reveal(&self, seat: Seat) -> Result<(), Reason> {
        unless(self.overseen(|q, it| matches!(it, Modifier::Veils(whom) if whom(q, seat))))
    }

    /// Whether nobody's skill forbids `user` this card.
    #[inline]
    pub(crate) fn may_use(&self, user: Seat, card: &Played) -> Result<(), Reason> {
        self.may_use_effect(user, card, self.game.content.effect(card.effect))
    }

    /// The same, given the card's effect.
    #[inline(always)]
    pub(crate) fn may_use_effect(&self, user: Seat, card: &Played, effect: &Effect) -> Result<(), Reason> {
        effect.usable_by.map_or(Ok(()), |is_able| is_able(self, user))?;
        unless(self.overseen(|q, it| matches!(it, Modifier::Forbids(rule) if rule(q, user, card))))?;
        self.may_handle(user, Handling::Used, card)
    }

    /// Whether there is nothing at all that [`may_use`](Self::may_use) or a ban could hold against such a card of the owner's.
    #[inline]
    pub(crate) fn is_unrestricted(&self, effect: &Effect) -> bool {
        effect.usable_by.is_none()
            && self.game.overseers.is_empty()
            && !self.game.player(self.owner).skills.index.modifies.includes(Sorts::BANS)
    }

    /// Whether the owner is alive, with no skill that keeps a card from them.
    #[inline]
    pub(crate) fn receives_anything(&self) -> bool {
        self.lives(self.owner)
            && !self.game.player(self.owner).skills.index.modifies.includes(Sorts::UNTARGETABLE)
    }

    /// Whether `user` could use this card on `target` at any distance, were a skill to have them do so.
    pub(crate) fn may_use_on(&self, user: Seat, target: Seat, card: &Played) -> Result<(), Reason> {
        Reason::Dead.unless(self.lives(user))?;
        self.may_use(user, card)?;
        self.on_behalf_of(user).may_aim(user, target, card)
    }

    /// The same, for a Slash with no physical card, on another character.
    pub(crate) fn may_slash(&self, user: Seat, target: Seat) -> Result<(), Reason> {
        Reason::NotYourself.unless(user != target)?;
        self.may_use_on(user, target, &self.virtual_card(EffectId::SLASH))
    }

    /// Whether no ban keeps `seat` from doing this with the card.
    #[inline(always)]
    pub(crate) fn may_handle(&self, seat: Seat, handling: Handling, card: &Played) -> Result<(), Reason> {
        // A claimed card keeps its colour from the others, but not from a ban.
        let unclaimed = || Played::new(self.game, card.kind, &card.cards);
        unless(self.find(
            seat,
            Sorts::BANS,
            |q, it| matches!(it, Modifier::Bans(rule) if rule(q, handling, &unclaimed())),
        ))
    }

    /// The same, for the owner and a physical card as what it is.
    #[inline]
    pub(crate) fn may_handle_card(&self, handling: Handling, card: Card) -> Result<(), Reason> {
        unless(self.find(
            self.owner,
            Sorts::BANS,
            |q, it| matches!(it, Modifier::Bans(rule) if rule(q, handling, &Played::itself(q.game, card))),
        ))
    }

    /// Whether a red Jink in the owner's hand would be banned. Any hand card stands in for it, with its face unread.
    pub(crate) fn is_kept_from_dodging(&self) -> bool {
        let bans_it = |q: &Query, modifier: &Modifier| {
            let cards = q.hand(q.owner).iter().copied().take(1).collect();
            let jink = Played { colour: Some(Colour::Red), cards, ..q.virtual_card(EffectId::JINK) };
            matches!(modifier, Modifier::Bans(rule) if rule(q, Handling::Used, &jink))
        };
        self.find(self.owner, Sorts::BANS, bans_it).is_some()
    }

    /// Whether the owner may discard this card, which may be anyone's.
    pub(crate) fn may_discard(&self, card: Card) -> Result<(), Reason> {
        match self.zone_of(card) {
            Zone::Hand(holder) | Zone::Equipment(holder) if holder == self.owner => {
                self.may_handle_card(Handling::Discarded, card)
            }
            Zone::Equipment(holder) => unless(self.find(
                holder,
                Sorts::BANS,
                |q, it| matches!(it, Modifier::Guards(rule) if rule(q, card)),
            )),
            _ => Ok(()),
        }
    }

    /// Whether all can see that `holder` has a card here which the owner might discard.
    pub(crate) fn might_discard(&self, holder: Seat, zones: Zones) -> Result<(), Reason> {
        if self.keeps_a_hand_card(holder, zones) {
            return Ok(());
        }
        let mut cards = self.game.cards_in(holder, zones).filter(|card| !self.paying.contains(card));
        let is_open = |card| self.zone_of(card) == Zone::Hand(holder) || self.may_discard(card).is_ok();
        Reason::HasNoCards.unless(cards.any(is_open))
    }

    /// Whether `seat` could become one more target of the innermost card in use, at any distance.
    pub(crate) fn may_add(&self, seat: Seat) -> Result<(), Reason> {
        let using = self.game.using().ok_or(Reason::NotNow)?;
        let (card, user) = (&using.card, using.card.by.ok_or(Reason::NotNow)?);
        Reason::AlreadyPicked.unless(using.seats().all(|target| target != seat))?;
        let targeting = self.game.content.effect(card.effect).targeting;
        let is_for_others =
            matches!(targeting, Targeting::Other | Targeting::OtherAndVictim | Targeting::Others);
        Reason::NotYourself.unless(seat != user || !is_for_others)?;
        Reason::NotNow.unless(targeting != Targeting::Response)?;
        self.on_behalf_of(user).may_aim(user, seat, card)?;
        Reason::NoTarget
            .unless(targeting != Targeting::OtherAndVictim || !self.slash_targets(seat).is_empty())
    }

    /// Those in `user`'s reach who may be the target of a Slash of theirs.
    pub(crate) fn slash_targets(&self, user: Seat) -> SeatSet {
        let slash = self.virtual_card(EffectId::SLASH);
        self.living().iter().filter(|&seat| self.may_target(user, seat, &slash).is_ok()).collect()
    }
}
