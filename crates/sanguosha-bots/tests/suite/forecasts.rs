//! Positions that are judged by a forecast or a bearing.

use crate::positions::sense;

// Cards that a skill names.
sense! {
    a_free_basic_card_heals_whoever_is_wounded(Normal; 1 from Draw):
        r#"(general: "jieliubei", role: Loyalist, hp: 2), (role: Lord), (), ()"#
        => ["P1 jierende [P2]", "P1 peach [P1]"];
    a_named_card_takes_a_sure_kill(Normal, Hard; 1):
        r#"(general: "zhongyao", role: Rebel, hand: ["nullify ♠"]), (role: Lord, hp: 1), (), ()"#
        => ["P1 huomo", "P2 dies"];
    a_named_card_saves_a_life(Normal; 1):
        r#"(role: Rebel, hand: ["duel"]), (general: "zhongyao", role: Lord, hp: 1, hand: ["lightning ♠"]), (), ()"#
        => ["P2 huomo", "!P2 dies"];
    a_second_conversion_is_not_hidden_by_the_cheapest_card(Normal; 1):
        r#"(general: "jiezhaoyun", role: Rebel, hp: 2, hand: ["wine"]), (), (role: Lord), (), ()"#
        => ["P1 peach [P1]"];
}

// What goes without being picked.
sense! {
    a_poor_hand_is_turned_into_a_trick(Normal; 1 from Draw):
        r#"(general: "xunyou", role: Rebel), (role: Lord, hp: 1), (), ()"# => ["P1 qice", "P2 dies"];
    a_good_hand_is_not(Normal; 1):
        r#"(general: "xunyou", role: Rebel, hand: ["peach", "peach", "jink"]), (role: Lord), (), ()"# => ["!P1 qice"];
    a_turn_is_not_given_up_for_a_wine_with_no_attack(Normal; 1):
        r#"(general: "caozhi", role: Rebel), (role: Lord, hp: 2), (), ()"# => ["!P1 jiushi"];
    a_turn_is_given_up_for_a_wine_that_kills(Normal; 1):
        r#"(general: "caozhi", role: Rebel, hand: ["slash"]), (role: Lord, hp: 2), (), ()"#
        => ["P1 jiushi", "P2 dies"];
    cards_that_would_be_discarded_are_traded_in(Normal; 1 from Draw):
        r#"(general: "guyong", role: Rebel, hand: ["jink", "jink", "jink"]), (role: Lord), (), ()"# => ["P1 shenxing"];
    cards_that_can_be_kept_are_not(Normal; 1 from Draw):
        r#"(general: "guyong", role: Rebel), (role: Lord), (), ()"# => ["!P1 shenxing"];
}

// Paying or suffering.
sense! {
    a_card_is_paid_to_escape_two_damage(Normal; 1):
        r#"(general: "liru", role: Rebel, hp: 1), (role: Lord, hp: 2, hand: ["peach"]), (), ()"#
        => ["P1 fencheng", "P2 loses peach"];
    a_dodge_is_not_bought_without_a_jink(Normal; 1):
        r#"(general: "jiemachao", role: Rebel, hand: ["slash"]),
            (role: Lord, hand: ["slash ♠", "slash ♥", "slash ♣", "slash ♦"]), (), ()"#
        => ["P1 jietieqi", "!P2 loses"];
    a_dodge_that_would_fail_is_not_tried(Normal; 1):
        r#"(role: Rebel, hand: ["slash"]), (general: "guotufengji", role: Lord), (), ()"#
        => ["P1 slash [P2]", "!P2 shifei"];
    a_dodge_that_is_free_goes_before_a_real_one(Normal; 1):
        r#"(role: Rebel, hand: ["slash"]), (general: "guotufengji", role: Lord, hand: ["jink"]),
            (hand: ["slash", "slash", "slash", "slash"]), ()"#
        => ["P2 shifei"];
    a_card_is_not_paid_to_call_on_nobody(Normal; 1):
        r#"(role: Rebel, general: "zhangfei", hand: ["barbarian_invasion"]), (general: "liuchen", role: Lord, hand: ["jink"]), (), ()"#
        => ["P1 barbarian_invasion", "!P2 qinwang"];
}

// Options.
sense! {
    a_card_more_is_drawn_with_no_slash_to_forgo(Normal; 1 from Draw):
        r#"(general: "caozhang", role: Rebel), (role: Lord), (), ()"# => ["P1 chooses jiangchi_rest"];
    an_attack_is_not_forgone_for_one_card(Normal; 1 from Draw):
        r#"(general: "caozhang", role: Rebel, hand: ["slash"]), (role: Lord), (), ()"#
        => ["!P1 chooses jiangchi_rest", "P1 slash [P2]"];
    the_last_hp_is_not_chosen_over_cards(Normal; 1 from Draw):
        r#"(general: "jiezhouyu", role: Rebel), (role: Lord, hp: 1, hand: ["slash ♥", "slash ♦", "slash ♣", "slash ♠"]), (), ()"#
        => ["P2 chooses jiefanjian_discard"];
    one_card_is_lost_rather_than_all_equipment(Normal; 1):
        r#"(general: "sunxiu", role: Rebel), (role: Lord, hand: ["slash"], equipment: ["crossbow", "eight_trigrams"]), (), ()"#
        => ["P2 chooses yanzhu_discard"];
}

// What differs between targets.
sense! {
    the_skill_that_hinders_enemies_frees_a_friend(Normal; 1):
        r#"(general: "jiedaqiao", role: Loyalist, hand: ["slash ♦"]), (), (role: Lord, judgement: ["indulgence"]), ()"#
        => ["P1 jieguose [P3]"];
    equipment_is_swapped_towards_ones_own_side(Normal; 1):
        r#"(general: "wuguotai", role: Rebel, hp: 2), (role: Lord, equipment: ["eight_trigrams"]), (), ()"#
        => ["P1 ganlu [P2, P1]"];
    an_enemy_is_turned_over_for_few_cards(Normal; 1):
        r#"(general: "xusheng", role: Rebel, hand: ["slash"]), (role: Lord, hp: 2), (), ()"# => ["P1 pojun"];
    an_enemy_is_not_turned_back(Normal; 1):
        r#"(general: "xusheng", role: Rebel, hand: ["slash"]), (role: Lord, hp: 2, face_down: true), (), ()"#
        => ["P1 slash [P2]", "!P1 pojun"];
    a_skill_for_once_a_game_waits_for_its_moment(Normal; 1):
        r#"(general: "handang", role: Rebel), (role: Lord), (), (), ()"# => ["!P1 jiefan"];
    a_slash_that_a_skill_lends_is_used(Normal; 2 from Preparation):
        r#"(general: "liufeng", role: Lord), (role: Rebel, hand: ["jink"]), (hand: ["jink"]), (role: Loyalist, hand: ["jink"]), (role: Rebel)"#
        => ["P1 xiansi", "P2 slash [P1]"];
}

// Belief.
sense! {
    a_slash_in_passing_does_not_make_an_enemy(Normal; 1 from Judgement with "round: 3"):
        r#"(role: Lord, hand: ["jink", "jink", "jink", "jink", "duel"], judgement: ["indulgence"]), (general: "hanhaoshihuan", role: Loyalist), (), (), ()"#
        => ["P2 yonglve [P1]", "P2 slash [P1]", "P1 duel", "!P1 duel [P2]"];
}

// Skills that help only at times.
sense! {
    a_hand_of_two_colours_is_not_shown_for_nothing(Normal; 1):
        r#"(general: "guyong", role: Rebel, hand: ["jink", "nullify ♠"]), (role: Lord), (), ()"# => ["!P1 bingyi"];
    a_hand_of_one_colour_is_shown(Normal; 1):
        r#"(general: "guyong", role: Rebel, hand: ["jink", "peach"]), (role: Lord), (), ()"# => ["P1 bingyi", "P1 gains 1"];
    a_hand_is_set_aside_from_a_thief(Normal; 1):
        r#"(role: Rebel, hand: ["snatch"]), (general: "jieluxun", role: Lord, hand: ["peach"]), (), ()"#
        => ["P2 jieqianxun"];
    a_hand_that_would_win_a_duel_is_not(Normal; 1):
        r#"(role: Rebel, hand: ["duel"]), (general: "jieluxun", role: Lord, hp: 2, hand: ["slash"]), (), ()"#
        => ["!P2 jieqianxun", "P2 plays slash"];
    nor_is_one_that_is_about_to_be_played(Normal; 1 from Judgement):
        r#"(general: "jieluxun", role: Rebel, hand: ["slash", "duel"], judgement: ["lightning"]), (role: Lord), (), ()"#
        => ["!P1 jieqianxun", "P1 slash [P2]"];
    a_card_too_many_is_traded_for_room_to_keep_another(Normal; 1):
        r#"(general: "jiehuangyueying", role: Rebel, hp: 1, hand: ["duel", "jink", "jink"]), (role: Lord), (), ()"#
        => ["P1 jiejizhi", "P1 loses jink"];
    a_card_that_there_is_room_for_is_not(Normal; 1):
        r#"(general: "jiehuangyueying", role: Rebel, hand: ["duel", "jink"]), (role: Lord), (), ()"#
        => ["P1 jiejizhi", "!P1 loses"];
    hp_is_not_paid_to_escape_what_armour_stops(Normal; 1):
        r#"(role: Rebel, hand: ["arrow_barrage"]), (role: Lord, hp: 1), (general: "wangyi", hp: 2, equipment: ["vine_armor"]), ()"#
        => ["P1 arrow_barrage", "!P3 zhenlie"];
    a_point_of_hp_is_paid_to_escape_two(Normal; 1):
        r#"(role: Rebel, hand: ["wine", "slash"]), (general: "wangyi", role: Lord, hp: 2), (), ()"#
        => ["P1 wine", "P2 zhenlie", "!P2 dies"];
    an_enemy_is_not_fed_before_the_killing_blow(Normal; 1):
        r#"(general: "xusheng", role: Rebel, hand: ["slash", "slash"], equipment: ["crossbow"]), (role: Lord, hp: 2), (), ()"#
        => ["!P1 pojun", "P2 dies"];
    a_frail_bot_does_not_arm_a_revolt(Normal; 1 from Preparation):
        r#"(general: "liufeng", role: Rebel, hp: 1), (role: Lord, hand: ["jink", "jink"]), (hand: ["jink", "jink"]), ()"#
        => ["P1 xiansi [P2]"];
    a_card_is_not_given_to_whoever_has_nothing_to_lose_by_it(Normal; 1):
        r#"(general: "jiezhouyu", role: Rebel, hand: ["jink", "jink"]), (role: Lord), (), ()"# => ["!P1 jiefanjian"];
}

// Which cards, and when.
sense! {
    the_last_good_card_is_traded_in_for_the_bonus(Normal; 1):
        r#"(general: "jiesunquan", role: Rebel, hand: ["nullify", "lightning"]), (role: Lord), (), ()"#
        => ["P1 jiezhiheng", "P1 gains 3"];
    a_lifeline_is_not(Normal; 1):
        r#"(general: "jiesunquan", role: Loyalist, hp: 2, hand: ["wine", "peach", "lightning"]), (role: Lord), (), ()"#
        => ["!P1 loses peach"];
    three_light_cards_are_taken_before_one_heavy(Normal; 1):
        r#"(role: Rebel, hp: 2, hand: ["slash", "jink", "peach"]), (general: "caochong", role: Lord, hp: 2)"#,
        deck ["peach ♥Q", "jink ♦2", "slash ♣3", "dismantle ♠4"] => ["P2 gains 3: dismantle jink slash"];
    a_look_that_needs_a_full_hand_comes_first(Normal; 1):
        r#"(general: "masu", role: Rebel, hand: ["slash", "crossbow", "jink", "jink"]), (role: Lord), (), ()"#
        => ["P1 xinzhan", "P1 slash [P2]"];
    a_free_slash_goes_before_a_real_one(Normal; 2 from Preparation):
        r#"(general: "liufeng", role: Lord), (role: Rebel, hand: ["slash", "slash"]), (hand: ["jink"]), (role: Loyalist, hand: ["jink"]), (role: Rebel)"#
        => ["P1 xiansi", "P2 xiansi", "P2 slash [P1]"];
    equipment_is_passed_to_a_friend_for_a_card(Normal; 1):
        r#"(general: "erzhang", role: Loyalist, hand: ["eight_trigrams"]), (role: Lord), (), ()"#
        => ["P1 zhijian [P2]"];
    armour_is_lifted_before_a_slash(Normal; 1):
        r#"(general: "zhuzhi", role: Rebel, hand: ["slash"]), (role: Lord, equipment: ["eight_trigrams", "kirin_bow"]), (), ()"#
        => ["P2 gains 1: eight_trigrams", "P1 slash [P2]"];
    a_friends_weapon_is_lifted_for_the_card_that_it_brings(Normal; 1):
        r#"(general: "zhuzhi", role: Loyalist), (role: Lord, equipment: ["eight_trigrams", "kirin_bow"]), (), (), ()"#
        => ["P2 gains 1: kirin_bow", "P1 gains 1"];
    the_deck_is_not_stacked_for_an_enemy(Normal; 2 from Preparation):
        r#"(general: "jiezhugeliang", role: Rebel), (role: Lord), (), ()"#,
        deck ["iron_chain", "iron_chain", "iron_chain", "collateral", "collateral", "jink", "jink",
            "peach", "peach", "lightning", "harvest"]
        => ["P1 jieguanxing", "P1 jieguanxing", "P2 gains 2: harvest lightning"];
}
