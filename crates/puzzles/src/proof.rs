//! The proof that a game can be won, and the line of play that shows how.

use std::panic::resume_unwind;
use std::thread;

use taoyuan_game::{Bot, Events, Game, Seat, Viewer};
use taoyuan_sanguosha::{Answer, Event, Sanguosha, Shortfall};
use taoyuan_text::Narrator;
use taoyuan_words::Text;

use crate::search::{is_won, next_to_answer};
use crate::{Bound, Fault, Solver, Verdict};

/// A mod's script at its limits needs this much.
const STACK: usize = 8 << 20;
/// Of one turn. It is an end to a bot that goes round in circles.
const MOST_ANSWERS: usize = 5_000;

pub struct Proof {
    /// Of the play phase, in the shortest win against the best defence.
    pub moves: u8,
    /// How many of the bound's it took.
    pub steps: u32,
    /// It knows the way now.
    pub solver: Solver,
    game: Sanguosha,
    bound: Bound,
}

impl Proof {
    /// From the start of a puzzle, or from any later point.
    pub fn of(game: Sanguosha, bound: Bound) -> Result<Self, Fault> {
        let solver = Solver::default();
        let judge = || {
            let mut search = solver.search(bound);
            let verdict = search.judge(&game);
            let met = |shortfall| search.shortfalls.contains(&shortfall);
            match verdict {
                Verdict::Won { moves } => Ok((moves, bound.0 - search.steps_left)),
                Verdict::Lost => {
                    Err(Fault::NoWin { deck_spent: met(Shortfall::DeckSpent), luck: met(Shortfall::Luck) })
                }
                Verdict::Unsettled => Err(Fault::Unsettled(bound)),
            }
        };
        let (moves, steps) = thread::scope(|scope| {
            match thread::Builder::new().stack_size(STACK).spawn_scoped(scope, judge) {
                Ok(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
                Err(_) => judge(),
            }
        })?;
        Ok(Self { moves, steps, solver, game, bound })
    }

    /// The log of a shortest win, against the defence that holds out longest.
    pub fn solution(&self, text: &Text) -> Vec<String> {
        let narrator = Narrator { text, content: self.game.content() };
        let (mut view, mut lines) = (self.game.view(Viewer::Omniscient), Vec::new());
        self.play(|game, seat, events| {
            for event in events {
                Sanguosha::apply(&mut view, event);
                lines.extend(narrator.event(&view, event).map(|line| line.text));
            }
            self.solver.best(game, seat?, None, self.bound)
        });
        lines
    }

    /// Whether this bot, in the player's seat, wins against the best defence.
    pub fn is_found_by(&self, bot: impl FnOnce(&Sanguosha, Seat) -> Box<dyn Bot<Sanguosha>>) -> bool {
        let Some(player) = self.game.puzzle_player() else { return false };
        let mut bot = bot(&self.game, player);
        is_won(&self.play(|game, seat, events| {
            bot.catch_up(player, events);
            match seat? {
                seat if seat == player => Some(bot.answer(game.sight(seat))),
                seat => self.solver.best(game, seat, None, self.bound),
            }
        }))
    }

    /// `choose` is given the game, the seat that has a choice unless it is over, and the events since it was last called.
    fn play(
        &self,
        mut choose: impl FnMut(&Sanguosha, Option<Seat>, &[Event]) -> Option<Answer>,
    ) -> Sanguosha {
        let (mut game, mut events) = (self.game.clone(), Events::for_views());
        for _ in 0..MOST_ANSWERS {
            let seat = next_to_answer(&game);
            let forced = seat.and_then(|seat| game.forced_answer(seat));
            let answer = forced.or_else(|| choose(&game, seat, &std::mem::take(&mut events.list)));
            let (Some(seat), Some(answer), Some(wait)) = (seat, answer, game.wait()) else { break };
            if game.answer(seat, wait.prompt, &answer, &mut events).is_err() {
                break;
            }
        }
        game
    }
}
