//! Mahjong in the same records, saves and rooms.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use taoyuan_game::{Advice, Seat, SeatSet, Signal, Viewer};
use taoyuan_games::{AnyLocalGame, AnyVariant, ByGame, LocalGame, Resumed, review};
use taoyuan_mahjong::{Answer, Mahjong, Options, Preset, Prompt, Rules, View};
use taoyuan_records::{Archive, Record, Timeline};
use taoyuan_room::{Denial, Follower, MAX_REQUEST, Message, Petition, Request, RoomOptions};
use taoyuan_sanguosha_bots::Level;

const NOW: Duration = Duration::ZERO;
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

fn played(answers: usize) -> LocalGame<Mahjong> {
    let rules = Rules::new(Preset::built_in()[1].clone(), Options::default()).unwrap();
    let mut game = LocalGame::new_match(&Arc::new(rules), Level::Normal, Some(2), NOW).unwrap();
    game.room.handle(game.seat, Request::Delegate(true), NOW);
    (0..answers).for_each(|_| _ = game.room.tick(NOW));
    game
}

fn view(game: &mut LocalGame<Mahjong>) -> View {
    let mut follower = Follower::default();
    game.sit_down(game.seat, NOW).into_iter().for_each(|message| follower.hear(message, |_, _| ()));
    assert_eq!(follower.desyncs, 0);
    follower.view.unwrap()
}

fn resume(path: &Path) -> (LocalGame<Mahjong>, Resumed) {
    let (ByGame::Mahjong(game), how) = AnyLocalGame::open(path, &Default::default(), NOW).unwrap() else {
        panic!()
    };
    (game, how)
}

#[test]
fn a_save_goes_on_exactly_or_else_from_the_start_of_its_round() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), played(500));
    let save = game.snapshot(&Archive::new(folder.path())).unwrap();
    save.write().unwrap();
    let ((mut resumed, how), before) = (resume(save.path()), view(&mut game));
    assert_eq!((how, view(&mut resumed)), (Resumed::Exactly, before.clone()));

    let text = std::fs::read_to_string(save.path()).unwrap();
    std::fs::write(save.path(), text.replacen("why:Win", "why:FlowerPig", 1)).unwrap();
    let (mut resumed, how) = resume(save.path());
    let after = view(&mut resumed);
    assert_eq!(
        (how, after.round, after.dealer, after.wall),
        (Resumed::AtTurnStart, before.round, before.dealer, 55)
    );
    assert!(
        after.round > 1
            && before.seats().all(|(seat, it)| after.seat(seat).score == it.score - before.gain(seat))
    );
}

#[test]
fn seeking_gives_each_viewer_what_following_the_events_does_and_a_seat_can_be_taken_over() {
    let record = Record::<Mahjong>::read(&Path::new(FIXTURES).join("record-1-mahjong.taoyuan")).unwrap();
    let timeline = Timeline::of(&record);
    for viewer in SeatSet::table(4).iter().map(Viewer::Seat).chain([Viewer::Spectator]) {
        timeline.walk(viewer, |moment, view, _| assert_eq!(*view, timeline.view(moment, viewer), "{moment}"));
    }
    let end = timeline.view(usize::MAX, Viewer::Spectator);
    assert!(end.seats().map(|(_, it)| Some(it.score)).eq(record.summary().seats.iter().map(|it| it.score)));
    assert!(end.winners.is_some() && record.verify().is_ok());
    assert!(view(&mut LocalGame::take_over(&record, 60, Seat::FIRST, NOW).unwrap()).wall < 63);
    assert_eq!(resume(&Path::new(FIXTURES).join("save-1-mahjong.taoyuan")).1, Resumed::Exactly);
}

#[test]
fn no_edit_of_a_records_numbers_makes_it_panic() {
    let text = std::fs::read_to_string(Path::new(FIXTURES).join("record-1-mahjong.taoyuan")).unwrap();
    let digits: Vec<usize> = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
    let (mut chance, mut opened) = (taoyuan_game::Chance::new(1.into()), 0);
    for _ in 0..400 {
        let (at, with) = (
            *chance.choose(&digits).unwrap(),
            *chance.choose(&["0", "9", "15", "255", "2147483647"]).unwrap(),
        );
        let Ok(record) = Record::<Mahjong>::parse(&[&text[..at], with, &text[at + 1..]].concat()) else {
            continue;
        };
        let words = taoyuan_words::Text::new(taoyuan_words::Language::English);
        Timeline::of(&record).walk(Viewer::Omniscient, |_, view, event| {
            _ = taoyuan_text::Announcer(&words).event(view, event)
        });
        _ = LocalGame::take_over(&record, usize::MAX, Seat::FIRST, NOW);
        opened += 1;
    }
    assert!(opened > 50, "only {opened} opened");
}

#[test]
fn the_largest_house_rule_goes_whole_into_a_rooms_options_and_into_one_request() {
    let name = |index: usize| format!("{}{index:02}", "𠀀".repeat(22));
    let fans = (0..24).map(|it| {
        format!(
            "(id: {:?}, when: [AllTriplets, TwoFiveEight, KongDiscard, NoTerminals], factor: 63),",
            name(it)
        )
    });
    let text = format!("(format: 1, tile_counts: true, fans: [{}])", fans.collect::<String>());
    let fans = (0..24).map(|it| (name(it), 64)).collect();
    let mut options = Options { fans, swap_three: Some(false), self_draw_bonus: true, ..Options::default() };
    options.copies = taoyuan_mahjong::Tile::suited().map(|tile| (tile, 3)).collect();
    let variant =
        ByGame::Mahjong(Arc::new(Rules::new(Preset::parse(&name(0), &text).unwrap(), options).unwrap()));
    let mut room = RoomOptions::default();
    variant.set_room(&mut room);
    assert_eq!(AnyVariant::of_room(&room), Some(variant));
    let request = Petition::Create { options: room.clone(), password: "𠀀".repeat(64) };
    assert!(postcard::to_allocvec(&request).unwrap().len() + 10 < MAX_REQUEST);

    room.seats = 5;
    assert_eq!(AnyVariant::of_room(&room), None);
}

#[test]
fn mahjong_has_no_signals() {
    let mut game = played(40);
    game.collect();
    game.room.handle(game.seat, Request::Signal(Signal::SaveMe), NOW);
    assert!(matches!(game.collect()[..], [Message::Unheard(Denial::NotNow)]));
}

/// The record of four rounds in which the player asks for a hint at every decision.
fn coached(choose: impl Fn(&View, Advice<Answer>) -> Answer) -> (Record<Mahjong>, Seat) {
    let options = Options { rounds: 4, ..Options::default() };
    let rules = Arc::new(Rules::new(Preset::built_in()[1].clone(), options).unwrap());
    let mut game = LocalGame::new_match(&rules, Level::Easy, Some(2), NOW).unwrap();
    let (seat, mut follower) = (game.seat, Follower::default());
    loop {
        while game.room.tick(NOW) {}
        game.collect().into_iter().for_each(|message| follower.hear(message, |_, _| ()));
        let (Some(view), Some(offer)) = (&follower.view, &follower.offer) else { break };
        game.room.handle(seat, Request::Hint, NOW);
        game.room.tick(NOW);
        let answer = match game.collect().pop() {
            Some(Message::Hint(advice)) => choose(view, advice),
            _ if offer.prompt == Prompt::NextRound => Answer::Pass,
            _ => panic!("no hint for {:?}", offer.prompt),
        };
        game.room.handle(seat, Request::Answer { prompt: offer.id, answer }, NOW);
    }
    let folder = tempfile::tempdir().unwrap();
    let snapshot = game.snapshot(&Archive::new(folder.path())).unwrap();
    snapshot.write().unwrap();
    (Record::read(snapshot.path()).unwrap(), seat)
}

#[test]
fn a_review_has_nothing_against_a_player_who_took_every_hint() {
    let (record, seat) = coached(|_, advice| advice.answer);
    assert!(record.summary().outcome.is_some() && review(&record, seat).unwrap().is_empty());
}

#[test]
fn a_review_marks_the_worst_discards_of_a_player_who_breaks_up_pairs() {
    let (record, seat) = coached(|view, advice| {
        let hand = view.seat(view.viewer().seat().unwrap()).hand;
        let Answer::Discard(advised) = advice.answer else { return advice.answer };
        // A void suit must still go first.
        let paired = hand.kinds().find(|&tile| tile.suit() == advised.suit() && hand.count(tile) > 1);
        Answer::Discard(paired.unwrap_or(advised))
    });
    let missteps = review(&record, seat).unwrap();
    assert!((1..=3).contains(&missteps.len()) && missteps.is_sorted_by_key(|it| it.moment));
    for misstep in missteps {
        let (Answer::Discard(given), Answer::Discard(better)) = (misstep.given, misstep.regret.better) else {
            panic!("{:?} was the hint's own answer", misstep.given)
        };
        let then = Timeline::of(&record).view(misstep.moment, Viewer::Seat(seat));
        let own = then.seat(seat);
        assert!(own.must_discard() && own.hand.count(given) > 1 && own.hand.count(better) > 0);
        assert!(misstep.round == u16::from(then.round) && misstep.regret.before > misstep.regret.after);
    }
}
