//! Pindian (拼点): two secret cards, compared by rank.

use std::cmp::Ordering;

use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Rule, Selection};
use super::game::Sanguosha;
use super::{Next, Resolve, Returned};
use crate::skill::{Journalled, OnPindian, Value};
use crate::state::{Cards, Zones};
use crate::terms::{Cause, Event, MoveReason, Purpose, Question, Zone};

/// How a pindian came out. Its cards are still on the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Showdown {
    pub(crate) winner: Option<Seat>,
    pub(crate) cards: Cards,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pindian {
    /// The one who started it is first.
    pub(crate) seats: [Seat; 2],
    cause: Cause,
    /// In the order of the seats.
    pub(crate) cards: Cards,
    pub(crate) winner: Option<Seat>,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Ask,
    Reveal,
    Revealed,
    Compare,
    Done,
}

impl Pindian {
    pub(crate) fn new(seats: [Seat; 2], cause: Cause) -> Self {
        Self { seats, cause, cards: Cards::new(), winner: None, step: Step::Ask }
    }
}

impl Resolve for Pindian {
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        let seats = self.seats;
        let both: SeatSet = seats.into_iter().collect();
        let (step, next) = match (self.step, &self.cards[..]) {
            (Step::Ask, _)
                if both.len() == 2
                    && both.iter().all(|seat| game.lives(seat) && !game.player(seat).hand.is_empty()) =>
            {
                let ask =
                    Ask::new(Question::Pindian, Rule::Select(Selection::cards(1..=1, Zones::HAND).into()));
                let purpose = Purpose::UNKNOWN.costing_cards();
                (
                    Step::Reveal,
                    Next::ask(
                        both,
                        Ask {
                            cause: Some(self.cause),
                            from: Some(seats[0]),
                            to: Some(seats[1]),
                            purpose,
                            ..ask
                        },
                    ),
                )
            }
            (Step::Reveal, _) => {
                self.cards = seats
                    .into_iter()
                    .filter_map(|seat| game.take_reply(seat))
                    .flat_map(|reply| reply.cards)
                    .collect();
                (
                    Step::Revealed,
                    game.carry(game.moves(&self.cards, Zone::Processing, MoveReason::Pindian, None)),
                )
            }
            (Step::Revealed, _) => (Step::Compare, game.fire_for(OnPindian::Revealed, both)),
            (Step::Compare, &[first, second]) => {
                let cards = [first, second].map(|card| game.printed(card));
                self.winner = match cards[0].rank.cmp(&cards[1].rank) {
                    Ordering::Greater => Some(seats[0]),
                    Ordering::Less => Some(seats[1]),
                    Ordering::Equal => None,
                };
                game.emit(Event::PindianSettled { seats, cards, winner: self.winner });
                (Step::Done, game.fire_for(OnPindian::Settled, both))
            }
            _ => {
                return returned
                    .give(Showdown { winner: self.winner, cards: self.cards.clone() }.into_value());
            }
        };
        self.step = step;
        next
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(self.seats[0])
    }
}
