//! Records and saves, through the terminal program.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use taoyuan_game::Chance;

fn command(line: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_taoyuan-cli"));
    command.args(line.split(' ')).args(["--lang", "en", "--data-dir", "."]).current_dir(folder);
    command
}

fn run(line: &str, folder: &Path) -> (Option<i32>, String) {
    let Output { status, stdout, stderr } = command(line, folder).output().unwrap();
    (status.code(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

#[test]
fn simulated_games_leave_records_that_verify_and_show() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let log = run("sim --games 4 --packs all --players 4 --records 录像 --log", folder).1;
    assert_eq!(run("replay verify 录像", folder), (Some(0), "4 verified, 0 failed\n".to_owned()));
    let (all, one) =
        (run("replay show 录像/2.taoyuan", folder).1, run("replay show 录像/2.taoyuan --seat 1", folder).1);
    assert!(log.contains(&all) && one.contains("draws 2 cards") && !all.contains("draws 2 cards"));
    assert_eq!(run("replay show 录像/2.taoyuan --seat 5", folder).0, Some(2));

    let path = folder.join("录像/2.taoyuan");
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace("Number(2)", "Number(3)")).unwrap();
    let (status, said) = run("replay verify 录像", folder);
    assert!(status == Some(1) && said.contains("3 verified, 1 failed") && said.contains("differs"), "{said}");
    assert_eq!(run("replay show 录像/2.taoyuan", folder), (Some(0), all));
}

/// Reads up to the next menu, and gives that menu. `None` once the game is over.
fn menu(game: &mut Child) -> Option<String> {
    let (mut printed, mut byte) = (Vec::new(), [0]);
    while !printed.ends_with(b"\n> ") {
        game.stdout.as_mut().unwrap().read_exact(&mut byte).ok()?;
        printed.extend(byte);
    }
    Some(String::from_utf8(printed).unwrap().rsplit("\n\n").next()?.trim_start().to_owned())
}

#[test]
fn a_game_that_is_killed_goes_on_from_the_same_prompt() {
    let (folder, mut chance) = (tempfile::tempdir().unwrap(), Chance::new(1.into()));
    let start = |line: &str| {
        command(line, folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    };
    let mut kills = 0;
    for seed in 0..4 {
        let mut game = start(&format!("play --players 5 --seed {seed} --role lord --packs all"));
        while let Some(shown) = menu(&mut game) {
            // Picks that are not yet an answer are not saved.
            if !shown.contains("Picked") && chance.below(3) == 0 {
                game.kill().unwrap();
                game.wait().unwrap();
                (game, kills) = (start("play --continue"), kills + 1);
                assert_eq!(menu(&mut game).as_ref(), Some(&shown));
            }
            game.stdin
                .as_mut()
                .unwrap()
                .write_all(if shown.contains(" 1) ") { b"1\n" } else { b"0\n" })
                .unwrap();
        }
        assert!(game.wait().unwrap().success());
    }
    assert!(kills > 20, "{kills} kills");
    assert_eq!(run("replay verify records", folder.path()).1, "4 verified, 0 failed\n");
    assert_eq!(run("play --continue", folder.path()).0, Some(1));
}
