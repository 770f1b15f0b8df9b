//! A server behind a relay, all on loopback. Homes behind NAT are in the command line's tests.

use std::net::TcpStream;

use taoyuan_room::Farewell;
use taoyuan_words::{Language, Text};

use super::*;
use crate::{Fingerprint, Relay, RelayLimits, RelayServer, RelayState, Relayed, Route, Snag};

fn relay(folder: &Path) -> RelayServer {
    RelayServer::start(folder, LOOPBACK, None, RelayLimits::default()).unwrap()
}

fn serve_through(folder: &Path, relays: &[&Relay], limits: Limits) -> Server {
    let mut server = serve_at(folder, LOOPBACK, limits);
    server.answer_through(relays.iter().map(|&relay| relay.clone()).collect());
    wait_until("answer from a relay", || server.relay_state() == RelayState::Answering);
    server
}

fn relayed(server: &Server) -> Relayed {
    let Some(Route::Relayed(relayed)) = server.invite().routes().pop() else { panic!("it has no relay") };
    relayed
}

/// An invite that has the relay for its only route.
fn by_key(server: &Server) -> Invite {
    Invite::by_routes(server.fingerprint(), [], Some(relayed(server))).unwrap()
}

#[test]
fn a_player_is_the_same_player_by_either_route() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let relay = relay(folder.path());
    let server = serve_through(folder.path(), &[relay.url()], Limits::default());
    let (code, [mut owner, friend]) = deal(&dialer, &Invite::new(server.address(), None), [&a, &b]);
    let seat = friend.room.as_ref().unwrap().me().unwrap().seat;
    drop(friend);

    let mut friend = Guest::new(&dialer, &by_key(&server), &b);
    friend.wait_for_state(RoomState::Dealing);
    assert_eq!(friend.room.as_ref().map(|room| (room.code, room.me().unwrap().seat)), Some((code, seat)));
    [&owner, &friend].into_iter().for_each(Guest::hand_to_bot);
    [&mut owner, &mut friend].into_iter().for_each(Guest::see_the_end);
    assert!(owner.notices().any(|notice| matches!(notice, Notice::Pings(pings) if pings.len() == 2)));

    drop(server);
    friend.wait("farewell", |guest| guest.events.contains(&Event::Reconnecting { host_stopped: true }));
}

#[test]
fn a_server_cannot_answer_by_key_to_anothers_fingerprint() {
    let (folder, dialer, [player]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let relay = relay(folder.path());
    let server = serve_through(folder.path(), &[relay.url()], Limits::default());
    let forged = Invite::by_routes(Fingerprint([7; 16]), [], Some(relayed(&server))).unwrap();
    let mut guest = Guest::new(&dialer, &forged, &player);
    assert_eq!((guest.failure(), guest.events.len()), (ConnectError::WrongCertificate, 0));
}

#[test]
fn a_failed_join_names_each_route_and_what_to_do() {
    let (folder, dialer, [player]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let (relay, silent) = (relay(folder.path()), std::net::UdpSocket::bind(LOOPBACK).unwrap());
    let (closed, address) = (std::net::TcpListener::bind(LOOPBACK).unwrap(), silent.local_addr().unwrap());
    let cases = [
        (relay.url().clone(), Snag::NotAtRelay, "still hosting"),
        (
            Relay { pin: Some(Fingerprint([7; 16])), ..relay.url().clone() },
            Snag::AnotherRelay,
            "another relay",
        ),
        (
            Relay { address: closed.local_addr().unwrap().into(), ..relay.url().clone() },
            Snag::RelaySilent,
            "another relay",
        ),
    ];
    let guests = cases.map(|(relay, snag, advice)| {
        let relayed = Relayed { key: iroh::SecretKey::from_bytes(&[1; 32]).public(), relay };
        let invite = Invite::by_routes(Fingerprint([1; 16]), [address], Some(relayed)).unwrap();
        (Guest::new(&dialer, &invite, &player), invite, snag, advice)
    });
    for (mut guest, invite, snag, advice) in guests {
        let error = guest.failure();
        assert_eq!(
            error,
            ConnectError::Unreachable(invite.routes().into_iter().zip([Snag::NoAnswer, snag]).collect())
        );
        let said = error.explain(&Text::new(Language::English));
        let parts = [address.to_string(), invite.relay().unwrap().address.to_string(), advice.to_owned()];
        assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    }
}

#[test]
fn guests_of_the_relay_have_a_cap_that_others_do_not_count_against() {
    let (folder, dialer, [a, b, c]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let relay = relay(folder.path());
    let server = serve_through(folder.path(), &[relay.url()], Limits { relayed: 1, ..Limits::default() });
    let mut first = Guest::new(&dialer, &by_key(&server), &a);
    let code = first.open_room(3);
    assert_eq!(Guest::new(&dialer, &by_key(&server), &b).failure(), ConnectError::Dismissed(Farewell::Full));
    Guest::new(&dialer, &Invite::new(server.address(), None), &c).join(code, false);
}

#[test]
fn a_server_passes_over_a_silent_relay_and_keeps_to_the_one_that_its_invites_name() {
    let (folder, closed) = (tempfile::tempdir().unwrap(), std::net::TcpListener::bind(LOOPBACK).unwrap());
    let [first, second] = ["first", "second"].map(|name| relay(&folder.path().join(name)));
    let silent = Relay { address: closed.local_addr().unwrap().into(), ..first.url().clone() };
    let before = relayed(&serve_through(folder.path(), &[&silent, second.url()], Limits::default()));
    assert_eq!(before.relay, *second.url());
    assert_eq!(
        relayed(&serve_through(folder.path(), &[first.url(), second.url()], Limits::default())),
        before
    );
}

#[test]
fn a_relay_keeps_its_url_and_turns_away_connections_past_its_limit() {
    let folder = tempfile::tempdir().unwrap();
    let pin = relay(folder.path()).url().pin;
    let limits = RelayLimits { connections: 2, ..RelayLimits::default() };
    let relay = RelayServer::start(folder.path(), LOOPBACK, None, limits).unwrap();
    assert_eq!(relay.url().pin, pin);

    let [first, _, third] = &[(); 3].map(|()| TcpStream::connect(relay.url().address.to_string()).unwrap());
    third.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    assert_eq!(third.peek(&mut [0]).unwrap(), 0);
    first.set_nonblocking(true).unwrap();
    assert_eq!(first.peek(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}

#[test]
fn a_server_with_a_p384_certificate_answers_by_both_routes() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    crate::restore(&Path::new(FIXTURES).join("backup-1.zip"), folder.path(), || false).unwrap();
    let relay = relay(folder.path());
    let server = serve_through(folder.path(), &[relay.url()], Limits::default());
    let code =
        Guest::new(&dialer, &Invite::new(server.address(), Some(server.fingerprint())), &a).open_room(2);
    Guest::new(&dialer, &by_key(&server), &b).join(code, false);
}
