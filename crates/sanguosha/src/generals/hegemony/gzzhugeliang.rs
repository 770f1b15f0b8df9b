//! 诸葛亮 Zhuge Liang, in Kingdom Wars

use crate::skill::prelude::*;

/// 空城: with no hand cards, you stop being the target of a Slash or a Duel.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("gzkongcheng").locked().purpose(Purpose::user(Shielded)).cancels(|q, card| {
        (card.is(EffectId::SLASH) || card.is(EffectId::DUEL)) && q.hand(q.owner).is_empty()
    })]
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn kongcheng_cancels_only_while_he_has_no_hand_cards() {
        check_at_six(
            &[r#"(hand: ["duel"])"#, r#"(generals: ["gzzhugeliang", "[gzzhaoyun]"])"#],
            "",
            r#"Use(who: "P1", card: "duel", on: ["P2"]),
            Damage([]),
            Asked(for: "nullify", were: []),
            Table(discard: ["duel"])"#,
        );
        check_at_six(
            &[r#"(hand: ["slash"])"#, r#"(generals: ["gzzhugeliang", "[gzzhaoyun]"], hand: ["peach"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Damage([(to: "P2", from: "P1")])"#,
        );
    }

    #[test]
    fn a_cancelled_slash_spends_the_wine() {
        check_at_six(
            &[
                r#"(generals: ["gzzhangfei", "[gzguanyu]"], hand: ["wine", "slash", "slash"])"#,
                r#"(generals: ["gzzhugeliang", "[gzzhaoyun]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "wine"),
            Use(who: "P1", card: "slash", on: ["P2"]),
            Use(who: "P1", card: "slash", on: ["P6"]),
            Damage([(to: "P6", from: "P1")])"#,
        );
    }

    #[test]
    fn kongcheng_goes_before_xiangle_hidden_or_not() {
        check_at_six(
            &[r#"(hand: ["slash", "jink"])"#, r#"(generals: ["gzzhugeliang", "gzliushan"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoked(skill: "xiangle", times: 0),
            Damage([])"#,
        );
        check_at_six(
            &[r#"(hand: ["slash", "jink"])"#, r#"(generals: ["[gzzhugeliang]", "gzliushan"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoke(who: "P2", skill: "gzkongcheng"),
            Invoked(skill: "xiangle", times: 0),
            Damage([])"#,
        );
    }

    #[test]
    fn kongcheng_still_cancels_after_a_reward_has_filled_his_hand() {
        check_at_six(
            &[r#"(hand: ["slash"])"#, r#"(generals: ["[gzzhugeliang]", "gzhuangyueying"])"#],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Invoke(who: "P2", skill: "gzkongcheng"),
            Pick(who: "P2", option: "companions_draw"),
            Has(who: "P2", hand_size: 2),
            Damage([])"#,
        );
    }

    #[test]
    fn liuli_and_collateral_can_choose_him() {
        check_at_six(
            &[
                r#"(hand: ["slash"])"#,
                r#"(generals: ["gzdaqiao", "[gzganning]"], hand: ["jink"])"#,
                r#"(generals: ["gzzhugeliang", "[gzzhaoyun]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Pick(who: "P2", card: "jink", on: ["P3"]),
            Damage([]),
            Invoked(skill: "gzkongcheng", times: 1)"#,
        );
        check_at_six(
            &[
                r#"(hand: ["collateral"])"#,
                r#"(hand: ["slash"], equipment: ["crossbow"])"#,
                r#"(generals: ["gzzhugeliang", "[gzzhaoyun]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "collateral", on: ["P2", "P3"]),
            Use(who: "P2", card: "slash"),
            Damage([]),
            Has(who: "P2", equipment: ["crossbow"])"#,
        );
    }

    #[test]
    fn other_targets_go_on() {
        check_at_six(
            &[
                r#"(generals: ["gzdingfeng", "[gzganning]"], hand: ["slash"])"#,
                r#"(generals: ["gzzhugeliang", "[gzzhaoyun]"])"#,
            ],
            "",
            r#"Use(who: "P1", card: "slash", on: ["P2"]),
            Pick(who: "P1", on: ["P6"]),
            Damage([(to: "P6", from: "P1")])"#,
        );
    }
}
