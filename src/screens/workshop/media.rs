//! Choosing, dropping and cropping a mod's pictures and voices.

use std::path::PathBuf;
use std::time::Instant;

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui};
use taoyuan_art::{Asset, Crop, Key, Medium};
use taoyuan_words::tr;

use super::Desk;
use super::bench::{Bench, PAUSE, Page, Task, choose_file};
use super::controls::{self, SMALL};
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::app::{Play, Step, Toast, Wakeful, Words};
use crate::scene::Art;

/// The whole picture is shown from a texture of this size, however far it is zoomed.
const SOURCE: egui::Vec2 = egui::Vec2::splat(1100.0);

/// A picture or a sound that has been dropped on the workshop.
#[derive(Message)]
pub(in crate::screens) struct Landed(pub(in crate::screens) PathBuf);

#[derive(Resource, Default)]
pub(super) struct Framing {
    pub(super) voice_under_pointer: Option<Key>,
    /// Where a sound goes that is dropped anywhere else.
    spare_voice: Option<Key>,
    /// The picture on show, and how it is cropped there. Its files are a moment behind.
    shown: Option<(Asset, Crop)>,
    /// When that crop was last changed, unless it has been saved since.
    moved: Option<Instant>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>().add_message::<Landed>();
    app.add_systems(Update, (land, save_crop).in_set(Step::Files).run_if(resource_exists::<Bench>));
}

fn land(
    mut landed: MessageReader<Landed>,
    (framing, words): (Res<Framing>, Res<Words>),
    mut bench: ResMut<Bench>,
    mut toast: ResMut<Toast>,
) {
    for Landed(file) in landed.read() {
        let key = match &bench.page {
            Page::About | Page::Deck => None,
            _ if Medium::is_sound(file) => {
                framing.voice_under_pointer.clone().or(framing.spare_voice.clone())
            }
            Page::General(id) => Some(Key::General(id.clone())),
            Page::Card(id) => Some(Key::Card(id.clone())),
        };
        match key {
            Some(key) => bench.tasks.push_back(Task::Put(key, file.clone())),
            None => toast.show(tr!(words, "workshop-drop-where")),
        }
    }
}

fn save_crop(mut framing: ResMut<Framing>, mut bench: ResMut<Bench>, mut wakeful: MessageWriter<Wakeful>) {
    if framing.moved.take_if(|at| at.elapsed() >= PAUSE).is_some() {
        framing.save(&mut bench);
    } else if framing.moved.is_some() {
        wakeful.write(Wakeful);
    }
}

impl Framing {
    fn save(&self, bench: &mut Bench) {
        // Before any change of mod or picture that is waiting.
        self.shown
            .clone()
            .into_iter()
            .for_each(|(picture, crop)| bench.tasks.push_front(Task::Crop(picture, crop)));
    }
}

impl Desk<'_, '_> {
    /// The mod's own file for this key.
    fn asset(&self, key: &Key) -> Option<Asset> {
        let installed = self.mods.installed();
        let own = installed.iter().find(|it| it.folder.as_deref() == Some(self.bench.project.folder()))?;
        own.art.as_ref()?.assets().iter().find(|asset| asset.key() == key).cloned()
    }

    pub(super) fn picture_row(&mut self, ui: &mut Ui, label: &str, key: &Key) {
        controls::row(ui, tr!(self.words, label), |ui| {
            if controls::small(ui, &self.words, "workshop-choose-picture").clicked() {
                self.commands.run_system_cached_with(choose_file, key.clone());
            }
            let Framing { shown, moved, .. } = &mut *self.framing;
            let Some((_, crop)) = shown.as_mut().filter(|(picture, _)| picture.key() == key) else {
                return widgets::note(ui, tr!(self.words, "workshop-or-drop"), palette::FADED);
            };
            if controls::remove_button(ui, &self.words, "workshop-remove") {
                self.bench.tasks.push_back(Task::Remove(key.clone()));
            }
            widgets::note(ui, tr!(self.words, "gallery-zoom"), palette::PAPER);
            ui.spacing_mut().interact_size.y = 20.0;
            let slider = ui.add(
                egui::Slider::new(&mut crop.zoom, 1.0..=Crop::MAX_ZOOM).logarithmic(true).show_value(false),
            );
            probe::control(&slider, "zoom");
            if slider.changed() {
                *moved = Some(Instant::now());
            }
            ui.end_row();
            widgets::note(ui, tr!(self.words, "workshop-crop-help"), palette::FADED);
        });
    }

    pub(super) fn voice_row(&mut self, ui: &mut Ui, voices: Vec<(String, Key)>) {
        let silent = voices.iter().find(|(_, key)| self.asset(key).is_none());
        self.framing.spare_voice = silent.map(|(_, key)| key.clone());
        controls::row(ui, tr!(self.words, "workshop-voices"), |ui| {
            for (name, key) in voices {
                let is_there = self.asset(&key).is_some();
                let label = tr!(
                    self.words,
                    if is_there { "workshop-hear" } else { "workshop-add-voice" },
                    name = name
                );
                let control = format!("{}/{key}", if is_there { "hear" } else { "add" });
                let button = Press::labelled(&control, label).size(SMALL).primary(is_there).show(ui);
                if button.contains_pointer() {
                    self.framing.voice_under_pointer = Some(key.clone());
                }
                match (button.on_hover_text(tr!(self.words, "workshop-voice-help")).clicked(), is_there) {
                    (true, true) => _ = self.commands.write_message(Play(vec![key.clone()])),
                    (true, false) => self.commands.run_system_cached_with(choose_file, key.clone()),
                    (false, _) => {}
                }
                if is_there && controls::remove_button(ui, &self.words, &format!("drop/{key}")) {
                    self.bench.tasks.push_back(Task::Remove(key));
                }
                ui.add_space(8.0);
            }
        });
    }

    /// Takes up the mod's picture for this key once it can be painted, so that the card never blinks.
    fn follow_picture(&mut self, key: &Key) {
        let (asset, shown) = (self.asset(key), self.framing.shown.as_ref().map(|(picture, _)| picture));
        let is_other =
            shown.is_some_and(|shown| asset.as_ref().is_none_or(|asset| asset.key() != shown.key()));
        if is_other {
            if self.framing.moved.take().is_some() {
                self.framing.save(&mut self.bench);
            }
            self.framing.shown = None;
        }
        let is_news = |asset: &Asset| self.framing.shown.as_ref().is_none_or(|(shown, _)| shown != asset);
        if let Some(asset) =
            asset.filter(is_news).filter(|_| self.framing.moved.is_none() && self.bench.is_settled())
            && self.pictures.get(Art::File(asset.clone()), SOURCE).is_some()
        {
            self.framing.shown = Some((asset.clone(), asset.crop()));
        }
    }

    /// Paints the picture in a window, in which it can be dragged and zoomed. Says whether there is one.
    pub(super) fn picture(&mut self, ui: &mut Ui, key: &Key, window: Rect) -> bool {
        self.follow_picture(key);
        let response = ui.interact(window, ui.id().with("picture"), egui::Sense::DRAG);
        probe::control(&response, "picture-window");
        let Framing { shown: Some((picture, crop)), moved, .. } = &mut *self.framing else { return false };
        let Some(texture) = self.pictures.get(Art::File(picture.clone()), SOURCE) else { return false };
        let (size, frame, before) = (texture.shape().into(), window.size().into(), *crop);
        if response.dragged() {
            *crop = crop.panned(response.drag_delta().into(), size, frame, texture.fit);
        }
        if response.hovered() {
            let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 400.0).exp());
            crop.zoom = (crop.zoom * zoom).clamp(1.0, Crop::MAX_ZOOM);
        }
        if *crop != before || response.dragged() {
            *moved = Some(Instant::now());
        }
        let placed = crop.place(size, frame, texture.fit);
        let rect = Rect::from_min_size(window.min + placed.corner.into(), texture.shape() * placed.scale);
        texture.paint(&mut self.contexts, &ui.painter_at(window), rect);
        response.on_hover_cursor(egui::CursorIcon::Grab);
        true
    }
}
