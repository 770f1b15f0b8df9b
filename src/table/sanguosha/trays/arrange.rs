//! Arranging cards on and under the deck (观星).

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};
use taoyuan_sanguosha::{CardId, Pick, Question, Zone};
use taoyuan_words::tr;

use super::tray::panel;
use crate::app::look::{Typeface, palette};
use crate::scene::{Act, Art, CARD, Canvas, Layer, Plaque, Pose, Touches};
use crate::table::sanguosha::choosing::{Choosing, on_choice};
use crate::table::sanguosha::layout;
use crate::table::sanguosha::spots::Spot;
use crate::table::sanguosha::surroundings::{AT_TABLE, Surroundings, per_game};

const SCALE: f32 = 0.63;
const LABEL: f32 = 236.0;

#[derive(Resource, Default)]
struct Carried(Option<(CardId, Pos2)>);

/// The two rows, and how far apart their cards are.
struct Rows([Rect; 2], f32);

impl Rows {
    fn new(scene: &Surroundings, count: usize) -> Self {
        let area = scene.layout.tray().shrink2(vec2(16.0, 4.0));
        let (top, bottom) = area.with_min_x(area.left() + LABEL).split_top_bottom_at_fraction(0.5);
        Self(
            [top, bottom].map(|row| row.shrink(1.0)),
            layout::pitch(count, CARD.x * SCALE, 22.0, top.width() - 20.0),
        )
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Carried>);
    AT_TABLE.handler(app, arrange);
    AT_TABLE.zone(app, draw.run_if(on_choice.or_eager(resource_changed::<Carried>)));
}

fn draw(
    mut canvas: Canvas,
    scene: Surroundings,
    choosing: Res<Choosing>,
    carried: Res<Carried>,
    typeface: Res<Typeface>,
) {
    canvas.blank();
    let Some(prompt) = choosing.prompt().filter(|prompt| matches!(prompt.question, Question::Arrange { .. }))
    else {
        return;
    };
    panel(&mut canvas, Layer::Tray, scene.layout.tray());
    let (Rows(rows, pitch), deck) = (Rows::new(&scene, prompt.shown.len()), scene.layout.anchor(Zone::Deck));
    let bottom =
        if choosing.on_top() == Some(prompt.shown.len()) { "arrange-no-bottom" } else { "arrange-bottom" };
    for (row, (cards, key)) in choosing.rows().into_iter().zip(["arrange-top", bottom]).enumerate() {
        canvas.draw(Layer::Tray, Plaque::plate(palette::NIGHT, palette::WOOD_LIT, 8), rows[row]);
        let label = tr!(scene.words, key);
        let lines = typeface.wrap(&label, 17.0, LABEL - 24.0);
        for (at, line) in lines.iter().enumerate() {
            let middle = rows[row].left_center()
                + vec2(-LABEL / 2.0, 22.0 * (at as f32 - (lines.len() - 1) as f32 / 2.0));
            canvas.draw(
                Layer::Tray,
                Plaque::text(*line, 17, palette::PAPER),
                Rect::from_center_size(middle, vec2(LABEL - 12.0, 22.0)),
            );
        }
        for (index, card) in cards.into_iter().enumerate() {
            let rest = pos2(
                rows[row].left() + 10.0 + CARD.x * SCALE / 2.0 + pitch * index as f32,
                rows[row].center().y,
            );
            let held = carried.0.filter(|&(each, _)| each == card).map(|(_, at)| at);
            let piece = canvas.piece(
                card,
                if held.is_some() { Layer::Flying } else { Layer::Tray },
                Pose::at(held.unwrap_or(rest)).scaled(SCALE),
            );
            piece
                .entering(deck)
                .leaving(deck)
                .wear(Art::card(scene.narrator(), scene.board.content.card(card)), CARD);
            let spot = canvas.spot(
                Spot::Laid(Pick::Card(card)),
                Layer::Tray,
                Rect::from_center_size(rest, CARD * SCALE),
            );
            spot.named(format!("dialog/card/{row}/{index}"));
        }
    }
}

fn arrange(
    mut touches: Touches,
    scene: Surroundings,
    mut choosing: ResMut<Choosing>,
    mut carried: ResMut<Carried>,
) {
    for (spot, act) in touches.of::<Spot>() {
        let count = choosing
            .prompt()
            .filter(|prompt| matches!(prompt.question, Question::Arrange { .. }))
            .map(|prompt| prompt.shown.len());
        let (Spot::Laid(Pick::Card(card)), Some(count)) = (spot, count) else { continue };
        match act {
            Act::Click | Act::DoubleClick => {
                let other_row = usize::from(choosing.rows()[0].contains(&card));
                choosing.arrange(card, other_row, usize::MAX);
            }
            Act::Drag(at) | Act::Drop(at) => {
                let Rows([top, _], pitch) = Rows::new(&scene, count);
                choosing.arrange(
                    card,
                    usize::from(at.y > top.bottom()),
                    ((at.x - top.left()) / pitch) as usize,
                );
                carried.0 = matches!(act, Act::Drag(_)).then_some((card, at));
            }
            Act::RightClick => {}
        }
    }
}
