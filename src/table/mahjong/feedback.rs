//! The sound and the passing effect that each event brings.

use bevy::prelude::*;
use taoyuan_art::{Cue, Effect, Part};
use taoyuan_game::Seat;
use taoyuan_mahjong::{Event, Source, Tile};
use taoyuan_words::tr;

use super::layout::{OWN_TILE, RIVER_TILE};
use super::plates::Compass;
use super::surroundings::{AT_TABLE, Board, Shown, Surroundings};
use super::wall::Die;
use crate::app::{Play, Step};
use crate::scene::{Pictures, Pose, Track};
use crate::table::effects::Show;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Step::React).in_set(AT_TABLE).run_if(on_message::<Shown>));
    app.add_systems(Update, prepare_pictures.in_set(Step::Draw).run_if(resource_added::<Board>));
}

/// A call is slammed down at its seat, and the table shakes.
fn call(show: &mut Show, scene: &Surroundings, seat: Seat, key: &str, (effect, size): (Effect, f32)) {
    let at = scene.layout.spotlight(seat).center();
    show.burst(effect, at, size, 0.0);
    show.name(seat, at, tr!(scene.words, key), 1.8);
    show.shake(Compass);
}

/// So that a tile is there the moment that it is drawn or discarded.
fn prepare_pictures(mut pictures: Pictures) {
    for size in [OWN_TILE, RIVER_TILE] {
        pictures.prepare(Part::TileBack.into(), size);
        Tile::suited().for_each(|tile| pictures.prepare(tile.into(), size));
    }
}

fn follow(
    mut shown: MessageReader<Shown>,
    scene: Surroundings,
    mut show: Show,
    mut play: MessageWriter<Play>,
) {
    let (view, at) = (&scene.board.view, |seat| scene.layout.spotlight(seat).center());
    for event in shown.read().map(|it| &it.0) {
        let cue = match *event {
            Event::RoundBegan { .. } => {
                for (index, way) in [1.0, -1.0].into_iter().enumerate() {
                    let thrown = Pose::REST.moved([30.0 * way, -70.0]).scaled(2.4).turned(12.0 * way);
                    show.cues.nudge(
                        Die(index),
                        Track::from(thrown)
                            .to(thrown.turned(0.0).scaled(2.0), 0.6)
                            .hold(0.4)
                            .to(Pose::REST, 0.3),
                    );
                }
                Cue::Dice
            }
            Event::Swapped { .. } => Cue::Shuffle,
            Event::Drew { seat, .. } if view.viewer().seat() == Some(seat) => Cue::Draw,
            Event::Discarded { .. } | Event::FlowerLaid { .. } | Event::KongOffered { .. } => Cue::Tile,
            Event::Punged { seat, .. } => {
                call(&mut show, &scene, seat, "mahjong-pung", (Effect::Rays, 1.2));
                Cue::Pung
            }
            Event::Konged { seat, .. } => {
                call(&mut show, &scene, seat, "mahjong-kong", (Effect::Rays, 1.7));
                Cue::Kong
            }
            Event::Won { source, ref winners, .. } => {
                for &(seat, _) in winners {
                    let key = if source == Source::Draw { "mahjong-self-draw" } else { "mahjong-win" };
                    call(&mut show, &scene, seat, key, (Effect::Limited, 1.7));
                    source.seat().into_iter().for_each(|from| show.line(at(from), at(seat)));
                }
                Cue::Win
            }
            Event::WallExhausted => {
                show.name(
                    scene.board.me,
                    scene.layout.compass.center(),
                    tr!(scene.words, "mahjong-exhausted"),
                    1.8,
                );
                Cue::Judge
            }
            Event::Paid { ref payments } => {
                for (seat, _) in view.seats() {
                    let gain = payments.iter().fold(0, |sum: i32, it| sum.saturating_add(it.gain(seat)));
                    if gain != 0 {
                        show.number(seat, at(seat), gain);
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
