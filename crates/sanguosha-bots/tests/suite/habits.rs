//! The habits that `normal` keeps, and a position in which the search sees that one is wrong.

use taoyuan_game::{Scrutiny, play_out};
use taoyuan_sanguosha::{Content, Event, Sanguosha, Setup};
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

/// Some go to waste all the same, as when a skill takes the Slash, or its victim gets out of reach.
#[test]
fn nearly_every_wine_is_followed_by_a_slash() {
    let (content, setup) = (Content::load(["all"]).unwrap(), Setup::identity(5).unwrap());
    let (mut followed, mut wasted) = (0, 0);
    for seed in 0..300 {
        let mut game = Sanguosha::new(content.clone(), &setup, seed.into()).unwrap();
        let (mut bots, mut drinker) = (Level::Normal.bots(&game, seed.into()), None);
        play_out(&mut game, &mut bots, Scrutiny::None, |event| match *event {
            Event::Used { seat, kind, .. } => match &*content.kind(kind).id {
                "wine" => drinker = drinker.or(Some(seat)),
                id if id.ends_with("slash") && drinker.take_if(|it| *it == seat).is_some() => followed += 1,
                _ => {}
            },
            // It was drunk to live.
            Event::Recovered { seat, .. } => _ = drinker.take_if(|it| *it == seat),
            Event::TurnEnded { seat } => wasted += u32::from(drinker.take() == Some(seat)),
            _ => {}
        });
    }
    assert!(wasted * 30 < followed, "{wasted} were wasted, and {followed} followed");
}
