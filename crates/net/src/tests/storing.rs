//! The server's and the player's files.

use taoyuan_room::{Change, Departure, Place, Store};

use super::*;
use crate::store::Database;
use crate::{Hosted, Pruned, prune_records};

fn open(folder: &Path) -> Database {
    Database::open(&folder.join("server/rooms.sqlite")).unwrap()
}

/// The fixtures have no certificate.
fn serve_anew(folder: &Path) -> Server {
    start(&ServerSettings { new_identity: true, ..ServerSettings::new(folder, LOOPBACK) }).unwrap()
}

#[test]
fn a_database_of_each_format_opens_with_its_game_and_its_players() {
    for format in 1..=2 {
        let folder = tempfile::tempdir().unwrap();
        let fixture = std::fs::read_to_string(format!("{FIXTURES}/server-{format}.sql")).unwrap();
        database(folder.path()).execute_batch(&fixture).unwrap();
        let (mut store, records) = (open(folder.path()), count(folder.path(), "records"));
        let rooms = store.load().unwrap().rooms;
        let [(room, game)] = &rooms[..] else { panic!("{} rooms", rooms.len()) };
        assert!(game.answers.len() > 20 && game.answers[0].words.starts_with("confirm general:"));
        assert_eq!(game.bookmark.is_some(), format > 1);

        let id: String =
            database(folder.path()).query_row("SELECT id FROM players", [], |row| row.get(0)).unwrap();
        let player = ron::from_str(&format!("{id:?}")).unwrap();
        assert_eq!(
            (store.stats(&player).unwrap().games, store.owed(&player).unwrap().len()),
            (1, format - 1)
        );

        let (dialer, [watcher], server) = (Dialer::new().unwrap(), profiles(), serve_anew(folder.path()));
        let mut guest = Guest::new(&dialer, &server.invite(), &watcher);
        guest.join(room.code, true);
        guest.wait("table", |guest| guest.table.view.as_ref().is_some_and(|view| view.round > 0));
        assert_eq!(count(folder.path(), "records"), records);
    }
}

#[test]
fn a_folder_that_is_not_whole_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join("server").join(name);
    let refusal = || start(&ServerSettings::new(folder.path(), LOOPBACK)).err().unwrap();
    drop(serve(folder.path()));

    std::fs::rename(file("rooms.sqlite"), file("copy.sqlite")).unwrap();
    assert!(matches!(refusal(), ServerError::StrayDatabase(path) if path == file("copy.sqlite")));
    std::fs::rename(file("copy.sqlite"), file("rooms.sqlite")).unwrap();

    database(folder.path()).pragma_update(None, "user_version", 99).unwrap();
    assert!(matches!(refusal(), ServerError::File { why, .. } if why.contains("format 99")));

    std::fs::write(file("certificate.pem"), "broken").unwrap();
    assert!(matches!(refusal(), ServerError::File { path, .. } if path == file("certificate.pem")));
    assert_eq!(std::fs::read_to_string(file("certificate.pem")).unwrap(), "broken");

    std::fs::remove_file(file("certificate.pem")).unwrap();
    assert!(matches!(refusal(), ServerError::MissingCertificate(_)) && !file("certificate.pem").exists());
}

#[test]
fn a_damaged_row_costs_its_own_room_and_no_other() {
    let damages = [
        "UPDATE rooms SET record = substr(record, 1, 60) WHERE code = ?",
        "UPDATE rooms SET record = CAST(x'ff00' AS TEXT) WHERE code = ?",
        "UPDATE rooms SET record = replace(record, 'seats:4', 'seats:400') WHERE code = ?",
        "UPDATE answers SET seat = 99 WHERE room = ? AND number = 1",
        "UPDATE answers SET seat = -1 WHERE room = ? AND number = 1",
        "DELETE FROM answers WHERE room = ? AND number = 0",
    ];
    let (folder, dialer) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap());
    let server = serve(folder.path());
    let mut tables = Vec::from_iter((0..=damages.len()).map(|_| {
        let [a, b] = profiles();
        let (code, [owner, mut friend]) = deal(&dialer, &server.invite(), [&a, &b]);
        owner.hand_to_bot();
        friend.wait("prompt", |guest| guest.table.offer.is_some());
        let (offer, mut chance) = (friend.table.offer.take().unwrap(), taoyuan_game::Chance::new(1.into()));
        let pick = *chance.choose(&Vec::from_iter(offer.options[0].1.open())).unwrap();
        friend.client.ask(Request::<Sanguosha>::Answer {
            prompt: offer.id,
            answer: taoyuan_sanguosha::Answer::of(&[pick]),
        });
        friend.wait_for_state(RoomState::Playing);
        (code, [owner, friend])
    }));
    let address = server.address();
    drop(server);
    for (damage, (code, _)) in damages.iter().zip(&tables) {
        assert_eq!(database(folder.path()).execute(damage, [u32::from(*code)]), Ok(1), "{damage}");
    }
    let (whole, [_, mut neighbour]) = tables.pop().unwrap();
    let answers = count(folder.path(), &format!("answers WHERE room != {whole}"));

    let _server = serve_at(folder.path(), address, Limits::default());
    for (_, [_, friend]) in &mut tables {
        friend.wait_for(&Notice::Welcome {
            stats: Default::default(),
            place: Place::Lost(Departure::SetAside),
        });
    }
    neighbour.wait_for(&Notice::Welcome { stats: Default::default(), place: Place::Room });
    neighbour.hand_to_bot();
    neighbour.see_the_end();
    assert_eq!(
        ["set_aside WHERE record NOT NULL", "set_aside_answers"].map(|it| count(folder.path(), it)),
        [6, answers]
    );
}

#[test]
fn a_row_that_is_in_an_answers_way_costs_that_room_and_pauses_nobody() {
    let (folder, dialer, [a, b, c, d]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let server = serve(folder.path());
    let ((code, mut first), (_, mut second)) =
        (deal(&dialer, &server.invite(), [&a, &b]), deal(&dialer, &server.invite(), [&c, &d]));
    database(folder.path())
        .execute("INSERT INTO answers VALUES (?, 6, 0, 'pass', 0)", [u32::from(code)])
        .unwrap();
    first.iter().chain(&second).for_each(Guest::hand_to_bot);
    first[0].wait_for(&Notice::Left(Departure::SetAside));
    second.iter_mut().for_each(Guest::see_the_end);
}

#[test]
fn every_record_is_kept_until_an_operator_prunes() {
    let folder = tempfile::tempdir().unwrap();
    drop(serve(folder.path()));
    let room = "042123".parse().unwrap();
    let record = |round: u32| Change::KeepRecord {
        room,
        round,
        hash: [0; 32],
        text: round.to_string(),
        owed_to: Vec::new(),
    };
    assert!(open(folder.path()).commit(&Vec::from_iter((1..=5040).map(record))).unwrap().is_empty());
    let stored = |round| crate::stored_record(folder.path(), room, round).unwrap();
    assert_eq!(stored(1).as_deref(), Some("1"));

    let _running = serve(folder.path());
    assert_eq!(prune_records(folder.path(), 9000).unwrap(), Pruned { deleted: 0, kept: 5040 });
    assert_eq!(prune_records(folder.path(), 5000).unwrap(), Pruned { deleted: 40, kept: 5000 });
    assert_eq!((stored(40), stored(41).as_deref()), (None, Some("41")));
}

#[test]
fn a_database_that_cannot_be_written_pauses_the_room_until_it_can() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let server = serve(folder.path());
    let (_, mut guests) = deal(&dialer, &server.invite(), [&a, &b]);
    let intruder = database(folder.path());
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    guests.iter().for_each(Guest::hand_to_bot);
    guests[0].wait("pause", |guest| guest.notices().any(|notice| *notice == Notice::Paused(true)));
    drop(intruder);
    guests[0].wait("resumption", |guest| guest.notices().any(|notice| *notice == Notice::Paused(false)));
    guests.iter_mut().for_each(Guest::see_the_end);
}

#[test]
fn a_player_of_format_1_opens_whole_and_a_broken_one_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("player.ron");
    let made = Profile::open(folder.path(), "玩家").unwrap();
    assert!(made.nickname().starts_with("玩家") && made == Profile::open(folder.path(), "Player").unwrap());

    std::fs::copy(format!("{FIXTURES}/player-1.ron"), &path).unwrap();
    let player = Profile::open(folder.path(), "").unwrap();
    let (invite, hosting) = player.playing_at().unwrap();
    assert_eq!((player.nickname(), player.secret().len(), hosting), ("刘玄德", 64, true));
    assert_eq!(
        (player.known_certificate(&invite), invite.room),
        (invite.fingerprint(), "042123".parse().ok())
    );

    assert_eq!(player.hosted(), Some(Hosted { port: 9427, anywhere: false }));

    std::fs::write(&path, "(format: 1, nick").unwrap();
    assert!(Profile::open(folder.path(), "").err().unwrap().to_string().contains("player.ron"));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "(format: 1, nick");
}

#[test]
fn recent_hosts_are_kept_once_each_with_the_latest_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Profile::open(folder.path(), "").unwrap();
    let invite = |server: u8, port| {
        Invite::new(SocketAddr::new(LOOPBACK.ip(), port), Some(crate::Fingerprint([server; 16])))
    };
    (0..10).for_each(|server| player.set_recent_host(&invite(server, 1), Some(&server.to_string())).unwrap());
    player.set_recent_host(&invite(5, 2).to_room("042123".parse().ok()), Some("玄德")).unwrap();
    player.set_recent_host(&invite(9, 1), None).unwrap();
    let recent = Profile::open(folder.path(), "").unwrap().recent_hosts();
    assert_eq!(Vec::from_iter(recent.iter().map(|(_, name)| name)), ["玄德", "8", "7", "6", "4", "3", "2"]);
    assert_eq!(recent[0].0, invite(5, 2));
}
