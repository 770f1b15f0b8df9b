//! A script's words for what has happened: the turn's log, and what a skill keeps for itself.

use super::{Reading, Verb, done};
use crate::mods::Datum;
use crate::skill::Content;
use crate::skill::scripted::arguments::Argument;
use crate::state::{Deed, Entry, Memory};
use crate::terms::{Manner, Why};

const MOST_KEPT: i64 = 9_999;

pub(super) const QUERIES: &[(&str, Reading)] = &[
    ("this_turn(what)", |it, a| {
        let what = a.at(0).one_of(&SORTS.map(|sort| (sort, sort)))?;
        let entries = it.q.game.log.entries().iter().filter(|entry| sort(&entry.deed) == Some(what));
        Ok(Datum::list(entries.map(|entry| describe(a.content, entry))))
    }),
    ("recall(seat, skill)", |it, a| {
        Ok(match it.q.game.player(a.at(0).seat()?).skills.memory(a.at(1).skill()?) {
            Memory::Nothing => Datum::Nothing,
            Memory::Number(number) => number.into(),
            Memory::Seats(seats) => Datum::list(it.q.game.in_action_order(seats)),
        })
    }),
];

pub(super) const VERBS: &[(&str, Verb)] = &[("remember(seat, skill, value)", |cx, a| {
    let (seat, skill, memory) = (a.at(0).seat()?, a.at(1).skill()?, memory(a.at(2))?);
    done(cx.now(|game| game.player_mut(seat).skills.remember(skill, memory)))
})];

fn memory(value: Argument) -> Result<Memory, Why> {
    Ok(match value.value {
        Datum::Nothing => Memory::Nothing,
        Datum::Number(_) => Memory::Number(value.within(-MOST_KEPT..=MOST_KEPT)?),
        _ => Memory::Seats(value.seats()?.into_iter().collect()),
    })
}

const SORTS: [&str; 6] = ["used", "played", "damaged", "killed", "gained", "discarded"];

fn sort(deed: &Deed) -> Option<&'static str> {
    Some(match deed {
        Deed::Presented { manner: Manner::Use, .. } => "used",
        Deed::Presented { manner: Manner::Play, .. } => "played",
        Deed::Damaged { .. } => "damaged",
        Deed::Killed { .. } => "killed",
        Deed::Gained { .. } => "gained",
        Deed::Discarded { .. } => "discarded",
        Deed::PhaseBegan
        | Deed::Counted(_)
        | Deed::Finished { .. }
        | Deed::Invoked { .. }
        | Deed::Noted { .. }
        | Deed::Skipped(_) => return None,
    })
}

fn describe(content: &Content, entry: &Entry) -> Datum {
    let fields: Vec<(&str, Datum)> = match entry.deed {
        Deed::Presented { seat, kind, targets, .. } => vec![
            ("user", seat.into()),
            ("name", content.kind(kind).id.clone().into()),
            ("effect", Datum::Text(content.effect(content.kind(kind).effect).name.clone())),
            ("targets", Datum::list(targets.iter())),
        ],
        Deed::Damaged { source, victim, amount, .. } => {
            vec![("source", source.into()), ("victim", victim.into()), ("amount", amount.into())]
        }
        Deed::Killed { killer, victim } => vec![("source", killer.into()), ("victim", victim.into())],
        Deed::Gained { seat, card, .. } => vec![("gainer", seat.into()), ("card", card.into())],
        Deed::Discarded { card, from } => vec![("loser", from.seat().into()), ("card", card.into())],
        Deed::PhaseBegan
        | Deed::Counted(_)
        | Deed::Finished { .. }
        | Deed::Invoked { .. }
        | Deed::Noted { .. }
        | Deed::Skipped(_) => Vec::new(),
    };
    Datum::record(fields.into_iter().chain([("during", entry.phase.map(|phase| phase.id()).into())]))
}
