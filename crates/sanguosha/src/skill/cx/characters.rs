//! Verbs that act on a character's HP, state, skills and turn.

use taoyuan_game::Seat;

use super::{Cx, Flow, Halt};
use crate::flow::{
    Aim, Damage, Damaging, Death, Flag, Flipping, HpChange, Next, PhaseFrame, Recovering, Recovery, Tally,
};
use crate::terms::{Cause, Nature, Noun, Phase};

impl Cx<'_> {
    /// The owner deals normal damage, with no card behind it.
    pub(crate) fn damage(&mut self, victim: Seat, amount: i16) -> Flow {
        self.deal(Damage::new(Some(self.owner), victim, amount, Nature::Normal))
    }

    /// `source` deals 1 normal damage to each of these, in action order.
    pub(crate) fn damage_each(&mut self, source: Seat, victims: &[Seat]) -> Flow {
        let mut victims = self.ordered(victims)?.into_iter();
        victims.try_for_each(|victim| self.deal(Damage::new(Some(source), victim, 1, Nature::Normal)))
    }

    /// The card being resolved deals damage of its own nature.
    pub(crate) fn damage_by_card(
        &mut self,
        aim: &Aim,
        source: Option<Seat>,
        victim: Seat,
        amount: i16,
    ) -> Flow {
        let direct = source == aim.user && victim == aim.target;
        self.deal(Damage {
            card: Some(aim.card.clone()),
            direct,
            strengthened: aim.bonus > 0,
            ..Damage::new(source, victim, amount, aim.card.nature)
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

    /// Adds to a count that this skill keeps for the present phase, and gives the count before.
    pub(crate) fn add_to_count(&mut self, amount: usize) -> Flow<usize> {
        let Cause::Skill(skill) = self.cause else { return Err(Halt::Broken("only skills keep counts")) };
        let amount = i16::try_from(amount).unwrap_or(i16::MAX);
        let tally = Tally::Count(self.owner, skill);
        self.now(|game| usize::from(game.add_to_tally(tally, amount)))
    }

    pub(crate) fn change_max_hp(&mut self, seat: Seat, change: i16) -> Flow {
        self.call(|_| HpChange::of_max(seat, change).into())
    }

    pub(crate) fn toggle(&mut self, seat: Seat, flag: Flag) -> Flow {
        self.call(|_| Flipping::new(seat, flag).into())
    }

    /// Turns `seat` over, or chains or unchains them, unless they are that way already.
    pub(crate) fn set(&mut self, seat: Seat, flag: Flag, on: bool) -> Flow {
        let is_on =
            self.read(|q| if flag == Flag::Chained { q.is_chained(seat) } else { q.is_face_down(seat) })?;
        if is_on == on { Ok(()) } else { self.toggle(seat, flag) }
    }

    /// `seat` dies at once, with no dying and no killer.
    pub(crate) fn kill(&mut self, seat: Seat) -> Flow {
        self.call(|game| if game.lives(seat) { Death::new(seat, None).into() } else { Next::Continue })
    }

    pub(crate) fn add_marks(&mut self, seat: Seat, id: &str, change: i16) -> Flow {
        let mark = self
            .game
            .content
            .find_mark(self.own_id(Noun::Mark, id))
            .ok_or(Halt::Broken("no skill declares that mark"))?;
        self.now(|game| {
            if game.lives(seat) {
                game.set_mark(seat, mark, game.player(seat).mark(mark).saturating_add_signed(change));
            }
        })
    }

    pub(crate) fn grant_extra_turn(&mut self, seat: Seat) -> Flow {
        self.now(|game| game.extra_turns.push(seat))
    }

    /// Runs a further phase of the present turn, here and now.
    pub(crate) fn insert_phase(&mut self, phase: Phase) -> Flow {
        self.call(|game| game.turn.map_or(Next::Continue, |seat| PhaseFrame::inserted(seat, phase).into()))
    }
}
