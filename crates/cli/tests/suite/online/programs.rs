//! Running `taoyuan-cli`, and looking into its server's database.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use taoyuan_net::Invite;

pub(crate) const PATIENCE: Duration = Duration::from_secs(600);
pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_taoyuan-cli");

pub(crate) fn cli(line: &str) -> Command {
    with_arguments(Command::new(PROGRAM), line)
}

pub(crate) fn with_arguments(mut command: Command, line: &str) -> Command {
    command.args(line.split(' ')).stdout(Stdio::piped());
    command
}

/// A server or a relay, which is killed without warning when it is dropped.
pub(crate) struct Service(pub(crate) Child);

impl Service {
    /// Gives what follows the label on its first line too.
    pub(crate) fn start(mut command: Command, folder: &Path, label: &str) -> (Self, String) {
        let mut service = Self(command.arg("--data-dir").arg(folder).spawn().unwrap());
        let line = BufReader::new(service.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        (service, line.strip_prefix(label).unwrap().to_owned())
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) struct Server {
    #[cfg_attr(not(unix), expect(dead_code, reason = "only the test of signals needs more than to drop it"))]
    pub(crate) process: Service,
    pub(crate) invite: Invite,
}

impl Server {
    pub(crate) fn start(folder: &Path, address: &str) -> Self {
        // Under Wine, a port is still taken for a moment after its server is killed.
        wait_until("free port", || std::net::UdpSocket::bind(address).is_ok());
        let (process, invite) =
            Service::start(cli(&format!("serve --bot-think-ms 0 --listen {address}")), folder, "invite: ");
        Self { process, invite: invite.parse().unwrap() }
    }
}

pub(crate) fn address_of(invite: &Invite) -> String {
    invite.sole_address().unwrap().to_string()
}

pub(crate) fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "no {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub(crate) fn load(invite: &Invite, flags: &str) -> Child {
    cli(&format!("load {invite} --json --seconds {} {flags}", PATIENCE.as_secs())).spawn().unwrap()
}

/// The report of a load in which every game finished cleanly.
pub(crate) fn clean_report(load: Child) -> Value {
    let output = load.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(
        output.status.success()
            && report["finished"] == report["rooms"]
            && report["errors"] == 0
            && report["desyncs"] == 0
            && report["lost"] == 0,
        "{report}"
    );
    report
}

pub(crate) fn stored_answers(folder: &Path) -> Vec<(u32, u32, String)> {
    let database = rusqlite::Connection::open(folder.join("server/rooms.sqlite")).unwrap();
    let mut query = database.prepare("SELECT room, number, words FROM answers").unwrap();
    query
        .query_map([], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}
