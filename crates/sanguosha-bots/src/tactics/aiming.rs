//! Choosing targets.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardKind, Clause, Colour, Intent, Nature, Options, Pick, Picks, Purpose, Slot, Way};

use super::parts::amount;
use super::{Mind, cards_picked, targets};
use crate::belief::Sort;
use crate::gists::*;
use crate::kingdoms::printed_kingdom;
use crate::worth::{PRICE, is_shared_draw};

/// The card that is being aimed, as far as armour and skills care.
#[derive(Clone, Copy)]
pub(crate) struct Missile {
    pub(crate) kind: CardKind,
    pub(super) colour: Option<Colour>,
}

impl Missile {
    pub(super) fn plain(kind: CardKind) -> Self {
        Self { kind, colour: None }
    }
}

impl Mind<'_> {
    pub(super) fn missile(&self, picks: &[Pick], options: &Options) -> Option<Missile> {
        let colour = cards_picked(picks).next().map(|card| self.face(card).suit.colour());
        options.becomes.map(|kind| Missile { kind, colour })
    }

    pub(crate) fn is_immune(&self, seat: Seat, missile: Option<Missile>) -> bool {
        missile.is_some_and(|card| {
            self.sight.shrugs_off(seat, card.kind, card.colour) && !self.gets_past_armour(seat, missile)
        }) || self.cancels(seat, missile)
    }

    fn cancels(&self, seat: Seat, missile: Option<Missile>) -> bool {
        missile.is_some_and(|card| self.sight.cancels(seat, card.kind, card.colour))
    }

    /// The joy of hurting `seat` with this card, and whoever the damage would spread to.
    pub(super) fn joy_of_hitting(&self, seat: Seat, missile: Option<Missile>) -> i32 {
        let sight = self.sight;
        let elemental = missile.is_some_and(|card| sight.content().kind(card.kind).nature != Nature::Normal);
        let joy = |victim| self.joy_of_a_blow(self.me(), victim, missile);
        if self.skilful
            && elemental
            && sight.is_chained(seat)
            && !self.is_harmless(Some(self.me()), seat, missile)
        {
            sight.living().iter().filter(|&each| sight.is_chained(each)).map(joy).sum()
        } else {
            joy(seat)
        }
    }

    pub(super) fn can_attack(&self, seat: Seat) -> bool {
        self.holding(ATTACK) > 0 && self.sight.reaches(self.me(), seat)
    }

    /// How glad the bot would be to see `seat` take 1 damage.
    pub(super) fn joy_of_hurting(&self, seat: Seat) -> i32 {
        let (sight, feeling) = (self.sight, self.stance.to(seat));
        let hp = i32::from(sight.hp(seat)).clamp(1, 4);
        let is_lord = self.is_leader(seat);
        if hp == 1 && self.dares_not_kill(seat) {
            return -60;
        }
        let mut weight = [22, 14, 11, 10][hp as usize - 1] + if is_lord && hp <= 2 { 12 } else { 0 };
        if self.skilful {
            // The game ends with the lord, and a skill that answers damage pays its owner for any that they survive.
            weight += match (is_lord, hp) {
                (true, 1) => 70,
                (true, _) => 6,
                (false, 1) => 10,
                (false, 2) => 3,
                (false, _) => 0,
            };
            weight += match self.stance.ward {
                Some(lord) if lord == seat => 10,
                Some(lord) if feeling < 0 && sight.reaches(seat, lord) => 5,
                _ => 0,
            };
            weight -= if hp > 1 && sight.answers_damage(seat) { 4 } else { 0 };
        }
        -feeling * weight / 10 - if hp == 1 { self.penalty_for_killing(seat) } else { 0 }
    }

    /// Whoever kills an ally loses every card. That only matters where it is in doubt, since a friend is spared anyway.
    pub(super) fn penalty_for_killing(&self, seat: Seat) -> i32 {
        match self.stance.kinship(seat) {
            chance @ 1..100 => chance * PRICE * self.cards_of(self.me()) / 100,
            _ => 0,
        }
    }

    /// In a hundred: that `seat` holds no card of this sort.
    pub(crate) fn chance_of_lacking(&self, seat: Seat, sort: Sort) -> i32 {
        let Some(belief) = self.belief else { return 100 };
        self.lacks[seat.index()].get_or_init(|| belief.chances_of_lacking(self.sight, seat))[sort as usize]
            .into()
    }

    /// In a hundred: that `seat` has nothing to keep off harm that comes in this way.
    pub(crate) fn chance_of_hitting(&self, seat: Seat, way: Way) -> i32 {
        let wanted = if let UnlessSlash | InDuel = way { Sort::Attack } else { Sort::Dodge };
        if !self.skilful || way == Surely || wanted == Sort::Dodge && self.sight.cannot_dodge(seat) {
            return 100;
        }
        let tries_armor = wanted == Sort::Dodge
            && seat != self.me()
            && self
                .sight
                .equipped(seat, Slot::Armor)
                .and_then(|it| self.sight.content().kind(it.kind).skill)
                .is_some_and(|skill| self.sight.content().skill(skill).purpose.gist() == BENEFIT);
        self.chance_of_lacking(seat, wanted) / if tries_armor { 2 } else { 1 }
    }

    pub(crate) fn is_hindered(&self, seat: Seat) -> bool {
        self.sight.judgement(seat).any(|(_, kind)| self.sight.content().kind(kind).purpose.gist() == HINDER)
    }

    /// What is gained by making `seat` the target. Nothing is aimed where this is not above 0.
    pub(super) fn merit(&self, purpose: Purpose, seat: Seat, missile: Option<Missile>) -> i32 {
        if self.cancels(seat, missile) {
            return 0;
        }
        self.chief_merit(purpose, seat, missile) * amount(purpose.chief())
            + self.side_effects_on(purpose, seat)
    }

    fn chief_merit(&self, purpose: Purpose, seat: Seat, missile: Option<Missile>) -> i32 {
        let (sight, feeling) = (self.sight, self.stance.to(seat));
        let hand = sight.hand_size(seat).min(6) as i32;
        let worn = Slot::ALL.into_iter().filter(|&slot| sight.equipped(seat, slot).is_some()).count() as i32;
        let scaled = |value: i32, percent: i32| value * percent / 100;
        match purpose.gist() {
            ATTACK if feeling < 0 && self.is_immune(seat, missile) => 0,
            // Even a miss costs them a card.
            ATTACK if self.skilful => scaled(
                self.joy_of_hitting(seat, missile),
                40 + self.chance_of_hitting(seat, UnlessJink) * 6 / 10,
            ),
            ATTACK => scaled(
                self.joy_of_hitting(seat, missile),
                115 - 5 * hand - if sight.equipped(seat, Slot::Armor).is_some() { 25 } else { 0 },
            ),
            DUEL if self.skilful => {
                let lacking = 100 - self.chance_of_hitting(seat, InDuel);
                let losing = (0..self.holding(ATTACK)).fold(lacking, |chance, _| chance * (8 * hand) / 100);
                scaled(self.joy_of_a_blow(self.me(), seat, missile), 100 - losing)
                    + scaled(self.joy_of_a_blow(seat, self.me(), missile), losing * 2 / 3)
            }
            DUEL => scaled(self.joy_of_hurting(seat), 110 - 10 * hand),
            (Target, LosesCards, Surely | ToUser)
                if missile.is_some() && self.stance.likes(seat) && self.is_hindered(seat) =>
            {
                2 * feeling
            }
            (Target, LosesCards, Surely | ToUser) if hand + worn == 0 => 0,
            (Target, LosesCards, Surely | ToUser) => {
                scaled(-feeling, 80 + 15 * worn + if hand == 1 { 20 } else { 0 })
            }
            HINDER => scaled(-feeling, 70 + 12 * hand),
            (Target, LosesCards, UnlessSlash) => -feeling,
            // It needs a card of the suit that is shown, so a small hand seldom pays off.
            (Target, Hurt, BySuit) if sight.hand_size(self.me()) < 4 && self.excess() == 0 => 0,
            (Target, Hurt, BySuit) => self.joy_of_hitting(seat, missile),
            (Target, Chained, Surely) if sight.is_chained(seat) => feeling / 2,
            (Target, Chained, Surely) => (-feeling - 50).max(0),
            (Target, TurnedOver, Surely) if sight.is_face_down(seat) => 2 * feeling,
            (Target, TurnedOver, Surely) => scaled(-feeling, 160 - 40 * self.wounds(self.me())),
            (Target, Draws, AsChosen) if self.wounds(self.me()) > 1 => feeling.abs(),
            (Target, Draws, AsChosen) => feeling,
            (Target, Shielded, Surely) if self.stance.likes(seat) => {
                scaled(feeling, 250 - 100 * i32::from(sight.hp(seat)))
            }
            (Target, Exposed, Surely) if sight.is_chained(seat) || self.can_attack(seat) => {
                2 * self.joy_of_hurting(seat)
            }
            // A card that is recast brings another, so a look must be about to matter, or that card be lost anyway.
            PEEK if missile.is_some() => {
                let is_a_riddle = self.skilful && printed_kingdom(sight, seat).is_none();
                i32::from(is_a_riddle && (self.excess() > 0 || self.can_attack(seat)))
            }
            // The least of one's enemies.
            _ if is_shared_draw(purpose) => feeling / 8,
            // Better anybody else than oneself, short of a friend.
            (Target, Hurt, Instead) => self.joy_of_hurting(seat) + 30,
            HEAL if self.stance.likes(seat) => {
                scaled(feeling, 140 - 20 * i32::from(sight.hp(seat)).clamp(0, 4))
            }
            (Target, Hurt, Surely) if purpose.intent() == Intent::Harms => {
                self.joy_of_a_blow(self.me(), seat, missile)
            }
            _ => match purpose.intent() {
                Intent::Harms => self.joy_of_hurting(seat),
                Intent::Helps if self.stance.likes(seat) => scaled(feeling, 110 - 8 * hand),
                Intent::Helps | Intent::Neutral => 0,
            },
        }
    }

    /// Adds the best targets to `picks`, for as long as they are wanted or do some good. Gives their total merit.
    pub(super) fn aim(
        &self,
        purpose: Purpose,
        mut picks: Picks,
        mut options: Options,
    ) -> Option<(Picks, i32)> {
        if purpose.chief().whom == Second {
            return self.aim_at_pair(purpose, picks, &options);
        }
        let (mut total, mut purpose, missile) =
            (self.side_effects(purpose), purpose, self.missile(&picks, &options));
        loop {
            let best = targets(&options)
                .map(|seat| (self.merit(purpose, seat, missile), seat))
                .max_by_key(|&(merit, seat)| (merit, self.nearness(seat)));
            match best {
                Some((merit, seat)) if merit > 0 || options.unfinished.is_some() => {
                    total += merit;
                    picks.push(Pick::Target(seat));
                    if self.sight.is_full(&picks) {
                        return Some((picks, total));
                    }
                    options = self.options(&picks)?;
                }
                _ => return options.unfinished.is_none().then_some((picks, total)),
            }
            purpose = purpose.for_second_target().unwrap_or(purpose);
        }
    }

    fn aim_at_pair(&self, purpose: Purpose, picks: Picks, options: &Options) -> Option<(Picks, i32)> {
        let (merit, from, to) = self.pairs(purpose, &picks, options)?.into_iter().max()?;
        Some((picks.into_iter().chain([from, to].map(Pick::Target)).collect(), merit))
    }

    /// For something that passes from one target to another, so that neither can be judged alone: each merit and pair.
    pub(super) fn pairs(
        &self,
        purpose: Purpose,
        picks: &[Pick],
        options: &Options,
    ) -> Option<Vec<(i32, Seat, Seat)>> {
        let with = |seats: &[Seat]| {
            picks.iter().copied().chain(seats.iter().copied().map(Pick::Target)).collect::<Picks>()
        };
        let content = self.sight.content();
        let duel =
            content.kinds().find(|&kind| content.kind(kind).purpose.gist() == DUEL).map(Missile::plain);
        self.pairs.get(picks, || {
            let mut pairs = Vec::new();
            for from in targets(options) {
                for to in targets(&self.options(&with(&[from]))?) {
                    let is_idle = purpose.chief().way == InDuel && self.is_harmless(Some(from), to, duel);
                    let merit = if is_idle { 0 } else { self.merit_of_passing(purpose, from, to) };
                    pairs.push((merit, from, to));
                }
            }
            Some(pairs)
        })
    }

    fn merit_of_passing(&self, purpose: Purpose, from: Seat, to: Seat) -> i32 {
        let slope = (self.stance.to(to) - self.stance.to(from)) / 2;
        let wears = Slot::ALL
            .into_iter()
            .any(|slot| self.sight.equipped(from, slot).is_some() && self.sight.equipped(to, slot).is_none());
        let more = self.sight.hand_size(from) as i32 - self.sight.hand_size(to) as i32;
        match purpose.gist() {
            (Second, Hurt, InDuel) => {
                // The second has to answer first.
                let [first_lacks, second_lacks] = [from, to].map(|seat| self.chance_of_hitting(seat, InDuel));
                let second_loses = second_lacks + (100 - second_lacks) * (100 - first_lacks) / 150;
                // Either side's cards are worth wearing down too.
                let wear = (self.stance.to(to) * (100 - second_lacks)
                    + self.stance.to(from) * (100 - first_lacks) / 2)
                    / 3;
                (self.joy_of_hurting(to) * second_loses + self.joy_of_hurting(from) * (100 - second_loses)
                    - wear)
                    / 100
            }
            (_, Draws, _) if purpose.chief().amount == Clause::ALL => more * slope - more.abs() * PRICE,
            _ if slope < 0 && self.is_hindered(from) && !self.is_hindered(to) => -3 * slope,
            _ if wears => 2 * slope,
            _ => 0,
        }
    }

    /// Breaks ties towards whoever plays soonest, so that no seat number is picked on.
    pub(super) fn nearness(&self, seat: Seat) -> std::cmp::Reverse<usize> {
        std::cmp::Reverse((seat.index() + Seat::LIMIT - self.me().index() - 1) % Seat::LIMIT)
    }
}
