//! Built-in skills that are made again in the builder give the same events as the skills themselves.

use std::collections::BTreeMap;
use std::sync::Arc;

use taoyuan_game::{Chance, Ending, Game, Scrutiny, play_out};
use taoyuan_sanguosha::{Content, Event, Gender, Kingdom, Offer, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;
use taoyuan_words::{Language, Text};
use taoyuan_workshop::{Contents, General, Project, Recipe, Sheet, Skill};

use crate::Bench;

const GAMES: u64 = 8;
const SEATS: [(Kingdom, Gender); 4] = [
    (Kingdom::Wei, Gender::Male),
    (Kingdom::Shu, Gender::Female),
    (Kingdom::Wu, Gender::Male),
    (Kingdom::Wei, Gender::Female),
];

pub(crate) fn twins() -> BTreeMap<String, Recipe> {
    ron::from_str(include_str!("twins.ron")).unwrap()
}

/// Four generals who each have the skill `had`, in a mod whose own skill `twin` is made of this recipe.
pub(crate) fn table(twin: &str, recipe: Option<Recipe>, had: &str) -> Arc<Content> {
    let (mut contents, mut skill, bench) = (Contents::default(), Skill::blank(), Bench::empty());
    (skill.id, skill.recipe) = (twin.to_owned(), recipe);
    contents.put_skill(skill);
    for (at, (kingdom, gender)) in SEATS.into_iter().enumerate() {
        let (id, skills) = (format!("general_{at}"), vec![had.to_owned()]);
        contents.generals.push(General { id, kingdom, gender, skills, ..General::blank() });
    }
    let project = Project::at(&bench.data.path().join("made"));
    project
        .save(&Contents::default(), &contents)
        .unwrap_or_else(|error| panic!("{error:?}: {:?}", contents.skills));
    Content::with_mods(["standard", "maneuvering", "made"], &[project.edition().unwrap()]).unwrap()
}

pub(crate) fn play(
    content: &Arc<Content>,
    seed: u64,
    level: Level,
    witness: impl FnMut(&Event),
) -> (Ending, u32) {
    let (mut setup, mut chance) = (Setup::identity(SEATS.len()).unwrap(), Chance::new(seed.into()));
    for general in content.generals().filter(|&it| content.general(it).pack == "made") {
        setup.reserve(None, Some(Offer::Only(general)), &mut chance).unwrap();
    }
    let mut game = Sanguosha::new(content.clone(), &setup, seed.into()).unwrap();
    let mut bots: Vec<_> = game.seats().iter().map(|seat| level.bot(&game, seat, seed.into())).collect();
    let playout = content.by_name(|| play_out(&mut game, &mut bots, Scrutiny::None, witness));
    (playout.ending, playout.decisions)
}

/// The bots pick at random, so a different prompt soon gives different events.
fn story(content: &Arc<Content>, seed: u64) -> Vec<String> {
    let mut story = Vec::new();
    let ending =
        play(content, seed, Level::Random, |it| story.push(ron::to_string(it).unwrap().replace("twin_", "")));
    story.push(format!("{ending:?}"));
    story
}

#[test]
fn each_gives_the_events_of_its_model() {
    let (twins, mut differences) = (twins(), Vec::new());
    assert!(twins.len() >= 50);
    for (id, recipe) in twins {
        let twin = format!("twin_{id}");
        let (made, model) = (table(&twin, Some(recipe), &twin), table(&twin, None, &id));
        let (idle, mut has_mattered) = (table(&twin, None, &twin), false);
        for seed in 0..GAMES {
            let (made, model) = (story(&made, seed), story(&model, seed));
            if let Some(at) = made.iter().zip(&model).position(|(made, model)| made != model) {
                let before = made[at.saturating_sub(3)..at].join("\n");
                differences
                    .push(format!("{id}, seed {seed}:\n{before}\nmade:  {}\nmodel: {}", made[at], model[at]));
                break;
            }
            has_mattered = has_mattered || story(&idle, seed) != made;
        }
        differences.extend((!has_mattered).then(|| format!("{id} has made no difference")));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}

/// The sheet replaces any part that its lists do not offer there.
#[test]
fn each_can_be_picked_from_the_lists() {
    let text = Text::new(Language::English);
    for (id, recipe) in twins() {
        let mut walked = recipe.clone();
        walked.answer(usize::MAX, 0, &text);
        assert_eq!(walked, recipe, "{id}");
    }
    let mut stray = crate::recipe("(rules: [Trigger((on: TurnEnd), (effects: [Prevent]))])");
    stray.answer(usize::MAX, 0, &text);
    assert_eq!(stray.text(&text), "As your turn ends, you may draw 1 card.");
}
