//! Stored games that are damaged, or that today's rules no longer give.

use taoyuan_game::Seat;
use taoyuan_records::Record;
use taoyuan_room::{Denial, Departure, Notice, Place, Report, RoomState};
use taoyuan_sanguosha::Sanguosha;

use crate::hall::world::{Client, World, options};

fn in_round(round: u16) -> impl Fn(&Client) -> bool {
    move |client| client.table.view.as_ref().is_some_and(|view| u32::from(view.round) >= u32::from(round))
}

#[test]
fn a_damaged_room_is_set_aside_with_its_data_and_its_players_are_told() {
    let mut world = World::new(1);
    let ((damaged, players), (_, neighbours)) = (world.deal(2, 3), world.deal(2, 2));
    world.play_until(in_round(1));
    world.disk.lock().unwrap().game(damaged).answers[0].seat = Seat::new(9).unwrap();
    let answers = world.disk.lock().unwrap().game(damaged).answers.clone();
    world.crash();
    neighbours.iter().chain(&players[..1]).for_each(|&who| world.connect(who));
    assert!(matches!(world.reports[..], [Report::SetAside(code, _)] if code == damaged));
    assert_eq!(world.disk.lock().unwrap().set_aside, [(damaged, answers, true)]);

    // Whoever comes only after another restart is told too.
    world.crash();
    neighbours.iter().chain(&players[1..]).for_each(|&who| world.connect(who));
    for &who in &players {
        assert_eq!(world.clients[who].place(), Some(Place::Lost(Departure::SetAside)));
        world.clients[who].table = Default::default();
    }
    assert_eq!(world.join(players[1], damaged, "", false), Err(Denial::SetAside));
    world.play_until(|client| client.state() == Some(RoomState::Settling));
}

#[test]
fn a_game_whose_answers_the_rules_now_refuse_goes_on_from_the_start_of_its_turn() {
    let mut world = World::new(8);
    let (code, players) = world.deal_with(2, options(5));
    world.play_until(in_round(2));
    let outline = |client: &Client| {
        let view = client.table.view.as_ref().unwrap();
        (view.round, view.turn, Vec::from_iter(view.seats.iter().map(|seat| (seat.general, seat.role))))
    };
    let before = outline(&world.clients[0]);
    world.disk.lock().unwrap().game(code).answers[7].words = "confirm card:once_allowed".to_owned();
    for _ in 0..2 {
        world.crash();
        players.iter().for_each(|&who| world.connect(who));
        assert_eq!(
            (outline(&world.clients[0]), &world.reports[..]),
            (before.clone(), &[Report::Rewound(code)][..])
        );
    }
    let told = |client: &Client| client.notices.iter().filter(|&notice| *notice == Notice::Rewound).count();
    assert_eq!(Vec::from_iter(world.clients.iter().map(told)), [1, 1]);

    world.play_until(|client| client.state() == Some(RoomState::Settling));
    let disk = world.disk.lock().unwrap();
    assert!(matches!(&disk.set_aside[..], [(_, answers, false)] if answers.len() > 7));
    assert_eq!(Record::<Sanguosha>::parse(&disk.records[0]).unwrap().verify(), Ok(()));
    assert!(world.clients.iter().all(|client| client.table.desyncs == 0));
}

#[test]
fn a_game_whose_answers_now_lead_elsewhere_goes_on_from_where_its_players_saw_it() {
    let mut world = World::new(8);
    let (code, players) = world.deal_with(2, options(5));
    world.play_until(in_round(2));
    let mut disk = world.disk.lock().unwrap();
    let position = &mut disk.game(code).bookmark.as_mut().unwrap().position;
    assert!(position.contains("round:2"), "{position}");
    *position = position.replace("round:2", "round:7");
    drop(disk);
    world.crash();
    world.connect(players[0]);
    assert!(in_round(7)(&world.clients[0]) && world.reports == [Report::Rewound(code)]);
}
