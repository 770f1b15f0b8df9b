//! Launches cards as events move them. Whichever zone then holds a card says where it lands.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use taoyuan_sanguosha::{Event, MoveReason, Zone};

use super::surroundings::{AT_TABLE, Shown, Surroundings};
use crate::app::Step;
use crate::scene::{Art, CARD, Cues, Pose, Track};

/// About how long a card is in the air.
pub(super) const FLIGHT: f32 = 0.35;
/// Cards that go together leave this long after one another.
const STAGGER: f32 = 0.06;
/// The most cards that one move shows in the air.
const MOST_FLYING: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, launch.in_set(Step::React).in_set(AT_TABLE).run_if(on_message::<Shown>));
}

fn launch(mut shown: MessageReader<Shown>, mut cues: ResMut<Cues>, scene: Surroundings) {
    for event in shown.read().map(|it| &it.0) {
        let Event::Moved(moved) = event else { continue };
        let count = if moved.reason == MoveReason::Arrange { 0 } else { moved.count.min(MOST_FLYING) };
        for index in 0..count {
            let fan = vec2(18.0 * (index as f32 - (count - 1) as f32 / 2.0), 0.0);
            let (from, to) = (scene.layout.anchor(moved.from), scene.layout.anchor(moved.to));
            let (to, delay) =
                (if moved.to.seat().is_some() { to.moved(fan) } else { to }, STAGGER * index as f32);
            let Some(&face) =
                moved.cards.get(index).filter(|_| moved.from != Zone::Discard || moved.to != Zone::Deck)
            else {
                let key = cues.anonymous();
                cues.launch(key, from, to, delay).wear(Art::CardBack, CARD);
                continue;
            };
            cues.launch(face.id, from, to, delay).wear(Art::card(scene.narrator(), face), CARD);
            if moved.reason == MoveReason::Judge {
                cues.nudge(face.id, Track::from(Pose::REST.stretched(0.0, 1.15)).to(Pose::REST, 0.5));
            }
        }
    }
}
