//! Weapons' skills. Their ranges are in the packs' data.

use crate::skill::prelude::*;

pub(super) fn skills() -> [Skill; 11] {
    let slash = |_: &Query, aim: &Aim| aim.card.is(EffectId::SLASH);
    let slash_on_holder_of = |zones| {
        move |q: &Query, damage: &Damage| {
            damage.is_direct(EffectId::SLASH) && q.might_discard(damage.victim, zones).is_ok()
        }
    };
    [
        // 诸葛连弩
        Skill::new("crossbow")
            .locked()
            .purpose(Purpose::user(Empowered).amount(Clause::ALL))
            .modifier(Modifier::any_number_of(EffectId::SLASH)),
        Skill::new("qinggang_sword")
            .locked()
            .blow_forecast(|q, damage| PAST_ARMOUR.provided(q.would_slash(damage)))
            .trigger(Trigger::forced(OnTarget::Targeted, qinggang_sword).when(slash)),
        Skill::new("double_swords").purpose(Purpose::user(Helped)).blow_forecast(a_card_either_way).trigger(
            Trigger::optional(OnTarget::Targeted, double_swords)
                .when(move |q, aim| slash(q, aim) && q.is_of_other_gender(aim.target)),
        ),
        Skill::new("ice_sword")
            .purpose(Purpose::target(LosesCards).by(Way::Instead))
            .trigger(Trigger::optional(OnDamage::Dealing, ice_sword).when(slash_on_holder_of(Zones::OWNED))),
        Skill::new("green_dragon_blade").trigger(
            Trigger::offered(OnTarget::Offset, green_dragon_blade).when(move |q, aim| {
                slash(q, aim) && q.may_aim(q.owner, aim.target, &q.virtual_card(EffectId::SLASH)).is_ok()
            }),
        ),
        // 丈八蛇矛
        Skill::new("serpent_spear")
            .purpose(Purpose::user(Empowered).by(Way::Instead))
            .converts(Conversion::of(Zones::HAND, |_, _| true, EffectId::SLASH).taking(|_| 2)),
        Skill::new("stone_axe")
            .purpose(Purpose::target(Harmed))
            .costs_cards()
            .blow_forecast(forcible)
            .trigger(Trigger::offered(OnTarget::Offset, stone_axe).when(slash)),
        // 方天画戟
        Skill::new("halberd").modifier(Modifier::ExtraTargets(Box::new(|q, card| {
            let hand = q.hand(q.owner);
            let whole_hand = !hand.is_empty()
                && hand.len() == card.cards.len()
                && hand.iter().all(|each| card.cards.contains(each));
            if card.is(EffectId::SLASH) && whole_hand { 2 } else { 0 }
        }))),
        Skill::new("kirin_bow")
            .purpose(Purpose::target(Harmed))
            .trigger(Trigger::optional(OnDamage::Dealing, kirin_bow).when(slash_on_holder_of(Zones::HORSES))),
        // 古锭刀
        Skill::new("guding_blade").locked().blow_forecast(on_the_empty_handed).trigger(
            Trigger::forced(OnDamage::Dealing, |cx, _| cx.change_amount(1))
                .when(|q, damage| damage.is_direct(EffectId::SLASH) && q.hand(damage.victim).is_empty()),
        ),
        // 朱雀羽扇
        Skill::new("vermilion_fan")
            .purpose(Purpose::user(Helped).and(Purpose::of(Whom::Anyone, Exposed)))
            .blow_forecast(set_alight)
            .trigger(
                Trigger::optional(OnUse::Declared, |cx, card| cx.give_nature(&card, Nature::Fire))
                    .when(|_, card| card.is_plain_slash()),
            ),
    ]
}

const PAST_ARMOUR: Purpose = Purpose::target(Exposed).by(Way::Instead);

fn a_card_either_way(q: &Query, damage: &Damage) -> Purpose {
    Purpose::user(Draws)
        .by(Way::InPassing)
        .provided(q.would_slash(damage) && q.is_of_other_gender(damage.victim))
}

/// It takes two cards besides the Slash and a weapon.
fn forcible(q: &Query, damage: &Damage) -> Purpose {
    let can_pay = q.count_cards(q.owner, Zones::OWNED) >= 4;
    Purpose::target(Exposed).by(Way::AsChosen).provided(can_pay && q.would_slash(damage))
}

fn on_the_empty_handed(q: &Query, damage: &Damage) -> Purpose {
    Purpose::target(Hurt).provided(q.would_slash(damage) && q.hand(damage.victim).is_empty())
}

/// What a plain Slash would gain by being a fire one.
fn set_alight(q: &Query, damage: &Damage) -> Purpose {
    let Some(plain) = damage.card.clone().filter(|card| card.is_plain_slash() && q.would_slash(damage))
    else {
        return Purpose::UNKNOWN;
    };
    let fiery = Played { nature: Nature::Fire, ..plain.clone() };
    let [stops_plain, stops_fire] =
        [plain, fiery].map(|card| q.game.shrugs_off(q.owner, damage.victim, card));
    let fire = Damage { nature: Nature::Fire, ..damage.clone() };
    let mut burns = false;
    q.hear_from(damage.victim, &fire, |it| burns |= it == Purpose::target(Hurt));
    PAST_ARMOUR.and(Purpose::target(Hurt).provided(burns)).provided(stops_plain && !stops_fire)
}

/// 青釭剑
fn qinggang_sword(cx: &mut Cx, _: Aim) -> Flow {
    cx.amend_target(|target| target.pierced = true)
}

/// 雌雄双股剑
fn double_swords(cx: &mut Cx, aim: Aim) -> Flow {
    if !cx.may_discard(aim.target, 1, Zones::HAND)? {
        cx.draw(cx.owner(), 1)?;
    }
    Ok(())
}

/// 寒冰剑
fn ice_sword(cx: &mut Cx, damage: Damage) -> Flow {
    cx.prevent()?;
    for _ in 0..2 {
        cx.discard_from(damage.victim, Zones::OWNED)?;
    }
    Ok(())
}

/// 青龙偃月刀
fn green_dragon_blade(cx: &mut Cx, aim: Aim) -> Flow {
    cx.request(cx.owner(), Need::using(EffectId::SLASH, Aimed::At(aim.target))).map(drop)
}

/// 贯石斧
fn stone_axe(cx: &mut Cx, aim: Aim) -> Flow {
    let all_but_the_axe = Zones::HAND | Zones::ARMOR | Zones::HORSES;
    let hit =
        |q: &Query| Purpose::target(Hurt).times(1 + q.game.using().map_or(0, |it| it.bonus.max(0) as usize));
    let Some(cost) =
        cx.offer(Selection::discarding(2..=2, all_but_the_axe).forecast(hit), Some(aim.target))?
    else {
        return Ok(());
    };
    cx.discard(cx.owner(), &cost.cards)?;
    cx.amend_target(|target| target.offset = false)
}

/// 麒麟弓
fn kirin_bow(cx: &mut Cx, damage: Damage) -> Flow {
    cx.discard_from(damage.victim, Zones::HORSES)
}
