//! What the editor can do to a table.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_mods::Mods;
use taoyuan_sanguosha::{Content, Face, Mode, Phase, Position, Role};

use super::{Draft, Place, SeatChange, bare, effects, every_list, face_of, seats};
use crate::Fault;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Mode(Mode),
    /// Seats come and go at the end.
    Seats(usize),
    Player(Seat),
    Phase(Option<Phase>),
    /// Switches the mod of this id on or off.
    Mod(String, bool),
    /// Equipment takes the place of whatever is in its slot. In the deck a card goes to the bottom.
    Add(Place, Face),
    Remove(Face),
    Seat(Seat, SeatChange),
}

impl Draft {
    /// A change that would leave an impossible table is refused, and changes nothing.
    pub fn change(&mut self, change: Change, mods: &Mods) -> Result<(), Fault> {
        let (mut puzzle, mut content) = (self.puzzle.clone(), self.content.clone());
        match change {
            Change::Mode(mode) if mode == self.mode() => {}
            Change::Mode(mode) => {
                let before = std::mem::replace(&mut puzzle.position, bare(mode, Vec::new()));
                if mode.own_pack() != before.mode.own_pack() {
                    puzzle.packs.retain(|id| mods.has(id));
                    puzzle.packs.insert("all".to_owned());
                    content = puzzle.content(mods)?;
                } else {
                    let seats = before.seats.iter().map(seats::in_no_mode).collect();
                    puzzle.position =
                        Position { phase: before.phase, deck: before.deck, ..bare(mode, seats) };
                }
                seat(&mut puzzle.position, mode.nearest_size(before.seats.len()), &content);
            }
            Change::Seats(count) => seat(&mut puzzle.position, self.mode().nearest_size(count), &content),
            Change::Player(seat) => puzzle.position.turn = Some(seat.to_string()),
            Change::Phase(phase) => puzzle.position.phase = phase,
            Change::Mod(id, is_on) => {
                puzzle.packs.remove(&id);
                puzzle.packs.extend(is_on.then_some(id));
                content = puzzle.content(mods)?;
            }
            Change::Add(place, face) => add(&mut puzzle.position, place, face, &content),
            Change::Remove(face) => {
                let is_another = |name: &String| face_of(name, &content) != Some(face);
                every_list(&mut puzzle.position).for_each(|list| list.retain(is_another));
                puzzle
                    .position
                    .seats
                    .iter_mut()
                    .for_each(|seat| seat.piles.retain(|_, cards| !cards.is_empty()));
            }
            Change::Seat(seat, change) => self.change_seat(&mut puzzle.position, seat, change),
        }
        *self = Self::laid_out(puzzle, content, mods)?;
        Ok(())
    }
}

/// Brings the table to so many seats. Where roles are free, the first is the lord's unless another is, and new ones are rebels.
pub(super) fn seat(position: &mut Position, count: usize, content: &Content) {
    position.seats.truncate(count);
    while position.seats.len() < count {
        position.seats.push(seats::newcomer(position, content));
    }
    if position.mode.hides_roles() {
        if position.seats.iter().all(|seat| seat.role != Some(Role::Lord)) {
            position.seats.iter_mut().take(1).for_each(|seat| seat.role = Some(Role::Lord));
        }
        position.seats.iter_mut().for_each(|seat| seat.role = seat.role.or(Some(Role::Rebel)));
    }
    let is_seated = |name: &String| SeatSet::table(count).iter().any(|seat| seat.to_string() == *name);
    position.turn.take_if(|name| !is_seated(name));
    for seat in &mut position.seats {
        effects::forget_all_but(SeatSet::table(count), seat, content);
        seat.seen.clear();
    }
}

fn add(position: &mut Position, place: Place, face: Face, content: &Content) {
    let category = |face: Face| content.kind(face.kind).category;
    let seats = &mut position.seats;
    let list = match place {
        Place::Deck => Some(&mut position.deck),
        Place::Hand(seat) => seats.get_mut(seat.index()).map(|seat| &mut seat.hand),
        Place::Judgement(seat) => seats.get_mut(seat.index()).map(|seat| &mut seat.judgement),
        Place::Pile(seat, pile) => seats
            .get_mut(seat.index())
            .map(|seat| seat.piles.entry(content.pile_id(pile).to_owned()).or_default()),
        Place::Equipment(seat) => seats.get_mut(seat.index()).map(|seat| {
            seat.equipment.retain(|worn| face_of(worn, content).map(category) != Some(category(face)));
            &mut seat.equipment
        }),
    };
    list.into_iter().for_each(|list| list.push(content.card_in_words(face)));
}
