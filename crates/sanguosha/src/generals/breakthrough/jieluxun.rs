//! 界陆逊 Jie Lu Xun

use crate::skill::prelude::*;

const MODESTY: &str = "modesty";

pub(super) fn skills() -> Vec<Skill> {
    let on_him_alone = |q: &Query, aim: &Aim| {
        let is_anothers =
            aim.card.category == Category::Trick && aim.user != Some(q.owner) && q.targets().len() == 1;
        (is_anothers || aim.card.category == Category::DelayedTrick) && q.has_cards(q.owner, Zones::HAND)
    };
    let give_back = Trigger::quiet(OnTurn::End, take_back).for_anyone().even_if_silenced();
    vec![
        Skill::new("jieqianxun")
            .purpose(Purpose::user(Helped))
            .forecast(|q, _| stakes(q))
            .pile(MODESTY, false)
            .trigger(Trigger::optional(OnTarget::TakingEffect, qianxun).when(on_him_alone))
            .trigger(give_back.when(|q, _| !q.pile(MODESTY).is_empty())),
        Skill::new("jielianying").purpose(Purpose::target(Draws)).trigger(
            Trigger::offered(OnMove::After, lianying)
                .when(|q, moves| q.has_begun() && last_cards(q.owner, moves) > 0),
        ),
    ]
}

/// 谦逊: as a trick takes effect on you alone, set your hand aside until the turn ends.
fn qianxun(cx: &mut Cx, _: Aim) -> Flow {
    let hand = cx.read(|q| q.cards(q.owner, Zones::HAND))?;
    cx.add_to_pile(MODESTY, &hand)
}

/// An empty hand brings the cards of 连营, and cannot be robbed or discarded. Nor can it be played.
fn stakes(q: &Query) -> Purpose {
    let (owner, held) = (q.owner, q.hand(q.owner).len());
    let holds = |effect| q.left_in_hand(effect) > 0;
    let gain = |kept: usize| {
        Purpose::user(Draws).times(1 + kept).and(Purpose::of(Whom::Anyone, Draws).times(held - 1))
    };
    let may_yet_slash = |seat| {
        q.in_range(seat, owner)
            && q.has_cards(seat, Zones::HAND)
            && !q.on_behalf_of(seat).is_over_limit(&q.virtual_card(EffectId::SLASH))
    };
    let needs_a_rescue = q.hp(owner) <= 1 && (holds(EffectId::PEACH) || holds(EffectId::WINE));
    match q.purpose_in_use().gist() {
        (_, Hurt, _) if needs_a_rescue => Purpose::UNKNOWN,
        (_, Hurt, Way::InDuel) if holds(EffectId::SLASH) => gain(0).and(Purpose::user(Hurt)),
        _ if q.is_using(EffectId::INDULGENCE) => gain(q.excess(owner)),
        _ if q.is_own_turn() => gain(0).priced(held - q.idle_in_hand()),
        (_, change, _) => {
            let is_exposed =
                (holds(EffectId::JINK) || needs_a_rescue) && q.current().is_some_and(may_yet_slash);
            gain((change == LosesCards).into())
                .and(Purpose::user(Hurt).by(Way::ByJudgement).provided(is_exposed))
        }
    }
}

fn take_back(cx: &mut Cx, _: Seat) -> Flow {
    let cards = cx.read(|q| q.pile(MODESTY))?;
    cx.take(cx.owner(), &cards)
}

fn last_cards(owner: Seat, moves: &Moves) -> usize {
    moves.iter().filter(|each| each.emptied_hand && each.from == Zone::Hand(owner)).count()
}

/// 连营: on losing your last hand cards, up to as many characters each draw a card.
fn lianying(cx: &mut Cx, moves: Moves) -> Flow {
    let drawers = Selection::nothing().characters(1..=last_cards(cx.owner(), &moves));
    cx.offer(drawers, None)?.map_or(Ok(()), |picked| cx.each_draws(&picked.targets, 1))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qianxun_sets_the_hand_aside_unseen_until_the_turn_ends() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["duel", "slash"]), (general: "jieluxun", hand: ["slash ♣2", "jink ♦2"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Invoke(who: "P2", skill: "jieqianxun"),
                Has(who: "P2", hp: 2, hand: [], piles: {"modesty": ["♣2", "♦2"]}),
                CannotSee(who: "P1", cards: ["♣2", "♦2"]),
                Pass(who: "P1"),
                Until(who: "P2", asked: "play"),
                Has(who: "P2", hand_size: 4, piles: {"modesty": []}),
                CannotSee(who: "P1", cards: ["♣2", "♦2"]),
            ])"#,
        );
    }

    #[test]
    fn qianxun_returns_the_hand_even_when_silenced() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jiemachao", hand: ["duel", "slash"]),
                    (general: "jieluxun", hand: ["jink"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "duel", on: ["P2"]),
                Invoke(who: "P2", skill: "jieqianxun"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P1", skill: "jietieqi"),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Has(who: "P2", hand_size: 3, piles: {"modesty": []}),
            ])"#,
        );
    }

    #[test]
    fn qianxun_is_only_for_anothers_trick_that_takes_effect_on_you_alone() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jieluxun", hand: ["ex_nihilo", "jink"]),
                    (hand: ["duel", "iron_chain", "slash"]),
                    (hand: ["nullify"]),
                ],
                turn: "P2",
            ),
            cases: [
                (title: "nullified", steps: [
                    Use(who: "P2", card: "duel", on: ["P1"]),
                    Use(who: "P3", card: "nullify"),
                    Asked(for: "jieqianxun", were: []),
                ]),
                (title: "two targets", steps: [
                    Use(who: "P2", card: "iron_chain", on: ["P1", "P3"]),
                    Asked(for: "jieqianxun", were: []),
                ]),
                (title: "a chain on you alone", steps: [
                    Use(who: "P2", card: "iron_chain", on: ["P1"]),
                    Asked(for: "jieqianxun", were: ["P1"]),
                ]),
                (title: "a Slash, or your own trick", steps: [
                    Use(who: "P2", card: "slash", on: ["P1"]),
                    Until(who: "P2", asked: "play"),
                    Pass(who: "P2"),
                    Until(who: "P3", asked: "play"),
                    Pass(who: "P3"),
                    Use(who: "P1", card: "ex_nihilo"),
                    Asked(for: "jieqianxun", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qianxun_comes_before_a_delayed_tricks_judgement() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["indulgence"]), (general: "jieluxun", hand: ["jink"]), ()],
                deck: ["♠7"],
            ),
            steps: [
                Use(who: "P1", card: "indulgence", on: ["P2"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Until(who: "P2", asked: "jieqianxun"),
                Table(deck_top: ["♠7"]),
                Invoke(who: "P2", skill: "jieqianxun"),
                Table(turn: "P3"),
                Has(who: "P2", hand_size: 3),
            ])"#,
        );
    }

    #[test]
    fn lianying_has_as_many_draw_as_there_were_cards_in_the_last_of_the_hand() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "jieluxun", hand: ["slash", "jink"], skills: ["jielianying", "zhiheng"],
                        equipment: ["crossbow"]),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "two", steps: [
                    Use(who: "P1", skill: "zhiheng", cards: ["slash", "jink", "crossbow"]),
                    Until(who: "P1", asked: "jielianying"),
                    Refused(step: Pick(who: "P1", on: ["P1", "P2", "P3"]), because: "too_many"),
                    Pick(who: "P1", on: ["P1", "P2"]),
                    Has(who: "P1", hand_size: 4),
                    Has(who: "P2", hand_size: 1),
                ]),
                (title: "not the last", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Asked(for: "jielianying", were: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qianxun_returns_the_hand_when_the_turns_owner_has_died() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hp: 1, hand: ["snatch", "duel"]),
                    (general: "jieluxun", hand: ["jink"]),
                    (hand: ["slash"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "snatch", on: ["P2"]),
                Invoke(who: "P2", skill: "jieqianxun"),
                Use(who: "P1", card: "duel", on: ["P3"]),
                Play(who: "P3", card: "slash"),
                Table(turn: "P2"),
                Has(who: "P2", hand_size: 3, piles: {"modesty": []}),
            ])"#,
        );
    }

    #[test]
    fn after_qianxun_the_trick_goes_on_with_what_is_left() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["fire_attack", "dismantle", "slash"]),
                    (general: "jieluxun", hand: ["jink"], equipment: ["dilu"]),
                    (),
                ],
            ),
            cases: [
                (title: "Fire Attack", steps: [
                    Use(who: "P1", card: "fire_attack", on: ["P2"]),
                    Invoke(who: "P2", skill: "jieqianxun"),
                    Damage([]),
                    Asked(for: "fire_attack", were: []),
                ]),
                (title: "Dismantle", steps: [
                    Use(who: "P1", card: "dismantle", on: ["P2"]),
                    Invoke(who: "P2", skill: "jieqianxun"),
                    Pick(who: "P1", card: "dilu"),
                    Has(who: "P2", equipment: []),
                ]),
            ])"#,
        );
    }
}
