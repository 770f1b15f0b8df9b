//! A position in which the habit that `normal` keeps is wrong, and the search sees that.

use taoyuan_sanguosha_bots::Level;

use crate::positions::expect;

/// Cao Cao would take the Slash that wounds him, and its frail owner may soon need it.
#[test]
fn hard_keeps_a_slash_that_habit_would_spend() {
    let seats = r#"(role: Rebel, general: "diaochan", hp: 2, hand: ["slash"]),
        (role: Lord, general: "caocao", hand: ["slash", "slash", "duel", "snatch"]), (), (), ()"#;
    expect(&[Level::Normal], seats, &[], "phase: Play", 1, &["P1 slash"]);
    expect(&[Level::Hard], seats, &[], "phase: Play", 1, &["!P1 slash"]);
}
