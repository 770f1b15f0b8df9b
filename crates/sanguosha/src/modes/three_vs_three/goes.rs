//! The order of turns. The camps take goes alternately, and a go is the commander's turn or both vanguards'.

use super::{camp_of, commander_of, commanders, rival_of};
use crate::flow::{Ask, Due, Next, Rule, Sanguosha};
use crate::skill::prelude::*;
use crate::terms::Question;

/// Its holder has had a turn in this round.
const ACTED: &str = "acted";
/// Its holder, a commander, is to take the first turn of the game.
pub(super) const OPENS: &str = "opens_the_game";

pub(super) fn skills() -> [Skill; 2] {
    [Skill::new(ACTED), Skill::new(OPENS).unlisted()]
}

pub(super) fn note_turn(game: &mut Sanguosha, seat: Seat) {
    if game.lives(seat) {
        game.add_rule(seat, ACTED, Until::GameEnd);
    }
}

fn yet_to_act(game: &Sanguosha, among: SeatSet) -> SeatSet {
    let q = game.query(Seat::FIRST);
    q.those(|seat| among.contains(seat) && !q.has_skill(seat, ACTED))
}

pub(super) fn next(game: &mut Sanguosha, last: Option<Seat>) -> Due {
    let Some(last) = last else {
        let opener = commanders().into_iter().find(|&seat| game.query(seat).has_skill(seat, OPENS));
        game.end_rule(OPENS);
        game.begin_round();
        return Due::Turn(opener.unwrap_or(commanders()[0]));
    };
    let named = commanders().into_iter().find_map(|seat| game.take_reply(seat)?.targets.first().copied());
    if let Some(seat) = named {
        return Due::Turn(seat);
    }
    let fellow = yet_to_act(game, camp_of(last).without(commander_of(last)).without(last)).iter().next();
    if let Some(seat) = fellow.filter(|_| last != commander_of(last)) {
        return Due::Turn(seat);
    }
    if yet_to_act(game, game.living).is_empty() {
        game.end_rule(ACTED);
        game.begin_round();
    }
    let goes = [rival_of(last), last].map(|seat| (commander_of(seat), yet_to_act(game, camp_of(seat))));
    let Some((commander, seats)) = goes.into_iter().find(|(_, seats)| !seats.is_empty()) else {
        return Due::Nothing;
    };
    match seats.iter().next() {
        Some(only) if seats.len() == 1 => Due::Turn(only),
        _ => {
            let whom = Selection::anyone().among(move |_, seat| seats.contains(seat));
            Due::Question(Next::ask(
                SeatSet::only(commander),
                Ask::new(Question::NextToAct, Rule::Select(whom.into())),
            ))
        }
    }
}
