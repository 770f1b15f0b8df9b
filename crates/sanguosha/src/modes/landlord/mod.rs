//! Landlord (斗地主): the first seat, made stronger, against two peasants.

use crate::flow::{Rules, Start};
use crate::skill::prelude::*;
use crate::terms::{HouseRules, Role};

pub(super) const RULES: &dyn Rules = &Landlord;

struct Landlord;

impl Rules for Landlord {
    fn players(&self) -> std::ops::RangeInclusive<usize> {
        3..=3
    }

    fn roles(&self, _: usize, _: &HouseRules) -> Vec<Role> {
        vec![Role::Landlord, Role::Peasant, Role::Peasant]
    }

    fn skills(&self) -> Vec<Skill> {
        vec![
            Skill::new("feiyang").purpose(Purpose::user(Helped)).costs_cards().trigger(
                Trigger::offered(OnPhase::Start(Phase::Judgement), feiyang)
                    .when(|q, _| q.has_cards(q.owner, Zones::JUDGEMENT)),
            ),
            // 跋扈: draw a card as your preparation phase starts, and use one more Slash.
            Skill::new("bahu")
                .locked()
                .trigger(Trigger::forced(OnPhase::Start(Phase::Preparation), |cx, owner| cx.draw(owner, 1)))
                .modifier(Modifier::ExtraUses(Box::new(|_, card| card.is(EffectId::SLASH).into()))),
            Skill::new("solidarity")
                .unlisted()
                .option("solidarity_draw", Purpose::target(Draws))
                .option("solidarity_recover", Purpose::target(Healed))
                .trigger(
                    Trigger::offered(OnDeath::AfterDeath, solidarity)
                        .for_anyone()
                        .when(|q, &dead| q.is_ally(dead)),
                ),
        ]
    }

    fn start(&self, seat: Seat, _: usize, _: &HouseRules) -> Start {
        if seat == Seat::FIRST {
            let effects = &[("feiyang", Until::GameEnd), ("bahu", Until::GameEnd)];
            Start { offered: 2, hp: 1, effects, ..Start::default() }
        } else {
            Start { effects: &[("solidarity", Until::GameEnd)], ..Start::default() }
        }
    }
}

/// 飞扬: discard two hand cards to discard a card from your judgement zone.
fn feiyang(cx: &mut Cx, owner: Seat) -> Flow {
    let Some(cost) = cx.offer(Selection::discarding(2..=2, Zones::HAND), None)? else { return Ok(()) };
    cx.discard(owner, &cost.cards)?;
    cx.discard_from(owner, Zones::JUDGEMENT)
}

/// When the other peasant dies, draw two or recover 1.
fn solidarity(cx: &mut Cx, _: Seat) -> Flow {
    let wounded = cx.read(|q| q.is_wounded(q.owner))?;
    match cx.offer_options(&["solidarity_draw", "solidarity_recover"][..1 + usize::from(wounded)])? {
        Some("solidarity_draw") => cx.draw(cx.owner(), 2),
        Some(_) => cx.recover(cx.owner(), 1),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn everybody_is_dealt_four_cards_and_the_landlord_starts() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "guanyu"), (general: "zhangfei"), (general: "zhaoyun")],
                mode: Landlord,
                opening: true,
            ),
            steps: [
                Table(turn: "P1", phase: Play),
                Has(who: "P1", role: Landlord, hand_size: 7),
                Has(who: "P2", role: Peasant, max_hp: 4, hand_size: 4),
                Has(who: "P3", role: Peasant, max_hp: 4, hand_size: 4),
            ])"#,
        );
    }

    #[test]
    fn roles_are_public_and_hands_are_secret() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["♠7"]), (hand: ["♥2"]), (hand: ["♣3"])], mode: Landlord),
            steps: [
                Sees(who: "P1", roles: ["P2", "P3"]),
                Sees(who: "P2", roles: ["P1", "P3"]),
                CannotSee(who: "P1", cards: ["♥2", "♣3"]),
                CannotSee(who: "P2", cards: ["♠7", "♣3"]),
                CannotSee(who: "P3", cards: ["♠7", "♥2"]),
            ])"#,
        );
    }

    #[test]
    fn the_landlord_has_no_lord_skills() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "liubei"), (general: "guanyu", hand: ["slash"]), ()],
                mode: Landlord,
            ),
            steps: [Refused(step: Use(who: "P1", skill: "jijiang", on: ["P3"]), because: "not_offered")])"#,
        );
    }

    #[test]
    fn feiyang_trades_two_hand_cards_for_one_card_of_the_judgement_zone() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["♣2", "♣3", "♣4"], equipment: ["chitu"], judgement: ["indulgence", "lightning"]),
                    (),
                    (),
                ],
                mode: Landlord,
                phase: Judgement,
                deck: ["♦2", "♦3"],
            ),
            steps: [Until(who: "P1", asked: "feiyang")],
            cases: [
                (title: "used", steps: [
                    Pick(who: "P1", cards: ["♣2", "♣3"]),
                    Pick(who: "P1", card: "indulgence"),
                    Table(turn: "P1", phase: Play, discard: ["♣2", "♣3", "indulgence", "♦2"]),
                    Has(who: "P2", judgement: ["lightning"]),
                    Invoked(skill: "feiyang", times: 1),
                ]),
                (title: "the cost", steps: [
                    Refused(step: Pick(who: "P1", card: "♣2"), because: "needs_cards"),
                    Refused(step: Pick(who: "P1", cards: ["♣2", "chitu"]), because: "wrong_zone"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn bahu_draws_in_the_preparation_phase_and_allows_a_second_slash() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(hand: ["slash ♠7", "slash ♠8", "slash ♠9"], judgement: ["indulgence"]), (), ()],
                mode: Landlord,
                phase: None,
                deck: ["♦2", "♥2"],
            ),
            steps: [
                Until(who: "P1", asked: "feiyang"),
                Has(who: "P1", hand_size: 4),
                Use(who: "P1", card: "slash ♠7", on: ["P2"]),
                Use(who: "P1", card: "slash ♠8", on: ["P2"]),
                Refused(step: Use(who: "P1", card: "slash ♠9", on: ["P2"]), because: "limit_reached"),
                Has(who: "P1", hand_size: 4),
            ])"#,
        );
    }

    #[test]
    fn peasants_have_neither_feiyang_nor_bahu() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(), (hand: ["slash ♠7", "slash ♠8"], judgement: ["indulgence"]), ()],
                mode: Landlord,
                turn: "P2",
                phase: None,
                deck: ["♥2"],
            ),
            steps: [
                Has(who: "P2", hand_size: 4),
                Asked(for: "feiyang", were: []),
                Use(who: "P2", card: "slash ♠7", on: ["P1"]),
                Refused(step: Use(who: "P2", card: "slash ♠8", on: ["P1"]), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn the_surviving_peasant_may_draw_two_or_recover_one() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["slash"]), (hp: 1), (hp: 2)], mode: Landlord),
            steps: [Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "drawing", steps: [
                    Pick(who: "P3", option: "solidarity_draw"),
                    Has(who: "P3", hp: 2, hand_size: 2),
                    Has(who: "P1", hand_size: 0),
                ]),
                (title: "recovering", steps: [
                    Pick(who: "P3", option: "solidarity_recover"),
                    Has(who: "P3", hp: 3, hand_size: 0),
                ]),
                (title: "neither", steps: [Has(who: "P3", hp: 2, hand_size: 0), Table(over: false)]),
            ])"#,
        );
    }

    #[test]
    fn the_landlord_wins_once_both_peasants_are_dead() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["slash"]), (hp: 1), (dead: true)], mode: Landlord),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Table(over: true, winners: ["P1"])])"#,
        );
    }

    #[test]
    fn the_peasants_win_together_once_the_landlord_is_dead() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hp: 1), (hand: ["slash"]), (dead: true)], mode: Landlord, turn: "P2"),
            steps: [Use(who: "P2", card: "slash", on: ["P1"]), Table(over: true, winners: ["P2", "P3"])])"#,
        );
    }
}
