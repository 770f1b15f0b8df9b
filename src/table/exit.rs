//! Getting up from the table.

use bevy::prelude::*;
use taoyuan_games::either;
use taoyuan_room::Petition;

use crate::app::{Screen, Settings, Step};
use crate::link::Connection;
use crate::link::{AnyLink, Chat, hang_up};

#[derive(Message, Clone, Copy)]
pub(crate) enum Exit {
    /// For another game.
    Again,
    Leave,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exit>().add_systems(Update, exit.in_set(Step::React));
}

fn exit(
    mut exits: MessageReader<Exit>,
    connection: Option<Res<Connection>>,
    mut link: AnyLink,
    (mut chat, mut settings): (ResMut<Chat>, ResMut<Settings>),
    mut commands: Commands,
) {
    match (exits.read().last(), connection) {
        (None, _) => {}
        (Some(exit), None) => {
            chat.clear();
            commands.set_state(match exit {
                Exit::Again => {
                    settings.game = link.get().map_or(settings.game, |link| link.game());
                    Screen::Setup
                }
                Exit::Leave if link.get().is_some_and(|link| either!(link, it => it.is_lesson)) => {
                    Screen::Lessons
                }
                Exit::Leave if link.get().is_some_and(|link| either!(link, it => it.is_replay())) => {
                    Screen::History
                }
                Exit::Leave => Screen::Menu,
            });
        }
        (Some(Exit::Again), Some(connection)) => {
            if connection.room().is_some_and(|room| room.me().is_some()) {
                connection.ask(Petition::Rematch);
            }
            commands.set_state(Screen::Room);
        }
        (Some(Exit::Leave), Some(connection)) if connection.is_up() => connection.ask(Petition::Leave),
        (Some(Exit::Leave), Some(_)) => commands.queue(hang_up),
    }
}
