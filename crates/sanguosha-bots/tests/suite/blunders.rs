//! The kinds of blunder that a veteran notices in a log.

use crate::positions::sense;

// Killing one's own side.
sense! {
    a_lord_does_not_burn_herself_through_a_chain(Normal, Hard; 1):
        r#"(role: Lord, hp: 1, chained: true, hand: ["fire_slash"]), (role: Rebel, chained: true), (role: Rebel)"#
        => ["!P1 dies"];
    a_lord_holds_an_area_trick_that_would_kill_the_loyalist_who_healed_him(Normal, Hard; 2):
        r#"(role: Loyalist, general: "huatuo", hp: 1, hand: ["lightning"]),
            (role: Lord, hp: 1, hand: ["barbarian_invasion"], equipment: ["eight_trigrams"]), (role: Rebel), (role: Renegade)"#
        => ["P1 qingnang [P2]", "!P2 barbarian_invasion"];
    a_farmer_does_not_shoot_down_the_other(Normal, Hard; 1 in Landlord):
        r#"(hand: []), (hand: ["arrow_barrage"]), (hp: 1)"# => ["!P3 dies"];
}

// Cards that cannot work.
sense! {
    an_invasion_is_held_when_it_can_hit_nobody(Normal, Hard; 1):
        r#"(role: Lord, hand: ["barbarian_invasion"]), (role: Rebel, general: "zhurong"), (role: Renegade, general: "menghuo")"#
        => ["!P1 barbarian_invasion"];
    nothing_is_aimed_into_the_fog(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "duel"]), (role: Lord, effects: [("fog", GameEnd)])"# => ["!P1 slash", "!P1 duel"];
    thunder_goes_through_the_fog(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["thunder_slash"]), (role: Lord, hp: 1, effects: [("fog", GameEnd)])"# => ["P2 dies"];
    a_plain_slash_is_not_spent_on_vine_armour(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, equipment: ["vine_armor"])"# => ["!P1 slash"];
    wine_is_not_drunk_after_the_last_slash(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["wine"]), (role: Lord), (), ()"# => ["!P1 wine"];
    whoever_is_stripped_of_armour_is_the_one_attacked(Normal, Hard; 1):
        r#"(role: Lord, general: "shenlvbu", marks: {"rage": 2}, hand: ["slash"]),
            (role: Rebel, hp: 1, equipment: ["vine_armor"]), (role: Rebel, general: "guojia")"#
        => ["P1 wuqian [P2]", "P1 slash [P2]"];
}

// Waste.
sense! {
    armour_is_not_put_on_only_to_be_replaced(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["eight_trigrams", "renwang_shield"]), (role: Lord)"# => ["!twice P1 wears"];
    nor_is_a_weapon(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["crossbow", "stone_axe", "slash"]), (), (role: Lord), (), ()"# => ["!twice P1 wears"];
    ones_own_indulgence_is_nullified(Normal, Hard; 1 from Judgement):
        r#"(role: Lord, hp: 2, hand: ["nullify", "slash", "duel", "ex_nihilo", "snatch"], judgement: ["indulgence"]), (role: Rebel, hand: ["slash"])"#
        => ["P1 nullify"];
    a_limited_fire_is_not_spent_on_the_healthy_in_round_one(Normal, Hard; 1):
        r#"(role: Rebel, general: "shenzhouyu"), (), (role: Lord), (), (), (), (), ()"# => ["!P1 yeyan"];
    it_is_spent_on_a_kill(Normal, Hard; 1):
        r#"(role: Rebel, general: "shenzhouyu"), (), (role: Lord, hp: 1), (), ()"# => ["P1 yeyan", "P3 dies"];
    a_hand_that_can_be_kept_is_not_bluffed_away(Normal, Hard; 1):
        r#"(role: Rebel, general: "yuji", hand: ["jink", "jink", "nullify"]), (role: Lord, hand: ["jink"])"# => ["!P1 guhuo"];
}

// Missed kills.
sense! {
    a_last_point_is_played_for_even_with_a_peach(Normal, Hard; 1):
        r#"(role: Rebel, general: "zhouyu", hand: ["peach", "jink", "jink", "jink"]), (), (role: Lord, hp: 1), (), ()"#
        => ["P1 fanjian [P3]"];
    a_duel_finishes_an_empty_hand(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["duel", "slash"]), (), (role: Lord, hp: 1), (), ()"# => ["P3 dies"];
    two_steps_lead_to_a_sure_kill(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["snatch", "slash"]), (role: Lord, hp: 1, hand: ["jink"]), (), ()"# => ["P2 dies"];
}

// Blind aggression.
sense! {
    a_lord_strikes_nobody_before_they_have_shown_anything(Normal, Hard; 1 with "round: 1"):
        r#"(role: Lord, hand: ["slash", "duel"]), (), (), (), (), (), (), ()"# => ["!P1 slash", "!P1 duel"];
    but_does_where_all_are_enemies(Normal, Hard; 1 with "round: 1"):
        r#"(role: Lord, hp: 2, hand: ["slash", "slash", "jink"]), (role: Rebel), (role: Renegade)"# => ["P1 slash"];
    the_only_enemy_is_not_asked_for_help(Normal, Hard; 1):
        r#"(role: Rebel, general: "xuchu", hand: ["slash", "jink"]), (role: Lord, general: "caocao", hand: ["jink"])"#
        => ["P1 slash", "!P2 hujia"];
}
