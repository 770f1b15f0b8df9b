//! A script's words for what a skill keeps for itself.

use super::{Reading, Verb, done};
use crate::mods::Datum;
use crate::skill::scripted::arguments::Argument;
use crate::state::{Deed, Memory, Note, Span};
use crate::terms::Why;

const MOST_KEPT: i64 = 9_999;
/// Of all skills in one turn. Each reading goes through them all.
const MOST_NOTES: i64 = 9_999;

pub(super) const QUERIES: &[(&str, Reading)] = &[
    ("recall(seat, skill)", |it, a| {
        Ok(match it.q.game.player(a.at(0).seat()?).skills.memory(a.at(1).skill()?) {
            Memory::Nothing => Datum::Nothing,
            Memory::Number(number) => number.into(),
            Memory::Seats(seats) => Datum::list(it.q.game.in_action_order(seats)),
        })
    }),
    ("noted(skill, key)", |it, a| {
        Ok(it.q.has_noted(&a.content.skill(a.at(0).skill()?).id, note(a.at(1))?).into())
    }),
];

pub(super) const VERBS: &[(&str, Verb)] = &[
    ("remember(seat, skill, value)", |cx, a| {
        let (seat, skill, memory) = (a.at(0).seat()?, a.at(1).skill()?, memory(a.at(2))?);
        done(cx.now(|game| game.player_mut(seat).skills.remember(skill, memory)))
    }),
    ("note(key)", |cx, a| {
        let note = note(a.at(0))?;
        let notes =
            cx.read(|q| q.deeds(Span::Turn).filter(|deed| matches!(deed, Deed::Noted { .. })).count())?;
        Why::unless_within("notes", notes as i64 + 1, 0, MOST_NOTES)?;
        done(cx.note(note))
    }),
];

/// The log holds no text, so a key is kept as its FNV-1a hash.
fn note(key: Argument) -> Result<Note, Why> {
    if !matches!(key.value, Datum::Number(_) | Datum::Text(_) | Datum::Seat(_)) {
        return Err(key.wrong());
    }
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    Ok(Note::Scripted(key.value.to_string().bytes().fold(0x811c_9dc5, mix)))
}

fn memory(value: Argument) -> Result<Memory, Why> {
    Ok(match value.value {
        Datum::Nothing => Memory::Nothing,
        Datum::Number(_) => Memory::Number(value.within(-MOST_KEPT..=MOST_KEPT)?),
        _ => Memory::Seats(value.seats()?.into_iter().collect()),
    })
}
