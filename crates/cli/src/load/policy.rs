//! How a load client plays. It has only its view and its options, as any guest has.

use taoyuan_game::Chance;
use taoyuan_games::Playable;
use taoyuan_mahjong::{self as mahjong, Mahjong};
use taoyuan_room::Offer;
use taoyuan_sanguosha::{Answer, Change, Pick, Question, Sanguosha};

pub(super) enum Decision<A> {
    Answer(A),
    /// The options after the picks so far must be asked for.
    NeedsOptions,
}

pub(super) trait Policy: Playable {
    /// Adds to `picks` until they make an answer.
    fn decide(
        offer: &Offer<Self>,
        picks: &mut Vec<Self::Pick>,
        chance: &mut Chance,
    ) -> Decision<Self::Answer>;
}

/// It uses every card that it can on random targets, answers half of what it is asked, and rescues nobody.
impl Policy for Sanguosha {
    fn decide(offer: &Offer<Self>, picks: &mut Vec<Pick>, chance: &mut Chance) -> Decision<Answer> {
        let prompt = &offer.prompt;
        let declines = prompt.may_pass
            && prompt.question != Question::Play
            && (prompt.purpose.chief().change == Change::Healed || chance.below(2) == 0);
        if picks.is_empty() && declines {
            return Decision::Answer(Answer::Pass);
        }
        while let Some(options) = offer.after(picks) {
            if options.unfinished.is_none() {
                return Decision::Answer(Answer::of(picks));
            }
            // A skill that can be used again and again would never let the turn end.
            let sensible =
                |pick: &Pick| !(prompt.question == Question::Play && matches!(pick, Pick::Skill(_)));
            let Some(&pick) = chance.choose(&options.open().filter(sensible).collect::<Vec<_>>()) else {
                return Decision::Answer(Answer::Pass);
            };
            picks.push(pick);
            if options.choice(pick).is_some_and(|choice| choice.completes) {
                return Decision::Answer(Answer::of(picks));
            }
        }
        Decision::NeedsOptions
    }
}

/// It picks at random.
impl Policy for Mahjong {
    fn decide(
        offer: &Offer<Self>,
        picks: &mut Vec<mahjong::Pick>,
        chance: &mut Chance,
    ) -> Decision<mahjong::Answer> {
        while let Some(choices) = offer.after(picks) {
            let Some(&pick) = chance.choose(&Vec::from_iter(choices.open())) else {
                return Decision::Answer(mahjong::Answer::Pass);
            };
            picks.push(pick);
            if let Some(answer) = mahjong::Answer::of(offer.prompt, picks) {
                return Decision::Answer(answer);
            }
        }
        Decision::NeedsOptions
    }
}
