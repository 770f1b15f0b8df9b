//! Making a skill or a card's effect from lists. The recipe says what its sheet holds, and this only draws it.

use bevy_egui::egui::{ScrollArea, Ui};
use taoyuan_words::{Text, tr};
use taoyuan_workshop::{Bilingual, CardRecipe, Control, Input, Line, Sheet, Skill};

use super::bench::Bench;
use super::controls::{self, SMALL};
use super::{Desk, Overlay};
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};

const INDENT: f32 = 60.0;

pub(super) struct Builder {
    pub(super) work: Work,
    sheet: Vec<Line>,
}

pub(super) enum Work {
    /// With its name as it was when the builder opened.
    Skill(Skill, Bilingual),
    /// The effect of the card of this id.
    Card(String, CardRecipe),
}

impl Work {
    fn recipe(&mut self) -> Option<&mut dyn Sheet> {
        match self {
            Self::Skill(skill, _) => Some(skill.recipe.as_mut()?),
            Self::Card(_, recipe) => Some(recipe),
        }
    }
}

impl Builder {
    /// The mod's files may have been edited meanwhile.
    pub(super) fn finish(&self, bench: &mut Bench) {
        match &self.work {
            Work::Skill(made, old_name) => {
                let mut skill = bench.contents.skill(&made.id).unwrap_or(made).clone();
                skill.recipe.clone_from(&made.recipe);
                if made.name != *old_name {
                    skill.name = made.name.clone();
                }
                bench.contents.put_skill(skill);
                bench.set_skill(&made.id, true);
            }
            Work::Card(id, recipe) => {
                let cards = bench.contents.cards.iter_mut();
                cards.filter(|card| card.id == *id).for_each(|card| card.follow(recipe.clone()));
            }
        }
    }
}

impl Desk<'_, '_> {
    /// Opens one of the mod's skills, or a new one.
    pub(super) fn build(&mut self, id: Option<&str>) {
        let skill = id.and_then(|id| self.bench.contents.skill(id)).cloned().unwrap_or_else(Skill::blank);
        let name = skill.name.clone();
        self.open_builder(Work::Skill(skill, name));
    }

    pub(super) fn open_builder(&mut self, mut work: Work) {
        if let Some(sheet) = work.recipe().map(|recipe| recipe.sheet(&self.words)) {
            *self.overlay = Overlay::Builder(Box::new(Builder { work, sheet }));
        }
    }

    pub(super) fn builder(&mut self, ui: &mut Ui) {
        let Overlay::Builder(builder) = &mut *self.overlay else { return };
        let (text, mut answer) = (&self.words, None);
        ui.spacing_mut().item_spacing.y = 6.0;
        if let Work::Skill(skill, _) = &mut builder.work {
            controls::name_row(ui, text, "workshop-skill-name", &mut skill.name);
            if skill.has_own_text {
                widgets::note(ui, tr!(text, "workshop-own-text"), palette::AMBER);
            }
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
        if let Some(((control, place), recipe)) = answer.zip(builder.work.recipe()) {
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
