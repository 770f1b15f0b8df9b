//! A card's text, wrapped at the largest size at which it fits.

use taoyuan_art::{Anchor, Lettering};

use crate::proof::{Area, INK, PAPER, bold, fill};

/// These three are in ems.
const LEADING: f32 = 1.3;
const BETWEEN_PARAGRAPHS: f32 = 0.4;
const AFTER_LABEL: f32 = 0.35;
/// If no label is wider than this many ems, the labels have a column to themselves.
const NARROW_LABEL: f32 = 3.0;

/// About 7.5, 6 and 4 points.
const LARGEST: u8 = 27;
const COMFORTABLE: u8 = 21;
const SMALLEST: u8 = 14;

pub(crate) struct Paragraph {
    /// A skill's name.
    pub(crate) label: Option<String>,
    pub(crate) text: String,
}

/// The room that a card has for text. It takes more than the usual height before it gets hard to read.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) width: f32,
    pub(crate) usual: f32,
    pub(crate) most: f32,
}

struct Line<'a> {
    /// With the width of its plate.
    label: Option<(&'a str, f32)>,
    text: &'a str,
    indent: f32,
    top: f32,
}

pub(crate) struct Passage<'a> {
    lettering: &'a Lettering,
    lines: Vec<Line<'a>>,
    size: f32,
    width: f32,
    pub(crate) height: f32,
}

impl<'a> Passage<'a> {
    /// `None` if there is too much.
    pub(crate) fn fit(lettering: &'a Lettering, paragraphs: &'a [Paragraph], room: Room) -> Option<Self> {
        (SMALLEST..=LARGEST).rev().find_map(|size| {
            let passage = Self::set(lettering, paragraphs, size.into(), room.width);
            (passage.height <= if size > COMFORTABLE { room.usual } else { room.most }).then_some(passage)
        })
    }

    fn set(lettering: &'a Lettering, paragraphs: &'a [Paragraph], size: f32, width: f32) -> Self {
        let plate = |label: &str| (lettering.width(label, size) + 0.7 * size).min(width / 2.0);
        let widest = paragraphs.iter().filter_map(|it| it.label.as_deref()).map(plate).reduce(f32::max);
        let column = widest.filter(|&widest| widest <= NARROW_LABEL * size);
        let after = |plate: Option<f32>| plate.map_or(0.0, |plate| plate + AFTER_LABEL * size);

        let (mut lines, mut top) = (Vec::new(), 0.0);
        for Paragraph { label, text } in paragraphs {
            let mut label = label.as_deref().map(|label| (label, column.unwrap_or_else(|| plate(label))));
            let (mut rest, hang) = (text.trim(), after(column.filter(|_| label.is_some())));
            while !rest.is_empty() || label.is_some() {
                let indent = after(label.map(|(_, plate)| plate)).max(hang);
                let text = first_line(lettering, rest, size, width - indent);
                lines.push(Line { label: label.take(), text, indent, top });
                (rest, top) = (rest[text.len()..].trim_start(), top + LEADING * size);
            }
            top += BETWEEN_PARAGRAPHS * size;
        }
        let height = lines.last().map_or(0.0, |line| line.top + LEADING * size);
        Self { lettering, lines, size, width, height }
    }

    /// With its top left corner here, and its labels on plates of this colour.
    pub(crate) fn svg(&self, [x, y]: [f32; 2], colour: &str) -> String {
        let (size, mut svg) = (self.size, String::new());
        for line in &self.lines {
            let middle = y + line.top + LEADING * size / 2.0;
            if let Some((label, width)) = line.label {
                let plate = Area { x, y: middle - 0.6 * size, width, height: 1.2 * size };
                svg += &plate.svg(size / 5.0, &fill(colour));
                let (room, ink) = (width - size / 2.0, bold(PAPER, size));
                svg += &self.lettering.line(label, plate.middle(), Anchor::Middle, size, room, &ink);
            }
            let (at, room) = ([x + line.indent, middle], self.width - line.indent);
            svg += &self.lettering.line(line.text, at, Anchor::Start, size, room, &bold(INK, size / 2.0));
        }
        svg
    }

    /// As [`svg`](Self::svg), in the middle of this area, and a single line in the middle of its row.
    pub(crate) fn centred(&self, area: Area) -> String {
        let width = match &self.lines[..] {
            [line] => line.indent + self.lettering.width(line.text, self.size),
            _ => self.width,
        };
        let [x, y] = area.middle();
        self.svg([x - width / 2.0, y - self.height / 2.0], INK)
    }
}

/// A word that is longer than the line is cut.
fn first_line<'a>(lettering: &Lettering, text: &'a str, size: f32, room: f32) -> &'a str {
    /// No line holds more bytes, so the rest of a long text need not be measured.
    const MOST: usize = 400;
    let lines = lettering.wrap(&text[..text.floor_char_boundary(MOST)], size, room);
    let (line, mut width) = (lines.first().copied().unwrap_or_default(), 0.0);
    let overflow = line.char_indices().find(|&(at, c)| {
        width += lettering.width(c.encode_utf8(&mut [0; 4]), size);
        at > 0 && width > room + 0.01
    });
    overflow.map_or(line, |(at, _)| &line[..at])
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: Room = Room { width: 500.0, usual: 200.0, most: 400.0 };

    fn skill(label: &str, text: String) -> Paragraph {
        Paragraph { label: Some(label.to_owned()), text }
    }

    #[test]
    fn all_of_a_text_is_set_within_its_room_or_none_of_it() {
        let lettering = Lettering::new(Vec::new(), None);
        for (label, words) in
            [("武圣", "摸两张牌，"), ("A Long Name For A Skill", "draw a card, "), ("x", "w")]
        {
            let mut sizes = Vec::new();
            for count in [0, 1, 5, 20, 50, 80, 3000] {
                let paragraphs = [skill(label, words.repeat(count)), skill(label, words.to_owned())];
                let Some(passage) = Passage::fit(&lettering, &paragraphs, ROOM) else { continue };
                let bare = |text: String| text.replace(' ', "");
                assert_eq!(
                    bare(passage.lines.iter().map(|it| it.text).collect()),
                    bare(words.repeat(count + 1))
                );
                assert_eq!(passage.lines.iter().filter(|it| it.label.is_some()).count(), 2);
                assert!(passage.height <= ROOM.most);
                for line in &passage.lines {
                    assert!(line.indent + lettering.width(line.text, passage.size) <= ROOM.width + 0.1);
                }
                sizes.push(passage.size);
            }
            assert!(sizes.len() == 6 && sizes[0] == LARGEST.into() && sizes.is_sorted_by(|a, b| a >= b));
        }
    }
}
