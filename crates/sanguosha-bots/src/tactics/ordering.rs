//! What goes before what in a play phase.

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{Intent, Pick, Slot};

use super::Mind;
use super::equipping::BETTER;
use super::moves::{Move, Moves};
use super::thrift::prey;
use crate::gists::*;

/// From this chance in a hundred, a blow is expected to land.
const LANDS: i32 = 60;

impl Mind<'_> {
    /// Cards that cost nothing are drawn, the last point of HP is made safe and the ward is freed, before anything is decided.
    pub(super) fn comes_before_all(&self, it: &Move) -> bool {
        match (it.picks.as_deref(), it.purpose.gist()) {
            (Some([Pick::Card(_)]), GIVE) | (Some([Pick::Skill(_)]), LUCKY_DRAW) => true,
            (Some([Pick::Card(_)]), HEAL) => self.sight.hp(self.me()) <= 1 && self.excess() > 0,
            (Some([Pick::Card(_), _]), (_, LosesCards, _)) => {
                it.intent == Intent::Helps && it.target == self.stance.ward
            }
            _ => false,
        }
    }

    /// Once an attack is primed, only what prepares it goes first: anything else may take its card, its reach or its point.
    pub(super) fn follow_through(&self, moves: &mut Moves) {
        if self.turn().is_primed && !prey(moves).is_empty() {
            let serves = |it: &Move| it.is_an_attack() || self.prepares(it, moves);
            let mut serves = moves.iter().map(serves).collect::<SmallVec<[bool; 16]>>().into_iter();
            moves.retain(|_| serves.next() == Some(true));
        }
    }

    /// An attack waits for whatever would make the most of it. Nobody is healed, handed a card or hindered while they
    /// might be killed.
    pub(super) fn put_in_order(&self, moves: &mut Moves) {
        let is_unprepared = !prey(moves).is_empty() && moves.iter().any(|it| self.prepares(it, moves));
        let strips_armour = |it: &Move| {
            it.is_approved
                && it.strips()
                && it.target.is_some_and(|seat| self.sight.equipped(seat, Slot::Armor).is_some())
        };
        let has_armour_to_strip = moves.iter().any(strips_armour);
        let doomed: SeatSet = moves
            .iter()
            .filter(|it| it.is_approved && self.may_kill(it))
            .filter_map(|it| it.target)
            .collect();
        let is_generous = |it: &Move| it.purpose.chief().whom == Everyone && it.intent == Intent::Helps;
        let may_kill = moves.iter().any(is_generous) && moves.iter().any(|it| self.may_kill(it));
        moves.retain(|it| match it.purpose.gist() {
            ATTACK => !is_unprepared,
            (Others, Hurt, _) => !has_armour_to_strip,
            HINDER => it.target.is_none_or(|seat| !doomed.contains(seat)),
            _ => !(may_kill && is_generous(it)),
        });
    }

    /// What is left of [`put_in_order`](Self::put_in_order) without habits.
    pub(super) fn prime_first(&self, moves: &mut Moves) {
        if moves.iter().any(|it| it.purpose.gist() == PRIME && self.prepares(it, moves)) {
            moves.retain(|it| !it.is_an_attack());
        }
    }

    /// Of the cards that are to be used anyway, those go first that the bot's own skill would pay for.
    pub(super) fn draw_first(&self, moves: &mut Moves) {
        let pays = |it: &Move| match it.first_pick() {
            Some(Pick::Card(card)) => {
                Some(it.is_approved && self.joy_of_windfalls(self.face(card), true, None) > 0)
            }
            _ => None,
        };
        if self.gleaners().contains(self.me()) && moves.iter().any(|it| pays(it) == Some(true)) {
            moves.retain(|it| pays(it) != Some(false) || it.purpose.gist() == EQUIP || self.may_kill(it));
        }
    }

    fn prepares(&self, it: &Move, moves: &[Move]) -> bool {
        let (sight, me) = (self.sight, self.me());
        let is_frail = |seat: Seat| sight.hp(seat) <= 2 && self.stance.dislikes(seat);
        match (it.purpose.gist(), it.first_pick()) {
            ((Target, Exposed, Surely), first) => it.is_approved && self.foresees(first),
            _ if it.strips() => {
                let is_guarded = |seat| is_frail(seat) || sight.equipped(seat, Slot::Armor).is_some();
                let is_in_the_way = |seat| match sight.reaches(me, seat) {
                    true => is_guarded(seat),
                    false => {
                        self.just_fails_to_reach(me, seat)
                            && sight.equipped(seat, Slot::DefensiveHorse).is_some()
                    }
                };
                it.intent == Intent::Harms && it.merit > 0 && it.target.is_some_and(is_in_the_way)
            }
            ((Target, Chained, Surely), _) => {
                it.is_approved
                    && it.target.is_some()
                    && moves
                        .iter()
                        .any(|it| it.is_an_attack() && it.merit > 0 && self.is_elemental(it.missile))
            }
            (EQUIP, _) => {
                it.is_approved
                    && match self.slot_filled_by(it) {
                        Some(Slot::Weapon) => it.merit >= BETTER,
                        slot => slot == Some(Slot::OffensiveHorse),
                    }
            }
            (PRIME, first) => {
                let is_a_card = matches!(first, Some(Pick::Card(_)));
                let pays = |attack: &Move| {
                    let Some(seat) = attack
                        .target
                        .filter(|&it| attack.is_an_attack() && attack.merit > 0 && self.stance.dislikes(it))
                    else {
                        return false;
                    };
                    let short = sight.hp(seat) - self.points_of(attack);
                    short == 1
                        || short > 1
                            && is_a_card
                            && sight.hp(me) > 2
                            && self.chance_of_hitting(seat, UnlessJink) >= LANDS
                };
                is_a_card && (self.holding(PRIME) > 1 || self.excess() > 1) || moves.iter().any(pays)
            }
            _ => false,
        }
    }

    /// A skill does not take a card that is due to be used, nor the equipment that an attack which is due may need, unless
    /// it does more good. If it does far more, the card is not used as it is.
    pub(super) fn use_before_spending(&self, moves: &mut Moves, due: &[bool]) {
        if !moves.iter().any(|it| it.is_by_a_skill()) {
            return;
        }
        let outbid: SmallVec<[_; 2]> =
            moves.iter().filter(|it| self.is_outbid(it, moves)).map(|it| it.picks.clone()).collect();
        let due = moves
            .iter()
            .zip(due)
            .filter(|&(it, &is_due)| is_due && it.is_by_a_card() && !outbid.contains(&it.picks));
        let most = due.clone().map(|(it, _)| it.merit).max();
        let due: SmallVec<[Gist; 4]> = due.map(|(it, _)| it.purpose.gist()).collect();
        let is_needed = |card| {
            let worn = [Slot::Weapon, Slot::OffensiveHorse].map(|slot| self.sight.equipped(self.me(), slot));
            match worn.into_iter().flatten().any(|face| face.id == card) {
                true => due.contains(&ATTACK),
                false => due.contains(&self.gist_of(self.face(card))),
            }
        };
        moves.retain(|it| !outbid.contains(&it.picks));
        moves.retain(|it| {
            let is_better = it.is_approved && Some(it.merit) > most.max(Some(0));
            // What takes the whole hand will do as well with a smaller one.
            let can_wait = || {
                self.sight.hand_size(self.me()) > 1
                    && self.hand().all(|face| self.spends(it, |card| card == face.id))
            };
            due.is_empty()
                || !it.is_by_a_skill()
                || !self.spends(it, is_needed)
                || (is_better || self.may_kill(it)) && !can_wait()
        });
    }

    /// Whether one of these skills would make far more of the move's card.
    fn is_outbid(&self, it: &Move, moves: &[Move]) -> bool {
        let Some(used @ Pick::Card(card)) = it.first_pick() else { return false };
        let outbids = |skill: &Move| {
            skill.is_approved
                && matches!(skill.picks.as_deref(), Some(&[Pick::Skill(_), paid, ..]) if paid == used)
                && skill.cards().count() == 1
                && self.foresees(skill.first_pick())
                && skill.merit + self.worth(card) > it.merit * 3 / 2
        };
        it.purpose.gist() != HEAL && moves.iter().any(outbids) && !self.may_kill(it)
    }
}
