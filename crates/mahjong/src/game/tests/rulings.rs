//! Worked rulings. Scores are for East, South, West and North.

use super::*;

#[test]
fn m01_neither_an_earlier_pass_nor_three_suits_bars_a_win_in_dada() {
    let mut table = Table::of("dada").holds(S, "123456m789p2355s");
    table.discards(N, "4s").rest_pass().discards(W, "1s").says(S, "win").rest_pass();
    assert_eq!((table.scores(), table.next_dealer()), ([0, 1, -1, 0], S));
}

#[test]
fn m02_a_self_draw_is_paid_by_all_three_with_no_extra() {
    let mut table = Table::with("dada", |it| it.base = 2).holds(E, "55m44499s 222m 777p");
    table.draws(E, "9s").says(E, "win");
    assert_eq!((table.scores(), table.next_dealer()), ([12, -4, -4, -4], E));
}

#[test]
fn m03_the_best_reading_counts() {
    for (discard, points) in [("7p", 16), ("1p", 4)] {
        let mut table = Table::of("dada").holds(N, "1122334455667p");
        table.discards(E, discard).says(N, "win").rest_pass();
        assert_eq!((table.scores(), table.next_dealer()), ([-points, 0, 0, points], S));
    }
}

#[test]
fn m04_four_copies_are_two_pairs_and_the_cap_holds() {
    for (table, scores) in [
        (Table::of("dada"), [-16, -16, 48, -16]),
        (Table::with("sichuan", |it| it.base = 2), [-32, -32, 96, -32]),
    ] {
        assert_eq!(table.holds(W, "1111223355779s").draws(W, "9s").says(W, "win").scores(), scores);
    }
}

#[test]
fn m05_a_win_beats_a_pung_in_whatever_order_they_answer() {
    for (several, scores) in [(false, [0, -1, 0, 1]), (true, [2, -3, 0, 1])] {
        for order in [[W, N, E], [W, E, N], [N, W, E], [N, E, W], [E, W, N], [E, N, W]] {
            let table = Table::with("dada", |it| it.several_winners = Some(several));
            let mut table = table.holds(W, "55p").holds(N, "123789m46p11199s").holds(E, "222444m5p777888s");
            table.discards(S, "5p");
            order.into_iter().for_each(|who| _ = table.says(who, if who == W { "pung" } else { "win" }));
            assert!(table.0.table.seat(seat(W)).melds.is_empty());
            assert_eq!((table.scores(), table.next_dealer()), (scores, if several { E } else { S }));
        }
    }
}

#[test]
fn m06_only_an_added_kong_can_be_robbed() {
    for (preset, points) in [("dada", 1), ("sichuan", 2)] {
        let mut table = Table::of(preset).holds(E, "1s 333p").holds(W, "123456m1277799p");
        table.draws(E, "3p").says(E, "kong 3p").says(W, "win").rest_pass();
        let east = table.0.table.seat(seat(E));
        assert_eq!((east.melds[0].kong, east.hand_size, table.scores()), (None, 1, [-points, 0, points, 0]));

        let mut table = Table::of(preset).holds(E, "1s333p").holds(W, "123456m1277799p");
        assert_eq!(table.draws(E, "3p").says(E, "kong 3p").on_turn(), Some(E));
    }
}

#[test]
fn m07_an_empty_wall_allows_no_kong_and_nobody_pays_in_dada() {
    let mut table = Table::of("dada").wall("1s 2s").holds(S, "111m5p").holds(N, "8888m");
    table.draws(S, "1m").says(S, "kong 1m").0.round.wall.clear();
    table = table.wall("");
    table.draws(N, "1s").is_refused(N, "kong 8m", Reason::WallEmpty).says(N, "discard 1s").rest_pass();
    assert!(table.0.table.exhausted);
    assert_eq!((table.scores(), table.next_dealer(), table.0.table.round), ([0; 4], E, 2));
}

#[test]
fn m08_a_void_suit_cannot_be_won_with_and_must_go_first() {
    let mut table = Table::of("sichuan").holds(S, "123456m55789p23s -s");
    table.discards(E, "4s").is_refused(S, "win", Reason::VoidSuit).rest_pass();
    table.is_refused(S, "discard 1m", Reason::VoidFirst).says(S, "discard 2s");
    assert_eq!(table.scores(), [0; 4]);
}

#[test]
fn m09_a_root_needs_no_kong() {
    let mut table = Table::of("sichuan").holds(W, "2345677899m 222m");
    table.discards(N, "6m").says(W, "win").rest_pass();
    assert_eq!((table.scores(), table.on_turn()), ([0, 0, 8, -8], Some(N)));
}

#[test]
fn m10_a_player_who_has_left_pays_for_neither_kong_nor_bloom() {
    let mut table = Table::of("sichuan").wall("1s 1s 1s 5p").has_left(S).holds(E, "12345677m34888p");
    table.draws(E, "8p").says(E, "kong 8p").says(E, "win");
    assert_eq!(table.scores(), [20, 0, -10, -10]);
}

#[test]
fn m11_a_kongs_takings_go_to_whoever_wins_on_the_next_discard() {
    let mut table =
        Table::of("sichuan").wall("1s 1s 1s 5p").holds(E, "999m1579s").holds(W, "123456m1146789p");
    table.discards(S, "9m").says(E, "kong 9m").rest_pass().says(E, "discard 5p").says(W, "win").rest_pass();
    assert_eq!(table.scores(), [-2, -2, 4, 0]);
    table = table.wall("");
    let table = &table.discards(N, "1m").rest_pass().0.table;
    let is_refund = |it: &crate::Payment| matches!(it.why, crate::Why::Refund(_));
    assert!(table.exhausted && table.seat(seat(E)).waits.is_empty() && !table.payments.iter().any(is_refund));
}

#[test]
fn m12_several_win_on_one_tile_and_the_discarder_deals_next() {
    let mut table = Table::of("sichuan").holds(S, "45m11234567789p").holds(N, "11336m22557799s");
    table.discards(E, "6m").says(N, "win").says(S, "win").rest_pass();
    assert_eq!((table.scores(), table.on_turn()), ([-5, 1, 0, 4], Some(E)));
    assert_eq!(table.next_dealer(), E);
}

#[test]
fn m13_a_passed_win_bars_all_but_a_better_one() {
    let mut table = Table::of("sichuan").holds(N, "111999m2223777p");
    table.discards(E, "1p").rest_pass();
    table.discards(S, "4p").is_refused(N, "win", Reason::PassedWin).rest_pass();
    assert_eq!(table.discards(W, "3p").says(N, "win").rest_pass().scores(), [0, 0, -2, 2]);
}

#[test]
fn m14_an_exhausted_wall_brings_the_pig_the_ready_check_and_refunds() {
    let table = Table::of("sichuan").holds(S, "111999m2223777p").holds(W, "45556m1112378s");
    let mut table = table.holds(N, "1s -s").wall("9s");
    table.draws(W, "5m").says(W, "kong 5m");
    let before = table.scores();
    assert_eq!(before, [-2, -2, 6, -2]);
    table = table.has_left(E).holds(W, "46m11123789s");
    table.discards(S, "9p").rest_pass();
    assert_eq!([E, S, W, N].map(|who| table.scores()[who] - before[who]), [2, 20, 8, -30]);
}

#[test]
fn m15_wild_tiles_fill_seven_pairs() {
    let table = Table::with("dada", |it| it.wild = Some(Tile::RED_DRAGON));
    assert_eq!(table.holds(S, "1122m5577p399s77z").draws(S, "8s").says(S, "win").scores(), [-4, 12, -4, -4]);
}

#[test]
fn m16_each_flower_adds_the_base_to_every_payment() {
    let table = Table::with("dada", |it| (it.base, it.flowers) = (2, true));
    let mut table = table.holds(W, "55m44499s 222m 777p 135f");
    assert_eq!(table.draws(W, "5m").says(W, "win").scores(), [-10, -10, 30, -10]);
}
