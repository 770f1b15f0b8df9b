//! How a table's zones and the handlers of its spots take their places in the frame.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use taoyuan_games::GameName;

use super::board::Board;
use super::staged::{At, Staged};
use crate::app::Step;
use crate::scene::Backstage;

/// One game's zones. In a set, their conditions would be worked out at the other game's table too.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Zones(GameName);

/// Marked as changed with the board, and with all that is backstage.
#[derive(Resource, Default)]
pub(super) struct Restaged;

impl At {
    /// Adds a system that says where its pieces belong. Give it a condition, so that it runs only when they may have moved.
    pub(super) fn zone<M>(self, app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        app.add_systems(Zones(self.0), system);
    }

    /// Adds a system that acts on what the pointer has done. It runs only in a frame that has a touch.
    pub(super) fn handler<M>(self, app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        app.add_systems(Update, system.in_set(Step::Answer).in_set(self));
    }
}

/// A layout follows the stage and the board, so it need not be asked.
pub(super) fn on_board(restaged: Res<Restaged>) -> bool {
    restaged.is_changed()
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    let draw = |world: &mut World| world.run_schedule(Zones(G::GAME));
    app.init_resource::<Restaged>();
    app.edit_schedule(Zones(G::GAME), |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    app.add_systems(Update, notice::<G>.after(Step::React).before(Step::Draw));
    app.add_systems(Update, draw.in_set(Step::Draw).in_set(At(G::GAME)));
}

fn notice<G: Staged>(backstage: Backstage, board: Option<Res<Board<G>>>, mut restaged: ResMut<Restaged>) {
    if backstage.has_changed() || board.is_some_and(|board| board.is_changed()) {
        restaged.set_changed();
    }
}
