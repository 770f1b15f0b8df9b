//! What revealing brings. Each reward is offered once, there and then.

use crate::skill::prelude::*;
use crate::terms::GeneralId;

pub(super) const FIRST_REVEAL: &str = "first_reveal";
pub(super) const COMPANIONS: &str = "companions";
pub(super) const SPARE_HALF: &str = "spare_half";

pub(super) fn skills() -> [Skill; 3] {
    let pair_is = |such: fn(&Query, [GeneralId; 2]) -> bool| {
        move |q: &Query, &completes: &bool| {
            let pair = q.game.player(q.owner).pair.as_ref().filter(|_| completes);
            pair.is_some_and(|pair| such(q, pair.slots.map(|it| it.general)))
        }
    };
    [
        Skill::new(FIRST_REVEAL)
            .unlisted()
            .purpose(Purpose::user(Draws).amount(2))
            .trigger(Trigger::offered(OnReveal::After, first_reveal).priority(1)),
        Skill::new(COMPANIONS)
            .unlisted()
            .option("companions_draw", Purpose::target(Draws))
            .option("companions_recover", Purpose::target(Healed))
            .trigger(
                Trigger::offered(OnReveal::After, companions)
                    .when(pair_is(|q, pair| q.game.content.are_companions(pair))),
            ),
        // 阴阳鱼: draw a card for the half point that was rounded away.
        Skill::new(SPARE_HALF).unlisted().purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnReveal::After, |cx, _| cx.draw(cx.owner(), 1))
                .when(pair_is(|q, pair| q.game.content.has_spare_half(pair)))
                .priority(-1),
        ),
    ]
}

/// 首亮: the first to reveal may draw two. Taken or not, the reward is then gone.
fn first_reveal(cx: &mut Cx, _: bool) -> Flow {
    cx.now(|game| game.end_rule(FIRST_REVEAL))?;
    if cx.offer_plainly()? { cx.draw(cx.owner(), 2) } else { Ok(()) }
}

/// 珠联璧合: draw two, or recover 1.
fn companions(cx: &mut Cx, _: bool) -> Flow {
    let wounded = cx.read(|q| q.is_wounded(q.owner))?;
    match cx.offer_options(&["companions_draw", "companions_recover"][..1 + usize::from(wounded)])? {
        Some("companions_draw") => cx.draw(cx.owner(), 2),
        Some(_) => cx.recover(cx.owner(), 1),
        None => Ok(()),
    }
}
