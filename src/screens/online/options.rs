//! The form for a room's options.

use bevy_egui::egui::{self, vec2};
use taoyuan_games::{AnyVariant, ByGame, GameName};
use taoyuan_mods::ModListing;
use taoyuan_room::{MAX_PASSWORD, Petition, RoomOptions, Timers};
use taoyuan_sanguosha::{Content, Mode, PLAYERS, Variant};
use taoyuan_sanguosha_bots::Level;
use taoyuan_text::Announcer;
use taoyuan_words::{Text, tr};

use crate::app::Settings;
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press, form_option, form_row};
use crate::screens::menu::{MahjongForm, packs, variant};

/// The rows for what is played.
pub(super) struct VariantRows<'a, 'w> {
    pub(super) text: &'a Text,
    pub(super) mahjong: &'a MahjongForm<'w>,
    pub(super) settings: &'a Settings,
    pub(super) mods: &'a [ModListing],
}

impl VariantRows<'_, '_> {
    /// Says whether the player wants to see the rest of the rules.
    pub(super) fn show(
        &self,
        ui: &mut egui::Ui,
        chosen: &mut AnyVariant,
        people: usize,
        editable: bool,
    ) -> bool {
        let (text, before) = (self.text, chosen.game());
        let (mut game, mut wants_rules) = (before, false);
        ui.spacing_mut().item_spacing.y = 8.0;
        form_row(ui, tr!(text, "option-game"), |ui| {
            ui.add_enabled_ui(editable, |ui| variant::games(ui, text, &mut game, people));
            ui.add_space(14.0);
            let key = if before == GameName::Mahjong { "mahjong-options" } else { "house-title" };
            wants_rules = Press::new(text, key).size(vec2(46.0, 36.0)).clicked(ui);
        });
        form_row(ui, tr!(text, "option-mode"), |ui| {
            ui.add_enabled_ui(editable, |ui| match chosen {
                ByGame::Sanguosha(variant) => variant::modes(ui, text, variant, people),
                ByGame::Mahjong(rules) => self.mahjong.presets(ui, rules),
            });
        });
        let summary = match chosen {
            ByGame::Sanguosha(variant) => variant::summary(text, variant, self.mods),
            ByGame::Mahjong(rules) => Announcer(text).options(rules),
        };
        crate::app::look::probe::fact(ui.ctx(), "variant", || summary.clone());
        let summary = egui::Label::new(egui::RichText::new(summary).small().color(palette::FADED)).truncate();
        match chosen {
            ByGame::Sanguosha(variant) => form_row(ui, tr!(text, "house-packs"), |ui| {
                ui.add_enabled_ui(editable, |ui| packs::presets(ui, text, variant, self.mods));
                ui.add(summary);
            }),
            ByGame::Mahjong(_) => {
                ui.horizontal(|ui| {
                    ui.add_space(180.0);
                    ui.add(summary);
                });
            }
        }
        match game {
            _ if game == before => {}
            GameName::Sanguosha => *chosen = ByGame::Sanguosha(Variant::default()),
            GameName::Mahjong => *chosen = ByGame::Mahjong(self.mahjong.rules(&self.settings.mahjong)),
        }
        wants_rules
    }
}

/// The options change only if the variant does, so that merely looking sends nothing.
pub(super) fn edit_variant(options: &mut RoomOptions, edit: impl FnOnce(&mut AnyVariant)) {
    let Some(before) = AnyVariant::of_room(options) else { return };
    let mut variant = before.clone();
    edit(&mut variant);
    if variant != before {
        variant.set_room(options);
    }
}

pub(super) fn options_form(
    ui: &mut egui::Ui,
    text: &Text,
    options: &mut RoomOptions,
    mods: &[ModListing],
    people: usize,
) {
    ui.spacing_mut().item_spacing.y = 8.0;
    let is_mahjong = options.game == GameName::Mahjong.id();
    let sizes = if is_mahjong {
        options.seats..=options.seats
    } else {
        options.mode.parse().map_or(PLAYERS, Mode::players)
    };
    form_row(ui, tr!(text, "option-seats"), |ui| {
        for seats in sizes {
            ui.add_enabled_ui(seats >= people, |ui| {
                form_option(ui, &format!("players-{seats}"), seats.to_string(), seats, &mut options.seats)
            });
        }
    });
    if options.packs.iter().any(|id| !Content::is_pack(id) || mods.iter().any(|it| it.id == *id)) {
        form_row(ui, tr!(text, "option-reload"), |ui| {
            for (key, reloads) in [("option-reload-off", false), ("option-reload-on", true)] {
                form_option(ui, key, tr!(text, key), reloads, &mut options.reloads);
            }
        });
    }
    form_row(ui, tr!(text, "option-bots"), |ui| {
        form_option(ui, "option-no-bots", tr!(text, "option-no-bots"), None, &mut options.bots);
        for level in Level::ALL {
            let key = format!("level-{}", level.id());
            form_option(ui, &key, tr!(text, &key), Some(level.id().to_owned()), &mut options.bots);
        }
    });
    form_row(ui, tr!(text, "option-listing"), |ui| {
        for (key, public) in [("option-public", true), ("option-private", false)] {
            form_option(ui, key, tr!(text, key), public, &mut options.public);
        }
    });
    form_row(ui, tr!(text, "option-timers"), |ui| {
        let Timers { play, response, rescue, nullify } = &mut options.timers;
        ui.spacing_mut().button_padding.x = 8.0;
        for (key, seconds) in [
            ("timer-play", play),
            ("timer-response", response),
            ("timer-rescue", rescue),
            ("timer-nullify", nullify),
        ]
        .into_iter()
        .take(if is_mahjong { 2 } else { 4 })
        {
            ui.label(tr!(text, key));
            ui.add(
                egui::DragValue::new(seconds)
                    .range(Timers::RANGE)
                    .clamp_existing_to_range(false)
                    .update_while_editing(false),
            );
        }
    });
}

pub(super) fn password_row(
    ui: &mut egui::Ui,
    text: &Text,
    password: &mut String,
    locked: bool,
) -> Option<Petition> {
    let mut ask = None;
    form_row(ui, tr!(text, "option-password"), |ui| {
        widgets::field(ui, text, "lobby-password", password, MAX_PASSWORD, 260.0);
        let key = if locked && password.is_empty() { "option-unlock" } else { "option-lock" };
        let press = Press::new(text, key).size(vec2(100.0, 34.0)).enabled(locked || !password.is_empty());
        ask = press.clicked(ui).then(|| Petition::SetPassword(std::mem::take(password)));
    });
    ask
}
