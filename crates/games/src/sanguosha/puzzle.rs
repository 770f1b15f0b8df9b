//! A puzzle at a table, where the solver plays every seat but the player's.

use std::time::Duration;

use taoyuan_game::Seat;
use taoyuan_mods::Mods;
use taoyuan_puzzles::{Fault, Perfect, Puzzle, Solver};
use taoyuan_records::Recorder;
use taoyuan_records::sanguosha::Origin;
use taoyuan_room::{Chair, Pace, Room};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_sanguosha_bots::Level;

use crate::LocalGame;
use crate::thinkers::thinker;

impl LocalGame<Sanguosha> {
    /// Its record is not one to be saved: it would not start as a puzzle again.
    pub fn of_puzzle(puzzle: &Puzzle, solver: &Solver, mods: &Mods, think: Duration) -> Result<Self, Fault> {
        let game = puzzle.start(mods)?;
        let player = game.puzzle_player().unwrap_or(Seat::FIRST);
        let chair = |seat| {
            let (solver, instinct) = (solver.clone(), Level::Normal.bot(&game, seat, 0.into()));
            match seat == player {
                true => Chair::person(Box::new(Perfect::beside_the_player(solver, instinct))),
                false => Chair::bot(Box::new(Perfect::new(solver, instinct))),
            }
        };
        let room = Room::new(game.clone(), chair, Pace { think, timers: None }, 0.into(), Duration::ZERO)
            .thinking_on(thinker(!game.content().mods().is_empty()));
        let origin = Origin::Position(Box::new(puzzle.position.clone()));
        let recorder = Recorder::new(&origin, Vec::from_iter(puzzle.packs_among(mods)), game.clone());
        let mut local = Self::seat(game, recorder, vec![player], Level::Normal, 0, think);
        local.room = room;
        Ok(local)
    }
}
