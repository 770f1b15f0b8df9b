//! As much of the table as it takes to make sense of an event.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{CardKind, Change, Content, Intent, Moved, Phase, Sight, Slot, Zone};

use super::hands::Sieve;

/// What the meaning of the next event hangs on.
#[derive(Clone)]
pub(super) struct Scene {
    pub(super) lord: Option<Seat>,
    pub(super) living: SeatSet,
    pub(super) hp: [i16; Seat::LIMIT],
    pub(super) max_hp: [i16; Seat::LIMIT],
    pub(super) round: u16,
    pub(super) phase: Option<Phase>,
    pub(super) trick: Option<Trick>,
    /// Whoever has called on others to play a card.
    pub(super) caller: Option<Seat>,
    /// Those who have been threatened with damage, and what taking it would show.
    pub(super) threatened: Option<(SeatSet, Sieve)>,
    /// What the skill last used does to these seats in passing, which is not held against whoever does it.
    pub(super) by_product: Option<(Change, SeatSet)>,
    /// How many delayed tricks lie before each seat.
    pub(super) delayed: [u8; Seat::LIMIT],
    /// Those who have had no turn, and have done nothing to anybody.
    pub(super) silent: SeatSet,
    arms: [Arms; Seat::LIMIT],
    pub(super) turn: Turn,
}

/// What the player whose turn it is has done so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Turn {
    pub(super) seat: Option<Seat>,
    pub(super) concerned: SeatSet,
    /// For each slot, whether it has been filled with something that has had no chance to serve.
    pub(crate) just_filled: [bool; Slot::ALL.len()],
    /// Something has been spent on making the next attack stronger.
    pub(crate) is_primed: bool,
    /// In this phase.
    pub(crate) has_attacked: bool,
    /// Whose defences have been weakened.
    pub(crate) exposed: Option<Seat>,
}

/// A trick with one target, as it stands with the Nullifies on it so far.
#[derive(Clone, Copy)]
pub(super) struct Trick {
    pub(super) target: Seat,
    /// How the next Nullify would bear on the target.
    pub(super) next_counter: Intent,
}

/// What a seat's equipment does for its reach.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Arms {
    range: u8,
    pursues: bool,
    flees: bool,
}

impl Arms {
    const BARE: Self = Self { range: 1, pursues: false, flees: false };

    fn of(sight: Sight, seat: Seat) -> Self {
        let mut arms = Self::BARE;
        let worn = Slot::ALL.into_iter().filter_map(|slot| sight.equipped(seat, slot));
        worn.for_each(|face| arms.note(sight.content(), face.kind, true));
        arms
    }

    fn note(&mut self, content: &Content, kind: CardKind, is_worn: bool) {
        match content.kind(kind).category.slot() {
            Some(Slot::Weapon) => self.range = content.kind(kind).range.filter(|_| is_worn).unwrap_or(1),
            Some(Slot::OffensiveHorse) => self.pursues = is_worn,
            Some(Slot::DefensiveHorse) => self.flees = is_worn,
            _ => {}
        }
    }
}

impl Scene {
    pub(super) fn new(sight: Sight, lord: Option<Seat>) -> Self {
        let each = |at: usize| Seat::new(at).filter(|&seat| sight.seats().contains(seat));
        Self {
            lord,
            living: sight.living(),
            hp: std::array::from_fn(|at| each(at).map_or(0, |seat| sight.hp(seat))),
            max_hp: std::array::from_fn(|at| each(at).map_or(0, |seat| sight.max_hp(seat))),
            round: sight.round(),
            phase: sight.phase(),
            trick: None,
            caller: None,
            threatened: None,
            by_product: None,
            delayed: std::array::from_fn(|at| each(at).map_or(0, |seat| sight.judgement(seat).count() as u8)),
            silent: if sight.round() <= 1 { sight.seats() } else { SeatSet::EMPTY },
            arms: std::array::from_fn(|at| each(at).map_or(Arms::BARE, |seat| Arms::of(sight, seat))),
            turn: Turn { seat: sight.turn(), ..Turn::default() },
        }
    }

    pub(super) fn are_neighbours(&self, one: Seat, other: Seat) -> bool {
        let next = |seat| self.living.after(seat).next();
        next(one) == Some(other) || next(other) == Some(one)
    }

    /// As far as equipment tells.
    pub(super) fn reaches(&self, from: Seat, to: Seat) -> bool {
        let (steps, near) = (self.living.count_between(from, to), self.arms[from.index()]);
        let distance =
            steps.min(self.living.len().saturating_sub(steps)) + usize::from(self.arms[to.index()].flees);
        distance <= usize::from(near.range) + usize::from(near.pursues)
    }

    pub(super) fn note_move(&mut self, moved: &Moved, content: &Content) {
        let count = i8::try_from(moved.count).unwrap_or(i8::MAX);
        for (zone, change) in [(moved.from, -count), (moved.to, count)] {
            match zone {
                Zone::Judgement(seat) => {
                    self.delayed[seat.index()] = self.delayed[seat.index()].saturating_add_signed(change)
                }
                Zone::Equipment(seat) => moved
                    .cards
                    .iter()
                    .for_each(|it| self.arms[seat.index()].note(content, it.kind, change > 0)),
                _ => {}
            }
        }
    }

    pub(super) fn spare(&mut self, seat: Seat) {
        self.threatened.iter_mut().for_each(|(seats, _)| *seats = seats.without(seat));
    }
}

#[cfg(test)]
mod tests {
    use taoyuan_game::{Chance, Events, Game};
    use taoyuan_sanguosha::{Sanguosha, Setup};

    use super::*;
    use crate::belief::Belief;
    use crate::learning::Wits;

    #[test]
    fn the_events_tell_what_everybody_wears() {
        let (content, mut armed) = (Content::load(["all"]).unwrap(), 0);
        for seed in 0..10 {
            let mut game =
                Sanguosha::new(content.clone(), &Setup::identity(6).unwrap(), seed.into()).unwrap();
            let mut belief = Belief::new(game.sight(Seat::FIRST), Wits::trained());
            let (mut chance, mut events) = (Chance::new(seed.into()), Events::for_bots());
            while let Some((seat, wait)) = game.unanswered().iter().next().zip(game.wait()) {
                let sight = game.sight(seat);
                assert_eq!(belief.scene.arms[seat.index()], Arms::of(sight, seat));
                armed += usize::from(Arms::of(sight, seat) != Arms::BARE);
                game.answer(seat, wait.prompt, &sight.random_answer(&mut chance), &mut events).unwrap();
                events.list.drain(..).for_each(|event| belief.observe(&event));
            }
        }
        assert!(armed > 100);
    }
}
