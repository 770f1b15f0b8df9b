//! What the rules say of a script's values, for finding slips, is what a script is really given.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use taoyuan_game::{Chance, Game, Scrutiny, play_out};
use taoyuan_sanguosha::modding::{
    Datum, Guide, Mod, ModSource, Shape, Vocabulary, WORDS, Word, timing_names,
};
use taoyuan_sanguosha::{Content, Offer, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;

use crate::table::{in_repository, trial};
use crate::watching::Watcher;

/// The shapes that each function is said to be told, and that each word is said to give.
static PROMISED: Mutex<BTreeMap<String, Vec<Vec<Shape>>>> = Mutex::new(BTreeMap::new());
static CHECKED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
/// A panic would be caught by the sandbox.
static BROKEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

fn fits(shape: Shape, value: &Datum) -> bool {
    match (shape, value) {
        (Shape::Text(Vocabulary::Fixed(_, known)), Datum::Text(text)) => known.contains(&&**text),
        (Shape::Rank, Datum::Number(rank)) => (1..=13).contains(rank),
        (Shape::List(&item), Datum::List(items)) => items.iter().all(|it| fits(item, it)),
        (Shape::Record(noun, fields), Datum::Record(given)) => {
            let has = |(name, value): &(_, Datum)| {
                fields.iter().any(|&(each, shape)| name == each && fits(shape, value))
            };
            given.iter().all(has) && (noun == "deed" || given.len() == fields.len())
        }
        (Shape::Unknown, _)
        | (_, Datum::Nothing)
        | (Shape::Flag, Datum::Flag(_))
        | (Shape::Number, Datum::Number(_))
        | (Shape::Text(_), Datum::Text(_))
        | (Shape::Seat, Datum::Seat(_))
        | (Shape::Card, Datum::Card(_)) => true,
        _ => false,
    }
}

fn hold_to_promise(name: &str, values: &[Datum]) {
    let Some(promised) = PROMISED.lock().unwrap().get(name).cloned() else { return };
    let is_kept =
        promised.iter().any(|shapes| shapes.iter().zip(values).all(|(&shape, value)| fits(shape, value)));
    CHECKED.lock().unwrap().insert(name.to_owned());
    BROKEN.lock().unwrap().extend((!is_kept).then(|| format!("{name}: {values:?}")));
}

#[derive(Clone, Copy)]
struct Auditor;

impl Watcher for Auditor {
    fn reviewed(self, guide: &dyn Guide) {
        let mut promised = PROMISED.lock().unwrap();
        promised.clear();
        guide
            .entries()
            .iter()
            .for_each(|it| promised.entry(it.function.to_owned()).or_default().push(it.told.to_vec()));
        promised.extend(WORDS.iter().map(|word| (word.usage.to_owned(), vec![vec![guide.result(word)]])));
    }

    fn called(self, function: &str, arguments: &[Datum]) {
        hold_to_promise(function, arguments);
    }

    fn answered(self, word: &'static Word, result: &Datum) {
        hold_to_promise(word.usage, std::slice::from_ref(result));
    }
}

/// Three skills that listen at every timing between them.
fn listener() -> ModSource {
    let timings = Vec::from_iter(timing_names());
    let triggers = |some: &[&str]| {
        String::from_iter(
            some.iter().map(|on| format!("(on: {on:?}, run: \"at_{on}\", anyone: true, consent: Quiet),")),
        )
    };
    let [first, second, third] = [0, 1, 2].map(|at| triggers(timings.chunks(30).nth(at).unwrap()));
    let fields = format!(
        r#"companions: ["second", "third"], triggers: [{first}]), (id: "second", triggers: [{second}]), (id: "third", triggers: [{third}]"#
    );
    trial(&fields, &String::from_iter(timings.iter().map(|on| format!("fn at_{on}(it) {{}}\n"))))
}

#[test]
fn every_argument_and_result_has_the_shape_that_is_promised() {
    let mods = ["tests/mods/twins", "tests/mods/later_twins", "tests/mods/cards", "assets/mods/example"]
        .map(in_repository);
    for source in mods.into_iter().chain([listener()]) {
        let edition = Mod::compile(source, |source| Auditor.compile(source)).unwrap();
        edition.slips();
        let content = Content::with_mods(["all", edition.id()], std::slice::from_ref(&edition)).unwrap();
        let own = Vec::from_iter(content.generals().filter(|&it| content.general(it).pack == edition.id()));
        for seed in 0..16_u64 {
            let (mut setup, mut chance) = (Setup::identity(6).unwrap(), Chance::new(seed.into()));
            for &general in own.iter().cycle().skip(seed as usize * 4).take(own.len().min(4)) {
                // Two may be one person.
                _ = setup.reserve(None, Some(Offer::Only(general)), &mut chance);
            }
            let Ok(mut game) = Sanguosha::new(content.clone(), &setup, seed.into()) else { continue };
            let mut bots =
                Vec::from_iter(game.seats().iter().map(|it| Level::Random.bot(&game, it, seed.into())));
            play_out(&mut game, &mut bots, Scrutiny::None, |_| {});
        }
    }
    let checked = CHECKED.lock().unwrap();
    assert_eq!(BROKEN.lock().unwrap().iter().take(5).collect::<Vec<_>>(), [""; 0]);
    let count = |is_so: fn(&&String) -> bool| checked.iter().filter(is_so).count();
    let counts = (count(|it| it.starts_with("at_")), count(|it| it.contains('(')));
    assert!(counts.0 >= 70 && counts.1 >= 100, "{counts:?}");
}
