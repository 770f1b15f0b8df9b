//! The pack manager: each pack's switch and place, and the chosen one's pictures and problems.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, ScrollArea, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_art::{ArtPack, ArtPackId, Asset, Medium};
use taoyuan_files::{Change, LONGEST_NAME};
use taoyuan_words::{Text, tr};

use super::renaming::{CHORE, Ending, Renaming};
use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, palette, probe};
use crate::app::{
    ArtPacks, Chore, Collection, Errand, Folder, Screen, Settings, Tidied, Tidy, Tidying, UiStep, Words,
};
use crate::scene::{Art, Pictures};

const LIST: egui::Vec2 = vec2(450.0, 560.0);
const DETAILS: egui::Vec2 = vec2(760.0, 560.0);
const SMALL: egui::Vec2 = vec2(38.0, 36.0);
const TILE: egui::Vec2 = vec2(96.0, 118.0);
const WIDE: egui::Vec2 = vec2(190.0, 42.0);
const PER_ROW: usize = 7;
/// Of problems, and of unmatched files. `taoyuan-cli pack check` lists them all.
const MOST_LINES: usize = 60;

#[derive(Resource, Default)]
struct Manager {
    chosen: Option<ArtPackId>,
    /// The pack being checked, and a token without which its checker stops.
    checking: Option<(Arc<ArtPack>, Arc<()>)>,
    /// The pack being renamed.
    renaming: Option<(ArtPackId, Renaming)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Manager>();
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::Packs)));
    app.add_systems(OnExit(Screen::Packs), |mut manager: ResMut<Manager>| *manager = Manager::default());
}

#[derive(bevy::ecs::system::SystemParam)]
struct Desk<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pictures: Pictures<'w>,
    packs: Res<'w, ArtPacks>,
    words: Res<'w, Words>,
    settings: ResMut<'w, Settings>,
    manager: ResMut<'w, Manager>,
    chores: MessageWriter<'w, Tidy>,
}

fn show(
    mut desk: Desk,
    stage: Res<Stage>,
    (folder, tidying): (Res<Folder>, Res<Tidying>),
    (mut errands, mut tidied): (MessageWriter<Errand>, MessageReader<Tidied>),
    mut screen: ResMut<NextState<Screen>>,
) -> Result {
    let ctx = desk.contexts.ctx_mut()?.clone();
    for Tidied(change) in tidied.read() {
        if let Change::Renamed { to: name, .. } | Change::Restored(name) = change {
            (desk.manager.chosen, desk.manager.renaming) = (Some(ArtPackId::Named(name.clone())), None);
        }
    }
    let listed = desk.settings.packs.iter().map(|choice| &choice.pack).chain([&ArtPackId::BuiltIn]);
    let Some(pack) = desk.manager.chosen.iter().chain(listed).find_map(|id| desk.packs.find(id)).cloned()
    else {
        return Ok(());
    };
    desk.manager.check(&pack);
    probe::fact(&ctx, "pack shown", || pack.name(&desk.words));
    widgets::dialog(&ctx, "packs", stage.rect().center(), LIST.x + DETAILS.x + 20.0, |ui| {
        widgets::heading(ui, tr!(desk.words, "menu-packs"));
        widgets::note(ui, tr!(desk.words, "pack-help"), palette::FADED);
        ui.horizontal(|ui| {
            widgets::column(ui, LIST, |ui| {
                ScrollArea::vertical().id_salt("list").show(ui, |ui| desk.list(ui, &pack))
            });
            ui.add_space(10.0);
            widgets::column(ui, DETAILS, |ui| desk.details(ui, &pack));
        });
        widgets::centred_row(ui, widgets::row_width(4, WIDE.x), |ui| {
            let mut press =
                |key, enabled| Press::new(&desk.words, key).size(WIDE).enabled(enabled).clicked(ui);
            errands.write_batch(
                press("pack-open-folder", true).then(|| Errand::Open(folder.library.folder().to_owned())),
            );
            errands.write_batch(press("pack-install", true).then_some(Errand::ChooseZip));
            if press("tidy-undo", tidying.can_undo(Collection::ArtPacks)) {
                desk.chores.write(Tidy(Collection::ArtPacks, Chore::Undo));
            }
            if press("back", true) {
                screen.set(Screen::Menu);
            }
        });
    });
    Ok(())
}

impl Manager {
    /// Has every file of the pack decoded in the background, to find its problems.
    fn check(&mut self, pack: &Arc<ArtPack>) {
        if *pack.id() == ArtPackId::BuiltIn
            || self.checking.as_ref().is_some_and(|(it, _)| Arc::ptr_eq(it, pack))
        {
            return;
        }
        let wanted = Arc::downgrade(&self.checking.insert((pack.clone(), Arc::new(()))).1);
        let pack = pack.clone();
        std::thread::spawn(move || {
            pack.assets()
                .iter()
                .take_while(|_| wanted.strong_count() > 0)
                .for_each(|asset| _ = asset.check());
        });
    }
}

impl Desk<'_, '_> {
    fn list(&mut self, ui: &mut Ui, chosen: &ArtPack) {
        let choices = self.settings.packs.iter().enumerate();
        let rows: Vec<(usize, Arc<ArtPack>)> =
            choices.filter_map(|(at, choice)| Some((at, self.packs.find(&choice.pack)?.clone()))).collect();
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (6.0, 4.0);
        for (row, (at, pack)) in rows.iter().enumerate() {
            ui.horizontal(|ui| {
                self.name(ui, pack, row, chosen);
                let on = self.settings.packs[*at].on;
                let label = tr!(self.words, if on { "pack-on" } else { "pack-off" });
                if Press::labelled(&format!("pack/{row}/switch"), label)
                    .size(vec2(54.0, SMALL.y))
                    .primary(on)
                    .clicked(ui)
                {
                    self.settings.packs[*at].on = !on;
                }
                for (way, arrow, other) in [("up", "↑", row.checked_sub(1)), ("down", "↓", Some(row + 1))]
                {
                    let (key, other) = (format!("pack/{row}/{way}"), other.and_then(|other| rows.get(other)));
                    let press = Press::labelled(&key, arrow.to_owned()).size(SMALL).enabled(other.is_some());
                    if let (true, Some((other, _))) = (press.clicked(ui), other) {
                        self.settings.packs.swap(*at, *other);
                        self.manager.chosen = Some(pack.id().clone());
                    }
                }
            });
        }
        let built_in = self.packs.built_in.clone();
        self.name(ui, &built_in, rows.len(), chosen);
    }

    fn name(&mut self, ui: &mut Ui, pack: &ArtPack, row: usize, chosen: &ArtPack) {
        let troubled = pack.problems().next().is_some();
        let (name, size) = (pack.id().name(&self.words), vec2(280.0, SMALL.y));
        let response = widgets::list_entry(ui, &name, size, troubled, pack.id() == chosen.id());
        probe::control(&response, format!("pack/{row}/name"));
        if response.clicked() {
            self.manager.chosen = Some(pack.id().clone());
        }
    }

    /// The pack's own name for itself, with the ways to rename and delete its file.
    fn heading(&mut self, ui: &mut Ui, pack: &ArtPack) {
        let (text, renaming) = (&**self.words, &mut self.manager.renaming);
        renaming.take_if(|(id, _)| id != pack.id());
        let press = |ui: &mut Ui, key| Press::new(text, key).size(CHORE).clicked(ui);
        let mut order = |chore| _ = self.chores.write(Tidy(Collection::ArtPacks, chore));
        if let Some((stem, ending)) = pack.id().file_name() {
            let from = format!("{stem}{ending}");
            if let Some((_, row)) = renaming {
                match row.show(ui, text) {
                    Some(Ending::Kept) => *renaming = None,
                    Some(Ending::Renamed(name)) => order(Chore::Rename { from, to: name + ending }),
                    None => {}
                }
                return;
            }
            if press(ui, "tidy-delete") {
                order(Chore::Delete(from));
            }
            if press(ui, "tidy-rename") {
                *renaming = Some((pack.id().clone(), Renaming::begin(ui, stem.to_owned(), LONGEST_NAME)));
            }
        }
        let name = egui::Label::new(RichText::new(pack.name(text)).size(23.0).color(palette::GOLD));
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| ui.add(name.truncate()));
    }

    fn details(&mut self, ui: &mut Ui, pack: &ArtPack) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let leftwards = egui::Layout::right_to_left(egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(DETAILS.x, WIDE.y), leftwards, |ui| self.heading(ui, pack));
        let text: &Text = &self.words;
        let of = |medium| pack.assets().iter().filter(move |asset| asset.key().medium() == medium);
        let (pictures, sounds, fonts) =
            (of(Medium::Picture).count(), of(Medium::Sound).count(), of(Medium::Font).count());
        let facts = [
            Some(tr!(text, "pack-counts", pictures = pictures, sounds = sounds, fonts = fonts)),
            pack.author().map(|author| tr!(text, "pack-author", author = author)),
            pack.licence().map(|licence| tr!(text, "pack-licence", licence = licence)),
        ];
        ui.add(egui::Label::new(facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")).truncate());

        let previews: Vec<&Asset> = of(Medium::Picture).filter(|asset| asset.problem().is_none()).collect();
        let rows = previews.len().div_ceil(PER_ROW);
        let grid =
            ScrollArea::vertical().id_salt(pack.id()).max_height(TILE.y * 2.6).auto_shrink([false, true]);
        grid.show_rows(ui, TILE.y, rows, |ui, visible| {
            for row in previews.chunks(PER_ROW).take(visible.end).skip(visible.start) {
                ui.horizontal(|ui| row.iter().for_each(|asset| self.preview(ui, asset)));
            }
        });
        ui.separator();
        ScrollArea::vertical()
            .id_salt("problems")
            .auto_shrink(false)
            .show(ui, |ui| report(ui, &self.words, pack));
    }

    fn preview(&mut self, ui: &mut Ui, asset: &Asset) {
        let (tile, response) = ui.allocate_exact_size(TILE, egui::Sense::hover());
        let (picture, caption) = tile.split_top_bottom_at_y(tile.top() + TILE.x);
        ui.painter().rect_filled(picture, 5.0, palette::WOOD_LIT);
        self.pictures.paint(&mut self.contexts, ui, Art::File(asset.clone()), picture.shrink(3.0));
        let name = egui::Label::new(RichText::new(asset.key().name(&self.words)).size(14.0)).truncate();
        ui.place(caption, name);
        if !asset.file().is_empty() {
            response.on_hover_text(asset.file());
        }
    }
}

fn report(ui: &mut Ui, text: &Text, pack: &ArtPack) {
    if *pack.id() == ArtPackId::BuiltIn {
        return widgets::note(ui, tr!(text, "pack-built-in-help"), palette::FADED);
    }
    let (done, all) = (pack.assets().iter().filter(|asset| asset.is_checked()).count(), pack.assets().len());
    let problems: Vec<_> = pack.problems().collect();
    let slips: Vec<_> = pack.unmatched().iter().filter(|file| file.is_slip()).collect();
    let mut lines = Vec::from_iter(match problems.len() {
        _ if done < all => Some((tr!(text, "pack-checking", done = done, all = all), palette::FADED)),
        0 => slips.is_empty().then(|| (tr!(text, "pack-fine"), palette::JADE)),
        count => Some((tr!(text, "pack-problems", count = count), palette::ROSE)),
    });
    let more = |count: usize| {
        (count > MOST_LINES).then(|| (tr!(text, "pack-more", count = count - MOST_LINES), palette::FADED))
    };
    lines.extend(problems.iter().take(MOST_LINES).map(|problem| (problem.describe(text), palette::ROSE)));
    lines.extend(more(problems.len()));
    lines.extend((!slips.is_empty()).then(|| (tr!(text, "pack-slips", count = slips.len()), palette::AMBER)));
    lines.extend(slips.iter().take(MOST_LINES).map(|file| (file.describe(text), palette::AMBER)));
    lines.extend(more(slips.len()));
    lines.extend(pack.foreign_note(text).map(|note| (note, palette::FADED)));
    probe::fact(ui.ctx(), "pack report", || lines.iter().map(|(line, _)| format!("{line}\n")).collect());
    lines.into_iter().for_each(|(line, colour)| widgets::note(ui, line, colour));
}
