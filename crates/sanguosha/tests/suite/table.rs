//! Driving a game by hand.

use std::sync::Arc;

use taoyuan_game::{Events, Game, Hosted, Seat};
use taoyuan_sanguosha::{Answer, Content, Event, GeneralId, Pick, Question, Sanguosha, Scenario};

pub(crate) fn seat(number: usize) -> Seat {
    Seat::new(number - 1).unwrap()
}

pub(crate) fn content() -> Arc<Content> {
    Content::load(Content::every_pack()).unwrap()
}

/// The game at a position with these fields.
#[track_caller]
pub(crate) fn start(position: &str) -> Sanguosha {
    Scenario::parse(&format!("(format: 1, position: ({position}))")).unwrap().start(&|_| Vec::new()).unwrap()
}

#[track_caller]
pub(crate) fn give(game: &mut Sanguosha, seat: Seat, answer: &Answer) -> Vec<Event> {
    let mut events = Events::for_views();
    game.answer(seat, game.wait().unwrap().prompt, answer, &mut events).unwrap();
    events.list
}

/// Answers in the words of a record.
#[track_caller]
pub(crate) fn say(game: &mut Sanguosha, number: usize, words: &str) -> Vec<Event> {
    let answer = game.answer_from_words(words).unwrap();
    give(game, seat(number), &answer)
}

/// Passes up to a play phase's prompt, or to one that cannot be passed.
pub(crate) fn come_to_rest(game: &mut Sanguosha) {
    while let Some(seat) = game.unanswered().iter().next()
        && game.prompt(seat).is_some_and(|it| it.may_pass && it.question != Question::Play)
    {
        give(game, seat, &Answer::Pass);
    }
}

/// The generals that the seat's prompt lists first, whether or not they are barred.
pub(crate) fn listed(game: &Sanguosha, seat: Seat) -> Vec<GeneralId> {
    let general = |pick| if let Pick::General(it) = pick { Some(it) } else { None };
    game.sight(seat).first_picks().into_iter().filter_map(general).collect()
}

pub(crate) fn ids(game: &Sanguosha, generals: impl IntoIterator<Item = GeneralId>) -> Vec<String> {
    generals.into_iter().map(|general| game.content().general(general).id.clone()).collect()
}
