//! The prompt's line and its clock, and what stands there for somebody who is not being asked.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_art::Cue;
use taoyuan_room::Request;
use taoyuan_words::tr;

use super::board::Board;
use super::exit::Exit;
use super::staged::{Answering, At, Furniture, Staged};
use super::tempo::Tempo;
use crate::app::look::widgets::{self, BUTTON, Press};
use crate::app::look::{palette, probe};
use crate::app::{Play, Step, UiStep, Words};
use crate::link::Link;

const LONG_BUTTON: egui::Vec2 = egui::vec2(170.0, BUTTON.y);
/// The timer ticks through this many last seconds.
const TICKS: f32 = 5.0;

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        watching_controls::<G>.in_set(UiStep::Panels).in_set(At(G::GAME)),
    );
    app.add_systems(Update, tick::<G>.in_set(Step::React).in_set(At(G::GAME)));
}

fn watching_controls<G: Staged>(
    mut contexts: EguiContexts,
    (board, furniture, text): (Res<Board<G>>, Res<Furniture>, Res<Words>),
    choosing: Res<G::Choosing>,
    mut link: ResMut<Link<G>>,
    mut tempo: ResMut<Tempo>,
    mut exit: MessageWriter<Exit>,
) -> Result {
    let (ctx, idle) =
        (contexts.ctx_mut()?, if board.i_am_seated() { G::sits_out(&board) } else { Some("you-watch") });
    tempo.hurried &= idle.is_some();
    // Some skills are used as their owner dies.
    if link.is_replay() || link.handover.is_some() || board.is_over() || idle.is_some() && choosing.is_asked()
    {
        return Ok(());
    }
    if let Some(key) = idle {
        banner(ctx, &furniture, tr!(text, key));
        // A server's game cannot be hurried, and a match that goes on needs its player.
        let (may_hurry, may_leave) = (link.local_game().is_some(), !board.i_am_playing());
        button_row(
            ctx,
            &furniture,
            if may_hurry && may_leave { LONG_BUTTON.x } else { LONG_BUTTON.x / 2.0 },
            |ui| {
                let hurry = Press::new(&text, if tempo.hurried { "watch" } else { "hurry" });
                tempo.hurried ^= may_hurry && hurry.size(LONG_BUTTON).primary(!tempo.hurried).clicked(ui);
                if may_leave && Press::new(&text, "leave").size(LONG_BUTTON).clicked(ui) {
                    exit.write(Exit::Leave);
                }
            },
        );
    } else if board.i_am_delegated() {
        button_row(ctx, &furniture, LONG_BUTTON.x / 2.0, |ui| {
            if Press::new(&text, "take-back").size(LONG_BUTTON).primary(true).clicked(ui) {
                link.send(Request::Delegate(false));
            }
        });
    }
    Ok(())
}

fn tick<G: Staged>(
    board: Res<Board<G>>,
    choosing: Res<G::Choosing>,
    mut play: MessageWriter<Play>,
    mut last: Local<Option<u8>>,
) {
    let left = board.countdown.filter(|_| choosing.is_asked()).map(|(left, _)| left);
    let second = left.filter(|&left| left > 0.0 && left <= TICKS).map(|left| left.ceil() as u8);
    if std::mem::replace(&mut *last, second) != second && second.is_some() {
        play.write(Cue::Timer.into());
    }
}

/// Buttons whose first is `first` wide and ends just left of the table's middle.
pub(crate) fn button_row(
    ctx: &egui::Context,
    furniture: &Furniture,
    first: f32,
    buttons: impl FnOnce(&mut egui::Ui),
) {
    let start = egui::pos2(furniture.prompt.center().x - first - 5.0, furniture.buttons.top());
    widgets::place(ctx, "buttons", Align2::LEFT_TOP, start, |ui| ui.horizontal(buttons));
}

pub(crate) fn banner(ctx: &egui::Context, furniture: &Furniture, sentence: String) {
    probe::fact(ctx, "prompt", || sentence.clone());
    let (area, painter) = (furniture.prompt, ctx.layer_painter(egui::LayerId::background()));
    let mut job = egui::text::LayoutJob::simple(
        sentence,
        egui::FontId::proportional(19.0),
        palette::PAPER,
        area.width() - 40.0,
    );
    job.halign = egui::Align::Center;
    let lines = painter.layout_job(job);
    let rect = Align2::CENTER_BOTTOM.anchor_size(area.center_bottom(), lines.size() + egui::vec2(40.0, 16.0));
    painter.rect(rect, 20.0, palette::NIGHT, (1.0, palette::BRONZE), egui::StrokeKind::Inside);
    painter.galley(rect.center_top() + egui::vec2(0.0, 8.0), lines, palette::PAPER);
}

/// The time left to answer, as a bar between the prompt and its buttons, and in seconds.
pub(crate) fn countdown<G: Staged>(ctx: &egui::Context, furniture: &Furniture, board: &Board<G>) {
    let Some((left, of)) = board.countdown else { return };
    let painter = ctx.layer_painter(egui::LayerId::background());
    let track = egui::Rect::from_center_size(
        furniture.prompt.center_bottom() + egui::vec2(0.0, 4.0),
        egui::vec2(400.0, 5.0),
    );
    let colour = if left < 5.0 { palette::VERMILION } else { palette::GOLD };
    painter.rect_filled(track, 2.0, palette::NIGHT);
    painter.rect_filled(
        track.with_max_x(track.left() + track.width() * left / of.max(f32::EPSILON)),
        2.0,
        colour,
    );
    painter.text(
        track.right_center() + egui::vec2(8.0, 8.0),
        Align2::LEFT_CENTER,
        format!("{}", left.ceil()),
        egui::FontId::proportional(22.0),
        colour,
    );
}
