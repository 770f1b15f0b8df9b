//! 钟会 Zhong Hui

use crate::skill::prelude::*;

const POWER: &str = "power";

pub(super) fn skills() -> Vec<Skill> {
    let outdraws = |q: &Query, seat| seat != q.owner && q.hand(seat).len() + 2 > q.hand(q.owner).len();
    let two_cards = Purpose::target(Draws).amount(2);
    let anyone = Selection::anyone().bearing(move |q, _, seat| {
        if outdraws(q, seat) { Purpose::target(Hurt).and(two_cards) } else { two_cards }
    });
    vec![
        Skill::new("quanji")
            .purpose(Purpose::user(Helped))
            .pile(POWER, true)
            .trigger(Trigger::optional(OnDamage::Received, quanji).times(per_point))
            .modifier(Modifier::HandLimit(Box::new(|q| q.pile(POWER).len() as i16))),
        Skill::new("zili")
            .awakening()
            .option("zili_draw", Purpose::user(Draws).amount(2))
            .option("zili_recover", Purpose::user(Healed))
            .trigger(
                Trigger::forced(OnPhase::Start(Phase::Preparation), zili)
                    .when(|q, _| q.pile(POWER).len() >= 3),
            ),
        Skill::new("paiyi")
            .purpose(two_cards.and(Purpose::target(Hurt)))
            .action(anyone, paiyi)
            .once_per_phase()
            .only_if(|q| !q.pile(POWER).is_empty()),
    ]
}

/// 权计: for each point of damage taken, draw a card and put a hand card aside as a Power. Each raises your hand limit.
fn quanji(cx: &mut Cx, _: Damage) -> Flow {
    cx.draw(cx.owner(), 1)?;
    let one = Selection::cards(1..=1, Zones::HAND).purpose(Purpose::user(Helped).costing_cards());
    cx.select(cx.owner(), one, None)?.map_or(Ok(()), |picked| cx.add_to_pile(POWER, &picked.cards))
}

/// 自立: with three Powers, lose 1 max HP, draw two or recover 1, and gain 排异.
fn zili(cx: &mut Cx, owner: Seat) -> Flow {
    cx.change_max_hp(owner, -1)?;
    let wounded = cx.read(|q| q.is_wounded(owner))?;
    match cx.choose_possible(owner, &[("zili_draw", true), ("zili_recover", wounded)], None)? {
        Some("zili_recover") => cx.recover(owner, 1)?,
        _ => cx.draw(owner, 2)?,
    }
    cx.gain_skill(owner, "paiyi")
}

/// 排异: spend a Power, and anyone draws two. If they then hold more than you, deal them 1 damage.
fn paiyi(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    cx.spend_pile(owner, POWER, 1)?;
    cx.draw(seat, 2)?;
    if cx.read(|q| q.hand(seat).len() > q.hand(owner).len())? { cx.damage(seat, 1) } else { Ok(()) }
}
