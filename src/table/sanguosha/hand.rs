//! Draws the player's hand.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Update};
use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use taoyuan_sanguosha::{Face, Pick};
use taoyuan_words::tr;

use super::choosing::{Choosing, Standing};
use super::flights::Glides;
use super::layout::{self, LIFT};
use super::pointer::{Pointer, Spot, Spots};
use super::surroundings::{AT_TABLE, Board, Surroundings};
use crate::app::look::palette::{self, GOLD, LACQUER};
use crate::app::{HandOrder, Settings, Step};
use crate::scene::{Art, CARD, Canvas, Layer};

/// With less of a card showing than this, its name is written down its edge.
const NAME_HIDDEN: f32 = 78.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw).in_set(AT_TABLE));
}

/// The hand, and after it any cards of the player's piles that can be picked now.
pub(super) fn in_order(board: &Board, choosing: &Choosing, order: HandOrder) -> Vec<Face> {
    let mut hand = board.mine().hand.clone();
    let shown = |&face: &Face| board.mine().counts_as(face);
    match order {
        HandOrder::Drawn => {}
        HandOrder::Type => hand
            .sort_by_key(|face| (board.content.kind(shown(face).kind).category, shown(face).kind, face.id)),
        HandOrder::Suit => hand.sort_by_key(|face| (shown(face).suit, face.rank)),
        HandOrder::Rank => hand.sort_by_key(|face| (face.rank, shown(face).suit)),
    }
    if choosing.table_prompt().is_some() {
        let piled = board.mine().piles.iter().flat_map(|pile| &pile.cards);
        hand.extend(piled.filter(|face| choosing.standing(Pick::Card(face.id)).is_usable()));
    }
    hand
}

fn draw(
    mut canvas: ResMut<Canvas>,
    mut spots: ResMut<Spots>,
    mut glides: ResMut<Glides>,
    scene: Surroundings,
    choosing: Res<Choosing>,
    pointer: Res<Pointer>,
    settings: Res<Settings>,
) {
    let (area, narrator) = (scene.layout.hand, scene.narrator());
    let hand = in_order(&scene.board, &choosing, settings.hand_order);
    let pitch = layout::pitch(hand.len(), CARD.x, 6.0, area.width());
    let from_hand = choosing.table_prompt().is_some();

    for (index, &held) in hand.iter().enumerate() {
        let face = scene.board.mine().counts_as(held);
        let standing = choosing.standing(Pick::Card(face.id));
        let (picked, hovered) = (standing == Standing::Picked, pointer.hovered == Some(Spot::Own(held)));
        let rest = Rect::from_min_size(pos2(area.left() + pitch * index as f32, area.top() + LIFT), CARD);
        let showing = if index + 1 == hand.len() { CARD.x } else { pitch.min(CARD.x) };
        spots.mark(
            Spot::Own(held),
            Rect::from_min_max(
                rest.min - vec2(0.0, if picked { LIFT } else { 0.0 }),
                rest.min + vec2(showing, CARD.y),
            ),
        );

        let lift = if picked {
            LIFT
        } else if hovered && standing == Standing::Open {
            6.0
        } else {
            0.0
        };
        let dragged_to =
            pointer.dragged.filter(|&(card, _)| card == face.id).map(|(_, at)| at + vec2(0.0, CARD.y / 3.0));
        let rect = Rect::from_center_size(
            glides.towards(face.id, dragged_to.unwrap_or(rest.center() - vec2(0.0, lift))),
            CARD,
        );
        let layer = if dragged_to.is_some() { Layer::Flying } else { Layer::Hand };
        let tint = if from_hand && !standing.is_usable() { palette::DIMMED } else { Color32::WHITE };

        if picked {
            canvas.glow(layer, rect, GOLD);
        }
        canvas.draw(layer, Art::card(narrator, face), rect).tint(tint);
        if showing < NAME_HIDDEN {
            canvas
                .draw(
                    layer,
                    Art::Spine(narrator.kind(face.kind)),
                    Rect::from_min_size(rect.min + vec2(2.0, 46.0), vec2(23.0, 98.0)),
                )
                .tint(tint);
        }
        if let Some(kind) =
            choosing.options().and_then(|options| options.becomes).filter(|&kind| picked && kind != face.kind)
        {
            canvas.ribbon(
                Layer::Flying,
                rect,
                tr!(narrator.text, "counts-as", card = narrator.kind(kind)),
                LACQUER,
            );
        } else if let Some(pile) = scene.board.mine().piles.iter().find(|pile| pile.cards.contains(&held)) {
            canvas.ribbon(Layer::Flying, rect, narrator.pile(pile.id), palette::PLUM);
        }
    }
}
