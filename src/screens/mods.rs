//! The mod manager: each mod with its errors, and its generals to try.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, ScrollArea, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_files::name_of;
use taoyuan_mods::{Installed, write_starter_mod};
use taoyuan_sanguosha::modding::{Mod, Noun};
use taoyuan_sanguosha::{Content, GeneralId};
use taoyuan_text::{Narrator, SanguoshaWords};
use taoyuan_words::tr;
use taoyuan_workshop::Bilingual;

use super::renaming::{CHORE, Ending, Renaming};
use super::trying::try_out;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, palette, probe};
use crate::app::toast::Toast;
use crate::app::{Chore, Collection, Errand, OwnMods, Print, Screen, Tidy, Tidying, UiStep, Words};
use crate::scene::{Art, Pictures, SEAT};

const LIST: egui::Vec2 = vec2(300.0, 560.0);
const DETAILS: egui::Vec2 = vec2(900.0, 560.0);
const WIDE: egui::Vec2 = vec2(190.0, 42.0);
/// `taoyuan-cli mod check` lists them all.
const MOST_FAULTS: usize = 30;

#[derive(Resource, Default)]
struct Manager {
    chosen: Option<String>,
    /// The mod being renamed, by its id.
    renaming: Option<(String, Renaming)>,
    /// What names the things of the mod on show.
    shown: Option<(Arc<Mod>, Arc<Content>)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Manager>();
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::Mods)));
    app.add_systems(OnExit(Screen::Mods), |mut manager: ResMut<Manager>| manager.renaming = None);
}

#[derive(SystemParam)]
struct Desk<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pictures: Pictures<'w>,
    mods: Res<'w, OwnMods>,
    words: Res<'w, Words>,
    toast: ResMut<'w, Toast>,
    manager: ResMut<'w, Manager>,
    tidying: Res<'w, Tidying>,
    commands: Commands<'w, 's>,
}

fn show(mut desk: Desk, stage: Res<Stage>, mut errands: MessageWriter<Errand>) -> Result {
    let (ctx, installed) = (desk.contexts.ctx_mut()?.clone(), desk.mods.installed());
    let chosen = installed.iter().find(|it| Some(&it.id) == desk.manager.chosen.as_ref());
    let Some(chosen) = chosen.or(installed.iter().find(|it| !it.faults.is_empty())).or(installed.first())
    else {
        return Ok(());
    };
    widgets::dialog(&ctx, "mods", stage.rect().center(), LIST.x + DETAILS.x + 20.0, |ui| {
        widgets::heading(ui, tr!(desk.words, "menu-mods"));
        widgets::note(ui, tr!(desk.words, "mods-help"), palette::FADED);
        ui.horizontal(|ui| {
            widgets::column(ui, LIST, |ui| {
                ScrollArea::vertical()
                    .id_salt("list")
                    .show(ui, |ui| installed.iter().for_each(|it| desk.row(ui, it, chosen)))
            });
            ui.add_space(10.0);
            widgets::column(ui, DETAILS, |ui| {
                ScrollArea::vertical()
                    .id_salt(&chosen.id)
                    .auto_shrink(false)
                    .show(ui, |ui| desk.details(ui, chosen))
            });
        });
        widgets::centred_row(ui, widgets::row_width(4, WIDE.x), |ui| {
            if Press::new(&desk.words, "mods-open-folder").size(WIDE).clicked(ui) {
                errands.write_batch(
                    chosen.folder.as_deref().or(desk.mods.folder()).map(|it| Errand::Open(it.to_owned())),
                );
            }
            if Press::new(&desk.words, "mods-new").size(WIDE).clicked(ui) {
                desk.make_one();
            }
            let undo = Press::new(&desk.words, "tidy-undo").enabled(desk.tidying.can_undo(Collection::Mods));
            if undo.size(WIDE).clicked(ui) {
                desk.commands.write_message(Tidy(Collection::Mods, Chore::Undo));
            }
            if Press::new(&desk.words, "back").size(WIDE).clicked(ui) {
                desk.commands.set_state(Screen::Menu);
            }
        });
    });
    Ok(())
}

impl Desk<'_, '_> {
    fn row(&mut self, ui: &mut Ui, it: &Installed, chosen: &Installed) {
        let troubled = !it.faults.is_empty() || it.clash.is_some() || !it.slips().is_empty();
        let (name, size) = (it.name(&self.words), vec2(LIST.x - 20.0, 36.0));
        let response = widgets::list_entry(ui, &name, size, troubled, it.id == chosen.id);
        probe::control(&response, format!("mod/{}", it.id));
        if response.clicked() {
            self.manager.chosen = Some(it.id.clone());
        }
    }

    fn details(&mut self, ui: &mut Ui, it: &Installed) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let leftwards = egui::Layout::right_to_left(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(DETAILS.x - 16.0, WIDE.y), leftwards, |ui| self.heading(ui, it));
        let place =
            it.folder.as_ref().map_or(tr!(self.words, "mods-shipped"), |folder| folder.display().to_string());
        widgets::note(ui, place, palette::FADED);
        self.report(ui, it);
        let Some(edition) = &it.edition else { return };
        edition.about().get(self.words.language().code()).into_iter().for_each(|about| _ = ui.label(about));
        let count = |wanted| edition.things().filter(|&(what, ..)| what == wanted).count();
        let (generals, skills, cards) = (count(Noun::General), count(Noun::Skill), count(Noun::Card));
        widgets::note(
            ui,
            tr!(self.words, "mods-counts", generals = generals, skills = skills, cards = cards),
            palette::FADED,
        );

        if self.manager.shown.as_ref().is_none_or(|(shown, _)| !Arc::ptr_eq(shown, edition)) {
            self.manager.shown =
                self.mods.content([edition.id()]).ok().map(|content| (edition.clone(), content));
        }
        let Some((_, content)) = self.manager.shown.clone() else { return };
        for general in content.generals() {
            ui.separator();
            ui.horizontal_top(|ui| self.general(ui, &content, general));
        }
        let narrator = Narrator { text: &self.words, content: &content };
        for kind in edition
            .things()
            .filter(|&(what, ..)| what == Noun::Card)
            .filter_map(|(_, id, _)| content.find_kind(id))
        {
            ui.separator();
            ui.colored_label(palette::GOLD, narrator.kind_facts(kind));
            widgets::note(ui, narrator.kind_text(kind), palette::PAPER);
        }
    }

    /// Its name, with the ways to print, rename and delete it.
    fn heading(&mut self, ui: &mut Ui, it: &Installed) {
        let (text, renaming) = (&**self.words, &mut self.manager.renaming);
        let press =
            |ui: &mut Ui, key, enabled| Press::new(text, key).size(CHORE).enabled(enabled).clicked(ui);
        renaming.take_if(|(id, _)| *id != it.id);
        if let Some(folder) = it.folder.as_deref().map(name_of) {
            let mut order = |chore| _ = self.commands.write_message(Tidy(Collection::Mods, chore));
            if let Some((_, row)) = renaming {
                let ending = row.show(ui, text);
                renaming.take_if(|_| ending.is_some());
                if let Some(Ending::Renamed(to)) = ending {
                    order(Chore::Rename { from: folder, to });
                }
                return;
            }
            if press(ui, "tidy-delete", true) {
                order(Chore::Delete(folder));
            }
            if press(ui, "tidy-rename", it.faults.is_empty()) {
                *renaming =
                    Some((it.id.clone(), Renaming::begin(ui, it.name(text), Bilingual::LONGEST_NAME)));
            }
        }
        if press(ui, "print-sheets", it.edition.is_some()) {
            self.commands.write_message(Print::Sheets(it.id.clone()));
        }
        probe::fact(ui.ctx(), "mod shown", || it.name(text));
        let name = egui::Label::new(RichText::new(it.name(text)).size(23.0).color(palette::GOLD));
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| ui.add(name.truncate()));
    }

    fn report(&self, ui: &mut Ui, it: &Installed) {
        let heading = match (&it.faults[..], &it.edition, &it.clash) {
            ([], _, None) if it.slips().is_empty() => ("mods-fine", palette::JADE),
            ([], _, None) => ("mods-slips", palette::AMBER),
            ([], ..) => ("mods-clashing", palette::AMBER),
            (_, Some(_), _) => ("mods-stale", palette::AMBER),
            (_, None, _) => ("mods-broken", palette::AMBER),
        };
        let faults =
            it.faults.iter().chain(&it.clash).chain(it.slips()).map(|fault| self.words.mod_fault(fault));
        let art = it.art.iter().flat_map(|art| art.problems()).map(|problem| problem.describe(&self.words));
        let lines: Vec<String> = faults.chain(art).take(MOST_FAULTS).collect();
        probe::fact(ui.ctx(), "mod report", || lines.join("\n"));
        if lines.is_empty() || heading.0 != "mods-fine" {
            widgets::note(ui, tr!(self.words, heading.0), heading.1);
        }
        lines.into_iter().for_each(|line| widgets::note(ui, line, palette::ROSE));
    }

    fn general(&mut self, ui: &mut Ui, content: &Content, general: GeneralId) {
        let (narrator, info) = (Narrator { text: &self.words, content }, content.general(general));
        let (rect, _) = ui.allocate_exact_size(SEAT * 0.8, egui::Sense::hover());
        self.pictures.paint(&mut self.contexts, ui, Art::general(narrator, general), rect);
        let mut wanted = false;
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                widgets::cell(ui, narrator.general_facts(general), 520.0, palette::GOLD);
                let key = format!("try/{}", info.id);
                wanted = Press::labelled(&key, tr!(self.words, "mods-try"))
                    .size(vec2(190.0, 34.0))
                    .primary(true)
                    .clicked(ui);
            });
            for &skill in &info.skills {
                widgets::note(
                    ui,
                    format!("{} · {}", narrator.skill(skill), narrator.skill_text(skill)),
                    palette::PAPER,
                );
            }
        });
        if wanted {
            self.commands.run_system_cached_with(try_out, (info.pack.clone(), Some(info.id.clone())));
        }
    }

    fn make_one(&mut self) {
        let Some(folder) = self.mods.folder() else { return };
        let Some(name) =
            (1..1000).map(|number| format!("mod{number}")).find(|name| !folder.join(name).exists())
        else {
            return;
        };
        let path = folder.join(&name);
        match write_starter_mod(&path) {
            Ok(()) => self.toast.show(tr!(self.words, "mod-made", path = path.display().to_string())),
            failure => self.toast.show_error(failure),
        }
        self.manager.chosen = Some(name);
    }
}
