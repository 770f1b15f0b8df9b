//! One bot client, from connecting to the end of its game.

use std::collections::VecDeque;
use std::time::Duration;

use taoyuan_game::{Chance, PromptId, Refusal};
use taoyuan_net::{Client, ConnectError, Event};
use taoyuan_room::{
    Code, Denial, Follower, Heard, Message, Notice, Petition, Ping, Place, Request, RoomOptions, RoomState,
    RoomView,
};
use taoyuan_words::{Text, tr};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::policy::{Decision, Policy};
use crate::play::is_among;

/// Even with no time to think, a client keeps under the server's rate limit.
const QUICKEST: Duration = Duration::from_millis(25);

pub(super) enum Trouble {
    Connection(ConnectError),
    /// A message's key.
    Named(String),
    Refused(String),
}

impl Trouble {
    pub(super) fn explain(&self, text: &Text) -> String {
        match self {
            Self::Connection(error) => error.explain(text),
            Self::Named(key) => tr!(text, key),
            Self::Refused(why) => why.clone(),
        }
    }
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) finished: bool,
    pub(super) errors: Vec<Trouble>,
    pub(super) desyncs: u32,
    /// Reconnections after which the server no longer had something that it had confirmed.
    pub(super) lost: u32,
    /// As the connection ended.
    pub(super) ping: Option<Ping>,
    pub(super) reconnects: u32,
    pub(super) latencies: Vec<Duration>,
}

pub(super) struct Player<G: Policy> {
    client: Client,
    /// The room to open, for its owner.
    opens: Option<RoomOptions>,
    /// The room's code, once it has one.
    code: watch::Sender<Option<Code>>,
    think: Duration,
    chance: Chance,
    follower: Follower<G>,
    picks: Vec<G::Pick>,
    act_at: Option<Instant>,
    wants_in: bool,
    /// For each request that is under way: its prompt and when it was sent, if it is an answer.
    pending: VecDeque<Option<(PromptId, Instant)>>,
    /// The prompt of the last answer that the server has confirmed, and how many events it has sent.
    confirmed: (Option<PromptId>, usize),
    tally: Tally,
}

impl<G: Policy> Player<G> {
    pub(super) fn new(
        client: Client,
        opens: Option<RoomOptions>,
        code: watch::Sender<Option<Code>>,
        think: Duration,
        seed: u64,
    ) -> Self {
        let (follower, picks, pending, tally) = Default::default();
        Self {
            client,
            opens,
            code,
            think,
            chance: Chance::new(seed.into()),
            follower,
            picks,
            act_at: None,
            wants_in: false,
            pending,
            confirmed: (None, 0),
            tally,
        }
    }

    pub(super) async fn play(mut self, deadline: Instant) -> Tally {
        let mut code = self.code.subscribe();
        while !self.tally.finished && self.tally.errors.is_empty() {
            let act_at = self.act_at.unwrap_or(deadline);
            let open = async { code.wait_for(Option::is_some).await.ok().and_then(|code| *code) };
            tokio::select! {
                Some(event) = self.client.next() => self.hear(event),
                Some(code) = open, if self.wants_in => {
                    self.wants_in = false;
                    self.ask(Petition::Join { code, password: String::new(), watch: false }, None);
                }
                () = sleep_until(act_at.min(deadline)) => if Instant::now() >= deadline { break } else { self.act() },
            }
        }
        let ping = self.client.ping();
        self.client.ask(Petition::Leave);
        Tally { desyncs: self.follower.desyncs, ping, ..self.tally }
    }

    fn ask(&mut self, ask: impl Into<Petition>, timed: Option<(PromptId, Instant)>) {
        self.pending.push_back(timed);
        self.client.ask(ask);
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Connected(_) => self.pending.clear(),
            Event::Reconnecting { .. } => {
                (self.tally.reconnects, self.act_at) = (self.tally.reconnects + 1, None)
            }
            Event::Failed(error) => self.tally.errors.push(Trouble::Connection(error)),
            Event::Heard(Heard::DealChecked { fair: false }) => {
                self.tally.errors.push(Trouble::Named("deal-unfair".to_owned()))
            }
            Event::Heard(Heard::Notice(notice)) => self.note(notice),
            Event::Heard(_) => {}
        }
    }

    fn note(&mut self, notice: Notice) {
        match notice {
            Notice::Welcome { place: Place::Lobby, .. } => match self.opens.clone() {
                Some(options) => self.ask(Petition::Create { options, password: String::new() }, None),
                None => self.wants_in = true,
            },
            Notice::Room(room) => self.see_room(&room),
            Notice::Left(why) | Notice::Welcome { place: Place::Lost(why), .. } => {
                self.tally.errors.push(Trouble::Named(format!("left-{}", why.id())))
            }
            Notice::Rewound => self.confirmed = (None, 0),
            Notice::Play(bytes) => match Message::unpack(&bytes) {
                Some(messages) => messages.into_iter().for_each(|message| self.see_play(message)),
                None => self.tally.errors.push(Trouble::Connection(ConnectError::Nonsense)),
            },
            Notice::Done { result, .. } => {
                if let Some((prompt, sent)) = self.pending.pop_front().flatten() {
                    self.tally.latencies.push(sent.elapsed());
                    self.confirmed.0 = Some(prompt);
                }
                // Starting and getting ready are asked again whenever the room shows that they are still needed.
                self.tally.errors.extend(
                    result
                        .err()
                        .filter(|&denial| denial != Denial::NotNow)
                        .map(|denial| Trouble::Named(format!("denied-{}", denial.id()))),
                );
            }
            _ => {}
        }
    }

    fn see_room(&mut self, room: &RoomView) {
        self.code.send_if_modified(|code| code.replace(room.code).is_none());
        match (room.state, room.me()) {
            (RoomState::Ready, Some(me)) if me.owner => self.ask(Petition::Start, None),
            (RoomState::Waiting, Some(me)) if !me.owner && !me.ready => self.ask(Petition::Ready(true), None),
            _ => {}
        }
    }

    fn see_play(&mut self, message: Message<G>) {
        match &message {
            Message::Prompt(offer) => {
                self.act_at = offer.as_ref().map(|_| Instant::now() + self.think.max(QUICKEST));
                self.picks.clear();
                self.tally.lost +=
                    u32::from(offer.as_ref().is_some_and(|offer| Some(offer.id) == self.confirmed.0));
            }
            Message::Events(events) => self.confirmed.1 += events.len(),
            Message::Past { events, .. } => {
                self.tally.lost +=
                    u32::from(events.len() < std::mem::replace(&mut self.confirmed.1, events.len()))
            }
            Message::Options { .. } => self.act_at = Some(Instant::now() + QUICKEST),
            Message::Delegated(seats) if is_among(&self.follower, *seats) => {
                self.ask(Request::<G>::Delegate(false), None);
            }
            // Any other refusal is of an answer that lost a race with its timer.
            Message::Refused(refusal @ Refusal::Illegal(_)) => {
                self.tally.errors.push(Trouble::Refused(refusal.to_string()))
            }
            _ => {}
        }
        let checked = matches!(message, Message::Checkpoint(_) | Message::Past { .. });
        self.follower.hear(message, |_, _| {});
        self.tally.finished |=
            checked && self.follower.view.as_ref().is_some_and(|view| G::winners_in(view).is_some());
    }

    fn act(&mut self) {
        let (Some(_), Some(offer)) = (self.act_at.take(), &self.follower.offer) else { return };
        let prompt = offer.id;
        match G::decide(offer, &mut self.picks, &mut self.chance) {
            Decision::Answer(answer) => {
                self.ask(Request::<G>::Answer { prompt, answer }, Some((prompt, Instant::now())))
            }
            Decision::NeedsOptions => {
                self.ask(Request::<G>::Options { prompt, picked: self.picks.clone() }, None)
            }
        }
    }
}
