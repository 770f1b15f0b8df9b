//! The game's own lettering and shapes, as SVG in stage units.

use bevy::prelude::Deref;
use bevy_egui::egui::{Align, Color32, Vec2};
use taoyuan_art::{Anchor, BRUSH, Lettering, Style, is_chinese, suit_outline};
use taoyuan_sanguosha::{Rank, Suit};

use super::art::{CardArt, GLOW, Half, Plaque};
use crate::app::look::palette::{self, BRONZE, INK, PAPER};

/// How far right of its middle a seat's pair is divided.
pub(crate) const PAIR_SHIFT: f32 = 7.0;
pub(super) const ARROWHEAD: &str = r##"<path d="M1 2 19 10 1 18 5 10Z" fill="#fff"/>"##;
/// Shows through a portrait that is partly transparent.
pub(super) const PORTRAIT_GROUND: &str =
    r##"<rect x="1" y="1" width="142" height="185" rx="7" fill="#211c17"/>"##;

pub(super) fn document(body: &str, units: Vec2) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{body}</svg>"#, units.x, units.y)
}

/// A bright core in a soft band.
pub(super) fn beam(size: Vec2) -> String {
    let band = |(share, opacity): (f32, f32)| {
        let (top, height) = (size.y * (1.0 - share) / 2.0, size.y * share);
        format!(r##"<rect y="{top}" width="{}" height="{height}" fill="#fff" opacity="{opacity}"/>"##, size.x)
    };
    [(0.9, 0.15), (0.6, 0.25), (0.3, 1.0)].map(band).concat()
}

fn paint(property: &str, colour: Color32) -> String {
    let [r, g, b, a] = colour.to_srgba_unmultiplied();
    format!(r##"{property}="#{r:02x}{g:02x}{b:02x}" {property}-opacity="{}" "##, f32::from(a) / 255.0)
}

fn plate(size: Vec2, fill: Color32, edge: Color32, radius: f32) -> String {
    let (w, h, colours) = (size.x - 1.4, size.y - 1.4, paint("fill", fill) + &*paint("stroke", edge));
    format!(
        r#"<rect x=".7" y=".7" width="{w}" height="{h}" rx="{}" stroke-width="1.4" {colours}/>"#,
        radius.min(h / 2.0)
    )
}

/// Rings that fade outwards, which cost far less than a blur.
pub(super) fn glow(size: Vec2) -> String {
    let ring = |step: u8| {
        let inset = f32::from(step) + 0.5;
        let opacity = (inset / (GLOW - 2.0)).min(1.0).powi(4);
        let (w, h) = (size.x - 2.0 * inset, size.y - 2.0 * inset);
        format!(
            r##"<rect x="{inset}" y="{inset}" width="{w}" height="{h}" rx="{}" fill="none" stroke="#fff" stroke-width="1.3" opacity="{opacity}"/>"##,
            GLOW + 7.0 - inset
        )
    };
    (0..GLOW as u8 + 2).map(ring).collect()
}

/// Whether a pair is a seat's, with room kept for its HP, rather than a thumbnail.
pub(super) fn is_lettered(halves: &[Half; 2]) -> bool {
    halves.iter().any(|half| half.id.is_none() || !half.name.is_empty())
}

/// Where the main ends and the deputy begins.
pub(super) fn divide(halves: &[Half; 2], size: Vec2) -> f32 {
    size.x / 2.0 + if is_lettered(halves) { PAIR_SHIFT } else { 0.0 }
}

fn suit(suit: Suit, x: f32, y: f32, size: f32) -> String {
    suit_outline(suit, [x, y], size, &paint("fill", palette::suit(suit)))
}

#[derive(Deref)]
pub(super) struct Pen<'a>(pub(super) &'a Lettering);

impl Pen<'_> {
    fn pips(&self, (which, rank): (Suit, Rank), right: f32, y: f32, size: f32) -> String {
        let (rank, ink) = (rank.to_string(), paint("fill", palette::suit(which)));
        let left = right - self.width(&rank, size).min(size) - size * 0.8;
        suit(which, left, y - size * 0.38, size * 0.76)
            + &*self.line(&rank, [right, y], Anchor::End, size, size, &ink)
    }

    pub(super) fn spine(&self, name: &str, pips: Option<(Suit, Rank)>, size: Vec2) -> String {
        let (middle, top) = (size.x / 2.0, if pips.is_some() { 31.0 } else { 3.0 });
        let corner = pips.map(|(which, rank)| {
            let ink = paint("fill", palette::suit(which));
            self.line(&rank.to_string(), [middle, 9.0], Anchor::Middle, 16.0, size.x - 3.0, &ink)
                + &*suit(which, middle - 6.0, 17.5, 12.0)
        });
        plate(size, PAPER, BRONZE, 3.0)
            + &*corner.unwrap_or_default()
            + &*self.column(name, middle, [top, size.y - top - 3.0], 17.0, &paint("fill", INK))
    }

    pub(super) fn plaque(&self, plaque: &Plaque, size: Vec2) -> String {
        let (font, middle) = (f32::from(plaque.size), size.y / 2.0);
        let bare = plaque.fill == Color32::TRANSPARENT;
        let margin = if plaque.align == Align::Center { 2.5 } else { font * 0.3 };
        let x = margin + (size.x - 2.0 * margin) * plaque.align.to_factor();
        let room = size.x - 2.0 * margin - if plaque.pips.is_some() { font * 1.8 } else { 0.0 };
        let family = if plaque.is_title && is_chinese(&plaque.text) {
            format!(r#" font-family="{BRUSH}""#)
        } else {
            String::new()
        };
        let anchor = match plaque.align {
            Align::Min => Anchor::Start,
            Align::Center => Anchor::Middle,
            Align::Max => Anchor::End,
        };
        let line = |style: &str| {
            self.line(&plaque.text, [x, middle], anchor, font, room, &format!("{style}{family}"))
        };
        let stroked = |colour, width: f32| {
            paint("fill", colour)
                + &*paint("stroke", colour)
                + &*format!(r#"stroke-width="{width}" stroke-linejoin="round""#)
        };
        // Text with nothing under it gets an outline, so that it reads on any picture.
        let outline =
            if bare { line(&stroked(Color32::from_black_alpha(150), font / 5.0)) } else { String::new() };
        plate(size, plaque.fill, plaque.edge, plaque.radius.into())
            + &*outline
            + &*line(&stroked(plaque.ink, font / 45.0))
            + &*plaque.pips.map(|pips| self.pips(pips, size.x - margin, middle, font)).unwrap_or_default()
    }

    /// Off the default rice paper, the lettering brings paper of its own, so that it reads on any picture.
    pub(super) fn card(&self, card: &CardArt, style: Style, on_rice_paper: bool) -> String {
        let bold = |colour| paint("fill", colour) + &*paint("stroke", colour) + r#"stroke-width=".45""#;
        let halo =
            paint("fill", PAPER) + &*paint("stroke", PAPER) + r#"stroke-width="3.5" stroke-linejoin="round""#;
        let write = |text: &str, at, size, room, style: &str| {
            let styles = [halo.as_str(), style].into_iter().skip(on_rice_paper.into());
            styles.map(|style| self.line(text, at, Anchor::Middle, size, room, style)).collect::<String>()
        };
        let mut svg = String::new();
        if style == Style::Art {
            svg += &write(&card.footer, [53.0, 135.5], 12.0, 80.0, r##"fill="#6b5836""##);
        }
        if let Some((which, rank)) = card.pips {
            if !on_rice_paper {
                let colours = paint("fill", PAPER) + &*paint("stroke", BRONZE);
                svg += &format!(
                    r#"<rect x="3.5" y="4" width="23" height="42" rx="5" stroke-width=".7" {colours}/>"#
                );
            }
            svg += &self.line(
                &rank.to_string(),
                [15.0, 16.0],
                Anchor::Middle,
                20.0,
                20.0,
                &bold(palette::suit(which)),
            );
            svg += &suit(which, 7.5, 27.0, 15.0);
        }
        if style == Style::Face {
            return svg;
        }
        let (first, second) = break_name(&card.name);
        let lines = match (second.is_empty(), is_chinese(first)) {
            (true, true) => vec![(first, 29.0, if first.chars().count() == 1 { 42.0 } else { 31.0 })],
            (true, false) => vec![(first, 27.0, 25.0)],
            (false, chinese) => [(first, 17.5), (second, 40.0)]
                .map(|(line, y)| (line, y, if chinese { 22.0 } else { 17.0 }))
                .to_vec(),
        };
        svg.extend(lines.into_iter().map(|(line, y, size)| write(line, [63.0, y], size, 72.0, &bold(INK))));
        svg
    }

    /// Chinese names run down the outer edges. Any other lies across its own half.
    pub(super) fn pair(&self, halves: &[Half; 2], size: Vec2) -> String {
        let (ink, divide) =
            (paint("fill", PAPER) + &*paint("stroke", PAPER) + r#"stroke-width=".4""#, divide(halves, size));
        let shade = |x: f32, y: f32, width: f32, height: f32| {
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" opacity=".72"/>"#)
        };
        let spans = [(0.0, divide), (divide, size.x)];
        let mut svg = String::new();
        for (_, (left, right)) in halves.iter().zip(spans).filter(|(half, _)| half.is_veiled) {
            svg += &format!(r#"<rect x="{left}" width="{}" height="187" fill="url(#veil)"/>"#, right - left);
        }
        if is_lettered(halves) {
            svg += &shade(0.0, 0.0, 26.0, size.y);
        }
        for (is_main, (Half { name, .. }, (left, right))) in
            [true, false].into_iter().zip(halves.iter().zip(spans))
        {
            if name.is_empty() {
                continue;
            }
            if !is_chinese(name) {
                let (left, lines) = (left.max(26.0), halve_name(name));
                svg += &shade(left, 28.0, right - left, if lines[1].is_empty() { 18.0 } else { 32.0 });
                for (line, y) in lines.into_iter().zip([37.0, 51.0]) {
                    svg += &self.line(
                        line,
                        [(left + right) / 2.0, y],
                        Anchor::Middle,
                        15.0,
                        right - left - 6.0,
                        &ink,
                    );
                }
            } else if is_main {
                svg += &self.column(name, 15.5, [18.0, 80.0], 20.0, &ink);
            } else {
                svg += &shade(right - 27.0, 0.0, 27.0, 36.0 + (20.0 * name.chars().count() as f32).min(84.0));
                svg += &self.column(name, right - 16.0, [31.0, 84.0], 20.0, &ink);
            }
        }
        format!(
            r##"<clipPath id="frame"><rect x="1" y="1" width="{}" height="185" rx="7"/></clipPath>
            <pattern id="veil" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
            <rect width="9" height="9" fill="#241738" opacity=".5"/><rect width="3" height="9" fill="#140c22" opacity=".45"/></pattern>
            <g clip-path="url(#frame)">{svg}<rect x="{}" width="1.6" height="187" {}/></g>"##,
            size.x - 2.0,
            divide - 0.8,
            paint("fill", palette::GOLD)
        )
    }

    /// A `small` one wears no badges, so its name can be larger.
    pub(super) fn portrait(&self, name: &str, small: bool) -> String {
        let ink = paint("fill", PAPER) + &*paint("stroke", PAPER) + r#"stroke-width=".4""#;
        let band = |x: u8, y: u8, height: u8| {
            format!(r#"<rect x="{x}" y="{y}" width="144" height="{height}" opacity=".66"/>"#)
        };
        let name = match (is_chinese(name), small) {
            (true, false) => self.column(name, 15.0, [27.0, 64.0], 21.0, &ink),
            (true, true) => self.column(name, 16.0, [6.0, 170.0], 26.0, &ink),
            (false, false) => {
                band(28, 28, 19) + &*self.line(name, [85.0, 37.5], Anchor::Middle, 16.0, 112.0, &ink)
            }
            (false, true) => {
                band(0, 0, 30) + &*self.line(name, [72.0, 16.0], Anchor::Middle, 25.0, 134.0, &ink)
            }
        };
        format!(
            r##"<clipPath id="frame"><rect x="1" y="1" width="142" height="185" rx="7"/></clipPath>
            <g clip-path="url(#frame)"><rect width="28" height="187" opacity=".55"/>{name}</g>"##
        )
    }
}

/// Splits a name at the space nearest its middle.
fn halve_name(name: &str) -> [&str; 2] {
    let space = name.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(name.len() / 2));
    space.map_or([name, ""], |at| [&name[..at], &name[at + 1..]])
}

/// Splits a long name into two lines: Chinese in the middle, anything else at its last space.
fn break_name(name: &str) -> (&str, &str) {
    match name.chars().count() {
        count if is_chinese(name) && count > 3 => {
            name.split_at(name.char_indices().nth(count / 2).map_or(0, |(at, _)| at))
        }
        _ => name.rsplit_once(' ').unwrap_or((name, "")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::look::Typeface;

    #[test]
    fn a_players_text_stays_text_even_with_no_system_font() {
        let typeface = Typeface::plain();
        let (text, size) = ("</text><image href='x'/> & \u{1}", Vec2::new(300.0, 20.0));
        let svg = document(&Pen(&typeface).plaque(&Plaque::text(text, 16, INK), size), size);
        assert!(!svg.contains("<image") && typeface.set(&svg).unwrap().has_text_nodes());
    }
}
