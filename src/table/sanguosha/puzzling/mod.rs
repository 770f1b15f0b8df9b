//! A puzzle at the table: starting it, following it, and showing its solution.

mod card;
mod excerpt;
mod verdict;

use std::sync::Arc;

use bevy::prelude::*;
use taoyuan_game::{Game, Viewer};
use taoyuan_games::LocalGame;
use taoyuan_puzzles::{Bound, Fault, Listed, Proof, Puzzle, Solver};
use taoyuan_sanguosha::{Face, View};

pub(crate) use excerpt::Excerpt;

use super::surroundings::{AT_TABLE, Board, Link, Request};
use crate::app::{Mailbox, OwnMods, Screen, Settings, Step, Toast, Words};
use crate::link::{Sitting, THINK};
use crate::table::staged::per_sitting;

/// One go at one of a list of puzzles.
#[derive(Clone)]
pub(crate) struct Attempt {
    list: Arc<[Listed]>,
    at: usize,
    /// Where leaving the table leads.
    home: Screen,
    solver: Solver,
    /// The solver plays it, and the player watches.
    is_shown: bool,
}

#[derive(Resource)]
pub(super) struct Puzzling {
    attempt: Attempt,
    shows_idea: bool,
    is_proving: bool,
    /// As far as the table has shown the game: the deck, and the view that has everything else.
    open: Option<(Vec<Face>, View)>,
}

struct Proved(Puzzle, Result<Proof, Fault>);

impl Attempt {
    pub(crate) fn of(list: Arc<[Listed]>, at: usize) -> Self {
        Self { list, at, home: Screen::Puzzles, solver: Solver::default(), is_shown: false }
    }

    /// For the editor's puzzle, which counts for no progress.
    pub(crate) fn trial(puzzle: Puzzle) -> Self {
        Self {
            home: Screen::PuzzleEditor,
            ..Self::of([Listed { id: String::new(), file: None, puzzle }].into(), 0)
        }
    }

    fn listed(&self) -> &Listed {
        &self.list[self.at]
    }

    fn again(&self) -> Self {
        Self { is_shown: false, ..self.clone() }
    }

    fn next(&self) -> Option<Self> {
        (self.at + 1 < self.list.len()).then(|| Self::of(self.list.clone(), self.at + 1))
    }
}

impl Command for Attempt {
    type Out = ();

    fn apply(self, world: &mut World) {
        match LocalGame::of_puzzle(&self.listed().puzzle, &self.solver, world.resource::<OwnMods>(), THINK) {
            Ok(game) => {
                let mut link = Link::local(game);
                link.exercise_of = Some(self.home);
                if self.is_shown {
                    link.send(Request::Delegate(true));
                }
                let puzzling = Puzzling { attempt: self, shows_idea: false, is_proving: false, open: None };
                world.insert_resource(Sitting::at(link).with(puzzling));
            }
            Err(fault) => {
                let why = fault.describe(world.resource::<Words>());
                world.resource_mut::<Toast>().show_until_dismissed(why);
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((per_sitting::<Puzzling>, card::plugin, excerpt::plugin, verdict::plugin));
    app.init_resource::<Mailbox<Proved>>().add_systems(
        Update,
        (follow, show_solution).in_set(Step::React).in_set(AT_TABLE).run_if(resource_exists::<Puzzling>),
    );
}

fn follow(
    mut puzzling: ResMut<Puzzling>,
    mut link: ResMut<Link>,
    board: Res<Board>,
    mut settings: ResMut<Settings>,
) {
    let Some(local) = link.bypass_change_detection().local_game_mut() else { return };
    local.catch_up();
    // The room is ahead of the table until that has shown every card leave the deck.
    let (game, deck) = (&local.recorder.game, local.recorder.game.open_deck());
    if (board.is_changed() || puzzling.open.is_none()) && deck.len() == board.view.deck_size {
        puzzling.open = Some((deck, game.view(Viewer::Omniscient)));
    }
    let Attempt { home, is_shown, .. } = puzzling.attempt;
    let is_won = board.view.outcome.is_some_and(|outcome| outcome.winners.contains(board.me));
    let id = &puzzling.attempt.listed().id;
    if is_won && !is_shown && home == Screen::Puzzles && !settings.puzzles_done.contains(id) {
        settings.puzzles_done.insert(id.clone());
    }
}

/// The proof is made off the frame, after which the solver knows every answer at once.
fn ask_for_solution(mut puzzling: ResMut<Puzzling>, mods: Res<OwnMods>, mailbox: Res<Mailbox<Proved>>) {
    let (puzzle, mods) = (puzzling.attempt.listed().puzzle.clone(), mods.clone());
    puzzling.is_proving = true;
    mailbox.order(move || {
        let proof = puzzle.start(&mods).and_then(|game| Proof::of(game, Bound::PROOF));
        Proved(puzzle, proof)
    });
}

fn show_solution(
    mut puzzling: ResMut<Puzzling>,
    mailbox: Res<Mailbox<Proved>>,
    (words, mut toast): (Res<Words>, ResMut<Toast>),
    mut commands: Commands,
) {
    for Proved(puzzle, proof) in mailbox.take() {
        if puzzle == puzzling.attempt.listed().puzzle && std::mem::take(&mut puzzling.is_proving) {
            match proof {
                Ok(Proof { solver, .. }) => {
                    commands.queue(Attempt { solver, is_shown: true, ..puzzling.attempt.clone() })
                }
                Err(fault) => toast.show_until_dismissed(fault.describe(&words)),
            }
        }
    }
}
