//! Connections that must not be made, or must not last.

use taoyuan_room::{Farewell, Hello, MAX_REQUEST, Secret, Session};
use tokio::io::AsyncWriteExt;

use super::*;
use crate::endpoint::{Pin, Wire, addressed, framing};
use crate::{Route, Snag};

#[test]
fn a_wrong_or_changed_certificate_is_refused_and_a_kept_one_is_not() {
    let (folders, dialer, [mut player]) =
        ([(); 2].map(|()| tempfile::tempdir().unwrap()), Dialer::new().unwrap(), profiles());
    let server = serve(folders[0].path());
    let (invite, address) = (server.invite(), server.address());
    let bare = Invite::new(address, None);
    let greeted = |player: &Profile| {
        let mut guest = Guest::new(&dialer, &bare, player);
        guest.wait("welcome", |guest| guest.notices().count() > 0);
        guest.events[0].clone()
    };
    assert_eq!(greeted(&player), Event::Connected(invite.fingerprint().unwrap()));
    player.remember_server(&bare, invite.fingerprint().unwrap()).unwrap();
    drop(server);

    let impostor = serve_at(folders[1].path(), address, Limits::default());
    assert_eq!(Guest::new(&dialer, &invite, &player).failure(), ConnectError::WrongCertificate);
    assert_eq!(Guest::new(&dialer, &bare, &player).failure(), ConnectError::ChangedCertificate);
    drop(impostor);

    let _again = serve_at(folders[0].path(), address, Limits::default());
    assert_eq!(greeted(&player), Event::Connected(invite.fingerprint().unwrap()));
}

#[test]
fn silence_and_a_full_server_are_told_apart() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let limits = Limits { connections: 1, ..Limits::default() };
    let server = serve_at(folder.path(), LOOPBACK, limits);
    let mut first = Guest::new(&dialer, &server.invite(), &a);
    first.open_room(2);
    assert_eq!(Guest::new(&dialer, &server.invite(), &b).failure(), ConnectError::Dismissed(Farewell::Full));

    let silent = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    assert_eq!(
        Guest::new(&dialer, &Invite::new(silent.local_addr().unwrap(), None), &b).failure(),
        ConnectError::Unreachable(vec![(
            Route::Address(silent.local_addr().unwrap().into()),
            Snag::NoAnswer
        )])
    );
    let second = start(&ServerSettings::new(folder.path(), LOOPBACK));
    assert!(matches!(second, Err(ServerError::AlreadyRunning(_))));
}

async fn bare_connection(server: &Server) -> Wire {
    let config = addressed::client_config(Pin::new(None), addressed::IDLE).unwrap();
    let connecting =
        addressed::dial_from(LOOPBACK.ip()).unwrap().connect_with(config, server.address(), "taoyuan");
    Wire::Addressed(connecting.unwrap().await.unwrap())
}

#[test]
fn connections_that_never_say_hello_count_against_their_address() {
    let (folder, dialer, [player]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let limits = Limits { connections_per_address: 2, limit_loopback: true, ..Limits::default() };
    let server = serve_at(folder.path(), LOOPBACK, limits);
    let _silent = [(); 2].map(|()| dialer.runtime().block_on(bare_connection(&server)));
    assert_eq!(
        Guest::new(&dialer, &server.invite(), &player).failure(),
        ConnectError::Dismissed(Farewell::Full)
    );
}

fn farewell_for(dialer: &Dialer, server: &Server, messages: Vec<Vec<u8>>, raw: &[u8]) -> Farewell {
    dropped_after(dialer, server, messages, raw).expect("a farewell")
}

/// Sends these messages and then these raw bytes, reads nothing, and waits to be dropped. Gives any farewell.
fn dropped_after(dialer: &Dialer, server: &Server, messages: Vec<Vec<u8>>, raw: &[u8]) -> Option<Farewell> {
    let talk = async {
        let connection = bare_connection(server).await;
        let (mut send, _unread) = connection.open().await.unwrap();
        for message in messages {
            _ = framing::write(&mut send, &message).await;
        }
        _ = send.write_all(raw).await;
        tokio::time::timeout(PATIENCE, connection.closed()).await.unwrap();
        connection.farewell()
    };
    dialer.runtime().block_on(talk)
}

fn hello_and(asks: impl IntoIterator<Item = Petition>) -> Vec<Vec<u8>> {
    let mut session = Session::default();
    session.open(&Hello::new(Profile::guest("pest").persona(), Secret::for_server(b"pest", b"")));
    asks.into_iter().for_each(|ask| _ = session.ask(ask));
    session.outgoing()
}

#[test]
fn a_malformed_oversized_or_flooding_client_is_dropped_and_the_others_play_on() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let server = serve(folder.path());
    let (_, mut guests) = deal(&dialer, &server.invite(), [&a, &b]);
    assert_eq!(farewell_for(&dialer, &server, vec![vec![99]], b""), Farewell::HostOutdated);
    assert_eq!(farewell_for(&dialer, &server, hello_and([]), b"\0\0\0\x02\xff\xff"), Farewell::Malformed);
    assert_eq!(
        farewell_for(&dialer, &server, hello_and([]), &(MAX_REQUEST as u32 + 1).to_be_bytes()),
        Farewell::Malformed
    );
    assert_eq!(farewell_for(&dialer, &server, hello_and(vec![Petition::List; 500]), b""), Farewell::Flooding);
    guests.iter().for_each(Guest::hand_to_bot);
    guests.iter_mut().for_each(Guest::see_the_end);
    assert!(guests.iter().all(|guest| !guest.events.contains(&Event::Reconnecting { host_stopped: false })));
}

#[test]
fn a_client_that_does_not_read_is_dropped() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let limits = Limits { requests_per_second: 100_000, ..Limits::default() };
    let server = serve_at(folder.path(), LOOPBACK, limits);
    let (code, mut guests) = deal(&dialer, &server.invite(), [&a, &b]);
    guests.iter().for_each(Guest::hand_to_bot);
    guests.iter_mut().for_each(Guest::see_the_end);

    // Each resync brings the whole game again.
    let asks = [Petition::Join { code, password: String::new(), watch: true }]
        .into_iter()
        .chain(vec![Petition::Resync; 8000]);
    // The farewell is one datagram, which the flood may crowd out. The client then learns of it by a reset.
    let farewell = dropped_after(&dialer, &server, hello_and(asks), b"");
    assert!(matches!(farewell, Some(Farewell::NotReading) | None), "{farewell:?}");
    guests[0].client.ask(Petition::Rematch);
    guests[1].wait_for_state(RoomState::Waiting);
}
