//! Choosing targets.

use taoyuan_sanguosha::{Intent, Options, Pick, Picks, Purpose, Role, Slot};
use taoyuan_table::Seat;

use super::{Mind, targets};

impl Mind<'_> {
    /// How glad the bot would be to see `seat` take 1 damage.
    pub(super) fn joy_of_hurting(&self, seat: Seat) -> i32 {
        let (sight, feeling) = (self.sight, self.stance.to(seat));
        let hp = i32::from(sight.hp(seat)).clamp(1, 4);
        let is_lord = sight.role(seat) == Some(Role::Lord);
        // A lord who kills a loyalist loses every card, so a doubtful kill is not worth it.
        if self.skilful && hp == 1 && sight.role(self.me()) == Some(Role::Lord) && feeling > -50 {
            return -60;
        }
        let weight = [22, 14, 11, 10][hp as usize - 1] + if is_lord && hp <= 2 { 12 } else { 0 };
        -feeling * weight / 10
    }

    pub(super) fn is_hindered(&self, seat: Seat) -> bool {
        self.sight.judgement(seat).any(|(_, kind)| self.sight.content().kind(kind).purpose == Purpose::Hinder)
    }

    /// What is gained by making `seat` the target. Nothing is aimed where this is not above 0.
    fn merit(&self, purpose: Purpose, seat: Seat) -> i32 {
        let (sight, feeling) = (self.sight, self.stance.to(seat));
        let hand = sight.hand_size(seat).min(6) as i32;
        let worn = Slot::ALL.into_iter().filter(|&slot| sight.equipped(seat, slot).is_some()).count() as i32;
        let scaled = |value: i32, percent: i32| value * percent / 100;
        match purpose {
            Purpose::Attack => scaled(
                self.joy_of_hurting(seat),
                115 - 5 * hand - if sight.equipped(seat, Slot::Armor).is_some() { 25 } else { 0 },
            ),
            Purpose::Duel if self.skilful && hand > 3 * self.holding(Purpose::Attack) as i32 + 2 => 0,
            Purpose::Duel => scaled(self.joy_of_hurting(seat), 110 - 10 * hand),
            Purpose::Strip | Purpose::Steal
                if self.prompt.cause.is_none() && self.stance.likes(seat) && self.is_hindered(seat) =>
            {
                2 * feeling
            }
            Purpose::Strip | Purpose::Steal if hand + worn == 0 => 0,
            Purpose::Strip | Purpose::Steal => {
                scaled(-feeling, 80 + 15 * worn + if hand == 1 { 20 } else { 0 })
            }
            Purpose::Hinder => scaled(-feeling, 70 + 12 * hand),
            Purpose::Coerce => -feeling,
            // Better anybody else than oneself, short of a friend.
            Purpose::Redirect => self.joy_of_hurting(seat) + 30,
            Purpose::Heal if self.stance.likes(seat) => {
                scaled(feeling, 140 - 20 * i32::from(sight.hp(seat)).clamp(0, 4))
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
        let (mut total, mut purpose) = (0, purpose);
        loop {
            let best = targets(&options)
                .map(|seat| (self.merit(purpose, seat), seat))
                .max_by_key(|&(merit, seat)| (merit, self.nearness(seat)));
            match best {
                Some((merit, seat)) if merit > 0 || options.unfinished.is_some() => {
                    total += merit;
                    picks.push(Pick::Target(seat));
                    options = self.sight.options(&picks)?;
                }
                _ => return options.unfinished.is_none().then_some((picks, total)),
            }
            if purpose == Purpose::Coerce {
                purpose = Purpose::Attack;
            }
        }
    }

    /// Breaks ties towards whoever plays soonest, so that no seat number is picked on.
    fn nearness(&self, seat: Seat) -> std::cmp::Reverse<Option<usize>> {
        std::cmp::Reverse(self.sight.seats().after(self.me()).position(|each| each == seat))
    }
}
