//! When to reveal a hidden general.

use taoyuan_game::{Game, Seed};
use taoyuan_sanguosha::{GeneralId, GeneralSlot, Intent, Options, Pick, Picks};

use super::weighing::CARD;
use super::{Mind, one};
use crate::gists::*;
use crate::kingdoms::{allies, own_kingdom, reward_for_the_pair, room_in, unknown};

/// Being known draws the attacks of each known enemy, who would otherwise have had doubts.
const DANGER: i32 = 25;
/// An ally rescues only those whom it knows.
const ALLY: i32 = 60;
/// Of a place in the kingdom, for which others may be quicker.
const PLACE: i32 = 300;
/// With each round the secret is worth less.
const IMPATIENCE: i32 = 30;
/// A careerist is everybody's enemy for sure.
const OUTLAWRY: i32 = 120;

impl Mind<'_> {
    /// What taking a side now would gain. It is nothing to one who has a side, or has no secret left to keep.
    fn gain_of_being_known(&self) -> i32 {
        let (sight, me) = (self.sight, self.me());
        let Some(belief) = self.belief.filter(|_| sight.side_in_store().is_some()) else { return 0 };
        let prize = |effect| match sight.content().skill(effect).purpose {
            purpose if purpose.gist() == (User, Draws, Surely) => i32::from(purpose.chief().amount),
            _ => 0,
        };
        let friends = allies(sight).len() as i32;
        let enemies = (sight.living().len() - unknown(sight).len()) as i32 - friends;
        let side = own_kingdom(sight).map_or(-OUTLAWRY, |kingdom| {
            let crowding = belief.leanings().claimants(sight, kingdom) / room_in(sight, kingdom) as f32;
            ALLY * friends + (PLACE as f32 * (crowding * crowding / 2.0).min(1.0)) as i32
        });
        let gain = CARD * sight.effects(me).map(prize).sum::<i32>() + side - DANGER * enemies
            + IMPATIENCE * (i32::from(sight.round().min(10)) - 2);
        if sight.living().len() <= 3 { gain.max(0) } else { gain }
    }

    /// Whether its secret is worth more than one use of a skill.
    pub(super) fn lies_low(&self) -> bool {
        self.gain_of_being_known() < -2 * CARD && self.sight.hp(self.me()) > 2
    }

    /// Whether this first pick would give away a secret that is worth more.
    pub(super) fn would_betray(&self, first: Pick) -> bool {
        let Pick::Skill(skill) = first else { return false };
        self.lies_low() && self.sight.skills(self.me()).any(|own| own == skill)
    }

    /// A hidden general's skill is never forced, and a blow is always worth keeping off.
    pub(super) fn keeps_its_secret(&self) -> bool {
        match self.prompt.purpose.gist() {
            _ if !self.prompt.secret => false,
            (User, Hurt, Surely) => true,
            DODGE | (Target, Hurt, Instead) => false,
            _ => self.lies_low(),
        }
    }

    fn hidden_generals(&self) -> impl Iterator<Item = (GeneralSlot, GeneralId)> {
        let slots = GeneralSlot::ALL.into_iter().zip(self.sight.pair(self.me()).into_iter().flatten());
        slots.filter_map(|(slot, it)| Some((slot, it.general.filter(|_| it.hidden)?)))
    }

    /// As the turn starts. Unless revealing both pays, one stays hidden, since its skills work when they are wanted.
    pub(super) fn reveal(&self, options: &Options) -> Option<Picks> {
        let (sight, me) = (self.sight, self.me());
        let reward = CARD * reward_for_the_pair(sight);
        if self.gain_of_being_known() + reward < 0 {
            return None;
        }
        let is_blunted =
            sight.living().iter().any(|it| self.stance.dislikes(it) && self.is_harmless(Some(me), it, None));
        if !self.skilful || reward > 0 || is_blunted {
            return Some(options.open().collect());
        }
        // A skill that punishes an attacker is best kept for a surprise, and a locked one is of most use in the open.
        let content = sight.content();
        let openness = |skill| {
            let info = content.skill(skill);
            match info.purpose.intent() {
                _ if info.locked => 1,
                Intent::Harms => -1,
                Intent::Helps | Intent::Neutral => 0,
            }
        };
        let hidden = self.hidden_generals().filter(|_| sight.side_in_store().is_some());
        let (_, general) =
            hidden.max_by_key(|&(_, it)| content.skills_in_pair(it).map(openness).sum::<i32>())?;
        Some(one(Pick::General(general)))
    }

    /// In the play phase: a general whose standing skill would make for another play than `usual`, or help that one.
    pub(super) fn reveal_for_a_play(&self, firsts: &[Pick], usual: Option<&Picks>) -> Option<Picks> {
        let content = self.sight.content();
        let bares_others = |skill| content.skill(skill).purpose.gist() == (Others, Exposed, Surely);
        let is_wary_of = |pick: &Pick| {
            matches!(*pick, Pick::Target(seat)
                if self.stance.dislikes(seat) && self.sight.pair(seat).iter().flatten().any(|it| it.hidden))
        };
        let helps = |&(slot, general): &(GeneralSlot, GeneralId)| {
            if content.skills_in_pair(general).any(bares_others) {
                return usual.is_some_and(|picks| picks.iter().any(is_wary_of));
            }
            let game = self.sight.as_if_revealed(slot, Seed::from(0));
            let freed = Mind::new(game.sight(self.me()), self.prompt, self.belief);
            let freed = Mind { stance: self.stance, ..freed };
            freed.best_play(&freed.sight.first_picks()).is_some_and(|picks| Some(&picks) != usual)
        };
        let mut open =
            self.hidden_generals().filter(|&(_, it)| firsts.contains(&Pick::General(it)) && !self.lies_low());
        open.find(helps).map(|(_, general)| one(Pick::General(general)))
    }
}
