//! A room with one person in it, in simulated time.

use std::cell::RefCell;
use std::time::Duration;

use taoyuan_game::{Game, Refusal, Seat, Viewer};
use taoyuan_room::{Chair, Message, Offer, Pace, Request, Room, Timers};
use taoyuan_sanguosha::{Answer, Event, Question, Sanguosha, Scenario, View, Zone};
use taoyuan_sanguosha_bots::Level;

const THINK: Duration = Duration::from_secs(1);
const ME: Seat = Seat::FIRST;

/// The first seats are people's.
fn room(position: &str, level: Level, people: usize, timers: Option<Timers>) -> Room<Sanguosha> {
    let game = Scenario::parse(&format!("(format: 1, position: ({position}))"))
        .unwrap()
        .start(&|_| Vec::new())
        .unwrap();
    let chair = |seat: Seat| match seat.index() < people {
        true => Chair::person(Level::Normal.bot(&game, seat, 0.into())),
        false => Chair::bot(level.bot(&game, seat, 0.into())),
    };
    Room::new(game.clone(), chair, Pace { think: THINK, timers }, 0.into(), Duration::ZERO)
}

struct Client {
    room: Room<Sanguosha>,
    now: Duration,
    view: Option<View>,
    offer: Option<Offer<Sanguosha>>,
    events: Vec<Event>,
    others: Vec<Message<Sanguosha>>,
}

impl Client {
    fn at(position: &str) -> Self {
        Self::in_room(room(position, Level::Normal, 1, None))
    }

    fn in_room(room: Room<Sanguosha>) -> Self {
        let mut client = Self {
            room,
            now: Duration::ZERO,
            view: None,
            offer: None,
            events: Vec::new(),
            others: Vec::new(),
        };
        client.wait(Duration::ZERO);
        client
    }

    fn send(&mut self, request: Request<Sanguosha>) {
        self.room.handle(ME, request, self.now);
        self.wait(Duration::ZERO);
    }

    fn wait(&mut self, time: Duration) {
        let until = self.now + time;
        while let Some(due) = self.room.deadline().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            assert!(self.room.tick(self.now) || self.room.deadline() != Some(due), "the room would spin");
        }
        self.now = until;
        for message in self.room.collect(Viewer::Seat(ME)) {
            match message {
                Message::Snapshot(view) => self.view = Some(view),
                Message::Events(events) => {
                    events.iter().for_each(|event| Sanguosha::apply(self.view.as_mut().unwrap(), event));
                    self.events.extend(events);
                }
                Message::Prompt(offer) => self.offer = offer,
                Message::Checkpoint(view) => assert_eq!(self.view, Some(view)),
                Message::Waiting { .. } => {}
                other => self.others.push(other),
            }
        }
    }

    fn question(&self) -> Option<Question> {
        self.offer.as_ref().map(|offer| offer.prompt.question)
    }
}

#[test]
fn a_bot_takes_its_time_over_a_move_and_a_person_with_no_jink_is_not_kept_waiting() {
    let mut client = Client::at(r#"seats: [(role: Lord), (hand: ["slash"])], turn: "P2""#);
    client.wait(THINK / 2);
    assert!(client.events.is_empty());
    client.wait(THINK / 2);
    assert_eq!((client.view.as_ref().unwrap().seats[0].hp, client.question()), (3, None));
}

#[test]
fn how_long_a_reply_takes_does_not_tell_what_a_bot_holds() {
    for hand in [r#"["nullify", "jink"]"#, "[]"] {
        let mut client =
            Client::at(&format!(r#"seats: [(role: Lord, hand: ["arrow_barrage"]), (hand: {hand})]"#));
        let offer = client.offer.take().unwrap();
        client.send(Request::Answer { prompt: offer.id, answer: Answer::of(&offer.options[1].0) });
        assert_eq!((client.now, client.question()), (Duration::ZERO, Some(Question::Play)));
    }
}

#[test]
fn an_answer_sent_twice_counts_once() {
    let mut client = Client::at("seats: [(), ()]");
    let prompt = client.offer.as_ref().unwrap().id;
    (0..2).for_each(|_| client.send(Request::Answer { prompt, answer: Answer::Pass }));
    assert!(matches!(client.others[..], [Message::Refused(Refusal::NotAsked)]));
    assert_eq!(client.view.unwrap().turn, Seat::new(1));
}

#[test]
fn a_seat_can_be_handed_to_a_bot_and_taken_back() {
    let mut client = Client::at(r#"seats: [(hand: ["slash"]), ()]"#);
    client.send(Request::Delegate(true));
    assert_eq!(client.question(), None);
    client.send(Request::Delegate(false));
    assert_eq!(client.question(), Some(Question::Play));
    client.send(Request::Delegate(true));
    client.wait(THINK * 10_000);
    assert!(client.view.unwrap().outcome.is_some());
}

#[test]
fn a_person_is_never_sent_another_seats_draws() {
    let mut client = Client::at("seats: [(), (), (), ()]");
    client.send(Request::Delegate(true));
    client.wait(THINK * 10_000);
    let draws = client
        .events
        .iter()
        .filter_map(|event| if let Event::Moved(moved) = event { Some(moved) } else { None });
    let draws: Vec<_> = draws.filter(|moved| moved.from == Zone::Deck && moved.to.seat().is_some()).collect();
    assert!(
        draws.len() > 4 && draws.iter().all(|moved| moved.cards.is_empty() == (moved.to != Zone::Hand(ME)))
    );
}

thread_local! {
    static JOBS: RefCell<Vec<Box<dyn FnOnce() + Send>>> = RefCell::default();
}

#[test]
fn a_hard_bot_thinks_elsewhere_while_the_room_goes_on_listening() {
    let room = room(r#"seats: [(role: Lord, hp: 1), (hand: ["slash"])], turn: "P2""#, Level::Hard, 1, None);
    let mut client = Client::in_room(room.thinking_on(|job| JOBS.with_borrow_mut(|jobs| jobs.push(job))));
    client.wait(THINK * 2);
    client.send(Request::Delegate(true));
    assert!(client.events.is_empty() && matches!(client.others[..], [Message::Delegated(_)]));
    assert_eq!(JOBS.take().into_iter().map(|job| job()).count(), 1);
    client.wait(THINK);
    assert!(client.view.unwrap().outcome.is_some());
}

#[test]
fn a_hard_bot_whose_thought_gets_no_turn_answers_without_it() {
    let room = room(r#"seats: [(role: Lord, hp: 1), (hand: ["slash"])], turn: "P2""#, Level::Hard, 1, None);
    let mut client = Client::in_room(room.thinking_on(drop));
    client.wait(THINK * 4);
    assert!(client.view.unwrap().outcome.is_some());
}

#[test]
fn how_long_a_hard_bots_reply_takes_does_not_tell_what_it_holds() {
    for hand in [r#"["jink"]"#, "[]"] {
        let position = format!(r#"seats: [(role: Lord, hand: ["arrow_barrage"]), (hand: {hand})]"#);
        let mut client = Client::in_room(room(&position, Level::Hard, 1, None));
        let offer = client.offer.take().unwrap();
        client.send(Request::Answer { prompt: offer.id, answer: Answer::of(&offer.options[1].0) });
        let waits = (0..20).take_while(|_| {
            client.wait(THINK / 8);
            client.question().is_none()
        });
        // A quarter of a move's time for the Nullify, and another for the Jink.
        assert_eq!(waits.count(), 3, "{hand}");
    }
}

#[test]
fn a_hint_names_the_winning_move_unless_people_play_against_the_clock() {
    let position = r#"seats: [(role: Rebel, hand: ["slash"]), (hp: 1), (role: Lord, hp: 1)]"#;
    for (people, timers, hints) in
        [(1, Some(Timers::default()), 1), (2, None, 1), (2, Some(Timers::default()), 0)]
    {
        let mut client = Client::in_room(room(position, Level::Easy, people, timers));
        client.send(Request::Hint);
        assert_eq!((client.others.len(), client.question()), (hints, Some(Question::Play)));
        if let Some(Message::Hint(advice)) = client.others.pop() {
            assert_eq!((&*advice.reason, advice.seat, advice.chance), ("finish", Seat::new(2), 100));
            client.send(Request::Answer { prompt: client.offer.as_ref().unwrap().id, answer: advice.answer });
            let used = client
                .events
                .iter()
                .find_map(|event| if let Event::Used { targets, .. } = event { Some(targets) } else { None });
            assert_eq!(used.unwrap()[..], [Seat::new(2).unwrap()]);
        }
    }
}
