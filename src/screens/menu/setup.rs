//! Setting up a game against bots.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use taoyuan_games::{GameName, LaunchError, LocalGame};
use taoyuan_mahjong::Rules;
use taoyuan_records::DealError;
use taoyuan_sanguosha::{Role, SetupError};
use taoyuan_sanguosha_bots::Level;
use taoyuan_text::Announcer;
use taoyuan_words::{Text, tr};

use super::mahjong::MahjongForm;
use super::packs;
use super::variant::{self, HouseForm};
use crate::app::look::widgets::{self, BUTTON, Press, form_option, form_row};
use crate::app::look::{Stage, palette};
use crate::app::{MahjongChoice, OwnMods, Screen, Settings, UiStep, Words};
use crate::finder::Tools;
use crate::link::{Sitting, THINK};

/// Not among the settings, or every later game would be the same one.
#[derive(Default)]
struct Form {
    seed: String,
    refusal: Option<String>,
    in_house_rules: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::Setup)));
}

fn show(
    mut contexts: EguiContexts,
    (words, stage, mods): (Res<Words>, Res<Stage>, Res<OwnMods>),
    mut mahjong: MahjongForm,
    mut settings: ResMut<Settings>,
    (mut form, mut house): (Local<Form>, ResMut<HouseForm>),
    mut commands: Commands,
) -> Result {
    let (ctx, mut rules) = (&contexts.ctx_mut()?.clone(), mahjong.rules(&settings.mahjong));
    let before = rules.clone();
    let keep = |rules: &Arc<Rules>, settings: &mut Settings| {
        if *rules != before {
            settings.mahjong = MahjongChoice::of(rules);
        }
    };
    if form.in_house_rules {
        form.in_house_rules = match settings.game {
            GameName::Sanguosha => {
                let mut variant = settings.variant.clone();
                let (pictures, contexts) = (&mut mahjong.pictures, &mut contexts);
                let mut tools = Tools { text: &words, pictures, contexts, settings: settings.reborrow() };
                let stays = house.show((ctx, &stage), &mut tools, &mut variant, &mods.listings, true);
                settings.variant = variant;
                stays
            }
            GameName::Mahjong => mahjong.dialog(&mut contexts, &mut rules, true)?,
        };
        keep(&rules, &mut settings);
        form.refusal = None;
        return Ok(());
    }
    // Hung from its top, so that the first row stays under the pointer when the game is changed.
    widgets::hung_dialog(ctx, "setup", stage.rect().center() - egui::vec2(0.0, 360.0), 890.0, |ui| {
        widgets::heading(ui, tr!(words, "setup-title"));
        form_row(ui, tr!(words, "option-game"), |ui| variant::games(ui, &words, &mut settings.game, 1));
        let is_mahjong = settings.game == GameName::Mahjong;
        form_row(ui, tr!(words, "option-mode"), |ui| match is_mahjong {
            true => mahjong.presets(ui, &mut rules),
            false => variant::modes(ui, &words, &mut settings.variant, 1),
        });
        if is_mahjong {
            mahjong.common_rows(ui, &mut rules);
        } else {
            form_row(ui, tr!(words, "house-presets"), |ui| {
                packs::presets(ui, &words, &mut settings.variant, &mods.listings)
            });
        }
        keep(&rules, &mut settings);
        let (title, summary) = match is_mahjong {
            true => ("mahjong-options", Announcer(&words).options(&rules)),
            false => ("house-title", variant::summary(&words, &settings.variant, &mods.listings)),
        };
        form_row(ui, tr!(words, title), |ui| {
            form.in_house_rules = Press::new(&words, "house-open").size(egui::vec2(46.0, 36.0)).clicked(ui);
            widgets::cell(ui, summary, 560.0, palette::PAPER);
        });
        if is_mahjong {
            mahjong.complaint(ui)
        } else {
            table_rows(ui, &words, &mut settings)
        }
        form_row(ui, tr!(words, "setup-bots"), |ui| {
            for &level in Level::ALL {
                let key = format!("level-{}", level.id());
                form_option(ui, &key, tr!(words, &key), level, &mut settings.bots);
            }
        });
        form_row(ui, tr!(words, "setup-seed"), |ui| {
            widgets::field(ui, &words, "setup-seed-hint", &mut form.seed, 24, 300.0);
        });
        let seed = read_seed(&form.seed);
        let complaint = if seed.is_err() { Some(tr!(words, "setup-bad-seed")) } else { form.refusal.clone() };
        widgets::note(ui, complaint.unwrap_or_default(), palette::ROSE);
        widgets::centred_row(ui, widgets::row_width(2, BUTTON.x), |ui| {
            if let (true, Ok(seed)) =
                (Press::new(&words, "setup-start").primary(true).enabled(seed.is_ok()).clicked(ui), seed)
            {
                let sitting = match is_mahjong {
                    true => LocalGame::new_match(&rules, settings.bots, seed, THINK).map(Sitting::play),
                    false => LocalGame::deal(&settings.wishes(seed), &mods, THINK).map(Sitting::play),
                };
                match sitting {
                    Ok(sitting) => {
                        *form = Form::default();
                        commands.insert_resource(sitting);
                    }
                    Err(LaunchError::Deal(DealError::Setup(SetupError::TooFewGenerals { .. }))) => {
                        form.refusal = Some(tr!(words, "setup-too-many-bans"))
                    }
                    Err(error) => form.refusal = Some(error.describe(&words)),
                }
            }
            if Press::new(&words, "back").clicked(ui) {
                commands.set_state(Screen::Menu);
            }
        });
    });
    Ok(())
}

fn table_rows(ui: &mut egui::Ui, text: &Text, settings: &mut Settings) {
    let role_name = |role: Role| tr!(text, &format!("role-{}", role.id()));
    let sizes = settings.variant.mode.players();
    if sizes.start() < sizes.end() {
        form_row(ui, tr!(text, "setup-players"), |ui| {
            for players in sizes {
                form_option(
                    ui,
                    &format!("players-{players}"),
                    players.to_string(),
                    players,
                    &mut settings.players,
                );
            }
        });
    }
    settings.tidy();
    let roles = settings.roles();
    let present = || Role::ALL.iter().copied().filter(|role| roles.contains(role));
    let count = |role| roles.iter().filter(|&&each| each == role).count();
    let counts: Vec<String> = present().map(|role| format!("{} ×{}", role_name(role), count(role))).collect();
    let room =
        settings.variant.mode.has_pairs().then(|| tr!(text, "setup-room", count = settings.table_size() / 2));
    let about = text.find(&format!("setup-about-{}", settings.variant.mode.id()), &[]);
    form_row(ui, String::new(), |ui| {
        let rest =
            egui::Rect::from_x_y_ranges(ui.available_rect_before_wrap().x_range(), ui.min_rect().y_range());
        let (upper, lower) = rest.split_top_bottom_at_fraction(0.5);
        widgets::one_line(ui, upper, about.unwrap_or_default(), palette::PAPER);
        widgets::one_line(ui, lower, room.unwrap_or(counts.join("    ")), palette::FADED);
    });

    form_row(ui, tr!(text, "setup-people"), |ui| {
        for people in 1..=settings.table_size() {
            form_option(ui, &format!("people-{people}"), people.to_string(), people, &mut settings.people);
        }
    });
    let mode = settings.variant.mode;
    if variant::has_commanders(mode) {
        form_row(ui, tr!(text, "setup-seats"), |ui| {
            for (key, commanded) in [("setup-own-seat", false), ("setup-commanded", true)] {
                form_option(ui, key, tr!(text, key), commanded, &mut settings.variant.house.commanded);
            }
        });
    }
    if !roles.is_empty() {
        ui.add_enabled_ui(settings.people == 1, |ui| {
            form_row(ui, tr!(text, "setup-role"), |ui| {
                form_option(ui, "role-random", tr!(text, "setup-random-role"), None, &mut settings.role);
                for role in present() {
                    form_option(
                        ui,
                        &format!("role-{}", role.id()),
                        role_name(role),
                        Some(role),
                        &mut settings.role,
                    );
                }
            });
        });
    }
    if !mode.has_draft() {
        general_row(ui, text, settings);
    }
}

fn general_row(ui: &mut egui::Ui, text: &Text, settings: &mut Settings) {
    form_row(ui, tr!(text, "setup-general"), |ui| {
        let for_all = settings.variant.house.free_choice;
        let mut chosen = (settings.free_choice && !for_all, for_all);
        for (key, who) in [
            ("setup-dealt", (false, false)),
            ("setup-free", (true, false)),
            ("setup-free-for-all", (false, true)),
        ] {
            form_option(ui, key, tr!(text, key), who, &mut chosen);
        }
        (settings.free_choice, settings.variant.house.free_choice) = chosen;
    });
}

/// Empty means a random seed. Full-width digits count as digits.
fn read_seed(typed: &str) -> Result<Option<u64>, std::num::ParseIntError> {
    let digits = taoyuan_words::half_width(typed.trim());
    (!digits.is_empty()).then(|| digits.parse()).transpose()
}
