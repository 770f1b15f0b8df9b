//! What nobody wastes.

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet, Signal};
use taoyuan_sanguosha::{CardId, Intent, Pick, Question, Slot};

use super::Mind;
use super::moves::{Move, Moves};
use super::scruples::SURE;
use crate::gists::*;

/// The round from which a game may end at any time.
const LATE: u16 = 4;

impl Mind<'_> {
    /// Nothing is spent on an attack that cannot come, and an attack goes where it has been prepared.
    pub(super) fn keep_to_the_point(&self, moves: &mut Moves) {
        let prey = prey(moves);
        let exposed = self.turn().exposed.filter(|&seat| prey.contains(seat));
        let is_plain = |it: &&Move| it.is_an_attack() && matches!(it.first_pick(), Some(Pick::Card(_)));
        let in_plain_reach: SeatSet = moves.iter().filter(is_plain).filter_map(|it| it.target).collect();
        // Other cards are not made into one that is held, unless one of them would be lost anyway.
        let is_roundabout = |it: &Move| {
            matches!(it.first_pick(), Some(Pick::Skill(_)))
                && it.cards().count() > usize::from(self.excess() > 0)
        };
        moves.retain(|it| match it.purpose.gist() {
            PRIME | (Anyone, Exposed, Surely) => !prey.is_empty(),
            (Target, Exposed, Surely) => {
                exposed.is_none() && it.target.is_some_and(|seat| self.can_attack(seat)) && !prey.is_empty()
            }
            ATTACK if is_roundabout(it) && it.target.is_some_and(|it| in_plain_reach.contains(it)) => false,
            (Target, Chained, Surely) => it.target.is_none_or(|seat| self.would_link(seat)),
            ATTACK => exposed.is_none_or(|seat| it.target == Some(seat)),
            _ => true,
        });
    }

    /// Whether chaining a seat frees it, or joins it to another enemy.
    fn would_link(&self, seat: Seat) -> bool {
        let is_a_link = |it| self.stance.to(it) < if self.sight.is_chained(it) { 0 } else { -50 };
        self.sight.is_chained(seat) || self.sight.living().without(seat).iter().any(is_a_link)
    }

    /// Whether it is the weapon without which no enemy would be in reach.
    pub(super) fn is_its_only_reach(&self, card: CardId) -> bool {
        let (sight, me) = (self.sight, self.me());
        let is_near = |seat| self.stance.dislikes(seat) && sight.distance(me, seat) <= 1;
        sight.equipped(me, Slot::Weapon).is_some_and(|worn| worn.id == card)
            && self.reaches_an_enemy()
            && !sight.living().iter().any(is_near)
    }

    /// An attack waits for whatever would make the most of it, and once it is primed, nothing that could spoil it goes first.
    pub(super) fn prepare_first(&self, moves: &mut Moves) {
        let is_frail = |seat: Seat| self.sight.hp(seat) <= 2 && self.stance.dislikes(seat);
        let prey = prey(moves);
        let goes_first = |it: &Move| match (it.purpose.gist(), it.first_pick()) {
            ((Target, Exposed, Surely), first) => it.is_approved && self.foresees(first),
            ((Target, LosesCards, Surely | ToUser), Some(Pick::Card(_))) => {
                let is_in_reach = |seat| is_frail(seat) && self.sight.reaches(self.me(), seat);
                it.intent == Intent::Harms && it.target.is_some_and(is_in_reach)
            }
            (PRIME, Some(Pick::Card(_))) => {
                let would_kill = || prey.iter().any(|seat| is_frail(seat) && self.sight.hp(seat) == 2);
                self.holding(PRIME) > 1 || self.excess() > 1 || self.sight.hp(self.me()) > 1 && would_kill()
            }
            _ => false,
        };
        let is_unprepared = moves.iter().any(Move::is_an_attack) && moves.iter().any(goes_first);
        let is_primed = self.turn().is_primed && !prey.is_empty();
        moves.retain(|it| match it.purpose.gist() {
            ATTACK => !is_unprepared,
            (_, Hurt, BySuit | InDuel) => !is_primed,
            _ => true,
        });
    }

    /// A skill does not take a card that is due to be used, nor the equipment that an attack which is due may need, unless
    /// it does more good.
    pub(super) fn use_before_spending(&self, moves: &mut Moves) {
        if !moves.iter().any(|it| matches!(it.first_pick(), Some(Pick::Skill(_)))) {
            return;
        }
        let due = moves.iter().filter(|it| matches!(it.first_pick(), Some(Pick::Card(_))) && self.is_due(it));
        let most = due.clone().map(|it| it.merit).max();
        let due: SmallVec<[Gist; 4]> = due.map(|it| it.purpose.gist()).collect();
        let is_needed = |card| {
            let worn = [Slot::Weapon, Slot::OffensiveHorse].map(|slot| self.sight.equipped(self.me(), slot));
            match worn.into_iter().flatten().any(|face| face.id == card) {
                true => due.contains(&ATTACK),
                false => due.contains(&self.gist_of(self.face(card))),
            }
        };
        moves.retain(|it| {
            let is_a_skill = matches!(it.first_pick(), Some(Pick::Skill(_)));
            let is_better = it.is_approved && Some(it.merit) > most.max(Some(0));
            due.is_empty() || !is_a_skill || is_better || self.may_kill(it) || !self.spends(it, is_needed)
        });
    }

    /// Whether it takes such a card, picked or not.
    fn spends(&self, it: &Move, such: impl Fn(CardId) -> bool) -> bool {
        let forecast = it
            .picks
            .as_deref()
            .filter(|_| self.foresees(it.first_pick()))
            .and_then(|it| self.sight.forecast(it));
        it.cards().chain(forecast.into_iter().flat_map(|it| it.spent)).any(such)
    }

    /// What can be done once a game waits until it is worth its price, can kill, or may be lost with its owner.
    pub(super) fn is_the_moment_for(&self, it: &Move) -> bool {
        let is_lethal = it.intent == Intent::Harms && it.target.is_some_and(|seat| self.sight.hp(seat) <= 1);
        let can_wait =
            it.intent == Intent::Harms && !self.foresees(it.first_pick()) && self.sight.round() < LATE;
        is_lethal || self.sight.hp(self.me()) <= 1 && it.merit >= 0 || it.is_approved && !can_wait
    }

    /// Whether it spends a card that heals on something else, where the tactics see no need or a wound could take it first.
    pub(super) fn squanders_a_heal(&self, it: &Move) -> bool {
        let is_a_play = self.prompt.question == Question::Play;
        let is_fine = is_a_play && matches!(it.first_pick(), Some(Pick::Card(_)))
            || it.purpose.chief().change == Healed
            || it.is_approved && (!is_a_play || self.wounds(self.me()) == 0);
        !is_fine && self.holding(HEAL) > 0 && self.spends(it, |card| self.gist_of(self.face(card)) == HEAL)
    }

    /// Whether somebody dear is so much nearer to death that the bot's own wound can wait.
    pub(super) fn keeps_its_heals_for_a_friend(&self) -> bool {
        let (sight, me) = (self.sight, self.me());
        let needs_it = |seat| match Some(seat) == self.stance.ward {
            true => sight.hp(seat) <= 2 && sight.hp(seat) < sight.hp(me),
            false => sight.hp(seat) <= 1 && sight.hp(me) > 2 && self.stance.to(seat) >= SURE,
        };
        let has_one = |seat| {
            seat != me
                && self.stance.likes(seat)
                && self.belief.is_some_and(|it| it.signals().stands(seat, Signal::CanHeal))
        };
        self.excess() == 0 && sight.living().iter().any(needs_it) && !sight.living().iter().any(has_one)
    }

    /// Whether it is a card that may be all that keeps the bot alive.
    pub(super) fn is_a_lifeline(&self, card: CardId) -> bool {
        let gist = self.gist_of(self.face(card));
        self.sight.hp(self.me()) <= 1 && matches!(gist, DODGE | PRIME) && self.holding(gist) == 1
    }
}

/// Those who are worth attacking, and can be.
pub(super) fn prey(moves: &[Move]) -> SeatSet {
    moves.iter().filter(|it| it.is_an_attack() && it.merit > 0).filter_map(|it| it.target).collect()
}
