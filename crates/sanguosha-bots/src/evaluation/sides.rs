//! Who would win together, at a table with everything face up.

use smallvec::SmallVec;
use taoyuan_game::{Game, Seat, SeatSet};
use taoyuan_sanguosha::{Kingdom, Sanguosha};

use crate::kingdoms::{printed_kingdom, room_in};

pub(crate) type Sides = SmallVec<[SeatSet; 6]>;

/// The dead are among them. Where roles are hidden they are the mode's, in its order, with the renegades as one.
pub(crate) fn sides(game: &Sanguosha) -> Sides {
    let table = game.sight(Seat::FIRST);
    if table.mode().has_pairs() {
        return kingdoms(game);
    }
    let is_on = |seat, side| game.sight(seat).role(seat).is_some_and(|role| role.side() == side);
    table
        .mode()
        .sides()
        .iter()
        .map(|&side| table.seats().iter().filter(|&it| is_on(it, side)).collect())
        .collect()
}

/// The unknown take what room their kingdoms have, in the order of their turns.
fn kingdoms(game: &Sanguosha) -> Sides {
    let table = game.sight(Seat::FIRST);
    let mut sides = SmallVec::<[(Option<Kingdom>, SeatSet); 8]>::new();
    let mut joining = SmallVec::<[Kingdom; 16]>::new();
    let current = table.turn().unwrap_or(Seat::FIRST);
    for seat in table.seats().without(current).starting_at(current).chain([current]) {
        let sight = game.sight(seat);
        let kingdom = match sight.role(seat) {
            Some(_) => sight.kingdom(seat),
            None => printed_kingdom(sight, seat).filter(|kingdom| {
                joining.push(*kingdom);
                joining.iter().filter(|&each| each == kingdom).count() <= room_in(sight, *kingdom)
            }),
        };
        match sides.iter_mut().find(|(each, _)| kingdom.is_some() && *each == kingdom) {
            Some((_, side)) => *side = side.with(seat),
            None => sides.push((kingdom, SeatSet::only(seat))),
        }
    }
    sides.into_iter().map(|(_, side)| side).collect()
}
