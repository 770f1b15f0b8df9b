//! Sitting down at the table: to play, to watch a record or to take a lesson.

use bevy::prelude::*;
use taoyuan_launch::{Lesson, LocalGame, Mods, Record};

use super::replay::Watching;
use super::{Board, Tuition};
use crate::link::{Link, THINK};
use crate::screen::Screen;

/// Inserting one replaces whatever is on the table, as the next frame starts and before anything reads the board.
#[derive(Resource)]
pub(crate) struct Sitting(Box<(Link, Option<Watching>, Option<Tuition>)>);

impl Sitting {
    pub(crate) fn play(game: LocalGame) -> Self {
        Self(Box::new((Link::local(game), None, None)))
    }

    pub(crate) fn watch(mut record: Record, mods: &Mods) -> Self {
        // Watching needs no consent. Taking over asks for it.
        _ = record.admit(mods);
        let (mut link, mut watching) = (Link::replay(record.content().clone()), Watching::new(record));
        watching.set_table(&mut link);
        Self(Box::new((link, Some(watching), None)))
    }

    /// The command that inserts one for a lesson.
    pub(crate) fn learning(lesson: Lesson) -> impl FnOnce(&mut World) -> Result {
        move |world| {
            let (game, script) = lesson.start(THINK)?;
            world.insert_resource(Self(Box::new((
                Link::local(game),
                None,
                Some(Tuition::new(lesson, script)),
            ))));
            Ok(())
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, begin);
}

fn begin(world: &mut World) {
    let Some(sitting) = world.remove_resource::<Sitting>() else { return };
    let (link, watching, tuition) = *sitting.0;
    clear_table(world);
    world.insert_resource(link);
    watching.into_iter().for_each(|watching| world.insert_resource(watching));
    tuition.into_iter().for_each(|tuition| world.insert_resource(tuition));
    // Entering it again would clear the table that has just been set.
    if *world.resource::<State<Screen>>().get() != Screen::Table {
        world.resource_mut::<NextState<Screen>>().set(Screen::Table);
    }
}

pub(super) fn clear_table(world: &mut World) {
    world.remove_resource::<Link>();
    world.remove_resource::<Board>();
    world.remove_resource::<Watching>();
    world.remove_resource::<Tuition>();
}
