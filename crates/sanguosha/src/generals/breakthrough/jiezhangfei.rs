//! 界张飞 Jie Zhang Fei

use crate::skill::prelude::*;

const STORED: &str = "jiepaoxiao_effect";

pub(super) fn skills() -> Vec<Skill> {
    let store = Trigger::forced(OnTarget::Offset, |cx, _| cx.add_up(cx.owner(), STORED, 1, Until::TurnEnd));
    vec![
        // 咆哮: use any number of Slashes. Each that is offset adds 1 to the next that deals damage this turn.
        Skill::new("jiepaoxiao")
            .locked()
            .modifier(Modifier::any_number_of(EffectId::SLASH))
            .trigger(store.when(|_, aim| aim.card.is(EffectId::SLASH))),
        Skill::adding_up(STORED).trigger(
            Trigger::forced(OnDamage::Dealing, roar).when(|_, damage| damage.is_direct(EffectId::SLASH)),
        ),
        Skill::new("tishen").limited().purpose(Purpose::user(Healed)).trigger(
            Trigger::optional(OnPhase::Start(Phase::Preparation), tishen)
                .when(if_wounded)
                .price(|q| u8::from(q.lost_hp(q.owner) < 2)),
        ),
    ]
}

fn roar(cx: &mut Cx, _: Damage) -> Flow {
    let stored = cx.read(|q| q.total(STORED))?;
    cx.change_amount(stored)?;
    cx.wear_off()
}

/// 替身: recover to your max HP, and draw a card for each point recovered.
fn tishen(cx: &mut Cx, owner: Seat) -> Flow {
    let (before, most) = (cx.read(|q| q.hp(owner))?, cx.read(|q| q.max_hp(owner))?);
    cx.recover(owner, most - before)?;
    let recovered = cx.read(|q| usize::try_from(q.hp(owner) - before).unwrap_or(0))?;
    cx.draw(owner, recovered)
}
