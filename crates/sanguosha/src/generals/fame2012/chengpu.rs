//! 程普 Cheng Pu

use crate::skill::prelude::*;

const BREW: &str = "brew";

pub(super) fn skills() -> Vec<Skill> {
    let has_burnt = |q: &Query, card: &Played| {
        q.has_noted("lihuo", Note::Use(card.serial)) && !q.damaged_by(card).is_empty()
    };
    let is_fire_slash = |_: &Query, card: &Played| card.is(EffectId::SLASH) && card.nature == Nature::Fire;
    vec![
        Skill::new("lihuo")
            .purpose(Purpose::target(Hurt).by(Way::UnlessJink))
            .forecast(|q, _| {
                let spreads = q.others().iter().any(|seat| may_spread(q, seat).is_ok());
                Purpose::of(Whom::Second, Hurt)
                    .by(Way::UnlessJink)
                    .and(Purpose::user(Hurt).by(Way::ByJudgement))
                    .provided(spreads && q.hp(q.owner) > 1)
            })
            .trigger(
                Trigger::optional(OnUse::Declared, kindle)
                    .when(|_, card| card.is_plain_slash())
                    .purpose(Purpose::user(Helped)),
            )
            .trigger(Trigger::offered(OnUse::TargetsChosen, spread).when(is_fire_slash))
            .trigger(Trigger::forced(OnUse::Finished, |cx, _| cx.lose_hp(cx.owner(), 1)).when(has_burnt)),
        Skill::new("chunlao")
            .purpose(Purpose::target(Healed))
            .pile(BREW, true)
            .trigger(
                Trigger::offered(OnPhase::Start(Phase::Finish), brew).when(|q, _| q.pile(BREW).is_empty()),
            )
            .trigger(Trigger::optional(OnDeath::Rescue, serve).when(|q, &dying| {
                q.hp(dying) <= 0
                    && !q.pile(BREW).is_empty()
                    && q.may_use_on(dying, dying, &q.virtual_card(EffectId::WINE)).is_ok()
            })),
    ]
}

/// 疠火: a plain Slash becomes a Fire Slash, and costs you 1 HP if it deals damage.
fn kindle(cx: &mut Cx, card: Played) -> Flow {
    cx.give_nature(&card, Nature::Fire)?;
    cx.note(Note::Use(card.serial))
}

fn may_spread(q: &Query, seat: Seat) -> Result<(), Reason> {
    q.may_add(seat)?;
    Reason::OutOfRange.unless(q.in_range(q.owner, seat))
}

/// Any Fire Slash of yours may have one more target in your range.
fn spread(cx: &mut Cx, _: Played) -> Flow {
    let another = Selection::other().who(|q, _, seat| may_spread(q, seat));
    cx.offer_target(another, None)?.map_or(Ok(()), |seat| cx.add_target(seat))
}

/// 醇醪: as you finish with no Brew, put Slashes from your hand aside as Brews.
fn brew(cx: &mut Cx, _: Seat) -> Flow {
    let slashes = Selection::cards(Selection::ANY_NUMBER, Zones::HAND)
        .such(|q, card| q.is(card, EffectId::SLASH))
        .purpose(Purpose::user(Helped).costing_cards())
        .forecast(|q| Purpose::user(Helped).times(2 * q.paying().len()));
    cx.offer(slashes, None)?.map_or(Ok(()), |picked| cx.add_to_pile(BREW, &picked.cards))
}

/// Spend a Brew, and a dying character uses a Wine.
fn serve(cx: &mut Cx, dying: Seat) -> Flow {
    cx.spend_pile(cx.owner(), BREW, 1)?;
    cx.use_virtual_on(dying, EffectId::WINE, dying)?;
    cx.count_as_rescue()
}
