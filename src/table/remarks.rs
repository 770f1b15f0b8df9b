//! What players say, signal and throw, shown at their seats.

use std::any::Any;
use std::hash::Hash;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, vec2};
use taoyuan_art::{Cue, Effect};
use taoyuan_game::{Seat, Signal};
use taoyuan_room::{Gesture, Thing};
use taoyuan_words::tr;

use super::board::Board;
use super::effects::Show;
use super::gestures::{part_of_emoji, part_of_thing};
use super::staged::{At, Staged};
use crate::app::look::Typeface;
use crate::app::look::palette::{GOLD, INK, LACQUER, PAPER};
use crate::app::{Play, Step, Words};
use crate::link::Chat;
use crate::scene::{Layer, Plaque, Pose, Track};

const BUBBLE_LETTERS: usize = 24;
/// How long a thing is in the air.
const THROW: f32 = 0.5;

/// A seat shows one remark at a time.
#[derive(Hash)]
struct Remark(Seat);

/// The mark on a seat that the table is told to attack.
#[derive(Hash)]
struct Quarry(Seat);

/// A signal that has just reached the log.
#[derive(Message, Clone, Copy)]
pub(super) struct Signalled {
    pub(super) from: Seat,
    pub(super) signal: Signal,
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_message::<Signalled>();
    app.add_systems(
        Update,
        (speak::<G>, call_out::<G>, gesture::<G>).in_set(Step::React).in_set(At(G::GAME)),
    );
}

fn popping(seconds: f32) -> Track {
    Track::from(Pose::UNSEEN.scaled(0.5)).to(Pose::REST, 0.15).hold(seconds).fade()
}

fn speak<G: Staged>(mut chat: ResMut<Chat>, mut show: Show, layout: Res<G::Layout>, typeface: Res<Typeface>) {
    for (seat, text) in chat.unshown.drain(..).filter_map(|(seat, text)| Some((seat?, text))) {
        let cut = if text.chars().count() > BUBBLE_LETTERS { "…" } else { "" };
        let text: String = text.chars().take(BUBBLE_LETTERS).chain(cut.chars()).collect();
        let at = G::place(&layout, seat).center() - vec2(0.0, 30.0);
        bubble(&mut show, &typeface, Remark(seat), at, text, [INK, PAPER]);
    }
}

fn bubble(
    show: &mut Show,
    typeface: &Typeface,
    key: impl Hash + Any,
    at: Pos2,
    text: String,
    [ink, fill]: [Color32; 2],
) {
    let size = vec2(typeface.width(&text, 17.0) + 22.0, 32.0);
    let at = show.stage.rect().shrink2(size / 2.0 + egui::Vec2::splat(4.0)).clamp(at);
    show.cues
        .play(key, Layer::Words, at, popping(3.6))
        .wear(Plaque::text(text, 17, ink).on(fill, GOLD, 12), size);
}

fn call_out<G: Staged>(
    mut signalled: MessageReader<Signalled>,
    mut show: Show,
    (board, layout): (Res<Board<G>>, Res<G::Layout>),
    (words, typeface): (Res<Words>, Res<Typeface>),
) {
    for &Signalled { from, signal } in signalled.read() {
        let Some(call) = G::signal(&words, &board.content, &board.view, signal) else { continue };
        let at = G::place(&layout, from).center() - vec2(0.0, 30.0);
        bubble(&mut show, &typeface, Remark(from), at, call, [LACQUER, PAPER]);
        if let Signal::Attack(target) = signal {
            let at = G::place(&layout, target).center() + vec2(0.0, 42.0);
            bubble(&mut show, &typeface, Quarry(target), at, tr!(words, "signal-target"), [GOLD, INK]);
        }
    }
}

fn gesture<G: Staged>(
    mut chat: ResMut<Chat>,
    mut show: Show,
    layout: Res<G::Layout>,
    mut play: MessageWriter<Play>,
) {
    for (seat, gesture) in chat.gestured.drain(..) {
        let from = G::place(&layout, seat).center();
        match gesture {
            Gesture::Emoji(emoji) => {
                show.cues
                    .play(Remark(seat), Layer::Words, from, popping(2.5))
                    .wear(part_of_emoji(emoji), egui::Vec2::splat(96.0));
            }
            Gesture::Throw { thing, at } => {
                let (landed, cue) = match thing {
                    Thing::Flower => (Effect::FlowerLanded, Cue::FlowerLanded),
                    Thing::Egg => (Effect::EggLanded, Cue::EggLanded),
                    Thing::Shoe => (Effect::ShoeLanded, Cue::ShoeLanded),
                };
                let to = G::place(&layout, at).center();
                let flight = Track::from(Pose::REST.moved(from - to).turned(-9.0))
                    .to(Pose::REST, THROW)
                    .to(Pose::UNSEEN, 0.05);
                show.once(Layer::Words, to, flight.evenly())
                    .wear(part_of_thing(thing), egui::Vec2::splat(56.0));
                show.burst(landed, to, 0.7, THROW);
                play.write(cue.into());
            }
        }
    }
}
