//! Reading the state. Distance, range, limits and prohibitions are worked out here each time.

use taoyuan_game::Seat;

use crate::flow::{Played, Sanguosha};
use crate::skill::{Modifier, Skill};
use crate::state::{Card, Instance, Origin, Sorts, Standing};
use crate::terms::{Category, Face, Reach, Reason, SkillId, Slot, Zone};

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
}

impl Sanguosha {
    pub(crate) fn query(&self, owner: Seat) -> Query<'_> {
        Query { game: self, owner, paying: &[], ignored: None }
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

    /// What a card counts as where it lies.
    #[inline]
    pub(crate) fn face(&self, card: Card) -> Face {
        match self.game.zone_of(card) {
            Zone::Hand(holder) | Zone::Equipment(holder) => self.face_for(holder, card),
            _ => self.game.printed(card),
        }
    }

    /// What a card counts as for the character who holds it or is judged by it.
    #[inline]
    pub(crate) fn face_for(&self, seat: Seat, card: Card) -> Face {
        self.fold(seat, Sorts::FACE, self.game.printed(card), |q, face, modifier| match modifier {
            Modifier::Face(change) => change(q, q.zone_of(card), face),
            _ => face,
        })
    }

    pub(crate) fn armor_works(&self, seat: Seat) -> bool {
        !self.game.player(seat).skills.modifies.includes(Sorts::UNARMORED) && !self.game.is_pierced(seat)
    }

    /// Whether nothing about the moment sets it aside.
    #[inline]
    fn applies(&self, seat: Seat, instance: &Instance) -> bool {
        Some(instance.skill) != self.ignored
            && match instance.origin {
                Origin::General(_) | Origin::Lasting(_) => true,
                Origin::Equipment(slot) => {
                    self.equipped(seat, slot).is_some() && (slot != Slot::Armor || self.armor_works(seat))
                }
            }
    }

    /// The skills that a character can use: those in force, and the dormant.
    pub(crate) fn usable(self, seat: Seat) -> impl Iterator<Item = (&'a Instance, &'a Skill)> {
        let usable = self.game.player(seat).skills.usable().filter(move |each| self.applies(seat, each));
        usable.map(move |each| (each, self.game.content.rules(each.skill)))
    }

    pub(crate) fn in_force(self, seat: Seat) -> impl Iterator<Item = (&'a Instance, &'a Skill)> {
        self.usable(seat).filter(|(each, _)| each.standing == Standing::Active)
    }

    fn modifiers(self, seat: Seat) -> impl Iterator<Item = (SkillId, &'a Modifier)> {
        self.in_force(seat)
            .flat_map(|(each, rules)| rules.modifiers.iter().map(|modifier| (each.skill, modifier)))
    }

    #[inline]
    fn fold<T>(&self, seat: Seat, sort: Sorts, start: T, apply: impl Fn(&Query, T, &Modifier) -> T) -> T {
        if self.game.player(seat).skills.modifies.includes(sort) {
            self.fold_all(seat, sort, start, apply)
        } else {
            start
        }
    }

    #[inline(never)]
    fn fold_all<T>(&self, seat: Seat, sort: Sorts, start: T, apply: impl Fn(&Query, T, &Modifier) -> T) -> T {
        let (q, mut value) = (self.on_behalf_of(seat), start);
        for instance in self.game.player(seat).skills.active() {
            let rules = self.game.content.rules(instance.skill);
            if rules.modifies.includes(sort) && self.applies(seat, instance) {
                value = rules.modifiers.iter().fold(value, |value, modifier| apply(&q, value, modifier));
            }
        }
        value
    }

    /// 距离. It is 0 to oneself, and to or from the dead.
    pub(crate) fn distance(&self, from: Seat, to: Seat) -> u8 {
        let living = self.living();
        if from == to || !living.contains(from) || !living.contains(to) {
            return 0;
        }
        let steps = living.count_before(from).abs_diff(living.count_before(to));
        let base = steps.min(living.len() - steps) as i16;
        let outward = self.fold(from, Sorts::DISTANCE_TO, base, |q, distance, modifier| match modifier {
            Modifier::DistanceToOthers(change) => distance.saturating_add(change(q, to)),
            _ => distance,
        });
        let distance = self.fold(to, Sorts::DISTANCE_FROM, outward, |q, distance, modifier| match modifier {
            Modifier::DistanceFromOthers(change) => distance.saturating_add(change(q, from)),
            _ => distance,
        });
        distance.clamp(1, u8::MAX.into()) as u8
    }

    /// 攻击范围.
    pub(crate) fn range(&self, seat: Seat) -> u8 {
        let weapon = self.equipped(seat, Slot::Weapon);
        weapon.and_then(|card| self.game.content.kind(self.game.printed(card).kind).range).unwrap_or(1)
    }

    pub(crate) fn in_range(&self, from: Seat, to: Seat) -> bool {
        (1..=self.range(from)).contains(&self.distance(from, to))
    }

    /// 手牌上限.
    pub(crate) fn hand_limit(&self, seat: Seat) -> usize {
        let limit = self.fold(seat, Sorts::LIMITS, self.game.player(seat).hp.max(0), |q, limit, modifier| {
            match modifier {
                Modifier::HandLimit(change) => limit.saturating_add(change(q)),
                _ => limit,
            }
        });
        usize::try_from(limit).unwrap_or(0)
    }

    /// How many such cards the owner may use freely in one play phase.
    pub(crate) fn use_limit(&self, card: &Played) -> Option<u16> {
        let base = self.game.content.effect(card.effect).limit?;
        Some(self.fold(self.owner, Sorts::LIMITS, base, |q, limit, modifier| match modifier {
            Modifier::ExtraUses(extra) => limit.saturating_add(extra(q, card)),
            _ => limit,
        }))
    }

    pub(crate) fn extra_targets(&self, card: &Played) -> usize {
        self.fold(self.owner, Sorts::AIM, 0, |q, count, modifier| match modifier {
            Modifier::ExtraTargets(extra) => count + extra(q, card),
            _ => count,
        })
    }

    /// Whether `target` may be given this card at all, whoever uses it and from wherever.
    pub(crate) fn may_receive(&self, target: Seat, card: &Played) -> Result<(), Reason> {
        if !self.lives(target) {
            return Err(Reason::Dead);
        }
        let held = &self.game.player(target).judgement;
        if card.category == Category::DelayedTrick && held.iter().any(|&(_, kind)| kind == card.kind) {
            return Err(Reason::AlreadyHas);
        }
        let shields = |(_, modifier): &(_, &Modifier)| matches!(modifier, Modifier::Untargetable(by) if by(&self.on_behalf_of(target), card));
        let has_shields = self.game.player(target).skills.modifies.includes(Sorts::UNTARGETABLE);
        let shield = has_shields.then(|| self.modifiers(target).find(shields)).flatten();
        match shield {
            Some((skill, _)) => Err(Reason::Forbidden(skill)),
            None => (self.game.content.effect(card.effect).suitable)(self, target),
        }
    }

    /// Whether `user` is near enough to `target` for this card.
    pub(crate) fn reaches(&self, user: Seat, target: Seat, card: &Played) -> Result<(), Reason> {
        let usual = match self.game.content.effect(card.effect).reach {
            Reach::Anywhere => return Ok(()),
            Reach::AttackRange => self.range(user),
            Reach::Distance(limit) => limit,
        };
        let reach = self.fold(user, Sorts::AIM, usual, |q, reach, modifier| match modifier {
            Modifier::ExtraReach(extra) => reach.saturating_add(extra(q, card)),
            _ => reach,
        });
        Reason::OutOfRange.unless((1..=reach).contains(&self.distance(user, target)))
    }

    /// Whether nobody's skill forbids `user` this card.
    pub(crate) fn may_use(&self, user: Seat, card: &Played) -> Result<(), Reason> {
        let forbidding = self.game.forbidders.intersection(self.living()).iter().find_map(|owner| {
            let q = Self { owner, ..*self };
            q.modifiers(owner)
                .find(|(_, modifier)| matches!(modifier, Modifier::Forbids(it) if it(&q, user, card)))
        });
        forbidding.map_or(Ok(()), |(skill, _)| Err(Reason::Forbidden(skill)))
    }

    /// Whether `user` may choose another character as this card's target.
    pub(crate) fn may_target(&self, user: Seat, target: Seat, card: &Played) -> Result<(), Reason> {
        if user == target {
            return Err(Reason::NotYourself);
        }
        self.may_receive(target, card)?;
        self.reaches(user, target, card)
    }
}
