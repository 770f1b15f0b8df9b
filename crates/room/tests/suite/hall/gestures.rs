//! Flowers, eggs, shoes, emoji and signals.

use taoyuan_game::{Seat, SeatSet, Signal};
use taoyuan_room::*;
use taoyuan_sanguosha::{Question, Sanguosha};

use crate::hall::world::{Client, SECOND, World, options};

const SMILE: Petition = Petition::Gesture(Gesture::Emoji(Emoji::Smile));

fn seen(client: &Client) -> Vec<&Notice> {
    client.notices.iter().filter(|it| matches!(it, Notice::Gestured { .. })).collect()
}

fn egg(at: Seat) -> Gesture {
    Gesture::Throw { thing: Thing::Egg, at }
}

#[test]
fn a_gesture_reaches_the_whole_room_with_its_makers_seat() {
    let mut world = World::new(1);
    let ((code, players), spectator) = (world.deal(2, 3), world.arrive());
    world.join(spectator, code, "", true).unwrap();
    let me = world.clients[players[0]].me().clone();
    let (member, seat) = (me.id, me.seat.unwrap());
    let gesture = egg(SeatSet::table(3).without(seat).iter().next().unwrap());
    world.ask(players[0], Petition::Gesture(gesture)).unwrap();
    for who in [players[0], players[1], spectator] {
        assert_eq!(seen(&world.clients[who]), [&Notice::Gestured { member, seat, gesture }]);
    }
}

#[test]
fn a_gesture_needs_a_seat_and_a_throw_needs_another() {
    let mut world = World::new(2);
    let ((code, players), spectator, waiting) = (world.deal(1, 3), world.arrive(), world.arrive());
    world.join(spectator, code, "", true).unwrap();
    assert_eq!(world.ask(spectator, SMILE), Err(Denial::NotSeated));
    assert_eq!(world.ask(waiting, SMILE), Err(Denial::NotInRoom));
    world.open_room(waiting, options(3), "");
    assert_eq!(world.ask(waiting, SMILE), Err(Denial::NotNow));
    for at in [Seat::new(3), world.clients[players[0]].me().seat] {
        assert_eq!(world.ask(players[0], Petition::Gesture(egg(at.unwrap()))), Err(Denial::NotNow));
    }
    assert!(world.clients.iter().all(|client| seen(client).is_empty()));
}

#[test]
fn gestures_and_chat_share_one_allowance() {
    let mut world = World::new(3);
    let (_, players) = world.deal(2, 2);
    assert!((0..20).any(|_| world.ask(players[0], SMILE) == Err(Denial::TooFast)));
    assert_eq!(world.ask(players[0], Petition::Say("hello".into())), Err(Denial::TooFast));
    world.wait(SECOND * 2);
    world.ask(players[0], Petition::Say("hello".into())).unwrap();
    let speaker = Some(world.clients[players[0]].me().id);
    let is_theirs = |notice: &Notice| matches!(notice, Notice::Said { member, .. } if *member == speaker);
    assert!(world.clients[players[1]].notices.iter().any(is_theirs));
}

#[test]
fn a_guests_signal_reaches_the_room_once_play_has_begun() {
    let mut world = World::new(4);
    let ((code, players), spectator) = (world.deal(2, 4), world.arrive());
    world.join(spectator, code, "", true).unwrap();
    let save_me = || Request::<Sanguosha>::Signal(Signal::SaveMe);
    world.ask(players[1], save_me()).unwrap();
    world.play_until(|client| client.question() == Some(Question::Play));
    assert_eq!(world.ask(spectator, save_me()), Err(Denial::NotSeated));
    world.ask(players[1], save_me()).unwrap();
    let seat = world.clients[players[1]].me().seat.unwrap();
    assert!(world.clients.iter().all(|client| client.signals == [(seat, Signal::SaveMe)]));
}

#[test]
fn a_signal_about_a_seat_that_no_table_has_ends_the_connection_and_not_the_game() {
    let mut world = World::new(5);
    let (_, players) = world.deal(2, 4);
    world.play_until(|client| client.question() == Some(Question::Play));
    let Petition::Play(mut bytes) = Request::<Sanguosha>::Signal(Signal::Attack(Seat::FIRST)).into() else {
        panic!()
    };
    *bytes.last_mut().unwrap() = 200;
    world.clients[players[1]].session.ask(Petition::Play(bytes));
    world.wait(SECOND);
    assert_eq!(world.clients[players[1]].farewell, Some(Farewell::Malformed));
    assert_eq!(world.clients[players[0]].state(), Some(RoomState::Playing));
    assert!(world.clients[players[0]].signals.is_empty());
}
