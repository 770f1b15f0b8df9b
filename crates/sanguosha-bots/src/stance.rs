//! How a bot feels about each seat.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{Role, Sight};

use crate::belief::{Belief, HIDDEN_ROLES, Odds};
use crate::kingdoms::{allies, members, unknown};
use crate::learning::level;

/// Above this a seat is a friend, and below its negative an enemy.
const CLEAR: i32 = 25;
/// The lord's side is the stronger of two that look equal, since it has the lord's skills and in the end the renegade.
/// Those count for more at a small table.
const EVEN_IF_SMALL: f32 = 0.27;
const EVEN_IF_LARGE: f32 = 0.04;
const SMALL: usize = 6;
/// What it adds to the rebels' lead that everybody hits whomever they can.
const AMONG_THE_RECKLESS: f32 = 0.5;
/// From this lead on, one side has no more need of a renegade, and the other much.
const FAR_AHEAD: f32 = 0.45;
/// Towards an unknown character who is surely no ally, and at the most towards one who has to be tried.
const STRANGER: i32 = -85;
const SUSPECT: i32 = -60;

#[derive(Clone, Copy)]
pub(crate) struct Stance {
    /// For each seat, from -100 (wants them dead) to 100 (as dear as itself).
    feelings: [i32; Seat::LIMIT],
    /// The lord or a commander, if a bot with a belief wants them alive.
    pub(crate) ward: Option<Seat>,
    /// For each seat, in a hundred: that killing them would be punished as the killing of an ally.
    kinship: [u8; Seat::LIMIT],
    pub(crate) odds: Odds,
    /// How far the rebels seem to be ahead, from -1 to 1.
    pub(crate) lead: f32,
}

/// Whether the game ends with this seat's death.
pub(crate) fn is_leader(sight: Sight, seat: Seat) -> bool {
    sight.role(seat) == Some(Role::Lord) || sight.mode().commander_of(seat) == Some(seat)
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

    pub(crate) fn kinship(&self, seat: Seat) -> i32 {
        self.kinship[seat.index()].into()
    }

    fn from(sight: Sight, feeling: impl Fn(Seat) -> i32) -> Self {
        let mut stance = [0; Seat::LIMIT];
        for seat in sight.living().iter() {
            stance[seat.index()] = if seat == sight.me() { 100 } else { feeling(seat).clamp(-100, 100) };
        }
        Self { feelings: stance, ward: None, kinship: [0; Seat::LIMIT], odds: Odds::default(), lead: 0.0 }
    }

    /// From the roles that are shown. Whoever hides theirs is fair game.
    pub(crate) fn naive(sight: Sight) -> Self {
        if sight.mode().has_pairs() {
            let allies = allies(sight);
            return Self::from(sight, |seat| match sight.role(seat) {
                _ if allies.contains(seat) => 95,
                Some(_) => -100,
                None => -40,
            });
        }
        if !sight.mode().hides_roles() {
            let own = sight.allegiance(sight.me());
            let is_ally =
                |seat| own.zip(sight.allegiance(seat)).is_some_and(|(own, other)| own.is_allied_with(other));
            return Self::from(sight, |seat| if is_ally(seat) { 95 } else { -100 });
        }
        let mut stance = Self::from(sight, |_| -40);
        if let Some(lord) = living_lord(sight).filter(|&lord| lord != sight.me()) {
            stance.feelings[lord.index()] = match sight.role(sight.me()) {
                Some(Role::Rebel) => -100,
                Some(Role::Renegade) if sight.living().len() == 2 => -100,
                _ => 90,
            };
        }
        stance
    }

    pub(crate) fn informed(sight: Sight, belief: &Belief) -> Self {
        if sight.mode().has_pairs() {
            return Self::among_kingdoms(sight, belief);
        }
        if !sight.mode().hides_roles() {
            return Self { ward: sight.mode().commander_of(sight.me()), ..Self::naive(sight) };
        }
        let (me, odds) = (sight.me(), belief.odds(sight));
        let lord = belief.lord();
        let (lords_hp, rebels) = (lord.map_or(0, |lord| sight.hp(lord)), belief.census()[1]);
        let is_reckless = belief.recklessness() >= 3;
        let lead = rebels_lead(sight, &odds, lord)
            + weariness(sight)
            + if is_reckless { AMONG_THE_RECKLESS } else { 0.0 };
        // With the rebels far behind, behind, and ahead.
        let by_lead = |feelings: [f32; 3]| feelings[level(lead, [-FAR_AHEAD, 0.0])];
        let to_a_lord_who_can_wait = [90, 10, -30][level(lords_hp, [3, 4])];
        // Towards the lord, and towards a sure loyalist, rebel and renegade. Among the reckless no truce is kept.
        let (to_lord, feelings) = match sight.role(me) {
            Some(Role::Rebel) if is_reckless => (-100, [-45.0, 80.0, -40.0]),
            Some(Role::Rebel) => (-100, [-75.0, 95.0, by_lead([15.0, -10.0, -45.0])]),
            Some(Role::Renegade) if sight.living().len() == 2 => (-100, [0.0; 3]),
            // It keeps the sides level, and needs the lord to die last.
            Some(Role::Renegade) if rebels == 0 => (to_a_lord_who_can_wait, [-90.0, 0.0, -90.0]),
            Some(Role::Renegade) if lords_hp <= 1 || lead > FAR_AHEAD => (95, [30.0, -90.0, 0.0]),
            Some(Role::Renegade) if lead > 0.0 => (to_a_lord_who_can_wait.max(50), [30.0, -35.0, -20.0]),
            Some(Role::Renegade) if lords_hp == 2 => (90, [-10.0, 40.0, -20.0]),
            Some(Role::Renegade) => (to_a_lord_who_can_wait, [-38.0, 50.0, -40.0]),
            _ if rebels == 0 => (100, [70.0, 0.0, -95.0]),
            _ if is_reckless => (100, [60.0, -90.0, -10.0]),
            _ => (100, [80.0, -90.0, by_lead([-30.0, 15.0, 20.0])]),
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
        if rebels == 0
            && let Some(suspect) = others.min_by_key(|&seat| stance.to(seat))
        {
            let patience = if Some(me) == lord { 3 * i32::from(sight.round().min(30)) } else { 60 };
            stance.feelings[suspect.index()] = stance.to(suspect).min(-patience);
        }
        Self { ward: lord.filter(|&lord| stance.likes(lord)), odds, lead, ..stance }
    }

    /// Of the other sides the strongest is the worst enemy. The unknown are judged by their chance of being allies.
    fn among_kingdoms(sight: Sight, belief: &Belief) -> Self {
        let (me, allies, unknown) = (sight.me(), allies(sight), unknown(sight).without(sight.me()));
        let (mut might, mut alliance) = ([0.0; Seat::LIMIT], [0.0; Seat::LIMIT]);
        for seat in sight.living().without(me).iter() {
            if allies.contains(seat) {
                alliance[seat.index()] = 1.0;
            } else if unknown.contains(seat) {
                alliance[seat.index()] = belief.leanings().chance_of_alliance(sight, seat);
            } else {
                let side = sight.kingdom(seat).map_or(SeatSet::only(seat), |kingdom| members(sight, kingdom));
                might[seat.index()] =
                    side.intersection(sight.living()).iter().map(|it| strength(sight, it).max(1.0)).sum();
            }
        }
        let mightiest = might.into_iter().fold(0.0, f32::max);
        let mut stance = Self::from(sight, |seat| {
            let lean = 2.0 * alliance[seat.index()] - 1.0;
            match sight.role(seat) {
                _ if allies.contains(seat) => 95,
                Some(_) => -50 - (50.0 * might[seat.index()] / mightiest) as i32,
                None => ((95.0 * lean * lean.abs().sqrt()) as i32).max(STRANGER),
            }
        });
        // The game would be over if all were allies, so with no known enemy somebody has to be tried.
        if let Some(suspect) = unknown.iter().min_by_key(|&seat| stance.to(seat))
            && mightiest == 0.0
            && sight.living() != sight.seats()
        {
            stance.feelings[suspect.index()] = stance.to(suspect).min(SUSPECT);
            alliance[suspect.index()] *= 1.0 - 1.0 / unknown.len() as f32;
        }
        if sight.kingdom(me).is_some() {
            stance.kinship = alliance.map(|chance| (100.0 * chance) as u8);
        }
        stance
    }
}

/// A renegade could keep the sides level for ever, so in a long game the rebels count as further and further ahead.
fn weariness(sight: Sight) -> f32 {
    f32::from(sight.round().saturating_sub(20).min(30)) * 0.05
}

fn strength(sight: Sight, seat: Seat) -> f32 {
    5.0 + 2.0 * f32::from(sight.hp(seat)) + sight.hand_size(seat).min(6) as f32
}

/// How far the rebels seem to be ahead of the lord's side, from about -1 to 1. A side's HP and cards count once for
/// each member, since each has a turn to use them in.
fn rebels_lead(sight: Sight, odds: &Odds, lord: Option<Seat>) -> f32 {
    let (mut strengths, mut members) = ([1.0, 0.0], [0.0; 2]);
    let own = HIDDEN_ROLES.map(|role| f32::from(sight.role(sight.me()) == Some(role)));
    for seat in sight.living().iter() {
        let strength = strength(sight, seat);
        let [loyalist, rebel, _] = match seat {
            _ if Some(seat) == lord => [1.0, 0.0, 0.0],
            _ if seat == sight.me() => own,
            _ => odds.of(seat),
        };
        for (side, chance) in [loyalist, rebel].into_iter().enumerate() {
            (strengths[side], members[side]) = (strengths[side] + chance * strength, members[side] + chance);
        }
    }
    let [loyal, rebellious] = [0, 1].map(|side| strengths[side] * members[side].max(1.0));
    (rebellious - loyal) / (rebellious + loyal)
        - if sight.seats().len() <= SMALL { EVEN_IF_SMALL } else { EVEN_IF_LARGE }
}
