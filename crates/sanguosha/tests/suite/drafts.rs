//! 1v1 and 3v3 from outside: their pools, their drafts, and giving up.

use std::collections::BTreeSet;

use taoyuan_game::{Chance, Events, Game, Hosted, SeatSet, Testable, Viewer};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Content, HouseRules, Life, Mode, Offer, Question, Sanguosha, Setup, SetupError};

use crate::table::{come_to_rest, content, give, ids, listed, say, seat, start};

fn setup(mode: Mode, house: HouseRules) -> Setup {
    Setup::new(mode, mode.nearest_size(2), house).unwrap()
}

/// Answers at random for as long as this holds of the question, and gives the numbers of those who were asked.
fn go_on(game: &mut Sanguosha, such: fn(Question) -> bool) -> Vec<usize> {
    let (mut chance, mut asked) = (Chance::new(1.into()), Vec::new());
    while let Some(seat) = game.unanswered().iter().next()
        && such(game.prompt(seat).unwrap().question)
    {
        let answer = game.random_answer(seat, &mut chance);
        give(game, seat, &answer);
        asked.push(seat.number());
    }
    asked
}

fn is_draft(question: Question) -> bool {
    matches!(question, Question::Draft { .. })
}

fn winners(numbers: &[usize]) -> SeatSet {
    numbers.iter().map(|&number| seat(number)).collect()
}

#[test]
fn each_has_its_own_pool_and_deck_which_a_mod_joins() {
    let sizes = |content: &Content, mode: Mode| {
        (mode.pool(content, &HouseRules::default()).len(), mode.deck(content).count())
    };
    assert_eq!([Mode::OneVsOne, Mode::ThreeVsThree].map(|it| sizes(&content(), it)), [(54, 160), (32, 158)]);

    let manifest = r#"Mod(api: 1, deck: [("slash", Spade, [1])], generals: [
        (id: "mortal", kingdom: Wei, gender: Male, hp: 4),
        (id: "deity", kingdom: God, gender: Male, hp: 4),
    ])"#;
    let source = ModSource { id: "more".to_owned(), manifest: manifest.to_owned(), ..ModSource::default() };
    let modded = Content::described(["standard", "more"], vec![source]).unwrap();
    assert_eq!([Mode::OneVsOne, Mode::ThreeVsThree].map(|it| sizes(&modded, it)), [(24, 109), (26, 107)]);
}

#[test]
fn bans_must_leave_a_whole_row() {
    let content = Content::load(["standard"]).unwrap();
    for (mode, row) in [(Mode::OneVsOne, 10), (Mode::ThreeVsThree, 16)] {
        let leaving = |count| {
            let pool = mode.pool(&content, &HouseRules::default()).into_iter().skip(count);
            let banned = pool.map(|it| content.general(it).id.clone()).collect();
            setup(mode, HouseRules { banned, ..HouseRules::default() }).check(&content)
        };
        assert_eq!(leaving(row), Ok(()));
        assert!(matches!(leaving(row - 1), Err(SetupError::TooFewGenerals { .. })));
    }
}

#[test]
fn a_promised_general_lies_open_in_the_row_even_if_banned() {
    let content = content();
    let guanyu = content.find_general("guanyu").unwrap();
    for mode in [Mode::OneVsOne, Mode::ThreeVsThree] {
        let mut setup =
            setup(mode, HouseRules { banned: ["guanyu".to_owned()].into(), ..HouseRules::default() });
        setup.reserve(None, Some(Offer::Only(guanyu)), &mut Chance::new(1.into())).unwrap();
        let game = Sanguosha::new(content.clone(), &setup, 1.into()).unwrap();
        assert_eq!(
            game.view(Viewer::Spectator).draft.iter().filter(|it| it.general == Some(guanyu)).count(),
            1
        );
    }
}

#[test]
fn the_warm_commander_says_who_picks_first_and_the_cool_one_who_acts_first() {
    let setup = setup(Mode::ThreeVsThree, HouseRules::default());
    let mut game = Sanguosha::new(content(), &setup, 1.into()).unwrap();
    say(&mut game, 5, "confirm option:pick_first");
    assert_eq!(listed(&game, seat(5)).len(), 16);
    assert_eq!(go_on(&mut game, is_draft), [5, 2, 2, 5, 5, 2, 2, 5, 5, 2, 2, 5, 5, 2, 2, 5]);

    let picks = [2, 5].map(|number| ids(&game, listed(&game, seat(number)))[..3].to_vec());
    let words = |picks: &[String]| format!("confirm general:{}", picks.join(" general:"));
    assert_eq!(say(&mut game, 2, &words(&picks[0])), []);
    say(&mut game, 5, &words(&picks[1]));
    let seats = game.view(Viewer::Spectator).seats;
    assert_eq!(ids(&game, seats.iter().filter_map(|it| it.general)), picks.concat());
    let bonus = seats.iter().map(|it| it.max_hp - game.content().general(it.general.unwrap()).hp);
    assert_eq!(Vec::from_iter(bonus), [0, 1, 0, 0, 1, 0]);
    assert!(seats.iter().all(|it| it.hand_size == 0));

    say(&mut game, 2, "confirm option:act_second");
    come_to_rest(&mut game);
    let view = game.view(Viewer::Spectator);
    assert_eq!(view.turn, Some(seat(5)));
    assert_eq!(Vec::from_iter(view.seats.iter().map(|it| it.hand_size)), [4, 4, 4, 4, 6, 4]);
}

#[test]
fn a_redeal_of_a_duel_keeps_the_open_picks_and_hides_the_rest() {
    let mut game = start(
        r#"mode: OneVsOne, choosing: true, seats: [(), ()], draft: [
            "caocao", "guanyu", "zhangfei", "zhaoyun", "machao", "xuchu", "[guojia]", "[lvbu]", "[ganning]", "[huanggai]",
        ]"#,
    );
    for (number, pick) in [2, 1, 1, 2, 2, 1, 1, 2, 2, 1].into_iter().zip([
        "hidden",
        "hidden",
        "general:caocao",
        "hidden",
        "hidden",
        "general:guanyu",
        "general:zhangfei",
        "general:zhaoyun",
        "general:machao",
        "general:xuchu",
    ]) {
        say(&mut game, number, &format!("confirm {pick}"));
    }
    say(&mut game, 1, "confirm general:caocao general:lvbu general:guanyu");
    say(&mut game, 2, "confirm general:guojia general:ganning general:zhaoyun");

    let mut met = BTreeSet::new();
    for seed in 0..40 {
        let redealt = game.redeal(seat(1), seed.into());
        assert_eq!(redealt.view(Viewer::Seat(seat(1))), game.view(Viewer::Seat(seat(1))));
        let view = redealt.view(Viewer::Omniscient);
        let taken =
            Vec::from_iter(view.draft.iter().filter(|it| it.taker == Some(seat(2))).map(|it| it.general));
        assert!(view.seats[1].line_up.iter().all(|&it| taken.contains(&Some(it))));
        met.extend(ids(&game, view.seats[1].line_up.clone()));
    }
    let never = ["caocao", "guanyu", "zhangfei", "xuchu", "lvbu", "guojia", "sunquan", "huatuo"];
    assert!(met.len() > 10 && met.contains("machao") && never.iter().all(|&id| !met.contains(id)), "{met:?}");
}

#[test]
fn giving_up_a_duel_loses_all_three_generals() {
    for (quitter, winner) in [(1, 2), (2, 1)] {
        let mut game =
            start(r#"mode: OneVsOne, seats: [(line_up: ["lvbu"]), (line_up: ["guojia", "machao"])]"#);
        game.concede(seat(quitter), &mut Events::for_views());
        assert_eq!(game.winners(), winners(&[winner]));
    }
}

#[test]
fn a_duel_can_be_given_up_while_the_next_general_waits() {
    let mut game = start(
        r#"mode: OneVsOne, seats: [
            (hand: ["slash ♠7"], skills: ["xingshang"]),
            (hp: 1, equipment: ["chitu"], line_up: ["guojia", "machao"]),
        ]"#,
    );
    say(&mut game, 1, "confirm card:slash/spade/7/0 seat:2");
    for number in [2, 1, 2] {
        say(&mut game, number, "pass");
    }
    let view = game.view(Viewer::Spectator);
    assert!(view.seats[1].life == Life::Dead && !Sanguosha::is_out(&view, seat(2)));
    game.concede(seat(2), &mut Events::for_views());
    come_to_rest(&mut game);
    assert_eq!(game.winners(), winners(&[1]));
}

#[test]
fn a_vanguard_who_gives_up_rewards_nobody_and_a_commander_loses_the_game() {
    let mut game = start("mode: ThreeVsThree, seats: [(), (), (), (), (), ()]");
    game.concede(seat(4), &mut Events::for_views());
    let view = game.view(Viewer::Spectator);
    assert!(view.seats[3].life == Life::Dead && view.seats.iter().all(|it| it.hand_size == 0));
    game.concede(seat(2), &mut Events::for_views());
    assert_eq!(game.winners(), winners(&[4, 5, 6]));
}

#[test]
fn one_who_gives_up_while_the_go_is_being_named_loses_nobody_else_a_turn() {
    let mut game = start(r#"mode: ThreeVsThree, turn: "P2", seats: [(), (), (), (), (), ()]"#);
    say(&mut game, 2, "pass");
    game.concede(seat(4), &mut Events::for_views());
    say(&mut game, 5, "confirm seat:4");
    let view = game.view(Viewer::Spectator);
    assert_eq!((view.seats[3].life, view.turn), (Life::Dead, Some(seat(6))));
}

#[test]
fn a_resumed_round_of_three_against_three_goes_on_as_it_would_have() {
    let mut game = start(r#"mode: ThreeVsThree, turn: "P2", seats: [(), (), (), (), (), ()]"#);
    game.keep_bookmarks();
    say(&mut game, 2, "pass");
    say(&mut game, 5, "confirm seat:6");
    let mut resumed = game.bookmark().unwrap().start(game.content()).unwrap();
    for game in [&mut game, &mut resumed] {
        for (number, words) in [(6, "pass"), (4, "pass"), (2, "confirm seat:1"), (1, "pass"), (3, "pass")] {
            say(game, number, words);
        }
    }
    assert_eq!(resumed.view(Viewer::Omniscient), game.view(Viewer::Omniscient));
    assert_eq!(game.view(Viewer::Spectator).turn, Some(seat(5)));
}
