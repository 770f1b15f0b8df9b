//! Answers that have a forecast: tries the likely cards, names and targets, and keeps what gains most.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardId, CardKind, Forecast, Intent, Options, Pick, Picks, Purpose, Question};

use super::weighing::{CARD, Parties};
use super::{Mind, cards, cards_picked, one, targets};
use crate::gists::*;

/// A whole answer, and what it gains over giving none.
pub(super) struct Plan {
    pub(super) picks: Picks,
    pub(super) gain: i32,
}

/// Of a large hand only so many of the cheapest are tried as the first card.
const MOST_FIRST_CARDS: usize = 8;
/// A gain that is not worth showing one's hand for, or taking the table's time.
pub(super) const TRIFLE: i32 = 4;

pub(super) fn with(picks: &[Pick], next: Pick) -> Picks {
    picks.iter().copied().chain([next]).collect()
}

impl Mind<'_> {
    pub(super) fn foresees(&self, first: Option<Pick>) -> bool {
        self.skilful && self.sight.foresees(first)
    }

    /// The best answer that begins with `start`, if it gains or there must be one.
    pub(super) fn best_plan(&self, start: &[Pick], doomed: usize) -> Option<Picks> {
        let best = self.plans(start, doomed).into_iter().next()?;
        (best.gain > TRIFLE || !self.prompt.may_pass).then_some(best.picks)
    }

    /// The best first. `doomed` is how many hand cards would be lost anyway.
    pub(super) fn plans(&self, start: &[Pick], doomed: usize) -> Vec<Plan> {
        let mut plans = Vec::new();
        self.explore(start.into(), doomed, &mut plans);
        plans.sort_by_key(|plan| -plan.gain);
        plans
    }

    fn explore(&self, picks: Picks, doomed: usize, plans: &mut Vec<Plan>) {
        let Some(options) = self.options(&picks) else { return };
        let mut next: Vec<CardId> = cards(&options).collect();
        next.sort_by_cached_key(|&card| self.worth(card));
        next.truncate(if cards_picked(&picks).next().is_none() { MOST_FIRST_CARDS } else { 1 });
        let named = options.open().filter(|pick| matches!(pick, Pick::Kind(_) | Pick::Option(_)));
        let next: Vec<Pick> = named.chain(next.into_iter().map(Pick::Card)).collect();
        if options.unfinished.is_none() || targets(&options).next().is_some() {
            plans.extend(self.finish(picks.clone(), options, doomed));
        }
        next.into_iter().for_each(|pick| self.explore(with(&picks, pick), doomed, plans));
    }

    /// What the skill or option that is picked, or else the prompt, is always for.
    pub(super) fn fixed_purpose(&self, picks: &[Pick]) -> Purpose {
        match picks.first() {
            Some(&Pick::Skill(skill)) => self.sight.content().skill(skill).purpose,
            Some(&Pick::Option(option)) => self.sight.content().option(option).purpose,
            _ => self.prompt.purpose,
        }
    }

    /// Adds the targets, once the cards are picked.
    fn finish(&self, picks: Picks, options: Options, doomed: usize) -> Option<Plan> {
        let fixed = self.fixed_purpose(&picks);
        let Forecast { purpose, mut spent } = self.sight.forecast(&picks).unwrap_or_else(|| {
            let mut rest = if self.prompt.question == Question::Option { fixed } else { Purpose::default() };
            rest.price = fixed.price;
            rest.into()
        });
        let takes_the_hand = spent.len() == self.sight.hand_size(self.me());
        if self.prompt.question != Question::Show {
            spent.extend(cards_picked(&picks));
        }
        let other = self.prompt.to.filter(|_| options.becomes.is_none());
        if self.prompt.question == Question::Invoke
            && other.is_some_and(|seat| self.would_mislead(fixed, seat))
        {
            return None;
        }
        let (picks, merit) = match options.becomes {
            // Whether a card that is asked for is worth giving is judged elsewhere.
            Some(_) if !matches!(self.prompt.question, Question::Play | Question::Conjure) => (picks, 0),
            Some(kind) => self.use_as(kind, picks, options, takes_the_hand)?,
            None if fixed.chief().whom == Second => self.best_pair(&picks, &options)?,
            None => self.best_targets(fixed, picks, options)?,
        };
        let own = self.weigh(purpose, other.map_or_else(Parties::default, Parties::target));
        Some(Plan { picks, gain: merit + own - self.cost_of(&spent, doomed) })
    }

    /// The table takes a kindness for a sign of friendship, and only a friend returns one.
    fn would_mislead(&self, fixed: Purpose, seat: Seat) -> bool {
        self.prompt.may_pass && fixed.intent() == Intent::Helps && !self.stance.likes(seat)
    }

    fn best_targets(&self, fixed: Purpose, mut picks: Picks, mut options: Options) -> Option<(Picks, i32)> {
        let mut total = 0;
        loop {
            let merit = |seat| {
                let bearing = self.sight.bearing(&picks, seat).unwrap_or(fixed);
                let is_barred = bearing.intent() == Intent::Helps && self.would_mislead(fixed, seat);
                (!is_barred).then(|| (self.weigh(bearing, Parties::target(seat)), seat))
            };
            match targets(&options)
                .filter_map(merit)
                .max_by_key(|&(merit, seat)| (merit, self.nearness(seat)))
            {
                Some((merit, seat)) if merit > TRIFLE || options.unfinished.is_some() => {
                    total += merit;
                    picks.push(Pick::Target(seat));
                    options = self.options(&picks)?;
                }
                _ => return options.unfinished.is_none().then_some((picks, total)),
            }
        }
    }

    fn best_pair(&self, picks: &[Pick], options: &Options) -> Option<(Picks, i32)> {
        let mut pairs = Vec::new();
        for first in targets(options) {
            let picks = with(picks, Pick::Target(first));
            for second in targets(&self.options(&picks)?) {
                let parties = Parties { target: Some(first), second: Some(second) };
                let merit = self.weigh(self.sight.bearing(&picks, second)?, parties);
                pairs.push((with(&picks, Pick::Target(second)), merit));
            }
        }
        pairs.into_iter().max_by_key(|&(_, merit)| merit)
    }

    /// The good of using a card that a skill comes up with.
    fn use_as(
        &self,
        kind: CardKind,
        picks: Picks,
        options: Options,
        takes_the_hand: bool,
    ) -> Option<(Picks, i32)> {
        let (purpose, me) = (self.sight.content().kind(kind).purpose, self.me());
        let on = |purpose, seat| self.weigh(purpose, Parties::target(seat));
        match purpose.gist() {
            HEAL if options.unfinished.is_none() => Some((picks, on(purpose, me))),
            GIVE if options.unfinished.is_none() => Some((picks, on(purpose.amount(2), me))),
            PRIME if options.unfinished.is_none() => Some((picks, self.merit_of_a_harder_blow())),
            (Target, Hurt, BySuit) if takes_the_hand => None,
            // Whoever is coerced picks what suits them, so only the weapon is sure.
            (Target, LosesCards, UnlessSlash) => {
                self.aim(purpose, picks, options).map(|(picks, merit)| (picks, merit.min(2 * CARD)))
            }
            // With no Slash left, the first that they play wins it.
            DUEL if takes_the_hand => {
                let merit = |seat| {
                    let lost =
                        on(Purpose::user(Hurt), me) * (100 - self.chance_of_hitting(seat, InDuel)) / 100;
                    (on(purpose, seat) + lost, seat)
                };
                let missile = self.missile(&picks, &options);
                let is_open = |&seat: &Seat| !self.is_harmless(Some(me), seat, missile);
                let (merit, seat) = targets(&options).filter(is_open).map(merit).max()?;
                Some((with(&picks, Pick::Target(seat)), merit))
            }
            _ => {
                let to_all = self.merit_to_all(purpose, self.missile(&picks, &options));
                self.aim(purpose, picks, options).map(|(picks, merit)| (picks, merit + to_all))
            }
        }
    }

    /// What one more damage would add to the best attack that can be made now.
    fn merit_of_a_harder_blow(&self) -> i32 {
        let is_attack =
            |&pick: &Pick| matches!(pick, Pick::Card(card) if self.gist_of(self.face(card)) == ATTACK);
        let attack =
            self.sight.first_picks().into_iter().filter(is_attack).find_map(|it| self.options(&one(it)));
        let more = |seat: Seat| {
            let hurt = |amount| self.weigh(Purpose::target(Hurt).amount(amount), Parties::target(seat));
            (hurt(2) - hurt(1)) * self.chance_of_hitting(seat, UnlessJink) / 100
        };
        attack.and_then(|options| targets(&options).map(more).max()).unwrap_or(0)
    }

    /// The cheapest way in which this skill comes up with the card that is asked for, and its cost.
    pub(super) fn way_by_forecast(&self, skill: Pick) -> Option<(Picks, i32)> {
        let Plan { picks, gain } = self.plans(&[skill], 0).into_iter().next()?;
        // The greatest price says that it would fail.
        (-gain < CARD * i32::from(u8::MAX)).then_some((picks, -gain))
    }
}
