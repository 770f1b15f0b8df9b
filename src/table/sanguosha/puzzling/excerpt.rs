//! Takes the turn that a replay has come to, for the puzzle editor.

use bevy::prelude::*;
use taoyuan_puzzles::Draft;
use taoyuan_sanguosha::Sanguosha;
use taoyuan_words::tr;

use crate::app::{OwnMods, Step, Toast, Words};
use crate::link::Connection;
use crate::table::keeping::PuzzleWanted;
use crate::table::replay::Watching;

#[derive(Message)]
pub(crate) struct Excerpt(pub(crate) Draft);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PuzzleWanted>().add_message::<Excerpt>();
    app.add_systems(Update, take.in_set(Step::React).run_if(on_message::<PuzzleWanted>));
}

fn take(
    (watching, connection): (Option<Res<Watching<Sanguosha>>>, Option<Res<Connection>>),
    (mods, words): (Res<OwnMods>, Res<Words>),
    (mut excerpts, mut toast): (MessageWriter<Excerpt>, ResMut<Toast>),
) {
    let Some(watching) = watching else { return };
    let record = &watching.record;
    let replayed = record.replay(record.answers_for(watching.moment)).ok();
    let position = replayed.and_then(|(_, recorder)| recorder.game.bookmark().cloned());
    match position.map(|it| Draft::from_game(it.as_ref().clone(), &record.summary().packs, &mods)) {
        _ if connection.is_some() => toast.show(tr!(words, "replay-not-in-room")),
        Some(Ok(draft)) => _ = excerpts.write(Excerpt(draft)),
        Some(Err(fault)) => toast.show(fault.describe(&words)),
        None => toast.show(tr!(words, "puzzle-no-excerpt")),
    }
}
