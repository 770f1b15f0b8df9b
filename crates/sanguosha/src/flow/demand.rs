//! Asking for a card: the play phase, a response, a rescue, or a Nullify window.

use std::slice;

use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Asker, Draft, Plan, Rule, Wish};
use super::game::Sanguosha;
use super::recasting::Recasting;
use super::{Frame, Next, Played, Playing, Resolve, Returned, Running, Tally, Using};
use crate::skill::Value;
use crate::state::Card;
use crate::terms::{
    CardKind, Category, Cause, Change, EffectId, Manner, Purpose, Question, Seats, SkillId, Whom,
};

/// A card that is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Need {
    pub(crate) effect: EffectId,
    pub(crate) manner: Manner,
    pub(crate) aimed: Aimed,
    /// Whose card it will count as, if not its player's.
    pub(crate) on_behalf_of: Option<Seat>,
    /// Who wants it, if not the owner of the card or skill that asks.
    pub(crate) against: Option<Seat>,
    /// How many more will be wanted after it.
    pub(crate) more: u8,
}

/// Whom a wanted card is used on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aimed {
    Nobody,
    /// This character alone, at any distance.
    At(Seat),
    /// This character alone, who must be in reach.
    InReach(Seat),
    /// This character, who must be in reach, and any further targets that the user is allowed.
    Including(Seat),
    /// One of these characters, who must be in reach, and any further targets that the user is allowed.
    OneOf(SeatSet),
}

/// A card that has been put down unseen, with what it is said to be.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Claim {
    pub(crate) card: Card,
    pub(crate) kind: CardKind,
    pub(crate) targets: Seats,
}

impl Need {
    pub(crate) fn play(effect: EffectId) -> Self {
        Self { manner: Manner::Play, ..Self::using(effect, Aimed::Nobody) }
    }

    pub(crate) fn using(effect: EffectId, aimed: Aimed) -> Self {
        Self { effect, manner: Manner::Use, aimed, on_behalf_of: None, against: None, more: 0 }
    }

    pub(crate) fn supply(effect: EffectId, on_behalf_of: Seat) -> Self {
        Self { on_behalf_of: Some(on_behalf_of), ..Self::play(effect) }
    }

    pub(crate) fn against(self, opponent: Seat) -> Self {
        Self { against: Some(opponent), ..self }
    }

    fn target(self) -> Option<Seat> {
        match self.aimed {
            Aimed::Nobody => self.on_behalf_of,
            Aimed::At(seat) | Aimed::InReach(seat) | Aimed::Including(seat) => Some(seat),
            Aimed::OneOf(_) => None,
        }
    }
}

/// A card that was used or played when asked for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Response {
    pub(crate) seat: Seat,
    pub(crate) card: Played,
    /// It was itself nullified.
    pub(crate) offset: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Demand {
    asked: SeatSet,
    /// Those of them whose passes are taken as given, the first time that it is asked.
    idle: SeatSet,
    ask: Ask,
    step: Step,
}

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Ask,
    Answered,
    /// A skill is trying to come by the card.
    Supplying(Box<Supplying>),
    Resolving,
}

#[derive(Clone, Debug, PartialEq)]
struct Supplying {
    seat: Seat,
    skill: SkillId,
    targets: Seats,
    victim: Option<Seat>,
}

impl Demand {
    #[inline(always)]
    fn new(asked: SeatSet, question: Question, need: Option<Need>) -> Self {
        let rule = Rule::Card(Wish { need, conjured: None, tried: Default::default() });
        Self { asked, idle: SeatSet::EMPTY, ask: Ask::new(question, rule).optional(), step: Step::Ask }
    }

    /// Asks again and again, until the player passes.
    #[inline(always)]
    pub(super) fn play_phase(seat: Seat) -> Self {
        Self::new(SeatSet::only(seat), Question::Play, None)
    }

    /// Lets `seat` use one card of this category that has no physical card, as they would in their play phase.
    pub(crate) fn conjuring(seat: Seat, category: Category, cause: Cause) -> Self {
        let wish = Wish { need: None, conjured: Some(category), tried: Default::default() };
        let ask =
            Ask { cause: Some(cause), from: Some(seat), ..Ask::new(Question::Conjure, Rule::Card(wish)) };
        Self { asked: SeatSet::only(seat), idle: SeatSet::EMPTY, ask: ask.optional(), step: Step::Ask }
    }

    fn is_play_phase(&self) -> bool {
        matches!(self.ask.question, Question::Play)
    }

    /// Asks `seat` for a card.
    #[inline(always)]
    pub(crate) fn of(
        game: &mut Sanguosha,
        seat: Seat,
        need: Need,
        cause: Option<Cause>,
        from: Option<Seat>,
    ) -> Next {
        if game.pass_ahead(SeatSet::only(seat), &need).is_none() {
            return Next::Continue;
        }
        let question = Question::Card {
            kind: game.content.plain_kind(need.effect),
            manner: need.manner,
            more: need.more,
        };
        let purpose = match (need.on_behalf_of, need.aimed) {
            (Some(_), _) => Purpose::of(Whom::Asker, Change::Helped),
            (None, Aimed::Nobody) => Purpose::user(Change::Shielded),
            (None, _) => game.content.effect(need.effect).purpose,
        };
        let mut demand = Self::new(SeatSet::only(seat), question, Some(need));
        let ask = &mut demand.ask;
        (ask.cause, ask.from, ask.to, ask.purpose) =
            (cause, need.against.or(from), need.target(), purpose.costing_cards());
        demand.into()
    }

    /// Asks everyone at once for a card against a trick.
    #[inline(always)]
    pub(super) fn counter(game: &mut Sanguosha, contest: &super::using::Contest) -> Next {
        let need = Need::using(EffectId::NULLIFY, Aimed::Nobody);
        let Some(idle) = game.pass_ahead(game.living, &need) else { return Next::Continue };
        let question = Question::Counter {
            kind: game.content.plain_kind(EffectId::NULLIFY),
            depth: contest.depth,
            serial: contest.serial,
            sole_target: contest.sole_target,
        };
        let mut demand = Self { idle, ..Self::new(game.living, question, Some(need)) };
        let ask = &mut demand.ask;
        (ask.cause, ask.from, ask.to) =
            (Some(Cause::Card(contest.trick)), contest.user, Some(contest.target));
        ask.purpose = Purpose::of(Whom::Anyone, Change::Shielded).costing_cards();
        demand.into()
    }

    #[inline(always)]
    fn ask(&self) -> Ask {
        match &self.ask.rule {
            Rule::Card(wish) if wish.tried.is_empty() => {
                Ask { rule: Rule::Card(Wish { tried: Vec::new(), ..*wish }), ..self.ask }
            }
            _ => self.ask.clone(),
        }
    }

    fn need(&self) -> Option<Need> {
        if let Rule::Card(wish) = &self.ask.rule { wish.need } else { None }
    }

    /// Of all who offered a card, the first in action order gives theirs. The others keep theirs.
    #[inline(never)]
    fn answered(&mut self, game: &mut Sanguosha) -> Next {
        let first = match game.replies.len() {
            1 => game.replies.pop(),
            _ => game.in_action_order(self.asked).find_map(|seat| Some((seat, game.take_reply(seat)?))),
        };
        game.replies.clear();
        let Some((seat, draft)) = first else { return Next::Done };
        self.step = Step::Resolving;
        let own_offer = match self.ask.cause {
            Some(Cause::Skill(skill)) if self.ask.from == Some(seat) && self.need().is_some() => Some(skill),
            _ => None,
        };
        let asker = Asker::new(game, seat, &self.ask);
        if own_offer.is_none()
            && let Some((card, implied)) = asker.simple_plan(&draft)
        {
            return self.give(
                game,
                seat,
                card,
                implied.as_ref().map_or(&draft.targets, slice::from_ref),
                None,
            );
        }
        let (Some(plan), relied_on) = (asker.plan(&draft), asker.relies_on(&draft)) else {
            return Next::Done;
        };
        own_offer.iter().for_each(|&skill| game.announce(seat, skill, &[]));
        relied_on.iter().for_each(|&skill| game.announce(seat, skill, &[]));
        match plan {
            Plan::Reveal => game.reveal_picked(seat, &draft),
            Plan::Action(skill, routine) => {
                game.announce(seat, skill, &draft.targets);
                game.add_to_tally(Tally::Skill(skill), 1);
                let phase = game.phase_frame().map_or(0, |(at, _)| at);
                Running::new(seat, Cause::Skill(skill), phase, routine, Some(Value::Draft(draft))).into()
            }
            Plan::Recast(card) => {
                draft.skill.into_iter().for_each(|skill| game.announce(seat, skill, &[]));
                Recasting::PutAway(seat, card.cards).into()
            }
            Plan::Card { card, targets, victim, supply } => match (draft, supply) {
                (draft @ Draft { skill: Some(skill), .. }, Some(routine)) => {
                    let argument = match (&game.content.rules(skill).supply, draft.kind, &draft.cards[..]) {
                        (None, Some(kind), &[card]) => {
                            game.announce(seat, skill, &[]);
                            Value::Claim(Claim { card, kind, targets: targets.clone() })
                        }
                        _ => {
                            game.announce(seat, skill, &targets);
                            Value::Draft(Draft { kind: Some(card.kind), targets: targets.clone(), ..draft })
                        }
                    };
                    self.step = Step::Supplying(Box::new(Supplying { seat, skill, targets, victim }));
                    Running::new(seat, Cause::Skill(skill), game.stack.len(), routine, Some(argument)).into()
                }
                (Draft { skill, .. }, _) => {
                    game.note_faces(seat, &card.cards);
                    skill.into_iter().for_each(|skill| game.announce(seat, skill, &[]));
                    self.give(game, seat, Played { via: skill, ..card }, &targets, victim)
                }
            },
        }
    }

    #[inline(never)]
    fn supplied(&mut self, game: &mut Sanguosha, supplying: Supplying, result: Value) -> Next {
        let Supplying { seat, skill, targets, victim } = supplying;
        if let Value::Played(card) = result {
            self.step = Step::Resolving;
            return self.give(game, seat, Played { via: Some(skill), ..card }, &targets, victim);
        }
        // A claim costs a card, so it may be tried again.
        if let (Rule::Card(wish), None) = (&mut self.ask.rule, &game.content.rules(skill).claim) {
            wish.tried.push((seat, skill));
        }
        Next::Continue
    }

    fn give(
        &self,
        game: &mut Sanguosha,
        seat: Seat,
        card: Played,
        targets: &[Seat],
        victim: Option<Seat>,
    ) -> Next {
        match self.need() {
            Some(Need { on_behalf_of: Some(_), .. }) => {
                return Playing::new(seat, card).leaving_it_out().into();
            }
            Some(Need { manner: Manner::Play, .. }) => return Playing::new(seat, card).into(),
            Some(_) => {}
            None => {
                game.count_use(card.effect);
                game.note_shields(seat, &card);
            }
        }
        let mut using = Using::new(game, seat, card, targets);
        using.set_terms(victim, self.need().is_none());
        using.into()
    }
}

impl Resolve for Demand {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, returned: &mut Returned) -> Next {
        match std::mem::replace(&mut self.step, Step::Ask) {
            Step::Ask => {
                if self.is_play_phase() {
                    if let Some(death) = game.next_concession() {
                        return death;
                    }
                    if let Some(entrance) = game.next_entrance(game.turn)
                        && game.no_skill_is_resolving()
                    {
                        return entrance;
                    }
                }
                let asked = self.asked.intersection(game.living);
                let phase_ended =
                    self.is_play_phase() && game.phase_frame().is_some_and(|(_, phase)| phase.is_stopped());
                if asked.is_empty() || phase_ended {
                    return Next::Done;
                }
                self.step = Step::Answered;
                game.open_prompts(asked, std::mem::take(&mut self.idle), self.ask());
                Next::Wait
            }
            Step::Answered if game.replies.is_empty() => Next::Done,
            Step::Answered => self.answered(game),
            Step::Supplying(supplying) => self.supplied(game, *supplying, returned.take()),
            Step::Resolving if self.is_play_phase() => Next::Continue,
            Step::Resolving => Next::Return,
        }
    }
}

impl Sanguosha {
    /// Gives those who plainly cannot meet the need, if the driver wants no forced passes. If that is all of them, the
    /// prompt is counted as passed, and this gives `None`.
    #[inline(always)]
    fn pass_ahead(&mut self, asked: SeatSet, need: &Need) -> Option<SeatSet> {
        let asked = asked.intersection(self.living);
        if !self.skips_forced || self.revealing.is_some() || self.is_stopped() || asked.is_empty() {
            return Some(SeatSet::EMPTY);
        }
        let is_idle = |&seat: &Seat| !need.might_be_held(self, seat) && !need.might_be_made(self, seat);
        let idle: SeatSet = asked.iter().filter(is_idle).collect();
        if idle == asked {
            self.replies.clear();
            self.prompt_id = self.prompt_id.next();
        }
        (idle != asked).then_some(idle)
    }

    /// Whether a regular play phase's prompt is open, with nothing resolving beneath it.
    pub(crate) fn is_at_rest(&self) -> bool {
        use Frame::{Demand, PhaseFrame, Rounds, Turn};
        let frames = [0, 1, 2, 3, 4].map(|at| self.stack.get(at));
        matches!(frames, [Some(Rounds(_)), Some(Turn(_)), Some(PhaseFrame(_)), Some(Demand(_)), None])
            && self.open.as_ref().is_some_and(|open| open.ask.question == Question::Play)
    }

    /// Takes back the open prompt, if it is a play phase's, to put it again. Says whether it was.
    pub(crate) fn withdraw_play_prompt(&mut self) -> bool {
        let withdrawn = self.open.take_if(|open| open.ask.question == Question::Play).is_some();
        if let (true, Some(Frame::Demand(demand))) = (withdrawn, self.stack.last_mut()) {
            demand.step = Step::Ask;
        }
        withdrawn
    }
}
