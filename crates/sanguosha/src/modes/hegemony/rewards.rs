//! What revealing brings. Each reward is offered once, there and then.

use crate::skill::prelude::*;
use crate::terms::GeneralId;

pub(super) const FIRST_REVEAL: &str = "first_reveal";
pub(super) const COMPANIONS: &str = "companions";
pub(super) const SPARE_HALF: &str = "spare_half";

pub(super) fn skills() -> [Skill; 3] {
    let pair_is = |such: fn(&Query, [GeneralId; 2]) -> bool| {
        move |q: &Query, _: &Seat| {
            let pair = q.game.player(q.owner).pair.as_ref().filter(|_| q.completes_pair());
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
fn first_reveal(cx: &mut Cx, _: Seat) -> Flow {
    cx.now(|game| game.end_rule(FIRST_REVEAL))?;
    if cx.offer_plainly()? { cx.draw(cx.owner(), 2) } else { Ok(()) }
}

/// 珠联璧合: draw two, or recover 1.
fn companions(cx: &mut Cx, _: Seat) -> Flow {
    let wounded = cx.read(|q| q.is_wounded(q.owner))?;
    match cx.offer_options(&["companions_draw", "companions_recover"][..1 + usize::from(wounded)])? {
        Some("companions_draw") => cx.draw(cx.owner(), 2),
        Some(_) => cx.recover(cx.owner(), 1),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn the_first_reveal_is_gone_once_it_has_been_declined() {
        check_at_six(
            &[
                r#"(generals: ["[gzpangde]", "[gzmateng]"], effects: [("first_reveal", GameEnd)])"#,
                r#"(generals: ["[gzdianwei]", "[gzcaoren]"], effects: [("first_reveal", GameEnd)])"#,
            ],
            "",
            r#"Reveal(who: "P1", generals: ["gzpangde"]),
            Reveal(who: "P1", generals: ["gzmateng"]),
            Pass(who: "P1"),
            Reveal(who: "P2", generals: ["gzdianwei"]),
            Asked(for: "first_reveal", were: ["P1"])"#,
        );
    }

    #[test]
    fn a_death_neither_earns_the_first_reveal_nor_uses_it_up() {
        check_at_six(
            &[
                r#"(generals: ["[gzpangde]", "[gzmateng]"], effects: [("first_reveal", GameEnd)], hand: ["slash"])"#,
                r#"(kingdom: Wei, hp: 1, effects: [("first_reveal", GameEnd)])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Asked(for: "first_reveal", were: []),
            Reveal(who: "P1", generals: ["gzpangde"]),
            Invoke(who: "P1", skill: "first_reveal"),
            Has(who: "P1", hand_size: 2)"#,
        );
    }

    #[test]
    fn companions_come_with_the_second_general_in_either_order_and_to_careerists_too() {
        check_at_six(
            &[r#"(generals: ["[gzlvbu]", "gzdiaochan"], role: Careerist, hp: 1)"#],
            "",
            r#"Reveal(who: "P1", generals: ["gzlvbu"]),
            Pick(who: "P1", option: "companions_recover"),
            Has(who: "P1", hp: 2, hand: [])"#,
        );
        check_at_six(
            &[r#"(generals: ["gzdiaochan", "[gzlvbu]"])"#],
            "",
            r#"Reveal(who: "P1", generals: ["gzlvbu"]),
            Until(who: "P1", asked: "companions"),
            Refused(step: Pick(who: "P1", option: "companions_recover"), because: "not_offered"),
            Pick(who: "P1", option: "companions_draw"),
            Has(who: "P1", hand_size: 2)"#,
        );
        check_at_six(
            &[r#"(generals: ["[gzdiaochan]", "[gzlvbu]"])"#],
            "",
            r#"Reveal(who: "P1", generals: ["gzlvbu"]),
            Asked(for: "companions", were: [])"#,
        );
    }

    #[test]
    fn a_reward_that_is_declined_is_lost() {
        check_at_six(
            &[r#"(generals: ["[gzzhangfei]", "gzhuangyueying"])"#],
            "",
            r#"Reveal(who: "P1", generals: ["gzzhangfei"]),
            Has(who: "P1", hand: []),
            Asked(for: "spare_half", were: ["P1"])"#,
        );
    }
}
