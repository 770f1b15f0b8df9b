//! Hints and reviews of mahjong, as sentences.

use taoyuan_game::{Advice, Regret};
use taoyuan_mahjong::{Answer, Motive, Pick, Prompt};
use taoyuan_words::tr;

use crate::Announcer;

impl Announcer<'_> {
    /// Such as `打五万`.
    pub fn answer(self, prompt: Prompt, answer: Answer) -> String {
        match answer {
            Answer::Swap(tiles) => tr!(self.0, "mahjong-answer-swap", tiles = self.tiles(tiles.iter())),
            Answer::Void(suit) => tr!(self.0, "mahjong-answer-void", suit = self.suit(suit)),
            Answer::Discard(tile) => tr!(self.0, "mahjong-answer-discard", tile = self.tile(tile)),
            Answer::Pung => self.pick(prompt, Pick::Pung),
            Answer::Kong(tile) => self.pick(prompt, Pick::Kong(tile)),
            Answer::Win => self.pick(prompt, Pick::Win),
            Answer::Pass => self.pick(prompt, Pick::Pass),
        }
    }

    /// A hint, with its reason. A reason that only a newer server knows is given as the most general one.
    pub fn advice(self, prompt: Prompt, advice: &Advice<Answer>) -> String {
        let motive = Motive::from_id(&advice.reason).unwrap_or(Motive::Balance);
        let why = tr!(
            self.0,
            &format!("mahjong-because-{}", motive.id()),
            who = advice.seat.map(|seat| self.seat(seat)).unwrap_or_default(),
            percent = advice.certainty
        );
        let key = if advice.answer == Answer::Win { "mahjong-hint-sure" } else { "mahjong-hint" };
        tr!(self.0, key, answer = self.answer(prompt, advice.answer), why = why, chance = advice.chance)
    }

    /// A hint's next best answer, if it has one.
    pub fn runner_up(self, prompt: Prompt, advice: &Advice<Answer>) -> Option<String> {
        let next = advice.runner_up.as_ref()?;
        Some(tr!(
            self.0,
            "mahjong-hint-next",
            answer = self.answer(prompt, next.answer),
            chance = next.chance
        ))
    }

    /// A mistake that a review has found, on three lines.
    pub fn regret(self, prompt: Prompt, given: Answer, regret: &Regret<Answer>) -> String {
        tr!(
            self.0,
            "mahjong-regret",
            before = format!("{:+.1}", regret.before),
            after = format!("{:+.1}", regret.after),
            given = self.answer(prompt, given),
            better = self.answer(prompt, regret.better)
        )
    }
}
