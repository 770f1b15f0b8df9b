//! Seeing a kill, and making the most of an attack.

use crate::positions::sense;

// The weapon.
sense! {
    a_blade_is_taken_up_against_an_empty_hand(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "guding_blade"], equipment: ["qinggang_sword"]), (role: Lord, hp: 2)"# => ["P2 dies"];
    a_sword_is_taken_up_against_armour(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "qinggang_sword"], equipment: ["halberd"]),
            (role: Lord, hp: 1, equipment: ["eight_trigrams"])"#
        => ["P1 qinggang_sword", "P2 dies"];
    a_fan_is_taken_up_against_vine_armour(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "vermilion_fan"], equipment: ["kirin_bow"]),
            (role: Lord, hp: 2, equipment: ["vine_armor"])"#
        => ["P2 dies"];
    a_spear_is_taken_up_with_no_slash_in_hand(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["serpent_spear", "jink", "nullify"], equipment: ["guding_blade"]), (role: Lord, hp: 1)"#
        => ["P2 dies"];
    the_weapon_that_reaches_the_lord_is_not_replaced(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["crossbow"], equipment: ["kirin_bow"]), (), (role: Lord), (), ()"# => ["!P1 crossbow"];
    an_axe_sees_a_heavy_blow_through(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["wine", "slash", "nullify", "harvest"], equipment: ["stone_axe", "chitu"]),
            (role: Lord, hp: 2, hand: ["jink"])"#
        => ["P2 dies"];
}

// The card.
sense! {
    fire_is_chosen_against_vine_armour(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["thunder_slash", "fire_slash"]), (role: Lord, hp: 2, equipment: ["vine_armor"])"# => ["P2 dies"];
    a_black_slash_is_chosen_where_a_red_one_would_pay_its_victim(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash ♦10", "slash ♠7"]), (role: Lord, general: "sunce")"# => ["P1 slash", "!P2 jiang"];
    wine_is_kept_from_armour_that_takes_only_one_point(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["wine", "slash"]), (role: Lord, equipment: ["silver_lion"])"# => ["P1 slash", "!P1 wine"];
    and_on_the_last_point_from_all_but_the_winning_blow(Normal, Hard; 1):
        r#"(role: Rebel, hp: 1, hand: ["wine", "slash"]), (role: Lord)"# => ["!P1 wine"];
    an_invasion_is_not_held_back_from_the_last_enemys_last_point(Normal, Hard; 1):
        r#"(role: Lord, hand: ["barbarian_invasion"]), (role: Rebel, hp: 1, hand: ["jink"])"# => ["P2 dies"];
    nobody_is_healed_who_could_be_killed(Normal, Hard; 1):
        r#"(role: Lord, hp: 1, hand: ["peach_garden", "slash"]), (role: Rebel, hp: 1)"# => ["P2 dies"];
    a_play_phase_that_could_kill_is_not_skipped(Normal, Hard; 1 from Draw):
        r#"(role: Rebel, general: "zhanghe", hand: ["barbarian_invasion"], equipment: ["chitu"]),
            (role: Lord, hp: 1, equipment: ["dilu"])"#
        => ["P2 dies"];
}

// What it would bring on.
sense! {
    a_slash_is_held_where_a_jink_would_bring_thunder(Normal, Hard; 1):
        r#"(role: Rebel, hp: 2, hand: ["slash"]),
            (role: Lord, general: "zhangjiao", hand: ["jink", "jink", "jink"], equipment: ["eight_trigrams ♠2"])"#
        => ["!P1 slash"];
    the_last_point_is_not_staked_on_a_duel_that_takes_two_slashes(Normal, Hard; 1):
        r#"(role: Rebel, hp: 1, hand: ["duel", "slash"]),
            (role: Lord, general: "lvbu", hand: ["slash", "jink", "jink", "jink"], equipment: ["dilu"])"#
        => ["!P1 duel"];
    nor_is_the_last_but_one_paid_for_a_scratch(Normal, Hard; 1):
        r#"(role: Rebel, general: "dianwei", hp: 2), (role: Lord)"# => ["!P1 qiangxi"];
    armour_that_heals_as_it_goes_is_left_on_an_enemy(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["dismantle"]), (role: Lord, hp: 2, hand: ["jink"], equipment: ["silver_lion"])"#
        => ["P2 loses jink"];
    loot_is_not_taken_that_would_turn_a_duel_on_a_friend(Normal, Hard; 2 in Landlord):
        r#"(hand: ["nullify"], equipment: ["chitu"]), (general: "jielvbu", hand: ["slash"]), (hp: 1)"# => ["!P3 dies"];
    a_contest_for_more_slashes_needs_a_slash(Normal, Hard; 1):
        r#"(role: Rebel, general: "taishici", hand: ["jink ♥K"]), (role: Lord, hand: ["jink"])"# => ["!P1 tianyi"];
    lightning_is_not_set_over_ones_own_head(Normal, Hard; 1):
        r#"(role: Lord, hp: 1, hand: ["lightning", "jink"]), (role: Rebel)"# => ["!P1 lightning"];
}
