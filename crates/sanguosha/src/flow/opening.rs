//! From the showing of generals to the first turn.

use std::sync::Arc;

use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Rule};
use super::game::Sanguosha;
use super::mode::{Muster, Start};
use super::turn::Rounds;
use super::{Frame, Next, Resolve, Returned};
use crate::skill::{OnTurn, Value};
use crate::state::Cards;
use crate::terms::{HouseRules, Kingdom, MoveReason, Offer, Placing, Question, Zone};

pub(super) const STARTING_HAND: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    step: Step,
    house: Arc<HouseRules>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    AskKingdoms,
    Kingdoms,
    Deal(SeatSet),
    Redraw,
    Begin,
}

impl Sanguosha {
    /// Shuffles the mode's deck, and runs to the first prompt.
    pub(crate) fn begin(&mut self, house: &HouseRules, offers: &[(Seat, Offer)]) {
        let content = self.content.clone();
        for &face in content.cards() {
            if self.rules.has_card(&content, face) {
                self.add_card(face.id, Zone::Deck, Placing::Top);
            }
        }
        self.chance.shuffle(&mut self.deck);
        self.everyone().iter().for_each(|seat| self.start_effects(seat, house));
        self.set_commanded(house.commanded);
        if !house.banned.is_empty() || house.revised {
            self.spare_generals = self.rules.pool(&content, house);
        }
        self.resume_at_choosing(Muster { house: Arc::new(house.clone()), offers: offers.to_vec() });
        self.run();
        self.events.clear();
    }

    /// Starts play from the choice of generals.
    pub(crate) fn resume_at_choosing(&mut self, muster: Muster) {
        self.stack.push(Frame::Opening(Opening { step: Step::AskKingdoms, house: muster.house.clone() }));
        let choice = self.rules.muster(self, muster);
        choice.into_iter().for_each(|choice| self.stack.push(choice));
    }

    /// Starts play from the moment at which the generals have been shown.
    pub(crate) fn resume_at_opening(&mut self) {
        self.stack.push(Frame::Opening(Opening { step: Step::AskKingdoms, house: Arc::default() }));
    }

    pub(super) fn start(&self, seat: Seat, house: &HouseRules) -> Start {
        self.rules.start(seat, self.players.len(), house)
    }

    pub(crate) fn start_effects(&mut self, seat: Seat, house: &HouseRules) {
        for &(id, until) in self.start(seat, house).effects {
            self.add_rule(seat, id, until);
        }
    }

    /// 手气卡: these hands are shuffled back into the deck and dealt again. No skill sees it.
    fn redraw(&mut self, seats: SeatSet) {
        let hands: Vec<(Seat, Cards)> =
            seats.iter().map(|seat| (seat, self.player(seat).hand.clone())).collect();
        for (seat, hand) in &hands {
            self.shift(&mut self.moves(hand, Zone::Deck, MoveReason::Deal, Some(*seat)));
            hand.iter().for_each(|card| self.cards[card.index()].known_to = SeatSet::EMPTY);
            self.chance.shuffle(&mut self.deck);
        }
        for (seat, hand) in hands {
            let mut moves = self.drawing(seat, hand.len(), MoveReason::Deal);
            self.shift(&mut moves);
        }
    }
}

impl Resolve for Opening {
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let (step, next) = match self.step {
            Step::AskKingdoms => {
                let gods: SeatSet = game
                    .living
                    .iter()
                    .filter(|&seat| game.player(seat).kingdom == Some(Kingdom::God))
                    .collect();
                let ask = Next::ask(gods, Ask::new(Question::Kingdom, Rule::Kingdom));
                (Step::Kingdoms, if gods.is_empty() { Next::Continue } else { ask })
            }
            Step::Kingdoms => {
                for (seat, reply) in std::mem::take(&mut game.replies) {
                    reply.kingdom.into_iter().for_each(|kingdom| game.set_kingdom(seat, kingdom));
                }
                (Step::Deal(game.everyone()), game.fire_for(OnTurn::BeforeDeal, game.living))
            }
            Step::Deal(left) => match left.iter().next() {
                Some(seat) => {
                    let count = STARTING_HAND + game.start(seat, &self.house).cards;
                    (Step::Deal(left.without(seat)), game.draw(seat, count, MoveReason::Deal, None))
                }
                None if self.house.redraw => (
                    Step::Redraw,
                    Next::ask(game.living, Ask::new(Question::Redraw, Rule::Confirm).optional()),
                ),
                None => (Step::Redraw, Next::Continue),
            },
            Step::Redraw => {
                let wishing = std::mem::take(&mut game.replies).into_iter().map(|(seat, _)| seat).collect();
                game.redraw(wishing);
                (Step::Begin, game.fire_for(OnTurn::GameStart, game.living))
            }
            Step::Begin => {
                game.stack.push(Frame::Rounds(Rounds::default()));
                return Next::Done;
            }
        };
        self.step = step;
        next
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(Seat::FIRST)
    }
}
