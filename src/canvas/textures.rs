//! Art as textures, made on first use at the screen's real resolution and dropped when long unused.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use resvg::tiny_skia;

use super::{Art, svg};
use crate::look::{Stage, Typeface};

const KEPT_UNUSED: Duration = Duration::from_secs(45);
/// While the window is being resized, this much of a frame goes to remaking art at the new size.
const REMAKING: Duration = Duration::from_millis(12);
const MAX_SIDE: f32 = 4096.0;

struct Texture {
    image: Handle<Image>,
    /// The stage's pixels to a unit when it was made.
    pixels: f32,
    used: Duration,
}

#[derive(Resource, Default)]
pub(crate) struct Cache {
    textures: HashMap<(Art, [u16; 2]), Texture>,
    spent_this_frame: Duration,
}

/// Gives the texture for a piece of art.
#[derive(SystemParam)]
pub(crate) struct Pictures<'w> {
    cache: ResMut<'w, Cache>,
    images: ResMut<'w, Assets<Image>>,
    typeface: Res<'w, Typeface>,
    stage: Res<'w, Stage>,
    time: Res<'w, Time<Real>>,
}

impl Pictures<'_> {
    pub(super) fn get(&mut self, art: Art, size: egui::Vec2) -> Handle<Image> {
        let (key, pixels, used) =
            ((art, [size.x.round() as u16, size.y.round() as u16]), self.stage.pixels, self.time.elapsed());
        let cache = &mut *self.cache;
        if let Some(texture) = cache
            .textures
            .get_mut(&key)
            .filter(|texture| texture.pixels == pixels || cache.spent_this_frame > REMAKING)
        {
            texture.used = used;
            return texture.image.clone();
        }
        let started = Instant::now();
        let made = rasterise(&svg::write(&key.0, size, &self.typeface), size * pixels, &self.typeface);
        let image =
            cache.textures.get(&key).map_or_else(|| self.images.reserve_handle(), |old| old.image.clone());
        if self.images.insert(&image, made.unwrap_or_else(Image::transparent)).is_ok() {
            cache.textures.insert(key, Texture { image: image.clone(), pixels, used });
        }
        cache.spent_this_frame += started.elapsed();
        image
    }

    /// The same texture, for a dialog.
    pub(crate) fn for_egui(
        &mut self,
        contexts: &mut bevy_egui::EguiContexts,
        art: Art,
        size: egui::Vec2,
    ) -> egui::TextureId {
        contexts.add_image(EguiTextureHandle::Weak(self.get(art, size).id()))
    }
}

fn rasterise(source: &str, size: egui::Vec2, typeface: &Typeface) -> Option<Image> {
    let tree = typeface.set(source).ok()?;
    let size = (size * (MAX_SIDE / size.max_elem()).min(1.0)).round();
    let mut pixmap = tiny_skia::Pixmap::new(size.x as u32, size.y as u32)?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(size.x / tree.size().width(), size.y / tree.size().height()),
        &mut pixmap.as_mut(),
    );
    let extent = Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    Some(Image::new(
        extent,
        TextureDimension::D2,
        pixmap.take_demultiplied(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    ))
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cache>().add_systems(First, drop_unused);
}

fn drop_unused(mut cache: ResMut<Cache>, mut in_egui: ResMut<EguiUserTextures>, time: Res<Time<Real>>) {
    cache.spent_this_frame = Duration::ZERO;
    for (_, texture) in cache.textures.extract_if(|_, texture| time.elapsed() > texture.used + KEPT_UNUSED) {
        in_egui.remove_image(&texture.image);
    }
}
