//! Several people at one timed table, and all that each is sent.

use std::time::Duration;

use taoyuan_game::{Game, Seat, Viewer};
use taoyuan_room::{AnyRoom, Chair, Follower, Message, Pace, Request, Room, Timers};
use taoyuan_sanguosha::{Answer, Pick, Prompt, Sanguosha, Scenario};
use taoyuan_sanguosha_bots::Level;

pub(crate) struct Sitting {
    pub(crate) room: Room<Sanguosha>,
    pub(crate) now: Duration,
    /// One for each seat, and last a spectator.
    pub(crate) clients: Vec<Client>,
}

#[derive(Default)]
pub(crate) struct Client {
    pub(crate) follower: Follower<Sanguosha>,
    /// Each batch of messages, as it is sent.
    pub(crate) batches: Vec<Vec<u8>>,
    pub(crate) switches: Vec<(taoyuan_game::Switch, bool)>,
}

pub(crate) fn seat(number: usize) -> Seat {
    Seat::new(number - 1).unwrap()
}

impl Sitting {
    pub(crate) fn at(position: &str, people: &[usize]) -> Self {
        let scenario = Scenario::parse(&format!("(format: 1, position: ({position}))")).unwrap();
        Self::of(scenario.start(&|_| Vec::new()).unwrap(), people)
    }

    pub(crate) fn of(game: Sanguosha, people: &[usize]) -> Self {
        let chair = |seat: Seat| {
            let bot = Level::Easy.bot(&game, seat, 0.into());
            if people.contains(&seat.number()) { Chair::person(bot) } else { Chair::bot(bot) }
        };
        let pace = Pace { think: Duration::from_secs(1), timers: Some(Timers::default()) };
        let room = Room::new(game.clone(), chair, pace, 0.into(), Duration::ZERO);
        let clients = (0..=game.seats().len()).map(|_| Client::default()).collect();
        let mut sitting = Self { room, now: Duration::ZERO, clients };
        sitting.room.set_watched(true);
        sitting.welcome(game.seats().len());
        sitting.wait(Duration::ZERO);
        sitting
    }

    fn viewer(&self, client: usize) -> Viewer {
        Seat::new(client).filter(|_| client + 1 < self.clients.len()).map_or(Viewer::Spectator, Viewer::Seat)
    }

    fn hear(&mut self, client: usize, bytes: Vec<u8>) {
        let client = &mut self.clients[client];
        for message in Message::unpack(&bytes).unwrap() {
            if let Message::Switches(switches) = &message {
                client.switches.clone_from(switches);
            }
            client.follower.hear(message, |_, _| ());
        }
        assert_eq!(client.follower.desyncs, 0);
        client.batches.push(bytes);
    }

    /// The client connects afresh.
    pub(crate) fn welcome(&mut self, client: usize) {
        let viewer = self.viewer(client);
        let bytes = AnyRoom::welcome(&mut self.room, viewer, self.now);
        self.clients[client].switches.clear();
        self.hear(client, bytes);
    }

    pub(crate) fn wait(&mut self, time: Duration) {
        let until = self.now + time;
        while let Some(due) = self.room.deadline().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            assert!(self.room.tick(self.now), "the room would spin");
        }
        self.now = until;
        for client in 0..self.clients.len() {
            let viewer = self.viewer(client);
            AnyRoom::collect(&mut self.room, viewer).into_iter().for_each(|bytes| self.hear(client, bytes));
        }
    }

    pub(crate) fn send(&mut self, number: usize, request: Request<Sanguosha>) {
        self.room.handle(seat(number), request, self.now);
        self.wait(Duration::ZERO);
    }

    /// The person's open prompt, and whose it is.
    pub(crate) fn prompt(&self, number: usize) -> Option<(Seat, &Prompt)> {
        self.clients[number - 1].follower.offer.as_ref().map(|offer| (offer.seat, &offer.prompt))
    }

    pub(crate) fn answer(&mut self, number: usize, answer: Answer) {
        let prompt = self.prompt(number).unwrap().1.id;
        self.send(number, Request::Answer { prompt, answer });
    }

    /// Uses the first card that can be used.
    pub(crate) fn use_card(&mut self, number: usize, targets: &[usize]) {
        let card = self.clients[number - 1].follower.offer.as_ref().unwrap().options[1].0[0];
        let picks = [card].into_iter().chain(targets.iter().map(|&it| Pick::Target(seat(it))));
        self.answer(number, Answer::Confirm(picks.collect()));
    }
}
