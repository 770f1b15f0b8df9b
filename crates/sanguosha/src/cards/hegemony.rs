//! The cards that only Kingdom Wars has.

use crate::skill::Effect;
use crate::skill::prelude::*;
use crate::terms::Targeting;

const LOOKS: [&str; 3] = ["zhijizhibi_main", "zhijizhibi_deputy", "zhijizhibi_hand"];

/// 远交近攻: a character of another side draws one, and then the user three.
pub(super) fn befriend_afar() -> Effect {
    let purpose = Purpose::user(Draws).amount(3).and(Purpose::target(Draws).by(Way::InPassing));
    Effect {
        usable_by: |q, user| Reason::NoSide.unless(q.is_known(user)),
        suitable: Box::new(|q, target| {
            Reason::NoSide.unless(q.is_known(target))?;
            Reason::Unsuitable.unless(!q.is_ally(target))
        }),
        ..Effect::trick("yuanjiaojingong", purpose, Targeting::Other)
    }
    .does(|cx, aim| {
        cx.draw(aim.target, 1)?;
        cx.draw(cx.owner(), 3)
    })
}

/// 以逸待劳: the user and each ally draw two and discard two.
pub(super) fn await_at_ease() -> Effect {
    let purpose = Purpose::target(Draws).amount(2).by(Way::Instead);
    Effect::trick("yiyidailao", purpose, Targeting::Allies).does(|cx, aim| {
        cx.draw(aim.target, 2)?;
        cx.must_discard(aim.target, 2, Zones::OWNED)
    })
}

/// 知己知彼: the user looks at a character's hand, or at one of their hidden generals.
pub(super) fn know_both() -> Effect {
    let has_secrets =
        |q: &Query, seat| Reason::Unsuitable.unless(q.has_hidden_general(seat) || !q.hand(seat).is_empty());
    Effect {
        recasts: true,
        suitable: Box::new(has_secrets),
        ..Effect::trick("zhijizhibi", Purpose::target(Exposed).by(Way::InPassing), Targeting::Other)
    }
    .does(|cx, Aim { target, .. }| {
        let hand = cx.read(|q| q.cards(target, Zones::HAND))?;
        let [main, deputy] = GeneralSlot::ALL;
        let options = [
            (LOOKS[0], cx.read(|q| q.is_hidden(target, main))?),
            (LOOKS[1], cx.read(|q| q.is_hidden(target, deputy))?),
            (LOOKS[2], !hand.is_empty()),
        ];
        match cx
            .choose_possible(cx.owner(), &options, Some(target))?
            .and_then(|id| LOOKS.iter().position(|&it| it == id))
        {
            Some(0) => cx.look_at_general(target, main),
            Some(1) => cx.look_at_general(target, deputy),
            Some(_) => cx.show(target, &hand, SeatSet::only(cx.owner())),
            None => Ok(()),
        }
    })
}

pub(crate) fn skills() -> [Skill; 4] {
    let could_cover = |q: &Query, card: &Played| {
        q.game.content.kind(card.kind).id == "guowuxie" && !q.allies_to_come().is_empty()
    };
    let can_spread = |q: &Query, damage: &Damage| {
        damage.is_direct(EffectId::SLASH)
            && q.others().iter().any(|seat| q.distance(damage.victim, seat) == 1)
    };
    [
        // It only declares the choices of the card.
        LOOKS.into_iter().fold(Skill::new("zhijizhibi").unlisted(), |skill, id| {
            // A general tells the kingdom, which matters more than a hand.
            skill.option(
                id,
                Purpose::target(Exposed).by(Way::InPassing).amount(if id == LOOKS[2] { 1 } else { 2 }),
            )
        }),
        // Every seat has it as a rule, since the card is a Nullify in all else.
        Skill::new("guowuxie")
            .unlisted()
            .option("guowuxie_kingdom", Purpose::of(Whom::Anyone, Shielded).amount(Clause::ALL))
            .option("guowuxie_character", Purpose::of(Whom::Anyone, Shielded))
            .trigger(Trigger::quiet(OnUse::Declared, kingdom_nullify).when(could_cover)),
        // 吴六剑: your allies' attack range is 1 greater.
        Skill::new("wuliujian")
            .locked()
            .modifier(Modifier::RangeOf(Box::new(|q, seat| q.is_ally(seat).into()))),
        Skill::new("sanjianliangrendao")
            .purpose(Purpose::target(Hurt))
            .costs_cards()
            .trigger(Trigger::offered(OnDamage::Dealt, triblade).when(can_spread)),
    ]
}

/// 无懈可击·国: it may stop the trick for its target's allies too.
fn kingdom_nullify(cx: &mut Cx, _: Played) -> Flow {
    match cx.choose_option(&["guowuxie_kingdom", "guowuxie_character"], None)? {
        Some("guowuxie_kingdom") => cx.cover_allies(),
        _ => Ok(()),
    }
}

/// 三尖两刃刀: after your Slash damages its target, discard a hand card to deal 1 damage to another at distance 1 from them.
fn triblade(cx: &mut Cx, Damage { victim, .. }: Damage) -> Flow {
    let beside = Selection::cards(1..=1, Zones::HAND)
        .others(1..=1)
        .who(move |q, _, seat| Reason::OutOfRange.unless(q.distance(victim, seat) == 1))
        .bearing(|_, _, _| Purpose::target(Hurt));
    cx.offer_for(beside, Some(victim))?.map_or(Ok(()), |picked| cx.damage(picked.targets[0], 1))
}
