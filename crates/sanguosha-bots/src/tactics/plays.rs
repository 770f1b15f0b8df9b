//! The moves of a play phase.

use taoyuan_sanguosha::{CardId, Options, Pick, Picks, Purpose, Question};

use super::duties::Due;
use super::moves::{Move, Moves, unaimed};
use super::planning::with;
use super::playing::HOARD;
use super::scruples::SURE;
use super::skills::{FRESH, is_free_trade};
use super::{Mind, cards_picked, one};
use crate::gists::*;
use crate::worth::{PRICE, USELESS};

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
            if let [only] = &moves[start..]
                && self.comes_before_all(only)
            {
                moves.drain(..start);
                return;
            }
        }
        moves.retain(|it| !self.is_wasteful(it) && !self.is_reckless(it));
        self.keep_the_best_weapon(moves);
        if self.keeps_habits {
            self.drop_the_inferior(moves);
        }
        self.keep_to_the_point(moves);
        self.follow_through(moves);
        let due: Due = moves.iter().map(|it| self.is_due(it)).collect();
        let may_stop = !due.contains(&true) && !self.has_an_attack_to_finish(moves);
        if self.keeps_habits {
            self.use_before_spending(moves, &due);
            self.put_in_order(moves);
            self.draw_first(moves);
        } else {
            self.prime_first(moves);
        }
        if may_stop {
            moves.push(Move::pass().approved(moves.iter().all(|it| !it.is_approved)));
        }
    }

    fn plays_of_a_card(&self, card: CardId, moves: &mut Moves) -> Option<()> {
        let (picks, start) = (one(Pick::Card(card)), moves.len());
        let kind = self.sight.content().kind(self.face(card).kind);
        match (kind.purpose.gist(), kind.category.slot()) {
            (DODGE | CANCEL, _) => {}
            (HEAL, _) if self.wounds(self.me()) == 0 || self.keeps_its_heals_for_a_friend() => {}
            (_, Some(slot)) => moves.extend(self.putting_on(card, slot, kind.purpose)),
            (SIFT, _) => {
                let is_approved = self.sifts_well(&picks, USELESS);
                moves.push(Move {
                    merit: if is_approved { FRESH } else { 0 },
                    is_approved,
                    ..Move::begun(picks, kind.purpose)
                });
            }
            _ => {
                self.vary_target(kind.purpose, &picks, &self.options(&picks)?, moves);
                for it in moves[start..].iter_mut().filter(|it| it.merit > 0 && it.purpose == kind.purpose) {
                    it.merit += self.joy_of_windfalls(self.face(card), true, it.target);
                }
                let best = moves[start..].iter_mut().rev().max_by_key(|it| it.merit)?;
                best.is_approved = best.merit > 0;
            }
        }
        Some(())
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
        // A contest that the tactics would not dare is not worth a thought.
        if usual.is_none() && opening.purpose.chief().way == ByPindian {
            return None;
        }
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
        let more = self
            .cheapest(options)
            .filter(|&card| self.worth(card) <= FRESH)
            .map(|card| (with(picks, Pick::Card(card)), -self.worth(card)));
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
