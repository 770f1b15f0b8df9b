//! What nobody wastes.

use std::cell::OnceCell;

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet, Signal};
use taoyuan_sanguosha::{CardId, Intent, Question};

use super::keeping::GUARD;
use super::moves::{Move, Moves};
use super::scruples::SURE;
use super::{Mind, Missile};
use crate::gists::*;

/// The round from which a game may end at any time.
const LATE: u16 = 4;
/// A card for everybody makes enemies, and waits until it does at least this much good.
const WORTH_A_SWEEP: i32 = 15;

impl Mind<'_> {
    /// Nothing is spent on an attack that cannot come, and an attack goes where it has been prepared.
    pub(super) fn keep_to_the_point(&self, moves: &mut Moves) {
        let prey = prey(moves);
        let exposed = self.turn().exposed.filter(|&seat| prey.contains(seat));
        let is_plain = |it: &&Move| it.is_an_attack() && it.is_by_a_card();
        let in_plain_reach: SeatSet = moves.iter().filter(is_plain).filter_map(|it| it.target).collect();
        // Other cards are not made into one that is held, unless one of them would be lost anyway.
        let is_roundabout =
            |it: &Move| it.is_by_a_skill() && it.cards().count() > usize::from(self.excess() > 0);
        // A card is not recast that could free a friend from a dangerous chain.
        let is_in_chains = |seat| self.sight.is_chained(seat) && self.stance.to(seat) >= SURE;
        let frees = moves
            .iter()
            .filter(|it| it.purpose.chief().change == Chained && it.target.is_some_and(is_in_chains));
        let frees: SmallVec<[_; 2]> =
            frees.filter(|_| self.is_chained_in_peril()).map(Move::first_pick).collect();
        let is_idle = |it: &&Move| it.purpose.gist() == PRIME && !self.is_worth_priming(it, moves);
        let idle: SmallVec<[_; 2]> = moves.iter().filter(is_idle).map(Move::first_pick).collect();
        moves.retain(|it| match it.purpose.gist() {
            PRIME => !idle.contains(&it.first_pick()),
            (Anyone, Exposed, Surely) => !prey.is_empty(),
            (Target, Exposed, Surely) => {
                exposed.is_none() && it.target.is_some_and(|seat| self.can_attack(seat)) && !prey.is_empty()
            }
            ATTACK if is_roundabout(it) && it.target.is_some_and(|it| in_plain_reach.contains(it)) => false,
            (User, Draws, Surely) if it.is_by_a_card() => !frees.contains(&it.first_pick()),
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

    /// Whether two friends are chained together, or a frail one to anybody.
    fn is_chained_in_peril(&self) -> bool {
        let chained = self.sight.living().iter().filter(|&seat| self.sight.is_chained(seat));
        let peril =
            |seat| usize::from(self.stance.to(seat) >= SURE) * (1 + usize::from(self.sight.hp(seat) <= 1));
        chained.clone().count() > 1 && chained.map(peril).sum::<usize>() > 1
    }

    /// Whether a play spends what is better kept, or does more harm than good.
    pub(super) fn is_wasteful(&self, it: &Move) -> bool {
        let is_a_trade = matches!(it.purpose.gist(), TRADE | GIVE | EQUIP) || self.foresees(it.first_pick());
        let bleeds = it.purpose.has(User, Hurt) && it.target.is_some() && it.cards().next().is_none();
        let is_a_whim = !it.is_approved && it.is_by_a_skill() && !self.may_kill(it);
        self.squanders_a_heal(it)
            || is_a_whim && it.cards().any(|card| self.worth(card) >= GUARD)
            || is_a_whim && it.target.is_some() && !is_a_trade && it.merit + self.side_effects(it.purpose) < 0
            || it.merit < 0 && !it.is_approved && !is_a_trade
            || it.purpose.chief().whom == Others && it.wounds() && it.merit < WORTH_A_SWEEP
            || bleeds && self.sight.hp(self.me()) <= 2 && !self.may_kill(it)
    }

    /// Whether something that makes an attack stronger would add to the best of these, and can be spared.
    fn is_worth_priming(&self, primer: &Move, moves: &[Move]) -> bool {
        let (sight, is_apart) =
            (self.sight, |it: &Move| it.cards().all(|card| primer.cards().all(|own| own != card)));
        let is_a_lifeline = primer.cards().any(|card| self.is_a_lifeline(card))
            && sight.hand_limit(self.me()) > self.holding(HEAL);
        // One that takes no card of the bot's own is a call, which nobody may answer.
        let is_in_hand = |it: &&Move| it.is_an_attack() && it.merit > 0 && it.cards().next().is_some();
        let attacks = moves.iter().filter(is_in_hand).filter(|it| is_apart(it));
        let attacks = attacks.filter_map(|it| Some((self.primed(it)?, it.target?, it)));
        let attacks = attacks.filter(|(primed, ..)| !self.is_reckless(primed));
        attacks.max_by_key(|(primed, ..)| primed.merit).is_some_and(|(primed, seat, it)| {
            let points = self.points_of(&primed);
            let kills = (self.points_of(it) + 1..=points).contains(&sight.hp(seat));
            primed.merit > 0
                && (points > self.points_of(it) || self.turn().is_primed)
                && (!is_a_lifeline || kills && (self.is_leader(seat) || sight.hand_size(seat) == 0))
        })
    }

    /// The same attack, once something has made it stronger.
    fn primed(&self, attack: &Move) -> Option<Move> {
        let missile = Some(Missile { is_primed: true, ..attack.missile? });
        let merit = self.merit_of_an_attack(attack.target?, missile);
        Some(Move { missile, merit, points: OnceCell::new(), ..attack.clone() })
    }

    /// Whether it takes such a card, picked or not.
    pub(super) fn spends(&self, it: &Move, such: impl Fn(CardId) -> bool) -> bool {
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
        let is_fine = is_a_play && it.is_by_a_card()
            || it.purpose.chief().change == Healed
            || it.is_approved && (!is_a_play || self.wounds(self.me()) == 0);
        !is_fine && self.holding(HEAL) > 0 && self.spends(it, |card| self.gist_of(self.face(card)) == HEAL)
    }

    /// Whether somebody dear is so much nearer to death that the bot's own wound can wait.
    pub(super) fn keeps_its_heals_for_a_friend(&self) -> bool {
        let (sight, me) = (self.sight, self.me());
        let needs_it = |seat| match Some(seat) == self.stance.ward {
            _ if seat == me => false,
            true => sight.hp(seat) <= 2 && sight.hp(seat) <= sight.hp(me),
            false => sight.hp(seat) <= 1 && sight.hp(me) > 2 && self.stance.to(seat) >= SURE,
        };
        let has_room = self.excess() == 0 || self.holding(HEAL) < sight.hand_limit(me);
        has_room && sight.living().iter().any(needs_it) && !self.is_called_for(Signal::CanHeal)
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
