//! Cards, causes and picks as records, positions and dumps spell them.

use taoyuan_game::Seat;

use super::Catalogue;
use crate::terms::{Cause, Face, Kingdom, Pick, Suit};

impl Catalogue {
    /// A card as scenario files name it, such as `slash ♠7`.
    pub(crate) fn describe(&self, face: Face) -> String {
        format!("{} {}{}", self.kind(face.kind).id, face.suit.symbol(), face.rank)
    }

    pub(crate) fn cause_id(&self, cause: Cause) -> &str {
        match cause {
            Cause::Card(kind) => &self.kind(kind).id,
            Cause::Skill(skill) => &self.skill(skill).id,
        }
    }

    /// Such as `slash/spade/8/1`: the last number counts identical cards before this one.
    pub fn card_in_words(&self, face: Face) -> String {
        let twins = self
            .cards()
            .iter()
            .take(face.id.index())
            .filter(|&&other| Face { id: face.id, ..other } == face)
            .count();
        format!("{}/{}/{}/{twins}", self.kind(face.kind).id, face.suit.id(), face.rank.number())
    }

    pub fn card_from_words(&self, words: &str) -> Option<Face> {
        let kind = self.find_kind(words.split_once('/')?.0)?;
        self.cards().iter().copied().find(|&face| face.kind == kind && self.card_in_words(face) == words)
    }

    pub(crate) fn pick_in_words(&self, pick: Pick) -> String {
        match pick {
            Pick::Skill(skill) => format!("skill:{}", self.skill(skill).id),
            Pick::Card(card) => format!("card:{}", self.card_in_words(self.card(card))),
            Pick::Target(seat) => format!("seat:{}", seat.number()),
            Pick::Suit(suit) => format!("suit:{}", suit.id()),
            Pick::General(general) => format!("general:{}", self.general(general).id),
            Pick::Kind(kind) => format!("kind:{}", self.kind(kind).id),
            Pick::Option(option) => format!("option:{}", self.option(option).id),
            Pick::Kingdom(kingdom) => format!("kingdom:{}", kingdom.id()),
            Pick::Hidden => "hidden".to_owned(),
            Pick::Bottom => "bottom".to_owned(),
        }
    }

    pub(crate) fn pick_from_words(&self, words: &str) -> Option<Pick> {
        match words.split_once(':').unwrap_or((words, "")) {
            ("skill", id) => self.find_skill(id).map(Pick::Skill),
            ("card", name) => self.card_from_words(name).map(|face| Pick::Card(face.id)),
            ("seat", number) => Seat::new(number.parse::<usize>().ok()?.checked_sub(1)?).map(Pick::Target),
            ("suit", id) => Suit::ALL.into_iter().find(|suit| suit.id() == id).map(Pick::Suit),
            ("general", id) => self.find_general(id).map(Pick::General),
            ("kind", id) => self.find_kind(id).map(Pick::Kind),
            ("option", id) => self.find_option(id).map(Pick::Option),
            ("kingdom", id) => {
                Kingdom::MORTAL.into_iter().find(|kingdom| kingdom.id() == id).map(Pick::Kingdom)
            }
            ("hidden", "") => Some(Pick::Hidden),
            ("bottom", "") => Some(Pick::Bottom),
            _ => None,
        }
    }
}
