//! `serve`, `load` and `play --join`, as separate processes on loopback.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, UdpSocket};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use taoyuan_net::Invite;
use taoyuan_table::Chance;

const PATIENCE: Duration = Duration::from_secs(600);

fn cli(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taoyuan-cli"));
    command.args(line.split(' ')).stdout(Stdio::piped());
    command
}

/// A server that is killed without warning when it is dropped.
struct Server {
    process: Child,
    invite: Invite,
}

impl Server {
    fn start(folder: &Path, address: &str) -> Self {
        let mut process = cli(&format!("serve --bot-think-ms 0 --listen {address} --data-dir"))
            .arg(folder)
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, invite: line.strip_prefix("invite: ").unwrap().parse().unwrap() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn load(invite: &Invite, flags: &str) -> Child {
    cli(&format!("load {invite} --json --seconds {} {flags}", PATIENCE.as_secs())).spawn().unwrap()
}

/// The report of a load in which every game finished cleanly.
fn clean_report(load: Child) -> Value {
    let output = load.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(
        output.status.success()
            && report["finished"] == report["rooms"]
            && report["errors"] == 0
            && report["desyncs"] == 0,
        "{report}"
    );
    report
}

fn stored_answers(folder: &Path) -> Vec<(u32, u32, String)> {
    let database = rusqlite::Connection::open(folder.join("server/rooms.sqlite")).unwrap();
    let mut query = database.prepare("SELECT room, number, words FROM answers").unwrap();
    query
        .query_map([], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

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

    let server = Server::start(folder.path(), &invite.address());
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
fn games_finish_in_step_through_a_relay_that_loses_a_tenth_and_delays_the_rest() {
    const DELAY: Duration = Duration::from_millis(200);
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), "127.0.0.1:0");
    let socket =
        || UdpSocket::bind("127.0.0.1:0").inspect(|socket| socket.set_nonblocking(true).unwrap()).unwrap();
    let (front, target) = (socket(), server.invite.address().parse::<SocketAddr>().unwrap());
    let mut load =
        load(&Invite::new(front.local_addr().unwrap(), server.invite.fingerprint), "--rooms 2 --players 2");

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
    assert!(lost > 5, "the relay lost only {lost} packets");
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
        play(server.invite.to_string(), "/say 你好\n1\n/auto\n".to_owned() + &"0\n".repeat(100));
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
    let _server = Server::start(folder.path(), &invite.address());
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
