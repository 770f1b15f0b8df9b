//! The rules of a puzzle, and the solver.

use taoyuan_game::{Chance, Events, Game, Hosted, Seat, Viewer};
use taoyuan_mods::Mods;
use taoyuan_puzzles::{Bound, Fault, Proof, Solver, Verdict};
use taoyuan_sanguosha::{Answer, Content, Pick, Sanguosha, Shortfall};

use crate::{english, game, puzzle};

const BOUND: Bound = Bound(200_000);

fn judge(position: &str) -> Verdict {
    Solver::default().judge(&game(position), BOUND)
}

fn after(game: &Sanguosha, seat: Seat, answer: &Answer) -> Sanguosha {
    let mut game = game.clone();
    game.answer(seat, game.wait().unwrap().prompt, answer, &mut Events::for_bots()).unwrap();
    game
}

/// The first seat that is asked answers in these words, and then all who have no choice pass.
fn say(game: &Sanguosha, words: &str) -> Sanguosha {
    let first = |game: &Sanguosha| game.unanswered().iter().next();
    let mut game = after(game, first(game).unwrap(), &game.answer_from_words(words).unwrap());
    while let Some((seat, pass)) = game.unanswered().iter().find_map(|it| Some((it, game.forced_answer(it)?)))
    {
        game = after(&game, seat, &pass);
    }
    game
}

fn best(game: &Sanguosha, instinct: &str) -> String {
    let seat = game.unanswered().iter().last().unwrap();
    game.answer_in_words(
        &Solver::default().best(game, seat, game.answer_from_words(instinct), BOUND).unwrap(),
    )
}

#[test]
fn every_hand_and_role_lies_open_and_a_hand_card_is_taken_by_choice() {
    let game = game(r#"seats: [(hand: ["snatch ♠3"]), (hand: ["jink ♥K", "peach ♥3"]), ()], deck: ["duel"]"#);
    assert_eq!(game.view(Viewer::Seat(Seat::FIRST)).seats, game.view(Viewer::Omniscient).seats);
    assert_eq!((game.open_deck().len(), game.view(Viewer::Spectator).deck_size), (1, 1));
    let asked = say(&game, "confirm card:snatch/spade/3/0 seat:2");
    let picks = Vec::from_iter(asked.sight(Seat::FIRST).options(&[]).unwrap().open());
    assert!(matches!(picks[..], [Pick::Card(_), Pick::Card(_)]), "{picks:?}");
}

#[test]
fn an_ordinary_game_gives_none_of_that_away() {
    let content = Content::load(["standard"]).unwrap();
    let game = std::sync::Arc::new(puzzle("seats: [(), ()]").position).start(&content).unwrap();
    assert!(game.open_deck().is_empty() && game.sight(Seat::FIRST).puzzle().is_none());
}

#[test]
fn the_defenders_win_as_the_turn_ends_the_deck_runs_out_or_luck_is_called_on() {
    let start =
        game(r#"seats: [(general: "zhouyu", hand: ["ex_nihilo ♥7", "jink"]), (hp: 1)], deck: ["slash"]"#);
    let endings = [
        (say(&start, "pass"), Shortfall::TurnOver),
        (say(&start, "confirm card:ex_nihilo/heart/7/0"), Shortfall::DeckSpent),
        // Neither card is a club, so this would kill.
        (say(&say(&start, "confirm skill:fanjian seat:2"), "confirm suit:club"), Shortfall::Luck),
    ];
    for (ended, shortfall) in endings {
        assert_eq!(ended.shortfall(), Some(shortfall));
        assert_eq!((ended.wait(), Vec::from_iter(ended.winners().iter().map(Seat::number))), (None, vec![2]));
    }
    let fault = Proof::of(start, BOUND).err();
    assert!(matches!(fault, Some(Fault::NoWin { deck_spent: true, luck: true })), "{fault:?}");
}

#[test]
fn a_pick_at_random_from_one_card_is_no_luck() {
    let start = game(r#"seats: [(general: "zhouyu", hand: ["jink"]), (hp: 1)]"#);
    let ended = say(&say(&start, "confirm skill:fanjian seat:2"), "confirm suit:club");
    assert!(ended.winners().contains(Seat::FIRST));
}

#[test]
fn a_win_must_hold_against_every_answer_and_is_a_shortest_one() {
    let against =
        |hand| judge(&format!(r#"seats: [(hand: ["slash", "dismantle"]), (hp: 1, hand: [{hand}])]"#));
    assert_eq!(against(r#""slash""#), Verdict::Won { moves: 1 });
    assert_eq!(against(r#""jink", "slash""#), Verdict::Won { moves: 2 });
    assert_eq!(against(r#""jink", "nullify""#), Verdict::Lost);
    assert_eq!(against(r#""jink", "wine""#), Verdict::Lost);
}

#[test]
fn an_ally_helps_and_a_renegade_does_not() {
    let with = |role| {
        let seats = format!(
            r#"(role: Rebel, hand: ["duel"]), (role: Lord, hp: 1, hand: ["nullify"]), (role: {role}, hand: ["nullify"])"#
        );
        judge(&format!("seats: [{seats}]"))
    };
    assert_eq!([with("Rebel"), with("Renegade")], [Verdict::Won { moves: 1 }, Verdict::Lost]);
}

#[test]
fn a_search_that_reaches_its_bound_says_so() {
    let hand = vec![r#""any""#; 24].join(", ");
    let start = game(&format!(r#"seats: [(general: "liubei", hand: [{hand}]), ()]"#));
    let fault = Proof::of(start, Bound(5_000)).err().unwrap();
    assert!(fault.describe(&english()).contains("unsettled after 5000 steps"), "{fault:?}");
}

#[test]
fn a_defender_goes_against_its_instinct_where_only_that_holds_out() {
    let duelled = |slashes: &str, hp| {
        let attacker = format!(r#"(hand: ["duel ♠A", {slashes}], equipment: ["guding_blade"])"#);
        let start = game(&format!(r#"seats: [{attacker}, (hp: {hp}, hand: ["slash ♣2"])]"#));
        say(&start, "confirm card:duel/spade/1/0 seat:2")
    };
    let slash = "confirm card:slash/club/2/0";
    assert_eq!(best(&duelled("", 1), "pass"), slash);
    // To answer the Duel would leave it with no hand for the Guding Blade.
    assert_eq!(best(&duelled(r#""slash", "slash""#, 3), slash), "pass");
    for instinct in ["pass", slash] {
        assert_eq!(best(&duelled("", 3), instinct), instinct);
    }
}

#[test]
fn a_defender_who_answers_before_the_player_is_ready_for_any_pindian() {
    let attacker = r#"(general: "taishici", hand: ["jink ♦3", "jink ♦8", "slash ♣2"])"#;
    let start = game(&format!(r#"seats: [{attacker}, (hp: 1, hand: ["slash ♣4", "slash ♦K"])]"#));
    let asked = say(&start, "confirm skill:tianyi seat:2");
    assert_eq!(asked.unanswered().len(), 2);
    assert_eq!(best(&asked, "confirm card:slash/club/4/0"), "confirm card:slash/diamond/13/0");
}

#[test]
fn a_hint_tells_when_the_win_has_been_thrown_away() {
    let start = game(r#"seats: [(hand: ["slash ♠7", "dismantle ♠3"]), (hp: 1, hand: ["jink ♥K"])]"#);
    let hint = |game: &Sanguosha| {
        Solver::default().hint(game, Seat::FIRST, BOUND).map(|it| game.answer_in_words(&it))
    };
    assert_eq!(hint(&start).as_deref(), Ok("confirm card:dismantle/spade/3/0 seat:2"));
    let dodging = say(&start, "confirm card:slash/spade/7/0 seat:2");
    assert_eq!(Solver::default().judge(&dodging, BOUND), Verdict::Lost);
    let log = Proof::of(start, BOUND).unwrap().solution(&english()).join("\n");
    assert!(log.find("Dismantle").unwrap() < log.find("Slash").unwrap(), "{log}");
}

/// Minimax with no memory and no short cut, over every order of picks. `None` if it takes too long.
fn by_brute_force(game: &Sanguosha, picked: &[Pick], steps: &mut u32) -> Option<bool> {
    *steps = steps.checked_sub(1)?;
    let is_friend = |seat| game.sight(seat).role(seat) == game.sight(seat).role(Seat::FIRST);
    let Some(seat) = game.wait().and(game.unanswered().iter().min_by_key(|&seat| !is_friend(seat))) else {
        return Some(game.winners().contains(Seat::FIRST));
    };
    let (options, wanted) = (game.sight(seat).options(picked)?, is_friend(seat));
    let pass = (picked.is_empty() && game.prompt(seat)?.may_pass).then_some(Answer::Pass);
    for answer in pass.into_iter().chain(options.unfinished.is_none().then(|| Answer::of(picked))) {
        if by_brute_force(&after(game, seat, &answer), &[], steps)? == wanted {
            return Some(wanted);
        }
    }
    for pick in options.open() {
        if by_brute_force(game, &[picked, &[pick]].concat(), steps)? == wanted {
            return Some(wanted);
        }
    }
    Some(!wanted)
}

#[test]
fn the_solver_agrees_with_brute_force_on_random_tables() {
    let (content, chance) = (Mods::default().content(["all"]).unwrap(), &mut Chance::new(7.into()));
    let (generals, mut cards) = (Vec::from_iter(content.generals()), content.cards().to_vec());
    let mut verdicts = [0, 0];
    for _ in 0..400 {
        chance.shuffle(&mut cards);
        let mut names = cards.iter().map(|&card| content.card_in_words(card));
        let mut deal = |count| Vec::from_iter(names.by_ref().take(count));
        let mut seat = |role, hp, hand: Vec<String>| {
            let general = &content.general(*chance.choose(&generals).unwrap()).id;
            format!("(general: {general:?}, role: {role}, hp: {hp}, hand: {hand:?})")
        };
        let seats = [seat("Rebel", 2, deal(4)), seat("Lord", 1, deal(2)), seat("Loyalist", 1, deal(1))];
        let position = format!("seats: [{}], deck: {:?}", seats.join(", "), deal(3));
        let start = puzzle(&position).position.pose(&content, &|_| Vec::new()).unwrap();
        let Some(is_won) = by_brute_force(&start, &[], &mut 10_000) else { continue };
        let verdict = Solver::default().judge(&start, Bound::THOUGHT);
        assert!(
            matches!((verdict, is_won), (Verdict::Won { .. }, true) | (Verdict::Lost, false)),
            "{verdict:?}: {position}"
        );
        verdicts[usize::from(is_won)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 40), "{verdicts:?}");
}
