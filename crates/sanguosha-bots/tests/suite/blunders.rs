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

// Attacks withheld.
sense! {
    a_crossbow_is_emptied_at_the_last_enemy(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "slash", "jink"], equipment: ["crossbow"]), (role: Lord)"#
        => ["P1 slash [P2]", "P1 slash [P2]"];
    a_slash_is_used_before_it_would_be_discarded(Normal, Hard; 1):
        r#"(role: Lord, hp: 1, hand: ["slash", "jink"]), (role: Rebel, general: "guojia")"# => ["P1 slash [P2]"];
    a_spare_wine_goes_before_the_slash(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "wine", "wine"]), (role: Lord)"# => ["P1 wine", "P1 slash"];
    a_lone_lord_is_attacked_before_the_renegade(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "slash"]), (role: Renegade, hp: 2), (role: Lord, hp: 3)"# => ["P1 slash [P3]"];
    two_slashes_are_not_made_into_one(Normal, Hard; 1):
        r#"(role: Rebel, hp: 1, hand: ["slash", "slash", "slash"], equipment: ["serpent_spear"]), (role: Lord)"#
        => ["P1 slash", "!P1 serpent_spear"];
    a_fire_attack_is_paid_for_with_a_card_that_matches(Normal, Hard; 1):
        r#"(role: Rebel, hp: 1, hand: ["fire_attack", "jink ♦2", "jink ♦3", "jink ♦6"]), (role: Lord, hp: 1, hand: ["jink ♦7"])"#
        => ["P2 dies"];
    a_slash_is_not_spent_where_its_toll_cannot_be_paid(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, general: "liushan")"# => ["!P1 slash"];
    and_is_where_it_can(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "slash"]), (role: Lord, general: "liushan", hp: 1)"# => ["P2 dies"];
}

// The order of a play phase.
sense! {
    a_slash_is_used_before_the_hand_is_traded_in(Normal, Hard; 1):
        r#"(role: Lord, general: "jiesunquan", hand: ["slash", "slash"]), (role: Rebel, general: "shenguanyu", hp: 3)"#
        => ["P1 slash [P2]", "P1 jiezhiheng"];
    a_sword_that_ignores_armour_is_used_on_it(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"], equipment: ["qinggang_sword"]), (role: Lord, hp: 1, equipment: ["vine_armor"])"#
        => ["P2 dies"];
    the_last_card_is_stripped_and_the_wine_drunk_before_the_blow(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "wine", "dismantle"]), (role: Lord, hp: 2, hand: ["jink"])"# => ["P2 dies"];
    nobody_is_made_to_strike_whoever_makes_them(Normal, Hard; 1):
        r#"(role: Lord, hp: 1, hand: ["collateral"]), (role: Rebel, hand: ["slash"], equipment: ["crossbow"])"#
        => ["!P1 collateral"];
}

// Spending for nothing, and saving for nothing.
sense! {
    a_turn_is_not_given_up_with_no_friend_to_take_it(Normal, Hard; 1 from Draw):
        r#"(role: Lord, general: "liushan"), (role: Rebel)"# => ["!P1 fangquan"];
    one_of_two_jinks_is_played_though_the_wound_would_bring_something(Normal, Hard; 1):
        r#"(role: Rebel, hp: 1, hand: ["slash", "slash"]), (role: Lord, general: "caorui", hand: ["jink", "jink"])"# => ["P2 jink"];
    the_weapon_that_reaches_the_enemy_is_not_traded_in(Normal, Hard; 1):
        r#"(role: Lord, general: "sunquan", equipment: ["kirin_bow"]), (role: Rebel, equipment: ["dilu"])"# => ["!P1 loses kirin_bow"];
    a_lone_enemy_is_not_chained(Normal, Hard; 1):
        r#"(role: Lord, hand: ["iron_chain"]), (role: Rebel)"# => ["P1 gains 1", "!P1 iron_chain [P2]"];
}

// Peaches and Nullifies.
sense! {
    a_peach_is_not_traded_in(Normal, Hard; 1):
        r#"(role: Lord, general: "jiesunquan", hand: ["peach", "jink", "jink", "jink"]), (role: Rebel), (), (), ()"#
        => ["!P1 loses peach", "!P1 loses jink jink jink peach"];
    a_wound_is_healed_before_the_hand_is_staked(Normal, Hard; 1):
        r#"(role: Lord, general: "liuchen", hp: 2, hand: ["peach"]), (role: Rebel)"# => ["P1 peach"];
    a_peach_is_kept_for_a_lord_on_his_last_point(Normal, Hard; 1):
        r#"(role: Loyalist, hp: 2, hand: ["peach"]), (role: Rebel), (role: Lord, hp: 1), (role: Rebel), (role: Renegade)"#
        => ["!P1 peach"];
    one_peach_is_not_spent_where_two_are_needed(Normal, Hard; 1 in Landlord):
        r#"(hand: ["wine", "wine", "slash"]), (hp: 1), (hand: ["peach"], equipment: ["vine_armor"])"# => ["P2 dies", "!P3 peach"];
    a_nullify_is_not_taken_to_the_grave(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["duel"]), (role: Lord, hp: 1, hand: ["nullify"])"# => ["P2 nullify", "!P2 dies"];
    nor_spent_on_one_pick_of_a_harvest(Normal, Hard; 1):
        r#"(role: Rebel, hp: 1, hand: ["harvest", "nullify", "nullify"]), (role: Lord)"# => ["!P1 nullify"];
}

// What follows from a blow.
sense! {
    a_renegade_does_not_bring_the_lord_low_while_a_rebel_lives(Normal, Hard; 1):
        r#"(role: Renegade, hp: 1, hand: ["slash", "slash"]), (role: Lord, hp: 2), (role: Rebel)"# => ["!P1 slash [P2]"];
    a_lord_does_not_kill_whoever_would_take_him_along(Normal, Hard; 1):
        r#"(role: Lord, hand: ["slash"]), (role: Rebel, general: "shenguanyu", hp: 1), (role: Rebel, hp: 2)"#
        => ["P1 slash [P3]"];
    a_fire_is_not_lit_that_the_chain_would_bring_back(Normal, Hard; 1):
        r#"(role: Rebel, general: "liru", hp: 1, chained: true), (role: Lord, chained: true), (role: Rebel)"# => ["!P1 fencheng"];
    a_duel_is_yielded_to_a_friend_who_would_die_of_it(Normal, Hard; 1 in Landlord):
        r#"(general: "diaochan", hand: ["jink"]), (hp: 1, hand: ["slash"]), (hand: ["slash"], hp: 4)"# => ["P1 lijian", "!P2 dies"];
}
