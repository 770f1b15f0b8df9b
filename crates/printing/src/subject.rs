//! What is printed.

use taoyuan_sanguosha::{CardKind, Content, GeneralId, Rank, Suit};
use taoyuan_text::{Aliases, Narrator};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    General(GeneralId),
    /// One that is not in the deck has no suit or rank.
    Card(CardKind, Option<(Suit, Rank)>),
}

impl Subject {
    /// The first of its kind in the deck.
    pub fn card(content: &Content, kind: CardKind) -> Self {
        let first = content.cards().iter().find(|face| face.kind == kind);
        Self::Card(kind, first.map(|face| (face.suit, face.rank)))
    }

    /// A general or else a card, by its id or by its name in any language.
    pub fn named(content: &Content, name: &str) -> Option<Self> {
        let (name, aliases) = (name.trim(), Aliases::load());
        let ids = [name.to_lowercase()].into_iter().chain(aliases.ids(name));
        let mut ids = ids.chain(content.ids_named(name).map(str::to_owned));
        let general = aliases.general(content, name).map(Self::General);
        general.or_else(|| Some(Self::card(content, ids.find_map(|id| content.find_kind(&id))?)))
    }

    pub fn generals(content: &Content) -> Vec<Self> {
        content.generals().map(Self::General).collect()
    }

    /// Every copy of every card, with those of a kind together.
    pub fn deck(content: &Content) -> Vec<Self> {
        let mut faces = content.cards().to_vec();
        faces.sort_by_key(|face| (content.kind(face.kind).category, face.kind, face.suit, face.rank));
        faces.into_iter().map(|face| Self::Card(face.kind, Some((face.suit, face.rank)))).collect()
    }

    /// The generals, and then the deck.
    pub fn all(content: &Content) -> Vec<Self> {
        [Self::generals(content), Self::deck(content)].concat()
    }

    pub fn name(self, narrator: Narrator) -> String {
        match self {
            Self::General(general) => narrator.general(general),
            Self::Card(kind, _) => narrator.kind(kind),
        }
    }
}
