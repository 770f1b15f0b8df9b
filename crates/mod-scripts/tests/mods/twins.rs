//! Scripted twins of built-in skills give the same games as the skills themselves.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use taoyuan_game::{Bot, Ending, Game, Scrutiny, play_out};
use taoyuan_sanguosha::modding::{ModSource, Noun, WORDS};
use taoyuan_sanguosha::{Answer, Content, Event, HouseRules, Mode, Pick, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;

use crate::pairs;
use crate::table::{compile, in_repository};
use crate::watching::Ear;

fn content(source: ModSource) -> Arc<Content> {
    let id = source.id.clone();
    Content::with_mods(["standard", "maneuvering", &id], &[compile(source)]).unwrap()
}

/// The later twins that tell bots all that their models do.
const ADVISING: [&str; 3] = ["ganlu", "xianzhen", "qice"];

/// The forecast and bearings along one way of using each of those.
fn advice(sight: &<Sanguosha as Game>::Sight<'_>) -> Vec<String> {
    let advises = |pick: &Pick| matches!(*pick, Pick::Skill(it) if ADVISING.contains(&sight.content().skill(it).id.trim_start_matches("twin_")));
    let mut lines = Vec::new();
    for first in sight.options(&[]).unwrap().open().filter(advises) {
        let mut picks = vec![first];
        while let Some(next) = sight.options(&picks).unwrap().open().last() {
            let bearings = Vec::from_iter(sight.living().iter().map(|seat| sight.bearing(&picks, seat)));
            lines.push(format!("{:?} {bearings:?}", sight.forecast(&picks)));
            picks.push(next);
        }
    }
    lines
}

/// Writes down each prompt, so that a difference shows where it arises.
struct Witness {
    bot: Box<dyn Bot<Sanguosha>>,
    story: Arc<Mutex<Vec<String>>>,
}

impl Bot<Sanguosha> for Witness {
    fn observes(&self) -> bool {
        self.bot.observes()
    }

    fn observe(&mut self, event: &Event) {
        self.bot.observe(event);
    }

    fn answer(&mut self, sight: <Sanguosha as Game>::Sight<'_>) -> Answer {
        let (prompt, picks) = (sight.prompt().unwrap(), sight.options(&[]).unwrap().open().count());
        let cause = ron::to_string(&prompt.cause).unwrap().replace("twin_", "");
        self.story
            .lock()
            .unwrap()
            .push(format!("{cause} asks, with {picks} picks and may_pass {}", prompt.may_pass));
        self.story.lock().unwrap().extend(advice(&sight));
        self.bot.answer(sight)
    }
}

/// Every event and prompt by its names, and how many decisions there were.
fn play(
    content: &Arc<Content>,
    seed: u64,
    level: Level,
    applied: &mut BTreeSet<String>,
) -> (Vec<String>, u32) {
    let banned = content
        .generals()
        .map(|it| content.general(it))
        .filter(|it| it.pack != content.mods()[0].id())
        .map(|it| it.id.clone())
        .collect();
    let house = HouseRules { banned, ..HouseRules::default() };
    let setup = Setup::new(Mode::Identity, 3 + seed as usize % 3, house).unwrap();
    let mut game = Sanguosha::new(content.clone(), &setup, seed.into()).unwrap();
    let story = Arc::new(Mutex::new(Vec::new()));
    let witness =
        |seat| Box::new(Witness { bot: level.bot(&game, seat, seed.into()), story: story.clone() }) as _;
    let mut bots: Vec<Box<dyn Bot<Sanguosha>>> = game.seats().iter().map(witness).collect();
    let playout = content.by_name(|| {
        play_out(&mut game, &mut bots, Scrutiny::None, |event| {
            if let Event::Invoked { skill, .. }
            | Event::Applied { skill, .. }
            | Event::EffectChanged { effect: skill, .. } = event
            {
                applied.insert(content.skill(*skill).id.clone());
            }
            story.lock().unwrap().push(ron::to_string(event).unwrap().replace("twin_", ""));
        })
    });
    assert_eq!(playout.ending, Ending::Finished);
    (std::mem::take(&mut story.lock().unwrap()), playout.decisions)
}

/// Gives the twins that never made a difference. The levels take turns.
fn compare(folder: &str, games: u64, levels: &[Level]) -> Vec<String> {
    let scripted = in_repository(folder);
    let natively = |line: &str| {
        if line.trim_start().starts_with("(id: \"general_") {
            line.replace("\"twin_", "\"")
        } else {
            line.to_owned()
        }
    };
    let native = ModSource {
        manifest: scripted.manifest.lines().map(natively).collect::<Vec<_>>().join("\n"),
        ..scripted.clone()
    };
    let (scripted, native) = (content(scripted), content(native));
    let (mut twins_applied, mut natives_applied) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..games {
        let level = levels[seed as usize % levels.len()];
        let (twins, natives) = (
            play(&scripted, seed, level, &mut twins_applied),
            play(&native, seed, level, &mut natives_applied),
        );
        if let Some(at) = twins.0.iter().zip(&natives.0).position(|(twin, native)| twin != native) {
            let before = twins.0[at.saturating_sub(8)..at].join("\n");
            panic!("seed {seed}:\n{before}\ntwin:   {}\nnative: {}", twins.0[at], natives.0[at]);
        }
        assert_eq!((twins.0.len(), twins.1), (natives.0.len(), natives.1), "seed {seed}");
    }
    let twins: Vec<&str> =
        scripted.mods()[0].things().filter(|&(what, ..)| what == Noun::Skill).map(|(_, id, _)| id).collect();
    assert!(twins.len() >= 20 && natives_applied.iter().all(|id| !id.starts_with("twin_")));
    twins.into_iter().filter(|&id| !twins_applied.contains(id)).map(str::to_owned).collect()
}

/// `normal` has learnt the built-in skills by name, so it would not play their twins alike.
#[test]
fn a_thousand_games_are_the_same_with_either() {
    assert_eq!(compare("tests/mods/twins", 1_000, &[Level::Easy, Level::Random]), [""; 0]);
}

/// Only a few of these twins give bots the advice that their models do, so bots play at random.
#[test]
fn so_are_games_in_which_every_later_word_is_said() {
    let heard = Ear::hears_in(|| {
        assert_eq!(compare("tests/mods/later_twins", 150, &[Level::Random]), [""; 0]);
        // The twins play identity games, which have no use for the words of Kingdom Wars.
        pairs::an_unknown_character_has_no_side_kingdom_gender_or_skill_for_a_script();
        pairs::a_script_can_cancel_a_target_and_turn_a_trick_away();
        pairs::a_script_can_hide_one_of_a_revealed_pair_and_look_at_a_hidden_general();
    });
    let unsaid = WORDS.iter().filter(|word| !word.reserved && !heard.contains(word.name));
    assert_eq!(Vec::from_iter(unsaid.map(|word| word.name)), [""; 0]);
}
