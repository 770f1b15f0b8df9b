//! The rows that choose a table's packs and mods.

use bevy_egui::egui::{self, Ui, vec2};
use taoyuan_mods::ModListing;
use taoyuan_sanguosha::{Content, PackPreset, Variant};
use taoyuan_text::SanguoshaWords;
use taoyuan_words::{Text, tr};

use crate::app::look::palette;
use crate::app::look::widgets::{self, Press, form_row};

/// The classic packs, and beneath them the rest.
const IN_A_ROW: usize = 7;
const PACK: egui::Vec2 = vec2(136.0, 36.0);

fn is_among(mods: &[ModListing]) -> impl Fn(&str) -> bool {
    |id| mods.iter().any(|it| it.id == id)
}

pub(crate) fn presets(ui: &mut Ui, text: &Text, variant: &mut Variant, mods: &[ModListing]) {
    if variant.mode.own_pack().is_some() {
        return widgets::note(ui, tr!(text, "house-own-pack"), palette::FADED);
    }
    let chosen = variant.preset(is_among(mods));
    for preset in PackPreset::ALL {
        let key = format!("house-preset-{}", preset.id());
        let response = widgets::option_button(ui, &key, tr!(text, &key), chosen == Some(preset));
        if response.on_hover_text(tr!(text, &format!("{key}.text"))).clicked() {
            variant.choose(preset, is_among(mods));
        }
    }
}

/// The preset's name or else the packs', and then the mods'.
pub(super) fn names(text: &Text, variant: &Variant, mods: &[ModListing]) -> Vec<String> {
    let mut names = match variant.preset(is_among(mods)) {
        _ if let Some(own) = variant.mode.own_pack() => vec![text.pack(own)],
        Some(preset) => vec![tr!(text, &format!("house-preset-{}", preset.id()))],
        None => Content::packs()
            .filter(|id| variant.has_pack(id, is_among(mods)))
            .map(|id| text.pack(id))
            .collect(),
    };
    names.extend(chosen_mods(variant, mods).map(|it| text.wording(&it.name, &it.id)));
    names
}

/// Those that are on, with a bare listing for any that is not to be had just now.
fn chosen_mods(variant: &Variant, mods: &[ModListing]) -> impl Iterator<Item = ModListing> {
    variant.packs.iter().filter_map(|id| {
        let listed = mods.iter().find(|it| it.id == *id).cloned();
        listed.or_else(|| (!Content::is_pack(id)).then(|| ModListing::bare(id)))
    })
}

fn built_in_rows(ui: &mut Ui, text: &Text, variant: &mut Variant, mods: &[ModListing]) {
    form_row(ui, tr!(text, "house-presets"), |ui| {
        presets(ui, text, variant, mods);
        ui.add_space(20.0);
        widgets::form_switch(ui, "house-revised", tr!(text, "house-revised"), &mut variant.house.revised);
    });
    for (at, row) in Vec::from_iter(Content::packs()).chunks(IN_A_ROW).enumerate() {
        form_row(ui, if at == 0 { tr!(text, "house-packs") } else { String::new() }, |ui| {
            for &id in row {
                let (key, is_on) = (format!("set-{id}"), variant.has_pack(id, is_among(mods)));
                let switch = Press::labelled(&key, text.pack(id)).size(PACK).option(ui, is_on);
                // The other packs have too few cards to be played without the usual one.
                if switch.clicked() && !Variant::default().packs.contains(id) {
                    variant.set_pack(id, !is_on, is_among(mods));
                }
            }
        });
    }
}

pub(super) fn rows(ui: &mut Ui, text: &Text, variant: &mut Variant, mods: &[ModListing]) {
    match variant.mode.own_pack() {
        Some(_) => form_row(ui, tr!(text, "house-packs"), |ui| presets(ui, text, variant, mods)),
        None => built_in_rows(ui, text, variant, mods),
    }
    let missing: Vec<ModListing> = chosen_mods(variant, mods).filter(|it| !mods.contains(it)).collect();
    form_row(ui, tr!(text, "house-mods"), |ui| {
        egui::ScrollArea::horizontal().id_salt("mods").show(ui, |ui| {
            for it in mods.iter().chain(&missing) {
                let (key, name) = (format!("mod/{}", it.id), text.wording(&it.name, &it.id));
                if widgets::form_switch(ui, &key, name, &mut variant.packs.contains(&it.id))
                    && !variant.packs.remove(&it.id)
                {
                    variant.packs.insert(it.id.clone());
                }
            }
        });
    });
}
