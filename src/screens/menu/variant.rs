//! The forms for a table's mode, packs and house rules, in a local game and in a room alike.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use bevy_egui::egui::{self, Ui, vec2};
use taoyuan_games::GameName;
use taoyuan_mods::ModListing;
use taoyuan_sanguosha::{Content, Mode, Role, Variant};
use taoyuan_text::{Narrator, SanguoshaWords};
use taoyuan_words::{Text, tr};

use crate::app::look::widgets::{self, Press, form_option, form_row};
use crate::app::look::{Stage, palette};

const WIDTH: f32 = 1180.0;
const NAME: egui::Vec2 = vec2(40.0, 30.0);

static EVERYTHING: LazyLock<Option<Arc<Content>>> = LazyLock::new(|| Content::load(["all"]).ok());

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
        house.offered.is_some(),
        house.two_renegades,
        house.redraw,
        house.lord_bonus.is_some(),
    ];
    let packs: Vec<String> =
        Content::packs().filter(|&id| variant.packs.contains(id)).map(|id| text.pack(id)).collect();
    let mut packs =
        if packs.len() == Content::packs().count() { vec![tr!(text, "house-all-packs")] } else { packs };
    packs.extend(chosen_mods(variant, mods).map(|it| text.wording(&it.name, &it.id)));
    let packs = text.list(packs);
    tr!(text, "house-summary", packs = packs, rules = rules.into_iter().filter(|&set| set).count())
}

/// Says whether it is still open.
pub(crate) fn dialog(
    ctx: &egui::Context,
    stage: &Stage,
    text: &Text,
    variant: &mut Variant,
    mods: &[ModListing],
    editable: bool,
) -> bool {
    widgets::dialog(ctx, "house rules", stage.rect().center(), WIDTH, |ui| {
        widgets::heading(ui, tr!(text, "house-title"));
        ui.spacing_mut().item_spacing.y = 7.0;
        ui.add_enabled_ui(editable, |ui| {
            packs(ui, text, variant);
            mod_switches(ui, text, variant, mods);
            rules(ui, text, variant);
        });
        if let Some(content) = &*EVERYTHING {
            bans(ui, Narrator { text, content }, variant, mods, editable);
        }
        !Press::new(text, "house-done").primary(true).clicked(ui)
    })
}

fn toggle(set: &mut BTreeSet<String>, id: &str) {
    if !set.remove(id) {
        set.insert(id.to_owned());
    }
}

fn packs(ui: &mut Ui, text: &Text, variant: &mut Variant) {
    form_row(ui, tr!(text, "house-packs"), |ui| {
        for id in Content::packs() {
            let mut on = variant.packs.contains(id);
            // The other packs have too few cards to be played without the usual one.
            if !widgets::form_switch(ui, &format!("set-{id}"), text.pack(id), &mut on)
                || Variant::default().packs.contains(id)
            {
                continue;
            }
            toggle(&mut variant.packs, id);
        }
        ui.add_space(20.0);
        if Press::new(text, "house-all-packs").size(vec2(46.0, 36.0)).clicked(ui) {
            variant.packs.extend(Content::packs().map(str::to_owned));
        }
    });
}

/// Those that are on, with a bare listing for any that is not to be had just now.
fn chosen_mods(variant: &Variant, mods: &[ModListing]) -> impl Iterator<Item = ModListing> {
    let ids = variant.packs.iter().filter(|&id| Content::packs().all(|built_in| built_in != id));
    ids.map(|id| mods.iter().find(|it| it.id == *id).cloned().unwrap_or_else(|| ModListing::bare(id)))
}

fn mod_switches(ui: &mut Ui, text: &Text, variant: &mut Variant, mods: &[ModListing]) {
    let missing: Vec<ModListing> = chosen_mods(variant, mods).filter(|it| !mods.contains(it)).collect();
    form_row(ui, tr!(text, "house-mods"), |ui| {
        egui::ScrollArea::horizontal().id_salt("mods").show(ui, |ui| {
            for it in mods.iter().chain(&missing) {
                let (key, name) = (format!("set-{}", it.id), text.wording(&it.name, &it.id));
                if widgets::form_switch(ui, &key, name, &mut variant.packs.contains(&it.id)) {
                    toggle(&mut variant.packs, &it.id);
                }
            }
        });
    });
}

fn rules(ui: &mut Ui, text: &Text, variant: &mut Variant) {
    let (mode, house) = (variant.mode, &mut variant.house);
    form_row(ui, tr!(text, "house-offered"), |ui| {
        form_option(ui, "offered-usual", tr!(text, "house-usual"), None, &mut house.offered);
        for count in [1, 2, 4, 5, 6, 8, 10, 12] {
            form_option(ui, &format!("offered-{count}"), count.to_string(), Some(count), &mut house.offered);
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

fn bans(ui: &mut Ui, narrator: Narrator, variant: &mut Variant, mods: &[ModListing], editable: bool) {
    let Narrator { text, content } = narrator;
    let built_in = content.generals().filter(|&it| variant.packs.contains(&content.general(it).pack));
    let built_in = built_in.map(|it| (content.general(it).id.clone(), narrator.general(it)));
    let of_mods = chosen_mods(variant, mods)
        .flat_map(|it| it.generals)
        .map(|(id, name)| (id.clone(), text.wording(&name, &id)));
    let generals: Vec<(String, String)> = built_in.chain(of_mods).collect();
    form_row(ui, tr!(narrator.text, "house-banned"), |ui| {
        widgets::note(ui, tr!(narrator.text, "house-ban-help"), palette::FADED)
    });
    widgets::column(ui, vec2(WIDTH, 250.0), |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
                    (vec2(6.0, 6.0), vec2(10.0, 2.0));
                for (id, name) in generals {
                    let (key, banned) = (format!("ban/{id}"), variant.house.banned.contains(&id));
                    let button = Press::labelled(&key, name).size(NAME).primary(banned).show(ui);
                    if banned {
                        ui.painter().hline(
                            button.rect.shrink(5.0).x_range(),
                            button.rect.center().y,
                            (2.0, palette::PAPER),
                        );
                    }
                    if button.clicked() && editable {
                        toggle(&mut variant.house.banned, &id);
                    }
                }
            });
        });
    });
}
