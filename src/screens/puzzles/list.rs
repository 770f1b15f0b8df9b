//! The list of puzzles, with the player's progress.

use std::sync::{Arc, LazyLock};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Sense, StrokeKind, Ui, UiBuilder, Vec2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_puzzles::Listed;
use taoyuan_sanguosha::Content;
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::editor::{Editor, Open};
use super::own::{self, OwnPuzzles};
use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, palette, probe};
use crate::app::{OwnMods, Screen, Settings, Toast, UiStep, Words};
use crate::scene::{Art, Pictures, SEAT};
use crate::table::Attempt;

const COLUMNS: usize = 4;
const TILE: Vec2 = vec2(294.0, 88.0);
const OWN_BUTTON: Vec2 = vec2(50.0, 24.0);
const GAP: f32 = 8.0;
const LIST: Vec2 = vec2(COLUMNS as f32 * (TILE.x + GAP) + 8.0, 520.0);
const BUTTON: Vec2 = vec2(170.0, 40.0);

static SHIPPED: LazyLock<Arc<[Listed]>> = LazyLock::new(|| Listed::shipped().into());

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Shipped,
    Own,
}

/// Has every general whom a puzzle may show.
#[derive(Resource)]
struct Everything(Arc<Content>);

#[derive(SystemParam)]
struct Page<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pictures: Pictures<'w>,
    words: Res<'w, Words>,
    everything: Res<'w, Everything>,
    settings: ResMut<'w, Settings>,
    own: ResMut<'w, OwnPuzzles>,
    toast: ResMut<'w, Toast>,
    commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>().add_systems(OnEnter(Screen::Puzzles), gather);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::Puzzles)));
}

fn gather(mods: Res<OwnMods>, mut commands: Commands) -> Result {
    commands.insert_resource(Everything(mods.everything()?));
    Ok(())
}

fn show(mut page: Page, stage: Res<Stage>, mut tab: ResMut<Tab>, editor: Option<Res<Editor>>) -> Result {
    let ctx = page.contexts.ctx_mut()?.clone();
    let list = if *tab == Tab::Own { page.own.listed.clone() } else { SHIPPED.clone() };
    widgets::dialog(&ctx, "puzzles", stage.rect().center(), LIST.x, |ui| {
        widgets::heading(ui, tr!(page.words, "menu-puzzles"));
        widgets::note(ui, tr!(page.words, "puzzles-rules"), palette::FADED);
        ui.horizontal(|ui| {
            for (key, it) in [("puzzles-shipped", Tab::Shipped), ("puzzles-own", Tab::Own)] {
                widgets::form_option(ui, key, tr!(page.words, key), it, &mut tab);
            }
            let done = list.iter().filter(|it| page.is_done(it)).count();
            let progress = tr!(page.words, "puzzles-progress", done = done, all = list.len());
            probe::fact(&ctx, "progress", || progress.clone());
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| ui.label(progress));
        });
        widgets::column(ui, LIST, |ui| {
            egui::ScrollArea::vertical().id_salt(*tab == Tab::Own).auto_shrink(false).show(ui, |ui| {
                page.tiles(ui, &list);
                if *tab == Tab::Own {
                    page.notes(ui);
                }
            });
        });
        widgets::centred_row(ui, widgets::row_width(3, BUTTON.x), |ui| {
            let button = |key| Press::new(&page.words, key).size(BUTTON);
            if editor.is_none() && button("puzzles-new").clicked(ui) {
                page.commands.queue(Open::New);
            } else if editor.is_some() && button("puzzles-go-on").clicked(ui) {
                page.commands.set_state(Screen::PuzzleEditor);
            }
            if button("puzzles-open").clicked(ui) {
                page.commands.queue(own::choose_a_file);
            }
            if button("back").clicked(ui) {
                page.commands.set_state(Screen::Menu);
            }
        });
    });
    Ok(())
}

impl Page<'_, '_> {
    fn is_done(&self, listed: &Listed) -> bool {
        self.settings.puzzles_done.contains(&listed.id)
    }

    fn tiles(&mut self, ui: &mut Ui, list: &Arc<[Listed]>) {
        let next = list.iter().position(|listed| !self.is_done(listed));
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (row, entries) in list.chunks(COLUMNS).enumerate() {
            ui.horizontal(|ui| {
                for (at, listed) in (row * COLUMNS..).zip(entries) {
                    if self.tile(ui, listed, at + 1, next == Some(at)) {
                        self.commands.queue(Attempt::of(list.clone(), at));
                    }
                }
            });
        }
    }

    /// Says whether it was clicked.
    fn tile(&mut self, ui: &mut Ui, listed: &Listed, number: usize, is_next: bool) -> bool {
        let buttons = if listed.file.is_some() { OWN_BUTTON.y } else { 0.0 };
        let (rect, response) = ui.allocate_exact_size(TILE + vec2(0.0, buttons), Sense::CLICK);
        if !ui.is_rect_visible(rect) {
            return false;
        }
        probe::control(&response, format!("puzzle/{}", listed.id));
        let fill = if is_next { palette::LACQUER_DARK } else { palette::WOOD };
        let edge = if response.hovered() { (2.0, palette::GOLD) } else { (1.0, palette::BRONZE) };
        ui.painter().rect(rect, 8.0, fill, edge, StrokeKind::Inside);

        let (narrator, puzzle) =
            (Narrator { text: &self.words, content: &self.everything.0 }, &listed.puzzle);
        let general = puzzle.protagonist(narrator.content);
        let portrait =
            Rect::from_min_size(rect.min + Vec2::splat(6.0), (SEAT * (TILE.y - 12.0) / SEAT.y).round());
        self.pictures.paint(&mut self.contexts, ui, Art::general_or_back(narrator, general), portrait);

        let mode = tr!(self.words, &format!("mode-{}", puzzle.position.mode.id()));
        let facts =
            Vec::from_iter([mode].into_iter().chain(general.map(|it| narrator.general(it)))).join(" · ");
        let text = rect.shrink(6.0).with_min_x(portrait.right() + 10.0);
        let ui = &mut ui
            .new_child(UiBuilder::new().max_rect(text).layout(egui::Layout::top_down(egui::Align::Min)));
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(6.0, 1.0), vec2(6.0, 1.0));
        let title = format!("{number}. {}", puzzle.title_in(&self.words));
        let rows = in_rows(ui, title, 18.0, palette::PAPER, 2);
        in_rows(ui, facts, 15.0, palette::FADED, 3 - rows.min(2));
        ui.add_space((ui.available_height() - OWN_BUTTON.y).max(0.0));
        ui.spacing_mut().interact_size.y = OWN_BUTTON.y;
        ui.horizontal(|ui| self.own_buttons(ui, listed));
        if self.is_done(listed) {
            let band = portrait.with_min_y(portrait.bottom() - 20.0);
            let (word, font) = (tr!(self.words, "puzzles-done"), egui::FontId::proportional(15.0));
            ui.painter().rect_filled(band, 3.0, palette::INK);
            ui.painter().text(band.center(), egui::Align2::CENTER_CENTER, word, font, palette::JADE);
        }
        response.clicked()
    }

    fn own_buttons(&mut self, ui: &mut Ui, listed: &Listed) {
        let Some(file) = &listed.file else { return };
        let [edit, delete] = ["puzzles-edit", "puzzles-delete"]
            .map(|key| (format!("{key}/{}", listed.id), tr!(self.words, key)));
        if Press::labelled(&edit.0, edit.1).size(OWN_BUTTON).clicked(ui) {
            self.commands.queue(Open::Own(Box::new(listed.clone())));
        }
        if Press::labelled(&delete.0, delete.1).size(OWN_BUTTON).clicked_twice(ui, &self.words) {
            match self.own.delete(file) {
                Ok(()) => _ = self.settings.puzzles_done.remove(&listed.id),
                Err(fault) => self.toast.show(fault.describe(&self.words)),
            }
        }
    }

    fn notes(&self, ui: &mut Ui) {
        for (file, fault) in &self.own.faulty {
            widgets::note(ui, own::complaint(&self.words, file, fault), palette::ROSE);
        }
        widgets::note(ui, tr!(self.words, "puzzles-none"), palette::FADED);
    }
}

/// Text in at most so many rows. Gives how many it takes.
fn in_rows(ui: &mut Ui, text: String, size: f32, ink: egui::Color32, most: usize) -> usize {
    let mut job =
        egui::text::LayoutJob::simple(text, egui::FontId::proportional(size), ink, ui.available_width());
    job.wrap.max_rows = most;
    let galley = ui.painter().layout_job(job);
    let rows = galley.rows.len();
    ui.add(egui::Label::new(galley).selectable(false));
    rows
}
