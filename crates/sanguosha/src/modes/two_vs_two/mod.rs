//! 2v2 (欢乐成双): the first and last seats against the two between them.

use crate::flow::{Rules, Start};
use crate::skill::prelude::*;
use crate::terms::{HouseRules, Role};

pub(super) const RULES: &dyn Rules = &TwoVsTwo;

struct TwoVsTwo;

impl Rules for TwoVsTwo {
    fn players(&self) -> std::ops::RangeInclusive<usize> {
        4..=4
    }

    fn roles(&self, _: usize, _: &HouseRules) -> Vec<Role> {
        vec![Role::Dragon, Role::Tiger, Role::Tiger, Role::Dragon]
    }

    fn shares_hands(&self) -> bool {
        true
    }

    fn skills(&self) -> Vec<Skill> {
        vec![
            // The first turn of the game draws one fewer.
            Skill::new("first_move")
                .unlisted()
                .trigger(Trigger::quiet(OnPhase::DrawCount, |cx, _| cx.change_amount(-1))),
            // Draw a card when your team-mate dies.
            Skill::new("comrade").unlisted().locked().trigger(
                Trigger::forced(OnDeath::AfterDeath, |cx, _| cx.draw(cx.owner(), 1))
                    .for_anyone()
                    .when(|q, &dead| q.is_ally(dead)),
            ),
        ]
    }

    fn start(&self, seat: Seat, _: usize, _: &HouseRules) -> Start {
        const COMRADE: (&str, Until) = ("comrade", Until::GameEnd);
        let effects: &[_] =
            if seat == Seat::FIRST { &[COMRADE, ("first_move", Until::TurnEnd)] } else { &[COMRADE] };
        Start { cards: usize::from(seat.number() == 4), effects, ..Start::default() }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn the_first_seat_starts_with_one_draw_fewer_and_the_last_is_dealt_five() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "guanyu"),
                    (general: "zhangfei"),
                    (general: "zhaoyun"),
                    (general: "machao"),
                ],
                mode: TwoVsTwo,
                opening: true,
            ),
            steps: [
                Table(turn: "P1", phase: Play),
                Has(who: "P1", hand_size: 5, hp: 4, max_hp: 4),
                Has(who: "P2", hand_size: 4),
                Has(who: "P3", hand_size: 4),
                Has(who: "P4", hand_size: 5),
                Pass(who: "P1"),
                Pick(who: "P1", card: "any"),
                Table(turn: "P2"),
                Has(who: "P2", hand_size: 6),
            ])"#,
        );
    }

    #[test]
    fn only_the_first_turn_of_the_game_draws_fewer() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(), (), (), ()], mode: TwoVsTwo, phase: None),
            steps: [
                Has(who: "P1", hand_size: 1),
                Pass(who: "P1"),
                Until(who: "P2", asked: "play"),
                Pass(who: "P2"),
                Until(who: "P3", asked: "play"),
                Pass(who: "P3"),
                Until(who: "P4", asked: "play"),
                Pass(who: "P4"),
                Table(turn: "P1"),
                Has(who: "P1", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn roles_are_public_and_only_team_mates_see_a_hand() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(hand: ["♠7"]), (hand: ["♥2"]), (hand: ["♣3"]), (hand: ["♦4"])],
                mode: TwoVsTwo,
            ),
            steps: [
                Sees(who: "P1", roles: ["P1", "P2", "P3", "P4"]),
                Sees(who: "P2", roles: ["P1", "P2", "P3", "P4"]),
                Sees(who: "P1", cards: ["♦4"]),
                Sees(who: "P4", cards: ["♠7"]),
                Sees(who: "P2", cards: ["♣3"]),
                Sees(who: "P3", cards: ["♥2"]),
                CannotSee(who: "P1", cards: ["♥2", "♣3"]),
                CannotSee(who: "P2", cards: ["♠7", "♦4"]),
            ])"#,
        );
    }

    #[test]
    fn a_team_mate_sees_what_you_draw() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(), (), (), ()], mode: TwoVsTwo, phase: Draw, deck: ["♠7"]),
            steps: [
                Sees(who: "P4", cards: ["♠7"]),
                CannotSee(who: "P2", cards: ["♠7"]),
                CannotSee(who: "P3", cards: ["♠7"]),
            ])"#,
        );
    }

    #[test]
    fn nobody_has_lord_skills_or_extra_ones() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "liubei", hand: ["slash ♠7", "slash ♠8"]),
                    (general: "guanyu", hand: ["slash ♠9"]),
                    (),
                    (),
                ],
                mode: TwoVsTwo,
            ),
            steps: [
                Has(who: "P1", skills: ["rende"]),
                Refused(step: Use(who: "P1", skill: "jijiang", on: ["P2"]), because: "not_offered"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn a_death_gives_the_team_mate_one_card_and_the_killer_nothing() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(hand: ["slash", "♦2"], equipment: ["chitu"]), (hp: 1), (), (hp: 1)],
                mode: TwoVsTwo,
            ),
            cases: [
                (title: "an opponent", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Has(who: "P3", hand_size: 1),
                    Has(who: "P1", hand: ["♦2"]),
                    Has(who: "P4", hand_size: 0),
                    Table(over: false),
                ]),
                (title: "your own team-mate", steps: [
                    Use(who: "P1", card: "slash", on: ["P4"]),
                    Has(who: "P1", hand_size: 2, equipment: ["chitu"]),
                    Has(who: "P2", hand_size: 0),
                    Has(who: "P3", hand_size: 0),
                ]),
            ])"#,
        );
    }

    #[test]
    fn a_side_wins_with_its_dead_once_both_opponents_are_dead() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(hand: ["duel"]), (hp: 1, hand: ["slash"]), (dead: true), (dead: true)],
                mode: TwoVsTwo,
            ),
            steps: [Use(who: "P1", card: "duel", on: ["P2"]), Table(over: true, winners: ["P1", "P4"])])"#,
        );
    }

    #[test]
    fn the_death_of_the_first_seat_does_not_end_the_game() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(hp: 1), (hand: ["slash ♠7", "duel ♠A"]), (), (hp: 1)],
                mode: TwoVsTwo,
                turn: "P2",
            ),
            steps: [
                Use(who: "P2", card: "slash", on: ["P1"]),
                Table(over: false),
                Use(who: "P2", card: "duel", on: ["P4"]),
                Table(over: true, winners: ["P2", "P3"]),
            ])"#,
        );
    }
}
