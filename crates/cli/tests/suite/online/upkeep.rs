//! An operator's commands.

use std::path::Path;

use serde_json::{Value, json};

use crate::online::programs::*;

/// The exit status, the JSON and standard error.
fn run(line: &str, folder: &Path) -> (Option<i32>, Value, String) {
    let output = cli(&format!("{line} --json --lang en")).current_dir(folder).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap_or_default(), said)
}

#[test]
fn a_server_is_backed_up_restored_and_pruned() {
    let home = tempfile::tempdir().unwrap();
    let (folder, server) = (home.path(), Server::start(&home.path().join("old"), "127.0.0.1:0"));
    let report = clean_report(load(&server.invite, "--rooms 2 --players 2"));
    assert_eq!(report["routes"], json!({ "direct": 4, "relayed": 0 }));
    wait_until("leaving", || stored_answers(&folder.join("old")).is_empty());

    let contents = json!({ "players": 4, "rooms": 0, "records": 2 });
    assert_eq!(run("backup all.zip --data-dir old", folder).1, contents);
    assert_eq!(run("restore all.zip --data-dir new", folder).1, contents);
    assert_eq!(
        Server::start(&folder.join("new"), "127.0.0.1:0").invite.fingerprint(),
        server.invite.fingerprint()
    );
    assert_eq!(run("prune --keep 1 --data-dir new", folder).1, json!({ "deleted": 1, "kept": 1 }));

    let (status, _, said) = run("restore all.zip --data-dir new", folder);
    assert!(status == Some(1) && said.contains("--force"), "{said}");
    assert_eq!(run("restore all.zip --force --data-dir new", folder).1, contents);

    std::fs::remove_file(folder.join("new/server/certificate.pem")).unwrap();
    let (status, _, said) = run("serve --listen 127.0.0.1:0 --data-dir new", folder);
    assert!(status == Some(1) && said.contains("--new-identity"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_room_whose_mod_is_slow_holds_up_no_neighbour_no_stop_and_no_start() {
    let folder = tempfile::tempdir().unwrap();
    let general =
        |n| format!(r#"(id: "slow{n}", kingdom: Qun, gender: Male, hp: 4, lord: true, skills: ["slow"]),"#);
    let manifest = format!(
        r#"Mod(api: 1, generals: [{}], skills: [(id: "slow", locked: true, modifiers: [DistanceToOthers("far")])])"#,
        (0..60).map(general).collect::<String>()
    );
    let script = "fn far(seat) { let sum = 0; for n in 0..3500 { sum += n; } 0 }".to_owned();
    std::fs::create_dir_all(folder.path().join("mods/slow")).unwrap();
    for (name, text) in [("mod.ron", manifest), ("skills.rhai", script)] {
        std::fs::write(folder.path().join("mods/slow").join(name), text).unwrap();
    }

    let mut server = Server::start(folder.path(), "127.0.0.1:0");
    let mut slow = cli(&format!("load {} --rooms 1 --packs standard,slow --data-dir", server.invite));
    let _slow = Service(slow.arg(folder.path()).spawn().unwrap());
    wait_until("slow game", || !stored_answers(folder.path()).is_empty());
    for _ in 0..2 {
        clean_report(load(&server.invite, "--rooms 1 --players 2"));
        let id = server.process.0.id().to_string();
        assert!(std::process::Command::new("kill").arg(id).status().unwrap().success());
        assert!(server.process.0.wait().unwrap().success());
        server = Server::start(folder.path(), &address_of(&server.invite));
    }
    assert!(!stored_answers(folder.path()).is_empty(), "the slow game has ended, so it shows nothing");
}
