//! The page on which generals are banned.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy_egui::egui::{self, Color32, Rect, Ui, vec2};
use taoyuan_mods::ModListing;
use taoyuan_sanguosha::modding::Remark;
use taoyuan_sanguosha::{Content, GeneralId, HouseRules, Mode, Variant, plain_id};
use taoyuan_text::{Narrator, Roster};
use taoyuan_words::{Text, tr};

use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, palette, probe};
use crate::finder::{self, Finder, Gesture, Tools};

const FINDER: egui::Vec2 = vec2(966.0, 620.0);
const CARD: egui::Vec2 = vec2(310.0, FINDER.y);

pub(super) struct Bans {
    finder: Finder<GeneralId>,
    /// Whose generals it has. A room's owner may change them while a guest is looking.
    table: (Mode, BTreeSet<String>, bool),
}

/// The names and texts of a table's generals. Mods that do not fit together are left out.
fn content_of(variant: &Variant, mods: &[ModListing]) -> Option<Arc<Content>> {
    let is_mod = |id: &str| mods.iter().any(|it| it.id == id);
    let mut variant = variant.clone();
    variant.spell_out(is_mod);
    let built_in =
        || variant.packs.iter().map(String::as_str).filter(|id| Content::is_pack(id) && !is_mod(id));
    let chosen = mods.iter().filter(|it| variant.packs.contains(&it.id));
    let sources: Vec<_> = chosen.filter_map(ModListing::source).collect();
    let with_mods = built_in().chain(sources.iter().map(|source| &*source.id));
    Content::described(with_mods, sources.clone()).or_else(|_| Content::load(built_in())).ok()
}

/// Who is banned, in a line. A mod's general goes by its id.
pub(super) fn summary(text: &Text, variant: &Variant) -> String {
    let name = |id: &String| {
        text.find(&format!("general-{id}"), &[]).unwrap_or_else(|| Remark::from(id).to_string())
    };
    match variant.house.banned.is_empty() {
        true => tr!(text, "house-no-bans"),
        false => text.list(variant.house.banned.iter().map(name)),
    }
}

impl Bans {
    pub(super) fn open(variant: &Variant, mods: &[ModListing]) -> Option<Self> {
        let content = content_of(variant, mods)?;
        let generals =
            variant.mode.pool(&content, &HouseRules { banned: BTreeSet::new(), ..variant.house.clone() });
        let finder = Finder::new(Roster::new(content.clone(), generals), Vec::new());
        Some(Self { finder, table: (variant.mode, variant.packs.clone(), variant.house.revised) })
    }

    pub(super) fn is_for(&self, variant: &Variant) -> bool {
        (self.table.0, &self.table.1, self.table.2) == (variant.mode, &variant.packs, variant.house.revised)
    }

    /// Says whether it is still open.
    pub(super) fn show(
        &mut self,
        ctx: &egui::Context,
        stage: &Stage,
        tools: &mut Tools,
        banned: &mut BTreeSet<String>,
        editable: bool,
    ) -> bool {
        let (text, content) = (tools.text, self.finder.content().clone());
        let id = |general| plain_id(&content.general(general).id);
        widgets::dialog(ctx, "bans", stage.rect().center(), FINDER.x + CARD.x + 10.0, |ui| {
            widgets::heading(ui, tr!(text, "house-banned"));
            ui.horizontal_top(|ui| {
                let doings = self.finder.show(ui, FINDER, tools, |ui, general, response| {
                    probe::control(response, format!("ban/{}", content.general(general).id));
                    if banned.contains(id(general)) {
                        stamp(ui, response.rect, text);
                    }
                });
                if let Some((_, general)) =
                    doings.gesture.filter(|&(it, _)| editable && it != Gesture::Reached)
                    && !banned.remove(id(general))
                {
                    banned.insert(id(general).to_owned());
                }
                let described =
                    doings.hovered.or(self.finder.current()).or(self.finder.found().first().copied());
                widgets::column(ui, CARD, |ui| {
                    described.map(|it| finder::describe(ui, Narrator { text, content: &content }, it, true))
                });
            });
            probe::fact(ctx, "banned", || format!("{banned:?}"));
            let foot = ui.horizontal(|ui| {
                let found = || self.finder.found().iter().map(|&general| id(general));
                let mut press =
                    |key, is_of_use| Press::new(text, key).enabled(editable && is_of_use).clicked(ui);
                if press("bans-ban-found", found().any(|id| !banned.contains(id))) {
                    banned.extend(found().map(str::to_owned));
                }
                if press("bans-allow-found", found().any(|id| banned.contains(id))) {
                    found().for_each(|id| _ = banned.remove(id));
                }
                ui.colored_label(palette::GOLD, tr!(text, "bans-count", count = banned.len()));
                if editable {
                    widgets::note(ui, tr!(text, "bans-help"), palette::FADED);
                }
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    Press::new(text, "bans-done").primary(true).clicked(ui)
                })
                .inner
            });
            !foot.inner && !ui.input(|input| input.key_pressed(egui::Key::Escape))
        })
    }
}

fn stamp(ui: &Ui, portrait: Rect, text: &Text) {
    let (painter, band) =
        (ui.painter(), Rect::from_center_size(portrait.center(), vec2(portrait.width(), 26.0)));
    painter.rect_filled(portrait, 6.0, Color32::from_black_alpha(150));
    painter.rect_filled(band, 0.0, palette::LACQUER);
    let font = egui::FontId::proportional(17.0);
    painter.text(band.center(), egui::Align2::CENTER_CENTER, tr!(text, "bans-stamp"), font, palette::PAPER);
}
