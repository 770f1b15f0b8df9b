//! 血流成河. Scores are for East, South, West and North.

use super::*;

/// It waits for 1s and 4s.
const READY: &str = "123456m789p2355s";

/// South has won 1 on East's discard, and it is West's turn.
fn south_has_won(hand: &str, on: &str) -> Table {
    let mut table = Table::of("xueliu").holds(S, hand);
    table.discards(E, on).says(S, "win").rest_pass();
    table
}

fn set_aside(table: &Table, who: usize) -> Vec<String> {
    let view = table.0.view(Viewer::Spectator);
    view.seat(seat(who)).wins.iter().map(|win| win.tile.to_string()).collect()
}

#[test]
fn a_winner_stays_and_wins_again_and_each_tile_is_set_aside_face_up() {
    let mut table = south_has_won(READY, "1s");
    assert_eq!((table.scores(), table.on_turn()), ([-1, 1, 0, 0], Some(W)));
    table.discards(N, "4s").says(S, "win").rest_pass().draws(S, "1s").says(S, "win");
    assert_eq!(table.scores(), [-3, 8, -2, -3]);
    assert_eq!(set_aside(&table, S), ["1s", "4s", "1s"]);
    assert_eq!(table.0.table.seat(seat(S)).hand.to_string(), READY);
}

#[test]
fn a_winner_still_pays_for_discards_self_draws_and_kongs() {
    let mut table = south_has_won(READY, "1s").holds(N, "111456m789p2399p");
    assert_eq!(table.discards(S, "4p").says(N, "win").rest_pass().scores(), [-1, 0, 0, 1]);
    assert_eq!(table.draws(N, "4p").says(N, "win").scores(), [-3, -2, -2, 7]);
    assert_eq!(table.draws(N, "1m").says(N, "kong 1m").scores(), [-5, -4, -4, 13]);
}

#[test]
fn a_locked_hand_discards_what_it_draws_and_the_table_does_that_for_it() {
    let mut table = south_has_won(READY, "1s");
    table.draws(S, "7m").is_refused(S, "discard 1m", Reason::Locked);
    assert_eq!(table.0.forced_answer(seat(S)), Some(Answer::Discard(tile("7m"))));
    assert_eq!(table.0.wait().unwrap().kind, WaitKind::Reply);
}

#[test]
fn a_locked_hand_may_decline_a_win() {
    let mut table = south_has_won(READY, "1s");
    assert_eq!(table.draws(S, "4s").0.forced_answer(seat(S)), None);
    table.says(S, "discard 4s");
}

#[test]
fn a_locked_hand_never_pungs() {
    south_has_won(READY, "1s").discards(N, "5s").is_refused(S, "pung", Reason::Locked);
}

#[test]
fn a_locked_hand_makes_any_kind_of_kong_that_leaves_its_waits() {
    south_has_won("111456m789p2355s", "1s").draws(S, "1m").says(S, "kong 1m");
    south_has_won("111456m789p2355s", "1s").discards(N, "1m").says(S, "kong 1m");
    south_has_won("456m789p2355s 111m", "1s").draws(S, "1m").says(S, "kong 1m");
}

#[test]
fn a_locked_hand_makes_no_kong_that_changes_its_waits() {
    // It waits for 2s and 3s, and after the kong would wait only for 2s.
    let table = || south_has_won("123456m789p1112s", "3s");
    table().draws(S, "1s").is_refused(S, "kong 1s", Reason::ChangesWaits);
    table().discards(N, "1s").is_refused(S, "kong 1s", Reason::ChangesWaits);
}

#[test]
fn a_locked_hand_makes_no_kong_of_tiles_that_it_held_already() {
    south_has_won("111123m789p2355s", "1s").draws(S, "4m").is_refused(S, "kong 1m", Reason::Locked);
}

#[test]
fn a_tile_that_is_set_aside_makes_no_root_for_a_later_win() {
    let mut table = south_has_won("123456m789p1123s", "1s");
    assert_eq!(table.discards(E, "1s").says(S, "win").rest_pass().scores(), [-2, 2, 0, 0]);
}

#[test]
fn the_round_goes_on_when_all_four_have_won_and_the_first_winner_deals_next() {
    let mut table = Table::of("xueliu");
    for who in [W, N, E, S, W] {
        table = table.holds(who, READY);
        table.draws(who, "1s").says(who, "win");
    }
    assert_eq!((table.on_turn(), table.next_dealer()), (Some(N), W));
}

#[test]
fn when_the_wall_runs_out_a_winner_collects_from_a_pig_but_not_for_being_ready() {
    // West is ready for a plain win, North is not ready, and East is a flower pig.
    let table = Table::of("xueliu").holds(S, READY).holds(W, "123456m789p2399p");
    let mut table = table.holds(N, "19m").holds(E, "1p -p").wall("");
    table.discards(N, "1s").says(S, "win").rest_pass();
    assert!(table.0.table.exhausted);
    let (last_tile, pig, not_ready) = (2, 16, 1);
    assert_eq!(table.scores(), [-3 * pig, last_tile + pig, pig + not_ready, pig - not_ready - last_tile]);
}

#[test]
fn a_house_rule_can_let_winners_stay_under_any_preset() {
    for base in ["dada", "sichuan"] {
        let house =
            Preset::parse("house", &format!("(format: 1, extends: {base:?}, win_again: true)")).unwrap();
        let mut table =
            Table::under(Arc::new(Rules::new(house, Options::default()).unwrap())).holds(S, READY);
        table.draws(S, "1s").says(S, "win").discards(N, "4s").says(S, "win").rest_pass();
        assert_eq!((set_aside(&table, S).len(), table.on_turn()), (2, Some(W)));
    }
}
