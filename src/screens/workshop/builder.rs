//! Making a skill from lists. The recipe says what its sheet holds, and this only draws it.

use bevy_egui::egui::{ScrollArea, Ui};
use taoyuan_words::{Text, tr};
use taoyuan_workshop::{Bilingual, Control, Input, Line, Skill};

use super::bench::Bench;
use super::controls::{self, SMALL};
use super::{Desk, Overlay};
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};

const INDENT: f32 = 60.0;

pub(super) struct Builder {
    pub(super) skill: Skill,
    /// As it was when the builder opened.
    name: Bilingual,
    sheet: Vec<Line>,
}

impl Builder {
    pub(super) fn finish(&self, bench: &mut Bench) {
        // Its files may have been edited meanwhile.
        let mut skill = bench.contents.skill(&self.skill.id).unwrap_or(&self.skill).clone();
        skill.recipe.clone_from(&self.skill.recipe);
        if self.skill.name != self.name {
            skill.name = self.skill.name.clone();
        }
        bench.contents.put_skill(skill);
        bench.set_skill(&self.skill.id, true);
    }
}

impl Desk<'_, '_> {
    /// Opens one of the mod's skills, or a new one.
    pub(super) fn build(&mut self, id: Option<&str>) {
        let skill = id.and_then(|id| self.bench.contents.skill(id)).cloned().unwrap_or_else(Skill::blank);
        if let Some(sheet) = skill.recipe.as_ref().map(|recipe| recipe.sheet(&self.words)) {
            *self.overlay = Overlay::Builder(Box::new(Builder { name: skill.name.clone(), skill, sheet }));
        }
    }

    pub(super) fn builder(&mut self, ui: &mut Ui) {
        let Overlay::Builder(builder) = &mut *self.overlay else { return };
        let (text, mut answer) = (&self.words, None);
        ui.spacing_mut().item_spacing.y = 6.0;
        controls::name_row(ui, text, "workshop-skill-name", &mut builder.skill.name);
        if builder.skill.has_own_text {
            widgets::note(ui, tr!(text, "workshop-own-text"), palette::AMBER);
        }
        ScrollArea::vertical().id_salt("sheet").auto_shrink(false).show(ui, |ui| {
            for line in &builder.sheet {
                if line.opens_rule {
                    ui.separator();
                }
                ui.horizontal(|ui| {
                    ui.add_space(INDENT * f32::from(line.depth));
                    controls::labelled(ui, line.heading.clone(), |ui| {
                        for control in &line.controls {
                            answer = show(ui, text, control).map(|place| (control.number, place)).or(answer);
                        }
                    });
                });
            }
        });
        if let Some(((control, place), recipe)) = answer.zip(builder.skill.recipe.as_mut()) {
            builder.sheet = recipe.answer(control, place, text);
        }
    }
}

/// Gives the answer, if it is worked.
fn show(ui: &mut Ui, text: &Text, Control { name, number, input }: &Control) -> Option<usize> {
    let name = format!("part/{name}/{number:03}");
    match input {
        Input::Choose(choices, chosen) => {
            let button = controls::list_button(ui, &name, choices.get(*chosen)?.label.clone(), None);
            controls::list(&button, text, choices, Some(*chosen))
        }
        Input::Add(choices, label) => {
            controls::list(&Press::labelled(&name, label.clone()).size(SMALL).show(ui), text, choices, None)
        }
        Input::Switch(is_on, label) => {
            Press::labelled(&name, label.clone()).size(SMALL).option(ui, *is_on).clicked().then_some(0)
        }
        Input::Remove => controls::remove_button(ui, text, &name).then_some(0),
    }
}
