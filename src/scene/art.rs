//! The kinds of picture that can be drawn. A value says all that its picture depends on, so it is also the cache's key.

use bevy_egui::egui::{Align, Color32, Rect, Vec2, pos2, vec2};
use taoyuan_art::{Asset, Effect, Key, Part};
use taoyuan_sanguosha::{CardKind, Face, GeneralId, PairedView, Rank, Suit};
use taoyuan_text::Narrator;

pub(crate) const CARD: Vec2 = vec2(106.0, 148.0);
pub(crate) const SEAT: Vec2 = vec2(144.0, 187.0);
pub(crate) const TILE: Vec2 = vec2(60.0, 84.0);
/// Where a card's picture goes, within its frame.
pub(crate) const CARD_WINDOW: Rect = Rect::from_min_max(pos2(8.0, 53.0), pos2(98.0, 128.0));
/// How far a glow reaches.
pub(super) const GLOW: f32 = 14.0;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Art {
    /// Whatever the packs have for this key.
    Picture(Key),
    /// All of one file, in its own shape.
    File(Asset),
    /// A picture with a word on it.
    Seal(Part, Plaque),
    Card(CardArt),
    CardBack,
    /// A framed portrait with its name. With no id, an empty frame.
    Portrait {
        id: Option<String>,
        name: String,
    },
    /// A main and a deputy side by side in one frame, which may be wider than a portrait's.
    Pair([Half; 2]),
    Plaque(Plaque),
    /// A card as a narrow strip: its name downwards, beneath its rank and suit if it is given them.
    Spine(String, Option<(Suit, Rank)>),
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

/// One general of a pair. With no id, its back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Half {
    pub(super) id: Option<String>,
    pub(super) name: String,
    /// The viewer has seen it, but it is hidden.
    pub(super) is_veiled: bool,
}

impl Half {
    pub(crate) fn of(narrator: Narrator, paired: PairedView) -> Self {
        Self {
            id: paired.general.and_then(|general| portrait_id(narrator, general)),
            name: paired.general.map(|general| narrator.general(general)).unwrap_or_default(),
            is_veiled: paired.hidden && paired.general.is_some(),
        }
    }

    pub(crate) fn unnamed(self) -> Self {
        Self { name: String::new(), ..self }
    }
}

fn portrait_id(narrator: Narrator, general: GeneralId) -> Option<String> {
    Key::General(narrator.content.general(general).id.clone()).among(narrator.content).id().map(str::to_owned)
}

impl Art {
    /// What it takes from the packs.
    pub(super) fn keys(&self) -> Vec<Key> {
        match self {
            Self::Picture(key) => vec![key.clone()],
            Self::Seal(part, _) => vec![(*part).into()],
            Self::Card(card) => vec![Part::CardFrame.into(), Key::Card(card.id.clone())],
            Self::CardBack => vec![Part::CardBack.into()],
            Self::Portrait { id, .. } => {
                let parts = [Part::GeneralFrame, Part::GeneralBack].map(Key::from);
                parts.into_iter().chain(id.clone().map(Key::General)).collect()
            }
            Self::Pair(halves) => {
                let parts = [Part::GeneralFrame, Part::GeneralBack].map(Key::from);
                parts
                    .into_iter()
                    .chain(halves.iter().filter_map(|it| it.id.clone().map(Key::General)))
                    .collect()
            }
            Self::File(_) | Self::Plaque(_) | Self::Spine(..) | Self::Glow | Self::Beam | Self::Arrowhead => {
                Vec::new()
            }
        }
    }

    pub(super) fn reads_files(&self) -> bool {
        matches!(self, Self::File(_)) || !self.keys().is_empty()
    }

    /// There is only one of it, whose shape changes with the window's.
    pub(super) fn follows_window(&self) -> bool {
        matches!(self, Self::Picture(Key::Part(Part::Table | Part::Menu | Part::Dashboard | Part::Felt)))
    }

    pub(crate) fn card(narrator: Narrator, face: Face) -> Self {
        Self::card_of(narrator, face.kind, Some((face.suit, face.rank)))
    }

    pub(crate) fn card_of(narrator: Narrator, kind: CardKind, pips: Option<(Suit, Rank)>) -> Self {
        let key = Key::Card(narrator.content.kind(kind).id.clone()).among(narrator.content);
        Self::Card(CardArt {
            id: key.id().unwrap_or_default().to_owned(),
            name: narrator.kind(kind),
            footer: narrator.category(kind),
            pips,
        })
    }

    pub(crate) fn general(narrator: Narrator, general: GeneralId) -> Self {
        Self::Portrait { id: portrait_id(narrator, general), name: narrator.general(general) }
    }

    /// With none, the back of a general's card.
    pub(crate) fn general_or_back(narrator: Narrator, general: Option<GeneralId>) -> Self {
        general.map_or(Self::Portrait { id: None, name: String::new() }, |it| Self::general(narrator, it))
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
    pub(super) is_title: bool,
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
            is_title: false,
        }
    }

    pub(crate) fn plate(fill: Color32, edge: Color32, radius: u8) -> Self {
        Self::text("", 0, fill).on(fill, edge, radius)
    }

    pub(crate) fn on(self, fill: Color32, edge: Color32, radius: u8) -> Self {
        Self { fill, edge, radius, ..self }
    }

    /// In the brush font.
    pub(crate) fn title(self) -> Self {
        Self { is_title: true, ..self }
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

impl From<taoyuan_mahjong::Tile> for Art {
    fn from(tile: taoyuan_mahjong::Tile) -> Self {
        Self::Picture(Key::Tile(tile))
    }
}

impl From<Part> for Art {
    fn from(part: Part) -> Self {
        Self::Picture(part.into())
    }
}

impl From<Effect> for Art {
    fn from(effect: Effect) -> Self {
        Self::Picture(effect.into())
    }
}
