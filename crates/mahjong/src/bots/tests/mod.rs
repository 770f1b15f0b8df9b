mod hints;
mod reviews;

use taoyuan_game::{Events, Game};

use super::*;
use crate::game::tests::{E, N, S, Table, W, rules, seat, tile};

const PRESETS: [&str; 3] = ["dada", "sichuan", "xueliu"];
const LEVELS: [Strength; 3] = [Strength::Easy, Strength::Normal, Strength::Hard];

fn says(strength: Strength, table: &Table, who: usize) -> String {
    strength.bot(seat(who), 0.into()).answer(table.0.sight(seat(who))).to_string()
}

/// East has drawn, and could spare `1s` best or `2m` next best. North has laid down nothing but bamboo.
fn facing_a_collector_of_bamboo() -> Table {
    let mut table = Table::of("dada").holds(E, "456789m346799p1s").holds(N, "1s 555s 999s 888s");
    ["3m", "7m", "3p", "7p", "2m"].into_iter().for_each(|tile| _ = table.discards(N, tile));
    table.draws(E, "2m");
    table
}

/// East has drawn, and is ready for a plain win if it lets a character go. It lacks two for a hand of one suit.
fn near_one_suit(preset: &str, wall: usize) -> Table {
    let hand = if preset == "dada" { "12345678999m13p" } else { "12345678999m13p -s" };
    let mut table = Table::of(preset).holds(E, hand).wall(&"9s ".repeat(wall));
    table.draws(E, "5m");
    table
}

/// Plays a round by these answers, which are asked for at every prompt.
fn play_a_round(preset: &str, seed: u64, mut answer: impl FnMut(&Mahjong, Seat) -> Answer) {
    let extras = |it: &mut crate::Options| {
        (it.rounds, it.flowers, it.wild) = (1, seed % 2 == 1, (seed % 2 == 1).then_some(Tile::RED_DRAGON));
    };
    let mut game = Mahjong::new(rules(preset, extras), seed.into());
    while let Some((who, wait)) = game.unanswered().iter().next().zip(game.wait()) {
        game.answer(who, wait.prompt, &answer(&game, who), &mut Events::for_bots()).unwrap();
    }
}

#[test]
fn easy_discards_its_lone_tile() {
    let mut table = Table::of("dada").holds(E, "123m5578m456p123s");
    assert_eq!(says(Strength::Easy, table.draws(E, "8s"), E), "discard 8s");
}

#[test]
fn normal_waits_for_tiles_that_are_still_unseen() {
    for (gone, discard) in [("222s", "discard 1s"), ("444s", "discard 5s")] {
        let mut table = Table::of("dada").holds(E, "123456789m11p13s").holds(S, &format!("9p {gone}"));
        assert_eq!(says(Strength::Normal, table.draws(E, "5s"), E), discard);
    }
}

#[test]
fn normal_pungs_only_to_get_nearer_and_keeps_a_run_out_of_a_kong() {
    for (hand, answer) in [("12355m4599p1569s", "pung"), ("123456m789p2355s", "pass")] {
        let mut table = Table::of("dada").holds(W, hand);
        assert_eq!(
            says(Strength::Normal, table.discards(E, if answer == "pung" { "9p" } else { "5s" }), W),
            answer
        );
    }
    let mut table = Table::of("dada").holds(E, "1111m23m456p2399s");
    assert_eq!(says(Strength::Normal, table.draws(E, "9p"), E), "discard 9p");
}

#[test]
fn normal_gives_up_a_poor_wait_for_one_suit_unless_the_wall_is_nearly_out() {
    for preset in PRESETS {
        assert!(says(Strength::Normal, &near_one_suit(preset, 50), E).ends_with('p'), "{preset}");
        assert!(says(Strength::Normal, &near_one_suit(preset, 6), E).ends_with('m'), "{preset}");
    }
}

#[test]
fn normal_does_not_go_for_one_suit_where_that_scores_nothing() {
    let table = Table::with("dada", |it| it.fans = [("qing_yi_se".into(), 1)].into());
    let mut table = table.holds(E, "12345678999m13p").wall(&"9s ".repeat(50));
    assert!(says(Strength::Normal, table.draws(E, "5m"), E).ends_with('m'));
}

#[test]
fn normal_does_not_spoil_seven_pairs_with_a_pung() {
    let mut table = Table::of("dada").holds(W, "112299m4488p159s").wall(&"9s ".repeat(50));
    assert_eq!(says(Strength::Normal, table.discards(E, "9m"), W), "pass");
}

#[test]
fn hard_gives_up_a_little_speed_for_one_suit() {
    let mut table = Table::of("dada").holds(E, "11234567899m45p").wall(&"9s ".repeat(50));
    assert!(says(Strength::Hard, table.draws(E, "5m"), E).ends_with('p'));
}

#[test]
fn normal_and_hard_keep_a_lone_tile_from_a_rival_who_collects_its_suit() {
    let mut quiet = Table::of("dada").holds(E, "456789m346799p1s");
    for level in [Strength::Normal, Strength::Hard] {
        assert_eq!(says(level, &facing_a_collector_of_bamboo(), E), "discard 2m");
    }
    assert_eq!(says(Strength::Normal, quiet.draws(E, "2m"), E), "discard 1s");
}

#[test]
fn normal_discards_into_the_void_suit_of_a_rival_who_looks_ready() {
    for (rival, discard) in [("1s 222m 888m 777s -p", "discard 1p"), ("1s 222p 888p 777s -m", "discard 1m")] {
        let mut table = Table::of("sichuan").holds(E, "145699m145699p5m -s").holds(N, rival);
        ["1s", "2s", "3s"].into_iter().for_each(|tile| _ = table.discards(N, tile));
        assert_eq!(says(Strength::Normal, table.draws(E, "5p"), E), discard);
    }
}

#[test]
fn no_bot_answers_otherwise_when_what_it_cannot_see_is_dealt_afresh() {
    for (strength, preset) in LEVELS.into_iter().flat_map(|it| [(it, "sichuan"), (it, "xueliu")]) {
        let mut game = Mahjong::new(rules(preset, |it| it.rounds = 1), 5.into());
        while let Some((who, wait)) = game.unanswered().iter().next().zip(game.wait()) {
            let answer = |game: &Mahjong| strength.bot(who, 0.into()).answer(game.sight(who));
            assert_eq!(answer(&game), answer(&game.redeal(who, 9.into())));
            game.answer(who, wait.prompt, &answer(&game), &mut Events::for_bots()).unwrap();
        }
    }
}

#[test]
fn with_a_locked_hand_every_level_kongs_and_wins_again() {
    for (drawn, answer) in [("1m", "kong 1m"), ("4s", "win"), ("5s", "discard 5s")] {
        let mut table = Table::of("xueliu").holds(E, "111456m789p2355s");
        table.draws(E, "1s").says(E, "win").draws(E, drawn);
        assert_eq!(LEVELS.map(|level| says(level, &table, E)), [answer; 3]);
    }
}

#[test]
fn normal_and_hard_keep_a_tile_that_a_locked_hand_has_won_on() {
    for (won_on, discard) in [("1s", "discard 9s"), ("9s", "discard 1s")] {
        let table = Table::of("xueliu").holds(E, "123456m123456p1s").wall(&"9s ".repeat(20));
        let mut table = table.holds(N, &format!("{won_on} 777m 888m 999m 777p"));
        table.draws(N, won_on).says(N, "win");
        assert_eq!([Strength::Normal, Strength::Hard].map(|level| says(level, &table, E)), [discard; 2]);
    }
}

#[test]
fn the_suggested_swap_is_the_loneliest_three_of_the_weakest_suit_that_has_three() {
    let swap = |hand: &str| {
        let three = suggest_swap(&rules("sichuan", |_| ()), hand.parse().unwrap());
        three.map(|it| Tiles::from_iter(it).to_string())
    };
    assert_eq!(swap("12345678m14779p").as_deref(), Some("149p"));
    assert_eq!(swap("1234567m1459p19s").as_deref(), Some("149p"), "two bamboo are too few");
    assert_eq!(swap("12m12p12s"), None);
}

#[test]
fn the_suggested_void_suit_has_the_fewest_tiles_and_then_the_loneliest() {
    let void = |hand: &str| suggest_void(&rules("sichuan", |_| ()), hand.parse().unwrap());
    assert_eq!(void("1234567m123456s"), Suit::Dots);
    assert_eq!(void("1234567m123p159s"), Suit::Bamboo);
}

#[test]
fn suggestions_leave_wild_tiles_out() {
    let (rules, hand) =
        (rules("sichuan", |it| it.wild = Some(tile("5s"))), "12345678m19p555s".parse().unwrap());
    assert_eq!(suggest_void(&rules, hand), Suit::Bamboo);
    assert!(suggest_swap(&rules, hand).unwrap().iter().all(|it| it.suit() == Some(Suit::Characters)));
}
