//! The few answers that are worth looking ahead from, besides the one that the tactics would give.

use taoyuan_sanguosha::{Answer, Intent, Options, Pick, Picks, Purpose, Question};

use super::{Mind, cards, one, targets};
use crate::gists::*;

/// For each first pick.
const MOST_TARGETS: usize = 4;
/// Of the answers that have a forecast.
const MOST_PLANS: usize = 4;

impl Mind<'_> {
    /// Whether the end of the turn is far enough ahead to tell one answer from another.
    pub(crate) fn tells_within_the_turn(&self) -> bool {
        match self.prompt.question {
            Question::Pair | Question::Draft { .. } | Question::LineUp => false,
            Question::Reveal | Question::NextToAct => false,
            // Before the first turn, a commander is asked who goes first.
            Question::Option => !self.has_commanders() || self.sight.turn().is_some(),
            _ => true,
        }
    }

    pub(crate) fn alternatives(&self, usual: &Answer) -> Vec<Answer> {
        let Some(options) = self.sight.options(&[]) else { return Vec::new() };
        let mut ways: Vec<Picks> = Vec::new();
        match (self.prompt.question, usual) {
            (
                Question::Arrange { .. }
                | Question::Share
                | Question::Swap
                | Question::Suit
                | Question::Challenge { .. },
                _,
            ) => return Vec::new(),
            (Question::General, _) if options.choices.len() > super::generals::MOST_WEIGHED => {
                return Vec::new();
            }
            _ if self.is_foreseen(&options) => self.best_few(&[], &mut ways),
            // Cards that cost nothing are drawn before anything is decided.
            (Question::Play, Answer::Confirm(picks)) if matches!(picks[..], [Pick::Card(card)] if self.gist_of(self.face(card)) == GIVE) =>
            {
                return Vec::new();
            }
            (Question::Select { cards, targets }, Answer::Confirm(picks))
                if targets.max == 0 && cards.min > 1 =>
            {
                self.vary_one_card(picks, &options, &mut ways)
            }
            (Question::Select { targets, .. }, _) if targets.max > 0 => {
                if let Some((picks, options, _)) = self.pay(Picks::new(), options) {
                    self.vary_target(self.prompt.purpose, picks, &options, &mut ways);
                }
            }
            _ => {
                ways.extend(options.unfinished.is_none().then(Picks::new));
                self.distinct(&options).into_iter().for_each(|first| self.follow_up(first, &mut ways));
            }
        }
        self.prompt
            .may_pass
            .then_some(Answer::Pass)
            .into_iter()
            .chain(ways.into_iter().map(Answer::Confirm))
            .collect()
    }

    /// Of cards with one name, only the first, unless it is their faces that count.
    fn distinct(&self, options: &Options) -> Vec<Pick> {
        let by_face =
            matches!(self.prompt.question, Question::Pindian | Question::Retrial { .. } | Question::Take);
        let mut picks: Vec<Pick> = Vec::new();
        for pick in options.open() {
            let is_twin = |&other: &Pick| matches!((pick, other), (Pick::Card(a), Pick::Card(b)) if self.face(a).kind == self.face(b).kind);
            picks.extend((by_face || !picks.iter().any(is_twin)).then_some(pick));
        }
        picks
    }

    fn best_few(&self, start: &[Pick], ways: &mut Vec<Picks>) {
        ways.extend(self.plans(start, 0).into_iter().take(MOST_PLANS).map(|plan| plan.picks));
    }

    fn follow_up(&self, first: Pick, ways: &mut Vec<Picks>) {
        if self.foresees(Some(first)) {
            return self.best_few(&[first], ways);
        }
        let Some((picks, options, _)) = self.start(first) else {
            // Such as an avatar, and then one of its skills.
            let second =
                self.sight.options(&[first]).into_iter().flat_map(|it| it.choices).filter(|it| it.completes);
            return ways.extend(second.map(|it| Picks::from_slice(&[first, it.pick])));
        };
        let content = self.sight.content();
        let purpose = match (options.becomes, first) {
            (Some(kind), _) => content.kind(kind).purpose,
            (_, Pick::Skill(skill)) => content.skill(skill).purpose,
            _ => self.prompt.purpose,
        };
        self.vary_target(purpose, picks.clone(), &options, ways);
        // A skill that takes any number of cards is tried with more of the cheapest too.
        let (mut picks, mut options) = (picks, options);
        while let Some(card) = self.cheapest(&options).filter(|_| picks.len() < 5 && picks != one(first)) {
            picks.push(Pick::Card(card));
            let Some(next) = self.sight.options(&picks) else { break };
            ways.extend(self.aim(purpose, picks.clone(), next.clone()).map(|(picks, _)| picks));
            options = next;
        }
    }

    /// Each likely first target, with any further ones as the tactics would add them.
    fn vary_target(&self, purpose: Purpose, picks: Picks, options: &Options, ways: &mut Vec<Picks>) {
        ways.extend(options.unfinished.is_none().then(|| picks.clone()));
        let missile = self.missile(&picks, options);
        let is_sensible = |&seat: &_| match purpose.intent() {
            Intent::Harms => {
                self.stance.to(seat) < 45 || self.is_hindered(seat) || purpose.for_second_target().is_some()
            }
            Intent::Helps => self.stance.to(seat) > -30,
            Intent::Neutral => true,
        };
        let mut seats: Vec<_> = targets(options).filter(is_sensible).collect();
        seats.sort_by_cached_key(|&seat| -self.merit(purpose, seat, missile));
        for seat in seats.into_iter().take(MOST_TARGETS) {
            let picks: Picks = picks.iter().copied().chain([Pick::Target(seat)]).collect();
            let next = purpose.for_second_target().unwrap_or(purpose);
            ways.extend(
                self.sight
                    .options(&picks)
                    .and_then(|options| self.aim(next, picks, options))
                    .map(|(picks, _)| picks),
            );
        }
    }

    /// The usual cards, with one of the last two changed for one that would have been kept.
    fn vary_one_card(&self, usual: &Picks, options: &Options, ways: &mut Vec<Picks>) {
        for kept in cards(options).map(Pick::Card).filter(|card| !usual.contains(card)) {
            for at in usual.len().saturating_sub(2)..usual.len() {
                let mut picks = usual.clone();
                picks[at] = kept;
                ways.extend(
                    self.sight.options(&picks).is_some_and(|it| it.unfinished.is_none()).then_some(picks),
                );
            }
        }
    }
}
