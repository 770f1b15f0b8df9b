//! Sitting down at the table: to play, to watch a record or to take a lesson.

use bevy::prelude::*;
use taoyuan_games::{AnyLocalGame, AnyRecord, LocalGame, Playable, either};
use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Mods;
use taoyuan_sanguosha::Sanguosha;

use super::{Board, Staged, Watching};
use crate::link::Link;
use crate::sanguosha::Tuition;
use crate::screen::Screen;

/// Inserting one replaces whatever is on the table, as the next frame starts and before anything reads the board.
#[derive(Resource)]
pub(crate) struct Sitting(Box<dyn FnOnce(&mut World) + Send + Sync>);

impl Sitting {
    pub(crate) fn at<G: Playable>(link: Link<G>) -> Self {
        Self(Box::new(|world| world.insert_resource(link)))
    }

    pub(crate) fn with(self, resource: impl Resource) -> Self {
        Self(Box::new(|world| {
            self.0(world);
            world.insert_resource(resource);
        }))
    }

    pub(crate) fn play<G: Playable>(game: LocalGame<G>) -> Self {
        Self::at(Link::local(game))
    }

    pub(crate) fn play_any(game: AnyLocalGame) -> Self {
        either!(game, game => Self::play(game))
    }

    pub(crate) fn watch(record: AnyRecord, mods: &Mods) -> Self {
        either!(record, mut record => {
            // Watching needs no consent. Taking over asks for it.
            _ = record.admit(mods);
            let watching = Watching::new(record);
            Self::at(watching.link()).with(watching)
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, begin);
}

fn begin(world: &mut World) {
    let Some(sitting) = world.remove_resource::<Sitting>() else { return };
    clear_table(world);
    sitting.0(world);
    // Entering it again would clear the table that has just been set.
    if *world.resource::<State<Screen>>().get() != Screen::Table {
        world.resource_mut::<NextState<Screen>>().set(Screen::Table);
    }
}

pub(super) fn clear_table(world: &mut World) {
    fn clear<G: Staged>(world: &mut World) {
        world.remove_resource::<Link<G>>();
        world.remove_resource::<Board<G>>();
        world.remove_resource::<Watching<G>>();
    }
    clear::<Sanguosha>(world);
    clear::<Mahjong>(world);
    world.remove_resource::<Tuition>();
}
