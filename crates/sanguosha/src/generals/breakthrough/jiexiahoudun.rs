//! 界夏侯惇 Jie Xiahou Dun

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let gained = |q: &Query, moves: &Moves| {
        q.has_begun() && !q.is_own_phase(Phase::Draw) && moves.iter().any(|each| each.is_gain_of(q.owner))
    };
    vec![
        Skill::new("jieganglie").purpose(Purpose::target(Hurt).by(Way::ByJudgement)).trigger(
            Trigger::optional(OnDamage::Received, ganglie)
                .times(|q, damage| if has_a_source(q, damage) { per_point(q, damage) } else { 0 }),
        ),
        Skill::new("qingjian")
            .purpose(Purpose::target(Draws))
            .trigger(Trigger::offered(OnMove::After, qingjian).when(gained).once_per(Span::Turn)),
        Skill::adding_up("qingjian_effect")
            .modifier(Modifier::HandLimit(Box::new(|q| q.total("qingjian_effect")))),
    ]
}

/// 刚烈: for each point of damage taken, judge. Red deals the source 1 damage, and black discards one of their cards.
fn ganglie(cx: &mut Cx, damage: Damage) -> Flow {
    let red = cx.judge(cx.owner(), Test::colour(Colour::Red))?;
    let Some(source) = cx.living(damage.source)? else { return Ok(()) };
    if red { cx.damage(source, 1) } else { cx.discard_from(source, Zones::OWNED) }
}

/// 清俭: after gaining cards, show and give away any cards. Each type among them raises the current character's hand limit.
fn qingjian(cx: &mut Cx, _: Moves) -> Flow {
    let gift = Selection::cards(Selection::ANY_NUMBER, Zones::OWNED)
        .others(1..=1)
        .bearing(|q, _, _| Purpose::target(Draws).times(q.paying().len()));
    let Some(Draft { cards, targets, .. }) = cx.offer(gift, None)? else { return Ok(()) };
    let types = cx.read(|q| {
        CardType::ALL.into_iter().filter(|&it| cards.iter().any(|&card| q.type_of(card) == it)).count() as i16
    })?;
    cx.give_shown(cx.owner(), targets[0], &cards)?;
    let Some(current) = cx.read(|q| q.current())? else { return Ok(()) };
    cx.add_up(current, "qingjian_effect", types, Until::TurnEnd)
}
