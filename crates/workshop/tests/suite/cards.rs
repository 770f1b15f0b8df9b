//! Cards whose effects are made from the lists.

use std::sync::Arc;

use taoyuan_sanguosha::modding::Why;
use taoyuan_sanguosha::{Content, Event, Rank, Scenario, Suit};
use taoyuan_sanguosha_bots::Level;
use taoyuan_words::{Language, Text};
use taoyuan_workshop::{Bilingual, CardRecipe, Contents, Error, General, Project, Sheet, stock};

use crate::recipes::{at_random, words};
use crate::twins::play;
use crate::{Bench, in_repository};

const BARRAGE: &str = r#"Trick, on: Others, reach: Anywhere, defence: Nullify, once: false,
    effects: [Try(Request(Aimed, "jink"), (otherwise: [Damage(Aimed, Exactly(1), Fire)]))]"#;
const STAB: &str = "Basic, on: Other, reach: Distance(1), defence: Jink, once: true, effects: [Damage(Aimed, Exactly(2), Normal)]";
const CURE: &str = "Trick, on: Anyone, reach: Anywhere, defence: Nothing, once: false, effects: [Recover(Aimed, Exactly(2))]";
const SNARE: &str = "Delayed, on: Other, reach: Anywhere, defence: Nullify, once: false,
    effects: [Try(Judge(who: Me, passes: Black), (then: [Skip(Draw), Damage(Me, Exactly(1), Thunder)]))]";

fn recipe(written: &str) -> CardRecipe {
    let recipe: CardRecipe = ron::from_str(&format!("(conditions: [], kind: {written})")).unwrap();
    let mut walked = recipe.clone();
    walked.answer(usize::MAX, 0, &Text::new(Language::English));
    assert_eq!(walked, recipe, "the lists do not offer it");
    recipe
}

/// The mod `made`, with four generals who have no skills, and thirteen of the card `own`.
fn bench(recipe: CardRecipe) -> Bench {
    let mut bench = Bench::empty();
    bench.project = Project::at(&bench.data.path().join("made"));
    bench.edit(|contents| {
        let first = contents.add_card();
        let mut card = contents.cards[0].clone();
        contents.remove_card(&first);
        (card.id, card.text) = ("own".to_owned(), Bilingual::default());
        card.follow(recipe);
        contents.cards.push(card);
        (1..=13).for_each(|rank| contents.toggle_copy("own", Suit::Club, Rank::try_from(rank).unwrap()));
        contents.generals.extend([(); 4].map(|()| General::blank()));
    });
    bench
}

fn table(recipe: CardRecipe) -> Arc<Content> {
    let edition = bench(recipe).project.edition().unwrap();
    assert_eq!(edition.slips(), [], "{:?}", edition.source().scripts);
    Content::with_mods(["standard", "maneuvering", "made"], &[edition]).unwrap()
}

#[track_caller]
fn check(written: &str, position: &str, steps: &str) {
    let text =
        format!(r#"(format: 1, packs: ["standard", "made"], position: ({position}), steps: [{steps}])"#);
    let scenario =
        Scenario::parse(&text).unwrap().with_mods(&[bench(recipe(written)).project.edition().unwrap()]);
    scenario.check(&|_| Vec::new()).unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn a_made_card_does_what_was_picked() {
    check(
        BARRAGE,
        r#"seats: [(hand: ["own"]), (hand: ["jink"]), (general: "caocao"), (hand: ["nullify"])]"#,
        r#"Use(who: "P1", card: "own"), Play(who: "P2", card: "jink"), Invoke(who: "P3", skill: "jianxiong"),
        Use(who: "P4", card: "nullify"), Damage([(to: "P3", from: "P1", nature: Fire)]), Has(who: "P3", hand: ["own"])"#,
    );
    check(
        STAB,
        r#"seats: [(hand: ["own", "own"]), (), (), ()]"#,
        r#"Refused(step: Use(who: "P1", card: "own", on: ["P3"]), because: "out_of_range"),
        Use(who: "P1", card: "own", on: ["P2"]), Asked(for: "jink", were: ["P2"]), Has(who: "P2", hp: 2),
        Refused(step: Use(who: "P1", card: "own", on: ["P4"]), because: "limit_reached")"#,
    );
    check(
        CURE,
        r#"seats: [(hand: ["own"], hp: 1), ()]"#,
        r#"Refused(step: Use(who: "P1", card: "own", on: ["P2"]), because: "not_wounded"),
        Use(who: "P1", card: "own", on: ["P1"]), Has(who: "P1", hp: 3), Asked(for: "nullify", were: [])"#,
    );
    check(
        SNARE,
        r#"seats: [(hand: ["own"]), ()], deck: ["slash ♠7"]"#,
        r#"Use(who: "P1", card: "own", on: ["P2"]), Pass(who: "P1"), Table(turn: "P2", phase: Play),
        Has(who: "P2", hand_size: 0, judgement: []), Damage([(to: "P2", nature: Thunder)])"#,
    );
}

#[test]
fn a_made_card_reads_as_a_card_would() {
    let told = |written| Language::ALL.map(|language| recipe(written).text(&Text::new(language)));
    assert_eq!(
        told(STAB),
        [
            "出牌阶段限一次，对距离 1 以内的一名其他角色使用。你对目标角色造成 2 点伤害。此牌只能被【闪】抵消。",
            "Once in your Play phase, use it on another character within distance 1. Deal 2 damage to the target. \
             Only a Jink stops it.",
        ]
    );
}

#[test]
fn any_card_has_words_compiles_and_plays() {
    let (texts, mut faults, mut used) = (Language::ALL.map(Text::new), Vec::new(), 0);
    let count = std::env::var("TAOYUAN_RECIPES").map_or(100, |count| count.parse().unwrap());
    for seed in 0..count {
        let recipe: CardRecipe = at_random(seed, &texts[0]);
        for text in &texts {
            let (told, sheet) = (recipe.text(text), recipe.sheet(text));
            let odd =
                words(&sheet).into_iter().chain([&*told]).find(|it| it.contains('{') || it.contains("  "));
            assert_eq!(odd, None, "{recipe:?}");
        }
        let (content, mut is_used) = (table(recipe.clone()), false);
        play(&content, seed, Level::Random, |event| match event {
            Event::Used { kind, .. } => is_used |= content.kind(*kind).id == "own",
            Event::SwitchedOff { fault, .. } if !matches!(fault.why, Why::Operations | Why::Endless) => {
                faults.push(format!("seed {seed}: {fault}: {}", recipe.text(&texts[1])))
            }
            _ => {}
        });
        used += u64::from(is_used);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(used > count / 2, "{used}");
}

#[test]
fn bots_use_each_sort() {
    for written in [BARRAGE, STAB, CURE, SNARE] {
        let (content, mut uses) = (table(recipe(written)), 0);
        for seed in 0..5 {
            play(&content, seed, Level::Normal, |event| {
                uses +=
                    u32::from(matches!(event, Event::Used { kind, .. } if content.kind(*kind).id == "own"));
            });
        }
        assert!(uses >= 5, "{uses}: {written}");
    }
}

#[test]
fn its_text_follows_and_its_script_goes_when_it_works_as_another_card_again() {
    let bench = bench(recipe(STAB));
    bench.edit(|contents| contents.cards[0].work_as(stock::usable_cards().next().unwrap()));
    assert!(!bench.path("own.rhai").exists() && !bench.read("mod.ron").contains("rules"));

    bench.edit(|contents| _ = contents.add_card());
    bench.edit(|contents| contents.cards[1].follow(recipe(CURE)));
    let card = bench.contents().cards.remove(1);
    assert_eq!((card.recipe(), card.text.en.contains("recover 2 HP")), (Some(&recipe(CURE)), true));
    bench.edit(|contents| contents.remove_card(&card.id));
    assert!(bench.project.edition().unwrap().source().scripts.is_empty());
}

#[test]
fn an_effect_that_is_changed_by_hand_is_never_written_again() {
    for (file, from, to) in
        [("own.rhai", "aim.target, 2", "aim.target, 3"), ("mod.ron", "limit: 1", "limit: 2")]
    {
        let bench = bench(recipe(STAB));
        let (before, by_hand) = (bench.contents(), bench.read(file).replace(from, to));
        bench.write(file, &by_hand);
        assert!(bench.contents().cards[0].is_scripted());
        let changes: [fn(&mut Contents); 2] = [
            |it| it.cards[0].follow(recipe(CURE)),
            |it| it.cards[0].work_as(stock::usable_cards().next().unwrap()),
        ];
        for change in changes {
            let mut after = before.clone();
            change(&mut after);
            assert!(matches!(bench.project.save(&before, &after), Err(Error::Overtaken(_))));
        }
        assert_eq!(bench.read(file), by_hand);
        bench.edit(|contents| contents.remove_card("own"));
        assert!(bench.path("own.rhai").exists());
    }
}

#[test]
fn a_stored_card_still_opens_in_the_builder() {
    let contents = Project::at(&in_repository("tests/fixtures/made-card-1")).read().unwrap();
    assert!(contents.cards[0].recipe().is_some());
}
