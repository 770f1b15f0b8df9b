//! Sanguosha is reviewed by the chance of winning.

use std::sync::Arc;

use taoyuan_game::{Game, Reviewer, Seat, percent};
use taoyuan_sanguosha::{Answer, Content, Pick, Sanguosha, View};
use taoyuan_text::Narrator;
use taoyuan_words::{Text, tr};

use crate::{Misstep, Reviewed};

impl Reviewed for Sanguosha {
    const LEAST_FALL: f32 = 0.015;

    fn reviewer(&self, seat: Seat) -> Box<dyn Reviewer<Self>> {
        Box::new(taoyuan_sanguosha_bots::Reviewer::new(self.sight(seat)))
    }

    fn repeats(earlier: &Misstep<Self>, later: &Misstep<Self>) -> bool {
        later.regret.better == earlier.regret.better
    }

    fn picks(answer: &Answer) -> &[Pick] {
        match answer {
            Answer::Confirm(picks) => picks,
            Answer::Pass => &[],
        }
    }

    fn chance(worth: f32) -> Option<u8> {
        Some(percent(worth))
    }

    fn misstep(text: &Text, content: &Arc<Content>, view: &View, misstep: &Misstep<Self>) -> String {
        let Misstep { offer, given, regret, .. } = misstep;
        let [given, better] = [given, &regret.better]
            .map(|answer| Narrator { text, content }.answer(view, offer.prompt.question, answer));
        let [before, after] = [regret.before, regret.after].map(percent);
        tr!(text, "review-misstep", before = before, after = after, given = given, better = better)
    }
}
