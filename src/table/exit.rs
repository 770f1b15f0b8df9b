//! Getting up from the table.

use bevy::prelude::*;
use taoyuan_games::{Playable, either};
use taoyuan_room::Petition;

use super::replay::ReviewWanted;
use super::staged::At;
use crate::app::{OwnMods, Screen, Settings, Step};
use crate::link::Connection;
use crate::link::{AnyLink, Chat, Sitting, hang_up};

#[derive(Message, Clone, Copy)]
pub(crate) enum Exit {
    /// For another game.
    Again,
    Leave,
    /// To watch the game that has just ended.
    Replay,
    /// The same, with its review begun.
    Review,
}

/// A review is to begin as soon as the viewer has set its table.
#[derive(Resource)]
struct ReviewDue;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exit>().add_systems(Update, exit.in_set(Step::React));
}

pub(super) fn reviewing<G: Playable>(app: &mut App) {
    let begin = |mut commands: Commands| {
        commands.remove_resource::<ReviewDue>();
        commands.write_message(ReviewWanted);
    };
    app.add_systems(
        Update,
        begin.in_set(Step::React).in_set(At(G::GAME)).run_if(resource_exists::<ReviewDue>),
    );
}

fn exit(
    mut exits: MessageReader<Exit>,
    connection: Option<Res<Connection>>,
    mut link: AnyLink,
    mods: Res<OwnMods>,
    (mut chat, mut settings): (ResMut<Chat>, ResMut<Settings>),
    mut commands: Commands,
) {
    let Some(&exit) = exits.read().last() else { return };
    let is_replay = link.get().is_some_and(|link| either!(link, it => it.is_replay()));
    match (exit, connection) {
        (Exit::Replay | Exit::Review, _) => {
            let record = link.get().and_then(|link| either!(link, it => it.finished_record().cloned()));
            let Some(sitting) = record.map(|record| Sitting::watch(record, &mods)) else { return };
            commands.insert_resource(if matches!(exit, Exit::Review) {
                sitting.with(ReviewDue)
            } else {
                sitting
            });
        }
        (Exit::Again, None) => {
            chat.clear();
            settings.game = link.get().map_or(settings.game, |link| link.game());
            commands.set_state(Screen::Setup);
        }
        (Exit::Leave, None) => {
            chat.clear();
            commands.set_state(match link.get().and_then(|link| either!(link, it => it.exercise_of)) {
                Some(screen) => screen,
                None if is_replay => Screen::History,
                None => Screen::Menu,
            });
        }
        (Exit::Again, Some(connection)) => {
            if connection.room().is_some_and(|room| room.me().is_some()) {
                connection.ask(Petition::Rematch);
            }
            commands.set_state(Screen::Room);
        }
        // Whoever watches their room's last game is still in that room.
        (Exit::Leave, Some(_)) if is_replay => commands.set_state(Screen::Room),
        (Exit::Leave, Some(connection)) if connection.is_up() => connection.ask(Petition::Leave),
        (Exit::Leave, Some(_)) => commands.queue(hang_up),
    }
}
