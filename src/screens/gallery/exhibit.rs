//! A general, a kind of card or a tile, and what the gallery says of it.

use bevy_egui::egui::Vec2;
use taoyuan_art::Key;
use taoyuan_mahjong::Tile;
use taoyuan_printing::Subject;
use taoyuan_sanguosha::{CardKind, Content, GeneralId, plain_id};
use taoyuan_text::{Announcer, Keywords, Narrator};
use taoyuan_words::tr;

use crate::finder::Findable;
use crate::scene::{Art, CARD, SEAT, TILE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exhibit {
    General(GeneralId),
    Card(CardKind),
    Tile(Tile),
}

/// A part of the gallery.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wing {
    Generals,
    Cards,
    Tiles,
}

impl Wing {
    pub(super) fn exhibits(self, content: &Content) -> Vec<Exhibit> {
        match self {
            Self::Generals => content.generals().map(Exhibit::General).collect(),
            Self::Cards => {
                let mut kinds: Vec<_> = content.kinds().collect();
                kinds.sort_by_key(|&kind| content.kind(kind).category);
                kinds.into_iter().map(Exhibit::Card).collect()
            }
            Self::Tiles => Tile::all().map(Exhibit::Tile).collect(),
        }
    }
}

impl From<GeneralId> for Exhibit {
    fn from(general: GeneralId) -> Self {
        Self::General(general)
    }
}

impl Findable for Exhibit {
    fn general(self) -> Option<GeneralId> {
        if let Self::General(general) = self { Some(general) } else { None }
    }

    fn id(self, content: &Content) -> String {
        match self {
            Self::General(general) => content.general(general).id.clone(),
            Self::Card(kind) => content.kind(kind).id.clone(),
            Self::Tile(tile) => tile.to_string(),
        }
    }

    /// A card is shown as the first of its kind in the deck.
    fn art(self, narrator: Narrator) -> Art {
        match self {
            Self::Tile(tile) => tile.into(),
            Self::General(general) => Art::general(narrator, general),
            Self::Card(kind) => {
                let first = narrator.content.cards().iter().find(|face| face.kind == kind);
                Art::card_of(narrator, kind, first.map(|face| (face.suit, face.rank)))
            }
        }
    }

    fn size(self) -> Vec2 {
        match self {
            Self::General(_) => SEAT,
            Self::Card(_) => CARD,
            Self::Tile(_) => TILE,
        }
    }
}

impl Exhibit {
    /// What a picture for it is filed under.
    pub(super) fn key(self, content: &Content) -> Key {
        match self {
            Self::General(_) => Key::General(plain_id(&self.id(content)).to_owned()),
            Self::Card(_) => Key::Card(plain_id(&self.id(content)).to_owned()),
            Self::Tile(tile) => Key::Tile(tile),
        }
    }

    /// What its pictures are on the shelf under.
    pub(super) fn shelf_key(self, content: &Content) -> Key {
        match self {
            Self::General(_) => Key::General(self.id(content)).among(content),
            Self::Card(_) => Key::Card(self.id(content)).among(content),
            Self::Tile(_) => self.key(content),
        }
    }

    /// A tile is not printed.
    pub(super) fn subject(self, content: &Content) -> Option<Subject> {
        match self {
            Self::General(general) => Some(Subject::General(general)),
            Self::Card(kind) => Some(Subject::card(content, kind)),
            Self::Tile(_) => None,
        }
    }

    pub(super) fn keywords(self, content: &Content) -> Keywords {
        Keywords::in_every_language(content, |narrator, keywords| {
            keywords.add_name(&match self {
                Self::General(general) => narrator.general(general),
                Self::Card(kind) => narrator.kind(kind),
                Self::Tile(tile) => Announcer(narrator.text).tile(tile),
            });
            let entries = self.entries(narrator).into_iter().flat_map(<[String; 2]>::from);
            entries.chain([self.id(content)]).for_each(|text| keywords.add_text(&text));
        })
    }

    /// Titles, each with its text.
    pub(super) fn entries(self, narrator: Narrator) -> Vec<(String, String)> {
        match self {
            Self::Tile(tile) => vec![(Announcer(narrator.text).tile(tile), String::new())],
            Self::General(general) => {
                let info = narrator.content.general(general);
                let skills =
                    info.skills.iter().map(|&skill| (narrator.skill(skill), narrator.skill_text(skill)));
                [(narrator.general_facts(general), narrator.pack(&info.pack))]
                    .into_iter()
                    .chain(skills)
                    .chain(narrator.companions(general).map(|line| (String::new(), line)))
                    .collect()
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
