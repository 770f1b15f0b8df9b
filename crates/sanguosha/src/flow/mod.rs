//! Resolution: an explicit stack of frames, each a small state machine for one kind of event.
//!
//! The top frame is stepped until it asks a question. A step says what comes [`Next`]; whatever
//! it starts resolves completely before the frame is stepped again, with that thing's result.

mod arriving;
mod asking;
mod avatars;
mod bookmark;
mod continuous;
mod damage;
mod death;
mod demand;
mod dispatch;
mod drafting;
mod entering;
mod fingerprint;
mod flags;
mod game;
mod grants;
mod hp;
mod judgement;
mod lulls;
mod mode;
mod moving;
mod mustering;
mod opening;
mod pairs;
mod phase;
mod pindian;
mod played;
mod playing;
mod puzzle;
mod recasting;
mod revealing;
mod revision;
mod running;
mod safeguards;
mod skills;
mod stack;
#[cfg(test)]
mod tests;
mod turn;
mod using;
mod zones;

use taoyuan_game::{Seat, SeatSet};

pub(crate) use arriving::Arriving;
pub(crate) use asking::{Among, Ask, Asker, Draft, Effort, Rule, Selection, Taking};
pub(crate) use damage::{Damage, Damaging};
pub(crate) use death::{Death, Dying};
pub(crate) use demand::{Aimed, Claim, Demand, Need, Response};
use dispatch::Dispatch;
use entering::Entering;
pub(crate) use flags::{Flag, Flipping};
pub use game::Sanguosha;
pub(crate) use hp::{HpChange, Recovering, Recovery};
pub(crate) use judgement::{Judgement, Judging};
pub(crate) use mode::{Due, Muster, Rules, Start};
use moving::Moving;
use mustering::Mustering;
use opening::Opening;
pub(crate) use phase::{PhaseFrame, Tally};
pub(crate) use pindian::{Pindian, Showdown};
pub(crate) use played::Played;
pub(crate) use playing::Playing;
pub use puzzle::Shortfall;
pub(crate) use recasting::Recasting;
pub(crate) use revealing::Revealing;
pub(crate) use running::Running;
pub(crate) use safeguards::note_mishap;
use turn::{Rounds, Turn};
pub(crate) use using::{Aim, Target, Using};

use crate::skill::{Value, When};
use crate::state::Timing;

/// Far above any real game: these catch skills that set each other off without end.
const MAX_DEPTH: usize = 2_000;
const MAX_STEPS: usize = 1_000_000;

/// What a frame wants done before its next step. Every step makes one, so it is kept to two words.
pub(crate) enum Next {
    Continue,
    /// Lets skills fire at a timing that is heard, with these characters as the timing's subjects.
    Fire(Timing, SeatSet),
    Push(Box<Frame>),
    Ask(SeatSet, Box<Ask>),
    /// It has opened its prompts itself.
    Wait,
    Done,
    /// It is done, and what is in [`Returned`] is its result.
    Return,
}

impl Next {
    pub(crate) fn ask(asked: SeatSet, ask: Ask) -> Self {
        Self::Ask(asked, Box::new(ask))
    }

    /// Goes straight on to the frame's next step, if this timing is one that nobody listens to.
    #[inline(always)]
    fn or_on_to(self, step: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Continue => step(),
            next => next,
        }
    }
}

/// Holds a frame's result for the next step of the frame beneath it.
struct Returned(Value);

impl Returned {
    #[inline(always)]
    fn take(&mut self) -> Value {
        std::mem::replace(&mut self.0, Value::Nothing)
    }

    #[inline(always)]
    fn clear(&mut self) {
        if !matches!(self.0, Value::Nothing) {
            self.0 = Value::Nothing;
        }
    }

    /// Ends the frame with this result.
    #[inline(always)]
    fn give(&mut self, result: Value) -> Next {
        self.clear();
        self.0 = result;
        Next::Return
    }
}

/// One kind of event.
trait Resolve {
    /// `returned` has the result of whatever the last step started.
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next;

    /// Steps past everything that needs no frame of its own, such as a timing that nobody listens to.
    #[inline(always)]
    fn advance(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        loop {
            match self.step(game, returned) {
                Next::Continue => {}
                next => return next,
            }
            if game.is_stopped() {
                return Next::Continue;
            }
            returned.clear();
        }
    }

    /// What triggers are told about this event.
    fn occasion(&self, _game: &Sanguosha) -> Value {
        Value::Nothing
    }

    /// Whether a skill has stopped the event, so that those still waiting lose their chance.
    fn is_stopped(&self) -> bool {
        false
    }
}

macro_rules! frames {
    ($($name:ident),*) => {
        #[derive(Clone, Debug, PartialEq)]
        #[repr(u8)]
        pub(crate) enum Frame {
            $($name($name),)*
        }

        impl Frame {
            #[inline(always)]
            fn advance(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
                match self { $(Self::$name(frame) => frame.advance(game, returned),)* }
            }

            pub(crate) fn name(&self) -> &'static str {
                match self { $(Self::$name(_) => stringify!($name),)* }
            }

            pub(crate) fn occasion(&self, game: &Sanguosha) -> Value {
                match self { $(Self::$name(frame) => frame.occasion(game),)* }
            }

            fn is_stopped(&self) -> bool {
                match self { $(Self::$name(frame) => frame.is_stopped(),)* }
            }
        }

        $(impl From<$name> for Next {
            #[inline(always)]
            fn from(frame: $name) -> Self {
                Self::Push(Frame::$name(frame).boxed())
            }
        })*
    };
}

frames!(
    Mustering, Opening, Rounds, Turn, PhaseFrame, Demand, Using, Playing, Recasting, Damaging, HpChange,
    Recovering, Dying, Death, Judging, Pindian, Flipping, Moving, Dispatch, Running, Revealing, Arriving,
    Entering
);

impl Frame {
    /// The number that a skill may change in this event.
    pub(crate) fn amount_mut(&mut self) -> Option<&mut i16> {
        match self {
            Self::Damaging(frame) => Some(&mut frame.damage.amount),
            Self::Recovering(frame) => Some(&mut frame.recovery.amount),
            Self::HpChange(frame) => Some(&mut frame.amount),
            Self::PhaseFrame(frame) => Some(&mut frame.draw_count),
            _ => None,
        }
    }

    /// Stops the event, if it is one that can be stopped.
    pub(crate) fn prevent(&mut self) -> Option<()> {
        match self {
            Self::PhaseFrame(frame) => frame.cut_short(),
            Self::Dying(frame) => frame.spared = true,
            Self::Arriving(frame) => frame.turned_away = true,
            frame => *frame.amount_mut()? = 0,
        }
        Some(())
    }
}

impl Sanguosha {
    /// Resolves until somebody must be asked, or the game stops.
    pub(crate) fn run(&mut self) {
        let (mut returned, modded) = (Returned(Value::Nothing), self.has_mods());
        if modded {
            Self::forget_mishaps();
        }
        let Some(mut frame) = self.resume(modded) else { return };
        for _ in 0..MAX_STEPS {
            let next = frame.advance(self, &mut returned);
            if !matches!(next, Next::Return) {
                returned.clear();
            }
            if matches!(next, Next::Done | Next::Return) {
                frame.release();
            } else {
                self.stack.put_back(frame);
                if self.stack.len() > MAX_DEPTH {
                    self.open = None;
                    return self.fail("events are nested without end");
                }
                match next {
                    _ if self.is_stopped() => return,
                    Next::Push(child) if !modded && self.revealing.is_none() => {
                        frame = child;
                        continue;
                    }
                    Next::Push(child) => self.start_frame(child),
                    Next::Fire(timing, subjects) => self.start_dispatch(timing, subjects),
                    Next::Ask(asked, ask) => self.open_prompts(asked, SeatSet::EMPTY, *ask),
                    Next::Continue | Next::Wait | Next::Done | Next::Return => {}
                }
            }
            let Some(top) = self.resume(modded) else { return };
            frame = top;
        }
        self.stack.put_back(frame);
        self.fail("events follow each other without end");
    }

    /// Takes the top frame, unless somebody is being asked or the game has stopped.
    #[inline(always)]
    fn resume(&mut self, modded: bool) -> Option<Box<Frame>> {
        if modded {
            self.mind_mods();
        }
        if self.open.is_some() || self.is_stopped() {
            return None;
        }
        let top = self.stack.pop();
        if top.is_none() {
            self.fail("the stack ran out");
        }
        top
    }

    fn start_frame(&mut self, frame: Box<Frame>) {
        // A reveal is seen through before whatever it was for.
        let revealing = self.revealing.take_if(|_| !matches!(*frame, Frame::Moving(_)));
        self.stack.put_back(frame);
        if let Some(revealing) = revealing {
            self.stack.push(Frame::Revealing(revealing));
        }
    }

    #[inline(never)]
    fn start_dispatch(&mut self, timing: Timing, subjects: SeatSet) {
        self.stack.put_back(Frame::Dispatch(Dispatch::new(self, timing, subjects)).boxed());
    }

    /// Lets skills fire at this timing, if any listens to it.
    #[inline(always)]
    fn fire(&self, when: impl When, subject: impl Into<Option<Seat>>) -> Next {
        self.fire_for(when, subject.into().map_or(SeatSet::EMPTY, SeatSet::only))
    }

    #[inline(always)]
    fn fire_for(&self, when: impl When, subjects: SeatSet) -> Next {
        if self.is_heard(when.timing(), subjects) {
            Next::Fire(when.timing(), subjects)
        } else {
            Next::Continue
        }
    }

    #[inline(always)]
    fn is_heard(&self, timing: Timing, subjects: SeatSet) -> bool {
        self.heard.contains(timing)
            && (self.overheard.contains(timing)
                || subjects.iter().any(|seat| self.player(seat).skills.index.listens.contains(timing)))
    }

    #[inline(always)]
    pub(crate) fn is_stopped(&self) -> bool {
        self.outcome.is_some() || self.fault.is_some()
    }

    fn fail(&mut self, why: &'static str) {
        self.fault.get_or_insert(why);
    }
}
