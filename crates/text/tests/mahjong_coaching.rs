//! Mahjong's hints and reviews, in both languages.

use std::collections::BTreeSet;

use taoyuan_game::{Advice, Regret, RunnerUp, Seat};
use taoyuan_mahjong::{Answer, Motive, Prompt, Suit};
use taoyuan_text::Announcer;
use taoyuan_words::{Language, Text};

fn discard(tile: &str) -> Answer {
    Answer::Discard(tile.parse().unwrap())
}

fn hint(reason: &str) -> Advice<Answer> {
    Advice {
        answer: discard("2m"),
        reason: reason.to_owned(),
        seat: Seat::new(3),
        certainty: 80,
        chance: 35,
        runner_up: Some(RunnerUp { answer: discard("1s"), chance: 38 }),
        expects: Vec::new(),
    }
}

#[test]
fn every_motive_has_a_whole_sentence_of_its_own() {
    for text in Language::ALL.map(Text::new) {
        let said = Motive::ALL.iter().map(|motive| Announcer(&text).advice(Prompt::Turn, &hint(motive.id())));
        let said = BTreeSet::from_iter(said);
        assert_eq!(said.len(), Motive::ALL.len());
        said.iter().for_each(|line| assert!(!line.contains('{') && !line.contains("  "), "{line:?}"));
    }
}

#[test]
fn a_hint_names_the_answer_the_rival_and_the_chances() {
    let (text, advice) = (Text::new(Language::English), hint(Motive::SafeInVoid.id()));
    assert_eq!(
        Announcer(&text).advice(Prompt::Turn, &advice),
        "Discard 2 of Characters: North looks ready (about 80%), but cannot win on their void suit \
         (about 35% to win this hand)"
    );
    assert_eq!(
        Announcer(&text).runner_up(Prompt::Turn, &advice).unwrap(),
        "Next best: Discard 1 of Bamboo (about 38%)"
    );
}

#[test]
fn a_win_is_given_no_chance_and_an_unknown_reason_is_the_general_one() {
    let text = Text::new(Language::Chinese);
    let said = |advice| Announcer(&text).advice(Prompt::Turn, &advice);
    assert_eq!(said(Advice { answer: Answer::Win, ..hint(Motive::Win.id()) }), "胡：牌已经成了，落袋为安");
    assert_eq!(said(hint("from-a-newer-server")), said(hint(Motive::Balance.id())));
}

#[test]
fn the_opening_answers_name_their_tiles_and_suit() {
    let text = Text::new(Language::Chinese);
    let swap = Answer::Swap("119p".parse().unwrap());
    assert_eq!(Announcer(&text).answer(Prompt::Swap, swap), "换出一筒、一筒、九筒");
    assert_eq!(Announcer(&text).answer(Prompt::Void, Answer::Void(Suit::Bamboo)), "缺条");
}

#[test]
fn a_mistake_is_told_in_signed_points() {
    let (text, regret) =
        (Text::new(Language::Chinese), Regret { better: Answer::Win, before: 4.0, after: -0.34 });
    assert_eq!(
        Announcer(&text).regret(Prompt::Turn, discard("5p"), &regret),
        "预期得分 +4.0 → -0.3\n实战：打五筒\n更好：胡"
    );
}
