//! Sharing cards out (遗计), by giving each to a portrait.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};
use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardId, Life, Pick, Question};

use super::tray::{Tray, panel};
use crate::app::look::palette::{GOLD, SKY};
use crate::scene::{Act, Art, CARD, Canvas, Layer, Pose, Touches};
use crate::table::sanguosha::choosing::{Choosing, on_choice};
use crate::table::sanguosha::spots::Spot;
use crate::table::sanguosha::surroundings::{AT_TABLE, Surroundings, per_game};

/// How large a card is on the portrait that it is to go to.
const GIVEN: f32 = 0.6;

/// The card that the player last touched, and where it is if it is being dragged.
#[derive(Resource, Default)]
struct Giving(Option<CardId>, Option<Pos2>);

impl Giving {
    /// The card that a click on a portrait would give.
    fn next(&self, choosing: &Choosing) -> Option<CardId> {
        let left = choosing.shares().into_iter().filter(|(_, seat)| seat.is_none()).map(|(card, _)| card);
        left.clone().find(|&card| Some(card) == self.0).or(left.into_iter().next())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Giving>);
    AT_TABLE.handler(app, give);
    AT_TABLE.zone(app, draw.run_if(on_choice.or_eager(resource_changed::<Giving>)));
}

fn is_sharing(choosing: &Choosing) -> bool {
    choosing.prompt().is_some_and(|prompt| prompt.question == Question::Share)
}

fn living<'a>(scene: &'a Surroundings) -> impl Iterator<Item = Seat> + 'a {
    scene.board.seats().filter(|(_, it)| it.life != Life::Dead).map(|(seat, _)| seat)
}

fn draw(mut canvas: Canvas, scene: Surroundings, choosing: Res<Choosing>, giving: Res<Giving>) {
    canvas.blank();
    if !is_sharing(&choosing) {
        return;
    }
    let (shares, next) = (choosing.shares(), giving.next(&choosing));
    let area = panel(&mut canvas, Layer::Tray, Tray::fit(scene.layout.tray(), shares.len(), CARD));
    let tray = Tray::new(area, shares.len(), CARD, 0.0);
    for (seat, rect) in living(&scene).filter(|_| next.is_some()).map(|seat| (seat, scene.layout.seat(seat)))
    {
        canvas.piece(("receiver", seat), Layer::Ground, Pose::at(rect.center())).glow(rect.size(), SKY);
    }
    for (index, &(card, receiver)) in shares.iter().enumerate() {
        let earlier = shares[..index].iter().filter(|(_, seat)| *seat == receiver).count() as f32;
        let rest = receiver.map_or(tray.pose(index), |seat| {
            Pose::at(scene.layout.seat(seat).center()).moved([28.0 * earlier, 0.0]).scaled(GIVEN)
        });
        let pose = giving.1.filter(|_| giving.0 == Some(card)).map_or(rest, |at| Pose::at(at).scaled(GIVEN));
        let piece = canvas.piece(card, Layer::Tray, pose);
        piece.glow(CARD, GOLD).opacity((next == Some(card) || receiver.is_some()).into());
        piece.wear(Art::card(scene.narrator(), scene.board.content.card(card)), CARD);
        let spot = canvas.spot(
            Spot::Laid(Pick::Card(card)),
            Layer::Tray,
            Rect::from_center_size(rest.at, CARD * rest.scale),
        );
        spot.named(format!("dialog/share/{index}"));
    }
}

fn give(
    mut touches: Touches,
    scene: Surroundings,
    mut choosing: ResMut<Choosing>,
    mut giving: ResMut<Giving>,
) {
    for (spot, act) in touches.of::<Spot>() {
        match (spot.pick(&scene.board, &choosing), act) {
            _ if !is_sharing(&choosing) || matches!(spot, Spot::Own(_)) || act == Act::RightClick => {}
            (Some(Pick::Card(card)), Act::Drag(at)) => *giving = Giving(Some(card), Some(at)),
            (Some(Pick::Card(card)), _) => {
                let dropped_on =
                    |&seat: &Seat| matches!(act, Act::Drop(at) if scene.layout.seat(seat).contains(at));
                choosing.share(card, living(&scene).find(dropped_on));
                *giving = Giving(Some(card), None);
            }
            (Some(Pick::Target(seat)), Act::Click | Act::DoubleClick)
                if living(&scene).any(|it| it == seat) =>
            {
                giving.next(&choosing).into_iter().for_each(|card| choosing.share(card, Some(seat)));
            }
            _ => {}
        }
    }
}
