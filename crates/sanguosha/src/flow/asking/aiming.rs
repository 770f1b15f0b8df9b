//! Whether a card may be used, and on whom.

use std::cell::OnceCell;

use taoyuan_game::{Seat, SeatSet};

use super::{Asker, Draft, Rule, Wish};
use crate::flow::{Aimed, Played};
use crate::skill::{Effect, Handling, Query, Supply};
use crate::state::{Card, copied};
use crate::terms::{Choice, Choices, EffectId, Manner, Options, Pick, Reason, Seats, Targeting};

/// A card whose material has been picked, as an answer to a demand.
#[derive(Clone, Copy)]
pub(super) struct Proposal<'a> {
    /// The material counts as spent.
    q: Query<'a>,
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
    proposal: &'a Proposal<'a>,
    fewest: usize,
    most: usize,
    /// Why a card that may be recast can take no target.
    usable: Result<(), Reason>,
    /// The limit on such cards has been reached, so it can go only to one who is exempt.
    over_limit: bool,
    reach: OnceCell<u8>,
}

impl Proposal<'_> {
    /// Checks all that does not hang on targets still to be picked. A card that cannot be used can still be recast.
    #[inline]
    pub(super) fn check(&self) -> Result<(), Reason> {
        if self.may_recast { Ok(()) } else { self.is_usable() }
    }

    fn goes_to(&self, target: Seat) -> Result<(), Reason> {
        Reason::Unsuitable.unless(self.supply.is_none_or(|supply| supply.goes_to(&self.q, target)))
    }

    fn is_usable(&self) -> Result<(), Reason> {
        let Self { ref q, card, effect, .. } = *self;
        match self.manner {
            Manner::Use => q.may_use(q.owner, card)?,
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

    /// Those whom a card that picks nobody is for, unless something keeps it from them.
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
        let Self { ref q, card, .. } = *self;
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

    #[inline]
    pub(super) fn aiming(&self) -> Aiming<'_> {
        let Self { ref q, card, .. } = *self;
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
        let usable = if self.may_recast { self.is_usable() } else { Ok(()) };
        Aiming { proposal: self, fewest, most, usable, over_limit, reach: OnceCell::new() }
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
        self.usable?;
        let Proposal { ref q, aimed, card, effect, .. } = *self.proposal;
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

    /// Checks each of these targets after those before it.
    #[inline]
    pub(super) fn admits(&self, targets: &[Seat]) -> Result<(), Reason> {
        Reason::NotOffered.unless(targets.is_empty() || self.takes_targets())?;
        targets.iter().enumerate().try_for_each(|(at, &seat)| self.allows(&targets[..at], seat))
    }

    /// Whether these targets are enough already, or why no more can make them so.
    #[inline]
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
    #[inline]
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

    fn list_seats(&self, picked: &[Seat], choices: &mut Choices) {
        for seat in self.proposal.q.game.everyone().iter() {
            let outlook = self.judge(picked, seat).and_then(|()| self.outlook_with(picked, seat));
            choices.push(Choice::new(Pick::Target(seat), outlook));
        }
    }
}

impl<'a> Asker<'a> {
    /// Of a card that is its own material, or has none.
    #[inline(always)]
    pub(super) fn proposing(&self, wish: &Wish, card: &'a Played, material: &'a [Card]) -> Proposal<'a> {
        let effect = self.game.content.effect(card.effect);
        Proposal {
            q: self.query().spending(material),
            card,
            effect,
            supply: None,
            manner: wish.need.map_or(Manner::Use, |need| need.manner),
            aimed: wish.need.map(|need| need.aimed),
            may_recast: wish.need.is_none() && effect.recasts,
        }
    }

    /// `card` is what the draft stands for.
    pub(super) fn proposal(&self, wish: &Wish, draft: &'a Draft, card: &'a Played) -> Proposal<'a> {
        let plain = self.proposing(wish, card, self.material(draft));
        Proposal { supply: self.supply(draft), may_recast: plain.may_recast && draft.kind.is_none(), ..plain }
    }

    /// Looks at the draft's card, if all its material has been picked.
    #[inline]
    pub(super) fn aiming<T>(&self, draft: &Draft, look: impl FnOnce(&Aiming) -> T) -> Option<T> {
        let Rule::Card(wish) = &self.ask.rule else { return None };
        let asker = self.trying(draft.skill);
        let card = asker.made(wish, draft)?;
        Some(look(&asker.proposal(wish, draft, &card).aiming()))
    }
}
