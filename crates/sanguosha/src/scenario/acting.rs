//! Steps in which a player answers, or is refused.

use taoyuan_game::{Game, Refusal, Seat};

use super::error::{Expected, Happened};
use super::run::{Miss, Run};
use super::step::{Act, Step};
use super::words::assign;
use crate::state::Zones;
use crate::terms::{Answer, Cause, Face, Manner, Misfit, Pick, Picks, Prompt, Question, Reason};

/// Names a blind pick from another's hand, or from a draft.
const HIDDEN: &str = "hidden";

impl Step {
    pub(super) fn actor(&self) -> Option<&str> {
        match self {
            Self::Use(Act { who, .. }) | Self::Play(Act { who, .. }) | Self::Pick(Act { who, .. }) => {
                Some(who)
            }
            Self::Invoke { who, .. }
            | Self::Pass { who }
            | Self::Challenge { who }
            | Self::Reveal { who, .. }
            | Self::Arrange { who, .. }
            | Self::Share { who, .. } => Some(who),
            _ => None,
        }
    }

    /// Whether this is the sort of step that answers such a question.
    fn suits(&self, question: Question) -> bool {
        use Question::*;
        // A lull asks nothing, so it must not use up a pass that is meant for what follows.
        question != Lull
            && matches!(
                (self, question),
                (Self::Pass { .. }, _)
                    | (Self::Use(_), Play | Conjure | Counter { .. } | Card { manner: Manner::Use, .. })
                    | (Self::Play(_), Card { manner: Manner::Play, .. } | Retrial { .. })
                    | (
                        Self::Pick(_),
                        Select { .. }
                            | Take
                            | Choose
                            | Suit
                            | Pindian
                            | ChooseSome { .. }
                            | Swap
                            | Option
                            | Kingdom
                            | Avatar
                            | Show
                            | Pair
                            | Draft { .. }
                            | LineUp
                            | NextToAct
                    )
                    | (Self::Reveal { .. }, Reveal | Play)
                    | (Self::Challenge { .. }, Challenge { .. })
                    | (Self::Invoke { .. }, Invoke)
                    | (Self::Arrange { .. }, Arrange { .. })
                    | (Self::Share { .. }, Share)
            )
    }
}

pub(super) fn word(refusal: Refusal<Reason>) -> &'static str {
    match refusal {
        Refusal::Illegal(reason) => reason.id(),
        Refusal::Over => "over",
        _ => "not_asked",
    }
}

impl Run<'_> {
    /// Lets prompts go by until one takes the step's answer.
    pub(super) fn act(&mut self, step: &Step) -> Result<(), Miss> {
        let mut refusals = Vec::new();
        let taken = self.pass_until(|run| {
            let outcome = run.attempt(step)?;
            if let (Err(Refusal::Illegal(reason)), Some(open)) =
                (outcome, run.game.unanswered().iter().find_map(|seat| run.game.prompt(seat)))
            {
                refusals.push(Misfit::RefusedWhen {
                    reason: reason.id().to_owned(),
                    topic: run.topic(&open).to_owned(),
                });
            }
            Ok(outcome.is_ok())
        })?;
        match (taken, refusals.is_empty()) {
            (true, _) => Ok(()),
            (false, true) => Err(Miss::new(Misfit::Answerable, self.standstill())),
            (false, false) => {
                refusals.push(self.standstill());
                Err(Miss { expected: Expected::That(Misfit::Taken), happened: Happened::Instead(refusals) })
            }
        }
    }

    pub(super) fn refuse(&mut self, step: &Step, because: &str) -> Result<(), Miss> {
        if !Reason::IDS.iter().chain(&["not_asked", "over"]).any(|&id| id == because) {
            return Err(Misfit::NotAmong {
                name: because.to_owned(),
                known: format!("not_asked, over, {}", Reason::IDS.join(", ")),
            }
            .into());
        }
        let (before, expected) = (self.game.clone(), Misfit::Refusal { reason: because.to_owned() });
        match self.attempt(step)?.map_err(word) {
            Err(why) if why == because && self.game == before => Ok(()),
            Err(why) => Err(Miss::new(expected, Misfit::Refused { reason: why.to_owned() })),
            Ok(()) => Err(Miss::new(expected, Misfit::Allowed)),
        }
    }

    /// Tries the step on the prompt that is open now.
    fn attempt(&mut self, step: &Step) -> Result<Result<(), Refusal<Reason>>, Miss> {
        let who = step.actor().ok_or(Misfit::OnlyAnswers)?;
        let seat = self.words.seat(who)?;
        let prompt = self.game.prompt(seat).filter(|prompt| step.suits(prompt.question));
        // Read even with no prompt, so that a misspelt word is reported as such.
        Ok(match (self.answer(step, seat, prompt.as_ref())?, prompt) {
            _ if self.game.is_stopped() => Err(Refusal::Over),
            (Some(answer), Some(_)) => self.give(seat, &answer),
            _ => Err(Refusal::NotAsked),
        })
    }

    /// `None` if the step is meant for another skill's prompt.
    fn answer(&self, step: &Step, seat: Seat, prompt: Option<&Prompt>) -> Result<Option<Answer>, Misfit> {
        let cause = prompt.and_then(|prompt| prompt.cause);
        let cards = |names: &[String]| self.find_cards(names, seat, prompt);
        let held = &self.game.player(seat).skills.held;
        let skill =
            |name: &String| self.words.skill_among(name, |it| held.iter().any(|each| each.skill == it));
        let mut picks = Picks::new();
        match step {
            Step::Use(act) | Step::Play(act) | Step::Pick(act) => {
                let skill = act.skill.as_ref().map(skill).transpose()?;
                picks.extend(
                    act.general.as_ref().map(|name| self.words.general(name)).transpose()?.map(Pick::General),
                );
                picks.extend(self.find_generals(&act.generals)?);
                // Naming the skill that is asking only says which prompt is meant.
                picks.extend(skill.filter(|&skill| cause != Some(Cause::Skill(skill))).map(Pick::Skill));
                picks.extend(
                    act.claim.as_ref().map(|name| self.words.kind(name)).transpose()?.map(Pick::Kind),
                );
                picks.extend(cards(&act.card.iter().chain(&act.cards).cloned().collect::<Vec<_>>())?);
                picks.extend(self.words.seats(&act.on)?.into_iter().map(Pick::Target));
                picks.extend(act.suit.map(Pick::Suit).into_iter().chain(act.kingdom.map(Pick::Kingdom)));
                if let Some(id) = &act.option {
                    picks.push(Pick::Option(self.words.option(id)?));
                }
            }
            Step::Invoke { skill: name, .. } => match (skill(name)?, cause) {
                (skill, None) => picks.push(Pick::Skill(skill)),
                (skill, Some(cause)) if cause == Cause::Skill(skill) => {}
                _ => return Ok(None),
            },
            Step::Arrange { top, bottom, .. } => {
                picks.extend(cards(&[&top[..], &bottom[..]].concat())?);
                picks.insert(top.len().min(picks.len()), Pick::Bottom);
            }
            Step::Share { cards: shares, .. } => {
                let (names, receivers): (Vec<String>, Vec<String>) = shares.iter().cloned().unzip();
                let pairs = cards(&names)?.into_iter().zip(self.words.seats(&receivers)?);
                picks.extend(pairs.flat_map(|(card, receiver)| [card, Pick::Target(receiver)]));
            }
            Step::Reveal { generals, .. } => picks.extend(self.find_generals(generals)?),
            Step::Challenge { .. } => {}
            _ => return Ok(Some(Answer::Pass)),
        }
        Ok(Some(Answer::Confirm(picks)))
    }

    fn find_generals(&self, names: &[String]) -> Result<Vec<Pick>, Misfit> {
        let find = |name: &String| {
            if name == HIDDEN { Ok(Pick::Hidden) } else { self.words.general(name).map(Pick::General) }
        };
        names.iter().map(find).collect()
    }

    /// Looks among the cards at hand first, and then anywhere, so that a step can name a card that is not held.
    fn find_cards(&self, names: &[String], seat: Seat, prompt: Option<&Prompt>) -> Result<Vec<Pick>, Misfit> {
        if matches!(names, [name] if name == HIDDEN) {
            return Ok(vec![Pick::Hidden]);
        }
        let held_by = |seat| {
            let piled = self.game.player(seat).piles.iter().map(|&(_, card)| card);
            self.game.cards_in(seat, Zones::ALL).chain(piled).map(|card| self.game.printed(card)).collect()
        };
        let at_hand: Vec<Face> = match prompt {
            Some(Prompt { question: Question::Swap, .. }) => held_by(seat),
            Some(prompt) if !prompt.shown.is_empty() => prompt.shown.clone(),
            Some(&Prompt { question: Question::Take, to: Some(holder), .. }) => held_by(holder),
            _ => held_by(seat),
        };
        let patterns = self.words.cards(names)?;
        let among = |faces: &[Face]| {
            assign(&patterns, faces)
                .map(|found| found.into_iter().map(|at| Pick::Card(faces[at].id)).collect())
        };
        among(&at_hand)
            .or_else(|_| among(self.words.content.cards()))
            .map_err(|at| Misfit::NoSuchCard { name: names[at].clone() })
    }
}
