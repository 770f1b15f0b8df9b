//! Signals in one room: who hears them, and who may give them.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use taoyuan_game::{Advice, Bot, Game, Seat, Signal, Thought, Viewer};
use taoyuan_games::Playable;
use taoyuan_room::{AnyRoom, Chair, Denial, Message, Pace, PastSignal, Request, Room, Timers};
use taoyuan_sanguosha::{Answer, Event, Pick, Sanguosha, Scenario, Sight};

use crate::sitting::seat;

const START: Duration = Duration::ZERO;
const THINK: Duration = Duration::from_secs(1);
/// The first seat has a Slash, and either of its neighbours would die of it.
const TABLE: &str =
    r#"seats: [(role: Lord, hand: ["slash"]), (role: Rebel, hp: 1), (role: Rebel), (role: Renegade, hp: 1)]"#;

type Heard = Arc<Mutex<Vec<(Seat, Signal)>>>;

/// A slow bot that attacks whomever it was last told to when its thought began, and otherwise passes.
struct Follower(Heard);

impl Bot<Sanguosha> for Follower {
    fn observes(&self) -> bool {
        false
    }

    fn observe(&mut self, _: &Event) {}

    fn hear(&mut self, from: Seat, signal: Signal) {
        self.0.lock().unwrap().push((from, signal));
    }

    fn answer(&mut self, _: Sight<'_>) -> Answer {
        Answer::Pass
    }

    fn is_slow(&self) -> bool {
        true
    }

    fn ponder(&mut self, sight: Sight<'_>) -> Option<Thought<Sanguosha>> {
        let answer = match (self.0.lock().unwrap().last(), sight.options(&[])?.open().next()) {
            (Some(&(_, Signal::Attack(target))), Some(card)) => Answer::of(&[card, Pick::Target(target)]),
            _ => Answer::Pass,
        };
        let (reason, expects) = (String::new(), Vec::new());
        Some(Box::new(|| Advice {
            answer,
            reason,
            seat: None,
            certainty: 0,
            chance: 0,
            runner_up: None,
            expects,
        }))
    }
}

/// With what each seat's bot has heard.
fn room(people: &[usize], timers: Option<Timers>) -> (Room<Sanguosha>, Vec<Heard>) {
    let scenario = Scenario::parse(&format!("(format: 1, position: ({TABLE}))")).unwrap();
    let game = scenario.start(&|_| Vec::new()).unwrap();
    let heard: Vec<Heard> = game.seats().iter().map(|_| Heard::default()).collect();
    let chair = |seat: Seat| {
        let bot = Box::new(Follower(heard[seat.index()].clone()));
        if people.contains(&seat.number()) { Chair::person(bot) } else { Chair::bot(bot) }
    };
    let room = Room::new(game, chair, Pace { think: THINK, timers }, 0.into(), START);
    (room.with_signals(Sanguosha::signals), heard)
}

/// The signals that a viewer has been sent since the last call, and why their own went unheard.
fn told(room: &mut Room<Sanguosha>, viewer: Viewer) -> Vec<Result<(Seat, Signal), Denial>> {
    let signal = |message| match message {
        Message::Signalled { from, signal } => Some(Ok((from, signal))),
        Message::Unheard(denial) => Some(Err(denial)),
        _ => None,
    };
    room.collect(viewer).into_iter().filter_map(signal).collect()
}

fn give(room: &mut Room<Sanguosha>, number: usize, signal: Signal, now: Duration) -> Result<(), Denial> {
    room.handle(seat(number), Request::Signal(signal), now);
    told(room, Viewer::Seat(seat(number))).pop().unwrap().map(drop)
}

/// The first seat kills the second, as it is told to.
fn kill(room: &mut Room<Sanguosha>) {
    give(room, 3, Signal::Attack(seat(2)), START).unwrap();
    while let Some(due) = room.deadline().filter(|&due| due < THINK * 3) {
        room.tick(due);
    }
}

#[test]
fn every_person_spectator_bot_and_stand_in_hears_a_signal() {
    let (mut room, heard) = room(&[1, 2], None);
    room.set_watched(true);
    let signal = (seat(2), Signal::Attack(seat(3)));
    room.handle(signal.0, Request::Signal(signal.1), START);
    for viewer in [Viewer::Seat(seat(1)), Viewer::Seat(seat(2)), Viewer::Spectator] {
        assert_eq!(told(&mut room, viewer), [Ok(signal)]);
    }
    assert!(heard.iter().all(|heard| *heard.lock().unwrap() == [signal]));
}

#[test]
fn a_bot_that_has_thought_about_its_move_thinks_again() {
    let (mut room, _) = room(&[3], None);
    assert!(!room.tick(START), "its mind is made up, but it has yet to move");
    give(&mut room, 3, Signal::Attack(seat(4)), THINK / 2).unwrap();
    assert!(room.tick(THINK));
    let is_the_attack =
        |event: &Event| matches!(event, Event::Used { targets, .. } if targets[..] == [seat(4)]);
    let messages = room.collect(Viewer::Seat(seat(3)));
    assert!(
        messages.iter().any(|it| matches!(it, Message::Events(events) if events.iter().any(is_the_attack)))
    );
}

#[test]
fn only_the_living_signal_and_only_about_others_who_live() {
    let (mut room, heard) = room(&[2, 3], None);
    room.handle(seat(2), Request::Delegate(true), START);
    room.handle(seat(3), Request::Delegate(true), START);
    kill(&mut room);
    assert_eq!(give(&mut room, 2, Signal::SaveMe, THINK * 3), Err(Denial::NotNow));
    for target in [2, 3, 5, 16] {
        assert_eq!(give(&mut room, 3, Signal::Attack(seat(target)), THINK * 3), Err(Denial::NotNow));
    }
    room.handle(seat(4), Request::Signal(Signal::SaveMe), THINK * 3);
    assert_eq!(heard[0].lock().unwrap().len(), 1);
    assert_eq!(give(&mut room, 3, Signal::CanHeal, THINK * 3), Ok(()));
}

#[test]
fn signals_are_limited_like_chat_except_at_one_screen() {
    let count =
        |room: &mut _, now| (0..20).take_while(|_| give(room, 1, Signal::SaveMe, now).is_ok()).count();
    let (mut online, heard) = room(&[1, 2], Some(Timers::default()));
    assert_eq!([count(&mut online, START), count(&mut online, THINK * 2)], [8, 2]);
    assert_eq!(give(&mut online, 1, Signal::CanHeal, THINK * 2), Err(Denial::TooFast));
    assert_eq!(heard[2].lock().unwrap().len(), 10);
    assert_eq!(give(&mut online, 2, Signal::CanHeal, THINK * 2), Ok(()));
    assert_eq!(count(&mut room(&[1], None).0, START), 20);
}

#[test]
fn whoever_comes_to_the_table_later_finds_each_signal_in_its_place() {
    let (mut room, _) = room(&[3], None);
    room.handle(seat(3), Request::Delegate(true), START);
    kill(&mut room);
    give(&mut room, 3, Signal::CanHeal, THINK * 3).unwrap();
    let past = room.welcome(Viewer::Spectator, THINK * 3).into_iter().find_map(|message| {
        if let Message::Past { events, signals, .. } = message { Some((events, signals)) } else { None }
    });
    let (events, signals) = past.unwrap();
    let at = |after, signal| PastSignal { after, from: seat(3), signal };
    assert!(events.iter().any(|event| matches!(event, Event::Died { .. })));
    assert_eq!(signals, [at(0, Signal::Attack(seat(2))), at(events.len(), Signal::CanHeal)]);
}
