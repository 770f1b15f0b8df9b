//! Verbs that act on a character's HP, state, skills and turn.

use taoyuan_table::Seat;

use super::{Cx, Flow, Halt};
use crate::flow::{
    Aim, Damage, Damaging, Flag, Flipping, HpChange, Next, PhaseFrame, Recovering, Recovery, Tally,
};
use crate::state::{Lasting, Until};
use crate::{Cause, MoveReason, Nature, Phase, SkillId, Zone};

impl Cx<'_> {
    /// The owner deals normal damage, with no card behind it.
    pub(crate) fn damage(&mut self, victim: Seat, amount: i16) -> Flow {
        self.deal(Damage::new(Some(self.owner), victim, amount, Nature::Normal))
    }

    /// The card being resolved deals damage of its own nature.
    pub(crate) fn damage_by_card(
        &mut self,
        aim: &Aim,
        source: Option<Seat>,
        victim: Seat,
        amount: i16,
    ) -> Flow {
        let nature = self.game.content.kind(aim.card.kind).nature;
        let direct = source == aim.user && victim == aim.target;
        self.deal(Damage {
            card: Some(aim.card.clone()),
            direct,
            ..Damage::new(source, victim, amount, nature)
        })
    }

    pub(crate) fn deal(&mut self, damage: Damage) -> Flow {
        self.call(|_| Damaging::new(damage).into())
    }

    pub(crate) fn lose_hp(&mut self, seat: Seat, amount: i16) -> Flow {
        self.call(|_| HpChange::loss(seat, amount).into())
    }

    pub(crate) fn recover(&mut self, seat: Seat, amount: i16) -> Flow {
        let card = match self.cause {
            Cause::Card(kind) => Some(self.game.content.kind(kind).effect),
            Cause::Skill(_) => None,
        };
        let recovery = Recovery { seat, amount, source: self.owner, card };
        self.call(|_| Recovering::new(recovery).into())
    }

    /// Skips a phase of the present turn.
    pub(crate) fn skip_phase(&mut self, phase: Phase) -> Flow {
        self.now(|game| game.skip_phase(phase))
    }

    /// Gives `seat` the rules of the skill with this id for a while.
    pub(crate) fn add_effect(&mut self, seat: Seat, effect: &str, until: Until) -> Flow {
        let rules = self.named_skill(effect)?;
        self.now(|game| {
            if game.lives(seat) {
                game.add_effect(seat, Lasting { rules, until });
            }
        })
    }

    /// Adds to a count that this skill keeps for the present phase, and gives the count before.
    pub(crate) fn add_to_count(&mut self, amount: usize) -> Flow<usize> {
        let Cause::Skill(skill) = self.cause else { return Err(Halt::Broken("only skills keep counts")) };
        let amount = u16::try_from(amount).unwrap_or(u16::MAX);
        self.now(|game| usize::from(game.add_to_tally(Tally::Count(skill), amount)))
    }

    fn named_skill(&self, id: &str) -> Flow<SkillId> {
        self.game.content.find_skill(id).ok_or(Halt::Broken("a routine names a skill that does not exist"))
    }
}

#[cfg_attr(not(test), expect(dead_code, reason = "no standard general needs these"))]
impl Cx<'_> {
    pub(crate) fn change_max_hp(&mut self, seat: Seat, change: i16) -> Flow {
        self.call(|_| HpChange::of_max(seat, change).into())
    }

    pub(crate) fn toggle(&mut self, seat: Seat, flag: Flag) -> Flow {
        self.call(|_| Flipping::new(seat, flag).into())
    }

    pub(crate) fn gain_skill(&mut self, seat: Seat, id: &str) -> Flow {
        let skill = self.named_skill(id)?;
        self.now(|game| game.gain_skill(seat, skill))
    }

    /// The skill's piles go with it.
    pub(crate) fn lose_skill(&mut self, seat: Seat, id: &str) -> Flow {
        let skill = self.named_skill(id)?;
        self.shift(|game| {
            game.lose_skill(seat, skill);
            let piles =
                game.player(seat).piles.iter().filter(|&&(pile, _)| game.content.pile(pile).skill == skill);
            game.moves(
                &piles.map(|&(_, card)| card).collect::<Vec<_>>(),
                Zone::Discard,
                MoveReason::Clear,
                None,
            )
        })
    }

    pub(crate) fn add_marks(&mut self, seat: Seat, id: &str, change: i16) -> Flow {
        let mark = self.game.content.find_mark(id).ok_or(Halt::Broken("no skill declares that mark"))?;
        self.now(|game| game.set_mark(seat, mark, game.player(seat).mark(mark).saturating_add_signed(change)))
    }

    pub(crate) fn grant_extra_turn(&mut self, seat: Seat) -> Flow {
        self.now(|game| game.extra_turns.push(seat))
    }

    /// Runs a further phase of the present turn, here and now.
    pub(crate) fn insert_phase(&mut self, phase: Phase) -> Flow {
        self.call(|game| game.turn.map_or(Next::Continue, |seat| PhaseFrame::inserted(seat, phase).into()))
    }
}
