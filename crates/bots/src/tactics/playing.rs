//! The play phase: a table of priorities, tried from the top.

use taoyuan_sanguosha::{CardId, KindInfo, Options, Pick, Picks, Purpose, SkillId, Slot};

use super::aiming::Missile;
use super::{Mind, one};
use crate::worth::PRICE;

/// Cards that bring more cards come first, and attacks come once defences have been stripped.
const PRIORITIES: &[Purpose] = &[
    Purpose::Heal,
    Purpose::Give,
    Purpose::Steal,
    Purpose::Strip,
    Purpose::Coerce,
    Purpose::Chain,
    Purpose::Equip,
    Purpose::SpendHp,
    Purpose::Feud,
    Purpose::Contest,
    Purpose::Doom,
    Purpose::RaidAll,
    Purpose::ShootAll,
    Purpose::Duel,
    Purpose::Burn,
    Purpose::Expose,
    Purpose::Empower,
    Purpose::Attack,
    Purpose::Strike,
    Purpose::Hinder,
    Purpose::HealAll,
    Purpose::GiveAll,
    Purpose::Harm,
    Purpose::Hazard,
];

/// With this many cards in hand, nothing is recast: the deck may have no other card left to draw.
const HOARD: usize = 20;

/// One way to begin a play.
struct Opening {
    first: Pick,
    purpose: Purpose,
}

impl Mind<'_> {
    pub(super) fn play(&self) -> Option<Picks> {
        let firsts = self.sight.first_picks();
        let mut openings = Vec::with_capacity(firsts.len());
        firsts.iter().for_each(|&first| openings.extend(self.opening(first)));
        let bluff = firsts.iter().copied().find(|&first| self.skilful && self.is_bluff(first));
        let rank = |opening: &Opening| match (opening.first, opening.purpose) {
            // Cards are given away and traded in last, once the useful ones have been used.
            (Pick::Skill(_), Purpose::Give | Purpose::Exchange) => (PRIORITIES.len(), true),
            // A horse or a weapon may bring somebody into reach of what follows.
            (Pick::Card(_), Purpose::Equip) if self.skilful => (1, true),
            (first, purpose) => (
                PRIORITIES.iter().position(|&each| each == purpose).unwrap_or(PRIORITIES.len()),
                matches!(first, Pick::Skill(_)),
            ),
        };
        openings.sort_by_cached_key(rank);
        let attacks = || openings.iter().any(|it| it.purpose == Purpose::Attack && self.follow(it).is_some());
        let mut timely = openings.iter().filter(|it| {
            !matches!(it.purpose, Purpose::Empower | Purpose::Expose | Purpose::Doom) || attacks()
        });
        match timely.find_map(|opening| self.follow(opening)) {
            Some(picks) => Some(bluff.and_then(|skill| self.baited(skill, &picks)).unwrap_or(picks)),
            None => self.bluff_a_play(bluff?),
        }
    }

    fn follow(&self, opening: &Opening) -> Option<Picks> {
        match opening.first {
            Pick::Skill(skill) => self.use_skill(skill, opening.purpose),
            Pick::Card(card) => self.use_card(card, opening.purpose),
            _ => None,
        }
    }

    fn opening(&self, first: Pick) -> Option<Opening> {
        let content = self.sight.content();
        let purpose = match first {
            Pick::Card(card) => Some(self.purpose_of(self.face(card))).filter(|it| !matches!(it, Purpose::Dodge | Purpose::Cancel))?,
            // A skill that makes a card is for whatever that card is for.
            Pick::Skill(skill) if self.skilful => self
                .start(first)?
                .1
                .becomes
                .map_or(content.skill(skill).hint.purpose, |kind| content.kind(kind).purpose),
            _ => return None,
        };
        Some(Opening { first, purpose })
    }

    fn use_card(&self, card: CardId, purpose: Purpose) -> Option<Picks> {
        let picks = one(Pick::Card(card));
        let worthwhile = match purpose {
            Purpose::Equip => self.improves_equipment(card),
            Purpose::Heal if self.wounds(self.me()) == 0 => false,
            Purpose::Heal => {
                !self.skilful
                    || self.sight.hp(self.me()) <= 2
                    || self.excess() > 0
                    || !self.has_frail_friend()
            }
            Purpose::Give if self.sight.options(&picks)?.unfinished.is_none() => true,
            // At 1 HP it is kept for coming back from dying.
            Purpose::Empower => self.sight.hp(self.me()) > 1 || self.excess() > 0,
            _ => return self.aimed(purpose, picks.clone(), self.sight.options(&picks)?, 0),
        };
        (worthwhile && self.sight.options(&picks)?.unfinished.is_none()).then_some(picks)
    }

    /// The finished play, if it does more good than `threshold`.
    pub(super) fn aimed(
        &self,
        purpose: Purpose,
        picks: Picks,
        options: Options,
        threshold: i32,
    ) -> Option<Picks> {
        let (missile, recasts) = (self.missile(&picks, &options), options.recasts);
        let (picks, merit) = self.aim(purpose, picks, options)?;
        let fresh_card = if recasts && self.sight.hand_size(self.me()) < HOARD { PRICE } else { 0 };
        (merit + fresh_card + self.merit_to_all(purpose, missile) > threshold).then_some(picks)
    }

    /// The good done by a card that picks no target.
    pub(super) fn merit_to_all(&self, purpose: Purpose, missile: Option<Missile>) -> i32 {
        let living = self.sight.living();
        let others = living.without(self.me()).iter();
        match purpose {
            Purpose::RaidAll | Purpose::ShootAll => others
                .filter(|&seat| !self.is_immune(seat, missile))
                .map(|seat| self.joy_of_hurting(seat) * self.chance_of_hitting(seat, purpose) / 100)
                .sum(),
            Purpose::HealAll => living
                .iter()
                .filter(|&seat| self.wounds(seat) > 0)
                .map(|seat| -self.joy_of_hurting(seat))
                .sum(),
            // The user picks first, which is worth a little.
            Purpose::GiveAll => 140 + others.map(|seat| self.stance.to(seat)).sum::<i32>(),
            Purpose::Hazard => {
                let steers =
                    |&skill: &SkillId| self.sight.content().skill(skill).hint.purpose == Purpose::Retrial;
                let judges = living.iter().filter(|&seat| self.sight.skills(seat).iter().any(steers));
                let outnumbered = -living.iter().map(|seat| self.stance.to(seat)).sum::<i32>() - 50;
                judges.map(|seat| 4 * self.stance.to(seat)).sum::<i32>() + outnumbered
            }
            _ => 0,
        }
    }

    fn improves_equipment(&self, card: CardId) -> bool {
        let content = self.sight.content();
        let kind = content.kind(self.face(card).kind);
        match kind.category.slot().and_then(|slot| Some((slot, self.sight.equipped(self.me(), slot)?))) {
            None => true,
            Some((Slot::Weapon, _))
                if kind.range > Some(self.sight.range(self.me())) && !self.reaches_an_enemy() =>
            {
                true
            }
            Some((Slot::Weapon, worn)) if self.skilful => {
                let reaches = |range| self.sight.living().iter().any(|seat| self.stance.to(seat) < -50 && Some(self.sight.distance(self.me(), seat)) <= range);
                let is_rapid = |kind: &KindInfo| kind.skill.is_some_and(|it| content.skill(it).hint.purpose == Purpose::Barrage);
                let lord = self.sight.living().iter().find(|&seat| self.stance.to(seat) == -100).map(|it| self.sight.distance(self.me(), it));
                match self.holding(Purpose::Attack) {
                    2.. if is_rapid(kind) && reaches(kind.range) => true,
                    1.. if is_rapid(content.kind(worn.kind)) && self.reaches_an_enemy() => false,
                    _ if lord > Some(self.sight.range(self.me())) && lord <= kind.range => true,
                    _ => self.excess() > 0 && kind.range >= content.kind(worn.kind).range,
                }
            }
            // It would be discarded otherwise, and some skills reward losing equipment.
            Some((slot, worn)) => {
                self.excess() > 0 && (slot != Slot::Weapon || kind.range >= content.kind(worn.kind).range)
            }
        }
    }

    pub(super) fn reaches_an_enemy(&self) -> bool {
        let (sight, me) = (self.sight, self.me());
        sight
            .living()
            .iter()
            .any(|seat| self.stance.dislikes(seat) && sight.distance(me, seat) <= sight.range(me))
    }

    fn has_frail_friend(&self) -> bool {
        self.sight
            .living()
            .without(self.me())
            .iter()
            .any(|seat| self.stance.likes(seat) && self.sight.hp(seat) == 1)
    }
}
