//! A card's form.

use bevy_egui::egui::{Ui, vec2};
use taoyuan_art::Key;
use taoyuan_sanguosha::{Category, Slot};
use taoyuan_words::{Text, tr};
use taoyuan_workshop::{Card, Choice, stock};

use super::Desk;
use super::builder::Work;
use super::controls::{self, SMALL};
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};

const FURTHEST: u8 = 9;

impl Desk<'_, '_> {
    pub(super) fn card_form(&mut self, ui: &mut Ui, id: &str) {
        let text = &self.words;
        let Some(card) = self.bench.contents.cards.iter_mut().find(|it| it.id == id) else { return };
        controls::name_row(ui, text, "workshop-name", &mut card.name);
        let mut work = None;
        controls::row(ui, tr!(text, "workshop-works-as"), |ui| {
            if card.is_scripted() {
                return widgets::note(ui, tr!(text, "workshop-scripted"), palette::FADED);
            }
            works_as(ui, text, card);
            let key = if card.recipe().is_some() { "workshop-change-effect" } else { "workshop-new-effect" };
            if controls::small(ui, text, key).clicked() {
                work = Some(Work::Card(id.to_owned(), card.recipe().cloned().unwrap_or_default()));
            }
        });
        if card.category == Category::Equipment(Slot::Weapon) {
            controls::row(ui, tr!(text, "workshop-range"), |ui| {
                for range in 1..=FURTHEST {
                    widgets::form_option(
                        ui,
                        &format!("range-{range}"),
                        range.to_string(),
                        Some(range),
                        &mut card.range,
                    );
                }
            });
        }
        controls::text_row(ui, text, "workshop-text", &mut card.text);
        if let Category::Equipment(_) = card.category {
            let skills = Vec::from_iter(card.skill.clone());
            self.skill_rows(ui, &skills);
        }
        work.into_iter().for_each(|work| self.open_builder(work));
        self.picture_row(ui, "workshop-picture", &Key::Card(id.to_owned()));
        let voice = (tr!(self.words, "workshop-card-voice"), Key::CardVoice(id.to_owned(), None));
        self.voice_row(ui, vec![voice]);
        self.copies_row(ui, id);
        if Press::new(&self.words, "workshop-delete-card")
            .size(vec2(160.0, SMALL.y))
            .clicked_twice(ui, &self.words)
        {
            self.bench.contents.remove_card(id);
        }
    }
}

fn works_as(ui: &mut Ui, text: &Text, card: &mut Card) {
    let models = Vec::from_iter(stock::usable_cards());
    let choice = |group, id: &str| Choice { id: id.to_owned(), label: tr!(text, &format!("{group}-{id}")) };
    let slots = Slot::ALL.map(|slot| choice("category", slot.id()));
    let choices = Vec::from_iter(models.iter().map(|model| choice("card", &model.id)).chain(slots));
    let current = card.effect.as_deref().unwrap_or(card.category.id());
    let chosen = choices.iter().position(|choice| choice.id == current);
    let label = match chosen {
        Some(place) => choices[place].label.clone(),
        None if card.recipe().is_some() => tr!(text, "workshop-own-effect"),
        None => current.to_owned(),
    };
    let button = controls::list_button(ui, "workshop-works-as", label, None);
    match controls::list(&button, text, &choices, chosen).filter(|&place| Some(place) != chosen) {
        Some(place) if place < models.len() => card.work_as(models[place]),
        Some(place) => card.become_equipment(Slot::ALL[place - models.len()]),
        None => {}
    }
}
