//! The forms for a table's mode, packs and house rules, in a local game and in a room alike.

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Ui, vec2};
use taoyuan_games::GameName;
use taoyuan_mods::ModListing;
use taoyuan_sanguosha::{Mode, Role, Variant};
use taoyuan_text::SanguoshaWords;
use taoyuan_words::{Text, tr};

use super::bans::{self, Bans};
use super::packs;
use crate::app::look::widgets::{self, Press, form_option, form_row};
use crate::app::look::{Stage, palette};
use crate::finder::Tools;

const WIDTH: f32 = 1180.0;

/// The dialog of packs and house rules, and the page of bans while that is open.
#[derive(Resource, Default)]
pub(crate) struct HouseForm(Option<Bans>);

/// The games that have room for this many people.
pub(crate) fn games(ui: &mut Ui, text: &Text, chosen: &mut GameName, people: usize) {
    for game in GameName::ALL {
        let key = format!("game-{}", game.id());
        ui.add_enabled_ui(game != GameName::Mahjong || people <= taoyuan_mahjong::SEATS, |ui| {
            form_option(ui, &key, tr!(text, &key), game, chosen)
        });
    }
}

/// The modes that have room for this many people.
pub(crate) fn modes(ui: &mut Ui, text: &Text, variant: &mut Variant, people: usize) {
    for &mode in Mode::ALL {
        ui.add_enabled_ui(people <= *mode.players().end(), |ui| {
            form_option(ui, &format!("mode-{}", mode.id()), text.mode(mode), mode, &mut variant.mode);
        });
    }
}

/// The packs, and how many house rules there are.
pub(crate) fn summary(text: &Text, variant: &Variant, mods: &[ModListing]) -> String {
    let house = &variant.house;
    let rules = [
        !house.banned.is_empty(),
        house.offered.is_some() && !house.free_choice,
        house.two_renegades,
        house.redraw,
        house.lord_bonus.is_some(),
    ];
    let packs = text.list(packs::names(text, variant, mods));
    let packs = if house.free_choice { format!("{packs} · {}", tr!(text, "setup-free")) } else { packs };
    tr!(text, "house-summary", packs = packs, rules = rules.into_iter().filter(|&set| set).count())
}

impl HouseForm {
    pub(super) fn is_in_bans(&self) -> bool {
        self.0.is_some()
    }

    /// Says whether it is still open.
    pub(crate) fn show(
        &mut self,
        (ctx, stage): (&egui::Context, &Stage),
        tools: &mut Tools,
        variant: &mut Variant,
        mods: &[ModListing],
        editable: bool,
    ) -> bool {
        if self.0.as_ref().is_some_and(|bans| !bans.is_for(variant)) {
            self.0 = Bans::open(variant, mods);
        }
        if let Some(bans) = &mut self.0 {
            if !bans.show(ctx, stage, tools, &mut variant.house.banned, editable) {
                self.0 = None;
            }
            return true;
        }
        let text = tools.text;
        widgets::dialog(ctx, "house rules", stage.rect().center(), WIDTH, |ui| {
            widgets::heading(ui, tr!(text, "house-title"));
            ui.add_enabled_ui(editable, |ui| {
                packs::rows(ui, text, variant, mods);
                rules(ui, text, variant);
            });
            form_row(ui, tr!(text, "house-banned"), |ui| {
                let label = tr!(text, if editable { "house-open" } else { "house-see-bans" });
                if Press::labelled("house-banned", label).size(vec2(46.0, 36.0)).clicked(ui) {
                    self.0 = Bans::open(variant, mods);
                }
                widgets::cell(ui, bans::summary(text, variant), 880.0, palette::PAPER);
            });
            !Press::new(text, "house-done").primary(true).clicked(ui)
        })
    }
}

fn rules(ui: &mut Ui, text: &Text, variant: &mut Variant) {
    let (mode, house) = (variant.mode, &mut variant.house);
    form_row(ui, tr!(text, "house-offered"), |ui| {
        let mut chosen = (house.offered.filter(|_| !house.free_choice), house.free_choice);
        form_option(ui, "offered-usual", tr!(text, "house-usual"), (None, false), &mut chosen);
        for count in [1, 2, 4, 5, 6, 8, 10, 12] {
            form_option(
                ui,
                &format!("offered-{count}"),
                count.to_string(),
                (Some(count), false),
                &mut chosen,
            );
        }
        form_option(ui, "offered-all", tr!(text, "setup-free-for-all"), (None, true), &mut chosen);
        if !(house.free_choice && chosen.1) {
            (house.offered, house.free_choice) = chosen;
        }
    });
    form_row(ui, tr!(text, "house-extras"), |ui| {
        widgets::form_switch(ui, "house-redraw", tr!(text, "house-redraw"), &mut house.redraw);
        if mode.has(Role::Renegade) {
            widgets::form_switch(
                ui,
                "house-renegades",
                tr!(text, "house-renegades"),
                &mut house.two_renegades,
            );
        }
    });
    if mode.has(Role::Lord) {
        form_row(ui, tr!(text, "house-bonus"), |ui| {
            for (key, given) in [
                ("house-bonus-usual", None),
                ("house-bonus-always", Some(true)),
                ("house-bonus-never", Some(false)),
            ] {
                form_option(ui, key, tr!(text, key), given, &mut house.lord_bonus);
            }
        });
    }
}
