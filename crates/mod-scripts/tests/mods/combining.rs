//! A script's rule for a whole set of cards, in a hand that has too many sets to try.

use taoyuan_game::{Game, Seat};
use taoyuan_sanguosha::Pick;

use crate::table::{Table, trial};

const HAND: [&str; 16] =
    ["♠K", "♣K", "♦K", "♥K", "♠Q", "♥Q", "♣Q", "♦Q", "♠J", "♣J", "♠10", "♣10", "♠9", "♣9", "♠2", "♣3"];

fn table(rule: &str) -> Table {
    let script = format!(
        "fn act() {{}} fn fits(picks) {{ let sum = 0; for card in picks.cards {{ sum += card.rank; }} {rule} }}"
    );
    let fields = r#"action: (run: "act", cards: 1, most_cards: 99, which: "any", whole: "fits")"#;
    Table::new(
        trial(fields, &(script + "fn any() { true }")),
        &format!(r#"(general: "tester", hand: {HAND:?}), ()"#),
    )
}

/// The ranks of the cards that can be picked first, once the skill has been.
fn open_ranks(table: &Table) -> Vec<u8> {
    let (sight, content) = (table.game.sight(Seat::FIRST), table.game.content());
    let skill = Pick::Skill(content.find_skill("trial").unwrap());
    assert!(sight.options(&[]).unwrap().open().any(|pick| pick == skill));
    let rank = |pick| if let Pick::Card(card) = pick { Some(content.card(card).rank.number()) } else { None };
    let mut ranks = Vec::from_iter(sight.options(&[skill]).unwrap().open().filter_map(rank));
    ranks.sort();
    ranks
}

#[test]
fn a_small_set_is_found_wherever_it_lies_in_the_hand() {
    assert_eq!(open_ranks(&table("sum == 5")), [2, 3]);
    assert_eq!(open_ranks(&table("sum == 14")), [2, 3, 9, 9, 11, 11, 12, 12, 12, 12]);
}

#[test]
fn so_is_a_set_of_the_whole_hand() {
    assert_eq!(open_ranks(&table("picks.cards.len == 16")).len(), HAND.len());
}
