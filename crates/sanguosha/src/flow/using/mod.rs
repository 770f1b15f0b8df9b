//! Using (使用) a card, from its declaration to the discard pile.

mod editing;

use std::cmp::Reverse;

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use super::{Aimed, Demand, Frame, Need, Next, Played, Resolve, Response, Returned, Running};
use crate::skill::{OnTarget, OnUse, Routine, Value, When};
use crate::state::{Card, Cards, Deed, Serial, copied, placed};
use crate::terms::{
    CardKind, Category, Cause, Defence, EffectId, Event, Manner, MoveReason, Placing, Seats, Targeting, Zone,
};

/// The timings that each target goes through, in order, before the card affects any of them.
const TARGETING: [OnTarget; 4] =
    [OnTarget::Targeting, OnTarget::BecomingTarget, OnTarget::Targeted, OnTarget::BecameTarget];

/// A card as it bears on one of its targets.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aim {
    /// `None` for a delayed trick that has come up.
    pub(crate) user: Option<Seat>,
    /// Of the card's damage: its user, unless a skill has said otherwise.
    pub(crate) source: Option<Seat>,
    pub(crate) card: Played,
    /// Added to the card's damage.
    pub(crate) bonus: i16,
    pub(crate) target: Seat,
    /// No earlier target has come this far.
    pub(crate) first: bool,
    /// Whom the target is told to attack.
    pub(crate) victim: Option<Seat>,
    pub(crate) responses: u8,
    pub(crate) users_responses: u8,
}

impl Aim {
    /// At its only target, before any skill has had a say.
    pub(crate) fn new(user: Option<Seat>, card: Played, target: Seat) -> Self {
        let (victim, responses, users_responses) = (None, 1, 1);
        Self { user, source: user, card, bonus: 0, target, first: true, victim, responses, users_responses }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Target {
    seat: Seat,
    /// Whom it is told to attack.
    victim: Option<Seat>,
    /// How many of [`TARGETING`] it has been through.
    timings: u8,
    /// How many cards the target needs each time it must respond. With 0 it may not respond.
    pub(crate) responses: u8,
    /// The same for the user, where the card makes them respond too.
    pub(crate) users_responses: u8,
    pub(crate) ineffective: bool,
    pub(crate) offset: bool,
    /// The target's armour does nothing for now.
    pub(crate) pierced: bool,
}

/// The trick that a chain of Nullifies is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Contest {
    pub(super) trick: CardKind,
    pub(super) user: Option<Seat>,
    pub(super) target: Seat,
    pub(super) serial: u16,
    pub(super) sole_target: bool,
    /// How many Nullifies lie on it.
    pub(super) depth: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Using {
    user: Option<Seat>,
    pub(crate) source: Option<Seat>,
    pub(crate) card: Played,
    pub(crate) bonus: i16,
    targets: SmallVec<[Target; 4]>,
    step: Step,
    /// The index of the target in question.
    current: usize,
    /// The target in question has just been replaced.
    redirected: bool,
    /// The targets are no longer in action order.
    unsorted: bool,
    /// It has counted against its user's limit for the phase.
    counted: bool,
    unstoppable: bool,
    /// Its targets go against the order of the seats.
    reversed: bool,
    /// For a card used against a trick: it stops that for its target's allies too.
    pub(crate) covers_allies: bool,
    /// For a card used against another card: it was itself offset.
    offset: bool,
    pub(crate) laid_out: Cards,
    /// The physical cards with which the target in question has answered it.
    pub(crate) answers: Cards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Declare,
    Timing(OnUse),
    Targeting,
    /// A delayed trick leaves the judgement zone.
    ComeUp,
    Prepare,
    Validity,
    Defence,
    /// A response has been asked for, and this many more will be needed.
    Defending(u8),
    Offset,
    Effect,
    NextTarget,
    /// A Nullify is open to another.
    Contested,
    Clear,
    Done,
}

impl Target {
    /// A target that may not respond at all stays that way.
    pub(crate) fn needs_two(&mut self) {
        if self.responses == 1 {
            self.responses = 2;
        }
    }

    fn new(seat: Seat) -> Self {
        Self {
            seat,
            victim: None,
            timings: 0,
            responses: 1,
            users_responses: 1,
            ineffective: false,
            offset: false,
            pierced: false,
        }
    }
}

impl Using {
    #[inline(always)]
    pub(crate) fn new(game: &mut Sanguosha, user: Seat, card: Played, targets: &[Seat]) -> Self {
        game.uses = game.uses.checked_add(1).unwrap_or(1);
        Self {
            user: Some(user),
            source: Some(user),
            card: Played { by: Some(user), serial: Serial(game.uses), ..card },
            bonus: 0,
            targets: match *targets {
                [] => SmallVec::new(),
                [only] => copied(&[Target::new(only)]),
                _ => targets.iter().copied().map(Target::new).collect(),
            },
            step: Step::Declare,
            current: 0,
            redirected: false,
            unsorted: false,
            counted: false,
            unstoppable: false,
            reversed: false,
            covers_allies: false,
            offset: false,
            answers: Cards::new(),
            laid_out: Cards::new(),
        }
    }

    /// A delayed trick coming up in its holder's judgement phase.
    pub(super) fn delayed(game: &mut Sanguosha, holder: Seat, card: Card, kind: CardKind) -> Self {
        let card = Played::new(game, kind, &[card]);
        Self { user: None, source: None, step: Step::ComeUp, ..Self::new(game, holder, card, &[holder]) }
    }

    /// `victim` is whom its targets are told to attack. It `counts` if it has been counted against its user's limit.
    #[inline(always)]
    pub(crate) fn set_terms(&mut self, victim: Option<Seat>, counts: bool) {
        if victim.is_some() {
            self.targets.iter_mut().for_each(|target| target.victim = victim);
        }
        self.counted = counts;
    }

    pub(crate) fn unstoppable(self) -> Self {
        Self { unstoppable: true, ..self }
    }

    pub(crate) fn aim_being_taken(&self) -> Option<Aim> {
        self.aim().filter(|_| self.step == Step::Targeting)
    }

    #[inline(always)]
    fn aim(&self) -> Option<Aim> {
        let &Target { seat, victim, responses, users_responses, timings, .. } =
            self.targets.get(self.current)?;
        Some(Aim {
            user: self.user,
            source: self.source,
            bonus: self.bonus,
            first: self.targets[..self.current].iter().all(|earlier| earlier.timings < timings),
            card: self.card.clone(),
            target: seat,
            victim,
            responses,
            users_responses,
        })
    }

    /// A delayed trick that is being used is only placed. Its own effect waits for its judgement.
    fn is_placed(&self) -> bool {
        self.card.category == Category::DelayedTrick && self.user.is_some()
    }

    #[inline(always)]
    fn go(&mut self, step: Step, next: Next) -> Next {
        self.step = step;
        next
    }

    /// A delayed trick that has come up is not being used.
    #[inline(always)]
    fn fire(&self, game: &Sanguosha, when: OnUse) -> Next {
        let Some(user) = self.user else { return Next::Continue };
        game.fire(when, user)
    }

    #[inline(always)]
    fn run(&self, game: &Sanguosha, routine: Option<&Routine>) -> Next {
        routine.map_or(Next::Continue, |routine| self.start(game, routine))
    }

    fn start(&self, game: &Sanguosha, routine: &Routine) -> Next {
        let Some(aim) = self.aim() else { return Next::Continue };
        let owner = self.user.unwrap_or(aim.target);
        Running::new(
            owner,
            Cause::Card(self.card.kind),
            game.stack.len(),
            routine.clone(),
            Some(Value::Aim(aim)),
        )
        .into()
    }

    fn declare(&mut self, game: &mut Sanguosha, seat: Seat) -> Next {
        self.sort_targets(game);
        let mut targets = Seats::new();
        self.seats().for_each(|seat| targets.push(seat));
        game.emit(Event::Used {
            seat,
            kind: self.card.kind,
            cards: game.faces(&self.card),
            targets,
            victim: self.targets.first().and_then(|target| target.victim),
        });
        let targets = self.seats().collect();
        game.present(seat, &mut self.card, Manner::Use, targets)
    }

    fn sort_targets(&mut self, game: &Sanguosha) {
        match self.user.filter(|_| self.reversed) {
            _ if self.targets.len() < 2 => {}
            Some(user) => self.targets.sort_by_key(|target| (target.seat > user, Reverse(target.seat))),
            None => {
                let first = game.first_to_act();
                self.targets.sort_by_key(|target| (target.seat < first, target.seat));
            }
        }
    }

    #[inline(always)]
    fn targets_chosen(&mut self, game: &Sanguosha) -> Next {
        self.go(Step::Timing(OnUse::Used), self.fire(game, OnUse::TargetsChosen)).or_on_to(|| self.used(game))
    }

    #[inline(always)]
    fn used(&mut self, game: &Sanguosha) -> Next {
        self.go(Step::Targeting, self.fire(game, OnUse::Used)).or_on_to(|| self.targeting(game))
    }

    /// Each timing runs for every target before the next timing does.
    fn targeting(&mut self, game: &Sanguosha) -> Next {
        self.redirected = false;
        if std::mem::take(&mut self.unsorted) {
            self.sort_targets(game);
        }
        if self.targets.first().is_none_or(|first| first.timings == 0 && !self.is_targeting_heard(game)) {
            let living = self.targets.iter_mut().filter(|target| game.lives(target.seat));
            living.for_each(|target| target.timings = TARGETING.len() as u8);
            return self.go(Step::Prepare, Next::Continue);
        }
        loop {
            let mut hindmost = (TARGETING.len(), 0);
            for (index, target) in self.targets.iter().enumerate() {
                if usize::from(target.timings) < hindmost.0 && game.lives(target.seat) {
                    hindmost = (target.timings.into(), index);
                }
            }
            let Some(&timing) = TARGETING.get(hindmost.0) else {
                return self.go(Step::Prepare, Next::Continue);
            };
            self.current = hindmost.1;
            let target = &mut self.targets[self.current];
            target.timings += 1;
            let is_users = matches!(timing, OnTarget::Targeting | OnTarget::Targeted);
            if let fire @ Next::Fire(..) =
                game.fire(timing, if is_users { self.user } else { Some(target.seat) })
            {
                return fire;
            }
        }
    }

    #[inline]
    fn is_targeting_heard(&self, game: &Sanguosha) -> bool {
        let (user, targets) = (self.user.map_or(SeatSet::EMPTY, SeatSet::only), self.seats().collect());
        game.is_heard(OnTarget::Targeting.timing(), user)
            || game.is_heard(OnTarget::BecomingTarget.timing(), targets)
            || game.is_heard(OnTarget::Targeted.timing(), user)
            || game.is_heard(OnTarget::BecameTarget.timing(), targets)
    }

    fn validated(&mut self, game: &mut Sanguosha, target: Target) -> Next {
        if target.ineffective {
            game.emit(Event::Ineffective { kind: self.card.kind, target: target.seat });
            self.go(Step::NextTarget, Next::Continue)
        } else if target.offset {
            self.offset_on(game, target)
        } else {
            self.defend(game, target, target.responses)
        }
    }

    /// Opens the window for the target's dodge, or for anyone's Nullify.
    fn defend(&mut self, game: &mut Sanguosha, target: Target, needed: u8) -> Next {
        match game.content.effect(self.card.effect).defence {
            _ if needed == 0 || self.unstoppable => self.take_effect(game, target),
            Defence::Nothing => self.take_effect(game, target),
            Defence::Jink => {
                let need = Need { more: needed - 1, ..Need::using(EffectId::JINK, Aimed::Nobody) };
                self.step = Step::Defending(needed - 1);
                Demand::of(game, target.seat, need, Some(Cause::Card(self.card.kind)), self.user)
            }
            Defence::Nullify => {
                self.go(Step::Defending(0), Demand::counter(game, &self.contest(target.seat)))
            }
        }
    }

    fn take_effect(&mut self, game: &Sanguosha, target: Target) -> Next {
        self.go(Step::Effect, game.fire(OnTarget::TakingEffect, target.seat)).or_on_to(|| self.affect(game))
    }

    #[inline(always)]
    fn affect(&mut self, game: &Sanguosha) -> Next {
        self.go(Step::NextTarget, self.run(game, game.content.effect(self.card.effect).resolve.as_ref()))
    }

    fn finish(&mut self, game: &mut Sanguosha) -> Next {
        if let Some(seat) = self.user {
            game.note(Deed::Finished { seat, targets: self.seats().collect() });
        }
        self.go(Step::Clear, self.fire(game, OnUse::Finished)).or_on_to(|| self.clear(game))
    }

    fn clear(&mut self, game: &mut Sanguosha) -> Next {
        if self.laid_out.is_empty() {
            self.laid_out = copied(&self.card.cards);
        } else {
            self.laid_out.insert_from_slice(0, &self.card.cards);
        }
        self.go(Step::Done, game.clear(&self.laid_out))
    }

    fn offset_on(&mut self, game: &mut Sanguosha, target: Target) -> Next {
        self.targets[self.current] = Target { offset: true, pierced: false, ..target };
        game.emit(Event::Offset { kind: self.card.kind, target: Some(target.seat) });
        self.go(Step::Offset, game.fire(OnTarget::Offset, self.user))
    }

    fn contest(&self, target: Seat) -> Contest {
        Contest {
            trick: self.card.kind,
            user: self.user,
            target,
            serial: self.card.serial.0,
            sole_target: self.targets.len() == 1,
            depth: 0,
        }
    }

    /// The trick at the bottom of the chain that this Nullify joins.
    fn joined_contest(game: &Sanguosha) -> Option<Contest> {
        let uses = game
            .stack
            .iter()
            .rev()
            .filter_map(|frame| if let Frame::Using(using) = frame { Some(using) } else { None });
        uses.enumerate().find_map(|(above, using)| {
            let contest = using.contest(using.targets.get(using.current)?.seat);
            Some(Contest { depth: u8::try_from(above + 1).unwrap_or(u8::MAX), ..contest })
        })
    }

    /// The steps that the card goes through for each target in turn.
    #[inline(always)]
    fn step_on(&mut self, game: &mut Sanguosha, target: Target, returned: &Value) -> Next {
        let effect = game.content.effect(self.card.effect);
        if let (Step::Defending(_), Value::Response(response)) = (self.step, returned) {
            response.card.cards.iter().for_each(|&card| self.answers.push(card));
        }
        match self.step {
            _ if !game.lives(target.seat) => self.go(Step::NextTarget, Next::Continue),
            Step::Validity if self.is_placed() => self.go(
                Step::NextTarget,
                game.carry(game.placing(&self.card, Zone::Judgement(target.seat), self.user)),
            ),
            Step::Validity if !(effect.affects)(&game.query(target.seat), target.seat) => {
                self.go(Step::NextTarget, Next::Continue)
            }
            Step::Validity => self
                .go(Step::Defence, game.fire(OnTarget::Validity, target.seat))
                .or_on_to(|| self.validated(game, target)),
            Step::Defence => self.validated(game, target),
            Step::Defending(_) if !stops(returned) => self.take_effect(game, target),
            Step::Defending(0) => self.offset_on(game, target),
            Step::Defending(more) => self.defend(game, target, more),
            Step::Offset if target.offset => {
                self.go(Step::NextTarget, self.run(game, effect.when_offset.as_ref()))
            }
            Step::Offset => self.take_effect(game, target),
            _ => self.affect(game),
        }
    }
}

/// Whether a demand came back with a card that was not itself offset.
fn stops(returned: &Value) -> bool {
    matches!(returned, Value::Response(Response { offset: false, .. }))
}

impl Resolve for Using {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        const FINISH: Step = Step::Timing(OnUse::Finished);
        match self.step {
            Step::Declare => {
                self.step = Step::Timing(OnUse::Declared);
                self.user.map_or(Next::Continue, |user| self.declare(game, user))
            }
            Step::Timing(OnUse::Declared) => self
                .go(Step::Timing(OnUse::TargetsChosen), self.fire(game, OnUse::Declared))
                .or_on_to(|| self.targets_chosen(game)),
            Step::Timing(OnUse::TargetsChosen) => self.targets_chosen(game),
            Step::Timing(OnUse::Used) => self.used(game),
            Step::Timing(OnUse::Finished | OnUse::Played) => self.finish(game),
            Step::Targeting => self.targeting(game),
            Step::ComeUp => {
                let moves = game.moves(&self.card.cards, Zone::Processing, MoveReason::Resolve, None);
                self.go(Step::Validity, game.carry(placed(Placing::As(self.card.kind), moves)))
            }
            Step::Prepare if self.targets.is_empty() => {
                let effect = game.content.effect(self.card.effect);
                let open = (effect.targeting, effect.defence) == (Targeting::Response, Defence::Nullify);
                match open.then(|| Self::joined_contest(game)).flatten() {
                    Some(contest) => self.go(Step::Contested, Demand::counter(game, &contest)),
                    None => self.go(FINISH, Next::Continue),
                }
            }
            Step::Prepare => {
                self.current = 0;
                self.go(
                    Step::Validity,
                    self.run(game, game.content.effect(self.card.effect).prepare.as_ref()),
                )
            }
            Step::Contested => {
                self.offset = stops(&returned.0);
                if self.offset {
                    game.emit(Event::Offset { kind: self.card.kind, target: None });
                } else if self.covers_allies {
                    game.offset_for_allies();
                }
                self.go(FINISH, Next::Continue)
            }
            Step::NextTarget => {
                self.target_mut().into_iter().for_each(|target| target.pierced = false);
                self.answers.clear();
                self.current += 1;
                if self.current < self.targets.len() {
                    self.go(Step::Validity, Next::Continue)
                } else {
                    self.finish(game)
                }
            }
            Step::Validity | Step::Defence | Step::Defending(_) | Step::Offset | Step::Effect => {
                match self.targets.get(self.current) {
                    Some(&target) => self.step_on(game, target, &returned.0),
                    None => self.go(FINISH, Next::Continue),
                }
            }
            Step::Clear => self.clear(game),
            Step::Done => returned.give(match self.user {
                Some(seat) => {
                    Value::Response(Response { seat, card: self.card.clone(), offset: self.offset })
                }
                None => Value::Nothing,
            }),
        }
    }

    fn occasion(&self, _: &Sanguosha) -> Value {
        // `step` is already the one that follows the timing being fired.
        let about_the_card = match self.step {
            Step::Timing(_) | Step::Clear => true,
            Step::Targeting => self.targets.iter().all(|target| target.timings == 0),
            _ => false,
        };
        if about_the_card {
            Value::Played(self.card.clone())
        } else {
            self.aim().map_or(Value::Nothing, Value::Aim)
        }
    }

    fn is_stopped(&self) -> bool {
        self.redirected
    }
}

impl Sanguosha {
    /// Whether a skill of `target`'s could make this card ineffective on them.
    pub(crate) fn shrugs_off(&self, user: Seat, target: Seat, card: Played) -> bool {
        let aim = Value::Aim(Aim::new(Some(user), card, target));
        self.query(target).would_fire(OnTarget::Validity.timing(), &aim)
    }

    /// Whether a card under way makes this character's armour do nothing.
    pub(crate) fn is_pierced(&self, seat: Seat) -> bool {
        let pierces =
            |using: &Using| using.targets.iter().any(|target| target.pierced && target.seat == seat);
        self.stack.iter().any(|frame| matches!(frame, Frame::Using(using) if pierces(using)))
    }

    /// The amount of the innermost card's damage is final, so its target's armour works again.
    pub(super) fn end_piercing(&mut self) {
        let using = self
            .stack
            .iter_mut()
            .rev()
            .find_map(|frame| if let Frame::Using(using) = frame { Some(using) } else { None });
        using.and_then(Using::target_mut).into_iter().for_each(|target| target.pierced = false);
    }
}
