//! The sound and the passing effect that each event brings.

use bevy::prelude::*;
use taoyuan_art::{Cue, Effect as Burst, Part};
use taoyuan_mahjong::{Event, Source, Tile};
use taoyuan_words::tr;

use super::layout::{OWN_TILE, RIVER_TILE};
use super::surroundings::{AT_TABLE, Board, Shown, Surroundings};
use crate::app::look::{Stage, Typeface};
use crate::app::{Play, Step};
use crate::scene::{Canvas, Pictures};
use crate::table::effects::{Brush, Effects, Kind, prepare};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow.in_set(Step::React), draw.in_set(Step::Draw)).in_set(AT_TABLE));
    app.add_systems(Update, prepare_pictures.in_set(Step::Draw).run_if(resource_added::<Board>));
}

/// So that a tile is there the moment that it is drawn or discarded.
fn prepare_pictures(mut pictures: Pictures) {
    prepare(&mut pictures);
    for size in [OWN_TILE, RIVER_TILE] {
        pictures.prepare(Part::TileBack.into(), size);
        Tile::suited().for_each(|tile| pictures.prepare(tile.into(), size));
    }
}

fn follow(
    mut shown: MessageReader<Shown>,
    scene: Surroundings,
    mut effects: ResMut<Effects>,
    mut play: MessageWriter<Play>,
) {
    let (view, flash) = (&scene.board.view, |key| Kind::Flash(tr!(scene.words, key)));
    for event in shown.read().map(|it| &it.0) {
        let cue = match *event {
            Event::RoundBegan { .. } | Event::Swapped { .. } => Cue::Shuffle,
            Event::Drew { seat, .. } if view.viewer().seat() == Some(seat) => Cue::Draw,
            Event::Discarded { .. } | Event::FlowerLaid { .. } | Event::KongOffered { .. } => Cue::Tile,
            Event::Punged { seat, .. } => {
                effects.add(seat, flash("mahjong-pung"));
                Cue::Pung
            }
            Event::Konged { seat, .. } => {
                effects.add(seat, flash("mahjong-kong"));
                Cue::Kong
            }
            Event::Won { source, ref winners, .. } => {
                for &(seat, _) in winners {
                    effects.add(seat, Kind::Burst(Burst::Fire));
                    effects.add(
                        seat,
                        flash(if source == Source::Draw { "mahjong-self-draw" } else { "mahjong-win" }),
                    );
                    source.seat().into_iter().for_each(|from| _ = effects.add(from, Kind::Line { to: seat }));
                }
                Cue::Win
            }
            Event::WallExhausted => {
                effects.add(scene.board.me, flash("mahjong-exhausted"));
                Cue::Judge
            }
            Event::Paid { ref payments } => {
                for (seat, _) in view.seats() {
                    let gain = payments.iter().fold(0, |sum: i32, it| sum.saturating_add(it.gain(seat)));
                    if gain != 0 {
                        effects.add(seat, Kind::Number(gain));
                    }
                }
                continue;
            }
            Event::Dealt { .. }
            | Event::Drew { .. }
            | Event::Exchanged { .. }
            | Event::VoidNamed { .. }
            | Event::WaitsChanged { .. }
            | Event::RoundEnded { .. }
            | Event::Conceded { .. }
            | Event::MatchEnded { .. } => continue,
        };
        play.write(cue.into());
    }
}

fn draw(
    mut canvas: ResMut<Canvas>,
    effects: Res<Effects>,
    scene: Surroundings,
    typeface: Res<Typeface>,
    stage: Res<Stage>,
) {
    let mut brush =
        Brush { canvas: &mut canvas, typeface: &typeface, stage: stage.rect(), calm: effects.calm };
    brush.effects(&effects, |seat| scene.layout.spotlight(seat));
}
