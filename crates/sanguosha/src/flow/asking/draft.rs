//! An answer, whole or in the making, in the engine's own terms.

use crate::state::{Card, Cards, copied};
use crate::terms::{CardKind, GeneralId, Kingdom, OptionId, Seats, SkillId, Suit};

use taoyuan_game::Seat;

/// A [`Pick`](crate::terms::Pick), with a handle in place of a card's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Skill(SkillId),
    Card(Card),
    Hidden,
    Target(Seat),
    Suit(Suit),
    General(GeneralId),
    Bottom,
    Kind(CardKind),
    Option(OptionId),
    Kingdom(Kingdom),
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Draft {
    pub(crate) skill: Option<SkillId>,
    pub(crate) cards: Cards,
    /// A blind pick from another's hand.
    pub(crate) hidden: bool,
    pub(crate) targets: Seats,
    pub(crate) suit: Option<Suit>,
    /// In the order picked.
    pub(crate) generals: [Option<GeneralId>; 3],
    pub(crate) kind: Option<CardKind>,
    pub(crate) option: Option<OptionId>,
    pub(crate) kingdom: Option<Kingdom>,
    /// How many of `cards` came before [`Item::Bottom`].
    pub(crate) on_top: Option<u16>,
}

impl Clone for Draft {
    #[inline]
    fn clone(&self) -> Self {
        Self { cards: copied(&self.cards), targets: copied(&self.targets), ..*self }
    }
}

impl Draft {
    pub(crate) fn general(&self) -> Option<GeneralId> {
        self.generals[0]
    }

    pub(crate) fn generals(&self) -> impl Iterator<Item = GeneralId> + use<> {
        self.generals.into_iter().flatten()
    }

    pub(super) fn is_empty(&self) -> bool {
        let Self { skill, cards, hidden, targets, suit, generals, kind, option, kingdom, on_top } = self;
        skill.is_none()
            && cards.is_empty()
            && !hidden
            && targets.is_empty()
            && suit.is_none()
            && generals[0].is_none()
            && kind.is_none()
            && option.is_none()
            && kingdom.is_none()
            && on_top.is_none()
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: Item) {
        match item {
            Item::Skill(skill) => self.skill = Some(skill),
            Item::Card(card) => self.cards.push(card),
            Item::Hidden => self.hidden = true,
            Item::Target(seat) => self.targets.push(seat),
            Item::Suit(suit) => self.suit = Some(suit),
            Item::General(general) => {
                self.generals.iter_mut().filter(|it| it.is_none()).take(1).for_each(|it| *it = Some(general))
            }
            Item::Kind(kind) => self.kind = Some(kind),
            Item::Option(option) => self.option = Some(option),
            Item::Kingdom(kingdom) => self.kingdom = Some(kingdom),
            Item::Bottom => self.on_top = Some(self.cards.len() as u16),
        }
    }

    /// Looks at the draft with one more pick, and leaves it as it was.
    #[inline(always)]
    pub(super) fn trying<T>(&mut self, item: Item, look: impl FnOnce(&mut Self) -> T) -> T {
        match item {
            Item::Card(card) => {
                self.cards.push(card);
                let seen = look(self);
                self.cards.pop();
                seen
            }
            Item::Target(seat) => {
                self.targets.push(seat);
                let seen = look(self);
                self.targets.pop();
                seen
            }
            _ => look(&mut self.with(item)),
        }
    }

    pub(super) fn with(&self, item: Item) -> Self {
        let mut draft = self.clone();
        draft.push(item);
        draft
    }
}
