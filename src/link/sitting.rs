//! Sitting down at the table: to play, to watch a record or to take a lesson.

use bevy::prelude::*;
use taoyuan_games::{AnyLocalGame, AnyRecord, LocalGame, Playable, either};
use taoyuan_mahjong::Mahjong;
use taoyuan_mods::Mods;
use taoyuan_records::{Record, Timeline};
use taoyuan_sanguosha::Sanguosha;
use taoyuan_words::tr;

use super::connection::Connection;
use super::room::Link;
use crate::app::toast::Toast;
use crate::app::{Screen, Words};

/// Inserting one replaces whatever is on the table, as the next frame starts and before anything reads the board.
#[derive(Resource)]
pub(crate) struct Sitting {
    set_table: Box<dyn FnOnce(&mut World) + Send + Sync>,
    is_local_game: bool,
}

/// Whatever belongs to one sitting goes at this.
#[derive(Event)]
pub(crate) struct TableCleared;

/// A record that is to be watched, until the table takes it up.
#[derive(Resource)]
pub(crate) struct Reel<G: Playable>(pub(crate) Record<G>, pub(crate) Timeline<G>);

impl Sitting {
    pub(crate) fn at<G: Playable>(link: Link<G>) -> Self {
        Self {
            is_local_game: link.local_game().is_some(),
            set_table: Box::new(|world| world.insert_resource(link)),
        }
    }

    pub(crate) fn with(self, resource: impl Resource) -> Self {
        let Self { set_table, is_local_game } = self;
        let set_table = Box::new(|world: &mut World| {
            set_table(world);
            world.insert_resource(resource);
        });
        Self { set_table, is_local_game }
    }

    pub(crate) fn play<G: Playable>(game: LocalGame<G>) -> Self {
        Self::at(Link::local(game))
    }

    pub(crate) fn play_any(game: AnyLocalGame) -> Self {
        either!(game, game => Self::play(game))
    }

    fn of_record<G: Playable>(record: Record<G>) -> Self {
        let timeline = Timeline::of(&record);
        Self::at(Link::<G>::replay(record.names().clone())).with(Reel(record, timeline))
    }

    pub(crate) fn watch(record: AnyRecord, mods: &Mods) -> Self {
        either!(record, mut record => {
            // Watching needs no consent. Taking over asks for it.
            _ = record.admit(mods);
            Self::of_record(record)
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, begin).add_systems(OnExit(Screen::Table), clear_table);
}

fn begin(world: &mut World) {
    let Some(sitting) = world.remove_resource::<Sitting>() else { return };
    // While there is a connection, the table's requests go to the server.
    if sitting.is_local_game && world.contains_resource::<Connection>() {
        let why = tr!(world.resource::<Words>(), "replay-not-in-room");
        return world.resource_mut::<Toast>().show(why);
    }
    clear_table(world);
    (sitting.set_table)(world);
    // Entering it again would clear the table that has just been set.
    if *world.resource::<State<Screen>>().get() != Screen::Table {
        world.resource_mut::<NextState<Screen>>().set(Screen::Table);
    }
}

fn clear_table(world: &mut World) {
    world.remove_resource::<Link<Sanguosha>>();
    world.remove_resource::<Link<Mahjong>>();
    world.trigger(TableCleared);
    world.flush();
}
