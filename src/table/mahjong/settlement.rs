//! The screen that explains a round's score, and after the last round gives the result.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, RichText, ScrollArea, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Seat;
use taoyuan_mahjong::{Mahjong, Pick, Tile};
use taoyuan_words::tr;

use super::choosing::Choosing;
use super::layout::RIVER_TILE;
use super::plates::score_colour;
use super::racks::in_order;
use super::surroundings::{AT_TABLE, Link, Surroundings};
use crate::app::UiStep;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{company, palette, probe};
use crate::scene::Pictures;
use crate::table::board::Ending;
use crate::table::exit::Exit;
use crate::table::finale::Finale;
use crate::table::result::{self, BUTTON};
use crate::table::staged::{Answering, per_game};
use crate::table::tempo::{Countdown, Tempo};

const ROW: egui::Vec2 = vec2(960.0, 84.0);

/// The round whose settlement the player has put aside to look at the table.
#[derive(Resource, Default)]
struct PutAside(Option<u8>);

#[derive(SystemParam)]
struct Sheet<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pictures: Pictures<'w>,
    scene: Surroundings<'w>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Mahjong, PutAside>);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(
    mut sheet: Sheet,
    (link, tempo, finale, countdown): (Res<Link>, Res<Tempo>, Res<Finale>, Res<Countdown>),
    mut choosing: ResMut<Choosing>,
    mut aside: ResMut<PutAside>,
    mut exit: MessageWriter<Exit>,
) -> Result {
    let (ctx, view) = (sheet.contexts.ctx_mut()?.clone(), sheet.scene.board.view.clone());
    if !view.settled || tempo.paused || finale.is_playing() {
        return Ok(());
    }
    if aside.0 == Some(view.round) {
        let unfold = |ui: &mut Ui| Press::new(&sheet.scene.words, "result-show").primary(true).clicked(ui);
        if widgets::place(
            &ctx,
            "show result",
            Align2::RIGHT_TOP,
            sheet.scene.layout.calls.right_bottom() + vec2(0.0, 4.0),
            unfold,
        ) {
            aside.0 = None;
        }
        return Ok(());
    }
    let top = egui::pos2(sheet.scene.layout.table.center().x, sheet.scene.layout.compass.center().y - 330.0);
    let folds = widgets::hung_dialog(&ctx, "settlement", top, ROW.x, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        sheet.heading(ui);
        let mut seats: Vec<Seat> = view.seats().map(|(seat, _)| seat).collect();
        seats.sort_by_key(|&seat| view.winners.map(|_| (sheet.scene.board.has_quit(seat), view.place(seat))));
        seats.into_iter().for_each(|seat| sheet.row(ui, seat));
        sheet.payments(ui);
        let (text, board) = (&**sheet.scene.words, &*sheet.scene.board);
        if board.is_over() && !link.is_replay() {
            return result::foot(ui, text, board, &link, &mut exit);
        }
        let is_playing = board.i_am_playing() && !link.is_replay();
        widgets::centred_row(ui, widgets::row_width(1 + usize::from(is_playing), BUTTON.x), |ui| {
            let label = match (choosing.is_asked(), countdown.0) {
                (true, Some((left, _))) => format!("{} ({})", tr!(text, "mahjong-next"), left.ceil()),
                (true, None) => tr!(text, "mahjong-next"),
                (false, _) => tr!(text, "mahjong-others"),
            };
            let next = Press::labelled("mahjong-next", label)
                .size(BUTTON)
                .primary(true)
                .enabled(choosing.is_asked());
            if is_playing && next.clicked(ui) {
                choosing.call(Pick::Pass);
            }
            Press::new(text, "fold").size(BUTTON).clicked(ui)
        })
    });
    aside.0 = folds.then_some(view.round);
    Ok(())
}

impl Sheet<'_, '_> {
    fn heading(&self, ui: &mut Ui) {
        let (text, board, view) = (&**self.scene.words, &*self.scene.board, &self.scene.board.view);
        let round = tr!(text, "mahjong-settlement", round = view.round, rounds = view.rules.options().rounds);
        let ending = view.winners.map(|winners| Ending::of(winners, board).heading());
        ending.into_iter().for_each(|(key, _)| probe::fact(ui.ctx(), "result", || key.to_owned()));
        let verdict = ending.map(|(key, _)| match board.i_am_seated() && view.place(board.me) > 1 {
            true => tr!(text, "mahjong-place", place = view.place(board.me)),
            false => tr!(text, key),
        });
        let parts = [verdict, Some(round), view.exhausted.then(|| tr!(text, "mahjong-exhausted"))];
        widgets::heading(ui, parts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    }

    /// A seat's tiles, what they made, and what it has gained.
    fn row(&mut self, ui: &mut Ui, seat: Seat) {
        let (row, _) = ui.allocate_exact_size(ROW, egui::Sense::hover());
        let (text, say, view) = (&**self.scene.words, self.scene.say(), &self.scene.board.view);
        let (own, gain) = (view.seat(seat), view.gain(seat));
        let edge = if own.win.is_some() { palette::GOLD } else { palette::WOOD };
        ui.painter().rect(row, 8.0, palette::INK, (1.0, edge), egui::StrokeKind::Inside);
        let write = |[x, y]: [f32; 2], room: f32, line: String, size: f32, colour| {
            let mut job = egui::text::LayoutJob::simple_singleline(line, FontId::proportional(size), colour);
            job.wrap = egui::text::TextWrapping::truncate_at_width(room);
            let line = ui.painter().layout_job(job);
            ui.painter().galley(row.min + vec2(x, y - line.size().y / 2.0), line, colour);
        };
        let quitter = self.scene.board.person(seat).filter(|person| person.has_quit());
        let place = quitter.and_then(|person| company::absence(text, person)).map(|(word, _)| word);
        let place = place.or(view.winners.map(|_| tr!(text, "mahjong-place", place = view.place(seat))));
        let dealer = (seat == view.dealer).then(|| tr!(text, "mahjong-dealer"));
        write([12.0, 18.0], 100.0, say.seat(seat), 21.0, palette::GOLD);
        write([12.0, 42.0], 100.0, self.scene.player(seat).unwrap_or_default(), 16.0, palette::SKY);
        write([12.0, 63.0], 100.0, place.or(dealer).unwrap_or_default(), 16.0, palette::PAPER);
        let (story, colour) = match own.wins.last() {
            Some(_) if own.wins.len() > 1 => (
                tr!(
                    text,
                    "mahjong-wins",
                    count = own.wins.len(),
                    tiles = say.tiles(own.wins.iter().map(|it| it.tile))
                ),
                palette::AMBER,
            ),
            Some(win) => (format!("{} · {}", say.source(win.source), say.score(&win.score)), palette::AMBER),
            None if own.waits.is_empty() => (tr!(text, "mahjong-not-ready"), palette::FADED),
            None => (
                tr!(text, "mahjong-ready-for", tiles = say.tiles(own.waits.iter().map(|it| it.tile))),
                palette::FADED,
            ),
        };
        write([118.0, 69.0], 725.0, story, 17.0, colour);
        write(
            [850.0, 28.0],
            105.0,
            if gain == 0 { gain.to_string() } else { format!("{gain:+}") },
            32.0,
            score_colour(gain),
        );
        write([850.0, 60.0], 105.0, tr!(text, "mahjong-total", score = own.score), 17.0, palette::PAPER);

        let melds = own.melds.iter().map(|meld| vec![meld.tile; meld.size().into()]);
        let hand: Vec<Tile> = in_order(view, seat).into_iter().flatten().collect();
        let mut corner = row.min + vec2(118.0, 6.0);
        for group in melds.chain([hand]).chain(own.wins.last().map(|win| vec![win.tile])) {
            for tile in group {
                self.pictures.paint(
                    &mut self.contexts,
                    ui,
                    tile.into(),
                    egui::Rect::from_min_size(corner, RIVER_TILE),
                );
                corner.x += RIVER_TILE.x;
            }
            corner.x += 12.0;
        }
    }

    fn payments(&self, ui: &mut Ui) {
        let (text, view) = (&**self.scene.words, &self.scene.board.view);
        let mut lines = self.scene.say().payments(&view.payments);
        lines.extend(lines.is_empty().then(|| tr!(text, "mahjong-nobody-pays")));
        probe::fact(ui.ctx(), "settlement", || lines.join("\n"));
        let height = (lines.len().div_ceil(2) as f32 * 24.0).min(120.0);
        widgets::column(ui, vec2(ROW.x, height), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.columns(2, |columns| {
                    for (column, lines) in columns.iter_mut().zip(lines.chunks(lines.len().div_ceil(2))) {
                        lines.iter().for_each(|line| _ = column.label(RichText::new(line).size(16.0)));
                    }
                });
            });
        });
        widgets::note(ui, tr!(text, "mahjong-base-note", base = view.rules.options().base), palette::FADED);
    }
}
