//! The mods folder, and games with mods on the disk.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use taoyuan_game::{Game, Viewer};
use taoyuan_games::{AnyLocalGame, ByGame, LaunchError, LocalGame, Resumed, Wishes};
use taoyuan_mods::{Mods, write_starter_mod};
use taoyuan_records::sanguosha::GeneralWish;
use taoyuan_records::{Archive, DealError, Record, Timeline};
use taoyuan_room::Request;
use taoyuan_sanguosha::{Event, Mode, Sanguosha};
use tempfile::TempDir;

const NOW: Duration = Duration::ZERO;

/// A data folder with the starter mod `my` in it.
fn home() -> (TempDir, Mods) {
    let folder = tempfile::tempdir().unwrap();
    write_starter_mod(&folder.path().join("mods/My")).unwrap();
    let mods = Mods::open(folder.path());
    (folder, mods)
}

fn edit(home: &TempDir, from: &str, to: &str) {
    let path = home.path().join("mods/My/skills.rhai");
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(text.contains(from));
    std::fs::write(path, text.replace(from, to)).unwrap();
}

fn deal(mods: &Mods) -> LocalGame<Sanguosha> {
    let mut wishes = Wishes::default();
    (wishes.players, wishes.seed, wishes.general) =
        (Some(5), Some(3), GeneralWish::Named("无名勇士".to_owned()));
    let mut game = LocalGame::deal(&wishes, mods, NOW).unwrap();
    game.room.handle(game.seat, Request::Delegate(true), NOW);
    game
}

fn play(game: &mut LocalGame<Sanguosha>, answers: usize) {
    _ = (0..answers).all(|_| game.room.tick(NOW));
}

fn keep(game: &mut LocalGame<Sanguosha>, folder: &Path) -> std::path::PathBuf {
    let snapshot = game.snapshot(&Archive::new(folder)).unwrap();
    snapshot.write().unwrap();
    snapshot.path().to_owned()
}

/// In its second half 反噬 also draws a card.
fn played_across_a_reload(home: &TempDir, mods: &Mods, answers_after: usize) -> std::path::PathBuf {
    let (mut game, mut known) = (deal(mods), mods.editions());
    play(&mut game, 60);
    edit(home, "damage(hit.source", "draw(me, 1); damage(hit.source");
    mods.rescan();
    let [edition] = mods.news(&mut known).try_into().unwrap();
    assert!(!game.refuses_reload(&edition, NOW));
    play(&mut game, answers_after);
    keep(&mut game, home.path())
}

fn resume(path: &Path, mods: &Mods, think: Duration) -> Result<(LocalGame<Sanguosha>, Resumed), LaunchError> {
    AnyLocalGame::open(path, mods, think).map(|opened| match opened {
        (ByGame::Sanguosha(game), how) => (game, how),
        _ => panic!("it is of another game"),
    })
}

#[test]
fn a_record_made_across_a_reload_verifies_once_the_mod_is_gone() {
    let (home, mods) = home();
    let path = played_across_a_reload(&home, &mods, usize::MAX);
    std::fs::remove_dir_all(home.path().join("mods")).unwrap();
    let mut record = Record::<Sanguosha>::read(&path).unwrap();
    record.admit(&Mods::open(home.path())).unwrap();
    assert_eq!(record.verify(), Ok(()));

    let (timeline, own) = (Timeline::of(&record), record.names().find_skill("my_fanshi").unwrap());
    let after = timeline.events().iter().skip_while(|event| !matches!(event, Event::Reloaded { .. }));
    assert!(after.clone().any(|event| matches!(event, Event::Invoked { skill, .. } if *skill == own)));
    let mut forged =
        Record::<Sanguosha>::parse(&std::fs::read_to_string(&path).unwrap().replace("draw(me, 1); ", ""))
            .unwrap();
    forged.admit(&Mods::open(home.path())).unwrap();
    assert!(forged.verify().is_err());
}

#[test]
fn somebody_elses_record_can_be_watched_but_is_not_run_without_consent() {
    let ((home, mods), elsewhere) = (home(), tempfile::tempdir().unwrap());
    let mut record = Record::<Sanguosha>::read(&played_across_a_reload(&home, &mods, usize::MAX)).unwrap();
    assert!(record.names().mods().iter().all(|edition| !edition.is_playable()));
    assert!(Timeline::of(&record).events().len() > 100);

    let theirs = Mods::open(elsewhere.path());
    let Err(DealError::Untrusted(sources)) = record.admit(&theirs) else { panic!("it was admitted") };
    assert!(record.verify().is_err() && record.bug_report(50).is_none());
    assert!(LocalGame::take_over(&record, 50, taoyuan_game::Seat::FIRST, NOW).is_err());
    theirs.trust(&sources);
    record.admit(&Mods::open(elsewhere.path())).unwrap();
    assert_eq!((sources.len(), record.verify()), (2, Ok(())));
}

#[test]
fn a_save_goes_on_with_the_scripts_that_it_carries() {
    let (home, mods) = home();
    let path = played_across_a_reload(&home, &mods, 30);
    edit(&home, "fn fanshi(hit) {", "fn fanshi(hit) { kill(me);");
    let mods = Mods::open(home.path());
    let (mut game, how) = resume(&path, &mods, NOW).unwrap();
    game.room.handle(game.seat, Request::Delegate(true), NOW);
    play(&mut game, usize::MAX);
    let text = std::fs::read_to_string(keep(&mut game, home.path())).unwrap();
    assert!(how == Resumed::Exactly && game.recorder.is_over() && !text.contains("kill(me)"));
}

#[test]
fn a_change_that_does_not_compile_leaves_the_old_edition_and_shows_the_error() {
    let (home, mods) = home();
    let (sender, changes) = mpsc::channel();
    let _watch = mods.watch(move || _ = sender.send(()));
    let mut known = mods.editions();
    let wait_for = |faults: usize| {
        let seen = || mods.installed()[1].faults.len() == faults;
        assert!((0..20).any(|_| changes.recv_timeout(Duration::from_secs(20)).is_ok() && seen()));
    };
    wait_for(0);
    edit(&home, "damage(hit", "damge(hit");
    wait_for(1);
    assert_eq!(
        mods.installed()[1].faults[0].to_string(),
        r#"skills.rhai:8: there is no verb called "damge"; did you mean "damage"?"#
    );
    assert!(mods.news(&mut known).is_empty() && mods.content(["standard", "my"]).is_ok());
    let never_good = Mods::open(home.path()).content(["standard", "my"]).unwrap_err().to_string();
    assert!(never_good.starts_with("the mod my: skills.rhai:8"), "{never_good}");

    edit(&home, "damge(hit", "damage (hit");
    wait_for(0);
    assert_eq!(mods.news(&mut known).len(), 1);
}

#[test]
fn a_copied_mod_is_told_which_id_clashes() {
    let (home, mods) = home();
    let copy = home.path().join("mods/副本");
    std::fs::create_dir(&copy).unwrap();
    for file in ["mod.ron", "skills.rhai"] {
        std::fs::copy(home.path().join("mods/My").join(file), copy.join(file)).unwrap();
    }
    mods.rescan();
    let clash = mods.installed()[2].clash.as_ref().unwrap().to_string();
    assert_eq!(clash, r#"mod.ron:8: the general "my_hero" is defined by my too"#);
    assert!(mods.everything().unwrap().find_general("my_hero").is_some());
}

#[test]
fn the_first_format_of_a_mod_and_of_its_record_still_open() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures");
    let installed = taoyuan_mods::Installed::read(&fixtures.join("mod-1"));
    assert!(installed.faults.is_empty() && installed.edition.unwrap().things().count() == 2);
    let record = Record::<Sanguosha>::read(&fixtures.join("record-1-modded.taoyuan")).unwrap();
    assert_eq!(record.names().mods().len(), 2);
    assert!(Timeline::of(&record).events().iter().any(|event| matches!(event, Event::Reloaded { .. })));
}

#[test]
fn a_file_whose_name_only_ends_like_a_manifests_is_not_one() {
    let (home, mods) = home();
    std::fs::rename(home.path().join("mods/My/mod.ron"), home.path().join("mods/My/oldmod.ron")).unwrap();
    mods.rescan();
    assert!(mods.installed().iter().any(|it| it.id == "my" && !it.faults.is_empty()));
}

#[test]
fn a_dropped_picture_can_be_named_after_a_mods_general() {
    let key = taoyuan_art::Edit::named_by(Path::new("公孙瓒.png"), &Mods::default().names());
    assert_eq!(key.map(|key| key.to_string()).as_deref(), Some("general/gongsunzan"));
}

#[test]
fn whoever_tries_a_card_holds_it_in_the_first_turn() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("mods/made");
    std::fs::create_dir_all(&folder).unwrap();
    for file in Path::new("../../tests/fixtures/made-card-1").read_dir().unwrap().flatten() {
        std::fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    let mods = Mods::open(home.path());
    for (seed, mode) in (0..).zip(Mode::ALL.iter().copied().filter(|mode| !mode.has_draft())) {
        let mut wishes = Wishes { seed: Some(seed), ..Wishes::default() };
        wishes.variant.mode = mode;
        wishes.variant.packs.insert("made".to_owned());
        let mut game = LocalGame::holding("card_kqcdmv", &wishes, &mods, NOW).unwrap();
        game.room.handle(game.seat, Request::Delegate(true), NOW);
        while game.recorder.game.view(Viewer::Omniscient).turn.is_none() {
            assert!(game.room.tick(NOW), "{mode:?}");
            game.catch_up();
        }
        let (view, content) =
            (game.recorder.game.view(Viewer::Omniscient), game.recorder.game.content().clone());
        let hand = &view.seats[game.seat.index()].hand;
        assert_eq!(view.turn, Some(game.seat), "{mode:?}");
        assert!(
            hand.len() > 4 && hand.iter().any(|it| content.kind(it.kind).id == "card_kqcdmv"),
            "{mode:?}"
        );
        let (_, how) = AnyLocalGame::open(&keep(&mut game, home.path()), &mods, NOW).unwrap();
        assert_eq!(how, Resumed::Exactly, "{mode:?}");
    }
}

#[test]
fn consent_outlasts_a_mods_folder() {
    let (home, mods) = home();
    let edition = mods.editions().into_iter().find(|it| it.id() == "my").unwrap();
    std::fs::remove_dir_all(home.path().join("mods/My")).unwrap();
    mods.rescan();
    assert!(!mods.has("my") && mods.trusts(edition.source()));
    assert!(Mods::open(home.path()).trusts(edition.source()));
}

/// A later version may not meet a script's failure where an earlier one did. Mending the stored script acts that out.
#[test]
fn a_save_with_a_failure_that_no_longer_happens_is_watched_whole_and_resumed() {
    const FAILURE: &str = "if hit.amount > 0 { throw 7; } ";
    let (home, mods) = home();
    edit(&home, "damage(hit.source", &format!("{FAILURE}damage(hit.source"));
    mods.rescan();
    let mut game = deal(&mods);
    while game.recorder.game.bookmark().is_none_or(|position| position.switched_off.is_empty()) {
        assert!(game.room.tick(NOW), "the skill never failed");
        game.catch_up();
    }
    let path = keep(&mut game, home.path());
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace(FAILURE, "")).unwrap();

    let record = Record::<Sanguosha>::read(&path).unwrap();
    let last = game.recorder.game.view(Viewer::Omniscient);
    assert_eq!(Timeline::of(&record).view(usize::MAX, Viewer::Omniscient), last);
    let (ByGame::Sanguosha(resumed), how) = AnyLocalGame::open(&path, &mods, NOW).unwrap() else { panic!() };
    assert_eq!(how, Resumed::AtTurnStart);
    assert_eq!(resumed.recorder.game.bookmark(), game.recorder.game.bookmark());
}
