//! 蔡夫人 Lady Cai

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let heir = Selection::other()
        .bearing(|q, _, _| Purpose::target(Draws).amount(worn(q).len().min(1 + q.lost_hp(q.owner)) as u8));
    vec![
        Skill::new("qieting")
            .purpose(Purpose::user(Draws))
            .option("qieting_draw", Purpose::user(Draws))
            .option("qieting_take", Purpose::target(LosesCards).by(Way::ToUser))
            .trigger(Trigger::optional(OnTurn::End, qieting).for_anyone().when(kept_to_themself)),
        Skill::new("xianzhou")
            .limited()
            .purpose(Purpose::target(Draws))
            .price(3)
            .option("xianzhou_heal", Purpose::target(Healed))
            .option("xianzhou_strike", Purpose::of(Whom::Anyone, Hurt))
            .action(heir, xianzhou)
            .only_if(|q| !worn(q).is_empty()),
    ]
}

fn kept_to_themself(q: &Query, &current: &Seat) -> bool {
    let reached_out = |deed| match deed {
        Deed::Presented { seat, targets, .. } | Deed::Finished { seat, targets } => {
            seat == current && !targets.without(seat).is_empty()
        }
        _ => false,
    };
    q.others().contains(current) && !q.deeds(Span::Turn).any(reached_out)
}

/// 窃听: after a turn in which another's cards targeted nobody else, draw a card or move a piece of their equipment to yourself.
fn qieting(cx: &mut Cx, seat: Seat) -> Flow {
    let owner = cx.owner();
    let fitting: Cards = cx.read(|q| {
        q.cards(seat, Zones::EQUIPMENT).into_iter().filter(|&card| q.has_room_for(owner, card)).collect()
    })?;
    let options = [("qieting_draw", true), ("qieting_take", !fitting.is_empty())];
    if cx.choose_possible(owner, &options, Some(seat))? != Some("qieting_take") {
        return cx.draw(owner, 1);
    }
    let chosen = cx.choose_cards(owner, Among::one(fitting), Purpose::user(Draws), Some(seat))?;
    chosen.iter().try_for_each(|&card| cx.place_on(owner, card))
}

fn worn(q: &Query) -> Cards {
    q.cards(q.owner, Zones::EQUIPMENT)
}

/// 献州: once a game, give away all your equipment. For each piece the receiver heals you 1, or damages somebody in their range.
fn xianzhou(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat, cards) = (cx.owner(), picked.targets[0], cx.read(worn)?);
    cx.give(owner, seat, &cards)?;
    let options = [
        ("xianzhou_heal", cx.read(|q| q.lives(owner) && q.is_wounded(owner))?),
        ("xianzhou_strike", cx.read(|q| q.living().iter().any(|other| q.in_range(seat, other)))?),
    ];
    match cx.choose_possible(seat, &options, Some(owner))? {
        Some("xianzhou_heal") => cx.recover(owner, cards.len() as i16),
        Some(_) => {
            let victims = Selection::nothing()
                .others(1..=cards.len())
                .who(|q, _, other| Reason::OutOfRange.unless(q.in_range(q.owner, other)))
                .purpose(Purpose::target(Hurt));
            cx.select(seat, victims, None)?.map_or(Ok(()), |picked| cx.damage_each(seat, &picked.targets))
        }
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qieting_follows_a_turn_in_which_no_card_targeted_another() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "harvest", "ex_nihilo", "nullify"], equipment: ["crossbow", "dilu"]),
                    (),
                    (general: "caifuren", equipment: ["jueying"]),
                ],
            ),
            cases: [
                (title: "draw", steps: [
                    Pass(who: "P1"),
                    Invoke(who: "P3", skill: "qieting"),
                    Pick(who: "P3", option: "qieting_draw"),
                    Has(who: "P3", hand_size: 1),
                ]),
                (title: "move", steps: [
                    Use(who: "P1", card: "ex_nihilo"),
                    Use(who: "P1", card: "nullify"),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Invoke(who: "P3", skill: "qieting"),
                    Pick(who: "P3", option: "qieting_take"),
                    Refused(step: Pick(who: "P3", card: "dilu"), because: "not_held"),
                    Pick(who: "P3", card: "crossbow"),
                    Has(who: "P3", equipment: ["crossbow", "jueying"]),
                    Has(who: "P1", equipment: ["dilu"]),
                ]),
                (title: "a Slash", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Asked(for: "qieting", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qieting_counts_harvest() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["harvest"]), (), (general: "caifuren")], deck: ["♠7", "♠8", "♠9"]),
            steps: [
                Use(who: "P1", card: "harvest"),
                Pick(who: "P1", card: "♠7"),
                Pick(who: "P2", card: "♠8"),
                Pick(who: "P3", card: "♠9"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Asked(for: "qieting", were: []),
            ])"#,
        );
    }

    #[test]
    fn qieting_ignores_a_skill_that_uses_no_card() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "dianwei"), (), (general: "caifuren")]),
            steps: [
                Use(who: "P1", skill: "qiangxi", on: ["P2"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Invoke(who: "P3", skill: "qieting"),
                Has(who: "P3", hand_size: 1),
            ])"#,
        );
    }

    #[test]
    fn qieting_is_not_for_her_own_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caifuren"), (), ()]),
            steps: [Pass(who: "P1"), Asked(for: "qieting", were: [])])"#,
        );
    }

    #[test]
    fn xianzhou_gives_all_her_equipment_for_healing_or_damage() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caifuren", hp: 1, equipment: ["halberd", "chitu"]), (), (), ()]),
            steps: [Use(who: "P1", skill: "xianzhou", on: ["P2"])],
            cases: [
                (title: "healing", steps: [
                    Pick(who: "P2", option: "xianzhou_heal"),
                    Has(who: "P1", hp: 3, equipment: [], spent: ["xianzhou"]),
                    Has(who: "P2", hand: ["halberd", "chitu"]),
                ]),
                (title: "damage", steps: [
                    Pick(who: "P2", option: "xianzhou_strike"),
                    Refused(step: Pick(who: "P2", on: ["P4"]), because: "out_of_range"),
                    Pick(who: "P2", on: ["P3"]),
                    Damage([(to: "P3", from: "P2")]),
                ]),
                (title: "to her too", steps: [
                    Pick(who: "P2", option: "xianzhou_strike"),
                    Pick(who: "P2", on: ["P1", "P3"]),
                    Damage([(to: "P1", from: "P2"), (to: "P3", from: "P2")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn xianzhou_leads_to_nothing_if_neither_is_possible() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "caifuren", equipment: ["halberd"]),
                    (),
                    (equipment: ["dilu"]),
                    (equipment: ["jueying"]),
                    (equipment: ["zhuahuangfeidian"]),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "xianzhou", on: ["P4"]),
                Has(who: "P4", hand: ["halberd"]),
                Asked(for: "xianzhou", were: []),
            ])"#,
        );
    }

    #[test]
    fn xianzhou_needs_equipment() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "caifuren", hand: ["halberd"]), (), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "xianzhou", on: ["P2"]), because: "not_now")])"#,
        );
    }

    #[test]
    fn qieting_counts_a_target_that_was_added() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jianyong", hand: ["♠K", "ex_nihilo"]),
                    (hand: ["♦3"]),
                    (general: "caifuren"),
                ],
            ),
            steps: [
                Pick(who: "P1", skill: "qiaoshui", on: ["P2"]),
                Pick(who: "P1", card: "♠K"),
                Pick(who: "P2", card: "♦3"),
                Use(who: "P1", card: "ex_nihilo"),
                Pick(who: "P1", on: ["P2"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Asked(for: "qieting", were: []),
            ])"#,
        );
    }
}
