//! Finds a font on the system. None is shipped with the game.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui;
use resvg::usvg::{self, FontKey, fontdb};

const PREFERRED: [&str; 7] = [
    "LXGW WenKai",
    "KaiTi",
    "Kaiti SC",
    "Noto Serif CJK SC",
    "Noto Sans CJK SC",
    "Microsoft YaHei",
    "PingFang SC",
];
/// A font that has these can show the game in Chinese.
const SAMPLE: &str = "杀闪桃诸葛懿";

#[derive(Resource)]
pub(crate) struct Typeface {
    /// The Chinese font first, if there is one, and then egui's own for whatever it lacks.
    pub(super) definitions: egui::FontDefinitions,
    /// The same fonts, for lettering in SVG.
    fonts: Vec<usvg::FontData>,
    chinese: Option<ttf_parser::Face<'static>>,
}

impl Typeface {
    pub(super) fn find() -> Self {
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        let named = PREFERRED.iter().filter_map(|&name| {
            system.query(&fontdb::Query { families: &[fontdb::Family::Name(name)], ..Default::default() })
        });
        // The font is needed until the program ends, and egui and resvg share this one copy.
        let keep_if_chinese = |data: &[u8], index| {
            let face = ttf_parser::Face::parse(data, index).ok()?;
            SAMPLE.chars().all(|c| face.glyph_index(c).is_some()).then(|| (&*data.to_vec().leak(), index))
        };
        Self::new(
            named
                .chain(system.faces().map(|face| face.id))
                .find_map(|id| system.with_face_data(id, keep_if_chinese)?),
        )
    }

    pub(crate) fn new(chinese: Option<(&'static [u8], u32)>) -> Self {
        let mut definitions = egui::FontDefinitions::default();
        let order = definitions.families.entry(egui::FontFamily::Proportional).or_default();
        if let Some((data, index)) = chinese {
            order.insert(0, "chinese".to_owned());
            definitions.font_data.insert(
                "chinese".to_owned(),
                Arc::new(egui::FontData { index, ..egui::FontData::from_static(data) }),
            );
        }

        let in_order = order.iter().filter_map(|name| definitions.font_data.get(name));
        let fonts = in_order.map(|font| usvg::FontData::new(font.font.clone(), font.index)).collect();
        let chinese = chinese.and_then(|(data, index)| ttf_parser::Face::parse(data, index).ok());
        Self { definitions, fonts, chinese }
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
        self.chinese.is_some()
    }

    /// How wide a line of text is at this font size.
    pub(crate) fn width(&self, text: &str, size: f32) -> f32 {
        let advance = |c: char| {
            let face = self.chinese.as_ref()?;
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
