//! Art as textures, at the screen's real resolution. Each is painted off the frame when it is first
//! wanted, and again when its size or its files change. Until then, the old one is shown.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use taoyuan_art::Fit;

use super::art::Art;
use super::studio::{Commission, Finished, Studio, Urgency};
use crate::app::look::{Stage, Typeface};
use crate::app::{ArtPacks, Broken, DeviceReplaced, Mailbox, Step};

/// Past either of these, the textures that have gone longest unused are dropped.
const MOST_TEXTURES: usize = 512;
/// With one pixel to a unit. A sharper screen has more, up to four times as many.
const MOST_BYTES: usize = 16 << 20;
/// Once a frame has ordered this much, the rest waits for the next, if it is still wanted then.
/// A painting is in memory three times on its way to the device, and the heap keeps its largest size.
const BYTES_A_FRAME: usize = 2 << 20;
const MAX_SIDE: f32 = 8192.0;

/// A piece of art, and its size in stage units.
pub(super) type Subject = (Art, [u16; 2]);

#[derive(Clone)]
pub(crate) struct Texture {
    pub(super) image: Handle<Image>,
    pub(crate) pixels: [u32; 2],
    /// How a whole file would be fitted into a frame.
    pub(crate) fit: Fit,
}

#[derive(Default)]
struct Entry {
    texture: Option<Texture>,
    /// What was last ordered: its size in pixels, and a hash of the files and font that go into it.
    ordered: ([u32; 2], u64),
    /// The cache's epoch when that was last compared.
    epoch: u64,
    under_way: Option<Urgency>,
    /// It is out of date, and has to be asked for again in a later frame.
    is_put_off: bool,
    used: u64,
}

#[derive(Resource, Default)]
pub(crate) struct Cache {
    entries: HashMap<Subject, Entry>,
    /// Counts changes to the packs, the font and the device.
    epoch: u64,
    frame: u64,
    /// The frame in which a painting last came.
    grew: u64,
    bytes_ordered: usize,
}

/// Gives the texture for a piece of art.
#[derive(SystemParam)]
pub(crate) struct Pictures<'w> {
    cache: ResMut<'w, Cache>,
    studio: Res<'w, Studio>,
    packs: Res<'w, ArtPacks>,
    typeface: Res<'w, Typeface>,
    stage: Res<'w, Stage>,
}

impl Pictures<'_> {
    /// `None` until it has been painted once.
    pub(crate) fn get(&mut self, art: Art, size: egui::Vec2) -> Option<&Texture> {
        self.order(art, size, Urgency::Now).texture.as_ref()
    }

    /// The same for a sprite, with whether there is nothing newer to wait for.
    pub(super) fn image(&mut self, art: Art, size: egui::Vec2) -> (Option<Handle<Image>>, bool) {
        let entry = self.order(art, size, Urgency::Now);
        (entry.texture.as_ref().map(|it| it.image.clone()), entry.under_way.is_none() && !entry.is_put_off)
    }

    /// When this changes, every texture must be asked for again.
    pub(super) fn epoch(&self) -> u64 {
        self.cache.epoch
    }

    /// Has the files for this art decoded ahead of time, when there is nothing else to paint.
    pub(crate) fn prepare(&mut self, art: Art, size: egui::Vec2) {
        self.order(art, size, Urgency::Later);
    }

    fn order(&mut self, art: Art, size: egui::Vec2, urgency: Urgency) -> &Entry {
        let units = if art.follows_window() { [0; 2] } else { [size.x, size.y].map(|it| it.round() as u16) };
        let pixels = (size * self.stage.pixels.min(MAX_SIDE / size.max_elem())).round();
        let pixels = [pixels.x, pixels.y].map(|length| length.max(1.0) as u32);
        let (subject, cache) = ((art, units), &mut *self.cache);
        let stale = |entry: &Entry| match entry.under_way {
            Some(asked) => urgency < asked,
            None => (entry.ordered.0, entry.epoch) != (pixels, cache.epoch),
        };
        let is_stale = cache.entries.get(&subject).is_none_or(stale);
        let is_put_off =
            is_stale && urgency == Urgency::Now && cache.bytes_ordered >= scaled(BYTES_A_FRAME, &self.stage);
        if is_stale && !is_put_off {
            let (shelf, mut sources) = (self.packs.shelf(), DefaultHasher::new());
            subject.0.keys().iter().flat_map(|key| shelf.choices(key)).for_each(|it| it.hash(&mut sources));
            self.typeface.pack_font().hash(&mut sources);

            let entry = cache.entries.entry(subject.clone()).or_default();
            entry.epoch = cache.epoch;
            let wanted = (pixels, sources.finish());
            if std::mem::replace(&mut entry.ordered, wanted) != wanted || entry.under_way.is_some() {
                entry.under_way = Some(urgency);
                cache.bytes_ordered += if urgency == Urgency::Now { bytes(pixels) } else { 0 };
                let (shelf, typeface) = (Arc::clone(shelf), self.typeface.clone());
                self.studio.order(Commission {
                    subject: subject.clone(),
                    size,
                    pixels,
                    shelf,
                    typeface,
                    urgency,
                });
            }
        }
        let entry = cache.entries.entry(subject).or_default();
        (entry.used, entry.is_put_off) = (cache.frame, is_put_off);
        entry
    }

    /// Paints art in a dialog, once it is ready.
    pub(crate) fn paint(
        &mut self,
        contexts: &mut bevy_egui::EguiContexts,
        ui: &egui::Ui,
        art: Art,
        rect: egui::Rect,
    ) {
        let whole = matches!(art, Art::File(_));
        if let Some(texture) = ui.is_rect_visible(rect).then(|| self.get(art, rect.size())).flatten() {
            let shape = texture.shape() * (rect.size() / texture.shape()).min_elem();
            let rect = if whole { egui::Rect::from_center_size(rect.center(), shape) } else { rect };
            texture.paint(contexts, ui.painter(), rect);
        }
    }
}

impl Texture {
    pub(crate) fn shape(&self) -> egui::Vec2 {
        self.pixels.map(|length| length as f32).into()
    }

    pub(crate) fn paint(
        &self,
        contexts: &mut bevy_egui::EguiContexts,
        painter: &egui::Painter,
        rect: egui::Rect,
    ) {
        let all = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
        painter.image(self.in_egui(contexts), rect, all, egui::Color32::WHITE);
    }

    pub(crate) fn in_egui(&self, contexts: &mut bevy_egui::EguiContexts) -> egui::TextureId {
        contexts.add_image(EguiTextureHandle::Weak(self.image.id()))
    }
}

fn bytes([width, height]: [u32; 2]) -> usize {
    4 * width as usize * height as usize
}

/// A number of bytes, for this screen.
fn scaled(bytes: usize, stage: &Stage) -> usize {
    (bytes as f32 * stage.pixels.powi(2).clamp(0.5, 4.0)) as usize
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DeviceReplaced>();
    app.init_resource::<Cache>().init_resource::<Mailbox<Finished>>().init_resource::<Studio>();
    app.add_systems(
        Update,
        (
            forget.run_if(on_message::<DeviceReplaced>),
            collect,
            drop_unused.run_if(|cache: Res<Cache>| cache.grew == cache.frame),
        )
            .chain()
            .in_set(Step::Draw),
    );
}

/// The pixels were on the device alone, so each texture is painted again when it is next wanted.
fn forget(
    mut cache: ResMut<Cache>,
    mut images: ResMut<Assets<Image>>,
    mut in_egui: ResMut<EguiUserTextures>,
) {
    cache.epoch += 1;
    for texture in cache.entries.drain().filter_map(|(_, entry)| entry.texture) {
        in_egui.remove_image(&texture.image);
        images.remove(&texture.image);
    }
}

fn collect(
    mailbox: Res<Mailbox<Finished>>,
    packs: Res<ArtPacks>,
    typeface: Res<Typeface>,
    mut cache: ResMut<Cache>,
    mut images: ResMut<Assets<Image>>,
    mut broken: MessageWriter<Broken>,
) {
    (cache.frame, cache.bytes_ordered) = (cache.frame + 1, 0);
    cache.epoch += u64::from(packs.is_changed() || typeface.is_changed());
    for finished in mailbox.take() {
        cache.grew = cache.frame;
        broken.write_batch(finished.broken.into_iter().map(Broken));
        let Some(entry) = cache.entries.get_mut(&finished.subject) else { continue };
        entry.under_way = None;
        let Some((painting, fit)) = finished.painting else { continue };
        let image = entry.texture.take().map_or_else(|| images.reserve_handle(), |old| old.image);
        let pixels = painting.size().to_array();
        entry.texture = images.insert(&image, painting).ok().map(|()| Texture { image, pixels, fit });
    }
}

fn drop_unused(mut cache: ResMut<Cache>, stage: Res<Stage>, mut in_egui: ResMut<EguiUserTextures>) {
    let bytes = |entry: &Entry| entry.texture.as_ref().map_or(0, |it| bytes(it.pixels));
    let most_bytes = scaled(MOST_BYTES, &stage);
    let (mut count, mut total) = (cache.entries.len(), cache.entries.values().map(bytes).sum::<usize>());
    if count <= MOST_TEXTURES && total <= most_bytes {
        return;
    }
    let last_frame = cache.frame.saturating_sub(1);
    let is_on_a_sprite =
        |it: &Texture| matches!(&it.image, Handle::Strong(image) if Arc::strong_count(image) > 1);
    let idle = |entry: &Entry| {
        entry.used < last_frame
            && entry.under_way.is_none()
            && !entry.texture.as_ref().is_some_and(is_on_a_sprite)
    };
    let mut by_age: Vec<(u64, usize)> =
        cache.entries.values().filter(|entry| idle(entry)).map(|entry| (entry.used, bytes(entry))).collect();
    by_age.sort_unstable();
    let mut newest_to_go = None;
    for (used, bytes) in by_age {
        if count > MOST_TEXTURES || total > most_bytes {
            (count, total, newest_to_go) = (count - 1, total - bytes, Some(used));
        }
    }
    let gone = cache.entries.extract_if(|_, entry| idle(entry) && Some(entry.used) <= newest_to_go);
    gone.filter_map(|(_, entry)| entry.texture).for_each(|texture| _ = in_egui.remove_image(&texture.image));
}
