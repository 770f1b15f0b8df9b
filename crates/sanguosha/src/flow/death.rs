//! Dying (濒死) and death (死亡).

use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use super::{Aimed, Demand, Frame, Need, Next, Resolve, Returned};
use crate::skill::{OnDeath, Value};
use crate::state::{Cards, Deed, Until, Zones};
use crate::terms::{EffectId, Event, Life, MoveReason, Zone};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dying {
    seat: Seat,
    killer: Option<Seat>,
    step: DyingStep,
    /// Where the present circuit began, and who has yet to be asked in it.
    first: Seat,
    unasked: SeatSet,
    /// A skill keeps them alive at 0 HP or less.
    pub(super) spared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum DyingStep {
    Brink,
    Enter,
    NextRescuer,
    AskForPeach(Seat),
    /// A skill of theirs has done what a Peach would.
    RescuedBy(Seat),
    Asked,
    Verdict,
    After,
    Done,
}

impl Dying {
    pub(crate) fn if_need_be(game: &Sanguosha, seat: Seat, killer: Option<Seat>) -> Next {
        let player = game.player(seat);
        if player.hp > 0 || player.life == Life::Dead {
            return Next::Continue;
        }
        Self {
            seat,
            killer,
            step: DyingStep::Brink,
            spared: false,
            first: game.first_to_act(),
            unasked: game.living,
        }
        .into()
    }
}

impl Dying {
    /// `None` if it is somebody else who is dying.
    pub(crate) fn killer_of(&self, seat: Seat) -> Option<Option<Seat>> {
        (self.seat == seat).then_some(self.killer)
    }

    /// Counts what a skill has done at somebody's chance to rescue as a rescue card of theirs.
    pub(crate) fn count_as_rescue(&mut self) -> Option<()> {
        let DyingStep::AskForPeach(rescuer) = self.step else { return None };
        self.step = DyingStep::RescuedBy(rescuer);
        Some(())
    }
}

impl Resolve for Dying {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        let seat = self.seat;
        let (step, next) = match self.step {
            DyingStep::Brink => (DyingStep::Enter, game.fire(OnDeath::Brink, seat)),
            // Somebody who is dying already goes on with that.
            DyingStep::Enter if self.spared || game.player(seat).life != Life::Alive => return Next::Done,
            DyingStep::Enter => {
                game.set_life(seat, Life::Dying);
                game.emit(Event::LifeChanged { seat, life: Life::Dying });
                (DyingStep::NextRescuer, game.fire(OnDeath::EnteredDying, seat))
            }
            DyingStep::After => (DyingStep::Done, game.fire(OnDeath::AfterDying, seat)),
            DyingStep::Done => return Next::Done,
            _ if !game.lives(seat) => (DyingStep::After, Next::Continue),
            _ if game.player(seat).hp > 0 || self.spared => {
                game.set_life(seat, Life::Alive);
                game.emit(Event::LifeChanged { seat, life: Life::Alive });
                (DyingStep::After, Next::Continue)
            }
            DyingStep::NextRescuer => {
                match self.unasked.intersection(game.living).starting_at(self.first).next() {
                    Some(rescuer) => {
                        self.unasked = self.unasked.without(rescuer);
                        (DyingStep::AskForPeach(rescuer), game.fire(OnDeath::Rescue, rescuer))
                    }
                    None => (DyingStep::Verdict, game.fire(OnDeath::RescueEnds, seat)),
                }
            }
            DyingStep::AskForPeach(rescuer) => {
                let peach = game.query(rescuer).virtual_card(EffectId::PEACH);
                for overseer in game.open_overseers().iter() {
                    game.note_effect(overseer, |q| q.may_use(rescuer, &peach).is_ok());
                }
                let more = u8::try_from(game.player(seat).hp.saturating_neg()).unwrap_or(u8::MAX);
                let need = Need { more, ..Need::using(EffectId::PEACH, Aimed::At(seat)) };
                (DyingStep::Asked, Demand::of(game, rescuer, need, None, None))
            }
            DyingStep::Asked => {
                // A rescue that fell short starts a fresh circuit with the rescuer.
                if let Value::Response(response) = &returned.0 {
                    (self.first, self.unasked) = (response.seat, game.living);
                }
                (DyingStep::NextRescuer, Next::Continue)
            }
            DyingStep::RescuedBy(rescuer) => {
                (self.first, self.unasked) = (rescuer, game.living);
                (DyingStep::NextRescuer, Next::Continue)
            }
            DyingStep::Verdict => (DyingStep::After, Death::new(seat, self.killer).into()),
        };
        self.step = step;
        next
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(self.seat)
    }

    fn is_stopped(&self) -> bool {
        matches!(self.step, DyingStep::RescuedBy(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Death {
    seat: Seat,
    killer: Option<Seat>,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Die,
    Reveal,
    Strip,
    Reward,
    After,
    Done,
}

impl Death {
    pub(crate) fn new(seat: Seat, killer: Option<Seat>) -> Self {
        Self { seat, killer, step: Step::Die }
    }

    fn strip(&self, game: &mut Sanguosha) -> Next {
        let seat = self.seat;
        game.end_effects(seat, |_| true);
        game.expire(Until::TurnOf(seat));
        while let Some(&(mark, _)) = game.player(seat).marks.first() {
            game.set_mark(seat, mark, 0);
        }
        let piled = game.player(seat).piles.iter().map(|&(_, card)| card);
        let cards: Cards = game.cards_in(seat, Zones::ALL).chain(piled).collect();
        game.carry(game.moves(&cards, Zone::Discard, MoveReason::Clear, None))
    }
}

impl Resolve for Death {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let seat = self.seat;
        let (step, next) = match self.step {
            Step::Die => {
                game.set_life(seat, Life::Dead);
                game.emit(Event::LifeChanged { seat, life: Life::Dead });
                (Step::Reveal, game.fire(OnDeath::BeforeRoleShown, seat))
            }
            Step::Reveal => {
                game.player_mut(seat).role_shown = true;
                game.show_pair(seat);
                let died = game.player(seat).role.map(|role| Event::Died { seat, role, killer: self.killer });
                game.events.extend(died);
                if !game.player(seat).line_up.is_empty() && !game.conceded.contains(seat) {
                    game.awaited = game.awaited.with(seat);
                }
                self.killer.into_iter().for_each(|killer| game.note(Deed::Killed { killer, victim: seat }));
                if let Some(outcome) = game.rules.victory(game) {
                    game.end(outcome);
                }
                (Step::Strip, game.fire(OnDeath::Died, seat))
            }
            Step::Strip => (Step::Reward, self.strip(game)),
            Step::Reward => {
                let killer = game.if_living(self.killer);
                (Step::After, killer.map_or(Next::Continue, |killer| game.rules.reward(game, killer, seat)))
            }
            Step::After => (Step::Done, game.fire(OnDeath::AfterDeath, seat)),
            Step::Done => return Next::Done,
        };
        self.step = step;
        next
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(self.seat)
    }
}

impl Sanguosha {
    /// Of a death that is being resolved.
    pub(crate) fn killer_of(&self, dead: Seat) -> Option<Seat> {
        self.stack.iter().find_map(|frame| {
            if let Frame::Death(death) = frame { death.killer.filter(|_| death.seat == dead) } else { None }
        })
    }

    /// Whether the frame at this place in the stack is `seat`'s death.
    pub(crate) fn is_death_of(&self, frame: usize, seat: Seat) -> bool {
        matches!(self.stack.get(frame), Some(Frame::Death(death)) if death.seat == seat)
    }

    /// Marks a character as having given up. Says whether the game can now run on to their death.
    pub(crate) fn give_up(&mut self, seat: Seat) -> bool {
        self.conceded = self.conceded.with(seat);
        self.withdraw_play_prompt()
    }

    /// The death of somebody who has given up. It has no killer.
    #[inline(always)]
    pub(super) fn next_concession(&self) -> Option<Next> {
        self.conceded.intersection(self.living).iter().next().map(|seat| Death::new(seat, None).into())
    }
}
