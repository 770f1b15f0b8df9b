//! How a bot feels about each seat.

use taoyuan_sanguosha::{Mode, Role, Sight};
use taoyuan_table::Seat;

use crate::belief::Belief;

/// Above this a seat is a friend, and below its negative an enemy.
const CLEAR: i32 = 25;

/// For each seat, from -100 (wants them dead) to 100 (as dear as itself).
#[derive(Clone, Copy)]
pub(crate) struct Stance([i32; Seat::LIMIT]);

impl Stance {
    pub(crate) fn to(&self, seat: Seat) -> i32 {
        self.0[seat.index()]
    }

    pub(crate) fn likes(&self, seat: Seat) -> bool {
        self.to(seat) > CLEAR
    }

    pub(crate) fn dislikes(&self, seat: Seat) -> bool {
        self.to(seat) < -CLEAR
    }

    fn from(sight: Sight, feeling: impl Fn(Seat) -> i32) -> Self {
        let mut stance = [0; Seat::LIMIT];
        for seat in sight.living().iter() {
            stance[seat.index()] = if seat == sight.me() { 100 } else { feeling(seat).clamp(-100, 100) };
        }
        Self(stance)
    }

    /// From the roles that are shown. Whoever hides theirs is fair game.
    pub(crate) fn naive(sight: Sight) -> Self {
        if sight.mode() != Mode::Identity {
            return Self::from(
                sight,
                |seat| if sight.role(seat) == sight.role(sight.me()) { 95 } else { -100 },
            );
        }
        Self::from(sight, |seat| match (sight.role(sight.me()), sight.role(seat)) {
            (Some(Role::Rebel), Some(Role::Lord)) => -100,
            (Some(Role::Renegade), Some(Role::Lord)) if sight.living().len() == 2 => -100,
            (_, Some(Role::Lord)) => 90,
            _ => -40,
        })
    }

    pub(crate) fn informed(sight: Sight, belief: &Belief) -> Self {
        if sight.mode() != Mode::Identity {
            return Self::naive(sight);
        }
        let me = sight.me();
        let odds = Odds::of(sight, belief);
        let lord = sight.living().iter().find(|&seat| sight.role(seat) == Some(Role::Lord));
        let lord_in_danger = lord.is_some_and(|lord| sight.hp(lord) <= 2);
        let rebels = sight.living_with(Role::Rebel);
        // A renegade leans against whichever side is ahead, but needs the lord to die last.
        let rebels_ahead = rebels > 0
            && (lord_in_danger || odds.strength(sight, true) * 4 >= odds.strength(sight, false) * 3);
        let loyal_share = {
            let others = |role| sight.living_with(role) as i32 - i32::from(sight.role(me) == Some(role));
            100 * others(Role::Loyalist) / (others(Role::Loyalist) + others(Role::Renegade)).max(1)
        };

        Self::from(sight, |seat| {
            let rebel = odds.rebel[seat.index()];
            match (sight.role(me), Some(seat) == lord) {
                (Some(Role::Rebel), true) => -100,
                (Some(Role::Rebel), false) => (rebel * 90 - (100 - rebel) * 60) / 100,
                (Some(Role::Renegade), true) if sight.living().len() == 2 => -100,
                (Some(Role::Renegade), true) => {
                    if lord_in_danger && rebels + sight.living_with(Role::Loyalist) > 0 { 90 } else { 20 }
                }
                (Some(Role::Renegade), false) if rebels_ahead => (-rebel * 80 + (100 - rebel) * 15) / 100,
                (Some(Role::Renegade), false) => (-rebel * 20 - (100 - rebel) * 70) / 100,
                (_, true) => 100,
                // With the rebels gone, the renegade is whoever has been least loyal.
                (_, false) if rebels == 0 => {
                    if loyal_share == 0 || odds.least_loyal == Some(seat) {
                        -70
                    } else {
                        40
                    }
                }
                (_, false) => (-rebel * 90 + (100 - rebel) * (20 + loyal_share * 60 / 100)) / 100,
            }
        })
    }
}

/// The leanings, made to agree with how many rebels there are.
struct Odds {
    /// The chance in a hundred that each seat is a rebel.
    rebel: [i32; Seat::LIMIT],
    least_loyal: Option<Seat>,
}

impl Odds {
    fn of(sight: Sight, belief: &Belief) -> Self {
        let unknown = sight.living().iter().filter(|&seat| sight.role(seat).is_none());
        let hidden_rebels =
            sight.living_with(Role::Rebel) as i32 - i32::from(sight.role(sight.me()) == Some(Role::Rebel));
        let chance = |seat, shift: i32| (shift - belief.leaning(seat)).clamp(0, 100);
        // The smallest shift at which the chances add up to the number of hidden rebels.
        let (mut low, mut high) = (-100, 200);
        while low < high {
            let middle = i32::midpoint(low + 100, high + 100) - 100;
            if unknown.clone().map(|seat| chance(seat, middle)).sum::<i32>() < hidden_rebels * 100 {
                low = middle + 1
            } else {
                high = middle
            }
        }
        let mut rebel = [0; Seat::LIMIT];
        unknown.clone().for_each(|seat| rebel[seat.index()] = chance(seat, low));
        Self { rebel, least_loyal: unknown.min_by_key(|&seat| belief.leaning(seat)) }
    }

    /// The HP and cards that the rebels, or the others, seem to have.
    fn strength(&self, sight: Sight, rebels: bool) -> i32 {
        let share =
            |seat: Seat| if rebels { self.rebel[seat.index()] } else { 100 - self.rebel[seat.index()] };
        let others = sight.living().without(sight.me()).iter();
        others
            .map(|seat| {
                share(seat) * (4 + 2 * i32::from(sight.hp(seat)) + sight.hand_size(seat).min(6) as i32)
            })
            .sum()
    }
}
