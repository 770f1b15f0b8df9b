//! Whatever a player picks from the lists is a skill that can be read and played.

use taoyuan_game::Chance;
use taoyuan_sanguosha::Event;
use taoyuan_sanguosha::modding::Why;
use taoyuan_sanguosha_bots::Level;
use taoyuan_words::{Language, Text};
use taoyuan_workshop::{Input, Line, Recipe, Sheet};

use crate::twins::{play, table, twins};
use crate::{Bench, recipe};

pub(crate) fn words(sheet: &[Line]) -> Vec<&str> {
    let controls = sheet.iter().flat_map(|line| &line.controls).flat_map(|control| match &control.input {
        Input::Choose(choices, _) => choices.iter().map(|it| &*it.label).collect(),
        Input::Add(choices, label) => choices.iter().map(|it| &*it.label).chain([&**label]).collect(),
        Input::Switch(_, label) => vec![&**label],
        Input::Remove => Vec::new(),
    });
    sheet.iter().map(|line| &*line.heading).chain(controls).collect()
}

/// Early controls are worked early, as a player would, so that a change of sort does not undo all the rest.
pub(crate) fn at_random<R: Default + Sheet>(seed: u64, text: &Text) -> R {
    let (mut recipe, mut chance) = (R::default(), Chance::new(seed.into()));
    let (mut sheet, mut next) = (recipe.sheet(text), 0);
    for _ in 0..40 {
        let controls = Vec::from_iter(sheet.iter().flat_map(|line| &line.controls));
        let Some(control) = controls.get(next) else { break };
        let (entries, odds) = match &control.input {
            Input::Choose(choices, _) if ["tag", "rule", "targets", "cost"].contains(&control.name) => {
                (choices.len(), 2)
            }
            Input::Choose(choices, _) => (choices.len(), 1),
            Input::Add(choices, _) => (choices.len(), 3),
            Input::Switch(..) | Input::Remove => (1, 6),
        };
        // What has been added is filled in next.
        next += usize::from(!matches!(control.input, Input::Add(..)));
        if chance.below(odds) == 0 {
            sheet = recipe.answer(control.number, chance.below(entries), text);
        } else if let Input::Add(..) = control.input {
            next += 1;
        }
    }
    recipe
}

#[test]
fn any_recipe_has_words_compiles_and_plays() {
    let (texts, mut faults, mut used) = (Language::ALL.map(Text::new), Vec::new(), 0);
    let count = std::env::var("TAOYUAN_RECIPES").map_or(200, |count| count.parse().unwrap());
    for seed in 0..count {
        let recipe: Recipe = at_random(seed, &texts[0]);
        for text in &texts {
            let (told, sheet) = (recipe.text(text), recipe.sheet(text));
            let odd =
                words(&sheet).into_iter().chain([&*told]).find(|it| it.contains('{') || it.contains("  "));
            assert_eq!(odd, None, "{recipe:?}");
        }
        let (content, mut is_used) = (table("made", Some(recipe.clone()), "made"), false);
        play(&content, seed, Level::Random, |event| match event {
            Event::Invoked { skill, .. } => is_used |= content.skill(*skill).id == "made",
            // A skill that answers itself without end is stopped by the game's limits.
            Event::SwitchedOff { fault, .. } if !matches!(fault.why, Why::Operations | Why::Endless) => {
                faults.push(format!("seed {seed}: {fault}: {}", recipe.text(&texts[1])))
            }
            _ => {}
        });
        used += u64::from(is_used);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(used > count / 3, "{used}");
}

#[test]
fn a_skill_reads_as_a_card_would() {
    let ([chinese, english], twins) = (Language::ALL.map(Text::new), twins());
    let told = |id: &str| [&chinese, &english].map(|text| twins[id].text(text));
    assert_eq!(
        told("qingnang"),
        [
            "出牌阶段限一次，你可以选择一名角色，然后弃置一张手牌，然后令所选角色回复 1 点体力。",
            "Once in your Play phase, you may choose a character, then discard 1 hand card, then have the chosen \
             character recover 1 HP.",
        ]
    );
    assert_eq!(
        told("juejing"),
        [
            "你的摸牌阶段摸牌时，你令摸牌数 +X。你的手牌上限 +2。X 为你的已损失体力值。",
            "In your Draw phase, add X to the cards drawn. Your hand limit is 2 higher. X is your lost HP.",
        ]
    );
}

#[test]
fn a_script_reads_as_one_written_by_hand() {
    let bench = Bench::with(twins()["ganglie"].clone());
    let id = &bench.contents().skills[0].id;
    let expected = r#"
fn ID_run(hit) {
    if judge(me, #{ but: "heart" }).passed {
        if hit.source != () && hit.source.alive {
            if !may_discard(hit.source, 2, "hand") {
                damage(hit.source, 1);
            }
        }
    }
}
"#;
    let script = bench.read(&format!("{id}.rhai"));
    assert!(script.contains(&expected.replace("ID", id)), "{script}");
}

/// How often bots use it, and how often of those on its owner.
fn uses(written: &str) -> (usize, usize) {
    let (content, mut uses) = (table("made", Some(recipe(written)), "made"), (0, 0));
    for seed in 0..10 {
        play(&content, seed, Level::Normal, |event| {
            if let Event::Invoked { skill, seat, targets, .. } = event
                && content.skill(*skill).id == "made"
            {
                uses = (uses.0 + 1, uses.1 + targets.iter().filter(|target| target == &seat).count());
            }
        });
    }
    uses
}

#[test]
fn bots_go_by_the_purpose_that_is_written() {
    let on_anyone = |effect| {
        uses(&format!(
            "(rules: [Action(OnceAPhase, (targets: (most: 1, allow_self: true), effects: [{effect}]))])"
        ))
    };
    let (harms, gifts) =
        (on_anyone("Damage(Chosen, Exactly(1), Fire)"), on_anyone("Draw(Chosen, Exactly(2))"));
    assert!(harms.0 > 20 && harms.1 == 0, "{harms:?}");
    assert!(gifts.0 > 20 && gifts.1 > gifts.0 / 2, "{gifts:?}");

    let after_damage = |effect| uses(&format!("(rules: [Trigger((on: Received), (effects: [{effect}]))])")).0;
    let (revenges, rewards) =
        (after_damage("Strip(Source, Owned)"), after_damage("Draw(Source, Exactly(2))"));
    assert!(after_damage("Draw(Me, Exactly(1))") > 20 && revenges > 2 * rewards, "{revenges} {rewards}");
}
