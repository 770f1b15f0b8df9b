//! Positions in which any sensible player does the same thing.

use taoyuan_bots::Level::{self, Easy, Normal};
use taoyuan_sanguosha::{Event, Sanguosha, Scenario};
use taoyuan_table::{Game, Scrutiny, Viewer, play_out};

/// What bots do in the first `turns` turns from a position, as lines such as `P1 slash [P2]`.
/// The deck holds only Jinks on top, so that draws bring no ideas.
fn deeds(level: Level, seats: &str, turns: usize) -> Vec<String> {
    let text = format!("(format: 1, position: (seats: [{seats}], deck: {:?}))", ["jink"; 8]);
    let mut game: Sanguosha = Scenario::parse(&text).unwrap().start(&|_| Vec::new()).unwrap();
    let content = game.content().clone();
    let mut bots: Vec<_> = game.seats().iter().map(|seat| level.bot(&game, seat, 0.into())).collect();
    let (mut deeds, mut ended) = (Vec::new(), 0);
    play_out(&mut game, &mut bots, Scrutiny::None, |event| match event {
        _ if ended == turns => {}
        Event::TurnEnded { .. } => ended += 1,
        Event::Used { seat, kind, targets, .. } => {
            deeds.push(format!("{seat} {} {targets:?}", content.kind(*kind).id))
        }
        Event::Invoked { seat, skill, targets } => {
            deeds.push(format!("{seat} {} {targets:?}", content.skill(*skill).id))
        }
        _ => {}
    });
    assert!(game.view(Viewer::Spectator).outcome.is_some());
    deeds
}

#[test]
fn a_rebel_attacks_the_lord_and_a_loyalist_saves_him() {
    let seats =
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, hp: 1), (role: Loyalist, hand: ["peach"]), ()"#;
    for level in [Easy, Normal] {
        assert_eq!(deeds(level, seats, 1), ["P1 slash [P2]", "P3 peach [P2]"]);
    }
}

#[test]
fn a_bot_saves_itself_but_not_its_enemy() {
    let seats = r#"(role: Rebel, hp: 1, hand: ["peach", "slash"]), (role: Lord, hp: 1), (role: Rebel, hand: ["peach"]), (), ()"#;
    assert_eq!(deeds(Easy, seats, 1), ["P1 peach [P1]", "P1 slash [P2]"]);
}

#[test]
fn only_normal_turns_on_whoever_attacked_the_lord() {
    let seats = r#"(role: Rebel, hand: ["slash"]), (role: Loyalist, hand: ["slash"]), (role: Renegade, hp: 2), (role: Lord)"#;
    assert_eq!(deeds(Normal, seats, 2), ["P1 slash [P4]", "P2 slash [P1]"]);
    assert_eq!(deeds(Easy, seats, 2), ["P1 slash [P4]", "P2 slash [P3]"]);
}

#[test]
fn a_rebel_saves_somebody_who_has_shown_themselves_a_rebel() {
    let seats = r#"(role: Rebel, hp: 1, hand: ["slash"]), (role: Lord, hand: ["slash"]), (), (role: Rebel, hand: ["peach"]), ()"#;
    assert_eq!(deeds(Normal, seats, 2), ["P1 slash [P2]", "P2 slash [P1]", "P4 peach [P1]"]);
}

#[test]
fn only_an_enemy_nullifies_ex_nihilo() {
    let with =
        |role| format!(r#"(role: Lord, hand: ["ex_nihilo"]), (role: {role}, hand: ["nullify"]), (), ()"#);
    assert_eq!(deeds(Normal, &with("Loyalist"), 1), ["P1 ex_nihilo [P1]"]);
    assert_eq!(deeds(Normal, &with("Rebel"), 1), ["P1 ex_nihilo [P1]", "P2 nullify []"]);
}

#[test]
fn a_loyalist_heals_the_lord_with_a_skill_and_lifts_his_indulgence() {
    let seats = r#"(general: "huatuo", role: Loyalist, hand: ["dismantle", "lightning"]),
        (role: Lord, hp: 2, judgement: ["indulgence"]), (), ()"#;
    assert_eq!(deeds(Normal, seats, 1), ["P1 qingnang [P2]", "P1 dismantle [P2]"]);
}

#[test]
fn a_renegade_does_not_finish_the_lord_early() {
    let seats = r#"(role: Renegade, hand: ["slash", "arrow_barrage"]), (role: Lord, hp: 1), (role: Rebel)"#;
    assert_eq!(deeds(Normal, seats, 1), ["P1 slash [P3]"]);
}
