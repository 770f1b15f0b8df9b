//! Getting up from the table.

use bevy::prelude::*;
use taoyuan_room::Ask;

use super::Tuition;
use crate::chat::Chat;
use crate::link::Link;
use crate::online::Connection;
use crate::screen::{Screen, Step};

#[derive(Message, Clone, Copy)]
pub(crate) enum Exit {
    /// For another game.
    Again,
    Leave,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exit>().add_systems(Update, exit.in_set(Step::React));
    app.add_systems(OnExit(Screen::Table), super::sitting::clear_table);
}

fn exit(
    mut exits: MessageReader<Exit>,
    connection: Option<Res<Connection>>,
    (link, tuition): (Option<Res<Link>>, Option<Res<Tuition>>),
    mut chat: ResMut<Chat>,
    mut commands: Commands,
) {
    match (exits.read().last(), connection) {
        (None, _) => {}
        (Some(exit), None) => {
            chat.clear();
            commands.set_state(match exit {
                Exit::Again => Screen::Setup,
                Exit::Leave if tuition.is_some() => Screen::Lessons,
                Exit::Leave if link.is_some_and(|link| link.is_replay()) => Screen::History,
                Exit::Leave => Screen::Menu,
            });
        }
        (Some(Exit::Again), Some(connection)) => {
            if connection.room().is_some_and(|room| room.me().is_some()) {
                connection.ask(Ask::Rematch);
            }
            commands.set_state(Screen::Room);
        }
        (Some(Exit::Leave), Some(connection)) if connection.is_up() => connection.ask(Ask::Leave),
        (Some(Exit::Leave), Some(_)) => commands.run_system_cached(crate::online::hang_up),
    }
}
