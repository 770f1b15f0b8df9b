//! `--autoplay`: a bot plays the seat, and the program exits with its frame times and memory.

use bevy::prelude::*;
use taoyuan_launch::LocalGame;

use crate::args::Args;
use crate::link::{Link, Request, THINK};
use crate::screen::Step;
use crate::table::Board;

#[derive(Resource, Default)]
struct Progress {
    games: u32,
    frames_ms: Vec<f32>,
}

pub(crate) fn plugin(app: &mut App) {
    if app.world().resource::<Args>().autoplay {
        app.init_resource::<Progress>()
            .add_systems(Update, play_on.in_set(Step::React).run_if(resource_exists::<Board>));
    }
}

fn play_on(
    args: Res<Args>,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut link: ResMut<Link>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    progress.frames_ms.push(time.delta_secs() * 1000.0);
    if board.is_added() {
        link.send(Request::Delegate(true));
    }
    if let Some(why) = &board.failure {
        eprintln!("error: the game with --seed {} failed: {why}", link.seed());
        commands.write_message(AppExit::error());
    } else if board.view.outcome.is_some() {
        progress.games += 1;
        let mut wishes = args.game.wishes();
        wishes.seed = Some(link.seed().wrapping_add(1));
        match LocalGame::deal(&wishes, THINK)
            .ok()
            .filter(|_| args.games.is_some_and(|games| progress.games < games.get()))
        {
            Some(game) => {
                commands.remove_resource::<Board>();
                commands.insert_resource(Link::new(game));
            }
            None => {
                progress.report();
                commands.remove_resource::<Board>();
                commands.write_message(AppExit::Success);
            }
        }
    }
}

impl Progress {
    fn report(&mut self) {
        self.frames_ms.sort_by(f32::total_cmp);
        let at = |percent: usize| self.frames_ms[(self.frames_ms.len() - 1) * percent / 100];
        println!("games: {}", self.games);
        println!(
            "frames: {}, p50 {:.1} ms, p99 {:.1} ms, longest {:.1} ms",
            self.frames_ms.len(),
            at(50),
            at(99),
            at(100)
        );
        if let Some(memory) = memory_stats::memory_stats() {
            println!("memory: {} MB resident", memory.physical_mem / 1_000_000);
        }
    }
}
