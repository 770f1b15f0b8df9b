//! Verbs that move and judge cards.

use taoyuan_game::{Seat, SeatSet};

use super::{Cx, Flow, Halt};
use crate::flow::{Arriving, Judgement, Judging, Pindian, Played, Recasting, Sanguosha, Showdown};
use crate::skill::Query;
use crate::state::{Card, Cards, Moves, Zones, placed};
use crate::terms::{Face, MoveReason, Noun, Placing, Suit, Test, Zone};

impl Cx<'_> {
    pub(super) fn shift(&mut self, describe: impl FnOnce(&mut Sanguosha) -> Moves) -> Flow {
        let skill = self.cause.skill();
        self.call(|game| {
            let mut moves = describe(game);
            moves.iter_mut().for_each(|each| each.skill = skill);
            game.carry(moves)
        })
    }

    pub(crate) fn draw(&mut self, seat: Seat, count: usize) -> Flow {
        let skill = self.cause.skill();
        self.call(|game| game.draw(seat, count, MoveReason::Draw, skill))
    }

    /// Each of these draws so many, in action order.
    pub(crate) fn each_draws(&mut self, seats: &[Seat], count: usize) -> Flow {
        self.ordered(seats)?.into_iter().try_for_each(|seat| self.draw(seat, count))
    }

    /// `seat` draws one card. Gives it if they still hold it afterwards.
    pub(crate) fn draw_one(&mut self, seat: Seat) -> Flow<Option<Card>> {
        let count = self.living(seat)?.map_or(0, |_| 1);
        let top = self.top_cards(count)?;
        self.draw(seat, count)?;
        self.read(|q| q.lying_in(Zone::Hand(seat), top).first().copied())
    }

    /// `seat` draws one card in sight of everyone. Gives it, wherever it has gone since.
    pub(crate) fn draw_shown(&mut self, seat: Seat) -> Flow<Option<Card>> {
        let count = self.living(seat)?.map_or(0, |_| 1);
        let top = self.top_cards(count)?;
        self.shift(|game| shown_to(SeatSet::ALL, game.drawing(seat, count, MoveReason::Draw)))?;
        Ok(top.first().copied())
    }

    /// `seat` takes these cards into their hand in sight of everyone.
    pub(crate) fn take_shown(&mut self, seat: Seat, cards: &[Card]) -> Flow {
        self.shift(|game| {
            shown_to(SeatSet::ALL, game.moves(cards, Zone::Hand(seat), MoveReason::Take, Some(seat)))
        })
    }

    pub(crate) fn give_shown(&mut self, giver: Seat, receiver: Seat, cards: &[Card]) -> Flow {
        self.shift(|game| {
            shown_to(SeatSet::ALL, game.moves(cards, Zone::Hand(receiver), MoveReason::Give, Some(giver)))
        })
    }

    /// `seat` shows their whole hand to everyone, which this gives.
    pub(crate) fn show_hand(&mut self, seat: Seat) -> Flow<Cards> {
        let hand = self.read(|q| q.cards(seat, Zones::HAND))?;
        if !hand.is_empty() {
            self.show(seat, &hand, SeatSet::ALL)?;
        }
        Ok(hand)
    }

    /// Turns up the top cards of the deck. Whoever does so must take them or put them away.
    pub(crate) fn turn_up(&mut self, count: usize) -> Flow<Cards> {
        let cards = self.top_cards(count)?;
        self.reveal(&cards)?;
        Ok(cards)
    }

    /// Turns up cards one by one until one matches, which is then the last. With no match left, it stops short.
    pub(crate) fn turn_up_until(&mut self, matches: impl Fn(&Query, Card) -> bool) -> Flow<Cards> {
        let mut cards = Cards::new();
        while self.read(|q| q.game.deck.iter().chain(&q.game.discard).any(|&card| matches(q, card)))? {
            cards.extend(self.turn_up(1)?);
            if self.read(|q| cards.last().is_none_or(|&card| matches(q, card)))? {
                break;
            }
        }
        Ok(cards)
    }

    /// `seat` puts one of their cards on top of the deck, seen by whoever could see it already.
    pub(crate) fn slip_onto_deck(&mut self, seat: Seat, card: Card) -> Flow {
        self.shift(|game| game.moves(&[card], Zone::Deck, MoveReason::Arrange, Some(seat)))
    }

    /// The owner puts these cards away to draw one.
    pub(crate) fn recast(&mut self, cards: &[Card]) -> Flow {
        let owner = self.owner;
        self.call(|_| Recasting::PutAway(owner, cards.into()).into())
    }

    /// Adds to `seat`'s first hand.
    pub(crate) fn deal_cards(&mut self, seat: Seat, count: usize) -> Flow {
        self.shift(|game| game.drawing(seat, count, MoveReason::Deal))
    }

    /// `by` discards these cards, which may be anyone's.
    pub(crate) fn discard(&mut self, by: Seat, cards: &[Card]) -> Flow {
        self.shift(|game| game.moves(cards, Zone::Discard, MoveReason::Discard, Some(by)))
    }

    /// `seat` takes these cards into their hand.
    pub(crate) fn take(&mut self, seat: Seat, cards: &[Card]) -> Flow {
        self.shift(|game| game.moves(cards, Zone::Hand(seat), MoveReason::Take, Some(seat)))
    }

    /// `seat` takes a card into their hand in sight of everyone. Gives the suit that it has for them.
    pub(crate) fn take_openly(&mut self, seat: Seat, card: Card) -> Flow<Suit> {
        let suit = self.read(|q| q.face_for(seat, card).suit)?;
        self.take_shown(seat, &[card])?;
        self.now(|game| game.note_faces(seat, &[card]))?;
        Ok(suit)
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
        self.now(|game| game.at_random(&game.player(holder).hand.clone()))
    }

    /// The owner takes a random hand card from each of these, in action order.
    pub(crate) fn take_blindly(&mut self, holders: &[Seat]) -> Flow {
        for holder in self.ordered(holders)? {
            let card = self.random_hand_card(holder)?;
            self.take(self.owner, card.as_slice())?;
        }
        Ok(())
    }

    /// Lets the owner see the top cards of the deck, which stay there. Top first.
    pub(crate) fn look_at_deck(&mut self, count: usize) -> Flow<Cards> {
        let owner = self.owner;
        self.now(|game| {
            let cards = game.top_cards(count);
            game.let_see(owner, &cards);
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

    /// The owner puts these cards on top of the deck, in an order of their choice.
    pub(crate) fn stack_on_deck(&mut self, cards: Cards) -> Flow {
        let count = cards.len();
        let (top, _) = self.ask_order(cards, Some(count))?;
        self.arrange_deck(&top, &[])
    }

    /// Puts what is left of `card` into an equipment zone or a judgement zone.
    pub(crate) fn place(&mut self, card: &Played, zone: Zone) -> Flow {
        let owner = self.owner;
        self.shift(|game| game.placing(card, zone, Some(owner)))
    }

    /// `seat` makes a judgement for this skill or card. Says whether it passed.
    pub(crate) fn judge(&mut self, seat: Seat, test: Test) -> Flow<bool> {
        Ok(self.verdict(seat, test, None)?.is_some_and(|face| test.passes(face)))
    }

    /// As [`judge`](Self::judge), and `seat` takes the card if it passes.
    pub(crate) fn judge_and_keep(&mut self, seat: Seat, test: Test) -> Flow<bool> {
        Ok(self.verdict(seat, test, Some(Zone::Hand(seat)))?.is_some_and(|face| test.passes(face)))
    }

    /// As [`judge`](Self::judge), and a card that passes stays on the table, for the caller to take or put away.
    /// Gives that card, wherever it has gone since.
    pub(crate) fn judge_and_hold(&mut self, seat: Seat, test: Test) -> Flow<Option<Card>> {
        let judging = Judging::new(seat, self.cause, test, Some(Zone::Processing));
        let judgement = self.call::<Option<Judgement>>(|_| judging.into())?;
        Ok(judgement.filter(|it| test.passes(it.face)).map(|it| it.card))
    }

    /// The final card of a judgement, which goes to `kept_in` if it passes.
    pub(crate) fn verdict(&mut self, seat: Seat, test: Test, kept_in: Option<Zone>) -> Flow<Option<Face>> {
        let judging = Judging::new(seat, self.cause, test, kept_in);
        Ok(self.call::<Option<Judgement>>(|_| judging.into())?.map(|judgement| judgement.face))
    }

    /// The owner's pile of this id.
    pub(crate) fn pile_zone(&self, id: &str) -> Flow<Zone> {
        let pile = self
            .game
            .content
            .find_pile(self.own_id(Noun::Pile, id))
            .ok_or(Halt::Broken("no skill declares that pile"))?;
        Ok(Zone::Pile(self.owner, pile))
    }

    /// Puts cards into the owner's pile of this id, and takes others out of it into the hand, in one move.
    pub(crate) fn swap_with_pile(&mut self, id: &str, into: &[Card], out: &[Card]) -> Flow {
        let (owner, pile) = (self.owner, self.pile_zone(id)?);
        self.shift(|game| {
            let mut moves = game.moves(into, pile, MoveReason::Place, Some(owner));
            moves.extend(game.moves(out, Zone::Hand(owner), MoveReason::Take, Some(owner)));
            moves
        })
    }

    pub(crate) fn add_to_pile(&mut self, id: &str, cards: &[Card]) -> Flow {
        self.swap_with_pile(id, cards, &[])
    }

    /// The top cards of the deck, which stay there unseen.
    pub(crate) fn top_cards(&mut self, count: usize) -> Flow<Cards> {
        self.now(|game| game.top_cards(count))
    }

    /// Puts cards face up on the table. Whoever does so must take them or put them away.
    pub(crate) fn reveal(&mut self, cards: &[Card]) -> Flow {
        let owner = self.owner;
        self.shift(|game| game.moves(cards, Zone::Processing, MoveReason::Reveal, Some(owner)))
    }

    /// Puts cards in the discard pile, which is not discarding them.
    pub(crate) fn put_away(&mut self, cards: &[Card]) -> Flow {
        self.shift(|game| game.moves(cards, Zone::Discard, MoveReason::Clear, None))
    }

    /// Puts away those of these cards that are still on the table.
    pub(crate) fn clear(&mut self, cards: &[Card]) -> Flow {
        self.shift(|game| game.clearing(cards))
    }

    /// Lets these seats see some of `holder`'s hand cards.
    pub(crate) fn show(&mut self, holder: Seat, cards: &[Card], to: SeatSet) -> Flow {
        self.now(|game| game.show(holder, cards, to))
    }

    /// Puts a card that everyone has seen on top of the deck.
    pub(crate) fn put_on_deck(&mut self, card: Card) -> Flow {
        let owner = self.owner;
        self.shift(|game| {
            shown_to(SeatSet::ALL, game.moves(&[card], Zone::Deck, MoveReason::Arrange, Some(owner)))
        })
    }

    /// Puts a piece of equipment, or a delayed trick under the name that it has, into `seat`'s zone for it.
    /// A trick that they turn away goes to the discard pile.
    pub(crate) fn place_on(&mut self, seat: Seat, card: Card) -> Flow {
        let owner = self.owner;
        if let Some(trick) = self.read(|q| q.delayed_trick(card))?
            && !self.admits(seat, &trick)?
        {
            return self.put_away(&[card]);
        }
        self.shift(|game| match game.query(owner).delayed_trick(card) {
            Some(trick) => placed(
                Placing::As(trick.kind),
                game.moves(&[card], Zone::Judgement(seat), MoveReason::Give, Some(owner)),
            ),
            None => game.moves(&[card], Zone::Equipment(seat), MoveReason::Give, Some(owner)),
        })
    }

    /// Whether `seat` lets in a delayed trick that is coming to them without being used.
    pub(crate) fn admits(&mut self, seat: Seat, trick: &Played) -> Flow<bool> {
        self.call(|_| Arriving::new(seat, trick.clone()).into())
    }

    /// Two characters exchange their whole hands in one move.
    pub(crate) fn swap_hands(&mut self, seats: [Seat; 2]) -> Flow {
        self.swap(seats, Zones::HAND, Zone::Hand)
    }

    /// Two characters exchange all their equipment in one move.
    pub(crate) fn swap_equipment(&mut self, seats: [Seat; 2]) -> Flow {
        self.swap(seats, Zones::EQUIPMENT, Zone::Equipment)
    }

    fn swap(&mut self, seats: [Seat; 2], zones: Zones, zone: fn(Seat) -> Zone) -> Flow {
        self.shift(|game| {
            let hand_over = |from: Seat, to| {
                let cards: Cards = game.cards_in(from, zones).collect();
                game.moves(&cards, zone(to), MoveReason::Give, Some(from))
            };
            let both_live = seats.iter().all(|&seat| game.lives(seat));
            let moves = hand_over(seats[0], seats[1]).into_iter().chain(hand_over(seats[1], seats[0]));
            moves.filter(|_| both_live).collect()
        })
    }

    /// 拼点 between the owner and `opponent`. Says whether the owner won.
    pub(crate) fn pindian(&mut self, opponent: Seat) -> Flow<bool> {
        let showdown = self.showdown(opponent)?;
        self.clear(&showdown.cards)?;
        Ok(showdown.winner == Some(self.owner))
    }

    /// A pindian whose cards stay on the table, for the caller to [`clear`](Self::clear).
    pub(crate) fn showdown(&mut self, opponent: Seat) -> Flow<Showdown> {
        let pindian = Pindian::new([self.owner, opponent], self.cause);
        self.call(|_| pindian.into())
    }
}

fn shown_to(seats: SeatSet, mut moves: Moves) -> Moves {
    moves.iter_mut().for_each(|each| each.shown_to = seats);
    moves
}
