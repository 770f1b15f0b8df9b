//! A general or a kind of card, and what the gallery says of it.

use bevy_egui::egui::Vec2;
use taoyuan_packs::Key;
use taoyuan_sanguosha::{CardKind, Content, GeneralId};
use taoyuan_text::{Narrator, tr};

use crate::canvas::{Art, CARD, SEAT};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exhibit {
    General(GeneralId),
    Card(CardKind),
}

impl Exhibit {
    pub(super) fn id(self, content: &Content) -> &str {
        match self {
            Self::General(general) => &content.general(general).id,
            Self::Card(kind) => &content.kind(kind).id,
        }
    }

    pub(super) fn key(self, content: &Content) -> Key {
        let id = self.id(content).to_owned();
        if let Self::Card(_) = self { Key::Card(id) } else { Key::General(id) }
    }

    pub(super) fn size(self) -> Vec2 {
        if let Self::Card(_) = self { CARD } else { SEAT }
    }

    /// A card is shown as the first of its kind in the deck.
    pub(super) fn art(self, narrator: Narrator) -> Art {
        match self {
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
            Self::General(general) => {
                let skills = narrator.content.general(general).skills.iter();
                let skills = skills.map(|&skill| (narrator.skill(skill), narrator.skill_text(skill)));
                [(narrator.general_facts(general), String::new())].into_iter().chain(skills).collect()
            }
            Self::Card(kind) => {
                let mut copies: Vec<_> =
                    narrator.content.cards().iter().filter(|face| face.kind == kind).collect();
                copies.sort_by_key(|face| (face.suit, face.rank));
                let pips: Vec<_> =
                    copies.iter().map(|face| format!("{}{}", face.suit.symbol(), face.rank)).collect();
                let copies = tr!(narrator.text, "gallery-copies", count = pips.len(), pips = pips.join(" "));
                vec![(narrator.kind_facts(kind), narrator.kind_text(kind)), (String::new(), copies)]
            }
        }
    }
}
