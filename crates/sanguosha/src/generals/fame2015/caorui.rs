//! 曹叡 Cao Rui

use crate::skill::prelude::*;

const TRUST: &str = "mingjian_effect";
const TOLL: &str = "xingshuai_effect";

pub(super) fn skills() -> Vec<Skill> {
    let in_own_turn = |q: &Query| if q.is_own_turn() { q.total(TRUST) } else { 0 };
    let pay = Trigger::forced(OnDeath::AfterDying, pay_the_toll)
        .for_anyone()
        .when(|q, &lord| q.named(TOLL).contains(lord));
    vec![
        Skill::new("huituo")
            .purpose(Purpose::target(Healed).by(Way::ByJudgement))
            .trigger(Trigger::offered(OnDamage::Received, huituo)),
        Skill::new("mingjian")
            .purpose(Purpose::target(Draws).and(Purpose::user(LosesCards).amount(Clause::ALL)))
            .forecast(|q, _| q.at_the_cost_of(q.hand(q.owner), Purpose::UNKNOWN.priced(1)))
            .action(
                Selection::other().bearing(|q, _, _| {
                    Purpose::target(Draws).times(q.hand(q.owner).len()).and(Purpose::target(Empowered))
                }),
                mingjian,
            )
            .once_per_phase()
            .only_if(|q| q.has_cards(q.owner, Zones::HAND)),
        Skill::adding_up(TRUST)
            .modifier(Modifier::HandLimit(Box::new(in_own_turn)))
            .modifier(Modifier::more_slashes(in_own_turn))
            .trigger(Trigger::quiet(OnTurn::After, |cx, _| cx.wear_off())),
        Skill::new("xingshuai").lord().limited().purpose(Purpose::user(Healed)).trigger(
            Trigger::optional(OnDeath::EnteredDying, xingshuai)
                .when(|q, _| !q.others_of(Kingdom::Wei).is_empty()),
        ),
        Skill::new(TOLL).trigger(pay),
    ]
}

/// 恢拓: after you take damage, anyone judges. On red they recover 1, and on black draw a card for each point.
fn huituo(cx: &mut Cx, damage: Damage) -> Flow {
    let either =
        Purpose::target(Healed).by(Way::ByJudgement).and(Purpose::target(Draws).by(Way::ByJudgement));
    let Some(seat) = cx.offer_target(Selection::anyone().bearing(move |_, _, _| either), None)? else {
        return Ok(());
    };
    if cx.judge(seat, Test::colour(Colour::Red))? {
        cx.recover(seat, 1)
    } else {
        cx.draw(seat, damage.amount.unsigned_abs().into())
    }
}

/// 明鉴: give away your hand. In their next turn the receiver's hand limit and Slash limit are 1 higher.
fn mingjian(cx: &mut Cx, picked: Draft) -> Flow {
    let hand = cx.read(|q| q.cards(q.owner, Zones::HAND))?;
    cx.give(cx.owner(), picked.targets[0], &hand)?;
    cx.add_up(picked.targets[0], TRUST, 1, Until::GameEnd)
}

/// 兴衰: once a game, as you begin dying, each other Wei character may heal you 1.
fn xingshuai(cx: &mut Cx, owner: Seat) -> Flow {
    for seat in cx.in_action_order(|q| q.others_of(Kingdom::Wei))? {
        let needless = cx.read(|q| q.hp(owner) > 0)?;
        let purpose = Purpose::of(Whom::Asker, Healed).priced(needless.into());
        if cx.read(|q| q.is_wounded(owner))? && cx.agrees(seat, Topic::Accept, purpose, Some(owner))? {
            cx.add_effect_naming(seat, TOLL, owner, Until::TurnEnd)?;
            cx.recover(owner, 1)?;
        }
    }
    Ok(())
}

/// Afterwards each who did takes 1 damage.
fn pay_the_toll(cx: &mut Cx, _: Seat) -> Flow {
    cx.wear_off()?;
    cx.deal(Damage::new(None, cx.owner(), 1, Nature::Normal))
}
