//! The flourish that ends a game.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Vec2, pos2, vec2};
use taoyuan_art::{Effect, Part};
use taoyuan_words::tr;

use super::board::{Board, Ending};
use super::effects::{Show, scatter};
use super::playback::Shown;
use super::staged::{At, Staged, per_game};
use crate::app::{Play, Step, Words};
use crate::scene::{Layer, Plaque, Pose, Track};

const LENGTH: f32 = 2.6;
/// A click ends it early, unless it comes so soon that it was meant for the game.
const UNSKIPPED: f32 = 0.5;
const PETALS: u8 = 36;

#[derive(Resource, Default)]
pub(crate) struct Finale {
    /// The seconds since the game ended.
    age: Option<f32>,
}

impl Finale {
    /// The result screen waits for it to be over.
    pub(crate) fn is_playing(&self) -> bool {
        self.age.is_some_and(|age| age < LENGTH)
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_plugins(per_game::<G, Finale>)
        .add_systems(Update, follow::<G>.in_set(Step::React).in_set(At(G::GAME)));
}

fn follow<G: Staged>(
    mut shown: MessageReader<Shown<G>>,
    (mut finale, mut show): (ResMut<Finale>, Show),
    (board, words): (Res<Board<G>>, Res<Words>),
    (mouse, keys): (Res<ButtonInput<MouseButton>>, Res<ButtonInput<KeyCode>>),
    mut play: MessageWriter<Play>,
) {
    let is_live = shown.read().count() > 0;
    let is_skipped = mouse.get_just_released().len() + keys.get_just_released().len() > 0;
    finale.age = match (finale.age, G::winners_in(&board.view)) {
        (Some(UNSKIPPED..LENGTH), _) if is_skipped => {
            show.cues.end(Layer::Finale);
            Some(LENGTH)
        }
        (Some(age), _) => Some(age + show.timeline.delta),
        (None, Some(winners)) if is_live => {
            let ending = Ending::of(winners, &board);
            begin(&mut show, ending, tr!(words, ending.heading().0));
            play.write(ending.cue().into());
            Some(0.0)
        }
        (None, winners) => winners.map(|_| LENGTH),
    };
}

fn begin(show: &mut Show, ending: Ending, word: String) {
    let (stage, lasting) = (show.stage.rect(), |track: Track| track.hold(LENGTH - 0.65).fade());
    let (centre, opening) =
        (stage.center() - vec2(0.0, 70.0), |from: Pose| Track::from(from).to(Pose::REST, 0.4));
    let veil = show.once(Layer::Finale, stage.center(), lasting(opening(Pose::UNSEEN)));
    let black = Plaque::plate(Color32::BLACK, Color32::BLACK, 0);
    veil.wear(black, Vec2::splat(16.0)).stretch(stage.width() / 10.0, stage.height() / 10.0).opacity(0.6);
    if ending == Ending::Won {
        let turning = opening(Pose::UNSEEN.scaled(0.0)).to(Pose::REST.turned(0.5), LENGTH - 0.65).fade();
        show.once(Layer::Finale, centre, turning).wear(Effect::Rays, Vec2::splat(450.0)).scale(2.0);
        for index in 0..if show.timeline.calm { 0 } else { PETALS } {
            let at = pos2(stage.width() * scatter(index, 0), stage.height() * (scatter(index, 1) - 0.35));
            let fallen = Pose::REST
                .moved([80.0 * scatter(index, 2) - 40.0, 280.0 + 230.0 * scatter(index, 2)])
                .turned(3.0);
            let falling = Track::from(Pose::REST).to(fallen, LENGTH - 0.25).evenly().fade();
            show.once(Layer::Finale, at, falling).wear(Effect::Petal, Vec2::splat(31.0)).turn(index.into());
        }
    }
    let banner = show.once(Layer::Finale, centre, lasting(opening(Pose::UNSEEN.stretched(0.2, 1.5))));
    banner.wear(Part::Banner, vec2(640.0, 160.0));
    banner.wear(Plaque::text(word, 92, ending.heading().1).title(), vec2(400.0, 120.0));
}
