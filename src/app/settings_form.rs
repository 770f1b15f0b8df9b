//! The form for the settings, which the table shows too.

use bevy_egui::egui;
use taoyuan_games::GameName;
use taoyuan_words::{Language, Text, tr};

use super::look::widgets::{self, form_option, form_row};
use super::look::{palette, probe};
use super::settings::{HandOrder, SPEEDS, Settings, Volumes};

pub(crate) fn relays_row(ui: &mut egui::Ui, text: &Text, settings: &mut Settings) {
    form_row(ui, tr!(text, "setting-relays"), |ui| {
        widgets::field(ui, text, "setting-relays-hint", &mut settings.relays, 1000, 500.0);
    });
    if let Err(error) = settings.relays() {
        widgets::note(ui, error.explain(text), palette::ROSE);
    }
}

/// With the rows and the keys of this game.
pub(crate) fn settings_form(ui: &mut egui::Ui, text: &Text, settings: &mut Settings, game: GameName) {
    form_row(ui, tr!(text, "setting-language"), |ui| {
        for (key, language) in [
            ("language-system", None),
            ("language-zh", Some(Language::Chinese)),
            ("language-en", Some(Language::English)),
        ] {
            form_option(ui, key, tr!(text, key), language, &mut settings.language);
        }
    });
    form_row(ui, tr!(text, "setting-speed"), |ui| {
        SPEEDS.into_iter().for_each(|speed| {
            form_option(ui, &format!("speed-{speed}"), format!("{speed}×"), speed, &mut settings.speed)
        });
    });
    if game == GameName::Sanguosha {
        form_row(ui, tr!(text, "setting-order"), |ui| {
            HandOrder::ALL.into_iter().for_each(|order| {
                form_option(ui, order.key(), tr!(text, order.key()), order, &mut settings.hand_order)
            });
        });
        form_row(ui, tr!(text, "setting-own-tricks"), |ui| {
            for (key, asked) in [("own-tricks-skip", false), ("own-tricks-ask", true)] {
                form_option(ui, key, tr!(text, key), asked, &mut settings.nullify_own_tricks);
            }
        });
    }
    form_row(ui, tr!(text, "setting-display"), |ui| {
        for (key, fullscreen) in [("display-window", false), ("display-full", true)] {
            form_option(ui, key, tr!(text, key), fullscreen, &mut settings.fullscreen);
        }
    });
    form_row(ui, tr!(text, "setting-motion"), |ui| {
        for (key, reduced) in [("motion-full", false), ("motion-reduced", true)] {
            form_option(ui, key, tr!(text, key), reduced, &mut settings.reduced_motion);
        }
    });
    let Volumes { music, effects, voices } = &mut settings.volumes;
    for (key, volume) in [("volume-music", music), ("volume-effects", effects), ("volume-voices", voices)] {
        form_row(ui, tr!(text, key), |ui| {
            probe::control(&ui.add(egui::Slider::new(volume, 0..=100).show_value(false)), key);
            ui.label(format!("{volume}%"));
        });
    }
    ui.separator();
    widgets::note(
        ui,
        tr!(text, if game == GameName::Mahjong { "mahjong-keys" } else { "keys-help" }),
        palette::FADED,
    );
    ui.separator();
}
