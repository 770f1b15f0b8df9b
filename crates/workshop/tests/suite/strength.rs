//! "How strong?"

use taoyuan_workshop::{Error, Series, Strength};

use crate::{Bench, recipe};

fn weigh(bench: &Bench, games: u32) -> Result<Strength, Error> {
    let mut series = Series::new(&bench.project.edition()?, &bench.contents().generals[0].id)?;
    (0..games).try_for_each(|_| series.play()).map(|()| series.strength().clone())
}

#[test]
fn a_strong_general_is_told_from_a_weak_one() {
    let at_turn_start = |effect| {
        let bench = Bench::with(recipe(&format!(
            "(tag: Locked, rules: [Trigger((on: TurnStart), (effects: [{effect}]))])"
        )));
        weigh(&bench, 150).unwrap()
    };
    let (strong, weak) = (at_turn_start("Draw(Me, Exactly(5))"), at_turn_start("LoseHp(Me, Exactly(2))"));
    assert!(
        strong.own().interval()[0] > 0.5 && weak.own().interval()[1] < 0.4,
        "{:?} {:?}",
        strong.own(),
        weak.own()
    );
    let ranking = strong.ranking();
    assert_eq!((ranking[0].0, ranking.len()), (strong.general, 26));
    assert_eq!(ranking.iter().map(|(_, rate)| rate.games).sum::<u32>(), 150 * 5);
}

#[test]
fn a_script_that_fails_gives_its_fault_and_no_figure() {
    let bench = Bench::with(recipe(
        "(tag: Locked, rules: [Trigger((on: TurnStart), (effects: [Draw(Me, Exactly(1))]))])",
    ));
    let file = format!("{}.rhai", bench.contents().skills[0].id);
    bench.write(&file, bench.read(&file).replace("draw(me, 1)", "draw(me, 100 * me.max_hp)"));
    assert!(matches!(weigh(&bench, 5), Err(Error::Mod(fault)) if fault.file.to_string() == file));
}
