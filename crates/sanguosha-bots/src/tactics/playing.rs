//! The play phase: a list of priorities, tried from the top.

use std::sync::LazyLock;

use smallvec::SmallVec;
use taoyuan_sanguosha::{CardId, Options, Pick, Picks, Purpose, Question, SkillId};

use super::aiming::Missile;
use super::{Mind, one};
use crate::gists::*;
use crate::worth::{PRICE, SPARE, USELESS, is_shared_draw};

/// Cards that bring more cards come first, and attacks come once defences have been stripped.
const PRIORITIES: &[Gist] = &[
    HEAL,
    GIVE,
    (Target, LosesCards, ToUser),
    (Target, LosesCards, Surely),
    (Target, LosesCards, UnlessSlash),
    (Target, Chained, Surely),
    EQUIP,
    (User, Draws, Surely),
    (Second, Hurt, InDuel),
    (Target, Harmed, ByPindian),
    (Anyone, Exposed, Surely),
    (Others, Hurt, UnlessSlash),
    (Others, Hurt, UnlessJink),
    DUEL,
    (Target, Hurt, BySuit),
    (Target, Exposed, Surely),
    PRIME,
    ATTACK,
    (Target, Hurt, Surely),
    HINDER,
    (Everyone, Healed, Surely),
    (Everyone, Draws, Surely),
    (Target, Harmed, Surely),
    (Anyone, Hurt, ByJudgement),
];

/// With this many cards in hand, nothing is recast: the deck may have no other card left to draw.
pub(super) const HOARD: usize = 20;

/// What the list lacks goes with the first entry that does the same to the same seats, or else last.
fn priority(gist: Gist) -> usize {
    static PLACES: LazyLock<[[[u8; WAYS]; CHANGES]; WHOMS]> = LazyLock::new(|| {
        let mut places = [[[PRIORITIES.len() as u8; WAYS]; CHANGES]; WHOMS];
        let last_first = PRIORITIES.iter().enumerate().rev();
        last_first.clone().for_each(|(at, it)| places[it.0 as usize][it.1 as usize] = [at as u8; WAYS]);
        last_first.for_each(|(at, it)| places[it.0 as usize][it.1 as usize][it.2 as usize] = at as u8);
        places
    });
    PLACES[gist.0 as usize][gist.1 as usize][gist.2 as usize].into()
}

/// One way to begin a play.
pub(super) struct Opening {
    first: Pick,
    pub(super) purpose: Purpose,
    rank: (usize, bool),
}

impl Mind<'_> {
    pub(super) fn play(&self) -> Option<Picks> {
        let firsts = self.sight.first_picks();
        let usual = self.best_play(&firsts);
        self.sight
            .mode()
            .has_pairs()
            .then(|| self.reveal_for_a_play(&firsts, usual.as_ref()))
            .flatten()
            .or(usual)
    }

    /// With the generals as they are.
    pub(super) fn best_play(&self, firsts: &[Pick]) -> Option<Picks> {
        let mut openings = SmallVec::<[Opening; 16]>::new();
        firsts.iter().for_each(|&first| openings.extend(self.opening(first)));
        let bluff = firsts.iter().copied().find(|&first| self.skilful && self.is_bluff(first));
        let rank = |opening: &Opening| match (opening.first, opening.purpose.gist()) {
            // Cards are given away and traded in last, once the useful ones have been used.
            (Pick::Skill(_), GIVE | TRADE) | (_, SIFT) => (PRIORITIES.len(), true),
            // A free look at the deck may bring something to play, and may not be allowed to a spent hand.
            (Pick::Skill(_), LUCKY_DRAW) => (0, false),
            // Equipment that a friend could wear is offered before it is put on.
            (Pick::Skill(_), (Target, Equipped, Surely)) => (1, false),
            (Pick::Card(_), _) if is_shared_draw(opening.purpose) => (priority(GIVE), false),
            // A card that may be recast is, before the hand is played.
            (Pick::Card(_), PEEK) => (priority(GIVE), true),
            // A horse or a weapon may bring somebody into reach of what follows.
            (Pick::Card(_), EQUIP) if self.skilful => (1, true),
            (first, gist) => (priority(gist), matches!(first, Pick::Skill(_))),
        };
        openings.iter_mut().for_each(|opening| opening.rank = rank(opening));
        openings.sort_by_key(|opening| opening.rank);
        let attacks = || openings.iter().any(|it| it.purpose.gist() == ATTACK && self.follow(it).is_some());
        let mut timely = openings.iter().filter(|it| {
            !matches!(it.purpose.gist(), PRIME | (Target, Exposed, Surely) | (Anyone, Exposed, Surely))
                || attacks()
        });
        let best = timely.find_map(|opening| self.follow(opening));
        match best.map(|picks| self.same_attack_for_free(&picks, &openings).unwrap_or(picks)) {
            Some(picks) => Some(bluff.and_then(|skill| self.baited(skill, &picks)).unwrap_or(picks)),
            None => self.use_up_spare_cards(&openings).or_else(|| self.bluff_a_play(bluff?)),
        }
    }

    /// A card that can be kept is not spent on what a skill does with none, unless that skill asks it of a friend.
    fn same_attack_for_free(&self, picks: &[Pick], openings: &[Opening]) -> Option<Picks> {
        let [Pick::Card(card), ref aimed @ ..] = *picks else { return None };
        if self.gist_of(self.face(card)) != ATTACK || self.excess() > 0 {
            return None;
        }
        let is_unaided = |first| matches!(first, Pick::Skill(skill) if self.sight.content().skill(skill).purpose.chief().whom != Asker);
        let attacks = openings.iter().filter(|it| it.purpose.gist() == ATTACK && is_unaided(it.first));
        attacks.filter_map(|it| self.follow(it)).find(|free| free[1..] == *aimed)
    }

    /// With nothing left to play, what the discard phase would take costs next to nothing.
    fn use_up_spare_cards(&self, openings: &[Opening]) -> Option<Picks> {
        openings
            .iter()
            .filter(|it| self.foresees(Some(it.first)))
            .find_map(|it| self.best_plan(&[it.first], self.excess()))
    }

    pub(super) fn follow(&self, opening: &Opening) -> Option<Picks> {
        match opening.first {
            Pick::Skill(skill) => self.use_skill(skill, opening.purpose),
            Pick::Card(card) => self.use_card(card, opening.purpose),
            _ => None,
        }
    }

    pub(super) fn opening(&self, first: Pick) -> Option<Opening> {
        let content = self.sight.content();
        let purpose = match first {
            Pick::Card(card) => Some(content.kind(self.face(card).kind).purpose)
                .filter(|it| !matches!(it.gist(), DODGE | CANCEL))?,
            _ if self.would_betray(first) => return None,
            Pick::Skill(skill) if self.foresees(Some(first)) => content.skill(skill).purpose,
            // A skill that makes a card is for whatever that card is for.
            Pick::Skill(skill) if self.skilful || content.skill(skill).purpose.gist() == NO_HEALING => self
                .start(first)?
                .1
                .becomes
                .map_or(content.skill(skill).purpose, |kind| content.kind(kind).purpose),
            _ => return None,
        };
        Some(Opening { first, purpose, rank: Default::default() })
    }

    /// Whether this hand card is about to be put to good use. A further copy does not count.
    pub(super) fn would_play(&self, card: CardId) -> bool {
        self.prompt.question == Question::Play
            && self.worth(card) >= SPARE
            && self.opening(Pick::Card(card)).is_some_and(|opening| self.follow(&opening).is_some())
    }

    fn use_card(&self, card: CardId, purpose: Purpose) -> Option<Picks> {
        let picks = one(Pick::Card(card));
        let worthwhile = match purpose.gist() {
            EQUIP => self.improves_equipment(card),
            HEAL if self.wounds(self.me()) == 0 => false,
            HEAL => {
                !self.skilful
                    || self.sight.hp(self.me()) <= 2
                    || self.excess() > 0
                    || !self.has_frail_friend()
            }
            GIVE if self.sight.accepts(&picks) => return Some(picks),
            SIFT => self.sifts_well(&picks, USELESS),
            // At 1 HP it is kept for coming back from dying.
            PRIME => self.sight.hp(self.me()) > 1 || self.excess() > 0,
            _ => return self.aimed(purpose, picks.clone(), self.options(&picks)?, 0),
        };
        (worthwhile && self.sight.accepts(&picks)).then_some(picks)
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
        let (picks, merit) = match self.aim(purpose, picks.clone(), options)? {
            (aimed, _)
                if self.skilful
                    && purpose.gist() == (Target, Chained, Surely)
                    && recasts
                    && self.chains_only_one(&aimed) =>
            {
                (picks, 0)
            }
            aimed => aimed,
        };
        let fresh_card = if recasts && self.sight.hand_size(self.me()) < HOARD { PRICE } else { 0 };
        (merit + fresh_card + self.merit_to_all(purpose, missile) > threshold).then_some(picks)
    }

    /// Damage spreads only from one chained player to another.
    fn chains_only_one(&self, picks: &[Pick]) -> bool {
        let aimed = picks.iter().filter(|pick| matches!(pick, Pick::Target(_))).count();
        aimed == 1 && !self.sight.living().iter().any(|seat| self.sight.is_chained(seat))
    }

    /// The good done by a card that picks no target.
    pub(super) fn merit_to_all(&self, purpose: Purpose, missile: Option<Missile>) -> i32 {
        let living = self.sight.living();
        let others = living.without(self.me()).iter();
        match purpose.gist() {
            (Others, Hurt, _) if missile.is_some_and(|card| self.cannot_hurt_with(card.kind)) => 0,
            (Others, Hurt, _) if self.skilful && self.spares_every_enemy(missile) => 0,
            (Others, Hurt, _) => {
                let exposed = others.filter(|&seat| !self.is_immune(seat, missile));
                exposed.map(|seat| self.joy_of_sweeping(seat, purpose.chief().way, missile)).sum()
            }
            (Everyone, Healed, Surely) => living
                .iter()
                .filter(|&seat| self.wounds(seat) > 0)
                // Not wanting to kill somebody is no reason to heal them.
                .map(|seat| self.stance.to(seat).signum() * self.joy_of_hurting(seat).abs())
                .sum(),
            // The user picks first, which is worth a little.
            (Everyone, Draws, Surely) => 140 + others.map(|seat| self.stance.to(seat)).sum::<i32>(),
            (Anyone, Hurt, ByJudgement) => {
                let steers = |skill: SkillId| {
                    self.sight.content().skill(skill).purpose.gist() == (Anyone, Helped, ByJudgement)
                };
                let judges = living.iter().filter(|&seat| self.sight.skills(seat).any(steers));
                let at_risk = living.iter().filter(|&seat| !self.is_harmless(None, seat, missile));
                let outnumbered = -at_risk.map(|seat| self.stance.to(seat)).sum::<i32>()
                    - if self.skilful { 200 } else { 50 };
                judges.map(|seat| 4 * self.stance.to(seat)).sum::<i32>() + outnumbered
            }
            _ => self.own_merit(purpose),
        }
    }

    fn spares_every_enemy(&self, missile: Option<Missile>) -> bool {
        self.sight.living().iter().all(|seat| self.stance.to(seat) >= 0 || self.is_immune(seat, missile))
    }

    pub(super) fn reaches_an_enemy(&self) -> bool {
        let (sight, me) = (self.sight, self.me());
        sight.living().iter().any(|seat| self.stance.dislikes(seat) && sight.reaches(me, seat))
    }

    fn has_frail_friend(&self) -> bool {
        let is_frail = |seat| self.sight.hp(seat) <= if Some(seat) == self.stance.ward { 3 } else { 1 };
        self.sight.living().without(self.me()).iter().any(|seat| self.stance.likes(seat) && is_frail(seat))
    }
}
