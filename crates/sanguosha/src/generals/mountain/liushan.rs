//! 刘禅 Liu Shan

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("xiangle").locked().purpose(Purpose::user(Shielded)).blow_forecast(toll).trigger(
            Trigger::forced(OnTarget::BecomingTarget, xiangle).when(|_, aim| aim.card.is(EffectId::SLASH)),
        ),
        Skill::new("fangquan")
            .purpose(Purpose::of(Whom::Anyone, Helped).and(Purpose::user(Hindered)))
            .trigger(Trigger::optional(OnPhase::Before(Phase::Play), fangquan).price(a_phase_lost)),
        Skill::new("fangquan_effect")
            .purpose(Purpose::target(Draws))
            .costs_cards()
            .trigger(Trigger::offered(OnTurn::End, hand_over)),
        Skill::new("ruoyu").lord().awakening().trigger(
            Trigger::forced(OnPhase::Start(Phase::Preparation), ruoyu).when(|q, _| q.has_least_hp()),
        ),
    ]
}

/// Nothing, unless the hand holds more than one ordinary play.
fn a_phase_lost(q: &Query) -> u8 {
    let holds = |effect| q.left_in_hand(effect) > 0;
    let points = 1 + i16::from(holds(EffectId::WINE));
    let is_a_kill_open = q.others().iter().any(|seat| q.hp(seat) <= points && q.in_range(q.owner, seat));
    let has_work = q.playable_in_hand() > 1 + usize::from(holds(EffectId::SLASH))
        || holds(EffectId::EX_NIHILO)
        || holds(EffectId::PEACH) && q.is_wounded(q.owner)
        || holds(EffectId::SLASH) && is_a_kill_open;
    u8::from(has_work || q.hand(q.owner).is_empty())
}

fn toll(q: &Query, damage: &Damage) -> Purpose {
    let unless_paid = Purpose::target(Shielded).by(Way::Otherwise).and(Purpose::user(LosesCards));
    unless_paid.provided(damage.victim == q.owner && damage.is_direct(EffectId::SLASH))
}

/// 享乐: a Slash has no effect on you unless its user discards a basic card.
fn xiangle(cx: &mut Cx, aim: Aim) -> Flow {
    let Some(user) = aim.user else { return Ok(()) };
    let basic = Selection::cards(1..=1, Zones::HAND).which(|q, _, card| q.category(card) == Category::Basic);
    if cx.may_pay(user, basic.purpose(Purpose::target(Harmed).costing_cards()), Some(cx.owner()))? {
        return Ok(());
    }
    cx.amend_target(|target| target.ineffective = true)
}

/// 放权: skip your play phase.
fn fangquan(cx: &mut Cx, owner: Seat) -> Flow {
    cx.prevent()?;
    cx.add_effect(owner, "fangquan_effect", Until::TurnEnd)
}

/// As that turn ends, discard a hand card to give another character an extra turn.
fn hand_over(cx: &mut Cx, owner: Seat) -> Flow {
    let heir = Selection::discarding(1..=1, Zones::HAND)
        .others(1..=1)
        .bearing(|_, _, _| Purpose::target(Helped).amount(5));
    let Some(picked) = cx.offer(heir, None)? else {
        return Ok(());
    };
    cx.discard(owner, &picked.cards)?;
    cx.grant_extra_turn(picked.targets[0])
}

/// 若愚: if nobody has less HP than you, gain 1 max HP and 激将, and recover 1.
fn ruoyu(cx: &mut Cx, owner: Seat) -> Flow {
    cx.awaken(1, &["jijiang"])?;
    cx.recover(owner, 1)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn xiangle_makes_a_slash_cost_a_basic_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "guanyu", hand: ["slash", "peach", "ex_nihilo", "slash"],
                     equipment: ["green_dragon_blade"]),
                    (general: "liushan", hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P1", asked: "xiangle"),
                Refused(step: Pick(who: "P1", card: "ex_nihilo"), because: "wrong_card"),
            ],
            cases: [
                (title: "paid", steps: [
                    Pick(who: "P1", card: "peach"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "you may still dodge", steps: [
                    Pick(who: "P1", card: "peach"),
                    Use(who: "P2", card: "jink"),
                    Damage([]),
                ]),
                (title: "unpaid, it is spent and not offset", steps: [
                    Pass(who: "P1"),
                    Damage([]),
                    Asked(for: "jink", were: []),
                    Asked(for: "slash", were: []),
                    Asked(for: "green_dragon_blade", were: []),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P3"]), because: "limit_reached"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xiangle_gives_axe_and_mengjin_no_chance() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "pangde", hand: ["slash", "duel", "duel"], equipment: ["stone_axe"]),
                    (general: "liushan", hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Damage([]),
                Asked(for: "stone_axe", were: []),
                Asked(for: "mengjin", were: []),
            ])"#,
        );
    }

    #[test]
    fn xiangle_leaves_other_targets_affected() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"], equipment: ["halberd"]), (general: "liushan"), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2", "P3"]),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn xiangle_is_for_slashes_only() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["duel"]), (general: "liushan"), ()]),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Damage([(to: "P2", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn fangquan_trades_your_play_phase_for_the_extra_turn_of_another() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "liushan", hand: ["jink"], equipment: ["dilu"]), (), (), (face_down: true)],
            ),
            cases: [
                (title: "play resumes after your seat", steps: [
                    Invoke(who: "P1", skill: "fangquan"),
                    Pick(who: "P1", card: "jink", on: ["P3"]),
                    Table(turn: "P3", phase: Play),
                    Has(who: "P3", hand_size: 2),
                    Pass(who: "P3"),
                    Table(turn: "P2"),
                    Pass(who: "P2"),
                    Table(turn: "P3"),
                ]),
                (title: "the face down spend it turning up", steps: [
                    Invoke(who: "P1", skill: "fangquan"),
                    Pick(who: "P1", card: "jink", on: ["P4"]),
                    Table(turn: "P2"),
                    Has(who: "P4", face_down: false, hand: []),
                ]),
                (title: "the second step is optional", steps: [
                    Invoke(who: "P1", skill: "fangquan"),
                    Table(turn: "P2"),
                    Has(who: "P1", hand: ["jink"]),
                ]),
                (title: "limits", steps: [
                    Invoke(who: "P1", skill: "fangquan"),
                    Until(who: "P1", asked: "fangquan_effect"),
                    Refused(step: Pick(who: "P1", card: "jink", on: ["P1"]), because: "not_yourself"),
                    Refused(step: Pick(who: "P1", card: "dilu", on: ["P2"]), because: "wrong_zone"),
                ]),
                (title: "nothing without the skip", steps: [
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Table(turn: "P2"),
                    Asked(for: "fangquan_effect", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn fangquan_is_paid_after_the_discard_phase() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liushan", hp: 1, hand: ["jink", "slash"]), (), ()]),
            steps: [
                Invoke(who: "P1", skill: "fangquan"),
                Until(who: "P1", asked: "discard"),
                Pick(who: "P1", card: "jink"),
                Pick(who: "P1", card: "slash", on: ["P3"]),
                Table(turn: "P3"),
                Has(who: "P1", hand: []),
            ])"#,
        );
    }

    #[test]
    fn fangquan_is_lost_to_indulgence() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "liushan", judgement: ["indulgence"]), (), ()],
                phase: Judgement,
                deck: ["♠"],
            ),
            steps: [
                Table(turn: "P2"),
                Asked(for: "fangquan", were: []),
                Asked(for: "fangquan_effect", were: []),
            ])"#,
        );
    }

    #[test]
    fn ruoyu_awakens_when_nobody_has_less_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "liushan", role: Lord, hp: 1), (general: "guanyu", hand: ["slash"]), ()],
                phase: Preparation,
            ),
            steps: [
                Has(who: "P1", hp: 2, max_hp: 4, skills: ["xiangle", "fangquan", "ruoyu", "jijiang"]),
                Use(who: "P1", skill: "jijiang", on: ["P3"]),
                Play(who: "P2", card: "slash"),
                Damage([(to: "P3", from: "P1")]),
            ])"#,
        );
    }

    #[test]
    fn ruoyu_counts_a_tie_even_when_unwounded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liushan", role: Lord), (hp: 3), ()], phase: Preparation),
            steps: [
                Has(who: "P1", hp: 4, max_hp: 4, spent: ["ruoyu"]),
            ])"#,
        );
    }

    #[test]
    fn ruoyu_sleeps_while_another_has_less_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liushan", role: Lord), (hp: 2), ()], phase: Preparation),
            steps: [
                Has(who: "P1", hp: 3, max_hp: 3),
            ])"#,
        );
    }

    #[test]
    fn ruoyu_is_only_for_a_lord() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "liushan", hp: 1), (), ()], phase: Preparation),
            steps: [
                Has(who: "P1", hp: 1, max_hp: 3),
            ])"#,
        );
    }
}
