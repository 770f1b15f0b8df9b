//! Reading the state. Distance, range and limits are worked out here each time.

use taoyuan_game::Seat;

use crate::flow::{Played, Sanguosha, Tally};
use crate::skill::{Modifier, Skill, Trigger, Value};
use crate::state::{Card, Instance, Origin, Sorts, Standing, Timing};
use crate::terms::{Face, GeneralSlot, SkillId, Slot, Zone};

/// A read-only look at the game on behalf of one character.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub(crate) game: &'a Sanguosha,
    /// The owner of the skill that is asking.
    pub(crate) owner: Seat,
    /// Cards being spent, which count as gone already.
    pub(super) paying: &'a [Card],
    /// A skill to leave out, to learn whether it makes a difference.
    ignored: Option<SkillId>,
    /// It is being asked whether a skill disarms somebody, which must not hang on its own answer.
    disarming: bool,
    /// A hidden general who counts as revealed, to learn what their skill could do.
    pub(super) supposed: Option<(Seat, GeneralSlot)>,
}

impl Sanguosha {
    #[inline]
    pub(crate) fn query(&self, owner: Seat) -> Query<'_> {
        Query { game: self, owner, paying: &[], ignored: None, disarming: false, supposed: None }
    }
}

impl<'a> Query<'a> {
    /// A card that is spent cannot also support the action that it pays for.
    pub(crate) fn spending(self, paying: &'a [Card]) -> Self {
        Self { paying, ..self }
    }

    pub(crate) fn on_behalf_of(self, owner: Seat) -> Self {
        Self { owner, ..self }
    }

    pub(crate) fn ignoring(self, ignored: Option<SkillId>) -> Self {
        Self { ignored, ..self }
    }

    /// As if the owner had revealed the general in this slot.
    pub(crate) fn supposing(self, slot: Option<GeneralSlot>) -> Self {
        Self { supposed: slot.map(|slot| (self.owner, slot)), ..self }
    }

    #[inline]
    fn is_awake(&self, seat: Seat, instance: &Instance) -> bool {
        match instance.standing {
            Standing::Active => true,
            Standing::Silenced => false,
            Standing::Dormant => {
                self.supposed.is_some() && self.supposed == instance.slot().map(|it| (seat, it))
            }
        }
    }

    /// The skills that work for a character, or would once the supposed general was revealed.
    pub(crate) fn awake(self, seat: Seat) -> impl Iterator<Item = SkillId> {
        let held = self.game.player(seat).skills.held.iter();
        held.filter(move |each| self.is_awake(seat, each)).map(|each| each.skill)
    }

    /// The skills of a character's revealed generals, and of the supposed one, silenced or not.
    pub(crate) fn owned(self, seat: Seat) -> impl Iterator<Item = SkillId> {
        let own = self.game.player(seat).skills.own();
        own.filter(move |each| !each.hidden || self.is_awake(seat, each)).map(|each| each.skill)
    }

    /// What a card counts as where it lies.
    #[inline]
    pub(crate) fn face(&self, card: Card) -> Face {
        match self.game.zone_of(card) {
            Zone::Hand(holder) | Zone::Equipment(holder) => self.face_for(holder, card),
            _ => self.game.printed(card),
        }
    }

    /// What a card counts as for the character who holds it or is judged by it.
    #[inline(always)]
    pub(crate) fn face_for(&self, seat: Seat, card: Card) -> Face {
        self.fold(seat, Sorts::FACE, self.game.printed(card), |q, face, modifier| match modifier {
            Modifier::Face(change) => change(q, q.zone_of(card), face),
            _ => face,
        })
    }

    pub(crate) fn armor_works(&self, seat: Seat) -> bool {
        let disarms = |q: &Query, it: &Modifier| matches!(it, Modifier::Disarms(whom) if whom(q, seat));
        !self.game.player(seat).skills.index.modifies.includes(Sorts::UNARMORED)
            && !self.game.is_pierced(seat)
            && (self.disarming || Self { disarming: true, ..*self }.overseen(disarms).is_none())
    }

    /// Whether nothing about the moment sets it aside.
    #[inline]
    pub(crate) fn applies(&self, seat: Seat, instance: &Instance) -> bool {
        Some(instance.skill) != self.ignored
            && match instance.origin {
                Origin::General(_) | Origin::Lasting(_) => true,
                Origin::Equipment(slot) => {
                    self.equipped(seat, slot).is_some() && (slot != Slot::Armor || self.armor_works(seat))
                }
            }
    }

    /// The skills of a character's that have a trigger for this timing, the silenced among them.
    pub(crate) fn listening(
        self,
        seat: Seat,
        timing: Timing,
    ) -> impl Iterator<Item = (&'a Instance, &'a Skill)> {
        let mut held = self.game.player(seat).skills.held.iter();
        std::iter::from_fn(move || {
            loop {
                let each = held.next()?;
                let rules = self.game.content.rules(each.skill);
                if rules.listens.contains(timing) && self.applies(seat, each) {
                    return Some((each, rules));
                }
            }
        })
    }

    /// Whether a skill of the owner's that is in force has a trigger for this timing whose condition holds.
    pub(crate) fn would_fire(&self, timing: Timing, occasion: &Value) -> bool {
        let fires = |trigger: &Trigger| trigger.timing == timing && (trigger.times)(self, occasion) > 0;
        self.game.player(self.owner).skills.active().any(|each| {
            let rules = self.game.content.rules(each.skill);
            rules.listens.contains(timing)
                && self.applies(self.owner, each)
                && rules.triggers.iter().any(fires)
        })
    }

    /// The skills that a character can use: those in force, and the dormant.
    pub(crate) fn usable(self, seat: Seat) -> impl Iterator<Item = (&'a Instance, &'a Skill)> {
        let usable = self.game.player(seat).skills.usable().filter(move |each| self.applies(seat, each));
        usable.map(move |each| (each, self.game.content.rules(each.skill)))
    }

    pub(crate) fn in_force(self, seat: Seat) -> impl Iterator<Item = (&'a Instance, &'a Skill)> {
        self.usable(seat).filter(|(each, _)| each.standing == Standing::Active)
    }

    /// The first skill of `seat`'s with a modifier of this sort of which `holds` is true.
    #[inline(always)]
    pub(super) fn find(
        &self,
        seat: Seat,
        sort: Sorts,
        holds: impl Fn(&Query, &Modifier) -> bool,
    ) -> Option<SkillId> {
        let may_hold = self.game.player(seat).skills.index.modifies.includes(sort);
        if may_hold { self.on_behalf_of(seat).find_own(sort, holds) } else { None }
    }

    #[inline(never)]
    fn find_own(&self, sort: Sorts, holds: impl Fn(&Query, &Modifier) -> bool) -> Option<SkillId> {
        let is_it = |each: &&Instance| {
            let rules = self.game.content.rules(each.skill);
            rules.modifies.includes(sort)
                && self.is_awake(self.owner, each)
                && self.applies(self.owner, each)
                && rules.modifiers.iter().any(|it| holds(self, it))
        };
        self.game.player(self.owner).skills.held.iter().find(is_it).map(|each| each.skill)
    }

    /// The same, among all whose skills bear on others.
    #[inline(always)]
    pub(super) fn overseen(&self, holds: impl Fn(&Query, &Modifier) -> bool) -> Option<SkillId> {
        if self.game.overseers.is_empty() { None } else { self.find_overseer(holds) }
    }

    #[inline(never)]
    fn find_overseer(&self, holds: impl Fn(&Query, &Modifier) -> bool) -> Option<SkillId> {
        let overseers = self.game.overseers.intersection(self.living());
        overseers.iter().find_map(|seat| self.find(seat, Sorts::OVERSEES, &holds))
    }

    /// What the owner's skills grant as things stand: each granter, and the skill granted.
    pub(crate) fn granted(&self) -> Vec<(SkillId, SkillId)> {
        let granters = self.in_force(self.owner).filter(|(instance, _)| !instance.granted);
        let modifiers = granters.flat_map(|(each, rules)| rules.modifiers.iter().map(|it| (each.skill, it)));
        let grants = modifiers.filter_map(|(granter, modifier)| match modifier {
            Modifier::Grants(id, when) if when(self) => Some((granter, self.game.content.find_skill(id)?)),
            _ => None,
        });
        grants.collect()
    }

    #[inline(always)]
    pub(super) fn fold<T>(
        &self,
        seat: Seat,
        sort: Sorts,
        start: T,
        apply: impl Fn(&Query, T, &Modifier) -> T,
    ) -> T {
        if self.game.player(seat).skills.index.modifies.includes(sort) {
            self.on_behalf_of(seat).fold_own(sort, start, apply)
        } else {
            start
        }
    }

    #[inline(never)]
    fn fold_own<T>(&self, sort: Sorts, start: T, apply: impl Fn(&Query, T, &Modifier) -> T) -> T {
        let (seat, mut value) = (self.owner, start);
        for instance in &self.game.player(seat).skills.held {
            let rules = self.game.content.rules(instance.skill);
            if rules.modifies.includes(sort) && self.is_awake(seat, instance) && self.applies(seat, instance)
            {
                value = rules.modifiers.iter().fold(value, |value, modifier| apply(self, value, modifier));
            }
        }
        value
    }

    /// 距离. It is 0 to oneself, and to or from the dead.
    #[inline]
    pub(crate) fn distance(&self, from: Seat, to: Seat) -> u8 {
        let living = self.living();
        if from == to || !living.contains(from) || !living.contains(to) {
            return 0;
        }
        self.distance_apart(from, to)
    }

    /// The same, for two different characters who are alive.
    #[inline(always)]
    pub(super) fn distance_apart(&self, from: Seat, to: Seat) -> u8 {
        let living = self.living();
        let steps = living.count_between(from, to);
        let base = steps.min(living.len() - steps) as i16;
        let (near, far) = (&self.game.player(from).skills.index, &self.game.player(to).skills.index);
        let is_spent = |card: &Card| matches!(self.game.zone_of(*card), Zone::Equipment(_));
        if near.has_varying_distance
            || far.has_varying_distance
            || near.nearer | far.further != 0 && (self.ignored.is_some() || self.paying.iter().any(is_spent))
        {
            return self.modified_distance(from, to, base);
        }
        (base as u8).saturating_add(far.further).saturating_sub(near.nearer).max(1)
    }

    #[inline(never)]
    fn modified_distance(&self, from: Seat, to: Seat, base: i16) -> u8 {
        let outward = self.fold(from, Sorts::DISTANCE_TO, base, |q, distance, modifier| match modifier {
            Modifier::NearerToOthers => distance.saturating_sub(1),
            Modifier::DistanceToOthers(change) => distance.saturating_add(change(q, to)),
            _ => distance,
        });
        let distance = self.fold(to, Sorts::DISTANCE_FROM, outward, |q, distance, modifier| match modifier {
            Modifier::FurtherFromOthers => distance.saturating_add(1),
            Modifier::DistanceFromOthers(change) => distance.saturating_add(change(q, from)),
            _ => distance,
        });
        distance.clamp(1, u8::MAX.into()) as u8
    }

    /// 攻击范围.
    pub(crate) fn range(&self, seat: Seat) -> u8 {
        let weapon = self.equipped(seat, Slot::Weapon);
        let mut base = weapon.map_or(1, |card| self.printed_range(card));
        for overseer in self.game.overseers.intersection(self.living()).iter() {
            base = self.fold(overseer, Sorts::OVERSEES, base, |q, range, modifier| match modifier {
                Modifier::RangeOf(more) => range.saturating_add(more(q, seat)),
                _ => range,
            });
        }
        self.fold(seat, Sorts::RANGE, base, |q, range, modifier| match modifier {
            Modifier::Range(change) => {
                i16::from(range).saturating_add(change(q)).clamp(0, u8::MAX.into()) as u8
            }
            _ => range,
        })
    }

    pub(crate) fn printed_range(&self, weapon: Card) -> u8 {
        self.game.content.kind(self.game.printed(weapon).kind).range.unwrap_or(1)
    }

    /// Whether a skill puts `to` in `from`'s range, however far.
    #[inline]
    pub(crate) fn is_brought_in_range(&self, from: Seat, to: Seat) -> bool {
        let brings = |q: &Query, it: &Modifier| matches!(it, Modifier::InRange(rule) if from != to && q.lives(from) && q.lives(to) && rule(q, from, to));
        self.overseen(brings).is_some()
    }

    pub(crate) fn in_range(&self, from: Seat, to: Seat) -> bool {
        (1..=self.range(from)).contains(&self.distance(from, to)) || self.is_brought_in_range(from, to)
    }

    /// 手牌上限.
    #[inline]
    pub(crate) fn hand_limit(&self, seat: Seat) -> usize {
        let usual = (self.game.player(seat).hp.max(0), 0_i16);
        let (base, more) =
            self.fold(seat, Sorts::LIMITS, usual, |q, (base, more), modifier| match modifier {
                Modifier::HandBase(instead) => (instead(q), more),
                Modifier::HandLimit(change) => (base, more.saturating_add(change(q))),
                _ => (base, more),
            });
        usize::try_from(base.saturating_add(more)).unwrap_or(0)
    }

    pub(crate) fn counts_for_limit(&self, seat: Seat, card: Card) -> bool {
        self.find(seat, Sorts::UNCOUNTED, |q, it| matches!(it, Modifier::Uncounted(rule) if rule(q, card)))
            .is_none()
    }

    /// How many cards the discard phase would take.
    #[inline]
    pub(crate) fn excess(&self, seat: Seat) -> usize {
        let hand = self.hand(seat);
        let counted = match self.game.player(seat).skills.index.modifies.includes(Sorts::UNCOUNTED) {
            true => hand.iter().filter(|&&card| self.counts_for_limit(seat, card)).count(),
            false => hand.len(),
        };
        counted.saturating_sub(self.hand_limit(seat))
    }

    /// Whether the owner has used as many such cards as they may in one play phase.
    pub(crate) fn is_over_limit(&self, card: &Played) -> bool {
        let Some(base) = self.game.content.effect(card.effect).limit else { return false };
        let limit =
            self.fold(self.owner, Sorts::LIMITS, i32::from(base), |q, limit, modifier| match modifier {
                Modifier::ExtraUses(extra) => limit + i32::from(extra(q, card)),
                _ => limit,
            });
        i32::from(self.game.tally(Tally::Card(card.effect))) >= limit
    }

    #[inline]
    pub(crate) fn has_exemptions(&self) -> bool {
        self.game.player(self.owner).skills.index.modifies.includes(Sorts::EXEMPTS)
    }

    /// Whether the owner's card needs no room under its limit if it is on `target` alone.
    pub(crate) fn is_unlimited_on(&self, card: &Played, target: Seat) -> bool {
        let exempts =
            |q: &Query, it: &Modifier| matches!(it, Modifier::UnlimitedOn(rule) if rule(q, target, card));
        self.find(self.owner, Sorts::EXEMPTS, exempts).is_some()
    }

    #[inline]
    pub(crate) fn extra_targets(&self, card: &Played) -> usize {
        self.fold(self.owner, Sorts::AIM, 0, |q, count, modifier| match modifier {
            Modifier::ExtraTargets(extra) => count + extra(q, card),
            _ => count,
        })
    }
}
