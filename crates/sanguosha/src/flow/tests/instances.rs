//! One layer silences skills and lets them lie dormant, whichever skills they are.

use taoyuan_game::{Game, Seat, Viewer};

use super::check;
use crate::flow::Sanguosha;
use crate::scenario::Scenario;
use crate::state::Memory;
use crate::terms::GeneralSlot;

fn start(seats: &str) -> Sanguosha {
    let text = format!("(format: 1, position: (seats: [{seats}]))");
    Scenario::parse(&text).unwrap().start(&|_| Vec::new()).unwrap()
}

#[test]
fn a_silenced_seat_keeps_only_its_locked_skills_and_its_equipment_until_the_turn_ends() {
    check(
        r#"(skills: ["hush"], hand: ["slash ♠7", "slash ♠8", "slash ♦6"], equipment: ["crossbow"]),
        (skills: ["ganglie", "qingguo", "mashu"], hand: ["dismantle ♠3"], equipment: ["renwang_shield"]), (), ()"#,
        r#"Use(who: "P1", skill: "hush", on: ["P2"]),
        Has(who: "P2", skills: ["ganglie", "qingguo", "mashu"], distance: {"P4": 1}),
        Use(who: "P1", card: "slash ♠7", on: ["P2"]),
        Has(who: "P2", hp: 4),
        Use(who: "P1", card: "slash ♦6", on: ["P2"]),
        Until(who: "P2", asked: "jink"),
        Refused(step: Use(who: "P2", skill: "qingguo", card: "dismantle"), because: "not_offered"),
        Pass(who: "P2"),
        Has(who: "P2", hp: 3),
        Asked(for: "ganglie", were: []),
        Pass(who: "P1"),
        Has(who: "P2", effects: [])"#,
    );
}

#[test]
fn a_dormant_skill_changes_nothing_and_is_never_forced_until_using_one_wakes_them_all() {
    let seats = r#"(skills: ["burn"]), (skills: ["tinder", "mashu"], dormant: ["tinder", "mashu"]), (), ()"#;
    let burn = r#"Use(who: "P1", skill: "burn", on: ["P2"]), Until(who: "P2", asked: "tinder"),"#;
    check(
        seats,
        &format!(r#"{burn} Pass(who: "P2"), Has(who: "P2", hp: 3, skills: [], distance: {{"P4": 2}})"#),
    );
    check(
        seats,
        &format!(
            r#"{burn} Invoke(who: "P2", skill: "tinder"),
            Has(who: "P2", hp: 2, skills: ["tinder", "mashu"], distance: {{"P4": 1}})"#
        ),
    );
}

#[test]
fn no_bot_learns_of_anothers_dormant_skill() {
    let game = start(r#"(), (skills: ["ganglie"], dormant: ["ganglie"])"#);
    let (first, second) = (Seat::FIRST, Seat::new(1).unwrap());
    assert_eq!((game.sight(first).skills(second).count(), game.sight(second).skills(second).count()), (0, 1));
    assert!(!game.sight(first).answers_damage(second));
    assert!(game.view(Viewer::Seat(first)).seats[1].skills.is_empty());
}

#[test]
fn two_generals_of_one_seat_each_have_their_own_copy_of_a_skill() {
    let mut game = start(r#"(skills: ["mashu"]), (), (), (), (), (), (), ()"#);
    let (mashu, across) = (game.content.find_skill("mashu").unwrap(), Seat::new(4).unwrap());
    game.gain_skill(Seat::FIRST, mashu);
    assert_eq!(game.query(Seat::FIRST).distance(Seat::FIRST, across), 3);
    game.gain_skill_in(Seat::FIRST, GeneralSlot::Deputy, mashu);
    assert_eq!(game.query(Seat::FIRST).distance(Seat::FIRST, across), 2);
}

#[test]
fn a_bookmark_keeps_what_is_dormant_and_what_is_remembered() {
    let mut game = start(
        r#"(skills: ["mashu", "ganglie"], dormant: ["ganglie"], equipment: ["crossbow"],
        memories: {"mashu": Number(3), "crossbow": Seats(["P2"])}), ()"#,
    );
    let mashu = game.content.find_skill("mashu").unwrap();
    assert_eq!(game.player(Seat::FIRST).skills.memory(mashu), Memory::Number(3));
    game.keep_bookmarks();
    game.move_bookmark(Seat::FIRST, None);
    let resumed = game.bookmark().unwrap().start(game.content()).unwrap();
    assert_eq!(resumed.player(Seat::FIRST).skills, game.player(Seat::FIRST).skills);

    game.lose_skill(Seat::FIRST, mashu);
    game.gain_skill(Seat::FIRST, mashu);
    assert_eq!(game.player(Seat::FIRST).skills.memory(mashu), Memory::Nothing);
}
