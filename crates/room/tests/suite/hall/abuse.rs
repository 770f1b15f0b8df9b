//! Limits, nonsense and faults.

use std::time::Duration;

use taoyuan_game::{Bot, Chance};
use taoyuan_games::Games;
use taoyuan_room::*;
use taoyuan_sanguosha::{Answer, Content, Event, Sanguosha, Setup, Sight};
use taoyuan_text::Narrator;
use taoyuan_words::{Language, Text};

use crate::hall::world::{Client, LOOPBACK, SECOND, World, options};

fn farewell_for(world: &mut World, first_message: &[u8]) -> Option<Farewell> {
    let line = world.bare_line(LOOPBACK);
    world.hall.receive(line, first_message, world.now);
    world.clients.push(Client { line: Some(line), ..Client::default() });
    world.wait(Duration::ZERO);
    world.clients.pop()?.farewell
}

#[test]
fn each_side_is_told_who_must_update() {
    let mut world = World::new(1);
    assert_eq!(farewell_for(&mut world, b"\x63 whatever a later hello holds"), Some(Farewell::HostOutdated));
    assert_eq!(farewell_for(&mut world, b"\x04 an earlier one"), Some(Farewell::GuestOutdated));
    assert_eq!(world.reports, [Report::HostOutdated, Report::GuestOutdated]);
    let mut session = Session::default();
    session.open(&World::hello(0));
    assert_eq!(farewell_for(&mut world, &session.outgoing()[0][..3]), Some(Farewell::Malformed));
}

#[test]
fn a_flood_drops_its_sender_alone_and_chat_has_limits_of_its_own() {
    let mut world = World::new(2);
    world.deal(2, 2);
    assert_eq!(world.ask(0, Petition::Say("长".repeat(MAX_CHAT + 1))), Err(Denial::TooLong));
    world.ask(0, Petition::Say("\u{1b}[2J\u{202e}hi".into())).unwrap();
    assert!(matches!(world.clients[1].notices.last(), Some(Notice::Said { text, .. }) if text == "[2Jhi"));
    assert_eq!(
        (0..20).filter(|_| world.ask(0, Petition::Say("spam".into())) == Err(Denial::TooFast)).count(),
        13
    );

    (0..1000).for_each(|_| _ = world.clients[0].session.ask(Petition::Ready(true)));
    world.wait(SECOND);
    assert_eq!((world.clients[0].farewell, world.clients[1].farewell), (Some(Farewell::Flooding), None));
}

#[test]
fn one_household_has_limits_that_loopback_does_not() {
    let limits = Limits {
        connections_per_address: 3,
        rooms_per_address: 1,
        connections: 8,
        rooms: 3,
        ..Limits::default()
    };
    let mut world = World::with(3, limits, Games::new(SECOND, Default::default()));
    let household = [1, 2, 3, 4].map(|last| world.arrive_from(format!("2001:db8::{last}").parse().unwrap()));
    assert_eq!(household.map(|who| world.clients[who].farewell), [None, None, None, Some(Farewell::Full)]);

    let create = || Petition::Create { options: options(2), password: String::new() };
    assert_eq!([0, 1].map(|who| world.ask(who, create())), [Ok(()), Err(Denial::TooManyRooms)]);
    let nowhere = "000001".parse().unwrap();
    (0..10).for_each(|_| assert_eq!(world.join(1, nowhere, "", false), Err(Denial::NoSuchRoom)));
    assert_eq!(world.join(2, nowhere, "", false), Err(Denial::TooManyTries));
    world.wait(SECOND * 7);
    assert_eq!(world.join(2, nowhere, "", false), Err(Denial::NoSuchRoom));

    let local = [(); 6].map(|()| world.arrive());
    assert_eq!(
        local.map(|who| world.clients[who].farewell.is_some()),
        [false, false, false, false, false, true]
    );
    assert_eq!(
        [0, 1, 2].map(|at| world.ask(local[at], create())),
        [Ok(()), Ok(()), Err(Denial::TooManyRooms)]
    );
}

#[test]
fn guests_of_a_relay_are_limited_by_key_and_all_together() {
    let limits = Limits { connections_per_address: 2, relayed: 3, ..Limits::default() };
    let mut world = World::with(3, limits, Games::new(SECOND, Default::default()));
    let guests = [1, 1, 1, 2, 3].map(|key| world.arrive_by(Source::Key([key; 32])));
    assert_eq!(guests.map(|who| world.clients[who].farewell.is_some()), [false, false, true, false, true]);
    let direct = world.arrive_from([203, 0, 113, 9].into());
    assert_eq!(world.clients[direct].farewell, None);

    // A new key for every guess does not buy guesses without end.
    guests.into_iter().for_each(|who| world.drop_line(who));
    let mut guess = |number: u16| {
        let who = world.arrive_by(Source::Key(std::array::from_fn(|at| number.to_le_bytes()[at % 2])));
        let denial = world.join(who, "000001".parse().unwrap(), "", false);
        world.drop_line(who);
        denial
    };
    assert_eq!((0..600).position(|number| guess(number) == Err(Denial::TooManyTries)), Some(500));
}

struct Panicky;

impl Bot<Sanguosha> for Panicky {
    fn observes(&self) -> bool {
        false
    }

    fn observe(&mut self, _: &Event) {}

    fn answer(&mut self, _: Sight<'_>) -> Answer {
        panic!("a bot has gone wrong")
    }
}

/// Its three-seat games have bots that panic.
struct Faulty(Games);

impl Dealer for Faulty {
    fn deal(&self, terms: &Terms, now: Duration) -> Option<Box<dyn AnyRoom>> {
        if terms.options.seats != 3 {
            return self.0.deal(terms, now);
        }
        let game =
            Sanguosha::new(Content::load(["standard"]).ok()?, &Setup::identity(3).ok()?, terms.seed.into())
                .ok()?;
        let chair =
            |seat| if terms.people.contains(seat) { Chair::person } else { Chair::bot }(Box::new(Panicky));
        Some(Box::new(Room::new(game, chair, Pace { think: SECOND, timers: None }, terms.seed.into(), now)))
    }

    fn allows(&self, options: &RoomOptions) -> bool {
        self.0.allows(options)
    }

    fn pin(&self, options: &RoomOptions) -> Option<String> {
        self.0.pin(options)
    }

    fn pin_amended(&self, pinned: &str, answers: &[Entry]) -> Option<String> {
        self.0.pin_amended(pinned, answers)
    }

    fn record(&self, terms: &Terms, room: &RoomView, answers: &[Entry]) -> Option<String> {
        self.0.record(terms, room, answers)
    }

    fn has_news(&self) -> bool {
        self.0.has_news()
    }

    fn amendments(&self, options: &RoomOptions) -> Vec<String> {
        self.0.amendments(options)
    }

    fn parcels(&self, options: Option<&RoomOptions>) -> Vec<Parcel> {
        self.0.parcels(options)
    }
}

#[test]
fn a_panic_in_one_room_ends_only_that_room() {
    let mut world = World::with(4, Limits::default(), Faulty(Games::new(SECOND, Default::default())));
    world.deal(2, 2);
    let unlucky = world.arrive();
    world.open_room(unlucky, options(3), "");
    _ = world.ask(unlucky, Petition::Start);
    world.play_until(|client| client.state() == Some(RoomState::Settling));
    assert!(world.clients[unlucky].notices.contains(&Notice::Left(Departure::SetAside)));
    assert_eq!((world.hall.load().0, world.reports.len()), (1, 1));
}

/// Arbitrary bytes, or a real message with a few of its bytes changed, which gets further in.
fn garble(real: &[u8], chance: &mut Chance) -> Vec<u8> {
    if chance.below(4) == 0 || real.is_empty() {
        return (0..chance.below(64)).map(|_| chance.below(256) as u8).collect();
    }
    let mut bytes = real.to_vec();
    for _ in 0..=chance.below(3) {
        let at = chance.below(bytes.len());
        bytes[at] = [chance.below(256), chance.below(16), 255][chance.below(3)] as u8;
    }
    bytes
}

#[test]
fn no_bytes_from_a_client_trouble_the_hall_or_the_others() {
    let (mut dropped, mut understood) = (0, 0);
    for seed in 0..20 {
        let mut world = World::new(seed);
        let (code, _) = world.deal(2, 4);
        for _ in 0..150 {
            let asks = [
                Petition::Say("hi".into()),
                Petition::SetOptions(options(5)),
                Petition::Join { code, password: "x".into(), watch: true },
            ];
            let ask = world.clients[1]
                .some_answer(&mut world.chance)
                .unwrap_or_else(|| asks[world.chance.below(3)].clone());
            world.clients[1].session.ask(ask);
            let bytes = garble(&world.clients[1].session.outgoing()[0], &mut world.chance);
            world.hall.receive(world.clients[1].line.unwrap(), &bytes, world.now);
            world.everybody_answers();
            if world.clients[1].line.is_some() {
                understood += 1
            } else {
                dropped += 1
            }
            world.connect(1);
        }
        assert!(
            world.reports.is_empty()
                && world.clients[0].line.is_some()
                && world.clients[0].table.desyncs == 0,
            "{:?}",
            world.reports
        );
    }
    assert!(dropped > 100 && understood > 100, "{dropped} dropped, {understood} understood");
}

#[test]
fn no_bytes_from_a_server_make_a_client_panic() {
    let mut world = World::new(5);
    world.deal(1, 5);
    world.play_until(|client| client.state() == Some(RoomState::Settling));
    let (text, content) = (Text::new(Language::English), Content::load(["standard"]).unwrap());
    let narrator = Narrator { text: &text, content: &content };
    let (mut table, mut understood) = (Follower::<Sanguosha>::default(), 0);
    for notice in world.clients[0].notices.iter().cycle().take(20_000) {
        let update = garble(&postcard::to_allocvec(&(1_u64, vec![notice])).unwrap(), &mut world.chance);
        for heard in Session::default().receive(&update).into_iter().flatten() {
            let Heard::Notice(Notice::Play(bytes)) = heard else { continue };
            for message in Message::unpack(&bytes).into_iter().flatten() {
                understood += 1;
                table.hear(message, |view, event| _ = narrator.event(view, event));
                _ = table
                    .view
                    .as_ref()
                    .zip(table.offer.as_ref())
                    .map(|(view, offer)| narrator.prompt(view, &offer.prompt));
            }
        }
    }
    assert!(understood > 1000, "only {understood} garbled messages were decoded");
}
