//! A general, a kind of card or a tile, and what the gallery says of it.

use bevy_egui::egui::Vec2;
use taoyuan_art::Key;
use taoyuan_mahjong::Tile;
use taoyuan_sanguosha::{CardKind, Content, GeneralId};
use taoyuan_text::{Announcer, Narrator};
use taoyuan_words::tr;

use crate::scene::{Art, CARD, SEAT, TILE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exhibit {
    General(GeneralId),
    Card(CardKind),
    Tile(Tile),
}

/// A part of the gallery.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) enum Wing {
    Generals,
    Cards,
    Tiles,
}

impl Exhibit {
    pub(super) fn wing(self) -> Wing {
        match self {
            Self::General(_) => Wing::Generals,
            Self::Card(_) => Wing::Cards,
            Self::Tile(_) => Wing::Tiles,
        }
    }

    pub(super) fn id(self, content: &Content) -> String {
        match self {
            Self::General(general) => content.general(general).id.clone(),
            Self::Card(kind) => content.kind(kind).id.clone(),
            Self::Tile(tile) => tile.to_string(),
        }
    }

    pub(super) fn key(self, content: &Content) -> Key {
        match self {
            Self::General(_) => Key::General(self.id(content)),
            Self::Card(_) => Key::Card(self.id(content)),
            Self::Tile(tile) => Key::Tile(tile),
        }
    }

    pub(super) fn size(self) -> Vec2 {
        [SEAT, CARD, TILE][self.wing() as usize]
    }

    /// A card is shown as the first of its kind in the deck.
    pub(super) fn art(self, narrator: Narrator) -> Art {
        match self {
            Self::Tile(tile) => tile.into(),
            Self::General(general) => Art::general(narrator, general),
            Self::Card(kind) => {
                let first = narrator.content.cards().iter().find(|face| face.kind == kind);
                Art::card_of(narrator, kind, first.map(|face| (face.suit, face.rank)))
            }
        }
    }

    /// Titles, each with its text.
    pub(super) fn entries(self, narrator: Narrator) -> Vec<(String, String)> {
        match self {
            Self::Tile(tile) => vec![(Announcer(narrator.text).tile(tile), String::new())],
            Self::General(general) => {
                let skills = narrator.content.general(general).skills.iter();
                let skills = skills.map(|&skill| (narrator.skill(skill), narrator.skill_text(skill)));
                [(narrator.general_facts(general), String::new())].into_iter().chain(skills).collect()
            }
            Self::Card(kind) => {
                let mut copies: Vec<_> =
                    narrator.content.cards().iter().filter(|face| face.kind == kind).collect();
                copies.sort_by_key(|face| (face.suit, face.rank));
                let pips: Vec<_> = copies.iter().map(|face| face.pips()).collect();
                let copies = tr!(narrator.text, "gallery-copies", count = pips.len(), pips = pips.join(" "));
                vec![(narrator.kind_facts(kind), narrator.kind_text(kind)), (String::new(), copies)]
            }
        }
    }
}
