//! A mod whose ids the game has too, as it may once the game has grown.

use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Content, Scenario};

use crate::table::{compile, try_compile};

const MANIFEST: &str = r#"Mod(api: 1,
    generals: [(id: "dengai", kingdom: Qun, gender: Female, hp: 5, skills: ["tuntian"])],
    skills: [
        (
            id: "tuntian",
            marks: [(id: "rage")],
            piles: [(id: "fields")],
            options: [(id: "wumou_hp"), (id: "wumou_rage")],
            action: (run: "till"),
        ),
        (id: "jixi", conversions: [(makes: "peach", pile: "fields")]),
    ],
)"#;

const SCRIPT: &str = r#"fn till() {
    if choose_option(me, ["wumou_hp", "wumou_rage"]) == "wumou_rage" { add_marks(me, "rage", 3); }
    add_to_pile("fields", top_cards(1));
    gain_skill(me, "jixi");
    if has_skill(me, "jixi") { add_marks(me, "rage", pile(me, "fields").len()); }
}"#;

fn source(manifest: &str) -> ModSource {
    let scripts = [("skills.rhai".to_owned(), SCRIPT.to_owned())].into();
    ModSource { id: "elder".to_owned(), manifest: manifest.to_owned(), scripts }
}

#[track_caller]
fn check(seat: &str, steps: &str) {
    let text = format!(
        r#"(format: 1, packs: ["all", "elder"], position: (seats: [{seat}, (hand: ["jink"])], deck: ["duel"]), steps: [{steps}])"#
    );
    let scenario = Scenario::parse(&text).unwrap().with_mods(&[compile(source(MANIFEST))]);
    scenario.check(&|_| Vec::new()).unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn the_plain_id_means_the_mods_general_skill_mark_pile_and_option() {
    check(
        r#"(general: "dengai", hp: 4)"#,
        r#"Has(who: "P1", gender: Female, max_hp: 5),
        Use(who: "P1", skill: "tuntian"),
        Pick(who: "P1", option: "wumou_rage"),
        Has(who: "P1", marks: {"rage": 4}, piles: {"fields": ["duel"]}, skills: ["tuntian", "jixi"]),
        Use(who: "P1", skill: "jixi", cards: ["duel"]),
        Has(who: "P1", hp: 5),"#,
    );
}

#[test]
fn built_in_skills_keep_their_own_marks_and_options() {
    check(
        r#"(general: "shenlvbu", kingdom: Qun, hand: ["ex_nihilo"], marks: {"taoyuan:rage": 2, "rage": 7})"#,
        r#"Use(who: "P1", card: "ex_nihilo"),
        Pick(who: "P1", option: "taoyuan:wumou_rage"),
        Has(who: "P1", marks: {"taoyuan:rage": 1, "rage": 7}),"#,
    );
}

#[test]
fn a_built_in_general_keeps_its_own_piles_and_awakens_to_its_own_skill() {
    check(
        r#"(general: "taoyuan:dengai", piles: {"taoyuan:fields": ["slash", "peach", "wine"]})"#,
        r#"Pass(who: "P1"),
        Until(who: "P2", asked: "play"),
        Pass(who: "P2"),
        Until(who: "P1", asked: "play"),
        Has(who: "P1", skills: ["taoyuan:tuntian", "zaoxian", "taoyuan:jixi"]),
        Use(who: "P1", skill: "taoyuan:jixi", cards: ["wine"], on: ["P2"]),"#,
    );
}

#[test]
fn a_mods_general_is_the_same_person_as_its_built_in_namesake() {
    let content = Content::with_mods(["all", "elder"], &[compile(source(MANIFEST))]).unwrap();
    let [own, built_in] = ["dengai", "taoyuan:dengai"].map(|id| content.find_general(id).unwrap());
    assert!(own != built_in && content.is_same_person(own, built_in));
}

#[test]
fn a_cards_id_and_its_skills_stay_the_games_own() {
    for (what, part) in [
        ("card", r#"cards: [(id: "crossbow", category: Equipment(Weapon))]"#),
        ("skill", r#"skills: [(id: "crossbow")]"#),
    ] {
        let faults = try_compile(source(&format!("Mod(api: 1, {part})"))).unwrap_err();
        assert_eq!(
            faults[0].to_string(),
            format!(r#"mod.ron:1: the {what} "crossbow" is defined by Taoyuan too"#)
        );
    }
}

#[test]
fn a_person_is_any_built_in_general_or_one_of_the_mods_own() {
    let described = |persons: [&str; 2]| {
        let general =
            |(id, person)| format!("(id: {id:?}, person: {person:?}, kingdom: Wei, gender: Male, hp: 4),");
        let generals = String::from_iter(["one", "two"].into_iter().zip(persons).map(general));
        let content = Content::described(
            ["standard", "elder"],
            vec![source(&format!("Mod(api: 1, generals: [{generals}])"))],
        );
        content.map(|it| ["one", "two"].map(|id| it.general(it.find_general(id).unwrap()).person.clone()))
    };
    assert_eq!(described(["two", "zuoci"]).unwrap(), ["zuoci", "zuoci"]);
    assert_eq!(described(["two", "one"]).unwrap(), ["one", "one"]);
    let slip = described(["one", "caocoa"]).unwrap_err().to_string();
    assert!(slip.ends_with(r#"there is no general called "caocoa"; did you mean "caocao"?"#), "{slip}");
}

/// It is called what the pack of Kingdom Wars is, and has ids that came with that mode and with 3v3.
fn older_than_kingdom_wars() -> ModSource {
    let manifest = r#"Mod(api: 1,
        generals: [(id: "gzcaocao", kingdom: Wei, gender: Male, hp: 6, skills: ["companions", "acted"])],
        skills: [
            (id: "companions", action: (run: "boon"), options: [(id: "companions_draw")]),
            (id: "acted"),
            (id: "zhijizhibi"),
            (id: "guowuxie"),
            (id: "wuliujian", modifiers: [HandLimit("three")]),
        ],
        cards: [
            (id: "yuanjiaojingong", category: Trick, rules: (run: "boon", targets: User)),
            (id: "zhijizhibi", category: Trick, effect: "yuanjiaojingong"),
            (id: "guowuxie", category: Trick, effect: "nullify"),
            (id: "wuliujian", category: Equipment(Weapon), skill: "wuliujian", range: 5),
        ],
        deck: [("yuanjiaojingong", Club, [1]), ("zhijizhibi", Club, [1]), ("guowuxie", Club, [1]), ("wuliujian", Club, [1])],
    )"#;
    let scripts = [("a.rhai".to_owned(), "fn boon() { draw(me, 5); } fn three() { 3 }".to_owned())].into();
    ModSource { id: "hegemony".to_owned(), manifest: manifest.to_owned(), scripts }
}

#[track_caller]
fn check_beside_older(packs: &str, position: &str, steps: &str) {
    let text = format!("(format: 1, packs: [{packs}], position: ({position}), steps: [{steps}])");
    let scenario = Scenario::parse(&text).unwrap().with_mods(&[compile(older_than_kingdom_wars())]);
    scenario.check(&|_| Vec::new()).unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn a_mod_that_is_older_than_kingdom_wars_keeps_its_cards_and_skills() {
    check_beside_older(
        r#""standard", "hegemony""#,
        r#"seats: [(general: "gzcaocao", hand: ["yuanjiaojingong", "zhijizhibi"], equipment: ["wuliujian"]), ()]"#,
        r#"Use(who: "P1", card: "yuanjiaojingong"),
        Use(who: "P1", card: "zhijizhibi"),
        Use(who: "P1", skill: "companions"),
        Has(who: "P1", hand_size: 15, range: 5, hand_limit: 9)"#,
    );
}

#[test]
fn kingdom_wars_keeps_its_own_cards_and_rules_beside_such_a_mod() {
    check_beside_older(
        r#""hegemony""#,
        r#"mode: Hegemony, phase: None, deck: ["jink", "jink", "jink", "jink", "jink", "jink", "jink", "jink"], seats: [
            (generals: ["[taoyuan:gzcaocao]", "[gzxuchu]"],
             hand: ["taoyuan:yuanjiaojingong", "taoyuan:zhijizhibi", "arrow_barrage"]),
            (role: Shu, hand: ["guowuxie", "taoyuan:guowuxie"]),
            (role: Shu),
            (role: Shu),
            (role: Wei, equipment: ["taoyuan:wuliujian"]),
            (generals: ["[gzcaocao]", "[gzcaoren]"], hand: ["peach"]),
        ]"#,
        r#"Reveal(who: "P1", generals: ["taoyuan:gzcaocao", "gzxuchu"]),
        Pick(who: "P1", option: "taoyuan:companions_draw"),
        Use(who: "P1", card: "taoyuan:yuanjiaojingong", on: ["P3"]),
        Has(who: "P1", hand_size: 9, range: 2),
        Use(who: "P1", card: "taoyuan:zhijizhibi", on: ["P6"]),
        Pick(who: "P1", option: "zhijizhibi_main"),
        Sees(who: "P1", generals: ["gzcaocao"]),
        Use(who: "P1", card: "arrow_barrage"),
        Use(who: "P2", card: "guowuxie"),
        Until(who: "P2", asked: "nullify", about: "P3"),
        Use(who: "P2", card: "taoyuan:guowuxie"),
        Pick(who: "P2", option: "guowuxie_kingdom"),
        Damage([(to: "P5", from: "P1"), (to: "P6", from: "P1")])"#,
    );
}

#[test]
fn such_a_mod_is_not_taken_for_the_pack_of_kingdom_wars() {
    check_beside_older("", "mode: Hegemony, seats: [(), ()]", "Table(deck_size: 108)");
}

#[test]
fn the_goes_of_three_against_three_are_not_kept_by_a_mods_acted() {
    check_beside_older(
        r#""standard", "hegemony""#,
        r#"mode: ThreeVsThree, seats: [(), (), (general: "gzcaocao"), (), (), ()]"#,
        r#"Pass(who: "P1"), Table(turn: "P3")"#,
    );
}
