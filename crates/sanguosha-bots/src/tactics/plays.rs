//! The moves of a play phase.

use taoyuan_sanguosha::{CardId, Face, Options, Pick, Picks, Purpose, Question, Slot};

use super::moves::{Move, Moves, unaimed};
use super::planning::with;
use super::playing::HOARD;
use super::scruples::SURE;
use super::skills::is_free_trade;
use super::{Mind, Missile, cards_picked, one};
use crate::gists::*;
use crate::worth::PRICE;

impl Mind<'_> {
    pub(super) fn plays(&self, moves: &mut Moves) {
        let firsts = self.sight.first_picks();
        if firsts.iter().any(|first| matches!(first, Pick::General(_)))
            && let Some(picks) = self.reveal_for_a_play(&firsts, self.best_play(&firsts).as_ref())
        {
            return moves.push(Move::whole(picks, Purpose::default()));
        }
        for first in self.distinct(firsts.iter().copied()) {
            let start = moves.len();
            match first {
                Pick::Card(card) => _ = self.plays_of_a_card(card, moves),
                _ if self.is_bluff(first) => moves.extend(self.bluffs(first)),
                _ => _ = self.plays_of_a_skill(first, moves),
            }
            if matches!(first, Pick::Skill(skill) if self.sight.content().skill(skill).limited) {
                let timely = moves.split_off(start).into_iter().filter(|it| self.is_the_moment_for(it));
                moves.extend(timely);
            }
            // Cards that cost nothing are drawn before anything is decided.
            if let (Pick::Card(_), [draw]) = (first, &moves[start..])
                && draw.purpose.gist() == GIVE
                && draw.target.is_none()
            {
                moves.drain(..start);
                return;
            }
        }
        moves.retain(|it| !self.squanders_a_heal(it) && !self.is_reckless(it));
        self.keep_to_the_point(moves);
        if !self.has_more_to_do(moves) {
            moves.push(Move::pass().approved(moves.iter().all(|it| !it.is_approved)));
        }
        self.use_before_spending(moves);
        self.prepare_first(moves);
    }

    fn plays_of_a_card(&self, card: CardId, moves: &mut Moves) -> Option<()> {
        let (picks, start) = (one(Pick::Card(card)), moves.len());
        let kind = self.sight.content().kind(self.face(card).kind);
        match (kind.purpose.gist(), kind.category.slot()) {
            (DODGE | CANCEL, _) => {}
            (HEAL, _) if self.wounds(self.me()) == 0 || self.keeps_its_heals_for_a_friend() => {}
            (_, Some(slot)) => moves.extend(self.putting_on(card, slot, kind.purpose)),
            _ => {
                self.vary_target(kind.purpose, &picks, &self.options(&picks)?, moves);
                let best = moves[start..].iter_mut().rev().max_by_key(|it| it.merit)?;
                best.is_approved = best.merit > 0;
            }
        }
        Some(())
    }

    /// What has just been put on is not replaced unused, unless losing it brings something.
    fn putting_on(&self, card: CardId, slot: Slot, purpose: Purpose) -> Option<Move> {
        let (face, worn) = (self.face(card), self.sight.equipped(self.me(), slot));
        let is_unused = self.turn().just_filled[slot as usize];
        let is_no_change = |worn: Face| {
            let skill = |face: Face| self.sight.content().kind(face.kind).skill;
            self.excess() == 0 && skill(worn) == skill(face)
        };
        if worn.is_some_and(|worn| is_unused || is_no_change(worn)) && !self.sight.answers_moves(self.me()) {
            return None;
        }
        let merit = match slot {
            Slot::Weapon => {
                let bare =
                    || self.sight.living().iter().filter(|&it| self.sight.distance(self.me(), it) <= 1);
                let bare = || bare().map(|seat| self.joy_of_hurting(seat)).fold(0, i32::max);
                self.merit_of_weapon(face).0 - worn.map_or_else(bare, |worn| self.merit_of_weapon(worn).0)
            }
            _ => 0,
        };
        let missile = Some(Missile::plain(face.kind));
        Some(Move {
            merit,
            missile,
            is_approved: worn.is_none(),
            ..Move::begun(one(Pick::Card(card)), purpose)
        })
    }

    fn plays_of_a_skill(&self, first: Pick, moves: &mut Moves) -> Option<()> {
        let (opening, start) = (self.opening(first)?, moves.len());
        if self.foresees(Some(first)) && !is_free_trade(opening.purpose) {
            self.foreseen(&[first], self.excess(), moves);
            return Some(());
        }
        if matches!(first, Pick::Skill(skill) if self.would_call_in_vain(skill)) {
            return None;
        }
        let usual = self.follow(&opening);
        let picks = usual.as_deref().map(unaimed).or_else(|| Some(self.paid(first)?.0))?;
        let options = self.options(&picks)?;
        self.vary_target(opening.purpose, &picks, &options, moves);
        // Whom the tactics would pick and sense forbids stays unpicked.
        let usual = Move { missile: self.missile(&picks, &options), ..Move::whole(usual?, opening.purpose) };
        if moves[start..].iter().any(|it| it.target == usual.target) {
            if matches!(usual.purpose.gist(), TRADE | GIVE) {
                moves.extend(self.with_more_or_fewer_cards(&usual, &picks, &options));
            }
            self.approve(usual, start, moves);
        }
        Some(())
    }

    /// `picks` are the move's, less its target.
    fn with_more_or_fewer_cards(
        &self,
        usual: &Move,
        picks: &[Pick],
        options: &Options,
    ) -> impl Iterator<Item = Move> {
        let more = self.cheapest(options).map(|card| (with(picks, Pick::Card(card)), -self.worth(card)));
        let dearest = cards_picked(picks).last().filter(|_| picks.len() > 2);
        let fewer = dearest.map(|card| (picks[..picks.len() - 1].into(), self.worth(card)));
        more.into_iter().chain(fewer).map(|(mut picks, merit): (Picks, i32)| {
            picks.extend(usual.target.map(Pick::Target));
            Move { target: usual.target, merit, ..Move::begun(picks, usual.purpose) }
        })
    }

    /// The good of something that picks no target, unless it can do none.
    pub(super) fn with_no_target(&self, it: Move, options: &Options) -> Option<Move> {
        let is_in_vain = match it.purpose.gist() {
            _ if options.recasts => {
                let draw = Move::whole(it.picks?, Purpose::user(Draws));
                return (self.sight.hand_size(self.me()) < HOARD).then_some(Move {
                    merit: PRICE,
                    missile: it.missile,
                    ..draw
                });
            }
            (Others, Hurt, _) => {
                let is_spared = |seat| {
                    self.stance.to(seat) >= SURE
                        || self.is_immune(seat, it.missile)
                        || self.is_harmless(Some(self.me()), seat, it.missile)
                };
                self.sight.living().iter().all(is_spared)
            }
            (Everyone, Healed, Surely) => {
                self.sight.living().iter().all(|seat| self.wounds(seat) == 0 || self.stance.dislikes(seat))
            }
            _ => false,
        };
        (!is_in_vain).then(|| Move { merit: self.merit_to_all(it.purpose, it.missile), ..it })
    }

    fn bluffs(&self, skill: Pick) -> Option<Move> {
        let picks = self.bluff_a_play(skill)?;
        let missile = self.missile(&picks, &self.options(&picks)?)?;
        let purpose = self.sight.content().kind(missile.kind).purpose;
        Some(Move { missile: Some(missile), ..Move::whole(picks, purpose) })
    }

    /// The same play, made as a claim if that can only do good.
    pub(super) fn with_any_bait(&self, picks: Picks) -> Picks {
        let mut skills = self.sight.skills(self.me()).map(Pick::Skill);
        let bluff = skills.find(|&skill| self.prompt.question == Question::Play && self.is_bluff(skill));
        bluff.and_then(|skill| self.baited(skill, &picks)).unwrap_or(picks)
    }
}
