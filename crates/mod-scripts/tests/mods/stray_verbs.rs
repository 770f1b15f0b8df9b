//! Skills made of random verbs at random timings. Whatever they do, the game stays sound and ends.

use std::collections::BTreeSet;

use taoyuan_game::{Chance, Ending, Game, Scrutiny, play_out};
use taoyuan_sanguosha::modding::{WORDS, Word, timing_names};
use taoyuan_sanguosha::{Content, Event, Offer, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;

use crate::table::{compile, trial};

const CARDS: &[&str] = &[
    "me.hand",
    "anyone().hand",
    "anyone().equipment",
    "anyone().judgement",
    "top_cards(2)",
    "discarded()",
    "pile(me, \"heap\")",
    "me.hand + me.hand",
    "[]",
    "lying(event)",
];
const HELPERS: &str = r#"
    fn anyone() { let all = living() + [me]; all[random(all.len)] }
    fn one(cards) { if cards.len > 0 { cards[random(cards.len)] } else { top_cards(1)[0] } }
    fn lying(event) {
        if type_of(event) != "map" { return []; }
        if "cards" in event { event.cards } else if "card" in event && type_of(event.card) == "map" { event.card.cards } else { [] }
    }
"#;

/// Something that suits a parameter of this name.
fn argument(word: &Word, name: &str, chance: &mut Chance) -> String {
    let mut any = |choices: &[&str]| (*chance.choose(choices).unwrap()).to_owned();
    let names = [
        "\"slash\"",
        "\"jink\"",
        "\"peach\"",
        "\"nullify\"",
        "\"indulgence\"",
        "\"crossbow\"",
        "\"harvest\"",
        "\"collateral\"",
        "\"wine\"",
    ];
    match name {
        "cards" | "taken" => any(CARDS),
        "card" => format!("one({})", any(CARDS)),
        "played" => format!("#{{ name: {}, cards: one({}) }}", any(&names), any(CARDS)),
        "claim" => format!("#{{ name: {}, card: one({}), targets: anyone() }}", any(&names), any(CARDS)),
        "shares" => format!("{}.map(|card| #{{ card: card, seat: me.next }})", any(CARDS)),
        "name" => any(&names),
        "count" | "amount" => any(&["1", "1", "2", "3"]),
        "change" => any(&["-3", "-1", "1", "2"]),
        "targets" | "seats" | "helpers" => any(&["[]", "anyone()", "others()", "[anyone(), me]"]),
        "zones" => any(&["\"hand\"", "\"all\"", "\"equipment\""]),
        "skill" | "skills" => {
            any(&["\"trial\"", "\"buqu\"", "\"huashen\"", "\"drunk\"", "\"tuntian\"", "\"hongyan\""])
        }
        "phase" => any(&["\"draw\"", "\"play\"", "\"judgement\"", "\"discard\""]),
        "until" => any(&["\"phase_end\"", "\"turn_end\"", "\"game_end\"", "anyone()"]),
        "selection" => any(&[
            "#{}",
            "#{ cards: 1, from: \"all\" }",
            "#{ cards: 30 }",
            "#{ most_cards: 9, targets: 2, whole: |it| it.cards.len == 2 }",
        ]),
        "test" => any(&["()", "#{ suit: \"red\", keep: \"heap\" }", "#{ keep: \"hand\" }"]),
        "how" if word.name == "damage" => {
            any(&["()", "#{ nature: \"fire\", source: anyone(), direct: true }"])
        }
        "how" if word.name == "request" => any(&["()", "#{ on: anyone() }", "#{ among: others() }"]),
        "how" => "()".to_owned(),
        "options" => any(&["[]", "\"left\"", "[\"left\", \"right\"]"]),
        "mark" => "\"notch\"".to_owned(),
        "pile" => "\"heap\"".to_owned(),
        "slot" => "\"weapon\"".to_owned(),
        "nature" => "\"fire\"".to_owned(),
        "kingdom" => "\"wu\"".to_owned(),
        "may_keep" => any(&["true", "false"]),
        _ => any(&["me", "anyone()"]),
    }
}

fn play(seed: u64, said: &mut BTreeSet<&'static str>) -> (usize, usize) {
    let (mut chance, timings) = (Chance::new(seed.into()), Vec::from_iter(timing_names()));
    let (mut script, mut triggers) = (HELPERS.to_owned(), String::new());
    for number in 0..4 {
        let call = |_| {
            let word =
                chance.choose(&WORDS[WORDS.iter().position(|it| it.name == "offer").unwrap()..]).unwrap();
            said.insert(word.name);
            let arguments: Vec<String> =
                word.parameters.iter().map(|name| argument(word, name, &mut chance)).collect();
            format!("{}({});", word.name, arguments.join(", "))
        };
        script += &*format!("fn f{number}(event) {{ {} }}\n", (0..2).map(call).collect::<String>());
        let (on, anyone) = (chance.choose(&timings).unwrap(), chance.below(3) == 0);
        triggers += &*format!("(on: {on:?}, run: \"f{number}\", anyone: {anyone}, consent: Forced),");
    }
    let fields = format!(
        r#"marks: [(id: "notch")], piles: [(id: "heap", face_down: {})], options: [(id: "left"), (id: "right")],
        triggers: [{triggers}], action: (run: "f0", once_per_phase: true)"#,
        seed.is_multiple_of(2)
    );
    let content = Content::with_mods(["all", "trial"], &[compile(trial(&fields, &script))]).unwrap();
    let mut setup = Setup::identity(4).unwrap();
    setup.reserve(None, Some(Offer::Only(content.find_general("tester").unwrap())), &mut chance).unwrap();
    let mut game = Sanguosha::new(content, &setup, seed.into()).unwrap();
    let mut bots: Vec<_> =
        game.seats().iter().map(|seat| Level::Random.bot(&game, seat, seed.into())).collect();
    let (mut invoked, mut failed, own) = (0, 0, game.content().find_skill("trial").unwrap());
    let playout = play_out(&mut game, &mut bots, Scrutiny::Conformance(seed.into()), |event| match event {
        Event::Invoked { skill, .. } => invoked += usize::from(*skill == own),
        Event::SwitchedOff { .. } => failed += 1,
        _ => {}
    });
    // A skill that heals everybody at every chance can fairly keep a game from ending.
    assert!(
        !matches!(playout.ending, Ending::Failed(_)),
        "seed {seed}: {:?}\n{fields}\n{script}\n{}",
        playout.ending,
        game.dump()
    );
    (invoked, failed)
}

#[test]
fn no_script_can_break_the_rules_invariants() {
    // For a longer search, set this to a number of games.
    let seeds: u64 = std::env::var("STRAY_SEEDS").map_or(120, |count| count.parse().unwrap());
    let mut said = BTreeSet::new();
    let (invoked, failed) =
        (0..seeds).map(|seed| play(seed, &mut said)).fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    assert!(
        said.len() > 70 && invoked > 1_000 && (1..seeds as usize).contains(&failed),
        "{} {invoked} {failed}",
        said.len()
    );
}
