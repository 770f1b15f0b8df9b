//! Gives every skill its chance at one timing, in the order that the rules lay down.

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Rule};
use super::game::Sanguosha;
use super::{Next, Resolve, Returned, Running};
use crate::skill::{OnDeath, Skill, Trigger, Value, When};
use crate::state::{Deed, Instance, Origin, Standing, Timing, copied};
use crate::terms::{Cause, Consent, Event, GeneralSlot, Intent, Purpose, Question, SkillId};

/// One trigger of one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Opportunity {
    skill: SkillId,
    /// Two generals of one seat may have the same skill.
    slot: GeneralSlot,
    trigger: u8,
}

type Opportunities = SmallVec<[Opportunity; 4]>;

/// A character's skills fire group by group, with no going back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    OwnForced,
    /// Asked apart from the rest, since the question is a secret.
    Dormant,
    OwnOptional,
    EquipmentForced,
    EquipmentOptional,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dispatch {
    timing: Timing,
    subjects: SeatSet,
    /// An index into the content's priorities.
    round: usize,
    /// Those yet to be visited at this priority. The first in action order is being visited.
    unvisited: SeatSet,
    group: Group,
    /// One entry for each chance that the character being visited has had.
    taken: Opportunities,
    /// The optional skills that they are being asked about.
    offered: Opportunities,
    /// Chances of dormant skills that they have declined. Those come again after a skill that all knew of.
    put_off: Opportunities,
    /// The chance of a dormant skill that is being used, unless its owner backs out.
    waking: Option<Opportunity>,
    has_begun: bool,
}

impl Dispatch {
    #[inline(always)]
    pub(super) fn new(game: &Sanguosha, timing: Timing, subjects: SeatSet) -> Self {
        let (taken, offered, put_off) = Default::default();
        let mut dispatch = Self {
            timing,
            subjects,
            round: 0,
            unvisited: SeatSet::EMPTY,
            group: Group::OwnForced,
            taken,
            offered,
            put_off,
            waking: None,
            has_begun: false,
        };
        dispatch.unvisited = dispatch.audience(game);
        dispatch
    }

    /// The dead fire no skills but those about their own death.
    fn audience(&self, game: &Sanguosha) -> SeatSet {
        let own_death =
            [OnDeath::BeforeRoleShown, OnDeath::Died].iter().any(|when| when.timing() == self.timing);
        if own_death { game.living.union(self.subjects) } else { game.living }
    }

    /// Passes over those who have nothing that could fire, and gives the character to visit.
    #[inline(always)]
    fn next_listener(&mut self, game: &Sanguosha) -> Option<Seat> {
        let listens = |&seat: &Seat| {
            let index = &game.player(seat).skills.index;
            if self.subjects.contains(seat) { &index.listens } else { &index.overhears }.contains(self.timing)
        };
        let concerned = if game.overheard.contains(self.timing) { SeatSet::ALL } else { self.subjects };
        let listener = game.in_action_order(self.unvisited.intersection(concerned)).find(listens)?;
        let left = self.unvisited.left_at(listener, game.first_to_act());
        if std::mem::replace(&mut self.unvisited, left) != left {
            self.move_on();
        }
        Some(listener)
    }

    /// Forgets the character who was being visited.
    #[inline(always)]
    fn move_on(&mut self) {
        (self.group, self.waking) = (Group::OwnForced, None);
        self.taken.clear();
        self.put_off.clear();
    }

    fn trigger(game: &Sanguosha, chance: Opportunity) -> &Trigger {
        &game.content.rules(chance.skill).triggers[usize::from(chance.trigger)]
    }

    fn purpose(game: &Sanguosha, chance: Opportunity) -> Purpose {
        Self::trigger(game, chance).purpose.unwrap_or(game.content.skill(chance.skill).purpose)
    }

    fn standing(game: &Sanguosha, seat: Seat, chance: Opportunity) -> Standing {
        let is_it = |each: &&Instance| {
            (each.skill, each.slot().unwrap_or(GeneralSlot::Main)) == (chance.skill, chance.slot)
        };
        game.player(seat).skills.usable().find(is_it).map_or(Standing::Active, |it| it.standing)
    }

    fn consent(game: &Sanguosha, seat: Seat, chance: Opportunity) -> Consent {
        consent(
            game.content.rules(chance.skill),
            Self::trigger(game, chance),
            Self::standing(game, seat, chance),
        )
    }

    /// In a redeal for somebody else: the character being visited has been asked nothing in secret.
    pub(crate) fn forget_secrets(&mut self, game: &Sanguosha, viewer: Seat) {
        let Some(seat) = game.in_action_order(self.unvisited).next().filter(|&seat| seat != viewer) else {
            return;
        };
        for chances in [&mut self.taken, &mut self.offered] {
            chances.retain(|chance| Self::standing(game, seat, *chance) != Standing::Dormant);
        }
        self.waking.take_if(|chance| Self::standing(game, seat, *chance) == Standing::Dormant);
        self.put_off.clear();
    }

    /// The chances open to `seat` in the earliest group that has any.
    fn open_chances(
        &self,
        game: &Sanguosha,
        seat: Seat,
        priority: i8,
        occasion: &Value,
    ) -> Option<(Group, Opportunities)> {
        let mut best: Option<(Group, Opportunities)> = None;
        let spent = &game.player(seat).skills.spent;
        for (instance, rules) in game.query(seat).listening(seat, self.timing) {
            let is_dormant = instance.standing == Standing::Dormant;
            // Of two generals with one skill, using it stands for only one: the revealed, or else the first.
            if is_dormant && game.player(seat).skills.dormant_slot(instance.skill) != instance.slot() {
                continue;
            }
            let q = game.query(seat).supposing(instance.slot().filter(|_| is_dormant));
            for (index, trigger) in rules.triggers.iter().enumerate() {
                if (trigger.timing, trigger.priority) != (self.timing, priority)
                    || spent.contains(&instance.skill)
                    || instance.standing == Standing::Silenced && !trigger.outlasts_silence
                    || if is_dormant { q.may_reveal(seat).is_err() } else { trigger.only_dormant }
                    || trigger.once_per.is_some_and(|span| q.uses_of(instance.skill, span).next().is_some())
                {
                    continue;
                }
                let slot = instance.slot().unwrap_or(GeneralSlot::Main);
                let chance = Opportunity { skill: instance.skill, slot, trigger: index as u8 };
                let group = match (instance.origin, consent(rules, trigger, instance.standing)) {
                    _ if is_dormant => Group::Dormant,
                    (Origin::Equipment(_), Consent::Forced | Consent::Quiet) => Group::EquipmentForced,
                    (Origin::Equipment(_), _) => Group::EquipmentOptional,
                    (_, Consent::Forced | Consent::Quiet) => Group::OwnForced,
                    _ => Group::OwnOptional,
                };
                let open = (group >= self.group || is_dormant && self.group == Group::OwnOptional)
                    && (trigger.for_anyone || self.subjects.contains(seat))
                    && (trigger.times)(&q, occasion)
                        > self.taken.iter().chain(&self.put_off).filter(|&&taken| taken == chance).count();
                match &mut best {
                    _ if !open => {}
                    Some((earliest, chances)) if *earliest == group => chances.push(chance),
                    Some((earliest, _)) if *earliest < group => {}
                    _ => best = Some((group, copied(&[chance]))),
                }
            }
        }
        best
    }

    fn offer(&mut self, game: &mut Sanguosha, seat: Seat, chances: Opportunities, occasion: Value) -> Next {
        let first = chances[0];
        let ask = match (Self::consent(game, seat, first), chances.len()) {
            (Consent::Forced | Consent::Quiet, _) | (Consent::Offered, 1) => {
                return self.fire(game, seat, first, occasion);
            }
            (_, 1) => {
                let trigger = Self::trigger(game, first);
                let mut purpose = Self::purpose(game, first);
                purpose.price =
                    trigger.price.as_ref().map_or(purpose.price, |price| price(&game.query(seat)));
                Ask {
                    cause: Some(Cause::Skill(first.skill)),
                    topic: trigger.topic,
                    purpose,
                    ..Ask::new(Question::Invoke, Rule::Confirm)
                }
            }
            _ => Ask::new(Question::Invoke, Rule::Skill(chances.iter().map(|chance| chance.skill).collect())),
        };
        self.offered = chances;
        let secret = self.group == Group::Dormant;
        Next::ask(
            SeatSet::only(seat),
            Ask { secret, from: Some(seat), to: counterpart(&occasion, seat), ..ask.optional() },
        )
    }

    fn fire(&mut self, game: &mut Sanguosha, seat: Seat, chance: Opportunity, occasion: Value) -> Next {
        self.taken.push(chance);
        let trigger = Self::trigger(game, chance);
        let (routine, written, consent) =
            (trigger.routine.clone(), trigger.consent, Self::consent(game, seat, chance));
        if self.group == Group::Dormant {
            self.waking = Some(chance);
        } else if self.group == Group::OwnOptional {
            self.put_off.clear();
        }
        if (written, consent) == (Consent::Offered, Consent::Optional) {
            game.wake(seat, chance.skill);
        } else if matches!(consent, Consent::Forced | Consent::Optional) {
            let aimed = Self::purpose(game, chance).intent() != Intent::Neutral;
            game.announce(seat, chance.skill, counterpart(&occasion, seat).filter(|_| aimed).as_slice());
        }
        Running::new(
            seat,
            Cause::Skill(chance.skill),
            game.stack.len().saturating_sub(1),
            routine,
            Some(occasion),
        )
        .into()
    }
}

/// Nobody is made to use a dormant skill. A script is run only once its general is revealed, as it might do anything.
fn consent(skill: &Skill, trigger: &Trigger, standing: Standing) -> Consent {
    match (trigger.consent, standing) {
        (Consent::Offered, Standing::Dormant) if skill.scripted => Consent::Optional,
        (Consent::Forced | Consent::Quiet, Standing::Dormant) => Consent::Optional,
        (consent, _) => consent,
    }
}

/// The other character in an event, from `seat`'s point of view.
fn counterpart(occasion: &Value, seat: Seat) -> Option<Seat> {
    let parties = match occasion {
        Value::Damage(damage) => [Some(damage.victim), damage.source],
        Value::Aim(aim) => [Some(aim.target), aim.user],
        &Value::Seat(subject) => [Some(subject), None],
        _ => return None,
    };
    parties.into_iter().flatten().find(|&party| party != seat)
}

impl Resolve for Dispatch {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        if !std::mem::replace(&mut self.has_begun, true)
            && let Some(lull) = game.lull_at(self.timing, self.subjects)
        {
            return lull;
        }
        if Running::asks_again(&returned.0) {
            self.taken.pop();
        }
        loop {
            let priorities = game.content.priorities(self.timing);
            let Some(&priority) = priorities.get(self.round) else { return Next::Done };
            let Some(event) = game.stack.last().filter(|event| !event.is_stopped()) else {
                return Next::Done;
            };
            let Some(seat) = self.next_listener(game) else {
                if self.round + 1 == priorities.len() {
                    return Next::Done;
                }
                self.move_on();
                (self.round, self.unvisited) = (self.round + 1, self.audience(game));
                continue;
            };

            // Once the general is revealed, what is left of its locked skills is compulsory.
            if self.waking.take().is_some_and(|it| Self::standing(game, seat, it) != Standing::Dormant) {
                self.group = Group::OwnForced;
            }
            if self.audience(game).contains(seat) {
                let occasion = event.occasion(game);
                if !self.offered.is_empty() {
                    let offered = std::mem::take(&mut self.offered);
                    let reply = game.take_reply(seat);
                    let chosen = reply.and_then(|reply| {
                        offered.iter().find(|chance| reply.skill.is_none_or(|skill| skill == chance.skill))
                    });
                    match chosen {
                        Some(&chance) => return self.fire(game, seat, chance, occasion),
                        None if self.group == Group::Dormant => self.put_off.extend(offered),
                        None => self.taken.extend(offered),
                    }
                }
                if let Some((group, chances)) = self.open_chances(game, seat, priority, &occasion) {
                    self.group = group;
                    return self.offer(game, seat, chances, occasion);
                }
            }
            self.unvisited = self.unvisited.without(seat);
            self.move_on();
        }
    }
}

impl Sanguosha {
    /// Tells everyone that a skill is being used, which spends it if it is limited or an awakening.
    pub(crate) fn announce(&mut self, seat: Seat, skill: SkillId, targets: &[Seat]) {
        self.wake(seat, skill);
        self.note(Deed::Invoked { seat, skill, targets: targets.iter().copied().collect() });
        self.emit(Event::Invoked { seat, skill, targets: copied(targets) });
        if self.content.skill(skill).limited || self.content.skill(skill).awakening {
            self.player_mut(seat).skills.spent.push(skill);
            self.emit(Event::LimitedSpent { seat, skill });
        }
    }
}
