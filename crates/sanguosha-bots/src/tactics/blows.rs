//! What a point of damage comes to, once the skills of its dealer and its victim have had their say.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardKind, Cause, Clause, Purpose};

use super::Mind;
use super::aiming::Missile;
use super::parts::amount;
use crate::gists::*;

/// The HP is lost in a way that no other skill answers.
fn is_no_damage(told: &[Purpose]) -> bool {
    told.iter().any(|it| it.gist() == (Target, Hurt, Instead))
}

impl Mind<'_> {
    fn foresee_blow(&self, source: Option<Seat>, victim: Seat, missile: Option<Missile>) -> Vec<Purpose> {
        let card = missile.map(|card| (card.kind, card.colour));
        if self.skilful { self.sight.foresee_blow(source, victim, card) } else { Vec::new() }
    }

    fn is_prevented(&self, told: &[Purpose], source: Option<Seat>) -> bool {
        let prevents = |it: &Purpose| match it.gist() {
            (Target, Shielded, Otherwise) => source == Some(self.me()) && !self.has_a_basic_card_to_spare(),
            _ => it.has(Target, Shielded) && !is_no_damage(told),
        };
        told.iter().any(prevents)
    }

    /// Besides the attack itself.
    fn has_a_basic_card_to_spare(&self) -> bool {
        self.holding(ATTACK).saturating_sub(1) + self.holding(DODGE) + self.holding(PRIME).saturating_sub(1)
            > 0
    }

    pub(crate) fn is_harmless(&self, source: Option<Seat>, victim: Seat, missile: Option<Missile>) -> bool {
        self.is_prevented(&self.foresee_blow(source, victim, missile), source)
    }

    /// Whether the bot's attack would silence the skills that defend `victim`.
    pub(crate) fn would_silence(&self, victim: Seat, missile: Option<Missile>) -> bool {
        let told = self.foresee_blow(Some(self.me()), victim, missile);
        told.iter().any(|it| it.gist() == (Target, Exposed, Surely))
    }

    pub(super) fn gets_past_armour(&self, victim: Seat, missile: Option<Missile>) -> bool {
        self.foresee_blow(Some(self.me()), victim, missile)
            .iter()
            .any(|it| it.gist() == (Target, Exposed, Instead))
    }

    pub(super) fn cannot_hurt_with(&self, kind: CardKind) -> bool {
        let (me, missile) = (self.me(), Some(Missile::plain(kind)));
        self.sight.living().without(me).iter().all(|seat| self.is_harmless(Some(me), seat, missile))
    }

    /// Whether the card that is asking would do `victim` no damage if it went unanswered.
    pub(super) fn is_an_empty_threat(&self, victim: Seat) -> bool {
        let Some(Cause::Card(kind)) = self.prompt.cause else { return false };
        let Clause { whom, change, .. } = self.sight.content().kind(kind).purpose.chief();
        let source = self.prompt.from.filter(|_| whom != Anyone);
        change == Hurt && self.is_harmless(source, victim, Some(Missile::plain(kind)))
    }

    /// How glad the bot would be to see `source` deal it, with all that follows.
    pub(super) fn joy_of_a_blow(&self, source: Seat, victim: Seat, missile: Option<Missile>) -> i32 {
        let told = self.foresee_blow(Some(source), victim, missile);
        if self.is_prevented(&told, Some(source)) {
            0
        } else {
            self.joy_of_hurting(victim) + self.joy_of_sequels(&told, source, victim)
        }
    }

    /// The same for only what follows, where the bot deals it with no card.
    pub(super) fn joy_of_what_follows(&self, victim: Seat) -> i32 {
        self.joy_of_sequels(&self.foresee_blow(Some(self.me()), victim, None), self.me(), victim)
    }

    fn joy_of_sequels(&self, told: &[Purpose], source: Seat, victim: Seat) -> i32 {
        let sight = self.sight;
        // The last enemy has to be fought, whatever it costs.
        let is_the_last = || {
            sight.reserves(victim) == 0
                && self.stance.dislikes(victim)
                && sight.living().without(victim).iter().all(|it| self.stance.likes(it))
        };
        let ends_the_game = || sight.hp(victim) <= 1 && self.is_leader(victim);
        if told.is_empty() || is_no_damage(told) || ends_the_game() || is_the_last() {
            return 0;
        }
        let clauses = told.iter().flat_map(|it| [it.chief()].into_iter().chain(it.further()));
        let joy = |clause: Clause| match (clause.whom, clause.change) {
            _ if clause.way == Otherwise => 0,
            (User, _) => self.joy_of(clause, source),
            // The wound that it heals is yet to come.
            (_, Healed) => -self.joy_of_hurting(victim) * amount(clause),
            _ => self.joy_of(clause, victim),
        };
        clauses.map(joy).sum()
    }
}
