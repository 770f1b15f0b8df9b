//! 刘备 Liu Bei

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("rende")
            .purpose(Purpose::target(Draws))
            .action(Selection::cards(Selection::ANY_NUMBER, Zones::HAND).others(1..=1), rende::<2>),
        Skill::new("jijiang").lord().purpose(Purpose::of(Whom::Asker, Helped)).supplies(
            EffectId::SLASH,
            |q| !q.others_of(Kingdom::Shu).is_empty(),
            jijiang,
        ),
    ]
}

/// 仁德: give away hand cards, and recover 1 on first reaching so many in the phase.
pub(in crate::generals) fn rende<const ENOUGH: usize>(cx: &mut Cx, picked: Draft) -> Flow {
    let before = cx.add_to_count(picked.cards.len())?;
    cx.give(cx.owner(), picked.targets[0], &picked.cards)?;
    if before < ENOUGH && before + picked.cards.len() >= ENOUGH {
        cx.recover(cx.owner(), 1)?;
    }
    Ok(())
}

/// 激将: the other Shu characters may play a Slash for you.
pub(in crate::generals) fn jijiang(cx: &mut Cx) -> Flow<Option<Played>> {
    let helpers = cx.read(|q| q.others_of(Kingdom::Shu))?;
    cx.call_for(EffectId::SLASH, helpers)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn rende_gives_hand_cards_and_heals_once_at_the_second() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "liubei", hp: 1, hand: ["slash ♠7", "jink", "peach", "duel"],
                     equipment: ["chitu"]),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "one card, in private", steps: [
                    Use(who: "P1", skill: "rende", cards: ["slash"], on: ["P2"]),
                    Has(who: "P1", hp: 1),
                    Has(who: "P2", hand: ["slash ♠7"]),
                    CannotSee(who: "P3", cards: ["slash ♠7"]),
                ]),
                (title: "over two gifts", steps: [
                    Use(who: "P1", skill: "rende", cards: ["slash"], on: ["P2"]),
                    Use(who: "P1", skill: "rende", cards: ["jink"], on: ["P3"]),
                    Has(who: "P1", hp: 2),
                ]),
                (title: "once a phase", steps: [
                    Use(who: "P1", skill: "rende", cards: ["slash", "jink"], on: ["P2"]),
                    Use(who: "P1", skill: "rende", cards: ["peach", "duel"], on: ["P2"]),
                    Has(who: "P1", hp: 2),
                ]),
                (title: "limits", steps: [
                    Refused(step: Use(who: "P1", skill: "rende", cards: ["slash"], on: ["P1"]),
                        because: "not_yourself"),
                    Refused(step: Use(who: "P1", skill: "rende", cards: ["chitu"], on: ["P2"]),
                        because: "wrong_zone"),
                    Refused(step: Use(who: "P1", skill: "rende"), because: "needs_cards"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn rende_wastes_its_recovery_on_the_unwounded() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "liubei", hand: ["jink", "jink", "jink", "jink", "duel"]),
                    (hand: ["slash"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", skill: "rende", cards: ["jink", "jink"], on: ["P2"]),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Play(who: "P2", card: "slash"),
                Use(who: "P1", skill: "rende", cards: ["jink", "jink"], on: ["P2"]),
                Has(who: "P1", hp: 3),
            ])"#,
        );
    }

    #[test]
    fn rende_counts_afresh_each_phase() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "liubei", hp: 2, hand: ["jink", "jink"]), ()]),
            steps: [
                Use(who: "P1", skill: "rende", cards: ["jink"], on: ["P2"]),
                Pass(who: "P1"),
                Pass(who: "P2"),
                Use(who: "P1", skill: "rende", cards: ["jink"], on: ["P2"]),
                Has(who: "P1", hp: 2),
            ])"#,
        );
    }

    #[test]
    fn jijiang_has_another_shu_character_supply_your_slash() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "liubei", role: Lord, hand: ["slash", "duel"]),
                    (hand: ["slash", "slash"]),
                    (kingdom: Shu, hand: ["slash"]),
                    (kingdom: Shu, hand: ["slash"]),
                ],
            ),
            cases: [
                (title: "it is yours and uses up your limit", steps: [
                    Use(who: "P1", skill: "jijiang", on: ["P2"]),
                    Play(who: "P3", card: "slash"),
                    Damage([(to: "P2", from: "P1")]),
                    Asked(for: "slash", were: ["P3"]),
                    Refused(step: Use(who: "P1", card: "slash", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "your range", steps: [
                    Refused(step: Use(who: "P1", skill: "jijiang", on: ["P3"]), because: "out_of_range"),
                ]),
                (title: "a failure costs nothing but is final", steps: [
                    Use(who: "P1", skill: "jijiang", on: ["P2"]),
                    Asked(for: "slash", were: ["P3", "P4"]),
                    Refused(step: Use(who: "P1", skill: "jijiang", on: ["P2"]), because: "already_tried"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "played in a Duel, with one call for each request", steps: [
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Play(who: "P2", card: "slash"),
                    Play(who: "P1", skill: "jijiang"),
                    Play(who: "P4", card: "slash"),
                    Play(who: "P2", card: "slash"),
                    Play(who: "P1", skill: "jijiang"),
                    Until(who: "P1", asked: "slash"),
                    Refused(step: Play(who: "P1", skill: "jijiang"), because: "already_tried"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jijiang_takes_a_converted_slash_with_its_colour() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (general: "liubei", role: Lord),
                    (equipment: ["renwang_shield"]),
                    (kingdom: Shu, skills: ["wusheng", "longdan"], hand: ["slash ♠7", "jink"],
                     equipment: ["serpent_spear"]),
                ],
            ),
            steps: [Use(who: "P1", skill: "jijiang", on: ["P2"])],
            cases: [
                (title: "black", steps: [Play(who: "P3", card: "slash"), Damage([])]),
                (title: "Wusheng", steps: [
                    Play(who: "P3", skill: "wusheng", cards: ["jink"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "Longdan", steps: [
                    Play(who: "P3", skill: "longdan", cards: ["jink"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "Spear", steps: [
                    Play(who: "P3", skill: "serpent_spear", cards: ["slash", "jink"]),
                    Damage([(to: "P2", from: "P1")]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jijiang_answers_collateral_and_uses_your_weapon() {
        check(
            r#"(format: 1,
            position: (
                seats: [
                    (hand: ["collateral"], equipment: ["renwang_shield"]),
                    (general: "liubei", role: Lord, equipment: ["qinggang_sword"]),
                    (kingdom: Shu, hand: ["slash ♠7"]),
                ],
            ),
            steps: [
                Use(who: "P1", card: "collateral", on: ["P2", "P1"]),
                Use(who: "P2", skill: "jijiang"),
                Play(who: "P3", card: "slash"),
                Damage([(to: "P1", from: "P2")]),
            ])"#,
        );
    }

    #[test]
    fn jijiang_belongs_only_to_a_lord() {
        check(
            r#"(format: 1,
            position: (seats: [(general: "liubei", role: Rebel), (kingdom: Shu, hand: ["slash"]), ()]),
            steps: [Refused(step: Use(who: "P1", skill: "jijiang", on: ["P2"]), because: "not_offered")])"#,
        );
    }

    #[test]
    fn jijiang_slash_keeps_its_nature_and_takes_your_wine() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "liubei", role: Lord, hand: ["wine"]),
                    (general: "guanyu", hand: ["thunder_slash"]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "wine"),
                Use(who: "P1", skill: "jijiang", on: ["P3"]),
                Play(who: "P2", card: "thunder_slash"),
                Damage([(to: "P3", from: "P1", amount: 2, nature: Thunder)]),
            ])"#,
        );
    }
}
