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
        r#"(general: "jiezhouyu", role: Rebel), (role: Lord, hp: 1), (), ()"#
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
    a_slash_in_passing_does_not_make_an_enemy(Normal; 1 from Judgement):
        r#"(role: Lord, hand: ["jink", "duel"], judgement: ["indulgence"]), (general: "hanhaoshihuan", role: Loyalist), (), (), ()"#
        => ["P2 yonglve [P1]", "P2 slash [P1]", "P1 duel", "!P1 duel [P2]"];
}
