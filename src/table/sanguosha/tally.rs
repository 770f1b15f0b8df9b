//! 记牌器: how many of each card are in sight or in the discard pile, and so cannot be in the deck or another's hand.

use bevy_egui::egui::{self, RichText, ScrollArea, Ui};
use taoyuan_sanguosha::{Face, View};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use crate::app::look::palette;
use crate::app::look::widgets::note;

pub(super) fn show(ui: &mut Ui, narrator: Narrator, view: &View) {
    let mut seen: Vec<Face> = [&view.discard[..], &view.processing].concat();
    for seat in &view.seats {
        seen.extend(
            seat.hand
                .iter()
                .chain(seat.equipment.iter().flatten())
                .chain(seat.judgement.iter().map(|(face, _)| face)),
        );
        seen.extend(seat.piles.iter().flat_map(|pile| &pile.cards));
    }
    note(ui, tr!(narrator.text, "cards-seen-help"), palette::FADED);
    ScrollArea::vertical().id_salt("cards").auto_shrink(false).show(ui, |ui| {
        for kind in narrator.content.kinds_in_deck() {
            let count = |cards: &[Face]| cards.iter().filter(|face| face.kind == kind).count();
            let (seen, all) = (count(&seen), count(narrator.content.cards()));
            let small = |text: String| {
                RichText::new(text).small().color(if seen == all { palette::FADED } else { palette::PAPER })
            };
            let name = |ui: &mut Ui| {
                ui.label(small(narrator.kind(kind)))
                    .on_hover_ui(|ui| super::tooltips::card(ui, narrator, kind))
            };
            egui::Sides::new().show(ui, name, |ui| ui.label(small(format!("{seen}/{all}  "))));
        }
    });
}
