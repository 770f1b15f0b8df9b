use taoyuan_game::{Regret, Reviewer};

use super::*;

fn regret(table: &Table, who: usize, given: &str) -> Option<Regret<Answer>> {
    Critic.regret(table.0.sight(seat(who)), Answer::from_words(given).unwrap())
}

#[test]
fn breaking_up_a_ready_hand_is_a_mistake_that_is_counted_in_points() {
    let [one, ten] = [1, 10].map(|base| {
        let mut table = Table::with("dada", |it| it.base = base).holds(E, "123456789m11p23s");
        regret(table.draws(E, "9s"), E, "discard 5m").unwrap()
    });
    assert_eq!(one.better, Answer::Discard(tile("9s")));
    assert!(one.before > 0.0 && one.before > one.after);
    assert_eq!((ten.before, ten.after), (10.0 * one.before, 10.0 * one.after));
}

#[test]
fn a_close_call_and_an_illegal_answer_are_not_named() {
    let mut table = Table::of("dada").holds(E, "123789m2399p56s1s");
    table.draws(E, "5m");
    assert_eq!(says(Strength::Hard, &table, E), "discard 1s");
    assert_eq!(regret(&table, E, "discard 5m"), None);
    assert_eq!(regret(&table, E, "discard 9s"), None);
}

#[test]
fn a_win_that_is_passed_up_is_worth_just_what_it_would_have_paid() {
    let table = || Table::with("dada", |it| it.base = 2).holds(W, "1122334455667p 12f");
    let passed = regret(table().discards(E, "7p"), W, "pass").unwrap();
    assert_eq!((passed.better, passed.before), (Answer::Win, 36.0), "2 × 16, and two flowers");
    assert_eq!(regret(table().draws(W, "7p"), W, "discard 1p").unwrap().before, 108.0);
}

#[test]
fn passing_up_a_plain_win_on_the_way_to_one_suit_is_no_mistake_where_a_win_locks_the_hand() {
    let mut table = Table::of("xueliu").holds(W, "123456789m234m1p -s").wall(&"9s ".repeat(50));
    assert_eq!(says(Strength::Hard, table.discards(E, "1p"), W), "win");
    assert_eq!(regret(&table, W, "pass"), None);
}

#[test]
fn feeding_a_locked_hand_the_tile_that_it_has_won_on_is_a_mistake() {
    let table = Table::of("xueliu").holds(E, "123456m123456p1s").wall(&"9s ".repeat(20));
    let mut table = table.holds(N, "1s 777m 888m 999m 777p");
    table.draws(N, "1s").says(N, "win");
    assert_eq!(regret(&table, E, "discard 1s").unwrap().better, Answer::Discard(tile("9s")));
}

#[test]
fn following_the_hints_is_never_a_mistake() {
    for preset in PRESETS {
        play_a_round(preset, 2, |game, who| {
            let answer = Strength::Hard.bot(who, 0.into()).answer(game.sight(who));
            assert_eq!(Critic.regret(game.sight(who), answer), None);
            answer
        });
    }
}

#[test]
fn a_verdict_is_the_same_when_what_the_seat_cannot_see_is_dealt_afresh() {
    for (preset, seed) in PRESETS.into_iter().zip(3..) {
        let (mut chance, mut named) = (Chance::new(seed.into()), 0);
        play_a_round(preset, seed, |game, who| {
            let (sight, redealt) = (game.sight(who), game.redeal(who, 9.into()));
            let given = random_answer(sight, &mut chance);
            let verdict = Critic.regret(sight, given);
            assert_eq!(verdict, Critic.regret(redealt.sight(who), given));
            assert!(verdict.iter().all(|it| sight.allows(it.better) && it.before > it.after));
            named += usize::from(verdict.is_some());
            Strength::Normal.bot(who, 0.into()).answer(sight)
        });
        assert!(named > 0, "random answers under {preset} hold no mistake");
    }
}
