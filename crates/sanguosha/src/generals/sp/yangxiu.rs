//! 杨修 Yang Xiu

use crate::skill::prelude::*;

/// For each type, the id of the option that names it and of the ban that follows.
const BANS: [(&str, CardType); 3] = [
    ("jilei_basic", CardType::Basic),
    ("jilei_trick", CardType::Trick),
    ("jilei_equipment", CardType::Equipment),
];

pub(super) fn skills() -> Vec<Skill> {
    let on_several = |q: &Query, aim: &Aim| aim.card.card_type() == CardType::Trick && q.targets().len() > 1;
    let would_be_healed =
        |q: &Query| u8::from(q.purpose_in_use().chief().change == Healed && q.is_wounded(q.owner));
    let jilei = Skill::new("jilei")
        .purpose(Purpose::target(Harmed))
        .trigger(Trigger::optional(OnDamage::Received, jilei).when(has_a_source));
    let ban = |(id, banned)| {
        let all = &[Handling::Used, Handling::Played, Handling::Discarded];
        Skill::new(id).modifier(Modifier::ban_on_hand(all, move |card| card.card_type() == banned))
    };
    let harm = |it| Purpose::target(Harmed).amount(1 + u8::from(it == CardType::Basic));
    let mut skills = vec![
        Skill::new("danlao").purpose(Purpose::user(Draws)).trigger(
            Trigger::optional(OnTarget::BecameTarget, danlao).when(on_several).price(would_be_healed),
        ),
        BANS.into_iter().fold(jilei, |skill, (id, banned)| skill.option(id, harm(banned))),
    ];
    skills.extend(BANS.map(ban));
    skills
}

/// 啖酪: draw a card, and a trick with several targets is ineffective on you.
fn danlao(cx: &mut Cx, _: Aim) -> Flow {
    cx.draw(cx.owner(), 1)?;
    cx.amend_target(|target| target.ineffective = true)
}

/// 鸡肋: name a type. This turn the source of your damage cannot use, play or discard hand cards of that type.
fn jilei(cx: &mut Cx, damage: Damage) -> Flow {
    let Some(source) = damage.source else { return Ok(()) };
    let ban = cx.choose_option(&BANS.map(|(id, _)| id), Some(source))?;
    ban.map_or(Ok(()), |ban| cx.add_effect(source, ban, Until::TurnEnd))
}
