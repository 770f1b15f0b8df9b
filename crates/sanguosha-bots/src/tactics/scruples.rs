//! The harm that nobody does, and the help that nobody gives.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{Cause, Intent, Nature, Purpose, Question, Role};

use super::Mind;
use super::moves::Move;
use crate::gists::*;

/// From this feeling on nobody is harmed, and from its negative down nobody is helped.
pub(super) const SURE: i32 = 65;
/// How far the rebels are behind when a renegade leaves them be, and how far ahead when it leaves the loyalists be.
const REBELS_BEHIND: f32 = -0.05;
const REBELS_AHEAD: f32 = 0.05;
/// From this lead on, one side has no more need of a renegade, and the other much.
const FAR_AHEAD: f32 = 0.25;
/// Below this chance of their being a rebel, the lord's side needs somebody while the rebels live.
const NO_REBEL: f32 = 0.15;
/// From this chance of their being a loyalist, a lord kills nobody.
const MAY_BE_LOYAL: f32 = 0.2;
/// A card for everybody is held if it would kill so many hundredths of a friend more than of enemies.
const DEAREST_SWEEP: i32 = 20;
/// On its last point and with no Slash, a bot duels only if so many in a hundred would have none either.
const SAFE_BET: i32 = 70;
/// The ward's life counts as so many.
const WARDS_LIVES: i32 = 6;

impl Mind<'_> {
    pub(super) fn is_sensible(&self, purpose: Purpose, intent: Intent, seat: Seat) -> bool {
        let (feeling, change) = (self.stance.to(seat), purpose.chief().change);
        let wounds = matches!(change, Hurt | Harmed);
        match intent {
            _ if seat == self.me() => intent != Intent::Harms || self.prompt.question != Question::Play,
            Intent::Harms if change == LosesCards && self.is_hindered(seat) => true,
            Intent::Harms if self.prompt.question == Question::Play => {
                feeling < SURE
                    && !(wounds && self.is_blind_to(seat))
                    && !self.would_tip_the_scales(seat, wounds)
            }
            Intent::Harms => feeling < SURE,
            Intent::Helps => feeling > -SURE,
            Intent::Neutral => true,
        }
    }

    /// A lord's blows cost his side most, so he strikes nobody of whom nothing is known.
    fn is_blind_to(&self, seat: Seat) -> bool {
        self.sight.role(self.me()) == Some(Role::Lord)
            && self.stance.odds.of(seat)[0] > 0.1
            && self.belief.is_some_and(|belief| belief.is_silent(seat))
    }

    /// A lord who kills a loyalist loses every card, so a doubtful kill is not worth it.
    pub(super) fn dares_not_kill(&self, seat: Seat) -> bool {
        self.stance.odds.of(seat)[0] >= MAY_BE_LOYAL && self.sight.role(self.me()) == Some(Role::Lord)
    }

    /// A renegade wins only if the sides wear each other down and the lord dies last, so the weaker side has it for a friend.
    fn would_tip_the_scales(&self, seat: Seat, wounds: bool) -> bool {
        let (sight, lead) = (self.sight, self.stance.lead);
        let [loyalist, rebel, renegade] = self.stance.odds.of(seat);
        match sight.role(self.me()) {
            _ if self.belief.is_none_or(|belief| belief.census()[1] == 0) => return false,
            Some(Role::Renegade) => {}
            Some(Role::Rebel) => return renegade > 0.5 && lead < -FAR_AHEAD,
            _ => return !self.is_leader(seat) && rebel < NO_REBEL && lead > -FAR_AHEAD,
        }
        let is_lord_safe = || sight.living().iter().any(|it| self.is_leader(it) && sight.hp(it) > 2);
        match self.is_leader(seat) {
            true => lead > REBELS_AHEAD || wounds && sight.hp(seat) <= 2,
            false if rebel > 0.5 => lead < REBELS_BEHIND && is_lord_safe(),
            false => loyalist > 0.5 && lead > REBELS_AHEAD,
        }
    }

    /// Whether a play would cost its own side more than the enemy, by what follows from it or whom else it reaches.
    pub(super) fn is_reckless(&self, it: &Move) -> bool {
        let (sight, me) = (self.sight, self.me());
        match (it.purpose.gist(), it.target) {
            ((Others, Hurt, way), _) => {
                let doomed = sight.living().without(me).iter().filter(|&seat| sight.hp(seat) <= 1);
                let grief = |seat| {
                    let lives =
                        if Some(seat) == self.stance.ward || self.is_leader(seat) { WARDS_LIVES } else { 1 };
                    lives * self.stance.to(seat) * self.chance_of_hitting(seat, way).max(20) / 100
                };
                let doomed = doomed.filter(|&seat| !self.is_immune(seat, it.missile));
                doomed.map(grief).sum::<i32>() > DEAREST_SWEEP
            }
            ((Target, Hurt, way), Some(seat)) if it.wounds() => {
                let is_elemental =
                    it.missile.is_some_and(|it| sight.content().kind(it.kind).nature != Nature::Normal);
                let would_burn = |it: Seat| {
                    sight.is_chained(it)
                        && self.stance.to(it) >= SURE
                        && sight.hp(it) <= 1 + i16::from(self.turn().is_primed)
                };
                let wins = self.is_leader(seat) && sight.hp(seat) <= 1 && self.stance.dislikes(seat);
                let is_a_wager = way == InDuel
                    && sight.hp(me) <= 1
                    && self.holding(ATTACK) == 0
                    && self.chance_of_hitting(seat, InDuel) < SAFE_BET;
                it.merit < 0 && self.stance.dislikes(seat)
                    || is_a_wager && !wins
                    || sight.hp(seat) <= 1 && self.dares_not_kill(seat)
                    || is_elemental
                        && sight.is_chained(seat)
                        && !wins
                        && (sight.living().iter().any(would_burn)
                            || self.joy_of_hitting(seat, it.missile) < 0)
            }
            _ => false,
        }
    }

    /// Whether the card that is asked for is in a duel that a friend can worse afford to lose.
    pub(super) fn yields_the_duel(&self) -> bool {
        let Some((Cause::Card(kind), foe)) = self.prompt.cause.zip(self.prompt.from) else { return false };
        let (own, theirs) = (self.sight.hp(self.me()), self.sight.hp(foe));
        let spare = own - if self.is_leader(self.me()) { 2 } else { 1 };
        self.skilful
            && self.sight.content().kind(kind).purpose.gist() == DUEL
            && spare > 0
            && (self.stance.to(foe) >= SURE && (spare >= theirs || self.is_leader(foe))
                || theirs <= 1 && self.dares_not_kill(foe))
    }
}
