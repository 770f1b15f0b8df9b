//! What players say and throw, shown at their seats.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use taoyuan_art::{Cue, Effect};
use taoyuan_game::Seat;
use taoyuan_room::{Gesture, Thing};

use super::effects::Show;
use super::gestures::{part_of_emoji, part_of_thing};
use super::staged::{At, Staged};
use crate::app::look::Typeface;
use crate::app::look::palette::{GOLD, INK, PAPER};
use crate::app::{Play, Step};
use crate::link::Chat;
use crate::scene::{Layer, Plaque, Pose, Track};

const BUBBLE_LETTERS: usize = 24;
/// How long a thing is in the air.
const THROW: f32 = 0.5;

/// A seat shows one remark at a time.
#[derive(Hash)]
struct Remark(Seat);

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_systems(Update, (speak::<G>, gesture::<G>).in_set(Step::React).in_set(At(G::GAME)));
}

fn popping(seconds: f32) -> Track {
    Track::from(Pose::UNSEEN.scaled(0.5)).to(Pose::REST, 0.15).hold(seconds).fade()
}

fn speak<G: Staged>(mut chat: ResMut<Chat>, mut show: Show, layout: Res<G::Layout>, typeface: Res<Typeface>) {
    for (seat, text) in chat.unshown.drain(..).filter_map(|(seat, text)| Some((seat?, text))) {
        let cut = if text.chars().count() > BUBBLE_LETTERS { "…" } else { "" };
        let text: String = text.chars().take(BUBBLE_LETTERS).chain(cut.chars()).collect();
        let (size, place) = (vec2(typeface.width(&text, 17.0) + 22.0, 32.0), G::place(&layout, seat));
        let at = show
            .stage
            .rect()
            .shrink2(size / 2.0 + egui::Vec2::splat(4.0))
            .clamp(place.center() - vec2(0.0, 30.0));
        show.cues
            .play(Remark(seat), Layer::Words, at, popping(3.6))
            .wear(Plaque::text(text, 17, INK).on(PAPER, GOLD, 12), size);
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
