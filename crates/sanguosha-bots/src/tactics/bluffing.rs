//! Claiming that a card is something else, and doubting the claims of others.

use taoyuan_game::Chance;
use taoyuan_sanguosha::{Options, Pick, Picks, Purpose, Suit};

use super::{Mind, one};
use crate::gists::*;
use crate::worth::USELESS;

/// What the risk of a challenge adds to the cost of a false claim.
const RISK: i32 = 20;

impl Mind<'_> {
    pub(super) fn is_bluff(&self, pick: Pick) -> bool {
        matches!(pick, Pick::Skill(skill) if self.sight.content().skill(skill).purpose.gist() == (User, Helped, ByBluff))
    }

    /// The same play as a claim, if its card is a heart: that works even when challenged, and hurts whoever does.
    pub(super) fn baited(&self, skill: Pick, picks: &[Pick]) -> Option<Picks> {
        let &Pick::Card(card) = picks.first()? else { return None };
        let face = Some(self.face(card)).filter(|face| face.suit == Suit::Heart)?;
        let claim: Picks = [skill, Pick::Kind(face.kind)].iter().chain(picks).copied().collect();
        self.options(&claim)?.unfinished.is_none().then_some(claim)
    }

    /// The cheapest card passed off as the first kind with this gist, or with any, and what that costs.
    pub(super) fn claim(&self, skill: Pick, gist: Option<Gist>) -> Option<(Picks, Options, i32)> {
        let content = self.sight.content();
        let suits = |pick: &Pick| matches!(*pick, Pick::Kind(kind) if gist.is_none_or(|it| it == content.kind(kind).purpose.gist()));
        let mut picks = one(skill);
        picks.push(self.options(&picks)?.open().find(suits)?);
        let options = self.options(&picks)?;
        self.pay(picks, options).map(|(picks, options, cost)| (picks, options, cost + RISK))
    }

    /// With nothing honest left to do, a spare card is worth a try. It is never one that would draw more cards to bluff with.
    pub(super) fn bluff_a_play(&self, skill: Pick) -> Option<Picks> {
        [HEAL, (Target, LosesCards, ToUser), ATTACK].into_iter().find_map(|gist| {
            let (picks, options, cost) = self.claim(skill, Some(gist))?;
            let purpose = Purpose::of(gist.0, gist.1).by(gist.2);
            let spare = cost <= 2 * USELESS + RISK || self.excess() > 0;
            spare.then(|| self.aimed(purpose, picks, options, if gist == HEAL { -1 } else { 0 }))?
        })
    }

    /// An enemy's claim is doubted the more often, the more HP there is to lose on it.
    pub(super) fn doubts(&self, chance: &mut Chance) -> bool {
        let spare_hp = usize::try_from(self.sight.hp(self.me()) - 1).unwrap_or(0);
        self.prompt.from.is_some_and(|seat| self.stance.dislikes(seat)) && chance.below(5) < spare_hp.min(3)
    }
}
