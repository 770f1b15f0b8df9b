//! The gallery of generals, cards and tiles, where their pictures can be changed.

mod cropping;
mod details;
mod exhibit;

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, ScrollArea, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_art::{ArtPackId, Edit};
use taoyuan_sanguosha::Content;
use taoyuan_text::Narrator;
use taoyuan_words::{Language, Text, tr};

use cropping::Cropping;
use exhibit::{Exhibit, Wing};

use super::dropping::DropTarget;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, palette, probe};
use crate::app::{ArtPacks, Errand, Errands, Screen, Settings, UiStep, Words};
use crate::scene::Pictures;

const GRID: egui::Vec2 = vec2(826.0, 620.0);
const DETAILS: egui::Vec2 = vec2(430.0, 620.0);
const EXHIBIT_WIDTH: f32 = 106.0;
const PER_ROW: usize = 7;

#[derive(Resource)]
struct Gallery {
    content: Arc<Content>,
    /// Each with all that can be said of it in any language, in lower case.
    exhibits: Vec<(Exhibit, String)>,
    wing: Wing,
    search: String,
    chosen: Option<Exhibit>,
    cropping: Option<Cropping>,
}

#[derive(SystemParam)]
struct Visit<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pictures: Pictures<'w>,
    gallery: ResMut<'w, Gallery>,
    packs: Res<'w, ArtPacks>,
    words: Res<'w, Words>,
    settings: ResMut<'w, Settings>,
    target: ResMut<'w, DropTarget>,
    errands: MessageWriter<'w, Errand>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Gallery), open);
    app.add_systems(OnExit(Screen::Gallery), |mut commands: Commands| commands.remove_resource::<Gallery>());
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(resource_exists::<Gallery>));
}

fn open(mut commands: Commands, mods: Res<crate::app::OwnMods>) -> Result {
    commands.insert_resource(Gallery::new(mods.everything()?));
    Ok(())
}

impl Gallery {
    fn new(content: Arc<Content>) -> Self {
        let texts = Language::ALL.map(Text::new);
        let mut kinds: Vec<_> = content.kinds().collect();
        kinds.sort_by_key(|&kind| content.kind(kind).category);
        let all = content.generals().map(Exhibit::General).chain(kinds.into_iter().map(Exhibit::Card));
        let all = all.chain(taoyuan_mahjong::Tile::all().map(Exhibit::Tile));
        let about = |exhibit: Exhibit| {
            let entries = texts.iter().flat_map(|text| exhibit.entries(Narrator { text, content: &content }));
            let words: String = entries.map(|(title, body)| format!("{title} {body} ")).collect();
            (exhibit, (words + &*exhibit.id(&content)).to_lowercase())
        };
        let exhibits = all.map(about).collect();
        Self { content, exhibits, wing: Wing::Generals, search: String::new(), chosen: None, cropping: None }
    }

    /// A search looks through every wing, for all of its words.
    fn found(&self) -> Vec<Exhibit> {
        let search = taoyuan_words::half_width(&self.search).to_lowercase();
        let wanted = |(exhibit, about): &&(Exhibit, String)| match search.trim() {
            "" => exhibit.wing() == self.wing,
            search => search.split_whitespace().all(|word| about.contains(word)),
        };
        self.exhibits.iter().filter(wanted).map(|&(exhibit, _)| exhibit).collect()
    }
}

fn show(
    mut visit: Visit,
    stage: Res<Stage>,
    errands: Res<Errands>,
    mut screen: ResMut<NextState<Screen>>,
) -> Result {
    let ctx = visit.contexts.ctx_mut()?.clone();
    let escape = ctx.input(|input| input.key_pressed(egui::Key::Escape));
    if let Some(cropping) = visit.gallery.cropping.take() {
        visit.gallery.cropping = cropping.show(&ctx, stage.rect().center(), &mut visit).filter(|_| !escape);
        return Ok(());
    }
    let found = visit.gallery.found();
    let chosen = visit.gallery.chosen.filter(|chosen| found.contains(chosen)).or(found.first().copied());
    visit.target.selected = chosen.map(|exhibit| exhibit.key(&visit.gallery.content));
    widgets::dialog(&ctx, "gallery", stage.rect().center(), GRID.x + DETAILS.x + 20.0, |ui| {
        ui.horizontal(|ui| visit.top_bar(ui));
        ui.horizontal(|ui| {
            widgets::column(ui, GRID, |ui| visit.grid(ui, &found, chosen));
            ui.add_space(10.0);
            widgets::column(ui, DETAILS, |ui| chosen.map(|exhibit| visit.details(ui, exhibit)));
        });
        ui.horizontal(|ui| {
            if Press::new(&visit.words, "back").clicked(ui) || escape {
                screen.set(Screen::Menu);
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                visit.bottom_bar(ui, &errands)
            });
        });
    });
    Ok(())
}

impl Visit<'_, '_> {
    fn top_bar(&mut self, ui: &mut Ui) {
        let gallery = &mut *self.gallery;
        for (key, wing) in [
            ("gallery-generals", Wing::Generals),
            ("gallery-cards", Wing::Cards),
            ("gallery-tiles", Wing::Tiles),
        ] {
            let showing = gallery.wing == wing && gallery.search.trim().is_empty();
            if Press::new(&self.words, key).primary(showing).clicked(ui) {
                (gallery.wing, gallery.search) = (wing, String::new());
            }
        }
        widgets::field(ui, &self.words, "gallery-search", &mut gallery.search, 40, 300.0);
        widgets::note(ui, tr!(self.words, "gallery-help"), palette::FADED);
    }

    fn bottom_bar(&mut self, ui: &mut Ui, errands: &Errands) {
        let changed = self.packs.find(&ArtPackId::mine()).is_some_and(|pack| !pack.assets().is_empty());
        let mut offer = |key, enabled, errand: Errand| {
            let pressed = Press::new(&self.words, key).enabled(enabled).clicked(ui);
            self.errands.write_batch(pressed.then_some(errand));
        };
        offer("gallery-export", changed, Errand::Export);
        offer("gallery-undo", errands.can_undo, Errand::Edit(Edit::Undo));
        errands
            .exports
            .iter()
            .for_each(|folder| offer("gallery-show-exports", true, Errand::Open(folder.clone())));
    }

    fn grid(&mut self, ui: &mut Ui, found: &[Exhibit], chosen: Option<Exhibit>) {
        let content = self.gallery.content.clone();
        probe::fact(ui.ctx(), "gallery", || {
            found.iter().map(|exhibit| format!("[{}]", exhibit.id(&content))).collect()
        });
        if found.is_empty() {
            ui.label(tr!(self.words, "gallery-nothing"));
        }
        ScrollArea::vertical().id_salt(self.gallery.wing).auto_shrink(false).show(ui, |ui| {
            ui.add_space(5.0);
            for row in found.chunks(PER_ROW) {
                ui.horizontal(|ui| {
                    ui.add_space(5.0);
                    for &exhibit in row {
                        let size = exhibit.size() * (EXHIBIT_WIDTH / exhibit.size().x);
                        let (rect, response) = ui.allocate_exact_size(size, egui::Sense::CLICK);
                        let art = exhibit.art(Narrator { text: &self.words, content: &content });
                        self.pictures.paint(&mut self.contexts, ui, art, rect);
                        widgets::outline(ui, &response, chosen == Some(exhibit));
                        probe::control(&response, format!("exhibit/{}", exhibit.key(&content)));
                        if response.clicked() {
                            self.gallery.chosen = Some(exhibit);
                        }
                        if response.contains_pointer() {
                            self.target.under_pointer = Some(exhibit.key(&content));
                        }
                    }
                });
            }
            ui.add_space(5.0);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_names_skills_and_text_in_either_language() {
        let mut gallery = Gallery::new(Content::load(["standard"]).unwrap());
        let mut ids = |search: &str| {
            gallery.search = search.to_owned();
            gallery.found().iter().map(|exhibit| exhibit.id(&gallery.content)).collect::<Vec<_>>()
        };
        assert_eq!(ids(" ").len(), 25);
        assert_eq!(ids("诸葛"), ["zhugeliang", "crossbow"]);
        for search in ["观星", "STARGAZING", "zhuge　liang", "ｚｈｕｇｅｌｉａｎｇ"] {
            assert_eq!(ids(search), ["zhugeliang"], "{search}");
        }
        assert!(ids("no such thing anywhere").is_empty());
    }
}
