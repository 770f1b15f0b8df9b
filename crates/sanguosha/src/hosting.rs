//! Sanguosha as a [`Hosted`] game.

use taoyuan_table::{Events, Hosted, Seat, SeatSet};

use crate::{Answer, Content, Event, Face, Kingdom, PLAYERS, Pick, Sanguosha, SeatView, Suit, View};

/// Cards, skills and marks in all. A real table has a few hundred.
const MOST_ON_A_TABLE: usize = 2_000;

impl Content {
    /// Such as `slash/spade/8/1`: the last number counts identical cards before this one.
    pub(crate) fn card_in_words(&self, face: Face) -> String {
        let twins = self
            .cards()
            .iter()
            .take(face.id.index())
            .filter(|&&other| Face { id: face.id, ..other } == face)
            .count();
        format!("{}/{}/{}/{twins}", self.kind(face.kind).id, face.suit.id(), face.rank.number())
    }

    pub(crate) fn card_from_words(&self, words: &str) -> Option<Face> {
        let kind = self.find_kind(words.split_once('/')?.0)?;
        self.cards().iter().copied().find(|&face| face.kind == kind && self.card_in_words(face) == words)
    }

    fn pick_in_words(&self, pick: Pick) -> String {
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

    fn pick_from_words(&self, words: &str) -> Option<Pick> {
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

impl Hosted for Sanguosha {
    fn ends_turn(event: &Event) -> bool {
        matches!(event, Event::TurnEnded { .. })
    }

    fn is_plausible(view: &View) -> bool {
        let held = |seat: &SeatView| {
            let piled: usize = seat.piles.iter().map(|pile| 1 + pile.cards.len()).sum();
            let powers = seat.skills.len()
                + seat.effects.len()
                + seat.spent.len()
                + seat.marks.len()
                + seat.avatars.len();
            seat.hand.len() + seat.judgement.len() + piled + powers
        };
        PLAYERS.contains(&view.seats.len())
            && view.discard.len() + view.processing.len() + view.seats.iter().map(held).sum::<usize>()
                <= MOST_ON_A_TABLE
            && view.viewer().seat().is_none_or(|seat| view.seat(seat).is_some())
    }

    fn winners(&self) -> SeatSet {
        self.outcome.map_or(SeatSet::EMPTY, |outcome| outcome.winners)
    }

    fn concede(&mut self, seat: Seat, events: &mut Events<Event>) {
        if self.lives(seat) && self.give_up(seat) {
            self.resolve(events);
        }
    }

    fn amend(&mut self, amendment: &str, events: &mut Events<Event>) -> bool {
        self.reload(amendment, events)
    }

    fn additions(&self) -> Option<String> {
        self.latest_content().additions()
    }

    fn answer_in_words(&self, answer: &Answer) -> String {
        match answer {
            Answer::Pass => "pass".to_owned(),
            Answer::Confirm(picks) => picks
                .iter()
                .fold("confirm".to_owned(), |words, &pick| words + " " + &self.content.pick_in_words(pick)),
        }
    }

    fn answer_from_words(&self, words: &str) -> Option<Answer> {
        match words.strip_prefix("confirm") {
            Some(picks) => picks
                .split_whitespace()
                .map(|pick| self.content.pick_from_words(pick))
                .collect::<Option<_>>()
                .map(Answer::Confirm),
            None => (words == "pass").then_some(Answer::Pass),
        }
    }
}
