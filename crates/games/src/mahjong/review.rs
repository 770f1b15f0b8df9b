//! Mahjong is reviewed by the points that a hand is expected to bring.

use taoyuan_game::{Reviewer, Seat};
use taoyuan_mahjong::{Critic, Mahjong, Prompt, View};
use taoyuan_text::Announcer;
use taoyuan_words::{Text, tr};

use crate::{Misstep, Reviewed};

impl Reviewed for Mahjong {
    fn reviewer(&self, _: Seat) -> Box<dyn Reviewer<Self>> {
        Box::new(Critic)
    }

    fn repeats(earlier: &Misstep<Self>, later: &Misstep<Self>) -> bool {
        let chance = |it: &Misstep<Self>| (it.round, it.offer.prompt, it.regret.better);
        chance(earlier) == chance(later)
    }

    /// It begins with the round, and with the tile that a claim was for.
    fn misstep(text: &Text, (): &(), view: &View, misstep: &Misstep<Self>) -> String {
        let (say, Misstep { round, offer, given, regret, .. }) = (Announcer(text), misstep);
        let mut occasion = tr!(text, "mahjong-round", round = *round, rounds = view.rules.options().rounds);
        if let Prompt::Claim(offered) = offer.prompt {
            occasion += &format!(" · {}", say.tile(offered.tile));
        }
        format!("{occasion}\n{}", say.regret(offer.prompt, *given, regret))
    }
}
