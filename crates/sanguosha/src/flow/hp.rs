//! Changes to HP that are not damage: losing it, recovering it, and changing its maximum.

use taoyuan_game::Seat;

use super::game::Sanguosha;
use super::{Death, Dying, Next, Resolve, Returned};
use crate::skill::{OnHp, OnRecovery, Value, When};
use crate::terms::{EffectId, Event, MAX_HP};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HpChange {
    seat: Seat,
    pub(crate) amount: i16,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    BeforeLosing,
    Lose,
    Dying,
    Lost,
    BeforeMax,
    SetMax,
    /// Only tells skills that HP has changed.
    Notice,
    Done,
}

impl HpChange {
    pub(crate) fn loss(seat: Seat, amount: i16) -> Self {
        Self { seat, amount, step: Step::BeforeLosing }
    }

    pub(crate) fn of_max(seat: Seat, amount: i16) -> Self {
        Self { seat, amount, step: Step::BeforeMax }
    }

    /// "After HP changes", from within another kind of event.
    pub(super) fn notice(game: &Sanguosha, seat: Seat) -> Next {
        let heard = game.is_heard(OnHp::Changed.timing(), taoyuan_game::SeatSet::only(seat));
        if heard { Self { seat, amount: 1, step: Step::Notice }.into() } else { Next::Continue }
    }
}

impl Resolve for HpChange {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let Self { seat, amount, .. } = *self;
        let player = game.player(seat);
        let (step, next) = match self.step {
            Step::Done => return Next::Done,
            Step::Lost => (Step::Done, game.fire(OnHp::Lost, seat)),
            _ if !game.lives(seat) || amount == 0 => return Next::Done,
            Step::BeforeLosing => (Step::Lose, game.fire(OnHp::BeforeLosing, seat)),
            Step::Lose if amount < 0 => return Next::Done,
            Step::Lose => {
                let hp = player.hp.saturating_sub(amount);
                game.player_mut(seat).hp = hp;
                game.emit(Event::HpLost { seat, amount, hp });
                game.settle_grants(seat);
                (Step::Dying, game.fire(OnHp::Changed, seat))
            }
            Step::Dying => (Step::Lost, Dying::if_need_be(game, seat, None)),
            Step::BeforeMax => (Step::SetMax, game.fire(OnHp::BeforeMaxChanges, seat)),
            Step::SetMax => {
                let max_hp = player.max_hp.saturating_add(amount).clamp(0, MAX_HP);
                let hp = player.hp.min(max_hp);
                let player = game.player_mut(seat);
                (player.max_hp, player.hp) = (max_hp, hp);
                game.emit(Event::MaxHpChanged { seat, max_hp, hp });
                game.settle_grants(seat);
                (
                    Step::Done,
                    if max_hp == 0 {
                        Death::new(seat, None).into()
                    } else {
                        game.fire(OnHp::MaxChanged, seat)
                    },
                )
            }
            Step::Notice => (Step::Done, game.fire(OnHp::Changed, seat)),
        };
        self.step = step;
        next
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Seat(self.seat)
    }

    fn is_stopped(&self) -> bool {
        self.amount == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recovery {
    pub(crate) seat: Seat,
    pub(crate) amount: i16,
    /// The user of the card, or the owner of the skill.
    pub(crate) source: Seat,
    pub(crate) card: Option<EffectId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recovering {
    pub(super) recovery: Recovery,
    step: RecoveryStep,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum RecoveryStep {
    Before,
    Rise,
    After,
    Done,
}

impl Recovering {
    pub(crate) fn new(recovery: Recovery) -> Self {
        Self { recovery, step: RecoveryStep::Before }
    }
}

impl Resolve for Recovering {
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let seat = self.recovery.seat;
        let player = game.player(seat);
        let amount = self.recovery.amount.min(player.max_hp.saturating_sub(player.hp));
        let (step, next) = match self.step {
            RecoveryStep::Before | RecoveryStep::Rise if amount <= 0 || !game.lives(seat) => {
                return Next::Done;
            }
            RecoveryStep::Before => (RecoveryStep::Rise, game.fire(OnRecovery::Before, seat)),
            RecoveryStep::Rise => {
                let hp = player.hp + amount;
                (game.player_mut(seat).hp, self.recovery.amount) = (hp, amount);
                game.emit(Event::Recovered { seat, amount, hp });
                game.settle_grants(seat);
                (RecoveryStep::After, HpChange::notice(game, seat))
            }
            RecoveryStep::After => (RecoveryStep::Done, game.fire(OnRecovery::After, seat)),
            RecoveryStep::Done => return Next::Done,
        };
        self.step = step;
        next
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        Value::Recovery(self.recovery)
    }

    fn is_stopped(&self) -> bool {
        self.recovery.amount <= 0
    }
}
