//! `--autoplay`: a bot plays the seat, and the program exits with its frame times and memory.

use bevy::prelude::*;
use taoyuan_games::Playable;
use taoyuan_room::{Petition, Request, RoomState, RoomView};

use super::board::Board;
use super::exit::Exit;
use crate::app::meter::Meter;
use crate::app::{Args, OwnMods, Step};
use crate::link::{Connection, Link};

#[derive(Resource, Default)]
struct Progress {
    games: u32,
    /// The game on the table has been counted.
    counted: bool,
}

pub(crate) fn plugin(app: &mut App) {
    if app.world().resource::<Args>().autoplay {
        app.init_resource::<Progress>().add_plugins(crate::app::meter::plugin);
        app.add_systems(Update, get_ready.in_set(Step::React).run_if(resource_exists::<Connection>));
    }
}

pub(crate) fn playing<G: Playable>(app: &mut App) {
    app.add_systems(
        Last,
        play_on::<G>.run_if(resource_exists::<Progress>.and_then(resource_exists::<Board<G>>)),
    );
}

fn play_on<G: Playable>(
    (args, mods): (Res<Args>, Res<OwnMods>),
    board: Res<Board<G>>,
    mut meter: Meter,
    mut link: ResMut<Link<G>>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    meter.count_frame();
    if board.is_added() {
        progress.counted = false;
        link.send(Request::Delegate(true));
    }
    if let Some(why) = link.failure() {
        eprintln!("error: the game failed: {why}");
        commands.write_message(AppExit::error());
    }
    if !board.is_over() || std::mem::replace(&mut progress.counted, true) {
        return;
    }
    progress.games += 1;
    println!("game {}: {}", progress.games, meter.holdings());
    if args.games.is_none_or(|games| progress.games >= games.get()) {
        println!("games: {}\n{}", progress.games, meter.times());
        commands.write_message(AppExit::Success);
    } else if let Some(Ok(next)) =
        link.local_game().map(|last| args.deal(&mods, Some(last.seed.wrapping_add(1))))
    {
        commands.insert_resource(next);
    } else {
        commands.write_message(Exit::Again);
    }
}

/// Online, it gets ready, and starts the game if the room is its own.
fn get_ready(connection: Res<Connection>, mut seen: Local<Option<RoomView>>) {
    let Some(room) = connection.room().filter(|&room| seen.as_ref() != Some(room)) else { return };
    match (room.state, room.me()) {
        (RoomState::Ready, Some(me)) if me.owner => connection.ask(Petition::Start),
        (RoomState::Waiting, Some(me)) if !me.owner && !me.ready => connection.ask(Petition::Ready(true)),
        (RoomState::Settling, Some(me)) if me.seat.is_none() => connection.ask(Petition::Rematch),
        _ => {}
    }
    *seen = Some(room.clone());
}
