use taoyuan_game::Advice;

use super::*;

fn ponders(game: &Mahjong, who: Seat) -> Option<Advice<Answer>> {
    Strength::Hard.bot(who, 0.into()).ponder(game.sight(who)).map(|thought| thought())
}

fn hint(table: &Table, who: usize) -> Advice<Answer> {
    ponders(&table.0, seat(who)).unwrap()
}

/// The answer and the reason.
fn gist(table: &Table, who: usize) -> String {
    let advice = hint(table, who);
    format!("{}: {}", advice.answer, advice.reason)
}

#[test]
fn every_prompt_in_play_gets_hards_own_answer_from_what_the_seat_can_see() {
    for (preset, seed) in PRESETS.into_iter().flat_map(|preset| [(preset, 0), (preset, 1)]) {
        play_a_round(preset, seed, |game, who| {
            let (sight, answer) =
                (game.sight(who), Strength::Hard.bot(who, 0.into()).answer(game.sight(who)));
            let advice = ponders(game, who);
            assert_eq!(advice, ponders(&game.redeal(who, 9.into()), who));
            assert_eq!(advice.is_none(), sight.prompt() == Some(Prompt::NextRound));
            if let Some(advice) = advice {
                assert_eq!(advice.answer, answer);
                assert_eq!(advice.chance == 100, answer == Answer::Win);
                assert!(Motive::from_id(&advice.reason).is_some());
                assert!(advice.runner_up.iter().all(|it| it.answer != answer && sight.allows(it.answer)));
                if sight.prompt() != Some(Prompt::Swap) {
                    assert_eq!(advice.runner_up.is_none(), game.forced_answer(who).is_some());
                }
            }
            answer
        });
    }
}

#[test]
fn a_plain_hand_keeps_the_most_useful_tiles_and_is_told_their_share() {
    let mut table = Table::of("dada").holds(E, "123789m2399p56s1s");
    table.draws(E, "5m");
    assert_eq!(gist(&table, E), "discard 1s: most-useful");
    assert_eq!(hint(&table, E).certainty, 17, "1p, 4p, 4s and 7s are 16 of 94");
}

#[test]
fn a_ready_hand_is_told_so_and_which_wait_is_widest() {
    let mut table = Table::of("dada").holds(E, "123456789m11p23s");
    assert_eq!(gist(table.draws(E, "9s"), E), "discard 9s: ready");
    let mut table = Table::of("dada").holds(E, "123456789m11p23s");
    assert_eq!(gist(table.draws(E, "5s"), E), "discard 5s: widest-wait");
    let advice = hint(&table, E);
    let next = advice.runner_up.unwrap();
    assert_eq!(next.answer, Answer::Discard(tile("2s")));
    assert!(next.chance < advice.chance);
}

#[test]
fn a_hand_that_goes_for_a_pattern_is_told_which() {
    assert!(gist(&near_one_suit("sichuan", 50), E).ends_with("p: all-characters"));
    let mut table = Table::of("dada").holds(W, "112299m4488p159s").wall(&"9s ".repeat(50));
    assert_eq!(gist(table.discards(E, "9m"), W), "pass: seven-pairs");
}

#[test]
fn a_safer_discard_names_the_rival_who_looks_ready() {
    let table = facing_a_collector_of_bamboo();
    assert_eq!(gist(&table, E), "discard 2m: safer");
    assert_eq!(hint(&table, E).seat, Some(seat(N)));
    assert!(hint(&table, E).certainty > 75);
}

#[test]
fn claims_kongs_and_wins_each_have_their_reason() {
    for (preset, hand, discard, advice) in [
        ("dada", "12355m4599p1569s", "9p", "pung: nearer"),
        ("dada", "123456m789p2355s", "4s", "win: win"),
        ("xueliu", "123456m789m2355s -p", "4s", "win: win-and-stay"),
        ("sichuan", "123789m23555s99s -p", "5s", "kong 5s: kong-pays"),
        ("dada", "123456m789p2355s", "9m", "pass: forced"),
    ] {
        assert_eq!(gist(Table::of(preset).holds(W, hand).discards(E, discard), W), advice);
    }
    let mut table = Table::of("sichuan").holds(E, "123456789m11p23p -s");
    assert_eq!(gist(table.draws(E, "5s"), E), "discard 5s: void-first");
}

#[test]
fn the_chance_of_winning_falls_with_the_wall() {
    let chance = |wall| {
        let mut table = Table::of("sichuan").holds(E, "123789m2399p569m -s").wall(&"9s ".repeat(wall));
        hint(table.draws(E, "5s"), E).chance
    };
    assert!(chance(50) > 50 && chance(50) > chance(20) && chance(20) > chance(2) && chance(2) < 10);
}
