//! What damage comes to, once the skills of its dealer and its victim have had their say.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{Blow, CardKind, Cause, Clause, Purpose, Slot, Told, Way};

use super::Mind;
use super::aiming::Missile;
use super::moves::Move;
use super::parts::amount;
use super::scruples::SURE;
use crate::belief::Sort;
use crate::gists::*;
use crate::worth::PRICE;

/// In a hundred: how much of a hit's worth there is in an attack that is dodged, since it costs them a card.
const A_MISS: i32 = 40;
/// In a hundred: that a hand with one card of a sort has a second, for each other card in it.
const ANOTHER: i32 = 12;

/// A blow, and what is foreseen of it.
pub(super) struct Outlook {
    blow: Blow,
    told: Told,
}

impl Outlook {
    fn clauses(&self) -> impl Iterator<Item = Clause> {
        self.told.iter().flat_map(|it| [it.chief()].into_iter().chain(it.further()))
    }

    pub(super) fn says(&self, gist: Gist) -> bool {
        self.told.iter().any(|it| it.gist() == gist)
    }

    /// The HP is lost in a way that no other skill answers.
    fn is_no_damage(&self) -> bool {
        self.says((Target, Hurt, Instead))
    }

    pub(super) fn points(&self) -> i16 {
        if self.says((Target, Shielded, Instead)) && !self.says((Target, Exposed, Instead)) {
            return 1;
        }
        let more = self.clauses().filter(|it| (it.whom, it.change, it.way) == (Target, Hurt, Surely));
        self.blow.points + more.map(|it| amount(it) as i16).sum::<i16>()
    }
}

impl Mind<'_> {
    pub(super) fn outlook(&self, source: Option<Seat>, victim: Seat, missile: Option<Missile>) -> Outlook {
        let blow = Blow {
            source,
            victim,
            card: missile.map(|card| (card.kind, card.colour)),
            points: 1 + missile.map_or(0, |card| card.is_primed.into()),
            weapon: missile.and_then(|card| card.weapon),
        };
        Outlook { blow, told: if self.skilful { self.sight.foresee_blow(blow) } else { Told::new() } }
    }

    fn is_prevented(&self, it: &Outlook) -> bool {
        let prevents = |told: &Purpose| match told.gist() {
            (Target, Shielded, Otherwise) => {
                it.blow.source == Some(self.me()) && !self.has_a_basic_card_to_spare(it)
            }
            (Target, Shielded, Surely) => !it.is_no_damage(),
            _ => false,
        };
        it.told.iter().any(prevents)
    }

    /// Besides the attack itself, and whatever is yet to prime it. The last of a sort, or one that heals, goes only for a kill.
    fn has_a_basic_card_to_spare(&self, it: &Outlook) -> bool {
        let [attacks, dodges, primes, heals] = [ATTACK, DODGE, PRIME, HEAL].map(|gist| self.holding(gist));
        let spent = 1 + usize::from(it.blow.points > 1 && !self.turn().is_primed && primes > 0);
        let kept = match self.sight.hp(it.blow.victim) <= it.points() {
            true => 0,
            false => {
                heals
                    + (dodges.min(1) + (primes + 1 - spent).min(1))
                        .saturating_sub(self.excess().saturating_sub(1))
            }
        };
        attacks + dodges + primes + heals > spent + kept
    }

    pub(crate) fn is_harmless(&self, source: Option<Seat>, victim: Seat, missile: Option<Missile>) -> bool {
        self.is_prevented(&self.outlook(source, victim, missile))
    }

    /// Whether the bot's attack would silence the skills that defend `victim`.
    pub(crate) fn would_silence(&self, victim: Seat, missile: Option<Missile>) -> bool {
        self.outlook(Some(self.me()), victim, missile).says((Target, Exposed, Surely))
    }

    pub(super) fn gets_past_armour(&self, victim: Seat, missile: Option<Missile>) -> bool {
        self.sight.equipped(victim, Slot::Armor).is_some()
            && self.outlook(Some(self.me()), victim, missile).says((Target, Exposed, Instead))
    }

    /// How much damage the bot would deal with it.
    pub(super) fn points(&self, victim: Seat, missile: Option<Missile>) -> i16 {
        self.outlook(Some(self.me()), victim, missile).points()
    }

    /// The same of a move, to its target.
    pub(crate) fn points_of(&self, it: &Move) -> i16 {
        let aimed = it.target.filter(|_| it.missile.is_some());
        *it.points.get_or_init(|| aimed.map_or(1, |seat| self.points(seat, it.missile)))
    }

    /// Whether a move's target would not live through it unaided.
    pub(super) fn is_lethal(&self, it: &Move) -> bool {
        it.target
            .map(|seat| self.sight.hp(seat))
            .is_some_and(|hp| hp <= 1 || hp <= 3 && hp <= self.points_of(it))
    }

    /// Whether it would do nothing to anybody but friends.
    pub(super) fn cannot_hurt_with(&self, kind: CardKind) -> bool {
        let (me, missile) = (self.me(), Some(Missile::plain(kind)));
        let mut others = self.sight.living().iter().filter(|&seat| self.stance.to(seat) < SURE);
        self.skilful
            && others.all(|seat| self.is_immune(seat, missile) || self.is_harmless(Some(me), seat, missile))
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
        self.joy_of_a_hit(&self.outlook(Some(source), victim, missile))
    }

    fn joy_of_a_hit(&self, it: &Outlook) -> i32 {
        match self.is_prevented(it) {
            true => 0,
            false => self.joy_of_wounding(it.blow.victim, it.points()) + self.joy_of_sequels(it, Surely),
        }
    }

    /// The same for only what follows, where the bot deals it with no card.
    pub(super) fn joy_of_what_follows(&self, victim: Seat) -> i32 {
        self.joy_of_sequels(&self.outlook(Some(self.me()), victim, None), Surely)
    }

    /// The joy of hurting `seat` with this card, and whoever the damage would spread to.
    pub(super) fn joy_of_hitting(&self, seat: Seat, missile: Option<Missile>) -> i32 {
        self.joy_of_spreading(&self.outlook(Some(self.me()), seat, missile), missile)
    }

    fn joy_of_spreading(&self, it: &Outlook, missile: Option<Missile>) -> i32 {
        let (sight, first) = (self.sight, it.blow.victim);
        let spreads =
            self.skilful && self.is_elemental(missile) && sight.is_chained(first) && !self.is_prevented(it);
        let linked = sight.living().without(first).iter().filter(|&seat| spreads && sight.is_chained(seat));
        self.joy_of_a_hit(it) + linked.map(|seat| self.joy_of_a_blow(self.me(), seat, missile)).sum::<i32>()
    }

    /// In a hundred: that they have the cards to keep it off, if they have one with this chance.
    fn chance_of_answering(&self, it: &Outlook, has_one: i32) -> i32 {
        let others = self.sight.hand_size(it.blow.victim).clamp(1, 7) as i32 - 1;
        if it.says((Target, Exposed, InDuel)) { has_one * others * ANOTHER / 100 } else { has_one }
    }

    pub(super) fn merit_of_an_attack(&self, seat: Seat, missile: Option<Missile>) -> i32 {
        let it = self.outlook(Some(self.me()), seat, missile);
        let hits = match it.says((Target, Exposed, Instead)) && !self.sight.cannot_dodge(seat) {
            true => self.chance_of_lacking(seat, Sort::Dodge),
            false => self.chance_of_hitting(seat, UnlessJink),
        };
        let dodges = self.chance_of_answering(&it, 100 - hits);
        let dodges = if it.says((Target, Exposed, AsChosen)) { dodges / 2 } else { dodges };
        let blow = self.joy_of_spreading(&it, missile) * (100 - dodges * (100 - A_MISS) / 100);
        let merit = (blow + self.joy_of_sequels(&it, Otherwise) * dodges) / 100;
        if self.is_prevented(&it) { 0 } else { merit + self.joy_of_sequels(&it, InPassing) }
    }

    /// Of a card for everybody, as it bears on this seat. Even those who answer it spend a card.
    pub(super) fn joy_of_sweeping(&self, seat: Seat, way: Way, missile: Option<Missile>) -> i32 {
        let (it, hits) = (self.outlook(Some(self.me()), seat, missile), self.chance_of_hitting(seat, way));
        let card = if self.is_prevented(&it) { 0 } else { -self.stance.to(seat) * PRICE / 100 };
        let dodged = card + if way == UnlessJink { self.joy_of_sequels(&it, Otherwise) } else { 0 };
        (self.joy_of_a_hit(&it) * hits + dodged * (100 - hits)) / 100 + self.joy_of_sequels(&it, InPassing)
    }

    /// In a hundred.
    pub(super) fn chance_of_losing_a_duel(&self, seat: Seat, missile: Option<Missile>) -> i32 {
        let (me, others) = (self.me(), self.sight.hand_size(seat).min(6) as i32);
        let answers = self.chance_of_answering(
            &self.outlook(Some(me), seat, missile),
            100 - self.chance_of_hitting(seat, InDuel),
        );
        let each = 1 + usize::from(self.outlook(Some(seat), me, missile).says((Target, Exposed, InDuel)));
        (1..=(self.holding(ATTACK) / each) as i32)
            .fold(answers, |chance, spent| chance * (others - spent).max(0) * ANOTHER / 100)
    }

    pub(super) fn merit_of_a_duel(&self, seat: Seat, missile: Option<Missile>) -> i32 {
        let (it, losing) =
            (self.outlook(Some(self.me()), seat, missile), self.chance_of_losing_a_duel(seat, missile));
        let lost = self.joy_of_a_blow(seat, self.me(), missile);
        (self.joy_of_a_hit(&it) * (100 - losing) + lost * losing * 3 / 4) / 100
            + self.joy_of_sequels(&it, InPassing)
    }

    /// Of what follows a hit (`Surely`), a Jink (`Otherwise`) or either (`InPassing`).
    fn joy_of_sequels(&self, it: &Outlook, way: Way) -> i32 {
        let (sight, victim) = (self.sight, it.blow.victim);
        let Some(source) = it.blow.source.filter(|_| !it.told.is_empty()) else { return 0 };
        // The last enemy has to be fought, whatever it costs.
        let is_the_last = || {
            sight.reserves(victim) == 0
                && self.stance.dislikes(victim)
                && sight.living().without(victim).iter().all(|it| self.stance.likes(it))
        };
        let ends_the_game = || sight.hp(victim) <= it.points() && self.is_leader(victim);
        if way == Surely && (it.is_no_damage() || ends_the_game() || is_the_last()) {
            return 0;
        }
        let joy = |clause: Clause| match (clause.whom, clause.change) {
            (User, _) => self.joy_of(clause, source),
            (_, Hurt | Shielded) => 0,
            // The wound that it heals is yet to come.
            (_, Healed) => -self.joy_of_hurting(victim) * amount(clause),
            // Where the first wound heals, it only opens the way for a second.
            (_, Exposed) if it.says((Target, Healed, Surely)) && !self.has_a_second_blow() => 0,
            _ => self.joy_of(clause, victim),
        };
        it.clauses().filter(|clause| clause.way == way).map(joy).sum()
    }

    fn has_a_second_blow(&self) -> bool {
        let tricks =
            self.held().iter().filter(|it| it.gist.1 == Hurt && it.gist != ATTACK && it.gist.0 != Anyone);
        tricks.count() + self.attacks_left(self.sight.equipped(self.me(), Slot::Weapon)) > 1
    }
}
