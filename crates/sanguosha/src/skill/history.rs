//! What a skill can read of the turn so far.

use taoyuan_game::{Seat, SeatSet};

use super::Query;
use crate::flow::{Played, Tally};
use crate::state::{Card, Deed, Note, Span};
use crate::terms::{EffectId, Manner, Noun, Phase, SkillId, Zone};

impl<'a> Query<'a> {
    /// The oldest first.
    pub(crate) fn deeds(&self, span: Span) -> impl DoubleEndedIterator<Item = Deed> + use<'a> {
        self.game.log.within(span).iter().map(|entry| entry.deed)
    }

    /// Whether it is the built-in skill of this id.
    pub(crate) fn is_called(&self, skill: SkillId, id: &str) -> bool {
        self.game.content.skill(skill).id == self.game.content.built_in_id(Noun::Skill, id)
    }

    /// The targets of each of the owner's uses of this skill.
    pub(crate) fn uses_of(self, skill: SkillId, span: Span) -> impl Iterator<Item = SeatSet> {
        self.deeds(span).filter_map(move |deed| match deed {
            Deed::Invoked { seat, skill: used, targets } if (seat, used) == (self.owner, skill) => {
                Some(targets)
            }
            _ => None,
        })
    }

    fn uses(self, id: &str, span: Span) -> impl Iterator<Item = SeatSet> {
        self.deeds(span).filter_map(move |deed| match deed {
            Deed::Invoked { seat, skill, targets } if seat == self.owner && self.is_called(skill, id) => {
                Some(targets)
            }
            _ => None,
        })
    }

    /// How often the owner has used the skill of this id. A use counts from its announcement.
    pub(crate) fn times_used(&self, id: &str, span: Span) -> usize {
        self.uses(id, span).count()
    }

    pub(crate) fn has_used_on(&self, id: &str, target: Seat, span: Span) -> bool {
        self.uses(id, span).any(|targets| targets.contains(target))
    }

    /// Whether the owner's skill of this id has made this note in this turn.
    pub(crate) fn has_noted(&self, id: &str, wanted: Note) -> bool {
        self.deeds(Span::Turn).any(|deed| {
            matches!(deed, Deed::Noted { seat, skill, note } if (seat, note) == (self.owner, wanted) && self.is_called(skill, id))
        })
    }

    /// What the owner's skill of this id has counted in this phase.
    pub(crate) fn count_kept(&self, id: &str) -> usize {
        let mut held = self.game.player(self.owner).skills.held.iter().map(|it| it.skill);
        let skill = held.find(|&skill| self.is_called(skill, id));
        skill.map_or(0, |skill| self.game.tally(Tally::Count(self.owner, skill)).into())
    }

    /// The effect of each card that `user` has used in this turn.
    pub(crate) fn cards_used(self, user: Seat) -> impl Iterator<Item = EffectId> {
        self.deeds(Span::Turn).filter_map(move |deed| match deed {
            Deed::Presented { seat, manner: Manner::Use, kind, .. } if seat == user => {
                Some(self.game.content.kind(kind).effect)
            }
            _ => None,
        })
    }

    /// The points of damage that `dealer` has dealt in this turn.
    pub(crate) fn damage_dealt(&self, dealer: Seat) -> i16 {
        self.deeds(Span::Turn).fold(0, |sum, deed| sum.saturating_add(deed.damage_by(dealer)))
    }

    /// Whom this use of a card has damaged so far.
    pub(crate) fn damaged_by(&self, card: &Played) -> SeatSet {
        let victims = self.deeds(Span::Turn).filter_map(|deed| match deed {
            Deed::Damaged { victim, serial, .. } if serial == card.serial => Some(victim),
            _ => None,
        });
        victims.collect()
    }

    /// If this card last came into the owner's hand in this turn: by which skill, if any.
    pub(crate) fn gain_of(&self, held: Card) -> Option<Option<SkillId>> {
        self.deeds(Span::Turn).rev().find_map(|deed| match deed {
            Deed::Gained { seat, card, skill } if (seat, card) == (self.owner, held) => Some(skill),
            _ => None,
        })
    }

    /// Whether the owner used or played such a card in that phase of this turn.
    pub(crate) fn has_presented(&self, effect: EffectId, phase: Phase) -> bool {
        self.game.log.entries().iter().filter(|entry| entry.phase == Some(phase)).any(|entry| {
            matches!(entry.deed, Deed::Presented { seat, kind, .. } if seat == self.owner && self.game.content.kind(kind).effect == effect)
        })
    }

    /// Whether a use of such a card has counted against its limits in this turn.
    pub(crate) fn has_counted(&self, effect: EffectId) -> bool {
        self.game.log.deeds().any(|deed| deed == Deed::Counted(effect))
    }

    pub(crate) fn has_killed(&self) -> bool {
        self.game.log.deeds().any(|deed| matches!(deed, Deed::Killed { killer, .. } if killer == self.owner))
    }

    /// What has been discarded in this discard phase, and from where.
    pub(crate) fn discarded(&self) -> impl Iterator<Item = (Card, Zone)> + use<'a> {
        self.game.log.this_phase().iter().filter_map(|entry| match (entry.phase, entry.deed) {
            (Some(Phase::Discard), Deed::Discarded { card, from }) => Some((card, from)),
            _ => None,
        })
    }
}
