//! What cards do. A card in a pack's data names one of these effects.

mod armor;
mod basic;
mod delayed;
mod hegemony;
mod tricks;
mod weapons;

pub(crate) use armor::eight_trigrams;
pub(crate) use hegemony::skills as hegemony_skills;

use crate::skill::{Effect, Modifier, Skill};
use crate::terms::{BUILT_IN_EFFECTS, Change, EffectId, Purpose, Targeting, Zone};

/// Every effect, each at the index of its id.
pub(crate) fn effects() -> Vec<Effect> {
    let mut effects: [_; BUILT_IN_EFFECTS] = [
        (EffectId::SLASH, basic::slash()),
        (EffectId::JINK, basic::jink()),
        (EffectId::PEACH, basic::peach()),
        (EffectId::DISMANTLE, tricks::dismantle()),
        (EffectId::SNATCH, tricks::snatch()),
        (EffectId::EX_NIHILO, tricks::ex_nihilo()),
        (EffectId::DUEL, tricks::duel()),
        (EffectId::COLLATERAL, tricks::collateral()),
        (EffectId::BARBARIAN_INVASION, tricks::barbarian_invasion()),
        (EffectId::ARROW_BARRAGE, tricks::arrow_barrage()),
        (EffectId::PEACH_GARDEN, tricks::peach_garden()),
        (EffectId::HARVEST, tricks::harvest()),
        (EffectId::NULLIFY, tricks::nullify()),
        (EffectId::INDULGENCE, delayed::indulgence()),
        (EffectId::LIGHTNING, delayed::lightning()),
        (EffectId::EQUIP, equip()),
        (EffectId::WINE, basic::wine()),
        (EffectId::FIRE_ATTACK, tricks::fire_attack()),
        (EffectId::IRON_CHAIN, tricks::iron_chain()),
        (EffectId::SUPPLY_SHORTAGE, delayed::supply_shortage()),
        (EffectId::BEFRIEND_AFAR, hegemony::befriend_afar()),
        (EffectId::AWAIT_AT_EASE, hegemony::await_at_ease()),
        (EffectId::KNOW_BOTH, hegemony::know_both()),
    ];
    effects.sort_by_key(|&(id, _)| id);
    effects.into_iter().map(|(id, effect)| Effect { id, ..effect }).collect()
}

fn equip() -> Effect {
    Effect::new("equip", Purpose::user(Change::Equipped), Targeting::User)
        .does(|cx, aim| cx.place(&aim.card, Zone::Equipment(aim.target)))
}

/// The skills of equipment, and the effects that cards leave.
pub(crate) fn skills() -> impl Iterator<Item = Skill> {
    let horses = [
        Skill::new("offensive_horse").locked().modifier(Modifier::NearerToOthers),
        Skill::new("defensive_horse").locked().modifier(Modifier::FurtherFromOthers),
    ];
    weapons::skills().into_iter().chain(armor::skills()).chain(horses).chain([basic::drunk()])
}
