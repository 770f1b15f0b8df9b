//! A Chinese name will do wherever an id is taken.

use std::sync::Arc;

use taoyuan_sanguosha::modding::{Mod, ModSource};
use taoyuan_sanguosha::{Content, Scenario};

use crate::table::compile;

const MANIFEST: &str = r#"Mod(
    api: 1,
    generals: [(
        id: "envoy", name: (zh: "貂蝉"), person: "貂蝉", kingdom: Qun, gender: Female, hp: 3,
        skills: ["离间", "献策", "闭月"],
    )],
    skills: [
        (
            id: "counsel", name: (zh: "献策"), companions: ["马术"],
            marks: [(id: "plan", name: (zh: "策"))], piles: [(id: "notes", name: (zh: "笺"))],
            modifiers: [Grants("咆哮", "always")],
            action: (run: "counsel", cards: 1, from: "手牌"),
        ),
        (id: "moon", name: (zh: "闭月"), conversions: [(makes: "无中生有", pile: "笺")]),
    ],
    cards: [
        (id: "robe", name: (zh: "羽衣"), category: Equipment(Armor), skill: "八卦阵"),
        (id: "gift", name: (zh: "厚礼"), category: Trick, effect: "无中生有"),
    ],
    deck: [("厚礼", Heart, [5]), ("火杀", Club, [1])],
)"#;
const SCRIPT: &str = r#"
    fn always() { true }
    fn counsel(picked) {
        add_marks(me, "策", 2);
        add_to_pile("笺", picked.cards);
        gain_skill(me, "英" + "姿");
        set_kingdom(me, "蜀");
        use_card(me, "决斗", me.next);
    }"#;

fn envoy() -> ModSource {
    let scripts = [("envoy.rhai".to_owned(), SCRIPT.to_owned())].into();
    ModSource { id: "envoy".to_owned(), manifest: MANIFEST.to_owned(), scripts }
}

fn skills_of_envoy(content: &Content) -> Vec<&str> {
    let general = content.general(content.find_general("envoy").unwrap());
    general.skills.iter().map(|&skill| &*content.skill(skill).id).collect()
}

#[test]
fn a_name_is_the_mods_own_thing_or_else_the_games_original_even_for_a_guest() {
    let packs = ["standard", "envoy"];
    for content in [Content::with_mods(packs, &[compile(envoy())]), Content::described(packs, vec![envoy()])]
    {
        let content = content.unwrap();
        assert_eq!(skills_of_envoy(&content), ["lijian", "counsel", "moon"]);
        assert_eq!(content.general(content.find_general("envoy").unwrap()).person, "diaochan");
        let skill_of = |card| content.kind(content.find_kind(card).unwrap()).skill;
        assert!(skill_of("robe").is_some() && skill_of("robe") == skill_of("eight_trigrams"));
        let added = content.cards().iter().rev().take(2).map(|face| &*content.kind(face.kind).id);
        assert_eq!(Vec::from_iter(added), ["fire_slash", "gift"]);
    }
}

#[test]
fn verbs_and_a_skills_parts_take_names() {
    let scenario = r#"(format: 1, packs: ["standard", "envoy"],
        position: (seats: [(general: "envoy", hand: ["jink"]), ()]),
        steps: [
            Use(who: "P1", skill: "counsel", cards: ["jink"]),
            Has(who: "P1", kingdom: Shu, marks: {"策": 2}, piles: {"notes": ["jink"]}),
            Has(who: "P2", hp: 3),
            Use(who: "P1", skill: "moon", cards: ["jink"]),
            Has(who: "P1", hand_size: 2, skills: ["lijian", "counsel", "moon", "mashu", "paoxiao", "yingzi"]),
        ])"#;
    let edition = compile(envoy());
    assert_eq!(edition.slips(), []);
    let checked = Scenario::parse(scenario).unwrap().with_mods(&[edition]).check(&|_| Vec::new());
    checked.unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn another_mod_does_not_change_what_a_name_means() {
    let manifest =
        r#"Mod(api: 1, skills: [(id: "离间"), (id: "lijian"), (id: "other", name: (zh: "献策"))])"#;
    let rival =
        compile(ModSource { id: "rival".to_owned(), manifest: manifest.to_owned(), scripts: [].into() });
    let mods: [Arc<Mod>; 2] = [rival, compile(envoy())];
    let content = Content::with_mods(["standard", "rival", "envoy"], &mods).unwrap();
    assert_eq!(skills_of_envoy(&content), ["taoyuan:lijian", "counsel", "moon"]);
}
