//! Gives every skill its chance at one timing, in the order that the rules lay down.

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

use super::{Next, Resolve, Script};
use crate::asking::{Ask, Rule};
use crate::skill::{Consent, OnDeath, Timing, Trigger, Value, When};
use crate::state::{Origin, Sanguosha};
use crate::{Cause, Event, Intent, Question, SkillId};

/// One trigger of one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Opportunity {
    skill: SkillId,
    trigger: u8,
}

type Opportunities = SmallVec<[Opportunity; 4]>;

/// A character's skills fire group by group, with no going back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    OwnForced,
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
}

impl Dispatch {
    pub(super) fn new(game: &Sanguosha, timing: Timing, subjects: SeatSet) -> Self {
        let (taken, offered) = Default::default();
        let mut dispatch = Self {
            timing,
            subjects,
            round: 0,
            unvisited: SeatSet::EMPTY,
            group: Group::OwnForced,
            taken,
            offered,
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

    fn trigger(game: &Sanguosha, chance: Opportunity) -> &Trigger {
        &game.content.rules(chance.skill).triggers[usize::from(chance.trigger)]
    }

    /// The chances open to `seat` in the earliest group that has any.
    fn open_chances(
        &self,
        game: &Sanguosha,
        seat: Seat,
        priority: i8,
        occasion: &Value,
    ) -> Option<(Group, Opportunities)> {
        let q = game.query(seat);
        let mut best: Option<(Group, Opportunities)> = None;
        for (skill, origin, rules) in
            q.abilities(seat).filter(|(skill, ..)| !game.player(seat).spent.contains(skill))
        {
            for (index, trigger) in rules.triggers.iter().enumerate() {
                let chance = Opportunity { skill, trigger: index as u8 };
                let group = match (origin, trigger.consent) {
                    (Origin::Equipment(_), Consent::Forced | Consent::Quiet) => Group::EquipmentForced,
                    (Origin::Equipment(_), _) => Group::EquipmentOptional,
                    (_, Consent::Forced | Consent::Quiet) => Group::OwnForced,
                    _ => Group::OwnOptional,
                };
                let open = (trigger.timing, trigger.priority) == (self.timing, priority)
                    && group >= self.group
                    && (trigger.for_anyone || self.subjects.contains(seat))
                    && (trigger.times)(&q, occasion)
                        > self.taken.iter().filter(|&&taken| taken == chance).count();
                match &mut best {
                    _ if !open => {}
                    Some((earliest, chances)) if *earliest == group => chances.push(chance),
                    Some((earliest, _)) if *earliest < group => {}
                    _ => best = Some((group, Opportunities::from_slice(&[chance]))),
                }
            }
        }
        best
    }

    fn offer(&mut self, game: &mut Sanguosha, seat: Seat, chances: Opportunities, occasion: Value) -> Next {
        let first = chances[0];
        let ask = match (Self::trigger(game, first).consent, chances.len()) {
            (Consent::Forced | Consent::Quiet, _) | (Consent::Offered, 1) => {
                return self.fire(game, seat, first, occasion);
            }
            (_, 1) => {
                let mut hint = game.content.skill(first.skill).hint;
                hint.price =
                    Self::trigger(game, first).price.map_or(hint.price, |price| price(&game.query(seat)));
                Ask {
                    cause: Some(Cause::Skill(first.skill)),
                    hint,
                    ..Ask::new(Question::Invoke, Rule::Confirm)
                }
            }
            _ => Ask::new(Question::Invoke, Rule::Skill(chances.iter().map(|chance| chance.skill).collect())),
        };
        self.offered = chances;
        Next::Ask(
            SeatSet::only(seat),
            Ask { from: Some(seat), to: counterpart(&occasion, seat), ..ask.optional() },
        )
    }

    fn fire(&mut self, game: &mut Sanguosha, seat: Seat, chance: Opportunity, occasion: Value) -> Next {
        self.taken.push(chance);
        let trigger = Self::trigger(game, chance);
        let routine = trigger.routine.clone();
        if matches!(trigger.consent, Consent::Forced | Consent::Optional) {
            let aimed = game.content.skill(chance.skill).hint.purpose.intent() != Intent::Neutral;
            game.announce(seat, chance.skill, counterpart(&occasion, seat).filter(|_| aimed).as_slice());
        }
        Script::new(
            seat,
            Cause::Skill(chance.skill),
            game.stack.len().saturating_sub(1),
            routine,
            Some(occasion),
        )
        .into()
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
    fn step(&mut self, game: &mut Sanguosha, returned: Value) -> Next {
        if returned == Script::AGAIN {
            self.taken.pop();
        }
        loop {
            let Some(&priority) = game.content.priorities().get(self.round) else { return Next::DONE };
            let Some(event) = game.stack.last().filter(|event| !event.is_stopped()) else {
                return Next::DONE;
            };
            let Some(seat) = game.in_action_order(self.unvisited).next() else {
                (self.round, self.unvisited) = (self.round + 1, self.audience(game));
                continue;
            };

            if game.player(seat).listens.contains(self.timing) && self.audience(game).contains(seat) {
                let occasion = event.occasion(game);
                let offered = std::mem::take(&mut self.offered);
                if !offered.is_empty() {
                    let reply = game.take_reply(seat);
                    let chosen = reply.and_then(|reply| {
                        offered.iter().find(|chance| reply.skill.is_none_or(|skill| skill == chance.skill))
                    });
                    match chosen {
                        Some(&chance) => return self.fire(game, seat, chance, occasion),
                        None => self.taken.extend(offered),
                    }
                }
                if let Some((group, chances)) = self.open_chances(game, seat, priority, &occasion) {
                    self.group = group;
                    return self.offer(game, seat, chances, occasion);
                }
            }
            (self.unvisited, self.group) = (self.unvisited.without(seat), Group::OwnForced);
            self.taken.clear();
        }
    }
}

impl Sanguosha {
    /// Tells everyone that a skill is being used, which spends it if it is limited or an awakening.
    pub(crate) fn announce(&mut self, seat: Seat, skill: SkillId, targets: &[Seat]) {
        self.emit(Event::Invoked { seat, skill, targets: targets.into() });
        if self.content.skill(skill).limited || self.content.skill(skill).awakening {
            self.player_mut(seat).spent.push(skill);
            self.emit(Event::LimitedSpent { seat, skill });
        }
    }
}
