//! The viewer's timeline and buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, Sense, Ui, pos2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Viewer;
use taoyuan_games::{LaunchError, LocalGame};
use taoyuan_records::DealError;
use taoyuan_words::{Text, tr};

use super::chart::moment_under;
use super::{ReviewWanted, Watching, Wish};
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::app::toast::Toast;
use crate::app::{Consent, OwnMods, UiStep, Words};
use crate::link::{Sitting, THINK};
use crate::table::board::Board;
use crate::table::exit::Exit;
use crate::table::staged::{At, Furniture, Landmark, Staged};
use crate::table::tempo::Tempo;

const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const BUTTON: egui::Vec2 = vec2(54.0, 32.0);
const WIDTH: f32 = 724.0;

pub(super) fn plugin<G: Staged>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show::<G>.in_set(UiStep::Panels).in_set(At(G::GAME)).run_if(resource_exists::<Watching<G>>),
    );
}

fn show<G: Staged>(
    mut contexts: EguiContexts,
    (board, furniture, words): (Res<Board<G>>, Res<Furniture>, Res<Words>),
    tempo: Res<Tempo>,
    mut watching: ResMut<Watching<G>>,
    mut exit: MessageWriter<Exit>,
    mut commands: Commands,
) -> Result {
    let (ctx, text) = (contexts.ctx_mut()?, &**words);
    probe::fact(ctx, "moment", || format!("{} of {}", watching.moment, watching.length()));
    let at = pos2(furniture.prompt.center().x, furniture.buttons.bottom() + 4.0);
    widgets::place(ctx, "viewer", Align2::CENTER_BOTTOM, at, |ui| {
        widgets::panel().inner_margin(10).show(ui, |ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
                (vec2(6.0, 6.0), vec2(8.0, 4.0));
            timeline(ui, &mut watching);
            ui.horizontal(|ui| {
                transport(ui, text, &mut watching, !tempo.paused);
                viewpoint(ui, text, &board, &mut watching);
                let review = Press::new(text, "review").size(BUTTON).enabled(watching.marks.is_none());
                if G::IS_ANALYSED && review.show(ui).on_hover_text(tr!(text, "review-help")).clicked() {
                    commands.write_message(ReviewWanted);
                }
                let take_over = Press::new(text, "replay-take-over").size(BUTTON).show(ui);
                if take_over.on_hover_text(tr!(text, "replay-take-over-help")).clicked() {
                    commands.run_system_cached(take_over_now::<G>);
                }
                if Press::new(text, "leave").size(BUTTON).clicked(ui) {
                    exit.write(Exit::Leave);
                }
            });
        });
    });
    Ok(())
}

/// A tick for each start, a red spot for each climax, and a diamond for each misstep.
fn timeline<G: Staged>(ui: &mut Ui, watching: &mut Watching<G>) {
    let (area, response) = ui.allocate_exact_size(vec2(WIDTH, 26.0), Sense::CLICK | Sense::DRAG);
    probe::control(&response, "timeline");
    let (length, painter) = (watching.length().max(1), ui.painter());
    let place =
        |moment: usize| pos2(area.left() + area.width() * moment as f32 / length as f32, area.center().y);
    painter.line_segment([place(0), place(length)], (5.0, palette::WOOD_LIT));
    painter.line_segment([place(0), place(watching.moment)], (5.0, palette::GOLD));
    for &(moment, landmark) in &watching.chart.landmarks {
        match landmark {
            Landmark::Start => {
                painter.vline(place(moment).x, area.shrink(6.0).y_range(), (1.0, palette::FADED))
            }
            Landmark::Climax => painter.circle(place(moment), 5.5, palette::VERMILION, (1.0, palette::NIGHT)),
        };
    }
    for &moment in watching.marks.iter().flatten() {
        painter.text(
            place(moment),
            Align2::CENTER_CENTER,
            "◆",
            egui::FontId::proportional(22.0),
            palette::AMBER,
        );
    }
    painter.circle(place(watching.moment), 8.0, palette::PAPER, (2.0, palette::GOLD));
    if let Some(moment) = moment_under(&response, length).filter(|&moment| moment != watching.moment) {
        watching.stop_at(moment);
    }
}

fn transport<G: Staged>(ui: &mut Ui, text: &Text, watching: &mut Watching<G>, keys_work: bool) {
    let pressed = |ui: &Ui, key| keys_work && ui.input(|input| input.key_pressed(key));
    if Press::new(text, "replay-back").size(BUTTON).clicked(ui) || pressed(ui, Key::ArrowLeft) {
        watching.step_back();
    }
    let key = if watching.playing { "replay-pause" } else { "replay-play" };
    if Press::new(text, key).size(BUTTON).primary(true).clicked(ui) || pressed(ui, Key::Space) {
        watching.playing ^= true;
        if watching.playing && watching.moment == watching.length() {
            watching.seek(0);
        }
    }
    if Press::new(text, "replay-forward").size(BUTTON).clicked(ui) || pressed(ui, Key::ArrowRight) {
        (watching.playing, watching.wish) = (false, Some(Wish::Step));
    }
    let speeds = egui::ComboBox::from_id_salt("speed")
        .width(76.0)
        .height(400.0)
        .selected_text(format!("{}×", watching.speed));
    let speeds = speeds.show_ui(ui, |ui| {
        for speed in SPEEDS {
            probe::control(
                &ui.selectable_value(&mut watching.speed, speed, format!("{speed}×")),
                format!("speed/{speed}"),
            );
        }
    });
    probe::control(&speeds.response, "speeds");
}

fn viewpoint<G: Staged>(ui: &mut Ui, text: &Text, board: &Board<G>, watching: &mut Watching<G>) {
    let before = watching.viewer;
    let name = |viewer: Viewer| match viewer.seat() {
        Some(seat) => G::seat_name(text, &board.content, &board.view, seat),
        None => tr!(text, "replay-face-up"),
    };
    widgets::note(ui, tr!(text, "replay-from"), palette::FADED);
    let viewers = egui::ComboBox::from_id_salt("viewer")
        .width(150.0)
        .height(500.0)
        .truncate()
        .selected_text(name(before));
    let viewers = viewers.show_ui(ui, |ui| {
        let all = [Viewer::Omniscient].into_iter().chain(G::seats_in(&board.view).iter().map(Viewer::Seat));
        for (index, viewer) in all.enumerate() {
            probe::control(
                &ui.selectable_value(&mut watching.viewer, viewer, name(viewer)),
                format!("viewer/{index}"),
            );
        }
    });
    probe::control(&viewers.response, "viewers");
    if watching.viewer != before {
        watching.seek(watching.moment);
    }
}

fn take_over_now<G: Staged>(
    watching: Option<ResMut<Watching<G>>>,
    board: Option<Res<Board<G>>>,
    (mods, words): (Res<OwnMods>, Res<Words>),
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let (Some(mut watching), Some(board)) = (watching, board) else { return };
    watching.playing = false;
    match watching
        .record
        .admit(&mods)
        .map_err(LaunchError::from)
        .and_then(|()| LocalGame::take_over(&watching.record, watching.moment, board.me, THINK))
    {
        Ok(game) => commands.insert_resource(Sitting::play(game)),
        Err(LaunchError::Deal(DealError::Untrusted(sources))) => commands
            .insert_resource(Consent::new(sources, |world| _ = world.run_system_cached(take_over_now::<G>))),
        Err(LaunchError::NothingToPlay) => toast.show(tr!(words, "replay-nothing-to-play")),
        Err(_) => toast.show(tr!(words, "replay-no-take-over")),
    }
}
