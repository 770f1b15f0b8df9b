//! The answers to other prompts about which nobody thinks twice.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{Cause, Pick, Question};

use super::scruples::SURE;
use super::{Mind, Missile};
use crate::gists::*;
use crate::worth::PRICE;

/// From this chance in a hundred, a blow is taken to be coming.
const LIKELY: i32 = 50;
/// A trick that is worth so much to stop is stopped.
const DIRE: i32 = 118;

impl Mind<'_> {
    /// Whether nobody would think twice about the tactics' answer to a prompt.
    pub(super) fn is_obvious(&self, usual: Option<&[Pick]>) -> bool {
        let (purpose, me) = (self.prompt.purpose, self.me());
        match (self.prompt.question, purpose.gist(), usual) {
            (Question::Card { more, .. }, HEAL, Some(_)) => {
                self.prompt.to.is_none_or(|seat| self.must_save(seat, more))
            }
            (Question::Card { more, .. }, HEAL, None) => {
                let is_past_saving = usize::from(more) >= self.holding(HEAL).max(1);
                is_past_saving || self.has_commanders() && self.needs_its_last_heal()
            }
            (Question::Card { .. }, _, None) => self.yields_the_duel(),
            (Question::Card { .. }, DODGE, Some(_)) if self.may_die_of_it() => true,
            _ if !self.keeps_habits => false,
            (Question::Card { more, .. }, DODGE, Some(picks)) => more > 0 || !self.may_take_the_blow(picks),
            (Question::Card { .. }, (Asker, Helped, Surely), Some([Pick::Card(_)])) => {
                self.prompt.to == self.stance.ward
            }
            (Question::Invoke, (Anyone, Helped, Surely), _) => true,
            (Question::Invoke, BENEFIT | (User, Draws, Surely), Some(_)) => {
                purpose.further().all(|it| (it.whom, it.change) == (Anyone, Exposed))
            }
            // One more card sees a blow through.
            (Question::Select { .. }, (Target, Harmed, Surely), Some(picks)) => {
                matches!(picks, [Pick::Card(_)]) && self.sight.turn() == Some(me)
            }
            (Question::Select { .. }, _, None) => purpose.price > 0,
            _ => false,
        }
    }

    /// Whether the card that is asking would bring the bot to the point of death if it went unanswered.
    fn may_die_of_it(&self) -> bool {
        let missile = match self.prompt.cause {
            Some(Cause::Card(kind)) => Some(Missile::plain(kind)),
            _ => None,
        };
        self.sight.hp(self.me()) <= self.outlook(self.prompt.from, self.me(), missile).points()
    }

    /// Whether a wound may cost less than these picks, which would keep it off.
    fn may_take_the_blow(&self, picks: &[Pick]) -> bool {
        let has_another =
            matches!(*picks, [Pick::Card(card)] if self.holding(self.gist_of(self.face(card))) > 1);
        let (sight, me) = (self.sight, self.me());
        let is_dear = !matches!(picks, [Pick::Card(_)]) && self.worth_of_all(picks) >= PRICE;
        (!has_another && sight.answers_damage(me) || is_dear)
            && sight.hp(me) > if self.is_leader(me) { 3 } else { 1 }
    }

    /// `more` is how many further heals they need.
    fn must_save(&self, seat: Seat, more: u8) -> bool {
        let has_spare = self.holding(HEAL) > usize::from(more) + 1;
        let needs_none = self.sight.hp(self.me()) > 1 && !self.needs_its_last_heal();
        seat == self.me()
            || Some(seat) == self.stance.ward
            || has_spare
            || needs_none && self.stance.to(seat) >= SURE
    }

    /// Whether the trick that is being asked about is likely to kill somebody who must not die, or to cost the bot a full hand, or
    /// whether it has more Nullifies than it can keep.
    pub(super) fn must_stop_it(&self, merit: i32) -> bool {
        let Some((Cause::Card(trick), seat)) = self.prompt.cause.zip(self.prompt.to) else { return false };
        let (purpose, me) = (self.sight.content().kind(trick).purpose, self.me());
        match purpose.gist() {
            _ if merit >= DIRE => true,
            HINDER => seat == me && self.excess() > 0,
            _ if self.holding(CANCEL) > self.sight.hand_limit(me).max(1) => true,
            (Target | Others, Hurt, way) if self.sight.hp(seat) <= 1 && self.stance.to(seat) >= SURE => {
                way == BySuit || self.chance_of_hitting(seat, way) >= LIKELY
            }
            _ => false,
        }
    }

    /// Whether the last Nullify will be needed for something worse than this, which is worth so much to stop: the same
    /// trick's next victims, or what hangs over the bot's own turn.
    pub(super) fn needs_its_last_counter(&self, merit: i32) -> bool {
        let Some((Cause::Card(trick), seat)) = self.prompt.cause.zip(self.prompt.to) else { return false };
        let (sight, me, chief) = (self.sight, self.me(), self.sight.content().kind(trick).purpose.chief());
        let grief = |seat| -self.joy_of_hurting(seat) * self.chance_of_hitting(seat, chief.way) / 100;
        let next = sight.living().after(seat).take_while(|&it| Some(it) != self.prompt.from && it != seat);
        let mut next =
            next.filter(|_| (chief.whom, chief.change) == (Others, Hurt) && self.prompt.from.is_some());
        let is_in_danger =
            |it| (sight.hp(it) <= 1 || Some(it) == self.stance.ward) && grief(it) > merit * 5 / 4;
        let is_next_to_judge = self.is_hindered(me) && sight.turn() != Some(me) && sight.hp(seat) > 1;
        self.holding(CANCEL) == 1 && (next.any(is_in_danger) || is_next_to_judge && merit < DIRE)
    }
}
