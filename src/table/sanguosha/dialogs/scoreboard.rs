//! The result screen's rows: who each seat was, and what it did.

use bevy_egui::egui::{self, Align2, Color32, FontId, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};
use taoyuan_art::Part;
use taoyuan_game::{Seat, SeatSet};
use taoyuan_records::sanguosha::{Reckoning, SeatReckoning};
use taoyuan_sanguosha::{Life, SeatView};
use taoyuan_words::tr;

use super::{Dialog, last_hand};
use crate::app::look::{company, palette, probe};
use crate::scene::{Art, Half};

pub(super) const WIDTH: f32 = 1260.0;
/// What the rows have between them, on the smallest stage.
const HEIGHT: f32 = 490.0;
const TALLEST_ROW: f32 = 72.0;
const HEADER: f32 = 22.0;
const SMALL: f32 = 15.0;

/// Its left edge and its width.
#[derive(Clone, Copy)]
struct Column(f32, f32);

const CROWN: Column = Column(2.0, 34.0);
const PORTRAIT: Column = Column(38.0, 68.0);
const NAMES: Column = Column(112.0, 180.0);
const ROLE: Column = Column(296.0, 112.0);
const FATE: Column = Column(410.0, 92.0);
const HAND: Column = Column(504.0, 430.0);
const FIRST_FIGURE: Column = Column(940.0, 64.0);
const FIGURES: [&str; 5] = ["result-dealt", "result-taken", "result-healed", "result-kills", "result-points"];

impl Column {
    fn of(self, row: Rect) -> Rect {
        Rect::from_min_size(pos2(row.left() + self.0, row.top()), vec2(self.1, row.height()))
    }

    fn figure(index: usize) -> Self {
        Self(FIRST_FIGURE.0 + FIRST_FIGURE.1 * index as f32, FIRST_FIGURE.1)
    }
}

/// In the order of [`FIGURES`].
fn figures(seat: &SeatReckoning) -> [i64; 5] {
    [seat.dealt.into(), seat.taken.into(), seat.healed.into(), seat.kills.into(), seat.points.into()]
}

/// With no reckoning, it shows what the table knows.
pub(super) fn show(dialog: &mut Dialog, ui: &mut Ui, winners: SeatSet, reckoning: Option<&Reckoning>) {
    if let Some(reckoning) = reckoning {
        probe::fact(ui.ctx(), "figures", || {
            let line = |(seat, it): (Seat, _)| {
                format!(
                    "{seat} {:?}{}\n",
                    figures(it),
                    if reckoning.best == Some(seat) { " best" } else { "" }
                )
            };
            SeatSet::ALL.iter().zip(&reckoning.seats).map(line).collect()
        });
    }
    let seats: Vec<(Seat, SeatView)> =
        dialog.scene.board.seats().map(|(seat, view)| (seat, view.clone())).collect();
    let height = (HEIGHT / seats.len() as f32).floor().min(TALLEST_ROW);
    let (area, _) = ui.allocate_exact_size(vec2(WIDTH, HEADER + height * seats.len() as f32), Sense::hover());

    let header = Rect::from_min_size(area.min, vec2(WIDTH, HEADER));
    let titles = FIGURES.into_iter().enumerate().map(|(index, key)| (Column::figure(index), key));
    for (column, key) in titles.chain([(HAND, "result-hand")]) {
        write(ui, column.of(header).center(), tr!(dialog.scene.words, key), SMALL, palette::GOLD);
    }
    for (seat, view) in seats {
        let corner = header.left_bottom() + vec2(0.0, height * seat.index() as f32);
        let area = Rect::from_min_size(corner, vec2(WIDTH, height - 3.0));
        let is_mine = dialog.scene.board.view.viewer().seat() == Some(seat);
        ui.painter().rect_filled(area, 5.0, if is_mine { palette::WOOD } else { palette::INK });
        let row = Row { seat, view, area, is_mine };
        row.names(dialog, ui);
        row.fate(dialog, ui, winners);
        row.deeds(dialog, ui, reckoning);
    }
}

fn write(ui: &Ui, centre: Pos2, text: String, size: f32, colour: Color32) {
    ui.painter().text(centre, Align2::CENTER_CENTER, text, FontId::proportional(size), colour);
}

/// This size, or a smaller one at which the text fits and can still be read.
fn fitting(ui: &Ui, text: &str, size: f32, room: f32) -> f32 {
    let width =
        ui.painter().layout_no_wrap(text.to_owned(), FontId::proportional(size), palette::PAPER).size().x;
    (size * room / width.max(1.0)).floor().clamp(12.0, size)
}

/// From the left of its place, and cut short if it is too long for that.
fn write_within(ui: &Ui, place: Rect, text: String, size: f32, colour: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(text, FontId::proportional(size), colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(place.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(place.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour);
}

/// The places of two lines of text.
fn two_lines(cell: Rect) -> (Rect, Rect) {
    Rect::from_center_size(cell.center(), vec2(cell.width(), 44.0)).split_top_bottom_at_fraction(0.5)
}

struct Row {
    seat: Seat,
    view: SeatView,
    area: Rect,
    is_mine: bool,
}

impl Row {
    fn names(&self, dialog: &mut Dialog, ui: &Ui) {
        let (board, narrator) = (&dialog.scene.board, dialog.scene.narrator());
        let face = company::avatar(self.view.general.map(|it| &*narrator.content.general(it).id));
        let number = || tr!(narrator.text, "seat-number", number = self.seat.number());
        let general = narrator.generals_of(&self.view).unwrap_or_else(number);
        let halves = self.view.pair.map(|pair| pair.map(|it| Half::of(narrator, it).unnamed()));
        let mut persona = board.persona(narrator.text, self.seat);
        let is_commanded = persona.take_if(|it| board.i_stand_in(self.seat, it)).is_some();
        let (name, colour) = match &persona {
            _ if self.is_mine || is_commanded => (tr!(narrator.text, "result-you"), palette::SKY),
            Some(it) => (it.name.clone(), if it.is_bot { palette::FADED } else { palette::SKY }),
            None => (number(), palette::SKY),
        };

        let side = Vec2::splat(self.area.height() - 4.0);
        let portrait = Rect::from_center_size(PORTRAIT.of(self.area).center(), side);
        dialog.paint(ui, halves.map_or(Art::Picture(face), Art::Pair), portrait);
        if self.view.life == Life::Dead {
            ui.painter().rect_filled(portrait, 0.0, Color32::from_black_alpha(130));
        }
        let (upper, mut lower) = two_lines(NAMES.of(self.area));
        let size = fitting(ui, &general, 17.0, upper.width());
        write_within(ui, upper, general, size, palette::PAPER);
        if let Some(avatar) = persona.and_then(|it| it.avatar) {
            let place = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(20.0), lower);
            dialog.paint(ui, Art::Picture(company::avatar(Some(&avatar))), place);
            lower.set_left(place.right() + 4.0);
        }
        write_within(ui, lower, name, SMALL, colour);
    }

    fn fate(&self, dialog: &Dialog, ui: &Ui, winners: SeatSet) {
        let (board, narrator) = (&dialog.scene.board, dialog.scene.narrator());
        if let Some(role) = self.view.role {
            let seal = Rect::from_center_size(ROLE.of(self.area).center(), vec2(ROLE.1, 26.0));
            ui.painter().rect_filled(seal, 4.0, palette::role(role));
            let name = narrator.role(role);
            let size = fitting(ui, &name, 17.0, seal.width() - 4.0);
            write(ui, seal.center(), name, size, palette::PAPER);
        }
        let verdict = if board.has_quit(self.seat) {
            let absence = board.person(self.seat).and_then(|it| company::absence(narrator.text, it));
            let word = absence.map_or_else(|| tr!(narrator.text, "member-surrendered"), |(word, _)| word);
            Some((word, palette::ROSE))
        } else {
            winners.contains(self.seat).then(|| (tr!(narrator.text, "result-winner"), palette::GOLD))
        };
        let death =
            (self.view.life == Life::Dead).then(|| (tr!(narrator.text, "result-dead"), palette::FADED));
        let cell = FATE.of(self.area);
        let (upper, lower) =
            if verdict.is_some() && death.is_some() { two_lines(cell) } else { (cell, cell) };
        for (place, (word, colour)) in
            verdict.map(|it| (upper, it)).into_iter().chain(death.map(|it| (lower, it)))
        {
            write(ui, place.center(), word, SMALL, colour);
        }
    }

    fn deeds(&self, dialog: &mut Dialog, ui: &Ui, reckoning: Option<&Reckoning>) {
        let own = reckoning.and_then(|it| it.seats.get(self.seat.index()));
        let is_best = reckoning.is_some_and(|it| it.best == Some(self.seat));
        let hand = own.map_or(&self.view.hand, |it| &it.last_hand);
        last_hand::show(ui, dialog.scene.narrator(), self.seat, hand, HAND.of(self.area));
        for index in 0..FIGURES.len() {
            let figure = own.map_or_else(|| "…".to_owned(), |it| figures(it)[index].to_string());
            let colour = if is_best { palette::GOLD } else { palette::PAPER };
            write(ui, Column::figure(index).of(self.area).center(), figure, 19.0, colour);
        }
        if is_best {
            let crown = Rect::from_center_size(CROWN.of(self.area).center(), Vec2::splat(CROWN.1));
            dialog.paint(ui, Part::Crown.into(), crown);
            ui.interact(crown, ui.id().with("best"), Sense::hover())
                .on_hover_text(tr!(dialog.scene.words, "result-best"));
        }
    }
}
