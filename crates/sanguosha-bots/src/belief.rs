//! What the players' public acts say about their roles and their hands. It holds nothing private, so one
//! belief serves every seat of an imagined game.

use std::sync::Arc;

use taoyuan_game::{Chance, Seat, SeatSet};
use taoyuan_sanguosha::{
    CardKind, Change, Content, Event, Intent, MoveReason, Moved, Purpose, Role, Sight, Zone,
};

use crate::gists::*;
use crate::kingdoms::Leanings;
use crate::odds::{HIDDEN_ROLES, Odds, PerRole};

/// However a player has acted, each role stays at least this likely beside the likeliest.
const DOUBT: f32 = 0.004;
/// How much an act says when its target's side is only suspected, and when it is aimed at everybody.
const HEARSAY: f32 = 0.75;
const SCATTERED: f32 = 0.6;

#[derive(Clone)]
pub(crate) struct Belief {
    content: Arc<Content>,
    /// How likely each seat's acts so far would have been in each role.
    likelihoods: [PerRole; Seat::LIMIT],
    /// The living whose roles are hidden, and how many of them have each.
    hidden: SeatSet,
    counts: PerRole,
    /// As a spectator would reckon.
    public: Odds,
    leanings: Leanings,
    lord: Option<Seat>,
    lords_hp: i16,
    trick: Option<Trick>,
    /// Whoever has called on others to play a card.
    caller: Option<Seat>,
    /// Those who have been threatened with something that a dodge would stop.
    threatened: SeatSet,
    /// Those who took such damage, and have gained no card since.
    undefended: SeatSet,
    /// What the skill last used does to these seats in passing, which is not held against whoever does it.
    by_product: Option<(Change, SeatSet)>,
    /// How many delayed tricks lie before each seat.
    delayed: [u8; Seat::LIMIT],
}

/// A trick with one target, as it stands with the Nullifies on it so far.
#[derive(Clone, Copy)]
struct Trick {
    target: Seat,
    /// How the next Nullify would bear on the target.
    next_counter: Intent,
}

fn opposite(intent: Intent) -> Intent {
    match intent {
        Intent::Helps => Intent::Harms,
        Intent::Harms => Intent::Helps,
        Intent::Neutral => Intent::Neutral,
    }
}

fn by_product(purpose: Purpose, targets: &[Seat]) -> Option<(Change, SeatSet)> {
    let harm = purpose.further().find(|clause| clause.way == InPassing && clause.change.sign() < 0)?;
    Some((harm.change, if harm.whom == Anyone { SeatSet::ALL } else { targets.iter().copied().collect() }))
}

/// How ready a player is to do something that serves them this well, from -1 to 1.
fn readiness(gain: f32) -> f32 {
    let share = (1.0 + gain) / 2.0;
    0.03 + 0.97 * share * share
}

impl Belief {
    pub(crate) fn new(sight: Sight) -> Self {
        let lord = sight.seats().iter().find(|&seat| sight.role(seat) == Some(Role::Lord));
        let hidden = lord.map_or(SeatSet::EMPTY, |lord| sight.living().without(lord));
        let (likelihoods, counts) =
            ([[1.0; 3]; Seat::LIMIT], HIDDEN_ROLES.map(|role| sight.living_with(role) as f32));
        Self {
            content: sight.content().clone(),
            public: Odds::new(&likelihoods, hidden, counts),
            likelihoods,
            hidden,
            counts,
            leanings: Leanings::new(sight),
            lord,
            lords_hp: lord.map_or(0, |lord| sight.hp(lord)),
            trick: None,
            caller: None,
            threatened: SeatSet::EMPTY,
            undefended: SeatSet::EMPTY,
            by_product: None,
            delayed: std::array::from_fn(|at| {
                sight.seats().iter().nth(at).map_or(0, |seat| sight.judgement(seat).count() as u8)
            }),
        }
    }

    /// A reloaded mod brings a new content.
    pub(crate) fn keep_up_with(&mut self, sight: Sight) {
        if !Arc::ptr_eq(&self.content, sight.content()) {
            self.content = sight.content().clone();
        }
    }

    pub(crate) fn public(&self) -> &Odds {
        &self.public
    }

    pub(crate) fn leanings(&self) -> &Leanings {
        &self.leanings
    }

    /// As the holder of this sight would reckon, who knows their own role.
    pub(crate) fn odds(&self, sight: Sight) -> Odds {
        let mut counts = self.counts;
        let own = HIDDEN_ROLES.iter().position(|&role| sight.role(sight.me()) == Some(role));
        own.filter(|_| self.hidden.contains(sight.me())).into_iter().for_each(|own| counts[own] -= 1.0);
        Odds::new(&self.likelihoods, self.hidden.without(sight.me()), counts)
    }

    pub(crate) fn is_undefended(&self, seat: Seat) -> bool {
        self.undefended.contains(seat)
    }

    /// Rearranges the roles of these seats, each arrangement being about as likely as it is believed to be.
    pub(crate) fn deal_roles(&self, seats: &[Seat], roles: &mut [Role], chance: &mut Chance) {
        let fit = |at: usize, role| {
            HIDDEN_ROLES
                .iter()
                .position(|&each| each == role)
                .map_or(1.0, |role| self.likelihoods[seats[at].index()][role])
        };
        for _ in 0..2 {
            for (one, other) in (0..seats.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let (now, swapped) = (
                    fit(one, roles[one]) * fit(other, roles[other]),
                    fit(one, roles[other]) * fit(other, roles[one]),
                );
                if roles[one] != roles[other]
                    && chance.below(1 << 16) as f32 * (now + swapped) < swapped * 65536.0
                {
                    roles.swap(one, other);
                }
            }
        }
    }

    pub(crate) fn observe(&mut self, event: &Event) {
        match *event {
            Event::Used { seat, kind, ref cards, ref targets, victim } => {
                // A card that a skill brings about has no physical card.
                self.by_product.take_if(|&mut (change, _)| change != Hurt || !cards.is_empty());
                self.used(seat, kind, targets, victim);
                self.by_product = None;
            }
            Event::TargetAdded { seat, kind, target, victim } => self.used(seat, kind, &[target], victim),
            Event::Played { seat, .. } => {
                self.threatened = self.threatened.without(seat);
                self.caller.take().into_iter().for_each(|caller| self.act(seat, caller, Intent::Helps, 1.0));
            }
            Event::Invoked { seat, skill, ref targets } => match self.content.skill(skill).purpose {
                purpose if purpose.chief().whom == Asker => self.caller = Some(seat),
                purpose => {
                    targets.iter().for_each(|&target| self.act(seat, target, purpose.intent(), 0.9));
                    self.by_product = by_product(purpose, targets).or(self.by_product);
                }
            },
            Event::Moved(ref moved) => self.moved(moved),
            Event::Offset { target: Some(target), .. } => self.threatened = self.threatened.without(target),
            Event::Damaged { victim, hp, .. } => {
                self.undefended = self.undefended.union(self.threatened.intersection(SeatSet::only(victim)));
                (self.caller, self.threatened) = (None, self.threatened.without(victim));
                self.note_hp(victim, hp);
            }
            Event::GeneralShown { seat, hp, .. }
            | Event::HpLost { seat, hp, .. }
            | Event::Recovered { seat, hp, .. } => self.note_hp(seat, hp),
            Event::SideTaken { seat, kingdom, .. } => self.leanings.note_side(seat, kingdom),
            Event::PhaseChanged { .. } => self.by_product = None,
            Event::TurnEnded { .. } => (self.caller, self.threatened) = (None, SeatSet::EMPTY),
            Event::Died { seat, role, .. } if self.hidden.contains(seat) => {
                HIDDEN_ROLES
                    .iter()
                    .zip(&mut self.counts)
                    .filter(|&(&it, _)| it == role)
                    .for_each(|(_, count)| *count -= 1.0);
                self.hidden = self.hidden.without(seat);
                self.public = Odds::new(&self.likelihoods, self.hidden, self.counts);
            }
            Event::RoundBegan { .. }
            | Event::TurnBegan { .. }
            | Event::PhaseSkipped { .. }
            | Event::Redirected { .. }
            | Event::TargetRemoved { .. }
            | Event::UserReplaced { .. }
            | Event::Paired { .. }
            | Event::GeneralRevealed { .. }
            | Event::GeneralHidden { .. }
            | Event::GeneralSeen { .. }
            | Event::GeneralStripped { .. }
            | Event::RuleBegan { .. }
            | Event::Drafted { .. }
            | Event::LinedUp { .. }
            | Event::Entered { .. }
            | Event::Offset { .. }
            | Event::Ineffective { .. }
            | Event::SuitNamed { .. }
            | Event::Judged { .. }
            | Event::PindianSettled { .. }
            | Event::MaxHpChanged { .. }
            | Event::LifeChanged { .. }
            | Event::Died { .. }
            | Event::TurnedOver { .. }
            | Event::ChainChanged { .. }
            | Event::SkillChanged { .. }
            | Event::LimitedSpent { .. }
            | Event::EffectChanged { .. }
            | Event::MarkChanged { .. }
            | Event::ReadingsChanged { .. }
            | Event::FacesChanged { .. }
            | Event::Ended { .. }
            | Event::Applied { .. }
            | Event::Shown { .. }
            | Event::Declared { .. }
            | Event::Challenged { .. }
            | Event::Voided { .. }
            | Event::Altered { .. }
            | Event::Unsupplied { .. }
            | Event::OptionChosen { .. }
            | Event::IdentityChanged { .. }
            | Event::AvatarGained { .. }
            | Event::ShapeChanged { .. }
            | Event::SwitchedOff { .. }
            | Event::Reloaded { .. } => {}
        }
    }

    fn note_hp(&mut self, seat: Seat, hp: i16) {
        if Some(seat) == self.lord {
            self.lords_hp = hp;
        }
    }

    fn moved(&mut self, moved: &Moved) {
        if let Zone::Hand(seat) = moved.to {
            self.undefended = self.undefended.without(seat);
        }
        let count = i8::try_from(moved.count).unwrap_or(i8::MAX);
        for (zone, change) in [(moved.from, -count), (moved.to, count)] {
            if let Zone::Judgement(seat) = zone {
                self.delayed[seat.index()] = self.delayed[seat.index()].saturating_add_signed(change);
            }
        }
        match (moved.by, moved.from, moved.to) {
            // Clearing somebody's judgement zone is a favour.
            (Some(by), Zone::Judgement(holder), _) => self.act(by, holder, Intent::Helps, 0.8),
            (Some(by), Zone::Hand(holder) | Zone::Equipment(holder), _)
                if moved.reason != MoveReason::Give =>
            {
                self.act(by, holder, Intent::Harms, 1.0)
            }
            (Some(by), Zone::Deck, Zone::Hand(receiver)) => self.act(by, receiver, Intent::Helps, 1.0),
            (None, Zone::Judgement(target), Zone::Processing) => {
                self.trick = Some(Trick { target, next_counter: Intent::Helps })
            }
            _ => {}
        }
    }

    fn used(&mut self, user: Seat, kind: CardKind, targets: &[Seat], victim: Option<Seat>) {
        let purpose = self.content.kind(kind).purpose;
        self.caller = None;
        if let (Target | Others, Hurt, UnlessJink) = purpose.gist() {
            self.threatened = targets.iter().copied().collect();
        }
        match purpose.gist() {
            CANCEL => {
                if let Some(Trick { target, next_counter }) = self.trick.take() {
                    self.act(user, target, next_counter, 0.9);
                    self.trick = Some(Trick { target, next_counter: opposite(next_counter) });
                }
            }
            DODGE => {}
            // It may be meant to lift the delayed trick, so stopping it says nothing sure.
            (Target, LosesCards, Surely | ToUser)
                if targets.iter().any(|seat| self.delayed[seat.index()] > 0) =>
            {
                self.trick = None
            }
            // A card that hits everybody says something only when the lord can ill afford it.
            (Others, Hurt, _) | (Everyone, Healed | Draws, _) => {
                self.trick = None;
                if let Some(lord) =
                    self.lord.filter(|_| self.lords_hp <= 2 && purpose.gist() != (Everyone, Draws, Surely))
                {
                    self.act(user, lord, purpose.intent(), SCATTERED);
                }
            }
            _ => {
                // What these say depends on which card is then taken.
                if !matches!(purpose.gist(), (Target, LosesCards, Surely | ToUser)) {
                    targets
                        .iter()
                        .chain(&victim)
                        .for_each(|&target| self.act(user, target, purpose.intent(), 1.0));
                }
                self.trick =
                    targets.first().map(|&target| Trick { target, next_counter: opposite(purpose.intent()) });
            }
        }
    }

    /// Helping somebody puts you on their side, as far as their side is known. Harming them puts you on the other.
    fn act(&mut self, actor: Seat, target: Seat, intent: Intent, weight: f32) {
        let is_by_product =
            intent == Intent::Harms && self.by_product.is_some_and(|(_, seats)| seats.contains(target));
        if actor == target || intent == Intent::Neutral || is_by_product {
            return;
        }
        self.leanings.note_act(actor, target, intent, weight);
        if !self.hidden.contains(actor) {
            return;
        }
        let sign = if intent == Intent::Helps { 1.0 } else { -1.0 };
        let (weight, gains) = if Some(target) == self.lord {
            (weight, [1.0, -1.0, 0.55])
        } else {
            let [loyalist, rebel, renegade] = self.public.of(target);
            (weight * HEARSAY, [loyalist - rebel - renegade / 2.0, rebel - loyalist - renegade / 4.0, -0.2])
        };
        let readiness = gains.map(|gain| readiness(sign * gain));
        let most = readiness.into_iter().fold(0.0, f32::max);
        let likelihoods = &mut self.likelihoods[actor.index()];
        likelihoods
            .iter_mut()
            .zip(readiness)
            .for_each(|(it, readiness)| *it *= 1.0 - weight + weight * readiness / most);
        let likeliest = likelihoods.iter().copied().fold(DOUBT, f32::max);
        *likelihoods = likelihoods.map(|it| (it / likeliest).max(DOUBT));
        self.public.adjust(&self.likelihoods, self.hidden, self.counts);
    }
}
