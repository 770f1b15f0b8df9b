//! The room itself.

use std::time::Duration;

use taoyuan_table::{Bot, Events, Game, PromptId, Refusal, Seat, SeatSet, Status, Viewer, Wait, WaitKind};

use crate::{MAX_CHAT, Message, Offer, Request};

/// One seat's players. Even a person has a bot beside them, which follows the game and can take over.
pub struct Chair<G: Game> {
    bot: Box<dyn Bot<G>>,
    /// Messages for the person in it, if there is one.
    outbox: Option<Vec<Message<G>>>,
}

impl<G: Game> Chair<G> {
    pub fn bot(bot: Box<dyn Bot<G>>) -> Self {
        Self { bot, outbox: None }
    }

    pub fn person(stand_in: Box<dyn Bot<G>>) -> Self {
        Self { bot: stand_in, outbox: Some(Vec::new()) }
    }
}

pub struct Room<G: Game> {
    game: G,
    chairs: Vec<Chair<G>>,
    delegated: SeatSet,
    /// People who hold an open prompt.
    prompted: SeatSet,
    /// How long a bot seems to think before it moves. Replies are instant, whether or not
    /// there was a choice, so that the wait tells nothing about a hand.
    think: Duration,
    /// The open prompts, and when bots answer them.
    due: Option<(Wait, Duration)>,
    failed: bool,
}

impl<G: Game> Room<G> {
    /// Takes a chair for each of the game's seats. Time is counted from now.
    pub fn new(game: G, chairs: impl FnMut(Seat) -> Chair<G>, think: Duration) -> Self {
        let chairs = game.seats().iter().map(chairs).collect();
        let mut room = Self {
            game,
            chairs,
            delegated: SeatSet::EMPTY,
            prompted: SeatSet::EMPTY,
            think,
            due: None,
            failed: false,
        };
        room.tell_all(|game, seat| Message::Snapshot(game.view(Viewer::Seat(seat))));
        room.open_prompts(Duration::ZERO);
        room
    }

    /// Hands over the messages that are waiting for a person.
    pub fn collect(&mut self, seat: Seat) -> Vec<Message<G>> {
        self.chairs
            .get_mut(seat.index())
            .and_then(|chair| chair.outbox.as_mut())
            .map(std::mem::take)
            .unwrap_or_default()
    }

    pub fn handle(&mut self, seat: Seat, request: Request<G>, now: Duration) {
        if !self.people().contains(seat) {
            return;
        }
        let outcome = match request {
            Request::Answer { prompt, answer } => self.answer(seat, prompt, &answer, now),
            Request::Options { prompt, picked } => self
                .game
                .options(seat, prompt, &picked)
                .map(|options| self.tell(seat, Message::Options { prompt, picked, options })),
            Request::Say(text) => {
                let text: String = text.trim().chars().filter(|c| !c.is_control()).take(MAX_CHAT).collect();
                if !text.is_empty() {
                    self.tell_all(|_, _| Message::Said { seat, text: text.clone() });
                }
                Ok(())
            }
            Request::Delegate(on) => {
                self.delegated = if on { self.delegated.with(seat) } else { self.delegated.without(seat) };
                let delegated = self.delegated;
                self.tell_all(|_, _| Message::Delegated(delegated));
                self.update_prompts();
                self.announce_wait(now);
                Ok(())
            }
        };
        if let Err(refusal) = outcome {
            self.tell(seat, Message::Refused(refusal));
        }
    }

    /// When [`tick`](Self::tick) next has something to do, unless it all hangs on people.
    pub fn deadline(&self) -> Option<Duration> {
        self.next_automatic().and(self.due).map(|(_, at)| at)
    }

    /// Gives one answer that is due from a bot, or for somebody who can only pass. Says whether there was one.
    pub fn tick(&mut self, now: Duration) -> bool {
        let (Some(seat), Some((wait, at))) = (self.next_automatic(), self.due) else { return false };
        if now < at {
            return false;
        }
        let answer = self
            .game
            .forced_answer(seat)
            .unwrap_or_else(|| self.chairs[seat.index()].bot.answer(self.game.sight(seat)));
        if let Err(refusal) = self.answer(seat, wait.prompt, &answer, now) {
            self.fail(&format!("{seat}'s bot answered {answer:?}: {refusal}"));
        }
        true
    }

    fn people(&self) -> SeatSet {
        self.game.seats().iter().filter(|seat| self.chairs[seat.index()].outbox.is_some()).collect()
    }

    /// Whether the open prompt goes to the person in this seat. A move always does, even with
    /// nothing to play, so that their turn does not flash by.
    fn asks_person(&self, seat: Seat) -> bool {
        let moves = self.due.is_some_and(|(wait, _)| wait.kind == WaitKind::Move);
        self.people().contains(seat)
            && !self.delegated.contains(seat)
            && (moves || self.game.forced_answer(seat).is_none())
    }

    fn next_automatic(&self) -> Option<Seat> {
        self.game.unanswered().iter().find(|&seat| !self.failed && !self.prompted.contains(seat))
    }

    fn answer(
        &mut self,
        seat: Seat,
        prompt: PromptId,
        answer: &G::Answer,
        now: Duration,
    ) -> Result<(), Refusal<G::Reason>> {
        let mut events = Events::for_views();
        self.game.answer(seat, prompt, answer, &mut events)?;
        if self.prompted.contains(seat) {
            self.prompted = self.prompted.without(seat);
            self.tell(seat, Message::Prompt(None));
        }
        if !events.list.is_empty() {
            for (seat, chair) in self.game.seats().iter().zip(&mut self.chairs) {
                chair.bot.catch_up(seat, &events.list);
            }
            let share = |seat| {
                events
                    .list
                    .iter()
                    .filter_map(|event| Some(G::share(event, Viewer::Seat(seat))?.into_owned()))
                    .collect()
            };
            self.tell_all(|_, seat| Message::Events(share(seat)));
        }
        if self.game.wait() != self.due.map(|(wait, _)| wait) {
            self.open_prompts(now);
        }
        Ok(())
    }

    fn open_prompts(&mut self, now: Duration) {
        if let Status::Failed(why) = self.game.status() {
            self.fail(why);
        }
        self.due = self
            .game
            .wait()
            .map(|wait| (wait, if wait.kind == WaitKind::Move { now + self.think } else { now }));
        self.update_prompts();
        self.announce_wait(now);
    }

    /// Sends prompts to the people who should have one, and withdraws the others'.
    fn update_prompts(&mut self) {
        let wanted: SeatSet = self.game.unanswered().iter().filter(|&seat| self.asks_person(seat)).collect();
        for seat in self.people().iter() {
            if wanted.contains(seat) != self.prompted.contains(seat) {
                self.tell(seat, Message::Prompt(self.offer(seat).filter(|_| wanted.contains(seat))));
            }
        }
        self.prompted = wanted;
    }

    fn announce_wait(&mut self, now: Duration) {
        let (seats, limit) = match self.due {
            Some((wait, at)) => (
                wait.seats,
                (wait.kind == WaitKind::Move && self.prompted.is_empty()).then(|| at.saturating_sub(now)),
            ),
            None => (SeatSet::EMPTY, None),
        };
        self.tell_all(|_, _| Message::Waiting { seats, limit });
    }

    fn offer(&self, seat: Seat) -> Option<Offer<G>> {
        let (id, prompt) = (self.game.wait()?.prompt, self.game.prompt(seat)?);
        let first = self.game.options(seat, id, &[]).ok()?;
        let after = |pick| {
            Some(vec![pick]).and_then(|picked| Some((self.game.options(seat, id, &picked).ok()?, picked)))
        };
        let mut options: Vec<_> =
            G::open_picks(&first).filter_map(after).map(|(options, picked)| (picked, options)).collect();
        options.insert(0, (Vec::new(), first));
        Some(Offer { id, prompt, options })
    }

    fn fail(&mut self, why: &str) {
        self.failed = true;
        self.tell_all(|game, _| Message::Failed(format!("{why}\n{}", game.dump())));
    }

    fn tell(&mut self, seat: Seat, message: Message<G>) {
        if let Some(outbox) = &mut self.chairs[seat.index()].outbox {
            outbox.push(message);
        }
    }

    fn tell_all(&mut self, message: impl Fn(&G, Seat) -> Message<G>) {
        for seat in self.people().iter() {
            self.tell(seat, message(&self.game, seat));
        }
    }
}
