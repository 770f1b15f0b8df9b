//! The gallery of generals, cards and tiles, where their pictures can be changed.

mod cropping;
mod details;
mod exhibit;

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_art::{ArtPackId, Edit, Key};
use taoyuan_sanguosha::Content;
use taoyuan_text::{Narrator, Roster};
use taoyuan_words::tr;

use cropping::Cropping;
use exhibit::{Exhibit, Wing};

use super::dropping::DropTarget;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, palette, probe};
use crate::app::{ArtPacks, Errand, Errands, Print, Screen, Settings, Step, UiStep, Words};
use crate::finder::{Finder, Tools};
use crate::scene::Pictures;

const FINDER: egui::Vec2 = vec2(866.0, 620.0);
const DETAILS: egui::Vec2 = vec2(420.0, 620.0);

#[derive(Resource)]
struct Gallery {
    content: Arc<Content>,
    finder: Finder<Exhibit>,
    wing: Wing,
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
    prints: MessageWriter<'w, Print>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Gallery), open);
    app.add_systems(OnExit(Screen::Gallery), |mut commands: Commands| commands.remove_resource::<Gallery>());
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(resource_exists::<Gallery>));
    app.add_systems(Update, follow_new_pictures.after(Step::Files).run_if(resource_exists::<Gallery>));
}

fn open(mut commands: Commands, mods: Res<crate::app::OwnMods>) -> Result {
    commands.insert_resource(Gallery::new(mods.everything()?));
    Ok(())
}

/// Whatever a picture is dropped on is what Crop and Restore are then for.
fn follow_new_pictures(mut errands: MessageReader<Errand>, mut gallery: ResMut<Gallery>) {
    for errand in errands.read() {
        if let Errand::Edit(Edit::Replace(key, _)) = errand {
            gallery.go_to(key);
        }
    }
}

impl Gallery {
    /// A search looks through every wing.
    fn new(content: Arc<Content>) -> Self {
        let others = [Wing::Cards, Wing::Tiles].into_iter().flat_map(|wing| wing.exhibits(&content));
        let others = others.map(|exhibit| (exhibit, exhibit.keywords(&content))).collect();
        let finder = Finder::new(Roster::new(content.clone(), content.generals()), others);
        Self { content, finder, wing: Wing::Generals, cropping: None }
    }

    fn open_wing(&mut self, wing: Wing) {
        self.wing = wing;
        self.finder.browse((wing != Wing::Generals).then(|| wing.exhibits(&self.content)));
    }

    fn go_to(&mut self, key: &Key) {
        let content = self.content.clone();
        let among = |exhibits: &[Exhibit]| exhibits.iter().copied().find(|it| it.key(&content) == *key);
        let in_wing = |wing: Wing| Some((wing, among(&wing.exhibits(&content))?));
        if let Some(exhibit) = among(self.finder.current().as_slice()).or_else(|| among(self.finder.found()))
        {
            self.finder.go_to(exhibit);
        } else if let Some((wing, exhibit)) =
            [Wing::Generals, Wing::Cards, Wing::Tiles].into_iter().find_map(in_wing)
        {
            self.open_wing(wing);
            self.finder.go_to(exhibit);
        }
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
    widgets::dialog(&ctx, "gallery", stage.rect().center(), FINDER.x + DETAILS.x + 10.0, |ui| {
        ui.horizontal(|ui| visit.top_bar(ui));
        ui.horizontal(|ui| {
            let chosen = visit.finder(ui);
            widgets::column(ui, DETAILS, |ui| chosen.map(|exhibit| visit.details(ui, exhibit)));
        });
        ui.horizontal(|ui| {
            if Press::new(&visit.words, "back").clicked(ui) || escape {
                screen.set(Screen::Menu);
            }
            visit.sheets_button(ui);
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
        if !gallery.finder.is_browsing() {
            gallery.wing = Wing::Generals;
        }
        for (key, wing) in [
            ("gallery-generals", Wing::Generals),
            ("gallery-cards", Wing::Cards),
            ("gallery-tiles", Wing::Tiles),
        ] {
            let showing = gallery.wing == wing && !gallery.finder.is_searching();
            if Press::new(&self.words, key).primary(showing).clicked(ui) {
                gallery.open_wing(wing);
            }
        }
        widgets::note(ui, tr!(self.words, "gallery-help"), palette::FADED);
    }

    fn sheets_button(&mut self, ui: &mut Ui) {
        let (text, pack) = (&**self.words, self.gallery.finder.pack());
        let narrator = Narrator { text, content: &self.gallery.content };
        let button = Press::new(text, "print-sheets").enabled(pack.is_some()).show(ui);
        match pack {
            Some(pack) if button.clicked() => _ = self.prints.write(Print::Sheets(pack.to_owned())),
            Some(pack) => {
                _ = button.on_hover_text(tr!(text, "print-sheets-help", name = narrator.pack(pack)))
            }
            None => _ = button.on_disabled_hover_text(tr!(text, "print-choose-set")),
        }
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

    /// Gives the exhibit whose details are to be shown.
    fn finder(&mut self, ui: &mut Ui) -> Option<Exhibit> {
        let Gallery { content, finder, .. } = &mut *self.gallery;
        let (pictures, contexts) = (&mut self.pictures, &mut self.contexts);
        let mut tools = Tools { text: &self.words, pictures, contexts, settings: self.settings.reborrow() };
        let doings = finder.show(ui, FINDER, &mut tools, |_, exhibit, response| {
            probe::control(response, format!("exhibit/{}", exhibit.key(content)))
        });
        let chosen = finder.current().or(finder.found().first().copied());
        chosen.into_iter().for_each(|exhibit| finder.go_to(exhibit));
        self.target.selected = chosen.map(|exhibit| exhibit.key(content));
        if let Some(exhibit) = doings.hovered {
            self.target.under_pointer = Some(exhibit.key(content));
        }
        chosen
    }
}
