//! Records, saves, taking over, shared screens and lessons, with no window.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use taoyuan_game::{Chance, Game, Seat, SeatSet, Viewer};
use taoyuan_games::{AnyLocalGame, ByGame, LaunchError, Lesson, LocalGame, Receipt, Resumed, Wishes, review};
use taoyuan_mods::Mods;
use taoyuan_records::sanguosha::GeneralWish;
use taoyuan_records::{Archive, Record, Section, Timeline};
use taoyuan_room::{Follower, Request};
use taoyuan_sanguosha::{Answer, Content, Event, Mode, Question, Sanguosha, Scenario, Variant, View};
use taoyuan_sanguosha_bots::Level;

const NOW: Duration = Duration::ZERO;
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

fn everything(mode: Mode) -> Variant {
    let mut variant = Variant::default();
    (variant.mode, variant.packs) = (mode, Content::packs().map(str::to_owned).collect());
    variant.spell_out(|_| false);
    variant
}

fn record_text(seed: u64) -> String {
    let variant = everything(Mode::ALL[seed as usize % Mode::ALL.len()]);
    taoyuan_games::record_of_bots::<Sanguosha>(
        &variant,
        &Mods::default().content_of(&variant).unwrap(),
        None,
        Level::Normal,
        seed,
    )
    .unwrap()
    .text(None)
}

/// A game in which a bot has played the person's seat for this many answers in all.
fn played(seed: u64, answers: usize) -> LocalGame<Sanguosha> {
    let mut wishes = Wishes::default();
    (wishes.variant, wishes.players, wishes.seed) = (everything(Mode::Identity), Some(6), Some(seed));
    let mut game = LocalGame::deal(&wishes, &Default::default(), NOW).unwrap();
    game.room.handle(game.seat, Request::Delegate(true), NOW);
    (0..answers).for_each(|_| _ = game.room.tick(NOW));
    game
}

fn follow(game: &mut LocalGame<Sanguosha>, seat: Seat) -> Follower<Sanguosha> {
    let mut follower = Follower::default();
    game.sit_down(seat, NOW).into_iter().for_each(|message| follower.hear(message, |_, _| {}));
    follower
}

fn view(game: &mut LocalGame<Sanguosha>) -> View {
    follow(game, game.seat).view.unwrap()
}

fn save(game: &mut LocalGame<Sanguosha>, folder: &Path) -> std::path::PathBuf {
    let snapshot = game.snapshot(&Archive::new(folder)).unwrap();
    snapshot.write().unwrap();
    snapshot.path().to_owned()
}

fn resume(path: &Path, mods: &Mods, think: Duration) -> Result<(LocalGame<Sanguosha>, Resumed), LaunchError> {
    AnyLocalGame::open(path, mods, think).map(|opened| match opened {
        (ByGame::Sanguosha(game), how) => (game, how),
        _ => panic!("it is of another game"),
    })
}

#[test]
fn records_verify_and_a_seek_gives_the_view_of_playing_up_to_it() {
    for seed in 0..18 {
        let record = Record::<Sanguosha>::parse(&record_text(seed)).unwrap();
        assert_eq!(record.verify(), Ok(()), "seed {seed}");
        let timeline = Timeline::of(&record);
        let seats = SeatSet::table(record.summary().seats.len()).iter().map(Viewer::Seat);
        for viewer in seats.skip(seed as usize % 3).step_by(3).chain([Viewer::Omniscient, Viewer::Spectator])
        {
            timeline.walk(viewer, |moment, view, event| {
                assert!(
                    timeline.view(moment, viewer) == *view,
                    "seed {seed}, {viewer:?}, event {moment}: {event:?}"
                );
            });
        }
    }
}

#[test]
fn a_record_that_no_longer_verifies_names_the_first_difference_and_plays_in_full() {
    let text = record_text(0);
    let whole = Timeline::of(&Record::<Sanguosha>::parse(&text).unwrap());
    let hurt =
        whole.events().iter().position(|event| matches!(event, Event::Damaged { amount: 1, .. })).unwrap();
    let at = text
        .match_indices("Damaged(")
        .map(|(at, _)| at + text[at..].find("amount:").unwrap())
        .find(|&at| text[at..].starts_with("amount:1"))
        .unwrap();
    let record = Record::<Sanguosha>::parse(&format!("{}amount:7{}", &text[..at], &text[at + 8..])).unwrap();

    let divergence = record.verify().unwrap_err();
    assert_eq!(divergence.event, hurt + 1);
    assert!(divergence.recorded.contains("amount:7") && divergence.replayed.contains("amount:1"));
    assert_eq!(
        Timeline::of(&record).view(usize::MAX, Viewer::Omniscient),
        whole.view(usize::MAX, Viewer::Omniscient)
    );
    assert!(LocalGame::take_over(&record, 10, Seat::FIRST, NOW).is_ok());
    assert!(matches!(
        LocalGame::take_over(&record, hurt + 1, Seat::FIRST, NOW),
        Err(LaunchError::Diverged(_))
    ));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = record_text(1);
    for (bad, cause) in [
        (text[..text.len() / 2].to_owned(), "cut off"),
        (text[..60].to_owned(), "cut off"),
        (String::new(), "not a Taoyuan record"),
        (text.replace("format: 1", "format: 2"), "format 2"),
        (text.replace("kind:\"slash\"", "kind:\"slosh\""), "kind cannot be slosh"),
        (text.replace("game:\"sanguosha\"", "game:\"go\""), "\"go\""),
        (
            text.replace("steps: [", &format!("deep: {}\nsteps: [", "[".repeat(100_000))),
            "nested deeper than 64",
        ),
        (
            text.replace(
                "events:[",
                &format!("events:[{}", "LimitedSpent(seat:0,skill:\"niepan\"),".repeat(100)),
            ),
            "cannot exist",
        ),
        (text.replace("viewer:Omniscient", "viewer:Seat(9)"), "cannot exist"),
    ] {
        let error = Record::<Sanguosha>::parse(&bad).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause} is not in {error}");
    }
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(33 << 20).unwrap();
    assert!(Record::<Sanguosha>::read(huge.path()).unwrap_err().to_string().contains("32 MiB"));
}

#[test]
fn no_edit_of_a_number_makes_a_record_panic() {
    let (text, mut chance) = (record_text(2), Chance::new(1.into()));
    let digits: Vec<usize> = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
    let mut opened = 0;
    for round in 0..60 {
        let (mut edited, at) =
            (text.clone(), digits[chance.below(if round % 2 == 0 { 200 } else { digits.len() })]);
        edited.replace_range(at..=at, ["9", "15", "0"][round % 3]);
        let Ok(record) = Record::<Sanguosha>::parse(&edited) else { continue };
        Timeline::of(&record).walk(Viewer::Seat(Seat::FIRST), |_, _, _| {});
        _ = LocalGame::take_over(&record, 300, Seat::FIRST, NOW);
        opened += 1;
    }
    assert!(opened > 20);
}

#[test]
fn a_save_resumes_exactly_and_becomes_a_record_that_verifies() {
    for seed in 0..8 {
        let folder = tempfile::tempdir().unwrap();
        let (archive, mut game) = (Archive::new(folder.path()), played(seed, 5 + 11 * seed as usize));
        save(&mut game, folder.path());
        let seen = view(&mut game);
        drop(game);
        let (mut resumed, how) = resume(&archive.latest_save().unwrap(), &Default::default(), NOW).unwrap();
        assert!((how, view(&mut resumed)) == (Resumed::Exactly, seen));

        resumed.room.handle(resumed.seat, Request::Delegate(true), NOW);
        while resumed.room.tick(NOW) {}
        assert_eq!(Record::<Sanguosha>::read(&save(&mut resumed, folder.path())).unwrap().verify(), Ok(()));
        assert_eq!([Section::Saves, Section::Records].map(|section| archive.list(section).len()), [0, 1]);
    }
}

#[test]
fn a_save_whose_answers_no_longer_verify_resumes_from_the_start_of_its_turn() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = played(3, 200);
    let path = save(&mut game, folder.path());
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace("Number(3)", "Number(4)")).unwrap();
    let (mut resumed, how) = resume(&path, &Default::default(), NOW).unwrap();
    let place = |view: View| {
        (view.viewer(), view.round, view.turn, view.seats.iter().map(|seat| seat.general).collect::<Vec<_>>())
    };
    assert_eq!((how, place(view(&mut resumed))), (Resumed::AtTurnStart, place(view(&mut game))));

    resumed.room.handle(resumed.seat, Request::Delegate(true), NOW);
    while resumed.room.tick(NOW) {}
    assert_eq!(Record::<Sanguosha>::read(&save(&mut resumed, folder.path())).unwrap().verify(), Ok(()));
}

#[test]
fn a_named_save_is_left_as_it_is_and_a_failed_write_keeps_the_last_save() {
    let folder = tempfile::tempdir().unwrap();
    let (archive, mut game) = (Archive::new(folder.path()), played(1, 50));
    let automatic = save(&mut game, folder.path());
    for title in ["CON", "a:b", "决战."] {
        let named = archive.named_save(title, &game.recorder);
        named.write().unwrap();
        let mut saves = archive.list(Section::Saves).into_iter();
        assert!(saves.any(|save| save.summary.unwrap().title.as_deref() == Some(title)), "{title}");
    }
    let named = archive.named_save("../\"决战\"\n", &game.recorder);
    named.write().unwrap();
    assert_eq!(
        (named.path().parent(), archive.latest_save().as_ref()),
        (automatic.parent(), Some(&automatic))
    );

    let (mut resumed, before) =
        (resume(named.path(), &Default::default(), NOW).unwrap().0, std::fs::read(named.path()).unwrap());
    resumed.room.handle(resumed.seat, Request::Delegate(true), NOW);
    resumed.room.tick(NOW);
    assert_ne!(save(&mut resumed, folder.path()), named.path());
    assert_eq!(std::fs::read(named.path()).unwrap(), before);

    std::fs::write(archive.folder(Section::Records), "a file where the folder should be").unwrap();
    while game.room.tick(NOW) {}
    assert!(game.snapshot(&archive).unwrap().write().is_err());
    assert!(resume(&automatic, &Default::default(), NOW).is_ok());
}

#[test]
fn two_programs_that_go_on_with_one_save_each_keep_their_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = save(&mut played(2, 20), folder.path());
    let open = |path: &Path| resume(path, &Default::default(), NOW).unwrap().0;
    let mut games = [open(&path), open(&path)];
    let kept: Vec<_> = games
        .iter_mut()
        .zip([10, 30])
        .map(|(game, answers)| {
            game.room.handle(game.seat, Request::Delegate(true), NOW);
            (0..answers).for_each(|_| _ = game.room.tick(NOW));
            (save(game, folder.path()), view(game))
        })
        .collect();
    drop(games);

    assert_eq!((&kept[0].0, Archive::new(folder.path()).list(Section::Saves).len()), (&path, 2));
    for (path, seen) in kept {
        let mut game = open(&path);
        assert_eq!((view(&mut game), save(&mut game, folder.path())), (seen, path));
    }
}

#[test]
fn an_exported_turn_plays_out_as_it_did() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..60 {
        let mut game = played(seed, 30 + 7 * seed as usize);
        game.snapshot(&Archive::new(folder.path()));
        let scenario = Scenario::parse(&game.recorder.bug_report().unwrap()).unwrap();
        let script =
            scenario.walkthrough(&|_| Vec::new()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let (mut again, real) = (scenario.start(&|_| Vec::new()).unwrap(), view(&mut game));
        let answers = game.recorder.bug_report().unwrap().matches("Answer(who").count();
        for cue in &script.cues[..answers] {
            again.answer(cue.seat, cue.prompt, &cue.answer, &mut taoyuan_game::Events::for_bots()).unwrap();
        }
        // The dead are given no HP or skills.
        let living = |view: View| {
            (
                view.discard,
                view.seats
                    .into_iter()
                    .filter(|seat| seat.life != taoyuan_sanguosha::Life::Dead)
                    .collect::<Vec<_>>(),
            )
        };
        assert_eq!(living(again.view(real.viewer())), living(real), "seed {seed}");
    }
}

#[test]
fn at_a_shared_screen_everybody_is_asked_for_nullify_whatever_they_hold() {
    let mut wishes = Wishes::default();
    (wishes.players, wishes.people, wishes.seed) = (Some(4), 3, Some(1));
    let mut game = LocalGame::deal(&wishes, &Default::default(), NOW).unwrap();
    let people: SeatSet = game.people.iter().copied().collect();
    loop {
        while game.room.tick(Duration::MAX / 2) {}
        let seat = game.next_person().unwrap_or(game.seat);
        let offer = follow(&mut game, seat).offer.unwrap();
        if let Question::Counter { .. } = offer.prompt.question {
            return assert_eq!(game.room.prompted(), people);
        }
        // A bot makes this one answer.
        game.room.handle(seat, Request::Delegate(true), NOW);
        game.room.tick(Duration::MAX / 2);
        game.room.handle(seat, Request::Delegate(false), NOW);
    }
}

#[test]
fn people_with_a_free_choice_get_different_generals() {
    let mut wishes = Wishes::default();
    (wishes.players, wishes.people, wishes.general) = (Some(5), 4, GeneralWish::Free);
    for seed in 0..10 {
        wishes.seed = Some(seed);
        let mut game = LocalGame::deal(&wishes, &Default::default(), NOW).unwrap();
        while view(&mut game).seats.iter().any(|seat| seat.general.is_none()) {
            let Some(seat) = game.room.prompted().iter().next() else {
                assert!(game.room.tick(NOW));
                continue;
            };
            let offer = follow(&mut game, seat).offer.unwrap();
            let generals: Vec<_> = offer.options[0].1.open().collect();
            assert!(generals.len() > 15);
            game.room.handle(
                seat,
                Request::Answer { prompt: offer.id, answer: Answer::of(&generals[..1]) },
                NOW,
            );
        }
        assert_eq!(BTreeSet::from_iter(view(&mut game).seats.iter().map(|seat| seat.general)).len(), 5);
    }
}

#[test]
fn every_lesson_can_be_played_through_and_speaks_both_languages() {
    for lesson in Lesson::ALL {
        let (mut game, script) = lesson.start(NOW).unwrap();
        let mut heard = Vec::new();
        loop {
            while game.room.tick(NOW) {}
            let Some(cue) =
                follow(&mut game, Seat::FIRST).offer.and_then(|offer| script.cue(offer.id, Seat::FIRST))
            else {
                break;
            };
            heard.extend(&cue.speech);
            game.room.handle(
                Seat::FIRST,
                Request::Answer { prompt: cue.prompt, answer: cue.answer.clone() },
                NOW,
            );
        }
        assert_eq!(
            (heard.len(), game.room.failure()),
            (script.cues.iter().flat_map(|cue| &cue.speech).count(), None),
            "{}",
            lesson.id
        );
        heard.push(script.closing.as_ref().unwrap());
        assert!(
            heard.len() > 5 && heard.iter().all(|speech| speech.keys().eq(["en", "zh"])),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn format_1_opens_whole() {
    let record = Record::<Sanguosha>::read(&Path::new(FIXTURES).join("record-1.taoyuan")).unwrap();
    let end = Timeline::of(&record).view(usize::MAX, Viewer::Spectator);
    assert!(
        end.outcome.is_some()
            && (end.outcome.map(|it| it.winners), end.round)
                == (record.summary().outcome.map(|it| it.winners), record.summary().rounds)
    );

    let path = Path::new(FIXTURES).join("save-1.taoyuan");
    let rounds = Record::<Sanguosha>::read(&path).unwrap().summary().rounds;
    assert_eq!(view(&mut resume(&path, &Default::default(), NOW).unwrap().0).round, rounds);
}

#[test]
fn a_review_marks_the_win_that_was_passed_up() {
    let folder = tempfile::tempdir().unwrap();
    let (path, seats) =
        (folder.path().join("s.ron"), r#"(role: Rebel, hp: 1, hand: ["slash"]), (role: Lord, hp: 1)"#);
    std::fs::write(&path, format!(r#"(format: 1, position: (seats: [{seats}], deck: ["duel", "slash"]))"#))
        .unwrap();
    let mut game = LocalGame::from_scenario(&path, &Wishes::default(), &Default::default(), NOW).unwrap();
    let (seat, prompt) = (game.seat, follow(&mut game, Seat::FIRST).offer.unwrap().id);
    game.room.handle(seat, Request::Answer { prompt, answer: Answer::Pass }, NOW);
    game.room.handle(seat, Request::Delegate(true), NOW);
    while game.room.tick(NOW) {}
    let record = Record::<Sanguosha>::read(&save(&mut game, folder.path())).unwrap();
    let [misstep] = &review(&record, seat).unwrap()[..] else { panic!("not one misstep") };
    assert_eq!((misstep.moment, &misstep.given, misstep.regret.before), (0, &Answer::Pass, 1.0));
    assert!(misstep.regret.after < 0.9 && misstep.regret.better != Answer::Pass);
    let Answer::Confirm(picks) = misstep.advice().answer else { panic!("no picks") };
    for (made, &pick) in picks.iter().enumerate() {
        assert!(misstep.offer.after(&picks[..made]).unwrap().open().any(|open| open == pick));
    }
    assert_eq!(misstep.offer.after(&picks).unwrap().unfinished, None);
    assert!(review(&record, Seat::new(1).unwrap()).unwrap().is_empty());
}

#[test]
fn a_game_with_a_free_choice_for_all_is_resumed_at_any_moment_of_the_choosing() {
    let (folder, mut wishes) = (tempfile::tempdir().unwrap(), Wishes::default());
    (wishes.variant.house.free_choice, wishes.players, wishes.seed) = (true, Some(10), Some(1));
    let mut game = LocalGame::deal(&wishes, &Default::default(), NOW).unwrap();
    game.room.handle(game.seat, Request::Delegate(true), NOW);
    let mut answers = 0;
    while view(&mut game).seats.iter().any(|seat| seat.general.is_none()) {
        assert!(game.room.tick(NOW));
        let (mut resumed, how) = resume(&save(&mut game, folder.path()), &Default::default(), NOW).unwrap();
        assert_eq!((view(&mut resumed), how), (view(&mut game), Resumed::Exactly));
        answers += 1;
    }
    assert!(answers > 10, "nobody had to choose again");
}

#[test]
fn format_1_still_deals_the_lord_the_generals_that_it_did() {
    let record = Record::<Sanguosha>::read(&Path::new(FIXTURES).join("record-1.taoyuan")).unwrap();
    assert!(record.replay(record.summary().seats.len()).is_ok());
}

#[test]
fn each_record_that_is_received_is_filed_once_and_over_nothing() {
    let (data, gift) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let archive = Archive::new(data.path());
    let fixture = |name: &str| std::fs::read_to_string(Path::new(FIXTURES).join(name)).unwrap();
    let (own, other) = (fixture("record-1.taoyuan"), fixture("record-1-mahjong.taoyuan"));
    taoyuan_files::write_file(&archive.path(Section::Records, "0"), &own).unwrap();
    let texts = [
        other.clone(),
        format!("\u{feff}{}", other.replace('\n', "\r\n")),
        own.clone(),
        // Another game of the same second.
        other.replacen("rounds:", "rounds: 1", 1).replacen("rounds: 1 ", "rounds: 1", 1),
        fixture("save-1.taoyuan"),
        own[..own.floor_char_boundary(own.len() / 2)].to_owned(),
    ];
    let file = |(at, text)| {
        let path = gift.path().join(format!("{at}.taoyuan"));
        std::fs::write(&path, text).map(|()| path).unwrap()
    };
    let files = Vec::from_iter(texts.iter().enumerate().map(file));

    let first = Receipt::of(files.clone(), &archive);
    assert_eq!((first.filed, first.known), (3, 2), "{first:?}");
    assert_eq!(Vec::from_iter(first.unreadable.iter().map(|(file, _)| file)), [&files[5]]);
    let again = Receipt::of(files, &archive);
    assert_eq!((again.filed, again.known), (0, 5));
    let (records, saves) = (archive.list(Section::Records), archive.list(Section::Saves));
    assert_eq!((records.iter().filter(|it| Archive::is_received(&it.path)).count(), records.len()), (2, 3));
    assert_eq!(std::fs::read_to_string(archive.path(Section::Records, "0")).unwrap(), own);
    assert_eq!((saves.len(), archive.latest_save()), (1, None));
}
