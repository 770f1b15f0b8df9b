//! Two windows online, each in a network of its own making, so that no invite leads outside.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use crate::desktop::{Desktop, Owned, PROGRAM, take_turn};
use crate::homes::{CONE, Homes, PUBLIC_ADDRESS};

pub(crate) fn click(desktop: &Desktop, controls: &[&str]) {
    controls.iter().for_each(|control| desktop.click(control));
}

pub(crate) fn fill_in(desktop: &Desktop, field: &str, text: &str) {
    desktop.click(field);
    desktop.xdotool(&["key", "--repeat", "16", "BackSpace"]);
    desktop.xdotool(&["type", text]);
    desktop.xdotool(&["key", "Return"]);
}

#[test]
#[ignore = "needs network namespaces"]
fn two_windows_in_two_homes_meet_by_one_invite_and_finish_a_game() {
    let (_turn, world, folder) = (take_turn(), Homes::behind(CONE), tempfile::tempdir().unwrap());
    let mut relay = world.public.command(Path::new(PROGRAM).with_file_name("taoyuan-cli"));
    relay.args(["relay", "--host", PUBLIC_ADDRESS, "--data-dir"]).arg(folder.path());
    let mut relay = Owned(relay.stdout(Stdio::piped()).spawn().unwrap());
    let url =
        BufReader::new(relay.0.stdout.take().unwrap()).lines().next().expect("taoyuan-cli is built").unwrap();
    let start = |home: usize, language| {
        Desktop::start_on(&world.homes[home], &["--lang", language, "--speed", "200"])
    };
    let (host, guest) = (start(0, "zh"), start(1, "en"));

    click(&host, &["menu-online", "online-host"]);
    fill_in(&host, "setting-relays-hint", &url);
    click(&host, &["host-anywhere", "players-4"]);
    host.wait_for_fact("reach", "已连上中继");
    let invite = host.wait_for_fact("invite", "taoyuan://");

    guest.click("menu-online");
    fill_in(&guest, "online-invite-hint", &format!("come and play {invite} now"));
    fill_in(&guest, "online-nickname", "Yunchang");
    click(&guest, &["online-avatar", "avatar/guanyu", "seat-2", "room-ready"]);
    host.wait_for_fact("members", "Yunchang true Some(\"guanyu\") Some(2)");
    host.wait_for_fact("ping/Yunchang", "直连");
    fill_in(&guest, "chat-field", "hello");
    host.wait_for_fact("chat", "hello");
    host.click("players-3");
    guest.wait_for_fact("members", "Yunchang false");
    guest.click("room-ready");

    host.click("room-start");
    [&host, &guest].into_iter().for_each(|desktop| desktop.click("delegate"));
    host.wait_for_fact("deal", "已核对");
    guest.wait_for_fact("deal", "Checked");
    guest.click("result-again");
    host.click("result-again");
    host.wait_for_fact("members", "Yunchang true");
    (0..2).for_each(|_| host.click("room-dissolve"));
    guest.wait_for_fact("toast", "dissolved");
    host.click("lobby-create");
    host.wait_for_fact("options", "seats: 3");
    click(&guest, &["lobby-disconnect", "recent/"]);
    guest.click("lobby-quick");
    host.wait_for_fact("members", "Yunchang");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_host_who_closes_is_warned_and_both_are_offered_the_way_back_to_the_table() {
    let (_turn, world, folders) = (take_turn(), Homes::behind(CONE), tempfile::tempdir().unwrap());
    let start = |name: &str| {
        let folder = folders.path().join(name);
        Desktop::start_on(&world.homes[0], &["--lang", "en", "--data-dir", folder.to_str().unwrap()])
    };
    let (host, guest) = (start("host"), start("guest"));
    click(&host, &["menu-online", "online-host", "host-nearby", "players-2"]);
    guest.click("menu-online");
    fill_in(&guest, "online-invite-hint", &host.wait_for_fact("invite", "192.168.1.2"));
    guest.click("room-ready");
    click(&host, &["room-start", "tab-log"]);

    host.close_window();
    host.wait_for_fact("question", "connected to this computer: 1");
    host.click("host-closing-go");
    host.wait_for_exit();
    guest.wait_for_fact("status", "stopped hosting");
    drop((host, guest));

    let (host, guest) = (start("host"), start("guest"));
    click(&host, &["menu-online", "online-host", "host-nearby", "tab-log"]);
    click(&guest, &["menu-return", "tab-log"]);
    host.wait_for_fact("log", "is back");
    click(&guest, &["open-menu", "abandon", "abandon"]);
    host.wait_for_fact("log", "has left the game");
    click(&guest, &["lobby-return", "tab-log"]);
}
