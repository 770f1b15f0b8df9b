//! A general's form.

use bevy_egui::egui::{Ui, vec2};
use taoyuan_art::Key;
use taoyuan_sanguosha::{Gender, Kingdom};
use taoyuan_words::tr;

use super::Desk;
use super::controls::{self, SMALL};
use crate::app::look::widgets::{self, Press};

const KINGDOMS: [Kingdom; 5] = [Kingdom::Wei, Kingdom::Shu, Kingdom::Wu, Kingdom::Qun, Kingdom::God];
/// As a manifest allows.
const MOST_HP: i16 = 20;
/// More is a click for each point.
const MOST_HP_AT_A_CLICK: i16 = 8;

impl Desk<'_, '_> {
    pub(super) fn general_form(&mut self, ui: &mut Ui, id: &str) {
        let text = &self.words;
        let Some(general) = self.bench.contents.generals.iter_mut().find(|it| it.id == id) else { return };
        controls::name_row(ui, text, "workshop-name", &mut general.name);
        controls::name_row(ui, text, "workshop-title", &mut general.title);
        controls::row(ui, tr!(text, "workshop-kingdom"), |ui| {
            for kingdom in KINGDOMS {
                let key = format!("kingdom-{}", kingdom.id());
                widgets::form_option(ui, &key, tr!(text, &key), kingdom, &mut general.kingdom);
            }
        });
        controls::row(ui, tr!(text, "workshop-gender"), |ui| {
            for gender in [Gender::Male, Gender::Female] {
                let key = format!("gender-{}", gender.id());
                widgets::form_option(ui, &key, tr!(text, &key), gender, &mut general.gender);
            }
        });
        controls::row(ui, tr!(text, "workshop-hp"), |ui| {
            for hp in (1..MOST_HP_AT_A_CLICK).chain([general.hp.max(MOST_HP_AT_A_CLICK)]) {
                widgets::form_option(ui, &format!("hp-{hp}"), hp.to_string(), hp, &mut general.hp);
            }
            let more = Press::labelled("hp-more", "+".to_owned()).size(SMALL).enabled(general.hp < MOST_HP);
            general.hp += i16::from(more.clicked(ui));
        });

        let general = general.clone();
        self.picture_row(ui, "workshop-portrait", &Key::General(id.to_owned()));
        self.skill_rows(ui, &general.skills);
        let voices = self.bench.contents.voices(&general, &self.words);
        self.voice_row(ui, voices);

        if Press::new(&self.words, "workshop-delete-general")
            .size(vec2(160.0, SMALL.y))
            .clicked_twice(ui, &self.words)
        {
            self.bench.contents.generals.retain(|it| it.id != id);
        }
    }
}
