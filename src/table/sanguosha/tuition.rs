//! A lesson at the table: what it says, and keeping the learner to it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_games::Lesson;
use taoyuan_sanguosha::{Speech, Walkthrough};
use taoyuan_words::tr;

use super::choosing::Choosing;
use super::surroundings::{AT_TABLE, Board, Link, Surroundings};
use crate::app::look::widgets::{self, Press};
use crate::app::look::{Typeface, palette, probe};
use crate::app::{Screen, Settings, UiStep};
use crate::link::{Sitting, THINK};
use crate::table::exit::Exit;
use crate::table::staged::{Answering, per_sitting};
use crate::table::tempo::Tempo;

/// With its frame, it fits left of the top row at a table of up to five.
const WIDTH: f32 = 300.0;

#[derive(Resource)]
pub(crate) struct Tuition {
    lesson: Lesson,
    walkthrough: Arc<Walkthrough>,
    speech: Option<Speech>,
    finished: bool,
}

impl Tuition {
    /// The command that starts a lesson.
    pub(crate) fn begin(lesson: Lesson) -> impl FnOnce(&mut World) -> Result {
        move |world| {
            let (game, walkthrough) = lesson.start(THINK)?;
            let mut link = Link::local(game);
            link.exercise_of = Some(Screen::Lessons);
            world.insert_resource(Sitting::at(link).with(Self {
                lesson,
                walkthrough,
                speech: None,
                finished: false,
            }));
            Ok(())
        }
    }

    /// Takes a prompt that has just come: it is explained, answered for the learner, or past the lesson's end.
    pub(super) fn lead(&mut self, choosing: &mut Choosing, board: &Board) {
        let Some(prompt) = choosing.prompt() else { return };
        match self.walkthrough.cue(prompt.id, board.me) {
            Some(cue) if cue.speech.is_none() => choosing.answer(cue.answer.clone()),
            Some(cue) => {
                self.speech.clone_from(&cue.speech);
                choosing.allow_only(cue.answer.clone());
            }
            None => {
                self.finished = true;
                choosing.open(None);
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_sitting::<Tuition>);
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiStep::Panels).in_set(AT_TABLE).run_if(resource_exists::<Tuition>),
    );
}

fn show(
    mut contexts: EguiContexts,
    (scene, typeface): (Surroundings, Res<Typeface>),
    (tuition, choosing, tempo): (Res<Tuition>, Res<Choosing>, Res<Tempo>),
    mut settings: ResMut<Settings>,
    mut exit: MessageWriter<Exit>,
    mut commands: Commands,
) -> Result {
    let (text, lesson) = (&scene.words, tuition.lesson);
    let finished = tuition.finished || scene.board.view.outcome.is_some();
    let speech = if finished {
        tuition.walkthrough.closing.as_ref()
    } else {
        tuition.speech.as_ref().filter(|_| choosing.prompt().is_some())
    };
    let Some(words) = speech.filter(|_| !tempo.paused).and_then(|speech| speech.get(text.language().code()))
    else {
        return Ok(());
    };
    if finished && !settings.lessons_done.contains(lesson.id) {
        settings.lessons_done.insert(lesson.id.to_owned());
        settings.lessons_offered = true;
    }
    let ctx = contexts.ctx_mut()?;
    probe::fact(ctx, "lesson", || words.clone());
    let area = egui::Area::new(egui::Id::new("lesson"))
        .order(egui::Order::Foreground)
        .fixed_pos(egui::pos2(8.0, 8.0));
    area.show(ctx, |ui| {
        widgets::panel().inner_margin(12).stroke((2.0, palette::GOLD)).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 6.0;
            let title = if finished {
                tr!(text, "lessons-finished")
            } else {
                tr!(text, &format!("lesson-{}", lesson.id))
            };
            ui.colored_label(palette::GOLD, title);
            ui.label(RichText::new(typeface.wrap(words, 19.0, WIDTH - 8.0).join("\n")).size(19.0));
            if !finished {
                return;
            }
            ui.horizontal(|ui| {
                if let Some(next) =
                    lesson.next().filter(|_| Press::new(text, "lessons-next").primary(true).clicked(ui))
                {
                    commands.queue(Tuition::begin(next));
                }
                if Press::new(text, "lessons-list").clicked(ui) {
                    exit.write(Exit::Leave);
                }
            });
        });
    });
    Ok(())
}
