//! A host in one home and guests in another. `scripts/test` includes these wherever namespaces can be made.

use std::process::Child;

use serde_json::{Value, json};

use crate::online::homes::{CONE, Homes, Machine, Nat, PUBLIC_ADDRESS};
use crate::online::programs::*;

/// It picks a new port for each destination.
const SYMMETRIC: Nat = Nat { translation: "masquerade fully-random", ..CONE };
const NO_UDP: Nat = Nat { filter: "meta l4proto udp drop", ..CONE };

struct Evening {
    world: Homes,
    folder: tempfile::TempDir,
    relay: Option<Service>,
    _host: Service,
    guests: Option<Child>,
}

fn cli_on(machine: &Machine, line: &str) -> std::process::Command {
    with_arguments(machine.command(PROGRAM), line)
}

fn start_relay(world: &Homes, folder: &std::path::Path) -> (Service, String) {
    Service::start(cli_on(&world.public, &format!("relay --listen {PUBLIC_ADDRESS}:9428")), folder, "relay: ")
}

impl Evening {
    /// Returns once a game is under way.
    fn behind(nat: Nat) -> Self {
        let (world, folder) = (Homes::behind(nat), tempfile::tempdir().unwrap());
        let (relay, url) = start_relay(&world, folder.path());
        let (host, invite) = Service::start(
            cli_on(&world.homes[0], &format!("serve --relay {url}")),
            folder.path(),
            "invite: ",
        );
        let load = format!(
            "load {invite} --json --rooms 1 --players 4 --think-ms 100 --seconds {}",
            PATIENCE.as_secs()
        );
        let guests = Some(cli_on(&world.homes[1], &load).spawn().unwrap());
        let mut evening = Self { world, folder, relay: Some(relay), _host: host, guests };
        evening.wait_for_answers(25);
        evening
    }

    /// Waits until so many more have been stored.
    fn wait_for_answers(&mut self, more: usize) {
        let goal = stored_answers(self.folder.path()).len() + more;
        wait_until("answers", || {
            assert_eq!(self.guests.as_mut().unwrap().try_wait().unwrap(), None, "the guests have gone");
            stored_answers(self.folder.path()).len() >= goal
        });
    }

    fn finish(mut self) -> Value {
        clean_report(self.guests.take().unwrap())
    }
}

impl Drop for Evening {
    fn drop(&mut self) {
        drop(self.guests.take().map(Service));
    }
}

#[test]
#[ignore = "needs network namespaces"]
fn behind_cones_the_guests_end_up_direct_and_do_not_miss_the_relay() {
    let mut evening = Evening::behind(CONE);
    evening.relay = None;
    let report = evening.finish();
    assert_eq!(
        (&report["routes"], &report["reconnects"]),
        (&json!({ "direct": 4, "relayed": 0 }), &json!(0))
    );
}

#[test]
#[ignore = "needs network namespaces"]
fn behind_symmetric_routers_a_game_goes_on_when_its_relay_returns() {
    let mut evening = Evening::behind(SYMMETRIC);
    evening.relay = None;
    // Longer than a connection outlasts.
    std::thread::sleep(std::time::Duration::from_secs(10));
    evening.relay = Some(start_relay(&evening.world, evening.folder.path()).0);
    let report = evening.finish();
    assert_eq!(report["routes"], json!({ "direct": 0, "relayed": 4 }));
    assert!(report["reconnects"].as_u64() >= Some(4), "{report}");
}

#[test]
#[ignore = "needs network namespaces"]
fn with_udp_blocked_the_guests_stay_on_the_relay() {
    assert_eq!(Evening::behind(NO_UDP).finish()["routes"], json!({ "direct": 0, "relayed": 4 }));
}

#[test]
#[ignore = "needs network namespaces"]
fn a_game_goes_on_when_the_guests_and_then_the_host_change_network() {
    let mut evening = Evening::behind(CONE);
    for home in [1, 0] {
        evening.world.plug_in(home, SYMMETRIC);
        evening.wait_for_answers(15);
    }
    assert_eq!(evening.finish()["routes"], json!({ "direct": 0, "relayed": 4 }));
}
