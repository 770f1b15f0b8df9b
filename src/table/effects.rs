//! Passing effects: lines from a user to the targets, a skill's name, a hit, a line of chat.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, emath::easing, vec2};
use taoyuan_sanguosha::{Event, Pick};
use taoyuan_table::Seat;

use super::flights::Glides;
use super::playback::{Shown, Tempo};
use super::{AtTable, Choosing, Scene, per_game};
use crate::canvas::{Art, Canvas, Layer, Plaque};
use crate::chat::Chat;
use crate::look::Typeface;
use crate::look::palette::{GOLD, INK, JADE, PAPER, VERMILION};
use crate::screen::Step;

const SHAKE: f32 = 0.4;
const BUBBLE_LETTERS: usize = 24;

enum Kind {
    Line {
        to: Seat,
    },
    Flash(String),
    /// A change of HP, which shakes the seat if it is a loss.
    Number(i16),
    Bubble(String),
}

struct Effect {
    kind: Kind,
    seat: Seat,
    age: f32,
}

impl Effect {
    fn life(&self) -> f32 {
        match self.kind {
            Kind::Line { .. } | Kind::Number(_) => 1.0,
            Kind::Flash(_) => 1.2,
            Kind::Bubble(_) => 4.0,
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Effects(Vec<Effect>);

impl Effects {
    pub(super) fn shake(&self, seat: Seat) -> egui::Vec2 {
        let hit = self.0.iter().find(|effect| {
            effect.seat == seat && matches!(effect.kind, Kind::Number(..0)) && effect.age < SHAKE
        });
        vec2(hit.map_or(0.0, |hit| (hit.age * 55.0).sin() * 9.0 * (1.0 - hit.age / SHAKE)), 0.0)
    }

    /// A seat shows one name, number or bubble at a time.
    fn add(&mut self, seat: Seat, kind: Kind) {
        let replaces = |old: &Effect| {
            old.seat == seat && std::mem::discriminant(&old.kind) == std::mem::discriminant(&kind)
        };
        self.0.retain(|old| matches!(kind, Kind::Line { .. }) || !replaces(old));
        self.0.push(Effect { kind, seat, age: 0.0 });
    }

    fn aim<'a>(&mut self, from: Seat, targets: impl IntoIterator<Item = &'a Seat>) {
        targets.into_iter().filter(|&&to| to != from).for_each(|&to| self.add(from, Kind::Line { to }));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Effects>)
        .add_systems(Update, (follow.in_set(Step::React), draw.in_set(Step::Draw)).in_set(AtTable));
}

fn follow(
    mut shown: MessageReader<Shown>,
    mut chat: ResMut<Chat>,
    mut effects: ResMut<Effects>,
    scene: Scene,
    tempo: Res<Tempo>,
) {
    effects.0.retain_mut(|effect| {
        effect.age += tempo.delta;
        effect.age < effect.life()
    });
    for Shown(event) in shown.read() {
        match *event {
            Event::Used { seat, ref targets, victim, .. } => {
                effects.aim(seat, targets);
                targets.iter().for_each(|&target| effects.aim(target, &victim));
            }
            Event::Invoked { seat, skill, ref targets } => {
                effects.add(seat, Kind::Flash(scene.narrator().skill(skill)));
                effects.aim(seat, targets);
            }
            Event::SuitNamed { seat, suit } => effects.add(seat, Kind::Flash(scene.narrator().suit(suit))),
            Event::Damaged { victim: seat, amount, .. } | Event::HpLost { seat, amount, .. } => {
                effects.add(seat, Kind::Number(amount.saturating_neg()))
            }
            Event::Recovered { seat, amount, .. } => effects.add(seat, Kind::Number(amount)),
            _ => {}
        }
    }
    for (seat, text) in chat.unshown.drain(..).filter_map(|(seat, text)| Some((seat?, text))) {
        let cut = if text.chars().count() > BUBBLE_LETTERS { "…" } else { "" };
        effects.add(seat, Kind::Bubble(text.chars().take(BUBBLE_LETTERS).chain(cut.chars()).collect()));
    }
}

fn draw(
    mut canvas: ResMut<Canvas>,
    effects: Res<Effects>,
    scene: Scene,
    choosing: Res<Choosing>,
    glides: Res<Glides>,
    typeface: Res<Typeface>,
) {
    let layout = &scene.layout;
    for effect in &effects.0 {
        let (seat, age) = (layout.seat(effect.seat), effect.age);
        let opacity = (effect.life() - age) * 4.0;
        let around = |offset, size| egui::Rect::from_center_size(seat.center() + offset, size);
        match &effect.kind {
            &Kind::Line { to } => arrow(
                &mut canvas,
                seat.center(),
                layout.seat(to).center(),
                easing::cubic_out((age * 3.5).min(1.0)),
                VERMILION,
                opacity,
            ),
            Kind::Flash(name) => {
                let plaque = Plaque::text(name, 26, GOLD).on(INK, GOLD, 8);
                canvas
                    .draw(Layer::Effects, plaque, around(vec2(0.0, 8.0), vec2(132.0, 42.0)))
                    .scale(1.0 + (0.4 - age * 3.0).max(0.0))
                    .opacity(opacity);
            }
            &Kind::Number(change) => {
                let colour = if change < 0 { VERMILION } else { JADE };
                canvas.draw(Layer::Effects, Plaque::plate(colour, colour, 7), seat).opacity(0.45 - age);
                canvas
                    .draw(
                        Layer::Effects,
                        Plaque::text(format!("{change:+}"), 54, colour),
                        around(vec2(6.0, -20.0 - 30.0 * age), vec2(100.0, 66.0)),
                    )
                    .opacity(opacity);
            }
            Kind::Bubble(text) => {
                let width = typeface.width(text, 17.0) + 22.0;
                let left = (seat.right() - width).max(4.0);
                let bubble =
                    egui::Rect::from_min_size(egui::pos2(left, seat.top() + 30.0), vec2(width, 32.0));
                canvas
                    .draw(Layer::Effects, Plaque::text(text, 17, INK).on(PAPER, GOLD, 12), bubble)
                    .opacity(opacity);
            }
        }
    }

    // Lines to the targets picked so far, from the card in hand that they are for.
    let in_hand = scene.board.mine().hand.iter().find(|face| choosing.picks().contains(&Pick::Card(face.id)));
    let start =
        in_hand.and_then(|face| glides.place(face.id)).unwrap_or(layout.seat(scene.board.me).left_top());
    for pick in choosing.picks() {
        if let Pick::Target(seat) = *pick
            && seat != scene.board.me
        {
            let goal = layout.seat(seat).center() + vec2(0.0, 30.0);
            arrow(&mut canvas, start, goal, 1.0, VERMILION, 0.8);
        }
    }
}

/// An arrow that has grown `grown` of the way.
fn arrow(canvas: &mut Canvas, from: Pos2, to: Pos2, grown: f32, colour: Color32, opacity: f32) {
    const BEAM: egui::Vec2 = vec2(16.0, 8.0);
    let tip = from.lerp(to, grown);
    let angle = (to - from).angle();
    let shaft = egui::Rect::from_center_size(from.lerp(tip, 0.5), BEAM);
    canvas
        .draw(Layer::Lines, Art::Beam, shaft)
        .stretch(from.distance(tip) / BEAM.x, 1.0)
        .turn(angle)
        .tint(colour)
        .opacity(opacity);
    canvas
        .draw(Layer::Lines, Art::Arrowhead, egui::Rect::from_center_size(tip, egui::Vec2::splat(24.0)))
        .turn(angle)
        .tint(colour)
        .opacity(opacity);
}
