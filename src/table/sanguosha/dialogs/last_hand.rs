//! A hand of any size, as slips of paper in one cell of the result screen.

use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, Vec2, vec2};
use taoyuan_game::Seat;
use taoyuan_sanguosha::Face;
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use crate::app::look::palette;

const FONT: FontId = FontId::proportional(15.0);
const LINE: f32 = 22.0;
const PADDING: f32 = 6.0;
const GAP: f32 = 3.0;
/// The width that is kept for the count of cards which have no room.
const COUNT: f32 = 38.0;

/// A long hand gets short names, and one that is longer still ends in a count. Pointing at it lists it all.
pub(super) fn show(ui: &Ui, narrator: Narrator, seat: Seat, hand: &[Face], cell: Rect) {
    let painter = ui.painter();
    let slip = |face: &Face, is_short: bool| {
        let name = if is_short { narrator.kind_short(face.kind) } else { narrator.kind(face.kind) };
        let words = tr!(narrator.text, "card-face", name = name, pips = face.pips());
        painter.layout_no_wrap(words, FONT, palette::suit(face.suit))
    };
    let lay_out = |is_short, room| {
        let slips: Vec<_> = hand.iter().map(|face| slip(face, is_short)).collect();
        let places = flow(slips.iter().map(|slip| slip.size().x + PADDING), room);
        slips.into_iter().zip(places).collect::<Vec<_>>()
    };
    let whole =
        [false, true].into_iter().map(|it| lay_out(it, cell.size())).find(|it| it.len() == hand.len());
    let slips = whole.unwrap_or_else(|| lay_out(true, cell.size() - vec2(COUNT, 0.0)));

    let left_out = hand.len() - slips.len();
    let height = slips.last().map_or(0.0, |(_, place)| place.bottom());
    let corner = cell.left_center() - vec2(0.0, height / 2.0);
    for (words, place) in slips {
        let place = place.translate(corner.to_vec2());
        painter.rect_filled(place, 3.0, palette::PAPER);
        painter.galley(place.center() - words.size() / 2.0, words, palette::INK);
    }
    if left_out > 0 {
        painter.text(cell.right_center(), Align2::RIGHT_CENTER, format!("+{left_out}"), FONT, palette::PAPER);
    }
    if !hand.is_empty() {
        ui.interact(cell, ui.id().with(("hand", seat.index())), Sense::hover())
            .on_hover_ui(|ui| _ = ui.label(narrator.cards(hand)));
    }
}

/// The places, from the origin, of as many of these widths as there is room for.
fn flow(widths: impl Iterator<Item = f32>, room: Vec2) -> Vec<Rect> {
    let mut next = Vec2::ZERO;
    let place = |width: f32| {
        if next.x + width > room.x {
            next = vec2(0.0, next.y + LINE);
        }
        let place = Rect::from_min_size(next.to_pos2(), vec2(width, LINE - 2.0));
        next.x += width + GAP;
        (place.right() <= room.x && place.bottom() <= room.y).then_some(place)
    };
    widths.map_while(place).collect()
}
