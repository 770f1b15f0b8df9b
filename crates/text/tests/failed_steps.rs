//! What a scenario's failed step says.

use taoyuan_sanguosha::Scenario;
use taoyuan_sanguosha::modding::{Mod, ModSource};
use taoyuan_text::MistakeWords;
use taoyuan_words::{Language, Text};

const MANIFEST: &str = r#"Mod(api: 1, name: (zh: "我的", en: "Mine"),
    generals: [(id: "rider", name: (zh: "骑士", en: "Rider"), kingdom: Wei, gender: Male, hp: 4, skills: ["gallop"])],
    skills: [(id: "gallop", name: (zh: "疾驰", en: "Gallop"), text: (zh: "无。", en: "Nothing."))])"#;
const DUEL: &str = r#"seats: [(general: "rider", role: Rebel, hand: ["slash ♠7"]), (hp: 2, equipment: ["crossbow ♣1"])],
    deck: ["peach ♥3"], rest: Out"#;
const SLASH: &str = r#"Use(who: "P1", card: "slash", on: ["P2"])"#;

fn told(language: Language, position: &str, steps: &str) -> Vec<String> {
    let source = ModSource { id: "mine".to_owned(), manifest: MANIFEST.to_owned(), scripts: [].into() };
    let mine = Mod::describe(source).unwrap();
    let file =
        format!(r#"(format: 1, packs: ["standard", "mine"], position: ({position}), steps: [{steps}])"#);
    let error = Scenario::parse(&file).unwrap().with_mods(&[mine]).check(&|_| Vec::new()).unwrap_err();
    Text::new(language).scenario_error(&error).lines().skip(1).map(|line| line.trim().to_owned()).collect()
}

#[test]
fn the_table_names_a_mods_things_too() {
    let steps = format!(r#"{SLASH}, Until(who: "P2", asked: "jink"), Table(round: 9)"#);
    let table = [
        "第 1 轮；回合：P1；阶段：出牌",
        "P1 武将：骑士；身份：反贼；体力：4/4；技能：疾驰",
        "手牌：无；装备：无；判定区：无",
        "P2 武将：无；身份：主公；体力：2/4；技能：无",
        "手牌：无；装备：诸葛连弩♣A；判定区：无",
        "牌堆（1 张），从顶上起：桃♥3",
        "弃牌堆（0 张），从最新的起：无",
        "处理区：杀♠7",
        "正在等 P2 出【闪】，起因：杀",
    ];
    assert_eq!(told(Language::Chinese, DUEL, &steps)[2..], table);
}

#[test]
fn a_hidden_general_is_named_and_so_are_the_winners() {
    let position = r#"mode: Hegemony, seats: [(generals: ["[gzcaocao]", "gzxuchu"]), (), (), ()]"#;
    let lines = told(Language::Chinese, position, r#"Has(who: "P1", generals: ["gzcaocao", "gzxuchu"])"#);
    assert!(lines[0].ends_with("曹操、许褚") && !lines[1].ends_with("曹操、许褚"), "{lines:#?}");
    assert!(lines[3].contains("曹操") && !lines[2..].concat().contains(char::is_lowercase), "{lines:#?}");

    let over = told(Language::Chinese, &DUEL.replace("hp: 2", "hp: 1"), &format!("{SLASH}, Table(round: 9)"));
    assert!(over[5].contains("已阵亡") && over.concat().ends_with("对局已结束，胜者：P1"), "{over:#?}");
}

#[test]
fn values_are_plain_words() {
    let damage = format!(r#"{SLASH}, Damage([(to: "P2", nature: Fire)])"#);
    let cases = [
        (r#"Table(turn: "P2")"#, ["turn P2", "turn P1"], ["turn 是 P2", "turn 是 P1"]),
        (r#"Table(winners: ["P1", "P2"])"#, ["P1, P2", "winners none"], ["P1、P2", "是 无"]),
        (r#"Has(who: "P1", role: Lord)"#, ["role Lord", "role Rebel"], ["是 主公", "是 反贼"]),
        (r#"Has(who: "P1", gender: Female)"#, ["gender Female", "gender Male"], ["是 女", "是 男"]),
        (r#"Has(who: "P1", general: "guanyu")"#, ["Guan Yu", "general Rider"], ["是 关羽", "是 骑士"]),
        (r#"Has(who: "P1", skills: [])"#, ["skills none", "skills Gallop"], ["是 无", "是 疾驰"]),
        (r#"Has(who: "P1", hand: ["jink"])"#, ["hand jink", "♠7"], ["是 jink", "是 杀♠7"]),
        (r#"Has(who: "P1", chained: true)"#, ["chained true", "chained false"], ["是 真", "是 假"]),
        (
            r#"Sees(who: "P2", cards: ["slash"])"#,
            ["slash seen", "slash not seen"],
            ["是 可见的", "是 不可见的"],
        ),
        (
            &damage,
            ["1 fire damage to P2 (source: none)", "1 damage to P2 (source: P1)"],
            ["P2 受到 1 点火焰伤害（来源：无）", "P2 受到 1 点伤害（来源：P1）"],
        ),
    ];
    for (steps, english, chinese) in cases {
        for (language, endings) in [(Language::English, english), (Language::Chinese, chinese)] {
            let lines = told(language, DUEL, steps);
            assert!(lines.iter().zip(endings).all(|(line, end)| line.ends_with(end)), "{lines:#?}");
        }
    }
}
