//! The fonts: a pack's own, then those that come with the game, or without them one that the system has.

use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui;
use resvg::usvg::{self, FontKey, fontdb};
use taoyuan_art::Asset;

/// Where the packages keep their fonts, from the program's folder.
const SHIPPED: [&str; 3] = ["fonts", "../share/taoyuan/fonts", "../Resources/fonts"];
const TEXT_FILE: &str = "LXGWWenKai-Regular.ttf";
const BRUSH_FILE: &str = "MaShanZheng-Regular.ttf";
/// The family for Chinese titles, in egui and in SVG. Its Latin letters are hard to read.
pub(crate) const BRUSH: &str = "brush";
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
    /// A pack's font, then the Chinese one, then egui's own for whatever those lack.
    pub(super) definitions: Arc<egui::FontDefinitions>,
    /// The same fonts, for lettering in SVG.
    fonts: Arc<[usvg::FontData]>,
    /// Which of them letters a title.
    brush: FontKey,
    own: OwnFonts,
    pack_font: Option<Asset>,
    has_chinese: bool,
}

/// They are needed until the program ends, and egui and resvg share this one copy of each.
#[derive(Clone, Copy, Default)]
struct OwnFonts {
    /// With its index in its file.
    text: Option<(&'static [u8], u32)>,
    brush: Option<&'static [u8]>,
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

fn shipped(file: &str) -> Option<&'static [u8]> {
    let program = taoyuan_files::program_folder()?;
    let data = SHIPPED.iter().find_map(|folder| std::fs::read(program.join(folder).join(file)).ok())?;
    covers_chinese(&data, 0).then(|| &*data.leak())
}

fn on_the_system() -> Option<(&'static [u8], u32)> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let named = PREFERRED.iter().filter_map(|&name| {
        system.query(&fontdb::Query { families: &[fontdb::Family::Name(name)], ..Default::default() })
    });
    let keep_if_chinese =
        |data: &[u8], index| covers_chinese(data, index).then(|| (&*data.to_vec().leak(), index));
    named
        .chain(system.faces().map(|face| face.id))
        .find_map(|id| system.with_face_data(id, keep_if_chinese)?)
}

pub(crate) fn is_chinese(text: &str) -> bool {
    text.chars().any(|c| c >= '\u{2e80}')
}

pub(crate) fn brush_family() -> egui::FontFamily {
    egui::FontFamily::Name(BRUSH.into())
}

impl Typeface {
    pub(super) fn find() -> Self {
        let text = shipped(TEXT_FILE).map(|data| (data, 0)).or_else(on_the_system);
        Self::of(OwnFonts { text, brush: shipped(BRUSH_FILE) }, None)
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

        let in_order =
            order.iter().map(String::as_str).chain([BRUSH]).filter_map(|it| definitions.font_data.get(it));
        let fonts: Arc<[usvg::FontData]> =
            in_order.map(|font| usvg::FontData::new(Shared(font.clone()), font.index)).collect();
        let has_chinese = fonts.iter().any(|font| covers_chinese(font.as_bytes(), font.index));
        let brush = FontKey(brush.map_or(0, |_| fonts.len() as u64 - 1));
        definitions.families.extend([(egui::FontFamily::Proportional, order), (brush_family(), titles)]);
        Self { definitions: Arc::new(definitions), fonts, brush, own, pack_font, has_chinese }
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

    /// Breaks text into lines of at most this width, only where Unicode allows: never before a comma, for one.
    pub(crate) fn wrap<'a>(&self, text: &'a str, size: f32, room: f32) -> Vec<&'a str> {
        let (mut lines, mut start, mut end, mut width) = (Vec::new(), 0, 0, 0.0);
        for (next, opportunity) in unicode_linebreak::linebreaks(text) {
            let word = &text[end..next];
            if end > start && width + self.width(word.trim_end(), size) > room {
                lines.push(text[start..end].trim_end());
                (start, width) = (end, 0.0);
            }
            (end, width) = (next, width + self.width(word, size));
            if opportunity == unicode_linebreak::BreakOpportunity::Mandatory {
                lines.push(text[start..end].trim_end());
                (start, width) = (end, 0.0);
            }
        }
        lines
    }
}

/// Whatever other font the SVG names, the fonts are tried in order.
impl usvg::FontResolver for Typeface {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        let is_title = matches!(font.families(), [usvg::FontFamily::Named(name), ..] if name == BRUSH);
        Some(if is_title { self.brush } else { FontKey(0) })
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, used: &[FontKey]) -> Option<FontKey> {
        (0..self.fonts.len() as u64).map(FontKey).find(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<usvg::FontData> {
        self.fonts.get(key.0 as usize).cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_begins_with_punctuation_and_nothing_is_lost() {
        let (typeface, text) = (Typeface::plain(), "轮到你了，先摸两张牌。然后使用【杀】，选择目标");
        for room in 3..20 {
            let lines = typeface.wrap(text, 1.0, room as f32 + 0.5);
            assert_eq!(lines.concat(), text);
            assert!(
                lines.iter().all(|it| !it.starts_with(['，', '。', '】']) && !it.ends_with('【')),
                "{lines:?}"
            );
        }
        assert_eq!(typeface.wrap("one two\nthree", 1.0, 99.0), ["one two", "three"]);
    }
}
