//! A bot's advice, as sentences.

use taoyuan_game::{Advice, Expectation, RunnerUp, Sequel};
use taoyuan_sanguosha::{Answer, Pick, Question, View};
use taoyuan_words::tr;

use crate::Narrator;

/// A room sends no more.
const MOST_EXPECTATIONS: usize = 2;

impl Narrator<'_> {
    /// A hint, with its reason.
    pub fn advice(&self, view: &View, question: Question, advice: &Advice<Answer>) -> String {
        let args = [("who", self.seats(view, advice.seat).into()), ("percent", advice.certainty.into())];
        let why = self
            .text
            .find(&format!("because-{}", advice.reason), &args)
            .unwrap_or_else(|| tr!(self.text, "because-best"));
        let answer = self.answer(view, question, &advice.answer);
        let args = [("answer", answer.into()), ("why", why.into()), ("chance", advice.chance.into())];
        // A reason that leaves no doubt has a sentence of its own.
        let own = self.text.find(&format!("hint-line-{}", advice.reason), &args);
        own.unwrap_or_else(|| self.text.format("hint-line", &args))
    }

    /// What the search behind a hint expects, and how the next best answer compares: a sentence for each.
    pub fn outlook(&self, view: &View, question: Question, advice: &Advice<Answer>) -> Vec<String> {
        let comparison = advice.runner_up.as_ref().map(|RunnerUp { answer, chance }| {
            let key = if *chance < advice.chance { "hint-runner-up" } else { "hint-close-call" };
            tr!(
                self.text,
                key,
                chance = advice.chance,
                other = *chance,
                course = self.course(view, question, answer)
            )
        });
        let expected = advice.expects.iter().take(MOST_EXPECTATIONS).map(|&it| self.expectation(view, it));
        expected.chain(comparison).collect()
    }

    fn expectation(&self, view: &View, Expectation { sequel, seat, chance }: Expectation) -> String {
        let key = match sequel {
            Sequel::Dies => "expect-dies",
            Sequel::LosesHp => "expect-loses-hp",
            Sequel::Heals => "expect-heals",
            Sequel::LosesCards => "expect-loses-cards",
            Sequel::GainsCards => "expect-gains-cards",
            Sequel::Survives => "expect-survives",
            Sequel::KeepsHp => "expect-keeps-hp",
        };
        let sequel = match view.viewer().seat() == Some(seat) {
            true => tr!(self.text, &format!("{key}.you")),
            false => tr!(self.text, key, who = self.seat(view, seat)),
        };
        tr!(self.text, "hint-expects", sequel = sequel, chance = chance)
    }

    /// An answer as a part of a sentence, such as "Slash♠7 on Cao Cao" or "passing".
    fn course(&self, view: &View, question: Question, answer: &Answer) -> String {
        let picks = match (answer, question) {
            (Answer::Pass, Question::Play) => return tr!(self.text, "course-end-phase"),
            (Answer::Pass, _) => return tr!(self.text, "course-pass"),
            (Answer::Confirm(picks), _) if picks.is_empty() => return tr!(self.text, "course-go-ahead"),
            (Answer::Confirm(picks), _) => picks,
        };
        let (targets, means): (Vec<Pick>, Vec<Pick>) =
            picks.iter().partition(|it| matches!(it, Pick::Target(_)));
        let list = |picks: &[Pick]| self.list(picks.iter().map(|&pick| self.pick(view, pick)));
        let wants_a_card =
            matches!(question, Question::Play | Question::Card { .. } | Question::Counter { .. });
        let course = match means[..] {
            [Pick::Skill(skill)] => tr!(self.text, "course-skill", skill = self.skill(skill)),
            [Pick::Skill(skill), ref cards @ ..] => {
                tr!(self.text, "course-skill-with", skill = self.skill(skill), cards = list(cards))
            }
            [Pick::Card(_), ..] if wants_a_card => tr!(self.text, "course-card", cards = list(&means)),
            _ => return tr!(self.text, "course-choice", choice = self.answer(view, question, answer)),
        };
        if targets.is_empty() {
            course
        } else {
            tr!(self.text, "course-on", course = course, targets = list(&targets))
        }
    }
}
