//! Choosing targets.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{
    CardKind, Colour, Intent, Nature, Options, Pick, Picks, Purpose, Question, Slot, Way,
};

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
    /// It is an attack that has been made stronger.
    pub(super) is_primed: bool,
    /// What it would be made with, if not the weapon that is worn.
    pub(super) weapon: Option<CardKind>,
}

impl Missile {
    pub(super) fn plain(kind: CardKind) -> Self {
        Self { kind, colour: None, is_primed: false, weapon: None }
    }
}

impl Mind<'_> {
    pub(super) fn missile(&self, picks: &[Pick], options: &Options) -> Option<Missile> {
        let colour = cards_picked(picks).next().map(|card| self.face(card).suit.colour());
        options.becomes.map(|kind| self.missile_of(kind, colour))
    }

    pub(super) fn missile_of(&self, kind: CardKind, colour: Option<Colour>) -> Missile {
        let is_primed = self.prompt.question == Question::Play
            && self.turn().is_primed
            && self.sight.content().kind(kind).purpose.gist() == ATTACK;
        Missile { colour, is_primed, ..Missile::plain(kind) }
    }

    /// Whether its damage would run down a chain.
    pub(crate) fn is_elemental(&self, missile: Option<Missile>) -> bool {
        missile.is_some_and(|card| self.sight.content().kind(card.kind).nature != Nature::Normal)
    }

    pub(crate) fn is_immune(&self, seat: Seat, missile: Option<Missile>) -> bool {
        missile.is_some_and(|card| {
            self.sight.shrugs_off(seat, card.kind, card.colour) && !self.gets_past_armour(seat, missile)
        }) || self.cancels(seat, missile)
    }

    fn cancels(&self, seat: Seat, missile: Option<Missile>) -> bool {
        missile.is_some_and(|card| self.sight.cancels(seat, card.kind, card.colour))
    }

    pub(super) fn can_attack(&self, seat: Seat) -> bool {
        self.holding(ATTACK) > 0 && self.sight.reaches(self.me(), seat)
    }

    /// How glad the bot would be to see `seat` take 1 damage.
    pub(super) fn joy_of_hurting(&self, seat: Seat) -> i32 {
        *self.joys[seat.index()].get_or_init(|| self.joy_of_a_point(seat, self.sight.hp(seat)))
    }

    /// The same for so many points.
    pub(super) fn joy_of_wounding(&self, seat: Seat, points: i16) -> i32 {
        let hp = self.sight.hp(seat);
        if points >= hp && self.dares_not_kill(seat) {
            return self.joy_of_a_point(seat, 1);
        }
        let further = (1..points.min(hp)).map(|lost| self.joy_of_a_point(seat, hp - lost));
        self.joy_of_hurting(seat) + further.sum::<i32>()
    }

    fn joy_of_a_point(&self, seat: Seat, hp: i16) -> i32 {
        let (sight, feeling, hp) = (self.sight, self.stance.to(seat), hp.clamp(1, 4));
        let is_lord = self.is_leader(seat);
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
        let joy = -feeling * weight / 10 - if hp == 1 { self.penalty_for_killing(seat) } else { 0 };
        if hp == 1 && self.dares_not_kill(seat) { joy.min(-60) } else { joy }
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

    /// In a hundred: that the bot could spare a card of the suit that `seat` would show, besides the one that asks.
    fn chance_of_matching(&self, seat: Seat, missile: Option<Missile>) -> i32 {
        let real = self.held().iter().position(|it| it.gist == (Target, Hurt, BySuit));
        let colour = missile.and_then(|it| it.colour);
        let asks = real.or_else(|| self.hand().position(|it| Some(it.suit.colour()) == colour));
        let rest = self.held().iter().enumerate().filter(|&(at, it)| Some(at) != asks && it.gist != HEAL);
        let suits = rest.fold(0u8, |suits, (_, it)| suits | 1 << it.face.suit as u8);
        let (mut unknown, mut matches) = (self.sight.hand_size(seat) as i32, 0);
        for face in self.sight.known_cards(seat) {
            (unknown, matches) = (unknown - 1, matches + 100 * i32::from(suits >> face.suit as u8 & 1));
        }
        (matches + unknown * 25 * suits.count_ones() as i32) / self.sight.hand_size(seat).max(1) as i32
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
            ATTACK if self.skilful => self.merit_of_an_attack(seat, missile),
            ATTACK => scaled(
                self.joy_of_hitting(seat, missile),
                115 - 5 * hand - if sight.equipped(seat, Slot::Armor).is_some() { 25 } else { 0 },
            ),
            DUEL if self.skilful => self.merit_of_a_duel(seat, missile),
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
            // A Slash that is asked for with no other target comes at the asker.
            (Target, LosesCards, UnlessSlash) if self.skilful && missile.is_none() => {
                let lacks = self.chance_of_hitting(seat, UnlessSlash);
                let struck = if self.holding(DODGE) > 0 { 0 } else { self.joy_of_hurting(self.me()) };
                scaled(-feeling, lacks) + scaled(struck, 100 - lacks)
            }
            (Target, LosesCards, UnlessSlash) => -feeling,
            (Target, Hurt, BySuit) if self.skilful => {
                let (joy, matches) =
                    (self.joy_of_hitting(seat, missile), self.chance_of_matching(seat, missile));
                scaled(joy - joy.signum() * PRICE / 2, matches)
            }
            // It needs a card of the suit that is shown, so a small hand seldom pays off.
            (Target, Hurt, BySuit) if sight.hand_size(self.me()) < 4 && self.excess() == 0 => 0,
            (Target, Hurt, BySuit) => self.joy_of_hitting(seat, missile),
            (Target, Chained, Surely) if sight.is_chained(seat) => feeling / 2,
            (Target, Chained, Surely) => (-feeling - 50).max(0),
            (Target, TurnedOver, Surely) if sight.is_face_down(seat) => 2 * feeling,
            (Target, TurnedOver, Surely) => scaled(-feeling, 160 - 40 * self.wounds(self.me())),
            (Target, Draws, AsChosen) if self.skilful && feeling < 0 && hand + worn < 2 => 0,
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
            _ if is_shared_draw(purpose) => feeling / 8 + if self.skilful { PRICE } else { 0 },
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

    /// Breaks ties towards whoever plays soonest, so that no seat number is picked on.
    pub(super) fn nearness(&self, seat: Seat) -> std::cmp::Reverse<usize> {
        std::cmp::Reverse((seat.index() + Seat::LIMIT - self.me().index() - 1) % Seat::LIMIT)
    }
}
