//! Options that go over any preset.

use super::*;

#[test]
fn the_swap_can_be_turned_on_or_off() {
    for (preset, swap, first) in [
        ("dada", None, Prompt::Turn),
        ("dada", Some(true), Prompt::Swap),
        ("sichuan", None, Prompt::Swap),
        ("sichuan", Some(false), Prompt::Void),
    ] {
        let game = Mahjong::new(rules(preset, |it| it.swap_three = swap), 1.into());
        assert_eq!(game.prompt(seat(E)), Some(first));
    }
}

#[test]
fn with_the_bonus_a_self_draw_adds_the_base_to_each_payment_and_does_not_double() {
    for (preset, bonus, each) in
        [("sichuan", false, 40), ("sichuan", true, 25), ("dada", false, 20), ("dada", true, 25)]
    {
        let table = Table::with(preset, |it| (it.base, it.self_draw_bonus) = (5, bonus));
        let mut seven_pairs = table.holds(E, "1122m335577p99m1p");
        assert_eq!(seven_pairs.draws(E, "1p").says(E, "win").scores(), [3 * each, -each, -each, -each]);
    }
}

#[test]
fn the_bonus_is_beyond_the_cap_and_is_not_for_a_discard() {
    let table = || Table::with("sichuan", |it| it.self_draw_bonus = true).holds(W, "1111223355779s");
    assert_eq!(table().draws(W, "9s").says(W, "win").scores(), [-17, -17, 51, -17]);
    assert_eq!(table().discards(E, "9s").says(W, "win").rest_pass().scores(), [-16, 0, 16, 0]);
}
