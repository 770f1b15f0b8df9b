//! Bots believe what people do, and heed their signals as far as they trust them.

use taoyuan_game::{Events, Game, Seat, Signal};
use taoyuan_sanguosha::{Answer, Pick, Sanguosha, Scenario};
use taoyuan_sanguosha_bots::Level;

const LEVELS: [Level; 2] = [Level::Normal, Level::Hard];

fn seat(number: usize) -> Seat {
    Seat::new(number - 1).unwrap()
}

fn start(position: &str) -> Sanguosha {
    let text = format!("(format: 1, packs: [\"all\"], position: ({position}, deck: {:?}))", ["jink"; 12]);
    Scenario::parse(&text).unwrap().start(&|_| Vec::new()).unwrap()
}

fn target(answer: &Answer) -> Option<Seat> {
    let Answer::Confirm(picks) = answer else { return None };
    picks.iter().find_map(|&pick| if let Pick::Target(seat) = pick { Some(seat) } else { None })
}

/// Whom the first seat aims at, after hearing this.
fn aim(level: Level, position: &str, from: usize, signal: Option<Signal>) -> Option<Seat> {
    let game = start(position);
    let mut bot = level.bot(&game, seat(1), 0.into());
    signal.into_iter().for_each(|signal| bot.hear(seat(from), signal));
    target(&bot.answer(game.sight(seat(1))))
}

/// The first seat's team-mate is the fourth, and its two enemies are alike.
const DUEL: &str = r#"mode: TwoVsTwo, seats: [(hand: ["indulgence"]), (), (), ()]"#;

#[test]
fn a_friend_settles_which_of_two_enemies_is_attacked() {
    for (level, enemy) in LEVELS.into_iter().flat_map(|level| [(level, seat(2)), (level, seat(3))]) {
        assert_eq!(aim(level, DUEL, 4, Some(Signal::Attack(enemy))), Some(enemy), "{level:?}");
    }
}

#[test]
fn an_enemys_call_changes_nothing_and_nobody_is_talked_into_attacking_a_friend() {
    for level in LEVELS {
        let unasked = aim(level, DUEL, 0, None);
        for (from, called) in [(2, 3), (3, 2), (2, 4), (4, 4)] {
            assert_eq!(aim(level, DUEL, from, Some(Signal::Attack(seat(called)))), unasked, "{level:?}");
        }
    }
}

#[test]
fn the_friend_who_asks_is_the_one_healed() {
    let position = r#"seats: [(role: Lord, general: "huatuo", hand: ["lightning"]),
        (role: Loyalist, hp: 2), (role: Loyalist, hp: 2),
        (role: Loyalist), (role: Loyalist), (role: Loyalist), (role: Loyalist), (role: Rebel)]"#;
    for (level, friend) in LEVELS.into_iter().flat_map(|level| [(level, 2), (level, 3)]) {
        assert_eq!(aim(level, position, friend, Some(Signal::SaveMe)), Some(seat(friend)), "{level:?}");
    }
}

#[test]
fn a_peach_is_kept_for_a_friend_who_asks_unless_another_has_one() {
    let game = start(r#"mode: ThreeVsThree, seats: [(hp: 3, hand: ["peach"]), (hp: 2), (), (), (), ()]"#);
    let eats = |signals: &[(usize, Signal)]| {
        let mut bot = Level::Normal.bot(&game, seat(1), 0.into());
        signals.iter().for_each(|&(from, signal)| bot.hear(seat(from), signal));
        bot.answer(game.sight(seat(1))) != Answer::Pass
    };
    assert!(!eats(&[(2, Signal::SaveMe)]));
    assert!(eats(&[(3, Signal::CanHeal)]));
}

/// The lord, who is the only bot, is asked to nullify a Duel against the second seat, after that seat or the third has
/// saved him.
fn shields_the_second_seat(level: Level, saviour: usize) -> bool {
    let mut game = start(
        r#"seats: [(role: Rebel, hand: ["slash", "duel"]), (role: Loyalist, hp: 1, hand: ["peach"]),
            (role: Renegade, hand: ["peach"]), (role: Rebel), (role: Lord, hp: 1, hand: ["nullify"])]"#,
    );
    let mut lord = level.bot(&game, seat(5), 0.into());
    let mut script =
        vec![(1, "slash", Some(5)), (saviour, "peach", None), (1, "duel", Some(2))].into_iter().peekable();
    loop {
        let (asked, prompt) = (game.unanswered().iter().next().unwrap(), game.wait().unwrap().prompt);
        let (sight, mut events) = (game.sight(asked), Events::for_bots());
        if asked == seat(5) && script.peek().is_none() {
            return lord.answer(sight) != Answer::Pass;
        }
        let scripted = script.peek().filter(|step| seat(step.0) == asked).and_then(|&(_, name, target)| {
            let card = sight.hand().find(|face| game.content().kind(face.kind).id == name)?;
            Some(Answer::Confirm(
                [Pick::Card(card.id)].into_iter().chain(target.map(seat).map(Pick::Target)).collect(),
            ))
        });
        match scripted.filter(|answer| game.answer(asked, prompt, answer, &mut events).is_ok()) {
            Some(_) => _ = script.next(),
            None => game.answer(asked, prompt, &Answer::Pass, &mut events).unwrap(),
        }
        lord.catch_up(seat(5), &events.list);
    }
}

#[test]
fn a_person_who_saves_the_lord_is_believed() {
    for level in LEVELS {
        assert!(shields_the_second_seat(level, 2), "{level:?}");
    }
}
