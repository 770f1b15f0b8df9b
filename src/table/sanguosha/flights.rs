//! Animates cards from the events that move them.
//!
//! A card that ends up in the player's hand or in the middle glides to its place there.
//! One that goes anywhere else is a flight, which is drawn until it lands and then forgotten.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, emath::easing};
use taoyuan_sanguosha::{CardId, Event, Face, MoveReason, Moved, Zone};

use super::surroundings::{AT_TABLE, Shown, Surroundings, per_game};
use crate::app::Step;
use crate::scene::{Art, CARD, Canvas, Layer};
use crate::table::tempo::Tempo;

pub(super) const FLIGHT: f32 = 0.55;
/// Cards that go together leave this long after one another.
const STAGGER: f32 = 0.06;
/// The most cards that one move shows in the air.
const MOST_FLYING: usize = 8;

/// Where the cards in the hand and in the middle are now, on their way to where they belong.
pub(super) type Glides = crate::table::glides::Glides<CardId>;

struct Flight {
    face: Option<Face>,
    from: Pos2,
    to: Pos2,
    dealt: bool,
    /// Below zero while it waits its turn.
    age: f32,
}

#[derive(Resource, Default)]
struct Flights(Vec<Flight>);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((per_game::<Glides>, per_game::<Flights>));
    app.add_systems(Update, (launch.in_set(Step::React), draw.in_set(Step::Draw)).in_set(AT_TABLE));
}

fn launch(
    mut shown: MessageReader<Shown>,
    mut glides: ResMut<Glides>,
    mut flights: ResMut<Flights>,
    scene: Surroundings,
    tempo: Res<Tempo>,
    time: Res<Time<Real>>,
) {
    glides.pace(13.0, &tempo, &time);
    flights.0.retain_mut(|flight| {
        flight.age += tempo.delta;
        flight.age < FLIGHT
    });
    let glides_in = |zone| {
        matches!(zone, Zone::Processing | Zone::Discard)
            || Some(zone) == scene.board.view.viewer().seat().map(Zone::Hand)
    };
    for event in shown.read().map(|it| &it.0) {
        let Event::Moved(moved @ Moved { from, to, .. }) = event else { continue };
        let start = |face: Option<Face>| {
            face.and_then(|face| glides.place(face.id))
                .filter(|_| glides_in(*from))
                .unwrap_or(scene.layout.anchor(*from))
        };
        let starts: Vec<(Option<Face>, Pos2)> = (0..moved.count.min(MOST_FLYING).max(moved.cards.len()))
            .map(|index| moved.cards.get(index).copied())
            .map(|face| (face, start(face)))
            .collect();
        if glides_in(*to) {
            glides.places.extend(starts.into_iter().filter_map(|(face, start)| Some((face?.id, start))));
        } else if to.seat().is_some() {
            let count = moved.count.min(MOST_FLYING);
            flights.0.extend(starts.into_iter().take(count).enumerate().map(|(index, (face, start))| {
                let fan = egui::vec2(18.0 * (index as f32 - (count - 1) as f32 / 2.0), 0.0);
                let (to, age) = (scene.layout.anchor(*to) + fan, -STAGGER * index as f32);
                Flight { face, from: start, to, dealt: moved.reason == MoveReason::Deal, age }
            }));
        }
    }
}

fn draw(mut canvas: ResMut<Canvas>, flights: Res<Flights>, scene: Surroundings, tempo: Res<Tempo>) {
    // The deck shows itself for as long as it is being dealt from.
    if let Some(latest) = flights.0.iter().rfind(|flight| flight.dealt && !tempo.calm) {
        for depth in [2.0, 1.0, 0.0] {
            let rect = egui::Rect::from_center_size(latest.from + egui::Vec2::splat(3.0 * depth), CARD);
            canvas
                .draw(Layer::Flying, Art::CardBack, rect)
                .scale(0.9)
                .opacity(2.0 - 4.0 * latest.age / FLIGHT);
        }
    }
    for flight in flights.0.iter().rev() {
        let progress = (flight.age / FLIGHT).max(0.0);
        let way = if tempo.calm { 1.0 } else { easing::cubic_out(progress) };
        let art = flight.face.map_or(Art::CardBack, |face| Art::card(scene.narrator(), face));
        let lean = (flight.to - flight.from).normalized().x * way * (1.0 - way);
        canvas
            .draw(Layer::Flying, art, egui::Rect::from_center_size(flight.from.lerp(flight.to, way), CARD))
            .scale(0.9 - 0.3 * way)
            .turn(lean)
            .opacity((1.0 - progress) * 4.0);
    }
}
