//! Topics, and what a script works out for bots.

use taoyuan_game::{Game, Hosted, Seat};
use taoyuan_sanguosha::{Change, Pick, Purpose, Suit, Topic, Way};
use taoyuan_sanguosha_bots::Level;

use crate::table::{Table, trial, try_compile};

const SEATS: &str =
    r#"(general: "tester", role: Rebel, hand: ["jink"]), (role: Lord, hp: 2), (role: Loyalist)"#;

fn started(fields: &str, script: &str) -> Table {
    let mut table = Table::new(trial(fields, script), SEATS);
    table.answer(1, "confirm skill:trial");
    table
}

fn bots_answer(table: &Table) -> String {
    let game = &table.game;
    game.answer_in_words(&Level::Normal.bot(game, Seat::FIRST, 1.into()).answer(game.sight(Seat::FIRST)))
}

#[test]
fn each_prompt_of_a_skill_can_have_its_own_topic_and_purpose() {
    let fields = r#"action: (run: "act"), triggers: [(on: "chain_changed", topic: "again", price: "hurt", run: "hurt")]"#;
    let script = r#"fn hurt() { me.next.lost_hp }
        fn act() {
            may_select(me, #{ cards: 1, topic: "give", purpose: #{ whom: "Target", change: "Draws", amount: 2 } });
            confirm(me, (), #{ topic: "heart", purpose: "Heal" });
            toggle_chain(me);
        }"#;
    let mut table = started(fields, script);
    let expected = [
        (Topic::Give, Purpose::target(Change::Draws).amount(2), 0),
        (Topic::Suit(Suit::Heart), Purpose::target(Change::Healed), 0),
        (Topic::Again, Purpose::default(), 2),
    ];
    for (topic, mut purpose, price) in expected {
        purpose.price = price;
        let prompt = table.game.prompt(Seat::FIRST).unwrap();
        assert_eq!((prompt.topic, prompt.purpose), (Some(topic), purpose));
        table.answer(1, "pass");
    }
}

#[test]
fn a_bot_picks_its_target_by_the_bearings() {
    for (hp, answer) in [(2, "confirm skill:trial seat:2"), (4, "confirm skill:trial seat:3"), (9, "pass")] {
        let script = format!(r#"fn act() {{}} fn on(seat) {{ if seat.hp == {hp} {{ "Harm" }} }}"#);
        let table = Table::new(trial(r#"action: (run: "act", targets: 1, bearing: "on")"#, &script), SEATS);
        assert_eq!(bots_answer(&table), answer);
    }
}

#[test]
fn a_bot_picks_an_option_by_its_forecast() {
    let fields =
        r#"action: (run: "act"), options: [(id: "left", forecast: "left"), (id: "right", forecast: "two")]"#;
    for (left, answer) in [(1, "right"), (3, "left")] {
        let script = format!(
            r#"fn act() {{ choose_option(me, ["left", "right"]); }}
            fn left() {{ #{{ change: "Draws", amount: {left} }} }} fn two() {{ #{{ change: "Draws", amount: 2 }} }}"#
        );
        let chosen = bots_answer(&started(fields, &script));
        assert!(chosen.ends_with(answer), "{chosen}");
    }
}

#[test]
fn a_selections_forecast_reads_the_cards_picked() {
    let script = r#"fn act() { pick_to_show(me, (), #{ forecast: "worth", given: "ByJudgement" }); }
        fn worth(way) { #{ does: [(), #{ change: "Draws", amount: paying()[0].rank, way: way }], spends: paying() } }"#;
    let table = started(r#"action: (run: "act")"#, script);
    let sight = table.game.sight(Seat::FIRST);
    let card = sight.hand().next().unwrap();
    let forecast = sight.forecast(&[Pick::Card(card.id)]).unwrap();
    let purpose = Purpose::user(Change::Draws).amount(card.rank.number()).by(Way::ByJudgement);
    assert_eq!((forecast.purpose, forecast.spent), (purpose, vec![card.id]));
}

#[test]
fn a_bearing_can_be_that_of_the_card_in_use() {
    let fields = r#"action: (run: "act"), triggers: [(on: "targets_chosen", consent: Offered, run: "more")]"#;
    let script = r#"fn act() { use_card(me, "slash", me.next); }
        fn more() { offer(#{ targets: 1, bearing: |seat| purpose_in_use() }); }"#;
    let bearing = started(fields, script).game.sight(Seat::FIRST).bearing(&[], Seat::new(2).unwrap());
    assert_eq!(bearing, Some(Purpose::target(Change::Hurt).by(Way::UnlessJink)));
}

#[test]
fn bad_advice_is_named_as_the_prompt_opens() {
    let cases = [
        (r#"#{ change: "Drows" }"#, r#"there is no value called "Drows"; did you mean "Draws"?"#),
        ("#{ amuont: 1 }", r#"there is no field called "amuont"; did you mean "amount"?"#),
        ("#{ amount: -1 }", "amount must be from 0 to 255"),
        ("[#{}, #{}, #{}, #{}]", "clauses must be from 0 to 3"),
        ("#{ price: true }", "price cannot be true"),
        ("7", "the result cannot be 7"),
        ("me.next.hand[0].suit", "it reads a card that not everybody has seen"),
        ("draw(me, 1)", "draw changes the game, which only a `run` function may do"),
    ];
    let ways =
        [r#"action: (run: "act"), forecast: "f""#, r#"action: (run: "act", targets: 1, bearing: "f")"#];
    let theft = (ways[0], ("#{ spends: me.next.hand }", "it reads a card that not everybody has seen"));
    for (fields, (code, why)) in ways.into_iter().flat_map(|it| cases.map(|case| (it, case))).chain([theft]) {
        let source = trial(fields, &format!("fn act() {{}} fn f() {{ {code} }}"));
        let mut table = Table::new(source, r#"(), (general: "tester"), (hand: ["jink"])"#);
        table.answer(1, "pass");
        table.come_to_rest();
        assert_eq!(table.faults(), [format!("trial.rhai:1: {why}")], "{fields}");
    }
}

#[test]
fn a_topic_that_no_prompt_can_have_is_refused() {
    let cases = [
        (r#"asks: {"select.giev": (en: "?")}"#, r#"there is no value called "giev"; did you mean "give"?"#),
        (r#"asks: {"suit.give": (en: "?")}"#, r#""suit" is none of: invoke, select, forfeit"#),
        (
            r#"triggers: [(on: "turn_end", run: "act", topic: "agian")]"#,
            r#"there is no value called "agian"; did you mean "again"?"#,
        ),
    ];
    for (fields, why) in cases {
        let faults = try_compile(trial(fields, "fn act() {}")).unwrap_err();
        assert_eq!(faults[0].to_string(), format!("mod.ron:5: {why}"));
    }
}
