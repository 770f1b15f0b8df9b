//! From the choice of generals to the first turn.

use std::sync::Arc;

use taoyuan_game::{Seat, SeatSet};

use super::{Frame, Next, Resolve, Rounds};
use crate::asking::{Ask, Rule};
use crate::mode::Start;
use crate::skill::{OnTurn, Value, When};
use crate::state::{Cards, Lasting, Sanguosha};
use crate::{GeneralId, HouseRules, Kingdom, MoveReason, Offer, Question, Setup, Zone};

const STARTING_HAND: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    step: Step,
    house: Arc<HouseRules>,
    /// Seats with a free choice, which choose one at a time so that no two take the same general.
    free: SeatSet,
    /// Seats that are not to be asked, or not again.
    settled: SeatSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Offer,
    Collect(SeatSet),
    AskKingdoms,
    Kingdoms,
    Deal(SeatSet),
    Redraw,
    Begin,
}

impl Sanguosha {
    pub(crate) fn begin(&mut self, setup: &Setup) {
        let mut opening = Opening::new(Step::Offer, setup.house.clone());
        let content = self.content.clone();
        self.spare_generals.retain(|&general| !setup.house.banned.contains(&content.general(general).id));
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
        self.table().iter().for_each(|seat| self.start_effects(seat, &setup.house));
        self.stack.push(Frame::Opening(opening));
        self.run();
        self.events.clear();
    }

    /// Starts play from the moment at which the generals have been shown.
    pub(crate) fn resume_at_opening(&mut self) {
        self.stack.push(Frame::Opening(Opening::new(Step::AskKingdoms, HouseRules::default())));
    }

    fn start(&self, seat: Seat, house: &HouseRules) -> Start {
        self.mode.rules().start(seat, self.players.len(), house)
    }

    pub(crate) fn start_effects(&mut self, seat: Seat, house: &HouseRules) {
        for &(id, until) in self.start(seat, house).effects {
            self.content
                .find_skill(id)
                .into_iter()
                .for_each(|rules| self.add_effect(seat, Lasting { rules, until }));
        }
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

    fn reveal_general(&mut self, seat: Seat, house: &HouseRules) {
        if let Some(general) = self.player_mut(seat).offer.pop() {
            self.seat_general(seat, general, self.start(seat, house).hp);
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

impl Opening {
    fn new(step: Step, house: HouseRules) -> Self {
        Self { step, house: Arc::new(house), free: SeatSet::EMPTY, settled: SeatSet::EMPTY }
    }

    fn offer(&mut self, game: &mut Sanguosha) -> Next {
        let house = &*self.house;
        let waiting: SeatSet = game.table().iter().filter(|&seat| !self.settled.contains(seat)).collect();
        let leader = game.table().iter().find(|&seat| game.start(seat, house).leads);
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
                game.table().iter().for_each(|seat| game.reveal_general(seat, house));
                self.step = Step::AskKingdoms;
                return Next::Continue;
            }
            None => {
                let share = game.spare_generals.len() / waiting.len();
                waiting.iter().for_each(|seat| game.deal_generals(seat, count(game, seat).min(share)));
            }
        }
        let asked = alone.map_or(waiting, SeatSet::only);
        self.step = Step::Collect(asked);
        Next::Ask(asked, Ask::new(Question::General, Rule::General))
    }
}

impl Resolve for Opening {
    fn step(&mut self, game: &mut Sanguosha, _: Value) -> Next {
        let (step, next) = match self.step {
            Step::Offer => return self.offer(game),
            Step::Collect(asked) => {
                for seat in asked.iter() {
                    let chosen = game.take_reply(seat).and_then(|reply| reply.general);
                    game.settle_offer(seat, chosen);
                }
                self.settled = self.settled.union(asked);
                (Step::Offer, Next::Continue)
            }
            Step::AskKingdoms => {
                let gods: SeatSet =
                    game.living.iter().filter(|&seat| game.player(seat).kingdom == Kingdom::God).collect();
                let ask = Next::Ask(gods, Ask::new(Question::Kingdom, Rule::Kingdom));
                (Step::Kingdoms, if gods.is_empty() { Next::Continue } else { ask })
            }
            Step::Kingdoms => {
                for (seat, reply) in std::mem::take(&mut game.replies) {
                    let gender = game.player(seat).gender;
                    reply.kingdom.into_iter().for_each(|kingdom| game.set_identity(seat, kingdom, gender));
                }
                (Step::Deal(game.table()), Next::Fire(OnTurn::BeforeDeal.timing(), game.living))
            }
            Step::Deal(left) => match left.iter().next() {
                Some(seat) => {
                    let count = STARTING_HAND + game.start(seat, &self.house).cards;
                    (Step::Deal(left.without(seat)), Next::Move(game.drawing(seat, count, MoveReason::Deal)))
                }
                None if self.house.redraw => (
                    Step::Redraw,
                    Next::Ask(game.living, Ask::new(Question::Redraw, Rule::Confirm).optional()),
                ),
                None => (Step::Redraw, Next::Continue),
            },
            Step::Redraw => {
                let wishing = std::mem::take(&mut game.replies).into_iter().map(|(seat, _)| seat).collect();
                game.redraw(wishing);
                (Step::Begin, Next::Fire(OnTurn::GameStart.timing(), game.living))
            }
            Step::Begin => {
                game.stack.push(Frame::Rounds(Rounds::default()));
                return Next::DONE;
            }
        };
        self.step = step;
        next
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(Seat::FIRST)
    }
}
