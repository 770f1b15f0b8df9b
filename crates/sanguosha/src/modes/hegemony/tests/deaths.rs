//! What a death brings, and when it ends the game.

use crate::scenario::{check_at_six, check_in};
use crate::terms::Mode;

#[test]
fn one_who_dies_unknown_uses_up_room_or_is_a_careerist() {
    check_at_six(
        &[
            r#"(generals: ["[gzxuhuang]", "[gzcaoren]"], hand: ["slash"])"#,
            "(kingdom: Wei, hp: 1)",
            "(role: Wei)",
            "(role: Wei)",
        ],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Has(who: "P2", role: Wei),
        Reveal(who: "P1", generals: ["gzxuhuang"]),
        Has(who: "P1", role: Careerist)"#,
    );
    check_at_six(
        &[r#"(role: Wei, hand: ["slash"])"#, "(kingdom: Wei, hp: 1)", "(role: Wei)", "(role: Wei)"],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Has(who: "P2", role: Careerist),
        Has(who: "P1", hand_size: 1)"#,
    );
}

#[test]
fn a_careerist_is_rewarded_like_anyone_and_has_no_ally_to_kill() {
    check_at_six(
        &[
            r#"(role: Careerist, hand: ["slash"])"#,
            "(role: Wei, hp: 1)",
            "(role: Wei)",
            "(role: Wei, dead: true)",
        ],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Has(who: "P1", hand_size: 2)"#,
    );
    check_at_six(
        &[r#"(role: Careerist, hand: ["slash"])"#, "(role: Careerist, hp: 1)", "(role: Careerist)"],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Has(who: "P1", hand_size: 1)"#,
    );
}

#[test]
fn a_killer_who_reveals_at_the_death_is_known_in_time() {
    check_at_six(
        &[
            r#"(generals: ["[gzcaopi]", "[gzcaoren]"], hand: ["slash"])"#,
            r#"(role: Shu, hp: 1, hand: ["duel"])"#,
        ],
        "",
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P1", skill: "xingshang"),
        Has(who: "P1", hand_size: 2)"#,
    );
}

#[test]
fn the_last_one_alive_takes_a_side_and_wins_with_its_dead() {
    check_in(
        Mode::Hegemony,
        r#"seats: [
            (kingdom: Wei, hand: ["slash"]),
            (role: Shu, hp: 1),
            (role: Wei, dead: true),
            (role: Wu, dead: true),
        ]"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Table(winners: ["P1", "P3"]),
        Has(who: "P1", role: Wei)"#,
    );
    check_in(
        Mode::Hegemony,
        r#"seats: [(kingdom: Wei, hand: ["slash"]), (role: Shu, hp: 1), (role: Wei, dead: true)]"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Table(winners: ["P1"]),
        Has(who: "P1", role: Careerist)"#,
    );
}

#[test]
fn a_dead_careerist_does_not_win_with_his_printed_kingdom() {
    check_in(
        Mode::Hegemony,
        r#"seats: [(role: Wei, hand: ["slash"]), (role: Careerist, kingdom: Wei, hp: 1)]"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Table(winners: ["P1"])"#,
    );
}

#[test]
fn nobody_needs_to_have_revealed_and_all_are_shown_with_no_reward() {
    check_in(
        Mode::Hegemony,
        r#"seats: [
            (generals: ["[gzcaocao]", "[gzxuchu]"], hand: ["slash"]),
            (role: Shu, hp: 1),
            (kingdom: Wei),
            (role: Wu, dead: true),
        ]"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Table(winners: ["P1", "P3"]),
        Has(who: "P1", generals: ["gzcaocao", "gzxuchu"], hand: []),
        Sees(who: "spectator", generals: ["gzcaocao"]),
        Asked(for: "companions", were: [])"#,
    );
}

#[test]
fn a_living_careerist_keeps_the_game_going() {
    check_in(
        Mode::Hegemony,
        r#"seats: [
            (role: Wei, hand: ["slash"]),
            (role: Shu, hp: 1),
            (role: Careerist, kingdom: Wei),
            (role: Wu, dead: true),
        ]"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Table(over: false)"#,
    );
}

#[test]
fn running_out_of_cards_is_a_draw() {
    check_at_six(
        &[r#"(role: Wei, hand: ["ex_nihilo"])"#],
        "rest: Out",
        r#"Use(who: "P1", card: "ex_nihilo"),
        Table(over: true, winners: [])"#,
    );
}
