//! A pile, a set of avatars, an open hand or the discard pile, opened to be looked at.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use taoyuan_game::Seat;
use taoyuan_sanguosha::{Face, GeneralId, Pick, PileId};
use taoyuan_words::tr;

use super::choosing::Choosing;
use super::spots::{Spot, Tag};
use super::surroundings::{AT_TABLE, Surroundings, per_game};
use super::trays::{self, Tray};
use crate::app::Step;
use crate::app::look::palette::{GOLD, SKY};
use crate::scene::{Art, CARD, Canvas, Hovered, Layer, Plaque, Pose, SEAT, Touches};
use crate::table::buttons::Button;
use crate::table::zones::on_board;

/// Of the discard pile, only so many of the latest are shown.
const LATEST: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Holding {
    Pile(Seat, PileId),
    Avatars(Seat),
    Hand(Seat),
    Discard,
}

#[derive(Resource, Default)]
struct Opened(Option<Holding>);

#[derive(Clone, Copy, PartialEq, Hash)]
struct Close;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Opened>);
    AT_TABLE.handler(app, open);
    app.add_systems(Update, close.in_set(Step::React).in_set(AT_TABLE));
    AT_TABLE.zone(
        app,
        draw.run_if(on_board.or_eager(resource_changed::<Opened>).or_eager(resource_changed::<Hovered>)),
    );
}

fn open(mut touches: Touches, mut opened: ResMut<Opened>, choosing: Res<Choosing>) {
    for spot in touches.clicked() {
        let holding = match spot {
            Spot::Tag(seat, Tag::Pile(pile)) => Holding::Pile(seat, pile),
            Spot::Tag(seat, Tag::Avatars) => Holding::Avatars(seat),
            Spot::OpenHand(seat) if !choosing.standing(Pick::Target(seat)).is_usable() => Holding::Hand(seat),
            Spot::DiscardPile => Holding::Discard,
            _ => continue,
        };
        opened.0 = (opened.0 != Some(holding)).then_some(holding);
    }
}

/// It also makes way for a prompt that has something to lay out.
fn close(mut touches: Touches, mut opened: ResMut<Opened>, choosing: Res<Choosing>) {
    let is_needed = choosing.is_changed() && choosing.prompt().is_some() && choosing.table_prompt().is_none();
    if touches.clicked::<Close>().count() > 0 || is_needed {
        opened.0 = None;
    }
}

fn draw(mut canvas: Canvas, scene: Surroundings, opened: Res<Opened>, hovered: Res<Hovered>) {
    canvas.blank();
    let Some(holding) = opened.0 else { return };
    let (narrator, view) = (scene.narrator(), &scene.board.view);
    let whose = |seat, what: String| format!("{} · {what}", narrator.seat(view, seat));
    let whole = trays::panel(&mut canvas, Layer::Inspection, scene.layout.tray());
    let (head, area) = whole.split_top_bottom_at_y(whole.top() + 26.0);
    let title = match holding {
        Holding::Pile(seat, id) => {
            let pile = view.seat(seat).and_then(|it| it.piles.iter().find(|pile| pile.id == id));
            let (faces, size) = pile.map_or((&[][..], 0), |pile| (&pile.cards[..], pile.size));
            cards(&mut canvas, &scene, area, faces, size);
            whose(seat, format!("{} {size}", narrator.pile(id)))
        }
        Holding::Hand(seat) => {
            let hand = view.seat(seat).map_or(&[][..], |it| &it.hand);
            cards(&mut canvas, &scene, area, hand, hand.len());
            whose(seat, tr!(narrator.text, "zone-hand", count = hand.len()))
        }
        Holding::Discard => {
            let latest = &view.discard[view.discard.len().saturating_sub(LATEST)..];
            cards(&mut canvas, &scene, area, latest, latest.len());
            tr!(narrator.text, "inspect-discards", count = latest.len(), size = view.discard.len())
        }
        Holding::Avatars(seat) => {
            let Some(it) = view.seat(seat) else { return };
            let known = if it.avatars.is_empty() {
                Vec::from_iter(it.shape.map(|it| it.general))
            } else {
                it.avatars.clone()
            };
            avatars(&mut canvas, &scene, area, &known, it.avatar_count);
            whose(seat, tr!(narrator.text, "state-avatars", count = it.avatar_count))
        }
    };
    canvas.fact("inspection", title.clone());
    canvas.draw(Layer::Inspection, Plaque::text(title, 18, GOLD), head.shrink2(vec2(90.0, 0.0)));
    let close = Button::new(narrator.text, "inspect-close").on(Layer::Inspection);
    close.put(&mut canvas, &hovered, Close, head.with_min_x(head.right() - 76.0));
}

/// Those beyond the known `faces` are face down.
fn cards(canvas: &mut Canvas, scene: &Surroundings, area: Rect, faces: &[Face], count: usize) {
    let tray = Tray::new(area, count, CARD, 0.0);
    for (index, face) in (0..count).map(|index| (index, faces.get(index))) {
        let art = face.map_or(Art::CardBack, |&face| Art::card(scene.narrator(), face));
        let card = canvas.piece(("inspected", index), Layer::Inspection, tray.pose(index));
        card.entering(Pose::at(area.center()).scaled(0.5)).wear(art, CARD);
        face.into_iter().for_each(|face| {
            _ = canvas.spot(Spot::Shown(face.kind, None), Layer::Inspection, tray.rect(index))
        });
    }
}

fn avatars(canvas: &mut Canvas, scene: &Surroundings, area: Rect, known: &[GeneralId], count: usize) {
    let (narrator, size) = (scene.narrator(), SEAT * 0.7);
    let skills = |general: GeneralId| narrator.content.general(general).skills.iter().take(3);
    let lines = known.iter().map(|&general| skills(general).count()).max().unwrap_or(0);
    let tray = Tray::new(area, count, size, trays::CAPTION * lines as f32);
    for (index, general) in (0..count).map(|index| (index, known.get(index).copied())) {
        let art = Art::general_or_back(narrator, general);
        canvas.piece(("avatar", index), Layer::Inspection, tray.pose(index)).wear(art, size);
        let Some(general) = general else { continue };
        canvas.spot(Spot::General(general), Layer::Inspection, tray.rect(index));
        for (row, &skill) in skills(general).enumerate() {
            let Some(caption) = tray.caption(index, row) else { continue };
            canvas.draw(Layer::Inspection, Plaque::text(narrator.skill(skill), 15, SKY), caption);
        }
    }
}
