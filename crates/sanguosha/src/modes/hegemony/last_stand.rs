//! 鏖战: once a few are left and none has an ally, Peaches no longer heal.

use crate::flow::Sanguosha;
use crate::skill::prelude::*;
use crate::terms::Event;

const LAST_STAND: &str = "last_stand";
/// Everyone has this effect at a table that plays without the rule.
pub(super) const WAIVED: &str = "no_last_stand";

pub(super) fn skills() -> [Skill; 2] {
    let peach_as =
        |makes: EffectId| Conversion::of(Zones::HAND, |q, face| q.effect_of(face) == EffectId::PEACH, makes);
    let as_itself =
        |q: &Query, user, card: &Played| user == q.owner && card.is(EffectId::PEACH) && card.is_itself();
    [
        Skill::new(LAST_STAND)
            .purpose(Purpose::user(Healed).by(Way::Instead))
            .modifier(Modifier::Forbids(Box::new(as_itself)))
            .converts(peach_as(EffectId::SLASH))
            .converts(peach_as(EffectId::JINK)),
        Skill::new(WAIVED).unlisted(),
    ]
}

pub(super) fn begin_if_due(game: &mut Sanguosha) {
    let few = if game.players.len() < 8 { 3 } else { 4 };
    let is_alone = |seat| {
        let q = game.query(seat);
        q.allies().is_empty() && !q.has_skill(seat, LAST_STAND) && !q.has_skill(seat, WAIVED)
    };
    if game.living.len() <= few
        && game.living.iter().all(is_alone)
        && let Some(rule) = game.rule(LAST_STAND)
    {
        game.emit(Event::RuleBegan { rule });
        game.living.iter().for_each(|seat| game.add_effect(seat, rule, Until::GameEnd));
    }
}
