//! Bans bind a mod's skills as they do the built-in ones.

use crate::table::{Table, trial};

const SEATS: &str = r#"(general: "tester", hand: ["slash"]), (), ()"#;
const BAN: &str = r#"modifiers: [Bans("ban")]"#;

fn under_a_ban(on: &str, fields: &str, code: &str) -> Table {
    let script = format!(
        "fn ban(card, how) {{ how == {on:?} }} fn pay(cards) {{ discard(me, cards); }} fn act(picked) {{ {code} }}"
    );
    Table::new(trial(&format!("{BAN}, {fields}"), &script), SEATS)
}

#[test]
fn a_card_that_cannot_be_discarded_pays_no_cost_but_can_be_given() {
    let gift = "give(me, me.next, picked.cards);";
    let cases = [
        ("costs_cards: true", "", "discard(me, picked.cards);", false),
        ("costs_cards: true", "", "pay(picked.cards);", false),
        ("costs_cards: true", "", "picked.cards.map(|card| pay(card));", false),
        ("costs_cards: true", "", gift, true),
        ("costs_cards: true", r#"to_be: "moved""#, "give(me, me.next, picked.cards); pay([]);", true),
        ("costs_cards: false", r#"to_be: "discarded""#, gift, false),
    ];
    for (costs, to_be, code, allowed) in cases {
        let table =
            under_a_ban("discarded", &format!(r#"{costs}, action: (cards: 1, run: "act", {to_be})"#), code);
        assert_eq!(table.would_take("confirm skill:trial CARD"), allowed, "{costs} {to_be} {code}");
    }
}

#[test]
fn so_it_is_in_a_selection_and_a_supply() {
    for (fields, allowed) in [("", false), ("costs_cards: false", true), (r#"to_be: "moved""#, true)] {
        let code = format!("pay(may_select(me, #{{ cards: 1, {fields} }})?.cards);");
        let mut table = under_a_ban("discarded", r#"costs_cards: true, action: (run: "act")"#, &code);
        table.answer(1, "confirm skill:trial");
        assert_eq!(table.would_take("confirm CARD"), allowed, "{fields}");
    }
    for (on, allowed) in [("discarded", false), ("played", true)] {
        let supply = r#"supply: (makes: "duel", cost: (cards: 1), run: "act")"#;
        let table = under_a_ban(on, supply, "pay(picked.cards); true");
        assert_eq!(table.would_take("confirm skill:trial CARD seat:2"), allowed, "{on}");
    }
}

#[test]
fn fewer_will_do_where_a_selection_says_so() {
    let code = r#"pay(select(me, #{ cards: 2, or_fewer: true, to_be: "discarded" }).cards);"#;
    for (on, answer, left) in [("discarded", "confirm", 1), ("played", "confirm CARD", 0)] {
        let mut table = under_a_ban(on, r#"action: (run: "act")"#, code);
        table.answer(1, "confirm skill:trial");
        table.answer(1, answer);
        assert_eq!((table.hand_size(1), table.faults()), (left, Vec::new()));
    }
}

#[test]
fn a_script_cannot_have_a_banned_card_used() {
    for verb in ["use_card", "try_use"] {
        for (on, hand) in [("used", 1), ("played", 3)] {
            let mut table =
                under_a_ban(on, r#"action: (run: "act")"#, &format!(r#"{verb}(me, "ex_nihilo", me);"#));
            table.answer(1, "confirm skill:trial");
            table.come_to_rest();
            assert_eq!(table.hand_size(1), hand, "{verb} {on}");
        }
    }
}
