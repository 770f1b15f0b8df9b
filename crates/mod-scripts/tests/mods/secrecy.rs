//! No word tells a script anything of a face that stays hidden.

use taoyuan_game::{Chance, Game, Seat, Viewer};
use taoyuan_sanguosha::modding::{WORDS, Word};
use taoyuan_sanguosha::{Answer, Question, Sanguosha};

use crate::table::{Table, trial};

/// The second seat holds one of these, and the third holds the rest.
const SECRETS: [&str; 4] = ["slash ♠7", "jink ♦2", "crossbow ♣A", "indulgence ♥6"];

/// The word is said in a judgement, where all of them can be.
const FIELDS: &str = r#"action: (run: "act"), marks: [(id: "snatches")], piles: [(id: "heap", face_down: true)],
    triggers: [
        (on: "before_result", consent: Quiet, run: "probe"),
        (on: "damage_begins", consent: Quiet, anyone: true, run: "tell"),
        (on: "before_cards_move", consent: Quiet, anyone: true, when: "may_snatch", run: "snatch"),
    ]"#;
const HELPERS: &str = r#"
    fn act() { judge(me); }
    fn tell(hit) { throw `${hit.card}`; }
    fn may_snatch() { marks(me, "snatches") > 0 }
    fn snatch(moves) { add_marks(me, "snatches", -1); put_under_deck(moves[0].card); }
"#;

/// Each is said before the word.
const CIRCUMSTANCES: [&str; 5] = [
    "",
    "put_on_deck(card, #{ by: keeper });",
    r#"add_to_pile("heap", card);"#,
    "whom = others()[3]; kill(whom);",
    r#"add_marks(me, "snatches", 1);"#,
];

/// A call of the word with the hidden card wherever one fits, if it takes any.
fn call_with_the_secret(word: &Word, played: &str) -> Option<String> {
    let argument = |&name: &&str| match name {
        "card" | "cards" | "taken" => "card".to_owned(),
        "played" => played.to_owned(),
        "how" if word.name == "damage" => format!("#{{ card: {played} }}"),
        "claim" => r#"#{ name: "jink", card: card }"#.to_owned(),
        "shares" => "#{ card: card, seat: whom }".to_owned(),
        "user" | "by" | "holder" | "giver" => "keeper".to_owned(),
        "pile" => r#""heap""#.to_owned(),
        "amount" => "1".to_owned(),
        "how" | "to" | "on_top" => "()".to_owned(),
        _ => "whom".to_owned(),
    };
    let arguments = word.parameters.iter().map(argument).collect::<Vec<_>>().join(", ");
    arguments.contains("card").then(|| format!("{}({arguments})", word.name))
}

/// What the script and a spectator learn, unless the spectator gets to see the card.
fn learnt(fields: &str, code: &str, secret: &str) -> Option<Vec<String>> {
    let script = format!(
        "fn probe() {{ let keeper = me.next; let card = keeper.hand[0]; let whom = others()[2]; {code} }} {HELPERS}"
    );
    let rest = Vec::from_iter(SECRETS.into_iter().filter(|&it| it != secret));
    let seats = format!(
        r#"(general: "tester", role: Lord), (hand: [{secret:?}]), (hand: {rest:?}), (skills: ["weimu"]), ()"#
    );
    let mut table = Table::new(trial(fields, &script), &seats);
    let face = format!("{:?}", table.game.sight(Seat::new(1).unwrap()).hand().next().unwrap());
    table.answer(1, "confirm skill:trial");
    while let Some(seat) = table.game.unanswered().iter().next() {
        let prompt = table.game.prompt(seat).unwrap();
        if prompt.question == Question::Play {
            break;
        }
        let any = table.game.sight(seat).random_answer(&mut Chance::new(1.into()));
        let answer = if prompt.may_pass { Answer::Pass } else { any };
        table.game.answer(seat, prompt.id, &answer, &mut table.events).unwrap();
    }
    let [fault] = table.faults().try_into().unwrap();
    assert!(
        fault.contains("#{") || fault.contains("gave") || fault.contains("not everybody"),
        "{code}: {fault}"
    );
    let shared = table.events.list.iter().filter_map(|event| Sanguosha::share(event, Viewer::Spectator));
    let events: Vec<String> = shared.map(|event| format!("{event:?}")).collect();
    events.iter().all(|event| !event.contains(&face)).then_some(events)
}

#[test]
fn whatever_a_hidden_card_is_each_word_gives_the_same_or_shows_it_to_everyone() {
    let played = [r#"#{ name: "duel", cards: card }"#, r#"#{ name: "duel", cards: card, colour: () }"#];
    let mut calls: Vec<String> =
        WORDS.iter().flat_map(|word| played.map(|it| call_with_the_secret(word, it))).flatten().collect();
    calls.dedup();
    let unwatched = FIELDS.replace("before_cards_move", "after_death");
    let (mut leaks, mut shown) = (Vec::new(), 0);
    for (call, before) in calls.iter().flat_map(|call| CIRCUMSTANCES.map(|before| (call, before))) {
        let fields = if before.contains("snatches") { FIELDS } else { &unwatched };
        let code = format!("{before} let result = {call}; throw `gave ${{result}}`;");
        let outcomes = SECRETS.map(|secret| learnt(fields, &code, secret));
        shown += usize::from(outcomes[0].is_none());
        leaks.extend(outcomes.iter().any(|it| *it != outcomes[0]).then_some(code));
    }
    assert_eq!(leaks, [""; 0]);
    assert!(calls.len() > 40 && (20..2 * calls.len()).contains(&shown), "{} {shown}", calls.len());
}

fn after(code: &str) -> Table {
    let seats = r#"(general: "tester", hand: ["slash ♠7"]), (skills: ["weimu"]), ()"#;
    let script = format!(r#"fn act() {{ let duel = #{{ name: "duel", cards: me.hand }}; {code} }}"#);
    let mut table = Table::new(trial(r#"action: (run: "act")"#, &script), seats);
    table.answer(1, "confirm skill:trial");
    table.come_to_rest();
    table
}

#[test]
fn a_hidden_card_has_no_colour_until_it_is_shown() {
    let asks = "throw `${may_receive(me.next, duel)} ${may_target(me, me.next, duel)}`;";
    assert_eq!(after(asks).faults(), ["trial.rhai:1: true true"]);
    assert_eq!(after(&format!("show(me, me.hand); {asks}")).faults(), ["trial.rhai:1: false false"]);
}

#[test]
fn a_hidden_card_is_used_with_its_true_face() {
    let used = after("throw try_use(me, duel, others()).suit;");
    assert_eq!(
        (used.faults(), used.story()),
        (vec!["trial.rhai:1: spade".to_owned()], vec!["P1 trial".to_owned(), "P3 at 3".to_owned()])
    );

    let refused = after("use_card(me, duel, me.next); throw me.hand[0].suit;");
    assert_eq!(refused.faults(), ["trial.rhai:1: spade"], "it stays in the hand, where all have now seen it");
}
