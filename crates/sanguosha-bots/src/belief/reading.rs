//! Picks out of the events what players did to each other, and what they failed to do.

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{
    CardKind, Cause, Change, Event, Intent, Life, MoveReason, Moved, Phase, Purpose, Slot, Zone,
};

use super::Belief;
use super::hands::{Sieve, Sort};
use super::roles::{Act, DEEDS, Deed, Evidence};
use super::scene::{Trick, Turn};
use crate::gists::*;
use crate::learning::Family;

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

impl Belief {
    /// It reads nothing of the event but what a spectator would be told.
    pub(crate) fn observe(&mut self, event: &Event) {
        let scene = &mut self.scene;
        match *event {
            Event::Used { seat, kind, ref cards, ref targets, victim } => {
                // A card that a skill brings about has no physical card.
                scene.by_product.take_if(|&mut (change, _)| change != Hurt || !cards.is_empty());
                self.used(seat, kind, targets, victim);
                self.scene.by_product = None;
            }
            Event::TargetAdded { seat, kind, target, victim } => self.used(seat, kind, &[target], victim),
            Event::Played { seat, kind, .. } => {
                if self.content.kind(kind).purpose.gist() == DODGE || scene.trick.is_none() {
                    scene.spare(seat);
                }
                if let Some(caller) = scene.caller.take() {
                    self.act(seat, caller, Deed::Answers, None);
                }
            }
            Event::Invoked { seat, skill, ref targets } => match self.content.skill(skill).purpose {
                purpose if purpose.chief().whom == Asker => scene.caller = Some(seat),
                purpose => {
                    let deed = Deed::aiming(purpose.intent());
                    targets
                        .iter()
                        .for_each(|&target| self.act(seat, target, deed, Some(Cause::Skill(skill))));
                    self.scene.by_product = by_product(purpose, targets).or(self.scene.by_product);
                    self.prepared(seat, purpose, targets);
                }
            },
            Event::Moved(ref moved) => self.moved(moved),
            Event::Offset { target: Some(target), .. } => scene.spare(target),
            Event::Damaged { victim, hp, .. } => {
                if let Some((_, sieve)) = scene.threatened.filter(|(seats, _)| seats.contains(victim)) {
                    self.hands.note(victim, sieve);
                }
                scene.spare(victim);
                (scene.caller, scene.hp[victim.index()]) = (None, hp);
            }
            Event::HpLost { seat, hp, .. } | Event::Recovered { seat, hp, .. } => scene.hp[seat.index()] = hp,
            Event::GeneralShown { seat, hp, .. } => {
                (scene.hp[seat.index()], scene.max_hp[seat.index()]) = (hp, hp);
                scene.living = scene.living.with(seat);
            }
            Event::MaxHpChanged { seat, max_hp, hp } => {
                (scene.hp[seat.index()], scene.max_hp[seat.index()]) = (hp, max_hp)
            }
            Event::LifeChanged { seat, life: Life::Dying } => self.hands.note(seat, Sieve::NoHeal),
            Event::SideTaken { seat, kingdom, .. } => self.leanings.note_side(seat, kingdom),
            Event::RoundBegan { round } => scene.round = round,
            Event::TurnBegan { seat } => {
                scene.turn = Turn { seat: Some(seat), ..Turn::default() };
                scene.silent = scene.silent.without(seat);
                self.signals.note_turn(seat);
            }
            Event::PhaseChanged { phase } => {
                (scene.by_product, scene.turn.has_attacked) = (None, false);
                if let (Some(Phase::Play), Some(seat)) =
                    (std::mem::replace(&mut scene.phase, phase), scene.turn.seat)
                {
                    self.played(seat);
                }
            }
            Event::TurnEnded { .. } => (scene.caller, scene.threatened) = (None, None),
            Event::Died { seat, role, .. } => {
                scene.living = scene.living.without(seat);
                self.suspicions.note_death(seat, role);
                self.remembered.take();
            }
            Event::LifeChanged { .. }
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

    fn played(&mut self, seat: Seat) {
        self.hands.note(seat, Sieve::Played);
        if self.scene.hp[seat.index()] < self.scene.max_hp[seat.index()] {
            self.hands.note(seat, Sieve::NoHeal);
        }
        if let Some(lord) = self.scene.lord.filter(|&lord| !self.scene.turn.concerned.contains(lord)) {
            self.act(seat, lord, Deed::Spares, None);
        }
    }

    fn moved(&mut self, moved: &Moved) {
        if let Zone::Hand(seat) = moved.to {
            self.hands.note_gain(seat, moved.count);
        }
        self.scene.note_move(moved, &self.content);
        match (moved.by, moved.from, moved.to) {
            (_, Zone::Hand(seat), Zone::Discard)
                if self.scene.phase == Some(Phase::Discard) && self.scene.turn.seat == Some(seat) =>
            {
                self.hands.note(seat, Sieve::Discarded);
                let has_an_attack =
                    moved.cards.iter().any(|it| Sort::of(&self.content, it.kind) == Sort::Attack);
                if let Some(lord) =
                    self.scene.lord.filter(|_| has_an_attack && self.scene.turn.concerned.is_empty())
                {
                    self.act(seat, lord, Deed::Withholds, None);
                }
            }
            // Clearing somebody's judgement zone is a favour.
            (Some(by), Zone::Judgement(holder), _) => self.act(by, holder, Deed::Lifts, None),
            (Some(by), Zone::Hand(holder) | Zone::Equipment(holder), _)
                if moved.reason != MoveReason::Give =>
            {
                self.act(by, holder, Deed::Strips, None)
            }
            (Some(by), Zone::Deck, Zone::Hand(receiver)) => self.act(by, receiver, Deed::Feeds, None),
            (None, Zone::Judgement(target), Zone::Processing) => {
                self.scene.trick = Some(Trick { target, next_counter: Intent::Helps })
            }
            _ => {}
        }
    }

    fn prepared(&mut self, seat: Seat, purpose: Purpose, targets: &[Seat]) {
        let turn = &mut self.scene.turn;
        match purpose.gist() {
            _ if turn.seat != Some(seat) || self.scene.phase != Some(Phase::Play) => {}
            PRIME => turn.is_primed = true,
            (Target, Exposed, Surely) => turn.exposed = targets.first().copied(),
            ATTACK => (turn.is_primed, turn.has_attacked, turn.exposed) = (false, true, None),
            _ => {}
        }
    }

    fn used(&mut self, user: Seat, kind: CardKind, targets: &[Seat], victim: Option<Seat>) {
        let (info, cause) = (self.content.kind(kind), Some(Cause::Card(kind)));
        let (purpose, scene) = (info.purpose, &mut self.scene);
        scene.caller = None;
        match info.category.slot() {
            _ if scene.turn.seat != Some(user) => {}
            Some(slot) => scene.turn.just_filled[slot as usize] = true,
            None if targets.iter().all(|&target| target == user) => {}
            None => [Slot::Weapon, Slot::OffensiveHorse]
                .into_iter()
                .for_each(|slot| scene.turn.just_filled[slot as usize] = false),
        }
        match purpose.gist() {
            (Target | Others, Hurt, UnlessJink) => {
                scene.threatened = Some((targets.iter().copied().collect(), Sieve::NoDodge))
            }
            (Others, Hurt, UnlessSlash) => {
                scene.threatened = Some((targets.iter().copied().collect(), Sieve::NoAttack))
            }
            DUEL => {
                scene.threatened = Some((targets.iter().copied().chain([user]).collect(), Sieve::NoAttack))
            }
            _ => {}
        }
        match purpose.gist() {
            CANCEL => {
                if let Some(trick) = scene.trick {
                    scene.trick = Some(Trick { next_counter: opposite(trick.next_counter), ..trick });
                    let deed = match trick.next_counter {
                        Intent::Helps => Deed::Shields,
                        Intent::Harms => Deed::Exposes,
                        Intent::Neutral => return,
                    };
                    self.act(user, trick.target, deed, None);
                }
            }
            DODGE => {}
            // It may be meant to lift the delayed trick, so stopping it says nothing sure.
            (Target, LosesCards, Surely | ToUser)
                if targets.iter().any(|seat| scene.delayed[seat.index()] > 0) =>
            {
                scene.trick = None
            }
            (Others, Hurt, _) | (Everyone, Healed | Draws, _) => {
                scene.trick = None;
                if let Some(lord) = scene.lord {
                    let deed =
                        if purpose.intent() == Intent::Harms { Deed::HarmsAll } else { Deed::HelpsAll };
                    self.act(user, lord, deed, cause);
                }
            }
            gist => {
                let next_counter = opposite(purpose.intent());
                scene.trick = targets.first().map(|&target| Trick { target, next_counter });
                // What these say depends on which card is then taken.
                if !matches!(gist, (Target, LosesCards, Surely | ToUser)) {
                    let deed = Deed::aiming(purpose.intent());
                    targets.iter().chain(&victim).for_each(|&target| self.act(user, target, deed, cause));
                }
            }
        }
        self.prepared(user, purpose, targets);
    }

    fn act(&mut self, actor: Seat, target: Seat, deed: Deed, cause: Option<Cause>) {
        let (scene, intent) = (&mut self.scene, deed.intent());
        let is_by_product =
            intent == Intent::Harms && scene.by_product.is_some_and(|(_, seats)| seats.contains(target));
        if actor == target || is_by_product {
            return;
        }
        let act = self.describe(actor, target, deed, cause);
        if intent != Intent::Neutral {
            self.leanings.note_act(actor, target, intent, 1.0);
            self.scene.silent = self.scene.silent.without(actor);
            if self.scene.turn.seat == Some(actor) {
                self.scene.turn.concerned = self.scene.turn.concerned.with(target);
            }
        }
        if let Some(act) = act {
            self.suspect(act, 1.0);
        }
    }

    /// Where roles are hidden.
    pub(super) fn describe(
        &self,
        actor: Seat,
        target: Seat,
        deed: Deed,
        cause: Option<Cause>,
    ) -> Option<Act> {
        let scene = &self.scene;
        let lord = scene.lord.filter(|_| scene.living.contains(target))?;
        let circumstances = [
            (Evidence::Deed, true),
            (Evidence::ByTheLord, actor == lord),
            (Evidence::BesideTheLord, scene.are_neighbours(actor, lord)),
            (Evidence::OnTheFrail, scene.hp[target.index()] <= if target == lord { 2 } else { 1 }),
            (Evidence::WithNoRebels, self.suspicions.has_no_rebels()),
            (Evidence::InRoundOne, scene.round <= 1),
            (Evidence::Again, scene.turn.seat == Some(actor) && scene.turn.concerned.contains(target)),
        ];
        let mut evidence: SmallVec<_> =
            circumstances.iter().filter(|it| it.1).map(|it| it.0.at(deed as usize)).collect();
        let temper = self.recklessness().checked_sub(2);
        evidence.extend(temper.map(|temper| Evidence::AmongTheReckless.at(temper * DEEDS + deed as usize)));
        let is_an_attack =
            matches!(cause, Some(Cause::Card(kind)) if Sort::of(&self.content, kind) == Sort::Attack);
        let omission = [is_an_attack && target != lord, deed == Deed::Spares, deed == Deed::Withholds];
        if let Some(omission) = omission.iter().position(|&it| it).filter(|_| actor != lord) {
            let family = if scene.reaches(actor, lord) {
                Evidence::PassingOverTheLord
            } else {
                Evidence::FarFromTheLord
            };
            evidence.push(family.at(4 * omission + self.recklessness()));
        }
        if let Some(cause) = cause {
            let (name, purpose) = match cause {
                Cause::Card(kind) => (Evidence::Card.kind(kind, 0), self.content.kind(kind).purpose),
                Cause::Skill(skill) => (Evidence::Skill.skill(skill), self.content.skill(skill).purpose),
            };
            evidence.extend([name, Evidence::Change.at(purpose.chief().change as usize)]);
        }
        Some(Act { actor, evidence, target: self.suspicions.aspects(target), after: [0.0; 3] })
    }
}
