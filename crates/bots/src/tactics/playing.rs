//! The play phase: a table of priorities, tried from the top.

use taoyuan_sanguosha::{CardId, Options, Pick, Picks, Purpose, Role, SkillId, Slot};

use super::{Mind, one};
use crate::worth::{PRECIOUS, SPARE};

/// Cards that bring more cards come first, and attacks come once defences have been stripped.
const PRIORITIES: [Purpose; 17] = [
    Purpose::Heal,
    Purpose::Give,
    Purpose::Steal,
    Purpose::Strip,
    Purpose::Coerce,
    Purpose::Equip,
    Purpose::SpendHp,
    Purpose::Feud,
    Purpose::RaidAll,
    Purpose::ShootAll,
    Purpose::Duel,
    Purpose::Attack,
    Purpose::Hinder,
    Purpose::HealAll,
    Purpose::GiveAll,
    Purpose::Harm,
    Purpose::Hazard,
];

/// One way to begin a play.
struct Opening {
    first: Pick,
    purpose: Purpose,
}

impl Mind<'_> {
    pub(super) fn play(&self, options: &Options) -> Option<Picks> {
        let mut openings: Vec<Opening> = options.open().filter_map(|first| self.opening(first)).collect();
        let rank = |opening: &Opening| match (opening.first, opening.purpose) {
            // Cards are given away and traded in last, once the useful ones have been used.
            (Pick::Skill(_), Purpose::Give | Purpose::Exchange) => (PRIORITIES.len(), true),
            (first, purpose) => (
                PRIORITIES.iter().position(|&each| each == purpose).unwrap_or(PRIORITIES.len()),
                matches!(first, Pick::Skill(_)),
            ),
        };
        openings.sort_by_key(rank);
        openings.into_iter().find_map(|opening| match opening.first {
            Pick::Skill(skill) => self.use_skill(skill, opening.purpose),
            Pick::Card(card) => self.use_card(card, opening.purpose),
            _ => None,
        })
    }

    fn opening(&self, first: Pick) -> Option<Opening> {
        let content = self.sight.content();
        let purpose = match first {
            Pick::Card(card) => self.purpose_of(self.face(card)),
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
            Purpose::Heal => {
                !self.skilful
                    || self.sight.hp(self.me()) <= 2
                    || self.excess() > 0
                    || !self.has_frail_friend()
            }
            Purpose::Give => true,
            _ => return self.aimed(purpose, picks.clone(), self.sight.options(&picks)?, 0),
        };
        worthwhile.then_some(picks)
    }

    /// The finished play, if it does more good than `threshold`.
    fn aimed(&self, purpose: Purpose, picks: Picks, options: Options, threshold: i32) -> Option<Picks> {
        let (picks, merit) = self.aim(purpose, picks, options)?;
        (merit + self.merit_to_all(purpose) > threshold).then_some(picks)
    }

    /// The good done by a card that picks no target.
    fn merit_to_all(&self, purpose: Purpose) -> i32 {
        let living = self.sight.living();
        let others = living.without(self.me()).iter();
        match purpose {
            Purpose::RaidAll | Purpose::ShootAll => others.map(|seat| self.joy_of_hurting(seat)).sum(),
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

    /// How many cards the discard phase would take.
    fn excess(&self) -> usize {
        self.sight.hand_size(self.me()).saturating_sub(self.sight.hand_limit(self.me()))
    }

    fn has_frail_friend(&self) -> bool {
        self.sight
            .living()
            .without(self.me())
            .iter()
            .any(|seat| self.stance.likes(seat) && self.sight.hp(seat) == 1)
    }

    fn use_skill(&self, skill: SkillId, purpose: Purpose) -> Option<Picks> {
        let (mut picks, mut options, cost) = self.start(Pick::Skill(skill))?;
        let paid = picks.len() as i32 - 1;
        match purpose {
            Purpose::SpendHp => {
                let reserve = if self.sight.role(self.me()) == Some(Role::Lord) { 3 } else { 2 };
                (self.sight.hp(self.me()) > reserve && self.sight.hand_size(self.me()) < 6).then_some(picks)
            }
            Purpose::Exchange | Purpose::Give => {
                // Two cards given are worth parting with when wounded; otherwise only what would be lost anyway.
                let wanted = if purpose == Purpose::Give && self.wounds(self.me()) > 0 { 2 } else { 0 }
                    .max(self.excess());
                let worth_parting = |worth, picked| {
                    worth < SPARE + if purpose == Purpose::Exchange { 10 } else { 0 }
                        || picked < wanted && worth < PRECIOUS
                };
                if !worth_parting(cost, 0) {
                    return None;
                }
                while let Some(card) =
                    self.cheapest(&options).filter(|&card| worth_parting(self.worth(card), picks.len() - 1))
                {
                    picks.push(Pick::Card(card));
                    options = self.sight.options(&picks)?;
                }
                self.aimed(purpose, picks, options, if purpose == Purpose::Give { 0 } else { -1 })
            }
            Purpose::Benefit => options.unfinished.is_none().then_some(picks),
            _ if paid > 0 && cost / paid >= PRECIOUS => None,
            // It gives away one of the hand's cards, so it waits until they are all spare.
            Purpose::Harm if paid == 0 && self.holding(Purpose::Heal) > 0 => None,
            _ => {
                let last_defence = cards_picked(&picks)
                    .any(|card| self.purpose_of(self.face(card)) == Purpose::Dodge)
                    && self.holding(Purpose::Dodge) == 1;
                let threshold = if self.excess() > 0 {
                    0
                } else if last_defence {
                    cost * 2
                } else {
                    cost / 2
                };
                self.aimed(purpose, picks, options, threshold)
            }
        }
    }
}

fn cards_picked(picks: &[Pick]) -> impl Iterator<Item = CardId> {
    picks.iter().filter_map(|&pick| if let Pick::Card(card) = pick { Some(card) } else { None })
}
