//! The position at the start of the present turn, for saves and bug reports.

use std::collections::BTreeMap;
use std::sync::Arc;

use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use crate::state::{
    Bookmark, Card, Expiry, GeneralName, Instance, Kept, Memory, Paired, Position, Rest, SeatPosition, Until,
};
use crate::terms::{GeneralId, GeneralSlot, SkillId};

impl Sanguosha {
    /// Has the game note its position as each turn starts.
    pub fn keep_bookmarks(&mut self) {
        self.bookmark = Bookmark::Wanted;
    }

    /// The position at the start of the latest turn, if it was noted.
    pub fn bookmark(&self) -> Option<&Arc<Position>> {
        if let Bookmark::At(position) = &self.bookmark { Some(position) } else { None }
    }

    /// `last` is who had the last regular turn, which is `turn` unless this one is extra.
    #[inline]
    pub(crate) fn move_bookmark(&mut self, turn: Seat, last: Option<Seat>) {
        if !matches!(self.bookmark, Bookmark::Unwanted) {
            self.note_position(turn, last);
        }
    }

    fn note_position(&mut self, turn: Seat, last: Option<Seat>) {
        self.bookmark = Bookmark::At(Arc::new(self.position_at(turn, last)));
    }

    /// The table as it lies, as if this turn were about to start.
    pub(crate) fn position_at(&self, turn: Seat, last: Option<Seat>) -> Position {
        Position {
            seats: self.everyone().iter().map(|seat| self.seat_position(seat)).collect(),
            mode: self.mode,
            opening: false,
            choosing: false,
            draft: Vec::new(),
            commanded: self.commanded,
            spare: Some(self.general_names(&self.spare_generals)),
            turn: Some(turn.to_string()),
            after: last.filter(|&last| last != turn).map(|last| last.to_string()),
            phase: None,
            round: Some(self.round),
            extra_turns: self.extra_turns.iter().map(Seat::to_string).collect(),
            deck: self.card_names(self.deck.iter().rev().copied()),
            discard: self.card_names(self.discard.iter().copied()),
            rest: Rest::Out,
            switched_off: self
                .safeguards
                .switched_off
                .iter()
                .map(|&it| self.content.cause_id(it).to_owned())
                .collect(),
            seed: 0,
            chance: Some(self.chance.state()),
        }
    }

    fn card_name(&self, card: Card) -> String {
        self.content.card_in_words(self.printed(card))
    }

    fn card_names(&self, cards: impl Iterator<Item = Card>) -> Vec<String> {
        cards.map(|card| self.card_name(card)).collect()
    }

    fn general_names(&self, generals: &[GeneralId]) -> Vec<String> {
        generals.iter().map(|&general| self.content.general(general).id.clone()).collect()
    }

    fn seat_position(&self, seat: Seat) -> SeatPosition {
        let (player, content) = (self.player(seat), &self.content);
        let skill = |skill: SkillId| content.skill(skill).id.clone();
        let general = |general: GeneralId| content.general(general).id.clone();
        let borrowed = player.avatars.shape.and_then(|shape| shape.skill);
        let expiry = |until| match until {
            Until::PhaseEnd => Expiry::PhaseEnd,
            Until::TurnEnd => Expiry::TurnEnd,
            Until::TurnOf(seat) => Expiry::TurnOf(seat.to_string()),
            Until::GameEnd => Expiry::GameEnd,
        };
        let kept = |memory| match memory {
            Memory::Nothing => None,
            Memory::Number(number) => Some(Kept::Number(number)),
            Memory::Seats(seats) => Some(Kept::Seats(seats.iter().map(|seat| seat.to_string()).collect())),
        };
        // A pair's own skills go without saying.
        let is_printed = |own: &Instance| {
            let paired = player.pair.as_ref().zip(own.slot()).map(|(pair, slot)| pair.slot(slot));
            let paired = paired.filter(|it| it.hidden == own.hidden && !it.stripped);
            paired.is_some_and(|it| content.skills_in_pair(it.general).any(|skill| skill == own.skill))
        };
        let mut piles = BTreeMap::<String, Vec<String>>::new();
        for &(pile, card) in &player.piles {
            piles.entry(content.pile_id(pile).to_owned()).or_default().push(self.card_name(card));
        }
        let slots = || player.pair.iter().flat_map(|pair| GeneralSlot::ALL.into_iter().zip(pair.slots));
        let seers = |seen_by: SeatSet| seen_by.without(seat).iter().map(|it| it.to_string()).collect();
        let was_seen = |&(_, it): &(_, Paired)| ![SeatSet::only(seat), SeatSet::ALL].contains(&it.seen_by);
        let was_revealed = |&(_, it): &(_, Paired)| it.hidden && it.seen_by == SeatSet::ALL;
        let in_play = slots().filter(|(_, it)| !it.hidden && !it.stripped);
        let printed = in_play.flat_map(|(_, it)| content.skills_in_pair(it.general));
        SeatPosition {
            general: player.general.filter(|_| player.pair.is_none()).map(general),
            generals: slots().map(|(_, it)| GeneralName::new(&general(it.general), it.hidden)).collect(),
            stripped: slots().filter(|(_, it)| it.stripped).map(|(slot, _)| slot).collect(),
            seen: slots().filter(was_seen).map(|(slot, it)| (slot, seers(it.seen_by))).collect(),
            hidden_again: slots().filter(was_revealed).map(|(slot, _)| slot).collect(),
            lost: printed.filter(|&it| !player.skills.owns(it)).map(skill).collect(),
            offer: player.pair.as_ref().map_or(Vec::new(), |pair| self.general_names(&pair.passed_over)),
            line_up: self.general_names(&player.line_up),
            role: player.role,
            kingdom: player.kingdom,
            gender: player.gender,
            hp: Some(player.hp),
            max_hp: Some(player.max_hp.max(1)),
            dead: !self.lives(seat),
            face_down: player.face_down,
            chained: player.chained,
            skills: Some(
                player
                    .skills
                    .own()
                    .filter(|own| !own.granted)
                    .filter(|own| !is_printed(own))
                    .map(|own| own.skill)
                    .filter(|&own| Some(own) != borrowed)
                    .map(skill)
                    .collect(),
            ),
            dormant: player
                .skills
                .own()
                .filter(|own| own.hidden && !is_printed(own))
                .map(|own| skill(own.skill))
                .collect(),
            memories: player
                .skills
                .held
                .iter()
                .filter_map(|each| Some((skill(each.skill), kept(each.memory)?)))
                .collect(),
            spent: player.skills.spent.iter().copied().map(skill).collect(),
            effects: player.skills.lasting().map(|(effect, until)| (skill(effect), expiry(until))).collect(),
            marks: player
                .marks
                .iter()
                .map(|&(mark, count)| (content.mark_id(mark).to_owned(), count))
                .collect(),
            hand: self.card_names(player.hand.iter().copied()),
            equipment: self.card_names(player.equipped()),
            judgement: player
                .judgement
                .iter()
                .map(|&(card, kind)| format!("{} as {}", self.card_name(card), content.kind(kind).id))
                .collect(),
            piles,
            avatars: self.general_names(&player.avatars.held),
            shape: player
                .avatars
                .shape
                .map(|shape| (general(shape.general), shape.skill.map(skill).unwrap_or_default())),
        }
    }
}
