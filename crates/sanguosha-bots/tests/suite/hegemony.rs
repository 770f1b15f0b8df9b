//! Good sense in Kingdom Wars.

use crate::positions::sense;

// Pairing and revealing.
sense! {
    companions_with_no_half_wasted_are_paired(Normal, Hard; 1 in Hegemony with "choosing: true"):
        r#"(offer: ["gzmenghuo", "gzzhurong", "gzganning", "gzerzhang", "gzyuanshao"]), (), (), ()"#
        => ["P1 pairs gzmenghuo gzzhurong"];
    the_first_to_play_reveals_one_general_for_the_reward(Normal, Hard; 1 from None in Hegemony):
        r#"(generals: ["[gzxiahoudun]", "[gzdianwei]"], effects: [("first_reveal", GameEnd)]),
            stranger, stranger, stranger, stranger, stranger"#
        => ["P1 reveals gzdianwei", "P1 first_reveal", "!P1 reveals gzxiahoudun"];
    companions_are_revealed_together(Easy, Normal, Hard; 1 from None in Hegemony):
        r#"(generals: ["[gzcaocao]", "[gzdianwei]"]), stranger, stranger, stranger"#
        => ["P1 reveals gzcaocao", "P1 reveals gzdianwei", "P1 chooses companions_draw"];
    a_bot_joins_its_allies_while_there_is_room(Normal, Hard; 1 from None in Hegemony):
        r#"(generals: ["[gzxiahoudun]", "[gzdianwei]"]), (generals: ["gzcaocao", "gzcaoren"]), stranger, stranger"#
        => ["P1 reveals"];
    a_careerist_to_be_lies_low(Normal, Hard; 1 from None in Hegemony):
        r#"(generals: ["[gzzhouyu]", "[gzluxun]"]), (generals: ["gzsunquan", "gzsunjian"]), stranger,
            (generals: ["gzdingfeng", "gzzhoutai"]), stranger"#
        => ["!P1 reveals"];
    a_standing_skill_is_revealed_for_a_second_slash(Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "[gzzhangfei]"], hand: ["slash", "slash"]), (generals: ["gzcaoren", "gzdianwei"]), stranger, stranger"#
        => ["P1 slash [P2]", "P1 reveals gzzhangfei", "P1 slash [P2]"];
    a_standing_skill_is_revealed_to_reach_an_enemy(Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "[gzmachao]"], hand: ["slash"]), stranger, (generals: ["gzcaoren", "gzdianwei"]), stranger"#
        => ["P1 reveals gzmachao", "P1 slash [P3]"];
    a_standing_skill_of_no_use_stays_hidden(Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "[gzzhangfei]"], hand: ["slash"]), (generals: ["gzcaoren", "gzdianwei"]), stranger, stranger"#
        => ["P1 slash [P2]", "!P1 reveals"];
    a_hidden_general_does_not_volunteer_to_lose_hp(Easy, Normal; 1 in Hegemony):
        r#"(generals: ["gzcaoren", "gzdianwei"], hand: ["slash"]), (generals: ["gzlvbu", "gzmateng"], hp: 1),
            (generals: ["gzjiling", "[gztianfeng]"]), stranger"#
        => ["P2 dies", "!P3 suishi"];
}

// Friends and enemies.
sense! {
    a_known_enemy_is_attacked_before_a_stranger(Easy, Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzguanyu"], hand: ["slash"]), stranger, stranger, (generals: ["gzcaoren", "gzdianwei"])"#
        => ["P1 slash [P4]"];
    an_unknown_bot_spares_and_saves_its_own_kingdom(Easy, Normal, Hard; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzguanyu"], hand: ["slash"]), (generals: ["gzcaoren", "gzdianwei"], hp: 1),
            (generals: ["[gzxuchu]", "[gzyuejin]"], hand: ["peach"]), (generals: ["gzliubei", "gzmachao"]), stranger, stranger"#
        => ["P1 slash [P2]", "P3 peach [P2]"];
    a_stranger_who_attacks_ones_kingdom_is_attacked_in_return(Normal; 2 in Hegemony):
        r#"(generals: ["[gzluxun]", "[gzzhoutai]"], hand: ["duel", "slash", "slash"]), (generals: ["gzweiyan", "gzmachao"], hand: ["indulgence"]),
            stranger, stranger, stranger, stranger"#
        => ["P1 duel [P2]", "P2 indulgence [P1]"];
    a_careerist_has_no_friends(Easy, Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzguanyu"], role: Careerist, hand: ["slash"]), (generals: ["gzliubei", "gzmachao"]),
            stranger, (generals: ["gzzhangfei", "gzmenghuo"])"#
        => ["P1 slash"];
    the_stronger_kingdom_is_the_worse_enemy(Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzguanyu"], hand: ["slash"]), (generals: ["gzlvbu", "gzmateng"]), stranger,
            (generals: ["gzxuchu", "gzyuejin"]), (generals: ["gzcaoren", "gzdianwei"])"#
        => ["P1 slash [P5]"];
}

// Cards and skills.
sense! {
    a_card_that_would_be_cancelled_goes_elsewhere(Easy, Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzguanyu"], hand: ["indulgence"]), (generals: ["gzluxun", "gzsunquan"], hand: ["slash", "slash"]),
            stranger, (generals: ["gzcaoren", "gzdianwei"])"#
        => ["P1 indulgence [P4]"];
    three_cards_are_drawn_with_the_weaker_enemy(Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzguanyu"], hand: ["yuanjiaojingong"]), (generals: ["gzxuchu", "gzyuejin"]),
            (generals: ["gzlvbu", "gzmateng"]), (generals: ["gzcaoren", "gzdianwei"])"#
        => ["P1 yuanjiaojingong [P3]"];
    a_nullify_is_not_wasted_on_a_sifting(Easy, Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzmachao"], hand: ["yiyidailao", "jink", "jink", "jink"]),
            (generals: ["gzcaoren", "gzdianwei"], hand: ["nullify"]), stranger, stranger"#
        => ["P1 yiyidailao", "!P2 nullify"];
    a_kingdom_nullify_covers_the_kingdom(Easy, Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzmachao"], hand: ["arrow_barrage"]), (generals: ["gzcaoren", "gzdianwei"], hp: 1, hand: ["guowuxie"]),
            (generals: ["gzxuchu", "gzyuejin"]), stranger"#
        => ["P2 chooses guowuxie_kingdom"];
    a_peach_is_a_slash_and_a_jink_in_the_last_stand(Easy, Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzzhangfei"], hand: ["peach"], effects: [("last_stand", GameEnd)]),
            (generals: ["gzcaoren", "gzdianwei"], hp: 2, hand: ["peach"], effects: [("last_stand", GameEnd)])"#
        => ["P1 slash [P2]", "P2 jink"];
    the_triblade_does_not_cut_an_ally(Normal; 1 in Hegemony):
        r#"(generals: ["gzweiyan", "gzmachao"], hand: ["slash", "lightning", "jink"], equipment: ["sanjianliangrendao"]),
            (generals: ["gzcaoren", "gzdianwei"], hp: 2), (generals: ["gzliubei", "gzmenghuo"]), stranger"#
        => ["P1 slash [P2]", "!P1 sanjianliangrendao"];
    a_trick_that_spares_every_enemy_is_kept(Normal; 1 in Hegemony):
        r#"(generals: ["gzcaoren", "gzdianwei"], hand: ["barbarian_invasion"]), (generals: ["gzmenghuo", "gzweiyan"])"#
        => ["!P1 barbarian_invasion"];
    fenxun_brings_an_enemy_into_reach(Normal; 1 in Hegemony):
        r#"(generals: ["gzdingfeng", "gzzhoutai"], hand: ["slash", "lightning"]), stranger, (generals: ["gzcaoren", "gzdianwei"]), stranger"#
        => ["P1 fenxun [P3]", "P1 slash [P3]"];
    shuangren_is_not_risked_on_a_low_card(Normal; 1 from Draw in Hegemony):
        r#"(generals: ["gzjiling", "gzlvbu"]), (generals: ["gzcaoren", "gzdianwei"], hand: ["peach"]), stranger, stranger"#,
        deck ["slash ♣2", "slash ♣3"] => ["!P1 shuangren", "P1 slash [P2]"];
    shenzhi_does_not_throw_away_peaches(Normal; 1 from None in Hegemony):
        r#"(generals: ["gzganfuren", "gzweiyan"], hp: 2, hand: ["peach", "peach"]), stranger, stranger, stranger"#
        => ["!P1 shenzhi"];
    xiongyi_waits_for_allies(Normal; 1 in Hegemony):
        r#"(generals: ["gzmateng", "gzlvbu"]), stranger, stranger, stranger"# => ["!P1 xiongyi"];
    xiongyi_is_used_once_they_are_known(Normal; 1 in Hegemony):
        r#"(generals: ["gzmateng", "gzlvbu"]), (generals: ["gzjiling", "gzpanfeng"]), (generals: ["gzcaoren", "gzdianwei"]),
            (generals: ["gzweiyan", "gzmachao"])"#
        => ["P1 xiongyi"];
    kuangfu_keeps_what_it_can_wear(Easy, Normal; 1 in Hegemony):
        r#"(generals: ["gzpanfeng", "gzmateng"], hand: ["slash"]), (generals: ["gzcaoren", "gzdianwei"], equipment: ["chitu"]), stranger, stranger"#
        => ["P1 chooses kuangfu_move"];
    qingcheng_hides_the_general_who_defends(Normal; 1 in Hegemony):
        r#"(generals: ["gzzoushi", "gzmateng"], hand: ["slash", "zixing"], equipment: ["chitu"]),
            (generals: ["gzguojia", "gzdianwei"]), stranger, stranger"#
        => ["P1 chooses qingcheng_main", "P1 slash [P2]", "!P2 yiji"];
}
