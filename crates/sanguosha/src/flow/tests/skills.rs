//! Skills that exist only to exercise the engine.

use crate::flow::asking::{Draft, Selection};
use crate::flow::{Damage, Flag};
use crate::skill::{Cx, Flow, Modifier, OnDamage, OnMove, Skill, Trigger};
use crate::state::{Until, Zones};
use crate::terms::{Face, Nature, Phase, Suit};

fn on_another(id: &str, effect: fn(&mut Cx, Draft) -> Flow) -> Skill {
    Skill::new(id).action(Selection::nothing().others(1..=1), effect)
}

fn alone(id: &str, effect: fn(&mut Cx, Draft) -> Flow) -> Skill {
    Skill::new(id).action(Selection::nothing(), effect)
}

pub(super) fn all() -> Vec<Skill> {
    vec![
        on_another("flip", |cx, picked| cx.toggle(picked.targets[0], Flag::FaceDown)),
        on_another("chain", |cx, picked| cx.toggle(picked.targets[0], Flag::Chained)),
        on_another("burn", |cx, picked| {
            cx.deal(Damage::new(Some(cx.owner()), picked.targets[0], 1, Nature::Fire))
        }),
        on_another("wither", |cx, picked| cx.change_max_hp(picked.targets[0], -1)),
        on_another("bless", |cx, picked| {
            cx.add_effect(picked.targets[0], "paoxiao", Until::TurnOf(picked.targets[0]))
        }),
        on_another("hush", |cx, picked| cx.add_effect(picked.targets[0], "hushed", Until::TurnEnd)),
        Skill::new("hushed").locked().modifier(Modifier::Silenced),
        on_another("contest", |cx, picked| {
            if cx.pindian(picked.targets[0])? { cx.damage(picked.targets[0], 1) } else { Ok(()) }
        }),
        alone("again", |cx, _| cx.insert_phase(Phase::Play)).limited(),
        alone("enough", |cx, _| cx.prevent()),
        alone("forget", |cx, _| {
            cx.lose_all_skills(cx.owner())?;
            cx.gain_skill(cx.owner(), "paoxiao")
        }),
        Skill::new("hoard").pile("store", false).mark("greed").action(
            Selection::cards(1..=1, Zones::HAND),
            |cx, picked| {
                cx.add_to_pile("store", &picked.cards)?;
                cx.add_marks(cx.owner(), "greed", 1)
            },
        ),
        Skill::new("encore").limited().action(Selection::nothing().others(1..=2), |cx, picked| {
            picked.targets.iter().try_for_each(|&seat| cx.grant_extra_turn(seat))
        }),
        Skill::new("blush")
            .modifier(Modifier::Face(Box::new(|_, _, face| {
                if face.suit == Suit::Spade { Face { suit: Suit::Heart, ..face } } else { face }
            })))
            .modifier(Modifier::HandLimit(Box::new(|_| 2))),
        Skill::new("tinder").trigger(
            Trigger::forced(OnDamage::Receiving, |cx, _| cx.change_amount(1))
                .when(|_, damage| damage.nature == Nature::Fire),
        ),
        Skill::new("guard").trigger(Trigger::forced(OnDamage::Receiving, |cx, _| cx.prevent()).for_anyone()),
        Skill::new("haste").trigger(
            Trigger::forced(OnDamage::Receiving, |cx, _| cx.draw(cx.owner(), 1)).for_anyone().priority(1),
        ),
        Skill::new("echo").trigger(
            Trigger::forced(OnMove::After, |cx, _| {
                let top = cx.look_at_deck(1)?;
                cx.arrange_deck(&top, &[])
            })
            .for_anyone(),
        ),
    ]
}
