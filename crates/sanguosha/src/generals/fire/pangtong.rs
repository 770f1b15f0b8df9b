//! 庞统 Pang Tong

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        // 连环: a club from the hand serves as Iron Chain, or is recast as one.
        Skill::new("lianhuan").converts(Conversion::of(
            Zones::HAND,
            |_, face| face.suit == Suit::Club,
            EffectId::IRON_CHAIN,
        )),
        Skill::new("niepan").limited().purpose(Purpose::user(Helped)).trigger(
            Trigger::optional(OnDeath::Rescue, niepan).when(|q, &dying| dying == q.owner && q.hp(dying) <= 0),
        ),
    ]
}

/// 涅槃: while dying, discard all in your zones, become face up and unchained, draw three and come back to 3 HP.
fn niepan(cx: &mut Cx, owner: Seat) -> Flow {
    let everything = cx.read(|q| q.cards(owner, Zones::ALL))?;
    cx.discard(owner, &everything)?;
    if cx.read(|q| q.is_face_down(owner))? {
        cx.toggle(owner, Flag::FaceDown)?;
    }
    if cx.read(|q| q.is_chained(owner))? {
        cx.toggle(owner, Flag::Chained)?;
    }
    cx.draw(owner, 3)?;
    let short = cx.read(|q| usize::try_from(3 - q.hp(owner)).unwrap_or(0))?;
    cx.recover(owner, short as i16)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn lianhuan_uses_a_club_from_the_hand_as_iron_chain() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "pangtong", hand: ["slash ♣2", "slash ♠7"], equipment: ["dilu"]),
                    (chained: true),
                    (),
                ],
            ),
            steps: [
                Refused(step: Use(who: "P1", skill: "lianhuan", card: "♠7", on: ["P2"]),
                    because: "wrong_card"),
                Refused(step: Use(who: "P1", skill: "lianhuan", card: "dilu", on: ["P2"]),
                    because: "wrong_zone"),
                Use(who: "P1", skill: "lianhuan", card: "♣2", on: ["P2", "P3"]),
                Has(who: "P2", chained: false),
                Has(who: "P3", chained: true),
            ])"#,
        );
    }

    #[test]
    fn lianhuan_recasts_without_a_use_or_a_nullify_window() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(skills: ["lianhuan", "jizhi"], hand: ["slash ♣2"]), (hand: ["nullify"]), ()],
                deck: ["peach"],
            ),
            steps: [
                Use(who: "P1", skill: "lianhuan", card: "♣2"),
                Has(who: "P1", hand: ["peach"]),
                Table(discard: ["slash ♣2"]),
                Asked(for: "nullify", were: []),
                Asked(for: "jizhi", were: []),
            ])"#,
        );
    }

    #[test]
    fn lianhuan_makes_a_black_trick() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "pangtong", hand: ["slash ♣2"]), (general: "jiaxu"), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "lianhuan", card: "♣2", on: ["P2"]),
                    because: "forbidden"),
            ])"#,
        );
    }

    #[test]
    fn niepan_starts_afresh_once_a_game() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "wine", "duel"]),
                    (general: "pangtong", hp: 1, hand: ["jink"], equipment: ["chitu"],
                     judgement: ["indulgence"], chained: true, face_down: true),
                    (),
                ],
                deck: ["♦3", "♦4", "♦5"],
            ),
            cases: [
                (title: "everything is renewed", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "niepan"),
                    Has(who: "P2", hp: 3, hand: ["♦3", "♦4", "♦5"], equipment: [], judgement: []),
                    Has(who: "P2", chained: false, face_down: false, spent: ["niepan"]),
                ]),
                (title: "from below zero", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "niepan"),
                    Has(who: "P2", hp: 3),
                ]),
            ])"#,
        );
    }

    #[test]
    fn niepan_is_not_offered_once_spent() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (general: "pangtong", hp: 1, spent: ["niepan"]), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", alive: false),
                Asked(for: "niepan", were: []),
            ])"#,
        );
    }

    #[test]
    fn niepan_needs_no_cards_works_under_wansha_and_stops_at_max_hp() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(general: "jiaxu", hand: ["slash"]), (general: "pangtong", hp: 1, max_hp: 2), ()],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "niepan"),
                Has(who: "P2", hp: 2, max_hp: 2, hand_size: 3, chained: false, face_down: false),
            ])"#,
        );
    }

    #[test]
    fn niepan_waits_for_those_before_you() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash", "peach"]), (general: "pangtong", hp: 1), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
            ],
            cases: [
                (title: "they save you", steps: [
                    Use(who: "P1", card: "peach"),
                    Has(who: "P2", hp: 1, spent: []),
                    Asked(for: "niepan", were: []),
                ]),
                (title: "they do not", steps: [
                    Invoke(who: "P2", skill: "niepan"),
                    Asked(for: "peach", were: ["P1"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn niepan_is_neither_an_action_nor_for_others() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "pangtong", hp: 1, hand: ["slash"]), (hp: 1), ()]),
            steps: [
                Refused(step: Use(who: "P1", skill: "niepan"), because: "not_offered"),
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", alive: false),
                Asked(for: "niepan", were: []),
            ])"#,
        );
    }
}
