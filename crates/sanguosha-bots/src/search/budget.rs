//! How long a search may think. It is counted in choices made in imagined games, so a seed gives the same game on any machine.

use taoyuan_sanguosha::Sight;

use crate::learning::Company;

/// For one decision in the bot's own play phase, and for any other, with the standard generals at eight seats or fewer.
const STEPS: u32 = 80_000;
const STEPS_FOR_A_REPLY: u32 = 25_000;
/// In a hundred, what a choice costs with more generals, at a larger table, with hidden generals to deal, and with a mod's scripts.
const WIDE_COST: u32 = 170;
const LARGE_COST: u32 = 150;
const PAIRS_COST: u32 = 300;
const SCRIPTS_COST: u32 = 500;

pub(super) fn steps(sight: Sight, is_a_play: bool) -> u32 {
    let costs = [
        (Company::of(sight.content()) == Company::Wide, WIDE_COST),
        (sight.seats().len() > 8, LARGE_COST),
        (sight.mode().has_pairs(), PAIRS_COST),
        (!sight.content().mods().is_empty(), SCRIPTS_COST),
    ];
    let steps = if is_a_play { STEPS } else { STEPS_FOR_A_REPLY };
    costs.into_iter().filter(|&(applies, _)| applies).fold(steps, |steps, (_, cost)| steps * 100 / cost)
}
