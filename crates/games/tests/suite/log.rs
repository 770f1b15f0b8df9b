//! What the log makes of a game's events.

use std::time::Duration;

use taoyuan_game::{Seat, SeatSet, Viewer};
use taoyuan_games::{LocalGame, Told, Wishes};
use taoyuan_mods::Mods;
use taoyuan_records::{Record, Timeline};
use taoyuan_room::Request;
use taoyuan_sanguosha::{Answer, Event, Pick, Sanguosha};
use taoyuan_text::{Narrator, Span};
use taoyuan_words::{Language, Text};

use crate::figures::{pinned, seat};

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
    let text = Text::new(Language::English);
    for message in game.collect() {
        follower.hear(message, |view, event| {
            lines.extend(Sanguosha::line(&text, &content, view, event).map(|it| it.text))
        });
    }
    assert!(lines.contains(" equips "), "{lines}");
}

#[test]
fn spans_cover_every_player_and_card_and_the_viewer_is_named_as_such() {
    let record = pinned("identity-all");
    for (language, you, discarding) in [
        (Language::English, "Cao Cao (you)", "in the discard phase"),
        (Language::Chinese, "曹操（你）", "在弃牌阶段弃置"),
    ] {
        let (text, mut log) = (Text::new(language), String::new());
        let narrator = Narrator { text: &text, content: record.names() };
        Timeline::of(&record).walk(Viewer::Seat(Seat::FIRST), |_, view, event| {
            let Some(line) = narrator.event(view, event) else { return };
            let (mut rest, mut end) = (String::new(), 0);
            for (range, span) in line.spans {
                rest += &line.text[end..range.start];
                end = range.end;
                let named = &line.text[range];
                match span {
                    _ if matches!(event, Event::GeneralShown { .. }) => {}
                    Span::Seat(Seat::FIRST) => assert_eq!(named, you),
                    Span::Seat(other) => assert_eq!(named, narrator.seat(view, other)),
                    Span::Card(suit) => assert_eq!(
                        String::from_iter(named.matches(['♠', '♥', '♣', '♦'])),
                        String::from_iter(suit.map(|suit| suit.symbol()))
                    ),
                }
            }
            rest += &line.text[end..];
            let mut names = SeatSet::table(view.seats.len()).iter().map(|seat| narrator.seat(view, seat));
            assert!(!names.any(|name| rest.contains(&name)), "{}", line.text);
            let names_a_suit = matches!(event, Event::SuitNamed { .. });
            assert!(names_a_suit || !rest.contains(['♠', '♥', '♣', '♦']), "{}", line.text);
            log += &line.text;
        });
        assert!(log.contains(you) && log.contains(discarding), "{log}");
    }
}

#[test]
fn those_who_always_see_a_hand_are_not_said_to_look_at_it() {
    let line = |record: &Record<Sanguosha>, seen_by: &[usize]| {
        let view = Timeline::of(record).view(usize::MAX, Viewer::Spectator);
        let seen_by = seen_by.iter().copied().map(seat).fold(SeatSet::EMPTY, SeatSet::with);
        let event = Event::Shown { seat: seat(1), cards: Default::default(), seen_by };
        Sanguosha::line(&Text::new(Language::Chinese), record.names(), &view, &event).map(|line| line.text)
    };
    let (identity, teams) = (pinned("identity-standard"), pinned("2v2"));
    assert_eq!(line(&identity, &[0, 1]).unwrap(), "华佗 观看了 貂蝉 的手牌");
    assert_eq!(line(&identity, &[1]), None);
    assert_eq!(line(&teams, &[0, 1, 2]).unwrap(), "徐晃 观看了 司马懿 的手牌");
    assert_eq!(line(&teams, &[1, 2]).unwrap(), "郭嘉 观看了 司马懿 的手牌");
}
