//! How a bot feels about each seat.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{Role, Sight};

use crate::belief::Belief;
use crate::odds::{HIDDEN_ROLES, Odds};

/// Above this a seat is a friend, and below its negative an enemy.
const CLEAR: i32 = 25;

#[derive(Clone, Copy)]
pub(crate) struct Stance {
    /// For each seat, from -100 (wants them dead) to 100 (as dear as itself).
    feelings: [i32; Seat::LIMIT],
    /// The lord, if a bot with a belief wants him alive.
    pub(crate) ward: Option<Seat>,
}

pub(crate) fn living_lord(sight: Sight) -> Option<Seat> {
    sight.living().iter().find(|&seat| sight.role(seat) == Some(Role::Lord))
}

impl Stance {
    pub(crate) fn to(&self, seat: Seat) -> i32 {
        self.feelings[seat.index()]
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
        Self { feelings: stance, ward: None }
    }

    /// From the roles that are shown. Whoever hides theirs is fair game.
    pub(crate) fn naive(sight: Sight) -> Self {
        if !sight.mode().hides_roles() {
            let own = sight.allegiance(sight.me());
            let is_ally =
                |seat| own.zip(sight.allegiance(seat)).is_some_and(|(own, other)| own.is_allied_with(other));
            return Self::from(sight, |seat| if is_ally(seat) { 95 } else { -100 });
        }
        let own = sight.role(sight.me());
        Self::from(sight, |seat| match (own, sight.role(seat)) {
            (Some(Role::Rebel), Some(Role::Lord)) => -100,
            (Some(Role::Renegade), Some(Role::Lord)) if sight.living().len() == 2 => -100,
            (_, Some(Role::Lord)) => 90,
            _ => -40,
        })
    }

    pub(crate) fn informed(sight: Sight, belief: &Belief) -> Self {
        if !sight.mode().hides_roles() {
            return Self::naive(sight);
        }
        let (me, odds) = (sight.me(), belief.odds(sight));
        let lord = living_lord(sight);
        let (lords_hp, rebels) = (lord.map_or(0, |lord| sight.hp(lord)), sight.living_with(Role::Rebel));
        let lead = rebels_lead(sight, &odds, lord);
        // Towards the lord, and towards a sure loyalist, rebel and renegade.
        let (to_lord, feelings) = match sight.role(me) {
            Some(Role::Rebel) => (-100, [-55.0, 95.0, if lead > 0.0 { -45.0 } else { -10.0 }]),
            Some(Role::Renegade) if sight.living().len() == 2 => (-100, [0.0; 3]),
            // It keeps the sides level, and needs the lord to die last.
            Some(Role::Renegade) if rebels == 0 => (if lords_hp <= 2 { 90 } else { 10 }, [-90.0, 0.0, -90.0]),
            Some(Role::Renegade) if lords_hp <= 2 => (95, [30.0, -90.0, 0.0]),
            Some(Role::Renegade) if lead > 0.0 => (50, [0.0, -80.0, -20.0]),
            Some(Role::Renegade) => (20, [-70.0, -5.0, -40.0]),
            _ if rebels == 0 => (100, [70.0, 0.0, -95.0]),
            _ => (100, [80.0, -90.0, if lead > 0.0 { 20.0 } else { -10.0 }]),
        };
        let mut stance = Self::from(sight, |seat| match Some(seat) == lord {
            true => to_lord,
            false => {
                odds.of(seat).iter().zip(feelings).map(|(chance, feeling)| chance * feeling).sum::<f32>()
                    as i32
            }
        });
        // With the rebels gone, somebody has to be tried, or the game would never end.
        let others = sight.living().without(me).iter().filter(|&seat| Some(seat) != lord);
        if let Some(suspect) = others.min_by_key(|&seat| stance.to(seat)).filter(|_| rebels == 0) {
            let patience = if Some(me) == lord { 3 * i32::from(sight.round().min(30)) } else { 60 };
            stance.feelings[suspect.index()] = stance.to(suspect).min(-patience);
        }
        Self { ward: lord.filter(|&lord| stance.likes(lord)), ..stance }
    }
}

/// How far the rebels seem to be ahead of the lord's side in HP and cards, from -1 to 1.
fn rebels_lead(sight: Sight, odds: &Odds, lord: Option<Seat>) -> f32 {
    let (mut loyal, mut rebellious) = (1.0, 0.0);
    for seat in sight.living().iter() {
        let strength = 5.0 + 2.0 * f32::from(sight.hp(seat)) + sight.hand_size(seat).min(6) as f32;
        let [loyalist, rebel, _] = match sight.role(seat) {
            _ if Some(seat) == lord => [1.0, 0.0, 0.0],
            Some(role) => HIDDEN_ROLES.map(|each| f32::from(each == role)),
            None => odds.of(seat),
        };
        (loyal, rebellious) = (loyal + loyalist * strength, rebellious + rebel * strength);
    }
    (rebellious - loyal) / (rebellious + loyal)
}
