//! Passing effects: lines from a user to the targets, a skill's name, a hit, a death, the end of the game.
//! They live in a pool of a fixed size, each for a fixed time.

mod drawing;

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use taoyuan_art::Effect as Burst;
use taoyuan_game::Seat;
use taoyuan_words::tr;

pub(crate) use drawing::{Brush, VERDICT, prepare};

use super::board::{Board, Ending};
use super::playback::Shown;
use super::staged::{At, Staged, per_game};
use super::tempo::Tempo;
use crate::app::{Play, Step, Words};
use crate::link::Chat;

/// With more than this, the oldest makes way.
const POOL: usize = 48;
const SHAKE: f32 = 0.4;
const SLAM: f32 = 0.35;
const BUBBLE_LETTERS: usize = 24;

pub(crate) enum Kind {
    Line {
        to: Seat,
    },
    Flash(String),
    /// A change of HP or of a score, which shakes the seat if it is a loss.
    Number(i32),
    Burst(Burst),
    /// Where a piece of equipment lands.
    Glint(egui::Pos2),
    Bubble(String),
    Finale(Ending, String),
}

pub(crate) struct Effect {
    kind: Kind,
    seat: Seat,
    /// Below zero while it waits to begin.
    age: f32,
}

impl Effect {
    pub(crate) fn delay(&mut self, seconds: f32) {
        self.age = -seconds;
    }

    fn life(&self) -> f32 {
        match self.kind {
            Kind::Glint(_) => 0.5,
            Kind::Burst(Burst::Dying | Burst::Death) => 1.4,
            Kind::Burst(_) => 0.8,
            Kind::Line { .. } | Kind::Number(_) => 1.0,
            Kind::Flash(_) => 1.2,
            Kind::Finale(..) => 2.6,
            Kind::Bubble(_) => 4.0,
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Effects {
    live: Vec<Effect>,
    pub(crate) calm: bool,
    /// The end of the game has been seen to.
    ended: bool,
}

impl Effects {
    /// How far through its first `seconds` an effect of this seat is, unless motion is reduced.
    fn progress(&self, seat: Seat, seconds: f32, wanted: fn(&Kind) -> bool) -> Option<f32> {
        let effect = self.live.iter().find(|effect| effect.seat == seat && wanted(&effect.kind))?;
        Some(effect.age / seconds).filter(|&progress| progress < 1.0 && !self.calm)
    }

    pub(crate) fn shake(&self, seat: Seat) -> egui::Vec2 {
        let hit = self.progress(seat, SHAKE, |kind| matches!(kind, Kind::Number(..0)));
        vec2(hit.map_or(0.0, |progress| (progress * 22.0).sin() * 9.0 * (1.0 - progress)), 0.0)
    }

    /// The scale of the seal that comes down on a dead seat with its role.
    pub(crate) fn slam(&self, seat: Seat) -> f32 {
        let death = self.progress(seat, SLAM, |kind| matches!(kind, Kind::Burst(Burst::Death)));
        death.map_or(1.0, |progress| 2.6 - 1.6 * progress * progress)
    }

    /// The result screen waits for this to be over.
    pub(crate) fn in_finale(&self) -> bool {
        self.live.iter().any(|effect| matches!(effect.kind, Kind::Finale(..)))
    }

    /// But for lines, a seat shows one effect of a kind at a time.
    pub(crate) fn add(&mut self, seat: Seat, kind: Kind) -> &mut Effect {
        let replaces = |old: &Effect| {
            old.seat == seat && std::mem::discriminant(&old.kind) == std::mem::discriminant(&kind)
        };
        self.live.retain(|old| matches!(kind, Kind::Line { .. }) || !replaces(old));
        if self.live.len() == POOL {
            self.live.remove(0);
        }
        self.live.push_mut(Effect { kind, seat, age: 0.0 })
    }

    fn pass(&mut self, seconds: f32) {
        self.live.retain_mut(|effect| {
            effect.age += seconds;
            effect.age < effect.life()
        });
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_plugins(per_game::<G, Effects>)
        .add_systems(Update, follow::<G>.in_set(Step::React).in_set(At(G::GAME)));
}

fn follow<G: Staged>(
    mut shown: MessageReader<Shown<G>>,
    (mut effects, mut chat): (ResMut<Effects>, ResMut<Chat>),
    (board, words, tempo): (Res<Board<G>>, Res<Words>, Res<Tempo>),
    (mouse, keys): (Res<ButtonInput<MouseButton>>, Res<ButtonInput<KeyCode>>),
    mut play: MessageWriter<Play>,
) {
    effects.calm = tempo.calm;
    effects.pass(tempo.delta);
    if mouse.get_just_released().len() + keys.get_just_released().len() > 0 {
        effects.live.retain(|effect| !matches!(effect.kind, Kind::Finale(..)) || effect.age < 0.5);
    }
    let is_live = shown.read().count() > 0;
    if let Some(winners) =
        G::winners_in(&board.view).filter(|_| !std::mem::replace(&mut effects.ended, true) && is_live)
    {
        let ending = Ending::of(winners, &board);
        effects.add(board.me, Kind::Finale(ending, tr!(words, ending.heading().0)));
        play.write(ending.cue().into());
    }
    for (seat, text) in chat.unshown.drain(..).filter_map(|(seat, text)| Some((seat?, text))) {
        let cut = if text.chars().count() > BUBBLE_LETTERS { "…" } else { "" };
        effects.add(seat, Kind::Bubble(text.chars().take(BUBBLE_LETTERS).chain(cut.chars()).collect()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::look::{Stage, Typeface};
    use crate::scene::Canvas;

    fn one_of_each() -> Vec<Kind> {
        let bursts = [Burst::Hit, Burst::Fire, Burst::Thunder, Burst::Heal, Burst::Dying, Burst::Death];
        let others = [
            Kind::Line { to: Seat::new(1).unwrap() },
            Kind::Flash("skill".to_owned()),
            Kind::Number(-2),
            Kind::Glint(egui::Pos2::ZERO),
            Kind::Finale(Ending::Won, "won".to_owned()),
        ];
        bursts.map(Kind::Burst).into_iter().chain(others).collect()
    }

    #[test]
    fn the_pool_never_grows_past_its_size_and_empties_by_itself() {
        let mut effects = Effects::default();
        (0..100).flat_map(|_| one_of_each()).for_each(|kind| _ = effects.add(Seat::FIRST, kind));
        assert_eq!(effects.live.len(), POOL);
        effects.pass(4.0);
        assert!(effects.live.is_empty());
    }

    #[test]
    fn every_effect_moves_unless_motion_is_reduced() {
        let (typeface, stage) = (Typeface::plain(), Stage::new(1360.0, 800.0, 1.0).rect());
        let place =
            |seat: Seat| stage.scale_from_center(0.1).translate(vec2(200.0 * seat.index() as f32, 0.0));
        for calm in [false, true] {
            for (index, kind) in one_of_each().into_iter().enumerate() {
                let mut effects = Effects { calm, ..Effects::default() };
                effects.add(Seat::FIRST, kind);
                let [early, late] = [0.05, 0.2].map(|seconds| {
                    effects.pass(seconds);
                    let mut canvas = Canvas::default();
                    Brush { canvas: &mut canvas, typeface: &typeface, stage, calm }.effects(&effects, place);
                    let poses: Vec<_> = canvas.pictures().iter().map(|picture| picture.pose()).collect();
                    (poses, effects.shake(Seat::FIRST), effects.slam(Seat::FIRST))
                });
                assert!(!early.0.is_empty() && (early == late) == calm, "effect {index}, calm: {calm}");
            }
        }
    }
}
