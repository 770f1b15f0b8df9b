//! What each kind of question lets a seat pick, and when the answer is whole.

use smallvec::SmallVec;

use super::draft::Item;
use super::{Asker, Draft, Rule, Selection};
use crate::state::{Card, Zones};
use crate::terms::{Kingdom, Reason, Suit, Zone};

pub(super) type Items = SmallVec<[Item; 32]>;

impl Asker<'_> {
    /// Everything that is worth showing as pickable or not after `draft`.
    pub(super) fn candidates(&self, draft: &Draft) -> Items {
        let mut items = Items::new();
        match &self.ask.rule {
            Rule::Confirm | Rule::Nothing => {}
            Rule::Skill(skills) => items.extend(skills.iter().copied().map(Item::Skill)),
            // The options after each pick are sent too, which for a free choice would square their number.
            Rule::General if draft.general().is_some() => {}
            Rule::General | Rule::Pair | Rule::Reveal | Rule::Draft | Rule::LineUp => {
                self.general_candidates(&mut items)
            }
            Rule::Suit => items.extend(Suit::ALL.map(Item::Suit)),
            Rule::Option(options) => items.extend(options.iter().copied().map(Item::Option)),
            Rule::Kingdom => items.extend(Kingdom::MORTAL.map(Item::Kingdom)),
            Rule::Avatar => match draft.general() {
                Some(general) => items.extend(self.game.borrowable(self.seat, general).map(Item::Skill)),
                None => {
                    items.extend(self.game.player(self.seat).avatars.held.iter().copied().map(Item::General))
                }
            },
            Rule::Swap(cards) => {
                self.add_own_cards(Zones::HAND, &mut items);
                items.extend(cards.iter().copied().map(Item::Card));
            }
            Rule::Card(wish) => self.card_candidates(wish, draft, &mut items),
            Rule::Select(selection) => self.selection_candidates(selection, draft, &mut items),
            Rule::Take(taking) => items.extend(taking.candidates(self.game)),
            Rule::Share(_) if draft.cards.len() > draft.targets.len() => self.add_seats(&mut items),
            Rule::Among(among) => items.extend(among.cards.iter().copied().map(Item::Card)),
            Rule::Share(cards) => items.extend(cards.iter().copied().map(Item::Card)),
            Rule::Arrange(cards, _) => {
                items.extend(cards.iter().copied().map(Item::Card).chain([Item::Bottom]))
            }
        }
        items
    }

    pub(super) fn selection_candidates(&self, selection: &Selection, draft: &Draft, items: &mut Items) {
        if selection.takes_cards() && draft.targets.is_empty() {
            self.add_own_cards(Zones::OWNED, items);
        }
        if selection.takes_targets(draft) {
            self.add_seats(items);
        }
    }

    /// Those of the hand, and if `zones` has it those of the equipment too.
    pub(super) fn add_own_cards(&self, zones: Zones, items: &mut Items) {
        let player = self.game.player(self.seat);
        player.hand.iter().for_each(|&card| items.push(Item::Card(card)));
        if zones.includes(Zones::EQUIPMENT) {
            player.equipped().for_each(|card| items.push(Item::Card(card)));
        }
    }

    pub(super) fn add_seats(&self, items: &mut Items) {
        self.game.everyone().iter().for_each(|seat| items.push(Item::Target(seat)));
    }

    /// Whether `item`, which is one of the candidates, may follow `draft`.
    /// This does not look ahead to whether the answer could then be finished.
    pub(super) fn allows(&self, draft: &Draft, item: Item) -> Result<(), Reason> {
        if let Item::Card(card) = item {
            Reason::AlreadyPicked.unless(!draft.cards.contains(&card))?;
        }
        match (&self.ask.rule, item) {
            (Rule::Card(wish), Item::Skill(skill)) => self.trying(Some(skill)).card_allows(wish, draft, item),
            (Rule::Card(wish), _) => self.trying(draft.skill).card_allows(wish, draft, item),
            (Rule::Pair | Rule::Reveal | Rule::LineUp, Item::General(general)) => {
                self.general_allows(draft, general)
            }
            (Rule::Select(selection), _) => self.selection_allows(selection, draft, item),
            (Rule::Among(among), Item::Card(card)) => among.allows(&self.query(), draft, card),
            (Rule::Avatar, _) => Reason::TooMany.unless(draft.skill.is_none()),
            (Rule::Swap(cards), Item::Card(card)) => {
                let alike = draft.cards.iter().filter(|each| cards.contains(each) == cards.contains(&card));
                Reason::TooMany.unless(alike.count() < cards.len().min(self.query().hand(self.seat).len()))
            }
            (Rule::Take(taking), _) => taking.allows(&self.query(), draft, item),
            (&Rule::Arrange(_, on_top), Item::Bottom) => {
                Reason::AlreadyPicked.unless(draft.on_top.is_none())?;
                Reason::NeedsCards.unless(on_top.is_none_or(|count| draft.cards.len() == count.into()))
            }
            (&Rule::Arrange(_, Some(on_top)), _) => {
                Reason::TooMany.unless(draft.on_top.is_some() || draft.cards.len() < on_top.into())
            }
            (Rule::Share(_), Item::Target(seat)) => Reason::Dead.unless(self.game.lives(seat)),
            (Rule::Arrange(..) | Rule::Share(_), _) => Ok(()),
            _ => Reason::TooMany.unless(draft.is_empty()),
        }
    }

    pub(super) fn selection_allows(
        &self,
        selection: &Selection,
        draft: &Draft,
        item: Item,
    ) -> Result<(), Reason> {
        if let Item::Card(card) = item {
            self.holds(card, selection.zones)?;
        }
        selection.allows(self.query(), draft, item)
    }

    pub(super) fn holds(&self, card: Card, zones: Zones) -> Result<(), Reason> {
        Reason::WrongZone.unless(match self.game.zone_of(card) {
            Zone::Hand(_) => zones.includes(Zones::HAND),
            _ => self.game.cards_in(self.seat, zones).any(|each| each == card),
        })
    }

    /// Whether `draft` is a whole answer.
    pub(super) fn finished(&self, draft: &Draft) -> Result<(), Reason> {
        match &self.ask.rule {
            Rule::Confirm => Ok(()),
            Rule::Nothing => Err(Reason::NotOffered),
            Rule::Pair | Rule::Reveal | Rule::LineUp => self.generals_finished(draft),
            Rule::Card(wish) => self.trying(draft.skill).card_finished(wish, draft),
            Rule::Select(selection) => selection.finished(&self.query(), draft),
            Rule::Among(among) => among.finished(&self.query(), draft),
            Rule::Swap(cards) => {
                let taken = draft.cards.iter().filter(|card| cards.contains(card)).count();
                Reason::NeedsCards.unless(taken > 0 && 2 * taken == draft.cards.len())
            }
            Rule::Avatar => Reason::NeedsChoice.unless(draft.general().is_some_and(|general| {
                draft.skill.is_some() || self.game.borrowable(self.seat, general).next().is_none()
            })),
            Rule::Arrange(cards, _) => Reason::NeedsCards.unless(draft.cards.len() == cards.len()),
            Rule::Share(cards) => Reason::NeedsTargets.unless(draft.targets.len() == cards.len()),
            Rule::Take(_) => Reason::NeedsCards.unless(!draft.is_empty()),
            Rule::Skill(_) | Rule::General | Rule::Draft | Rule::Suit | Rule::Option(_) | Rule::Kingdom => {
                Reason::NeedsChoice.unless(!draft.is_empty())
            }
        }
    }
}
