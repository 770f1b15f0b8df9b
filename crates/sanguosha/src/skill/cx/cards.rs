//! Verbs that move, use and judge cards.

use taoyuan_table::{Seat, SeatSet};

use super::{Cx, Flow};
use crate::flow::{Judgement, Judging, Next, Played, Using};
use crate::state::{Card, Cards, Moves, Sanguosha, placed};
use crate::{MoveReason, Placing, Suit, Test, Zone};

impl Cx<'_> {
    pub(super) fn shift(&mut self, describe: impl FnOnce(&mut Sanguosha) -> Moves) -> Flow {
        self.call(|game| Next::Move(describe(game)))
    }

    pub(crate) fn draw(&mut self, seat: Seat, count: usize) -> Flow {
        self.shift(|game| game.drawing(seat, count, MoveReason::Draw))
    }

    /// `by` discards these cards, which may be anyone's.
    pub(crate) fn discard(&mut self, by: Seat, cards: &[Card]) -> Flow {
        self.shift(|game| game.moves(cards, Zone::Discard, MoveReason::Discard, Some(by)))
    }

    /// `seat` takes these cards into their hand.
    pub(crate) fn take(&mut self, seat: Seat, cards: &[Card]) -> Flow {
        self.shift(|game| game.moves(cards, Zone::Hand(seat), MoveReason::Take, Some(seat)))
    }

    /// `seat` takes a card into their hand in sight of everyone. Gives its suit.
    pub(crate) fn take_openly(&mut self, seat: Seat, card: Card) -> Flow<Suit> {
        let suit = self.now(|game| game.printed(card).suit as usize)?;
        self.shift(|game| {
            shown_to(SeatSet::ALL, game.moves(&[card], Zone::Hand(seat), MoveReason::Take, Some(seat)))
        })?;
        Ok(Suit::ALL[suit])
    }

    pub(crate) fn give(&mut self, giver: Seat, receiver: Seat, cards: &[Card]) -> Flow {
        self.shift(|game| game.moves(cards, Zone::Hand(receiver), MoveReason::Give, Some(giver)))
    }

    /// The owner hands out cards in one move, and sees where each goes.
    pub(crate) fn hand_out(&mut self, shares: &[(Card, Seat)]) -> Flow {
        let owner = self.owner;
        self.shift(|game| {
            let each = |&(card, seat): &(Card, Seat)| {
                game.moves(&[card], Zone::Hand(seat), MoveReason::Give, Some(owner))
            };
            let mut moves: Moves = shares.iter().flat_map(each).collect();
            moves.sort_by_key(|each| each.to.seat());
            shown_to(SeatSet::only(owner), moves)
        })
    }

    pub(crate) fn random_hand_card(&mut self, holder: Seat) -> Flow<Option<Card>> {
        self.now(|game| game.chance.choose(&game.players[holder.index()].hand).copied())
    }

    /// Lets the owner see the top cards of the deck, which stay there. Top first.
    pub(crate) fn look_at_deck(&mut self, count: usize) -> Flow<Cards> {
        let owner = self.owner;
        self.now(|game| {
            let cards = game.top_cards(count);
            for card in &cards {
                let placed = &mut game.cards[card.index()];
                placed.known_to = placed.known_to.with(owner);
            }
            cards
        })
    }

    /// Puts cards on and under the deck, each group from the top down.
    pub(crate) fn arrange_deck(&mut self, top: &[Card], bottom: &[Card]) -> Flow {
        let owner = self.owner;
        self.shift(|game| {
            let mut moves = game.moves(top, Zone::Deck, MoveReason::Arrange, Some(owner));
            moves.reverse();
            moves.extend(placed(
                Placing::Bottom,
                game.moves(bottom, Zone::Deck, MoveReason::Arrange, Some(owner)),
            ));
            shown_to(SeatSet::only(owner), moves)
        })
    }

    /// Puts what is left of `card` into an equipment zone or a judgement zone.
    pub(crate) fn place(&mut self, card: &Played, zone: Zone) -> Flow {
        let owner = self.owner;
        self.shift(|game| game.placing(card, zone, Some(owner)))
    }

    /// `seat` makes a judgement for this skill or card.
    pub(crate) fn judge(&mut self, seat: Seat, test: Test) -> Flow<bool> {
        self.judging(Judging::new(seat, self.cause, test))
    }

    /// As [`judge`](Self::judge), and `seat` takes the card if it passes.
    pub(crate) fn judge_and_keep(&mut self, seat: Seat, test: Test) -> Flow<bool> {
        self.judging(Judging::new(seat, self.cause, test).keeping())
    }

    fn judging(&mut self, judging: Judging) -> Flow<bool> {
        let verdict: Option<Judgement> = self.call(|_| judging.into())?;
        Ok(verdict.is_some_and(|verdict| verdict.test.passes(verdict.face)))
    }

    /// `user` uses `card` on `target`, and it cannot be nullified.
    pub(crate) fn use_unstoppably(&mut self, user: Seat, card: Played, target: Seat) -> Flow {
        self.call(|game| Using::new(game, user, card, &[target]).unstoppable().into())
    }
}

#[cfg_attr(not(test), expect(dead_code, reason = "no standard general needs these"))]
impl Cx<'_> {
    /// Puts cards into the owner's pile of this id.
    pub(crate) fn add_to_pile(&mut self, pile: &str, cards: &[Card]) -> Flow {
        let owner = self.owner;
        let pile =
            self.game.content.find_pile(pile).ok_or(super::Halt::Broken("no skill declares that pile"))?;
        let placing = if self.game.content.pile(pile).face_up { Placing::Top } else { Placing::FaceDown };
        self.shift(|game| {
            placed(placing, game.moves(cards, Zone::Pile(owner, pile), MoveReason::Place, Some(owner)))
        })
    }

    /// 拼点 between the owner and `opponent`. Gives the winner, if there is one.
    pub(crate) fn pindian(&mut self, opponent: Seat) -> Flow<Option<Seat>> {
        let pindian = crate::flow::Pindian::new([self.owner, opponent], self.cause);
        self.call(|_| pindian.into())
    }
}

fn shown_to(seats: SeatSet, mut moves: Moves) -> Moves {
    moves.iter_mut().for_each(|each| each.shown_to = seats);
    moves
}
