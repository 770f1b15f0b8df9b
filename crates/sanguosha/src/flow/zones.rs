//! Where cards are, who knows it, and the one operation that moves them.

use taoyuan_game::{Seat, SeatSet};

use super::{Sanguosha, Shortfall};
use crate::state::{Card, Cards, Deed, Move, Moves, Placed, Zones, copied};
use crate::terms::{CardId, Event, Face, Faces, MoveReason, Moved, Outcome, Placing, Slot, Zone};

impl Sanguosha {
    /// Brings a card into the game while it is being set up.
    pub(crate) fn add_card(&mut self, id: CardId, zone: Zone, placing: Placing) {
        let card = Card::at(self.cards.len());
        let (face, effect) = self.content.prints[id.index()];
        self.cards.push(Placed { face, effect, zone, known_to: self.onlookers(zone) });
        self.put(card, zone, placing);
    }

    /// Makes a handle stand for this printed card.
    #[inline]
    pub(crate) fn reprint(&mut self, card: Card, id: CardId) {
        let placed = &mut self.cards[card.index()];
        (placed.face, placed.effect) = self.content.prints[id.index()];
    }

    #[inline]
    pub(crate) fn printed(&self, card: Card) -> Face {
        self.cards[card.index()].face
    }

    /// What a card counts as where it lies, for the rare holder who changes that.
    #[cold]
    #[inline(never)]
    pub(crate) fn altered_face(&self, card: Card) -> Face {
        self.query(Seat::FIRST).face(card)
    }

    #[inline]
    pub(crate) fn zone_of(&self, card: Card) -> Zone {
        self.cards[card.index()].zone
    }

    pub(crate) fn cards_in(&self, seat: Seat, zones: Zones) -> impl Iterator<Item = Card> {
        let player = self.player(seat);
        let hand = if zones.includes(Zones::HAND) { &player.hand[..] } else { &[] };
        let delayed = if zones.includes(Zones::JUDGEMENT) { &player.judgement[..] } else { &[] };
        let worn = Slot::ALL.into_iter().filter(move |&slot| zones.includes(Zones::slot(slot)));
        let worn = worn.filter_map(|slot| player.equipment[slot as usize]);
        hand.iter().copied().chain(worn).chain(delayed.iter().map(|&(card, _)| card))
    }

    /// Those of `cards` that are still in the processing zone.
    pub(crate) fn still_processing(&self, cards: &[Card]) -> Cards {
        cards.iter().copied().filter(|&card| self.zone_of(card) == Zone::Processing).collect()
    }

    #[inline(always)]
    fn one_move(&self, card: Card, to: Zone, reason: MoveReason, by: Option<Seat>) -> Move {
        Move::new(card, self.zone_of(card), to, reason, by)
    }

    /// Describes moving `cards` from wherever they are now.
    #[inline]
    pub(crate) fn moves(&self, cards: &[Card], to: Zone, reason: MoveReason, by: Option<Seat>) -> Moves {
        self.moves_from(|_| true, cards, to, reason, by)
    }

    /// The same, for those of them that lie in such a zone.
    #[inline(always)]
    pub(super) fn moves_from(
        &self,
        such: impl Fn(Zone) -> bool,
        cards: &[Card],
        to: Zone,
        reason: MoveReason,
        by: Option<Seat>,
    ) -> Moves {
        let mut moves = Moves::new();
        for &card in cards.iter().filter(|&&card| such(self.zone_of(card))) {
            moves.push(self.one_move(card, to, reason, by));
        }
        moves
    }

    /// Describes putting away those of `cards` that are still in the processing zone.
    #[inline]
    pub(crate) fn clearing(&self, cards: &[Card]) -> Moves {
        self.moves_from(
            |zone| matches!(zone, Zone::Processing),
            cards,
            Zone::Discard,
            MoveReason::Clear,
            None,
        )
    }

    /// The top `count` cards, top first, after shuffling the discard pile in beneath them if need be.
    /// If there are not enough even so, the game is drawn and this gives none.
    pub(crate) fn top_cards(&mut self, count: usize) -> Cards {
        let (mut cards, count) = (Cards::new(), self.stock(count));
        self.deck.iter().rev().take(count).for_each(|&card| cards.push(card));
        cards
    }

    /// Sees to it that the deck has `count` cards. Gives that, or 0 if the game is drawn for want of them.
    #[inline]
    pub(super) fn stock(&mut self, count: usize) -> usize {
        if self.deck.len() < count {
            if self.fall_short(Shortfall::DeckSpent) {
                return 0;
            }
            self.reshuffle();
            if self.deck.len() < count {
                self.end(Outcome::DRAW);
                return 0;
            }
        }
        count
    }

    /// No skill sees it, and not even a viewer of every secret is shown the order.
    #[cold]
    fn reshuffle(&mut self) {
        if self.discard.is_empty() {
            return;
        }
        self.chance.shuffle(&mut self.discard);
        for card in &self.discard {
            let placed = &mut self.cards[card.index()];
            (placed.zone, placed.known_to) = (Zone::Deck, SeatSet::EMPTY);
        }
        self.emit(Event::Moved(Moved {
            from: Zone::Discard,
            to: Zone::Deck,
            placing: Placing::Bottom,
            reason: MoveReason::Reshuffle,
            by: None,
            count: self.discard.len(),
            cards: Faces::new(),
            seen_by: SeatSet::EMPTY,
        }));
        self.deck.splice(0..0, self.discard.drain(..).rev());
    }

    pub(crate) fn drawing(&mut self, seat: Seat, count: usize, reason: MoveReason) -> Moves {
        let (mut moves, count) = (Moves::new(), if self.lives(seat) { self.stock(count) } else { 0 });
        for &card in self.deck.iter().rev().take(count) {
            moves.push(self.one_move(card, Zone::Hand(seat), reason, Some(seat)));
        }
        moves
    }

    /// Moves cards, all at once, and leaves in `moves` what did move.
    pub(crate) fn shift(&mut self, moves: &mut Moves) {
        if !moves.iter().all(|each| !matches!(each.to, Zone::Equipment(_)) && self.can_make(each)) {
            self.amend(moves);
        }
        let moves = &mut moves[..];
        for at in 0..moves.len() {
            if let Zone::Hand(seat) = moves[at].from {
                let held = self.player(seat).hand.len();
                let leaving = || moves.iter().filter(|each| each.from == Zone::Hand(seat)).count();
                moves[at].emptied_hand = held <= moves.len() && leaving() == held;
            }
        }
        for (at, each) in moves.iter_mut().enumerate() {
            if matches!(each.to, Zone::Pile(_, pile) if !self.content.pile(pile).face_up) {
                each.placing = Placing::FaceDown;
            }
            self.make(each, at > 0);
        }
    }

    /// Moves one card that can be moved. It `follows` if it is not the first of those that move together.
    /// Every change of zone but a reshuffle comes through here.
    #[inline(always)]
    pub(super) fn make(&mut self, each: &Move, follows: bool) {
        let Move { card, from, to, reason, skill, .. } = *each;
        if reason == MoveReason::Discard {
            self.note(Deed::Discarded { card, from });
        }
        if let (Zone::Hand(seat), false) = (to, reason == MoveReason::Deal) {
            self.note(Deed::Gained { seat, card, skill });
        }
        let seen_by = self.onlookers(from).union(self.onlookers(to)).union(each.shown_to);
        self.update_knowledge(each, seen_by);
        self.take(card, from);
        self.put(card, to, each.placing);
        self.report(each, seen_by, follows);
    }

    #[inline(never)]
    fn amend(&self, moves: &mut Moves) {
        moves.retain(|each| self.can_make(each));
        self.make_room(moves);
    }

    #[inline(always)]
    fn can_make(&self, each: &Move) -> bool {
        self.zone_of(each.card) == each.from && self.has_place_for(each)
    }

    #[inline(always)]
    fn has_place_for(&self, each: &Move) -> bool {
        match (each.to, each.placing) {
            (to, _) if to.seat().is_some_and(|seat| !self.lives(seat)) => false,
            (Zone::Discard, _) if each.reason == MoveReason::Discard => {
                each.by.is_none_or(|by| self.query(by).may_discard(each.card).is_ok())
            }
            (Zone::Equipment(_), _) => self.slot_of(each.card).is_some(),
            (Zone::Judgement(seat), Placing::As(kind)) => {
                self.player(seat).judgement.iter().all(|&(_, held)| held != kind)
            }
            _ => true,
        }
    }

    /// Finds each new piece of equipment its slot, and adds the move of whatever is there.
    fn make_room(&self, moves: &mut Moves) {
        let mut replaced = Moves::new();
        for at in 0..moves.len() {
            let Zone::Equipment(seat) = moves[at].to else { continue };
            let Some(slot) = self.slot_of(moves[at].card) else { continue };
            moves[at].placing = Placing::In(slot);
            let old = self.player(seat).equipment[slot as usize]
                .filter(|&old| moves.iter().all(|each| each.card != old));
            if let Some(old) = old {
                replaced.push(self.one_move(old, Zone::Discard, MoveReason::Replace, Some(seat)));
            }
        }
        if !replaced.is_empty() {
            moves.insert_from_slice(0, &replaced);
        }
    }

    fn slot_of(&self, card: Card) -> Option<Slot> {
        self.content.kind(self.printed(card).kind).category.slot()
    }

    pub(crate) fn pile(&self, seat: Seat, id: &str) -> impl Iterator<Item = Card> + use<'_> {
        let wanted = self.content.find_pile(id);
        self.player(seat).piles.iter().filter(move |&&(pile, _)| Some(pile) == wanted).map(|&(_, card)| card)
    }

    /// Notes that a seat has seen these cards, wherever they lie.
    pub(crate) fn let_see(&mut self, seat: Seat, cards: &[Card]) {
        for card in cards {
            self.cards[card.index()].known_to = self.cards[card.index()].known_to.with(seat);
        }
    }

    /// Lets these seats see cards of a hand, which stay there.
    pub(crate) fn show(&mut self, seat: Seat, cards: &[Card], to: SeatSet) {
        for card in cards {
            self.cards[card.index()].known_to = self.cards[card.index()].known_to.union(to);
        }
        let (cards, seen_by) = (
            cards.iter().map(|&card| self.printed(card)).collect(),
            to.union(self.onlookers(Zone::Hand(seat))),
        );
        self.emit(Event::Shown { seat, cards, seen_by });
    }

    /// Who can see into a zone.
    #[inline(always)]
    pub(crate) fn onlookers(&self, zone: Zone) -> SeatSet {
        match zone {
            Zone::Deck => SeatSet::EMPTY,
            Zone::Hand(seat) if self.shares_hands => {
                if self.puzzle.is_some() {
                    SeatSet::ALL
                } else {
                    self.allies_of(seat).with(seat)
                }
            }
            Zone::Hand(seat) => SeatSet::only(seat),
            Zone::Pile(seat, pile) if !self.content.pile(pile).face_up => SeatSet::only(seat),
            Zone::Discard | Zone::Processing | Zone::Equipment(_) | Zone::Judgement(_) | Zone::Pile(..) => {
                SeatSet::ALL
            }
        }
    }

    #[inline(always)]
    fn update_knowledge(&mut self, each: &Move, seen_by: SeatSet) {
        // Whoever knew a card of the deck can tell where it goes, as cards leave the deck in order.
        let followed = each.from == Zone::Deck && each.shown_to.is_empty();
        if seen_by != SeatSet::ALL && !followed {
            self.cloud(each.from, seen_by);
        }
        let placed = &mut self.cards[each.card.index()];
        placed.known_to = if followed { placed.known_to.union(seen_by) } else { seen_by };
    }

    /// Those who did not see which card left a zone can no longer be sure of any that stayed.
    fn cloud(&mut self, zone: Zone, seen_by: SeatSet) {
        let sure = seen_by.union(self.onlookers(zone));
        let cloud = |placed: &mut Placed| placed.known_to = placed.known_to.intersection(sure);
        match zone {
            Zone::Hand(seat) => {
                self.players[seat.index()].hand.iter().for_each(|card| cloud(&mut self.cards[card.index()]))
            }
            Zone::Deck => self.deck.iter().for_each(|card| cloud(&mut self.cards[card.index()])),
            _ => self.cards.iter_mut().filter(|placed| placed.zone == zone).for_each(cloud),
        }
    }

    #[inline(always)]
    fn take(&mut self, card: Card, zone: Zone) {
        let remove = |list: &mut Vec<Card>| {
            if list.pop_if(|last| *last == card).is_none() {
                remove_buried(list, card);
            }
        };
        match zone {
            Zone::Deck => remove(&mut self.deck),
            Zone::Discard => remove(&mut self.discard),
            Zone::Processing => remove(&mut self.processing),
            Zone::Hand(seat) => {
                let hand = &mut self.player_mut(seat).hand;
                if let Some(at) = hand.iter().position(|&each| each == card) {
                    hand.remove(at);
                }
            }
            Zone::Judgement(seat) => self.player_mut(seat).judgement.retain(|(each, _)| *each != card),
            Zone::Pile(seat, _) => self.player_mut(seat).piles.retain(|(_, each)| *each != card),
            Zone::Equipment(seat) => {
                self.player_mut(seat)
                    .equipment
                    .iter_mut()
                    .for_each(|slot| _ = slot.take_if(|each| *each == card));
                self.refresh_skills(seat);
            }
        }
    }

    #[inline(always)]
    fn put(&mut self, card: Card, zone: Zone, placing: Placing) {
        self.cards[card.index()].zone = zone;
        match zone {
            Zone::Deck if placing == Placing::Bottom => self.deck.insert(0, card),
            Zone::Deck => self.deck.push(card),
            Zone::Discard => self.discard.push(card),
            Zone::Processing => self.processing.push(card),
            Zone::Hand(seat) => self.player_mut(seat).hand.push(card),
            Zone::Pile(seat, pile) => self.player_mut(seat).piles.push((pile, card)),
            Zone::Judgement(seat) => {
                let kind = if let Placing::As(kind) = placing { kind } else { self.printed(card).kind };
                self.player_mut(seat).judgement.push((card, kind));
            }
            Zone::Equipment(seat) => match self.slot_of(card) {
                Some(slot) => {
                    self.player_mut(seat).equipment[slot as usize] = Some(card);
                    self.refresh_skills(seat);
                }
                None => self.fault = Some("a card that is not equipment was put into an equipment zone"),
            },
        }
    }

    /// Adds the card to this move's last event if it went the same way, or else starts another.
    #[inline(always)]
    fn report(&mut self, each: &Move, seen_by: SeatSet, follows: bool) {
        let Move { from, to, placing, reason, by, .. } = *each;
        let face = self.printed(each.card);
        match self.events.last_mut().filter(|_| follows) {
            Some(Event::Moved(last))
                if (last.from, last.to, last.placing, last.reason, last.seen_by)
                    == (from, to, placing, reason, seen_by) =>
            {
                last.count += 1;
                last.cards.push(face);
            }
            _ => self.emit(Event::Moved(Moved {
                from,
                to,
                placing,
                reason,
                by,
                count: 1,
                cards: copied(&[face]),
                seen_by,
            })),
        }
    }
}

/// It is mostly near the end.
fn remove_buried(list: &mut Vec<Card>, card: Card) {
    if let Some(at) = list.iter().rposition(|&each| each == card) {
        list.remove(at);
    }
}
