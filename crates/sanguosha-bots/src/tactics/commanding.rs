//! What only a mode of camps asks: who goes first, who acts next, and which way a card goes round.

use std::cmp::Reverse;

use taoyuan_game::Seat;
use taoyuan_sanguosha::{Options, Pick, Picks};

use super::{Mind, one, targets};
use crate::gists::*;

/// What a turn is worth to anybody, and more to one who may not live to take it later.
const TURN: i32 = 60;
const LAST_CHANCE: i32 = 120;

impl Mind<'_> {
    pub(super) fn has_commanders(&self) -> bool {
        self.sight.mode().commander_of(self.me()).is_some()
    }

    /// The answer to one of the mode's own questions, if this is one. Each has two options.
    pub(super) fn camp_option(&self, options: &Options) -> Option<Picks> {
        let [first @ Pick::Option(option), second] = options.open().collect::<Picks>()[..] else {
            return None;
        };
        let takes_the_first = match &*self.sight.content().option(option).id {
            "pick_first" => self.gain_of_picking_first() >= 0,
            "act_first" => true,
            "direction_usual" => self.gain_of_the_usual_direction() >= 0,
            _ => return None,
        };
        Some(one(if takes_the_first { first } else { second }))
    }

    /// Picks go one, two, two and so on. The earlier count for more, since only three take the field.
    fn gain_of_picking_first(&self) -> i32 {
        let mut row: Vec<i32> =
            self.sight.draft().filter_map(|it| Some(self.as_fighter(it.general?))).collect();
        row.sort_by_key(|&worth| Reverse(worth));
        row.iter().zip([1, -1, -1, 1, 1, -1]).map(|(worth, sign)| worth * sign).sum()
    }

    /// Friends should be the first to get cards, and enemies the first to be hurt, while the friends can still help.
    fn gain_of_the_usual_direction(&self) -> i32 {
        let Some(kind) = self.sight.card_in_use() else { return 0 };
        let hurts = self.sight.content().kind(kind).purpose.chief().change == Hurt;
        let order: Vec<Seat> = self.sight.living().without(self.me()).starting_at(self.me()).collect();
        let haste = |seat| if hurts { self.joy_of_hurting(seat) } else { self.stance.to(seat) };
        let last = order.len() as i32 - 1;
        (0..).zip(&order).map(|(place, &seat)| haste(seat) * (last - 2 * place)).sum()
    }

    /// Naming a vanguard gives both their turns.
    pub(super) fn next_to_act(&self, options: &Options) -> Option<Picks> {
        let go = |seat| {
            let together = targets(options).filter(|&each| self.is_leader(each) == self.is_leader(seat));
            (together.map(|each| self.urgency(each)).sum::<i32>(), self.urgency(seat))
        };
        targets(options).max_by_key(|&seat| go(seat)).map(|seat| one(Pick::Target(seat)))
    }

    fn urgency(&self, seat: Seat) -> i32 {
        let sight = self.sight;
        // The others may yet lift the trick.
        if self.is_hindered(seat) || sight.is_face_down(seat) {
            return 0;
        }
        let prey = sight.living().iter().filter(|&other| sight.reaches(seat, other));
        let best = prey.map(|other| self.joy_of_hurting(other)).fold(0, i32::max);
        let danger =
            if sight.hp(seat) > 1 { 0 } else { LAST_CHANCE * if self.is_leader(seat) { 4 } else { 1 } };
        TURN + danger + best * (sight.hand_size(seat).min(4) as i32 + 2) / 6
    }
}
