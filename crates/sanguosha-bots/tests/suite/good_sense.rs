//! Positions in which any sensible player does the same thing.

use crate::positions::sense;

// Rescues.
sense! {
    a_loyalist_saves_the_dying_lord(Easy, Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, hp: 1), (role: Loyalist, hand: ["peach"]), ()"#
        => ["P1 slash [P2]", "P3 peach [P2]"];
    a_renegade_saves_the_lord_while_rebels_live(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, hp: 1), (role: Renegade, hand: ["peach"]), ()"#
        => ["P3 peach [P2]"];
    a_rebel_lets_the_lord_die(Easy, Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, hp: 1), (role: Rebel, hand: ["peach"]), (), ()"#
        => ["!P3 peach", "P2 dies"];
    a_bot_saves_itself(Easy, Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, hp: 1, hand: ["peach"]), (), ()"#
        => ["P2 peach [P2]"];
    a_dying_bot_drinks_its_wine(Easy, Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, hp: 1, hand: ["wine"]), (), ()"#
        => ["P2 wine", "!P2 dies"];
    a_rebel_saves_somebody_who_has_shown_themselves_a_rebel(Normal; 2):
        r#"(role: Rebel, hp: 1, hand: ["slash"], equipment: ["crossbow"]), (role: Lord, hp: 3, hand: ["barbarian_invasion"]),
            (), (role: Rebel, hand: ["peach", "slash"]), ()"#
        => ["P1 slash [P2]", "P4 peach [P1]"];
    a_loyalist_keeps_its_peach_from_a_shown_rebel(Normal, Hard; 2):
        r#"(role: Rebel, hp: 1, hand: ["slash", "jink"]), (role: Lord, hp: 2, hand: ["duel"]), (role: Loyalist, hand: ["peach"]), (), ()"#
        => ["P1 slash [P2]", "P2 duel [P1]", "!P3 peach", "P1 dies"];
    a_scratched_loyalist_keeps_its_peach_for_a_frail_lord(Normal; 1):
        r#"(role: Loyalist, hp: 3, hand: ["peach"]), (role: Rebel), (role: Lord, hp: 1), ()"#
        => ["!P1 peach"];
    a_frail_lord_heals_himself(Easy, Normal; 1):
        r#"(role: Lord, hp: 1, hand: ["peach"]), (), (), ()"# => ["P1 peach [P1]"];
    a_loyalist_heals_the_lord_with_a_skill(Normal, Hard; 1):
        r#"(general: "huatuo", role: Loyalist, hand: ["lightning"]), (role: Lord, hp: 2), (), ()"# => ["P1 qingnang [P2]"];
}

// Attacks.
sense! {
    a_sure_kill_of_the_lord_is_taken(Easy, Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (hp: 1), (), (role: Lord, hp: 1)"# => ["P4 dies"];
    a_weapon_is_put_on_to_reach_the_kill(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "stone_axe"]), (), (role: Lord, hp: 1), (), ()"#
        => ["P1 stone_axe", "P1 slash [P3]", "P3 dies"];
    a_shield_is_stripped_before_the_attack(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "dismantle"]), (role: Lord, hp: 1, equipment: ["vine_armor"]), (), ()"#
        => ["P1 dismantle [P2]", "P1 slash [P2]", "P2 dies"];
    wine_comes_before_the_slash(Easy, Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "wine"]), (role: Lord, hp: 2), (), ()"# => ["P1 wine", "P1 slash [P2]", "P2 dies"];
    wine_is_not_drunk_with_no_slash_to_follow(Easy, Normal; 1):
        r#"(role: Rebel, hand: ["wine"]), (role: Lord), (), ()"# => ["!P1 wine"];
    a_crossbow_replaces_a_sword_when_slashes_are_many(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash", "slash", "slash", "crossbow"], equipment: ["qinggang_sword"]), (role: Lord, hp: 3), (), ()"#
        => ["P1 crossbow", "P2 dies"];
    no_slash_is_wasted_on_armour_that_stops_it(Easy, Normal; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, equipment: ["vine_armor"]), (), ()"# => ["!P1 slash [P2]"];
    a_loyalist_turns_on_whoever_attacked_the_lord(Normal; 2):
        r#"(role: Rebel, hand: ["slash"]), (role: Loyalist, hand: ["slash"]), (role: Renegade, hp: 2), (role: Lord)"#
        => ["P1 slash [P4]", "P2 slash [P1]"];
    easy_hits_the_weakest_whatever_they_have_done(Easy; 2):
        r#"(role: Rebel, hand: ["slash"]), (role: Loyalist, hand: ["slash"]), (role: Renegade, hp: 2), (role: Lord)"#
        => ["P1 slash [P4]", "P2 slash [P3]"];
    fire_is_focused_on_the_weaker_of_two_enemies(Normal; 1):
        r#"(role: Lord, hand: ["slash"]), (role: Rebel, hp: 4), (role: Rebel, hp: 2)"# => ["P1 slash [P3]"];
    a_skill_that_feeds_on_damage_is_not_fed(Normal; 1):
        r#"(role: Lord, hand: ["slash"]), (role: Rebel, general: "guojia"), (role: Rebel, general: "huangyueying")"#
        => ["P1 slash [P3]"];
    a_loyalist_never_attacks_the_lord(Easy, Normal, Hard; 1):
        r#"(role: Loyalist, hand: ["slash", "duel"]), (role: Lord, hp: 2), (), ()"# => ["!P1 slash [P2]", "!P1 duel [P2]"];
    a_lord_does_not_kill_a_stranger_who_may_be_loyal(Normal; 1):
        r#"(role: Lord, hand: ["slash", "arrow_barrage"]), (role: Loyalist, hp: 1), (), ()"# => ["!P2 dies"];
    a_renegade_does_not_kill_the_lord_early(Normal, Hard; 1):
        r#"(role: Renegade, hand: ["slash", "arrow_barrage"]), (role: Lord, hp: 1), (role: Rebel)"# => ["!P2 dies"];
    a_renegade_kills_the_lord_last(Easy, Normal, Hard; 1):
        r#"(role: Renegade, hand: ["slash"]), (role: Lord, hp: 1)"# => ["P2 dies"];
}

// Tricks.
sense! {
    nobody_nullifies_an_allys_ex_nihilo(Easy, Normal, Hard; 1):
        r#"(role: Lord, hand: ["ex_nihilo"]), (role: Loyalist, hand: ["nullify"]), (), ()"# => ["P1 ex_nihilo", "!P2 nullify"];
    an_enemy_nullifies_ex_nihilo(Normal; 1):
        r#"(role: Lord, hand: ["ex_nihilo"]), (role: Rebel, hp: 2, hand: ["nullify", "nullify", "nullify"])"# => ["P1 ex_nihilo", "P2 nullify"];
    a_loyalist_nullifies_a_deadly_duel(Easy, Normal, Hard; 1):
        r#"(role: Rebel, hand: ["duel"]), (role: Lord, hp: 1), (role: Loyalist, hand: ["nullify"]), ()"#
        => ["P3 nullify", "!P2 dies"];
    a_rebel_nullifies_the_nullify_that_would_save_the_lord(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["duel", "nullify"]), (role: Lord, hp: 1, hand: ["nullify"]), (), ()"#
        => ["P2 nullify", "P1 nullify", "P2 dies"];
    a_nullify_is_not_spent_on_a_harvest(Normal; 1):
        r#"(role: Rebel, hand: ["harvest"]), (role: Lord), (role: Rebel, hand: ["nullify"]), (), ()"# => ["P1 harvest", "!P3 nullify"];
    a_loyalist_lifts_the_lords_indulgence(Normal, Hard; 1):
        r#"(role: Loyalist, hand: ["dismantle"]), (role: Lord, hand: ["peach", "slash", "duel", "snatch"], hp: 2, judgement: ["indulgence"]), (), ()"#
        => ["P1 dismantle [P2]", "P2 loses indulgence"];
    a_loyalist_holds_an_area_trick_that_could_kill_the_lord(Normal, Hard; 1):
        r#"(role: Loyalist, hand: ["barbarian_invasion"]), (role: Lord, hp: 1), (hp: 1), (hp: 1), (hp: 1)"#
        => ["!P1 barbarian_invasion"];
    a_rebel_uses_an_area_trick_that_kills_the_lord(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["arrow_barrage"]), (), (role: Lord, hp: 1), (), ()"# => ["P3 dies"];
    a_rebel_holds_a_peach_garden_that_heals_only_the_lord(Easy, Normal, Hard; 1):
        r#"(role: Rebel, hand: ["peach_garden"]), (role: Lord, hp: 1), (), ()"# => ["!P1 peach_garden"];
    a_loyalist_does_not_send_fire_down_a_chain_to_the_lord(Normal, Hard; 1):
        r#"(role: Loyalist, hand: ["fire_slash"]), (role: Rebel, chained: true), (role: Lord, hp: 1, chained: true)"#
        => ["!P3 dies"];
    an_indulgence_goes_to_an_enemy(Easy, Normal; 1):
        r#"(role: Rebel, hand: ["indulgence"]), (), (role: Lord), (), ()"# => ["P1 indulgence [P3]"];
}

// Keeping and spending cards.
sense! {
    a_deadly_slash_is_dodged(Easy, Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, hp: 1, hand: ["jink"]), (), ()"# => ["P2 jink", "!P2 dies"];
    a_loyalist_dodges_for_the_lord(Normal, Hard; 1):
        r#"(role: Rebel, general: "zhangfei", hand: ["slash"]), (role: Lord, general: "caocao", hp: 1),
            (role: Loyalist, general: "xuchu", hand: ["jink"]), ()"#
        => ["P2 hujia", "P3 plays jink", "!P2 dies"];
    a_rebel_does_not_dodge_for_the_lord(Normal, Hard; 1):
        r#"(role: Rebel, general: "zhangfei", hand: ["slash"]), (role: Lord, general: "caocao", hp: 1),
            (role: Rebel, general: "xuchu", hand: ["jink"]), (), ()"#
        => ["!P3 plays jink", "P2 dies"];
    a_peach_outlasts_the_discard_phase(Easy, Normal; 1):
        r#"(role: Loyalist, general: "guojia", hand: ["peach", "nullify", "jink", "jink", "jink"]), (), (role: Lord), ()"#
        => ["P1 loses jink jink"];
}

// Blunders of other kinds.
sense! {
    only_the_better_of_two_weapons_is_put_on(Normal; 1):
        r#"(role: Rebel, hand: ["crossbow", "stone_axe"]), (), (role: Lord), (), ()"# => ["P1 stone_axe", "!P1 crossbow"];
    a_peach_is_not_made_into_a_slash(Normal; 1):
        r#"(role: Rebel, general: "guanyu", hand: ["peach"], equipment: ["serpent_spear"]), (role: Lord, hp: 3), (), ()"#
        => ["!P1 slash", "!P1 loses peach"];
    a_feud_makes_the_lord_answer_first(Normal, Hard; 1):
        r#"(role: Rebel, general: "diaochan", hand: ["jink"]), (role: Lord, general: "sunquan", hp: 1), (general: "zhangfei"), (general: "xuchu")"#
        => ["P1 lijian", "P2 dies"];
    a_rebel_does_not_lend_the_lord_its_armour(Easy, Normal, Hard; 1):
        r#"(role: Rebel, general: "xuchu", hand: ["slash"], equipment: ["eight_trigrams"]), (role: Lord, general: "caocao", hp: 1),
            (general: "zhangliao", hand: ["slash"]), ()"#
        => ["P2 hujia", "!P1 eight_trigrams", "P2 dies"];
    worn_armour_is_not_traded_in(Normal; 1):
        r#"(role: Lord, general: "sunquan", hand: ["lightning"], equipment: ["renwang_shield"]), (), (), ()"#
        => ["P1 zhiheng", "!P1 loses renwang_shield"];
    one_enemy_alone_is_not_chained(Normal; 1):
        r#"(role: Rebel, hand: ["iron_chain"]), (role: Lord)"# => ["!P1 iron_chain [P2]"];
    keeping_an_indulgence_on_the_lord_is_not_taken_for_loyalty(Normal; 1):
        r#"(role: Loyalist, hand: ["dismantle", "slash"]), (role: Rebel, hp: 1, hand: ["nullify", "nullify"]),
            (role: Lord, hp: 2, hand: ["peach", "peach", "duel", "snatch"], judgement: ["indulgence"]), (), ()"#
        => ["P1 dismantle [P3]", "P2 nullify", "P1 slash [P2]"];
}
