//! The only authority over one game.

mod prompts;
mod secrets;
mod signals;
mod telling;

use std::time::Duration;

use taoyuan_game::{Chance, Deed, Events, Hosted, PromptId, Refusal, Seat, SeatSet, Seed, Wait, WaitKind};

use super::chair::{Clock, Person, Plan};
use super::past::Past;
use super::thinking::{PATIENCE, Thinking, next_look};
use super::{Bookmarks, Chair, Message, Pace, Presence, Request, Thinker};
use secrets::Withheld;
pub use signals::Signals;

const TIMEOUTS_TO_DELEGATE: u8 = 2;

pub struct Room<G: Hosted> {
    pub(super) game: G,
    /// The game as it began, and all that has happened since.
    start: G,
    past: Past,
    chairs: Vec<Chair<G>>,
    /// Messages for all spectators, while there are any.
    gallery: Option<Vec<Message<G>>>,
    pace: Pace,
    chance: Chance,
    open: Option<(Wait, Clock)>,
    /// Whom the table was last told that it is waiting for, and until when.
    awaited: (SeatSet, Option<Duration>),
    withheld: Option<Withheld<G>>,
    /// How long the open prompt lasts, if it is a lull.
    lull: Duration,
    /// For each seat that has yet to answer.
    plans: Vec<(Seat, Plan)>,
    /// What has not been handed over for storing.
    pub(super) journal: Vec<(Seat, Deed<G>)>,
    thinking: Thinking<G>,
    /// Seats that a thought is wanted for, each with when to see to it. A person's is for a hint.
    pondering: Vec<(Seat, Duration)>,
    signals: Signals<G>,
    failure: Option<String>,
    hurried: bool,
    pub(super) bookmarks: Option<Box<dyn Bookmarks<G>>>,
}

impl<G: Hosted> Room<G> {
    /// Takes a chair for each of the game's seats. `seed` decides the room's own delays.
    pub fn new(game: G, chairs: impl FnMut(Seat) -> Chair<G>, pace: Pace, seed: Seed, now: Duration) -> Self {
        let chairs = game.seats().iter().map(chairs).collect();
        let (start, chance) = (game.clone(), Chance::new(seed));
        let (past, plans, journal) = Default::default();
        let mut room = Self {
            game,
            start,
            past,
            chairs,
            gallery: None,
            pace,
            chance,
            open: None,
            awaited: Default::default(),
            withheld: None,
            lull: Duration::ZERO,
            plans,
            journal,
            thinking: Thinking::new(),
            pondering: Vec::new(),
            signals: |_, _| Vec::new(),
            failure: None,
            hurried: false,
            bookmarks: None,
        };
        room.tell_all(|room, viewer| Message::Snapshot(room.game.view(viewer)));
        room.tell_additions();
        room.game.seats().iter().for_each(|seat| room.tell_switches(seat));
        room.open_prompts(now);
        room
    }

    /// Has slow bots, and hints, think there rather than within [`tick`](Self::tick).
    pub fn thinking_on(mut self, thinker: Thinker) -> Self {
        self.thinking.thinker = thinker;
        self
    }

    /// Lets people give these signals. Otherwise they can give none.
    pub fn with_signals(mut self, signals: Signals<G>) -> Self {
        self.signals = signals;
        self
    }

    /// Has it note positions from which the game could go on under other rules.
    pub fn with_bookmarks(mut self, bookmarks: impl Bookmarks<G> + 'static) -> Self {
        self.bookmarks = Some(Box::new(bookmarks));
        self
    }

    /// The people who have a prompt to answer.
    pub fn prompted(&self) -> SeatSet {
        self.people(|person| person.prompted.is_some())
    }

    /// Why the game cannot go on, with its whole state. This is for a bug report, not for the other players.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn handle(&mut self, seat: Seat, request: Request<G>, now: Duration) {
        let Some(person) = self.person(seat).filter(|person| person.presence == Presence::Here) else {
            return;
        };
        person.timeouts = 0;
        let acting = person.prompted.unwrap_or(seat);
        let outcome = match request {
            Request::Answer { prompt, answer } => self.take_own_answer(acting, prompt, answer, now),
            Request::Options { prompt, picked } => self
                .game
                .options(acting, prompt, &picked)
                .map(|options| self.tell(seat, Message::Options { prompt, picked, options })),
            Request::Delegate(on) => {
                self.delegate(seat, on, now);
                Ok(())
            }
            Request::Hint => {
                let is_fair = self.pace.timers.is_none() || self.people(|_| true).len() == 1;
                let is_new = self.pondering.iter().all(|&(each, _)| each != acting);
                self.pondering
                    .extend((is_fair && is_new && self.prompted().contains(seat)).then_some((acting, now)));
                Ok(())
            }
            Request::Arm(switch, on) => {
                self.arm(seat, switch, on);
                Ok(())
            }
            Request::Signal(signal) => {
                if let Err(denial) = self.signal(seat, signal, now) {
                    self.tell(seat, Message::Unheard(denial));
                }
                Ok(())
            }
        };
        if let Err(refusal) = outcome {
            // Whether an id is stale or the game is over may hang on another's secret question.
            let refusal =
                if self.confidant().is_some_and(|it| it != seat) { Refusal::NotAsked } else { refusal };
            self.tell(seat, Message::Refused(refusal));
        }
    }

    /// When [`tick`](Self::tick) next has something to do, unless it all hangs on people.
    pub fn deadline(&self) -> Option<Duration> {
        let answers = self
            .plans
            .iter()
            .filter(|&&(seat, _)| !self.awaits_thought(seat))
            .filter_map(|(_, plan)| plan.due);
        answers.chain(self.pondering.iter().map(|&(_, due)| due)).min().filter(|_| self.failure.is_none())
    }

    fn awaits_thought(&self, seat: Seat) -> bool {
        self.is_a_bots(seat) && self.pondering.iter().any(|&(each, _)| each == seat)
    }

    fn has_company(&self) -> bool {
        self.people(|person| person.presence != Presence::Gone).len() > 1
    }

    /// Starts the thoughts that are wanted, and takes in those that are over.
    fn ponder(&mut self, now: Duration) {
        let Some((wait, clock)) = self.open else { return };
        let awaited = now.saturating_sub(clock.opened);
        for (seat, due) in std::mem::take(&mut self.pondering) {
            self.thinking
                .begin(seat, wait.prompt, || self.chairs[seat.index()].bot.ponder(self.game.sight(seat)));
            match self.thinking.result(seat, wait.prompt).cloned() {
                None if awaited >= PATIENCE && self.is_a_bots(seat) => {}
                None => self.pondering.push((seat, due.max(now + next_look(awaited)))),
                Some(advice) => {
                    advice.into_iter().for_each(|advice| self.tell(self.driver(seat), Message::Hint(advice)))
                }
            }
        }
    }

    /// Gives one answer that is due: from a bot, for a timeout, or for somebody who can only pass. Says whether there was one.
    pub fn tick(&mut self, now: Duration) -> bool {
        self.ponder(now);
        let is_due = |&&(seat, plan): &&(Seat, Plan)| {
            plan.due.is_some_and(|due| due <= now) && !self.awaits_thought(seat)
        };
        let due = self.plans.iter().find(is_due);
        let (Some(&(seat, plan)), Some((wait, _)), None) = (due, self.open, &self.failure) else {
            return false;
        };
        let (driver, forced) =
            (self.driver(seat), self.game.forced_answer(seat).or_else(|| self.declining_for(seat)));
        let bot = &mut self.chairs[seat.index()].bot;
        let answer = match (forced, bot.is_slow().then(|| self.thinking.result(seat, wait.prompt)).flatten())
        {
            (Some(forced), _) => forced,
            (_, Some(Some(advice))) => advice.answer.clone(),
            _ => bot.answer_at_once(self.game.sight(seat)),
        };
        let take = if plan.times_out { Self::take_own_answer } else { Self::answer };
        if let Err(refusal) = take(self, seat, wait.prompt, answer, now) {
            self.fail(&format!("{seat}'s bot was refused: {refusal}"));
        }
        if let Some(person) = self.person(driver).filter(|_| plan.times_out && wait.kind != WaitKind::Secret)
        {
            person.timeouts = person.timeouts.saturating_add(1);
            // Not at a prompt put to several, or it would show who had a choice there.
            if person.timeouts >= TIMEOUTS_TO_DELEGATE && wait.seats.len() == 1 {
                self.delegate(driver, true, now);
            }
        }
        true
    }

    pub(super) fn set_presence(&mut self, seat: Seat, presence: Presence, now: Duration) {
        if let Some(person) = self.person(seat) {
            (person.presence, person.since, person.prompted) = (presence, now, None);
            person.outbox.clear();
            self.replan();
        }
    }

    /// While it is on, bots take no time and no thought.
    pub(super) fn set_hurried(&mut self, hurried: bool) {
        if std::mem::replace(&mut self.hurried, hurried) != hurried {
            self.open.iter_mut().for_each(|(_, clock)| clock.hurried = hurried);
            self.replan();
        }
    }

    pub(super) fn set_watched(&mut self, watched: bool) {
        self.gallery = self.gallery.take().or(Some(Vec::new())).filter(|_| watched);
    }

    pub(super) fn concede(&mut self, seat: Seat, now: Duration) {
        let (before, mut events) = (self.game.clone(), Events::for_views());
        self.game.concede(seat, &mut events);
        self.journal.push((seat, Deed::Concession));
        self.delegate(seat, true, now);
        self.publish(before, events.list, now);
    }

    /// The host changes the rules. Says whether the game takes that.
    pub fn amend(&mut self, amendment: String, now: Duration) -> bool {
        let (before, mut events) = (self.game.clone(), Events::for_views());
        let taken = self.game.amend(&amendment, &mut events);
        if taken {
            self.journal.push((Seat::FIRST, Deed::Amendment(amendment)));
            self.tell_additions();
            self.publish(before, events.list, now);
        }
        taken
    }

    /// Gives the open prompts their whole time again, and those who are away their whole grace.
    pub(super) fn restart_clocks(&mut self, now: Duration) {
        self.open.iter_mut().for_each(|(_, clock)| clock.opened = now);
        self.chairs
            .iter_mut()
            .filter_map(|chair| chair.person.as_mut())
            .filter(|person| person.presence == Presence::Away)
            .for_each(|person| person.since = now);
        self.replan();
        self.tell_waiting(now);
    }

    /// An answer that a person has given, or run out of time for. A pass that they chose adds to their habit.
    fn take_own_answer(
        &mut self,
        seat: Seat,
        prompt: PromptId,
        answer: G::Answer,
        now: Duration,
    ) -> Result<(), Refusal<G::Reason>> {
        let had_choice = self.plans.iter().any(|&(each, plan)| each == seat && plan.times_out);
        let chosen_pass = self.open.filter(|(wait, _)| {
            had_choice && G::is_pass(&answer) && !matches!(wait.kind, WaitKind::Move | WaitKind::Setup)
        });
        self.answer(seat, prompt, answer, now)?;
        if let Some(((_, clock), person)) = chosen_pass.zip(self.person(self.driver(seat))) {
            person.habit.note(clock.kind, now.saturating_sub(clock.opened));
        }
        Ok(())
    }

    pub(super) fn answer(
        &mut self,
        seat: Seat,
        prompt: PromptId,
        answer: G::Answer,
        now: Duration,
    ) -> Result<(), Refusal<G::Reason>> {
        let (before, mut events) = (self.game.clone(), Events::for_views());
        self.game.answer(seat, prompt, &answer, &mut events)?;
        self.journal.push((seat, Deed::Answer(answer)));
        self.plans.retain(|&(each, _)| each != seat);
        self.pondering.retain(|&(each, _)| each != seat);
        self.withdraw_prompt(seat);
        self.publish(before, events.list, now);
        self.send_prompts();
        Ok(())
    }

    /// `before` is the game without these events.
    fn publish(&mut self, before: G, events: Vec<G::Event>, now: Duration) {
        let moved_on = self.game.wait() != self.open.map(|(wait, _)| wait);
        if moved_on {
            self.game.seats().iter().for_each(|seat| self.withdraw_prompt(seat));
        }
        if !events.is_empty() {
            for (seat, chair) in self.game.seats().iter().zip(&mut self.chairs) {
                chair.bot.catch_up(seat, &events);
            }
        }
        self.withheld.get_or_insert(Withheld { before, events: Vec::new() }).events.extend(events);
        if self.confidant().is_none() {
            self.tell_events();
        }
        if moved_on {
            self.open_prompts(now);
        }
    }

    pub(super) fn delegate(&mut self, seat: Seat, on: bool, now: Duration) {
        let Some(person) = self.person(seat).filter(|person| person.delegated != on) else { return };
        (person.delegated, person.timeouts) = (on, 0);
        self.tell_all(|room, _| Message::Delegated(room.delegated()));
        self.replan();
        self.tell_waiting(now);
    }

    pub(super) fn delegated(&self) -> SeatSet {
        self.people(|person| person.delegated)
    }

    fn people(&self, such: impl Fn(&Person<G>) -> bool) -> SeatSet {
        self.game
            .seats()
            .iter()
            .filter(|seat| self.chairs[seat.index()].person.as_ref().is_some_and(&such))
            .collect()
    }

    fn fail(&mut self, why: &str) {
        self.failure = Some(format!("{why}\n{}", self.game.dump()));
    }

    pub(super) fn person(&mut self, seat: Seat) -> Option<&mut Person<G>> {
        self.chairs.get_mut(seat.index())?.person.as_mut()
    }
}
