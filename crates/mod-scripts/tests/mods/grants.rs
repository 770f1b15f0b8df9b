//! Skills that are held while a script's condition lasts.

use taoyuan_game::{Game, Viewer};
use taoyuan_sanguosha::modding::ModSource;

use crate::table::{Table, trial};

const SEATS: &str = r#"(general: "tester"), (), ()"#;

/// With a second skill, `other`.
fn pair(fields: &str, others: &str, script: &str) -> ModSource {
    trial(
        &format!(r#"action: (run: "act"), {fields}), (id: "other", {others}"#),
        &format!("fn yes() {{ true }} {script}"),
    )
}

fn skills_after_use(table: &mut Table) -> Vec<String> {
    table.answer(1, "confirm skill:trial");
    let view = table.game.view(Viewer::Spectator);
    view.seats[0].skills.iter().map(|&skill| table.game.content().skill(skill).id.clone()).collect()
}

#[test]
fn a_condition_can_be_about_anything() {
    let script = "fn act() { toggle_chain(me); } fn bound() { me.chained }";
    let mut table = Table::new(pair(r#"modifiers: [Grants("mashu", "bound")]"#, "", script), SEATS);
    assert_eq!(skills_after_use(&mut table), ["trial", "mashu"]);
    assert_eq!(skills_after_use(&mut table), ["trial"]);
}

#[test]
fn what_a_lasting_effect_grants_goes_with_it() {
    let script = r#"fn act() { if count() == 0 { add_effect(me, "other", "turn_end"); } else { end_effect(me, "other"); } add_to_count(1); }"#;
    let mut table = Table::new(pair("locked: true", r#"modifiers: [Grants("mashu", "yes")]"#, script), SEATS);
    assert_eq!(skills_after_use(&mut table), ["trial", "mashu"]);
    assert_eq!(skills_after_use(&mut table), ["trial"]);
}

#[test]
fn skills_that_grant_each_other_can_be_lost() {
    let cases: [(&str, &[&str]); 3] = [
        (r#"lose_skill(me, "other")"#, &["trial", "other"]),
        (r#"lose_skill(me, "trial")"#, &[]),
        (r#"add_effect(me, "other", "turn_end"); lose_all_skills(me)"#, &["trial"]),
    ];
    for (code, left) in cases {
        let source = pair(
            r#"modifiers: [Grants("other", "yes")]"#,
            r#"modifiers: [Grants("trial", "yes")]"#,
            &format!("fn act() {{ {code}; }}"),
        );
        assert_eq!(skills_after_use(&mut Table::new(source, SEATS)), left, "{code}");
    }
}

#[test]
fn a_grant_that_undoes_its_own_condition_holds_nothing_up() {
    let script = r#"fn act() { draw(me, 1); } fn lacks_it() { !has_skill(me, "other") }"#;
    let mut table = Table::new(pair(r#"modifiers: [Grants("other", "lacks_it")]"#, "", script), SEATS);
    table.answer(1, "confirm skill:trial");
    table.answer(1, "pass");
    table.come_to_rest();
    assert_eq!((table.hand_size(1), table.faults()), (1, Vec::new()));
}
