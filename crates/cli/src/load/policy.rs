//! How a load client plays. It has only its view and its options, as any guest has.

use taoyuan_room::Offer;
use taoyuan_sanguosha::{Answer, Pick, Purpose, Question, Sanguosha};
use taoyuan_table::Chance;

pub(super) enum Decision {
    Answer(Answer),
    /// The options after the picks so far must be asked for.
    NeedsOptions,
}

/// Adds to `picks` until they make an answer. It uses every card that it can on random targets,
/// answers half of what it is asked, and rescues nobody.
pub(super) fn decide(offer: &Offer<Sanguosha>, picks: &mut Vec<Pick>, chance: &mut Chance) -> Decision {
    let prompt = &offer.prompt;
    let declines = prompt.may_pass
        && prompt.question != Question::Play
        && (prompt.hint.purpose == Purpose::Heal || chance.below(2) == 0);
    if picks.is_empty() && declines {
        return Decision::Answer(Answer::Pass);
    }
    while let Some(options) = offer.after(picks) {
        if options.unfinished.is_none() {
            return Decision::Answer(Answer::of(picks));
        }
        // A skill that can be used again and again would never let the turn end.
        let sensible = |pick: &Pick| !(prompt.question == Question::Play && matches!(pick, Pick::Skill(_)));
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
