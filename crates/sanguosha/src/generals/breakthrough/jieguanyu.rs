//! 界关羽 Jie Guan Yu

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let holder = Selection::discarding(1..=1, Zones::OWNED)
        .others(1..=1)
        .who(|q, _, seat| q.holds_a_card(seat))
        .bearing(|q, _, seat| {
            let is_armed = q.hand(q.owner).iter().any(|&card| {
                !q.paying().contains(&card) && (q.is(card, EffectId::SLASH) || q.face(card).is_red())
            });
            let can_slash =
                is_armed && q.in_range(q.owner, seat) && !q.is_over_limit(&q.virtual_card(EffectId::SLASH));
            Purpose::target(Exposed).times(1 + usize::from(can_slash))
        });
    let heart_on_the_spurned = |q: &Query, damage: &Damage| {
        damage.is_direct(EffectId::SLASH)
            && damage.card.as_ref().is_some_and(|card| card.suit == Some(Suit::Heart))
            && q.named("yijue_bonus").contains(damage.victim)
    };
    vec![
        // 武圣: a red card serves as a Slash, and your diamond Slashes reach any distance.
        Skill::new("jiewusheng")
            .converts(Conversion::of(Zones::OWNED, |_, face| face.is_red(), EffectId::SLASH))
            .modifier(Modifier::any_distance(|card| {
                card.is(EffectId::SLASH) && card.suit == Some(Suit::Diamond)
            })),
        Skill::new("yijue")
            .purpose(Purpose::target(Exposed))
            .costs_cards()
            .action(holder, yijue)
            .once_per_phase(),
        Skill::new("yijue_effect")
            .modifier(Modifier::Silenced)
            .modifier(Modifier::ban_on_hand(&[Handling::Used, Handling::Played], |_| true)),
        Skill::new("yijue_bonus").unlisted().trigger(
            Trigger::forced(OnDamage::Dealing, |cx, _| cx.change_amount(1)).when(heart_on_the_spurned),
        ),
    ]
}

/// 义绝: discard a card, and another shows a hand card. If it is red, take it, and you may heal them. If it is black,
/// this turn they are silenced, cannot use or play hand cards, and take 1 more from your heart Slashes.
fn yijue(cx: &mut Cx, picked: Draft) -> Flow {
    let (owner, seat) = (cx.owner(), picked.targets[0]);
    cx.discard(owner, &picked.cards)?;
    let shown = Selection::cards(1..=1, Zones::HAND).forecast(move |q| match q.paying() {
        &[card] if q.face(card).is_red() => q.at_the_cost_of(&[card], Purpose::of(Whom::Asker, Draws)),
        _ => Purpose::user(Hurt).provided(q.in_range(owner, seat)).into(),
    });
    let Some(card) = cx.pick_to_show(seat, shown, None)? else { return Ok(()) };
    cx.show(seat, &[card], SeatSet::ALL)?;
    if cx.read(|q| q.face(card).is_black())? {
        cx.add_effect(seat, "yijue_effect", Until::TurnEnd)?;
        return cx.add_effect_naming(owner, "yijue_bonus", seat, Until::TurnEnd);
    }
    cx.take_shown(owner, &[card])?;
    if cx.read(|q| q.lives(seat) && q.is_wounded(seat))?
        && cx.agrees(owner, Topic::Give, Purpose::target(Healed), Some(seat))?
    {
        cx.recover(seat, 1)?;
    }
    Ok(())
}
