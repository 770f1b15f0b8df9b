//! Measures, wraps and sets text as SVG, for the table and for print alike.

use std::sync::Arc;

use resvg::usvg::{self, FontData, FontKey};
use taoyuan_sanguosha::Suit;

use crate::{Key, OwnFonts, Shelf, fonts};

/// The family for Chinese titles. Its Latin letters are hard to read.
pub const BRUSH: &str = "brush";

/// Which part of a line is at the point given.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Cheap to clone, for the threads that paint.
#[derive(Clone)]
pub struct Lettering {
    fonts: Arc<[FontData]>,
    /// Which of them letters a title.
    brush: FontKey,
    has_chinese: bool,
}

pub fn is_chinese(text: &str) -> bool {
    text.chars().any(|c| c >= '\u{2e80}')
}

/// The SVG of a suit in a square. It is drawn rather than lettered, so that it reads the same in any font.
pub fn suit_outline(suit: Suit, [x, y]: [f32; 2], side: f32, style: &str) -> String {
    let path = match suit {
        Suit::Spade => {
            "M10 0C7 5 1 8 1 12.5c0 4 5.5 5 8 1.8C9 17 8 19 6 20h8c-2-1-3-3-3-5.7 2.5 3.2 8 2.2 8-1.8C19 8 13 5 10 0Z"
        }
        Suit::Heart => "M10 19.5C7 14 .5 11 .5 6 .5 0 8-1 10 5c2-6 9.5-5 9.5 1 0 5-6.5 8-9.5 13.5Z",
        Suit::Club => {
            "M10 0a4.6 4.6 0 0 0-3.5 7.6A4.6 4.6 0 1 0 9 13.5C9 17 8 19 6 20h8c-2-1-3-3-3-6.5a4.6 4.6 0 1 0 2.5-5.9A4.6 4.6 0 0 0 10 0Z"
        }
        Suit::Diamond => "M10 0q3 6 8 10-5 4-8 10-3-6-8-10 5-4 8-10Z",
    };
    format!(r#"<path transform="translate({x} {y}) scale({})" d="{path}" {style}/>"#, side / 20.0)
}

impl Lettering {
    /// Each of `fonts` serves for what those before it lack. With no brush, the first letters titles too.
    pub fn new(fonts: Vec<FontData>, brush: Option<FontData>) -> Self {
        let key = FontKey(brush.as_ref().map_or(0, |_| fonts.len() as u64));
        let fonts: Arc<[FontData]> = fonts.into_iter().chain(brush).collect();
        let has_chinese = fonts.iter().any(|font| fonts::covers_chinese(font.as_bytes(), font.index));
        Self { fonts, brush: key, has_chinese }
    }

    /// In the shelf's font if it has one, and then the game's own. `None` if this computer has no font at all.
    pub fn of_shelf(shelf: &Shelf) -> Option<Self> {
        let (own, of_pack) = (OwnFonts::find(), shelf.choices(&Key::Font).find_map(|font| font.load().ok()));
        let brush = own.brush.filter(|_| of_pack.is_none()).map(|data| FontData::new(data, 0));
        let text = own.text.or_else(fonts::latin).map(|(data, index)| FontData::new(data, index));
        let fonts: Vec<FontData> =
            of_pack.map(|data| FontData::new(data, 0)).into_iter().chain(text).collect();
        (!fonts.is_empty()).then(|| Self::new(fonts, brush))
    }

    /// Whether it is Chinese that the brush has all of. A name in two fonts looks like a mistake.
    pub fn suits_brush(&self, text: &str) -> bool {
        let brush = self.fonts.get(self.brush.0 as usize);
        is_chinese(text) && brush.is_some_and(|font| fonts::covers(font.as_bytes(), font.index, text))
    }

    /// Parses SVG, and letters its text in these fonts.
    pub fn set(&self, svg: &str) -> Result<usvg::Tree, usvg::Error> {
        usvg::Tree::from_str(
            svg,
            &usvg::Options::default(),
            &usvg::Resolvers { font: self, ..Default::default() },
        )
    }

    pub fn has_chinese(&self) -> bool {
        self.has_chinese
    }

    /// How wide a line of text is at this font size.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        let first =
            self.fonts.first().and_then(|font| ttf_parser::Face::parse(font.as_bytes(), font.index).ok());
        let advance = |c: char| {
            let face = first.as_ref()?;
            Some(f32::from(face.glyph_hor_advance(face.glyph_index(c)?)?) / f32::from(face.units_per_em()))
        };
        size * text.chars().map(|c| advance(c).unwrap_or(if c.is_ascii() { 0.56 } else { 1.0 })).sum::<f32>()
    }

    /// Breaks text into lines of at most this width, only where Unicode allows: never before a comma, for one.
    pub fn wrap<'a>(&self, text: &'a str, size: f32, room: f32) -> Vec<&'a str> {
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

    /// The SVG of a line whose middle is at height `y`. It shrinks to fit its room.
    pub fn line(
        &self,
        text: &str,
        [x, y]: [f32; 2],
        anchor: Anchor,
        size: f32,
        room: f32,
        style: &str,
    ) -> String {
        let size = size.min(size * room / self.width(text, size).max(1.0));
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let text = text
            .replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "")
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        format!(
            r#"<text x="{x}" y="{}" font-size="{size}" text-anchor="{anchor}" {style}>{text}</text>"#,
            y + size * 0.36
        )
    }

    /// Chinese runs down character by character. Anything else is turned on its side.
    pub fn column(&self, text: &str, x: f32, [top, room]: [f32; 2], size: f32, style: &str) -> String {
        if !is_chinese(text) {
            return format!(
                r#"<g transform="translate({x} {top}) rotate(90)">{}</g>"#,
                self.line(text, [2.0, 0.0], Anchor::Start, size * 0.85, room - 2.0, style)
            );
        }
        let size = size.min(room / text.chars().count() as f32);
        let each = |(index, c): (usize, char)| {
            self.line(
                &c.to_string(),
                [x, top + size * (index as f32 + 0.5)],
                Anchor::Middle,
                size,
                size,
                style,
            )
        };
        text.chars().enumerate().map(each).collect()
    }
}

/// Whatever other font the SVG names, the fonts are tried in order.
impl usvg::FontResolver for Lettering {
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
        let (lettering, text) =
            (Lettering::new(Vec::new(), None), "轮到你了，先摸两张牌。然后使用【杀】，选择目标");
        for room in 3..20 {
            let lines = lettering.wrap(text, 1.0, room as f32 + 0.5);
            assert_eq!(lines.concat(), text);
            assert!(
                lines.iter().all(|it| !it.starts_with(['，', '。', '】']) && !it.ends_with('【')),
                "{lines:?}"
            );
        }
        assert_eq!(lettering.wrap("one two\nthree", 1.0, 99.0), ["one two", "three"]);
    }
}
