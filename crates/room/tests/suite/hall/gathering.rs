//! Lobby, rooms and their states.

use taoyuan_room::Denial::*;
use taoyuan_room::RoomState::*;
use taoyuan_room::{Departure, Farewell, Heard, Notice, Petition, Place, RoomState, Session};
use taoyuan_sanguosha::{Event, Life, Question};

use crate::hall::world::{LOOPBACK, SECOND, World, options};

#[test]
fn a_room_goes_through_its_states_scores_and_can_play_again() {
    let mut world = World::new(1);
    let (_, everyone) = world.deal(2, 2);
    world.play_until(|client| client.state() == Some(Settling));
    let stats: Vec<_> =
        world.clients[0].room.as_ref().unwrap().members.iter().map(|member| member.stats).collect();
    assert_eq!(
        (stats[0].games, stats[1].games, stats[0].wins + stats[1].wins, stats[0].points + stats[1].points),
        (1, 1, 1, 3)
    );
    assert!(world.clients.iter().all(|client| client.fair == Some(true) && client.table.desyncs == 0));

    world.ask(everyone[1], Petition::Rematch).unwrap();
    world.ask(everyone[0], Petition::Start).unwrap();
    assert_eq!(
        world.clients[0].states,
        [Waiting, Ready, Waiting, Ready, Dealing, Playing, Settling, Ready, Dealing]
    );
    assert_eq!(
        world.clients[1].room.as_ref().unwrap().deal.map(|deal| (deal.round, deal.seed)),
        Some((2, None))
    );

    world.crash();
    world.connect(1);
    assert!(world.clients[1].notices.contains(&Notice::Welcome { stats: stats[1], place: Place::Room }));
}

#[test]
fn every_state_leads_to_dismissal_and_nothing_leads_out_of_it() {
    for &state in RoomState::ALL {
        assert_eq!(state.may_become(Dismissed), state != Dismissed);
        assert!(!Dismissed.may_become(state) && !state.may_become(state));
        assert_eq!(state.may_become(Dealing), state == Ready);
    }
}

#[test]
fn each_way_of_not_getting_in_has_its_own_refusal() {
    let mut world = World::new(2);
    let [owner, guest, late] = [(); 3].map(|()| world.arrive());
    let code = world.open_room(owner, options(2), "桃园");
    assert_eq!(world.join(guest, "000000".parse().unwrap(), "", false), Err(NoSuchRoom));
    assert_eq!(world.join(guest, code, "梨园", false), Err(WrongPassword));
    assert_eq!(world.join(guest, code, "", true), Err(WrongPassword));
    assert_eq!(world.join(guest, code, "桃园", false), Ok(()));
    assert_eq!(world.join(late, code, "桃园", false), Err(Full));

    assert_eq!(world.ask(owner, Petition::Start), Err(NotNow));
    for ask in [Petition::Start, Petition::Dissolve, Petition::SetOptions(options(3))] {
        assert_eq!(world.ask(guest, ask), Err(NotOwner));
    }
    assert_eq!(world.ask(owner, Petition::SetOptions(options(11))), Err(BadOptions));
    world.ask(guest, Petition::Ready(true)).unwrap();
    world.ask(owner, Petition::Start).unwrap();
    assert_eq!(world.join(late, code, "桃园", false), Err(Started));
    assert_eq!(world.ask(guest, Petition::QuickMatch), Err(InAGame));
    assert_eq!(world.ask(late, Petition::Say("hello".into())), Err(NotInRoom));
}

#[test]
fn the_lobby_lists_public_rooms_and_quick_match_joins_or_opens_one() {
    let mut world = World::new(3);
    let [hidden, locked, first, second] = [(); 4].map(|()| world.arrive());
    let mut private = options(4);
    private.public = false;
    world.open_room(hidden, private, "");
    world.open_room(locked, options(4), "");
    world.ask(locked, Petition::SetPassword("secret".into())).unwrap();
    [first, second].into_iter().for_each(|who| world.ask(who, Petition::QuickMatch).unwrap());
    assert_eq!(world.clients[first].room.as_ref().unwrap().members.len(), 2);

    world.ask(hidden, Petition::List).unwrap();
    let listed = world.clients[hidden]
        .notices
        .iter()
        .find_map(|notice| if let Notice::Lobby(rooms) = notice { Some(rooms) } else { None });
    let mut listed: Vec<_> = listed.unwrap().iter().map(|room| (room.people, room.locked)).collect();
    listed.sort();
    assert_eq!(listed, [(1, true), (2, false)]);
}

#[test]
fn the_kicked_stay_out_ownership_passes_on_and_an_empty_room_is_freed() {
    let mut world = World::new(4);
    let [owner, pest, friend] = [(); 3].map(|()| world.arrive());
    let code = world.open_room(owner, options(4), "");
    [pest, friend].into_iter().for_each(|who| world.join(who, code, "", false).unwrap());
    let id = world.clients[pest].room.as_ref().unwrap().you.unwrap();
    world.ask(owner, Petition::Kick(id)).unwrap();
    assert!(world.clients[pest].notices.contains(&Notice::Left(Departure::Kicked)));
    assert_eq!(world.join(pest, code, "", false), Err(Kicked));

    world.ask(owner, Petition::Leave).unwrap();
    assert!(world.clients[friend].room.as_ref().unwrap().me().unwrap().owner);
    world.drop_line(friend);
    world.wait(SECOND * 121);
    assert_eq!((world.hall.load().0, world.disk.lock().unwrap().rooms.len()), (0, 0));
}

#[test]
fn dissolving_ends_a_game_for_everybody_and_an_abandoned_one_is_freed() {
    let mut world = World::new(5);
    let (_, first) = world.deal(2, 4);
    let (_, second) = world.deal(2, 4);
    world.ask(first[0], Petition::Dissolve).unwrap();
    assert!(world.clients[first[1]].notices.contains(&Notice::Left(Departure::Dissolved)));
    assert_eq!((world.hall.load().0, world.clients[second[0]].state()), (1, Some(Dealing)));
    world.crash();
    world.wait(SECOND * 3601);
    assert_eq!((world.hall.load().0, world.disk.lock().unwrap().rooms.len()), (0, 0));
}

#[test]
fn surrendering_kills_the_character_and_costs_a_point() {
    let mut world = World::new(6);
    world.deal(2, 2);
    let mover = world.play_until(|client| client.question() == Some(Question::Play));
    world.ask(1 - mover, Petition::Surrender).unwrap();
    let room = world.clients[1 - mover].room.clone().unwrap();
    let (me, view) = (room.me().unwrap(), world.clients[mover].table.view.as_ref().unwrap());
    assert_eq!(
        (room.state, me.stats.points, view.seats[me.seat.unwrap().index()].life),
        (Settling, -1, Life::Dead)
    );
}

#[test]
fn nobody_can_take_anothers_seat_and_a_second_connection_replaces_the_first() {
    let mut world = World::new(7);
    let (code, everyone) = world.deal(2, 3);
    let asked = world.play_until(|client| client.question() == Some(Question::Play));
    let stranger = world.arrive();
    world.join(stranger, code, "", true).unwrap();
    let (theirs, stored) =
        (world.clients[asked].some_answer(&mut world.chance).unwrap(), world.answers_stored(code));
    assert_eq!(world.ask(stranger, theirs.clone()), Err(NotSeated));
    world.ask(everyone[1 - asked], theirs).unwrap();
    assert_eq!((world.answers_stored(code), world.clients[1 - asked].refusals), (stored, 1));

    let elsewhere = world.arrive();
    world.drop_line(elsewhere);
    world.clients[elsewhere].line = Some(world.bare_line(LOOPBACK));
    world.clients[elsewhere].session.open(&World::hello(asked));
    world.wait(SECOND);
    assert_eq!(
        (world.clients[asked].farewell, world.clients[elsewhere].question()),
        (Some(Farewell::Replaced), Some(Question::Play))
    );
}

#[test]
fn a_spectator_who_joins_late_gets_the_whole_public_game_and_nothing_else() {
    let mut world = World::new(8);
    let (code, _) = world.deal(2, 5);
    world.play_until(|client| client.table.view.as_ref().is_some_and(|view| view.round == 2));
    let spectator = world.arrive();
    world.join(spectator, code, "", true).unwrap();
    let seen = world.clients[spectator].table.view.clone().unwrap();
    assert!(seen.seats.iter().all(|seat| seat.hand.is_empty()));
    assert_eq!(seen.seats.iter().filter(|seat| seat.role.is_some() && seat.life != Life::Dead).count(), 1);

    world.drop_line(spectator);
    world.connect(spectator);
    world.play_until(|client| client.state() == Some(Settling));
    let (watched, played) = (&world.clients[spectator], &world.clients[0]);
    assert_eq!((watched.events.len(), watched.table.desyncs), (played.events.len(), 0));
    let secret = |event: &Event| matches!(event, Event::Moved(moved) if moved.seen_by != taoyuan_game::SeatSet::ALL && !moved.cards.is_empty());
    assert!(played.events.iter().any(secret) && !watched.events.iter().any(secret));
}

#[test]
fn a_seed_that_is_not_the_one_promised_is_noticed() {
    let mut world = World::new(9);
    world.deal(1, 2);
    world.play_until(|client| client.state() == Some(Settling));
    let mut rooms: Vec<Notice> =
        world.clients[0].notices.iter().filter(|notice| matches!(notice, Notice::Room(_))).cloned().collect();
    let verdict = |notices: &[Notice]| {
        Session::default().receive(&postcard::to_allocvec(&(1_u64, notices)).unwrap()).unwrap().pop()
    };
    assert_eq!(verdict(&rooms), Some(Heard::DealChecked { fair: true }));

    let Some(Notice::Room(last)) = rooms.last_mut() else { panic!("no room") };
    last.deal.as_mut().unwrap().seed = Some([7; 32]);
    assert_eq!(verdict(&rooms), Some(Heard::DealChecked { fair: false }));
}
