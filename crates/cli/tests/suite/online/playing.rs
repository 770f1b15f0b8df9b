//! Whole games on loopback, through crashes and bad lines.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, UdpSocket};
use std::process::Stdio;
use std::time::{Duration, Instant};

use taoyuan_game::Chance;
use taoyuan_net::Invite;

use crate::online::programs::*;

#[test]
fn games_go_on_after_the_server_is_killed_and_started_again() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), "127.0.0.1:0");
    let (invite, started) = (server.invite.clone(), Instant::now());
    let load = load(&invite, "--rooms 3 --players 5");
    while stored_answers(folder.path()).len() < 60 {
        assert!(started.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(10));
    }
    drop(server);
    let before = stored_answers(folder.path());

    let server = Server::start(folder.path(), &address_of(&invite));
    assert_eq!(server.invite, invite);
    assert!(stored_answers(folder.path()).iter().filter(|answer| before.contains(answer)).eq(&before));
    assert!(clean_report(load)["reconnects"].as_u64() >= Some(10));

    let (room, record) = (before[0].0, folder.path().join("disputed.taoyuan"));
    let export = |round| {
        cli(&format!("replay export --room {room} --round {round} --data-dir"))
            .arg(folder.path())
            .arg("--output")
            .arg(&record)
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!([export(2), export(1)], [Some(1), Some(0)]);
    assert!(cli("replay verify").arg(&record).output().unwrap().status.success());
}

#[test]
fn guests_finish_the_modes_that_hide_generals_in_step() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), "127.0.0.1:0");
    let tables = ["hegemony --players 3", "1v1", "3v3 --commanded"];
    tables
        .map(|table| load(&server.invite, &format!("--rooms 1 --mode {table}")))
        .into_iter()
        .for_each(|it| _ = clean_report(it));
}

#[test]
fn games_finish_in_step_over_a_line_that_loses_a_tenth_and_delays_the_rest() {
    const DELAY: Duration = Duration::from_millis(200);
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), "127.0.0.1:0");
    let socket =
        || UdpSocket::bind("127.0.0.1:0").inspect(|socket| socket.set_nonblocking(true).unwrap()).unwrap();
    let (front, target) = (socket(), address_of(&server.invite).parse::<SocketAddr>().unwrap());
    let mut load =
        load(&Invite::new(front.local_addr().unwrap(), server.invite.fingerprint()), "--rooms 2 --players 2");

    let (mut backs, mut in_flight) = (HashMap::<SocketAddr, UdpSocket>::new(), VecDeque::new());
    let (mut chance, mut packet, mut lost) = (Chance::new(1.into()), [0; 2048], 0);
    while load.try_wait().unwrap().is_none() {
        let mut arrived = Vec::new();
        while let Ok((length, client)) = front.recv_from(&mut packet) {
            backs.entry(client).or_insert_with(socket);
            arrived.push((client, true, packet[..length].to_vec()));
        }
        for (&client, back) in &backs {
            while let Ok(length) = back.recv(&mut packet) {
                arrived.push((client, false, packet[..length].to_vec()));
            }
        }
        for each in arrived {
            if chance.below(10) == 0 {
                lost += 1
            } else {
                in_flight.push_back((Instant::now() + DELAY, each))
            }
        }
        while let Some((_, (client, to_server, bytes))) =
            in_flight.pop_front_if(|(due, _)| *due <= Instant::now())
        {
            _ = if to_server {
                backs[&client].send_to(&bytes, target)
            } else {
                front.send_to(&bytes, client)
            };
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    clean_report(load);
    assert!(lost > 5, "the line lost only {lost} packets");
}

#[test]
fn the_terminal_plays_a_whole_game_online_and_says_why_it_cannot_join() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), "127.0.0.1:0");
    let play = |invite: String, input: String| {
        let mut command = cli(&format!("play --lang en --name Xuande --join {invite} --data-dir"));
        let mut player =
            command.arg(folder.path()).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        _ = player.stdin.take().unwrap().write_all(input.as_bytes());
        let output = player.wait_with_output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let (status, said) =
        play(server.invite.to_string(), "/say 你好\n1\n/auto\n".to_owned() + "0\n".repeat(100).as_str());
    assert_eq!(status, Some(0), "{said}");
    assert!(
        ["Xuande: 你好", "Choose your general", "the one promised", "Round "]
            .iter()
            .all(|part| said.contains(part)),
        "{said}"
    );

    let (status, said) = play(format!("{}/000001", server.invite), String::new());
    assert!(status == Some(1) && said.contains("no such room"), "{said}");
}

#[test]
fn a_match_of_mahjong_survives_a_dropped_client_and_a_killed_server() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), "127.0.0.1:0");
    let (invite, started) = (server.invite.clone(), Instant::now());
    let play = |flags: &str, answers: usize| {
        let mut command = cli(&format!("play --lang en --join {invite}{flags} --data-dir"));
        let mut player = command.arg(folder.path()).stdin(Stdio::piped()).spawn().unwrap();
        player.stdin.as_mut().unwrap().write_all("1\n".repeat(answers).as_bytes()).unwrap();
        player
    };
    let wait_for = |answers: usize| {
        while stored_answers(folder.path()).len() < answers {
            assert!(started.elapsed() < PATIENCE);
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    let mut dropped = play(" --game mahjong --mode sichuan --rounds 4", 12);
    wait_for(40);
    dropped.kill().and_then(|()| dropped.wait()).unwrap();

    let (before, mut back) = (stored_answers(folder.path()), play("", 12));
    wait_for(before.len() + 20);
    drop(server);
    let _server = Server::start(folder.path(), &address_of(&invite));
    back.stdin.as_mut().unwrap().write_all("1\n".repeat(1000).as_bytes()).unwrap();
    let said = String::from_utf8(back.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        ["Round 4: ", "The match is over", "the one promised"].iter().all(|part| said.contains(part)),
        "{said}"
    );

    let export = format!("replay export --room {} --round 1 --output kept.taoyuan --data-dir .", before[0].0);
    for line in [&export, "replay verify kept.taoyuan records"] {
        assert!(cli(line).current_dir(folder.path()).output().unwrap().status.success(), "{line}");
    }
    let kept = std::fs::read_to_string(folder.path().join("kept.taoyuan")).unwrap();
    let answers = kept.split("answer:\"").skip(1).filter_map(|rest| rest.split('"').next());
    assert!(answers.take(before.len()).eq(before.iter().map(|(.., words)| words)), "an answer was lost");
}

#[test]
fn four_clients_finish_a_round_of_mahjong_in_step() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), "127.0.0.1:0");
    let few_tiles: Vec<String> = (1..=9).map(|rank| format!("{rank}s=0")).collect();
    clean_report(load(
        &server.invite,
        &format!("--rooms 2 --game mahjong --rounds 1 --tiles {}", few_tiles.join(",")),
    ));
}

/// `TAOYUAN_KILLS` makes a soak of it.
#[test]
fn kills_at_random_moments_lose_no_confirmed_answer() {
    let kills: u32 = std::env::var("TAOYUAN_KILLS").map_or(6, |kills| kills.parse().unwrap());
    let (folder, mut chance, mut killed) = (tempfile::tempdir().unwrap(), Chance::new(1.into()), 0);
    let mut server = Server::start(folder.path(), "127.0.0.1:0");
    let (invite, mut answers) = (server.invite.clone(), 0);
    while killed < kills {
        let mut load = load(&invite, "--rooms 4 --players 5");
        let mut stored = stored_answers(folder.path());
        while killed < kills {
            // Each kill falls while answers are coming in.
            let is_playing =
                || stored_answers(folder.path()).iter().filter(|it| !stored.contains(it)).count() > 10;
            wait_until("answer", || is_playing() || load.try_wait().unwrap().is_some());
            std::thread::sleep(Duration::from_micros(chance.below(300_000) as u64));
            if load.try_wait().unwrap().is_some() {
                break;
            }
            drop(server);
            (stored, killed) = (stored_answers(folder.path()), killed + 1);
            server = Server::start(folder.path(), &address_of(&invite));
        }
        answers += clean_report(load)["answers"].as_u64().unwrap();
    }
    println!("{killed} kills among {answers} confirmed answers");
}

#[test]
fn load_notices_a_server_that_has_forgotten_answers() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), "127.0.0.1:0");
    let (invite, load) = (server.invite.clone(), load(&server.invite, "--rooms 1 --players 5"));
    wait_until("answers", || stored_answers(folder.path()).len() > 30);
    drop(server);
    let database = rusqlite::Connection::open(folder.path().join("server/rooms.sqlite")).unwrap();
    database.execute_batch("DELETE FROM answers WHERE number >= 8; DELETE FROM bookmarks").unwrap();
    let _server = Server::start(folder.path(), &address_of(&invite));
    let output = load.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(!output.status.success() && report["lost"].as_u64() >= Some(5), "{report}");
}

#[test]
fn a_terminal_guest_stays_for_a_rematch() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), "127.0.0.1:0");
    let mut command = cli(&format!("play --lang en --mode landlord --join {} --data-dir", server.invite));
    let mut player = Service(command.arg(folder.path()).stdin(Stdio::piped()).spawn().unwrap());
    player.0.stdin.take().unwrap().write_all(b"/again\n1\n/auto\n1\n/auto\n").unwrap();
    let said: Vec<String> =
        BufReader::new(player.0.stdout.take().unwrap()).lines().map(Result::unwrap).collect();
    assert_eq!(said.iter().filter(|line| line.contains("the one promised")).count(), 2, "{said:?}");
    assert_eq!(folder.path().join("records").read_dir().unwrap().count(), 2);
}
