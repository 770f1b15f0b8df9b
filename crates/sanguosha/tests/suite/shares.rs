//! What other seats are told, where a scenario's own checks cannot say.

use taoyuan_game::{Events, Game, Seat, Viewer};
use taoyuan_sanguosha::{Event, Sanguosha, Scenario, Suit};

/// The game after a scenario's steps, and the second seat's share of what they caused.
fn play(seats: &str, steps: &str) -> (Sanguosha, Vec<Event>) {
    let text = format!(r#"(format: 1, packs: ["all"], position: (seats: [{seats}]), steps: [{steps}])"#);
    let scenario = Scenario::parse(&text).unwrap();
    let (mut game, mut events) = (scenario.start(&|_| Vec::new()).unwrap(), Events::for_views());
    for cue in scenario.walkthrough(&|_| Vec::new()).unwrap().cues {
        game.answer(cue.seat, cue.prompt, &cue.answer, &mut events).unwrap();
    }
    let shared = events.list.iter().filter_map(|event| Sanguosha::share(event, second()));
    (game, shared.map(|event| event.into_owned()).collect())
}

fn second() -> Viewer {
    Viewer::Seat(Seat::new(1).unwrap())
}

#[test]
fn a_claimed_card_has_the_suit_and_rank_of_the_real_one() {
    let (game, events) = play(
        r#"(general: "yuji", hand: ["jink ♦9"]), ()"#,
        r#"Use(who: "P1", skill: "guhuo", claim: "slash", card: "jink", on: ["P2"]), Has(who: "P2", hp: 3)"#,
    );
    let used = events.iter().find_map(|event| match event {
        Event::Used { kind, cards, .. } => Some((*kind, cards[0].suit, cards[0].rank.number())),
        _ => None,
    });
    assert_eq!(used, Some((game.content().find_kind("slash").unwrap(), Suit::Diamond, 9)));
}

#[test]
fn others_learn_how_many_avatars_a_seat_has_but_not_which() {
    let (game, events) = play(
        r#"(general: "zuoci", avatars: ["guanyu"], hand: ["duel"]), (hand: ["slash"])"#,
        r#"Use(who: "P1", card: "duel", on: ["P2"]), Play(who: "P2", card: "slash"),
        Invoke(who: "P1", skill: "xinsheng"), Has(who: "P1", avatars: 2)"#,
    );
    assert!(events.contains(&Event::AvatarGained { seat: Seat::FIRST, general: None }));
    let known = |viewer| game.view(viewer).seats.first().map(|seat| (seat.avatar_count, seat.avatars.len()));
    assert_eq!(
        [Viewer::Seat(Seat::FIRST), second(), Viewer::Spectator].map(known),
        [2, 0, 0].map(|named| Some((2, named)))
    );
}
