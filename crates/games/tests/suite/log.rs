//! What the log makes of a game's events.

use std::time::Duration;

use taoyuan_game::Seat;
use taoyuan_games::{LocalGame, Told, Wishes};
use taoyuan_mods::Mods;
use taoyuan_room::Request;
use taoyuan_sanguosha::{Answer, Pick, Sanguosha};

const NOW: Duration = Duration::ZERO;

#[test]
fn equipment_that_is_put_on_another_is_not_logged_as_a_gift() {
    let scenario = r#"(format: 1, packs: ["standard", "mountain"], steps: [],
        position: (seats: [(skills: ["zhijian"], hand: ["crossbow"]), ()]))"#;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), scenario).unwrap();
    let mut game = LocalGame::from_scenario(file.path(), &Wishes::default(), &Mods::default(), NOW).unwrap();
    let (content, mut follower, mut lines) = (game.names(), taoyuan_room::Follower::default(), String::new());
    game.sit_down(game.seat, NOW).into_iter().for_each(|message| follower.hear(message, |_, _| ()));
    let card = follower.view.as_ref().unwrap().seats[0].hand[0].id;
    let picks = [
        Pick::Skill(content.find_skill("zhijian").unwrap()),
        Pick::Card(card),
        Pick::Target(Seat::new(1).unwrap()),
    ];
    let request = Request::Answer { prompt: follower.offer.as_ref().unwrap().id, answer: Answer::of(&picks) };
    game.room.handle(game.seat, request, NOW);
    let text = taoyuan_words::Text::new(taoyuan_words::Language::English);
    for message in game.collect() {
        follower.hear(message, |view, event| {
            lines.extend(Sanguosha::line(&text, &content, view, event).map(|it| it.text))
        });
    }
    assert!(lines.contains(" equips "), "{lines}");
}
