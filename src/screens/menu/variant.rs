//! The forms for a table's mode, packs and house rules, in a local game and in a room alike.

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Ui, vec2};
use taoyuan_game::Seat;
use taoyuan_games::GameName;
use taoyuan_mods::ModListing;
use taoyuan_sanguosha::{HouseRules, Mode, Role, Variant};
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

pub(super) fn has_commanders(mode: Mode) -> bool {
    mode.commander_of(Seat::FIRST).is_some()
}

/// The packs, and how many house rules there are.
pub(crate) fn summary(text: &Text, variant: &Variant, mods: &[ModListing]) -> String {
    let (mode, house) = (variant.mode, &variant.house);
    let rules = [
        !house.banned.is_empty(),
        house.offered.is_some() && !house.free_choice && !mode.has_draft(),
        house.two_renegades && mode.has(Role::Renegade),
        house.redraw,
        house.lord_bonus.is_some() && mode.has(Role::Lord),
        house.no_first_reveal && mode.has_pairs(),
        house.no_last_stand && mode.has_pairs(),
    ];
    let packs = text.list(packs::names(text, variant, mods));
    let ways = [
        (house.free_choice && !mode.has_draft(), "setup-free"),
        (house.commanded && has_commanders(mode), "setup-commanded"),
    ];
    let packs = ways
        .into_iter()
        .filter(|&(is, _)| is)
        .fold(packs, |packs, (_, key)| format!("{packs} · {}", tr!(text, key)));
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

fn offers(ui: &mut Ui, text: &Text, mode: Mode, house: &mut HouseRules) {
    // Fewer than five might hold no two of one kingdom.
    let (usual, counts) = if mode.has_pairs() {
        ("house-usual-pair", &[5, 6, 8, 10, 12][..])
    } else {
        ("house-usual", &[1, 2, 4, 5, 6, 8, 10, 12][..])
    };
    form_row(ui, tr!(text, "house-offered"), |ui| {
        let mut chosen = (house.offered.filter(|_| !house.free_choice), house.free_choice);
        form_option(ui, "offered-usual", tr!(text, usual), (None, false), &mut chosen);
        for &count in counts {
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
}

/// For a rule that is stored as its absence, since it is on unless a table waives it.
fn unless_waived(ui: &mut Ui, text: &Text, key: &str, waived: &mut bool) {
    *waived ^= widgets::form_switch(ui, key, tr!(text, key), &mut !*waived);
}

fn rules(ui: &mut Ui, text: &Text, variant: &mut Variant) {
    let (mode, house) = (variant.mode, &mut variant.house);
    if !mode.has_draft() {
        offers(ui, text, mode, house);
    }
    form_row(ui, tr!(text, "house-extras"), |ui| {
        widgets::form_switch(ui, "house-redraw", tr!(text, "house-redraw"), &mut house.redraw);
        if mode.has_pairs() {
            unless_waived(ui, text, "house-first-reveal", &mut house.no_first_reveal);
            unless_waived(ui, text, "house-last-stand", &mut house.no_last_stand);
        }
        if has_commanders(mode) {
            widgets::form_switch(ui, "house-commanded", tr!(text, "house-commanded"), &mut house.commanded);
        }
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
