//! The properties that every game must keep after every answer.

use std::borrow::Cow;

use crate::{Chance, Events, Game, PromptId, Refusal, Seat, Seed, Status, Viewer, WaitKind};

/// How many answers a redeal is played on for.
const REDEAL_ANSWERS: usize = 2;
/// One redeal in this many is played on for [`LONG_REDEAL_ANSWERS`] instead, which
/// is enough to unwind whatever was under way when it was made.
const LONG_REDEAL_ODDS: usize = 100;
const LONG_REDEAL_ANSWERS: usize = 200;

/// What the conformance test needs from a game beyond playing it.
pub trait Testable: Game + PartialEq {
    /// Checks the game's own invariants, such as every card being in exactly one place.
    fn check(&self) -> Result<(), String>;
    /// Any legal answer to the seat's open prompt.
    fn random_answer(&self, seat: Seat, chance: &mut Chance) -> Self::Answer;
    /// Answers to the seat's open prompt that the rules must refuse.
    fn illegal_answers(&self, seat: Seat, chance: &mut Chance) -> Vec<Self::Answer>;

    /// Whether a seat can lose track, by this event, of something that it has been shown, as at a shuffle.
    fn clouds(event: &Self::Event) -> bool;
    /// Gives a redeal the original's luck, if the rules roll dice in the open. Then only secrets part the two.
    fn borrow_luck(&mut self, _original: &Self) {}
}

/// A property that a game broke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the rules failed: {0}")]
    Failed(&'static str),
    #[error("the game is running but nobody is asked anything")]
    NobodyAsked,
    #[error("{seat}'s answer {answer} was refused: {refusal}")]
    Refused { seat: Seat, answer: String, refusal: String },
    #[error("an invariant is broken: {0}")]
    Invariant(String),
    #[error("a clone did not continue as the original did")]
    CloneDiverged,
    #[error("events do not rebuild the view of {viewer:?}:\nrebuilt: {rebuilt}\nafresh:  {afresh}")]
    ViewDiverged { viewer: Viewer, rebuilt: String, afresh: String },
    #[error("{seat}'s wrong answer {answer} was met with {outcome}")]
    WrongAnswer { seat: Seat, answer: String, outcome: String },
    #[error("a refused answer changed the game")]
    RefusalChangedGame,
    #[error("a redeal for {seat} changed its {what}")]
    RedealShows { seat: Seat, what: &'static str },
    #[error("{seat} is told a secret: {told}\nwith other secrets, it is told: {otherwise}")]
    Leak { seat: Seat, told: String, otherwise: String },
    #[error("a redeal for {seat} went wrong: {fault}")]
    Redeal { seat: Seat, fault: Box<Fault> },
}

/// The next seat to answer, or `None` if the game is properly over.
#[inline]
pub(crate) fn next_prompt(game: &impl Game) -> Result<Option<(Seat, PromptId)>, Fault> {
    match game.status() {
        Status::Over => Ok(None),
        Status::Failed(why) => Err(Fault::Failed(why)),
        Status::Running => {
            let seat = game.unanswered().iter().next();
            let prompt = game.wait().map(|wait| wait.prompt);
            match seat.zip(prompt) {
                None => Err(Fault::NobodyAsked),
                next => Ok(next),
            }
        }
    }
}

/// Gives an answer that ought to be legal.
#[inline]
pub(crate) fn give<G: Game>(
    game: &mut G,
    seat: Seat,
    prompt: PromptId,
    answer: &G::Answer,
    events: &mut Events<G::Event>,
) -> Result<(), Fault> {
    game.answer(seat, prompt, answer, events).map_err(|refusal| Fault::Refused {
        seat,
        answer: format!("{answer:?}"),
        refusal: refusal.to_string(),
    })
}

/// Whether the open question is another seat's secret.
fn is_kept_from(game: &impl Game, seat: Seat) -> bool {
    game.wait().is_some_and(|wait| wait.kind == WaitKind::Secret && !wait.seats.contains(seat))
}

/// Goes on to the next prompt that `seat` knows of.
fn decline_secrets<G: Game>(game: &mut G, seat: Seat, events: &mut Events<G::Event>) -> Result<(), Fault> {
    while let Some(answer) = game.declining().filter(|_| is_kept_from(game, seat)) {
        let Some((asked, prompt)) = next_prompt(game)? else { break };
        give(game, asked, prompt, &answer, events)?;
    }
    Ok(())
}

/// Follows one game and checks it after each answer.
pub(crate) struct Referee<G: Game> {
    views: Vec<(Viewer, G::View)>,
    chance: Chance,
}

impl<G: Testable> Referee<G> {
    pub(crate) fn new(game: &G, seed: Seed) -> Self {
        let viewers = game.seats().iter().map(Viewer::Seat).chain([Viewer::Spectator, Viewer::Omniscient]);
        Self { views: viewers.map(|viewer| (viewer, game.view(viewer))).collect(), chance: Chance::new(seed) }
    }

    /// Gives the answer, with `events` empty and feeding views.
    pub(crate) fn give(
        &mut self,
        game: &mut G,
        seat: Seat,
        prompt: PromptId,
        answer: &G::Answer,
        events: &mut Events<G::Event>,
    ) -> Result<(), Fault> {
        let mut twin = game.clone();
        self.try_wrong_answers(game, seat, prompt, answer)?;
        if *game != twin {
            return Err(Fault::RefusalChangedGame);
        }

        give(game, seat, prompt, answer, events)?;
        game.check().map_err(Fault::Invariant)?;

        self.look_for_leaks(&twin, game, (seat, prompt, answer), &events.list)?;

        let mut twin_events = Events::for_views();
        give(&mut twin, seat, prompt, answer, &mut twin_events)?;
        if *game != twin || *events != twin_events {
            return Err(Fault::CloneDiverged);
        }

        self.follow_views(game, &events.list)?;
        self.try_redeal(game)
    }

    fn try_wrong_answers(
        &mut self,
        game: &mut G,
        seat: Seat,
        prompt: PromptId,
        legal: &G::Answer,
    ) -> Result<(), Fault> {
        let illegal = game.illegal_answers(seat, &mut self.chance);
        let (seats, unanswered) = (game.seats(), game.unanswered());
        let mut attempt = |seat, prompt, answer: &G::Answer, expected: fn(&Refusal<G::Reason>) -> bool| {
            let mut events = Events::for_bots();
            match game.answer(seat, prompt, answer, &mut events) {
                Err(refusal) if expected(&refusal) && events.list.is_empty() => Ok(()),
                outcome => Err(Fault::WrongAnswer {
                    seat,
                    answer: format!("{answer:?}"),
                    outcome: format!("{outcome:?}"),
                }),
            }
        };
        let absent = Seat::new(seats.len());
        for other in seats.iter().chain(absent).filter(|&other| !unanswered.contains(other)) {
            attempt(other, prompt, legal, |refusal| *refusal == Refusal::NotAsked)?;
        }
        attempt(seat, prompt.previous(), legal, |refusal| *refusal == Refusal::Stale)?;
        illegal.iter().try_for_each(|answer| {
            attempt(seat, prompt, answer, |refusal| matches!(refusal, Refusal::Illegal(_)))
        })
    }

    fn follow_views(&mut self, game: &G, events: &[G::Event]) -> Result<(), Fault> {
        for (viewer, view) in &mut self.views {
            for shared in events.iter().filter_map(|event| G::share(event, *viewer)) {
                G::apply(view, &shared);
            }
            let afresh = game.view(*viewer);
            if *view != afresh {
                return Err(Fault::ViewDiverged {
                    viewer: *viewer,
                    rebuilt: format!("{view:?}"),
                    afresh: format!("{afresh:?}"),
                });
            }
        }
        Ok(())
    }

    /// Gives the same answer where all that is hidden from one seat is different. If the seat ends up knowing the
    /// same in both games, it must have been told the same.
    fn look_for_leaks(
        &mut self,
        before: &G,
        after: &G,
        (answerer, prompt, answer): (Seat, PromptId, &G::Answer),
        events: &[G::Event],
    ) -> Result<(), Fault> {
        let (seats, seed) = (Vec::from_iter(before.seats().iter()), self.chance.seed());
        let Some(&seat) = self.chance.choose(&seats).filter(|_| !events.is_empty()) else { return Ok(()) };
        if is_kept_from(before, seat) {
            return Ok(());
        }
        let (mut other, mut other_events) = (before.redeal(seat, seed), Events::for_views());
        other.borrow_luck(before);
        if other.answer(answerer, prompt, answer, &mut other_events).is_err() {
            return Ok(());
        }
        let (mut after, mut events) = (Cow::Borrowed(after), Cow::Borrowed(events));
        if is_kept_from(&*after, seat) {
            let mut later = Events::for_views();
            decline_secrets(after.to_mut(), seat, &mut later)?;
            events.to_mut().extend(later.list);
        }
        decline_secrets(&mut other, seat, &mut other_events)?;
        let told = |events: &[G::Event]| {
            let still_known = &events[events.iter().rposition(G::clouds).unwrap_or(0)..];
            Vec::from_iter(
                still_known.iter().filter_map(|it| Some(G::share(it, Viewer::Seat(seat))?.into_owned())),
            )
        };
        let (told, otherwise) = (told(&events), told(&other_events.list));
        if told != otherwise && after.redeal(seat, seed) == other.redeal(seat, seed) {
            return Err(Fault::Leak { seat, told: format!("{told:?}"), otherwise: format!("{otherwise:?}") });
        }
        Ok(())
    }

    fn try_redeal(&mut self, game: &G) -> Result<(), Fault> {
        let seated = &self.views[..game.seats().len()];
        let (Some((Viewer::Seat(seat), view)), Some(wait)) = (self.chance.choose(seated), game.wait()) else {
            return Ok(());
        };
        let seat = *seat;
        let redeal = game.redeal(seat, self.chance.seed());
        let same = [
            ("view", redeal.view(Viewer::Seat(seat)) == *view),
            ("prompt", redeal.prompt(seat) == game.prompt(seat)),
            ("wait", is_kept_from(game, seat) || redeal.wait() == Some(wait)),
            ("options", redeal.options(seat, wait.prompt, &[]) == game.options(seat, wait.prompt, &[])),
        ];
        if let Some(&(what, _)) = same.iter().find(|(_, same)| !same) {
            return Err(Fault::RedealShows { seat, what });
        }
        self.play_on(redeal).map_err(|fault| Fault::Redeal { seat, fault: Box::new(fault) })
    }

    fn play_on(&mut self, mut game: G) -> Result<(), Fault> {
        let long = self.chance.below(LONG_REDEAL_ODDS) == 0;
        let mut events = Events::for_bots();
        for _ in 0..if long { LONG_REDEAL_ANSWERS } else { REDEAL_ANSWERS } {
            let Some((seat, prompt)) = next_prompt(&game)? else { break };
            let answer = game.random_answer(seat, &mut self.chance);
            events.list.clear();
            give(&mut game, seat, prompt, &answer, &mut events)?;
        }
        next_prompt(&game)?;
        game.check().map_err(Fault::Invariant)
    }
}
