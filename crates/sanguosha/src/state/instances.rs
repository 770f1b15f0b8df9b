//! The skills that one seat holds.

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

use super::listening::Index;
use crate::terms::{GeneralSlot, SkillId, Slot};

/// A skill as one seat holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Instance {
    pub(crate) skill: SkillId,
    pub(crate) origin: Origin,
    /// Its general has yet to be revealed.
    pub(crate) hidden: bool,
    /// Worked out afresh whenever the seat's skills change.
    pub(crate) standing: Standing,
    /// The same: its holder can start it by picking it.
    pub(crate) is_offered: bool,
    pub(crate) memory: Memory,
    /// Another skill grants it for as long as a condition lasts.
    pub(crate) granted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    General(GeneralSlot),
    /// An effect with a duration, which outlives whatever granted it.
    Lasting(Until),
    Equipment(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Until {
    PhaseEnd,
    TurnEnd,
    /// Or until that character dies.
    TurnOf(Seat),
    GameEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Standing {
    Active,
    /// It does nothing at all.
    Silenced,
    /// It is secret. Its modifiers are off and its triggers optional, and using it wakes its general's skills.
    Dormant,
}

/// What an instance keeps for itself. It goes with the instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Memory {
    Nothing,
    Number(i16),
    Seats(SeatSet),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Instances {
    /// The generals' first, then lasting effects, then equipment: the order in which they apply.
    pub(crate) held: SmallVec<[Instance; 6]>,
    /// Limited skills that have been used, and awakenings that have happened. Losing one does not renew it.
    pub(crate) spent: Vec<SkillId>,
    pub(crate) index: Index,
}

impl Instance {
    pub(crate) fn new(skill: SkillId, origin: Origin) -> Self {
        Self {
            skill,
            origin,
            hidden: false,
            standing: Standing::Active,
            is_offered: false,
            memory: Memory::Nothing,
            granted: false,
        }
    }

    pub(crate) fn slot(&self) -> Option<GeneralSlot> {
        if let Origin::General(slot) = self.origin { Some(slot) } else { None }
    }

    pub(crate) fn until(&self) -> Option<Until> {
        if let Origin::Lasting(until) = self.origin { Some(until) } else { None }
    }

    pub(crate) fn is_horse(&self) -> bool {
        matches!(self.origin, Origin::Equipment(Slot::DefensiveHorse | Slot::OffensiveHorse))
    }

    fn rank(&self) -> usize {
        match self.origin {
            Origin::General(_) => 0,
            Origin::Lasting(_) => 1,
            Origin::Equipment(slot) => 2 + slot as usize,
        }
    }
}

impl Instances {
    pub(crate) fn add(&mut self, instance: Instance) {
        self.held.insert(self.held.partition_point(|each| each.rank() <= instance.rank()), instance);
    }

    /// Takes out the first that is wanted.
    pub(crate) fn take(&mut self, wanted: impl Fn(&Instance) -> bool) -> Option<Instance> {
        self.held.iter().position(wanted).map(|at| self.held.remove(at))
    }

    /// Those that come from a general.
    pub(crate) fn own(&self) -> impl Iterator<Item = &Instance> + Clone {
        self.held.iter().take_while(|each| each.slot().is_some())
    }

    /// Those of [`own`](Self::own) that everyone knows of. One that both generals have comes once.
    pub(crate) fn shown(&self) -> impl Iterator<Item = SkillId> {
        let mut last = None;
        let shown = self.own().filter(|each| !each.hidden).map(|each| each.skill);
        shown.filter(move |&skill| last.replace(skill) != Some(skill))
    }

    /// Adds one that is not hidden, beside any shown copy of it. Says whether there was none.
    pub(crate) fn add_shown(&mut self, instance: Instance) -> bool {
        let twin = self.own().position(|each| each.skill == instance.skill && !each.hidden);
        match twin {
            Some(at) => self.held.insert(at + 1, instance),
            None => self.add(instance),
        }
        twin.is_none()
    }

    /// The general that using this skill would reveal.
    #[inline]
    pub(crate) fn dormant_slot(&self, skill: SkillId) -> Option<GeneralSlot> {
        if !self.index.has_dormant || self.active().any(|each| each.skill == skill) {
            return None;
        }
        self.usable().find(|each| each.skill == skill)?.slot()
    }

    /// A hidden general's does not count.
    pub(crate) fn owns(&self, skill: SkillId) -> bool {
        self.own().any(|each| each.skill == skill && !each.hidden)
    }

    pub(crate) fn lasting(&self) -> impl Iterator<Item = (SkillId, Until)> {
        self.held.iter().filter_map(|each| Some((each.skill, each.until()?)))
    }

    /// All but the silenced.
    #[inline]
    pub(crate) fn usable(&self) -> impl Iterator<Item = &Instance> {
        self.held.iter().filter(|each| each.standing != Standing::Silenced)
    }

    #[inline]
    pub(crate) fn active(&self) -> impl Iterator<Item = &Instance> {
        self.held.iter().filter(|each| each.standing == Standing::Active)
    }

    pub(crate) fn memory(&self, skill: SkillId) -> Memory {
        let shown = self.held.iter().find(|each| each.skill == skill && !each.hidden);
        shown.map_or(Memory::Nothing, |each| each.memory)
    }

    /// Says whether the skill is held openly, without which nothing is kept.
    pub(crate) fn remember(&mut self, skill: SkillId, memory: Memory) -> bool {
        let shown = self.held.iter_mut().find(|each| each.skill == skill && !each.hidden);
        shown.map(|each| each.memory = memory).is_some()
    }
}
