//! Skills made of random verbs at random timings. Whatever they do, the game stays sound and ends.

use std::collections::BTreeSet;

use taoyuan_game::{Chance, Ending, Events, Game, Scrutiny, play_out};
use taoyuan_sanguosha::modding::{WORDS, Word, timing_names};
use taoyuan_sanguosha::{Answer, Content, Event, HouseRules, Mode, Offer, Pick, Sanguosha, Setup};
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
    fn at_times() { (round() + me.hand.len) % 3 > 0 }
    fn few() { me.hand.len % 5 - 2 }
    fn reads() { in_range(me, me.next) && may_use(me, "slash", me.next) && me.hand_limit > 1 && targets().len < 2 }
    fn supplied(event) { f1(event); true }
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
            "#{ cards: 3, or_fewer: true, to_be: \"discarded\" }",
            "#{ most_cards: 9, targets: 2, whole: |it| it.cards.len == 2 }",
        ]),
        "test" => any(&["()", "#{ suit: \"red\", keep: \"heap\" }", "#{ keep: \"hand\" }"]),
        "how" if word.name == "damage" => {
            any(&["()", "#{ nature: \"fire\", source: anyone(), direct: true }"])
        }
        "how" if word.name == "request" => {
            any(&["()", "#{ on: anyone() }", "#{ among: others() }", "#{ including: anyone(), more: 1 }"])
        }
        "how" if ["take", "give"].contains(&word.name) => any(&["()", "#{ openly: true }"]),
        "how" if word.name == "put_on_deck" => any(&["()", "#{ openly: true }", "#{ by: anyone() }"]),
        "how" if word.name == "try_use" => any(&["()", "#{ counts: true }", "#{ victim: anyone() }"]),
        "what" => any(&["\"invoked\"", "[\"used\", \"skipped\", \"began\"]"]),
        "value" => any(&["()", "anyone()", "others()"]),
        "most" | "on_top" => any(&["()", "0", "1", "5"]),
        "category" => any(&["\"basic\"", "\"trick\""]),
        "wanted" => {
            any(&["()", "#{ type: \"equipment\" }", "#{ suit: \"red\", effect: \"duel\" }", "#{ suit: [] }"])
        }
        "how" => "()".to_owned(),
        "options" => any(&["[]", "\"left\"", "[\"left\", \"right\"]"]),
        "mark" => "\"notch\"".to_owned(),
        "pile" => "\"heap\"".to_owned(),
        "slot" => "\"weapon\"".to_owned(),
        "nature" => "\"fire\"".to_owned(),
        "general" => any(&["\"main\"", "\"deputy\""]),
        "kingdom" => "\"wu\"".to_owned(),
        "may_keep" => any(&["true", "false"]),
        _ => any(&["me", "anyone()"]),
    }
}

/// Verbs that work only at some timings, with those. Chance alone would seldom pair them.
const TIMELY: &[(&str, &[&str])] = &[
    ("add_target(anyone());", USING),
    ("remove_target(anyone());", &["card_declared", "targets_chosen", "card_used"]),
    ("replace_user(anyone());", USING),
    ("spare(anyone()); uncount();", USING),
    ("cancel_target();", &["targeting", "becoming_target", "targeted", "became_target"]),
    ("count_as_rescue();", &["rescue"]),
];
const USING: &[&str] =
    &["card_declared", "targets_chosen", "card_used", "targeting", "becoming_target", "became_target"];

/// A second skill, with two modifiers and a way to come up with a card.
fn standing(chance: &mut Chance) -> String {
    let modifier = |_| {
        let numbers = ["Range", "RangeOf", "HandBase", "ExtraUses"].map(|it| format!("{it}(\"few\")"));
        let rule = chance.choose(&["at_times", "at_times", "reads"]).unwrap();
        let rules =
            ["InRange", "Uncounted", "UnlimitedOn", "Restrains", "Bans", "Guards", "Disarms", "Veils"]
                .map(|it| format!("{it}({rule:?})"));
        let grants = ["trial", "standing", "buqu", "huashen"].map(|it| format!("Grants({it:?}, {rule:?})"));
        chance.choose(&[&numbers[..], &rules, &grants].concat()).unwrap().clone() + ","
    };
    let modifiers: String = (0..2).map(modifier).collect();
    let makers = [
        r#"conversions: [(names: "at_times", whole_hand: true)]"#,
        r#"conversions: [(names: "at_times", from: "owned")]"#,
        r#"conversions: [(makes: "iron_chain", whole_hand: true, which: "at_times")]"#,
        r#"supply: (names: "at_times", cost: (cards: 1, from: "owned"), run: "supplied"), limited: true"#,
        r#"supply: (names: "at_times", for_others: true, who: "at_times", run: "supplied"), limited: true"#,
        r#"supply: (makes: "slash", for_others: true, only_used: true, cost: (cards: 1), run: "supplied")"#,
    ];
    format!(r#"(id: "standing", modifiers: [{modifiers}], {}"#, chance.choose(&makers).unwrap())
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
    let &(code, timings) = chance.choose(TIMELY).unwrap();
    let (on, standing) = (chance.choose(timings).unwrap(), standing(&mut chance));
    script += &*format!("fn timely() {{ {code} }}");
    triggers += &*format!("(on: {on:?}, run: \"timely\", anyone: true),");
    let fields = format!(
        r#"marks: [(id: "notch")], piles: [(id: "heap", face_down: {})], options: [(id: "left"), (id: "right")],
        triggers: [{triggers}], action: (run: "f0", once_per_phase: true), companions: ["standing"]),
        {standing}"#,
        seed.is_multiple_of(2)
    );
    let content =
        Content::with_mods(["all", "hegemony", "trial"], &[compile(trial(&fields, &script))]).unwrap();
    let mode = if seed % 4 == 3 { Mode::Hegemony } else { Mode::Identity };
    let mut setup = Setup::new(mode, 4, HouseRules::default()).unwrap();
    let tester = content.find_general("tester").unwrap();
    let seat = setup.reserve(None, Some(Offer::Only(tester)), &mut chance).unwrap();
    let mut game = Sanguosha::new(content, &setup, seed.into()).unwrap();
    if let Some(partner) = game.sight(seat).options(&[Pick::General(tester)]).and_then(|it| it.open().next())
    {
        let (prompt, pair) = (game.wait().unwrap().prompt, Answer::of(&[Pick::General(tester), partner]));
        game.answer(seat, prompt, &pair, &mut Events::for_bots()).unwrap();
    }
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
        said.len() > 70 && invoked > 1_000 && (1..2 * seeds as usize).contains(&failed),
        "{} {invoked} {failed}",
        said.len()
    );
}
