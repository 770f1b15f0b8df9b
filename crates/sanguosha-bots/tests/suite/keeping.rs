//! Which cards are kept, given and taken.

use crate::positions::sense;

sense! {
    the_last_jink_is_kept_beside_an_enemy(Normal, Hard; 1 from Discard):
        r#"(role: Lord, hp: 3, hand: ["jink", "slash", "snatch", "duel"]), (role: Rebel)"# => ["!P1 loses jink"];
    and_is_not_traded_in(Normal, Hard; 1):
        r#"(role: Lord, general: "sunquan", hand: ["jink", "lightning"]), (role: Rebel)"#
        => ["P1 loses lightning", "!P1 loses lightning jink"];
    nor_is_it_held_back_from_a_slash(Normal, Hard; 1):
        r#"(role: Rebel, hp: 1, hand: ["slash", "slash"]), (role: Lord, general: "sunce", hand: ["jink"])"# => ["P2 jink"];
    nor_from_one_that_would_take_the_last_point(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["slash"]), (role: Lord, general: "guojia", hp: 1, hand: ["jink", "wine"])"# => ["P2 jink"];
    a_hand_of_defences_is_not_staked_on_two_cards(Normal, Hard; 1 from Draw):
        r#"(role: Lord, general: "guotufengji", hp: 3, hand: ["nullify"]), (role: Rebel)"# => ["!P1 jigong"];
    a_crossbow_is_kept_through_a_trade(Normal, Hard; 1):
        r#"(role: Lord, general: "sunquan", hand: ["lightning"], equipment: ["crossbow"]), (role: Rebel)"#
        => ["P1 zhiheng", "!P1 loses crossbow", "!P1 loses lightning crossbow"];
    a_peach_is_kept_for_the_lord_and_something_else_discarded(Normal, Hard; 1):
        r#"(role: Loyalist, hp: 2, hand: ["peach", "jink", "jink"]), (role: Rebel), (role: Lord, hp: 1), (role: Rebel), (role: Renegade)"#
        => ["!P1 peach", "P1 loses jink"];
    a_peach_is_picked_from_a_harvest(Normal, Hard; 1):
        r#"(role: Lord, hand: ["harvest", "jink", "jink", "jink", "jink", "jink"]), (role: Rebel)"#, deck ["jink", "peach"]
        => ["P1 gains 1: peach"];
    the_last_nullify_waits_for_the_lord(Normal, Hard; 1):
        r#"(role: Rebel, hand: ["barbarian_invasion"]), (role: Loyalist, hand: ["nullify"]), (role: Lord, hp: 1)"# => ["!P3 dies"];
    a_free_look_at_the_deck_comes_first(Normal, Hard; 1):
        r#"(role: Lord, general: "masu", hand: ["slash", "chitu", "jink", "jink"]), (role: Rebel)"# => ["P1 xinzhan"];
    a_turn_with_cards_to_draw_is_not_given_away(Normal, Hard; 2 in Landlord):
        r#"(hand: []), (general: "liushan", hand: ["ex_nihilo"]), ()"# => ["P2 ex_nihilo"];
}
