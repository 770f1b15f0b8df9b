//! Sanguosha as a [`Hosted`] game.

use taoyuan_game::{Events, Hosted, Seat, SeatSet, Switch, Viewer};

use crate::flow::Sanguosha;
use crate::terms::{Answer, Event, Life, PLAYERS, SkillId};
use crate::view::{SeatView, View};

/// Cards, skills and marks in all. A real table has a few hundred.
const MOST_ON_A_TABLE: usize = 2_000;

impl Hosted for Sanguosha {
    fn ends_turn(event: &Event) -> bool {
        matches!(event, Event::TurnEnded { .. })
    }

    fn is_plausible(view: &View) -> bool {
        let held = |seat: &SeatView| {
            let piled: usize = seat.piles.iter().map(|pile| 1 + pile.cards.len()).sum();
            let powers = seat.skills.len()
                + seat.effects.len()
                + seat.spent.len()
                + seat.marks.len()
                + seat.line_up.len()
                + seat.avatars.len();
            seat.hand.len() + seat.judgement.len() + piled + powers
        };
        PLAYERS.contains(&view.seats.len())
            && view.draft.len()
                + view.discard.len()
                + view.processing.len()
                + view.seats.iter().map(held).sum::<usize>()
                <= MOST_ON_A_TABLE
            && view.viewer().seat().is_none_or(|seat| view.seat(seat).is_some())
    }

    fn viewer(view: &View) -> Viewer {
        view.viewer()
    }

    fn seats_in(view: &View) -> SeatSet {
        SeatSet::table(view.seats.len())
    }

    fn round(view: &View) -> u16 {
        view.round
    }

    fn winners_in(view: &View) -> Option<SeatSet> {
        view.outcome.map(|outcome| outcome.winners)
    }

    fn is_out(view: &View, seat: Seat) -> bool {
        view.seat(seat).is_none_or(|it| it.life == Life::Dead && (it.reserves == 0 || view.outcome.is_some()))
    }

    fn is_pass(answer: &Answer) -> bool {
        *answer == Answer::Pass
    }

    fn winners(&self) -> SeatSet {
        self.outcome.map_or(SeatSet::EMPTY, |outcome| outcome.winners)
    }

    fn concede(&mut self, seat: Seat, events: &mut Events<Event>) {
        if self.living.union(self.awaited).contains(seat) && self.give_up(seat) {
            self.resolve(events);
        }
    }

    fn switches(&self, seat: Seat) -> Vec<(Switch, bool)> {
        let dormant = self.player(seat).skills.own().filter(|each| each.hidden).map(|each| each.skill);
        let switch = |skill: SkillId| (skill.into(), self.content.starts_armed(skill));
        dormant.filter(|&skill| self.content.can_be_armed(skill)).map(switch).collect()
    }

    fn switches_asked(&self) -> Vec<Switch> {
        self.secret_skills().into_iter().map(Switch::from).collect()
    }

    fn commander_of(&self, seat: Seat) -> Option<Seat> {
        self.rules.commander_of(seat).filter(|_| self.commanded)
    }

    fn amend(&mut self, amendment: &str, events: &mut Events<Event>) -> bool {
        self.reload(amendment, events)
    }

    fn additions(&self) -> Option<String> {
        self.latest_content().additions()
    }

    fn answer_in_words(&self, answer: &Answer) -> String {
        match answer {
            Answer::Pass => "pass".to_owned(),
            Answer::Confirm(picks) => picks
                .iter()
                .fold("confirm".to_owned(), |words, &pick| words + " " + &self.content.pick_in_words(pick)),
        }
    }

    fn answer_from_words(&self, words: &str) -> Option<Answer> {
        match words.strip_prefix("confirm") {
            Some(picks) => picks
                .split_whitespace()
                .map(|pick| self.content.pick_from_words(pick))
                .collect::<Option<_>>()
                .map(Answer::Confirm),
            None => (words == "pass").then_some(Answer::Pass),
        }
    }
}
