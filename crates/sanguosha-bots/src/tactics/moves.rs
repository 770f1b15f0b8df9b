//! The few answers to a prompt that make any sense, with what the tactics think of each. The policy chooses among them.

use std::cell::OnceCell;

use taoyuan_game::{Chance, Seat};
use taoyuan_sanguosha::{Answer, CardId, Intent, Options, Pick, Picks, Purpose, Question};

use super::planning::{TRIFLE, with};
use super::weighing::{CARD, Parties};
use super::{Mind, Missile, cards_picked, targets};
use crate::gists::*;

/// For each first pick.
const MOST_TARGETS: usize = 4;
/// Of the answers that have a forecast, and of pairs of targets.
const MOST_PLANS: usize = 3;

#[derive(Clone)]
pub(crate) struct Move {
    /// `None` is a pass.
    pub(crate) picks: Option<Picks>,
    /// If not, [`Mind::complete`] checks the picks and adds any further targets.
    pub(super) is_whole: bool,
    pub(crate) purpose: Purpose,
    /// The card that it uses or plays.
    pub(crate) missile: Option<Missile>,
    /// Whom it bears on most, and how.
    pub(crate) target: Option<Seat>,
    pub(crate) intent: Intent,
    pub(crate) merit: i32,
    /// How much damage it would do to its target, once that has been wanted.
    pub(super) points: OnceCell<i16>,
    /// Whether the tactics would make it, if they had nothing better to do.
    pub(crate) is_approved: bool,
}

pub(crate) type Moves = Vec<Move>;

impl Move {
    pub(super) fn begun(picks: Picks, purpose: Purpose) -> Self {
        let (picks, intent) = (Some(picks), purpose.intent());
        Self {
            picks,
            is_whole: false,
            purpose,
            missile: None,
            target: None,
            intent,
            merit: 0,
            points: OnceCell::new(),
            is_approved: false,
        }
    }

    pub(super) fn whole(picks: Picks, purpose: Purpose) -> Self {
        let mut aimed =
            picks.iter().filter_map(|&it| if let Pick::Target(seat) = it { Some(seat) } else { None });
        let target = if purpose.chief().whom == Second { aimed.next_back() } else { aimed.next() };
        Self { is_whole: true, target, ..Self::begun(picks, purpose) }
    }

    pub(super) fn pass() -> Self {
        Self { picks: None, ..Self::whole(Picks::new(), Purpose::default()) }
    }

    pub(super) fn approved(self, is_approved: bool) -> Self {
        Self { is_approved, ..self }
    }

    pub(super) fn first_pick(&self) -> Option<Pick> {
        self.picks.as_ref()?.first().copied()
    }

    pub(super) fn is_by_a_card(&self) -> bool {
        matches!(self.first_pick(), Some(Pick::Card(_)))
    }

    pub(super) fn is_by_a_skill(&self) -> bool {
        matches!(self.first_pick(), Some(Pick::Skill(_)))
    }

    /// Whether it is a card that takes one of the target's.
    pub(super) fn strips(&self) -> bool {
        self.is_by_a_card() && matches!(self.purpose.gist(), (Target, LosesCards, Surely | ToUser))
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = CardId> {
        cards_picked(self.picks.as_deref().unwrap_or_default())
    }

    pub(crate) fn is_an_attack(&self) -> bool {
        self.purpose.gist() == ATTACK && self.target.is_some()
    }

    /// Whether it is meant to do damage.
    pub(crate) fn wounds(&self) -> bool {
        self.intent == Intent::Harms && matches!(self.purpose.chief().change, Hurt | Harmed)
    }
}

/// The picks before the first target.
pub(super) fn unaimed(picks: &[Pick]) -> Picks {
    picks.iter().copied().take_while(|pick| !matches!(pick, Pick::Target(_))).collect()
}

impl Mind<'_> {
    /// Empty where the prompt is left to the tactics.
    pub(crate) fn moves(&self, chance: &mut Chance) -> Moves {
        let mut moves = Moves::with_capacity(8);
        match self.prompt.question {
            Question::Play => self.plays(&mut moves),
            Question::Counter { depth, .. } => _ = self.counters(depth, &mut moves),
            Question::Card { .. }
            | Question::Invoke
            | Question::Select { .. }
            | Question::Take
            | Question::Choose
            | Question::Option
            | Question::Conjure
            | Question::Show
                if !self.keeps_its_secret() && self.sight.turn().is_some() =>
            {
                self.replies(chance, &mut moves);
            }
            _ => {}
        }
        moves
    }

    /// Unless the rules turn out to forbid it.
    pub(crate) fn complete(&self, chosen: &Move) -> Option<Answer> {
        let Some(picks) = chosen.picks.clone() else { return Some(Answer::Pass) };
        let picks = match chosen.is_whole {
            true => picks,
            false if self.sight.is_full(&picks) => picks,
            false => {
                let next = chosen.purpose.for_second_target().unwrap_or(chosen.purpose);
                let options = self.options(&picks)?;
                if chosen.target.is_some() {
                    // A further target that must be picked may undo the good of the first.
                    let (picks, more) = self.aim(next, picks, options)?;
                    let more = match chosen.target.filter(|_| chosen.purpose.chief().way == UnlessSlash) {
                        Some(first) => more * (100 - self.chance_of_hitting(first, UnlessSlash)) / 100,
                        None => more,
                    };
                    (more >= 0 || chosen.merit + more > 0 || !self.prompt.may_pass).then_some(picks)?
                } else {
                    options.unfinished.is_none().then_some(picks)?
                }
            }
        };
        Some(Answer::Confirm(self.with_any_bait(picks)))
    }

    /// Marks the tactics' own answer among the moves from `start` on, in place of any that begins it.
    pub(super) fn approve(&self, usual: Move, start: usize, moves: &mut Moves) {
        let begins = |it: &&mut Move| {
            let is_aimed_alike = it.target == usual.target || it.picks == usual.picks;
            it.picks
                .as_ref()
                .zip(usual.picks.as_ref())
                .is_some_and(|(a, b)| b.starts_with(a) && is_aimed_alike)
        };
        match moves[start..].iter_mut().find(begins) {
            Some(it) => {
                *it = Move { picks: usual.picks.clone(), is_whole: true, is_approved: true, ..it.clone() }
            }
            None => moves.push(usual.approved(true)),
        }
    }

    /// Of hand cards that are alike, only the first.
    pub(super) fn distinct(&self, picks: impl Iterator<Item = Pick>) -> impl Iterator<Item = Pick> {
        let mut seen = smallvec::SmallVec::<[_; 16]>::new();
        picks.filter(move |&pick| {
            let Pick::Card(card) = pick else { return true };
            let face = self.face(card);
            // Some armour tells attacks apart by colour.
            let has_colour = self.prompt.question == Question::Play && self.gist_of(face) == ATTACK;
            let is_gleaned = !self.gleaners().is_empty();
            let look = (face.kind, has_colour.then(|| face.suit.colour()), is_gleaned.then_some(face.suit));
            !seen.contains(&look) && {
                seen.push(look);
                true
            }
        })
    }

    /// The best few plans that begin so, and the best one's cards aimed at others.
    pub(super) fn foreseen(&self, start: &[Pick], doomed: usize, moves: &mut Moves) {
        let first = moves.len();
        for plan in self.plans(start, doomed).into_iter().take(MOST_PLANS) {
            let options = self.options(&plan.picks);
            let missile = options.and_then(|options| self.missile(&plan.picks, &options));
            let purpose = match missile
                .filter(|_| matches!(self.prompt.question, Question::Play | Question::Conjure))
            {
                Some(card) => self.sight.content().kind(card.kind).purpose,
                None => self.fixed_purpose(&plan.picks),
            };
            let is_approved = moves.len() == first && (plan.gain > TRIFLE || !self.prompt.may_pass);
            let it = Move::whole(plan.picks, purpose);
            let target = it.target.or(self.prompt.to);
            // What is aimed at somebody may be worth more than the tactics can tell.
            let least = if it.target.is_some() { -CARD } else { TRIFLE };
            if is_approved
                || plan.gain > least && target.is_none_or(|seat| self.is_sensible(purpose, it.intent, seat))
            {
                moves.push(Move { missile, merit: plan.gain, target, is_approved, ..it });
            }
        }
        let Some(best) = moves.get(first).cloned() else { return };
        let Some((picks, [.., Pick::Target(chosen)])) = best.picks.as_deref().map(|it| (unaimed(it), it))
        else {
            return;
        };
        let Some(options) =
            self.options(&picks).filter(|_| best.picks.as_ref().map(Picks::len) == Some(picks.len() + 1))
        else {
            return;
        };
        let merit = |seat| match best.missile {
            Some(_) => self.merit(best.purpose, seat, best.missile),
            None => {
                self.weigh(self.sight.bearing(&picks, seat).unwrap_or(best.purpose), Parties::target(seat))
            }
        };
        let others = options.choices.iter().filter(|it| it.completes && it.barred.is_none());
        let others = others.filter_map(|it| if let Pick::Target(seat) = it.pick { Some(seat) } else { None });
        let mut others: Vec<_> =
            others.filter(|seat| seat != chosen).map(|seat| (merit(seat), seat)).collect();
        others.sort_by_key(|&(merit, _)| -merit);
        let (base, least) = (best.merit - merit(*chosen), merit(*chosen).max(0) * 2 / 3);
        for (merit, seat) in others.into_iter().take(MOST_TARGETS - 1).filter(|&(merit, _)| merit > least) {
            let it = Move::whole(with(&picks, Pick::Target(seat)), best.purpose);
            moves.push(Move { missile: best.missile, merit: base + merit, ..it });
        }
    }

    /// Whether something in which the tactics see no merit is still worth the policy's while.
    fn may_yet_pay(&self, purpose: Purpose, seat: Seat, missile: Option<Missile>) -> bool {
        let is_a_stranger = self.belief.is_some_and(|belief| belief.is_silent(seat));
        match (purpose.intent(), purpose.chief().change, purpose.chief().way) {
            (_, Chained, _) => false,
            (Intent::Harms, _, Instead) | (Intent::Helps | Intent::Neutral, ..) => true,
            (Intent::Harms, ..) if self.stance.to(seat) >= 0 || is_a_stranger => false,
            (_, Hurt, BySuit) => false,
            (_, Hurt, _) => {
                !self.is_immune(seat, missile) && !self.is_harmless(Some(self.me()), seat, missile)
            }
            _ => true,
        }
    }

    /// Each likely first target, and none if that is allowed.
    pub(super) fn vary_target(&self, purpose: Purpose, picks: &Picks, options: &Options, moves: &mut Moves) {
        let (missile, intent) = (self.missile(picks, options), purpose.intent());
        if purpose.chief().whom == Second {
            let mut pairs = self.pairs(purpose, picks, options).unwrap_or_default();
            pairs.sort_by_key(|&(merit, ..)| -merit);
            for (merit, from, to) in pairs.into_iter().take(MOST_PLANS).filter(|&(merit, ..)| merit > 0) {
                let picks = picks.iter().copied().chain([from, to].map(Pick::Target)).collect();
                moves.push(Move { merit, ..Move::whole(picks, purpose) });
            }
            return;
        }
        if options.unfinished.is_none() {
            moves.extend(
                self.with_no_target(Move { missile, ..Move::whole(picks.clone(), purpose) }, options),
            );
        }
        let (first, mut unlikely) = (moves.len(), 0);
        for seat in targets(options).filter(|&seat| self.is_sensible(purpose, intent, seat)) {
            let merit = self.merit(purpose, seat, missile);
            if merit > 0 || self.may_yet_pay(purpose, seat, missile) {
                let lifts =
                    purpose.chief().change == LosesCards && self.stance.likes(seat) && self.is_hindered(seat);
                let intent = if lifts { Intent::Helps } else { intent };
                let it = Move::begun(with(picks, Pick::Target(seat)), purpose);
                moves.push(Move { missile, target: Some(seat), intent, merit, ..it });
                unlikely += usize::from(merit <= 0);
            }
        }
        moves[first..].sort_by_key(|it| -it.merit);
        if self.keeps_habits {
            let likely = moves.len() - first - unlikely;
            moves.truncate(first + (likely + unlikely.min(1)).min(MOST_TARGETS));
        }
        self.put_leaders_first(first, moves);
        self.put_the_ward_first(first, moves);
        if self.keeps_habits {
            self.put_enemies_first(first, moves);
        }
    }
}
