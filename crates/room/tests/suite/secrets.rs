//! Questions about a hidden general, and what the rest of the table can make of them.

use std::time::Duration;

use taoyuan_game::Game;
use taoyuan_room::Request;
use taoyuan_sanguosha::{Answer, Content, HouseRules, Mode, Question, Sanguosha, Setup};

use crate::sitting::Sitting;

const SPECTATOR: usize = 4;
/// One has a skill for the start of their draw phase, which is no moment for a lull, and one has none.
const DRAWERS: [&str; 2] = ["gzzhangliao", "gzxuhuang"];

/// The first two seats are people's. The first is in their play phase, and the second hides this general.
fn table(general: &str, hand: &str) -> Sitting {
    let seats = format!(
        r#"(generals: ["gzguanyu", "gzzhaoyun"], hand: [{hand}]), (generals: ["[{general}]", "[gzdianwei]"]),
        (generals: ["gzganning", "gzhuanggai"], hand: ["jink ♦2"]), (generals: ["gzlvbu", "gzyuanshao"])"#
    );
    Sitting::at(&format!("mode: Hegemony, seats: [{seats}]"), &[1, 2])
}

fn arm_all(sitting: &mut Sitting) {
    for (switch, _) in sitting.clients[1].switches.clone() {
        sitting.send(2, Request::Arm(switch, true));
    }
}

/// Goes on to the second seat's draw phase.
fn pass_the_turn(sitting: &mut Sitting) {
    sitting.answer(1, Answer::Pass);
    while sitting.prompt(2).is_none() {
        sitting.wait(Duration::from_millis(100));
    }
    assert_eq!(sitting.prompt(2).unwrap().1.question, Question::Reveal);
    sitting.answer(2, Answer::Pass);
}

fn is_asked_in_secret(sitting: &Sitting) -> bool {
    sitting.prompt(2).is_some_and(|(_, prompt)| prompt.secret)
}

#[test]
fn others_are_sent_the_same_bytes_whether_a_skill_is_lacking_unarmed_or_declined() {
    let watch = |general, armed: bool| {
        let mut sitting = table(general, "");
        if armed {
            arm_all(&mut sitting);
        }
        pass_the_turn(&mut sitting);
        assert_eq!(is_asked_in_secret(&sitting), armed);
        if armed {
            sitting.answer(2, Answer::Pass);
        }
        assert_eq!(sitting.prompt(2).unwrap().1.question, Question::Play);
        [0, SPECTATOR].map(|client| sitting.clients[client].batches.clone())
    };
    let lacking = watch(DRAWERS[1], false);
    assert!(watch(DRAWERS[0], false) == lacking && watch(DRAWERS[0], true) == lacking);
}

#[test]
fn whoever_connects_during_a_secret_question_finds_the_table_as_the_others_know_it() {
    let mut sitting = table(DRAWERS[0], "");
    arm_all(&mut sitting);
    pass_the_turn(&mut sitting);
    for client in [0, 1, SPECTATOR] {
        let (view, switches) =
            (sitting.clients[client].follower.view.clone(), sitting.clients[client].switches.clone());
        sitting.welcome(client);
        assert_eq!(
            (&sitting.clients[client].follower.view, &sitting.clients[client].switches),
            (&view, &switches)
        );
    }
    assert!(is_asked_in_secret(&sitting) && sitting.clients[1].switches.iter().all(|&(_, armed)| armed));
    sitting.answer(2, Answer::Pass);
    let hands = |client: usize| sitting.clients[client].follower.view.as_ref().unwrap().seats[1].hand_size;
    assert_eq!([0, 1, SPECTATOR].map(hands), [2; 3]);
}

#[test]
fn running_out_of_time_declines_and_tells_nobody() {
    let mut sitting = table(DRAWERS[0], "");
    arm_all(&mut sitting);
    pass_the_turn(&mut sitting);
    let (told, due) = (sitting.clients[0].batches.len(), sitting.room.deadline().unwrap());
    sitting.wait(due - sitting.now - Duration::from_millis(1));
    assert_eq!(sitting.clients[0].batches.len(), told);
    sitting.wait(Duration::from_millis(1));
    let seen = &sitting.clients[0].follower.view.as_ref().unwrap().seats[1];
    assert_eq!((seen.general, seen.hand_size), (None, 2));
}

#[test]
fn only_a_last_chance_starts_armed_in_company_and_everything_does_alone() {
    let armed = |people: &[usize]| {
        let seats = r#"(generals: ["[gzzhoutai]", "[gzlvmeng]"]), (generals: ["gzguanyu", "gzzhaoyun"])"#;
        let sitting = Sitting::at(&format!("mode: Hegemony, seats: [{seats}]"), people);
        Vec::from_iter(sitting.clients[0].switches.iter().map(|&(_, armed)| armed))
    };
    assert_eq!((armed(&[1, 2]), armed(&[1])), (vec![true, false], vec![true, true]));
}

#[test]
fn the_table_pauses_after_damage_to_a_hidden_general_unless_its_player_is_taking_their_own_time() {
    let hurt = |general, armed: bool| {
        let mut sitting = table(general, r#""duel""#);
        if armed {
            arm_all(&mut sitting);
        }
        sitting.use_card(1, &[2]);
        while sitting.clients[0].follower.view.as_ref().unwrap().seats[1].hp == 4 {
            sitting.wait(sitting.room.deadline().unwrap() - sitting.now);
        }
        (
            sitting.prompt(1).is_some(),
            is_asked_in_secret(&sitting),
            sitting.room.deadline().unwrap() - sitting.now,
        )
    };
    let (goes_on, asked, pause) = hurt("gzxuhuang", false);
    assert!(
        !goes_on && !asked && pause > Duration::from_millis(200) && pause < Duration::from_secs(7),
        "{pause:?}"
    );
    assert_eq!(hurt("gzcaocao", false), (false, false, pause));
    assert!(hurt("gzcaocao", true).1);
}

#[test]
fn whole_games_keep_every_view_in_step_whatever_is_armed() {
    let content = Content::load(Content::every_pack()).unwrap();
    for (number, mode) in (0..9).zip([Mode::Hegemony, Mode::OneVsOne, Mode::ThreeVsThree].into_iter().cycle())
    {
        let house = HouseRules { commanded: true, ..HouseRules::default() };
        let mut game = Sanguosha::new(
            content.clone(),
            &Setup::new(mode, mode.nearest_size(6), house).unwrap(),
            number.into(),
        )
        .unwrap();
        let people = if mode == Mode::ThreeVsThree { [2, 5] } else { [1, 2] };
        let (mut sitting, mut chance) =
            (Sitting::of(game.clone(), &people), taoyuan_game::Chance::new(number.into()));
        while let Some(due) = sitting.room.deadline() {
            for entry in taoyuan_room::AnyRoom::take_journal(&mut sitting.room, due) {
                assert!(entry.apply(&mut game, &mut taoyuan_game::Events::for_bots()));
            }
            let person = people[chance.below(2)];
            match (chance.below(8), sitting.prompt(person)) {
                (0, _) => sitting.welcome(chance.below(sitting.clients.len())),
                (1, _) => arm_all(&mut sitting),
                (_, Some((seat, _))) => sitting.answer(person, game.sight(seat).random_answer(&mut chance)),
                _ if people.iter().all(|&it| sitting.prompt(it).is_none()) => {
                    sitting.wait(due.saturating_sub(sitting.now))
                }
                _ => {}
            }
        }
        assert_eq!(sitting.room.failure(), None);
        assert!(sitting.clients[1].follower.view.as_ref().unwrap().outcome.is_some());
    }
}
