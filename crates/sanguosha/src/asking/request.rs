//! What may be picked when a card is wanted: in the play phase, or in response.

use smallvec::SmallVec;
use taoyuan_table::Seat;

use super::draft::Item;
use super::legality::Items;
use super::{Asker, Draft, Rule};
use crate::cards::Targeting;
use crate::content::EffectId;
use crate::event::Seats;
use crate::flow::{Aimed, Need, Played, Tally};
use crate::skill::{Action, Conversion, Routine, Skill};
use crate::state::{Card, Origin, Zones};
use crate::{CardKind, Reason, SkillId};

/// What a request is for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wish {
    /// `None` in the play phase, where anything usable will do.
    pub(crate) need: Option<Need>,
    /// Supplies that have been tried for it and have failed.
    pub(crate) tried: SmallVec<[(Seat, SkillId); 4]>,
}

/// What a whole answer to a request sets out to do.
pub(crate) enum Plan {
    Action(SkillId, Routine),
    Card { card: Played, targets: Seats, victim: Option<Seat>, supply: Option<Routine> },
}

/// The way in which a draft is answering.
#[derive(Clone, Copy)]
enum Way<'a> {
    /// With a card as what it is.
    Plain,
    Action(&'a Action),
    Converting(&'a Skill),
    Supplying(EffectId),
}

impl<'a> Asker<'a> {
    fn way(&self, wish: &Wish, draft: &Draft) -> Way<'a> {
        let Some(skill) = draft.skill.map(|skill| self.game.content.rules(skill)) else { return Way::Plain };
        match (&skill.action, &skill.supply) {
            (Some(action), _) if wish.need.is_none() => Way::Action(action),
            (_, Some(supply)) => Way::Supplying(supply.makes),
            _ => Way::Converting(skill),
        }
    }

    pub(super) fn card_candidates(&self, wish: &Wish, draft: &Draft, items: &mut Items) {
        match self.way(wish, draft) {
            Way::Action(action) => self.selection_candidates(&action.selection, draft, items),
            Way::Plain if draft.cards.is_empty() => {
                self.add_own_cards(Zones::HAND, items);
                items.extend(
                    self.query()
                        .abilities(self.seat)
                        .filter(|(.., rules)| rules.is_picked())
                        .map(|(skill, ..)| Item::Skill(skill)),
                );
            }
            _ => match self.made(wish, draft) {
                None => self.add_own_cards(Zones::OWNED, items),
                Some(card) if self.target_bounds(wish, draft, &card).1 > 0 => self.add_seats(items),
                Some(_) => {}
            },
        }
    }

    pub(super) fn card_allows(&self, wish: &Wish, draft: &Draft, item: Item) -> Result<(), Reason> {
        match (self.way(wish, draft), item) {
            (Way::Action(action), _) => return self.selection_allows(&action.selection, draft, item),
            (_, Item::Target(seat)) => return self.may_add_target(wish, draft, seat),
            (Way::Plain, Item::Skill(skill)) => self.may_start(wish, skill)?,
            (Way::Plain, Item::Card(card)) => {
                self.wants(wish, self.query().effect_of(self.query().face(card)))?
            }
            (Way::Converting(skill), Item::Card(card)) => {
                let mut verdicts =
                    self.conversions(wish, skill).map(|conversion| self.is_material(conversion, card));
                let first = verdicts.next().unwrap_or(Err(Reason::NotNow));
                verdicts.fold(first, Result::or)?;
            }
            _ => return Err(Reason::NotOffered),
        }
        let draft = draft.with(item);
        self.made(wish, &draft).map_or(Ok(()), |card| self.may_use(wish, &draft, &card))
    }

    pub(super) fn card_finished(&self, wish: &Wish, draft: &Draft) -> Result<(), Reason> {
        if let Way::Action(action) = self.way(wish, draft) {
            return action.selection.finished(draft);
        }
        let card = self.made(wish, draft).ok_or(Reason::NeedsCards)?;
        Reason::NeedsTargets.unless(draft.targets.len() >= self.target_bounds(wish, draft, &card).0)
    }

    fn wants(&self, wish: &Wish, effect: EffectId) -> Result<(), Reason> {
        match wish.need {
            Some(need) => Reason::WrongCard.unless(need.effect == effect),
            None => Reason::OnlyInResponse
                .unless(self.game.content.effect(effect).targeting != Targeting::Response),
        }
    }

    fn may_start(&self, wish: &Wish, skill: SkillId) -> Result<(), Reason> {
        Reason::LimitReached.unless(!self.game.player(self.seat).spent.contains(&skill))?;
        let rules = self.game.content.rules(skill);
        match self.way(wish, &Draft { skill: Some(skill), ..Draft::default() }) {
            Way::Action(action) => Reason::LimitReached
                .unless(!action.once_per_phase || self.game.tally(Tally::Skill(skill)) == 0),
            Way::Supplying(makes) => {
                let possible = rules.supply.as_ref().is_some_and(|supply| (supply.when)(&self.query()));
                Reason::NotNow.unless(possible && self.wants(wish, makes).is_ok())?;
                Reason::AlreadyTried.unless(!wish.tried.contains(&(self.seat, skill)))
            }
            Way::Converting(_) | Way::Plain => {
                Reason::NotNow.unless(self.conversions(wish, rules).next().is_some())
            }
        }
    }

    /// The skill's conversions that make something wanted here.
    fn conversions(&self, wish: &Wish, skill: &'a Skill) -> impl Iterator<Item = &'a Conversion> {
        let applies = move |each: &&Conversion| {
            self.wants(wish, each.makes).is_ok() && each.when.as_ref().is_none_or(|when| when(&self.query()))
        };
        skill.conversions.iter().filter(applies)
    }

    fn is_material(&self, conversion: &Conversion, card: Card) -> Result<(), Reason> {
        self.holds(card, conversion.from)?;
        Reason::WrongCard.unless((conversion.accepts)(&self.query(), self.query().face(card)))
    }

    /// The card that the draft stands for, once all its material is picked.
    fn made(&self, wish: &Wish, draft: &Draft) -> Option<Played> {
        match self.way(wish, draft) {
            Way::Action(_) => None,
            Way::Plain => draft.cards.first().map(|&card| Played::itself(self.game, card)),
            Way::Supplying(makes) => Some(self.query().virtual_card(makes)),
            Way::Converting(skill) => {
                let fits = |each: &&Conversion| {
                    each.count == draft.cards.len()
                        && draft.cards.iter().all(|&card| self.is_material(each, card).is_ok())
                };
                let conversion = self.conversions(wish, skill).find(fits)?;
                Some(Played::new(self.game, self.game.content.plain_kind(conversion.makes), &draft.cards))
            }
        }
    }

    pub(super) fn becomes(&self, draft: &Draft) -> Option<CardKind> {
        let Rule::Card(wish) = &self.ask.rule else { return None };
        self.made(wish, draft).map(|card| card.kind)
    }

    /// Checks all that does not hang on targets still to be picked.
    fn may_use(&self, wish: &Wish, draft: &Draft, card: &Played) -> Result<(), Reason> {
        let q = self.query().spending(&draft.cards);
        match wish.need.map(|need| need.aimed) {
            Some(Aimed::Nobody) => Ok(()),
            Some(Aimed::At(target)) => q.may_receive(target, card),
            Some(Aimed::Including(target)) => q.may_target(self.seat, target, card),
            None => {
                let used = self.game.tally(Tally::Card(card.effect));
                Reason::LimitReached.unless(q.use_limit(card).is_none_or(|limit| used < limit))?;
                match self.game.content.effect(card.effect).targeting {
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
    fn target_bounds(&self, wish: &Wish, draft: &Draft, card: &Played) -> (usize, usize) {
        let extra = || self.query().spending(&draft.cards).extra_targets(card);
        match (wish.need.map(|need| need.aimed), self.game.content.effect(card.effect).targeting) {
            (Some(Aimed::Including(_)), _) => (0, extra()),
            (None, Targeting::Other) => (1, 1 + extra()),
            (None, Targeting::OtherAndVictim) => (2, 2),
            _ => (0, 0),
        }
    }

    fn may_add_target(&self, wish: &Wish, draft: &Draft, seat: Seat) -> Result<(), Reason> {
        let card = self.made(wish, draft).ok_or(Reason::NeedsCards)?;
        let q = self.query().spending(&draft.cards);
        let implied = wish.need.is_some_and(|need| need.aimed == Aimed::Including(seat));
        Reason::AlreadyPicked.unless(!implied && !draft.targets.contains(&seat))?;
        match (self.game.content.effect(card.effect).targeting, &draft.targets[..]) {
            (Targeting::OtherAndVictim, &[attacker]) => {
                q.may_target(attacker, seat, &q.virtual_card(EffectId::SLASH))
            }
            (_, picked) => {
                q.may_target(self.seat, seat, &card)?;
                Reason::TooMany.unless(picked.len() < self.target_bounds(wish, draft, &card).1)
            }
        }
    }

    /// The targets that the card has without their being picked.
    fn implied_targets(&self, wish: &Wish, draft: &Draft, card: &Played) -> Seats {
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

    /// Turns a whole answer to a request into what is to be done.
    pub(crate) fn plan(&self, draft: &Draft) -> Option<Plan> {
        let Rule::Card(wish) = &self.ask.rule else { return None };
        let supply = match self.way(wish, draft) {
            Way::Action(action) => return Some(Plan::Action(draft.skill?, action.routine.clone())),
            Way::Supplying(_) => {
                self.game.content.rules(draft.skill?).supply.as_ref().map(|supply| supply.routine.clone())
            }
            Way::Plain | Way::Converting(_) => None,
        };
        let card = self.made(wish, draft)?;
        let mut targets = self.implied_targets(wish, draft, &card);
        targets.extend_from_slice(&draft.targets);
        let names_victim = self.game.content.effect(card.effect).targeting == Targeting::OtherAndVictim;
        let victim = if names_victim { targets.pop() } else { None };
        Some(Plan::Card { card, targets, victim, supply })
    }

    /// The seat's continuous skills without which this answer would not have been allowed.
    pub(crate) fn relies_on(&self, draft: &Draft) -> SmallVec<[SkillId; 8]> {
        let is_horse =
            |origin| matches!(origin, Origin::Equipment(slot) if Zones::HORSES.includes(Zones::slot(slot)));
        let continuous = self
            .query()
            .abilities(self.seat)
            .filter(|&(_, origin, rules)| !rules.modifiers.is_empty() && !is_horse(origin));
        let needed = |&skill: &SkillId| {
            let without = Self { ignored: Some(skill), ..*self };
            let cards = draft.cards.iter().copied().map(Item::Card);
            let items = draft
                .skill
                .map(Item::Skill)
                .into_iter()
                .chain(cards)
                .chain(draft.targets.iter().copied().map(Item::Target));
            let mut partial = Draft::default();
            items.into_iter().any(|item| {
                let barred = without.allows(&partial, item).is_err();
                partial.push(item);
                barred
            })
        };
        continuous.map(|(skill, ..)| skill).filter(needed).collect()
    }
}
