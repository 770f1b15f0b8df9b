//! The only authority over one game.

mod secrets;

use std::time::Duration;

use taoyuan_game::{
    Chance, Deed, Events, Hosted, PromptId, Refusal, Seat, SeatSet, Seed, Status, Viewer, Wait, WaitKind,
};

use super::chair::{Clock, Person, Plan};
use super::past::Past;
use super::thinking::{PATIENCE, Thinking, next_look};
use super::{Bookmarks, Chair, Message, Offer, Pace, Presence, Request, Thinker};
use secrets::Withheld;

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

    /// Has it note positions from which the game could go on under other rules.
    pub fn with_bookmarks(mut self, bookmarks: impl Bookmarks<G> + 'static) -> Self {
        self.bookmarks = Some(Box::new(bookmarks));
        self
    }

    /// Hands over the messages that are waiting for a person, or for the spectators.
    pub fn collect(&mut self, viewer: Viewer) -> Vec<Message<G>> {
        self.outbox(viewer).map(std::mem::take).unwrap_or_default()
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

    /// The seat of whoever answers for this one: its own, or that of a person who commands it.
    fn driver(&self, seat: Seat) -> Seat {
        let has_person =
            |seat: Seat| self.chairs.get(seat.index()).is_some_and(|chair| chair.person.is_some());
        self.game
            .commander_of(seat)
            .filter(|&commander| !has_person(seat) && has_person(commander))
            .unwrap_or(seat)
    }

    fn is_a_bots(&self, seat: Seat) -> bool {
        self.chairs[self.driver(seat).index()].person.is_none()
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

    /// All that a viewer needs in order to start afresh. It takes the place of whatever was waiting for a person.
    pub fn welcome(&mut self, viewer: Viewer, now: Duration) -> Vec<Message<G>> {
        let (known, ahead) = match &self.withheld {
            Some(withheld) if !self.is_confided_in(viewer) => (&withheld.before, &[][..]),
            withheld => (&self.game, withheld.as_ref().map_or(&[][..], |it| &it.events)),
        };
        let mut messages = vec![Message::Snapshot(known.view(viewer))];
        messages.extend(self.game.additions().map(Message::Additions));
        let past = self.past.share::<G>(viewer).map(|past| [past, share::<G>(ahead, viewer)].concat());
        messages.extend(past.map(|events| Message::Past { start: self.start.view(viewer), events }));
        messages.extend([Message::Delegated(self.delegated()), self.waiting(viewer, now)]);
        let ahead = ahead.len();
        if let Some(person) = viewer.seat().and_then(|seat| self.person(seat)) {
            (person.ahead, person.outbox) = (ahead, Vec::new());
            messages
                .extend((!person.switches.is_empty()).then(|| Message::Switches(person.switches.clone())));
            messages.push(Message::Prompt(person.prompted.and_then(|seat| Offer::of(&self.game, seat))));
        }
        messages
    }

    fn is_confided_in(&self, viewer: Viewer) -> bool {
        self.confidant().is_some_and(|seat| viewer == Viewer::Seat(seat) && self.prompted().contains(seat))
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

    fn tell_additions(&mut self) {
        if let Some(additions) = self.game.additions() {
            self.tell_all(|_, _| Message::Additions(additions.clone()));
        }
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

    fn tell_events(&mut self) {
        let Some(Withheld { events, .. }) = self.withheld.take().filter(|it| !it.events.is_empty()) else {
            return;
        };
        for seat in self.game.seats().iter() {
            let ahead = self.person(seat).map_or(events.len(), |person| std::mem::take(&mut person.ahead));
            if ahead < events.len() {
                self.tell(seat, Message::Events(share::<G>(&events[ahead..], Viewer::Seat(seat))));
            }
            self.tell_switches(seat);
        }
        if let Some(gallery) = &mut self.gallery {
            gallery.push(Message::Events(share::<G>(&events, Viewer::Spectator)));
        }
        if events.iter().any(G::ends_turn) || self.game.status() == Status::Over {
            self.tell_all(|room, viewer| Message::Checkpoint(room.game.view(viewer)));
        }
        self.past.extend::<G>(&events);
    }

    fn open_prompts(&mut self, now: Duration) {
        if let Status::Failed(why) = self.game.status() {
            self.fail(why);
        }
        let clock = |wait: Wait| Clock { kind: wait.kind, opened: now, hurried: self.hurried };
        self.open = self.game.wait().map(|wait| (wait, clock(wait)));
        let wait = self.open.map(|(wait, _)| wait);
        self.lull =
            wait.filter(|wait| wait.kind == WaitKind::Lull).map_or(Duration::ZERO, |wait| self.pause(wait));
        let public = wait.filter(|wait| !matches!(wait.kind, WaitKind::Secret | WaitKind::Lull));
        let asked: SeatSet =
            public.iter().flat_map(|wait| wait.seats.iter()).map(|seat| self.driver(seat)).collect();
        let has_company = self.has_company();
        for (seat, chair) in self.game.seats().iter().zip(&mut self.chairs) {
            let Some(person) = &mut chair.person else { continue };
            let veiled = public.filter(|_| has_company && asked.contains(seat));
            person.veil = veiled.map(|wait| person.habit.imitate(wait.kind, &mut self.chance));
        }
        let thinks = |&seat: &Seat| {
            !self.hurried
                && public.is_some()
                && self.driver(seat) == seat
                && self.chairs[seat.index()].bot.is_slow()
                && self.game.forced_answer(seat).is_none()
        };
        self.pondering = self.game.unanswered().iter().filter(thinks).map(|seat| (seat, now)).collect();
        self.replan();
        self.tell_waiting(now);
    }

    /// Settles what happens to each open prompt.
    fn replan(&mut self) {
        self.plans.clear();
        let Some((_, clock)) = self.open else { return };
        for seat in self.game.unanswered().iter() {
            let can_only_pass = || self.game.forced_answer(seat).is_some();
            let plan = match clock.kind {
                WaitKind::Secret => self.plan_secret(seat, clock),
                WaitKind::Lull => Plan::unasked(clock.opened + self.lull),
                _ => self.chairs[self.driver(seat).index()].plan(clock, self.pace, can_only_pass),
            };
            self.plans.push((seat, plan));
            if !plan.asks {
                self.withdraw_prompt(seat);
            }
        }
        self.send_prompts();
    }

    /// A person has one prompt at a time. Of several, those with a choice come first.
    fn send_prompts(&mut self) {
        let mut due: Vec<(Seat, Plan)> = self.plans.iter().copied().filter(|(_, plan)| plan.asks).collect();
        due.sort_by_key(|(_, plan)| !plan.times_out);
        for (seat, _) in due {
            let driver = self.driver(seat);
            if let Some(person) = self.person(driver).filter(|person| person.prompted.is_none()) {
                person.prompted = Some(seat);
                self.confide(driver);
                self.tell(driver, Message::Prompt(Offer::of(&self.game, seat)));
            }
        }
    }

    fn withdraw_prompt(&mut self, seat: Seat) {
        let driver = self.driver(seat);
        if self.person(driver).is_some_and(|person| person.prompted.take_if(|each| *each == seat).is_some()) {
            self.tell(driver, Message::Prompt(None));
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

    /// Whom the game waits for, and until when. It is the same whoever has answered and whatever anybody holds.
    fn awaiting(&self) -> (SeatSet, Option<Duration>) {
        let Some((wait, clock)) = self.open.filter(|(wait, _)| wait.kind != WaitKind::Lull) else {
            return (SeatSet::EMPTY, None);
        };
        let end = match (wait.kind, &self.plans[..]) {
            (WaitKind::Move, [(_, plan)]) => plan.due,
            _ => self.pace.timers.map(|timers| clock.opened + timers.limit(wait.kind)),
        };
        (wait.seats, end)
    }

    fn waiting(&self, viewer: Viewer, now: Duration) -> Message<G> {
        let is_kept_in_the_dark = self.confidant().is_some() && !self.is_confided_in(viewer);
        let (seats, end) = if is_kept_in_the_dark { self.awaited } else { self.awaiting() };
        Message::Waiting { seats, limit: end.map(|end| end.saturating_sub(now)) }
    }

    fn tell_waiting(&mut self, now: Duration) {
        match self.confidant() {
            Some(seat) if self.prompted().contains(seat) => {
                self.tell(seat, self.waiting(Viewer::Seat(seat), now))
            }
            Some(_) => {}
            None => {
                self.awaited = self.awaiting();
                self.tell_all(|room, viewer| room.waiting(viewer, now));
            }
        }
    }

    fn fail(&mut self, why: &str) {
        self.failure = Some(format!("{why}\n{}", self.game.dump()));
    }

    pub(super) fn person(&mut self, seat: Seat) -> Option<&mut Person<G>> {
        self.chairs.get_mut(seat.index())?.person.as_mut()
    }

    /// Nothing is kept for somebody who is not there. They are welcomed back instead.
    fn outbox(&mut self, viewer: Viewer) -> Option<&mut Vec<Message<G>>> {
        match viewer {
            Viewer::Seat(seat) => self
                .person(seat)
                .filter(|person| person.presence == Presence::Here)
                .map(|person| &mut person.outbox),
            Viewer::Spectator => self.gallery.as_mut(),
            Viewer::Omniscient => None,
        }
    }

    fn tell(&mut self, seat: Seat, message: Message<G>) {
        if let Some(outbox) = self.outbox(Viewer::Seat(seat)) {
            outbox.push(message);
        }
    }

    fn tell_all(&mut self, message: impl Fn(&Self, Viewer) -> Message<G>) {
        for viewer in self.game.seats().iter().map(Viewer::Seat).chain([Viewer::Spectator]) {
            let message = self.outbox(viewer).is_some().then(|| message(self, viewer));
            if let Some(outbox) = self.outbox(viewer) {
                outbox.extend(message);
            }
        }
    }
}

fn share<G: Hosted>(events: &[G::Event], viewer: Viewer) -> Vec<G::Event> {
    events.iter().filter_map(|event| Some(G::share(event, viewer)?.into_owned())).collect()
}
