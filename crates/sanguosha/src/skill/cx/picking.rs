//! Verbs that pick cards out of somebody's zones or piles, and part them from their holder.

use std::ops::RangeInclusive;

use taoyuan_game::Seat;

use super::{Cx, Flow};
use crate::flow::{Among, Ask, Rule, Selection, Taking};
use crate::state::{Card, Cards, Zones};
use crate::terms::{Change, Purpose, Question, Topic};

impl Cx<'_> {
    /// Has the owner pick one card: blind from another's hand, and knowingly from their own.
    fn pick(&mut self, taking: Taking) -> Flow<Option<Card>> {
        let (owner, holder) = (self.owner, taking.holder);
        if holder == owner && taking.zones.includes(Zones::HAND) {
            return self.pick_own(&taking);
        }
        let ask = self.asking(Question::Take, Rule::Take(taking.clone().into()));
        match self.ask(owner, Ask { to: Some(holder), ..ask })? {
            Some(picked) if picked.hidden => self.now(|game| {
                let hidden: Cards = taking.hidden(game).collect();
                game.chance.choose(&hidden).copied()
            }),
            picked => Ok(picked.and_then(|picked| picked.cards.first().copied())),
        }
    }

    fn pick_own(&mut self, taking: &Taking) -> Flow<Option<Card>> {
        let (owner, discards) = (self.owner, taking.discards);
        let cards: Cards = self.read(|q| taking.cards(q.game).collect())?;
        if cards.is_empty() {
            return Ok(None);
        }
        let among = Among::one(cards).which(move |q, _, card| !discards || q.may_discard(card).is_ok());
        let purpose = Purpose::user(Change::LosesCards).costing_cards();
        Ok(self.choose_cards(owner, among.or_as_many_as_can_be(), purpose, Some(owner))?.first().copied())
    }

    /// Has the owner pick one of `holder`'s cards, blind if it is in another's hand.
    pub(crate) fn pick_from(&mut self, holder: Seat, zones: Zones) -> Flow<Option<Card>> {
        self.pick(Taking::of(holder, zones))
    }

    /// The same, for a card that the owner is to discard.
    pub(crate) fn pick_to_discard(&mut self, holder: Seat, zones: Zones) -> Flow<Option<Card>> {
        self.pick(Taking { discards: true, ..Taking::of(holder, zones) })
    }

    /// Has the owner pick so many of `holder`'s cards, one after another, or as many as there are.
    pub(crate) fn pick_several(&mut self, holder: Seat, zones: Zones, count: usize) -> Flow<Cards> {
        let mut picked = Cards::new();
        for _ in 0..count {
            let card = self.pick(Taking { except: picked.clone(), ..Taking::of(holder, zones) })?;
            picked.extend(card);
        }
        Ok(picked)
    }

    /// The owner discards one of `holder`'s cards.
    pub(crate) fn discard_from(&mut self, holder: Seat, zones: Zones) -> Flow {
        let card = self.pick_to_discard(holder, zones)?;
        self.discard(self.owner, card.as_slice())
    }

    /// The owner takes one of `holder`'s cards.
    pub(crate) fn take_from(&mut self, holder: Seat, zones: Zones) -> Flow {
        let card = self.pick_from(holder, zones)?;
        self.take(self.owner, card.as_slice())
    }

    /// The owner puts so many cards of their choice from `holder`'s pile in the discard pile.
    pub(crate) fn spend_pile(&mut self, holder: Seat, pile: &str, count: usize) -> Flow {
        let mut cards = self.read(|q| q.on_behalf_of(holder).pile(pile))?;
        if cards.len() > count {
            let purpose = Purpose::user(Change::LosesCards).costing_cards();
            cards =
                self.choose_cards(self.owner, Among::some(count..=count, cards), purpose, Some(holder))?;
        }
        self.put_away(&cards)
    }

    /// The owner may share out so many hand cards among other characters, naming one receiver at a time. They go in one move.
    pub(crate) fn share_hand(&mut self, count: RangeInclusive<usize>) -> Flow {
        let mut shares: Vec<(Card, Seat)> = Vec::new();
        if self.read(|q| q.hand(q.owner).len())? < *count.start() {
            return Ok(());
        }
        while shares.len() < *count.end() {
            let taken: Cards = shares.iter().map(|&(card, _)| card).collect();
            // The first gift binds the owner to give all that is due.
            let due = count.start().saturating_sub(shares.len());
            let gift = Selection::cards(1..=count.end() - shares.len(), Zones::HAND)
                .such(move |_, card| !taken.contains(&card))
                .others(1..=1)
                .forecast(move |q| Purpose::UNKNOWN.priced(due.saturating_sub(q.paying().len())))
                .bearing(|q, _, _| Purpose::target(Change::Draws).times(q.paying().len()))
                .topic(if shares.is_empty() { Topic::Give } else { Topic::Again })
                .purpose(Purpose::target(Change::Draws));
            let picked = if (1..*count.start()).contains(&shares.len()) {
                self.select(self.owner, gift, None)?
            } else if shares.len() < self.read(|q| q.hand(q.owner).len())? {
                self.may_select(self.owner, gift, None)?
            } else {
                None
            };
            let Some(picked) = picked else { break };
            shares.extend(picked.cards.iter().map(|&card| (card, picked.targets[0])));
        }
        self.hand_out(&shares)
    }
}
