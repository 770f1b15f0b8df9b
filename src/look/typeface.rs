//! The fonts: a pack's own, and one found on the system. None is shipped with the game.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui;
use resvg::usvg::{self, FontKey, fontdb};
use taoyuan_packs::Asset;

const PREFERRED: [&str; 9] = [
    "LXGW WenKai",
    "KaiTi",
    "Kaiti SC",
    "Noto Serif CJK SC",
    "Noto Sans CJK SC",
    "Microsoft YaHei",
    "PingFang SC",
    "Songti SC",
    "Hiragino Sans GB",
];
/// A font that has these can show the game in Chinese.
const SAMPLE: &str = "杀闪桃诸葛懿";

/// Cheap to clone, for the threads that paint.
#[derive(Resource, Clone)]
pub(crate) struct Typeface {
    /// A pack's font, then the system's Chinese one, then egui's own for whatever those lack.
    pub(super) definitions: Arc<egui::FontDefinitions>,
    /// The same fonts, for lettering in SVG.
    fonts: Arc<[usvg::FontData]>,
    system: Option<(&'static [u8], u32)>,
    pack_font: Option<Asset>,
    has_chinese: bool,
}

/// One copy of a font, for egui and resvg alike.
struct Shared(Arc<egui::FontData>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0.font
    }
}

fn covers_chinese(data: &[u8], index: u32) -> bool {
    ttf_parser::Face::parse(data, index)
        .is_ok_and(|face| SAMPLE.chars().all(|c| face.glyph_index(c).is_some()))
}

impl Typeface {
    pub(super) fn find() -> Self {
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        let named = PREFERRED.iter().filter_map(|&name| {
            system.query(&fontdb::Query { families: &[fontdb::Family::Name(name)], ..Default::default() })
        });
        // The font is needed until the program ends, and egui and resvg share this one copy.
        let keep_if_chinese =
            |data: &[u8], index| covers_chinese(data, index).then(|| (&*data.to_vec().leak(), index));
        Self::new(
            named
                .chain(system.faces().map(|face| face.id))
                .find_map(|id| system.with_face_data(id, keep_if_chinese)?),
        )
    }

    pub(crate) fn new(system: Option<(&'static [u8], u32)>) -> Self {
        Self::of(system, None)
    }

    /// The same, led by a pack's font or by none.
    pub(crate) fn led_by(&self, pack_font: Option<(Asset, Vec<u8>)>) -> Self {
        Self::of(self.system, pack_font)
    }

    fn of(system: Option<(&'static [u8], u32)>, pack_font: Option<(Asset, Vec<u8>)>) -> Self {
        let (pack_font, pack_data) = pack_font.unzip();
        let mut definitions = egui::FontDefinitions::default();
        let order = definitions.families.entry(egui::FontFamily::Proportional).or_default();
        let chinese =
            system.map(|(data, index)| egui::FontData { index, ..egui::FontData::from_static(data) });
        for (name, font) in [("chinese", chinese), ("pack", pack_data.map(egui::FontData::from_owned))] {
            if let Some(font) = font {
                order.insert(0, name.to_owned());
                definitions.font_data.insert(name.to_owned(), Arc::new(font));
            }
        }

        let in_order = order.iter().filter_map(|name| definitions.font_data.get(name));
        let fonts: Arc<[usvg::FontData]> =
            in_order.map(|font| usvg::FontData::new(Shared(font.clone()), font.index)).collect();
        let has_chinese = fonts.iter().any(|font| covers_chinese(font.as_bytes(), font.index));
        Self { definitions: Arc::new(definitions), fonts, system, pack_font, has_chinese }
    }

    pub(crate) fn pack_font(&self) -> Option<&Asset> {
        self.pack_font.as_ref()
    }

    /// Parses SVG, and letters its text in this typeface.
    pub(crate) fn set(&self, svg: &str) -> Result<usvg::Tree, usvg::Error> {
        usvg::Tree::from_str(
            svg,
            &usvg::Options::default(),
            &usvg::Resolvers { font: self, ..Default::default() },
        )
    }

    pub(crate) fn has_chinese(&self) -> bool {
        self.has_chinese
    }

    /// How wide a line of text is at this font size.
    pub(crate) fn width(&self, text: &str, size: f32) -> f32 {
        let first =
            self.fonts.first().and_then(|font| ttf_parser::Face::parse(font.as_bytes(), font.index).ok());
        let advance = |c: char| {
            let face = first.as_ref()?;
            Some(f32::from(face.glyph_hor_advance(face.glyph_index(c)?)?) / f32::from(face.units_per_em()))
        };
        size * text.chars().map(|c| advance(c).unwrap_or(if c.is_ascii() { 0.56 } else { 1.0 })).sum::<f32>()
    }
}

/// Whatever font the SVG names, the fonts are tried in order.
impl usvg::FontResolver for Typeface {
    fn select_font(&self, _: &usvg::Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, used: &[FontKey]) -> Option<FontKey> {
        (0..self.fonts.len() as u64).map(FontKey).find(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<usvg::FontData> {
        self.fonts.get(key.0 as usize).cloned()
    }
}
