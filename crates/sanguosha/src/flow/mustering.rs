//! The usual way to give each seat its general: a few on offer, the leading seat's first.

use std::sync::Arc;

use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Rule};
use super::game::Sanguosha;
use super::{Next, Resolve};
use crate::skill::Value;
use crate::terms::{GeneralId, HouseRules, Offer, Question};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mustering {
    house: Arc<HouseRules>,
    /// Seats with a free choice, which choose one at a time so that no two take the same general.
    free: SeatSet,
    /// Seats that are not to be asked, or not again.
    settled: SeatSet,
    /// Seats whose answers are due.
    asked: SeatSet,
}

impl Mustering {
    /// Takes the banned and the promised generals out of the pool.
    pub(super) fn new(game: &mut Sanguosha, house: Arc<HouseRules>, offers: &[(Seat, Offer)]) -> Self {
        game.spare_generals.retain(|&general| !house.banned.contains(&game.content.general(general).id));
        let mut mustering =
            Self { house, free: SeatSet::EMPTY, settled: SeatSet::EMPTY, asked: SeatSet::EMPTY };
        for &(seat, offer) in offers {
            match offer {
                Offer::Free => mustering.free = mustering.free.with(seat),
                Offer::Only(general) => {
                    game.spare_generals.retain(|&spare| spare != general);
                    game.player_mut(seat).offer = vec![general];
                    mustering.settled = mustering.settled.with(seat);
                }
            }
        }
        mustering
    }

    fn offer(&mut self, game: &mut Sanguosha) -> Next {
        let house = &*self.house;
        let waiting: SeatSet = game.everyone().iter().filter(|&seat| !self.settled.contains(seat)).collect();
        let leader = game.everyone().iter().find(|&seat| game.start(seat, house).leads);
        leader
            .filter(|&seat| !waiting.contains(seat))
            .into_iter()
            .for_each(|seat| game.reveal_general(seat, house));

        let count = |game: &Sanguosha, seat| {
            house.offered().saturating_add_signed(game.start(seat, house).offered).max(1)
        };
        let alone = waiting.iter().find(|&seat| Some(seat) == leader || self.free.contains(seat));
        match alone {
            Some(seat) if self.free.contains(seat) => {
                game.player_mut(seat).offer = std::mem::take(&mut game.spare_generals)
            }
            Some(seat) => {
                let (leaders, rest) =
                    game.spare_generals.iter().partition(|&&general| game.content.general(general).leads);
                (game.player_mut(seat).offer, game.spare_generals) = (leaders, rest);
                game.deal_generals(seat, count(game, seat));
            }
            None if waiting.is_empty() => {
                game.everyone().iter().for_each(|seat| game.reveal_general(seat, house));
                return Next::DONE;
            }
            None => {
                let share = game.spare_generals.len() / waiting.len();
                waiting.iter().for_each(|seat| game.deal_generals(seat, count(game, seat).min(share)));
            }
        }
        let asked = alone.map_or(waiting, SeatSet::only);
        self.asked = asked;
        Next::Ask(asked, Ask::new(Question::General, Rule::General))
    }
}

impl Resolve for Mustering {
    fn step(&mut self, game: &mut Sanguosha, _: Value) -> Next {
        for seat in self.asked.iter() {
            let chosen = game.take_reply(seat).and_then(|reply| reply.general);
            game.settle_offer(seat, chosen);
        }
        self.settled = self.settled.union(self.asked);
        self.offer(game)
    }
}

impl Sanguosha {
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

    fn reveal_general(&mut self, seat: Seat, house: &HouseRules) {
        if let Some(general) = self.player_mut(seat).offer.pop() {
            self.seat_general(seat, general, self.start(seat, house).hp);
        }
    }
}
