//! What each kind of question lets a seat pick, and when the answer is whole.

use smallvec::SmallVec;

use super::draft::Item;
use super::selection::Quota;
use super::{Asker, Draft, Rule, Selection};
use crate::state::{Card, Zones};
use crate::terms::{Kingdom, Reason, Slot, Suit, Zone};

pub(super) type Items = SmallVec<[Item; 8]>;

/// What might be picked next, in this order.
pub(super) struct Candidates {
    /// The seat's own cards that lie here.
    pub(super) zones: Zones,
    pub(super) listed: Items,
    /// Every seat of the table.
    pub(super) seats: bool,
}

impl Candidates {
    pub(super) fn own(zones: Zones) -> Self {
        Self { zones, listed: Items::new(), seats: false }
    }

    pub(super) fn seats(seats: bool) -> Self {
        Self { seats, ..Self::own(Zones::NONE) }
    }

    pub(super) fn of(items: impl IntoIterator<Item = Item>) -> Self {
        let mut candidates = Self::own(Zones::NONE);
        items.into_iter().for_each(|item| candidates.listed.push(item));
        candidates
    }

    pub(super) fn for_selection(selection: &Selection, draft: &Draft) -> Self {
        let takes_cards = selection.takes_cards() && draft.targets.is_empty();
        let zones = if takes_cards { Zones::OWNED } else { Zones::NONE };
        Self { seats: selection.takes_targets(draft), ..Self::own(zones) }
    }

    /// Goes through them until `stop` holds.
    #[inline(always)]
    pub(super) fn any(&self, asker: &Asker, mut stop: impl FnMut(Item) -> bool) -> bool {
        let player = asker.game.player(asker.seat);
        self.zones.includes(Zones::HAND) && player.hand.iter().any(|&card| stop(Item::Card(card)))
            || self.zones.includes(Zones::EQUIPMENT)
                && player.equipment.iter().any(|worn| worn.is_some_and(|card| stop(Item::Card(card))))
            || self.listed.iter().any(|&item| stop(item))
            || self.seats && asker.game.everyone().iter().any(|seat| stop(Item::Target(seat)))
    }
}

impl Asker<'_> {
    /// Everything that is worth showing as pickable or not after `draft`.
    pub(super) fn candidates(&self, draft: &Draft) -> Candidates {
        let cards = |cards: &[Card]| Candidates::of(cards.iter().copied().map(Item::Card));
        match &self.ask.rule {
            Rule::Confirm | Rule::Nothing => Candidates::own(Zones::NONE),
            Rule::Skill(skills) => Candidates::of(skills.iter().copied().map(Item::Skill)),
            // The options after each pick are sent too, which for a free choice would square their number.
            Rule::General if draft.general().is_some() => Candidates::own(Zones::NONE),
            Rule::General | Rule::Pair | Rule::Reveal | Rule::Draft | Rule::LineUp => {
                let mut candidates = Candidates::own(Zones::NONE);
                self.general_candidates(&mut candidates.listed);
                candidates
            }
            Rule::Suit => Candidates::of(Suit::ALL.map(Item::Suit)),
            Rule::Option(options) => Candidates::of(options.iter().copied().map(Item::Option)),
            Rule::Kingdom => Candidates::of(Kingdom::MORTAL.map(Item::Kingdom)),
            Rule::Avatar => match draft.general() {
                Some(general) => Candidates::of(self.game.borrowable(self.seat, general).map(Item::Skill)),
                None => Candidates::of(
                    self.game.player(self.seat).avatars.held.iter().copied().map(Item::General),
                ),
            },
            Rule::Swap(shown) => Candidates { zones: Zones::HAND, ..cards(shown) },
            Rule::Card(wish) => self.card_candidates(wish, draft),
            Rule::Select(selection) => Candidates::for_selection(selection, draft),
            Rule::Take(taking) => Candidates::of(taking.candidates(self.game)),
            Rule::Share(_) if draft.cards.len() > draft.targets.len() => Candidates::seats(true),
            Rule::Among(among) => cards(&among.cards),
            Rule::Share(shown) => cards(shown),
            Rule::Arrange(shown, _) => {
                Candidates::of(shown.iter().copied().map(Item::Card).chain([Item::Bottom]))
            }
        }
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

    /// The selection that has the whole say in what follows the draft: the prompt's own, or that of an action.
    #[inline(always)]
    pub(super) fn selection_for(&self, draft: &Draft) -> Option<&Selection> {
        match &self.ask.rule {
            Rule::Select(selection) => Some(selection),
            Rule::Card(wish) if wish.need.is_none() => {
                Some(&self.game.content.rules(draft.skill?).action.as_ref()?.selection)
            }
            _ => None,
        }
    }

    #[inline]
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

    #[inline]
    pub(super) fn holds(&self, card: Card, zones: Zones) -> Result<(), Reason> {
        Reason::WrongZone.unless(match self.game.zone_of(card) {
            Zone::Hand(_) => zones.includes(Zones::HAND),
            Zone::Equipment(wearer) if wearer == self.seat => {
                let worn = &self.game.player(wearer).equipment;
                Slot::ALL
                    .iter()
                    .any(|&slot| zones.includes(Zones::slot(slot)) && worn[slot as usize] == Some(card))
            }
            zone => zone == Zone::Judgement(self.seat) && zones.includes(Zones::JUDGEMENT),
        })
    }

    /// Whether any pick that is allowed is a whole answer.
    pub(super) fn takes_one_pick(&self) -> bool {
        use Rule::{Draft, General, Kingdom, Option, Skill, Suit, Take};
        matches!(self.ask.rule, Take(_) | Skill(_) | General | Draft | Suit | Option(_) | Kingdom)
    }

    /// Whether any picks that are allowed can be made into a whole answer.
    pub(super) fn always_ends(&self) -> bool {
        match self.ask.rule {
            Rule::Arrange(..) => true,
            Rule::Share(_) => !self.game.living.is_empty(),
            _ => false,
        }
    }

    pub(super) fn quota(&self) -> Option<Quota> {
        let Rule::Select(selection) = &self.ask.rule else { return None };
        selection.quota(self.game, self.seat)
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
