//! A card of the deck: its suit, rank and name, its picture, and its text beneath.

use taoyuan_art::{Anchor, ArtPackId, Asset, Key, Part, Style, is_chinese, suit_outline};
use taoyuan_sanguosha::{CardKind, Colour, Rank, Suit};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use crate::PrintError;
use crate::passage::{Paragraph, Passage, Room};
use crate::proof::{Area, FACE, INK, PAPER, Proof, WIDTH, bold, fill, stroke};

const BRONZE: &str = "#8a6f38";
const RED: &str = "#b8241c";
const PIPS: Area = Area { x: 56.0, y: 56.0, width: 82.0, height: 136.0 };
const PICTURE_TOP: f32 = 200.0;
/// Its width over its height, as at the table, so that a crop shows the same part.
const PICTURE_SHAPE: f32 = 90.0 / 75.0;
const TEXT: Room = Room { width: 474.0, usual: 150.0, most: 340.0 };
const TEXT_BOTTOM: f32 = 786.0;
const LEAST_PANEL: f32 = 130.0;

pub(crate) fn draw(
    proof: &mut Proof,
    narrator: Narrator,
    kind: CardKind,
    pips: Option<(Suit, Rank)>,
) -> Result<(), PrintError> {
    let (info, name) = (narrator.content.kind(kind), narrator.kind(kind));
    let paragraphs = [Paragraph { label: None, text: narrator.kind_text(kind) }];
    let passage = Passage::fit(proof.lettering, &paragraphs, TEXT)
        .ok_or_else(|| PrintError::TooMuchText(name.clone()))?;
    let (width, height) = (TEXT.width + 32.0, (passage.height + 44.0).max(LEAST_PANEL));
    let panel = Area { x: (WIDTH - width) / 2.0, y: TEXT_BOTTOM - height, width, height };

    proof.draw(&FACE.svg(0.0, &fill(PAPER)))?;
    // The frame's own rim and round corners go beneath the border.
    let frame = proof.lay(Part::CardFrame, FACE.shrunk(-5.0));
    let place = |asset: &Asset| if asset.style() == Style::Art { window_above(panel) } else { FACE };
    let picture = proof.find(&Key::Card(info.id.clone()).among(narrator.content), place);
    let style = picture.as_ref().map_or(Style::Art, |(asset, _)| asset.style());
    if let Some((asset, picture)) = picture {
        proof.put(&picture, place(asset));
    }

    // Off the default rice paper, the lettering brings paper of its own.
    let is_on_paper = style == Style::Art && frame.is_some_and(|frame| *frame.pack() == ArtPackId::BuiltIn);
    let mut svg = pips.map(|pips| corner(proof, pips, is_on_paper)).unwrap_or_default();
    if style != Style::Face {
        svg += &heading(proof, &name, is_on_paper);
    }
    svg += &panel.svg(12.0, &(fill("#fffaea") + r#"fill-opacity=".92" "# + &stroke(BRONZE, 1.8)));
    svg += &passage.centred(Area { height: panel.height - 10.0, ..panel });
    let range = info.range.map(|range| tr!(narrator.text, "detail-range", range = range));
    svg += &tag(proof, &Vec::from_iter([narrator.category(kind)].into_iter().chain(range)).join(" · "));
    proof.draw(&svg)
}

fn window_above(panel: Area) -> Area {
    let room = panel.y - PICTURE_TOP - 14.0;
    let width = (room * PICTURE_SHAPE).min(panel.width);
    let height = width / PICTURE_SHAPE;
    Area { x: (WIDTH - width) / 2.0, y: PICTURE_TOP + (room - height) / 2.0, width, height }
}

fn corner(proof: &Proof, (suit, rank): (Suit, Rank), is_on_paper: bool) -> String {
    let (colour, x) = (if suit.colour() == Colour::Red { RED } else { INK }, PIPS.middle()[0]);
    let plate = (!is_on_paper).then(|| PIPS.svg(14.0, &(fill(PAPER) + &stroke(BRONZE, 2.0))));
    let (at, ink) = ([x, PIPS.y + 36.0], bold(colour, 90.0));
    plate.unwrap_or_default()
        + &proof.lettering.line(&rank.to_string(), at, Anchor::Middle, 66.0, PIPS.width - 12.0, &ink)
        + &suit_outline(suit, [x - 27.0, PIPS.y + 72.0], 54.0, &fill(colour))
}

/// In the middle of the card if it is short enough, and else in the room beside the suit and rank.
fn heading(proof: &Proof, name: &str, is_on_paper: bool) -> String {
    let (size, family) = (if is_chinese(name) { 116.0 } else { 76.0 }, proof.family_for(name));
    let (left, right) = (PIPS.right() + 12.0, WIDTH - PIPS.x - 8.0);
    let x = (left + proof.lettering.width(name, size) / 2.0).clamp(WIDTH / 2.0, (left + right) / 2.0);
    let line = |style: String| {
        proof.lettering.line(
            name,
            [x, PIPS.middle()[1]],
            Anchor::Middle,
            size,
            right - left,
            &(style + &family),
        )
    };
    let halo = (!is_on_paper).then(|| line(fill(PAPER) + &stroke(PAPER, 12.0)));
    halo.unwrap_or_default() + &line(bold(INK, 50.0))
}

/// It sits on the panel's lower edge.
fn tag(proof: &Proof, words: &str) -> String {
    const SIZE: f32 = 24.0;
    let width = proof.lettering.width(words, SIZE) + 44.0;
    let plate = Area { x: (WIDTH - width) / 2.0, y: TEXT_BOTTOM - 14.0, width, height: 38.0 };
    plate.svg(19.0, &(fill("#75201f") + &stroke(BRONZE, 1.8)))
        + &proof.lettering.line(words, plate.middle(), Anchor::Middle, SIZE, width, &bold(PAPER, SIZE))
}
