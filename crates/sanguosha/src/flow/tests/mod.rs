//! The engine's mechanisms, each tried by itself with skills made for the purpose.

mod instances;
mod modes;
mod offers;
mod short_cuts;
mod skills;

use taoyuan_game::{Bot, Chance, Ending, Events, Game, Scrutiny, Seat, Seed, Status, play_out};

use super::game::Sanguosha;
use crate::scenario::check_with;
use crate::setup::Setup;
use crate::sight::Sight;
use crate::skill::Content;
use crate::terms::{Answer, Event, HouseRules, Mode};

#[track_caller]
fn check(seats: &str, steps: &str) {
    check_with(skills::all(), &format!("(format: 1, position: (seats: [{seats}]), steps: [{steps}])"));
}

#[test]
fn a_face_down_character_loses_a_turn_and_turning_twice_cancels_out() {
    let seats = r#"(skills: ["flip"]), (), ()"#;
    let flip = r#"Use(who: "P1", skill: "flip", on: ["P2"]),"#;
    check(
        seats,
        &format!(r#"{flip} Pass(who: "P1"), Table(turn: "P3"), Has(who: "P2", face_down: false, hand: [])"#),
    );
    check(seats, &format!(r#"{flip} {flip} Pass(who: "P1"), Table(turn: "P2")"#));
}

#[test]
fn fire_spreads_along_a_chain_with_the_amount_finally_taken() {
    check(
        r#"(skills: ["burn"]), (skills: ["tinder"], chained: true), (), (chained: true), (skills: ["tinder"], chained: true)"#,
        r#"Use(who: "P1", skill: "burn", on: ["P2"]),
        Damage([
            (to: "P2", from: "P1", amount: 2, nature: Fire),
            (to: "P4", from: "P1", amount: 2, nature: Fire),
            (to: "P5", from: "P1", amount: 3, nature: Fire),
        ]),
        Has(who: "P4", chained: false)"#,
    );
}

#[test]
fn lowering_max_hp_cuts_hp_and_at_zero_kills_with_no_rescue() {
    check(
        r#"(skills: ["wither"], hand: ["peach"]), (max_hp: 2, role: Rebel), (), (), ()"#,
        r#"Use(who: "P1", skill: "wither", on: ["P2"]),
        Has(who: "P2", hp: 1, max_hp: 1),
        Use(who: "P1", skill: "wither", on: ["P2"]),
        Has(who: "P2", alive: false),
        Asked(for: "peach", were: []),
        Damage([]),
        Has(who: "P1", hand: ["peach"])"#,
    );
}

#[test]
fn a_face_down_pile_is_its_owners_secret_and_goes_with_its_skill() {
    check(
        r#"(skills: ["hoard", "forget"], hand: ["peach ♥3"]), (), ()"#,
        r#"Use(who: "P1", skill: "hoard", card: "peach"),
        Has(who: "P1", hand: [], piles: {"store": ["peach ♥3"]}, marks: {"greed": 1}),
        CannotSee(who: "P2", cards: ["peach ♥3"]),
        Use(who: "P1", skill: "forget"),
        Has(who: "P1", skills: ["paoxiao"], piles: {"store": []}),
        Table(discard: ["peach ♥3"])"#,
    );
}

#[test]
fn a_limited_skill_is_spent_and_extra_turns_leave_the_order_intact() {
    check(
        r#"(skills: ["encore"]), (), (), ()"#,
        r#"Use(who: "P1", skill: "encore", on: ["P3", "P4"]),
        Refused(step: Use(who: "P1", skill: "encore", on: ["P2"]), because: "limit_reached"),
        Pass(who: "P1"), Table(turn: "P4"),
        Pass(who: "P4"), Table(turn: "P3"),
        Pass(who: "P3"), Table(turn: "P2", round: 1)"#,
    );
}

#[test]
fn an_inserted_phase_has_its_own_limits_and_a_phase_can_be_ended() {
    check(
        r#"(skills: ["again", "enough"], hand: ["slash", "slash", "slash"]), (), ()"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Use(who: "P1", skill: "again"),
        Use(who: "P1", card: "slash", on: ["P3"]),
        Use(who: "P1", skill: "enough"),
        Table(turn: "P1", phase: Play),
        Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
        Use(who: "P1", skill: "enough"),
        Table(turn: "P2")"#,
    );
}

#[test]
fn pindian_cards_stay_secret_until_both_are_picked_and_a_tie_has_no_winner() {
    let seats = r#"(skills: ["contest"], hand: ["slash ♠9", "slash ♠7"]), (hand: ["jink ♦7"]), ()"#;
    let steps = |mine: &str, damage: &str| {
        format!(
            r#"Use(who: "P1", skill: "contest", on: ["P2"]),
            Pick(who: "P2", card: "jink"),
            CannotSee(who: "P1", cards: ["jink ♦7"]),
            Pick(who: "P1", card: "{mine}"),
            Table(discard: ["{mine}", "jink ♦7"]),
            Damage([{damage}])"#
        )
    };
    check(seats, &steps("slash ♠9", r#"(to: "P2", from: "P1")"#));
    check(seats, &steps("slash ♠7", ""));
}

#[test]
fn a_changed_face_counts_in_hand_and_as_a_judgement_card() {
    check_with(
        skills::all(),
        r#"(format: 1,
        position: (
            seats: [
                (skills: ["blush"], hand: ["slash ♠7"], judgement: ["indulgence"]),
                (equipment: ["renwang_shield"]),
            ],
            phase: Judgement,
            deck: ["slash ♠8", "jink", "jink"],
        ),
        steps: [
            Has(who: "P1", hand: ["slash ♥7", "jink", "jink"], hand_limit: 6),
            Use(who: "P1", card: "slash", on: ["P2"]),
            Damage([(to: "P2", from: "P1")]),
        ])"#,
    );
}

#[test]
fn a_higher_priority_goes_first_and_preventing_ends_the_timing() {
    check(
        r#"(skills: ["burn", "guard"]), (skills: ["tinder"]), (skills: ["haste"])"#,
        r#"Use(who: "P1", skill: "burn", on: ["P2"]),
        Damage([]),
        Invoked(skill: "haste", times: 1),
        Invoked(skill: "guard", times: 1),
        Invoked(skill: "tinder", times: 0)"#,
    );
}

#[test]
fn the_owner_orders_their_optional_skills() {
    check(
        r#"(hand: ["slash ♠7", "peach ♥3"]), (skills: ["jianxiong", "fankui"]), ()"#,
        r#"Use(who: "P1", card: "slash", on: ["P2"]),
        Invoke(who: "P2", skill: "fankui"),
        Pick(who: "P2", card: "hidden"),
        Until(who: "P2", asked: "jianxiong"),
        Has(who: "P2", hand: ["peach ♥3"]),
        Invoke(who: "P2", skill: "jianxiong"),
        Has(who: "P2", hand: ["peach ♥3", "slash ♠7"])"#,
    );
}

#[test]
fn an_effect_outlives_its_source_and_ends_on_time() {
    check(
        r#"(skills: ["bless"], hp: 1, role: Loyalist), (hand: ["slash"], role: Rebel), (), (), ()"#,
        r#"Use(who: "P1", skill: "bless", on: ["P3"]),
        Pass(who: "P1"),
        Use(who: "P2", card: "slash", on: ["P1"]),
        Has(who: "P1", alive: false),
        Has(who: "P3", effects: ["paoxiao"]),
        Pass(who: "P2"),
        Has(who: "P3", effects: [])"#,
    );
}

struct AtRandom(Chance);

impl Bot<Sanguosha> for AtRandom {
    fn observes(&self) -> bool {
        false
    }

    fn observe(&mut self, _: &Event) {}

    fn answer(&mut self, sight: Sight<'_>) -> Answer {
        sight.random_answer(&mut self.0)
    }
}

/// A game in which every seat has these skills besides its general's.
fn game_with(seed: Seed, mut skills_of: impl FnMut(&Content) -> Vec<crate::SkillId>) -> Sanguosha {
    let mut game =
        Sanguosha::new(Content::with_skills(["standard"], skills::all()), &Setup::identity(5).unwrap(), seed)
            .unwrap();
    for seat in game.everyone().iter() {
        skills_of(&game.content).into_iter().for_each(|skill| game.gain_skill(seat, skill));
    }
    game.events.clear();
    game
}

#[test]
fn games_with_skills_dealt_at_random_conform() {
    for number in 0..40 {
        let seed = Seed::from(number);
        let mut chance = Chance::new(seed.derive(0));
        let mut game = game_with(seed, |content| {
            let made_up =
                skills::all().into_iter().filter(|skill| !["echo", "guard"].contains(&&*skill.info.id));
            let printed = content.generals().flat_map(|general| content.general(general).skills.clone());
            let skills: Vec<_> =
                made_up.filter_map(|skill| content.find_skill(&skill.info.id)).chain(printed).collect();
            (0..5).filter_map(|_| chance.choose(&skills).copied()).collect()
        });
        let mut bots: Vec<_> = (0..5).map(|_| Box::new(AtRandom(Chance::new(chance.seed()))) as _).collect();
        let playout = play_out(&mut game, &mut bots, Scrutiny::Conformance(chance.seed()), |_| {});
        assert_eq!(playout.ending, Ending::Finished, "seed {number}\n{}", game.dump());
    }
}

/// For a soak, `TAOYUAN_GAMES` says how many games to play.
#[test]
fn no_skill_depends_on_its_printed_owner() {
    let games = std::env::var("TAOYUAN_GAMES").map_or(90, |games| games.parse().unwrap());
    let (mut faults, mut applied) = (Vec::new(), std::collections::BTreeSet::new());
    for number in 0..games {
        let mut chance = Chance::new(Seed::from(number).derive(0));
        let mode = Mode::ALL[number as usize % Mode::ALL.len()];
        let setup = Setup::new(mode, mode.nearest_size(2 + chance.below(9)), HouseRules::default()).unwrap();
        let content = Content::with_random_skills(4, &mut chance);
        let mut game = Sanguosha::new(content.clone(), &setup, number.into()).unwrap();
        let mut bots: Vec<_> =
            game.seats().iter().map(|_| Box::new(AtRandom(Chance::new(chance.seed()))) as _).collect();
        let playout = play_out(&mut game, &mut bots, Scrutiny::Conformance(chance.seed()), |event| {
            if let Event::Invoked { skill, .. } | Event::Applied { skill, .. } = *event {
                applied.insert(content.skill(skill).id.clone());
            }
        });
        if playout.ending != Ending::Finished {
            faults.push(format!("seed {number}: {:?}\n{}", playout.ending, game.dump()));
        }
    }
    let content = Content::load(Content::every_pack()).unwrap();
    let printed = content.generals().flat_map(|general| &content.general(general).skills);
    let idle = printed.map(|&skill| &content.skill(skill).id).filter(|&id| !applied.contains(id));
    println!("never applied: {:?}", Vec::from_iter(idle));
    assert!(faults.is_empty(), "{} games went wrong:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn skills_that_set_each_other_off_without_end_fail_the_game_instead_of_hanging() {
    let mut game = game_with(Seed::from(1), |content| content.find_skill("echo").into_iter().collect());
    let mut chance = Chance::new(Seed::from(2));
    while let (Some(wait), Some(seat)) = (game.wait(), game.unanswered().iter().next()) {
        let answer = game.sight(seat).random_answer(&mut chance);
        game.answer(seat, wait.prompt, &answer, &mut Events::for_bots()).unwrap();
    }
    assert_eq!(game.status(), Status::Failed("events are nested without end"));
    assert!(game.prompt(Seat::FIRST).is_none());
}
