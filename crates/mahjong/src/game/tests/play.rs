//! Rules that no worked ruling covers.

use super::*;

const READY: &str = "123456m789p2355s";

fn fans(table: &Table, who: usize) -> Vec<&str> {
    let win = table.0.table.seat(seat(who)).win.as_ref().unwrap();
    win.score.fans.iter().map(|(id, _)| &**id).collect()
}

#[test]
fn each_wrong_answer_has_its_own_refusal_and_changes_nothing() {
    let mut table = Table::of("dada").holds(E, "19m").holds(S, "99m1s");
    table.draws(E, "5p");
    assert_eq!(table.tries(S, "discard 1s"), Err(Refusal::NotAsked));
    table.is_refused(E, "discard 2m", Reason::NotHeld).is_refused(E, "pung", Reason::NothingToClaim);
    table.is_refused(E, "win", Reason::Incomplete).says(E, "discard 9m");
    table.is_refused(S, "discard 1s", Reason::OutOfTurn).is_refused(S, "kong 9m", Reason::TooFewCopies);
}

#[test]
fn everybody_is_asked_about_a_discard_and_nothing_shows_until_all_have_answered() {
    let [mut able, mut unable] = ["99m", "19m"].map(|hand| Table::of("dada").holds(W, hand));
    [&mut able, &mut unable].into_iter().for_each(|table| _ = table.discards(E, "9m"));
    assert_eq!([&able, &unable].map(|it| it.0.forced_answer(seat(W))), [None, Some(Answer::Pass)]);
    able.says(W, "pung");
    let public = |table: &Table| (table.0.wait(), table.0.view(Viewer::Seat(seat(S))));
    assert_eq!(public(&able), public(&unable));
}

#[test]
fn a_pung_skips_seats_and_allows_only_a_discard() {
    let mut table = Table::of("dada").holds(N, "99m1111s");
    table.discards(E, "9m").says(N, "pung").rest_pass().is_refused(N, "kong 1s", Reason::AfterPung);
    assert_eq!(table.says(N, "discard 1s").rest_pass().on_turn(), Some(E));
}

#[test]
fn an_added_kong_is_paid_for_only_with_the_tile_just_drawn() {
    for (hand, drawn, each) in [("1s 333p", "3p", 1), ("3p 333p", "1s", 0)] {
        let mut table = Table::of("sichuan").holds(E, hand);
        table.draws(E, drawn).says(E, "kong 3p").rest_pass();
        assert_eq!((table.scores(), table.on_turn()), ([3 * each, -each, -each, -each], Some(E)));
    }
}

#[test]
fn a_passed_win_is_lifted_by_a_draw_but_not_by_a_pung() {
    let mut table = Table::of("sichuan").holds(S, "123456m2355599p").wall("1s 1s 1s 1s");
    table.discards(W, "1p").rest_pass().discards(N, "5p").says(S, "pung").rest_pass().says(S, "discard 5p");
    table.rest_pass().discards(N, "4p").is_refused(S, "win", Reason::PassedWin).rest_pass();
    table.discards(E, "9s").rest_pass().says(S, "discard 1s").rest_pass().discards(W, "4p").says(S, "win");
}

#[test]
fn the_first_draw_and_the_last_tile_score_in_sichuan() {
    for (who, fan) in [(E, "tian_hu"), (W, "di_hu")] {
        let mut table = Table::of("sichuan").holds(who, READY);
        table.0.round.have_discarded = SeatSet::EMPTY;
        assert_eq!(fans(table.draws(who, "1s").says(who, "win"), who), ["ping_hu", "zi_mo", fan]);
    }
    let mut table = Table::of("sichuan").holds(S, READY).wall("");
    assert_eq!(fans(table.discards(N, "1s").says(S, "win").rest_pass(), S), ["ping_hu", "hai_di"]);
}

#[test]
fn the_third_winner_ends_the_round_and_the_first_deals_next() {
    let mut table = Table::of("sichuan").holds(W, READY).holds(S, READY);
    table.draws(W, "1s").says(W, "win").draws(S, "4s").says(S, "win");
    table = table.holds(N, "5s 111m 222m 777m 888m");
    table.discards(E, "5s").says(N, "win");
    assert_eq!(fans(&table, N), ["ping_hu", "dui_dui_hu", "jin_gou_diao"]);
    assert_eq!((table.scores(), table.0.table.exhausted, table.next_dealer()), ([-8, 2, 6, 0], false, W));
}

#[test]
fn a_wild_tile_is_never_claimed_melded_swapped_or_waited_for() {
    let wild = || Table::with("sichuan", |it| it.wild = Some(tile("4s")));
    assert_eq!(wild().holds(W, READY).discards(E, "4s").on_turn(), Some(S));
    wild().holds(E, "444s1m").draws(E, "4s").is_refused(E, "kong 4s", Reason::Wild);
    let mut table = wild().holds(W, READY).holds(E, "1234s");
    assert_eq!(table.0.holding(seat(W)).waits().iter().map(|it| it.tile).collect::<Vec<_>>(), [tile("1s")]);
    table.0.ask(Prompt::Swap, everybody());
    table.is_refused(E, "swap 124s", Reason::Wild).is_refused(W, "swap 12m7p", Reason::NotThreeOfASuit);
    let mut table = wild().holds(E, "12345678999m44s -s");
    assert_eq!(fans(table.draws(E, "5m").says(E, "win"), E), ["ping_hu", "qing_yi_se", "zi_mo"]);
}

#[test]
fn a_flower_is_replaced_from_the_back_as_the_same_kind_of_draw() {
    let table = Table::with("sichuan", |it| it.flowers = true).wall("1s 5p 1f");
    let mut table = table.holds(E, "12345677m34888p");
    table.draws(E, "8p").says(E, "kong 8p").says(E, "win");
    assert!(
        fans(&table, E).contains(&"gang_shang_hua") && table.0.table.seat(seat(E)).flowers == [tile("1f")]
    );

    let mut table = Table::with("dada", |it| it.flowers = true).wall("1f");
    assert!(table.discards(E, "1m").rest_pass().0.table.exhausted);
}

#[test]
fn a_kind_with_no_copies_is_not_a_wait() {
    let table = Table::with("dada", |it| it.copies = [(tile("1s"), 0)].into()).holds(S, READY);
    assert_eq!(table.0.holding(seat(S)).waits().iter().map(|it| it.tile).collect::<Vec<_>>(), [tile("4s")]);
}

#[test]
fn a_rooms_factors_and_a_house_rules_rows_are_scored() {
    let mut table =
        Table::with("dada", |it| it.fans = [("ping_hu".to_owned(), 3)].into()).holds(S, "111222333m555p9s");
    assert_eq!(table.discards(E, "9s").says(S, "win").rest_pass().scores(), [-3, 3, 0, 0], "as three runs");

    let house =
        Preset::parse("house", include_str!("../../../../../tests/fixtures/mahjong-rule-1.ron")).unwrap();
    let mut table =
        Table::under(Arc::new(Rules::new(house, Options::default()).unwrap())).holds(S, "222555888m2225p");
    table.discards(E, "5p").says(S, "win").rest_pass();
    assert_eq!((fans(&table, S), table.scores()[S]), (vec!["ping_hu", "dui_dui_hu", "将对", "断幺九"], 16));
}
