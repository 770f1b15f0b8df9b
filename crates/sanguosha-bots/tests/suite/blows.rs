//! Positions that turn on what skills add to a point of damage.

use crate::positions::sense;

// Damage that would be prevented.
sense! {
    a_trick_is_not_wasted_on_whom_it_cannot_hurt(Normal; 1):
        r#"(role: Rebel, hand: ["duel"]), (general: "xushu", role: Lord, hp: 1), (), ()"# => ["!P1 duel [P2]"];
    nor_by_whoever_cannot_hurt_with_it(Normal; 1):
        r#"(general: "xushu", role: Rebel, hand: ["duel", "barbarian_invasion"]), (role: Lord, hp: 1), (), ()"#
        => ["!P1 duel", "!P1 barbarian_invasion"];
    an_empty_threat_is_not_answered(Normal; 1):
        r#"(role: Rebel, hand: ["arrow_barrage"]), (role: Lord, hp: 2),
            (general: "xushu", hp: 1, hand: ["jink"]), ()"#
        => ["P1 arrow_barrage", "!P3 plays"];
    lost_hp_is_not_taken_for_damage(Normal; 1):
        r#"(general: "zhangchunhua", role: Rebel, hand: ["duel"]), (general: "xushu", role: Lord, hp: 1), (), ()"#
        => ["P1 duel [P2]", "P2 dies"];
}

// What follows from it.
sense! {
    a_rich_hand_is_not_lost_for_a_doubtful_kill(Normal; 1):
        r#"(role: Loyalist, hand: ["slash", "peach", "peach", "jink"], equipment: ["eight_trigrams"]),
            (general: "masu", role: Rebel, hp: 1), (role: Lord), (role: Renegade)"#
        => ["!P1 slash [P2]"];
    an_empty_hand_has_nothing_to_lose(Normal; 1):
        r#"(role: Loyalist, hand: ["slash"]), (general: "masu", role: Rebel, hp: 1), (role: Lord), (role: Rebel)"#
        => ["P1 slash [P2]"];
    no_price_is_too_high_for_winning(Normal; 1):
        r#"(role: Rebel, hand: ["slash", "peach", "peach", "jink"], equipment: ["eight_trigrams"]),
            (general: "masu", role: Lord, hp: 1), (), ()"#
        => ["P2 dies"];
    a_blow_that_would_heal_goes_to_somebody_else(Normal; 1):
        r#"(role: Lord, hand: ["slash"]), (general: "jvshou", role: Rebel, hp: 2), (role: Rebel, hp: 2)"#
        => ["P1 slash [P3]"];
    a_skill_that_will_be_silenced_is_not_feared(Normal; 1):
        r#"(general: "jiemachao", role: Lord, hand: ["slash"]), (general: "guojia", role: Rebel), (role: Rebel)"#
        => ["P1 slash [P2]"];
}
