//! Bots playing a game to its end, as fast as they can.

use crate::conformance::{Referee, give, next_prompt};
use crate::{Bot, Events, Fault, SeatSet, Seed, Testable};

/// A game that has had this many answers without ending is stuck.
pub const STUCK_AFTER: u32 = 50_000;

/// How closely a playout is watched.
#[derive(Clone, Copy, Debug)]
pub enum Scrutiny {
    None,
    /// The whole conformance test after every answer, with its own chance from this seed.
    Conformance(Seed),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Stuck,
    Failed(Fault),
}

#[derive(Clone, Debug)]
pub struct Playout {
    pub ending: Ending,
    /// Prompts at which the seat could do more than pass.
    pub decisions: u32,
}

/// Plays `game` with one bot per seat, showing every event to `witness`.
/// The game is left as it stood when play stopped.
pub fn play_out<G: Testable>(
    game: &mut G,
    bots: &mut [Box<dyn Bot<G>>],
    scrutiny: Scrutiny,
    witness: impl FnMut(&G::Event),
) -> Playout {
    play_out_while(game, bots, scrutiny, witness, || true)
}

/// As [`play_out`], but the game counts as stuck as soon as `goes_on` says no.
pub fn play_out_while<G: Testable>(
    game: &mut G,
    bots: &mut [Box<dyn Bot<G>>],
    scrutiny: Scrutiny,
    mut witness: impl FnMut(&G::Event),
    goes_on: impl Fn() -> bool,
) -> Playout {
    let (mut referee, mut events) = match scrutiny {
        Scrutiny::None => (None, Events::for_self_play()),
        Scrutiny::Conformance(seed) => (Some(Referee::new(game, seed)), Events::for_views()),
    };
    let mut decisions = 0;
    let observers: SeatSet =
        game.seats().iter().filter(|seat| bots.get(seat.index()).is_some_and(|bot| bot.observes())).collect();
    let mut play = || {
        let mut answers = 0;
        while answers < STUCK_AFTER as usize && goes_on() {
            answers += 1 + if referee.is_none() { game.skip_forced() } else { 0 };
            let Some((seat, prompt)) = next_prompt(game)? else { return Ok(Ending::Finished) };
            let answer = match game.forced_answer(seat) {
                Some(answer) => answer,
                None => {
                    decisions += 1;
                    let Some(bot) = bots.get_mut(seat.index()) else {
                        return Err(Fault::Failed("a seat has no bot"));
                    };
                    bot.answer(game.sight(seat))
                }
            };
            events.list.clear();
            match &mut referee {
                Some(referee) => referee.give(game, seat, prompt, &answer, &mut events)?,
                None => give(game, seat, prompt, &answer, &mut events)?,
            }
            if !events.list.is_empty() {
                events.list.iter().for_each(&mut witness);
                observers.iter().for_each(|seat| bots[seat.index()].catch_up(seat, &events.list));
            }
        }
        Ok(if next_prompt(game)?.is_some() { Ending::Stuck } else { Ending::Finished })
    };
    let ending = play().unwrap_or_else(Ending::Failed);
    Playout { ending, decisions }
}
