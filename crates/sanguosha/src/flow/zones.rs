//! Where cards are, who knows it, and the one operation that moves them.

use taoyuan_game::{Seat, SeatSet};

use super::Sanguosha;
use crate::state::{Card, Cards, Deed, Move, Moves, Placed, Zones, copied, placed};
use crate::terms::{CardId, Event, Face, MoveReason, Moved, Outcome, Placing, Slot, Zone};

impl Sanguosha {
    /// Brings a card into the game while it is being set up.
    pub(crate) fn add_card(&mut self, id: CardId, zone: Zone, placing: Placing) {
        let card = Card::at(self.cards.len());
        self.cards.push(Placed { id, zone, known_to: self.onlookers(zone) });
        self.put(card, zone, placing);
    }

    #[inline]
    pub(crate) fn printed(&self, card: Card) -> Face {
        self.content.card(self.cards[card.index()].id)
    }

    /// What a card counts as where it lies, for the rare holder who changes that.
    #[cold]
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

    /// Describes moving `cards` from wherever they are now.
    pub(crate) fn moves(&self, cards: &[Card], to: Zone, reason: MoveReason, by: Option<Seat>) -> Moves {
        let each = |&card| Move {
            card,
            from: self.zone_of(card),
            to,
            placing: Placing::Top,
            reason,
            by,
            shown_to: SeatSet::EMPTY,
            emptied_hand: false,
            skill: None,
            judged: None,
        };
        let mut moves = Moves::new();
        cards.iter().for_each(|card| moves.push(each(card)));
        moves
    }

    /// Describes putting away those of `cards` that are still in the processing zone.
    pub(crate) fn clearing(&self, cards: &[Card]) -> Moves {
        self.moves(&self.still_processing(cards), Zone::Discard, MoveReason::Clear, None)
    }

    /// The top `count` cards, top first, after shuffling the discard pile in beneath them if need be.
    /// If there are not enough even so, the game is drawn and this gives none.
    pub(crate) fn top_cards(&mut self, count: usize) -> Cards {
        if self.deck.len() < count {
            let mut pile = self.discard.clone();
            self.chance.shuffle(&mut pile);
            self.shift(&mut placed(
                Placing::Bottom,
                self.moves(&pile, Zone::Deck, MoveReason::Reshuffle, None),
            ));
        }
        if self.deck.len() < count {
            self.end(Outcome::DRAW);
            return Cards::new();
        }
        self.deck.iter().rev().take(count).copied().collect()
    }

    pub(crate) fn drawing(&mut self, seat: Seat, count: usize, reason: MoveReason) -> Moves {
        let cards = if self.lives(seat) { self.top_cards(count) } else { Cards::new() };
        self.moves(&cards, Zone::Hand(seat), reason, Some(seat))
    }

    /// Moves cards, all at once, and leaves in `moves` what did move. Every change of zone comes through here.
    pub(crate) fn shift(&mut self, moves: &mut Moves) {
        moves.retain(|each| self.zone_of(each.card) == each.from && self.has_place_for(each));
        self.make_room(moves);
        for at in 0..moves.len() {
            let Move { card, from, reason, skill, .. } = moves[at];
            if let Zone::Hand(seat) = from {
                let leaving = moves.iter().filter(|each| each.from == from).count();
                moves[at].emptied_hand = leaving == self.player(seat).hand.len();
            }
            if reason == MoveReason::Discard {
                self.note(Deed::Discarded { card, from });
            }
            if let (Zone::Hand(seat), false) = (moves[at].to, reason == MoveReason::Deal) {
                self.note(Deed::Gained { seat, card, skill });
            }
            if matches!(moves[at].to, Zone::Pile(_, pile) if !self.content.pile(pile).face_up) {
                moves[at].placing = Placing::FaceDown;
            }
        }
        let first_event = self.events.len();
        for each in moves.iter() {
            let seen_by = match each.reason {
                MoveReason::Reshuffle => SeatSet::EMPTY,
                _ => self.onlookers(each.from).union(self.onlookers(each.to)).union(each.shown_to),
            };
            self.update_knowledge(each, seen_by);
            self.take(each.card, each.from);
            self.put(each.card, each.to, each.placing);
            self.report(each, seen_by, first_event);
        }
    }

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
            replaced.extend(self.moves(old.as_slice(), Zone::Discard, MoveReason::Replace, Some(seat)));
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
    pub(crate) fn onlookers(&self, zone: Zone) -> SeatSet {
        match zone {
            Zone::Deck => SeatSet::EMPTY,
            Zone::Hand(seat) if self.shares_hands => self.allies_of(seat).with(seat),
            Zone::Hand(seat) => SeatSet::only(seat),
            Zone::Pile(seat, pile) if !self.content.pile(pile).face_up => SeatSet::only(seat),
            Zone::Discard | Zone::Processing | Zone::Equipment(_) | Zone::Judgement(_) | Zone::Pile(..) => {
                SeatSet::ALL
            }
        }
    }

    fn update_knowledge(&mut self, each: &Move, seen_by: SeatSet) {
        // Whoever knew a card of the deck can tell where it goes, as cards leave the deck in order.
        let followed = each.from == Zone::Deck && each.shown_to.is_empty();
        if seen_by != SeatSet::ALL && !followed && each.reason != MoveReason::Reshuffle {
            // Those who did not see which card left can no longer be sure of any that stayed.
            let sure = seen_by.union(self.onlookers(each.from));
            let stayed = match each.from {
                Zone::Hand(seat) => copied(&self.player(seat).hand),
                zone => Cards::from_iter(
                    (0..self.cards.len()).map(Card::at).filter(|&it| self.zone_of(it) == zone),
                ),
            };
            for card in stayed {
                self.cards[card.index()].known_to = self.cards[card.index()].known_to.intersection(sure);
            }
        }
        let placed = &mut self.cards[each.card.index()];
        placed.known_to = if followed { placed.known_to.union(seen_by) } else { seen_by };
    }

    fn take(&mut self, card: Card, zone: Zone) {
        let remove = |list: &mut Vec<Card>| {
            if list.pop_if(|last| *last == card).is_none() {
                list.retain(|&each| each != card);
            }
        };
        match zone {
            Zone::Deck => remove(&mut self.deck),
            Zone::Discard => remove(&mut self.discard),
            Zone::Processing => remove(&mut self.processing),
            Zone::Hand(seat) => self.player_mut(seat).hand.retain(|each| *each != card),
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
    fn report(&mut self, each: &Move, seen_by: SeatSet, first_event: usize) {
        let Move { from, to, placing, reason, by, .. } = *each;
        // Not even a viewer of every secret is shown the order of a shuffle.
        let face = (reason != MoveReason::Reshuffle).then(|| self.printed(each.card));
        match self.events[first_event..].last_mut() {
            Some(Event::Moved(last))
                if (last.from, last.to, last.placing, last.reason, last.seen_by)
                    == (from, to, placing, reason, seen_by) =>
            {
                last.count += 1;
                last.cards.extend(face);
            }
            _ => self.emit(Event::Moved(Moved {
                from,
                to,
                placing,
                reason,
                by,
                count: 1,
                cards: copied(face.as_slice()),
                seen_by,
            })),
        }
    }
}
