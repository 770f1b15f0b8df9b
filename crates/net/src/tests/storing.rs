//! The server's and the player's files.

use super::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

fn database(folder: &Path) -> rusqlite::Connection {
    std::fs::create_dir_all(folder.join("server")).unwrap();
    rusqlite::Connection::open(folder.join("server/rooms.sqlite")).unwrap()
}

#[test]
fn a_database_of_format_1_opens_with_its_game_and_its_players() {
    use taoyuan_room::Store;

    let folder = tempfile::tempdir().unwrap();
    database(folder.path())
        .execute_batch(&std::fs::read_to_string(format!("{FIXTURES}/server-1.sql")).unwrap())
        .unwrap();
    let mut store = crate::store::Database::open(&folder.path().join("server/rooms.sqlite")).unwrap();
    let rooms = store.rooms().unwrap();
    assert!(
        matches!(&rooms[..], [(_, answers)] if answers.len() > 20 && answers[0].words.starts_with("confirm general:"))
    );

    let player = ron::from_str(&format!(
        "{:?}",
        database(folder.path())
            .query_row("SELECT id FROM players", [], |row| row.get::<_, String>(0))
            .unwrap()
    ));
    assert_eq!(store.stats(&player.unwrap()).unwrap().games, 1);

    let (dialer, [watcher], server) = (Dialer::new().unwrap(), profiles(), serve(folder.path()));
    let mut guest = Guest::new(&dialer, server.invite(), &watcher);
    guest.join(rooms[0].0.code, true);
    guest.wait("table", |guest| guest.table.view.as_ref().is_some_and(|view| view.round > 0));
}

#[test]
fn a_newer_database_or_a_broken_certificate_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = || {
        Server::start(
            folder.path(),
            ([127, 0, 0, 1], 0).into(),
            Limits::default(),
            Games::new(Duration::ZERO, Default::default()),
            |_| {},
        )
        .err()
        .unwrap()
        .to_string()
    };
    database(folder.path()).pragma_update(None, "user_version", 2).unwrap();
    assert!(refusal().contains("format 2"));
    let certificate = folder.path().join("server/certificate.pem");
    std::fs::write(&certificate, "broken").unwrap();
    assert!(refusal().contains("certificate.pem"));
    assert_eq!(std::fs::read_to_string(certificate).unwrap(), "broken");
}

#[test]
fn a_database_that_cannot_be_written_pauses_the_room_until_it_can() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let server = serve(folder.path());
    let (_, mut guests) = deal(&dialer, server.invite(), [&a, &b]);
    let intruder = database(folder.path());
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    guests.iter().for_each(Guest::hand_to_bot);
    guests[0].wait("pause", |guest| guest.notices().any(|notice| *notice == Notice::Paused(true)));
    drop(intruder);
    guests[0].wait("resumption", |guest| guest.notices().any(|notice| *notice == Notice::Paused(false)));
    guests.iter().for_each(Guest::hand_to_bot);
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
    assert_eq!((player.known_certificate(&invite), invite.room), (invite.fingerprint, "042123".parse().ok()));

    std::fs::write(&path, "(format: 1, nick").unwrap();
    assert!(Profile::open(folder.path(), "").err().unwrap().to_string().contains("player.ron"));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "(format: 1, nick");
}
