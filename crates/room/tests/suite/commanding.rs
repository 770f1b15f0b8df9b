//! One person playing a whole camp.

use taoyuan_sanguosha::{Answer, Question};

use crate::sitting::{Sitting, seat};

/// It is the play phase of the first seat, a vanguard of the second.
fn table(commanded: bool, people: &[usize]) -> Sitting {
    let seats = r#"(hand: ["ex_nihilo"]), (), (hand: ["nullify"]), (hand: ["jink"]), (), ()"#;
    Sitting::at(&format!("mode: ThreeVsThree, commanded: {commanded}, seats: [{seats}]"), people)
}

#[test]
fn a_commander_is_asked_for_each_seat_of_the_camp_and_first_for_those_with_a_choice() {
    let mut sitting = table(true, &[2, 5]);
    let hands = sitting.clients[1].follower.view.iter().flat_map(|view| &view.seats).map(|it| it.hand.len());
    assert_eq!(Vec::from_iter(hands), [1, 0, 1, 0, 0, 0]);
    let asked = |sitting: &Sitting| {
        sitting.prompt(2).map(|(seat, prompt)| (seat.number(), prompt.question == Question::Play))
    };
    assert_eq!(asked(&sitting), Some((1, true)));
    sitting.use_card(2, &[]);
    for number in [3, 1, 2] {
        assert_eq!(asked(&sitting), Some((number, false)));
        sitting.answer(2, Answer::Pass);
    }
    assert_eq!((asked(&sitting), sitting.prompt(5).map(|(seat, _)| seat)), (None, Some(seat(4))));
}

#[test]
fn a_vanguard_is_left_to_its_own_person_and_without_the_house_rule_to_a_bot() {
    let sitting = table(true, &[1, 2]);
    assert!(sitting.prompt(1).is_some() && sitting.prompt(2).is_none());
    let sitting = table(false, &[2]);
    assert!(sitting.prompt(2).is_none());
    assert!(sitting.clients[1].follower.view.as_ref().unwrap().seats[0].hand.is_empty());
}
