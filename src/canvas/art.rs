//! The kinds of picture that can be drawn. A value says all that its picture depends on, so it is also the cache's key.

use bevy_egui::egui::{Align, Color32, Vec2, vec2};
use taoyuan_sanguosha::{CardKind, Face, GeneralId, Rank, Suit};
use taoyuan_text::Narrator;

pub(crate) const CARD: Vec2 = vec2(106.0, 148.0);
pub(crate) const SEAT: Vec2 = vec2(144.0, 187.0);
pub(super) const BACKDROP: Vec2 = vec2(1440.0, 810.0);
/// How far a glow reaches.
pub(super) const GLOW: f32 = 14.0;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Art {
    Backdrop(&'static str),
    Card(CardArt),
    CardBack,
    /// A framed portrait with its name. With no id, an empty frame.
    Portrait {
        id: Option<String>,
        name: String,
    },
    Plaque(Plaque),
    /// A card's name down a narrow strip, for when the card is mostly covered.
    Spine(String),
    /// 勾玉, a point of HP: white and ready to tint, or hollow.
    Magatama {
        full: bool,
    },
    Glow,
    /// A soft line, to be stretched along its length.
    Beam,
    Arrowhead,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CardArt {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) footer: String,
    /// A virtual card has none.
    pub(super) pips: Option<(Suit, Rank)>,
}

impl Art {
    pub(crate) fn card(narrator: Narrator, face: Face) -> Self {
        Self::card_of(narrator, face.kind, Some((face.suit, face.rank)))
    }

    pub(crate) fn card_of(narrator: Narrator, kind: CardKind, pips: Option<(Suit, Rank)>) -> Self {
        Self::Card(CardArt {
            id: narrator.content.kind(kind).id.clone(),
            name: narrator.kind(kind),
            footer: narrator.category(kind),
            pips,
        })
    }

    pub(crate) fn general(narrator: Narrator, general: GeneralId) -> Self {
        Self::Portrait {
            id: Some(narrator.content.general(general).id.clone()),
            name: narrator.general(general),
        }
    }
}

/// A line of text, a rounded plate, or the one on the other. Text too long for it is made smaller.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plaque {
    pub(super) text: String,
    pub(super) size: u8,
    pub(super) ink: Color32,
    pub(super) align: Align,
    pub(super) fill: Color32,
    pub(super) edge: Color32,
    pub(super) radius: u8,
    pub(super) pips: Option<(Suit, Rank)>,
}

impl Plaque {
    pub(crate) fn text(text: impl Into<String>, size: u8, ink: Color32) -> Self {
        let none = Color32::TRANSPARENT;
        Self {
            text: text.into(),
            size,
            ink,
            align: Align::Center,
            fill: none,
            edge: none,
            radius: 0,
            pips: None,
        }
    }

    pub(crate) fn plate(fill: Color32, edge: Color32, radius: u8) -> Self {
        Self::text("", 0, fill).on(fill, edge, radius)
    }

    pub(crate) fn on(self, fill: Color32, edge: Color32, radius: u8) -> Self {
        Self { fill, edge, radius, ..self }
    }

    pub(crate) fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Shows the card's suit and rank at the right end.
    pub(crate) fn pips(self, face: Face) -> Self {
        Self { pips: Some((face.suit, face.rank)), ..self }
    }
}

impl From<Plaque> for Art {
    fn from(plaque: Plaque) -> Self {
        Self::Plaque(plaque)
    }
}
