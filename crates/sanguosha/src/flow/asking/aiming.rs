//! Whether a card may be used, and on whom.

use std::cell::Cell;

use taoyuan_game::{Seat, SeatSet};

use super::{Asker, Draft, Rule, Wish};
use crate::flow::{Aimed, Played};
use crate::skill::{Effect, Handling, Query, Supply};
use crate::state::copied;
use crate::terms::{Choice, Choices, EffectId, Manner, Options, Pick, Reason, Seats, Targeting};

/// A card whose material has been picked, as an answer to a demand.
#[derive(Clone, Copy)]
pub(super) struct Proposal<'a> {
    /// The material counts as spent.
    q: &'a Query<'a>,
    card: &'a Played,
    effect: &'a Effect,
    supply: Option<&'a Supply>,
    manner: Manner,
    /// `None` in the play phase.
    aimed: Option<Aimed>,
    may_recast: bool,
}

/// A proposal that is ready to be tried on each seat.
pub(super) struct Aiming<'a> {
    proposal: Proposal<'a>,
    fewest: usize,
    most: usize,
    /// Why a card that may be recast can take no target.
    usable: Result<(), Reason>,
    /// The limit on such cards has been reached, so it can go only to one who is exempt.
    over_limit: bool,
    /// Nothing above or in the demand has a say in which other characters it goes to, nor does an earlier target.
    is_ordinary: bool,
    reach: Cell<Option<u8>>,
}

impl<'a> Proposal<'a> {
    /// Of a card that no skill supplies or names. `q` is its user's, and is spending its material.
    #[inline(always)]
    pub(super) fn new(q: &'a Query<'a>, wish: &Wish, card: &'a Played) -> Self {
        let effect = q.game.content.effect(card.effect);
        Self {
            q,
            card,
            effect,
            supply: None,
            manner: wish.need.map_or(Manner::Use, |need| need.manner),
            aimed: wish.need.map(|need| need.aimed),
            may_recast: wish.need.is_none() && effect.recasts,
        }
    }

    /// Checks all that does not hang on targets still to be picked. A card that cannot be used can still be recast.
    #[inline(always)]
    pub(super) fn check(&self) -> Result<(), Reason> {
        if self.may_recast { Ok(()) } else { self.is_usable() }
    }

    #[inline(always)]
    fn goes_to(&self, target: Seat) -> Result<(), Reason> {
        Reason::Unsuitable.unless(self.supply.is_none_or(|supply| supply.goes_to(self.q, target)))
    }

    #[inline(always)]
    fn is_usable(&self) -> Result<(), Reason> {
        let Self { q, card, effect, .. } = *self;
        match self.manner {
            Manner::Use => q.may_use_effect(q.owner, card, effect)?,
            Manner::Play => q.may_handle(q.owner, Handling::Played, card)?,
        }
        match self.aimed {
            Some(Aimed::Nobody | Aimed::OneOf(_)) => Ok(()),
            Some(Aimed::At(target)) => self.goes_to(target).and_then(|()| q.may_aim(q.owner, target, card)),
            Some(Aimed::InReach(target) | Aimed::Including(target)) => {
                self.goes_to(target).and_then(|()| q.may_target(q.owner, target, card))
            }
            None => {
                let is_exempt =
                    || q.has_exemptions() && q.living().iter().any(|seat| q.is_unlimited_on(card, seat));
                Reason::LimitReached
                    .unless(effect.limit.is_none() || !q.is_over_limit(card) || is_exempt())?;
                Reason::LimitReached.unless(!(effect.once_a_turn && q.has_counted(card.effect)))?;
                match effect.targeting {
                    Targeting::User => q.may_aim(q.owner, q.owner, card),
                    Targeting::Others | Targeting::Everyone | Targeting::Allies => {
                        let is_open = |seat| q.may_aim(q.owner, seat, card).is_ok();
                        Reason::NoTarget.unless(self.swept().iter().any(is_open))
                    }
                    _ => Ok(()),
                }
            }
        }
    }

    /// Of a card that may be recast, which few are.
    #[inline(never)]
    fn is_usable_too(self) -> Result<(), Reason> {
        self.is_usable()
    }

    /// Those whom a card that picks nobody is for, unless something keeps it from them.
    #[inline(always)]
    fn swept(&self) -> SeatSet {
        match self.effect.targeting {
            Targeting::Others => self.q.others(),
            Targeting::Everyone => self.q.living(),
            Targeting::Allies => self.q.allies().with(self.q.owner),
            _ => SeatSet::EMPTY,
        }
    }

    /// The targets that the card has without their being picked.
    #[inline]
    pub(super) fn implied_targets(&self) -> Seats {
        let Self { q, card, .. } = *self;
        match (self.aimed, self.effect.targeting) {
            (Some(Aimed::At(target) | Aimed::InReach(target) | Aimed::Including(target)), _) => {
                copied(&[target])
            }
            (None, Targeting::User) => copied(&[q.owner]),
            (None, Targeting::Others | Targeting::Everyone | Targeting::Allies) => {
                self.swept().iter().filter(|&seat| q.may_aim(q.owner, seat, card).is_ok()).collect()
            }
            _ => Seats::new(),
        }
    }

    /// Whether confirming it with these targets would recast the card rather than use it.
    pub(super) fn recasts(&self, picked: &[Seat]) -> bool {
        self.may_recast && picked.is_empty()
    }

    #[inline(always)]
    pub(super) fn aiming(&self) -> Aiming<'_> {
        let Self { q, card, .. } = *self;
        let over_limit = self.aimed.is_none() && q.has_exemptions() && q.is_over_limit(card);
        let alone = over_limit || self.supply.is_some_and(|supply| supply.on.is_some());
        let extra = || if alone { 0 } else { q.extra_targets(card) };
        let (fewest, most) = match (self.aimed, self.effect.targeting) {
            (Some(Aimed::Including(_)), _) => (0, extra()),
            (Some(Aimed::OneOf(_)), _) => (1, 1 + extra()),
            (None, Targeting::Any(most)) => (usize::from(!self.may_recast), most),
            (None, Targeting::Other) => (usize::from(!self.may_recast), 1 + extra()),
            (None, Targeting::OtherAndVictim) => (2, 2),
            _ => (0, 0),
        };
        let usable = if self.may_recast { self.is_usable_too() } else { Ok(()) };
        let is_ordinary = usable.is_ok()
            && !over_limit
            && self.supply.is_none()
            && self.aimed.is_none()
            && !matches!(self.effect.targeting, Targeting::OtherAndVictim);
        Aiming { proposal: *self, fewest, most, usable, over_limit, is_ordinary, reach: Cell::new(None) }
    }
}

impl Aiming<'_> {
    pub(super) fn takes_targets(&self) -> bool {
        self.most > 0
    }

    pub(super) fn finished(&self, picked: &[Seat]) -> Result<(), Reason> {
        Reason::NeedsTargets.unless(picked.len() >= self.fewest)
    }

    pub(super) fn allows(&self, picked: &[Seat], seat: Seat) -> Result<(), Reason> {
        self.judge(picked, seat)
    }

    /// The body of [`allows`](Self::allows), for the loop that tries every seat.
    #[inline(always)]
    fn judge(&self, picked: &[Seat], seat: Seat) -> Result<(), Reason> {
        if !self.is_ordinary
            || seat == self.proposal.q.owner && !matches!(self.proposal.effect.targeting, Targeting::Other)
        {
            return self.judge_in_full(picked, seat);
        }
        let Proposal { q, card, effect, .. } = self.proposal;
        Reason::AlreadyPicked.unless(!picked.contains(&seat))?;
        q.may_target_within(q.owner, seat, card, effect, &self.reach)?;
        Reason::TooMany.unless(picked.len() < self.most)
    }

    #[inline(never)]
    fn judge_in_full(&self, picked: &[Seat], seat: Seat) -> Result<(), Reason> {
        self.usable?;
        let Proposal { q, aimed, card, effect, .. } = self.proposal;
        let is_included = matches!(aimed, Some(Aimed::Including(it)) if it == seat);
        Reason::AlreadyPicked.unless(!is_included && !picked.contains(&seat))?;
        Reason::LimitReached.unless(!self.over_limit || q.is_unlimited_on(card, seat))?;
        self.proposal.goes_to(seat)?;
        match (effect.targeting, aimed, picked) {
            (Targeting::OtherAndVictim, _, &[attacker]) => {
                return q.may_target(attacker, seat, &q.virtual_card(EffectId::SLASH));
            }
            (_, Some(Aimed::OneOf(seats)), []) if !seats.contains(seat) => return Err(Reason::Unsuitable),
            (Targeting::Any(_), ..) if seat == q.owner => q.may_aim(seat, seat, card)?,
            _ => q.may_target_within(q.owner, seat, card, effect, &self.reach)?,
        }
        Reason::TooMany.unless(picked.len() < self.most)
    }

    /// Whether these targets are enough, and no other can be added.
    pub(super) fn is_full(&self, picked: &[Seat]) -> bool {
        let is_barred = |seat| self.allows(picked, seat).is_err();
        self.finished(picked).is_ok()
            && (picked.len() >= self.most || self.proposal.q.living().iter().all(is_barred))
    }

    /// Checks each of these targets after those before it.
    #[inline(always)]
    pub(super) fn admits(&self, targets: &[Seat]) -> Result<(), Reason> {
        Reason::NotOffered.unless(targets.is_empty() || self.takes_targets())?;
        targets.iter().enumerate().try_for_each(|(at, &seat)| self.allows(&targets[..at], seat))
    }

    /// Whether these targets are enough already, or why no more can make them so.
    #[inline(always)]
    pub(super) fn outlook(&self, picked: &[Seat]) -> Result<bool, Reason> {
        if self.finished(picked).is_ok() { Ok(true) } else { self.looking_ahead(picked) }
    }

    fn looking_ahead(&self, picked: &[Seat]) -> Result<bool, Reason> {
        let leads_on =
            |seat| self.allows(picked, seat).and_then(|()| self.outlook_with(picked, seat)).is_ok();
        Reason::NoTarget.unless(self.proposal.q.living().iter().any(leads_on)).map(|()| false)
    }

    #[inline(always)]
    fn outlook_with(&self, picked: &[Seat], seat: Seat) -> Result<bool, Reason> {
        if picked.len() + 1 >= self.fewest {
            return Ok(true);
        }
        let mut picked: Seats = copied(picked);
        picked.push(seat);
        self.looking_ahead(&picked)
    }

    /// What may follow these targets.
    #[inline(always)]
    pub(super) fn options(&self, picked: &[Seat]) -> Options {
        let mut options = Options {
            choices: Choices::new(),
            unfinished: self.finished(picked).err(),
            becomes: Some(self.proposal.card.kind),
            recasts: self.proposal.recasts(picked),
        };
        if self.takes_targets() {
            self.list_seats(picked, &mut options.choices);
        }
        options
    }

    #[inline(never)]
    fn list_seats(&self, picked: &[Seat], choices: &mut Choices) {
        for seat in (0..self.proposal.q.game.players.len()).map_while(Seat::new) {
            let outlook = self.judge(picked, seat).and_then(|()| self.outlook_with(picked, seat));
            choices.push(Choice::new(Pick::Target(seat), outlook));
        }
    }
}

impl Asker<'_> {
    /// Looks at the draft as a proposal of `card`, which it stands for.
    #[inline(always)]
    pub(super) fn proposing<T>(
        &self,
        wish: &Wish,
        draft: &Draft,
        card: &Played,
        look: impl FnOnce(&Proposal) -> T,
    ) -> T {
        let q = self.query().spending(self.material(draft));
        let plain = Proposal::new(&q, wish, card);
        let may_recast = plain.may_recast && draft.kind.is_none();
        look(&Proposal { supply: self.supply(draft), may_recast, ..plain })
    }

    /// Looks at the draft's card, if all its material has been picked.
    #[inline]
    pub(super) fn aiming<T>(&self, draft: &Draft, look: impl FnOnce(&Aiming) -> T) -> Option<T> {
        let Rule::Card(wish) = &self.ask.rule else { return None };
        let asker = self.trying(draft.skill);
        let card = asker.made(wish, draft)?;
        Some(asker.proposing(wish, draft, &card, |proposal| look(&proposal.aiming())))
    }
}
