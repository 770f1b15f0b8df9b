//! From the choice of generals to the first turn.

use taoyuan_table::{Seat, SeatSet};

use super::{Frame, Next, Resolve, Rounds};
use crate::asking::{Ask, Rule};
use crate::skill::{OnTurn, Value, When};
use crate::state::Sanguosha;
use crate::{GeneralId, MoveReason, Offer, Question, Setup, identity};

const STARTING_HAND: usize = 4;
/// The lord is offered this many besides those that are always offered.
const LORDS_EXTRA: usize = 2;
const OFFERED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    step: Step,
    /// Seats with a free choice, which choose one at a time so that no two take the same general.
    free: SeatSet,
    /// Seats that are not to be asked, or not again.
    settled: SeatSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Offer,
    Collect(SeatSet),
    Deal(SeatSet),
    Begin,
}

impl Sanguosha {
    pub(crate) fn begin(&mut self, setup: &Setup) {
        let mut opening = Opening { step: Step::Offer, free: SeatSet::EMPTY, settled: SeatSet::EMPTY };
        for &(seat, offer) in &setup.offers {
            match offer {
                Offer::Free => opening.free = opening.free.with(seat),
                Offer::Only(general) => {
                    self.spare_generals.retain(|&spare| spare != general);
                    self.player_mut(seat).offer = vec![general];
                    opening.settled = opening.settled.with(seat);
                }
            }
        }
        self.stack.push(Frame::Opening(opening));
        self.run();
        self.events.clear();
    }

    fn deal_generals(&mut self, seat: Seat, count: usize) {
        self.chance.shuffle(&mut self.spare_generals);
        let dealt = self.spare_generals.split_off(self.spare_generals.len().saturating_sub(count));
        self.player_mut(seat).offer.extend(dealt);
    }

    /// A seat that has chosen keeps its general, still secret, as its only offer.
    fn settle_offer(&mut self, seat: Seat, chosen: Option<GeneralId>) {
        let offer = std::mem::take(&mut self.player_mut(seat).offer);
        self.spare_generals.extend(offer.into_iter().filter(|&general| Some(general) != chosen));
        self.spare_generals.sort();
        self.player_mut(seat).offer.extend(chosen);
    }

    fn reveal_general(&mut self, seat: Seat, bonus: i16) {
        if let Some(general) = self.player_mut(seat).offer.pop() {
            self.seat_general(seat, general, bonus);
        }
    }
}

impl Opening {
    fn offer(&mut self, game: &mut Sanguosha) -> Next {
        let lord = Seat::FIRST;
        let waiting: SeatSet = game.table().iter().filter(|&seat| !self.settled.contains(seat)).collect();
        if !waiting.contains(lord) {
            game.reveal_general(lord, identity::lord_bonus(game.players.len()));
        }
        let alone = waiting.iter().find(|&seat| seat == lord || self.free.contains(seat));
        match alone {
            Some(seat) if self.free.contains(seat) => {
                game.player_mut(seat).offer = std::mem::take(&mut game.spare_generals)
            }
            Some(_) => {
                let (leaders, rest) =
                    game.spare_generals.iter().partition(|&&general| game.content.general(general).leads);
                (game.player_mut(lord).offer, game.spare_generals) = (leaders, rest);
                game.deal_generals(lord, LORDS_EXTRA);
            }
            None if waiting.is_empty() => {
                game.table().iter().for_each(|seat| game.reveal_general(seat, 0));
                self.step = Step::Deal(game.table());
                return Next::Continue;
            }
            None => {
                let usual = if game.players.len() == crate::MAX_PLAYERS { OFFERED - 1 } else { OFFERED };
                let each = usual.min(game.spare_generals.len() / waiting.len());
                waiting.iter().for_each(|seat| game.deal_generals(seat, each));
            }
        }
        let asked = alone.map_or(waiting, SeatSet::only);
        self.step = Step::Collect(asked);
        Next::Ask(asked, Ask::new(Question::General, Rule::General))
    }
}

impl Resolve for Opening {
    fn step(&mut self, game: &mut Sanguosha, _: Value) -> Next {
        match self.step {
            Step::Offer => self.offer(game),
            Step::Collect(asked) => {
                for seat in asked.iter() {
                    let chosen = game.take_reply(seat).and_then(|reply| reply.general);
                    game.settle_offer(seat, chosen);
                }
                self.settled = self.settled.union(asked);
                self.step = Step::Offer;
                Next::Continue
            }
            Step::Deal(left) => match left.iter().next() {
                Some(seat) => {
                    self.step = Step::Deal(left.without(seat));
                    Next::Move(game.drawing(seat, STARTING_HAND, MoveReason::Deal))
                }
                None => {
                    self.step = Step::Begin;
                    Next::Fire(OnTurn::GameStart.timing(), game.living)
                }
            },
            Step::Begin => {
                game.stack.push(Frame::Rounds(Rounds::default()));
                Next::DONE
            }
        }
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(Seat::FIRST)
    }
}
