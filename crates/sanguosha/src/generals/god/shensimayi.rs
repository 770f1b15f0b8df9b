//! 神司马懿 God Sima Yi

use crate::generals::forest::caopi;
use crate::generals::standard::sunquan;
use crate::skill::prelude::*;

const PATIENCE: &str = "patience";

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 忍戒: gain a Patience for each point of damage taken, and each hand card discarded in your discard phase.
        Skill::new("renjie")
            .locked()
            .mark(PATIENCE)
            .trigger(Trigger::forced(OnDamage::Received, |cx, damage| {
                cx.add_marks(cx.owner(), PATIENCE, damage.amount)
            }))
            .trigger(
                Trigger::forced(OnMove::After, |cx, moves| {
                    cx.add_marks(cx.owner(), PATIENCE, discards(cx.owner(), &moves))
                })
                .when(|q, moves| q.is_own_phase(Phase::Discard) && discards(q.owner, moves) > 0),
            ),
        // 拜印: with four Patience, lose 1 max HP and gain 极略.
        Skill::new("baiyin").awakening().trigger(
            Trigger::forced(OnPhase::Start(Phase::Preparation), |cx, _| cx.awaken(-1, &["jilve"]))
                .when(|q, _| q.marks(q.owner, PATIENCE) >= 4),
        ),
        // 极略: spend a Patience to use 鬼才, 放逐, 集智, 制衡 or 完杀.
        Skill::new("jilve")
            .purpose(Purpose::user(Helped))
            .with_companions(&["jilve_zhiheng", "jilve_wansha"])
            .trigger(
                Trigger::offered(OnJudgement::BeforeResult, as_guicai)
                    .for_anyone()
                    .when(|q, _| is_patient(q)),
            )
            .trigger(Trigger::offered(OnDamage::Received, as_fangzhu).when(|q, _| is_patient(q)))
            .trigger(
                Trigger::optional(OnUse::Used, as_jizhi)
                    .when(|q, card| card.category == Category::Trick && is_patient(q)),
            ),
        Skill::new("jilve_zhiheng")
            .purpose(Purpose::user(Draws).by(Way::AsChosen).and(Purpose::user(LosesCards).by(Way::AsChosen)))
            .costs_cards()
            .action(Selection::discarding(Selection::ANY_NUMBER, Zones::OWNED), as_zhiheng)
            .once_per_phase()
            .only_if(is_patient),
        Skill::new("jilve_wansha")
            .purpose(Purpose::of(Whom::Anyone, Exposed))
            .action(Selection::nothing(), as_wansha)
            .only_if(|q| is_patient(q) && !q.has_skill(q.owner, "wansha")),
        // 连破: after any turn in which you killed, take an extra turn.
        Skill::new("lianpo").purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnTurn::After, |cx, _| cx.grant_extra_turn(cx.owner()))
                .for_anyone()
                .when(|q, _| q.has_killed()),
        ),
    ]
}

fn discards(owner: Seat, moves: &Moves) -> i16 {
    let own = (Zone::Hand(owner), MoveReason::Discard, Some(owner));
    moves.iter().filter(|each| (each.from, each.reason, each.by) == own).count() as i16
}

fn is_patient(q: &Query) -> bool {
    q.marks(q.owner, PATIENCE) > 0
}

fn pay(cx: &mut Cx) -> Flow {
    cx.add_marks(cx.owner(), PATIENCE, -1)
}

fn as_guicai(cx: &mut Cx, _: Judgement) -> Flow {
    let Some(card) = cx.offer_retrial(Selection::cards(1..=1, Zones::HAND))? else { return Ok(()) };
    pay(cx)?;
    cx.replace_judgement(card)
}

fn as_fangzhu(cx: &mut Cx, _: Damage) -> Flow {
    let Some(seat) = caopi::offer_exile(cx)? else { return Ok(()) };
    pay(cx)?;
    caopi::exile(cx, seat)
}

fn as_jizhi(cx: &mut Cx, _: Played) -> Flow {
    pay(cx)?;
    cx.draw(cx.owner(), 1)
}

fn as_zhiheng(cx: &mut Cx, picked: Draft) -> Flow {
    pay(cx)?;
    sunquan::zhiheng(cx, picked)
}

fn as_wansha(cx: &mut Cx, _: Draft) -> Flow {
    pay(cx)?;
    cx.add_effect(cx.owner(), "wansha", Until::TurnEnd)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn renjie_gains_patience_for_each_point_of_damage() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["wine", "slash"]), (general: "shensimayi"), ()]),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", marks: {"patience": 2}),
            ])"#,
        );
    }

    #[test]
    fn renjie_gains_patience_for_each_card_of_your_discard_phase() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shensimayi", hp: 1, hand: ["♣2", "♣3", "♣4"]), (), ()]),
            steps: [
                Pass(who: "P1"),
                Pick(who: "P1", cards: ["♣2", "♣3"]),
                Has(who: "P1", marks: {"patience": 2}),
            ])"#,
        );
    }

    #[test]
    fn renjie_ignores_lost_hp_and_other_discards() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shensimayi", skills: ["renjie", "kurou", "zhiheng"], hand: ["♣2"]),
                    (hand: ["dismantle ♠3"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "kurou"),
                Use(who: "P1", skill: "zhiheng", card: "♣2"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Use(who: "P2", card: "dismantle ♠3", on: ["P1"]),
                Pick(who: "P2", card: "hidden"),
                Has(who: "P1", hp: 3, hand_size: 2, marks: {"patience": 0}),
            ])"#,
        );
    }

    #[test]
    fn baiyin_awakens_at_four_patience_and_keeps_the_marks_and_renjie() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shensimayi", marks: {"patience": 4}, hand: ["duel ♠A"]),
                    (hand: ["slash ♠7"]),
                    (),
                ],
                phase: None,
            ),
            steps: [
                Has(who: "P1", max_hp: 3, hp: 3, marks: {"patience": 4},
                    skills: ["renjie", "baiyin", "lianpo", "jilve", "jilve_zhiheng", "jilve_wansha"],
                    spent: ["baiyin"]),
                Use(who: "P1", card: "duel ♠A", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Has(who: "P1", marks: {"patience": 5}),
                Pass(who: "P1"),
                Until(who: "P2", asked: "play"),
                Pass(who: "P2"),
                Until(who: "P3", asked: "play"),
                Pass(who: "P3"),
                Table(turn: "P1"),
                Has(who: "P1", max_hp: 3),
            ])"#,
        );
    }

    #[test]
    fn baiyin_waits_at_three_patience() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shensimayi", marks: {"patience": 3}), (), ()], phase: None),
            steps: [Has(who: "P1", max_hp: 4, skills: ["renjie", "baiyin", "lianpo"])])"#,
        );
    }

    #[test]
    fn jilve_replaces_a_judgement_for_a_mark_and_a_hand_card() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (judgement: ["lightning"]),
                    (general: "shensimayi", skills: ["renjie", "jilve"], marks: {"patience": 2},
                        hand: ["♠7"]),
                    (),
                ],
                phase: Judgement,
                deck: ["♦2"],
            ),
            cases: [
                (title: "used", steps: [
                    Play(who: "P2", card: "♠7"),
                    Damage([(to: "P1", amount: 3, nature: Thunder)]),
                    Has(who: "P2", marks: {"patience": 1}, hand: []),
                ]),
                (title: "declined", steps: [Damage([]), Has(who: "P2", marks: {"patience": 2})]),
            ])"#,
        );
    }

    #[test]
    fn jilve_exiles_with_the_mark_gained_from_the_same_damage() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "shensimayi", skills: ["renjie", "jilve"]), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Pick(who: "P2", skill: "jilve", on: ["P3"]),
                Has(who: "P3", hand_size: 1, face_down: true),
                Has(who: "P2", marks: {"patience": 0}),
            ])"#,
        );
    }

    #[test]
    fn jilve_draws_for_an_instant_trick_while_marks_last() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shensimayi", skills: ["renjie", "jilve"], marks: {"patience": 1},
                        hand: ["indulgence", "ex_nihilo ♥7", "ex_nihilo ♥8"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "indulgence", on: ["P2"]),
                Asked(for: "jilve", were: []),
                Use(who: "P1", card: "ex_nihilo ♥7"),
                Invoke(who: "P1", skill: "jilve"),
                Has(who: "P1", hand_size: 4, marks: {"patience": 0}),
                Use(who: "P1", card: "ex_nihilo ♥8"),
                Has(who: "P1", hand_size: 5),
                Asked(for: "jilve", were: ["P1"]),
            ])"#,
        );
    }

    #[test]
    fn jilve_exchanges_cards_once_a_phase() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shensimayi", skills: ["renjie", "jilve"], marks: {"patience": 2}, hand: ["♣2"],
                        equipment: ["chitu"]),
                    (),
                    (),
                ],
                deck: ["♦2", "♦3"],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "jilve_zhiheng"), because: "needs_cards"),
                Use(who: "P1", skill: "jilve_zhiheng", cards: ["♣2", "chitu"]),
                Has(who: "P1", hand: ["♦2", "♦3"], equipment: [], marks: {"patience": 1}),
                Refused(step: Use(who: "P1", skill: "jilve_zhiheng", card: "♦2"), because: "limit_reached"),
            ])"#,
        );
    }

    #[test]
    fn jilve_gives_wansha_until_the_turn_ends() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shensimayi", skills: ["renjie", "jilve"], marks: {"patience": 1},
                        hand: ["slash ♠7"]),
                    (hp: 1),
                    (hand: ["peach ♥3"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "jilve_wansha"),
                Has(who: "P1", marks: {"patience": 0}, effects: ["wansha"]),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P3", asked: "peach", about: "P2"),
                Refused(step: Use(who: "P3", card: "peach"), because: "forbidden"),
                Pass(who: "P3"),
                Has(who: "P2", alive: false),
                Pass(who: "P1"),
                Has(who: "P1", effects: []),
            ])"#,
        );
    }

    #[test]
    fn jilve_does_nothing_without_a_mark() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shensimayi", skills: ["renjie", "jilve"], hand: ["♣2"]), (), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "jilve_zhiheng", card: "♣2"), because: "not_now"),
                Refused(step: Use(who: "P1", skill: "jilve_wansha"), because: "not_now"),
            ])"#,
        );
    }

    #[test]
    fn lianpo_gives_one_extra_turn_however_many_you_killed() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shensimayi", hand: ["barbarian_invasion"]),
                    (role: Loyalist, hp: 1),
                    (role: Renegade, hp: 1),
                    (role: Rebel),
                    (role: Lord),
                    (role: Rebel),
                ],
            ),
            steps: [
                Use(who: "P1", card: "barbarian_invasion"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
            ],
            cases: [
                (title: "taken", steps: [
                    Invoke(who: "P1", skill: "lianpo"),
                    Table(turn: "P1", phase: Play),
                    Pass(who: "P1"),
                    Table(turn: "P4"),
                    Asked(for: "lianpo", were: ["P1"]),
                ]),
                (title: "declined", steps: [Table(turn: "P4")]),
            ])"#,
        );
    }

    #[test]
    fn lianpo_needs_a_kill_of_your_own() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(hand: ["slash"]), (role: Loyalist, hp: 1), (general: "shensimayi"), (), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Table(turn: "P3"),
                Asked(for: "lianpo", were: []),
            ])"#,
        );
    }

    #[test]
    fn lianpo_is_earned_again_in_the_extra_turn() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shensimayi", hand: ["slash ♠7", "slash ♠8"]),
                    (role: Loyalist, hp: 1),
                    (role: Renegade, hp: 1),
                    (role: Rebel),
                    (role: Lord),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash ♠7", on: ["P2"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Invoke(who: "P1", skill: "lianpo"),
                Use(who: "P1", card: "slash ♠8", on: ["P3"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Invoke(who: "P1", skill: "lianpo"),
                Table(turn: "P1"),
                Pass(who: "P1"),
                Table(turn: "P4"),
            ])"#,
        );
    }

    #[test]
    fn lianpo_follows_the_turn_of_another_and_keeps_the_order() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (role: Renegade, hp: 1, hand: ["duel"]),
                    (),
                    (general: "shensimayi", hand: ["slash"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P3"]),
                Play(who: "P3", card: "slash"),
                Invoke(who: "P3", skill: "lianpo"),
                Table(turn: "P3", phase: Play),
                Pass(who: "P3"),
                Table(turn: "P2"),
                Pass(who: "P2"),
                Table(turn: "P3"),
            ])"#,
        );
    }

    #[test]
    fn lianpo_is_spent_turning_face_up() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (role: Renegade, hp: 1, hand: ["duel"]),
                    (),
                    (general: "shensimayi", face_down: true, hand: ["slash"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P3"]),
                Play(who: "P3", card: "slash"),
                Invoke(who: "P3", skill: "lianpo"),
                Table(turn: "P2"),
                Has(who: "P3", face_down: false, hand_size: 0),
            ])"#,
        );
    }

    #[test]
    fn lianpo_goes_before_an_extra_turn_granted_earlier() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (skills: ["fangquan", "shensu", "lianpo"], hand: ["♦2"]),
                    (role: Loyalist, hp: 1),
                    (),
                    (),
                    (),
                ],
                phase: None,
            ),
            steps: [
                Pick(who: "P1", skill: "shensu", on: ["P2"]),
                Invoke(who: "P1", skill: "fangquan"),
                Pick(who: "P1", card: "♦2", on: ["P4"]),
                Invoke(who: "P1", skill: "lianpo"),
                Table(turn: "P1", phase: Play),
                Pass(who: "P1"),
                Table(turn: "P4"),
                Pass(who: "P4"),
                Table(turn: "P3"),
            ])"#,
        );
    }
}
