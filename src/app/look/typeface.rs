//! The window's fonts: a pack's own, then the game's, then egui's.

use std::sync::Arc;

use bevy::prelude::{Deref, Resource};
use bevy_egui::egui;
use resvg::usvg;
use taoyuan_art::{Asset, BRUSH, Lettering, OwnFonts};

/// Cheap to clone, for the threads that paint.
#[derive(Resource, Clone, Deref)]
pub(crate) struct Typeface {
    /// A pack's font, then the Chinese one, then egui's own for whatever those lack.
    pub(super) definitions: Arc<egui::FontDefinitions>,
    /// The same fonts, for lettering in SVG.
    #[deref]
    lettering: Lettering,
    own: OwnFonts,
    pack_font: Option<Asset>,
}

/// One copy of a font, for egui and resvg alike.
struct Shared(Arc<egui::FontData>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0.font
    }
}

pub(crate) fn brush_family() -> egui::FontFamily {
    egui::FontFamily::Name(BRUSH.into())
}

impl Typeface {
    pub(super) fn find() -> Self {
        Self::of(OwnFonts::find(), None)
    }

    /// With no Chinese.
    #[cfg(test)]
    pub(crate) fn plain() -> Self {
        Self::of(OwnFonts::default(), None)
    }

    /// The same, led by a pack's font or by none.
    pub(crate) fn led_by(&self, pack_font: Option<(Asset, Vec<u8>)>) -> Self {
        Self::of(self.own, pack_font)
    }

    fn of(own: OwnFonts, pack_font: Option<(Asset, Vec<u8>)>) -> Self {
        let (pack_font, pack_data) = pack_font.unzip();
        let mut definitions = egui::FontDefinitions::default();
        let mut order = definitions.families.remove(&egui::FontFamily::Proportional).unwrap_or_default();
        let mut lead = |order: &mut Vec<String>, name: &str, font: Option<egui::FontData>| {
            order.splice(..0, font.is_some().then(|| name.to_owned()));
            definitions.font_data.extend(font.map(|font| (name.to_owned(), Arc::new(font))));
        };
        let chinese =
            own.text.map(|(data, index)| egui::FontData { index, ..egui::FontData::from_static(data) });
        lead(&mut order, "chinese", chinese);
        lead(&mut order, "pack", pack_data.map(egui::FontData::from_owned));
        // A pack's font letters the titles too.
        let (mut titles, brush) = (order.clone(), own.brush.filter(|_| pack_font.is_none()));
        lead(&mut titles, BRUSH, brush.map(egui::FontData::from_static));

        let shared = |name: &str| {
            definitions.font_data.get(name).map(|font| usvg::FontData::new(Shared(font.clone()), font.index))
        };
        let lettering = Lettering::new(order.iter().filter_map(|name| shared(name)).collect(), shared(BRUSH));
        definitions.families.extend([(egui::FontFamily::Proportional, order), (brush_family(), titles)]);
        Self { definitions: Arc::new(definitions), lettering, own, pack_font }
    }

    pub(crate) fn pack_font(&self) -> Option<&Asset> {
        self.pack_font.as_ref()
    }
}
