//! Pairing generals, drafting them and lining them up.

use std::cmp::Reverse;

use taoyuan_game::Chance;
use taoyuan_sanguosha::{GeneralId, Intent, Options, Pick, Picks, Role};

use super::{Mind, one};
use crate::gists::*;

/// All of these are in thousandths of a chance of winning, as standings are.
const POINT_OF_HP: i32 = 45;
const CARD: i32 = 18;
/// What a general loses in single combat by a skill that needs a friend, and by one that needs two others.
const NO_FRIEND: i32 = 45;
const NO_COMPANY: i32 = 130;
/// A general whom the other side has not seen cannot be prepared for.
const SURPRISE: i32 = 5;
/// Choices that are within this of each other may each be made, for variety's sake. `easy` knows only HP.
const WHIM: usize = 15;
const WHIM_IN_PAIRING: usize = 90;
/// Of a free choice only so many generals are weighed, or every table would have the same best pair.
const SHORTLIST: usize = 9;

fn generals(options: &Options) -> impl Iterator<Item = GeneralId> {
    options.open().filter_map(|pick| if let Pick::General(general) = pick { Some(general) } else { None })
}

impl Mind<'_> {
    /// Standings were fitted in the roles of identity mode, of which `like` is the nearest.
    fn standing_like(&self, general: GeneralId, like: Role) -> i32 {
        let info = self.sight.content().general(general);
        if !self.skilful {
            return CARD * (i32::from(info.hp) - 4) / 3;
        }
        self.standing(&info.id, like).or_else(|| self.standing(&info.person, like)).unwrap_or(0)
    }

    /// Above the mean of the general's kingdom. Identity mode favours some kingdoms' skills, and if bots went by that
    /// they would all crowd into the same two.
    fn standing_at_home(&self, general: GeneralId) -> i32 {
        let content = self.sight.content();
        let home = |general| (&content.general(general).pack, content.general(general).kingdom);
        let fellows = content.generals().filter(|&each| home(each) == home(general));
        let standings: Vec<i32> = fellows.map(|each| self.skills_of(each)).collect();
        self.skills_of(general) - standings.iter().sum::<i32>() / standings.len().max(1) as i32
    }

    /// A standing includes the general's HP, of which a pair has only the mean.
    fn skills_of(&self, general: GeneralId) -> i32 {
        self.standing_like(general, Role::Rebel)
            - POINT_OF_HP * i32::from(self.sight.content().general(general).hp)
    }

    pub(super) fn pair(&self, options: &Options, chance: &mut Chance) -> Option<Picks> {
        let content = self.sight.content();
        let mut offer: Vec<GeneralId> = generals(options).collect();
        chance.shuffle(&mut offer);
        offer.truncate(SHORTLIST);
        let mut skills: Vec<(GeneralId, i32)> = Vec::new();
        for general in offer {
            let worth = if self.skilful { self.standing_at_home(general) } else { 0 };
            skills.push((general, worth + chance.below(WHIM_IN_PAIRING) as i32));
        }
        skills.sort_by_key(|&(_, worth)| Reverse(worth));
        let pairs = skills.iter().enumerate().flat_map(|(at, &(main, first))| {
            skills[at + 1..].iter().map(move |&(deputy, second)| ([main, deputy], first + second))
        });
        let appeal = |&(pair, skills): &([GeneralId; 2], i32)| {
            let cards = 2 * i32::from(content.are_companions(pair)) + i32::from(content.has_spare_half(pair));
            skills + POINT_OF_HP * i32::from(content.pair_hp(pair)) + CARD * cards
        };
        let (pair, _) = pairs.filter(|&(pair, _)| content.can_pair(pair)).max_by_key(appeal)?;
        Some(Picks::from_slice(&pair.map(Pick::General)))
    }

    fn as_commander(&self, general: GeneralId) -> i32 {
        self.standing_like(general, Role::Lord)
    }

    /// As a vanguard, or else in single combat.
    pub(super) fn as_fighter(&self, general: GeneralId) -> i32 {
        if self.has_commanders() || !self.skilful {
            return self.standing_like(general, Role::Rebel);
        }
        let content = self.sight.content();
        let waste = |skill| {
            let purpose = content.skill(skill).purpose;
            match purpose.gist() {
                (Second, Hurt, _) => NO_COMPANY,
                (Second, ..) | (Target, Hurt, Instead) | (Anyone, Helped, Surely) => NO_FRIEND,
                _ if purpose.intent() == Intent::Helps => NO_FRIEND,
                _ => 0,
            }
        };
        self.standing_like(general, Role::Renegade) - content.skills_in_pair(general).map(waste).sum::<i32>()
    }

    pub(super) fn draft(&self, options: &Options, chance: &mut Chance) -> Option<Picks> {
        let appeal = |pick: &Pick| {
            chance.below(WHIM) as i32
                + if let Pick::General(general) = *pick { self.as_fighter(general) } else { SURPRISE }
        };
        options.open().max_by_key(appeal).map(one)
    }

    /// The three best. A commander sits between the vanguards.
    pub(super) fn line_up(&self, options: &Options) -> Option<Picks> {
        let mut team: Vec<GeneralId> = generals(options).collect();
        let commander =
            team.iter().copied().max_by_key(|&it| self.as_commander(it)).filter(|_| self.has_commanders());
        team.retain(|&general| Some(general) != commander);
        team.sort_by_cached_key(|&general| Reverse(self.as_fighter(general)));
        let (first, rest) = team.split_first()?;
        Some([first].into_iter().chain(&commander).chain(rest).take(3).copied().map(Pick::General).collect())
    }
}
