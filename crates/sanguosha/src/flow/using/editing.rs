//! What skills can read of a card's use, and change in it.

use taoyuan_game::{Seat, SeatSet};

use super::{Target, Using};
use crate::flow::{Frame, Sanguosha};
use crate::terms::Category;

impl Using {
    /// A character who is a target twice comes twice.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.targets.iter().map(|target| target.seat)
    }

    /// The target in question.
    pub(crate) fn target_mut(&mut self) -> Option<&mut Target> {
        self.targets.get_mut(self.current)
    }

    pub(crate) fn targets_mut(&mut self, seats: SeatSet) -> impl Iterator<Item = &mut Target> {
        self.targets.iter_mut().filter(move |target| seats.contains(target.seat))
    }

    /// The new target starts at "when becoming a target".
    pub(crate) fn redirect(&mut self, to: Seat) -> Option<()> {
        let target = self.target_mut()?;
        *target = Target { timings: 1, victim: target.victim, ..Target::new(to) };
        (self.redirected, self.unsorted) = (true, true);
        Some(())
    }

    pub(crate) fn is_targeting(&self) -> bool {
        self.targets.iter().any(|target| target.timings > 0)
    }

    /// Whether the card has yet to affect any target.
    pub(crate) fn is_open(&self) -> bool {
        use super::Step::{Targeting, Timing};
        match self.step {
            Timing(timing) => timing != super::OnUse::Finished,
            step => step == Targeting,
        }
    }

    /// Once targeting has begun, the new target starts at "when becoming a target".
    pub(crate) fn add_target(&mut self, seat: Seat, victim: Option<Seat>) -> Option<()> {
        let timings = self.is_targeting().into();
        self.is_open().then(|| {
            self.targets.push(Target { timings, victim, ..Target::new(seat) });
            self.unsorted = true;
        })
    }

    /// Only before targeting has begun.
    pub(crate) fn remove_target(&mut self, seat: Seat) -> Option<()> {
        (self.is_open() && !self.is_targeting()).then(|| self.targets.retain(|target| target.seat != seat))
    }

    /// The skills that are still waiting for this target lose their chance.
    pub(crate) fn cancel_target(&mut self) -> Option<()> {
        self.aim_being_taken().filter(|_| !self.redirected)?;
        self.targets.remove(self.current);
        self.redirected = true;
        Some(())
    }

    pub(crate) fn reverse(&mut self) -> Option<()> {
        (!self.is_targeting()).then(|| (self.reversed, self.unsorted) = (true, true))
    }

    /// The allies of the target in question whom an instant trick has yet to affect.
    pub(crate) fn allies_to_come(&self, game: &Sanguosha) -> SeatSet {
        let target = self.targets.get(self.current).filter(|_| self.card.category == Category::Trick);
        let allies = target.map_or(SeatSet::EMPTY, |target| game.query(target.seat).allies());
        self.seats().skip(self.current + 1).collect::<SeatSet>().intersection(allies)
    }

    pub(crate) fn replace_user(&mut self, seat: Seat) -> Option<()> {
        self.is_open().then(|| (self.user, self.source, self.card.by) = (Some(seat), Some(seat), Some(seat)))
    }

    /// Says whether it had counted.
    pub(crate) fn uncount(&mut self) -> bool {
        std::mem::take(&mut self.counted)
    }
}

impl Sanguosha {
    /// The innermost trick is offset in advance for its target's allies.
    pub(super) fn offset_for_allies(&mut self) {
        let allies = self.using().map_or(SeatSet::EMPTY, |trick| trick.allies_to_come(self));
        if let Some(Frame::Using(trick)) =
            self.stack.iter_mut().rev().find(|it| matches!(it, Frame::Using(_)))
        {
            trick.targets_mut(allies).for_each(|target| target.offset = true);
        }
    }

    /// The innermost use under way.
    pub(crate) fn using(&self) -> Option<&Using> {
        self.stack
            .iter()
            .rev()
            .find_map(|frame| if let Frame::Using(using) = frame { Some(using) } else { None })
    }
}
