//! What is worked out from a record of Sanguosha: each seat's reckoning, and its judgements.

use std::time::Duration;

use taoyuan_game::{Game, Seat, Viewer};
use taoyuan_records::sanguosha::{Judgements, Origin, Reckoning, SeatReckoning};
use taoyuan_records::{Record, Recorded, Recorder, Timeline};
use taoyuan_room::Entry;
use taoyuan_sanguosha::{Content, Event, Question, Sanguosha};

const PINNED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/pinned");

pub(crate) fn pinned(name: &str) -> Record<Sanguosha> {
    Record::read(format!("{PINNED}/{name}.taoyuan").as_ref()).unwrap()
}

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// The record of these answers, each by the seat with that number. Every other prompt is passed, up to the
/// next play phase.
fn played(position: &str, answers: &[(usize, &str)]) -> Record<Sanguosha> {
    let scenario = format!(r#"(format: 1, packs: ["all"], position: ({position}), steps: [])"#);
    let (origin, content) = (Origin::Scenario(scenario), Content::load(["all"]).unwrap());
    let game = Sanguosha::start(&origin, &content).unwrap().0;
    let mut recorder = Recorder::new(&origin, vec!["all".to_owned()], game);
    let mut answers = answers.iter().peekable();
    while let Some(asked) = recorder.game.unanswered().iter().next() {
        let is_playing = recorder.game.prompt(asked).is_some_and(|it| matches!(it.question, Question::Play));
        let mut say = |seat, words: &str| {
            recorder.note(&Entry { seat, words: words.to_owned(), at: Duration::ZERO }).is_some()
        };
        if answers.next_if(|&&(number, words)| say(seat(number - 1), words)).is_some() {
            continue;
        }
        if is_playing {
            break;
        }
        assert!(say(asked, "pass"), "{asked} cannot pass");
    }
    assert_eq!(answers.next(), None);
    Record::parse(&recorder.text(None)).unwrap()
}

fn each<T>(reckoning: &Reckoning, figure: impl Fn(&SeatReckoning) -> T) -> Vec<T> {
    reckoning.seats.iter().map(figure).collect()
}

#[test]
fn a_peach_is_credited_to_its_user_though_jiuyuan_doubles_it() {
    let reckoning = Reckoning::of(&played(
        r#"seats: [
            (role: Rebel, hand: ["slash/spade/7/0"]),
            (general: "sunquan", role: Lord, hp: 1),
            (general: "ganning", role: Loyalist, hand: ["peach/heart/3/0"]),
            (role: Rebel),
            (role: Renegade),
        ]"#,
        &[(1, "confirm card:slash/spade/7/0 seat:2"), (3, "confirm card:peach/heart/3/0")],
    ));
    assert_eq!(
        each(&reckoning, |it| (it.dealt, it.taken, it.healed))[..3],
        [(1, 0, 0), (0, 1, 0), (0, 0, 2)]
    );
    assert_eq!((each(&reckoning, |it| it.points), reckoning.best), (vec![3 + 2, 3, 3 + 2 * 2, 3, 3], None));
}

#[test]
fn beige_is_credited_to_its_owner_through_a_retrial() {
    let reckoning = Reckoning::of(&played(
        r#"deck: ["♠"], seats: [
            (hand: ["slash/spade/7/0"]),
            (),
            (general: "caiwenji", hand: ["slash/club/7/0"]),
            (general: "simayi", hand: ["peach/heart/3/0"]),
        ]"#,
        &[
            (1, "confirm card:slash/spade/7/0 seat:2"),
            (3, "confirm card:slash/club/7/0"),
            (4, "confirm card:peach/heart/3/0"),
        ],
    ));
    assert_eq!(each(&reckoning, |it| it.healed), [0, 0, 1, 0]);
}

#[test]
fn killing_an_ally_costs_points_and_the_best_is_among_the_winners() {
    let reckoning = Reckoning::of(&played(
        r#"seats: [
            (role: Loyalist, hand: ["slash/spade/7/0"]),
            (role: Lord, hp: 1, hand: ["slash/club/7/0"]),
            (role: Rebel),
            (role: Rebel),
            (role: Renegade),
        ]"#,
        &[(1, "confirm card:slash/spade/7/0 seat:2")],
    ));
    assert_eq!(each(&reckoning, |it| it.points), [3 - 2 - 4, 0, 10 + 3, 10 + 3, 3]);
    assert_eq!(each(&reckoning, |it| (it.kills, it.last_hand.len()))[..2], [(1, 0), (0, 1)]);
    assert_eq!(reckoning.best, Some(seat(2)));
}

#[test]
fn the_reckoning_of_a_whole_game_adds_up() {
    for name in ["identity-standard", "identity-all", "2v2", "landlord"] {
        let record = pinned(name);
        let (reckoning, timeline) = (Reckoning::of(&record), Timeline::of(&record));
        let (mut taken, mut healed) = (0, 0);
        timeline.walk(Viewer::Omniscient, |_, view, event| match *event {
            Event::Damaged { amount, .. } => taken += amount as u32,
            Event::Recovered { amount, .. } => healed += amount as u32,
            Event::Died { seat, .. } => {
                assert_eq!(reckoning.seats[seat.index()].last_hand, view.seats[seat.index()].hand, "{name}")
            }
            _ => {}
        });
        assert_eq!(each(&reckoning, |it| it.taken).iter().sum::<u32>(), taken, "{name}");
        assert_eq!(each(&reckoning, |it| it.healed).iter().sum::<u32>(), healed, "{name}");
        let (winners, best) = (record.summary().outcome.unwrap().winners, reckoning.best.unwrap());
        let points = |seat: Seat| reckoning.seats[seat.index()].points;
        assert!(winners.contains(best) && winners.iter().all(|it| points(it) <= points(best)), "{name}");
    }
}

#[test]
fn a_record_that_names_seats_beyond_its_table_is_still_reckoned() {
    let text = std::fs::read_to_string(format!("{PINNED}/identity-standard.taoyuan")).unwrap();
    let text = text.replace("victim:0", "victim:15").replace("source:1", "source:14");
    let record = Record::parse(&text.replace("winners:6", "winners:32768")).unwrap();
    let reckoning = Reckoning::of(&record);
    assert_eq!((reckoning.seats.len(), reckoning.best), (5, None));
}

#[test]
fn a_judgement_counts_by_the_card_first_turned_up() {
    let record = played(
        r#"phase: None, deck: ["♠7"], seats: [
            (judgement: ["indulgence ♥6"]),
            (general: "simayi", hand: ["peach/heart/3/0"]),
            (),
        ]"#,
        &[(2, "confirm card:peach/heart/3/0")],
    );
    let judgements = Judgements::of(&record, seat(0));
    let (took_effect, favourable) =
        (judgements.by_cause["card-indulgence"].took_effect, judgements.favourable);
    assert_eq!((took_effect.count, took_effect.hits, took_effect.expected), (1, 1, 0.75));
    assert_eq!((favourable.count, favourable.hits, favourable.expected), (1, 0, 0.25));
    assert_eq!(Judgements::of(&record, seat(1)), Judgements::default());
}

#[test]
fn a_card_that_was_put_on_the_deck_says_nothing_of_the_deck() {
    let position = r#"seats: [
        (general: "shenlvmeng", hand: ["slash/spade/7/0"]),
        (hand: ["peach/heart/3/0"], equipment: ["eight_trigrams"]),
        (),
    ]"#;
    let answers = [
        (1, "confirm skill:gongxin seat:2"),
        (1, "confirm card:peach/heart/3/0"),
        (1, "confirm option:gongxin_deck"),
        (1, "confirm card:slash/spade/7/0 seat:2"),
        (2, "confirm skill:eight_trigrams"),
    ];
    let causes =
        |answers| Vec::from_iter(Judgements::of(&played(position, answers), seat(1)).by_cause.into_keys());
    assert_eq!(causes(&answers[3..]), ["card-eight_trigrams"]);
    assert!(causes(&answers[..]).is_empty());
}
