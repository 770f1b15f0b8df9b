//! Moments at which the game pauses whoever holds what, since a secret question there would tell the most.

use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Open, Rule};
use super::game::Sanguosha;
use super::{Frame, Next};
use crate::skill::{OnDamage, OnJudgement, OnPhase, OnTarget, Value, When};
use crate::state::{Timing, Timings};
use crate::terms::{EffectId, Phase, Question};

/// Each timing, and whether it is enough that anybody has a hidden general, rather than its subject.
fn moments() -> [(Timing, bool); 4] {
    [
        (OnTarget::BecomingTarget.timing(), false),
        (OnDamage::Received.timing(), false),
        (OnJudgement::BeforeResult.timing(), true),
        (OnPhase::Start(Phase::Finish).timing(), true),
    ]
}

fn lull() -> Ask {
    Ask::new(Question::Lull, Rule::Nothing).optional()
}

impl Sanguosha {
    /// The timings that cannot be passed over, even if no skill listens to them.
    pub(super) fn lull_timings(&self) -> Timings {
        let mut timings = Timings::NONE;
        if self.player(Seat::FIRST).pair.is_some()
            && self
                .players
                .iter()
                .filter_map(|player| player.pair.as_ref())
                .any(|pair| pair.hidden().next().is_some())
        {
            moments().into_iter().for_each(|(timing, _)| timings.insert(timing));
        }
        timings
    }

    /// Before any skill has its chance at a timing of the innermost event.
    #[inline]
    pub(super) fn lull_at(&self, timing: Timing, subjects: SeatSet) -> Option<Next> {
        self.player(Seat::FIRST).pair.as_ref()?;
        let (_, for_anyone) = moments().into_iter().find(|&(each, _)| each == timing)?;
        let concerned = if for_anyone { self.living } else { subjects.intersection(self.living) };
        let seats: SeatSet =
            concerned.iter().filter(|&seat| self.query(seat).has_hidden_general(seat)).collect();
        let is_a_trick =
            matches!(self.stack.last()?.occasion(self), Value::Aim(aim) if !aim.card.is(EffectId::SLASH));
        (!is_a_trick && !seats.is_empty()).then(|| Next::ask(seats, lull()))
    }

    /// For a redeal: nobody but `viewer` has been asked anything in secret. An open question of theirs is left blank.
    pub(crate) fn forget_secret_questions(&mut self, viewer: Seat) {
        let mut stack = std::mem::take(&mut self.stack);
        if let Some(Open { ask, .. }) =
            self.open.as_mut().filter(|it| it.ask.secret && !it.asked.contains(viewer))
        {
            *ask = Ask { secret: true, ..lull() };
            if let Some(Frame::Running(_)) = stack.last() {
                stack.pop();
            }
        }
        for frame in stack.iter_mut() {
            if let Frame::Dispatch(dispatch) = frame {
                dispatch.forget_secrets(self, viewer);
            }
        }
        self.stack = stack;
        for other in self.everyone().without(viewer).iter() {
            self.player_mut(other).asides = 0;
            self.told.get_mut(other.index()).into_iter().for_each(|told| told.hand.clear());
        }
    }
}
