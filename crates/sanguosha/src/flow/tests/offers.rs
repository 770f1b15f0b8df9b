//! An optional skill is offered only where taking it up can make a difference.

use std::collections::BTreeSet;

use taoyuan_game::{Chance, Events, Game, Seat, Seed, Viewer};

use crate::flow::Frame;
use crate::flow::game::Sanguosha;
use crate::setup::Setup;
use crate::skill::Content;
use crate::terms::{Answer, Cause, Event, Question, Zone};

/// An offer is tried in this many ways before it counts as idle.
const TRIES: usize = 100;

fn after(game: &Sanguosha, seat: Seat, answer: &Answer, events: &mut Events<Event>) -> Sanguosha {
    let mut game = game.clone();
    game.answer(seat, game.prompt_id, answer, events).unwrap();
    game
}

/// The skill whose owner is being asked whether to use it.
fn on_offer(game: &Sanguosha) -> Option<Cause> {
    let ask = &game.open.as_ref().filter(|open| open.ask.may_pass)?.ask;
    let is_offer = match game.stack.last()? {
        Frame::Dispatch(_) => true,
        Frame::Running(script) => {
            script.journal.len() == 1 && matches!(ask.question, Question::Select { .. })
        }
        _ => false,
    };
    ask.cause.filter(|cause| is_offer && matches!(cause, Cause::Skill(_)))
}

fn leaves_all_the_same(one: &Sanguosha, other: &Sanguosha) -> bool {
    let table = |game: &Sanguosha| {
        let mut view = game.view(Viewer::Omniscient);
        view.seats.iter_mut().for_each(|seat| seat.hand.sort_by_key(|face| face.id));
        view
    };
    (&one.stack, &one.deck, &one.extra_turns) == (&other.stack, &other.deck, &other.extra_turns)
        && table(one) == table(other)
}

/// Whether this one way of taking the offer, with the hidden cards dealt afresh, changes nothing. `None` for a pass.
fn is_idle_once(game: &Sanguosha, seat: Seat, chance: &mut Chance) -> Option<bool> {
    let (game, mut events) = (game.redeal(seat, chance.seed()), Events::for_bots());
    let answer = Some(game.sight(seat).random_answer(chance)).filter(|answer| *answer != Answer::Pass)?;
    let mut taken = after(&game, seat, &answer, &mut events);
    if taken.prompt(seat).is_some_and(|prompt| prompt.question == Question::Take) {
        taken = after(&taken, seat, &taken.sight(seat).random_answer(chance), &mut events);
    }
    // A card has been shown, or one under way has been changed or has come to nothing by a rule that another
    // skill might have lifted.
    let bears_on_a_card = events
        .list
        .iter()
        .any(|it| matches!(it, Event::Shown { .. } | Event::Altered { .. } | Event::Ineffective { .. }));
    // Another skill may put it back before the next prompt.
    let retrieves = matches!(&events.list[..], [_, Event::Moved(moved), ..] if moved.from == Zone::Discard);
    let counts_later = game.query(seat).has_skill(seat, "pingkou")
        && events.list.iter().any(|it| matches!(it, Event::PhaseSkipped { .. }));
    Some(
        !bears_on_a_card
            && !retrieves
            && !counts_later
            && leaves_all_the_same(&taken, &after(&game, seat, &Answer::Pass, &mut events)),
    )
}

fn is_idle(game: &Sanguosha, seat: Seat, chance: &mut Chance) -> bool {
    let mut tries = (0..TRIES).filter_map(|_| is_idle_once(game, seat, chance)).peekable();
    tries.peek().is_some() && tries.all(|idle| idle)
}

#[test]
fn no_skill_is_offered_where_every_way_of_using_it_changes_nothing() {
    let (mut offered, mut idle) = (BTreeSet::new(), BTreeSet::new());
    for number in 0..200 {
        let mut chance = Chance::new(Seed::from(number).derive(0));
        let (content, setup) =
            (Content::with_random_skills(6, &mut chance), Setup::identity(2 + chance.below(4)));
        let mut game = Sanguosha::new(content, &setup.unwrap(), number.into()).unwrap();
        while let Some(seat) = game.unanswered().iter().next().filter(|_| game.round < 8) {
            if let Some(skill) = on_offer(&game) {
                let id = game.content.cause_id(skill).to_owned();
                idle.extend(is_idle(&game, seat, &mut chance).then(|| id.clone()));
                offered.insert(id);
            }
            let answer = game.sight(seat).random_answer(&mut chance);
            game.answer(seat, game.prompt_id, &answer, &mut Events::for_bots()).unwrap();
        }
    }
    assert!(offered.len() > 40, "{offered:?}");
    assert!(idle.is_empty(), "{idle:?}");
}
