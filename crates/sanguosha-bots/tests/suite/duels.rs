//! Good sense in 1v1 and 3v3.

use crate::positions::sense;

sense! {
    a_skill_that_needs_company_is_drafted_last_for_single_combat(Normal, Hard; 1 in OneVsOne with
        r#"choosing: true, draft: ["diaochan", "zhangfei", "sunce", "ganning", "machao", "guanyu", "[yuji]", "[xuchu]", "[lvmeng]", "[daqiao]"]"#):
        "(), ()" => ["P1 drafts diaochan", "!P2 drafts diaochan"];
    a_commander_is_attacked_before_a_vanguard(Normal; 1 in ThreeVsThree):
        r#"(hand: ["slash"], equipment: ["kirin_bow"]), (), (), (), (hp: 4), ()"# => ["P1 slash [P5]"];
    the_last_peach_is_kept_for_a_frail_commander(Normal; 1 in ThreeVsThree):
        r#"(hand: ["slash"]), (), (), (hand: ["peach"]), (hp: 1), (hp: 1)"# => ["P1 slash [P6]", "!P4 peach"];
    a_vanguard_is_saved_while_the_commander_is_well(Easy, Normal, Hard; 1 in ThreeVsThree):
        r#"(hand: ["slash"]), (), (), (hand: ["peach"]), (), (hp: 1)"# => ["P1 slash [P6]", "P4 peach [P6]"];
    a_harvest_goes_to_friends_first(Easy, Normal; 1 in ThreeVsThree with r#"turn: "P3""#):
        r#"(), (), (hand: ["harvest"]), (), (), ()"# => ["P3 chooses direction_reverse"];
    arrows_fall_on_enemies_first(Normal; 1 in ThreeVsThree):
        r#"(hand: ["arrow_barrage"]), (), (), (hp: 2), (hp: 2), (hp: 2)"# => ["P1 chooses direction_reverse"];
    the_vanguard_who_can_reach_a_frail_commander_acts_first(Normal, Hard; 2 in ThreeVsThree with r#"turn: "P5""#):
        r#"(), (), (hand: ["slash"], equipment: ["kirin_bow"]), (), (hp: 1), ()"# => ["P3 begins", "!P1 begins", "P5 dies"];
}
