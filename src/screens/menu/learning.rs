//! The list of lessons, their offer to a newcomer, and the rules reference.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_games::Lesson;
use taoyuan_words::tr;

use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, lacquer, palette};
use crate::app::{Screen, Settings, UiStep, Words};
use crate::table::Tuition;

const TITLE: egui::Vec2 = vec2(280.0, 44.0);
const TOPIC: egui::Vec2 = vec2(300.0, 32.0);
const PAGE: egui::Vec2 = vec2(720.0, 612.0);

pub(super) fn plugin(app: &mut App) {
    let screens = (
        offer.run_if(in_state(Screen::Menu)),
        lessons.run_if(in_state(Screen::Lessons)),
        rules.run_if(in_state(Screen::Rules)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(UiStep::Panels));
}

fn offer(
    mut contexts: EguiContexts,
    words: Res<Words>,
    stage: Res<Stage>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) -> Result {
    if settings.lessons_offered {
        return Ok(());
    }
    let at = stage.rect().center() + vec2(230.0, 20.0);
    widgets::place(contexts.ctx_mut()?, "lesson offer", Align2::LEFT_CENTER, at, |ui| {
        lacquer::board(ui, |ui| {
            ui.set_width(widgets::row_width(2, 130.0));
            ui.label(tr!(words, "lessons-offer"));
            ui.horizontal(|ui| {
                let start = Press::new(&words, "lessons-start").primary(true).clicked(ui);
                if start {
                    commands.set_state(Screen::Lessons);
                }
                if Press::new(&words, "lessons-decline").clicked(ui) || start {
                    settings.lessons_offered = true;
                }
            });
        });
    });
    Ok(())
}

fn lessons(
    mut contexts: EguiContexts,
    words: Res<Words>,
    stage: Res<Stage>,
    settings: Res<Settings>,
    mut commands: Commands,
) -> Result {
    let is_done = |lesson: &Lesson| settings.lessons_done.contains(lesson.id);
    let next = Lesson::ALL.iter().find(|lesson| !is_done(lesson));
    widgets::dialog(contexts.ctx_mut()?, "lessons", stage.rect().center(), 1000.0, |ui| {
        widgets::heading(ui, tr!(words, "menu-lessons"));
        for (lesson, number) in Lesson::ALL.iter().zip(1..) {
            let key = format!("lesson-{}", lesson.id);
            lacquer::banded(ui, |ui| {
                if Press::labelled(&key, format!("{number}. {}", tr!(words, &key)))
                    .size(TITLE)
                    .primary(next == Some(lesson))
                    .clicked(ui)
                {
                    commands.queue(Tuition::begin(*lesson));
                }
                widgets::cell(ui, tr!(words, &format!("{key}.text")), 610.0, palette::PAPER);
                if is_done(lesson) {
                    widgets::note(ui, tr!(words, "lessons-done"), palette::JADE);
                }
            });
        }
        if Press::new(&words, "back").clicked(ui) {
            commands.set_state(Screen::Menu);
        }
    });
    Ok(())
}

fn rules(
    mut contexts: EguiContexts,
    words: Res<Words>,
    stage: Res<Stage>,
    mut open: Local<usize>,
    mut commands: Commands,
) -> Result {
    let key = |index: usize| format!("rules-{}", index + 1);
    widgets::dialog(contexts.ctx_mut()?, "rules", stage.rect().center(), TOPIC.x + PAGE.x + 30.0, |ui| {
        widgets::heading(ui, tr!(words, "menu-rules"));
        ui.horizontal_top(|ui| {
            widgets::column(ui, vec2(TOPIC.x + 20.0, PAGE.y), |ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y) = (4.0, 2.0);
                for (index, title) in (0..).map_while(|index| Some((index, words.find(&key(index), &[])?))) {
                    if Press::labelled(&key(index), title).size(TOPIC).primary(*open == index).clicked(ui) {
                        *open = index;
                    }
                }
            });
            widgets::column(ui, PAGE, |ui| {
                let page = ui.max_rect();
                ui.painter().vline(page.left() - 15.0, page.y_range(), (1.0, palette::WOOD_LIT));
                egui::ScrollArea::vertical().show(ui, |ui| {
                    tr!(words, &(key(*open) + ".text")).lines().for_each(|line| _ = ui.label(line))
                });
            });
        });
        if Press::new(&words, "back").clicked(ui) {
            commands.set_state(Screen::Menu);
        }
    });
    Ok(())
}
