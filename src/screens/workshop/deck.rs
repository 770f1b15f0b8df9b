//! The cards that a mod adds to the deck.

use std::collections::BTreeMap;

use bevy_egui::egui::{self, Ui, vec2};
use taoyuan_sanguosha::{Colour, Rank, Suit};
use taoyuan_words::tr;
use taoyuan_workshop::{Choice, stock};

use super::Desk;
use super::controls;
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};

const CELL: egui::Vec2 = vec2(36.0, 28.0);

impl Desk<'_, '_> {
    pub(super) fn deck_form(&mut self, ui: &mut Ui) {
        let (text, contents, memory) = (&self.words, &self.bench.contents, ui.id().with("card"));
        let own = contents.cards.iter().map(|card| &card.id);
        let ids = own.chain(stock::cards().map(|kind| &kind.id));
        let choices =
            Vec::from_iter(ids.map(|id| Choice { id: id.clone(), label: contents.card_name(id, text) }));
        let remembered: Option<String> = ui.data(|data| data.get_temp(memory));
        let mut chosen =
            choices.iter().position(|choice| Some(&choice.id) == remembered.as_ref()).unwrap_or(0);

        widgets::note(ui, tr!(text, "workshop-deck-help"), palette::FADED);
        controls::row(ui, tr!(text, "workshop-card"), |ui| {
            let button = controls::list_button(ui, "workshop-card", choices[chosen].label.clone(), None);
            chosen = controls::list(&button, text, &choices, Some(chosen)).unwrap_or(chosen);
        });
        self.copies_row(ui, &choices[chosen].id);

        let mut counts = BTreeMap::<&str, usize>::new();
        self.bench.contents.copies().for_each(|(card, ..)| *counts.entry(card).or_default() += 1);
        controls::row(ui, tr!(self.words, "workshop-added", count = counts.values().sum::<usize>()), |ui| {
            for (card, count) in counts {
                let label = format!("{} ×{count}", self.bench.contents.card_name(card, &self.words));
                if widgets::option_button(ui, &format!("added/{card}"), label, choices[chosen].id == card)
                    .clicked()
                {
                    chosen = choices.iter().position(|choice| choice.id == card).unwrap_or(chosen);
                }
            }
        });
        ui.data_mut(|data| _ = data.insert_temp(memory, choices[chosen].id.clone()));
    }

    /// A switch for each suit and rank.
    pub(super) fn copies_row(&mut self, ui: &mut Ui, card: &str) {
        let contents = &mut self.bench.contents;
        let mut suit_line = |ui: &mut Ui, suit: Suit| {
            let ink = if suit.colour() == Colour::Red { palette::VERMILION } else { palette::PAPER };
            ui.add_sized(CELL, egui::Label::new(egui::RichText::new(suit.symbol()).color(ink)));
            for rank in (1..).map_while(|number| Rank::try_from(number).ok()) {
                let (name, is_in) =
                    (format!("copy/{suit:?}/{rank}/"), contents.copies().any(|it| it == (card, suit, rank)));
                if Press::labelled(&name, rank.to_string()).size(CELL).option(ui, is_in).clicked() {
                    contents.toggle_copy(card, suit, rank);
                }
            }
        };
        controls::row(ui, tr!(self.words, "workshop-copies"), |ui| {
            ui.vertical(|ui| {
                let spacing = ui.spacing_mut();
                (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
                    (vec2(3.0, 3.0), vec2(2.0, 2.0), CELL);
                Suit::ALL.into_iter().for_each(|suit| _ = ui.horizontal(|ui| suit_line(ui, suit)));
            });
        });
    }
}
