//! The rules refuse a position in English. For the usual slips, a wrong general or card, this finds the name at fault.

use std::sync::Arc;

use taoyuan_sanguosha::{Content, GeneralName, Position, ScenarioError, SeatPosition};

use crate::Fault;
use crate::draft::{bare, every_list};
use crate::puzzle::{aliases, general_called};

pub(crate) fn explain(error: ScenarioError, position: &Position, content: &Arc<Content>) -> Fault {
    let general = || unknown_general(position, content).map(Fault::NoSuchGeneral);
    general()
        .or_else(|| card_too_many(position, content).map(Fault::NoSuchCard))
        .unwrap_or_else(|| error.into())
}

fn unknown_general(position: &Position, content: &Content) -> Option<String> {
    let mut names = position.seats.iter().flat_map(|seat| {
        let others = seat.general.iter().chain(&seat.line_up).map(String::as_str);
        others.chain(seat.generals.iter().map(GeneralName::name))
    });
    names.find(|name| general_called(name, content).is_none()).map(str::to_owned)
}

/// Lays the cards that it names in the deck of an empty table, one more at a time, until the rules have no such card.
fn card_too_many(position: &Position, content: &Arc<Content>) -> Option<String> {
    let mut trial = bare(position.mode, vec![SeatPosition::default(); position.mode.nearest_size(0)]);
    trial.spelt_out(content, &aliases).ok()?;
    every_list(&mut position.clone()).flat_map(|list| list.drain(..)).find(|name| {
        trial.deck.extend(name.split(" as ").next().map(str::to_owned));
        trial.spelt_out(content, &aliases).is_err()
    })
}
