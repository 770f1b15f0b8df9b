//! Verbs that have a card used. None of these counts against a limit, unless it says so.

use taoyuan_game::Seat;

use super::{Cx, Flow};
use crate::flow::{Demand, Next, Played, Response, Selection, Using};
use crate::state::Card;
use crate::terms::{Category, Change, EffectId, Purpose, Topic};

impl Cx<'_> {
    /// `user` uses `card` on `target`, and it cannot be nullified.
    pub(crate) fn use_unstoppably(&mut self, user: Seat, card: Played, target: Seat) -> Flow {
        self.call(|game| Using::new(game, user, card, &[target]).unstoppable().into())
    }

    /// The owner uses a card of this effect that has no physical card.
    pub(crate) fn use_virtual(&mut self, effect: EffectId, targets: &[Seat]) -> Flow {
        let owner = self.owner;
        self.call(|game| match game.if_living(Some(owner)) {
            Some(user) => Using::new(game, user, game.query(user).virtual_card(effect), targets).into(),
            None => Next::Continue,
        })
    }

    /// `user` uses `card` on `target` at any distance, if nothing forbids it. Gives the card as it was used.
    pub(crate) fn use_on(&mut self, user: Seat, card: Played, target: Seat) -> Flow<Option<Played>> {
        let response: Option<Response> =
            self.call(|game| match game.query(user).may_use_on(user, target, &card) {
                Ok(()) => Using::new(game, user, card, &[target]).into(),
                Err(_) => Next::Continue,
            })?;
        Ok(response.map(|response| response.card))
    }

    /// The same, for a card of this effect that has no physical card.
    pub(crate) fn use_virtual_on(
        &mut self,
        user: Seat,
        effect: EffectId,
        target: Seat,
    ) -> Flow<Option<Played>> {
        let card = self.read(|q| q.virtual_card(effect))?;
        self.use_on(user, card, target)
    }

    /// The owner uses a physical card on `target` as one of this effect, at any distance, if nothing forbids it.
    pub(crate) fn use_as(&mut self, card: Card, effect: EffectId, target: Seat) -> Flow {
        let via = self.cause.skill();
        let card = self.read(|q| Played { via, ..q.card_as(q.plain_kind(effect), card) })?;
        self.use_on(self.owner, card, target).map(drop)
    }

    /// Has `chooser` name somebody whom `attacker` could Slash, if there is anybody.
    pub(crate) fn name_victim(&mut self, chooser: Seat, attacker: Seat) -> Flow<Option<Seat>> {
        let in_reach = Selection::anyone()
            .who(move |q, _, seat| q.may_target(attacker, seat, &q.virtual_card(EffectId::SLASH)))
            .topic(Topic::Victim)
            .purpose(Purpose::target(Change::Hurt))
            .bearing(move |q, _, seat| q.bare_slash(attacker, seat));
        self.select_target(chooser, in_reach, Some(attacker))
    }

    /// The owner may name a card of this category and use it with no physical card, within the usual limits.
    pub(crate) fn conjure(&mut self, category: Category) -> Flow {
        let (owner, cause) = (self.owner, self.cause);
        self.call(|_| Demand::conjuring(owner, category, cause).into())
    }
}
