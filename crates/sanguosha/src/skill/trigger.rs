//! Skills that fire at a timing.

use std::marker::PhantomData;

use super::query::Query;
use super::{Cx, Flow, Journalled, OnTarget, Routine, Value, When, cx};
use crate::flow::{Aim, Damage};
use crate::state::{Span, Timing};
use crate::terms::{Consent, Purpose, Topic};

type Times = Box<dyn Fn(&Query, &Value) -> usize + Send + Sync>;
type Price = Box<dyn Fn(&Query) -> u8 + Send + Sync>;

pub(crate) struct Trigger {
    pub(crate) timing: Timing,
    pub(crate) consent: Consent,
    /// Higher goes first, round the whole table.
    pub(crate) priority: i8,
    pub(crate) for_anyone: bool,
    /// How often it can fire at this timing, as things stand: 0 if its condition fails.
    pub(crate) times: Times,
    /// It is not offered once the skill has been used in this span.
    pub(crate) once_per: Option<Span>,
    /// It finishes what the skill has begun, so it fires even while that is silenced.
    pub(crate) outlasts_silence: bool,
    /// It is only a chance to reveal a hidden general, whose continuous skill would matter here.
    pub(crate) only_dormant: bool,
    /// In place of the skill's own.
    pub(crate) purpose: Option<Purpose>,
    pub(crate) topic: Option<Topic>,
    /// What agreeing gives away as things stand, counted in cards. It is for bots.
    pub(crate) price: Option<Price>,
    pub(crate) routine: Routine,
}

/// A trigger being described, which knows the type of its occasion.
pub(crate) struct TriggerOn<E>(Trigger, PhantomData<E>);

impl Trigger {
    pub(crate) fn forced<W: When>(
        when: W,
        effect: fn(&mut Cx, W::Occasion) -> Flow,
    ) -> TriggerOn<W::Occasion> {
        Self::on(when, Consent::Forced, effect)
    }

    pub(crate) fn quiet<W: When>(
        when: W,
        effect: fn(&mut Cx, W::Occasion) -> Flow,
    ) -> TriggerOn<W::Occasion> {
        Self::on(when, Consent::Quiet, effect)
    }

    pub(crate) fn optional<W: When>(
        when: W,
        effect: fn(&mut Cx, W::Occasion) -> Flow,
    ) -> TriggerOn<W::Occasion> {
        Self::on(when, Consent::Optional, effect)
    }

    /// An optional trigger whose cost or targets are picked as part of agreeing to it.
    pub(crate) fn offered<W: When>(
        when: W,
        effect: fn(&mut Cx, W::Occasion) -> Flow,
    ) -> TriggerOn<W::Occasion> {
        Self::on(when, Consent::Offered, effect)
    }

    /// While the skill is dormant, its owner may wake it at this timing, after all else that happens then.
    pub(crate) fn to_wake<W: When>(when: W) -> TriggerOn<W::Occasion> {
        let mut trigger = Self::forced(when, |_, _| Ok(())).priority(-1);
        trigger.0.only_dormant = true;
        trigger
    }

    /// Such cards have no effect on the owner.
    pub(crate) fn immune(such: fn(&Query, &Aim) -> bool) -> TriggerOn<Aim> {
        Self::forced(OnTarget::Validity, |cx, _| cx.amend_target(|target| target.ineffective = true))
            .when(such)
    }

    fn on<W: When>(
        when: W,
        consent: Consent,
        effect: fn(&mut Cx, W::Occasion) -> Flow,
    ) -> TriggerOn<W::Occasion> {
        let (timing, routine) = (when.timing(), cx::routine(effect));
        TriggerOn(
            Self {
                timing,
                consent,
                priority: 0,
                for_anyone: false,
                times: Box::new(|_, _| 1),
                once_per: None,
                outlasts_silence: false,
                only_dormant: false,
                purpose: None,
                topic: None,
                price: None,
                routine,
            },
            PhantomData,
        )
    }
}

impl<E: Journalled> TriggerOn<E> {
    /// The condition must not depend on the faces of hidden cards, or being asked would give them away.
    pub(crate) fn when(self, condition: impl Fn(&Query, &E) -> bool + Send + Sync + 'static) -> Self {
        self.times(move |q, occasion| condition(q, occasion).into())
    }

    /// Fires this many times over, with a new decision each time.
    pub(crate) fn times(mut self, count: impl Fn(&Query, &E) -> usize + Send + Sync + 'static) -> Self {
        self.0.times = Box::new(move |q, value| E::peek(value, |occasion| count(q, occasion)).unwrap_or(0));
        self
    }

    pub(crate) fn price(mut self, cards: fn(&Query) -> u8) -> Self {
        self.0.price = Some(Box::new(cards));
        self
    }

    pub(crate) fn once_per(mut self, span: Span) -> Self {
        self.0.once_per = Some(span);
        self
    }

    pub(crate) fn even_if_silenced(mut self) -> Self {
        self.0.outlasts_silence = true;
        self
    }

    pub(crate) fn purpose(mut self, purpose: Purpose) -> Self {
        self.0.purpose = Some(purpose);
        self
    }

    pub(crate) fn topic(mut self, topic: Topic) -> Self {
        self.0.topic = Some(topic);
        self
    }

    pub(crate) fn for_anyone(mut self) -> Self {
        self.0.for_anyone = true;
        self
    }

    pub(crate) fn priority(mut self, priority: i8) -> Self {
        self.0.priority = priority;
        self
    }
}

impl<E> From<TriggerOn<E>> for Trigger {
    fn from(trigger: TriggerOn<E>) -> Self {
        trigger.0
    }
}

/// For [`TriggerOn::when`]: the damage has a living source.
pub(crate) fn has_a_source(_: &Query, damage: &Damage) -> bool {
    damage.source.is_some()
}

/// For [`TriggerOn::when`]: the owner is wounded.
pub(crate) fn if_wounded<E>(q: &Query, _: &E) -> bool {
    q.is_wounded(q.owner)
}

/// For [`TriggerOn::times`]: once for each point of damage.
pub(crate) fn per_point(_: &Query, damage: &Damage) -> usize {
    usize::try_from(damage.amount).unwrap_or(0)
}
