//! A script's rule for a whole set of cards, in a hand that has too many sets to try.

use taoyuan_game::{Chance, Ending, Events, Game, Scrutiny, Seat, play_out};
use taoyuan_mod_scripts::Meter;
use taoyuan_sanguosha::{Answer, Event, Pick, Picks};
use taoyuan_sanguosha_bots::Level;

use crate::table::{Table, trial};

const HAND: [&str; 16] =
    ["♠K", "♣K", "♦K", "♥K", "♠Q", "♥Q", "♣Q", "♦Q", "♠J", "♣J", "♠10", "♣10", "♠9", "♣9", "♠2", "♣3"];

fn table(rule: &str) -> Table {
    let script = format!(
        "fn act() {{}} fn fits(picks) {{ let sum = 0; for card in picks.cards {{ sum += card.rank; }} {rule} }}"
    );
    let fields = r#"purpose: Exchange, action: (once_per_phase: true, run: "act", cards: 1, most_cards: 99, which: "any", whole: "fits")"#;
    Table::new(
        trial(fields, &(script + "fn any() { true }")),
        &format!(r#"(general: "tester", hand: {HAND:?}), ()"#),
    )
}

fn skill(table: &Table) -> Pick {
    Pick::Skill(table.game.content().find_skill("trial").unwrap())
}

/// The ranks of the cards that a person can pick first, once the skill has been.
fn open_ranks(table: &Table) -> Vec<u8> {
    let (game, content, skill) = (&table.game, table.game.content(), skill(table));
    let options = |picks| game.options(Seat::FIRST, game.wait().unwrap().prompt, picks).unwrap();
    assert!(options(&[]).open().any(|pick| pick == skill));
    let rank = |pick| if let Pick::Card(card) = pick { Some(content.card(card).rank.number()) } else { None };
    let mut ranks = Vec::from_iter(options(std::slice::from_ref(&skill)).open().filter_map(rank));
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

#[test]
fn a_set_is_accepted_even_if_no_search_would_find_it() {
    let mut table = table("picks.cards.len == 8 && sum == 65");
    let hand = table.game.sight(Seat::FIRST).hand().skip(8).map(|face| Pick::Card(face.id));
    let answer = Answer::Confirm([skill(&table)].into_iter().chain(hand).collect());
    let prompt = table.game.wait().unwrap().prompt;
    assert_eq!(table.game.answer(Seat::FIRST, prompt, &answer, &mut Events::for_bots()), Ok(()));
}

#[test]
fn whatever_is_open_to_a_bot_leads_to_a_legal_answer() {
    let mut chance = Chance::new(1.into());
    for rule in ["sum == 21", "sum == 4", "sum > 120", "picks.cards.len % 3 == 0"] {
        let table = table(rule);
        let (sight, skill) = (table.game.sight(Seat::FIRST), skill(&table));
        let paid = sight.pay(Picks::from_slice(&[skill]), |card| card.index() as i32);
        assert_eq!(paid.map(|picks| sight.accepts(&picks)), (rule != "sum == 4").then_some(true), "{rule}");
        for _ in 0..5 {
            let mut picks = Picks::new();
            picks.extend(sight.options(&[]).unwrap().open().find(|&pick| pick == skill));
            assert_eq!(picks.is_empty(), rule == "sum == 4", "{rule}");
            while !picks.is_empty() && !sight.accepts(&picks) {
                let open = Vec::from_iter(sight.options(&picks).unwrap().open());
                picks.push(*chance.choose(&open).expect(rule));
            }
        }
    }
}

#[test]
fn bots_and_the_conformance_test_use_such_a_skill_for_little_work() {
    for level in [Level::Random, Level::Normal] {
        let (Table { mut game, .. }, meter) = (table("sum == 21"), Meter::start());
        let (mut bots, mut uses) = (level.bots(&game, 1.into()), 0);
        let skill = game.content().find_skill("trial");
        let count = |event: &Event| {
            uses += u32::from(matches!(*event, Event::Invoked { skill: it, .. } if Some(it) == skill))
        };
        let playout = play_out(&mut game, &mut bots, Scrutiny::Conformance(1.into()), count);
        assert_eq!(playout.ending, Ending::Finished);
        assert!(uses > 0 && meter.operations() < 2_000_000, "{uses} uses, {} operations", meter.operations());
    }
}
