//! Whole games.

use std::net::UdpSocket;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::*;

#[test]
fn two_rooms_finish_with_a_spectator_and_never_hear_each_other() {
    let (folder, dialer, [a, b, c, d, e]) =
        (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let server = serve(folder.path());
    let (first_code, mut first) = deal(&dialer, &server.invite(), [&a, &b]);
    let (second_code, mut second) = deal(&dialer, &server.invite(), [&c, &d]);
    let mut spectator = Guest::new(&dialer, &server.invite(), &e);
    spectator.join(first_code, true);
    first[1].client.ask(Petition::Say("first".into()));
    second[1].client.ask(Petition::Say("second".into()));
    first.iter().chain(&second).for_each(Guest::hand_to_bot);

    let everyone = first.iter_mut().chain([&mut spectator]).map(|guest| (guest, first_code, "first"));
    for (guest, code, word) in everyone.chain(second.iter_mut().map(|guest| (guest, second_code, "second"))) {
        guest.see_the_end();
        let said: Vec<_> = guest
            .notices()
            .filter_map(|notice| if let Notice::Said { text, .. } = notice { Some(text) } else { None })
            .collect();
        assert_eq!(said, [word]);
        assert!(guest.notices().all(|notice| !matches!(notice, Notice::Room(room) if room.code != code)));
    }
    assert_eq!(spectator.log, first[0].log);
    assert!(spectator.table.view.unwrap().seats.iter().all(|seat| seat.hand.is_empty()));
}

#[test]
fn a_client_that_restarts_gets_its_seat_log_and_prompt_back() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let server = serve(folder.path());
    let (_, [owner, mut friend]) = deal(&dialer, &server.invite(), [&a, &b]);
    owner.hand_to_bot();
    friend.wait("prompt", |guest| guest.table.offer.is_some());
    let before = (friend.table.view.clone(), friend.table.offer.take().unwrap().prompt, friend.log);
    drop(friend);

    let mut friend = Guest::new(&dialer, &server.invite(), &b);
    friend.wait("prompt", |guest| guest.table.offer.is_some());
    assert_eq!((friend.table.view.clone(), friend.table.offer.take().unwrap().prompt, friend.log), before);
    friend.hand_to_bot();
    friend.see_the_end();
}

#[test]
fn one_socket_serves_ipv6_and_ipv4() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let server = serve_at(folder.path(), everywhere(0), Limits::default());
    let at = |host: &str| {
        format!("taoyuan://{host}:{}/{}", server.address().port(), server.fingerprint()).parse().unwrap()
    };
    let code = Guest::new(&dialer, &at("127.0.0.1"), &a).open_room(2);
    let has_ipv6 = UdpSocket::bind("[::1]:0").is_ok();
    let mut friend = Guest::new(&dialer, &at(if has_ipv6 { "[::1]" } else { "localhost" }), &b);
    friend.join(code, false);
    assert_eq!(friend.room.unwrap().members.len(), 2);
}

#[test]
fn a_client_whose_address_changes_plays_on() {
    let (folder, dialer, [a]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let server = serve(folder.path());
    let (front, target) = (UdpSocket::bind("127.0.0.1:0").unwrap(), server.address());
    let invite = Invite::new(front.local_addr().unwrap(), Some(server.fingerprint()));
    let (moved, stop) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));

    // A relay for one client, which comes from another port once `moved` is set.
    let flags = (moved.clone(), stop.clone());
    let relay = std::thread::spawn(move || {
        let backs = [(); 2].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
        backs.iter().chain([&front]).for_each(|socket| socket.set_nonblocking(true).unwrap());
        let (mut packet, mut client, started) = ([0; 2048], None, Instant::now());
        while !flags.1.load(Ordering::Relaxed) && started.elapsed() < PATIENCE {
            let back = &backs[usize::from(flags.0.load(Ordering::Relaxed))];
            while let Ok((length, from)) = front.recv_from(&mut packet) {
                client = Some(from);
                _ = back.send_to(&packet[..length], target);
            }
            while let (Ok(length), Some(client)) = (back.recv(&mut packet), client) {
                _ = front.send_to(&packet[..length], client);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    });

    let mut guest = Guest::new(&dialer, &invite, &a);
    guest.open_room(3);
    guest.client.ask(Petition::Start);
    guest.wait("prompt", |guest| guest.table.offer.is_some());
    moved.store(true, Ordering::Relaxed);
    guest.hand_to_bot();
    guest.see_the_end();
    stop.store(true, Ordering::Relaxed);
    relay.join().unwrap();
}

#[test]
fn guests_are_told_that_the_host_has_stopped_and_play_on_when_it_is_back() {
    let (folder, dialer, [a, b]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let server = serve(folder.path());
    let ((_, mut guests), address) = (deal(&dialer, &server.invite(), [&a, &b]), server.address());
    drop(server);
    for guest in &mut guests {
        guest.wait("farewell", |guest| guest.events.contains(&Event::Reconnecting { host_stopped: true }));
        guest.room = None;
    }
    let _server = serve_at(folder.path(), address, Limits::default());
    for guest in &mut guests {
        guest.wait_for_state(RoomState::Dealing);
        guest.hand_to_bot();
    }
    guests.iter_mut().for_each(Guest::see_the_end);
}

#[test]
fn a_consumer_is_woken_by_events_alone() {
    let (folder, [player], (wake, woken)) =
        (tempfile::tempdir().unwrap(), profiles(), std::sync::mpsc::channel());
    let (server, dialer) = (serve(folder.path()), Dialer::waking(move || wake.send(()).unwrap()).unwrap());
    let mut guest = Guest::new(&dialer, &server.invite(), &player);
    guest.open_room(2);
    assert!((0..guest.events.len()).all(|_| woken.recv_timeout(PATIENCE).is_ok()));
}
