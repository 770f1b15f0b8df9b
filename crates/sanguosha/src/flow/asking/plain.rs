//! A hand card as what it is, which most answers are. It is judged by the same rules as any other, with no draft.

use std::slice;

use taoyuan_game::Seat;

use super::aiming::{Aiming, Proposal};
use super::{Asker, Draft, Rule, Wish};
use crate::flow::{Aimed, Played};
use crate::state::{Card, Placed, Sorts, copied};
use crate::terms::{EffectId, Face, Pick, Reason, Seats, Targeting};

/// An answer, whole or not, of one hand card and its targets.
pub(super) struct Plain<'a> {
    pub(super) wish: &'a Wish,
    pub(super) card: Card,
    pub(super) targets: Seats,
}

impl Plain<'_> {
    #[inline]
    pub(super) fn into_draft(self) -> Draft {
        Draft { cards: copied(&[self.card]), targets: self.targets, ..Draft::default() }
    }
}

impl<'a> Asker<'a> {
    /// The demand that is open, if a hand card could meet it.
    #[inline]
    pub(super) fn wish_for_a_card(&self) -> Option<&'a Wish> {
        match &self.ask.rule {
            Rule::Card(wish) if wish.conjured.is_none() => Some(wish),
            _ => None,
        }
    }

    /// `None` unless the picks are a card of the hand and then seats of the table.
    #[inline(always)]
    pub(super) fn plain(&self, picks: &[Pick]) -> Option<Plain<'a>> {
        let (wish, &[Pick::Card(id), ref rest @ ..]) = (self.wish_for_a_card()?, picks) else { return None };
        let &card = self.hand().iter().find(|&&card| self.game.printed(card).id == id)?;
        let mut targets = Seats::new();
        for &pick in rest {
            match pick {
                Pick::Target(seat) if seat.index() < self.game.players.len() => targets.push(seat),
                _ => return None,
            }
        }
        Some(Plain { wish, card, targets })
    }

    /// Checks the picks, and then looks at what they come to.
    #[inline(always)]
    pub(super) fn follow<T>(
        &self,
        plain: &Plain,
        look: impl FnOnce(&Aiming) -> Result<T, Reason>,
    ) -> Result<T, Reason> {
        let face = self.wants_card(plain.wish, plain.card)?;
        self.with_card(plain.wish, plain.card, face, |aiming| {
            aiming.admits(&plain.targets)?;
            look(aiming)
        })
    }

    /// Whether this hand card is a whole answer by itself, or why it can never be part of one.
    #[inline(always)]
    pub(super) fn outlook_of(&self, wish: &Wish, card: Card) -> Result<bool, Reason> {
        let face = self.wants_card(wish, card)?;
        if self.goes_unhindered(wish, face) { Ok(true) } else { self.outlook_of_wanted(wish, card, face) }
    }

    /// True of most Jinks, Nullifies and equipment: the card picks nobody, and there is no rule about that could forbid it.
    #[inline(always)]
    pub(super) fn goes_unhindered(&self, wish: &Wish, face: Face) -> bool {
        let (content, q) = (&self.game.content, self.query());
        let kind = content.kind(face.kind);
        let effect = content.effect(kind.effect);
        q.is_unrestricted(effect)
            && match &wish.need {
                Some(need) => matches!(need.aimed, Aimed::Nobody),
                None => kind.effect == EffectId::EQUIP && q.receives_anything(),
            }
    }

    /// What a whole answer comes to, if it is a hand card that no skill has a part in: the card, and its target if that
    /// is not picked. `None` leaves it to [`plan`](Self::plan).
    #[inline(always)]
    pub(crate) fn simple_plan(&self, draft: &Draft) -> Option<(Played, Option<Seat>)> {
        let (wish, None, &[card]) = (self.wish_for_a_card()?, draft.skill, &draft.cards[..]) else {
            return None;
        };
        let Placed { face, effect, .. } = self.game.cards[card.index()];
        let implied = match (wish.need.map(|need| need.aimed), self.game.content.effect(effect).targeting) {
            (None, Targeting::User) => Some(self.seat),
            (None, Targeting::Other) | (Some(Aimed::Nobody), Targeting::Other | Targeting::Response) => None,
            _ => return None,
        };
        let is_simple = !self.game.content.effect(effect).recasts
            && !self.game.player(self.seat).skills.index.modifies.includes(Sorts::FACE)
            && (self.goes_unhindered(wish, face) || self.relies_on(draft).is_empty());
        is_simple.then(|| (Played::with_face(self.game, card, face), implied))
    }

    #[inline(never)]
    fn outlook_of_wanted(&self, wish: &Wish, card: Card, face: Face) -> Result<bool, Reason> {
        self.with_card(wish, card, face, |aiming| aiming.outlook(&[]))
    }

    /// Whether this hand card may be given, and to these targets.
    pub(super) fn admits(&self, wish: &Wish, card: Card, targets: &[Seat]) -> bool {
        let admits = |face| self.with_card(wish, card, face, |aiming| aiming.admits(targets));
        self.wants_card(wish, card).and_then(admits).is_ok()
    }

    /// Gives what a hand card counts as, if it is of a kind that is wanted.
    #[inline(always)]
    pub(super) fn wants_card(&self, wish: &Wish, card: Card) -> Result<Face, Reason> {
        if self.game.player(self.seat).skills.index.modifies.includes(Sorts::FACE) {
            return self.wants_altered_card(wish, card);
        }
        let Placed { face, effect, .. } = self.game.cards[card.index()];
        self.wants(wish, effect).map(|()| face)
    }

    #[cold]
    fn wants_altered_card(&self, wish: &Wish, card: Card) -> Result<Face, Reason> {
        let q = self.query();
        self.wants(wish, q.effect_of(q.face(card))).map(|()| self.game.altered_face(card))
    }

    #[inline(always)]
    fn with_card<T>(
        &self,
        wish: &Wish,
        card: Card,
        face: Face,
        look: impl FnOnce(&Aiming) -> Result<T, Reason>,
    ) -> Result<T, Reason> {
        let (played, q) =
            (Played::with_face(self.game, card, face), self.query().spending(slice::from_ref(&card)));
        let proposal = Proposal::new(&q, wish, &played);
        proposal.check()?;
        look(&proposal.aiming())
    }
}
