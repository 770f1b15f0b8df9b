//! The workshop: forms that make generals, skills and cards, beside a card that shows them as they change.

mod arriving;
mod bench;
mod builder;
mod card;
mod controls;
mod deck;
mod face;
mod general;
mod media;
mod skills;
mod strength;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, ScrollArea, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_words::tr;
use taoyuan_workshop::{Choice, General, Project};

use crate::app::look::widgets::{self, Press};
use crate::app::look::{Stage, palette, probe};
use crate::app::{Errand, OwnMods, Screen, UiStep, Words};
use crate::scene::Pictures;
pub(super) use arriving::{Arrived, Unpacked};
use bench::{Bench, Page, Task};
use builder::Builder;
pub(super) use media::Landed;

const HEIGHT: f32 = 620.0;
const LIST: egui::Vec2 = vec2(220.0, HEIGHT);
const FORM: egui::Vec2 = vec2(700.0, HEIGHT);
const FACE: egui::Vec2 = vec2(340.0, HEIGHT);
/// The place of the list and the form together.
const SHEET: egui::Vec2 = vec2(LIST.x + 10.0 + FORM.x, HEIGHT);
const ENTRY: egui::Vec2 = vec2(LIST.x - 14.0, 34.0);
const WIDE: egui::Vec2 = vec2(176.0, 42.0);

/// What stands in the place of the list and the form.
#[derive(Resource, Default)]
enum Overlay {
    #[default]
    None,
    /// With what has been typed.
    Search(String),
    Builder(Box<Builder>),
}

#[derive(SystemParam)]
struct Desk<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    pictures: Pictures<'w>,
    mods: Res<'w, OwnMods>,
    words: Res<'w, Words>,
    bench: ResMut<'w, Bench>,
    overlay: ResMut<'w, Overlay>,
    framing: ResMut<'w, media::Framing>,
    commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>();
    app.add_plugins((arriving::plugin, bench::plugin, media::plugin, strength::plugin));
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Panels).run_if(in_state(Screen::Workshop)));
}

fn show(mut desk: Desk, stage: Res<Stage>, weighing: Option<Res<strength::Weighing>>) -> Result {
    let (ctx, before) = (desk.contexts.ctx_mut()?.clone(), desk.bench.contents.clone());
    let escapes = ctx.input(|input| input.key_pressed(egui::Key::Escape))
        && !egui::Popup::is_any_open(&ctx)
        && weighing.is_none()
        && desk.bench.export.is_none();
    desk.framing.voice_under_pointer = None;
    widgets::dialog(&ctx, "workshop", stage.rect().center(), SHEET.x + 10.0 + FACE.x, |ui| {
        widgets::heading(ui, tr!(desk.words, "menu-workshop"));
        ui.horizontal(|ui| {
            match *desk.overlay {
                Overlay::None => {
                    widgets::column(ui, LIST, |ui| desk.list(ui));
                    widgets::column(ui, FORM, |ui| desk.form(ui));
                }
                Overlay::Search(_) => widgets::column(ui, SHEET, |ui| desk.search(ui)),
                Overlay::Builder(_) => widgets::column(ui, SHEET, |ui| desk.builder(ui)),
            }
            widgets::column(ui, FACE, |ui| desk.face(ui));
        });
        desk.buttons(ui, escapes);
    });
    desk.exported(&ctx);
    if desk.bench.contents != before {
        desk.bench.note_edit(&before);
    }
    probe::fact(&ctx, "workshop", || if desk.bench.is_settled() { "settled" } else { "working" }.to_owned());
    Ok(())
}

impl Desk<'_, '_> {
    fn list(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 6.0;
        self.choose_mod(ui);
        if self.bench.fault.is_some() {
            return;
        }
        let (text, Bench { contents, page, .. }) = (&self.words, &mut *self.bench);
        let mut entry = |ui: &mut Ui, name: String, id: &str, leads_to: Page| {
            let response = widgets::list_entry(ui, &name, ENTRY, false, *page == leads_to);
            probe::control(&response, format!("page/{id}"));
            if response.clicked() {
                *page = leads_to;
            }
        };
        let (mut adds_general, mut adds_card) = (false, false);
        ScrollArea::vertical().id_salt("list").show(ui, |ui| {
            entry(ui, tr!(text, "workshop-about"), "about", Page::About);
            widgets::note(ui, tr!(text, "workshop-generals"), palette::GOLD);
            for it in &contents.generals {
                entry(ui, it.name.or_unnamed(text), &it.id, Page::General(it.id.clone()));
            }
            adds_general = Press::new(text, "workshop-new-general").size(ENTRY).clicked(ui);
            widgets::note(ui, tr!(text, "workshop-cards"), palette::GOLD);
            for it in &contents.cards {
                entry(ui, it.name.or_unnamed(text), &it.id, Page::Card(it.id.clone()));
            }
            adds_card = Press::new(text, "workshop-new-card").size(ENTRY).clicked(ui);
            entry(ui, tr!(text, "workshop-deck"), "deck", Page::Deck);
        });
        if adds_general {
            let general = General::blank();
            *page = Page::General(general.id.clone());
            contents.generals.push(general);
        }
        if adds_card {
            *page = Page::Card(contents.add_card());
        }
    }

    fn choose_mod(&mut self, ui: &mut Ui) {
        let installed = self.mods.installed();
        let own: Vec<_> = installed.iter().filter_map(|it| Some((it, it.folder.as_ref()?))).collect();
        let listed = own.iter().map(|(it, _)| Choice { id: it.id.clone(), label: it.name(&self.words) });
        let new = Choice { id: "new".to_owned(), label: tr!(self.words, "workshop-new-mod") };
        let (choices, name) = (Vec::from_iter(listed.chain([new])), self.bench.name(&self.words));
        let chosen = own.iter().position(|(_, folder)| *folder == self.bench.project.folder());
        let button = controls::list_button(ui, "which-mod", name, Some(ENTRY.x));
        if let Some(place) = controls::list(&button, &self.words, &choices, chosen) {
            let fresh = || self.mods.folder().map(Project::fresh);
            let project = own.get(place).map(|(_, folder)| Project::at(folder)).or_else(fresh);
            self.bench.tasks.extend(project.map(Task::Open));
        }
    }

    fn form(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 6.0;
        if let Some(fault) = &self.bench.fault {
            probe::fact(ui.ctx(), "workshop fault", || fault.describe(&self.words));
            ui.colored_label(
                palette::ROSE,
                tr!(self.words, "workshop-broken", why = fault.describe(&self.words)),
            );
            return;
        }
        if let Some(why) = self.bench.refusal.as_ref().map(|why| why.describe(&self.words)) {
            probe::fact(ui.ctx(), "workshop fault", || why.clone());
            ui.colored_label(palette::ROSE, tr!(self.words, "workshop-not-saved", why = why));
            if Press::new(&self.words, "workshop-revert").clicked(ui) {
                let project = self.bench.project.clone();
                self.bench.tasks.push_back(Task::Open(project));
            }
        }
        let page = self.bench.page.clone();
        ScrollArea::vertical().id_salt("form").auto_shrink(false).show(ui, |ui| match &page {
            Page::About => self.about(ui),
            Page::General(id) => self.general_form(ui, id),
            Page::Card(id) => self.card_form(ui, id),
            Page::Deck => self.deck_form(ui),
        });
    }

    fn about(&mut self, ui: &mut Ui) {
        controls::name_row(ui, &self.words, "workshop-mod-name", &mut self.bench.contents.name);
        ui.label(tr!(self.words, "workshop-help"));
        widgets::note(ui, self.bench.project.folder().display().to_string(), palette::FADED);
        if Press::new(&self.words, "mods-open-folder").enabled(self.bench.is_written).clicked(ui) {
            self.commands.write_message(Errand::Open(self.bench.project.folder().to_owned()));
        }
    }

    fn exported(&mut self, ctx: &egui::Context) {
        let Some(file) = &self.bench.export else { return };
        let line = tr!(self.words, "workshop-exported.text", path = file.display().to_string());
        if let Some(opens) =
            widgets::confirm(ctx, &self.words, "workshop-exported", line, ["confirm", "mods-open-folder"])
        {
            let folder = file.parent().filter(|_| opens).map(|folder| Errand::Open(folder.to_owned()));
            folder.into_iter().for_each(|errand| _ = self.commands.write_message(errand));
            self.bench.export = None;
        }
    }

    fn buttons(&mut self, ui: &mut Ui, escapes: bool) {
        let (count, is_sound) =
            (if let Overlay::None = *self.overlay { 5 } else { 2 }, self.bench.fault.is_none());
        widgets::centred_row(ui, widgets::row_width(count, WIDE.x), |ui| {
            let mut press = |key, is_chief, enabled| {
                Press::new(&self.words, key).size(WIDE).primary(is_chief).enabled(enabled).clicked(ui)
            };
            let general = if let Page::General(id) = &self.bench.page { Some(id.clone()) } else { None };
            match &*self.overlay {
                Overlay::None => {
                    let name = self.bench.name(&self.words);
                    let tries =
                        press("workshop-try", true, is_sound).then(|| Task::Try(self.bench.page.clone()));
                    let weighs = press("workshop-how-strong", false, is_sound && general.is_some());
                    let weighs = general.filter(|_| weighs).map(Task::Weigh);
                    let exports = press("workshop-export", false, is_sound).then_some(Task::Export(name));
                    let is_one_card = matches!(self.bench.page, Page::General(_) | Page::Card(_));
                    let prints =
                        press(if is_one_card { "print-picture" } else { "print-sheets" }, false, is_sound);
                    let prints = prints.then(|| Task::Print(self.bench.page.clone()));
                    if press("back", false, true) || escapes {
                        self.commands.set_state(Screen::Menu);
                    }
                    self.bench.tasks.extend([tries, weighs, exports, prints].into_iter().flatten());
                }
                Overlay::Search(_) => {
                    let builds = press("workshop-new-skill", false, true);
                    if press("back", false, true) || escapes {
                        *self.overlay = Overlay::None;
                    } else if builds {
                        self.build(None);
                    }
                }
                // Esc would throw a skill away too easily.
                Overlay::Builder(builder) => {
                    match (press("workshop-done", true, true), press("cancel", false, true)) {
                        (true, _) => {
                            builder.finish(&mut self.bench);
                            *self.overlay = Overlay::None;
                        }
                        (_, true) => *self.overlay = Overlay::None,
                        _ => {}
                    }
                }
            }
        });
    }
}
