//! The viewer's timeline and buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, RichText, Sense, Ui, pos2, vec2};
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
/// Of the lettering on a button of that height.
const LETTERING: f32 = 16.0;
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
    let at = furniture.viewer;
    widgets::place(ctx, "viewer", Align2::CENTER_BOTTOM, at, |ui| {
        widgets::panel().inner_margin(10).show(ui, |ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
                (vec2(6.0, 6.0), vec2(8.0, 4.0));
            timeline(ui, &mut watching);
            let row = egui::Layout::left_to_right(egui::Align::Center);
            ui.allocate_ui_with_layout(vec2(WIDTH, BUTTON.y), row, |ui| {
                transport(ui, text, &mut watching, !tempo.paused);
                ui.label(RichText::new(tr!(text, "replay-from")).size(LETTERING).color(palette::FADED));
                // From the right, so that the choice of seat takes whatever room the language leaves.
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if Press::new(text, "leave").size(BUTTON).clicked(ui) {
                        exit.write(Exit::Leave);
                    }
                    let take_over = Press::new(text, "replay-take-over").size(BUTTON).show(ui);
                    if take_over.on_hover_text(tr!(text, "replay-take-over-help")).clicked() {
                        commands.run_system_cached(take_over_now::<G>);
                    }
                    let review = Press::new(text, "review").size(BUTTON);
                    if review.show(ui).on_hover_text(tr!(text, "review-help")).clicked() {
                        commands.write_message(ReviewWanted);
                    }
                    viewpoint(ui, text, &board, &mut watching);
                });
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
    let size = ["replay-pause", "replay-play"].map(|key| button_size(ui, tr!(text, key)));
    if Press::new(text, key).size(size[0].max(size[1])).primary(true).clicked(ui) || pressed(ui, Key::Space) {
        watching.playing ^= true;
        if watching.playing && watching.moment == watching.length() {
            watching.seek(0);
        }
    }
    if Press::new(text, "replay-forward").size(BUTTON).clicked(ui) || pressed(ui, Key::ArrowRight) {
        (watching.playing, watching.wish) = (false, Some(Wish::Step));
    }
    drop_down(ui, "speeds", format!("{}×", watching.speed), 76.0, |ui| {
        for speed in SPEEDS {
            probe::control(
                &ui.selectable_value(&mut watching.speed, speed, format!("{speed}×")),
                format!("speed/{speed}"),
            );
        }
    });
}

fn button_size(ui: &Ui, label: String) -> egui::Vec2 {
    let label = ui.painter().layout_no_wrap(label, egui::FontId::proportional(LETTERING), palette::PAPER);
    BUTTON.max(vec2(label.size().x.ceil() + 2.0 * ui.spacing().button_padding.x, 0.0))
}

/// Made of a button, since egui's own combo box has neither the height nor the baseline of one.
fn drop_down(ui: &mut Ui, name: &str, chosen: String, width: f32, choices: impl FnOnce(&mut Ui)) {
    const ARROW: egui::Vec2 = vec2(10.0, 6.0);
    let room_for_arrow = egui::Atom::custom(egui::Id::new(name), ARROW);
    let label = (RichText::new(chosen).size(LETTERING), egui::Atom::grow(), room_for_arrow);
    let button = ui.add_sized([width, BUTTON.y], egui::Button::new(label).gap(2.0).truncate());
    let arrow =
        Align2::RIGHT_CENTER.align_size_within_rect(ARROW, button.rect.shrink2(ui.spacing().button_padding));
    let points = vec![arrow.left_bottom(), arrow.center_top(), arrow.right_bottom()];
    ui.painter().add(egui::Shape::convex_polygon(points, palette::GOLD, egui::Stroke::NONE));
    probe::control(&button, name);
    let menu = egui::Popup::menu(&button).style(egui::style::StyleModifier::default());
    menu.align(egui::RectAlign::TOP_START).width(width).show(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 2.0;
        choices(ui);
    });
}

fn viewpoint<G: Staged>(ui: &mut Ui, text: &Text, board: &Board<G>, watching: &mut Watching<G>) {
    let mut chosen = watching.viewer;
    let name = |viewer: Viewer| match viewer.seat() {
        Some(seat) => G::seat_name(text, &board.content, &board.view, seat),
        None => tr!(text, "replay-face-up"),
    };
    drop_down(ui, "viewers", name(chosen), ui.available_width().max(BUTTON.x), |ui| {
        let all = [Viewer::Omniscient].into_iter().chain(G::seats_in(&board.view).iter().map(Viewer::Seat));
        for (index, viewer) in all.enumerate() {
            probe::control(
                &ui.selectable_value(&mut chosen, viewer, name(viewer)),
                format!("viewer/{index}"),
            );
        }
    });
    if chosen != watching.viewer {
        watching.watch_as(chosen);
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
