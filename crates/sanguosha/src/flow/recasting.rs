//! Recasting (重铸): putting a card away to draw another, which is not a use.

use taoyuan_game::Seat;

use super::game::Sanguosha;
use super::{Next, Resolve, Returned};
use crate::state::Cards;
use crate::terms::{MoveReason, Zone};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Recasting {
    PutAway(Seat, Cards),
    Draw(Seat),
    Done,
}

impl Resolve for Recasting {
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        match std::mem::replace(self, Self::Done) {
            Self::PutAway(seat, cards) => {
                *self = Self::Draw(seat);
                game.carry(game.moves(&cards, Zone::Discard, MoveReason::Recast, Some(seat)))
            }
            Self::Draw(seat) => game.draw(seat, 1, MoveReason::Draw, None),
            Self::Done => Next::Done,
        }
    }
}
