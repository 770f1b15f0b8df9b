//! Seats, names, spectators, and coming and going.

use taoyuan_game::Seat;
use taoyuan_records::{Archive, Record};
use taoyuan_room::*;
use taoyuan_sanguosha::{Question, Sanguosha};

use crate::hall::world::{Client, SECOND, World, options};

fn stirs(client: &Client) -> Vec<Stir> {
    client
        .notices
        .iter()
        .filter_map(|it| if let &Notice::Stirred { how, .. } = it { Some(how) } else { None })
        .collect()
}

fn owed(client: &Client) -> Vec<&OwedRecord> {
    client
        .notices
        .iter()
        .filter_map(|it| if let Notice::Owed(record) = it { Some(&**record) } else { None })
        .collect()
}

#[test]
fn players_choose_their_seats_names_and_avatars() {
    let mut world = World::new(1);
    let [owner, guest] = [(); 2].map(|()| world.arrive());
    let code = world.open_room(owner, options(4), "");
    world.join(guest, code, "", false).unwrap();
    world.ask(owner, Petition::ChooseSeat(Seat::new(3))).unwrap();
    assert_eq!(world.ask(guest, Petition::ChooseSeat(Seat::new(3))), Err(Denial::SeatTaken));
    assert_eq!(world.ask(guest, Petition::ChooseSeat(Seat::new(4))), Err(Denial::BadOptions));
    world.ask(guest, Petition::ChooseSeat(Seat::new(0))).unwrap();

    let persona = |avatar: &str| {
        Petition::Appear(Persona { name: "玩家0".to_owned(), avatar: Some(avatar.to_owned()) })
    };
    world.ask(guest, persona("../guanyu")).unwrap();
    assert_eq!(world.clients[guest].me().avatar, None);
    world.ask(guest, persona("guanyu")).unwrap();
    let seen = &world.clients[owner].room.as_ref().unwrap().members[1];
    assert_eq!((&*seen.name, seen.avatar.as_deref()), ("玩家0 2", Some("guanyu")));

    world.ask(guest, Petition::Ready(true)).and_then(|()| world.ask(owner, Petition::Start)).unwrap();
    assert_eq!([owner, guest].map(|who| world.clients[who].me().seat), [3, 0].map(Seat::new));
}

#[test]
fn a_change_of_options_tells_only_those_whom_it_makes_unready() {
    let mut world = World::new(2);
    let everyone @ [owner, ready, idle] = [(); 3].map(|()| world.arrive());
    let code = world.open_room(owner, options(4), "");
    [ready, idle].into_iter().for_each(|who| world.join(who, code, "", false).unwrap());
    world.ask(ready, Petition::Ready(true)).unwrap();
    world.ask(owner, Petition::SetOptions(options(4))).unwrap();
    assert!(world.clients[ready].me().ready);
    world.ask(owner, Petition::SetOptions(options(5))).unwrap();
    assert_eq!(
        everyone.map(|who| world.clients[who].notices.contains(&Notice::Unreadied)),
        [false, true, false]
    );
}

#[test]
fn a_spectator_is_listed_marked_in_chat_and_can_take_a_free_seat() {
    let mut world = World::new(3);
    let [owner, first, second] = [(); 3].map(|()| world.arrive());
    let code = world.open_room(owner, options(2), "");
    [first, second].into_iter().for_each(|who| world.join(who, code, "", true).unwrap());
    world.ask(first, Petition::Say("hello".into())).unwrap();
    assert!(matches!(world.clients[owner].notices.last(), Some(Notice::Said { watching: true, .. })));
    assert_eq!([first, second].map(|who| world.ask(who, Petition::SitDown)), [Ok(()), Err(Denial::Full)]);
    assert_eq!(world.clients[owner].room.as_ref().unwrap().spectators, ["玩家2"]);
    assert_eq!(stirs(&world.clients[owner]), [Stir::Watches, Stir::Watches, Stir::SatDown]);
}

#[test]
fn a_spectator_sees_the_result_when_the_last_player_has_gone() {
    let mut world = World::new(4);
    let ((code, players), spectator) = (world.deal(1, 3), world.arrive());
    world.join(spectator, code, "", true).unwrap();
    world.ask(players[0], Petition::Leave).unwrap();
    world.wait(SECOND * 3000);
    assert!(world.clients[spectator].table.view.as_ref().unwrap().outcome.is_some());
    world.ask(spectator, Petition::Leave).unwrap();
    assert_eq!(world.hall.load().0, 0);
}

#[test]
fn dropping_leaving_and_surrendering_are_told_apart_and_a_seat_can_be_taken_back() {
    let mut world = World::new(5);
    let (code, _) = world.deal(2, 8);
    world.play_until(|client| client.question() == Some(Question::Play));
    let seat = world.clients[1].me().seat;
    let seen = |world: &World| {
        let member = &world.clients[0].room.as_ref().unwrap().members[1];
        (member.presence, member.surrendered)
    };
    world.drop_line(1);
    assert_eq!(seen(&world), (Presence::Away, false));
    world.connect(1);
    world.ask(1, Petition::Leave).unwrap();
    assert_eq!(seen(&world), (Presence::Gone, false));

    world.clients[1] = Client::default();
    world.connect(1);
    assert_eq!(world.clients[1].place(), Some(Place::Vacated(code)));
    world.join(1, code, "", false).and_then(|()| world.ask(1, Petition::Surrender)).unwrap();
    assert_eq!((seen(&world), world.clients[1].me().seat), ((Presence::Here, true), seat));
    use Stir::*;
    assert_eq!(stirs(&world.clients[0]), [Joined, Dropped, Returned, Deserted, Returned, Surrendered]);
}

#[test]
fn whoever_leaves_early_is_offered_the_record_until_they_have_it_and_has_not_won() {
    let mut world = World::new(6);
    world.deal(2, 3);
    world.play_until(|client| client.question() == Some(Question::Play));
    world.ask(1, Petition::Leave).unwrap();
    world.drop_line(1);
    // With nobody left, bots play it out.
    world.ask(0, Petition::Leave).unwrap();
    world.wait(SECOND);
    assert_eq!((owed(&world.clients[0]).len(), world.hall.load().0), (1, 0));

    world.crash();
    world.connect(1);
    let (record, folder) = (owed(&world.clients[1])[0].clone(), tempfile::tempdir().unwrap());
    let kept = taoyuan_games::owed_record(&Archive::new(folder.path()), &record).unwrap();
    kept.write().unwrap();
    let kept = Record::<Sanguosha>::read(kept.path()).unwrap();
    let own = kept.summary().own_seat().unwrap().1;
    assert_eq!((own.name.as_deref(), own.quit, kept.verify()), (Some("玩家1"), true, Ok(())));

    world.ask(1, Petition::Received(record.hash)).unwrap();
    world.connect(1);
    assert_eq!(owed(&world.clients[1]).len(), 1);
    let stats = Stats { games: 1, wins: 0, points: -1 };
    assert!(world.clients[1].notices.contains(&Notice::Welcome { stats, place: Place::Lobby }));
}

#[test]
fn autoplay_outlives_a_restart() {
    let mut world = World::new(7);
    world.deal(2, 4);
    world.ask(1, Request::<Sanguosha>::Delegate(true)).unwrap();
    world.crash();
    world.clients.fill_with(Client::default);
    (0..2).for_each(|who| world.connect(who));
    assert_eq!([0, 1].map(|who| world.clients[who].delegated), [false, true]);
}

#[test]
fn everybody_in_a_room_is_told_each_members_ping() {
    let mut world = World::new(8);
    world.deal(2, 2);
    let ping = Ping { round_trip_ms: 80, relayed: true };
    world.hall.measure(world.clients[1].line.unwrap(), ping, world.now);
    world.wait(SECOND / 10);
    assert!(world.clients[0].notices.contains(&Notice::Pings(vec![(world.clients[1].me().id, ping)])));
}
