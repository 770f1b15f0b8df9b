//! Each side's chance of winning, from a table with everything face up. It is only ever shown imagined games.

mod features;
mod material;
mod network;
mod sides;

use taoyuan_game::{Game, Hosted, Seat, SeatSet, Status};
use taoyuan_sanguosha::Sanguosha;

pub(crate) use features::Features;
pub(crate) use material::material;
pub(crate) use network::{Chances, Evaluation};
pub(crate) use sides::sides;

use crate::belief::Belief;

/// The place of the renegades among the sides, where roles are hidden.
const RENEGADES: usize = 2;

/// `naive` are the seats that `easy` plays.
pub(crate) fn chance_of(seat: Seat, game: &Sanguosha, belief: &Belief, naive: SeatSet) -> f32 {
    if game.status() != Status::Running {
        return f32::from(game.winners().contains(seat));
    }
    let features = Features::of(game, belief, naive);
    features.chances_by_seat(&belief.wits().evaluation[features.temper].judge(&features))[seat.index()]
}

impl Features {
    /// Those who share in a side's chance, and what part of it each has. Renegades win alone, and only if alive.
    fn sharers(&self, side: usize) -> (SeatSet, f32) {
        if !self.hides_roles || side != RENEGADES {
            return (self.sides[side], 1.0);
        }
        let living = self.sides[side].intersection(self.in_play());
        (living, 1.0 / living.len().max(1) as f32)
    }

    pub(crate) fn chances_by_seat(&self, by_side: &[f32]) -> [f32; Seat::LIMIT] {
        let mut chances = [0.0; Seat::LIMIT];
        for (side, chance) in by_side.iter().enumerate() {
            let (seats, part) = self.sharers(side);
            seats.iter().for_each(|seat| chances[seat.index()] = chance * part);
        }
        chances
    }

    pub(crate) fn chances_by_side(&self, by_seat: &[f32; Seat::LIMIT]) -> Chances {
        let chance = |side| {
            let (seats, part) = self.sharers(side);
            seats.iter().map(|seat| by_seat[seat.index()]).sum::<f32>() / (seats.len().max(1) as f32 * part)
        };
        let chances: Chances = (0..self.sides.len()).map(chance).collect();
        let all = chances.iter().sum::<f32>() + f32::MIN_POSITIVE;
        chances.into_iter().map(|chance| chance / all).collect()
    }
}
