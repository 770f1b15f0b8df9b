//! A general's or a card's skills, and the search for more.

use bevy_egui::egui::{self, ScrollArea, Ui, vec2};
use taoyuan_text::{Keywords, Search};
use taoyuan_words::tr;
use taoyuan_workshop::stock;

use super::bench::{Bench, Page};
use super::controls::{self, SMALL};
use super::{Desk, Overlay, SHEET};
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};

const FOUND: egui::Vec2 = vec2(SHEET.x - 14.0, 52.0);

impl Bench {
    /// Those of the general or the card on show.
    pub(super) fn skills(&self) -> Vec<String> {
        let (generals, cards) = (self.contents.generals.iter(), self.contents.cards.iter());
        match &self.page {
            Page::General(id) => {
                generals.filter(|it| it.id == *id).flat_map(|it| it.skills.clone()).collect()
            }
            Page::Card(id) => cards.filter(|it| it.id == *id).filter_map(|it| it.skill.clone()).collect(),
            Page::About | Page::Deck => Vec::new(),
        }
    }

    /// Gives a skill to the general or the card on show, or takes it away. A card has only one.
    pub(super) fn set_skill(&mut self, skill: &str, has: bool) {
        let (mut generals, mut cards) = (self.contents.generals.iter_mut(), self.contents.cards.iter_mut());
        match &self.page {
            Page::General(id) => match generals.find(|it| it.id == *id).map(|it| &mut it.skills) {
                Some(skills) if !has => skills.retain(|it| it != skill),
                Some(skills) if skills.iter().all(|it| it != skill) => skills.push(skill.to_owned()),
                _ => {}
            },
            Page::Card(id) => cards
                .find(|it| it.id == *id)
                .into_iter()
                .for_each(|it| it.skill = has.then(|| skill.to_owned())),
            Page::About | Page::Deck => {}
        }
    }
}

impl Desk<'_, '_> {
    pub(super) fn skill_rows(&mut self, ui: &mut Ui, skills: &[String]) {
        controls::row(ui, tr!(self.words, "workshop-skills"), |ui| {
            for id in skills {
                let (name, text) = self.bench.contents.describe_skill(id, &self.words);
                let own = self.bench.contents.skill(id).map(|skill| skill.recipe.is_some());
                let hint = match own {
                    Some(true) => format!("{text}\n{}", tr!(self.words, "workshop-click-to-edit")),
                    Some(false) => format!("{text}\n{}", tr!(self.words, "workshop-scripted")),
                    None => text,
                };
                let button = Press::labelled(&format!("edit/{id}"), name).size(SMALL).primary(true).show(ui);
                if button.on_hover_text(hint).clicked() && own == Some(true) {
                    self.build(Some(id));
                }
                if controls::remove_button(ui, &self.words, &format!("drop/{id}")) {
                    self.bench.set_skill(id, false);
                }
                ui.add_space(8.0);
            }
            if !skills.is_empty() {
                ui.end_row();
            }
            if controls::small(ui, &self.words, "workshop-find-skill").clicked() {
                *self.overlay = Overlay::Search(String::new());
            }
            if controls::small(ui, &self.words, "workshop-new-skill").clicked() {
                self.build(None);
            }
        });
    }

    pub(super) fn search(&mut self, ui: &mut Ui) {
        let Overlay::Search(typed) = &mut *self.overlay else { return };
        let (text, contents, had) = (&self.words, &self.bench.contents, self.bench.skills());
        controls::search_field(ui, text, "workshop-search", typed, 560.0);

        let search = Search::new(typed);
        let own = contents.skills.iter().filter(|skill| {
            let mut keywords = Keywords::default();
            [&skill.name.zh, &skill.name.en].into_iter().for_each(|name| keywords.add_name(name));
            keywords.add_text(&skill.text(text));
            !skill.unlisted && keywords.fit(&search).is_some()
        });
        let built_in = stock::search(typed).into_iter().map(|it| (contents.id_of_built_in(&it.id), Some(it)));
        let found = Vec::from_iter(
            own.map(|it| (it.id.clone(), None)).chain(built_in).filter(|it| !had.contains(&it.0)),
        );
        if found.is_empty() {
            widgets::note(ui, tr!(text, "workshop-none-found"), palette::FADED);
        }

        let mut chosen =
            found.first().filter(|_| ui.input(|it| it.key_pressed(egui::Key::Enter)) && !search.is_empty());
        ui.spacing_mut().item_spacing.y = 4.0;
        ScrollArea::vertical().id_salt(&*typed).show_rows(ui, FOUND.y, found.len(), |ui, rows| {
            for entry @ (id, built_in) in &found[rows] {
                let (name, rules) = contents.describe_skill(id, text);
                let owners = built_in.map_or_else(|| tr!(text, "workshop-own-skill"), |it| it.owners(text));
                let response = ui.add_sized(FOUND, egui::Button::new(""));
                let (top, bottom) = response.rect.shrink2(vec2(10.0, 4.0)).split_top_bottom_at_fraction(0.5);
                let (left, right) = top.split_left_right_at_x(top.left() + 220.0);
                widgets::one_line(ui, left, name, palette::GOLD);
                widgets::one_line(ui, right, owners, palette::FADED);
                widgets::one_line(ui, bottom, rules.clone(), palette::PAPER);
                probe::control(&response, format!("found/{id}"));
                chosen = chosen.or(response.on_hover_text(rules).clicked().then_some(entry));
            }
        });
        if let Some((id, _)) = chosen {
            self.bench.set_skill(id, true);
            *self.overlay = Overlay::None;
        }
    }
}
